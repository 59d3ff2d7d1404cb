module {
  func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<1x1x3x2xf32> {
    %0 = "tf.Const"() {value = dense<1.0e-9> : tensor<1x1x3x2xf32>} : () -> tensor<1x1x3x2xf32>
    %1 = "tf.Const"() {value = dense<0.001> : tensor<f32>} : () -> tensor<f32>
    %2 = "tf.AddV2"(%arg3, %1) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %3 = "tf.Rsqrt"(%2) : (tensor<2xf32>) -> tensor<2xf32>
    %4 = "tf.Mul"(%3, %arg0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %5 = "tf.Mul"(%0, %4) : (tensor<1x1x3x2xf32>, tensor<2xf32>) -> tensor<1x1x3x2xf32>
    %6 = "tf.Mul"(%arg2, %4) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %7 = "tf.Sub"(%arg1, %6) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %8 = "tf.AddV2"(%5, %7) : (tensor<1x1x3x2xf32>, tensor<2xf32>) -> tensor<1x1x3x2xf32>
    return %8 : tensor<1x1x3x2xf32>
  }
}
