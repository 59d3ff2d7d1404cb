// The last block before a strided stage is computed at a quarter of its positions.
func.func @main(%x: tensor<1x16x16x64xf32>, %w: tensor<3x3x64x64xf32>, %u: tensor<1x1x64x64xf32>, %v: tensor<1x1x64x64xf32>) -> (tensor<1x8x8x64xf32>, tensor<1x8x8x64xf32>) {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[1, 1], [1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x16x16x64xf32>, tensor<3x3x64x64xf32>) -> tensor<1x16x16x64xf32>
  %1 = stablehlo.add %x, %0 : tensor<1x16x16x64xf32>
  %2 = stablehlo.constant dense<0.0> : tensor<1x16x16x64xf32>
  %3 = stablehlo.maximum %1, %2 : tensor<1x16x16x64xf32>
  %4 = stablehlo.convolution(%3, %u) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x16x16x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x8x8x64xf32>
  %5 = stablehlo.convolution(%3, %v) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x16x16x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x8x8x64xf32>
  return %4, %5 : tensor<1x8x8x64xf32>, tensor<1x8x8x64xf32>
}
