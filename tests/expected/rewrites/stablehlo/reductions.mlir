module {
  func.func @single_elements(%arg0: tensor<3x1xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
    %0 = stablehlo.reshape %arg0 : (tensor<3x1xf32>) -> tensor<3xf32>
    %1 = stablehlo.constant dense<5.0> : tensor<f32>
    %2 = stablehlo.reduce(%arg0 init: %1) applies stablehlo.maximum across dimensions = [1] : (tensor<3x1xf32>, tensor<f32>) -> tensor<3xf32>
    return %0, %2 : tensor<3xf32>, tensor<3xf32>
  }
  func.func @rearranged_input(%arg0: tensor<2x3x4xf32>) -> (tensor<2x3xf32>, tensor<2xf32>) {
    %0 = stablehlo.constant dense<0.0> : tensor<f32>
    %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.add across dimensions = [2] : (tensor<2x3x4xf32>, tensor<f32>) -> tensor<2x3xf32>
    %2 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %3 = stablehlo.reduce(%arg0 init: %2) applies stablehlo.maximum across dimensions = [1, 2] : (tensor<2x3x4xf32>, tensor<f32>) -> tensor<2xf32>
    return %1, %3 : tensor<2x3xf32>, tensor<2xf32>
  }
  func.func @twice(%arg0: tensor<2x3x4xf32>) -> tensor<2xf32> {
    %0 = stablehlo.constant dense<0.0> : tensor<f32>
    %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.add across dimensions = [1, 2] : (tensor<2x3x4xf32>, tensor<f32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
  func.func @negated_terms(%arg0: tensor<2x3xf32>) -> tensor<2xf32> {
    %0 = stablehlo.constant dense<0.0> : tensor<f32>
    %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
    %2 = stablehlo.negate %1 : tensor<2xf32>
    return %2 : tensor<2xf32>
  }
  func.func @scaled_terms(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
    %0 = stablehlo.constant dense<0.0> : tensor<f32>
    %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
    %2 = stablehlo.constant dense<3.0> : tensor<2xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<2xf32>
    %4 = stablehlo.reduce(%arg1 init: %0) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
    %5 = stablehlo.multiply %4, %arg2 : tensor<2xf32>
    return %3, %5 : tensor<2xf32>, tensor<2xf32>
  }
  func.func @sum_of_products(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> tensor<2xf32> {
    %0 = stablehlo.dot_general %arg0, %arg1, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [HIGHEST, HIGHEST] : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  func.func @matrix_times_vector(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>) -> tensor<2xf32> {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0], precision = [HIGHEST, HIGHEST] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  func.func @padded_pool(%arg0: tensor<4xf32>) -> tensor<3xf32> {
    %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = "stablehlo.reduce_window"(%arg0, %0) <{padding = dense<1> : tensor<1x2xi64>, window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}> ({
    ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
      %2 = stablehlo.maximum %arg1, %arg2 : tensor<f32>
      stablehlo.return %2 : tensor<f32>
    }) : (tensor<4xf32>, tensor<f32>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }
  func.func @other_pools(%arg0: tensor<3xf32>) -> (tensor<5xf32>, tensor<4xf32>, tensor<2xf32>, tensor<6xf32>, tensor<4xf32>, tensor<5xf32>) {
    %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.pad %arg0, %0, low = [1], high = [0], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
    %2 = "stablehlo.reduce_window"(%arg0, %0) <{padding = dense<[[1, 2]]> : tensor<1x2xi64>, window_dimensions = array<i64: 2>}> ({
    ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
      %3 = stablehlo.maximum %arg1, %arg2 : tensor<f32>
      stablehlo.return %3 : tensor<f32>
    }) : (tensor<3xf32>, tensor<f32>) -> tensor<5xf32>
    %4 = stablehlo.pad %arg0, %0, low = [1], high = [-1], interior = [1] : (tensor<3xf32>, tensor<f32>) -> tensor<5xf32>
    %5 = "stablehlo.reduce_window"(%4, %0) <{window_dimensions = array<i64: 2>}> ({
    ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
      %6 = stablehlo.maximum %arg3, %arg4 : tensor<f32>
      stablehlo.return %6 : tensor<f32>
    }) : (tensor<5xf32>, tensor<f32>) -> tensor<4xf32>
    %7 = stablehlo.slice %arg0 [1:3] : (tensor<3xf32>) -> tensor<2xf32>
    %8 = "stablehlo.reduce_window"(%7, %0) <{padding = dense<[[1, 0]]> : tensor<1x2xi64>, window_dimensions = array<i64: 2>}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %9 = stablehlo.maximum %arg5, %arg6 : tensor<f32>
      stablehlo.return %9 : tensor<f32>
    }) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %10 = "stablehlo.reduce_window"(%1, %0) <{base_dilations = array<i64: 2>, window_dimensions = array<i64: 2>}> ({
    ^bb0(%arg7: tensor<f32>, %arg8: tensor<f32>):
      %11 = stablehlo.maximum %arg7, %arg8 : tensor<f32>
      stablehlo.return %11 : tensor<f32>
    }) : (tensor<4xf32>, tensor<f32>) -> tensor<6xf32>
    %12 = stablehlo.pad %arg0, %0, low = [0], high = [0], interior = [1] : (tensor<3xf32>, tensor<f32>) -> tensor<5xf32>
    %13 = "stablehlo.reduce_window"(%12, %0) <{window_dimensions = array<i64: 2>}> ({
    ^bb0(%arg9: tensor<f32>, %arg10: tensor<f32>):
      %14 = stablehlo.maximum %arg9, %arg10 : tensor<f32>
      stablehlo.return %14 : tensor<f32>
    }) : (tensor<5xf32>, tensor<f32>) -> tensor<4xf32>
    %15 = stablehlo.constant dense<2.0> : tensor<f32>
    %16 = stablehlo.pad %arg0, %15, low = [1], high = [1], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<5xf32>
    %17 = "stablehlo.reduce_window"(%16, %15) <{padding = dense<[[1, 0]]> : tensor<1x2xi64>, window_dimensions = array<i64: 2>}> ({
    ^bb0(%arg11: tensor<f32>, %arg12: tensor<f32>):
      %18 = stablehlo.add %arg11, %arg12 : tensor<f32>
      stablehlo.return %18 : tensor<f32>
    }) : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
    return %2, %5, %8, %10, %13, %17 : tensor<5xf32>, tensor<4xf32>, tensor<2xf32>, tensor<6xf32>, tensor<4xf32>, tensor<5xf32>
  }
  func.func @sums_of_nothing(%arg0: tensor<2x0xf32>, %arg1: tensor<2xf32>) -> (tensor<2xf32>, tensor<0xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [0] : (tensor<2xf32>) -> tensor<2x0xf32>
    %1 = stablehlo.constant dense<0.0> : tensor<f32>
    %2 = stablehlo.dot_general %arg0, %0, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [HIGHEST, HIGHEST] : (tensor<2x0xf32>, tensor<2x0xf32>) -> tensor<2xf32>
    %3 = stablehlo.reduce(%arg0 init: %1) applies stablehlo.add across dimensions = [0] : (tensor<2x0xf32>, tensor<f32>) -> tensor<0xf32>
    return %2, %3 : tensor<2xf32>, tensor<0xf32>
  }
  func.func @squares_and_cubes(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2xf32>) -> (tensor<2xf32>, tensor<2x2xf32>, tensor<2xf32>, tensor<2x2xf32>, tensor<4xf32>, tensor<2xf32>, tensor<2x2xf32>) {
    %0 = stablehlo.constant dense<0.0> : tensor<f32>
    %1 = stablehlo.dot_general %arg0, %arg2, contracting_dims = [1] x [0], precision = [HIGHEST, HIGHEST] : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %2 = stablehlo.reduce(%arg1 init: %0) applies stablehlo.add across dimensions = [0] : (tensor<2x2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
    %3 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<2x2xf32>
    %5 = stablehlo.broadcast_in_dim %arg2, dims = [0] : (tensor<2xf32>) -> tensor<2x2xf32>
    %6 = stablehlo.multiply %arg0, %5 : tensor<2x2xf32>
    %7 = stablehlo.constant dense<1.0> : tensor<f32>
    %8 = stablehlo.reduce(%6 init: %7) applies stablehlo.add across dimensions = [1] : (tensor<2x2xf32>, tensor<f32>) -> tensor<2xf32>
    %9 = stablehlo.transpose %2, dims = [1, 0] : (tensor<2x2xf32>) -> tensor<2x2xf32>
    %10 = stablehlo.reshape %arg1 : (tensor<2x2x2xf32>) -> tensor<4x2xf32>
    %11 = stablehlo.reduce(%10 init: %0) applies stablehlo.add across dimensions = [1] : (tensor<4x2xf32>, tensor<f32>) -> tensor<4xf32>
    %12 = stablehlo.reduce(%arg1 init: %7) applies stablehlo.add across dimensions = [0] : (tensor<2x2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
    %13 = stablehlo.reduce(%12 init: %7) applies stablehlo.add across dimensions = [1] : (tensor<2x2xf32>, tensor<f32>) -> tensor<2xf32>
    %14 = stablehlo.reduce(%arg1 init: %0) applies stablehlo.add across dimensions = [1] : (tensor<2x2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
    return %1, %4, %8, %9, %11, %13, %14 : tensor<2xf32>, tensor<2x2xf32>, tensor<2xf32>, tensor<2x2xf32>, tensor<4xf32>, tensor<2xf32>, tensor<2x2xf32>
  }
  func.func @nothing_times_infinity(%arg0: tensor<2x0xf32>) -> tensor<2xf32> {
    %0 = stablehlo.constant dense<0.0> : tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  func.func @extreme_of_products(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
    %0 = stablehlo.multiply %arg0, %arg1 : tensor<2x3xf32>
    %1 = stablehlo.negate %arg0 : tensor<2x3xf32>
    %2 = stablehlo.constant dense<-3.0> : tensor<2x3xf32>
    %3 = stablehlo.multiply %arg0, %2 : tensor<2x3xf32>
    %4 = stablehlo.constant dense<0.0> : tensor<f32>
    %5 = stablehlo.reduce(%0 init: %4) applies stablehlo.maximum across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
    %6 = stablehlo.reduce(%1 init: %4) applies stablehlo.maximum across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
    %7 = stablehlo.reduce(%3 init: %4) applies stablehlo.maximum across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
    return %5, %6, %7 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
  }
  func.func @pool_of_rectified_sum(%arg0: tensor<6x2xf32>) -> tensor<3x2xf32> {
    %0 = stablehlo.constant dense<[1.5, -2.0]> : tensor<2xf32>
    %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %2 = "stablehlo.reduce_window"(%arg0, %1) <{padding = dense<[[1, 0], [0, 0]]> : tensor<2x2xi64>, window_dimensions = array<i64: 2, 1>, window_strides = array<i64: 2, 1>}> ({
    ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
      %3 = stablehlo.maximum %arg1, %arg2 : tensor<f32>
      stablehlo.return %3 : tensor<f32>
    }) : (tensor<6x2xf32>, tensor<f32>) -> tensor<3x2xf32>
    %4 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<2xf32>) -> tensor<3x2xf32>
    %5 = stablehlo.add %2, %4 : tensor<3x2xf32>
    %6 = stablehlo.constant dense<0.0> : tensor<3x2xf32>
    %7 = stablehlo.maximum %5, %6 : tensor<3x2xf32>
    return %7 : tensor<3x2xf32>
  }
  func.func @pool_of_difference(%arg0: tensor<6x2xf32>) -> tensor<3x2xf32> {
    %0 = stablehlo.constant dense<[1.5, -2.0]> : tensor<2xf32>
    %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %2 = "stablehlo.reduce_window"(%arg0, %1) <{padding = dense<[[1, 0], [0, 0]]> : tensor<2x2xi64>, window_dimensions = array<i64: 2, 1>, window_strides = array<i64: 2, 1>}> ({
    ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
      %3 = stablehlo.maximum %arg1, %arg2 : tensor<f32>
      stablehlo.return %3 : tensor<f32>
    }) : (tensor<6x2xf32>, tensor<f32>) -> tensor<3x2xf32>
    %4 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<2xf32>) -> tensor<3x2xf32>
    %5 = stablehlo.subtract %2, %4 : tensor<3x2xf32>
    return %5 : tensor<3x2xf32>
  }
  func.func @pool_with_window_of_padding(%arg0: tensor<6x2xf32>) -> tensor<4x2xf32> {
    %0 = stablehlo.constant dense<[1.5, -2.0]> : tensor<2xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<2xf32>) -> tensor<6x2xf32>
    %2 = stablehlo.add %arg0, %1 : tensor<6x2xf32>
    %3 = stablehlo.constant dense<0.0> : tensor<6x2xf32>
    %4 = stablehlo.maximum %2, %3 : tensor<6x2xf32>
    %5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %6 = "stablehlo.reduce_window"(%4, %5) <{padding = dense<[[2, 0], [0, 0]]> : tensor<2x2xi64>, window_dimensions = array<i64: 2, 1>, window_strides = array<i64: 2, 1>}> ({
    ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
      %7 = stablehlo.maximum %arg1, %arg2 : tensor<f32>
      stablehlo.return %7 : tensor<f32>
    }) : (tensor<6x2xf32>, tensor<f32>) -> tensor<4x2xf32>
    return %6 : tensor<4x2xf32>
  }
  func.func @pool_of_sum(%arg0: tensor<6x2xf32>) -> tensor<4x2xf32> {
    %0 = stablehlo.constant dense<[1.5, -2.0]> : tensor<2xf32>
    %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %2 = "stablehlo.reduce_window"(%arg0, %1) <{window_dimensions = array<i64: 3, 1>}> ({
    ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
      %3 = stablehlo.maximum %arg1, %arg2 : tensor<f32>
      stablehlo.return %3 : tensor<f32>
    }) : (tensor<6x2xf32>, tensor<f32>) -> tensor<4x2xf32>
    %4 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<2xf32>) -> tensor<4x2xf32>
    %5 = stablehlo.add %2, %4 : tensor<4x2xf32>
    return %5 : tensor<4x2xf32>
  }
  func.func @pool_of_infinite_bias(%arg0: tensor<6x2xf32>) -> tensor<4x2xf32> {
    %0 = stablehlo.constant dense<[0x7F800000, -2.0]> : tensor<2xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<2xf32>) -> tensor<6x2xf32>
    %2 = stablehlo.add %arg0, %1 : tensor<6x2xf32>
    %3 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %4 = "stablehlo.reduce_window"(%2, %3) <{window_dimensions = array<i64: 3, 1>}> ({
    ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
      %5 = stablehlo.maximum %arg1, %arg2 : tensor<f32>
      stablehlo.return %5 : tensor<f32>
    }) : (tensor<6x2xf32>, tensor<f32>) -> tensor<4x2xf32>
    return %4 : tensor<4x2xf32>
  }
  func.func @shifted_by_maximum_after_reshape(%arg0: tensor<1x2x3xf32>) -> tensor<2x1x3xf32> {
    %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.reduce(%arg0 init: %0) applies stablehlo.maximum across dimensions = [0, 2] : (tensor<1x2x3xf32>, tensor<f32>) -> tensor<2xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<2xf32>) -> tensor<1x2x3xf32>
    %3 = stablehlo.subtract %arg0, %2 : tensor<1x2x3xf32>
    %4 = stablehlo.reshape %3 : (tensor<1x2x3xf32>) -> tensor<2x1x3xf32>
    return %4 : tensor<2x1x3xf32>
  }
}
