// Keys are not repeated for each head of a group.
// PEER-OPS: 4
func.func @main(%q: tensor<1x12xf32>, %k: tensor<5x2x3xf32>) -> tensor<4x1x5xf32> {
  %0 = stablehlo.reshape %q : (tensor<1x12xf32>) -> tensor<1x4x3xf32>
  %1 = stablehlo.broadcast_in_dim %k, dims = [0, 1, 3] : (tensor<5x2x3xf32>) -> tensor<5x2x2x3xf32>
  %2 = stablehlo.reshape %1 : (tensor<5x2x2x3xf32>) -> tensor<5x4x3xf32>
  %3 = stablehlo.dot_general %0, %2, batching_dims = [1] x [1], contracting_dims = [2] x [2] : (tensor<1x4x3xf32>, tensor<5x4x3xf32>) -> tensor<4x1x5xf32>
  return %3 : tensor<4x1x5xf32>
}
