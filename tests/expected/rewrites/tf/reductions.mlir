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
  func.func @other_axes(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> (tensor<2xf32>, tensor<1x2xf32>, tensor<2xf32>, tensor<2x2xf32>, tensor<2xf32>, tensor<2x2xf32>) {
    %0 = "tf.Pack"(%arg1, %arg2) {axis = 1 : i64} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
    %1 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
    %2 = "tf.Sum"(%0, %1) : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2xf32>
    %3 = "tf.Sum"(%arg0, %1) {keep_dims = true} : (tensor<2x2x2xf32>, tensor<1xi32>) -> tensor<1x2x2xf32>
    %4 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
    %5 = "tf.Sum"(%3, %4) : (tensor<1x2x2xf32>, tensor<1xi32>) -> tensor<1x2xf32>
    %6 = "tf.Const"() <{value = dense<[0, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %7 = "tf.Sum"(%arg0, %6) : (tensor<2x2x2xf32>, tensor<2xi32>) -> tensor<2xf32>
    %8 = "tf.Sum"(%arg0, %1) : (tensor<2x2x2xf32>, tensor<1xi32>) -> tensor<2x2xf32>
    %9 = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %10 = "tf.Transpose"(%8, %9) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
    %11 = "tf.Const"() {value = dense<[0, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
    %12 = "tf.Sum"(%arg0, %11) : (tensor<2x2x2xf32>, tensor<2xi32>) -> tensor<2xf32>
    %13 = "tf.Const"() <{value = dense<0.5> : tensor<f32>}> : () -> tensor<f32>
    %14 = "tf.Mul"(%12, %13) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %15 = "tf.Const"() {value = dense<[1.5, -2.75]> : tensor<2xf32>} : () -> tensor<2xf32>
    %16 = "tf.Mul"(%arg0, %15) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
    %17 = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
    %18 = "tf.Sum"(%16, %17) : (tensor<2x2x2xf32>, tensor<1xi32>) -> tensor<2x2xf32>
    return %2, %5, %7, %10, %14, %18 : tensor<2xf32>, tensor<1x2xf32>, tensor<2xf32>, tensor<2x2xf32>, tensor<2xf32>, tensor<2x2xf32>
  }
  func.func @nothing_times_infinity(%arg0: tensor<2x0xf32>) -> tensor<2xf32> {
    %0 = "tf.Const"() {value = dense<0x7F800000> : tensor<f32>} : () -> tensor<f32>
    %1 = "tf.Mul"(%arg0, %0) : (tensor<2x0xf32>, tensor<f32>) -> tensor<2x0xf32>
    %2 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
    %3 = "tf.Sum"(%1, %2) : (tensor<2x0xf32>, tensor<1xi32>) -> tensor<2xf32>
    return %3 : tensor<2xf32>
  }
  func.func @reshape_to_unknown_sizes(%arg0: tensor<?x2x?xf32>) -> tensor<?x1x?xf32> {
    %0 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
    %1 = "tf.Sum"(%arg0, %0) : (tensor<?x2x?xf32>, tensor<1xi32>) -> tensor<?x?xf32>
    %2 = "tf.Sum"(%arg0, %0) {keep_dims = true} : (tensor<?x2x?xf32>, tensor<1xi32>) -> tensor<?x1x?xf32>
    %3 = "tf.Shape"(%2) : (tensor<?x1x?xf32>) -> tensor<3xi32>
    %4 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
    %5 = "tf.ReverseV2"(%3, %4) : (tensor<3xi32>, tensor<1xi32>) -> tensor<3xi32>
    %6 = "tf.Reshape"(%1, %5) : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x1x?xf32>
    return %6 : tensor<?x1x?xf32>
  }
  func.func @guarded_norm(%arg0: tensor<4xf32>) -> tensor<f32> {
    %0 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
    %1 = "tf.Sum"(%arg0, %0) : (tensor<4xf32>, tensor<1xi32>) -> tensor<f32>
    %2 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
    %3 = "tf.Equal"(%1, %2) : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %4 = "tf.Sqrt"(%1) : (tensor<f32>) -> tensor<f32>
    %5 = "tf.Select"(%3, %2, %4) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %5 : tensor<f32>
  }
}
