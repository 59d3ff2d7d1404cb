func.func @transpose_of_transpose(%x: tensor<2x3x4xf32>) -> tensor<3x2x4xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 2, 0] : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = stablehlo.transpose %0, dims = [0, 2, 1] : (tensor<3x4x2xf32>) -> tensor<3x2x4xf32>
  return %1 : tensor<3x2x4xf32>
}

func.func @flatten_concatenate(%x: tensor<2xf32>, %y: tensor<3xf32>) -> tensor<10xf32> {
  %0 = stablehlo.concatenate %x, %y, dim = 0 : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %1 = stablehlo.concatenate %y, %0, %x, dim = 0 : (tensor<3xf32>, tensor<5xf32>, tensor<2xf32>) -> tensor<10xf32>
  return %1 : tensor<10xf32>
}
