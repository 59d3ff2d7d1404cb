module {
  func.func @main(%arg0: tensor<1x16x16x64xf32>, %arg1: tensor<3x3x64x64xf32>, %arg2: tensor<1x1x64x64xf32>, %arg3: tensor<1x1x64x64xf32>) -> (tensor<1x8x8x64xf32>, tensor<1x8x8x64xf32>) {
    %0 = "tf.Const"() <{value = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
    %1 = "tf.Const"() <{value = dense<[1, 2, 2, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %2 = "tf.StridedSlice"(%arg0, %0, %0, %1) {begin_mask = 15 : i64, end_mask = 15 : i64} : (tensor<1x16x16x64xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x8x8x64xf32>
    %3 = "tf.Conv2D"(%arg0, %arg1) {explicit_paddings = [0, 0, 1, 1, 1, 1, 0, 0], padding = "EXPLICIT", strides = [1, 2, 2, 1]} : (tensor<1x16x16x64xf32>, tensor<3x3x64x64xf32>) -> tensor<1x8x8x64xf32>
    %4 = "tf.AddV2"(%2, %3) : (tensor<1x8x8x64xf32>, tensor<1x8x8x64xf32>) -> tensor<1x8x8x64xf32>
    %5 = "tf.Relu"(%4) : (tensor<1x8x8x64xf32>) -> tensor<1x8x8x64xf32>
    %6 = "tf.Conv2D"(%5, %arg2) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x8x8x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x8x8x64xf32>
    %7 = "tf.Conv2D"(%5, %arg3) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x8x8x64xf32>, tensor<1x1x64x64xf32>) -> tensor<1x8x8x64xf32>
    return %6, %7 : tensor<1x8x8x64xf32>, tensor<1x8x8x64xf32>
  }
}
