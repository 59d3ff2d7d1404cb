module {
  func.func @means_stay_apart(%arg0: tensor<256x256xf16>) -> tensor<f16> {
    %0 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
    %1 = "tf.Mean"(%arg0, %0) : (tensor<256x256xf16>, tensor<1xi32>) -> tensor<256xf16>
    %2 = "tf.Mean"(%1, %0) : (tensor<256xf16>, tensor<1xi32>) -> tensor<f16>
    return %2 : tensor<f16>
  }
  func.func @sum_keeps_its_axis(%arg0: tensor<4096x4xf16>) -> tensor<4xf16> {
    %0 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
    %1 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
    %2 = "tf.Transpose"(%arg0, %0) : (tensor<4096x4xf16>, tensor<2xi32>) -> tensor<4x4096xf16>
    %3 = "tf.Sum"(%2, %1) : (tensor<4x4096xf16>, tensor<1xi32>) -> tensor<4xf16>
    return %3 : tensor<4xf16>
  }
  func.func @maxima_join(%arg0: tensor<256x256xf16>) -> tensor<f16> {
    %0 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tf.Max"(%arg0, %0) : (tensor<256x256xf16>, tensor<2xi32>) -> tensor<f16>
    return %1 : tensor<f16>
  }
  func.func @large_bias_is_not_scaled(%arg0: tensor<1x2xf16>) -> tensor<1x2xf16> {
    %0 = "tf.Const"() {value = dense<[[1.0, 0.0], [0.0, 1.0]]> : tensor<2x2xf16>} : () -> tensor<2x2xf16>
    %1 = "tf.Const"() {value = dense<[600.0, 1.0]> : tensor<2xf16>} : () -> tensor<2xf16>
    %2 = "tf.Const"() {value = dense<[100.0, 2.0]> : tensor<2xf16>} : () -> tensor<2xf16>
    %3 = "tf.MatMul"(%arg0, %0) : (tensor<1x2xf16>, tensor<2x2xf16>) -> tensor<1x2xf16>
    %4 = "tf.BiasAdd"(%3, %1) : (tensor<1x2xf16>, tensor<2xf16>) -> tensor<1x2xf16>
    %5 = "tf.Mul"(%4, %2) : (tensor<1x2xf16>, tensor<2xf16>) -> tensor<1x2xf16>
    return %5 : tensor<1x2xf16>
  }
}
