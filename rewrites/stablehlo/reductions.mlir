func.func @single_elements(%x: tensor<3x1xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.reduce(%x init: %0) applies stablehlo.maximum across dimensions = [1] : (tensor<3x1xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = stablehlo.constant dense<5.0> : tensor<f32>
  %3 = stablehlo.reduce(%x init: %2) applies stablehlo.maximum across dimensions = [1] : (tensor<3x1xf32>, tensor<f32>) -> tensor<3xf32>
  return %1, %3 : tensor<3xf32>, tensor<3xf32>
}

func.func @rearranged_input(%x: tensor<2x3x4xf32>) -> (tensor<2x3xf32>, tensor<2xf32>) {
  %0 = stablehlo.transpose %x, dims = [2, 0, 1] : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
  %1 = stablehlo.constant dense<0.0> : tensor<f32>
  %2 = stablehlo.reduce(%0 init: %1) applies stablehlo.add across dimensions = [0] : (tensor<4x2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %3 = stablehlo.reshape %x : (tensor<2x3x4xf32>) -> tensor<2x12xf32>
  %4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.maximum across dimensions = [1] : (tensor<2x12xf32>, tensor<f32>) -> tensor<2xf32>
  return %2, %5 : tensor<2x3xf32>, tensor<2xf32>
}

func.func @twice(%x: tensor<2x3x4xf32>) -> tensor<2xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = stablehlo.reduce(%x init: %0) applies stablehlo.add across dimensions = [1] : (tensor<2x3x4xf32>, tensor<f32>) -> tensor<2x4xf32>
  %2 = stablehlo.reduce(%1 init: %0) applies stablehlo.add across dimensions = [1] : (tensor<2x4xf32>, tensor<f32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

func.func @negated_terms(%x: tensor<2x3xf32>) -> tensor<2xf32> {
  %0 = stablehlo.negate %x : tensor<2x3xf32>
  %1 = stablehlo.constant dense<0.0> : tensor<f32>
  %2 = stablehlo.reduce(%0 init: %1) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

func.func @scaled_terms(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>, %row: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %0 = stablehlo.constant dense<3.0> : tensor<2x3xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<2x3xf32>
  %2 = stablehlo.constant dense<0.0> : tensor<f32>
  %3 = stablehlo.reduce(%1 init: %2) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  %4 = stablehlo.broadcast_in_dim %row, dims = [0] : (tensor<2xf32>) -> tensor<2x3xf32>
  %5 = stablehlo.multiply %y, %4 : tensor<2x3xf32>
  %6 = stablehlo.constant dense<0.0> : tensor<f32>
  %7 = stablehlo.reduce(%5 init: %6) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %3, %7 : tensor<2xf32>, tensor<2xf32>
}

func.func @sum_of_products(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2xf32> {
  %0 = stablehlo.multiply %x, %y : tensor<2x3xf32>
  %1 = stablehlo.constant dense<0.0> : tensor<f32>
  %2 = stablehlo.reduce(%0 init: %1) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

func.func @matrix_times_vector(%x: tensor<2x3xf32>, %v: tensor<3xf32>) -> tensor<2xf32> {
  %0 = stablehlo.broadcast_in_dim %v, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<2x3xf32>
  %2 = stablehlo.constant dense<0.0> : tensor<f32>
  %3 = stablehlo.reduce(%1 init: %2) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %3 : tensor<2xf32>
}

func.func @padded_pool(%x: tensor<4xf32>) -> tensor<3xf32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.pad %x, %0, low = [1], high = [1], interior = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<6xf32>
  %2 = "stablehlo.reduce_window"(%1, %0) <{window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}> ({
  ^bb0(%first: tensor<f32>, %second: tensor<f32>):
    %combined = stablehlo.maximum %first, %second : tensor<f32>
    stablehlo.return %combined : tensor<f32>
  }) : (tensor<6xf32>, tensor<f32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

func.func @other_pools(%x: tensor<3xf32>) -> (tensor<5xf32>, tensor<4xf32>, tensor<2xf32>, tensor<6xf32>, tensor<4xf32>, tensor<5xf32>) {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = stablehlo.pad %x, %0, low = [1], high = [0], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  %2 = "stablehlo.reduce_window"(%1, %0) <{padding = dense<[[0, 2]]> : tensor<1x2xi64>, window_dimensions = array<i64: 2>}> ({
  ^bb0(%first: tensor<f32>, %second: tensor<f32>):
    %combined = stablehlo.maximum %first, %second : tensor<f32>
    stablehlo.return %combined : tensor<f32>
  }) : (tensor<4xf32>, tensor<f32>) -> tensor<5xf32>
  %3 = stablehlo.pad %x, %0, low = [1], high = [-1], interior = [1] : (tensor<3xf32>, tensor<f32>) -> tensor<5xf32>
  %4 = "stablehlo.reduce_window"(%3, %0) <{window_dimensions = array<i64: 2>}> ({
  ^bb0(%first: tensor<f32>, %second: tensor<f32>):
    %combined = stablehlo.maximum %first, %second : tensor<f32>
    stablehlo.return %combined : tensor<f32>
  }) : (tensor<5xf32>, tensor<f32>) -> tensor<4xf32>
  %5 = stablehlo.pad %x, %0, low = [-1], high = [0], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<2xf32>
  %6 = "stablehlo.reduce_window"(%5, %0) <{padding = dense<[[1, 0]]> : tensor<1x2xi64>, window_dimensions = array<i64: 2>}> ({
  ^bb0(%first: tensor<f32>, %second: tensor<f32>):
    %combined = stablehlo.maximum %first, %second : tensor<f32>
    stablehlo.return %combined : tensor<f32>
  }) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %7 = "stablehlo.reduce_window"(%1, %0) <{base_dilations = array<i64: 2>, window_dimensions = array<i64: 2>}> ({
  ^bb0(%first: tensor<f32>, %second: tensor<f32>):
    %combined = stablehlo.maximum %first, %second : tensor<f32>
    stablehlo.return %combined : tensor<f32>
  }) : (tensor<4xf32>, tensor<f32>) -> tensor<6xf32>
  %8 = stablehlo.pad %x, %0, low = [0], high = [0], interior = [1] : (tensor<3xf32>, tensor<f32>) -> tensor<5xf32>
  %9 = "stablehlo.reduce_window"(%8, %0) <{window_dimensions = array<i64: 2>}> ({
  ^bb0(%first: tensor<f32>, %second: tensor<f32>):
    %combined = stablehlo.maximum %first, %second : tensor<f32>
    stablehlo.return %combined : tensor<f32>
  }) : (tensor<5xf32>, tensor<f32>) -> tensor<4xf32>
  %10 = stablehlo.constant dense<2.0> : tensor<f32>
  %11 = stablehlo.pad %x, %10, low = [1], high = [1], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<5xf32>
  %12 = "stablehlo.reduce_window"(%11, %10) <{padding = dense<[[1, 0]]> : tensor<1x2xi64>, window_dimensions = array<i64: 2>}> ({
  ^bb0(%first: tensor<f32>, %second: tensor<f32>):
    %combined = stablehlo.add %first, %second : tensor<f32>
    stablehlo.return %combined : tensor<f32>
  }) : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  return %2, %4, %6, %7, %9, %12 : tensor<5xf32>, tensor<4xf32>, tensor<2xf32>, tensor<6xf32>, tensor<4xf32>, tensor<5xf32>
}

// An empty sum is zero whatever its factor.
func.func @sums_of_nothing(%x: tensor<2x0xf32>, %v: tensor<2xf32>) -> (tensor<2xf32>, tensor<0xf32>) {
  %0 = stablehlo.broadcast_in_dim %v, dims = [0] : (tensor<2xf32>) -> tensor<2x0xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<2x0xf32>
  %2 = stablehlo.constant dense<0.0> : tensor<f32>
  %3 = stablehlo.reduce(%1 init: %2) applies stablehlo.add across dimensions = [1] : (tensor<2x0xf32>, tensor<f32>) -> tensor<2xf32>
  %4 = stablehlo.reduce(%x init: %2) applies stablehlo.add across dimensions = [0] : (tensor<2x0xf32>, tensor<f32>) -> tensor<0xf32>
  return %3, %4 : tensor<2xf32>, tensor<0xf32>
}

func.func @squares_and_cubes(%x: tensor<2x2xf32>, %y: tensor<2x2x2xf32>, %v: tensor<2xf32>) -> (tensor<2xf32>, tensor<2x2xf32>, tensor<2xf32>, tensor<2x2xf32>, tensor<4xf32>, tensor<2xf32>, tensor<2x2xf32>) {
  %0 = stablehlo.broadcast_in_dim %v, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<2x2xf32>
  %2 = stablehlo.constant dense<0.0> : tensor<f32>
  %3 = stablehlo.reduce(%1 init: %2) applies stablehlo.add across dimensions = [1] : (tensor<2x2xf32>, tensor<f32>) -> tensor<2xf32>
  %4 = stablehlo.broadcast_in_dim %v, dims = [2] : (tensor<2xf32>) -> tensor<2x2x2xf32>
  %5 = stablehlo.multiply %y, %4 : tensor<2x2x2xf32>
  %6 = stablehlo.reduce(%5 init: %2) applies stablehlo.add across dimensions = [0] : (tensor<2x2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %7 = stablehlo.broadcast_in_dim %v, dims = [0] : (tensor<2xf32>) -> tensor<2x2xf32>
  %8 = stablehlo.multiply %x, %7 : tensor<2x2xf32>
  %9 = stablehlo.constant dense<1.0> : tensor<f32>
  %10 = stablehlo.reduce(%8 init: %9) applies stablehlo.add across dimensions = [1] : (tensor<2x2xf32>, tensor<f32>) -> tensor<2xf32>
  %11 = stablehlo.transpose %y, dims = [2, 0, 1] : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %12 = stablehlo.reduce(%11 init: %2) applies stablehlo.add across dimensions = [1] : (tensor<2x2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %13 = stablehlo.reshape %y : (tensor<2x2x2xf32>) -> tensor<4x2xf32>
  %14 = stablehlo.reduce(%13 init: %2) applies stablehlo.add across dimensions = [1] : (tensor<4x2xf32>, tensor<f32>) -> tensor<4xf32>
  %15 = stablehlo.reduce(%y init: %9) applies stablehlo.add across dimensions = [0] : (tensor<2x2x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %16 = stablehlo.reduce(%15 init: %9) applies stablehlo.add across dimensions = [1] : (tensor<2x2xf32>, tensor<f32>) -> tensor<2xf32>
  %17 = stablehlo.reshape %y : (tensor<2x2x2xf32>) -> tensor<2x1x2x2xf32>
  %18 = stablehlo.reduce(%17 init: %2) applies stablehlo.add across dimensions = [2] : (tensor<2x1x2x2xf32>, tensor<f32>) -> tensor<2x1x2xf32>
  %19 = stablehlo.reshape %18 : (tensor<2x1x2xf32>) -> tensor<2x2xf32>
  return %3, %6, %10, %12, %14, %16, %19 : tensor<2xf32>, tensor<2x2xf32>, tensor<2xf32>, tensor<2x2xf32>, tensor<4xf32>, tensor<2xf32>, tensor<2x2xf32>
}

func.func @nothing_times_infinity(%x: tensor<2x0xf32>) -> tensor<2xf32> {
  %0 = stablehlo.constant dense<0x7F800000> : tensor<f32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2x0xf32>
  %2 = stablehlo.multiply %x, %1 : tensor<2x0xf32>
  %3 = stablehlo.constant dense<0.0> : tensor<f32>
  %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [1] : (tensor<2x0xf32>, tensor<f32>) -> tensor<2xf32>
  return %4 : tensor<2xf32>
}

func.func @extreme_of_products(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %0 = stablehlo.multiply %x, %y : tensor<2x3xf32>
  %1 = stablehlo.negate %x : tensor<2x3xf32>
  %2 = stablehlo.constant dense<-3.0> : tensor<2x3xf32>
  %3 = stablehlo.multiply %x, %2 : tensor<2x3xf32>
  %4 = stablehlo.constant dense<0.0> : tensor<f32>
  %5 = stablehlo.reduce(%0 init: %4) applies stablehlo.maximum across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  %6 = stablehlo.reduce(%1 init: %4) applies stablehlo.maximum across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  %7 = stablehlo.reduce(%3 init: %4) applies stablehlo.maximum across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %5, %6, %7 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}

func.func @pool_of_rectified_sum(%x: tensor<6x2xf32>) -> tensor<3x2xf32> {
  %0 = stablehlo.constant dense<[1.5, -2.0]> : tensor<2xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<2xf32>) -> tensor<6x2xf32>
  %2 = stablehlo.add %x, %1 : tensor<6x2xf32>
  %3 = stablehlo.constant dense<0.0> : tensor<6x2xf32>
  %4 = stablehlo.maximum %2, %3 : tensor<6x2xf32>
  %5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %6 = "stablehlo.reduce_window"(%4, %5) <{padding = dense<[[1, 0], [0, 0]]> : tensor<2x2xi64>, window_dimensions = array<i64: 2, 1>, window_strides = array<i64: 2, 1>}> ({
  ^bb0(%first: tensor<f32>, %second: tensor<f32>):
    %combined = stablehlo.maximum %first, %second : tensor<f32>
    stablehlo.return %combined : tensor<f32>
  }) : (tensor<6x2xf32>, tensor<f32>) -> tensor<3x2xf32>
  return %6 : tensor<3x2xf32>
}

func.func @pool_of_difference(%x: tensor<6x2xf32>) -> tensor<3x2xf32> {
  %0 = stablehlo.constant dense<[1.5, -2.0]> : tensor<2xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<2xf32>) -> tensor<6x2xf32>
  %2 = stablehlo.subtract %x, %1 : tensor<6x2xf32>
  %3 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %4 = "stablehlo.reduce_window"(%2, %3) <{padding = dense<[[1, 0], [0, 0]]> : tensor<2x2xi64>, window_dimensions = array<i64: 2, 1>, window_strides = array<i64: 2, 1>}> ({
  ^bb0(%first: tensor<f32>, %second: tensor<f32>):
    %combined = stablehlo.maximum %first, %second : tensor<f32>
    stablehlo.return %combined : tensor<f32>
  }) : (tensor<6x2xf32>, tensor<f32>) -> tensor<3x2xf32>
  return %4 : tensor<3x2xf32>
}

func.func @pool_with_window_of_padding(%x: tensor<6x2xf32>) -> tensor<4x2xf32> {
  %0 = stablehlo.constant dense<[1.5, -2.0]> : tensor<2xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<2xf32>) -> tensor<6x2xf32>
  %2 = stablehlo.add %x, %1 : tensor<6x2xf32>
  %3 = stablehlo.constant dense<0.0> : tensor<6x2xf32>
  %4 = stablehlo.maximum %2, %3 : tensor<6x2xf32>
  %5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %6 = "stablehlo.reduce_window"(%4, %5) <{padding = dense<[[2, 0], [0, 0]]> : tensor<2x2xi64>, window_dimensions = array<i64: 2, 1>, window_strides = array<i64: 2, 1>}> ({
  ^bb0(%first: tensor<f32>, %second: tensor<f32>):
    %combined = stablehlo.maximum %first, %second : tensor<f32>
    stablehlo.return %combined : tensor<f32>
  }) : (tensor<6x2xf32>, tensor<f32>) -> tensor<4x2xf32>
  return %6 : tensor<4x2xf32>
}

func.func @pool_of_sum(%x: tensor<6x2xf32>) -> tensor<4x2xf32> {
  %0 = stablehlo.constant dense<[1.5, -2.0]> : tensor<2xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<2xf32>) -> tensor<6x2xf32>
  %2 = stablehlo.add %x, %1 : tensor<6x2xf32>
  %3 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %4 = "stablehlo.reduce_window"(%2, %3) <{window_dimensions = array<i64: 3, 1>}> ({
  ^bb0(%first: tensor<f32>, %second: tensor<f32>):
    %combined = stablehlo.maximum %first, %second : tensor<f32>
    stablehlo.return %combined : tensor<f32>
  }) : (tensor<6x2xf32>, tensor<f32>) -> tensor<4x2xf32>
  return %4 : tensor<4x2xf32>
}

func.func @pool_of_infinite_bias(%x: tensor<6x2xf32>) -> tensor<4x2xf32> {
  %0 = stablehlo.constant dense<[0x7F800000, -2.0]> : tensor<2xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<2xf32>) -> tensor<6x2xf32>
  %2 = stablehlo.add %x, %1 : tensor<6x2xf32>
  %3 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %4 = "stablehlo.reduce_window"(%2, %3) <{window_dimensions = array<i64: 3, 1>}> ({
  ^bb0(%first: tensor<f32>, %second: tensor<f32>):
    %combined = stablehlo.maximum %first, %second : tensor<f32>
    stablehlo.return %combined : tensor<f32>
  }) : (tensor<6x2xf32>, tensor<f32>) -> tensor<4x2xf32>
  return %4 : tensor<4x2xf32>
}

func.func @shifted_by_maximum_after_reshape(%x: tensor<1x2x3xf32>) -> tensor<2x1x3xf32> {
  %0 = stablehlo.reshape %x : (tensor<1x2x3xf32>) -> tensor<2x1x3xf32>
  %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %2 = stablehlo.reduce(%0 init: %1) applies stablehlo.maximum across dimensions = [2] : (tensor<2x1x3xf32>, tensor<f32>) -> tensor<2x1xf32>
  %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<2x1xf32>) -> tensor<2x1x3xf32>
  %4 = stablehlo.subtract %0, %3 : tensor<2x1x3xf32>
  return %4 : tensor<2x1x3xf32>
}
