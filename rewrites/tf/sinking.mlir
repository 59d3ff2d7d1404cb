func.func @broadcast_operand(%x: tensor<2xf32>, %y: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %c0 = "tf.Const"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.BroadcastTo"(%x, %c0) : (tensor<2xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %1 = "tf.Mul"(%0, %y) : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

func.func @before_broadcast(%x: tensor<2xf32>) -> tensor<3x2xf32> {
  %c0 = "tf.Const"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.BroadcastTo"(%x, %c0) : (tensor<2xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %c1 = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.Mul"(%0, %c1) : (tensor<3x2xf32>, tensor<f32>) -> tensor<3x2xf32>
  %2 = "tf.Exp"(%1) : (tensor<3x2xf32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

func.func @leading_axes(%x: tensor<2x2x3xf32>, %a: tensor<3xf32>, %b: tensor<3xf32>) -> tensor<2x2x3xf32> {
  %c0 = "tf.Const"() {value = dense<[1, 1, 3]> : tensor<3xi32>} : () -> tensor<3xi32>
  %0 = "tf.Reshape"(%a, %c0) : (tensor<3xf32>, tensor<3xi32>) -> tensor<1x1x3xf32>
  %1 = "tf.Reshape"(%b, %c0) : (tensor<3xf32>, tensor<3xi32>) -> tensor<1x1x3xf32>
  %2 = "tf.Sub"(%0, %1) : (tensor<1x1x3xf32>, tensor<1x1x3xf32>) -> tensor<1x1x3xf32>
  %3 = "tf.Exp"(%2) : (tensor<1x1x3xf32>) -> tensor<1x1x3xf32>
  %4 = "tf.Sqrt"(%3) : (tensor<1x1x3xf32>) -> tensor<1x1x3xf32>
  %5 = "tf.Mul"(%x, %4) : (tensor<2x2x3xf32>, tensor<1x1x3xf32>) -> tensor<2x2x3xf32>
  return %5 : tensor<2x2x3xf32>
}

func.func @reshapes_cancel(%x: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %c0 = "tf.Const"() {value = dense<[2, 2, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
  %0 = "tf.Reshape"(%x, %c0) : (tensor<2x4xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %c1 = "tf.Const"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %1 = "tf.AddV2"(%0, %c1) : (tensor<2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2x2xf32>
  %2 = "tf.Relu"(%1) : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %c2 = "tf.Const"() {value = dense<[2, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
  %3 = "tf.Reshape"(%2, %c2) : (tensor<2x2x2xf32>, tensor<2xi32>) -> tensor<2x4xf32>
  return %3 : tensor<2x4xf32>
}

func.func @bias_between_reshapes(%x: tensor<4x2xf32>, %b: tensor<2xf32>) -> tensor<4x2xf32> {
  %c0 = "tf.Const"() {value = dense<[2, 2, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
  %0 = "tf.Reshape"(%x, %c0) : (tensor<4x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %1 = "tf.BiasAdd"(%0, %b) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
  %c1 = "tf.Const"() {value = dense<[4, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %2 = "tf.Reshape"(%1, %c1) : (tensor<2x2x2xf32>, tensor<2xi32>) -> tensor<4x2xf32>
  return %2 : tensor<4x2xf32>
}

func.func @transposes_cancel(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.Transpose"(%x, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %1 = "tf.Transpose"(%y, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %2 = "tf.AddV2"(%0, %1) : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %3 = "tf.Tanh"(%2) : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %c1 = "tf.Const"() {value = dense<[2.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %4 = "tf.Mul"(%3, %c1) : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %5 = "tf.Transpose"(%4, %c0) : (tensor<3x2xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %5 : tensor<2x3xf32>
}

func.func @narrow_type_moves(%x: tensor<2x3xf16>) -> tensor<3x2xf32> {
  %0 = "tf.Cast"(%x) : (tensor<2x3xf16>) -> tensor<2x3xf32>
  %c0 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %1 = "tf.Transpose"(%0, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

func.func @unary_after_concat(%a: tensor<2xf32>, %b: tensor<3xf32>) -> tensor<5xf32> {
  %0 = "tf.Tanh"(%a) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Tanh"(%b) : (tensor<3xf32>) -> tensor<3xf32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %2 = "tf.ConcatV2"(%0, %1, %c0) : (tensor<2xf32>, tensor<3xf32>, tensor<i32>) -> tensor<5xf32>
  return %2 : tensor<5xf32>
}

func.func @scalars_after_concat(%a: tensor<?x1xf32>, %b: tensor<?x2xf32>, %c: tensor<?x1xf32>) -> tensor<?x4xf32> {
  %c0 = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Sub"(%a, %c0) : (tensor<?x1xf32>, tensor<f32>) -> tensor<?x1xf32>
  %c1 = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.Sub"(%b, %c1) : (tensor<?x2xf32>, tensor<f32>) -> tensor<?x2xf32>
  %c2 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %2 = "tf.ConcatV2"(%0, %1, %c, %c2) : (tensor<?x1xf32>, tensor<?x2xf32>, tensor<?x1xf32>, tensor<i32>) -> tensor<?x4xf32>
  return %2 : tensor<?x4xf32>
}

func.func @scales_after_concat(%a: tensor<1xf32>, %b: tensor<2xf32>) -> tensor<3xf32> {
  %c0 = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Mul"(%a, %c0) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %c1 = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.Mul"(%b, %c1) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %c2 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %2 = "tf.ConcatV2"(%0, %1, %c2) : (tensor<1xf32>, tensor<2xf32>, tensor<i32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

func.func @divisors_after_concat(%a: tensor<1xf32>, %b: tensor<2xf32>) -> tensor<3xf32> {
  %c0 = "tf.Const"() {value = dense<7.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.RealDiv"(%a, %c0) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %c1 = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.RealDiv"(%b, %c1) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %c2 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %2 = "tf.ConcatV2"(%0, %1, %c2) : (tensor<1xf32>, tensor<2xf32>, tensor<i32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}
