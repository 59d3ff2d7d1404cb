// MATH: relaxed
// On a CPU, the two means of 2.0 give 2.0, and one mean over both axes gives NaN.
func.func @means_stay_apart(%x: tensor<256x256xf16>) -> tensor<f16> {
  %axis = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Mean"(%x, %axis) : (tensor<256x256xf16>, tensor<1xi32>) -> tensor<256xf16>
  %1 = "tf.Mean"(%0, %axis) : (tensor<256xf16>, tensor<1xi32>) -> tensor<f16>
  return %1 : tensor<f16>
}

// On a CPU, ones sum to 4096 here, and to 2048 along the first axis of `x`.
func.func @sum_keeps_its_axis(%x: tensor<4096x4xf16>) -> tensor<4xf16> {
  %order = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %axis = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Transpose"(%x, %order) : (tensor<4096x4xf16>, tensor<2xi32>) -> tensor<4x4096xf16>
  %1 = "tf.Sum"(%0, %axis) : (tensor<4x4096xf16>, tensor<1xi32>) -> tensor<4xf16>
  return %1 : tensor<4xf16>
}

func.func @maxima_join(%x: tensor<256x256xf16>) -> tensor<f16> {
  %axis = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Max"(%x, %axis) : (tensor<256x256xf16>, tensor<1xi32>) -> tensor<256xf16>
  %1 = "tf.Max"(%0, %axis) : (tensor<256xf16>, tensor<1xi32>) -> tensor<f16>
  return %1 : tensor<f16>
}

// For x = [-700, 0] the result is -10000, but -700 times the scale overflows.
func.func @large_bias_is_not_scaled(%x: tensor<1x2xf16>) -> tensor<1x2xf16> {
  %w = "tf.Const"() {value = dense<[[1.0, 0.0], [0.0, 1.0]]> : tensor<2x2xf16>} : () -> tensor<2x2xf16>
  %bias = "tf.Const"() {value = dense<[600.0, 1.0]> : tensor<2xf16>} : () -> tensor<2xf16>
  %scale = "tf.Const"() {value = dense<[100.0, 2.0]> : tensor<2xf16>} : () -> tensor<2xf16>
  %0 = "tf.MatMul"(%x, %w) : (tensor<1x2xf16>, tensor<2x2xf16>) -> tensor<1x2xf16>
  %1 = "tf.BiasAdd"(%0, %bias) : (tensor<1x2xf16>, tensor<2xf16>) -> tensor<1x2xf16>
  %2 = "tf.Mul"(%1, %scale) : (tensor<1x2xf16>, tensor<2xf16>) -> tensor<1x2xf16>
  return %2 : tensor<1x2xf16>
}
