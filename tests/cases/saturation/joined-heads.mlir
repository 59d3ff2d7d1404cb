// Splitting the weights lets the dot take in the transpose of the heads.
// PEER-OPS: 3
func.func @main(%x: tensor<2x5x3xf32>, %w: tensor<6x4xf32>) -> tensor<5x4xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 0, 2] : (tensor<2x5x3xf32>) -> tensor<5x2x3xf32>
  %1 = stablehlo.reshape %0 : (tensor<5x2x3xf32>) -> tensor<5x6xf32>
  %2 = stablehlo.dot_general %1, %w, contracting_dims = [1] x [0] : (tensor<5x6xf32>, tensor<6x4xf32>) -> tensor<5x4xf32>
  return %2 : tensor<5x4xf32>
}
