// Spellings of one device merge and print as they came. An empty device is none.
func.func @spellings(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %0 = "tf.Exp"(%x) {device = "/gpu:0"} : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Exp"(%x) {device = "/device:GPU:0"} : (tensor<2xf32>) -> tensor<2xf32>
  %2 = "tf.Exp"(%x) {device = "/device:GPU:1"} : (tensor<2xf32>) -> tensor<2xf32>
  %3 = "tf.Exp"(%x) {device = ""} : (tensor<2xf32>) -> tensor<2xf32>
  %4 = "tf.Exp"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0, %1, %2, %3, %4 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}

// Only a well-formed name of a GPU keeps an i32 Maximum from becoming a Relu.
func.func @is_on_gpu(%n: tensor<i32>) -> (tensor<i32>, tensor<i32>, tensor<i32>) {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Maximum"(%n, %zero) {device = "/job:w/task:1/device:GPU:3"} : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %1 = "tf.Maximum"(%n, %zero) {device = "GPU:0"} : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %2 = "tf.Maximum"(%n, %zero) {device = "/device:XLA_GPU:0"} : (tensor<i32>, tensor<i32>) -> tensor<i32>
  return %0, %1, %2 : tensor<i32>, tensor<i32>, tensor<i32>
}

// Both new ops inherit the device and the cluster, but only the last one the shapes.
func.func @inherited_attributes(%x: tensor<2x1xf32>) -> tensor<3x2xf32> {
  %big = "tf.Const"() {value = dense<[3, 2, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %0 = "tf.BroadcastTo"(%x, %big) {device = "/cpu:0", _xla_outside_compilation = "a"} : (tensor<2x1xf32>, tensor<3xi32>) -> tensor<3x2x1xf32>
  %1 = "tf.Squeeze"(%0) {device = "/cpu:0", _xla_outside_compilation = "a", _output_shapes = [#tf_type.shape<3x2>]}
    : (tensor<3x2x1xf32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

func.func @nothing_crosses_a_launch(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf_device.launch"() ({
    %again = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
    %back = "tf.Neg"(%0) : (tensor<2xf32>) -> tensor<2xf32>
    %copy = "tf.Identity"(%back) : (tensor<2xf32>) -> tensor<2xf32>
    %both = "tf.Atan2"(%again, %copy) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    tf_device.return %both : tensor<2xf32>
  }) {device = "/gpu:0"} : () -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// A placed call, a compiled function and a custom gradient keep their boundaries.
func.func @boundaries(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.PartitionedCall"(%x) {f = @plain, device = "/gpu:0"} : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.PartitionedCall"(%0) {f = @compiled} : (tensor<2xf32>) -> tensor<2xf32>
  %2:2 = "tf.IdentityN"(%1, %x) {_gradient_op_type = "Custom"} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  return %2#0 : tensor<2xf32>
}

func.func private @plain(%x: tensor<2xf32>) -> tensor<2xf32> {
  return %x : tensor<2xf32>
}

func.func private @compiled(%x: tensor<2xf32>) -> tensor<2xf32> attributes {tf._XlaMustCompile = true} {
  return %x : tensor<2xf32>
}

// An op without a device may run on any, so it joins its user. It does not join a mesh or a cluster.
func.func @unplaced_operand(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %0 = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Sub"(%x, %0) {device = "/gpu:0"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %2 = "tf.Sub"(%x, %0) {device = "/gpu:0", _tpu_replicate = "cluster"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %1, %2 : tensor<2xf32>, tensor<2xf32>
}
