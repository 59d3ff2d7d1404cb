module {
  func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<4xf32>) -> tensor<4x3xf32> {
    %0 = stablehlo.constant dense<15.0> : tensor<4xf32>
    %1 = stablehlo.multiply %arg1, %0 : tensor<4xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0] : (tensor<4xf32>) -> tensor<4x3xf32>
    %3 = stablehlo.multiply %arg0, %2 : tensor<4x3xf32>
    return %3 : tensor<4x3xf32>
  }
}
