module {
  func.func @window_over_batch() -> tensor<?x?x?x?xf32> {
    %0 = "tf.Const"() {value = dense<[[[[1.0, 2.0]], [[4.0, 3.0]]], [[[5.0, 8.0]], [[7.0, 6.0]]]]> : tensor<2x2x1x2xf32>} : () -> tensor<2x2x1x2xf32>
    %1 = "tf.AvgPool"(%0) {ksize = [2, 1, 1, 1], padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<2x2x1x2xf32>) -> tensor<?x?x?x?xf32>
    return %1 : tensor<?x?x?x?xf32>
  }
  func.func @stride_over_channels() -> tensor<?x?x?x?xf32> {
    %0 = "tf.Const"() {value = dense<[[[[1.0, 2.0]], [[4.0, 3.0]]], [[[5.0, 8.0]], [[7.0, 6.0]]]]> : tensor<2x2x1x2xf32>} : () -> tensor<2x2x1x2xf32>
    %1 = "tf.MaxPool"(%0) {ksize = [1, 2, 1, 1], padding = "VALID", strides = [1, 1, 1, 2]} : (tensor<2x2x1x2xf32>) -> tensor<?x?x?x?xf32>
    return %1 : tensor<?x?x?x?xf32>
  }
  func.func @average_of_channels() -> tensor<?x?x?x?xf32> {
    %0 = "tf.Const"() {value = dense<[[[[1.0, 2.0]], [[4.0, 3.0]]], [[[5.0, 8.0]], [[7.0, 6.0]]]]> : tensor<2x2x1x2xf32>} : () -> tensor<2x2x1x2xf32>
    %1 = "tf.AvgPool"(%0) {ksize = [1, 1, 1, 2], padding = "VALID", strides = [1, 1, 1, 2]} : (tensor<2x2x1x2xf32>) -> tensor<?x?x?x?xf32>
    return %1 : tensor<?x?x?x?xf32>
  }
  func.func @groups_of_channels() -> tensor<?x?x?x?xf32> {
    %0 = "tf.Const"() <{value = dense<[[[[2.0]], [[4.0]]], [[[8.0]], [[7.0]]]]> : tensor<2x2x1x1xf32>}> : () -> tensor<?x?x?x?xf32>
    return %0 : tensor<?x?x?x?xf32>
  }
}
