func.func @transposed_operands(%x: tensor<3x2xf32>, %w: tensor<4x3xf32>) -> tensor<2x4xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<3x2xf32>) -> tensor<2x3xf32>
  %1 = stablehlo.transpose %w, dims = [1, 0] : (tensor<4x3xf32>) -> tensor<3x4xf32>
  %2 = stablehlo.dot_general %0, %1, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  return %2 : tensor<2x4xf32>
}

func.func @transposed_result(%x: tensor<2x3x4xf32>, %y: tensor<2x4x5xf32>) -> tensor<2x5x3xf32> {
  %0 = stablehlo.dot_general %x, %y, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  %1 = stablehlo.transpose %0, dims = [0, 2, 1] : (tensor<2x3x5xf32>) -> tensor<2x5x3xf32>
  return %1 : tensor<2x5x3xf32>
}

func.func @flattened_batch(%x: tensor<2x3x4xf32>, %w: tensor<4x2xf32>) -> tensor<2x3x2xf32> {
  %0 = stablehlo.reshape %x : (tensor<2x3x4xf32>) -> tensor<6x4xf32>
  %1 = stablehlo.dot_general %0, %w, contracting_dims = [1] x [0] : (tensor<6x4xf32>, tensor<4x2xf32>) -> tensor<6x2xf32>
  %2 = stablehlo.reshape %1 : (tensor<6x2xf32>) -> tensor<2x3x2xf32>
  return %2 : tensor<2x3x2xf32>
}

func.func @heads_of_constant_weights(%x: tensor<2x3xf32>) -> tensor<2x2x2xf32> {
  %0 = stablehlo.constant dense<[[0.25, 1.5, -2.75, 1.25], [2.5, -1.0, 2.25, 0.75], [-2.0, 0.5, 1.75, -0.25]]> : tensor<3x4xf32>
  %1 = stablehlo.dot_general %x, %0, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  %2 = stablehlo.reshape %1 : (tensor<2x4xf32>) -> tensor<2x2x2xf32>
  return %2 : tensor<2x2x2xf32>
}

func.func @first_row(%x: tensor<2x4x3xf32>, %w: tensor<3x2xf32>) -> tensor<2x1x2xf32> {
  %0 = stablehlo.dot_general %x, %w, contracting_dims = [2] x [0] : (tensor<2x4x3xf32>, tensor<3x2xf32>) -> tensor<2x4x2xf32>
  %1 = stablehlo.slice %0 [0:2, 0:1, 0:2] : (tensor<2x4x2xf32>) -> tensor<2x1x2xf32>
  return %1 : tensor<2x1x2xf32>
}

func.func @shared_operand(%x: tensor<2x3xf32>, %v: tensor<3x2xf32>, %w: tensor<3x2xf32>) -> tensor<2x2xf32> {
  %0 = stablehlo.dot_general %x, %v, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %1 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.add %0, %1 : tensor<2x2xf32>
  return %2 : tensor<2x2xf32>
}

func.func @padded_convolution(%x: tensor<1x4x2xf32>, %w: tensor<3x2x2xf32>) -> tensor<1x5x2xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = stablehlo.pad %x, %0, low = [0, 1, 0], high = [0, 2, 0], interior = [0, 1, 0] : (tensor<1x4x2xf32>, tensor<f32>) -> tensor<1x10x2xf32>
  %2 = stablehlo.convolution(%1, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x10x2xf32>, tensor<3x2x2xf32>) -> tensor<1x5x2xf32>
  return %2 : tensor<1x5x2xf32>
}

// A convolution does not pad with ones.
func.func @convolution_padded_with_ones(%x: tensor<1x4x2xf32>, %w: tensor<3x2x2xf32>) -> tensor<1x4x2xf32> {
  %0 = stablehlo.constant dense<1.0> : tensor<f32>
  %1 = stablehlo.pad %x, %0, low = [0, 1, 0], high = [0, 1, 0], interior = [0, 0, 0] : (tensor<1x4x2xf32>, tensor<f32>) -> tensor<1x6x2xf32>
  %2 = stablehlo.convolution(%1, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x6x2xf32>, tensor<3x2x2xf32>) -> tensor<1x4x2xf32>
  return %2 : tensor<1x4x2xf32>
}

func.func @channels_first(%x: tensor<2x3x4xf32>, %w: tensor<2x3x2xf32>) -> tensor<2x2x3xf32> {
  %0 = stablehlo.transpose %x, dims = [0, 2, 1] : (tensor<2x3x4xf32>) -> tensor<2x4x3xf32>
  %1 = stablehlo.transpose %w, dims = [2, 1, 0] : (tensor<2x3x2xf32>) -> tensor<2x3x2xf32>
  %2 = stablehlo.convolution(%0, %1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x4x3xf32>, tensor<2x3x2xf32>) -> tensor<2x3x2xf32>
  %3 = stablehlo.transpose %2, dims = [0, 2, 1] : (tensor<2x3x2xf32>) -> tensor<2x2x3xf32>
  return %3 : tensor<2x2x3xf32>
}

