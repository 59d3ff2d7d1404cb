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

func.func @parts_without_the_op(%a: tensor<1xf32>, %b: tensor<2xf32>, %c: tensor<1xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %0 = "tf.Const"() {value = dense<7.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.Mul"(%a, %0) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %2 = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %3 = "tf.Mul"(%b, %2) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %4 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %5 = "tf.ConcatV2"(%1, %c, %3, %4) : (tensor<1xf32>, tensor<1xf32>, tensor<2xf32>, tensor<i32>) -> tensor<4xf32>
  %6 = "tf.RealDiv"(%a, %0) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %7 = "tf.RealDiv"(%b, %2) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %8 = "tf.ConcatV2"(%6, %c, %7, %4) : (tensor<1xf32>, tensor<1xf32>, tensor<2xf32>, tensor<i32>) -> tensor<4xf32>
  %9 = "tf.AddV2"(%a, %0) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %10 = "tf.AddV2"(%b, %2) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %11 = "tf.ConcatV2"(%9, %c, %10, %4) : (tensor<1xf32>, tensor<1xf32>, tensor<2xf32>, tensor<i32>) -> tensor<4xf32>
  return %5, %8, %11 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}

func.func @operands_that_do_not_follow(%x: tensor<2x2xf32>, %y: tensor<2x2x2xf32>, %z: tensor<4x2xf32>, %b: tensor<2xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<2x4xf32>, tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<2x4xf32>) {
  %0 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %1 = "tf.Transpose"(%x, %0) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  %2 = "tf.AddV2"(%1, %y) : (tensor<2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %3 = "tf.Const"() {value = dense<[1, 2, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %4 = "tf.Transpose"(%y, %3) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %5 = "tf.Abs"(%y) : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %6 = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %7 = "tf.Transpose"(%5, %6) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %8 = "tf.AddV2"(%4, %7) : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %9 = "tf.Const"() {value = dense<[2, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
  %10 = "tf.Reshape"(%z, %9) : (tensor<4x2xf32>, tensor<2xi32>) -> tensor<2x4xf32>
  %11 = "tf.Const"() {value = dense<[[1.5], [-2.75]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
  %12 = "tf.AddV2"(%10, %11) : (tensor<2x4xf32>, tensor<2x1xf32>) -> tensor<2x4xf32>
  %13 = "tf.Const"() {value = dense<[2, 2, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %14 = "tf.Reshape"(%x, %13) : (tensor<2x2xf32>, tensor<3xi32>) -> tensor<2x2x1xf32>
  %15 = "tf.AddV2"(%14, %y) : (tensor<2x2x1xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %16 = "tf.Const"() {value = dense<[1, 2, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
  %17 = "tf.Reshape"(%x, %16) : (tensor<2x2xf32>, tensor<3xi32>) -> tensor<1x2x2xf32>
  %18 = "tf.AddV2"(%17, %y) : (tensor<1x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %19 = "tf.Const"() {value = dense<[1.5, -2.75, 0.25, 2.5]> : tensor<4xf32>} : () -> tensor<4xf32>
  %20 = "tf.BiasAdd"(%10, %19) : (tensor<2x4xf32>, tensor<4xf32>) -> tensor<2x4xf32>
  return %2, %8, %12, %15, %18, %20 : tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<2x4xf32>, tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<2x4xf32>
}

func.func @bias_along_an_unknown_size(%x: tensor<2x?xf32>, %b: tensor<?xf32>) -> tensor<1x?xf32> {
  %0 = "tf.Const"() {value = dense<[1, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %1 = "tf.Reshape"(%x, %0) : (tensor<2x?xf32>, tensor<2xi32>) -> tensor<1x?xf32>
  %2 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %3 = "tf.Tile"(%b, %2) : (tensor<?xf32>, tensor<1xi32>) -> tensor<?xf32>
  %4 = "tf.BiasAdd"(%1, %3) : (tensor<1x?xf32>, tensor<?xf32>) -> tensor<1x?xf32>
  return %4 : tensor<1x?xf32>
}

// The arguments have one type, but need not have one shape.
func.func @reshapes_of_unknown_sizes_stay(%x: tensor<?x?xf32>, %y: tensor<?x?xf32>) -> tensor<2x4xf32> {
  %0 = "tf.Const"() {value = dense<[2, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
  %1 = "tf.Reshape"(%x, %0) : (tensor<?x?xf32>, tensor<2xi32>) -> tensor<2x4xf32>
  %2 = "tf.Reshape"(%y, %0) : (tensor<?x?xf32>, tensor<2xi32>) -> tensor<2x4xf32>
  %3 = "tf.Mul"(%1, %2) : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  return %3 : tensor<2x4xf32>
}

func.func @slices_of_activations(%x: tensor<1x3x4x2xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) {
  %0 = "tf.Relu"(%x) : (tensor<1x3x4x2xf32>) -> tensor<1x3x4x2xf32>
  %1 = "tf.Const"() {value = dense<0> : tensor<4xi32>} : () -> tensor<4xi32>
  %2 = "tf.Const"() {value = dense<[1, 2, 2, 1]> : tensor<4xi32>} : () -> tensor<4xi32>
  %3 = "tf.StridedSlice"(%0, %1, %1, %2) {begin_mask = 15 : i64, end_mask = 15 : i64} : (tensor<1x3x4x2xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x2x2x2xf32>
  %4 = "tf.Tanh"(%x) : (tensor<1x3x4x2xf32>) -> tensor<1x3x4x2xf32>
  %5 = "tf.Const"() {value = dense<[0, 1, 0, 0]> : tensor<4xi32>} : () -> tensor<4xi32>
  %6 = "tf.Const"() {value = dense<[1, 2, 2, 2]> : tensor<4xi32>} : () -> tensor<4xi32>
  %7 = "tf.Slice"(%4, %5, %6) : (tensor<1x3x4x2xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x2x2x2xf32>
  return %3, %7 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>
}

func.func @lstm_gates(%x: tensor<2x8xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %1:4 = "tf.Split"(%0, %x) : (tensor<i32>, tensor<2x8xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>)
  %2 = "tf.Sigmoid"(%1#0) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %3 = "tf.Sigmoid"(%1#1) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %4 = "tf.Tanh"(%1#2) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %5 = "tf.Sigmoid"(%1#3) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return %2, %3, %4, %5 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
}

func.func @select_of_reshapes(%c: tensor<2x3xi1>, %x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = "tf.Const"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %1 = "tf.Reshape"(%c, %0) : (tensor<2x3xi1>, tensor<2xi32>) -> tensor<3x2xi1>
  %2 = "tf.Const"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %3 = "tf.Reshape"(%x, %2) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %4 = "tf.Const"() {value = dense<0.0> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %5 = "tf.Select"(%1, %3, %4) : (tensor<3x2xi1>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %5 : tensor<3x2xf32>
}

func.func @select_of_reshaped_rows(%c: tensor<2x1xi1>, %x: tensor<2x3xf32>) -> tensor<2x3x1xf32> {
  %0 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tf.Reshape"(%c, %0) : (tensor<2x1xi1>, tensor<1xi32>) -> tensor<2xi1>
  %2 = "tf.Const"() {value = dense<[2, 3, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %3 = "tf.Reshape"(%x, %2) : (tensor<2x3xf32>, tensor<3xi32>) -> tensor<2x3x1xf32>
  %4 = "tf.Const"() {value = dense<0.0> : tensor<2x3x1xf32>} : () -> tensor<2x3x1xf32>
  %5 = "tf.Select"(%1, %3, %4) : (tensor<2xi1>, tensor<2x3x1xf32>, tensor<2x3x1xf32>) -> tensor<2x3x1xf32>
  return %5 : tensor<2x3x1xf32>
}
