module {
  func.func @main(%arg0: tensor<1x16x16x64xf32>, %arg1: tensor<3x3x64x64xf32>, %arg2: tensor<1x1x64x64xf32>, %arg3: tensor<1x1x64x64xf32>) -> (tensor<1x8x8x64xf32>, tensor<1x8x8x64xf32>) {
    %0 = stablehlo.slice %arg0 [0:1, 0:16:2, 0:16:2, 0:64] : (tensor<1x16x16x64xf32>) -> tensor<1x8x8x64xf32>
    %1 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[1, 1], [1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x16x16x64xf32>, tensor<3x3x64x64xf32>) -> tensor<1x8x8x64xf32>
    %2 = stablehlo.add %0, %1 : tensor<1x8x8x64xf32>
    %3 = stablehlo.constant dense<0.0> : tensor<1x8x8x64xf32>
    %4 = stablehlo.maximum %2, %3 : tensor<1x8x8x64xf32>
    %5 = stablehlo.convolution(%4, %arg2) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x8x8x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x8x8x64xf32>
    %6 = stablehlo.convolution(%4, %arg3) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x8x8x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x8x8x64xf32>
    return %5, %6 : tensor<1x8x8x64xf32>, tensor<1x8x8x64xf32>
  }
}
