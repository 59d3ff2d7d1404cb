module {
  func.func @main(%arg0: tensor<1x12xf32>, %arg1: tensor<5x2x3xf32>) -> tensor<4x1x5xf32> {
    %0 = stablehlo.reshape %arg0 : (tensor<1x12xf32>) -> tensor<1x2x2x3xf32>
    %1 = stablehlo.dot_general %0, %arg1, batching_dims = [1] x [1], contracting_dims = [3] x [2] : (tensor<1x2x2x3xf32>, tensor<5x2x3xf32>) -> tensor<2x1x2x5xf32>
    %2 = stablehlo.reshape %1 : (tensor<2x1x2x5xf32>) -> tensor<4x1x5xf32>
    return %2 : tensor<4x1x5xf32>
  }
}
