module {
  func.func @broadcast_operand(%arg0: tensor<2xf32>, %arg1: tensor<3x2xf32>) -> tensor<3x2xf32> {
    %0 = "tf.Mul"(%arg0, %arg1) : (tensor<2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    return %0 : tensor<3x2xf32>
  }
  func.func @before_broadcast(%arg0: tensor<2xf32>) -> tensor<3x2xf32> {
    %0 = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
    %1 = "tf.Mul"(%arg0, %0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %2 = "tf.Const"() <{value = dense<[3, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %3 = "tf.Exp"(%1) : (tensor<2xf32>) -> tensor<2xf32>
    %4 = "tf.BroadcastTo"(%3, %2) : (tensor<2xf32>, tensor<2xi32>) -> tensor<3x2xf32>
    return %4 : tensor<3x2xf32>
  }
  func.func @leading_axes(%arg0: tensor<2x2x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<2x2x3xf32> {
    %0 = "tf.Sub"(%arg1, %arg2) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    %1 = "tf.Exp"(%0) : (tensor<3xf32>) -> tensor<3xf32>
    %2 = "tf.Sqrt"(%1) : (tensor<3xf32>) -> tensor<3xf32>
    %3 = "tf.Mul"(%arg0, %2) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
    return %3 : tensor<2x2x3xf32>
  }
  func.func @reshapes_cancel(%arg0: tensor<2x4xf32>) -> tensor<2x4xf32> {
    %0 = "tf.Const"() <{value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>}> : () -> tensor<4xf32>
    %1 = "tf.AddV2"(%arg0, %0) : (tensor<2x4xf32>, tensor<4xf32>) -> tensor<2x4xf32>
    %2 = "tf.Relu"(%1) : (tensor<2x4xf32>) -> tensor<2x4xf32>
    return %2 : tensor<2x4xf32>
  }
  func.func @bias_between_reshapes(%arg0: tensor<4x2xf32>, %arg1: tensor<2xf32>) -> tensor<4x2xf32> {
    %0 = "tf.BiasAdd"(%arg0, %arg1) : (tensor<4x2xf32>, tensor<2xf32>) -> tensor<4x2xf32>
    return %0 : tensor<4x2xf32>
  }
  func.func @transposes_cancel(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = "tf.AddV2"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %1 = "tf.Tanh"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %2 = "tf.Const"() <{value = dense<[[2.0], [3.0]]> : tensor<2x1xf32>}> : () -> tensor<2x1xf32>
    %3 = "tf.Mul"(%1, %2) : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
    return %3 : tensor<2x3xf32>
  }
  func.func @narrow_type_moves(%arg0: tensor<2x3xf16>) -> tensor<3x2xf32> {
    %0 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
    %1 = "tf.Transpose"(%arg0, %0) : (tensor<2x3xf16>, tensor<2xi32>) -> tensor<3x2xf16>
    %2 = "tf.Cast"(%1) : (tensor<3x2xf16>) -> tensor<3x2xf32>
    return %2 : tensor<3x2xf32>
  }
  func.func @unary_after_concat(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>) -> tensor<5xf32> {
    %0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %1 = "tf.ConcatV2"(%arg0, %arg1, %0) : (tensor<2xf32>, tensor<3xf32>, tensor<i32>) -> tensor<5xf32>
    %2 = "tf.Tanh"(%1) : (tensor<5xf32>) -> tensor<5xf32>
    return %2 : tensor<5xf32>
  }
  func.func @scalars_after_concat(%arg0: tensor<?x1xf32>, %arg1: tensor<?x2xf32>, %arg2: tensor<?x1xf32>) -> tensor<?x4xf32> {
    %0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
    %1 = "tf.ConcatV2"(%arg0, %arg1, %arg2, %0) : (tensor<?x1xf32>, tensor<?x2xf32>, tensor<?x1xf32>, tensor<i32>) -> tensor<?x4xf32>
    %2 = "tf.Const"() <{value = dense<[2.0, 3.0, 3.0, 0.0]> : tensor<4xf32>}> : () -> tensor<4xf32>
    %3 = "tf.Sub"(%1, %2) : (tensor<?x4xf32>, tensor<4xf32>) -> tensor<?x4xf32>
    return %3 : tensor<?x4xf32>
  }
  func.func @scales_after_concat(%arg0: tensor<1xf32>, %arg1: tensor<2xf32>) -> tensor<3xf32> {
    %0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %1 = "tf.ConcatV2"(%arg0, %arg1, %0) : (tensor<1xf32>, tensor<2xf32>, tensor<i32>) -> tensor<3xf32>
    %2 = "tf.Const"() <{value = dense<[2.0, 3.0, 3.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %3 = "tf.Mul"(%1, %2) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    return %3 : tensor<3xf32>
  }
  func.func @divisors_after_concat(%arg0: tensor<1xf32>, %arg1: tensor<2xf32>) -> tensor<3xf32> {
    %0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %1 = "tf.ConcatV2"(%arg0, %arg1, %0) : (tensor<1xf32>, tensor<2xf32>, tensor<i32>) -> tensor<3xf32>
    %2 = "tf.Const"() <{value = dense<[0.14285715, 0.33333334, 0.33333334]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %3 = "tf.Mul"(%1, %2) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    return %3 : tensor<3xf32>
  }
  func.func @parts_without_the_op(%arg0: tensor<1xf32>, %arg1: tensor<2xf32>, %arg2: tensor<1xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
    %0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %1 = "tf.ConcatV2"(%arg0, %arg2, %arg1, %0) : (tensor<1xf32>, tensor<1xf32>, tensor<2xf32>, tensor<i32>) -> tensor<4xf32>
    %2 = "tf.Const"() <{value = dense<[7.0, 1.0, 3.0, 3.0]> : tensor<4xf32>}> : () -> tensor<4xf32>
    %3 = "tf.Mul"(%1, %2) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %4 = "tf.RealDiv"(%1, %2) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %5 = "tf.Const"() <{value = dense<[7.0, -0.0, 3.0, 3.0]> : tensor<4xf32>}> : () -> tensor<4xf32>
    %6 = "tf.AddV2"(%1, %5) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return %3, %4, %6 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
  }
  func.func @operands_that_do_not_follow(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<4x2xf32>, %arg3: tensor<2xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<2x4xf32>, tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<2x4xf32>) {
    %0 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
    %1 = "tf.Transpose"(%arg0, %0) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
    %2 = "tf.AddV2"(%1, %arg1) : (tensor<2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %3 = "tf.Const"() {value = dense<[1, 2, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
    %4 = "tf.Transpose"(%arg1, %3) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
    %5 = "tf.Abs"(%arg1) : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %6 = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
    %7 = "tf.Transpose"(%5, %6) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
    %8 = "tf.AddV2"(%4, %7) : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %9 = "tf.Const"() {value = dense<[2, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
    %10 = "tf.Reshape"(%arg2, %9) : (tensor<4x2xf32>, tensor<2xi32>) -> tensor<2x4xf32>
    %11 = "tf.Const"() {value = dense<[[1.5], [-2.75]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
    %12 = "tf.AddV2"(%10, %11) : (tensor<2x4xf32>, tensor<2x1xf32>) -> tensor<2x4xf32>
    %13 = "tf.Const"() {value = dense<[2, 2, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
    %14 = "tf.Reshape"(%arg0, %13) : (tensor<2x2xf32>, tensor<3xi32>) -> tensor<2x2x1xf32>
    %15 = "tf.AddV2"(%14, %arg1) : (tensor<2x2x1xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %16 = "tf.AddV2"(%arg0, %arg1) : (tensor<2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %17 = "tf.Const"() {value = dense<[1.5, -2.75, 0.25, 2.5]> : tensor<4xf32>} : () -> tensor<4xf32>
    %18 = "tf.BiasAdd"(%10, %17) : (tensor<2x4xf32>, tensor<4xf32>) -> tensor<2x4xf32>
    return %2, %8, %12, %15, %16, %18 : tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<2x4xf32>, tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<2x4xf32>
  }
  func.func @bias_along_an_unknown_size(%arg0: tensor<2x?xf32>, %arg1: tensor<?xf32>) -> tensor<1x?xf32> {
    %0 = "tf.Const"() {value = dense<[1, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
    %1 = "tf.Reshape"(%arg0, %0) : (tensor<2x?xf32>, tensor<2xi32>) -> tensor<1x?xf32>
    %2 = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
    %3 = "tf.Tile"(%arg1, %2) : (tensor<?xf32>, tensor<1xi32>) -> tensor<?xf32>
    %4 = "tf.BiasAdd"(%1, %3) : (tensor<1x?xf32>, tensor<?xf32>) -> tensor<1x?xf32>
    return %4 : tensor<1x?xf32>
  }
  func.func @reshapes_of_unknown_sizes_stay(%arg0: tensor<?x?xf32>, %arg1: tensor<?x?xf32>) -> tensor<2x4xf32> {
    %0 = "tf.Const"() {value = dense<[2, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
    %1 = "tf.Reshape"(%arg0, %0) : (tensor<?x?xf32>, tensor<2xi32>) -> tensor<2x4xf32>
    %2 = "tf.Reshape"(%arg1, %0) : (tensor<?x?xf32>, tensor<2xi32>) -> tensor<2x4xf32>
    %3 = "tf.Mul"(%1, %2) : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
    return %3 : tensor<2x4xf32>
  }
  func.func @slices_of_activations(%arg0: tensor<1x3x4x2xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) {
    %0 = "tf.Const"() {value = dense<0> : tensor<4xi32>} : () -> tensor<4xi32>
    %1 = "tf.Const"() {value = dense<[1, 2, 2, 1]> : tensor<4xi32>} : () -> tensor<4xi32>
    %2 = "tf.StridedSlice"(%arg0, %0, %0, %1) {begin_mask = 15 : i64, end_mask = 15 : i64} : (tensor<1x3x4x2xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x2x2x2xf32>
    %3 = "tf.Relu"(%2) : (tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
    %4 = "tf.Const"() {value = dense<[0, 1, 0, 0]> : tensor<4xi32>} : () -> tensor<4xi32>
    %5 = "tf.Const"() {value = dense<[1, 2, 2, 2]> : tensor<4xi32>} : () -> tensor<4xi32>
    %6 = "tf.Slice"(%arg0, %4, %5) : (tensor<1x3x4x2xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x2x2x2xf32>
    %7 = "tf.Tanh"(%6) : (tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
    return %3, %7 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>
  }
  func.func @lstm_gates(%arg0: tensor<2x8xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
    %0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
    %1:4 = "tf.Split"(%0, %arg0) : (tensor<i32>, tensor<2x8xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>)
    %2 = "tf.Sigmoid"(%arg0) : (tensor<2x8xf32>) -> tensor<2x8xf32>
    %3:4 = "tf.Split"(%0, %2) : (tensor<i32>, tensor<2x8xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>)
    %4 = "tf.Tanh"(%1#2) : (tensor<2x2xf32>) -> tensor<2x2xf32>
    return %3#0, %3#1, %4, %3#3 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
  }
  func.func @select_of_reshapes(%arg0: tensor<2x3xi1>, %arg1: tensor<2x3xf32>) -> tensor<3x2xf32> {
    %0 = "tf.Const"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
    %1 = "tf.Const"() <{value = dense<0.0> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
    %2 = "tf.Select"(%arg0, %arg1, %1) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %3 = "tf.Reshape"(%2, %0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
    return %3 : tensor<3x2xf32>
  }
  func.func @select_of_reshaped_rows(%arg0: tensor<2x1xi1>, %arg1: tensor<2x3xf32>) -> tensor<2x3x1xf32> {
    %0 = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
    %1 = "tf.Reshape"(%arg0, %0) : (tensor<2x1xi1>, tensor<1xi32>) -> tensor<2xi1>
    %2 = "tf.Const"() {value = dense<[2, 3, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
    %3 = "tf.Reshape"(%arg1, %2) : (tensor<2x3xf32>, tensor<3xi32>) -> tensor<2x3x1xf32>
    %4 = "tf.Const"() {value = dense<0.0> : tensor<2x3x1xf32>} : () -> tensor<2x3x1xf32>
    %5 = "tf.Select"(%1, %3, %4) : (tensor<2xi1>, tensor<2x3x1xf32>, tensor<2x3x1xf32>) -> tensor<2x3x1xf32>
    return %5 : tensor<2x3x1xf32>
  }
}
