module {
  func.func @nothing(%arg0: tensor<2x1xf32>) -> (tensor<2xf32>, tensor<2x1xf32>) {
    %0 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tf.Reshape"(%arg0, %0) : (tensor<2x1xf32>, tensor<1xi32>) -> tensor<2xf32>
    return %1, %arg0 : tensor<2xf32>, tensor<2x1xf32>
  }
  func.func @keep_dims(%arg0: tensor<2x3xf32>) -> (tensor<2x1xf32>, tensor<3xf32>) {
    %0 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
    %1 = "tf.Mean"(%arg0, %0) {keep_dims = true} : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
    %2 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
    %3 = "tf.Sum"(%arg0, %2) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<3xf32>
    return %1, %3 : tensor<2x1xf32>, tensor<3xf32>
  }
  func.func @twice(%arg0: tensor<2x3x4xf32>) -> tensor<3xf32> {
    %0 = "tf.Const"() <{value = dense<[0, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tf.Sum"(%arg0, %0) : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }
  func.func @of_transpose(%arg0: tensor<2x3x4xf32>) -> tensor<2x3xf32> {
    %0 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tf.Sum"(%arg0, %0) : (tensor<2x3x4xf32>, tensor<1xi32>) -> tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
  func.func @of_pack(%arg0: tensor<2xi1>, %arg1: tensor<2xi1>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> (tensor<2xi1>, tensor<2xf32>) {
    %0 = "tf.LogicalAnd"(%arg0, %arg1) : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
    %1 = "tf.AddV2"(%arg2, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return %0, %1 : tensor<2xi1>, tensor<2xf32>
  }
  func.func @factors_leave(%arg0: tensor<2x3xf32>) -> tensor<2xf32> {
    %0 = "tf.Const"() <{value = dense<-3.0> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
    %2 = "tf.Sum"(%arg0, %1) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2xf32>
    %3 = "tf.Mul"(%2, %0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    return %3 : tensor<2xf32>
  }
  func.func @mean(%arg0: tensor<2x3xf32>) -> tensor<2xf32> {
    %0 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
    %1 = "tf.Mean"(%arg0, %0) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
  func.func @weight_decay(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2x2xf32>) -> tensor<f32> {
    %0 = "tf.L2Loss"(%arg0) : (tensor<2xf32>) -> tensor<f32>
    %1 = "tf.L2Loss"(%arg1) : (tensor<3xf32>) -> tensor<f32>
    %2 = "tf.L2Loss"(%arg2) : (tensor<2x2xf32>) -> tensor<f32>
    %3 = "tf.AddN"(%0, %1, %2) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %4 = "tf.Const"() <{value = dense<2.0> : tensor<f32>}> : () -> tensor<f32>
    %5 = "tf.Mul"(%3, %4) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    return %5 : tensor<f32>
  }
  func.func @monotonic(%arg0: tensor<2x3xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
    %0 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
    %1 = "tf.Max"(%arg0, %0) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2xf32>
    %2 = "tf.Tanh"(%1) : (tensor<2xf32>) -> tensor<2xf32>
    %3 = "tf.Neg"(%1) : (tensor<2xf32>) -> tensor<2xf32>
    return %2, %3 : tensor<2xf32>, tensor<2xf32>
  }
}
