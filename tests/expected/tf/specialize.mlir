module {
  func.func @main(%arg0: tensor<2x4x3xf32>) -> tensor<8x3xf32> {
    %0 = "tf.Const"() <{value = dense<[8, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tf.Reshape"(%arg0, %0) : (tensor<2x4x3xf32>, tensor<2xi32>) -> tensor<8x3xf32>
    %2 = "tf.Softmax"(%1) : (tensor<8x3xf32>) -> tensor<8x3xf32>
    return %2 : tensor<8x3xf32>
  }
}
