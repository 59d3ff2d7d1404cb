module {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> tensor<4xf32> {
    %0 = "tf.Mul"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32> loc("unplaced")
    %1 = "tf.Const"() <{value = dense<-3.0> : tensor<f32>}> {device = "/device:CPU:0"} : () -> tensor<f32> loc("placed")
    %2 = "tf.Mul"(%0, %1) {device = "/device:CPU:0"} : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32> loc("placed")
    return %2 : tensor<4xf32>
  }
}