func.func @depthwise(%x: tensor<1x4x3xf32>, %w: tensor<2x3x1xf32>) -> tensor<1x3x3xf32> {
  %0 = stablehlo.reshape %w : (tensor<2x3x1xf32>) -> tensor<2x1x3xf32>
  %1 = stablehlo.convolution(%x, %0) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 3 : i64} : (tensor<1x4x3xf32>, tensor<2x1x3xf32>) -> tensor<1x3x3xf32>
  return %1 : tensor<1x3x3xf32>
}

func.func @scaled_convolution(%x: tensor<1x4x2xf32>) -> tensor<1x3x3xf32> {
  %0 = stablehlo.constant dense<[[[0.25, 1.5, -2.75], [1.25, 2.5, -1.0]], [[2.25, 0.75, -2.0], [0.5, 1.75, -0.25]]]> : tensor<2x2x3xf32>
  %1 = stablehlo.convolution(%x, %0) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<2x2x3xf32>) -> tensor<1x3x3xf32>
  %2 = stablehlo.constant dense<[-1.75, 0.25, 1.5]> : tensor<3xf32>
  %3 = stablehlo.broadcast_in_dim %2, dims = [2] : (tensor<3xf32>) -> tensor<1x3x3xf32>
  %4 = stablehlo.multiply %1, %3 : tensor<1x3x3xf32>
  return %4 : tensor<1x3x3xf32>
}

// The factors differ from place to place, not from channel to channel.
func.func @convolution_scaled_by_position(%x: tensor<1x4x2xf32>) -> tensor<1x3x3xf32> {
  %0 = stablehlo.constant dense<[[[0.25, 1.5, -2.75], [1.25, 2.5, -1.0]], [[2.25, 0.75, -2.0], [0.5, 1.75, -0.25]]]> : tensor<2x2x3xf32>
  %1 = stablehlo.convolution(%x, %0) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<2x2x3xf32>) -> tensor<1x3x3xf32>
  %2 = stablehlo.constant dense<[-1.75, 0.25, 1.5]> : tensor<3xf32>
  %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<3xf32>) -> tensor<1x3x3xf32>
  %4 = stablehlo.multiply %1, %3 : tensor<1x3x3xf32>
  return %4 : tensor<1x3x3xf32>
}

func.func @scaled_biased_convolution(%x: tensor<1x4x2xf32>) -> tensor<1x3x3xf32> {
  %0 = stablehlo.constant dense<[[[0.25, 1.5, -2.75], [1.25, 2.5, -1.0]], [[2.25, 0.75, -2.0], [0.5, 1.75, -0.25]]]> : tensor<2x2x3xf32>
  %1 = stablehlo.convolution(%x, %0) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<2x2x3xf32>) -> tensor<1x3x3xf32>
  %2 = stablehlo.constant dense<[-1.75, 0.25, 1.5]> : tensor<3xf32>
  %3 = stablehlo.broadcast_in_dim %2, dims = [2] : (tensor<3xf32>) -> tensor<1x3x3xf32>
  %4 = stablehlo.add %1, %3 : tensor<1x3x3xf32>
  %5 = stablehlo.constant dense<[-1.25, 2.5, 1.0]> : tensor<3xf32>
  %6 = stablehlo.broadcast_in_dim %5, dims = [2] : (tensor<3xf32>) -> tensor<1x3x3xf32>
  %7 = stablehlo.multiply %4, %6 : tensor<1x3x3xf32>
  return %7 : tensor<1x3x3xf32>
}

func.func @normalized_convolution(%x: tensor<1x4x2xf32>) -> tensor<1x3x3xf32> {
  %0 = stablehlo.constant dense<[[[0.25, 1.5, -2.75], [1.25, 2.5, -1.0]], [[2.25, 0.75, -2.0], [0.5, 1.75, -0.25]]]> : tensor<2x2x3xf32>
  %1 = stablehlo.convolution(%x, %0) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<2x2x3xf32>) -> tensor<1x3x3xf32>
  %2 = stablehlo.constant dense<[-1.75, 0.25, 1.5]> : tensor<3xf32>
  %3 = stablehlo.broadcast_in_dim %2, dims = [2] : (tensor<3xf32>) -> tensor<1x3x3xf32>
  %4 = stablehlo.subtract %1, %3 : tensor<1x3x3xf32>
  %5 = stablehlo.constant dense<[-1.25, 2.5, 1.0]> : tensor<3xf32>
  %6 = stablehlo.broadcast_in_dim %5, dims = [2] : (tensor<3xf32>) -> tensor<1x3x3xf32>
  %7 = stablehlo.multiply %4, %6 : tensor<1x3x3xf32>
  %8 = stablehlo.constant dense<[-0.75, 2.0, 0.5]> : tensor<3xf32>
  %9 = stablehlo.broadcast_in_dim %8, dims = [2] : (tensor<3xf32>) -> tensor<1x3x3xf32>
  %10 = stablehlo.add %7, %9 : tensor<1x3x3xf32>
  return %10 : tensor<1x3x3xf32>
}

