module {
  func.func @stays(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = "tf.Softmax"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %1 = "tf.Log"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
}
