// MATH: relaxed

// A probability that underflows gives -inf here, and a finite number in `LogSoftmax`.
func.func @stays(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tf.Softmax"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tf.Log"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}