func.func @convolution_of_scaled_input(%x: tensor<1x4x2xf32>) -> tensor<1x5x3xf32> {
  %0 = stablehlo.constant dense<0.125> : tensor<1x4x2xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<1x4x2xf32>
  %2 = stablehlo.constant dense<[[[-1.75, 0.25, 1.5], [-2.75, 1.25, 2.5]], [[-1.0, 2.25, 0.75], [-2.0, 0.5, 1.75]]]> : tensor<2x2x3xf32>
  %3 = stablehlo.convolution(%1, %2) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<2x2x3xf32>) -> tensor<1x5x3xf32>
  return %3 : tensor<1x5x3xf32>
}

func.func @scaled_dense_layer(%x: tensor<2x3xf32>) -> tensor<2x2xf32> {
  %0 = stablehlo.constant dense<[[0.25, 1.5], [-2.75, 1.25], [2.5, -1.0]]> : tensor<3x2xf32>
  %1 = stablehlo.dot_general %x, %0, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.constant dense<[-1.75, 0.25]> : tensor<2xf32>
  %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
  %4 = stablehlo.add %1, %3 : tensor<2x2xf32>
  %5 = stablehlo.constant dense<3.0> : tensor<2x2xf32>
  %6 = stablehlo.multiply %4, %5 : tensor<2x2xf32>
  return %6 : tensor<2x2xf32>
}

func.func @batch_norm(%x: tensor<1x4x2xf32>) -> tensor<1x3x3xf32> {
  %0 = stablehlo.constant dense<[[[0.25, 1.5, -2.75], [1.25, 2.5, -1.0]], [[2.25, 0.75, -2.0], [0.5, 1.75, -0.25]]]> : tensor<2x2x3xf32>
  %1 = stablehlo.convolution(%x, %0) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<2x2x3xf32>) -> tensor<1x3x3xf32>
  %2 = stablehlo.constant dense<[-1.75, 0.25, 1.5]> : tensor<3xf32>
  %3 = stablehlo.broadcast_in_dim %2, dims = [2] : (tensor<3xf32>) -> tensor<1x3x3xf32>
  %4 = stablehlo.add %1, %3 : tensor<1x3x3xf32>
  %5 = stablehlo.constant dense<[-1.25, 2.5, 1.0]> : tensor<3xf32>
  %6 = stablehlo.constant dense<[2.0, 0.5, -1.75]> : tensor<3xf32>
  %7 = stablehlo.constant dense<[2.75, -1.25, 2.5]> : tensor<3xf32>
  %8 = stablehlo.constant dense<[1.0, 2.0, 0.5]> : tensor<3xf32>
  %9 = "stablehlo.batch_norm_inference"(%4, %5, %6, %7, %8) <{epsilon = 1.0e-3 : f32, feature_index = 2 : i64}> : (tensor<1x3x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<1x3x3xf32>
  return %9 : tensor<1x3x3xf32>
}

func.func @dense_batch_norm(%x: tensor<2x2xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.constant dense<[[0.25, 1.5, -2.75], [1.25, 2.5, -1.0]]> : tensor<2x3xf32>
  %1 = stablehlo.dot_general %x, %0, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = stablehlo.constant dense<[-1.75, 0.25, 1.5]> : tensor<3xf32>
  %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %4 = stablehlo.add %1, %3 : tensor<2x3xf32>
  %5 = stablehlo.constant dense<[-1.25, 2.5, 1.0]> : tensor<3xf32>
  %6 = stablehlo.constant dense<[2.0, 0.5, -1.75]> : tensor<3xf32>
  %7 = stablehlo.constant dense<[2.75, -1.25, 2.5]> : tensor<3xf32>
  %8 = stablehlo.constant dense<[1.0, 2.0, 0.5]> : tensor<3xf32>
  %9 = "stablehlo.batch_norm_inference"(%4, %5, %6, %7, %8) <{epsilon = 1.0e-3 : f32, feature_index = 1 : i64}> : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %9 : tensor<2x3xf32>
}

