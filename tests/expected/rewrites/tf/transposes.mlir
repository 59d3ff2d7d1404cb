module {
  func.func @only_reshapes(%arg0: tensor<2x1x3xf32>) -> tensor<1x2x3xf32> {
    %0 = "tf.Const"() <{value = dense<[1, 2, 3]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %1 = "tf.Reshape"(%arg0, %0) : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<1x2x3xf32>
    return %1 : tensor<1x2x3xf32>
  }
  func.func @twice(%arg0: tensor<2x3x4xf32>) -> tensor<3x2x4xf32> {
    %0 = "tf.Const"() <{value = dense<[1, 0, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %1 = "tf.Transpose"(%arg0, %0) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<3x2x4xf32>
    return %1 : tensor<3x2x4xf32>
  }
  func.func @conjugates(%arg0: tensor<2x3xcomplex<f32>>, %arg1: tensor<2x3xf32>) -> (tensor<3x2xcomplex<f32>>, tensor<3x2xf32>) {
    %0 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
    %1 = "tf.ConjugateTranspose"(%arg0, %0) : (tensor<2x3xcomplex<f32>>, tensor<2xi32>) -> tensor<3x2xcomplex<f32>>
    %2 = "tf.Transpose"(%arg1, %0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
    return %1, %2 : tensor<3x2xcomplex<f32>>, tensor<3x2xf32>
  }
  func.func @bidirectional(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2x3x2xf32>) -> tensor<2x3x4xf32> {
    %0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tf.ReverseV2"(%arg1, %0) : (tensor<2x3x2xf32>, tensor<1xi32>) -> tensor<2x3x2xf32>
    %2 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %3 = "tf.ConcatV2"(%arg0, %1, %2) : (tensor<2x3x2xf32>, tensor<2x3x2xf32>, tensor<i32>) -> tensor<2x3x4xf32>
    return %3 : tensor<2x3x4xf32>
  }
  func.func @channels_first_and_back(%arg0: tensor<1x2x2x3xf32>, %arg1: tensor<3xf32>) -> tensor<1x3x3x3xf32> {
    %0 = "tf.BiasAdd"(%arg0, %arg1) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
    %1 = "tf.Relu"(%0) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
    %2 = "tf.Const"() <{value = dense<[[0, 0], [1, 0], [0, 1], [0, 0]]> : tensor<4x2xi32>}> : () -> tensor<4x2xi32>
    %3 = "tf.Pad"(%1, %2) : (tensor<1x2x2x3xf32>, tensor<4x2xi32>) -> tensor<1x3x3x3xf32>
    return %3 : tensor<1x3x3x3xf32>
  }
  func.func @cubes(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2xf32>) -> (tensor<4x2x2xf32>, tensor<4x2x2xf32>, tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
    %0 = "tf.Const"() {value = dense<[1, 2, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
    %1 = "tf.Transpose"(%arg0, %0) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
    %2 = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
    %3 = "tf.Transpose"(%arg1, %2) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
    %4 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %5 = "tf.ConcatV2"(%1, %3, %4) : (tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<i32>) -> tensor<4x2x2xf32>
    %6 = "tf.Transpose"(%arg1, %0) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
    %7 = "tf.ConcatV2"(%1, %6, %4) : (tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<i32>) -> tensor<4x2x2xf32>
    %8 = "tf.BiasAdd"(%1, %arg2) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
    %9 = "tf.Const"() {value = dense<[1, 0, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
    %10 = "tf.Transpose"(%arg0, %9) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
    %11 = "tf.BiasAdd"(%10, %arg2) {data_format = "NCHW"} : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
    %12 = "tf.Const"() {value = dense<[0, 2, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
    %13 = "tf.BiasAdd"(%arg0, %arg2) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
    %14 = "tf.Transpose"(%13, %12) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
    return %5, %7, %8, %11, %14 : tensor<4x2x2xf32>, tensor<4x2x2xf32>, tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<2x2x2xf32>
  }
  func.func @transposed_both_ways(%arg0: tensor<2x3x2xf32>) -> (tensor<3x2x2xf32>, tensor<3x2x2xf32>) {
    %0 = "tf.Const"() {value = dense<[1, 2, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
    %1 = "tf.Transpose"(%arg0, %0) : (tensor<2x3x2xf32>, tensor<3xi32>) -> tensor<3x2x2xf32>
    %2 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %3 = "tf.ReverseV2"(%1, %2) : (tensor<3x2x2xf32>, tensor<1xi32>) -> tensor<3x2x2xf32>
    return %1, %3 : tensor<3x2x2xf32>, tensor<3x2x2xf32>
  }
}
