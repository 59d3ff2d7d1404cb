func.func @slice_of_slice(%x: tensor<24xf32>) -> tensor<3xf32> {
  %0 = stablehlo.slice %x [1:24:3] : (tensor<24xf32>) -> tensor<8xf32>
  %1 = stablehlo.slice %0 [2:8:2] : (tensor<8xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

func.func @slice_of_broadcast(%x: tensor<4xf32>, %y: tensor<4xf32>) -> (tensor<2x4xf32>, tensor<2x2xf32>) {
  %0 = stablehlo.broadcast_in_dim %x, dims = [1] : (tensor<4xf32>) -> tensor<3x4xf32>
  %1 = stablehlo.slice %0 [0:2, 0:4] : (tensor<3x4xf32>) -> tensor<2x4xf32>
  %2 = stablehlo.broadcast_in_dim %y, dims = [1] : (tensor<4xf32>) -> tensor<3x4xf32>
  %3 = stablehlo.slice %2 [0:2, 1:3] : (tensor<3x4xf32>) -> tensor<2x2xf32>
  return %1, %3 : tensor<2x4xf32>, tensor<2x2xf32>
}

func.func @slice_of_transpose(%x: tensor<3x4xf32>) -> tensor<2x2xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<3x4xf32>) -> tensor<4x3xf32>
  %1 = stablehlo.slice %0 [1:3, 0:2] : (tensor<4x3xf32>) -> tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

func.func @slice_of_elementwise(%x: tensor<8xf32>) -> tensor<2xf32> {
  %0 = stablehlo.constant dense<3.0> : tensor<8xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<8xf32>
  %2 = stablehlo.exponential %1 : tensor<8xf32>
  %3 = stablehlo.slice %2 [2:4] : (tensor<8xf32>) -> tensor<2xf32>
  return %3 : tensor<2xf32>
}

func.func @slice_of_concatenate(%x: tensor<2xf32>, %y: tensor<3xf32>, %z: tensor<4xf32>) -> (tensor<2xf32>, tensor<3xf32>) {
  %0 = stablehlo.concatenate %x, %y, %z, dim = 0 : (tensor<2xf32>, tensor<3xf32>, tensor<4xf32>) -> tensor<9xf32>
  %1 = stablehlo.slice %0 [3:5] : (tensor<9xf32>) -> tensor<2xf32>
  %2 = stablehlo.concatenate %z, %y, %x, dim = 0 : (tensor<4xf32>, tensor<3xf32>, tensor<2xf32>) -> tensor<9xf32>
  %3 = stablehlo.slice %2 [5:8] : (tensor<9xf32>) -> tensor<3xf32>
  return %1, %3 : tensor<2xf32>, tensor<3xf32>
}

func.func @slice_of_pad(%x: tensor<4xf32>, %v: tensor<f32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %0 = stablehlo.pad %x, %v, low = [2], high = [3], interior = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<9xf32>
  %1 = stablehlo.slice %0 [3:5] : (tensor<9xf32>) -> tensor<2xf32>
  %2 = stablehlo.slice %0 [6:8] : (tensor<9xf32>) -> tensor<2xf32>
  return %1, %2 : tensor<2xf32>, tensor<2xf32>
}

// Padding again does not bring back what was cropped.
func.func @pads(%x: tensor<4xf32>, %v: tensor<f32>) -> (tensor<11xf32>, tensor<5xf32>, tensor<2xf32>) {
  %0 = stablehlo.pad %x, %v, low = [1], high = [0], interior = [1] : (tensor<4xf32>, tensor<f32>) -> tensor<8xf32>
  %1 = stablehlo.pad %0, %v, low = [2], high = [1], interior = [0] : (tensor<8xf32>, tensor<f32>) -> tensor<11xf32>
  %2 = stablehlo.pad %x, %v, low = [-1], high = [1], interior = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %3 = stablehlo.pad %2, %v, low = [1], high = [0], interior = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<5xf32>
  %4 = stablehlo.pad %x, %v, low = [-1], high = [-1], interior = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<2xf32>
  return %1, %3, %4 : tensor<11xf32>, tensor<5xf32>, tensor<2xf32>
}

func.func @nested_concatenate(%x: tensor<2xf32>, %y: tensor<3xf32>, %empty: tensor<0xf32>) -> tensor<10xf32> {
  %0 = stablehlo.concatenate %y, %empty, %x, dim = 0 : (tensor<3xf32>, tensor<0xf32>, tensor<2xf32>) -> tensor<5xf32>
  %1 = stablehlo.concatenate %x, %0, %y, dim = 0 : (tensor<2xf32>, tensor<5xf32>, tensor<3xf32>) -> tensor<10xf32>
  return %1 : tensor<10xf32>
}

func.func @adjacent_slices(%x: tensor<8xf32>, %y: tensor<2xf32>) -> tensor<9xf32> {
  %0 = stablehlo.slice %x [0:3] : (tensor<8xf32>) -> tensor<3xf32>
  %1 = stablehlo.slice %x [3:6] : (tensor<8xf32>) -> tensor<3xf32>
  %2 = stablehlo.slice %x [7:8] : (tensor<8xf32>) -> tensor<1xf32>
  %3 = stablehlo.concatenate %y, %0, %1, %2, dim = 0 : (tensor<2xf32>, tensor<3xf32>, tensor<3xf32>, tensor<1xf32>) -> tensor<9xf32>
  return %3 : tensor<9xf32>
}

func.func @stack(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> (tensor<2x2x3xf32>, tensor<2x3x2xf32>) {
  %0 = stablehlo.reshape %x : (tensor<2x3xf32>) -> tensor<1x2x3xf32>
  %1 = stablehlo.reshape %y : (tensor<2x3xf32>) -> tensor<1x2x3xf32>
  %2 = stablehlo.concatenate %0, %1, dim = 0 : (tensor<1x2x3xf32>, tensor<1x2x3xf32>) -> tensor<2x2x3xf32>
  %3 = stablehlo.reshape %x : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
  %4 = stablehlo.reshape %y : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
  %5 = stablehlo.concatenate %3, %4, dim = 2 : (tensor<2x3x1xf32>, tensor<2x3x1xf32>) -> tensor<2x3x2xf32>
  return %2, %5 : tensor<2x2x3xf32>, tensor<2x3x2xf32>
}

func.func @concatenated_transposes(%x: tensor<2x3xf32>, %y: tensor<4x3xf32>) -> tensor<3x6xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.transpose %y, dims = [1, 0] : (tensor<4x3xf32>) -> tensor<3x4xf32>
  %2 = stablehlo.concatenate %0, %1, dim = 1 : (tensor<3x2xf32>, tensor<3x4xf32>) -> tensor<3x6xf32>
  return %2 : tensor<3x6xf32>
}

func.func @concatenated_copies(%x: tensor<1x3xf32>) -> tensor<3x3xf32> {
  %0 = stablehlo.concatenate %x, %x, %x, dim = 0 : (tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<3x3xf32>
  return %0 : tensor<3x3xf32>
}

// A start beyond the axis is moved back inside.
func.func @dynamic_slice_at_constant(%x: tensor<8x2xf32>, %i: tensor<i32>) -> tensor<3x2xf32> {
  %0 = stablehlo.constant dense<7> : tensor<i32>
  %1 = stablehlo.dynamic_slice %x, %0, %i, sizes = [3, 2] : (tensor<8x2xf32>, tensor<i32>, tensor<i32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

func.func @updates(%x: tensor<8xf32>, %u: tensor<3xf32>, %v: tensor<3xf32>, %i: tensor<i32>) -> (tensor<3xf32>, tensor<8xf32>, tensor<8xf32>) {
  %0 = stablehlo.dynamic_update_slice %x, %u, %i : (tensor<8xf32>, tensor<3xf32>, tensor<i32>) -> tensor<8xf32>
  %1 = stablehlo.dynamic_slice %0, %i, sizes = [3] : (tensor<8xf32>, tensor<i32>) -> tensor<3xf32>
  %2 = stablehlo.dynamic_update_slice %x, %v, %i : (tensor<8xf32>, tensor<3xf32>, tensor<i32>) -> tensor<8xf32>
  %3 = stablehlo.dynamic_update_slice %2, %u, %i : (tensor<8xf32>, tensor<3xf32>, tensor<i32>) -> tensor<8xf32>
  %4 = stablehlo.dynamic_slice %x, %i, sizes = [2] : (tensor<8xf32>, tensor<i32>) -> tensor<2xf32>
  %5 = stablehlo.dynamic_update_slice %x, %4, %i : (tensor<8xf32>, tensor<2xf32>, tensor<i32>) -> tensor<8xf32>
  return %1, %3, %5 : tensor<3xf32>, tensor<8xf32>, tensor<8xf32>
}

func.func @consecutive_rows(%table: tensor<6x2xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = stablehlo.constant dense<[[1], [2], [3]]> : tensor<3x1xi32>
  %1 = "stablehlo.gather"(%table, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> : (tensor<6x2xf32>, tensor<3x1xi32>) -> tensor<3x2xf32>
  %2 = stablehlo.constant dense<[[1], [3], [2]]> : tensor<3x1xi32>
  %3 = "stablehlo.gather"(%table, %2) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> : (tensor<6x2xf32>, tensor<3x1xi32>) -> tensor<3x2xf32>
  return %1, %3 : tensor<3x2xf32>, tensor<3x2xf32>
}

func.func @constant_window(%x: tensor<4x5xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.constant dense<[4, 1]> : tensor<2xi32>
  %1 = "stablehlo.gather"(%x, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1], start_index_map = [1, 0], index_vector_dim = 0>, slice_sizes = array<i64: 2, 3>}> : (tensor<4x5xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

func.func @shifted_halves(%x: tensor<2x4xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = stablehlo.constant dense<1.0> : tensor<2x2xf32>
  %1 = stablehlo.slice %x [0:2, 0:2] : (tensor<2x4xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.add %1, %0 : tensor<2x2xf32>
  %3 = stablehlo.slice %x [0:2, 2:4] : (tensor<2x4xf32>) -> tensor<2x2xf32>
  %4 = stablehlo.add %3, %0 : tensor<2x2xf32>
  return %2, %4 : tensor<2x2xf32>, tensor<2x2xf32>
}

func.func @reshaped_indices(%table: tensor<6x2xf32>, %i: tensor<3xi32>) -> tensor<3x2xf32> {
  %0 = stablehlo.reshape %i : (tensor<3xi32>) -> tensor<3x1xi32>
  %1 = "stablehlo.gather"(%table, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> : (tensor<6x2xf32>, tensor<3x1xi32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

func.func @gates(%x: tensor<2x6xf32>, %y: tensor<2x6xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = stablehlo.slice %x [0:2, 0:2] : (tensor<2x6xf32>) -> tensor<2x2xf32>
  %1 = stablehlo.slice %y [0:2, 0:2] : (tensor<2x6xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.add %0, %1 : tensor<2x2xf32>
  %3 = stablehlo.logistic %2 : tensor<2x2xf32>
  %4 = stablehlo.slice %x [0:2, 2:4] : (tensor<2x6xf32>) -> tensor<2x2xf32>
  %5 = stablehlo.slice %y [0:2, 2:4] : (tensor<2x6xf32>) -> tensor<2x2xf32>
  %6 = stablehlo.add %4, %5 : tensor<2x2xf32>
  %7 = stablehlo.logistic %6 : tensor<2x2xf32>
  return %3, %7 : tensor<2x2xf32>, tensor<2x2xf32>
}