// With equal sizes, only the values show which axis is which.
func.func @products_of_cubes(%x: tensor<2x2x2xf32>, %y: tensor<2x2x2xf32>) -> (tensor<2x2x2x2xf32>, tensor<2x2x2x2xf32>, tensor<2x2x2x2xf32>, tensor<2x2x2x2xf32>, tensor<2x2xf32>, tensor<2x2x2xf32>) {
  %0 = stablehlo.transpose %x, dims = [2, 1, 0] : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %1 = stablehlo.transpose %y, dims = [2, 1, 0] : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %2 = stablehlo.dot_general %0, %1, contracting_dims = [1] x [1] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2x2xf32>
  %3 = stablehlo.transpose %x, dims = [1, 2, 0] : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %4 = stablehlo.transpose %y, dims = [2, 0, 1] : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %5 = stablehlo.dot_general %3, %4, contracting_dims = [2] x [0] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2x2xf32>
  %6 = stablehlo.dot_general %x, %y, contracting_dims = [2] x [0] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2x2xf32>
  %7 = stablehlo.transpose %6, dims = [1, 0, 2, 3] : (tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  %8 = stablehlo.transpose %6, dims = [2, 3, 0, 1] : (tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  %9 = stablehlo.dot_general %x, %y, batching_dims = [0, 1] x [1, 0], contracting_dims = [2] x [2] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2xf32>
  %10 = stablehlo.transpose %9, dims = [1, 0] : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %11 = stablehlo.dot_general %x, %y, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %12 = stablehlo.transpose %11, dims = [1, 0, 2] : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %2, %5, %7, %8, %10, %12 : tensor<2x2x2x2xf32>, tensor<2x2x2x2xf32>, tensor<2x2x2x2xf32>, tensor<2x2x2x2xf32>, tensor<2x2xf32>, tensor<2x2x2xf32>
}

func.func @slices_of_products(%x: tensor<2x6x2xf32>, %w: tensor<2x2x3xf32>) -> (tensor<2x2x3xf32>, tensor<2x2x2xf32>, tensor<1x2x3xf32>) {
  %0 = stablehlo.dot_general %x, %w, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<2x6x2xf32>, tensor<2x2x3xf32>) -> tensor<2x6x3xf32>
  %1 = stablehlo.slice %0 [0:2, 1:5:3, 0:3] : (tensor<2x6x3xf32>) -> tensor<2x2x3xf32>
  %2 = stablehlo.slice %0 [0:2, 0:2, 1:3] : (tensor<2x6x3xf32>) -> tensor<2x2x2xf32>
  %3 = stablehlo.slice %0 [1:2, 0:2, 0:3] : (tensor<2x6x3xf32>) -> tensor<1x2x3xf32>
  return %1, %2, %3 : tensor<2x2x3xf32>, tensor<2x2x2xf32>, tensor<1x2x3xf32>
}

func.func @reshapes_across_axes(%x: tensor<2x2xf32>, %y: tensor<?x?xf32>, %z: tensor<2x4xf32>) -> (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<2x2x1xf32>, tensor<2x1xf32>, tensor<8xf32>) {
  %0 = stablehlo.constant dense<[[1.5, -2.75], [0.25, 2.5]]> : tensor<2x2xf32>
  %1 = stablehlo.dot_general %x, %0, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.reshape %1 : (tensor<2x2xf32>) -> tensor<1x2x2xf32>
  %3 = stablehlo.dot_general %y, %0, contracting_dims = [1] x [0] : (tensor<?x?xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %4 = stablehlo.reshape %3 : (tensor<2x2xf32>) -> tensor<1x2x2xf32>
  %5 = stablehlo.dot_general %x, %0, contracting_dims = [1] x [1] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %6 = stablehlo.reshape %5 : (tensor<2x2xf32>) -> tensor<2x2x1xf32>
  %7 = stablehlo.dot_general %x, %0, batching_dims = [0] x [1], contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2xf32>
  %8 = stablehlo.reshape %7 : (tensor<2xf32>) -> tensor<2x1xf32>
  %9 = stablehlo.reshape %z : (tensor<2x4xf32>) -> tensor<4x2xf32>
  %10 = stablehlo.dot_general %9, %x, contracting_dims = [1] x [0] : (tensor<4x2xf32>, tensor<2x2xf32>) -> tensor<4x2xf32>
  %11 = stablehlo.reshape %10 : (tensor<4x2xf32>) -> tensor<8xf32>
  return %2, %4, %6, %8, %11 : tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<2x2x1xf32>, tensor<2x1xf32>, tensor<8xf32>
}

func.func @pads_unlike_a_convolutions(%x: tensor<2x3x2xf32>, %w: tensor<2x2x1xf32>) -> (tensor<2x2x1xf32>, tensor<2x4x1xf32>, tensor<2x4x1xf32>, tensor<2x6x1xf32>, tensor<2x3x1xf32>, tensor<2x2x1xf32>, tensor<2x2x1xf32>) {
  %0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = stablehlo.pad %x, %0, low = [0, -1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<2x3x2xf32>, tensor<f32>) -> tensor<2x2x2xf32>
  %2 = stablehlo.convolution(%1, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[1, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x2x2xf32>, tensor<2x2x1xf32>) -> tensor<2x2x1xf32>
  %3 = stablehlo.pad %x, %0, low = [0, 1, 0], high = [0, 0, 0], interior = [0, 1, 0] : (tensor<2x3x2xf32>, tensor<f32>) -> tensor<2x6x2xf32>
  %4 = stablehlo.convolution(%3, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[-1, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x6x2xf32>, tensor<2x2x1xf32>) -> tensor<2x4x1xf32>
  %5 = stablehlo.pad %x, %0, low = [0, 1, 0], high = [0, -1, 0], interior = [0, 0, 0] : (tensor<2x3x2xf32>, tensor<f32>) -> tensor<2x3x2xf32>
  %6 = stablehlo.convolution(%5, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[0, 0]], lhs_dilate = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x3x2xf32>, tensor<2x2x1xf32>) -> tensor<2x4x1xf32>
  %7 = stablehlo.pad %x, %0, low = [0, 1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (tensor<2x3x2xf32>, tensor<f32>) -> tensor<2x4x2xf32>
  %8 = stablehlo.convolution(%7, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[0, 0]], lhs_dilate = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x4x2xf32>, tensor<2x2x1xf32>) -> tensor<2x6x1xf32>
  %9 = stablehlo.pad %x, %0, low = [1, 1, 0], high = [-1, 0, 0], interior = [0, 0, 0] : (tensor<2x3x2xf32>, tensor<f32>) -> tensor<2x4x2xf32>
  %10 = stablehlo.convolution(%9, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x4x2xf32>, tensor<2x2x1xf32>) -> tensor<2x3x1xf32>
  %11 = stablehlo.pad %x, %0, low = [0, 0, 1], high = [0, 0, -1], interior = [0, 0, 0] : (tensor<2x3x2xf32>, tensor<f32>) -> tensor<2x3x2xf32>
  %12 = stablehlo.convolution(%11, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x3x2xf32>, tensor<2x2x1xf32>) -> tensor<2x2x1xf32>
  %13 = stablehlo.pad %x, %0, low = [0, 0, 0], high = [-1, 0, 0], interior = [1, 0, 0] : (tensor<2x3x2xf32>, tensor<f32>) -> tensor<2x3x2xf32>
  %14 = stablehlo.convolution(%13, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x3x2xf32>, tensor<2x2x1xf32>) -> tensor<2x2x1xf32>
  return %2, %4, %6, %8, %10, %12, %14 : tensor<2x2x1xf32>, tensor<2x4x1xf32>, tensor<2x4x1xf32>, tensor<2x6x1xf32>, tensor<2x3x1xf32>, tensor<2x2x1xf32>, tensor<2x2x1xf32>
}

func.func @padded_image(%x: tensor<1x2x3x1xf32>, %w: tensor<2x2x1x1xf32>) -> tensor<1x3x8x1xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = stablehlo.pad %x, %0, low = [0, 1, 0, 0], high = [0, 0, 2, 0], interior = [0, 0, 1, 0] : (tensor<1x2x3x1xf32>, tensor<f32>) -> tensor<1x3x7x1xf32>
  %2 = stablehlo.convolution(%1, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[0, 1], [2, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x3x7x1xf32>, tensor<2x2x1x1xf32>) -> tensor<1x3x8x1xf32>
  return %2 : tensor<1x3x8x1xf32>
}

func.func @kernels_that_reshapes_reorder(%x: tensor<1x3x2xf32>, %y: tensor<1x3x1xf32>, %w: tensor<2x2x1xf32>, %v: tensor<2x3x2xf32>) -> (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1x2x3xf32>, tensor<1x2x2xf32>) {
  %0 = stablehlo.reshape %w : (tensor<2x2x1xf32>) -> tensor<1x2x2xf32>
  %1 = stablehlo.convolution(%y, %0) dim_numbers = [b, 0, f]x[i, 0, o]->[b, 0, f], window = {pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x3x1xf32>, tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
  %2 = stablehlo.reshape %w : (tensor<2x2x1xf32>) -> tensor<2x1x2xf32>
  %3 = stablehlo.convolution(%y, %2) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x3x1xf32>, tensor<2x1x2xf32>) -> tensor<1x2x2xf32>
  %4 = stablehlo.reshape %v : (tensor<2x3x2xf32>) -> tensor<2x2x3xf32>
  %5 = stablehlo.convolution(%x, %4) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x3x2xf32>, tensor<2x2x3xf32>) -> tensor<1x2x3xf32>
  %6 = stablehlo.reshape %w : (tensor<2x2x1xf32>) -> tensor<1x4x1xf32>
  %7 = stablehlo.reshape %6 : (tensor<1x4x1xf32>) -> tensor<2x1x2xf32>
  %8 = stablehlo.convolution(%y, %7) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x3x1xf32>, tensor<2x1x2xf32>) -> tensor<1x2x2xf32>
  return %1, %3, %5, %8 : tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1x2x3xf32>, tensor<1x2x2xf32>
}

// A scale must follow the weights' axes, and keep them in range.
func.func @scales_that_weights_cannot_take(%x: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = stablehlo.constant dense<[[1.5, -2.75], [0.25, 2.5]]> : tensor<2x2xf32>
  %1 = stablehlo.dot_general %x, %0, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.constant dense<[1.5, -2.75]> : tensor<2xf32>
  %3 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<2xf32>) -> tensor<2x2xf32>
  %4 = stablehlo.multiply %1, %3 : tensor<2x2xf32>
  %5 = stablehlo.constant dense<[[-2.75, 0.25], [2.5, -1.25]]> : tensor<2x2xf32>
  %6 = stablehlo.multiply %1, %5 : tensor<2x2xf32>
  %7 = stablehlo.add %1, %3 : tensor<2x2xf32>
  %8 = stablehlo.constant dense<[0.25, 2.5]> : tensor<2xf32>
  %9 = stablehlo.broadcast_in_dim %8, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
  %10 = stablehlo.multiply %7, %9 : tensor<2x2xf32>
  %11 = stablehlo.constant dense<3.0> : tensor<2x2xf32>
  %12 = stablehlo.add %1, %11 : tensor<2x2xf32>
  %13 = stablehlo.multiply %12, %3 : tensor<2x2xf32>
  %14 = stablehlo.constant dense<1.0e+30> : tensor<2x2xf32>
  %15 = stablehlo.add %1, %14 : tensor<2x2xf32>
  %16 = stablehlo.multiply %15, %14 : tensor<2x2xf32>
  %17 = stablehlo.dot_general %x, %14, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %18 = stablehlo.multiply %17, %14 : tensor<2x2xf32>
  %19 = stablehlo.add %17, %9 : tensor<2x2xf32>
  %20 = stablehlo.multiply %19, %14 : tensor<2x2xf32>
  %21 = stablehlo.multiply %x, %14 : tensor<2x2xf32>
  %22 = stablehlo.dot_general %21, %14, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %23 = stablehlo.multiply %x, %9 : tensor<2x2xf32>
  %24 = stablehlo.dot_general %23, %0, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %25 = stablehlo.dot_general %x, %0, contracting_dims = [1] x [1] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %26 = stablehlo.multiply %25, %9 : tensor<2x2xf32>
  return %4, %6, %10, %13, %16, %18, %20, %22, %24, %26 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
}

