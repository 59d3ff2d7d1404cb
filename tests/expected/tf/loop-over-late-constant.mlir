module {
  func.func @main(%arg0: tensor<2xf32>) -> tensor<f32> {
    %0 = "tf.Const"() <{value = dense<3.0> : tensor<f32>}> : () -> tensor<f32>
    return %0 : tensor<f32>
  }
}
