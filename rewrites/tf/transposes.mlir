func.func @only_reshapes(%x: tensor<2x1x3xf32>) -> tensor<1x2x3xf32> {
  %c0 = "tf.Const"() {value = dense<[1, 0, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
  %0 = "tf.Transpose"(%x, %c0) : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<1x2x3xf32>
  return %0 : tensor<1x2x3xf32>
}

func.func @twice(%x: tensor<2x3x4xf32>) -> tensor<3x2x4xf32> {
  %c0 = "tf.Const"() {value = dense<[1, 2, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %0 = "tf.Transpose"(%x, %c0) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<3x4x2xf32>
  %c1 = "tf.Const"() {value = dense<[0, 2, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %1 = "tf.Transpose"(%0, %c1) : (tensor<3x4x2xf32>, tensor<3xi32>) -> tensor<3x2x4xf32>
  return %1 : tensor<3x2x4xf32>
}

func.func @conjugates(%z: tensor<2x3xcomplex<f32>>, %x: tensor<2x3xf32>) -> (tensor<3x2xcomplex<f32>>, tensor<3x2xf32>) {
  %c0 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.Transpose"(%z, %c0) : (tensor<2x3xcomplex<f32>>, tensor<2xi32>) -> tensor<3x2xcomplex<f32>>
  %1 = "tf.Conj"(%0) : (tensor<3x2xcomplex<f32>>) -> tensor<3x2xcomplex<f32>>
  %2 = "tf.ConjugateTranspose"(%x, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %1, %2 : tensor<3x2xcomplex<f32>>, tensor<3x2xf32>
}

func.func @bidirectional(%a: tensor<2x3x2xf32>, %b: tensor<2x3x2xf32>) -> tensor<2x3x4xf32> {
  %c0 = "tf.Const"() {value = dense<[1, 0, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
  %0 = "tf.Transpose"(%a, %c0) : (tensor<2x3x2xf32>, tensor<3xi32>) -> tensor<3x2x2xf32>
  %1 = "tf.Transpose"(%b, %c0) : (tensor<2x3x2xf32>, tensor<3xi32>) -> tensor<3x2x2xf32>
  %c1 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %2 = "tf.ReverseV2"(%1, %c1) : (tensor<3x2x2xf32>, tensor<1xi32>) -> tensor<3x2x2xf32>
  %c2 = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %3 = "tf.ConcatV2"(%0, %2, %c2) : (tensor<3x2x2xf32>, tensor<3x2x2xf32>, tensor<i32>) -> tensor<3x2x4xf32>
  %4 = "tf.Transpose"(%3, %c0) : (tensor<3x2x4xf32>, tensor<3xi32>) -> tensor<2x3x4xf32>
  return %4 : tensor<2x3x4xf32>
}

func.func @channels_first_and_back(%x: tensor<1x2x2x3xf32>, %b: tensor<3xf32>) -> tensor<1x3x3x3xf32> {
  %c0 = "tf.Const"() {value = dense<[0, 3, 1, 2]> : tensor<4xi32>} : () -> tensor<4xi32>
  %0 = "tf.Transpose"(%x, %c0) : (tensor<1x2x2x3xf32>, tensor<4xi32>) -> tensor<1x3x2x2xf32>
  %1 = "tf.BiasAdd"(%0, %b) {data_format = "NCHW"} : (tensor<1x3x2x2xf32>, tensor<3xf32>) -> tensor<1x3x2x2xf32>
  %2 = "tf.Relu"(%1) : (tensor<1x3x2x2xf32>) -> tensor<1x3x2x2xf32>
  %c1 = "tf.Const"() {value = dense<[[0, 0], [0, 0], [1, 0], [0, 1]]> : tensor<4x2xi32>} : () -> tensor<4x2xi32>
  %3 = "tf.Pad"(%2, %c1) : (tensor<1x3x2x2xf32>, tensor<4x2xi32>) -> tensor<1x3x3x3xf32>
  %c2 = "tf.Const"() {value = dense<[0, 2, 3, 1]> : tensor<4xi32>} : () -> tensor<4xi32>
  %4 = "tf.Transpose"(%3, %c2) : (tensor<1x3x3x3xf32>, tensor<4xi32>) -> tensor<1x3x3x3xf32>
  return %4 : tensor<1x3x3x3xf32>
}

// With equal sizes, only the values show which axis is which.
func.func @cubes(%x: tensor<2x2x2xf32>, %y: tensor<2x2x2xf32>, %b: tensor<2xf32>) -> (tensor<4x2x2xf32>, tensor<4x2x2xf32>, tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
  %0 = "tf.Const"() {value = dense<[1, 2, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %1 = "tf.Transpose"(%x, %0) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %2 = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %3 = "tf.Transpose"(%y, %2) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %4 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %5 = "tf.ConcatV2"(%1, %3, %4) : (tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<i32>) -> tensor<4x2x2xf32>
  %6 = "tf.Transpose"(%y, %0) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %7 = "tf.ConcatV2"(%1, %6, %4) : (tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<i32>) -> tensor<4x2x2xf32>
  %8 = "tf.BiasAdd"(%1, %b) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
  %9 = "tf.Const"() {value = dense<[1, 0, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
  %10 = "tf.Transpose"(%x, %9) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %11 = "tf.BiasAdd"(%10, %b) {data_format = "NCHW"} : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
  %12 = "tf.Const"() {value = dense<[0, 2, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %13 = "tf.Transpose"(%x, %12) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %14 = "tf.BiasAdd"(%13, %b) {data_format = "NCHW"} : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
  return %5, %7, %8, %11, %14 : tensor<4x2x2xf32>, tensor<4x2x2xf32>, tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<2x2x2xf32>
}

func.func @transposed_both_ways(%x: tensor<2x3x2xf32>) -> (tensor<3x2x2xf32>, tensor<3x2x2xf32>) {
  %0 = "tf.Const"() {value = dense<[1, 2, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %1 = "tf.Transpose"(%x, %0) : (tensor<2x3x2xf32>, tensor<3xi32>) -> tensor<3x2x2xf32>
  %2 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %3 = "tf.ReverseV2"(%x, %2) : (tensor<2x3x2xf32>, tensor<1xi32>) -> tensor<2x3x2xf32>
  %4 = "tf.Transpose"(%3, %0) : (tensor<2x3x2xf32>, tensor<3xi32>) -> tensor<3x2x2xf32>
  return %1, %4 : tensor<3x2x2xf32>, tensor<3x2x2xf32>
}
