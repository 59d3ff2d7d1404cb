module {
  func.func @scaled_convolution(%arg0: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
    %0 = "tf.Const"() <{value = dense<[[[[-4.5, 3.75], [-1.5, 8.25]]]]> : tensor<1x1x2x2xf32>}> : () -> tensor<1x1x2x2xf32>
    %1 = "tf.Conv2D"(%arg0, %0) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
    %2 = "tf.Const"() {value = dense<[0.5, 1.5]> : tensor<2xf32>} : () -> tensor<2xf32>
    %3 = "tf.BiasAdd"(%1, %2) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
    return %3 : tensor<1x2x2x2xf32>
  }
  func.func @scaled_depthwise(%arg0: tensor<1x2x2x2xf32>) -> tensor<1x2x2x4xf32> {
    %0 = "tf.Const"() <{value = dense<[[[[-4.5, 3.75], [-3.75, 19.25]]]]> : tensor<1x1x2x2xf32>}> : () -> tensor<1x1x2x2xf32>
    %1 = "tf.DepthwiseConv2dNative"(%arg0, %0) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x4xf32>
    return %1 : tensor<1x2x2x4xf32>
  }
  func.func @scaled_volume(%arg0: tensor<1x1x2x2x1xf32>) -> tensor<1x1x2x2x2xf32> {
    %0 = "tf.Const"() <{value = dense<[[[[[-4.5, 3.75]]]]]> : tensor<1x1x1x1x2xf32>}> : () -> tensor<1x1x1x1x2xf32>
    %1 = "tf.Conv3D"(%arg0, %0) {padding = "SAME", strides = [1, 1, 1, 1, 1]} : (tensor<1x1x2x2x1xf32>, tensor<1x1x1x1x2xf32>) -> tensor<1x1x2x2x2xf32>
    return %1 : tensor<1x1x2x2x2xf32>
  }
  func.func @scale_along_width_stays(%arg0: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[[[-2.25, 1.25], [-0.75, 2.75]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
    %1 = "tf.Conv2D"(%arg0, %0) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
    %2 = "tf.Const"() {value = dense<[[2.0], [3.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
    %3 = "tf.Mul"(%1, %2) : (tensor<1x2x2x2xf32>, tensor<2x1xf32>) -> tensor<1x2x2x2xf32>
    return %3 : tensor<1x2x2x2xf32>
  }
  func.func @scaled_dense_layer(%arg0: tensor<2x3xf32>) -> tensor<2x2xf32> {
    %0 = "tf.Const"() <{value = dense<[[-4.5, 8.25], [2.5, 2.25], [-1.5, -3.75]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %1 = "tf.MatMul"(%arg0, %0) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %2 = "tf.Const"() <{value = dense<[2.0, 6.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %3 = "tf.BiasAdd"(%1, %2) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
    return %3 : tensor<2x2xf32>
  }
  func.func @scaled_sum(%arg0: tensor<2x3xf32>) -> tensor<2x2xf32> {
    %0 = "tf.Const"() <{value = dense<[[-6.75, 3.75], [-2.25, 8.25], [2.25, -3.75]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %1 = "tf.MatMul"(%arg0, %0) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %2 = "tf.Const"() <{value = dense<4.5> : tensor<f32>}> : () -> tensor<f32>
    %3 = "tf.AddV2"(%1, %2) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
    return %3 : tensor<2x2xf32>
  }
  func.func @scaled_einsum(%arg0: tensor<2x3xf32>) -> tensor<2x2xf32> {
    %0 = "tf.Const"() <{value = dense<[[-6.75, 3.75], [-2.25, 8.25], [2.25, -3.75]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %1 = "tf.MatMul"(%arg0, %0) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    return %1 : tensor<2x2xf32>
  }
  func.func @scaled_inputs(%arg0: tensor<1x2x2x1xf32>, %arg1: tensor<1x1x2x2x1xf32>, %arg2: tensor<2x3xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x1x2x2x2xf32>, tensor<2x2xf32>) {
    %0 = "tf.Const"() <{value = dense<[[[[-6.75, 3.75]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
    %1 = "tf.Conv2D"(%arg0, %0) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
    %2 = "tf.Const"() <{value = dense<[[[[-11.25, 6.25]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
    %3 = "tf.DepthwiseConv2dNative"(%arg0, %2) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
    %4 = "tf.Const"() <{value = dense<[[[[[-6.75, 3.75]]]]]> : tensor<1x1x1x1x2xf32>}> : () -> tensor<1x1x1x1x2xf32>
    %5 = "tf.Conv3D"(%arg1, %4) {padding = "SAME", strides = [1, 1, 1, 1, 1]} : (tensor<1x1x2x2x1xf32>, tensor<1x1x1x1x2xf32>) -> tensor<1x1x2x2x2xf32>
    %6 = "tf.Const"() <{value = dense<[[-6.75, 3.75], [-2.25, 8.25], [2.25, -3.75]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %7 = "tf.MatMul"(%arg2, %6) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    return %1, %3, %5, %7 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x1x2x2x2xf32>, tensor<2x2xf32>
  }
  func.func @biases(%arg0: tensor<1x2x2x1xf32>, %arg1: tensor<1x1x1x2xf32>, %arg2: tensor<1x1x2x2x1xf32>, %arg3: tensor<1x1x1x1x2xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x1x2x2x2xf32>) {
    %0 = "tf.Conv2D"(%arg0, %arg1) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
    %1 = "tf.Const"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
    %2 = "tf.BiasAdd"(%0, %1) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
    %3 = "tf.DepthwiseConv2dNative"(%arg0, %arg1) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
    %4 = "tf.BiasAdd"(%3, %1) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
    %5 = "tf.Conv3D"(%arg2, %arg3) {padding = "SAME", strides = [1, 1, 1, 1, 1]} : (tensor<1x1x2x2x1xf32>, tensor<1x1x1x1x2xf32>) -> tensor<1x1x2x2x2xf32>
    %6 = "tf.BiasAdd"(%5, %1) : (tensor<1x1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x1x2x2x2xf32>
    return %2, %4, %6 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x1x2x2x2xf32>
  }
  func.func @scales_that_weights_cannot_take(%arg0: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
    %0 = "tf.Const"() {value = dense<[[1.5, -2.75], [0.25, 2.5]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
    %1 = "tf.MatMul"(%arg0, %0) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %2 = "tf.Const"() {value = dense<1.0e+30> : tensor<f32>} : () -> tensor<f32>
    %3 = "tf.Const"() {value = dense<1.0e+30> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
    %4 = "tf.Const"() {value = dense<[[1.5], [-2.75]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
    %5 = "tf.Mul"(%1, %4) : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
    %6 = "tf.Const"() {value = dense<[[-2.75, 0.25], [2.5, -1.25]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
    %7 = "tf.Mul"(%1, %6) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %8 = "tf.MatMul"(%arg0, %3) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %9 = "tf.Mul"(%8, %2) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
    %10 = "tf.Mul"(%arg0, %2) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
    %11 = "tf.MatMul"(%10, %3) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %12 = "tf.AddV2"(%1, %2) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
    %13 = "tf.Mul"(%12, %2) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
    %14 = "tf.Mul"(%arg0, %4) : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
    %15 = "tf.MatMul"(%14, %0) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %16 = "tf.Const"() {value = dense<1.5> : tensor<1xf32>} : () -> tensor<1xf32>
    %17 = "tf.AddV2"(%1, %16) : (tensor<2x2xf32>, tensor<1xf32>) -> tensor<2x2xf32>
    return %5, %7, %5, %9, %9, %11, %13, %15, %17 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
  }
  func.func @scaled_channels_first(%arg0: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[[[1.5, -2.75], [0.25, 2.5]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
    %1 = "tf.Conv2D"(%arg0, %0) {data_format = "NCHW", padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
    %2 = "tf.Const"() {value = dense<[2.5, -1.25]> : tensor<2xf32>} : () -> tensor<2xf32>
    %3 = "tf.Mul"(%1, %2) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
    return %3 : tensor<1x2x2x2xf32>
  }
  func.func @scale_that_enlarges(%arg0: tensor<?x2xf32>) -> tensor<?x2xf32> {
    %0 = "tf.Const"() {value = dense<3.0> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
    %1 = "tf.Mul"(%arg0, %0) : (tensor<?x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %2 = "tf.Const"() {value = dense<[[1.5, -2.75], [0.25, 2.5]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
    %3 = "tf.MatMul"(%1, %2) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<?x2xf32>
    return %3 : tensor<?x2xf32>
  }
  func.func @biases_around_convolution(%arg0: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[[[0.5, -1.25], [2.0, 0.75]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
    %1 = "tf.Conv2D"(%arg0, %0) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
    %2 = "tf.Const"() <{value = dense<[-3.0, -0.375]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %3 = "tf.BiasAdd"(%1, %2) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
    return %3 : tensor<1x2x2x2xf32>
  }
  func.func @residual_biases_around_convolution(%arg0: tensor<1x2x2x2xf32>, %arg1: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[[[0.5, -1.25], [2.0, 0.75]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
    %1 = "tf.AddV2"(%arg1, %arg0) : (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
    %2 = "tf.Conv2D"(%1, %0) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
    %3 = "tf.Const"() <{value = dense<[-3.0, -0.375]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %4 = "tf.BiasAdd"(%2, %3) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
    return %4 : tensor<1x2x2x2xf32>
  }
  func.func @biases_around_matmul(%arg0: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[0.5, -1.25], [2.0, 0.75]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
    %1 = "tf.MatMul"(%arg0, %0) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %2 = "tf.Const"() <{value = dense<[-3.0, -0.375]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %3 = "tf.BiasAdd"(%1, %2) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
    return %3 : tensor<2x2xf32>
  }
  func.func @residual_biases_around_matmul(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[0.5, -1.25], [2.0, 0.75]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
    %1 = "tf.AddV2"(%arg1, %arg0) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %2 = "tf.MatMul"(%1, %0) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %3 = "tf.Const"() <{value = dense<[-3.0, -0.375]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %4 = "tf.BiasAdd"(%2, %3) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
    return %4 : tensor<2x2xf32>
  }
  func.func @biases_around_batch_matmul(%arg0: tensor<3x2x2xf32>) -> tensor<3x2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[0.5, -1.25], [2.0, 0.75]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
    %1 = "tf.BatchMatMulV2"(%arg0, %0) : (tensor<3x2x2xf32>, tensor<2x2xf32>) -> tensor<3x2x2xf32>
    %2 = "tf.Const"() <{value = dense<[-3.0, -0.375]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %3 = "tf.BiasAdd"(%1, %2) : (tensor<3x2x2xf32>, tensor<2xf32>) -> tensor<3x2x2xf32>
    return %3 : tensor<3x2x2xf32>
  }
  func.func @residual_biases_around_batch_matmul(%arg0: tensor<3x2x2xf32>, %arg1: tensor<3x2x2xf32>) -> tensor<3x2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[0.5, -1.25], [2.0, 0.75]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
    %1 = "tf.AddV2"(%arg1, %arg0) : (tensor<3x2x2xf32>, tensor<3x2x2xf32>) -> tensor<3x2x2xf32>
    %2 = "tf.BatchMatMulV2"(%1, %0) : (tensor<3x2x2xf32>, tensor<2x2xf32>) -> tensor<3x2x2xf32>
    %3 = "tf.Const"() <{value = dense<[-3.0, -0.375]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %4 = "tf.BiasAdd"(%2, %3) : (tensor<3x2x2xf32>, tensor<2xf32>) -> tensor<3x2x2xf32>
    return %4 : tensor<3x2x2xf32>
  }
  func.func @biases_around_padded_convolution(%arg0: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
    %0 = "tf.Const"() {value = dense<[1.5, -2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
    %1 = "tf.BiasAdd"(%arg0, %0) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
    %2 = "tf.Const"() {value = dense<[[[[0.5, -1.25], [2.0, 0.75]], [[1.0, 0.25], [-0.5, 1.5]]]]> : tensor<1x2x2x2xf32>} : () -> tensor<1x2x2x2xf32>
    %3 = "tf.Conv2D"(%1, %2) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
    %4 = "tf.Const"() {value = dense<[0.25, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
    %5 = "tf.BiasAdd"(%3, %4) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
    return %5 : tensor<1x2x2x2xf32>
  }
  func.func @normalized_input_of_convolution(%arg0: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
    %0 = "tf.Const"() <{value = dense<-0.5> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%arg0, %0) : (tensor<1x2x2x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
    %2 = "tf.Const"() <{value = dense<[[[[1.0, -2.5], [4.0, 1.5]]]]> : tensor<1x1x2x2xf32>}> : () -> tensor<1x1x2x2xf32>
    %3 = "tf.Conv2D"(%1, %2) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
    return %3 : tensor<1x2x2x2xf32>
  }
  func.func @normalized_input_of_matmul(%arg0: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %0 = "tf.Const"() <{value = dense<-0.5> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%arg0, %0) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
    %2 = "tf.Const"() <{value = dense<[[1.0, -2.5], [4.0, 1.5]]> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
    %3 = "tf.MatMul"(%1, %2) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    return %3 : tensor<2x2xf32>
  }
  func.func @normalized_input_of_batch_matmul(%arg0: tensor<3x2x2xf32>) -> tensor<3x2x2xf32> {
    %0 = "tf.Const"() <{value = dense<-0.5> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%arg0, %0) : (tensor<3x2x2xf32>, tensor<f32>) -> tensor<3x2x2xf32>
    %2 = "tf.Const"() <{value = dense<[[1.0, -2.5], [4.0, 1.5]]> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
    %3 = "tf.BatchMatMulV2"(%1, %2) : (tensor<3x2x2xf32>, tensor<2x2xf32>) -> tensor<3x2x2xf32>
    return %3 : tensor<3x2x2xf32>
  }
  func.func @normalized_input_of_depthwise_convolution(%arg0: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
    %0 = "tf.Const"() <{value = dense<-0.5> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%arg0, %0) : (tensor<1x2x2x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
    %2 = "tf.Const"() <{value = dense<[[[[1.0], [4.0]]]]> : tensor<1x1x2x1xf32>}> : () -> tensor<1x1x2x1xf32>
    %3 = "tf.DepthwiseConv2dNative"(%1, %2) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x2xf32>, tensor<1x1x2x1xf32>) -> tensor<1x2x2x2xf32>
    return %3 : tensor<1x2x2x2xf32>
  }
  func.func @normalized_input_of_volume_convolution(%arg0: tensor<1x1x2x2x1xf32>) -> tensor<1x1x2x2x1xf32> {
    %0 = "tf.Const"() <{value = dense<-0.5> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%arg0, %0) : (tensor<1x1x2x2x1xf32>, tensor<f32>) -> tensor<1x1x2x2x1xf32>
    %2 = "tf.Const"() <{value = dense<1.0> : tensor<1x1x1x1x1xf32>}> : () -> tensor<1x1x1x1x1xf32>
    %3 = "tf.Conv3D"(%1, %2) {padding = "SAME", strides = [1, 1, 1, 1, 1]} : (tensor<1x1x2x2x1xf32>, tensor<1x1x1x1x1xf32>) -> tensor<1x1x2x2x1xf32>
    return %3 : tensor<1x1x2x2x1xf32>
  }
  func.func @shift_and_bias_around_convolution(%arg0: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[[[0.5, -1.25], [2.0, 0.75]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
    %1 = "tf.Conv2D"(%arg0, %0) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
    %2 = "tf.Const"() <{value = dense<[-3.0, -0.375]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %3 = "tf.BiasAdd"(%1, %2) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
    return %3 : tensor<1x2x2x2xf32>
  }
  func.func @shift_and_bias_around_matmul(%arg0: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[0.5, -1.25], [2.0, 0.75]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
    %1 = "tf.MatMul"(%arg0, %0) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %2 = "tf.Const"() <{value = dense<[-3.0, -0.375]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %3 = "tf.BiasAdd"(%1, %2) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
    return %3 : tensor<2x2xf32>
  }
  func.func @shift_and_bias_around_batch_matmul(%arg0: tensor<3x2x2xf32>) -> tensor<3x2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[0.5, -1.25], [2.0, 0.75]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
    %1 = "tf.BatchMatMulV2"(%arg0, %0) : (tensor<3x2x2xf32>, tensor<2x2xf32>) -> tensor<3x2x2xf32>
    %2 = "tf.Const"() <{value = dense<[-3.0, -0.375]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %3 = "tf.BiasAdd"(%1, %2) : (tensor<3x2x2xf32>, tensor<2xf32>) -> tensor<3x2x2xf32>
    return %3 : tensor<3x2x2xf32>
  }
  func.func @bias_of_layer_and_residual(%arg0: tensor<3x2xf32>) -> tensor<3x2xf32> {
    %0 = "tf.Const"() {value = dense<[-1.0625, -0.0625]> : tensor<2xf32>} : () -> tensor<2xf32>
    %1 = "tf.AddV2"(%arg0, %0) : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
    %2 = "tf.Const"() {value = dense<[[0.9375, 0.1875], [-0.5625, 0.4375]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
    %3 = "tf.MatMul"(%1, %2) : (tensor<3x2xf32>, tensor<2x2xf32>) -> tensor<3x2xf32>
    %4 = "tf.Const"() {value = dense<[-0.8125, 1.1875]> : tensor<2xf32>} : () -> tensor<2xf32>
    %5 = "tf.BiasAdd"(%3, %4) : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
    %6 = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
    %7 = "tf.Mul"(%5, %6) : (tensor<3x2xf32>, tensor<f32>) -> tensor<3x2xf32>
    %8 = "tf.Erfc"(%5) : (tensor<3x2xf32>) -> tensor<3x2xf32>
    %9 = "tf.Mul"(%7, %8) : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    %10 = "tf.Const"() {value = dense<[[1.1875, -0.0625], [0.4375, 0.9375]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
    %11 = "tf.MatMul"(%9, %10) : (tensor<3x2xf32>, tensor<2x2xf32>) -> tensor<3x2xf32>
    %12 = "tf.Const"() {value = dense<[-0.5625, -0.0625]> : tensor<2xf32>} : () -> tensor<2xf32>
    %13 = "tf.BiasAdd"(%11, %12) : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
    %14 = "tf.AddV2"(%1, %13) : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    return %14 : tensor<3x2xf32>
  }
  func.func @twice_biased_branches(%arg0: tensor<3x2xf32>, %arg1: tensor<3x2xf32>) -> tensor<3x2xf32> {
    %0 = "tf.AddV2"(%arg0, %arg1) : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    %1 = "tf.Const"() <{value = dense<[1.75, 1.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %2 = "tf.BiasAdd"(%0, %1) : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
    return %2 : tensor<3x2xf32>
  }
  func.func @bias_with_leading_axes(%arg0: tensor<?x4x4x2xf32>, %arg1: tensor<1x1x2x3xf32>) -> tensor<?x4x4x3xf32> {
    %0 = "tf.Conv2D"(%arg0, %arg1) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<?x4x4x2xf32>, tensor<1x1x2x3xf32>) -> tensor<?x4x4x3xf32>
    %1 = "tf.Const"() <{value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %2 = "tf.BiasAdd"(%0, %1) : (tensor<?x4x4x3xf32>, tensor<3xf32>) -> tensor<?x4x4x3xf32>
    return %2 : tensor<?x4x4x3xf32>
  }
  func.func @gain_before_layers(%arg0: tensor<2x2x3xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x3xf32>) {
    %0 = "tf.Const"() <{value = dense<[[0.10546875, -0.00390625], [-1.2695312, -0.55859375], [1.9257812, -1.6992188]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %1 = "tf.BatchMatMulV2"(%arg0, %0) : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
    %2 = "tf.Const"() <{value = dense<[[0.11328125, -0.07421875, -0.01953125], [-0.05078125, -0.05078125, 1.0664062], [-1.9257812, 3.5117188, -0.33984375]]> : tensor<3x3xf32>}> : () -> tensor<3x3xf32>
    %3 = "tf.BatchMatMulV2"(%arg0, %2) : (tensor<2x2x3xf32>, tensor<3x3xf32>) -> tensor<2x2x3xf32>
    return %1, %3 : tensor<2x2x2xf32>, tensor<2x2x3xf32>
  }
  func.func @gain_that_is_read_elsewhere_stays(%arg0: tensor<2x3xf32>) -> (tensor<2x2xf32>, tensor<2x3xf32>) {
    %0 = "tf.Const"() {value = dense<[-0.5625, 1.0625, -0.6875]> : tensor<3xf32>} : () -> tensor<3xf32>
    %1 = "tf.Mul"(%arg0, %0) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
    %2 = "tf.Const"() {value = dense<[[-1.4375, -0.9375], [1.5625, -0.9375], [-0.9375, -1.9375]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
    %3 = "tf.MatMul"(%1, %2) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    return %3, %1 : tensor<2x2xf32>, tensor<2x3xf32>
  }
  func.func @gain_by_row_stays(%arg0: tensor<3x3xf32>) -> tensor<3x3xf32> {
    %0 = "tf.Const"() {value = dense<[[-1.9375], [-0.3125], [-0.3125]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>
    %1 = "tf.Mul"(%arg0, %0) : (tensor<3x3xf32>, tensor<3x1xf32>) -> tensor<3x3xf32>
    %2 = "tf.Const"() {value = dense<[[-0.6875, -0.6875, 0.3125], [0.5625, -0.4375, -0.3125], [-0.5625, -0.4375, 1.0625]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>
    %3 = "tf.MatMul"(%1, %2) : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
    return %3 : tensor<3x3xf32>
  }
  func.func @gains_by_head(%arg0: tensor<2x2x3xf32>) -> tensor<2x2x2xf32> {
    %0 = "tf.Const"() <{value = dense<[[[-0.015380859, -3.4196777], [0.545166, -0.32299805]], [[-1.9753418, -0.85668945], [4.722412, 0.16918945]], [[-0.4284668, -0.6442871], [3.079834, 0.25708008]]]> : tensor<3x2x2xf32>}> : () -> tensor<3x2x2xf32>
    %1 = "tf.Einsum"(%arg0, %0) {equation = "abc,cdb->abd"} : (tensor<2x2x3xf32>, tensor<3x2x2xf32>) -> tensor<2x2x2xf32>
    return %1 : tensor<2x2x2xf32>
  }
  func.func @gain_before_groups_stays(%arg0: tensor<1x2x2x4xf32>) -> tensor<1x2x2x4xf32> {
    %0 = "tf.Const"() {value = dense<[-1.5625, 0.0625, -1.8125, 0.8125]> : tensor<4xf32>} : () -> tensor<4xf32>
    %1 = "tf.Mul"(%arg0, %0) : (tensor<1x2x2x4xf32>, tensor<4xf32>) -> tensor<1x2x2x4xf32>
    %2 = "tf.Const"() {value = dense<[[[[1.1875, -1.8125, 1.3125, 0.9375], [1.0625, -1.9375, 1.5625, -1.6875]]]]> : tensor<1x1x2x4xf32>} : () -> tensor<1x1x2x4xf32>
    %3 = "tf.Conv2D"(%1, %2) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x4xf32>, tensor<1x1x2x4xf32>) -> tensor<1x2x2x4xf32>
    return %3 : tensor<1x2x2x4xf32>
  }
  func.func @rectified_batch_norm_before_matmul(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
    %0 = "tf.Const"() <{value = dense<[-0.25925925, -1.8888888, -0.04347826]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %1 = "tf.BiasAdd"(%arg0, %0) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
    %2 = "tf.Relu"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %3 = "tf.Const"() <{value = dense<[[2.8476562, 1.3710938], [0.45703125, 0.03515625], [2.4257812, -1.7070312]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %4 = "tf.MatMul"(%2, %3) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %5 = "tf.Const"() <{value = dense<[0.65217394, 0.18518518, -0.9310345]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %6 = "tf.BiasAdd"(%arg1, %5) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
    %7 = "tf.Relu"(%6) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %8 = "tf.Const"() <{value = dense<[[2.0664062, -1.8867188], [-0.52734375, 1.1601562], [1.6992188, -1.4726562]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %9 = "tf.MatMul"(%7, %8) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    return %4, %9 : tensor<2x2xf32>, tensor<2x2xf32>
  }
  func.func @rectified_batch_norm_before_batch_matmul(%arg0: tensor<2x2x3xf32>, %arg1: tensor<2x2x3xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
    %0 = "tf.Const"() <{value = dense<[-1.4, 0.53846157, 0.33333334]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %1 = "tf.BiasAdd"(%arg0, %0) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
    %2 = "tf.Relu"(%1) : (tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
    %3 = "tf.Const"() <{value = dense<[[0.41015625, -0.52734375], [-1.0664062, -0.66015625], [0.73828125, 3.0585938]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %4 = "tf.BatchMatMulV2"(%2, %3) : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
    %5 = "tf.Const"() <{value = dense<[-2.3333333, 0.7037037, -5.4]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %6 = "tf.BiasAdd"(%arg1, %5) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
    %7 = "tf.Relu"(%6) : (tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
    %8 = "tf.Const"() <{value = dense<[[-0.03515625, 0.45703125], [0.10546875, 2.8476562], [0.41015625, -0.25390625]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %9 = "tf.BatchMatMulV2"(%7, %8) : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
    return %4, %9 : tensor<2x2x2xf32>, tensor<2x2x2xf32>
  }
  func.func @rectified_batch_norm_before_einsum(%arg0: tensor<2x2x3xf32>, %arg1: tensor<2x2x3xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
    %0 = "tf.Const"() <{value = dense<[6.2, 0.44, -1.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %1 = "tf.BiasAdd"(%arg0, %0) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
    %2 = "tf.Relu"(%1) : (tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
    %3 = "tf.Const"() <{value = dense<[[-0.29296875, -1.4648438, 0.41015625], [-0.37109375, -1.0742188, 0.44921875]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
    %4 = "tf.Einsum"(%2, %3) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
    %5 = "tf.Const"() <{value = dense<[1.4, 0.5555556, -2.6]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %6 = "tf.BiasAdd"(%arg1, %5) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
    %7 = "tf.Relu"(%6) : (tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
    %8 = "tf.Const"() <{value = dense<[[1.5820312, -0.38671875, 0.52734375], [1.8164062, 0.31640625, 0.56640625]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
    %9 = "tf.Einsum"(%7, %8) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
    return %4, %9 : tensor<2x2x2xf32>, tensor<2x2x2xf32>
  }
  func.func @rectified_batch_norm_before_convolution(%arg0: tensor<1x2x2x3xf32>, %arg1: tensor<1x2x2x3xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) {
    %0 = "tf.Const"() <{value = dense<[1.4615384, -1.0, -0.8947368]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %1 = "tf.BiasAdd"(%arg0, %0) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
    %2 = "tf.Relu"(%1) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
    %3 = "tf.Const"() <{value = dense<[[[[0.86328125, -0.45703125], [1.5742188, 0.55859375], [-0.66796875, -1.5585938]]]]> : tensor<1x1x3x2xf32>}> : () -> tensor<1x1x3x2xf32>
    %4 = "tf.Conv2D"(%2, %3) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x3xf32>, tensor<1x1x3x2xf32>) -> tensor<1x2x2x2xf32>
    %5 = "tf.Const"() <{value = dense<[0.7894737, -1.7692307, 0.61904764]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %6 = "tf.BiasAdd"(%arg1, %5) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
    %7 = "tf.Relu"(%6) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
    %8 = "tf.Const"() <{value = dense<[[[[-2.0039062, 0.51953125], [0.76171875, 0.15234375], [2.5429688, 0.08203125]]]]> : tensor<1x1x3x2xf32>}> : () -> tensor<1x1x3x2xf32>
    %9 = "tf.Conv2D"(%7, %8) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x3xf32>, tensor<1x1x3x2xf32>) -> tensor<1x2x2x2xf32>
    return %4, %9 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>
  }
  func.func @rectified_batch_norm_before_depthwise(%arg0: tensor<1x2x2x3xf32>, %arg1: tensor<1x2x2x3xf32>) -> (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) {
    %0 = "tf.Const"() <{value = dense<[0.1724138, 0.4074074, -0.33333334]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %1 = "tf.BiasAdd"(%arg0, %0) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
    %2 = "tf.Relu"(%1) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
    %3 = "tf.Const"() <{value = dense<[[[[-3.5117188], [3.0585938], [0.10546875]]], [[[1.0195312], [0.31640625], [2.8476562]]]]> : tensor<2x1x3x1xf32>}> : () -> tensor<2x1x3x1xf32>
    %4 = "tf.DepthwiseConv2dNative"(%2, %3) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x3xf32>, tensor<2x1x3x1xf32>) -> tensor<1x2x2x3xf32>
    %5 = "tf.Const"() <{value = dense<[1.0, 0.41935483, 0.14285715]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %6 = "tf.BiasAdd"(%arg1, %5) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
    %7 = "tf.Relu"(%6) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
    %8 = "tf.Const"() <{value = dense<[[[[0.66015625], [2.5429688], [1.0664062]]], [[[-0.45703125], [3.0273438], [1.2304688]]]]> : tensor<2x1x3x1xf32>}> : () -> tensor<2x1x3x1xf32>
    %9 = "tf.DepthwiseConv2dNative"(%7, %8) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x3xf32>, tensor<2x1x3x1xf32>) -> tensor<1x2x2x3xf32>
    return %4, %9 : tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>
  }
  func.func @rectified_batch_norm_before_volume(%arg0: tensor<1x1x2x2x3xf32>, %arg1: tensor<1x1x2x2x3xf32>) -> (tensor<1x1x2x2x2xf32>, tensor<1x1x2x2x2xf32>) {
    %0 = "tf.Const"() <{value = dense<[-0.73333335, -0.33333334, 1.6666666]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %1 = "tf.BiasAdd"(%arg0, %0) : (tensor<1x1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x1x2x2x3xf32>
    %2 = "tf.Relu"(%1) : (tensor<1x1x2x2x3xf32>) -> tensor<1x1x2x2x3xf32>
    %3 = "tf.Const"() <{value = dense<[[[[[1.6992188, 0.29296875], [-1.7226562, 1.7226562], [-0.38671875, 0.73828125]], [[0.41015625, 0.17578125], [-2.3789062, -0.57421875], [-0.38671875, 0.87890625]]]]]> : tensor<1x1x2x3x2xf32>}> : () -> tensor<1x1x2x3x2xf32>
    %4 = "tf.Conv3D"(%2, %3) {padding = "SAME", strides = [1, 1, 1, 1, 1]} : (tensor<1x1x2x2x3xf32>, tensor<1x1x2x3x2xf32>) -> tensor<1x1x2x2x2xf32>
    %5 = "tf.Const"() <{value = dense<[-0.13043478, -0.36, -3.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %6 = "tf.BiasAdd"(%arg1, %5) : (tensor<1x1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x1x2x2x3xf32>
    %7 = "tf.Relu"(%6) : (tensor<1x1x2x2x3xf32>) -> tensor<1x1x2x2x3xf32>
    %8 = "tf.Const"() <{value = dense<[[[[[2.6054688, -0.26953125], [-1.0742188, -2.4414062], [-0.52734375, -0.59765625]], [[0.80859375, -0.80859375], [2.8320312, -0.68359375], [-0.94921875, 0.73828125]]]]]> : tensor<1x1x2x3x2xf32>}> : () -> tensor<1x1x2x3x2xf32>
    %9 = "tf.Conv3D"(%7, %8) {padding = "SAME", strides = [1, 1, 1, 1, 1]} : (tensor<1x1x2x2x3xf32>, tensor<1x1x2x3x2xf32>) -> tensor<1x1x2x2x2xf32>
    return %4, %9 : tensor<1x1x2x2x2xf32>, tensor<1x1x2x2x2xf32>
  }
  func.func @rectified_negative_scale_stays(%arg0: tensor<2x3xf32>) -> tensor<2x2xf32> {
    %0 = "tf.Const"() {value = dense<[1.5, -0.5, 2.0]> : tensor<3xf32>} : () -> tensor<3xf32>
    %1 = "tf.Mul"(%arg0, %0) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
    %2 = "tf.Const"() {value = dense<[1.6875, 0.8125, 1.0625]> : tensor<3xf32>} : () -> tensor<3xf32>
    %3 = "tf.AddV2"(%1, %2) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
    %4 = "tf.Relu"(%3) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %5 = "tf.Const"() {value = dense<[[-1.4375, -0.3125], [-0.0625, 0.9375], [-1.9375, 0.8125]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
    %6 = "tf.MatMul"(%4, %5) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    return %6 : tensor<2x2xf32>
  }
  func.func @quantized_matmul(%arg0: tensor<1x4xf32>, %arg1: tensor<4x2xi8>) -> (tensor<1x2xf32>, tensor<1x2xf32>) {
    %0 = "tf.Cast"(%arg1) : (tensor<4x2xi8>) -> tensor<4x2xf32>
    %1 = "tf.MatMul"(%arg0, %0) : (tensor<1x4xf32>, tensor<4x2xf32>) -> tensor<1x2xf32>
    %2 = "tf.Const"() <{value = dense<[[1.0625, 0.8125]]> : tensor<1x2xf32>}> : () -> tensor<1x2xf32>
    %3 = "tf.Mul"(%1, %2) : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %4 = "tf.Const"() <{value = dense<[[0.516129, 0.9411765]]> : tensor<1x2xf32>}> : () -> tensor<1x2xf32>
    %5 = "tf.Mul"(%1, %4) : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    return %3, %5 : tensor<1x2xf32>, tensor<1x2xf32>
  }
  func.func @quantized_batch_matmul(%arg0: tensor<1x1x4xf32>, %arg1: tensor<4x2xi8>) -> (tensor<1x1x2xf32>, tensor<1x1x2xf32>) {
    %0 = "tf.Cast"(%arg1) : (tensor<4x2xi8>) -> tensor<4x2xf32>
    %1 = "tf.BatchMatMulV2"(%arg0, %0) : (tensor<1x1x4xf32>, tensor<4x2xf32>) -> tensor<1x1x2xf32>
    %2 = "tf.Const"() <{value = dense<[[[1.9375, 0.4375]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
    %3 = "tf.Mul"(%1, %2) : (tensor<1x1x2xf32>, tensor<1x1x2xf32>) -> tensor<1x1x2xf32>
    %4 = "tf.Const"() <{value = dense<[[[0.5925926, 0.516129]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
    %5 = "tf.Mul"(%1, %4) : (tensor<1x1x2xf32>, tensor<1x1x2xf32>) -> tensor<1x1x2xf32>
    return %3, %5 : tensor<1x1x2xf32>, tensor<1x1x2xf32>
  }
  func.func @quantized_einsum(%arg0: tensor<1x4xf32>, %arg1: tensor<2x4xi8>) -> (tensor<1x2xf32>, tensor<1x2xf32>) {
    %0 = "tf.Cast"(%arg1) : (tensor<2x4xi8>) -> tensor<2x4xf32>
    %1 = "tf.MatMul"(%arg0, %0) {transpose_b = true} : (tensor<1x4xf32>, tensor<2x4xf32>) -> tensor<1x2xf32>
    %2 = "tf.Const"() <{value = dense<[[1.3125, 0.9375]]> : tensor<1x2xf32>}> : () -> tensor<1x2xf32>
    %3 = "tf.Mul"(%1, %2) : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %4 = "tf.Const"() <{value = dense<[[3.2, 0.7619048]]> : tensor<1x2xf32>}> : () -> tensor<1x2xf32>
    %5 = "tf.Mul"(%1, %4) : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    return %3, %5 : tensor<1x2xf32>, tensor<1x2xf32>
  }
  func.func @quantized_convolution(%arg0: tensor<1x2x1x2xf32>, %arg1: tensor<2x1x2x2xi8>) -> (tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>) {
    %0 = "tf.Cast"(%arg1) : (tensor<2x1x2x2xi8>) -> tensor<2x1x2x2xf32>
    %1 = "tf.Conv2D"(%arg0, %0) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<1x2x1x2xf32>, tensor<2x1x2x2xf32>) -> tensor<1x1x1x2xf32>
    %2 = "tf.Const"() <{value = dense<[[[[1.4375, 0.8125]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
    %3 = "tf.Mul"(%1, %2) : (tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x1x1x2xf32>
    %4 = "tf.Const"() <{value = dense<[[[[2.2857144, 1.2307693]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
    %5 = "tf.Mul"(%1, %4) : (tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x1x1x2xf32>
    return %3, %5 : tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>
  }
  func.func @quantized_depthwise(%arg0: tensor<1x2x2x2xf32>, %arg1: tensor<2x2x2x1xi8>) -> (tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>) {
    %0 = "tf.Cast"(%arg1) : (tensor<2x2x2x1xi8>) -> tensor<2x2x2x1xf32>
    %1 = "tf.Const"() <{value = dense<1.3125> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.DepthwiseConv2dNative"(%arg0, %0) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<1x2x2x2xf32>, tensor<2x2x2x1xf32>) -> tensor<1x1x1x2xf32>
    %3 = "tf.Mul"(%2, %1) : (tensor<1x1x1x2xf32>, tensor<f32>) -> tensor<1x1x1x2xf32>
    %4 = "tf.Const"() <{value = dense<[[[[1.0666667, 0.6956522]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
    %5 = "tf.Mul"(%2, %4) : (tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x1x1x2xf32>
    return %3, %5 : tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>
  }
  func.func @quantized_volume(%arg0: tensor<1x1x2x1x2xf32>, %arg1: tensor<1x2x1x2x2xi8>) -> (tensor<1x1x1x1x2xf32>, tensor<1x1x1x1x2xf32>) {
    %0 = "tf.Cast"(%arg1) : (tensor<1x2x1x2x2xi8>) -> tensor<1x2x1x2x2xf32>
    %1 = "tf.Conv3D"(%arg0, %0) {padding = "VALID", strides = [1, 1, 1, 1, 1]} : (tensor<1x1x2x1x2xf32>, tensor<1x2x1x2x2xf32>) -> tensor<1x1x1x1x2xf32>
    %2 = "tf.Const"() <{value = dense<[[[[[0.8125, 0.9375]]]]]> : tensor<1x1x1x1x2xf32>}> : () -> tensor<1x1x1x1x2xf32>
    %3 = "tf.Mul"(%1, %2) : (tensor<1x1x1x1x2xf32>, tensor<1x1x1x1x2xf32>) -> tensor<1x1x1x1x2xf32>
    %4 = "tf.Const"() <{value = dense<[[[[[0.516129, 1.7777778]]]]]> : tensor<1x1x1x1x2xf32>}> : () -> tensor<1x1x1x1x2xf32>
    %5 = "tf.Mul"(%1, %4) : (tensor<1x1x1x1x2xf32>, tensor<1x1x1x1x2xf32>) -> tensor<1x1x1x1x2xf32>
    return %3, %5 : tensor<1x1x1x1x2xf32>, tensor<1x1x1x1x2xf32>
  }
  func.func @quantized_by_input_stays(%arg0: tensor<1x4xf32>, %arg1: tensor<4x4xi8>) -> tensor<1x4xf32> {
    %0 = "tf.Cast"(%arg1) : (tensor<4x4xi8>) -> tensor<4x4xf32>
    %1 = "tf.Const"() {value = dense<[[1.0625], [1.0625], [1.9375], [1.4375]]> : tensor<4x1xf32>} : () -> tensor<4x1xf32>
    %2 = "tf.Mul"(%0, %1) : (tensor<4x4xf32>, tensor<4x1xf32>) -> tensor<4x4xf32>
    %3 = "tf.MatMul"(%arg0, %2) : (tensor<1x4xf32>, tensor<4x4xf32>) -> tensor<1x4xf32>
    return %3 : tensor<1x4xf32>
  }
  func.func @scaled_embedding(%arg0: tensor<2xi32>) -> tensor<2x2xf32> {
    %0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %1 = "tf.Const"() <{value = dense<[[1.40625, 2.53125], [-1.21875, -1.03125], [1.59375, 2.71875], [-0.65625, -1.40625]]> : tensor<4x2xf32>}> : () -> tensor<4x2xf32>
    %2 = "tf.GatherV2"(%1, %arg0, %0) : (tensor<4x2xf32>, tensor<2xi32>, tensor<i32>) -> tensor<2x2xf32>
    return %2 : tensor<2x2xf32>
  }
  func.func @scaled_rows_of_matmul(%arg0: tensor<1x2x3xf32>) -> tensor<2x2xf32> {
    %0 = "tf.Const"() {value = dense<[2, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
    %1 = "tf.Reshape"(%arg0, %0) : (tensor<1x2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
    %2 = "tf.Const"() <{value = dense<[[-1.3945312, 1.5585938], [0.45703125, -0.66015625], [-1.0898438, -2.0585938]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %3 = "tf.MatMul"(%1, %2) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    return %3 : tensor<2x2xf32>
  }
  func.func @scaled_scores_of_matmul(%arg0: tensor<2x3xf32>, %arg1: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %0 = "tf.Const"() <{value = dense<[[0.5390625, 0.5390625], [-0.0703125, 0.7265625], [0.1171875, 0.6796875]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %1 = "tf.MatMul"(%arg0, %0) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %2 = "tf.MatMul"(%1, %arg1) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    return %2 : tensor<2x2xf32>
  }
  func.func @offset_before_matmul_twice(%arg0: tensor<2x3xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
    %0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.Const"() <{value = dense<[[0.0625, 0.4375, 1.9375, 0.3125], [1.9375, 0.0625, -0.8125, 1.8125], [1.3125, -1.8125, -1.8125, -1.0625]]> : tensor<3x4xf32>}> : () -> tensor<3x4xf32>
    %2 = "tf.MatMul"(%arg0, %1) : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
    %3 = "tf.Const"() <{value = dense<[1.7851562, 2.2148438, 4.0039062, 2.9257812]> : tensor<4xf32>}> : () -> tensor<4xf32>
    %4 = "tf.BiasAdd"(%2, %3) : (tensor<2x4xf32>, tensor<4xf32>) -> tensor<2x4xf32>
    %5:2 = "tf.Split"(%0, %4) : (tensor<i32>, tensor<2x4xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>)
    return %5#0, %5#1 : tensor<2x2xf32>, tensor<2x2xf32>
  }
  func.func @last_row_of_matmul(%arg0: tensor<2x3xf32>) -> tensor<1x2xf32> {
    %0 = "tf.Const"() {value = dense<[[0.3125, -1.6875], [-0.9375, 1.1875], [-1.9375, 1.8125]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
    %1 = "tf.Const"() {value = dense<-1> : tensor<1xi32>} : () -> tensor<1xi32>
    %2 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
    %3 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
    %4 = "tf.StridedSlice"(%arg0, %1, %2, %3) {end_mask = 1 : i64} : (tensor<2x3xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x3xf32>
    %5 = "tf.MatMul"(%4, %0) : (tensor<1x3xf32>, tensor<3x2xf32>) -> tensor<1x2xf32>
    return %5 : tensor<1x2xf32>
  }
  func.func @scaled_rows_of_batch_matmul(%arg0: tensor<1x2x2x3xf32>) -> tensor<2x2x2xf32> {
    %0 = "tf.Const"() {value = dense<[2, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>
    %1 = "tf.Reshape"(%arg0, %0) : (tensor<1x2x2x3xf32>, tensor<3xi32>) -> tensor<2x2x3xf32>
    %2 = "tf.Const"() <{value = dense<[[-0.31640625, -0.01171875], [-0.12109375, -0.01171875], [-1.4726562, 0.56640625]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %3 = "tf.BatchMatMulV2"(%1, %2) : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
    return %3 : tensor<2x2x2xf32>
  }
  func.func @scaled_scores_of_batch_matmul(%arg0: tensor<2x2x3xf32>, %arg1: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0 = "tf.Const"() <{value = dense<[[0.1171875, 0.7265625], [0.6796875, -0.3984375], [-0.6796875, -0.3515625]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %1 = "tf.BatchMatMulV2"(%arg0, %0) : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
    %2 = "tf.BatchMatMulV2"(%1, %arg1) : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %2 : tensor<2x2x2xf32>
  }
  func.func @offset_before_batch_matmul_twice(%arg0: tensor<2x2x3xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
    %0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.Const"() <{value = dense<[[0.3125, -1.8125, 0.0625, 1.6875], [1.6875, 0.8125, -1.1875, -0.4375], [0.9375, -0.9375, -1.9375, 1.4375]]> : tensor<3x4xf32>}> : () -> tensor<3x4xf32>
    %2 = "tf.BatchMatMulV2"(%arg0, %1) : (tensor<2x2x3xf32>, tensor<3x4xf32>) -> tensor<2x2x4xf32>
    %3 = "tf.Const"() <{value = dense<[-0.37890625, -3.1210938, -0.23828125, 3.4023438]> : tensor<4xf32>}> : () -> tensor<4xf32>
    %4 = "tf.BiasAdd"(%2, %3) : (tensor<2x2x4xf32>, tensor<4xf32>) -> tensor<2x2x4xf32>
    %5:2 = "tf.Split"(%0, %4) : (tensor<i32>, tensor<2x2x4xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>)
    return %5#0, %5#1 : tensor<2x2x2xf32>, tensor<2x2x2xf32>
  }
  func.func @last_row_of_batch_matmul(%arg0: tensor<2x2x3xf32>) -> tensor<2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[1.0625, 1.8125], [1.1875, -0.4375], [0.3125, 1.6875]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
    %1 = "tf.Const"() {value = dense<[0, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
    %2 = "tf.Const"() {value = dense<0> : tensor<2xi32>} : () -> tensor<2xi32>
    %3 = "tf.Const"() {value = dense<1> : tensor<2xi32>} : () -> tensor<2xi32>
    %4 = "tf.StridedSlice"(%arg0, %1, %2, %3) {begin_mask = 1 : i64, end_mask = 1 : i64, shrink_axis_mask = 2 : i64} : (tensor<2x2x3xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x3xf32>
    %5 = "tf.MatMul"(%4, %0) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    return %5 : tensor<2x2xf32>
  }
  func.func @scaled_rows_of_einsum(%arg0: tensor<1x2x2x3xf32>) -> tensor<2x2x2xf32> {
    %0 = "tf.Const"() {value = dense<[2, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>
    %1 = "tf.Reshape"(%arg0, %0) : (tensor<1x2x2x3xf32>, tensor<3xi32>) -> tensor<2x2x3xf32>
    %2 = "tf.Const"() <{value = dense<[[-2.0664062, 0.13671875, -3.5117188], [-0.62890625, -0.35546875, 1.3320312]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
    %3 = "tf.Einsum"(%1, %2) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
    return %3 : tensor<2x2x2xf32>
  }
  func.func @scaled_scores_of_einsum(%arg0: tensor<2x2x3xf32>, %arg1: tensor<2x2xf32>) -> tensor<2x2x2xf32> {
    %0 = "tf.Const"() <{value = dense<[[0.6796875, 0.7265625, 0.2578125], [-0.3046875, 0.5390625, -0.5859375]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
    %1 = "tf.Einsum"(%arg0, %0) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
    %2 = "tf.Einsum"(%1, %arg1) {equation = "abc,dc->abd"} : (tensor<2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2x2xf32>
    return %2 : tensor<2x2x2xf32>
  }
  func.func @offset_before_einsum_twice(%arg0: tensor<2x2x3xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
    %0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.Const"() <{value = dense<[[-1.3125, -1.4375, -1.8125], [0.6875, 1.4375, -1.4375], [-1.5625, -1.0625, -1.0625], [-0.1875, -1.0625, -0.9375]]> : tensor<4x3xf32>}> : () -> tensor<4x3xf32>
    %2 = "tf.Einsum"(%arg0, %1) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<4x3xf32>) -> tensor<2x2x4xf32>
    %3 = "tf.Const"() <{value = dense<[3.0039062, 0.41015625, 2.5585938, 1.8554688]> : tensor<4xf32>}> : () -> tensor<4xf32>
    %4 = "tf.BiasAdd"(%2, %3) : (tensor<2x2x4xf32>, tensor<4xf32>) -> tensor<2x2x4xf32>
    %5:2 = "tf.Split"(%0, %4) : (tensor<i32>, tensor<2x2x4xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>)
    return %5#0, %5#1 : tensor<2x2x2xf32>, tensor<2x2x2xf32>
  }
  func.func @last_row_of_einsum(%arg0: tensor<2x2x3xf32>) -> tensor<2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[-0.8125, -0.5625], [-0.5625, 1.3125], [-0.6875, -1.4375]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
    %1 = "tf.Const"() {value = dense<[0, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
    %2 = "tf.Const"() {value = dense<0> : tensor<2xi32>} : () -> tensor<2xi32>
    %3 = "tf.Const"() {value = dense<1> : tensor<2xi32>} : () -> tensor<2xi32>
    %4 = "tf.StridedSlice"(%arg0, %1, %2, %3) {begin_mask = 1 : i64, end_mask = 1 : i64, shrink_axis_mask = 2 : i64} : (tensor<2x2x3xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x3xf32>
    %5 = "tf.MatMul"(%4, %0) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    return %5 : tensor<2x2xf32>
  }
  func.func @biases_around_einsum(%arg0: tensor<2x2x3xf32>, %arg1: tensor<2x2x3xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
    %0 = "tf.Const"() {value = dense<[[1.0625, -1.4375, 0.1875], [-1.5625, -1.0625, 1.1875]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
    %1 = "tf.Einsum"(%arg0, %0) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
    %2 = "tf.Const"() <{value = dense<[0.93359375, -1.0664062]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %3 = "tf.BiasAdd"(%1, %2) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
    %4 = "tf.Const"() {value = dense<[[1.9375, 1.9375, 0.8125], [0.9375, -1.5625, -0.9375]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
    %5 = "tf.AddV2"(%arg1, %arg0) : (tensor<2x2x3xf32>, tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
    %6 = "tf.Einsum"(%5, %4) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
    %7 = "tf.Const"() <{value = dense<[1.0117188, 2.0585938]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %8 = "tf.BiasAdd"(%6, %7) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
    return %3, %8 : tensor<2x2x2xf32>, tensor<2x2x2xf32>
  }
  func.func @normalized_input_of_einsum(%arg0: tensor<2x2x3xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
    %0 = "tf.Const"() <{value = dense<6.0> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%arg0, %0) : (tensor<2x2x3xf32>, tensor<f32>) -> tensor<2x2x3xf32>
    %2 = "tf.Const"() <{value = dense<[[0.078125, -0.046875, 0.015625], [-0.359375, -0.015625, 0.015625]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
    %3 = "tf.Einsum"(%1, %2) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
    %4 = "tf.Const"() <{value = dense<2.0> : tensor<f32>}> : () -> tensor<f32>
    %5 = "tf.Sub"(%arg0, %4) : (tensor<2x2x3xf32>, tensor<f32>) -> tensor<2x2x3xf32>
    %6 = "tf.Const"() <{value = dense<[[0.234375, -0.703125, -0.046875], [0.703125, 1.265625, 0.796875]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
    %7 = "tf.Einsum"(%5, %6) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
    return %3, %7 : tensor<2x2x2xf32>, tensor<2x2x2xf32>
  }
  func.func @first_logits(%arg0: tensor<?x?x3xf32>) -> tensor<?x2xf32> {
    %0 = "tf.Const"() {value = dense<[[-0.5625, -0.9375], [-1.8125, 0.6875], [-1.3125, -1.6875]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
    %1 = "tf.Const"() {value = dense<[-1.3125, -1.0625]> : tensor<2xf32>} : () -> tensor<2xf32>
    %2 = "tf.Const"() {value = dense<0> : tensor<3xi32>} : () -> tensor<3xi32>
    %3 = "tf.Const"() {value = dense<[0, 1, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
    %4 = "tf.Const"() {value = dense<1> : tensor<3xi32>} : () -> tensor<3xi32>
    %5 = "tf.StridedSlice"(%arg0, %2, %3, %4) {begin_mask = 5 : i64, end_mask = 5 : i64, shrink_axis_mask = 2 : i64} : (tensor<?x?x3xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<?x3xf32>
    %6 = "tf.MatMul"(%5, %0) : (tensor<?x3xf32>, tensor<3x2xf32>) -> tensor<?x2xf32>
    %7 = "tf.BiasAdd"(%6, %1) : (tensor<?x2xf32>, tensor<2xf32>) -> tensor<?x2xf32>
    return %7 : tensor<?x2xf32>
  }
  func.func @slice_of_columns_stays(%arg0: tensor<2x2x3xf32>) -> tensor<2x3xf32> {
    %0 = "tf.Const"() {value = dense<[[1.6875, -0.0625, 1.0625], [1.6875, 1.8125, 0.5625], [-1.1875, -1.8125, 1.0625]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>
    %1 = "tf.BatchMatMulV2"(%arg0, %0) : (tensor<2x2x3xf32>, tensor<3x3xf32>) -> tensor<2x2x3xf32>
    %2 = "tf.Const"() {value = dense<[-1.5625, -0.8125, 1.4375]> : tensor<3xf32>} : () -> tensor<3xf32>
    %3 = "tf.BiasAdd"(%1, %2) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
    %4 = "tf.Const"() {value = dense<0> : tensor<3xi32>} : () -> tensor<3xi32>
    %5 = "tf.Const"() {value = dense<[0, 1, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
    %6 = "tf.Const"() {value = dense<[1, 1, -1]> : tensor<3xi32>} : () -> tensor<3xi32>
    %7 = "tf.StridedSlice"(%3, %4, %5, %6) {begin_mask = 5 : i64, end_mask = 5 : i64, shrink_axis_mask = 2 : i64} : (tensor<2x2x3xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2x3xf32>
    return %7 : tensor<2x3xf32>
  }
  func.func @scaled_rotation(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = "tf.Const"() <{value = dense<[[-0.0703125, -0.3984375, -0.4921875], [0.7265625, -0.1171875, -0.3515625]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
    %1 = "tf.Mul"(%arg0, %0) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %2 = "tf.Const"() <{value = dense<[[0.3984375, 0.3046875, -0.0234375], [0.1171875, 0.2578125, 0.3046875]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
    %3 = "tf.Mul"(%arg1, %2) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %4 = "tf.AddV2"(%1, %3) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    return %4 : tensor<2x3xf32>
  }
  func.func @gelu_between_layers(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = "tf.Const"() <{value = dense<[[0.75130093, 0.75130093], [-0.6629126, 0.5745242], [0.22097087, 1.016466]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %1 = "tf.MatMul"(%arg0, %0) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %2 = "tf.Const"() <{value = dense<[0.6629126, -1.1932427]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %3 = "tf.BiasAdd"(%1, %2) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
    %4 = "tf.Erf"(%3) : (tensor<2x2xf32>) -> tensor<2x2xf32>
    %5 = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
    %6 = "tf.AddV2"(%4, %5) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
    %7 = "tf.Mul"(%3, %6) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %8 = "tf.Const"() <{value = dense<[[-0.22097087, -0.39774755, 0.8396893], [-1.016466, -0.8396893, -1.1932427]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
    %9 = "tf.MatMul"(%7, %8) : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    return %9 : tensor<2x3xf32>
  }
  func.func @two_linear_convolutions(%arg0: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
    %0 = "tf.Const"() <{value = dense<[[[[-2.8554688, -1.7070312], [-5.7773438, -3.9414062]]], [[[6.2773438, 3.2382812], [4.6054688, 3.6757812]]]]> : tensor<2x1x2x2xf32>}> : () -> tensor<2x1x2x2xf32>
    %1 = "tf.Conv2D"(%arg0, %0) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x3x3x2xf32>, tensor<2x1x2x2xf32>) -> tensor<1x3x3x2xf32>
    return %1 : tensor<1x3x3x2xf32>
  }
  func.func @two_linear_layers(%arg0: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0 = "tf.Const"() <{value = dense<[[-0.3046875, -1.515625], [-2.2890625, -2.546875]]> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
    %1 = "tf.BatchMatMulV2"(%arg0, %0) : (tensor<2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2x2xf32>
    return %1 : tensor<2x2x2xf32>
  }
  func.func @gelu_with_erfc(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = "tf.Const"() <{value = dense<[[-0.22097087, -0.6629126], [0.8396893, 1.016466], [-0.92807764, -0.39774755]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
    %1 = "tf.MatMul"(%arg0, %0) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %2 = "tf.Const"() <{value = dense<[-0.75130093, 1.3700193]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %3 = "tf.BiasAdd"(%1, %2) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
    %4 = "tf.Erfc"(%3) : (tensor<2x2xf32>) -> tensor<2x2xf32>
    %5 = "tf.Mul"(%3, %4) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %6 = "tf.Const"() <{value = dense<[[-0.22097087, 0.6629126, 1.281631], [-1.1048543, 0.5745242, 1.281631]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
    %7 = "tf.MatMul"(%5, %6) : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    return %7 : tensor<2x3xf32>
  }
  func.func @bias_after_einsum(%arg0: tensor<2x2x3xf32>) -> tensor<2x2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[-1.5625, 1.4375], [0.1875, -1.1875], [1.0625, -0.9375]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
    %1 = "tf.Einsum"(%arg0, %0) {equation = "abc,cd->abd"} : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
    %2 = "tf.Const"() {value = dense<[0.5625, -1.4375]> : tensor<2xf32>} : () -> tensor<2xf32>
    %3 = "tf.BiasAdd"(%1, %2) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
    return %3 : tensor<2x2x2xf32>
  }
  func.func @bias_after_residual(%arg0: tensor<1x2x2x2xf32>, %arg1: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
    %0 = "tf.Const"() {value = dense<[[[[0.3125, 0.9375], [-1.1875, -1.4375]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
    %1 = "tf.Conv2D"(%arg0, %0) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
    %2 = "tf.AddV2"(%1, %arg1) : (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
    %3 = "tf.Const"() {value = dense<[0.5625, -1.4375]> : tensor<2xf32>} : () -> tensor<2xf32>
    %4 = "tf.BiasAdd"(%2, %3) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
    return %4 : tensor<1x2x2x2xf32>
  }
}
