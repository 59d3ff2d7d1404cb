module {
  func.func @transpose_of_transpose(%arg0: tensor<2x3x4xf32>) -> tensor<3x2x4xf32> {
    %0 = stablehlo.transpose %arg0, dims = [1, 0, 2] : (tensor<2x3x4xf32>) -> tensor<3x2x4xf32>
    return %0 : tensor<3x2x4xf32>
  }
  func.func @flatten_concatenate(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>) -> tensor<10xf32> {
    %0 = stablehlo.concatenate %arg1, %arg0, %arg1, %arg0, dim = 0 : (tensor<3xf32>, tensor<2xf32>, tensor<3xf32>, tensor<2xf32>) -> tensor<10xf32>
    return %0 : tensor<10xf32>
  }
}
