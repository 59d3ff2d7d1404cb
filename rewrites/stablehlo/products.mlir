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
