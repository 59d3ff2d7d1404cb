module {
  func.func @stitch_of_empty_rows() -> tensor<*xf32> {
    %0 = "tf.Const"() {value = dense<2000000000> : tensor<1xi32>} : () -> tensor<1xi32>
    %1 = "tf.Const"() {value = dense<> : tensor<1x0xf32>} : () -> tensor<1x0xf32>
    %2 = "tf.DynamicStitch"(%0, %1) : (tensor<1xi32>, tensor<1x0xf32>) -> tensor<*xf32>
    return %2 : tensor<*xf32>
  }
  func.func @splat_of_indices() -> tensor<*xf32> {
    %0 = "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
    %1 = "tf.Const"() {value = dense<0> : tensor<1000000000x1xi32>} : () -> tensor<1000000000x1xi32>
    %2 = "tf.GatherNd"(%0, %1) : (tensor<2xf32>, tensor<1000000000x1xi32>) -> tensor<*xf32>
    return %2 : tensor<*xf32>
  }
  func.func @mask_of_an_empty_batch() -> tensor<*xf32> {
    %0 = "tf.Const"() {value = dense<> : tensor<0x30000x30000xf32>} : () -> tensor<0x30000x30000xf32>
    %1 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
    %2 = "tf.MatrixBandPart"(%0, %1, %1) : (tensor<0x30000x30000xf32>, tensor<i32>, tensor<i32>) -> tensor<*xf32>
    return %2 : tensor<*xf32>
  }
}
