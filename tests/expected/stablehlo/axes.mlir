module {
  func.func @attention_with_an_axis_of_size_one(%arg0: tensor<1x3x2x4xf32>, %arg1: tensor<1x3x2x4xf32>, %arg2: tensor<1x3x2x4xf32>) -> tensor<1x3x2x4xf32> {
    %0 = stablehlo.dot_general %arg0, %arg1, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<1x3x2x4xf32>, tensor<1x3x2x4xf32>) -> tensor<1x2x3x3xf32>
    %1 = stablehlo.exponential %0 : tensor<1x2x3x3xf32>
    %2 = stablehlo.constant dense<0.0> : tensor<f32>
    %3 = stablehlo.reduce(%1 init: %2) applies stablehlo.add across dimensions = [0, 3] : (tensor<1x2x3x3xf32>, tensor<f32>) -> tensor<2x3xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [1, 2] : (tensor<2x3xf32>) -> tensor<1x2x3x3xf32>
    %5 = stablehlo.divide %1, %4 : tensor<1x2x3x3xf32>
    %6 = stablehlo.dot_general %arg2, %5, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3] : (tensor<1x3x2x4xf32>, tensor<1x2x3x3xf32>) -> tensor<1x2x4x3xf32>
    %7 = stablehlo.transpose %6, dims = [0, 3, 1, 2] : (tensor<1x2x4x3xf32>) -> tensor<1x3x2x4xf32>
    return %7 : tensor<1x3x2x4xf32>
  }
  func.func @halves_of_a_projection(%arg0: tensor<3x2xf32>) -> tensor<3x2xf32> {
    %0 = stablehlo.constant dense<[[[-2.5, 2.5], [2.5, -1.5]], [[-0.25, -0.75], [-1.75, -0.25]]]> : tensor<2x2x2xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<3x2xf32>, tensor<2x2x2xf32>) -> tensor<3x2x2xf32>
    %2 = stablehlo.reverse %1, dims = [1] : tensor<3x2x2xf32>
    %3 = stablehlo.constant dense<[[1.25, 2.5], [2.5, 0.25]]> : tensor<2x2xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [1, 2] : (tensor<2x2xf32>) -> tensor<3x2x2xf32>
    %5 = stablehlo.multiply %1, %4 : tensor<3x2x2xf32>
    %6 = stablehlo.add %5, %2 : tensor<3x2x2xf32>
    %7 = stablehlo.tanh %1 : tensor<3x2x2xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<3x2x2xf32>
    %9 = stablehlo.constant dense<[[[0.25, 1.5], [2.5, -1.75]], [[1.25, 1.25], [-1.25, -2.25]]]> : tensor<2x2x2xf32>
    %10 = stablehlo.dot_general %8, %9, contracting_dims = [1, 2] x [0, 1] : (tensor<3x2x2xf32>, tensor<2x2x2xf32>) -> tensor<3x2xf32>
    return %10 : tensor<3x2xf32>
  }
  func.func @halves_of_a_projection_that_is_returned(%arg0: tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<3x4xf32>) {
    %0 = stablehlo.constant dense<[[-1.75, -1.25, -0.75, 1.5], [0.75, -2.25, 2.5, 1.75]]> : tensor<2x4xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<3x2xf32>, tensor<2x4xf32>) -> tensor<3x4xf32>
    %2 = stablehlo.reshape %1 : (tensor<3x4xf32>) -> tensor<3x2x2xf32>
    %3 = stablehlo.reverse %2, dims = [1] : tensor<3x2x2xf32>
    %4 = stablehlo.constant dense<[-0.25, -1.5, 2.25, -1.75]> : tensor<4xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [1] : (tensor<4xf32>) -> tensor<3x4xf32>
    %6 = stablehlo.multiply %1, %5 : tensor<3x4xf32>
    %7 = stablehlo.reshape %3 : (tensor<3x2x2xf32>) -> tensor<3x4xf32>
    %8 = stablehlo.add %6, %7 : tensor<3x4xf32>
    %9 = stablehlo.tanh %1 : tensor<3x4xf32>
    %10 = stablehlo.multiply %8, %9 : tensor<3x4xf32>
    %11 = stablehlo.constant dense<[[-0.25, -2.25], [-2.5, -1.5], [1.5, 0.75], [-1.75, 2.25]]> : tensor<4x2xf32>
    %12 = stablehlo.dot_general %10, %11, contracting_dims = [1] x [0] : (tensor<3x4xf32>, tensor<4x2xf32>) -> tensor<3x2xf32>
    return %12, %1 : tensor<3x2xf32>, tensor<3x4xf32>
  }
  func.func @sliced_axis(%arg0: tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
    %0 = stablehlo.constant dense<[[-2.5, -0.75, 0.75, -1.25], [-1.75, -0.25, 2.25, -2.5]]> : tensor<2x4xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<3x2xf32>, tensor<2x4xf32>) -> tensor<3x4xf32>
    %2 = stablehlo.tanh %1 : tensor<3x4xf32>
    %3 = stablehlo.reshape %2 : (tensor<3x4xf32>) -> tensor<3x2x2xf32>
    %4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.maximum across dimensions = [1] : (tensor<3x2x2xf32>, tensor<f32>) -> tensor<3x2xf32>
    %6 = stablehlo.slice %1 [0:3, 1:3] : (tensor<3x4xf32>) -> tensor<3x2xf32>
    return %5, %6 : tensor<3x2xf32>, tensor<3x2xf32>
  }
}
