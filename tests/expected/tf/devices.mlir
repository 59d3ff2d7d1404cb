module {
  func.func @spellings(%arg0: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
    %0 = "tf.Exp"(%arg0) {device = "/gpu:0"} : (tensor<2xf32>) -> tensor<2xf32>
    %1 = "tf.Exp"(%arg0) {device = "/device:GPU:1"} : (tensor<2xf32>) -> tensor<2xf32>
    %2 = "tf.Exp"(%arg0) {device = ""} : (tensor<2xf32>) -> tensor<2xf32>
    return %0, %0, %1, %2, %2 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
  }
  func.func @is_on_gpu(%arg0: tensor<i32>) -> (tensor<i32>, tensor<i32>, tensor<i32>) {
    %0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %1 = "tf.Maximum"(%arg0, %0) {device = "/job:w/task:1/device:GPU:3"} : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.Relu"(%arg0) {device = "GPU:0"} : (tensor<i32>) -> tensor<i32>
    %3 = "tf.Relu"(%arg0) {device = "/device:XLA_GPU:0"} : (tensor<i32>) -> tensor<i32>
    return %1, %2, %3 : tensor<i32>, tensor<i32>, tensor<i32>
  }
  func.func @inherited_attributes(%arg0: tensor<2x1xf32>) -> tensor<3x2xf32> {
    %0 = "tf.Const"() <{value = dense<[1, 2]> : tensor<2xi32>}> {_xla_outside_compilation = "a", device = "/cpu:0"} : () -> tensor<2xi32>
    %1 = "tf.Reshape"(%arg0, %0) {_xla_outside_compilation = "a", device = "/cpu:0"} : (tensor<2x1xf32>, tensor<2xi32>) -> tensor<1x2xf32>
    %2 = "tf.Const"() <{value = dense<[3, 2]> : tensor<2xi32>}> {_xla_outside_compilation = "a", device = "/cpu:0"} : () -> tensor<2xi32>
    %3 = "tf.BroadcastTo"(%1, %2) {_output_shapes = [#tf_type.shape<3x2>], _xla_outside_compilation = "a", device = "/cpu:0"} : (tensor<1x2xf32>, tensor<2xi32>) -> tensor<3x2xf32>
    return %3 : tensor<3x2xf32>
  }
  func.func @nothing_crosses_a_launch(%arg0: tensor<2xf32>) -> tensor<2xf32> {
    %0 = "tf.Neg"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
    %1 = "tf_device.launch"() ({
      %2 = "tf.Neg"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
      %3 = "tf.Neg"(%0) : (tensor<2xf32>) -> tensor<2xf32>
      %4 = "tf.Atan2"(%2, %3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
      tf_device.return %4 : tensor<2xf32>
    }) {device = "/gpu:0"} : () -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
  func.func @boundaries(%arg0: tensor<2xf32>) -> tensor<2xf32> {
    %0 = "tf.PartitionedCall"(%arg0) {device = "/gpu:0", f = @plain} : (tensor<2xf32>) -> tensor<2xf32>
    %1 = "tf.PartitionedCall"(%0) {f = @compiled} : (tensor<2xf32>) -> tensor<2xf32>
    %2:2 = "tf.IdentityN"(%1, %arg0) {_gradient_op_type = "Custom"} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
    return %2#0 : tensor<2xf32>
  }
  func.func private @plain(%arg0: tensor<2xf32>) -> tensor<2xf32> {
    return %arg0 : tensor<2xf32>
  }
  func.func private @compiled(%arg0: tensor<2xf32>) -> tensor<2xf32> attributes {tf._XlaMustCompile = true} {
    return %arg0 : tensor<2xf32>
  }
  func.func @unplaced_operand(%arg0: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
    %0 = "tf.Neg"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
    %1 = "tf.AddV2"(%arg0, %arg0) {device = "/gpu:0"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %2 = "tf.Sub"(%arg0, %0) {_tpu_replicate = "cluster", device = "/gpu:0"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return %1, %2 : tensor<2xf32>, tensor<2xf32>
  }
}
