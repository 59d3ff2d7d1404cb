func.func @scaled_convolution(%x: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = "tf.Const"() {value = dense<[[[[-2.25, 1.25], [-0.75, 2.75]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
  %0 = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = "tf.Const"() {value = dense<[2.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.Mul"(%0, %c1) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  %c2 = "tf.Const"() {value = dense<[0.5, 1.5]> : tensor<2xf32>} : () -> tensor<2xf32>
  %2 = "tf.AddV2"(%1, %c2) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %2 : tensor<1x2x2x2xf32>
}

func.func @scaled_depthwise(%x: tensor<1x2x2x2xf32>) -> tensor<1x2x2x4xf32> {
  %c0 = "tf.Const"() {value = dense<[[[[-2.25, 1.25], [-0.75, 2.75]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
  %0 = "tf.DepthwiseConv2dNative"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x4xf32>
  %c1 = "tf.Const"() {value = dense<[2.0, 3.0, 5.0, 7.0]> : tensor<4xf32>} : () -> tensor<4xf32>
  %1 = "tf.Mul"(%0, %c1) : (tensor<1x2x2x4xf32>, tensor<4xf32>) -> tensor<1x2x2x4xf32>
  return %1 : tensor<1x2x2x4xf32>
}

func.func @scaled_volume(%x: tensor<1x1x2x2x1xf32>) -> tensor<1x1x2x2x2xf32> {
  %c0 = "tf.Const"() {value = dense<[[[[[-2.25, 1.25]]]]]> : tensor<1x1x1x1x2xf32>} : () -> tensor<1x1x1x1x2xf32>
  %0 = "tf.Conv3D"(%x, %c0) {strides = [1, 1, 1, 1, 1], padding = "SAME"} : (tensor<1x1x2x2x1xf32>, tensor<1x1x1x1x2xf32>) -> tensor<1x1x2x2x2xf32>
  %c1 = "tf.Const"() {value = dense<[2.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.Mul"(%0, %c1) : (tensor<1x1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x1x2x2x2xf32>
  return %1 : tensor<1x1x2x2x2xf32>
}

func.func @scale_along_width_stays(%x: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = "tf.Const"() {value = dense<[[[[-2.25, 1.25], [-0.75, 2.75]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
  %0 = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = "tf.Const"() {value = dense<[[2.0], [3.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
  %1 = "tf.Mul"(%0, %c1) : (tensor<1x2x2x2xf32>, tensor<2x1xf32>) -> tensor<1x2x2x2xf32>
  return %1 : tensor<1x2x2x2xf32>
}

func.func @scaled_dense_layer(%x: tensor<2x3xf32>) -> tensor<2x2xf32> {
  %c0 = "tf.Const"() {value = dense<[[-2.25, 1.25, -0.75], [2.75, 0.75, -1.25]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %0 = "tf.MatMul"(%x, %c0) {transpose_b = true} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x2xf32>
  %c1 = "tf.Const"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.BiasAdd"(%0, %c1) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %c2 = "tf.Const"() {value = dense<[2.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %2 = "tf.Mul"(%1, %c2) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %2 : tensor<2x2xf32>
}

func.func @scaled_sum(%x: tensor<2x3xf32>) -> tensor<2x2xf32> {
  %c0 = "tf.Const"() {value = dense<[[-2.25, 1.25], [-0.75, 2.75], [0.75, -1.25]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %0 = "tf.MatMul"(%x, %c0) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %c1 = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.AddV2"(%0, %c1) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %c2 = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %2 = "tf.Mul"(%1, %c2) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  return %2 : tensor<2x2xf32>
}

func.func @scaled_einsum(%x: tensor<2x3xf32>) -> tensor<2x2xf32> {
  %c0 = "tf.Const"() {value = dense<[[-2.25, 1.25], [-0.75, 2.75], [0.75, -1.25]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %0 = "tf.Einsum"(%x, %c0) {equation = "ij,jk->ik"} : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %c1 = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.Mul"(%0, %c1) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

func.func @scaled_inputs(%x: tensor<1x2x2x1xf32>, %v: tensor<1x1x2x2x1xf32>, %m: tensor<2x3xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x1x2x2x2xf32>, tensor<2x2xf32>) {
  %c0 = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Mul"(%x, %c0) : (tensor<1x2x2x1xf32>, tensor<f32>) -> tensor<1x2x2x1xf32>
  %c1 = "tf.Const"() {value = dense<[[[[-2.25, 1.25]]]]> : tensor<1x1x1x2xf32>} : () -> tensor<1x1x1x2xf32>
  %1 = "tf.Conv2D"(%0, %c1) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c2 = "tf.Const"() {value = dense<5.0> : tensor<f32>} : () -> tensor<f32>
  %2 = "tf.Mul"(%x, %c2) : (tensor<1x2x2x1xf32>, tensor<f32>) -> tensor<1x2x2x1xf32>
  %3 = "tf.DepthwiseConv2dNative"(%2, %c1) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %4 = "tf.Mul"(%v, %c0) : (tensor<1x1x2x2x1xf32>, tensor<f32>) -> tensor<1x1x2x2x1xf32>
  %c3 = "tf.Const"() {value = dense<[[[[[-2.25, 1.25]]]]]> : tensor<1x1x1x1x2xf32>} : () -> tensor<1x1x1x1x2xf32>
  %5 = "tf.Conv3D"(%4, %c3) {strides = [1, 1, 1, 1, 1], padding = "SAME"} : (tensor<1x1x2x2x1xf32>, tensor<1x1x1x1x2xf32>) -> tensor<1x1x2x2x2xf32>
  %6 = "tf.Mul"(%m, %c0) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %c4 = "tf.Const"() {value = dense<[[-2.25, 1.25], [-0.75, 2.75], [0.75, -1.25]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %7 = "tf.Einsum"(%6, %c4) {equation = "ij,jk->ik"} : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  return %1, %3, %5, %7 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x1x2x2x2xf32>, tensor<2x2xf32>
}

func.func @biases(%x: tensor<1x2x2x1xf32>, %w: tensor<1x1x1x2xf32>, %v: tensor<1x1x2x2x1xf32>, %u: tensor<1x1x1x1x2xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x1x2x2x2xf32>) {
  %0 = "tf.Conv2D"(%x, %w) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c0 = "tf.Const"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.AddV2"(%0, %c0) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  %2 = "tf.DepthwiseConv2dNative"(%x, %w) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %3 = "tf.AddV2"(%2, %c0) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  %4 = "tf.Conv3D"(%v, %u) {strides = [1, 1, 1, 1, 1], padding = "SAME"} : (tensor<1x1x2x2x1xf32>, tensor<1x1x1x1x2xf32>) -> tensor<1x1x2x2x2xf32>
  %5 = "tf.AddV2"(%4, %c0) : (tensor<1x1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x1x2x2x2xf32>
  return %1, %3, %5 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x1x2x2x2xf32>
}

func.func @scales_that_weights_cannot_take(%x: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = "tf.Const"() {value = dense<[[1.5, -2.75], [0.25, 2.5]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %1 = "tf.MatMul"(%x, %0) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %2 = "tf.Const"() {value = dense<1.0e+30> : tensor<f32>} : () -> tensor<f32>
  %3 = "tf.Const"() {value = dense<1.0e+30> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %4 = "tf.Const"() {value = dense<[[1.5], [-2.75]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
  %5 = "tf.Mul"(%1, %4) : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  %6 = "tf.Const"() {value = dense<[[-2.75, 0.25], [2.5, -1.25]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %7 = "tf.Mul"(%1, %6) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %8 = "tf.Einsum"(%x, %0) {equation = "ij,jk->ik"} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %9 = "tf.Mul"(%8, %4) : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  %10 = "tf.MatMul"(%x, %3) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %11 = "tf.Mul"(%10, %2) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %12 = "tf.Einsum"(%x, %3) {equation = "ij,jk->ik"} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %13 = "tf.Mul"(%12, %2) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %14 = "tf.Mul"(%x, %2) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %15 = "tf.MatMul"(%14, %3) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %16 = "tf.AddV2"(%1, %2) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %17 = "tf.Mul"(%16, %2) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %18 = "tf.Mul"(%x, %4) : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  %19 = "tf.MatMul"(%18, %0) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %20 = "tf.Const"() {value = dense<[1.5]> : tensor<1xf32>} : () -> tensor<1xf32>
  %21 = "tf.AddV2"(%1, %20) : (tensor<2x2xf32>, tensor<1xf32>) -> tensor<2x2xf32>
  return %5, %7, %9, %11, %13, %15, %17, %19, %21 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
}

func.func @scaled_channels_first(%x: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[[[[1.5, -2.75], [0.25, 2.5]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
  %1 = "tf.Conv2D"(%x, %0) {strides = [1, 1, 1, 1], padding = "SAME", data_format = "NCHW"} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
  %2 = "tf.Const"() {value = dense<[2.5, -1.25]> : tensor<2xf32>} : () -> tensor<2xf32>
  %3 = "tf.Mul"(%1, %2) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %3 : tensor<1x2x2x2xf32>
}

func.func @scale_that_enlarges(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %0 = "tf.Const"() {value = dense<3.0> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<?x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %2 = "tf.Const"() {value = dense<[[1.5, -2.75], [0.25, 2.5]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %3 = "tf.MatMul"(%1, %2) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<?x2xf32>
  return %3 : tensor<?x2xf32>
}

func.func @biases_around_convolution(%x: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[1.5, -2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.BiasAdd"(%x, %0) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  %2 = "tf.Const"() {value = dense<[[[[0.5, -1.25], [2.0, 0.75]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
  %3 = "tf.Conv2D"(%1, %2) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
  %4 = "tf.Const"() {value = dense<[0.25, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.BiasAdd"(%3, %4) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %5 : tensor<1x2x2x2xf32>
}

func.func @residual_biases_around_convolution(%x: tensor<1x2x2x2xf32>, %t: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[1.5, -2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.BiasAdd"(%x, %0) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  %2 = "tf.AddV2"(%t, %1) : (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
  %3 = "tf.Const"() {value = dense<[[[[0.5, -1.25], [2.0, 0.75]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
  %4 = "tf.Conv2D"(%2, %3) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
  %5 = "tf.Const"() {value = dense<[0.25, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %6 = "tf.BiasAdd"(%4, %5) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %6 : tensor<1x2x2x2xf32>
}

func.func @biases_around_matmul(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "tf.Const"() {value = dense<[1.5, -2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.BiasAdd"(%x, %0) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %2 = "tf.Const"() {value = dense<[[0.5, -1.25], [2.0, 0.75]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %3 = "tf.MatMul"(%1, %2) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %4 = "tf.Const"() {value = dense<[0.25, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.BiasAdd"(%3, %4) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %5 : tensor<2x2xf32>
}

func.func @residual_biases_around_matmul(%x: tensor<2x2xf32>, %t: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "tf.Const"() {value = dense<[1.5, -2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.BiasAdd"(%x, %0) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %2 = "tf.AddV2"(%t, %1) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %3 = "tf.Const"() {value = dense<[[0.5, -1.25], [2.0, 0.75]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %4 = "tf.MatMul"(%2, %3) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %5 = "tf.Const"() {value = dense<[0.25, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %6 = "tf.BiasAdd"(%4, %5) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %6 : tensor<2x2xf32>
}

func.func @biases_around_batch_matmul(%x: tensor<3x2x2xf32>) -> tensor<3x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[1.5, -2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.BiasAdd"(%x, %0) : (tensor<3x2x2xf32>, tensor<2xf32>) -> tensor<3x2x2xf32>
  %2 = "tf.Const"() {value = dense<[[0.5, -1.25], [2.0, 0.75]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %3 = "tf.BatchMatMulV2"(%1, %2) : (tensor<3x2x2xf32>, tensor<2x2xf32>) -> tensor<3x2x2xf32>
  %4 = "tf.Const"() {value = dense<[0.25, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.BiasAdd"(%3, %4) : (tensor<3x2x2xf32>, tensor<2xf32>) -> tensor<3x2x2xf32>
  return %5 : tensor<3x2x2xf32>
}

func.func @residual_biases_around_batch_matmul(%x: tensor<3x2x2xf32>, %t: tensor<3x2x2xf32>) -> tensor<3x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[1.5, -2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.BiasAdd"(%x, %0) : (tensor<3x2x2xf32>, tensor<2xf32>) -> tensor<3x2x2xf32>
  %2 = "tf.AddV2"(%t, %1) : (tensor<3x2x2xf32>, tensor<3x2x2xf32>) -> tensor<3x2x2xf32>
  %3 = "tf.Const"() {value = dense<[[0.5, -1.25], [2.0, 0.75]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %4 = "tf.BatchMatMulV2"(%2, %3) : (tensor<3x2x2xf32>, tensor<2x2xf32>) -> tensor<3x2x2xf32>
  %5 = "tf.Const"() {value = dense<[0.25, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %6 = "tf.BiasAdd"(%4, %5) : (tensor<3x2x2xf32>, tensor<2xf32>) -> tensor<3x2x2xf32>
  return %6 : tensor<3x2x2xf32>
}

func.func @biases_around_padded_convolution(%x: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[1.5, -2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.BiasAdd"(%x, %0) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  %2 = "tf.Const"() {value = dense<[[[[0.5, -1.25], [2.0, 0.75]], [[1.0, 0.25], [-0.5, 1.5]]]]> : tensor<1x2x2x2xf32>} : () -> tensor<1x2x2x2xf32>
  %3 = "tf.Conv2D"(%1, %2) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
  %4 = "tf.Const"() {value = dense<[0.25, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.BiasAdd"(%3, %4) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %5 : tensor<1x2x2x2xf32>
}

func.func @normalized_input_of_convolution(%x: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.Mul"(%x, %0) : (tensor<1x2x2x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  %2 = "tf.Const"() {value = dense<-1.0> : tensor<f32>} : () -> tensor<f32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<1x2x2x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  %4 = "tf.Const"() {value = dense<[[[[0.5, -1.25], [2.0, 0.75]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
  %5 = "tf.Conv2D"(%3, %4) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
  return %5 : tensor<1x2x2x2xf32>
}

func.func @normalized_input_of_matmul(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.Mul"(%x, %0) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %2 = "tf.Const"() {value = dense<-1.0> : tensor<f32>} : () -> tensor<f32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %4 = "tf.Const"() {value = dense<[[0.5, -1.25], [2.0, 0.75]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %5 = "tf.MatMul"(%3, %4) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %5 : tensor<2x2xf32>
}

func.func @normalized_input_of_batch_matmul(%x: tensor<3x2x2xf32>) -> tensor<3x2x2xf32> {
  %0 = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.Mul"(%x, %0) : (tensor<3x2x2xf32>, tensor<f32>) -> tensor<3x2x2xf32>
  %2 = "tf.Const"() {value = dense<-1.0> : tensor<f32>} : () -> tensor<f32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<3x2x2xf32>, tensor<f32>) -> tensor<3x2x2xf32>
  %4 = "tf.Const"() {value = dense<[[0.5, -1.25], [2.0, 0.75]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %5 = "tf.BatchMatMulV2"(%3, %4) : (tensor<3x2x2xf32>, tensor<2x2xf32>) -> tensor<3x2x2xf32>
  return %5 : tensor<3x2x2xf32>
}

func.func @normalized_input_of_depthwise_convolution(%x: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.Mul"(%x, %0) : (tensor<1x2x2x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  %2 = "tf.Const"() {value = dense<-1.0> : tensor<f32>} : () -> tensor<f32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<1x2x2x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  %4 = "tf.Const"() {value = dense<[[[[0.5], [2.0]]]]> : tensor<1x1x2x1xf32>} : () -> tensor<1x1x2x1xf32>
  %5 = "tf.DepthwiseConv2dNative"(%3, %4) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x2xf32>, tensor<1x1x2x1xf32>) -> tensor<1x2x2x2xf32>
  return %5 : tensor<1x2x2x2xf32>
}

func.func @normalized_input_of_volume_convolution(%x: tensor<1x1x2x2x1xf32>) -> tensor<1x1x2x2x1xf32> {
  %0 = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.Mul"(%x, %0) : (tensor<1x1x2x2x1xf32>, tensor<f32>) -> tensor<1x1x2x2x1xf32>
  %2 = "tf.Const"() {value = dense<-1.0> : tensor<f32>} : () -> tensor<f32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<1x1x2x2x1xf32>, tensor<f32>) -> tensor<1x1x2x2x1xf32>
  %4 = "tf.Const"() {value = dense<[[[[[0.5]]]]]> : tensor<1x1x1x1x1xf32>} : () -> tensor<1x1x1x1x1xf32>
  %5 = "tf.Conv3D"(%3, %4) {strides = [1, 1, 1, 1, 1], padding = "SAME"} : (tensor<1x1x2x2x1xf32>, tensor<1x1x1x1x1xf32>) -> tensor<1x1x2x2x1xf32>
  return %5 : tensor<1x1x2x2x1xf32>
}

func.func @shift_and_bias_around_convolution(%x: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[1.5, -2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.AddV2"(%x, %0) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  %2 = "tf.Const"() {value = dense<[[[[0.5, -1.25], [2.0, 0.75]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
  %3 = "tf.Conv2D"(%1, %2) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
  %4 = "tf.Const"() {value = dense<[0.25, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.BiasAdd"(%3, %4) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %5 : tensor<1x2x2x2xf32>
}

func.func @shift_and_bias_around_matmul(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "tf.Const"() {value = dense<[1.5, -2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.AddV2"(%x, %0) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %2 = "tf.Const"() {value = dense<[[0.5, -1.25], [2.0, 0.75]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %3 = "tf.MatMul"(%1, %2) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %4 = "tf.Const"() {value = dense<[0.25, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.BiasAdd"(%3, %4) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %5 : tensor<2x2xf32>
}

func.func @shift_and_bias_around_batch_matmul(%x: tensor<3x2x2xf32>) -> tensor<3x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[1.5, -2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.AddV2"(%x, %0) : (tensor<3x2x2xf32>, tensor<2xf32>) -> tensor<3x2x2xf32>
  %2 = "tf.Const"() {value = dense<[[0.5, -1.25], [2.0, 0.75]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %3 = "tf.BatchMatMulV2"(%1, %2) : (tensor<3x2x2xf32>, tensor<2x2xf32>) -> tensor<3x2x2xf32>
  %4 = "tf.Const"() {value = dense<[0.25, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.BiasAdd"(%3, %4) : (tensor<3x2x2xf32>, tensor<2xf32>) -> tensor<3x2x2xf32>
  return %5 : tensor<3x2x2xf32>
}

func.func @bias_of_layer_and_residual(%x: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %0 = "tf.Const"() {value = dense<[-1.0625, -0.0625]> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.AddV2"(%x, %0) : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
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

func.func @twice_biased_branches(%x: tensor<3x2xf32>, %y: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %c = "tf.Const"() {value = dense<[1.5, -2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %d = "tf.Const"() {value = dense<[0.25, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "tf.BiasAdd"(%x, %c) : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %1 = "tf.BiasAdd"(%y, %d) : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %2 = "tf.AddV2"(%0, %1) : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

func.func @bias_with_leading_axes(%x: tensor<?x4x4x2xf32>, %w: tensor<1x1x2x3xf32>) -> tensor<?x4x4x3xf32> {
  %b = "tf.Const"() {value = dense<[[[[1.0, 2.0, 3.0]]]]> : tensor<1x1x1x3xf32>} : () -> tensor<1x1x1x3xf32>
  %0 = "tf.Conv2D"(%x, %w) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<?x4x4x2xf32>, tensor<1x1x2x3xf32>) -> tensor<?x4x4x3xf32>
  %1 = "tf.AddV2"(%0, %b) : (tensor<?x4x4x3xf32>, tensor<1x1x1x3xf32>) -> tensor<?x4x4x3xf32>
  return %1 : tensor<?x4x4x3xf32>
}

func.func @gain_before_layers(%x: tensor<2x2x3xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x3xf32>) {
  %0 = "tf.Const"() {value = dense<[0.0625, 0.8125, -1.8125]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
  %2 = "tf.Const"() {value = dense<[[1.6875, -0.0625], [-1.5625, -0.6875], [-1.0625, 0.9375]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %3 = "tf.BatchMatMulV2"(%1, %2) : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
  %4 = "tf.Const"() {value = dense<[[1.8125, -0.0625, 1.0625], [-1.1875, -0.0625, -1.9375], [-0.3125, 1.3125, 0.1875]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>
  %5 = "tf.BatchMatMulV2"(%1, %4) {adj_y = true} : (tensor<2x2x3xf32>, tensor<3x3xf32>) -> tensor<2x2x3xf32>
  return %3, %5 : tensor<2x2x2xf32>, tensor<2x2x3xf32>
}

func.func @gain_that_is_read_elsewhere_stays(%x: tensor<2x3xf32>) -> (tensor<2x2xf32>, tensor<2x3xf32>) {
  %0 = "tf.Const"() {value = dense<[-0.5625, 1.0625, -0.6875]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %2 = "tf.Const"() {value = dense<[[-1.4375, -0.9375], [1.5625, -0.9375], [-0.9375, -1.9375]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %3 = "tf.MatMul"(%1, %2) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  return %3, %1 : tensor<2x2xf32>, tensor<2x3xf32>
}

func.func @gain_by_row_stays(%x: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %0 = "tf.Const"() {value = dense<[[-1.9375], [-0.3125], [-0.3125]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<3x3xf32>, tensor<3x1xf32>) -> tensor<3x3xf32>
  %2 = "tf.Const"() {value = dense<[[-0.6875, -0.6875, 0.3125], [0.5625, -0.4375, -0.3125], [-0.5625, -0.4375, 1.0625]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>
  %3 = "tf.MatMul"(%1, %2) : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  return %3 : tensor<3x3xf32>
}

func.func @gains_by_head(%x: tensor<2x2x3xf32>) -> tensor<2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[[0.4375, -1.8125, 0.9375], [1.3125, -0.6875, -0.8125]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x3xf32>
  %2 = "tf.Const"() {value = dense<[[[0.0625, -1.4375], [0.6875, 0.4375]], [[-1.9375, 0.6875], [-1.4375, 0.4375]], [[0.8125, 0.4375], [1.8125, 0.5625]]]> : tensor<3x2x2xf32>} : () -> tensor<3x2x2xf32>
  %3 = "tf.Einsum"(%1, %2) {equation = "abc,cdb->abd"} : (tensor<2x2x3xf32>, tensor<3x2x2xf32>) -> tensor<2x2x2xf32>
  %4 = "tf.Const"() {value = dense<[[-0.5625, 1.8125], [1.8125, -0.5625]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %5 = "tf.Mul"(%3, %4) : (tensor<2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2x2xf32>
  return %5 : tensor<2x2x2xf32>
}

func.func @gain_before_groups_stays(%x: tensor<1x2x2x4xf32>) -> tensor<1x2x2x4xf32> {
  %0 = "tf.Const"() {value = dense<[-1.5625, 0.0625, -1.8125, 0.8125]> : tensor<4xf32>} : () -> tensor<4xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<1x2x2x4xf32>, tensor<4xf32>) -> tensor<1x2x2x4xf32>
  %2 = "tf.Const"() {value = dense<[[[[1.1875, -1.8125, 1.3125, 0.9375], [1.0625, -1.9375, 1.5625, -1.6875]]]]> : tensor<1x1x2x4xf32>} : () -> tensor<1x1x2x4xf32>
  %3 = "tf.Conv2D"(%1, %2) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x4xf32>, tensor<1x1x2x4xf32>) -> tensor<1x2x2x4xf32>
  return %3 : tensor<1x2x2x4xf32>
}

func.func @rectified_batch_norm_before_matmul(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = "tf.Const"() {value = dense<[1.6875, 0.5625, 1.4375]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %2 = "tf.Const"() {value = dense<[-0.4375, -1.0625, -0.0625]> : tensor<3xf32>} : () -> tensor<3xf32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %4 = "tf.Relu"(%3) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = "tf.Const"() {value = dense<[[1.6875, 0.8125], [0.8125, 0.0625], [1.6875, -1.1875]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %6 = "tf.MatMul"(%4, %5) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %7 = "tf.Const"() {value = dense<[1.4375, 1.6875, 1.8125]> : tensor<3xf32>} : () -> tensor<3xf32>
  %8 = "tf.Mul"(%y, %7) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %9 = "tf.Const"() {value = dense<[0.9375, 0.3125, -1.6875]> : tensor<3xf32>} : () -> tensor<3xf32>
  %10 = "tf.BiasAdd"(%8, %9) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %11 = "tf.Relu"(%10) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %12 = "tf.Const"() {value = dense<[[1.4375, -1.3125], [-0.3125, 0.6875], [0.9375, -0.8125]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %13 = "tf.MatMul"(%11, %12) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  return %6, %13 : tensor<2x2xf32>, tensor<2x2xf32>
}

func.func @rectified_batch_norm_before_batch_matmul(%x: tensor<2x2x3xf32>, %y: tensor<2x2x3xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
  %0 = "tf.Const"() {value = dense<[0.9375, 0.8125, 1.6875]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
  %2 = "tf.Const"() {value = dense<[-1.3125, 0.4375, 0.5625]> : tensor<3xf32>} : () -> tensor<3xf32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
  %4 = "tf.Relu"(%3) : (tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
  %5 = "tf.Const"() {value = dense<[[0.4375, -0.5625], [-1.3125, -0.8125], [0.4375, 1.8125]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %6 = "tf.BatchMatMulV2"(%4, %5) : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
  %7 = "tf.Const"() {value = dense<[0.5625, 1.6875, 0.3125]> : tensor<3xf32>} : () -> tensor<3xf32>
  %8 = "tf.Mul"(%y, %7) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
  %9 = "tf.Const"() {value = dense<[-1.3125, 1.1875, -1.6875]> : tensor<3xf32>} : () -> tensor<3xf32>
  %10 = "tf.BiasAdd"(%8, %9) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
  %11 = "tf.Relu"(%10) : (tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
  %12 = "tf.Const"() {value = dense<[[-0.0625, 0.8125], [0.0625, 1.6875], [1.3125, -0.8125]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %13 = "tf.BatchMatMulV2"(%11, %12) : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
  return %6, %13 : tensor<2x2x2xf32>, tensor<2x2x2xf32>
}

func.func @rectified_batch_norm_before_einsum(%x: tensor<2x2x3xf32>, %y: tensor<2x2x3xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
  %0 = "tf.Const"() {value = dense<[0.3125, 1.5625, 0.3125]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
  %2 = "tf.Const"() {value = dense<[1.9375, 0.6875, -0.3125]> : tensor<3xf32>} : () -> tensor<3xf32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
  %4 = "tf.Relu"(%3) : (tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
  %5 = "tf.Const"() {value = dense<[[-0.9375, -0.9375, 1.3125], [-1.1875, -0.6875, 1.4375]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %6 = "tf.Einsum"(%4, %5) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
  %7 = "tf.Const"() {value = dense<[0.9375, 0.5625, 0.3125]> : tensor<3xf32>} : () -> tensor<3xf32>
  %8 = "tf.Mul"(%y, %7) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
  %9 = "tf.Const"() {value = dense<[1.3125, 0.3125, -0.8125]> : tensor<3xf32>} : () -> tensor<3xf32>
  %10 = "tf.BiasAdd"(%8, %9) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
  %11 = "tf.Relu"(%10) : (tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
  %12 = "tf.Const"() {value = dense<[[1.6875, -0.6875, 1.6875], [1.9375, 0.5625, 1.8125]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %13 = "tf.Einsum"(%11, %12) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
  return %6, %13 : tensor<2x2x2xf32>, tensor<2x2x2xf32>
}

func.func @rectified_batch_norm_before_convolution(%x: tensor<1x2x2x3xf32>, %y: tensor<1x2x2x3xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) {
  %0 = "tf.Const"() {value = dense<[0.8125, 0.8125, 1.1875]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  %2 = "tf.Const"() {value = dense<[1.1875, -0.8125, -1.0625]> : tensor<3xf32>} : () -> tensor<3xf32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  %4 = "tf.Relu"(%3) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  %5 = "tf.Const"() {value = dense<[[[[1.0625, -0.5625], [1.9375, 0.6875], [-0.5625, -1.3125]]]]> : tensor<1x1x3x2xf32>} : () -> tensor<1x1x3x2xf32>
  %6 = "tf.Conv2D"(%4, %5) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x3xf32>, tensor<1x1x3x2xf32>) -> tensor<1x2x2x2xf32>
  %7 = "tf.Const"() {value = dense<[1.1875, 0.8125, 1.3125]> : tensor<3xf32>} : () -> tensor<3xf32>
  %8 = "tf.Mul"(%y, %7) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  %9 = "tf.Const"() {value = dense<[0.9375, -1.4375, 0.8125]> : tensor<3xf32>} : () -> tensor<3xf32>
  %10 = "tf.BiasAdd"(%8, %9) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  %11 = "tf.Relu"(%10) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  %12 = "tf.Const"() {value = dense<[[[[-1.6875, 0.4375], [0.9375, 0.1875], [1.9375, 0.0625]]]]> : tensor<1x1x3x2xf32>} : () -> tensor<1x1x3x2xf32>
  %13 = "tf.Conv2D"(%11, %12) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x3xf32>, tensor<1x1x3x2xf32>) -> tensor<1x2x2x2xf32>
  return %6, %13 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>
}

func.func @rectified_batch_norm_before_depthwise(%x: tensor<1x2x2x3xf32>, %y: tensor<1x2x2x3xf32>) -> (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) {
  %0 = "tf.Const"() {value = dense<[1.8125, 1.6875, 1.6875]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  %2 = "tf.Const"() {value = dense<[0.3125, 0.6875, -0.5625]> : tensor<3xf32>} : () -> tensor<3xf32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  %4 = "tf.Relu"(%3) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  %5 = "tf.Const"() {value = dense<[[[[-1.9375], [1.8125], [0.0625]]], [[[0.5625], [0.1875], [1.6875]]]]> : tensor<2x1x3x1xf32>} : () -> tensor<2x1x3x1xf32>
  %6 = "tf.DepthwiseConv2dNative"(%4, %5) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x3xf32>, tensor<2x1x3x1xf32>) -> tensor<1x2x2x3xf32>
  %7 = "tf.Const"() {value = dense<[0.8125, 1.9375, 1.3125]> : tensor<3xf32>} : () -> tensor<3xf32>
  %8 = "tf.Mul"(%y, %7) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  %9 = "tf.Const"() {value = dense<[0.8125, 0.8125, 0.1875]> : tensor<3xf32>} : () -> tensor<3xf32>
  %10 = "tf.BiasAdd"(%8, %9) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  %11 = "tf.Relu"(%10) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  %12 = "tf.Const"() {value = dense<[[[[0.8125], [1.3125], [0.8125]]], [[[-0.5625], [1.5625], [0.9375]]]]> : tensor<2x1x3x1xf32>} : () -> tensor<2x1x3x1xf32>
  %13 = "tf.DepthwiseConv2dNative"(%11, %12) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x3xf32>, tensor<2x1x3x1xf32>) -> tensor<1x2x2x3xf32>
  return %6, %13 : tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>
}

func.func @rectified_batch_norm_before_volume(%x: tensor<1x1x2x2x3xf32>, %y: tensor<1x1x2x2x3xf32>) -> (tensor<1x1x2x2x2xf32>, tensor<1x1x2x2x2xf32>) {
  %0 = "tf.Const"() {value = dense<[0.9375, 1.3125, 0.5625]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<1x1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x1x2x2x3xf32>
  %2 = "tf.Const"() {value = dense<[-0.6875, -0.4375, 0.9375]> : tensor<3xf32>} : () -> tensor<3xf32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<1x1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x1x2x2x3xf32>
  %4 = "tf.Relu"(%3) : (tensor<1x1x2x2x3xf32>) -> tensor<1x1x2x2x3xf32>
  %5 = "tf.Const"() {value = dense<[[[[[1.8125, 0.3125], [-1.3125, 1.3125], [-0.6875, 1.3125]], [[0.4375, 0.1875], [-1.8125, -0.4375], [-0.6875, 1.5625]]]]]> : tensor<1x1x2x3x2xf32>} : () -> tensor<1x1x2x3x2xf32>
  %6 = "tf.Conv3D"(%4, %5) {padding = "SAME", strides = [1, 1, 1, 1, 1]} : (tensor<1x1x2x2x3xf32>, tensor<1x1x2x3x2xf32>) -> tensor<1x1x2x2x2xf32>
  %7 = "tf.Const"() {value = dense<[1.4375, 1.5625, 0.5625]> : tensor<3xf32>} : () -> tensor<3xf32>
  %8 = "tf.Mul"(%y, %7) : (tensor<1x1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x1x2x2x3xf32>
  %9 = "tf.Const"() {value = dense<[-0.1875, -0.5625, -1.6875]> : tensor<3xf32>} : () -> tensor<3xf32>
  %10 = "tf.BiasAdd"(%8, %9) : (tensor<1x1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x1x2x2x3xf32>
  %11 = "tf.Relu"(%10) : (tensor<1x1x2x2x3xf32>) -> tensor<1x1x2x2x3xf32>
  %12 = "tf.Const"() {value = dense<[[[[[1.8125, -0.1875], [-0.6875, -1.5625], [-0.9375, -1.0625]], [[0.5625, -0.5625], [1.8125, -0.4375], [-1.6875, 1.3125]]]]]> : tensor<1x1x2x3x2xf32>} : () -> tensor<1x1x2x3x2xf32>
  %13 = "tf.Conv3D"(%11, %12) {padding = "SAME", strides = [1, 1, 1, 1, 1]} : (tensor<1x1x2x2x3xf32>, tensor<1x1x2x3x2xf32>) -> tensor<1x1x2x2x2xf32>
  return %6, %13 : tensor<1x1x2x2x2xf32>, tensor<1x1x2x2x2xf32>
}

func.func @rectified_negative_scale_stays(%x: tensor<2x3xf32>) -> tensor<2x2xf32> {
  %0 = "tf.Const"() {value = dense<[1.5, -0.5, 2.0]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %2 = "tf.Const"() {value = dense<[1.6875, 0.8125, 1.0625]> : tensor<3xf32>} : () -> tensor<3xf32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %4 = "tf.Relu"(%3) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = "tf.Const"() {value = dense<[[-1.4375, -0.3125], [-0.0625, 0.9375], [-1.9375, 0.8125]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %6 = "tf.MatMul"(%4, %5) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  return %6 : tensor<2x2xf32>
}

func.func @quantized_matmul(%x: tensor<1x4xf32>, %w: tensor<4x2xi8>) -> (tensor<1x2xf32>, tensor<1x2xf32>) {
  %0 = "tf.Cast"(%w) : (tensor<4x2xi8>) -> tensor<4x2xf32>
  %1 = "tf.Const"() {value = dense<[1.0625, 0.8125]> : tensor<2xf32>} : () -> tensor<2xf32>
  %2 = "tf.Mul"(%0, %1) : (tensor<4x2xf32>, tensor<2xf32>) -> tensor<4x2xf32>
  %3 = "tf.MatMul"(%x, %2) : (tensor<1x4xf32>, tensor<4x2xf32>) -> tensor<1x2xf32>
  %4 = "tf.Const"() {value = dense<[1.9375, 1.0625]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.RealDiv"(%0, %4) : (tensor<4x2xf32>, tensor<2xf32>) -> tensor<4x2xf32>
  %6 = "tf.MatMul"(%x, %5) : (tensor<1x4xf32>, tensor<4x2xf32>) -> tensor<1x2xf32>
  return %3, %6 : tensor<1x2xf32>, tensor<1x2xf32>
}

func.func @quantized_batch_matmul(%x: tensor<1x1x4xf32>, %w: tensor<4x2xi8>) -> (tensor<1x1x2xf32>, tensor<1x1x2xf32>) {
  %0 = "tf.Cast"(%w) : (tensor<4x2xi8>) -> tensor<4x2xf32>
  %1 = "tf.Const"() {value = dense<[1.9375, 0.4375]> : tensor<2xf32>} : () -> tensor<2xf32>
  %2 = "tf.Mul"(%0, %1) : (tensor<4x2xf32>, tensor<2xf32>) -> tensor<4x2xf32>
  %3 = "tf.BatchMatMulV2"(%x, %2) : (tensor<1x1x4xf32>, tensor<4x2xf32>) -> tensor<1x1x2xf32>
  %4 = "tf.Const"() {value = dense<[1.6875, 1.9375]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.RealDiv"(%0, %4) : (tensor<4x2xf32>, tensor<2xf32>) -> tensor<4x2xf32>
  %6 = "tf.BatchMatMulV2"(%x, %5) : (tensor<1x1x4xf32>, tensor<4x2xf32>) -> tensor<1x1x2xf32>
  return %3, %6 : tensor<1x1x2xf32>, tensor<1x1x2xf32>
}

func.func @quantized_einsum(%x: tensor<1x4xf32>, %w: tensor<2x4xi8>) -> (tensor<1x2xf32>, tensor<1x2xf32>) {
  %0 = "tf.Cast"(%w) : (tensor<2x4xi8>) -> tensor<2x4xf32>
  %1 = "tf.Const"() {value = dense<[[1.3125], [0.9375]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
  %2 = "tf.Mul"(%0, %1) : (tensor<2x4xf32>, tensor<2x1xf32>) -> tensor<2x4xf32>
  %3 = "tf.Einsum"(%x, %2) {equation = "ab,cb->ac"} : (tensor<1x4xf32>, tensor<2x4xf32>) -> tensor<1x2xf32>
  %4 = "tf.Const"() {value = dense<[[0.3125], [1.3125]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
  %5 = "tf.RealDiv"(%0, %4) : (tensor<2x4xf32>, tensor<2x1xf32>) -> tensor<2x4xf32>
  %6 = "tf.Einsum"(%x, %5) {equation = "ab,cb->ac"} : (tensor<1x4xf32>, tensor<2x4xf32>) -> tensor<1x2xf32>
  return %3, %6 : tensor<1x2xf32>, tensor<1x2xf32>
}

func.func @quantized_convolution(%x: tensor<1x2x1x2xf32>, %w: tensor<2x1x2x2xi8>) -> (tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>) {
  %0 = "tf.Cast"(%w) : (tensor<2x1x2x2xi8>) -> tensor<2x1x2x2xf32>
  %1 = "tf.Const"() {value = dense<[1.4375, 0.8125]> : tensor<2xf32>} : () -> tensor<2xf32>
  %2 = "tf.Mul"(%0, %1) : (tensor<2x1x2x2xf32>, tensor<2xf32>) -> tensor<2x1x2x2xf32>
  %3 = "tf.Conv2D"(%x, %2) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<1x2x1x2xf32>, tensor<2x1x2x2xf32>) -> tensor<1x1x1x2xf32>
  %4 = "tf.Const"() {value = dense<[0.4375, 0.8125]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.RealDiv"(%0, %4) : (tensor<2x1x2x2xf32>, tensor<2xf32>) -> tensor<2x1x2x2xf32>
  %6 = "tf.Conv2D"(%x, %5) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<1x2x1x2xf32>, tensor<2x1x2x2xf32>) -> tensor<1x1x1x2xf32>
  return %3, %6 : tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>
}

func.func @quantized_depthwise(%x: tensor<1x2x2x2xf32>, %w: tensor<2x2x2x1xi8>) -> (tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>) {
  %0 = "tf.Cast"(%w) : (tensor<2x2x2x1xi8>) -> tensor<2x2x2x1xf32>
  %1 = "tf.Const"() {value = dense<[[1.3125], [1.3125]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
  %2 = "tf.Mul"(%0, %1) : (tensor<2x2x2x1xf32>, tensor<2x1xf32>) -> tensor<2x2x2x1xf32>
  %3 = "tf.DepthwiseConv2dNative"(%x, %2) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<1x2x2x2xf32>, tensor<2x2x2x1xf32>) -> tensor<1x1x1x2xf32>
  %4 = "tf.Const"() {value = dense<[[0.9375], [1.4375]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
  %5 = "tf.RealDiv"(%0, %4) : (tensor<2x2x2x1xf32>, tensor<2x1xf32>) -> tensor<2x2x2x1xf32>
  %6 = "tf.DepthwiseConv2dNative"(%x, %5) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<1x2x2x2xf32>, tensor<2x2x2x1xf32>) -> tensor<1x1x1x2xf32>
  return %3, %6 : tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>
}

func.func @quantized_volume(%x: tensor<1x1x2x1x2xf32>, %w: tensor<1x2x1x2x2xi8>) -> (tensor<1x1x1x1x2xf32>, tensor<1x1x1x1x2xf32>) {
  %0 = "tf.Cast"(%w) : (tensor<1x2x1x2x2xi8>) -> tensor<1x2x1x2x2xf32>
  %1 = "tf.Const"() {value = dense<[0.8125, 0.9375]> : tensor<2xf32>} : () -> tensor<2xf32>
  %2 = "tf.Mul"(%0, %1) : (tensor<1x2x1x2x2xf32>, tensor<2xf32>) -> tensor<1x2x1x2x2xf32>
  %3 = "tf.Conv3D"(%x, %2) {padding = "VALID", strides = [1, 1, 1, 1, 1]} : (tensor<1x1x2x1x2xf32>, tensor<1x2x1x2x2xf32>) -> tensor<1x1x1x1x2xf32>
  %4 = "tf.Const"() {value = dense<[1.9375, 0.5625]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.RealDiv"(%0, %4) : (tensor<1x2x1x2x2xf32>, tensor<2xf32>) -> tensor<1x2x1x2x2xf32>
  %6 = "tf.Conv3D"(%x, %5) {padding = "VALID", strides = [1, 1, 1, 1, 1]} : (tensor<1x1x2x1x2xf32>, tensor<1x2x1x2x2xf32>) -> tensor<1x1x1x1x2xf32>
  return %3, %6 : tensor<1x1x1x1x2xf32>, tensor<1x1x1x1x2xf32>
}

func.func @quantized_by_input_stays(%x: tensor<1x4xf32>, %w: tensor<4x4xi8>) -> tensor<1x4xf32> {
  %0 = "tf.Cast"(%w) : (tensor<4x4xi8>) -> tensor<4x4xf32>
  %1 = "tf.Const"() {value = dense<[[1.0625], [1.0625], [1.9375], [1.4375]]> : tensor<4x1xf32>} : () -> tensor<4x1xf32>
  %2 = "tf.Mul"(%0, %1) : (tensor<4x4xf32>, tensor<4x1xf32>) -> tensor<4x4xf32>
  %3 = "tf.MatMul"(%x, %2) : (tensor<1x4xf32>, tensor<4x4xf32>) -> tensor<1x4xf32>
  return %3 : tensor<1x4xf32>
}

func.func @scaled_embedding(%x: tensor<2xi32>) -> tensor<2x2xf32> {
  %0 = "tf.Const"() {value = dense<[[0.9375, 1.6875], [-0.8125, -0.6875], [1.0625, 1.8125], [-0.4375, -0.9375]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>
  %1 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %2 = "tf.GatherV2"(%0, %x, %1) : (tensor<4x2xf32>, tensor<2xi32>, tensor<i32>) -> tensor<2x2xf32>
  %3 = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %4 = "tf.Mul"(%2, %3) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  return %4 : tensor<2x2xf32>
}

func.func @scaled_rows_of_matmul(%x: tensor<1x2x3xf32>) -> tensor<2x2xf32> {
  %0 = "tf.Const"() {value = dense<[-1.3125, 0.8125, -1.9375]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<1x2x3xf32>, tensor<3xf32>) -> tensor<1x2x3xf32>
  %2 = "tf.Const"() {value = dense<[2, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %3 = "tf.Reshape"(%1, %2) : (tensor<1x2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %4 = "tf.Const"() {value = dense<[[1.0625, -1.1875], [0.5625, -0.8125], [0.5625, 1.0625]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %5 = "tf.MatMul"(%3, %4) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  return %5 : tensor<2x2xf32>
}

func.func @scaled_scores_of_matmul(%x: tensor<2x3xf32>, %k: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "tf.Const"() {value = dense<[[1.4375, 1.4375], [-0.1875, 1.9375], [0.3125, 1.8125]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %1 = "tf.MatMul"(%x, %0) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %2 = "tf.MatMul"(%1, %k) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %3 = "tf.Const"() {value = dense<0.375> : tensor<f32>} : () -> tensor<f32>
  %4 = "tf.Mul"(%2, %3) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  return %4 : tensor<2x2xf32>
}

func.func @offset_before_matmul_twice(%x: tensor<2x3xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = "tf.Const"() {value = dense<[1.0625, 1.0625, -0.6875]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.AddV2"(%x, %0) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %2 = "tf.Const"() {value = dense<[[0.0625, 0.4375], [1.9375, 0.0625], [1.3125, -1.8125]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %3 = "tf.MatMul"(%1, %2) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %4 = "tf.Const"() {value = dense<[0.5625, 0.4375]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.BiasAdd"(%3, %4) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %6 = "tf.Const"() {value = dense<[[1.9375, 0.3125], [-0.8125, 1.8125], [-1.8125, -1.0625]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %7 = "tf.MatMul"(%1, %6) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %8 = "tf.Const"() {value = dense<[1.5625, -0.0625]> : tensor<2xf32>} : () -> tensor<2xf32>
  %9 = "tf.BiasAdd"(%7, %8) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %5, %9 : tensor<2x2xf32>, tensor<2x2xf32>
}

func.func @last_row_of_matmul(%x: tensor<2x3xf32>) -> tensor<1x2xf32> {
  %0 = "tf.Const"() {value = dense<[[0.3125, -1.6875], [-0.9375, 1.1875], [-1.9375, 1.8125]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %1 = "tf.MatMul"(%x, %0) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %2 = "tf.Const"() {value = dense<[-1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %3 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  %4 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %5 = "tf.StridedSlice"(%1, %2, %3, %4) {end_mask = 1 : i64} : (tensor<2x2xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x2xf32>
  return %5 : tensor<1x2xf32>
}

func.func @scaled_rows_of_batch_matmul(%x: tensor<1x2x2x3xf32>) -> tensor<2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[0.1875, -0.0625, 1.8125]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  %2 = "tf.Const"() {value = dense<[2, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>
  %3 = "tf.Reshape"(%1, %2) : (tensor<1x2x2x3xf32>, tensor<3xi32>) -> tensor<2x2x3xf32>
  %4 = "tf.Const"() {value = dense<[[-1.6875, -0.0625], [1.9375, 0.1875], [-0.8125, 0.3125]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %5 = "tf.BatchMatMulV2"(%3, %4) : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
  return %5 : tensor<2x2x2xf32>
}

func.func @scaled_scores_of_batch_matmul(%x: tensor<2x2x3xf32>, %k: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[[0.3125, 1.9375], [1.8125, -1.0625], [-1.8125, -0.9375]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %1 = "tf.BatchMatMulV2"(%x, %0) : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
  %2 = "tf.BatchMatMulV2"(%1, %k) : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %3 = "tf.Const"() {value = dense<0.375> : tensor<f32>} : () -> tensor<f32>
  %4 = "tf.Mul"(%2, %3) : (tensor<2x2x2xf32>, tensor<f32>) -> tensor<2x2x2xf32>
  return %4 : tensor<2x2x2xf32>
}

func.func @offset_before_batch_matmul_twice(%x: tensor<2x2x3xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
  %0 = "tf.Const"() {value = dense<[0.4375, 0.3125, 0.6875]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.AddV2"(%x, %0) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
  %2 = "tf.Const"() {value = dense<[[0.3125, -1.8125], [1.6875, 0.8125], [0.9375, -0.9375]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %3 = "tf.BatchMatMulV2"(%1, %2) : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
  %4 = "tf.Const"() {value = dense<[-1.6875, -1.9375]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.BiasAdd"(%3, %4) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
  %6 = "tf.Const"() {value = dense<[[0.0625, 1.6875], [-1.1875, -0.4375], [-1.9375, 1.4375]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %7 = "tf.BatchMatMulV2"(%1, %6) : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
  %8 = "tf.Const"() {value = dense<[1.4375, 1.8125]> : tensor<2xf32>} : () -> tensor<2xf32>
  %9 = "tf.BiasAdd"(%7, %8) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
  return %5, %9 : tensor<2x2x2xf32>, tensor<2x2x2xf32>
}

func.func @last_row_of_batch_matmul(%x: tensor<2x2x3xf32>) -> tensor<2x2xf32> {
  %0 = "tf.Const"() {value = dense<[[1.0625, 1.8125], [1.1875, -0.4375], [0.3125, 1.6875]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %1 = "tf.BatchMatMulV2"(%x, %0) : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
  %2 = "tf.Const"() {value = dense<[0, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %3 = "tf.Const"() {value = dense<[0, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %4 = "tf.Const"() {value = dense<[1, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %5 = "tf.StridedSlice"(%1, %2, %3, %4) {begin_mask = 1 : i64, end_mask = 1 : i64, shrink_axis_mask = 2 : i64} : (tensor<2x2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x2xf32>
  return %5 : tensor<2x2xf32>
}

func.func @scaled_rows_of_einsum(%x: tensor<1x2x2x3xf32>) -> tensor<2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[-1.4375, 0.4375, -1.9375]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  %2 = "tf.Const"() {value = dense<[2, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>
  %3 = "tf.Reshape"(%1, %2) : (tensor<1x2x2x3xf32>, tensor<3xi32>) -> tensor<2x2x3xf32>
  %4 = "tf.Const"() {value = dense<[[1.4375, 0.3125, 1.8125], [0.4375, -0.8125, -0.6875]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %5 = "tf.Einsum"(%3, %4) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
  return %5 : tensor<2x2x2xf32>
}

func.func @scaled_scores_of_einsum(%x: tensor<2x2x3xf32>, %k: tensor<2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[[1.8125, 1.9375, 0.6875], [-0.8125, 1.4375, -1.5625]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %1 = "tf.Einsum"(%x, %0) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
  %2 = "tf.Einsum"(%1, %k) {equation = "abc,dc->abd"} : (tensor<2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2x2xf32>
  %3 = "tf.Const"() {value = dense<0.375> : tensor<f32>} : () -> tensor<f32>
  %4 = "tf.Mul"(%2, %3) : (tensor<2x2x2xf32>, tensor<f32>) -> tensor<2x2x2xf32>
  return %4 : tensor<2x2x2xf32>
}

func.func @offset_before_einsum_twice(%x: tensor<2x2x3xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
  %0 = "tf.Const"() {value = dense<[-1.4375, -0.1875, 0.1875]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.AddV2"(%x, %0) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
  %2 = "tf.Const"() {value = dense<[[-1.3125, -1.4375, -1.8125], [0.6875, 1.4375, -1.4375]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %3 = "tf.Einsum"(%1, %2) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
  %4 = "tf.Const"() {value = dense<[1.1875, 1.9375]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.BiasAdd"(%3, %4) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
  %6 = "tf.Const"() {value = dense<[[-1.5625, -1.0625, -1.0625], [-0.1875, -1.0625, -0.9375]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %7 = "tf.Einsum"(%1, %6) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
  %8 = "tf.Const"() {value = dense<[0.3125, 1.5625]> : tensor<2xf32>} : () -> tensor<2xf32>
  %9 = "tf.BiasAdd"(%7, %8) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
  return %5, %9 : tensor<2x2x2xf32>, tensor<2x2x2xf32>
}

func.func @last_row_of_einsum(%x: tensor<2x2x3xf32>) -> tensor<2x2xf32> {
  %0 = "tf.Const"() {value = dense<[[-0.8125, -0.5625], [-0.5625, 1.3125], [-0.6875, -1.4375]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %1 = "tf.Einsum"(%x, %0) {equation = "abc,cd->abd"} : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
  %2 = "tf.Const"() {value = dense<[0, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %3 = "tf.Const"() {value = dense<[0, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %4 = "tf.Const"() {value = dense<[1, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %5 = "tf.StridedSlice"(%1, %2, %3, %4) {begin_mask = 1 : i64, end_mask = 1 : i64, shrink_axis_mask = 2 : i64} : (tensor<2x2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x2xf32>
  return %5 : tensor<2x2xf32>
}

func.func @biases_around_einsum(%x: tensor<2x2x3xf32>, %t: tensor<2x2x3xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
  %0 = "tf.Const"() {value = dense<[-0.3125, -1.6875, -1.1875]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.BiasAdd"(%x, %0) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
  %2 = "tf.Const"() {value = dense<[[1.0625, -1.4375, 0.1875], [-1.5625, -1.0625, 1.1875]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %3 = "tf.Einsum"(%1, %2) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
  %4 = "tf.Const"() {value = dense<[-0.9375, -1.9375]> : tensor<2xf32>} : () -> tensor<2xf32>
  %5 = "tf.BiasAdd"(%3, %4) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
  %6 = "tf.Const"() {value = dense<[1.4375, -1.3125, 0.5625]> : tensor<3xf32>} : () -> tensor<3xf32>
  %7 = "tf.BiasAdd"(%x, %6) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
  %8 = "tf.AddV2"(%t, %7) : (tensor<2x2x3xf32>, tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
  %9 = "tf.Const"() {value = dense<[[1.9375, 1.9375, 0.8125], [0.9375, -1.5625, -0.9375]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %10 = "tf.Einsum"(%8, %9) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
  %11 = "tf.Const"() {value = dense<[0.3125, -0.8125]> : tensor<2xf32>} : () -> tensor<2xf32>
  %12 = "tf.BiasAdd"(%10, %11) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
  return %5, %12 : tensor<2x2x2xf32>, tensor<2x2x2xf32>
}

func.func @normalized_input_of_einsum(%x: tensor<2x2x3xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
  %0 = "tf.Const"() {value = dense<0.25> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.Mul"(%x, %0) : (tensor<2x2x3xf32>, tensor<f32>) -> tensor<2x2x3xf32>
  %2 = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<2x2x3xf32>, tensor<f32>) -> tensor<2x2x3xf32>
  %4 = "tf.Const"() {value = dense<[[0.3125, -0.1875, 0.0625], [-1.4375, -0.0625, 0.0625]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %5 = "tf.Einsum"(%3, %4) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
  %6 = "tf.Const"() {value = dense<0.75> : tensor<f32>} : () -> tensor<f32>
  %7 = "tf.Mul"(%x, %6) : (tensor<2x2x3xf32>, tensor<f32>) -> tensor<2x2x3xf32>
  %8 = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %9 = "tf.Sub"(%7, %8) : (tensor<2x2x3xf32>, tensor<f32>) -> tensor<2x2x3xf32>
  %10 = "tf.Const"() {value = dense<[[0.3125, -0.9375, -0.0625], [0.9375, 1.6875, 1.0625]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %11 = "tf.Einsum"(%9, %10) {equation = "abc,dc->abd"} : (tensor<2x2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
  return %5, %11 : tensor<2x2x2xf32>, tensor<2x2x2xf32>
}

func.func @first_logits(%x: tensor<?x?x3xf32>) -> tensor<?x2xf32> {
  %0 = "tf.Const"() {value = dense<[[-0.5625, -0.9375], [-1.8125, 0.6875], [-1.3125, -1.6875]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %1 = "tf.BatchMatMulV2"(%x, %0) : (tensor<?x?x3xf32>, tensor<3x2xf32>) -> tensor<?x?x2xf32>
  %2 = "tf.Const"() {value = dense<[-1.3125, -1.0625]> : tensor<2xf32>} : () -> tensor<2xf32>
  %3 = "tf.BiasAdd"(%1, %2) : (tensor<?x?x2xf32>, tensor<2xf32>) -> tensor<?x?x2xf32>
  %4 = "tf.Const"() {value = dense<[0, 0, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %5 = "tf.Const"() {value = dense<[0, 1, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %6 = "tf.Const"() {value = dense<[1, 1, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %7 = "tf.StridedSlice"(%3, %4, %5, %6) {begin_mask = 5 : i64, end_mask = 5 : i64, shrink_axis_mask = 2 : i64} : (tensor<?x?x2xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<?x2xf32>
  return %7 : tensor<?x2xf32>
}

func.func @slice_of_columns_stays(%x: tensor<2x2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tf.Const"() {value = dense<[[1.6875, -0.0625, 1.0625], [1.6875, 1.8125, 0.5625], [-1.1875, -1.8125, 1.0625]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>
  %1 = "tf.BatchMatMulV2"(%x, %0) : (tensor<2x2x3xf32>, tensor<3x3xf32>) -> tensor<2x2x3xf32>
  %2 = "tf.Const"() {value = dense<[-1.5625, -0.8125, 1.4375]> : tensor<3xf32>} : () -> tensor<3xf32>
  %3 = "tf.BiasAdd"(%1, %2) : (tensor<2x2x3xf32>, tensor<3xf32>) -> tensor<2x2x3xf32>
  %4 = "tf.Const"() {value = dense<[0, 0, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %5 = "tf.Const"() {value = dense<[0, 1, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %6 = "tf.Const"() {value = dense<[1, 1, -1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %7 = "tf.StridedSlice"(%3, %4, %5, %6) {begin_mask = 5 : i64, end_mask = 5 : i64, shrink_axis_mask = 2 : i64} : (tensor<2x2x3xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2x3xf32>
  return %7 : tensor<2x3xf32>
}

func.func @scaled_rotation(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tf.Const"() {value = dense<[[-0.1875, -1.0625, -1.3125], [1.9375, -0.3125, -0.9375]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %1 = "tf.Mul"(%x, %0) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tf.Const"() {value = dense<[[1.0625, 0.8125, -0.0625], [0.3125, 0.6875, 0.8125]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %3 = "tf.Mul"(%y, %2) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "tf.AddV2"(%1, %3) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = "tf.Const"() {value = dense<0.375> : tensor<f32>} : () -> tensor<f32>
  %6 = "tf.Mul"(%4, %5) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %6 : tensor<2x3xf32>
}

func.func @gelu_between_layers(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tf.Const"() {value = dense<[[1.0625, 1.0625], [-0.9375, 0.8125], [0.3125, 1.4375]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %1 = "tf.MatMul"(%x, %0) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %2 = "tf.Const"() {value = dense<[0.9375, -1.6875]> : tensor<2xf32>} : () -> tensor<2xf32>
  %3 = "tf.BiasAdd"(%1, %2) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %4 = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %5 = "tf.Mul"(%3, %4) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %6 = "tf.Const"() {value = dense<0.70710677> : tensor<f32>} : () -> tensor<f32>
  %7 = "tf.Mul"(%3, %6) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %8 = "tf.Erf"(%7) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %9 = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %10 = "tf.AddV2"(%8, %9) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %11 = "tf.Mul"(%5, %10) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %12 = "tf.Const"() {value = dense<[[-0.3125, -0.5625, 1.1875], [-1.4375, -1.1875, -1.6875]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %13 = "tf.MatMul"(%11, %12) : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %13 : tensor<2x3xf32>
}

func.func @two_linear_convolutions(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = "tf.Const"() {value = dense<[[[[-1.6875, -0.5625, -0.4375], [-0.4375, -1.6875, 1.9375]]], [[[1.8125, 0.8125, -1.9375], [1.4375, 1.8125, 0.4375]]]]> : tensor<2x1x2x3xf32>} : () -> tensor<2x1x2x3xf32>
  %1 = "tf.Conv2D"(%x, %0) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x3x3x2xf32>, tensor<2x1x2x3xf32>) -> tensor<1x3x3x3xf32>
  %2 = "tf.Const"() {value = dense<[[[[1.4375, 0.5625], [1.6875, 1.6875], [-1.1875, -0.4375]]]]> : tensor<1x1x3x2xf32>} : () -> tensor<1x1x3x2xf32>
  %3 = "tf.Conv2D"(%1, %2) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x3x3x3xf32>, tensor<1x1x3x2xf32>) -> tensor<1x3x3x2xf32>
  return %3 : tensor<1x3x3x2xf32>
}

func.func @two_linear_layers(%x: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[[-0.8125, -0.6875], [-1.4375, 0.9375]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %1 = "tf.BatchMatMulV2"(%x, %0) : (tensor<2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2x2xf32>
  %2 = "tf.Const"() {value = dense<[[1.0625, 1.8125], [-0.8125, 0.0625]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %3 = "tf.BatchMatMulV2"(%1, %2) : (tensor<2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2x2xf32>
  return %3 : tensor<2x2x2xf32>
}

func.func @gelu_with_erfc(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tf.Const"() {value = dense<[[0.3125, 0.9375], [-1.1875, -1.4375], [1.3125, 0.5625]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %1 = "tf.MatMul"(%x, %0) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %2 = "tf.Const"() {value = dense<[1.0625, -1.9375]> : tensor<2xf32>} : () -> tensor<2xf32>
  %3 = "tf.BiasAdd"(%1, %2) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %4 = "tf.Const"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %5 = "tf.Mul"(%3, %4) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %6 = "tf.Const"() {value = dense<-0.70710677> : tensor<f32>} : () -> tensor<f32>
  %7 = "tf.Mul"(%3, %6) : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %8 = "tf.Erfc"(%7) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %9 = "tf.Mul"(%5, %8) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %10 = "tf.Const"() {value = dense<[[0.3125, -0.9375, -1.8125], [1.5625, -0.8125, -1.8125]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>
  %11 = "tf.MatMul"(%9, %10) : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %11 : tensor<2x3xf32>
}

func.func @bias_after_einsum(%x: tensor<2x2x3xf32>) -> tensor<2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[[-1.5625, 1.4375], [0.1875, -1.1875], [1.0625, -0.9375]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>
  %1 = "tf.Einsum"(%x, %0) {equation = "abc,cd->abd"} : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<2x2x2xf32>
  %2 = "tf.Const"() {value = dense<[0.5625, -1.4375]> : tensor<2xf32>} : () -> tensor<2xf32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
  return %3 : tensor<2x2x2xf32>
}

func.func @bias_after_residual(%x: tensor<1x2x2x2xf32>, %z: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tf.Const"() {value = dense<[[[[0.3125, 0.9375], [-1.1875, -1.4375]]]]> : tensor<1x1x2x2xf32>} : () -> tensor<1x1x2x2xf32>
  %1 = "tf.Conv2D"(%x, %0) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32>
  %2 = "tf.AddV2"(%1, %z) : (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
  %3 = "tf.Const"() {value = dense<[0.5625, -1.4375]> : tensor<2xf32>} : () -> tensor<2xf32>
  %4 = "tf.BiasAdd"(%2, %3) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %4 : tensor<1x2x2x2xf32>
}
