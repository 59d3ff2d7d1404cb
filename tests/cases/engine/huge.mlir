// Each of these would take terabytes or years to evaluate, and stays as it is.

func.func @stitch_of_empty_rows() -> tensor<*xf32> {
  %i = "tf.Const"() {value = dense<[2000000000]> : tensor<1xi32>} : () -> tensor<1xi32>
  %x = "tf.Const"() {value = dense<> : tensor<1x0xf32>} : () -> tensor<1x0xf32>
  %0 = "tf.DynamicStitch"(%i, %x) : (tensor<1xi32>, tensor<1x0xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

func.func @splat_of_indices() -> tensor<*xf32> {
  %x = "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %i = "tf.Const"() {value = dense<0> : tensor<1000000000x1xi32>} : () -> tensor<1000000000x1xi32>
  %0 = "tf.GatherNd"(%x, %i) : (tensor<2xf32>, tensor<1000000000x1xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

func.func @mask_of_an_empty_batch() -> tensor<*xf32> {
  %x = "tf.Const"() {value = dense<> : tensor<0x30000x30000xf32>} : () -> tensor<0x30000x30000xf32>
  %n = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.MatrixBandPart"(%x, %n, %n) : (tensor<0x30000x30000xf32>, tensor<i32>, tensor<i32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
