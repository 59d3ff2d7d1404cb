module {
  func.func @everything(%arg0: tensor<?x3xf32>) -> (tensor<?x1x3xf32>, tensor<?x3xf32>) {
    %0 = "tf.Const"() <{value = dense<[-1, 1, 3]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %1 = "tf.Reshape"(%arg0, %0) : (tensor<?x3xf32>, tensor<3xi32>) -> tensor<?x1x3xf32>
    return %1, %arg0 : tensor<?x1x3xf32>, tensor<?x3xf32>
  }
  func.func @reversal_stays(%arg0: tensor<3xf32>) -> tensor<3xf32> {
    %0 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
    %1 = "tf.Const"() {value = dense<-1> : tensor<1xi32>} : () -> tensor<1xi32>
    %2 = "tf.StridedSlice"(%arg0, %0, %0, %1) {begin_mask = 1 : i64, end_mask = 1 : i64} : (tensor<3xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
    return %2 : tensor<3xf32>
  }
  func.func @slice_of_slice(%arg0: tensor<8xf32>) -> tensor<3xf32> {
    %0 = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tf.Slice"(%arg0, %0, %0) : (tensor<8xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }
  func.func @slice_of_pack(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
    return %arg1 : tensor<2xf32>
  }
  func.func @slice_of_concat(%arg0: tensor<2xf32>, %arg1: tensor<4xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
    %0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %1 = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
    %2 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %3 = "tf.Slice"(%arg1, %2, %1) : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
    %4 = "tf.ConcatV2"(%arg0, %arg1, %0) : (tensor<2xf32>, tensor<4xf32>, tensor<i32>) -> tensor<6xf32>
    %5 = "tf.Slice"(%4, %2, %1) : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
    return %3, %5 : tensor<2xf32>, tensor<2xf32>
  }
  func.func @gather_everything(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    return %arg0 : tensor<2x3xf32>
  }
  func.func @pads(%arg0: tensor<2xf32>) -> (tensor<6xf32>, tensor<2xf32>) {
    %0 = "tf.Const"() <{value = dense<2> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %1 = "tf.Pad"(%arg0, %0) : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<6xf32>
    return %1, %arg0 : tensor<6xf32>, tensor<2xf32>
  }
  func.func @widened_indices(%arg0: tensor<4x2xf32>, %arg1: tensor<3xi32>) -> tensor<3x2xf32> {
    %0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %1 = "tf.GatherV2"(%arg0, %arg1, %0) : (tensor<4x2xf32>, tensor<3xi32>, tensor<i32>) -> tensor<3x2xf32>
    return %1 : tensor<3x2xf32>
  }
  func.func @causal_padding(%arg0: tensor<1x3x2xf32>) -> tensor<2x3x2xf32> {
    %0 = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
    %1 = "tf.Const"() <{value = dense<[[2, 1]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %2 = "tf.SpaceToBatchND"(%arg0, %0, %1) : (tensor<1x3x2xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<2x3x2xf32>
    return %2 : tensor<2x3x2xf32>
  }
  func.func @reversals(%arg0: tensor<2x3x1xf32>) -> (tensor<2x3x1xf32>, tensor<2x3x1xf32>) {
    %0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tf.ReverseV2"(%arg0, %0) : (tensor<2x3x1xf32>, tensor<1xi32>) -> tensor<2x3x1xf32>
    return %1, %arg0 : tensor<2x3x1xf32>, tensor<2x3x1xf32>
  }
  func.func @splits(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> (tensor<4xf32>, tensor<2xf32>) {
    return %arg0, %arg2 : tensor<4xf32>, tensor<2xf32>
  }
  func.func @concats(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>, %arg2: tensor<0xf32>) -> tensor<8xf32> {
    %0 = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
    %1 = "tf.Const"() <{value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %2 = "tf.ConcatV2"(%arg0, %arg1, %1, %0) : (tensor<2xf32>, tensor<3xf32>, tensor<3xf32>, tensor<i32>) -> tensor<8xf32>
    return %2 : tensor<8xf32>
  }
  func.func @concat_of_expanded(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2x2xf32> {
    %0 = "tf.Pack"(%arg0, %arg1) {axis = 1 : i64} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
}
