// The scale of attention scores goes through a dot and a bias into constant weights.
// MATH: relaxed
// PEER-OPS: 5
func.func @main(%x: tensor<512x3xf32>, %k: tensor<2x4xf32>) -> tensor<512x2xf32> {
  %0 = stablehlo.constant dense<[[0.25, 1.5, -2.75, 1.25], [2.5, -1.0, 2.25, 0.75], [-2.0, 0.5, 1.75, -0.25]]> : tensor<3x4xf32>
  %1 = stablehlo.dot_general %x, %0, contracting_dims = [1] x [0] : (tensor<512x3xf32>, tensor<3x4xf32>) -> tensor<512x4xf32>
  %2 = stablehlo.constant dense<[-1.75, 0.25, 1.5, -2.75]> : tensor<4xf32>
  %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<4xf32>) -> tensor<512x4xf32>
  %4 = stablehlo.add %1, %3 : tensor<512x4xf32>
  %5 = stablehlo.dot_general %4, %k, contracting_dims = [1] x [1] : (tensor<512x4xf32>, tensor<2x4xf32>) -> tensor<512x2xf32>
  %6 = stablehlo.constant dense<0.125> : tensor<512x2xf32>
  %7 = stablehlo.multiply %5, %6 : tensor<512x2xf32>
  return %7 : tensor<512x2xf32>
}
