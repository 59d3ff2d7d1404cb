module {
  func.func @transposed_operands(%arg0: tensor<3x2xf32>, %arg1: tensor<4x3xf32>) -> tensor<2x4xf32> {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [0] x [1] : (tensor<3x2xf32>, tensor<4x3xf32>) -> tensor<2x4xf32>
    return %0 : tensor<2x4xf32>
  }
  func.func @transposed_result(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x4x5xf32>) -> tensor<2x5x3xf32> {
    %0 = stablehlo.dot_general %arg1, %arg0, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x4x5xf32>, tensor<2x3x4xf32>) -> tensor<2x5x3xf32>
    return %0 : tensor<2x5x3xf32>
  }
  func.func @flattened_batch(%arg0: tensor<2x3x4xf32>, %arg1: tensor<4x2xf32>) -> tensor<2x3x2xf32> {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [2] x [0] : (tensor<2x3x4xf32>, tensor<4x2xf32>) -> tensor<2x3x2xf32>
    return %0 : tensor<2x3x2xf32>
  }
  func.func @heads_of_constant_weights(%arg0: tensor<2x3xf32>) -> tensor<2x2x2xf32> {
    %0 = stablehlo.constant dense<[[[0.25, 1.5], [-2.75, 1.25]], [[2.5, -1.0], [2.25, 0.75]], [[-2.0, 0.5], [1.75, -0.25]]]> : tensor<3x2x2xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2x2xf32>) -> tensor<2x2x2xf32>
    return %1 : tensor<2x2x2xf32>
  }
  func.func @first_row(%arg0: tensor<2x4x3xf32>, %arg1: tensor<3x2xf32>) -> tensor<2x1x2xf32> {
    %0 = stablehlo.slice %arg0 [0:2, 0:1, 0:3] : (tensor<2x4x3xf32>) -> tensor<2x1x3xf32>
    %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [2] x [0] : (tensor<2x1x3xf32>, tensor<3x2xf32>) -> tensor<2x1x2xf32>
    return %1 : tensor<2x1x2xf32>
  }
  func.func @shared_operand(%arg0: tensor<2x3xf32>, %arg1: tensor<3x2xf32>, %arg2: tensor<3x2xf32>) -> tensor<2x2xf32> {
    %0 = stablehlo.add %arg1, %arg2 : tensor<3x2xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    return %1 : tensor<2x2xf32>
  }
  func.func @padded_convolution(%arg0: tensor<1x4x2xf32>, %arg1: tensor<3x2x2xf32>) -> tensor<1x5x2xf32> {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[2, 2]], lhs_dilate = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<3x2x2xf32>) -> tensor<1x5x2xf32>
    return %0 : tensor<1x5x2xf32>
  }
  func.func @convolution_padded_with_ones(%arg0: tensor<1x4x2xf32>, %arg1: tensor<3x2x2xf32>) -> tensor<1x4x2xf32> {
    %0 = stablehlo.constant dense<1.0> : tensor<f32>
    %1 = stablehlo.pad %arg0, %0, low = [0, 1, 0], high = [0, 1, 0], interior = [0, 0, 0] : (tensor<1x4x2xf32>, tensor<f32>) -> tensor<1x6x2xf32>
    %2 = stablehlo.convolution(%1, %arg1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x6x2xf32>, tensor<3x2x2xf32>) -> tensor<1x4x2xf32>
    return %2 : tensor<1x4x2xf32>
  }
  func.func @channels_first(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x3x2xf32>) -> tensor<2x2x3xf32> {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x3x4xf32>, tensor<2x3x2xf32>) -> tensor<2x2x3xf32>
    return %0 : tensor<2x2x3xf32>
  }
  func.func @depthwise(%arg0: tensor<1x4x3xf32>, %arg1: tensor<2x3x1xf32>) -> tensor<1x3x3xf32> {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, f]x[0, o, i]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 3 : i64} : (tensor<1x4x3xf32>, tensor<2x3x1xf32>) -> tensor<1x3x3xf32>
    return %0 : tensor<1x3x3xf32>
  }
  func.func @scaled_convolution(%arg0: tensor<1x4x2xf32>) -> tensor<1x3x3xf32> {
    %0 = stablehlo.constant dense<[[[-0.4375, 0.375, -4.125], [-2.1875, 0.625, -1.5]], [[-3.9375, 0.1875, -3.0], [-0.875, 0.4375, -0.375]]]> : tensor<2x2x3xf32>
    %1 = stablehlo.convolution(%arg0, %0) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<2x2x3xf32>) -> tensor<1x3x3xf32>
    return %1 : tensor<1x3x3xf32>
  }
  func.func @convolution_scaled_by_position(%arg0: tensor<1x4x2xf32>) -> tensor<1x3x3xf32> {
    %0 = stablehlo.constant dense<[[[0.25, 1.5, -2.75], [1.25, 2.5, -1.0]], [[2.25, 0.75, -2.0], [0.5, 1.75, -0.25]]]> : tensor<2x2x3xf32>
    %1 = stablehlo.convolution(%arg0, %0) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<2x2x3xf32>) -> tensor<1x3x3xf32>
    %2 = stablehlo.constant dense<[-1.75, 0.25, 1.5]> : tensor<3xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<3xf32>) -> tensor<1x3x3xf32>
    %4 = stablehlo.multiply %1, %3 : tensor<1x3x3xf32>
    return %4 : tensor<1x3x3xf32>
  }
  func.func @scaled_biased_convolution(%arg0: tensor<1x4x2xf32>) -> tensor<1x3x3xf32> {
    %0 = stablehlo.constant dense<[[[-0.3125, 3.75, -2.75], [-1.5625, 6.25, -1.0]], [[-2.8125, 1.875, -2.0], [-0.625, 4.375, -0.25]]]> : tensor<2x2x3xf32>
    %1 = stablehlo.convolution(%arg0, %0) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<2x2x3xf32>) -> tensor<1x3x3xf32>
    %2 = stablehlo.constant dense<[2.1875, 0.625, 1.5]> : tensor<3xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [2] : (tensor<3xf32>) -> tensor<1x3x3xf32>
    %4 = stablehlo.add %1, %3 : tensor<1x3x3xf32>
    return %4 : tensor<1x3x3xf32>
  }
  func.func @normalized_convolution(%arg0: tensor<1x4x2xf32>) -> tensor<1x3x3xf32> {
    %0 = stablehlo.constant dense<[[[-0.3125, 3.75, -2.75], [-1.5625, 6.25, -1.0]], [[-2.8125, 1.875, -2.0], [-0.625, 4.375, -0.25]]]> : tensor<2x2x3xf32>
    %1 = stablehlo.convolution(%arg0, %0) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<2x2x3xf32>) -> tensor<1x3x3xf32>
    %2 = stablehlo.constant dense<[2.9375, -1.375, 1.0]> : tensor<3xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [2] : (tensor<3xf32>) -> tensor<1x3x3xf32>
    %4 = stablehlo.subtract %1, %3 : tensor<1x3x3xf32>
    return %4 : tensor<1x3x3xf32>
  }
  func.func @convolution_of_scaled_input(%arg0: tensor<1x4x2xf32>) -> tensor<1x5x3xf32> {
    %0 = stablehlo.constant dense<[[[-0.21875, 0.03125, 0.1875], [-0.34375, 0.15625, 0.3125]], [[-0.125, 0.28125, 0.09375], [-0.25, 0.0625, 0.21875]]]> : tensor<2x2x3xf32>
    %1 = stablehlo.convolution(%arg0, %0) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<2x2x3xf32>) -> tensor<1x5x3xf32>
    return %1 : tensor<1x5x3xf32>
  }
  func.func @scaled_dense_layer(%arg0: tensor<2x3xf32>) -> tensor<2x2xf32> {
    %0 = stablehlo.constant dense<[[0.75, 4.5], [-8.25, 3.75], [7.5, -3.0]]> : tensor<3x2xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %2 = stablehlo.constant dense<[-5.25, 0.75]> : tensor<2xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
    %4 = stablehlo.add %1, %3 : tensor<2x2xf32>
    return %4 : tensor<2x2xf32>
  }
  func.func @batch_norm(%arg0: tensor<1x4x2xf32>) -> tensor<1x3x3xf32> {
    %0 = stablehlo.constant dense<[[[-0.31234387, 2.6509879, -3.885204], [-1.5617193, 4.418313, -1.4128015]], [[-2.8110948, 1.3254939, -2.825603], [-0.62468773, 3.0928192, -0.35320038]]]> : tensor<2x2x3xf32>
    %1 = stablehlo.convolution(%arg0, %0) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<2x2x3xf32>) -> tensor<1x3x3xf32>
    %2 = stablehlo.constant dense<[7.6221895, 3.1509879, -3.1628017]> : tensor<3xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [2] : (tensor<3xf32>) -> tensor<1x3x3xf32>
    %4 = stablehlo.add %1, %3 : tensor<1x3x3xf32>
    return %4 : tensor<1x3x3xf32>
  }
  func.func @dense_batch_norm(%arg0: tensor<2x2xf32>) -> tensor<2x3xf32> {
    %0 = stablehlo.constant dense<[[-0.31234387, 2.6509879, -3.885204], [-1.5617193, 4.418313, -1.4128015]]> : tensor<2x3xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %2 = stablehlo.constant dense<[7.6221895, 3.1509879, -3.1628017]> : tensor<3xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
    %4 = stablehlo.add %1, %3 : tensor<2x3xf32>
    return %4 : tensor<2x3xf32>
  }
}
