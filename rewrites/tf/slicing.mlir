func.func @everything(%x: tensor<?x3xf32>) -> (tensor<?x1x3xf32>, tensor<?x3xf32>) {
  %c0 = "tf.Const"() {value = dense<[0, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c1 = "tf.Const"() {value = dense<[1, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.StridedSlice"(%x, %c0, %c0, %c1) {begin_mask = 1, end_mask = 1, new_axis_mask = 2} : (tensor<?x3xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x1x3xf32>
  %c2 = "tf.Const"() {value = dense<[-1, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %1 = "tf.Slice"(%x, %c0, %c2) : (tensor<?x3xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %0, %1 : tensor<?x1x3xf32>, tensor<?x3xf32>
}

func.func @reversal_stays(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c1 = "tf.Const"() {value = dense<[-1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.StridedSlice"(%x, %c0, %c0, %c1) {begin_mask = 1, end_mask = 1} : (tensor<3xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

func.func @slice_of_slice(%x: tensor<8xf32>) -> tensor<3xf32> {
  %c0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c1 = "tf.Const"() {value = dense<[6]> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Slice"(%x, %c0, %c1) : (tensor<8xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<6xf32>
  %c2 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c3 = "tf.Const"() {value = dense<[-1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tf.StridedSlice"(%0, %c2, %c3, %c0) : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

func.func @slice_of_pack(%a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Pack"(%a, %b) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %c0 = "tf.Const"() {value = dense<[-1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c1 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tf.StridedSlice"(%0, %c0, %c1, %c2) {shrink_axis_mask = 1} : (tensor<2x2xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

func.func @slice_of_concat(%a: tensor<2xf32>, %b: tensor<4xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.ConcatV2"(%a, %b, %c0) : (tensor<2xf32>, tensor<4xf32>, tensor<i32>) -> tensor<6xf32>
  %c1 = "tf.Const"() {value = dense<[3]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tf.Slice"(%0, %c1, %c2) : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  %2 = "tf.ConcatV2"(%a, %b, %c0) : (tensor<2xf32>, tensor<4xf32>, tensor<i32>) -> tensor<6xf32>
  %c3 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %3 = "tf.Slice"(%2, %c3, %c2) : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  return %1, %3 : tensor<2xf32>, tensor<2xf32>
}

func.func @gather_everything(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = "tf.Const"() {value = dense<[0, 1, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
  %c1 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.GatherV2"(%x, %c0, %c1) : (tensor<2x3xf32>, tensor<3xi32>, tensor<i32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

func.func @pads(%x: tensor<2xf32>) -> (tensor<6xf32>, tensor<2xf32>) {
  %c0 = "tf.Const"() {value = dense<[[1, 0]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %c1 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.PadV2"(%x, %c0, %c1) : (tensor<2xf32>, tensor<1x2xi32>, tensor<f32>) -> tensor<3xf32>
  %c2 = "tf.Const"() {value = dense<[[1, 2]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %1 = "tf.Pad"(%0, %c2) : (tensor<3xf32>, tensor<1x2xi32>) -> tensor<6xf32>
  %c3 = "tf.Const"() {value = dense<0> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %2 = "tf.MirrorPad"(%x, %c3) {mode = "REFLECT"} : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<2xf32>
  return %1, %2 : tensor<6xf32>, tensor<2xf32>
}

func.func @widened_indices(%x: tensor<4x2xf32>, %i: tensor<3xi32>) -> tensor<3x2xf32> {
  %0 = "tf.Cast"(%i) : (tensor<3xi32>) -> tensor<3xi64>
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %1 = "tf.GatherV2"(%x, %0, %c0) : (tensor<4x2xf32>, tensor<3xi64>, tensor<i32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

func.func @causal_padding(%x: tensor<1x3x2xf32>) -> tensor<2x3x2xf32> {
  %c0 = "tf.Const"() {value = dense<[[0, 0], [2, 0], [0, 0]]> : tensor<3x2xi32>} : () -> tensor<3x2xi32>
  %0 = "tf.Pad"(%x, %c0) : (tensor<1x3x2xf32>, tensor<3x2xi32>) -> tensor<1x5x2xf32>
  %c1 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = "tf.Const"() {value = dense<[[0, 1]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %1 = "tf.SpaceToBatchND"(%0, %c1, %c2) : (tensor<1x5x2xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<2x3x2xf32>
  return %1 : tensor<2x3x2xf32>
}

func.func @reversals(%x: tensor<2x3x1xf32>) -> (tensor<2x3x1xf32>, tensor<2x3x1xf32>) {
  %c0 = "tf.Const"() {value = dense<[0, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.ReverseV2"(%x, %c0) : (tensor<2x3x1xf32>, tensor<2xi32>) -> tensor<2x3x1xf32>
  %c1 = "tf.Const"() {value = dense<[-2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tf.ReverseV2"(%0, %c1) : (tensor<2x3x1xf32>, tensor<1xi32>) -> tensor<2x3x1xf32>
  %c2 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %2 = "tf.ReverseV2"(%x, %c2) : (tensor<2x3x1xf32>, tensor<1xi32>) -> tensor<2x3x1xf32>
  return %1, %2 : tensor<2x3x1xf32>, tensor<2x3x1xf32>
}

func.func @splits(%x: tensor<4xf32>, %a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<4xf32>, tensor<2xf32>) {
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Split"(%c0, %x) : (tensor<i32>, tensor<4xf32>) -> tensor<4xf32>
  %1 = "tf.Pack"(%a, %b) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %2:2 = "tf.Unpack"(%1) : (tensor<2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  return %0, %2#1 : tensor<4xf32>, tensor<2xf32>
}

func.func @concats(%a: tensor<2xf32>, %b: tensor<3xf32>, %e: tensor<0xf32>) -> tensor<8xf32> {
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.ConcatV2"(%a, %e, %b, %c0) : (tensor<2xf32>, tensor<0xf32>, tensor<3xf32>, tensor<i32>) -> tensor<5xf32>
  %c1 = "tf.Const"() {value = dense<[1.0]> : tensor<1xf32>} : () -> tensor<1xf32>
  %c2 = "tf.Const"() {value = dense<[2.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %c3 = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %1 = "tf.ConcatV2"(%0, %c1, %c2, %c3) : (tensor<5xf32>, tensor<1xf32>, tensor<2xf32>, tensor<i32>) -> tensor<8xf32>
  return %1 : tensor<8xf32>
}

func.func @concat_of_expanded(%a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<2x2xf32> {
  %c0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.ExpandDims"(%a, %c0) : (tensor<2xf32>, tensor<i32>) -> tensor<2x1xf32>
  %1 = "tf.ExpandDims"(%b, %c0) : (tensor<2xf32>, tensor<i32>) -> tensor<2x1xf32>
  %2 = "tf.ConcatV2"(%0, %1, %c0) : (tensor<2x1xf32>, tensor<2x1xf32>, tensor<i32>) -> tensor<2x2xf32>
  return %2 : tensor<2x2xf32>
}
