module {
  func.func @shared_reshape(%arg0: tensor<1x3xf32>, %arg1: tensor<1x3xf32>) -> tensor<1x3xf32> {
    %0 = stablehlo.exponential %arg0 : tensor<1x3xf32>
    %1 = stablehlo.add %arg0, %0 : tensor<1x3xf32>
    %2 = stablehlo.multiply %1, %arg1 : tensor<1x3xf32>
    return %2 : tensor<1x3xf32>
  }
  func.func @shared_transpose(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = stablehlo.logistic %arg0 : tensor<2x3xf32>
    %1 = stablehlo.multiply %arg0, %0 : tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
  func.func @slice_of_add(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<f32>) -> tensor<2xf32> {
    %0 = stablehlo.slice %arg0 [0:2] : (tensor<3xf32>) -> tensor<2xf32>
    %1 = stablehlo.slice %arg1 [1:3] : (tensor<3xf32>) -> tensor<2xf32>
    %2 = stablehlo.add %0, %1 : tensor<2xf32>
    return %2 : tensor<2xf32>
  }
  func.func @slice_of_subtract(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<f32>) -> tensor<2xf32> {
    %0 = stablehlo.slice %arg0 [0:2] : (tensor<3xf32>) -> tensor<2xf32>
    %1 = stablehlo.slice %arg1 [1:3] : (tensor<3xf32>) -> tensor<2xf32>
    %2 = stablehlo.subtract %0, %1 : tensor<2xf32>
    return %2 : tensor<2xf32>
  }
  func.func @slice_of_multiply(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<f32>) -> tensor<2xf32> {
    %0 = stablehlo.slice %arg0 [0:2] : (tensor<3xf32>) -> tensor<2xf32>
    %1 = stablehlo.slice %arg1 [1:3] : (tensor<3xf32>) -> tensor<2xf32>
    %2 = stablehlo.multiply %0, %1 : tensor<2xf32>
    return %2 : tensor<2xf32>
  }
  func.func @slice_of_maximum(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<f32>) -> tensor<2xf32> {
    %0 = stablehlo.slice %arg0 [0:2] : (tensor<3xf32>) -> tensor<2xf32>
    %1 = stablehlo.slice %arg1 [1:3] : (tensor<3xf32>) -> tensor<2xf32>
    %2 = stablehlo.maximum %0, %1 : tensor<2xf32>
    return %2 : tensor<2xf32>
  }
  func.func @rotary_halves(%arg0: tensor<2x4xbf16>) -> (tensor<2x4xf32>, tensor<2x4xf32>) {
    %0 = stablehlo.convert %arg0 : (tensor<2x4xbf16>) -> tensor<2x4xf32>
    %1 = stablehlo.slice %0 [0:2, 2:4] : (tensor<2x4xf32>) -> tensor<2x2xf32>
    %2 = stablehlo.negate %1 : tensor<2x2xf32>
    %3 = stablehlo.slice %0 [0:2, 0:2] : (tensor<2x4xf32>) -> tensor<2x2xf32>
    %4 = stablehlo.concatenate %2, %3, dim = 1 : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x4xf32>
    return %0, %4 : tensor<2x4xf32>, tensor<2x4xf32>
  }
  func.func @negated_row(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<2xf32>) -> tensor<2x3xf32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [0] : (tensor<2xf32>) -> tensor<2x3xf32>
    %1 = stablehlo.multiply %0, %arg1 : tensor<2x3xf32>
    %2 = stablehlo.subtract %arg0, %1 : tensor<2x3xf32>
    return %2 : tensor<2x3xf32>
  }
  func.func @distant_scales(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<3xf32> {
    %0 = stablehlo.multiply %arg0, %arg1 : tensor<3xf32>
    %1 = stablehlo.multiply %0, %arg2 : tensor<3xf32>
    %2 = stablehlo.constant dense<15.0> : tensor<3xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<3xf32>
    return %3 : tensor<3xf32>
  }
  func.func @scaled_sum(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
    %0 = stablehlo.constant dense<21.0> : tensor<3xf32>
    %1 = stablehlo.multiply %arg0, %0 : tensor<3xf32>
    %2 = stablehlo.constant dense<35.0> : tensor<3xf32>
    %3 = stablehlo.multiply %arg1, %2 : tensor<3xf32>
    %4 = stablehlo.add %1, %3 : tensor<3xf32>
    return %4 : tensor<3xf32>
  }
  func.func @scale_towards_weights(%arg0: tensor<2x3xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x2xf32> {
    %0 = stablehlo.constant dense<[[0.03125, 0.1875, -0.34375, 0.15625], [0.3125, -0.125, 0.28125, 0.09375], [-0.25, 0.0625, 0.21875, -0.03125]]> : tensor<3x4xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
    %2 = stablehlo.constant dense<[-0.21875, 0.03125, 0.1875, -0.34375]> : tensor<4xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<4xf32>) -> tensor<2x4xf32>
    %4 = stablehlo.add %1, %3 : tensor<2x4xf32>
    %5 = stablehlo.dot_general %4, %arg1, contracting_dims = [1] x [1] : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x2xf32>
    return %5 : tensor<2x2xf32>
  }
  func.func @normalized_rows(%arg0: tensor<32x32xf32>, %arg1: tensor<32xf32>, %arg2: tensor<32x2xf32>) -> tensor<32x2xf32> {
    %0 = stablehlo.dot_general %arg0, %arg2, contracting_dims = [1] x [0] : (tensor<32x32xf32>, tensor<32x2xf32>) -> tensor<32x2xf32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [0] : (tensor<32xf32>) -> tensor<32x2xf32>
    %2 = stablehlo.divide %0, %1 : tensor<32x2xf32>
    return %2 : tensor<32x2xf32>
  }
  func.func @scaled_columns(%arg0: tensor<32x32xf32>, %arg1: tensor<32xf32>, %arg2: tensor<2x32xf32>) -> tensor<2x32xf32> {
    %0 = stablehlo.dot_general %arg2, %arg0, contracting_dims = [1] x [0] : (tensor<2x32xf32>, tensor<32x32xf32>) -> tensor<2x32xf32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<32xf32>) -> tensor<2x32xf32>
    %2 = stablehlo.multiply %0, %1 : tensor<2x32xf32>
    return %2 : tensor<2x32xf32>
  }
  func.func @scaled_variable_weights(%arg0: tensor<1x12x2xf32>, %arg1: tensor<1x2x3xf32>, %arg2: tensor<3xf32>) -> tensor<1x12x3xf32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [2] : (tensor<3xf32>) -> tensor<1x2x3xf32>
    %1 = stablehlo.multiply %arg1, %0 : tensor<1x2x3xf32>
    %2 = stablehlo.convolution(%arg0, %1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x12x2xf32>, tensor<1x2x3xf32>) -> tensor<1x12x3xf32>
    return %2 : tensor<1x12x3xf32>
  }
  func.func @matrix_chain(%arg0: tensor<8x8xf32>, %arg1: tensor<8x8xf32>, %arg2: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>) {
    %0 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [1] x [0] : (tensor<8x8xf32>, tensor<8xf32>) -> tensor<8xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<8x8xf32>, tensor<8xf32>) -> tensor<8xf32>
    %2 = stablehlo.dot_general %arg2, %arg1, contracting_dims = [0] x [0] : (tensor<8xf32>, tensor<8x8xf32>) -> tensor<8xf32>
    %3 = stablehlo.dot_general %2, %arg0, contracting_dims = [0] x [0] : (tensor<8xf32>, tensor<8x8xf32>) -> tensor<8xf32>
    return %1, %3 : tensor<8xf32>, tensor<8xf32>
  }
  func.func @joined_heads(%arg0: tensor<2x3x2xf32>, %arg1: tensor<4x3xf32>) -> tensor<3x3xf32> {
    %0 = stablehlo.reshape %arg1 : (tensor<4x3xf32>) -> tensor<2x2x3xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [0, 2] x [0, 1] : (tensor<2x3x2xf32>, tensor<2x2x3xf32>) -> tensor<3x3xf32>
    return %1 : tensor<3x3xf32>
  }
  func.func @grouped_queries(%arg0: tensor<1x4x3xf32>, %arg1: tensor<5x2x3xf32>) -> tensor<4x1x5xf32> {
    %0 = stablehlo.reshape %arg0 : (tensor<1x4x3xf32>) -> tensor<1x2x2x3xf32>
    %1 = stablehlo.dot_general %0, %arg1, batching_dims = [1] x [1], contracting_dims = [3] x [2] : (tensor<1x2x2x3xf32>, tensor<5x2x3xf32>) -> tensor<2x1x2x5xf32>
    %2 = stablehlo.reshape %1 : (tensor<2x1x2x5xf32>) -> tensor<4x1x5xf32>
    return %2 : tensor<4x1x5xf32>
  }
  func.func @grouped_values(%arg0: tensor<5x2x3xf32>, %arg1: tensor<4x1x5xf32>) -> tensor<4x3x1xf32> {
    %0 = stablehlo.reshape %arg1 : (tensor<4x1x5xf32>) -> tensor<2x2x1x5xf32>
    %1 = stablehlo.dot_general %0, %arg0, batching_dims = [0] x [1], contracting_dims = [3] x [0] : (tensor<2x2x1x5xf32>, tensor<5x2x3xf32>) -> tensor<2x2x1x3xf32>
    %2 = stablehlo.reshape %1 : (tensor<2x2x1x3xf32>) -> tensor<4x3x1xf32>
    return %2 : tensor<4x3x1xf32>
  }
  func.func @chains_over_other_axes(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [0] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %1 = stablehlo.dot_general %0, %arg2, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %2 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [1] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %3 = stablehlo.dot_general %2, %arg2, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %4 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %5 = stablehlo.dot_general %4, %arg2, contracting_dims = [0] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %6 = stablehlo.dot_general %4, %arg2, contracting_dims = [1] x [1] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %7 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [0] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %8 = stablehlo.dot_general %arg0, %7, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %9 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [1] x [1] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %10 = stablehlo.dot_general %arg0, %9, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %11 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %12 = stablehlo.dot_general %arg0, %11, contracting_dims = [0] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %13 = stablehlo.dot_general %arg0, %11, contracting_dims = [1] x [1] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    return %1, %3, %5, %6, %8, %10, %12, %13 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
  }
  func.func @chains_with_vectors_and_batches(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2x2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2x2x2xf32>, tensor<2x2xf32>, tensor<2x2x2xf32>, tensor<2x2xf32>, tensor<2x2x2xf32>) {
    %0 = stablehlo.dot_general %arg0, %arg2, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [0] x [0] : (tensor<2xf32>, tensor<2x2xf32>) -> tensor<2xf32>
    %2 = stablehlo.dot_general %arg2, %arg1, contracting_dims = [0] x [0] : (tensor<2xf32>, tensor<2x2xf32>) -> tensor<2xf32>
    %3 = stablehlo.dot_general %arg0, %2, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %4 = stablehlo.dot_general %arg3, %arg3, batching_dims = [0] x [1], contracting_dims = [2] x [0] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %5 = stablehlo.dot_general %4, %arg0, contracting_dims = [2] x [0] : (tensor<2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2x2xf32>
    %6 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %7 = stablehlo.dot_general %6, %arg3, batching_dims = [0] x [1], contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2xf32>
    %8 = stablehlo.dot_general %arg3, %arg3, batching_dims = [1] x [1], contracting_dims = [2] x [0] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %9 = stablehlo.dot_general %arg0, %8, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %10 = stablehlo.dot_general %arg3, %6, batching_dims = [0] x [1], contracting_dims = [2] x [0] : (tensor<2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %11 = stablehlo.dot_general %arg0, %arg3, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %12 = stablehlo.dot_general %11, %arg1, contracting_dims = [2] x [0] : (tensor<2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2x2xf32>
    return %1, %3, %5, %7, %9, %10, %12 : tensor<2xf32>, tensor<2xf32>, tensor<2x2x2xf32>, tensor<2x2xf32>, tensor<2x2x2xf32>, tensor<2x2xf32>, tensor<2x2x2xf32>
  }
  func.func @chains_with_empty_sums(%arg0: tensor<2x0xf32>, %arg1: tensor<0x2xf32>, %arg2: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
    %0 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [1] x [0] : (tensor<0x2xf32>, tensor<2x2xf32>) -> tensor<0x2xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<2x0xf32>, tensor<0x2xf32>) -> tensor<2x2xf32>
    %2 = stablehlo.dot_general %arg2, %arg0, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x0xf32>) -> tensor<2x0xf32>
    %3 = stablehlo.dot_general %2, %arg1, contracting_dims = [1] x [0] : (tensor<2x0xf32>, tensor<0x2xf32>) -> tensor<2x2xf32>
    return %1, %3 : tensor<2x2xf32>, tensor<2x2xf32>
  }
  func.func @narrow_chains(%arg0: tensor<2x2xi8>, %arg1: tensor<2x2xi8>, %arg2: tensor<2x2xi32>) -> (tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>) {
    %0 = stablehlo.dot_general %arg2, %arg0, contracting_dims = [1] x [0] : (tensor<2x2xi32>, tensor<2x2xi8>) -> tensor<2x2xi32>
    %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [1] x [0] : (tensor<2x2xi32>, tensor<2x2xi8>) -> tensor<2x2xi32>
    %2 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [1] x [0] : (tensor<2x2xi8>, tensor<2x2xi32>) -> tensor<2x2xi32>
    %3 = stablehlo.dot_general %arg0, %2, contracting_dims = [1] x [0] : (tensor<2x2xi8>, tensor<2x2xi32>) -> tensor<2x2xi32>
    %4 = stablehlo.constant dense<3> : tensor<2x2xi8>
    %5 = stablehlo.multiply %arg0, %4 : tensor<2x2xi8>
    %6 = stablehlo.constant dense<5> : tensor<2x2xi8>
    %7 = stablehlo.multiply %arg1, %6 : tensor<2x2xi8>
    %8 = stablehlo.dot_general %5, %7, contracting_dims = [1] x [0] : (tensor<2x2xi8>, tensor<2x2xi8>) -> tensor<2x2xi32>
    return %1, %3, %8 : tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>
  }
  func.func @empty_product_times_infinity(%arg0: tensor<2x0xf32>, %arg1: tensor<0x2xf32>) -> tensor<2x2xf32> {
    %0 = stablehlo.constant dense<> : tensor<2x0xf32>
    %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [1] x [0] : (tensor<2x0xf32>, tensor<0x2xf32>) -> tensor<2x2xf32>
    %2 = stablehlo.constant dense<0x7F800000> : tensor<2x2xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<2x2xf32>
    return %3 : tensor<2x2xf32>
  }
  func.func @other_joined_axes(%arg0: tensor<2x2x2xf32>, %arg1: tensor<4x2x1xf32>, %arg2: tensor<4x2xf32>, %arg3: tensor<2x4xf32>, %arg4: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<4x2xf32>, tensor<2x2xf32>, tensor<4x2xf32>, tensor<2xf32>) {
    %0 = stablehlo.reshape %arg0 : (tensor<2x2x2xf32>) -> tensor<2x4xf32>
    %1 = stablehlo.dot_general %0, %arg3, contracting_dims = [1] x [1] : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x2xf32>
    %2 = stablehlo.reshape %arg0 : (tensor<2x2x2xf32>) -> tensor<4x2xf32>
    %3 = stablehlo.dot_general %2, %arg4, contracting_dims = [1] x [0] : (tensor<4x2xf32>, tensor<2x2xf32>) -> tensor<4x2xf32>
    %4 = stablehlo.reshape %arg1 : (tensor<4x2x1xf32>) -> tensor<2x4xf32>
    %5 = stablehlo.dot_general %4, %arg2, contracting_dims = [1] x [0] : (tensor<2x4xf32>, tensor<4x2xf32>) -> tensor<2x2xf32>
    %6 = stablehlo.dot_general %0, %arg4, contracting_dims = [0] x [0] : (tensor<2x4xf32>, tensor<2x2xf32>) -> tensor<4x2xf32>
    %7 = stablehlo.dot_general %0, %arg3, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2xf32>
    return %1, %3, %5, %6, %7 : tensor<2x2xf32>, tensor<4x2xf32>, tensor<2x2xf32>, tensor<4x2xf32>, tensor<2xf32>
  }
  func.func @other_groupings(%arg0: tensor<2x4x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x4x2x2xf32>) -> (tensor<2x4xf32>, tensor<4x2x2x2xf32>, tensor<4x2x2xf32>, tensor<4x2x2xf32>, tensor<2x4x2xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [0, 1, 3] : (tensor<2x2x2xf32>) -> tensor<2x2x2x2xf32>
    %1 = stablehlo.reshape %0 : (tensor<2x2x2x2xf32>) -> tensor<2x4x2xf32>
    %2 = stablehlo.dot_general %arg0, %1, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<2x4x2xf32>, tensor<2x4x2xf32>) -> tensor<2x4xf32>
    %3 = stablehlo.dot_general %1, %arg2, batching_dims = [1] x [1], contracting_dims = [2] x [0] : (tensor<2x4x2xf32>, tensor<2x4x2x2xf32>) -> tensor<4x2x2x2xf32>
    %4 = stablehlo.broadcast_in_dim %arg1, dims = [0, 2, 3] : (tensor<2x2x2xf32>) -> tensor<2x2x2x2xf32>
    %5 = stablehlo.reshape %4 : (tensor<2x2x2x2xf32>) -> tensor<2x4x2xf32>
    %6 = stablehlo.dot_general %arg0, %5, batching_dims = [1] x [1], contracting_dims = [2] x [2] : (tensor<2x4x2xf32>, tensor<2x4x2xf32>) -> tensor<4x2x2xf32>
    %7 = stablehlo.broadcast_in_dim %arg1, dims = [1, 0, 3] : (tensor<2x2x2xf32>) -> tensor<2x2x2x2xf32>
    %8 = stablehlo.reshape %7 : (tensor<2x2x2x2xf32>) -> tensor<2x4x2xf32>
    %9 = stablehlo.dot_general %arg0, %8, batching_dims = [1] x [1], contracting_dims = [2] x [2] : (tensor<2x4x2xf32>, tensor<2x4x2xf32>) -> tensor<4x2x2xf32>
    %10 = stablehlo.dot_general %arg2, %1, batching_dims = [2, 1] x [2, 1], contracting_dims = [3] x [0] : (tensor<2x4x2x2xf32>, tensor<2x4x2xf32>) -> tensor<2x4x2xf32>
    return %2, %3, %6, %9, %10 : tensor<2x4xf32>, tensor<4x2x2x2xf32>, tensor<4x2x2xf32>, tensor<4x2x2xf32>, tensor<2x4x2xf32>
  }
  func.func @scaled_batches(%arg0: tensor<2x32x16xf32>, %arg1: tensor<2x32xf32>, %arg2: tensor<16xf32>, %arg3: tensor<2x16x1xf32>) -> (tensor<2x32x1xf32>, tensor<2x1x32xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [0, 1] : (tensor<2x32xf32>) -> tensor<2x32x16xf32>
    %1 = stablehlo.multiply %arg0, %0 : tensor<2x32x16xf32>
    %2 = stablehlo.dot_general %1, %arg3, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<2x32x16xf32>, tensor<2x16x1xf32>) -> tensor<2x32x1xf32>
    %3 = stablehlo.dot_general %arg3, %1, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x16x1xf32>, tensor<2x32x16xf32>) -> tensor<2x1x32xf32>
    return %2, %3 : tensor<2x32x1xf32>, tensor<2x1x32xf32>
  }
  func.func @transposed_both_ways(%arg0: tensor<2x3x2xf32>) -> (tensor<3x2x2xf32>, tensor<3x2x2xf32>) {
    %0 = stablehlo.transpose %arg0, dims = [1, 2, 0] : (tensor<2x3x2xf32>) -> tensor<3x2x2xf32>
    %1 = stablehlo.reverse %0, dims = [0] : tensor<3x2x2xf32>
    return %0, %1 : tensor<3x2x2xf32>, tensor<3x2x2xf32>
  }
  func.func @rotations(%arg0: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>) {
    %0 = stablehlo.concatenate %arg0, %arg0, dim = 0 : (tensor<4x2xf32>, tensor<4x2xf32>) -> tensor<8x2xf32>
    %1 = stablehlo.slice %0 [1:5, 0:2] : (tensor<8x2xf32>) -> tensor<4x2xf32>
    %2 = stablehlo.slice %0 [3:7, 0:2] : (tensor<8x2xf32>) -> tensor<4x2xf32>
    return %1, %2 : tensor<4x2xf32>, tensor<4x2xf32>
  }
  func.func @not_rotations(%arg0: tensor<4x2xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
    %0 = stablehlo.slice %arg0 [2:4, 0:2] : (tensor<4x2xf32>) -> tensor<2x2xf32>
    %1 = stablehlo.slice %arg0 [1:2, 0:2] : (tensor<4x2xf32>) -> tensor<1x2xf32>
    %2 = stablehlo.concatenate %0, %1, dim = 0 : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<3x2xf32>
    %3 = stablehlo.slice %arg0 [2:3, 0:2] : (tensor<4x2xf32>) -> tensor<1x2xf32>
    %4 = stablehlo.slice %arg0 [0:2, 0:2] : (tensor<4x2xf32>) -> tensor<2x2xf32>
    %5 = stablehlo.concatenate %3, %4, dim = 0 : (tensor<1x2xf32>, tensor<2x2xf32>) -> tensor<3x2xf32>
    return %2, %5 : tensor<3x2xf32>, tensor<3x2xf32>
  }
  func.func @gelu_with_gradient(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
    %0 = stablehlo.multiply %arg0, %arg0 : tensor<4xf32>
    %1 = stablehlo.constant dense<0.071354814> : tensor<4xf32>
    %2 = stablehlo.multiply %0, %1 : tensor<4xf32>
    %3 = stablehlo.constant dense<1.5957692> : tensor<4xf32>
    %4 = stablehlo.add %2, %3 : tensor<4xf32>
    %5 = stablehlo.multiply %arg0, %4 : tensor<4xf32>
    %6 = stablehlo.logistic %5 : tensor<4xf32>
    %7 = stablehlo.multiply %arg0, %6 : tensor<4xf32>
    %8 = stablehlo.constant dense<1.0> : tensor<4xf32>
    %9 = stablehlo.subtract %8, %6 : tensor<4xf32>
    %10 = stablehlo.multiply %7, %9 : tensor<4xf32>
    %11 = stablehlo.constant dense<0.21406445> : tensor<4xf32>
    %12 = stablehlo.multiply %0, %11 : tensor<4xf32>
    %13 = stablehlo.add %12, %3 : tensor<4xf32>
    %14 = stablehlo.multiply %10, %13 : tensor<4xf32>
    %15 = stablehlo.add %6, %14 : tensor<4xf32>
    %16 = stablehlo.multiply %arg1, %15 : tensor<4xf32>
    return %7, %16 : tensor<4xf32>, tensor<4xf32>
  }
  func.func @strided_branches(%arg0: tensor<1x5x2xf32>, %arg1: tensor<1x5x2xf32>, %arg2: tensor<1x2x2xf32>, %arg3: tensor<1x2x3xf32>) -> (tensor<1x3x2xf32>, tensor<1x3x3xf32>) {
    %0 = stablehlo.add %arg0, %arg1 : tensor<1x5x2xf32>
    %1 = stablehlo.constant dense<0.0> : tensor<1x5x2xf32>
    %2 = stablehlo.maximum %0, %1 : tensor<1x5x2xf32>
    %3 = stablehlo.convolution(%2, %arg2) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x5x2xf32>, tensor<1x2x2xf32>) -> tensor<1x3x2xf32>
    %4 = stablehlo.convolution(%2, %arg3) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x5x2xf32>, tensor<1x2x3xf32>) -> tensor<1x3x3xf32>
    return %3, %4 : tensor<1x3x2xf32>, tensor<1x3x3xf32>
  }
  func.func @strided_branches_of_wide_kernels(%arg0: tensor<1x5x2xf32>, %arg1: tensor<1x5x2xf32>, %arg2: tensor<2x2x2xf32>, %arg3: tensor<2x2x3xf32>) -> (tensor<1x2x2xf32>, tensor<1x2x3xf32>) {
    %0 = stablehlo.add %arg0, %arg1 : tensor<1x5x2xf32>
    %1 = stablehlo.constant dense<0.0> : tensor<1x5x2xf32>
    %2 = stablehlo.maximum %0, %1 : tensor<1x5x2xf32>
    %3 = stablehlo.convolution(%2, %arg2) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x5x2xf32>, tensor<2x2x2xf32>) -> tensor<1x2x2xf32>
    %4 = stablehlo.convolution(%2, %arg3) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x5x2xf32>, tensor<2x2x3xf32>) -> tensor<1x2x3xf32>
    return %3, %4 : tensor<1x2x2xf32>, tensor<1x2x3xf32>
  }
  func.func @padded_strided_branches(%arg0: tensor<1x5x2xf32>, %arg1: tensor<1x5x2xf32>, %arg2: tensor<1x2x2xf32>, %arg3: tensor<1x2x3xf32>) -> (tensor<1x3x2xf32>, tensor<1x3x3xf32>) {
    %0 = stablehlo.add %arg0, %arg1 : tensor<1x5x2xf32>
    %1 = stablehlo.constant dense<0.0> : tensor<1x5x2xf32>
    %2 = stablehlo.maximum %0, %1 : tensor<1x5x2xf32>
    %3 = stablehlo.convolution(%2, %arg2) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x5x2xf32>, tensor<1x2x2xf32>) -> tensor<1x3x2xf32>
    %4 = stablehlo.convolution(%2, %arg3) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x5x2xf32>, tensor<1x2x3xf32>) -> tensor<1x3x3xf32>
    return %3, %4 : tensor<1x3x2xf32>, tensor<1x3x3xf32>
  }
  func.func @gru_gates(%arg0: tensor<2x6xf32>, %arg1: tensor<2x6xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
    %0 = stablehlo.add %arg0, %arg1 : tensor<2x6xf32>
    %1 = stablehlo.logistic %0 : tensor<2x6xf32>
    %2 = stablehlo.slice %1 [0:2, 0:2] : (tensor<2x6xf32>) -> tensor<2x2xf32>
    %3 = stablehlo.slice %1 [0:2, 2:4] : (tensor<2x6xf32>) -> tensor<2x2xf32>
    return %2, %3 : tensor<2x2xf32>, tensor<2x2xf32>
  }
  func.func @gates_of_unlike_tensors(%arg0: tensor<2x6xf32>, %arg1: tensor<2x5xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
    %0 = stablehlo.slice %arg0 [0:2, 0:4] : (tensor<2x6xf32>) -> tensor<2x4xf32>
    %1 = stablehlo.slice %arg1 [0:2, 0:4] : (tensor<2x5xf32>) -> tensor<2x4xf32>
    %2 = stablehlo.add %0, %1 : tensor<2x4xf32>
    %3 = stablehlo.logistic %2 : tensor<2x4xf32>
    %4 = stablehlo.slice %3 [0:2, 0:2] : (tensor<2x4xf32>) -> tensor<2x2xf32>
    %5 = stablehlo.slice %3 [0:2, 2:4] : (tensor<2x4xf32>) -> tensor<2x2xf32>
    return %4, %5 : tensor<2x2xf32>, tensor<2x2xf32>
  }
  func.func @lstm_activations(%arg0: tensor<2x8xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
    %0 = stablehlo.slice %arg0 [0:2, 4:6] : (tensor<2x8xf32>) -> tensor<2x2xf32>
    %1 = stablehlo.logistic %arg0 : tensor<2x8xf32>
    %2 = stablehlo.slice %1 [0:2, 0:2] : (tensor<2x8xf32>) -> tensor<2x2xf32>
    %3 = stablehlo.slice %1 [0:2, 2:4] : (tensor<2x8xf32>) -> tensor<2x2xf32>
    %4 = stablehlo.tanh %0 : tensor<2x2xf32>
    %5 = stablehlo.slice %1 [0:2, 6:8] : (tensor<2x8xf32>) -> tensor<2x2xf32>
    return %2, %3, %4, %5 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
  }
  func.func @keys_repeated_for_a_group(%arg0: tensor<2x2x3x4xf32>, %arg1: tensor<5x2x4xf32>) -> tensor<2x2x3x5xf32> {
    %0 = stablehlo.dot_general %arg0, %arg1, batching_dims = [1] x [1], contracting_dims = [3] x [2] : (tensor<2x2x3x4xf32>, tensor<5x2x4xf32>) -> tensor<2x2x3x5xf32>
    return %0 : tensor<2x2x3x5xf32>
  }
  func.func @gelu_gradient_in_another_order(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
    %0 = stablehlo.multiply %arg0, %arg0 : tensor<4xf32>
    %1 = stablehlo.constant dense<0.071354814> : tensor<4xf32>
    %2 = stablehlo.multiply %0, %1 : tensor<4xf32>
    %3 = stablehlo.constant dense<1.5957692> : tensor<4xf32>
    %4 = stablehlo.add %2, %3 : tensor<4xf32>
    %5 = stablehlo.multiply %arg0, %4 : tensor<4xf32>
    %6 = stablehlo.logistic %5 : tensor<4xf32>
    %7 = stablehlo.multiply %arg0, %6 : tensor<4xf32>
    %8 = stablehlo.constant dense<1.0> : tensor<4xf32>
    %9 = stablehlo.subtract %8, %6 : tensor<4xf32>
    %10 = stablehlo.multiply %7, %9 : tensor<4xf32>
    %11 = stablehlo.constant dense<0.21406445> : tensor<4xf32>
    %12 = stablehlo.multiply %0, %11 : tensor<4xf32>
    %13 = stablehlo.add %12, %3 : tensor<4xf32>
    %14 = stablehlo.multiply %10, %13 : tensor<4xf32>
    %15 = stablehlo.add %6, %14 : tensor<4xf32>
    %16 = stablehlo.multiply %arg1, %15 : tensor<4xf32>
    return %7, %16 : tensor<4xf32>, tensor<4xf32>
  }
}
