// The last block before a strided stage is computed at a quarter of its positions.
func.func @main(%x: tensor<1x16x16x64xf32>, %w: tensor<3x3x64x64xf32>, %u: tensor<1x1x64x64xf32>, %v: tensor<1x1x64x64xf32>) -> (tensor<1x8x8x64xf32>, tensor<1x8x8x64xf32>) {
  %0 = "tf.Conv2D"(%x, %w) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x16x16x64xf32>, tensor<3x3x64x64xf32>) -> tensor<1x16x16x64xf32>
  %1 = "tf.AddV2"(%x, %0) : (tensor<1x16x16x64xf32>, tensor<1x16x16x64xf32>) -> tensor<1x16x16x64xf32>
  %2 = "tf.Relu"(%1) : (tensor<1x16x16x64xf32>) -> tensor<1x16x16x64xf32>
  %3 = "tf.Conv2D"(%2, %u) {strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<1x16x16x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x8x8x64xf32>
  %4 = "tf.Conv2D"(%2, %v) {strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<1x16x16x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x8x8x64xf32>
  return %3, %4 : tensor<1x8x8x64xf32>, tensor<1x8x8x64xf32>
}
