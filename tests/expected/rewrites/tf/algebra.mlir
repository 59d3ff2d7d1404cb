module {
  func.func @maximum_of_zero(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    %0 = "tf.Relu"(%arg0) : (tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
  func.func @divide_by_constant(%arg0: tensor<64xf32>) -> tensor<64xf32> {
    %0 = "tf.Const"() <{value = dense<0.33333334> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.Mul"(%arg0, %0) : (tensor<64xf32>, tensor<f32>) -> tensor<64xf32>
    return %1 : tensor<64xf32>
  }
}
