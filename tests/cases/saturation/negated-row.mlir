// A negation passes a broadcast and a product, and turns a sum into a difference.
// PEER-OPS: 4
func.func @main(%x: tensor<4x3xf32>, %y: tensor<4x3xf32>, %row: tensor<4xf32>) -> tensor<4x3xf32> {
  %0 = stablehlo.negate %row : tensor<4xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [0] : (tensor<4xf32>) -> tensor<4x3xf32>
  %2 = stablehlo.multiply %1, %y : tensor<4x3xf32>
  %3 = stablehlo.add %x, %2 : tensor<4x3xf32>
  return %3 : tensor<4x3xf32>
}
