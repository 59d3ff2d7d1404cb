func.func @static_broadcast(%x: tensor<3xf32>) -> tensor<?x3xf32> {
  %0 = stablehlo.constant dense<[2, 3]> : tensor<2xi32>
  %1 = stablehlo.dynamic_broadcast_in_dim %x, %0, dims = [1] : (tensor<3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

func.func @static_reshape(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.constant dense<[2, 3]> : tensor<2xi32>
  %1 = stablehlo.dynamic_reshape %x, %0 : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

func.func @static_iota(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.constant dense<[2, 3]> : tensor<2xi32>
  %1 = stablehlo.dynamic_iota %0, dim = 1 : (tensor<2xi32>) -> tensor<2x3xf32>
  %2 = stablehlo.add %x, %1 : tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

func.func @static_slice(%x: tensor<8xf32>) -> tensor<3xf32> {
  %0 = stablehlo.constant dense<[1]> : tensor<1xi32>
  %1 = stablehlo.constant dense<[7]> : tensor<1xi32>
  %2 = stablehlo.constant dense<[2]> : tensor<1xi32>
  %3 = stablehlo.real_dynamic_slice %x, %0, %1, %2 : (tensor<8xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  return %3 : tensor<3xf32>
}

func.func @slice_of_static_size(%x: tensor<8xf32>, %i: tensor<1xi32>) -> tensor<3xf32> {
  %0 = stablehlo.constant dense<[0]> : tensor<1xi32>
  %1 = stablehlo.constant dense<[5]> : tensor<1xi32>
  %2 = stablehlo.clamp %0, %i, %1 : tensor<1xi32>
  %3 = stablehlo.constant dense<[3]> : tensor<1xi32>
  %4 = stablehlo.add %2, %3 : tensor<1xi32>
  %5 = stablehlo.constant dense<[1]> : tensor<1xi32>
  %6 = stablehlo.real_dynamic_slice %x, %2, %4, %5 : (tensor<8xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  return %6 : tensor<3xf32>
}

func.func @clamped_slice(%x: tensor<4x6xf32>, %i: tensor<i32>) -> tensor<2x3xf32> {
  %0 = stablehlo.constant dense<0> : tensor<2xi32>
  %1 = stablehlo.constant dense<[1]> : tensor<1xi32>
  %2 = stablehlo.reshape %i : (tensor<i32>) -> tensor<1xi32>
  %3 = stablehlo.concatenate %1, %2, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %4 = stablehlo.constant dense<[2, 3]> : tensor<2xi32>
  %5 = stablehlo.clamp %0, %3, %4 : tensor<2xi32>
  %6 = stablehlo.constant dense<[2, 3]> : tensor<2xi32>
  %7 = stablehlo.add %5, %6 : tensor<2xi32>
  %8 = stablehlo.constant dense<1> : tensor<2xi32>
  %9 = stablehlo.real_dynamic_slice %x, %5, %7, %8 : (tensor<4x6xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %9 : tensor<2x3xf32>
}

func.func @static_pad(%x: tensor<3xf32>, %v: tensor<f32>) -> tensor<8xf32> {
  %0 = stablehlo.constant dense<[1]> : tensor<1xi32>
  %1 = stablehlo.constant dense<[2]> : tensor<1xi32>
  %2 = stablehlo.constant dense<[1]> : tensor<1xi32>
  %3 = stablehlo.dynamic_pad %x, %v, %0, %1, %2 : (tensor<3xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<8xf32>
  return %3 : tensor<8xf32>
}

func.func @static_gather(%x: tensor<4x2xf32>, %i: tensor<3x1xi32>) -> tensor<3x2xf32> {
  %0 = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  %1 = "stablehlo.dynamic_gather"(%x, %i, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}> : (tensor<4x2xf32>, tensor<3x1xi32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

func.func @static_convolution(%x: tensor<1x4x2xf32>, %w: tensor<2x2x3xf32>) -> tensor<1x4x3xf32> {
  %0 = stablehlo.constant dense<[[1, 0]]> : tensor<1x2xi32>
  %1 = "stablehlo.dynamic_conv"(%x, %w, %0) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 1 : i64}> : (tensor<1x4x2xf32>, tensor<2x2x3xf32>, tensor<1x2xi32>) -> tensor<1x4x3xf32>
  return %1 : tensor<1x4x3xf32>
}

func.func @satisfied_shape_assertion(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = stablehlo.constant dense<true> : tensor<i1>
  stablehlo.custom_call @shape_assertion(%0) {error_message = "too small", has_side_effect = true} : (tensor<i1>) -> ()
  return %x : tensor<2xf32>
}

// What may fail must still be checked.
func.func @open_shape_assertion(%x: tensor<2xf32>, %holds: tensor<i1>) -> tensor<2xf32> {
  stablehlo.custom_call @shape_assertion(%holds) {error_message = "too small", has_side_effect = true} : (tensor<i1>) -> ()
  return %x : tensor<2xf32>
}

func.func @broadcast_chain(%x: tensor<3xf32>, %middle: tensor<2xi32>, %sizes: tensor<3xi32>) -> tensor<?x?x3xf32> {
  %0 = stablehlo.reshape %x : (tensor<3xf32>) -> tensor<1x3xf32>
  %1 = stablehlo.dynamic_broadcast_in_dim %0, %middle, dims = [0, 1] : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  %2 = stablehlo.dynamic_broadcast_in_dim %1, %sizes, dims = [1, 2] : (tensor<?x3xf32>, tensor<3xi32>) -> tensor<?x?x3xf32>
  return %2 : tensor<?x?x3xf32>
}

func.func @arithmetic_before_broadcast(%x: tensor<3xf32>, %y: tensor<3xf32>, %sizes: tensor<2xi32>) -> tensor<?x3xf32> {
  %0 = stablehlo.dynamic_broadcast_in_dim %x, %sizes, dims = [1] : (tensor<3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  %1 = stablehlo.exponential %0 : tensor<?x3xf32>
  %2 = stablehlo.dynamic_broadcast_in_dim %y, %sizes, dims = [1] : (tensor<3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  %3 = stablehlo.add %1, %2 : tensor<?x3xf32>
  return %3 : tensor<?x3xf32>
}

func.func @nothing_to_broadcast(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.constant dense<2.0> : tensor<f32>
  %1 = chlo.broadcast_add %x, %0 : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

func.func @broadcast_of_flattened(%x: tensor<2x3xf32>) -> tensor<?x?x6xf32> {
  %0 = stablehlo.reshape %x : (tensor<2x3xf32>) -> tensor<6xf32>
  %1 = stablehlo.constant dense<[2, 3, 6]> : tensor<3xi32>
  %2 = stablehlo.dynamic_broadcast_in_dim %0, %1, dims = [2] : (tensor<6xf32>, tensor<3xi32>) -> tensor<?x?x6xf32>
  return %2 : tensor<?x?x6xf32>
}

// Nothing is converted or divided here, so nothing fails.
func.func @repeated_no_times(%x: tensor<2xf32>, %a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<?x2xi32>, tensor<?x2xi32>) {
  %0 = stablehlo.constant dense<[0, 2]> : tensor<2xi32>
  %1 = stablehlo.dynamic_broadcast_in_dim %x, %0, dims = [1] : (tensor<2xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  %2 = stablehlo.convert %1 : (tensor<?x2xf32>) -> tensor<?x2xi32>
  %3 = stablehlo.dynamic_broadcast_in_dim %a, %0, dims = [1] : (tensor<2xi32>, tensor<2xi32>) -> tensor<?x2xi32>
  %4 = stablehlo.dynamic_broadcast_in_dim %b, %0, dims = [1] : (tensor<2xi32>, tensor<2xi32>) -> tensor<?x2xi32>
  %5 = stablehlo.divide %3, %4 : tensor<?x2xi32>
  return %2, %5 : tensor<?x2xi32>, tensor<?x2xi32>
}

// Only the first is clamped as `dynamic_slice` clamps.
func.func @slices_with_other_bounds(%x: tensor<8xf32>, %i: tensor<i32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<?xf32>) {
  %0 = stablehlo.constant dense<[0]> : tensor<1xi32>
  %1 = stablehlo.reshape %i : (tensor<i32>) -> tensor<1xi32>
  %2 = stablehlo.concatenate %1, dim = 0 : (tensor<1xi32>) -> tensor<1xi32>
  %3 = stablehlo.constant dense<[5]> : tensor<1xi32>
  %4 = stablehlo.clamp %0, %2, %3 : tensor<1xi32>
  %5 = stablehlo.constant dense<[3]> : tensor<1xi32>
  %6 = stablehlo.add %4, %5 : tensor<1xi32>
  %7 = stablehlo.constant dense<[1]> : tensor<1xi32>
  %8 = stablehlo.real_dynamic_slice %x, %4, %6, %7 : (tensor<8xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  %9 = stablehlo.clamp %7, %2, %3 : tensor<1xi32>
  %10 = stablehlo.add %9, %5 : tensor<1xi32>
  %11 = stablehlo.real_dynamic_slice %x, %9, %10, %7 : (tensor<8xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  %12 = stablehlo.constant dense<[2]> : tensor<1xi32>
  %13 = stablehlo.clamp %0, %2, %12 : tensor<1xi32>
  %14 = stablehlo.add %13, %5 : tensor<1xi32>
  %15 = stablehlo.real_dynamic_slice %x, %13, %14, %7 : (tensor<8xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  %16 = stablehlo.real_dynamic_slice %x, %4, %6, %12 : (tensor<8xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %8, %11, %15, %16 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<?xf32>
}
