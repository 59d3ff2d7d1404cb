// MATH: relaxed
// The fused op subtracts the mean first, which would round this constant away.
func.func @main(%gamma: tensor<2xf32>, %beta: tensor<2xf32>, %mean: tensor<2xf32>, %variance: tensor<2xf32>) -> tensor<1x1x3x2xf32> {
  %x = "tf.Const"() {value = dense<1.0e-9> : tensor<1x1x3x2xf32>} : () -> tensor<1x1x3x2xf32>
  %e = "tf.Const"() {value = dense<0.001> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.AddV2"(%variance, %e) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %1 = "tf.Rsqrt"(%0) : (tensor<2xf32>) -> tensor<2xf32>
  %2 = "tf.Mul"(%1, %gamma) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %3 = "tf.Mul"(%x, %2) : (tensor<1x1x3x2xf32>, tensor<2xf32>) -> tensor<1x1x3x2xf32>
  %4 = "tf.Mul"(%mean, %2) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %5 = "tf.Sub"(%beta, %4) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %6 = "tf.AddV2"(%3, %5) : (tensor<1x1x3x2xf32>, tensor<2xf32>) -> tensor<1x1x3x2xf32>
  return %6 : tensor<1x1x3x2xf32>
}
