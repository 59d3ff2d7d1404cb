// A dense layer as Keras traces it for an unknown batch size.
// SPECIALIZE
func.func @main(%x: tensor<?x?x3xf32> {python_test_attrs.static_type = tensor<2x4x3xf32>}) -> tensor<*xf32> {
  %axes = "tf.Const"() {value = dense<[0, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %shape = "tf.Shape"(%x) : (tensor<?x?x3xf32>) -> tensor<3xi32>
  %leading = "tf.GatherV2"(%shape, %axes, %zero) : (tensor<3xi32>, tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  %rows = "tf.Prod"(%leading, %zero) : (tensor<2xi32>, tensor<i32>) -> tensor<i32>
  %flat = "tf.Pack"(%rows, %three) : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  %0 = "tf.Reshape"(%x, %flat) : (tensor<?x?x3xf32>, tensor<2xi32>) -> tensor<*xf32>
  %1 = "tf.Softmax"(%0) : (tensor<*xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
