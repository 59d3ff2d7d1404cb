// A constant factor leaves a broadcast, and meets another.
// MATH: relaxed
// PEER-OPS: 4
func.func @main(%x: tensor<4x3xf32>, %row: tensor<4xf32>) -> tensor<4x3xf32> {
  %0 = stablehlo.constant dense<3.0> : tensor<4xf32>
  %1 = stablehlo.multiply %row, %0 : tensor<4xf32>
  %2 = stablehlo.broadcast_in_dim %1, dims = [0] : (tensor<4xf32>) -> tensor<4x3xf32>
  %3 = stablehlo.constant dense<5.0> : tensor<4x3xf32>
  %4 = stablehlo.multiply %x, %3 : tensor<4x3xf32>
  %5 = stablehlo.multiply %2, %4 : tensor<4x3xf32>
  return %5 : tensor<4x3xf32>
}