func.func @other_batch_norms(%x: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = stablehlo.constant dense<[[1.5, -2.75], [0.25, 2.5]]> : tensor<2x2xf32>
  %1 = stablehlo.dot_general %x, %0, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %3 = stablehlo.constant dense<[-2.75, 0.25]> : tensor<2xf32>
  %4 = stablehlo.constant dense<[2.5, -1.25]> : tensor<2xf32>
  %5 = stablehlo.constant dense<[0.75, 2.25]> : tensor<2xf32>
  %6 = stablehlo.constant dense<1.0e+30> : tensor<2xf32>
  %7 = stablehlo.constant dense<[1.5, -2.75]> : tensor<2xf32>
  %8 = stablehlo.broadcast_in_dim %7, dims = [0] : (tensor<2xf32>) -> tensor<2x2xf32>
  %9 = stablehlo.add %1, %8 : tensor<2x2xf32>
  %10 = "stablehlo.batch_norm_inference"(%9, %3, %4, %5, %2) <{epsilon = 1.0e-3 : f32, feature_index = 1 : i64}> : (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %11 = stablehlo.constant dense<3.0> : tensor<2x2xf32>
  %12 = stablehlo.add %1, %11 : tensor<2x2xf32>
  %13 = "stablehlo.batch_norm_inference"(%12, %3, %4, %5, %2) <{epsilon = 1.0e-3 : f32, feature_index = 0 : i64}> : (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %14 = stablehlo.constant dense<1.0e+30> : tensor<2x2xf32>
  %15 = stablehlo.add %1, %14 : tensor<2x2xf32>
  %16 = "stablehlo.batch_norm_inference"(%15, %6, %4, %5, %2) <{epsilon = 1.0e-3 : f32, feature_index = 1 : i64}> : (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %17 = stablehlo.dot_general %x, %14, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %18 = stablehlo.constant dense<[0.25, 2.5]> : tensor<2xf32>
  %19 = stablehlo.broadcast_in_dim %18, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
  %20 = stablehlo.add %17, %19 : tensor<2x2xf32>
  %21 = "stablehlo.batch_norm_inference"(%20, %6, %4, %5, %2) <{epsilon = 1.0e-3 : f32, feature_index = 1 : i64}> : (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %10, %13, %16, %21 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
}

func.func @products_with_repeats(%x: tensor<2x2x2xf32>, %v: tensor<2xf32>, %m: tensor<2x2xf32>, %y: tensor<2x1xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = stablehlo.broadcast_in_dim %v, dims = [2] : (tensor<2xf32>) -> tensor<2x2x2xf32>
  %1 = stablehlo.dot_general %x, %0, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.broadcast_in_dim %m, dims = [0, 2] : (tensor<2x2xf32>) -> tensor<2x2x2xf32>
  %3 = stablehlo.dot_general %2, %x, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2xf32>
  %4 = stablehlo.broadcast_in_dim %m, dims = [1, 2] : (tensor<2x2xf32>) -> tensor<2x2x2xf32>
  %5 = stablehlo.dot_general %x, %4, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2xf32>
  %6 = stablehlo.broadcast_in_dim %m, dims = [0, 1] : (tensor<2x2xf32>) -> tensor<2x2x2xf32>
  %7 = stablehlo.dot_general %x, %6, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2xf32>
  %8 = stablehlo.broadcast_in_dim %v, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
  %9 = stablehlo.dot_general %x, %8, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %10 = stablehlo.dot_general %m, %0, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2xf32>
  %11 = stablehlo.broadcast_in_dim %y, dims = [0, 2] : (tensor<2x1xf32>) -> tensor<2x2x2xf32>
  %12 = stablehlo.dot_general %x, %11, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2xf32>
  %13 = stablehlo.dot_general %x, %0, batching_dims = [1, 0] x [0, 1], contracting_dims = [2] x [2] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2xf32>
  return %1, %3, %5, %7, %9, %10, %12, %13 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
}

// A sum of the narrow operands could wrap.
func.func @widening_products(%x: tensor<2x2xi8>, %v: tensor<2x2xi8>, %w: tensor<2x2xi8>) -> (tensor<2x2xi32>, tensor<2x2xi32>) {
  %0 = stablehlo.dot_general %x, %v, contracting_dims = [1] x [0] : (tensor<2x2xi8>, tensor<2x2xi8>) -> tensor<2x2xi32>
  %1 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<2x2xi8>, tensor<2x2xi8>) -> tensor<2x2xi32>
  %2 = stablehlo.add %0, %1 : tensor<2x2xi32>
  %3 = stablehlo.dot_general %v, %x, contracting_dims = [1] x [0] : (tensor<2x2xi8>, tensor<2x2xi8>) -> tensor<2x2xi32>
  %4 = stablehlo.dot_general %w, %x, contracting_dims = [1] x [0] : (tensor<2x2xi8>, tensor<2x2xi8>) -> tensor<2x2xi32>
  %5 = stablehlo.add %3, %4 : tensor<2x2xi32>
  return %2, %5 : tensor<2x2xi32>, tensor<2x2xi32>
}

// The products wrap in `i8`, and the sum does not.
func.func @scaled_input_of_wider_sum_stays(%x: tensor<2x2xi8>) -> tensor<2x2xi32> {
  %0 = stablehlo.constant dense<2> : tensor<2x2xi8>
  %1 = stablehlo.multiply %x, %0 : tensor<2x2xi8>
  %2 = stablehlo.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  %3 = stablehlo.dot_general %1, %2, contracting_dims = [1] x [0] : (tensor<2x2xi8>, tensor<2x2xi8>) -> tensor<2x2xi32>
  return %3 : tensor<2x2xi32>
}

// The new bias would overflow.
func.func @batch_norm_with_huge_scale_stays(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = stablehlo.constant dense<[[1.0, 0.5], [0.25, 1.0]]> : tensor<2x2xf32>
  %1 = stablehlo.dot_general %x, %0, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.constant dense<[-1.75, 0.25]> : tensor<2xf32>
  %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
  %4 = stablehlo.add %1, %3 : tensor<2x2xf32>
  %5 = stablehlo.constant dense<1.7e38> : tensor<2xf32>
  %6 = stablehlo.constant dense<1.0> : tensor<2xf32>
  %7 = "stablehlo.batch_norm_inference"(%4, %5, %6, %6, %6) <{epsilon = 0.001 : f32, feature_index = 1 : i64}> : (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %7 : tensor<2x2xf32>
}

// At any size, an outer product gives the same bits with its factors swapped.
func.func @transposed_complex_outer_product(%x: tensor<24xcomplex<f32>>, %y: tensor<24xcomplex<f32>>) -> tensor<24x24xcomplex<f32>> {
  %0 = stablehlo.dot_general %x, %y, contracting_dims = [] x [] : (tensor<24xcomplex<f32>>, tensor<24xcomplex<f32>>) -> tensor<24x24xcomplex<f32>>
  %1 = stablehlo.transpose %0, dims = [1, 0] : (tensor<24x24xcomplex<f32>>) -> tensor<24x24xcomplex<f32>>
  return %1 : tensor<24x24xcomplex<f32>>
}

func.func @subsampled_convolution(%x: tensor<1x7x2xf32>, %w: tensor<3x2x2xf32>) -> tensor<1x4x2xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x7x2xf32>, tensor<3x2x2xf32>) -> tensor<1x7x2xf32>
  %1 = stablehlo.slice %0 [0:1, 0:7:2, 0:2] : (tensor<1x7x2xf32>) -> tensor<1x4x2xf32>
  return %1 : tensor<1x4x2xf32>
}

func.func @subsampled_pointwise_convolution(%x: tensor<1x7x2xf32>, %w: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<1x7x2xf32>
  %1 = stablehlo.maximum %x, %0 : tensor<1x7x2xf32>
  %2 = stablehlo.convolution(%1, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x7x2xf32>, tensor<1x2x3xf32>) -> tensor<1x4x3xf32>
  %3 = stablehlo.slice %2 [0:1, 0:4:2, 0:3] : (tensor<1x4x3xf32>) -> tensor<1x2x3xf32>
  return %3 : tensor<1x2x3xf32>
}

func.func @spelled_out_batch_norm(%x: tensor<3x2xf32>, %gamma: tensor<2xf32>, %beta: tensor<2xf32>, %mean: tensor<2xf32>, %variance: tensor<2xf32>) -> tensor<3x2xf32> {
  %0 = stablehlo.constant dense<0.001> : tensor<2xf32>
  %1 = stablehlo.add %variance, %0 : tensor<2xf32>
  %2 = stablehlo.rsqrt %1 : tensor<2xf32>
  %3 = stablehlo.multiply %2, %gamma : tensor<2xf32>
  %4 = stablehlo.broadcast_in_dim %3, dims = [1] : (tensor<2xf32>) -> tensor<3x2xf32>
  %5 = stablehlo.multiply %x, %4 : tensor<3x2xf32>
  %6 = stablehlo.multiply %mean, %3 : tensor<2xf32>
  %7 = stablehlo.subtract %beta, %6 : tensor<2xf32>
  %8 = stablehlo.broadcast_in_dim %7, dims = [1] : (tensor<2xf32>) -> tensor<3x2xf32>
  %9 = stablehlo.add %5, %8 : tensor<3x2xf32>
  return %9 : tensor<3x2xf32>
}

func.func @rows_of_batch_norm(%x: tensor<4x2xf32>, %gamma: tensor<2xf32>, %beta: tensor<2xf32>, %mean: tensor<2xf32>, %variance: tensor<2xf32>) -> tensor<2x2xf32> {
  %0 = "stablehlo.batch_norm_inference"(%x, %gamma, %beta, %mean, %variance) <{epsilon = 0.001 : f32, feature_index = 1 : i64}> : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<4x2xf32>
  %1 = stablehlo.slice %0 [1:4:2, 0:2] : (tensor<4x2xf32>) -> tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

func.func @batch_norm_of_all_channels_together(%x: tensor<3x2xf32>, %gamma: tensor<1xf32>, %beta: tensor<1xf32>, %mean: tensor<1xf32>, %variance: tensor<1xf32>) -> tensor<3x2xf32> {
  %e = stablehlo.constant dense<0.001> : tensor<1xf32>
  %0 = stablehlo.add %variance, %e : tensor<1xf32>
  %1 = stablehlo.rsqrt %0 : tensor<1xf32>
  %2 = stablehlo.multiply %1, %gamma : tensor<1xf32>
  %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<1xf32>) -> tensor<3x2xf32>
  %4 = stablehlo.multiply %x, %3 : tensor<3x2xf32>
  %5 = stablehlo.multiply %mean, %2 : tensor<1xf32>
  %6 = stablehlo.subtract %beta, %5 : tensor<1xf32>
  %7 = stablehlo.broadcast_in_dim %6, dims = [1] : (tensor<1xf32>) -> tensor<3x2xf32>
  %8 = stablehlo.add %4, %7 : tensor<3x2xf32>
  return %8 : tensor<3x2xf32>
}

func.func @batch_norm_of_doubles(%x: tensor<3x2xf64>, %gamma: tensor<2xf64>, %beta: tensor<2xf64>, %mean: tensor<2xf64>, %variance: tensor<2xf64>) -> tensor<3x2xf64> {
  %e = stablehlo.constant dense<0.001> : tensor<2xf64>
  %0 = stablehlo.add %variance, %e : tensor<2xf64>
  %1 = stablehlo.rsqrt %0 : tensor<2xf64>
  %2 = stablehlo.multiply %1, %gamma : tensor<2xf64>
  %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<2xf64>) -> tensor<3x2xf64>
  %4 = stablehlo.multiply %x, %3 : tensor<3x2xf64>
  %5 = stablehlo.multiply %mean, %2 : tensor<2xf64>
  %6 = stablehlo.subtract %beta, %5 : tensor<2xf64>
  %7 = stablehlo.broadcast_in_dim %6, dims = [1] : (tensor<2xf64>) -> tensor<3x2xf64>
  %8 = stablehlo.add %4, %7 : tensor<3x2xf64>
  return %8 : tensor<3x2xf64>
}
