module {
  func.func @slice_of_slice(%arg0: tensor<24xf32>) -> tensor<3xf32> {
    %0 = stablehlo.slice %arg0 [7:20:6] : (tensor<24xf32>) -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
  func.func @slice_of_broadcast(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> (tensor<2x4xf32>, tensor<2x2xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<4xf32>) -> tensor<2x4xf32>
    %1 = stablehlo.slice %arg1 [1:3] : (tensor<4xf32>) -> tensor<2xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
    return %0, %2 : tensor<2x4xf32>, tensor<2x2xf32>
  }
  func.func @slice_of_transpose(%arg0: tensor<3x4xf32>) -> tensor<2x2xf32> {
    %0 = stablehlo.slice %arg0 [0:2, 1:3] : (tensor<3x4xf32>) -> tensor<2x2xf32>
    %1 = stablehlo.transpose %0, dims = [1, 0] : (tensor<2x2xf32>) -> tensor<2x2xf32>
    return %1 : tensor<2x2xf32>
  }
  func.func @slice_of_elementwise(%arg0: tensor<8xf32>) -> tensor<2xf32> {
    %0 = stablehlo.slice %arg0 [2:4] : (tensor<8xf32>) -> tensor<2xf32>
    %1 = stablehlo.constant dense<3.0> : tensor<2xf32>
    %2 = stablehlo.multiply %0, %1 : tensor<2xf32>
    %3 = stablehlo.exponential %2 : tensor<2xf32>
    return %3 : tensor<2xf32>
  }
  func.func @slice_of_concatenate(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>, %arg2: tensor<4xf32>) -> (tensor<2xf32>, tensor<3xf32>) {
    %0 = stablehlo.slice %arg1 [1:3] : (tensor<3xf32>) -> tensor<2xf32>
    %1 = stablehlo.concatenate %arg1, %arg0, dim = 0 : (tensor<3xf32>, tensor<2xf32>) -> tensor<5xf32>
    %2 = stablehlo.slice %1 [1:4] : (tensor<5xf32>) -> tensor<3xf32>
    return %0, %2 : tensor<2xf32>, tensor<3xf32>
  }
  func.func @slice_of_pad(%arg0: tensor<4xf32>, %arg1: tensor<f32>) -> (tensor<2xf32>, tensor<2xf32>) {
    %0 = stablehlo.slice %arg0 [1:3] : (tensor<4xf32>) -> tensor<2xf32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<2xf32>
    return %0, %1 : tensor<2xf32>, tensor<2xf32>
  }
  func.func @pads(%arg0: tensor<4xf32>, %arg1: tensor<f32>) -> (tensor<11xf32>, tensor<5xf32>, tensor<2xf32>) {
    %0 = stablehlo.pad %arg0, %arg1, low = [3], high = [1], interior = [1] : (tensor<4xf32>, tensor<f32>) -> tensor<11xf32>
    %1 = stablehlo.pad %arg0, %arg1, low = [-1], high = [1], interior = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %2 = stablehlo.pad %1, %arg1, low = [1], high = [0], interior = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<5xf32>
    %3 = stablehlo.slice %arg0 [1:3] : (tensor<4xf32>) -> tensor<2xf32>
    return %0, %2, %3 : tensor<11xf32>, tensor<5xf32>, tensor<2xf32>
  }
  func.func @nested_concatenate(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>, %arg2: tensor<0xf32>) -> tensor<10xf32> {
    %0 = stablehlo.concatenate %arg0, %arg1, %arg0, %arg1, dim = 0 : (tensor<2xf32>, tensor<3xf32>, tensor<2xf32>, tensor<3xf32>) -> tensor<10xf32>
    return %0 : tensor<10xf32>
  }
  func.func @adjacent_slices(%arg0: tensor<8xf32>, %arg1: tensor<2xf32>) -> tensor<9xf32> {
    %0 = stablehlo.slice %arg0 [7:8] : (tensor<8xf32>) -> tensor<1xf32>
    %1 = stablehlo.slice %arg0 [0:6] : (tensor<8xf32>) -> tensor<6xf32>
    %2 = stablehlo.concatenate %arg1, %1, %0, dim = 0 : (tensor<2xf32>, tensor<6xf32>, tensor<1xf32>) -> tensor<9xf32>
    return %2 : tensor<9xf32>
  }
  func.func @stack(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> (tensor<2x2x3xf32>, tensor<2x3x2xf32>) {
    %0 = stablehlo.concatenate %arg0, %arg1, dim = 0 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x3xf32>) -> tensor<2x2x3xf32>
    %2 = stablehlo.reshape %arg0 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %3 = stablehlo.reshape %arg1 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %4 = stablehlo.concatenate %2, %3, dim = 2 : (tensor<2x3x1xf32>, tensor<2x3x1xf32>) -> tensor<2x3x2xf32>
    return %1, %4 : tensor<2x2x3xf32>, tensor<2x3x2xf32>
  }
  func.func @concatenated_transposes(%arg0: tensor<2x3xf32>, %arg1: tensor<4x3xf32>) -> tensor<3x6xf32> {
    %0 = stablehlo.concatenate %arg0, %arg1, dim = 0 : (tensor<2x3xf32>, tensor<4x3xf32>) -> tensor<6x3xf32>
    %1 = stablehlo.transpose %0, dims = [1, 0] : (tensor<6x3xf32>) -> tensor<3x6xf32>
    return %1 : tensor<3x6xf32>
  }
  func.func @concatenated_copies(%arg0: tensor<1x3xf32>) -> tensor<3x3xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<1x3xf32>) -> tensor<3x3xf32>
    return %0 : tensor<3x3xf32>
  }
  func.func @dynamic_slice_at_constant(%arg0: tensor<8x2xf32>, %arg1: tensor<i32>) -> tensor<3x2xf32> {
    %0 = stablehlo.slice %arg0 [5:8, 0:2] : (tensor<8x2xf32>) -> tensor<3x2xf32>
    return %0 : tensor<3x2xf32>
  }
  func.func @updates(%arg0: tensor<8xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<i32>) -> (tensor<3xf32>, tensor<8xf32>, tensor<8xf32>) {
    %0 = stablehlo.dynamic_update_slice %arg0, %arg1, %arg3 : (tensor<8xf32>, tensor<3xf32>, tensor<i32>) -> tensor<8xf32>
    return %arg1, %0, %arg0 : tensor<3xf32>, tensor<8xf32>, tensor<8xf32>
  }
  func.func @consecutive_rows(%arg0: tensor<6x2xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
    %0 = stablehlo.slice %arg0 [1:4, 0:2] : (tensor<6x2xf32>) -> tensor<3x2xf32>
    %1 = stablehlo.constant dense<[[1], [3], [2]]> : tensor<3x1xi32>
    %2 = "stablehlo.gather"(%arg0, %1) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> : (tensor<6x2xf32>, tensor<3x1xi32>) -> tensor<3x2xf32>
    return %0, %2 : tensor<3x2xf32>, tensor<3x2xf32>
  }
  func.func @constant_window(%arg0: tensor<4x5xf32>) -> tensor<2x3xf32> {
    %0 = stablehlo.slice %arg0 [1:3, 2:5] : (tensor<4x5xf32>) -> tensor<2x3xf32>
    return %0 : tensor<2x3xf32>
  }
  func.func @shifted_halves(%arg0: tensor<2x4xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
    %0 = stablehlo.constant dense<1.0> : tensor<2x4xf32>
    %1 = stablehlo.add %arg0, %0 : tensor<2x4xf32>
    %2 = stablehlo.slice %1 [0:2, 0:2] : (tensor<2x4xf32>) -> tensor<2x2xf32>
    %3 = stablehlo.slice %1 [0:2, 2:4] : (tensor<2x4xf32>) -> tensor<2x2xf32>
    return %2, %3 : tensor<2x2xf32>, tensor<2x2xf32>
  }
  func.func @reshaped_indices(%arg0: tensor<6x2xf32>, %arg1: tensor<3xi32>) -> tensor<3x2xf32> {
    %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> : (tensor<6x2xf32>, tensor<3xi32>) -> tensor<3x2xf32>
    return %0 : tensor<3x2xf32>
  }
  func.func @gates(%arg0: tensor<2x6xf32>, %arg1: tensor<2x6xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
    %0 = stablehlo.slice %arg0 [0:2, 0:4] : (tensor<2x6xf32>) -> tensor<2x4xf32>
    %1 = stablehlo.slice %arg1 [0:2, 0:4] : (tensor<2x6xf32>) -> tensor<2x4xf32>
    %2 = stablehlo.add %0, %1 : tensor<2x4xf32>
    %3 = stablehlo.logistic %2 : tensor<2x4xf32>
    %4 = stablehlo.slice %3 [0:2, 0:2] : (tensor<2x4xf32>) -> tensor<2x2xf32>
    %5 = stablehlo.slice %3 [0:2, 2:4] : (tensor<2x4xf32>) -> tensor<2x2xf32>
    return %4, %5 : tensor<2x2xf32>, tensor<2x2xf32>
  }
}
