// An op that an e-graph makes takes the location of an op on its own device.
func.func @main(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "tf.Neg"(%x) : (tensor<4xf32>) -> tensor<4xf32> loc("unplaced")
  %1 = "tf.Mul"(%y, %0) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32> loc("unplaced")
  %2 = "tf.Const"() {value = dense<3.0> : tensor<f32>, device = "/device:CPU:0"} : () -> tensor<f32> loc("placed")
  %3 = "tf.Mul"(%1, %2) {device = "/device:CPU:0"} : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32> loc("placed")
  return %3 : tensor<4xf32>
}
