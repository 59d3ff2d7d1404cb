module {
  func.func @static_broadcast(%arg0: tensor<3xf32>) -> tensor<?x3xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
    %1 = stablehlo.convert %0 : (tensor<2x3xf32>) -> tensor<?x3xf32>
    return %1 : tensor<?x3xf32>
  }
  func.func @static_reshape(%arg0: tensor<6xf32>) -> tensor<2x3xf32> {
    %0 = stablehlo.reshape %arg0 : (tensor<6xf32>) -> tensor<2x3xf32>
    return %0 : tensor<2x3xf32>
  }
  func.func @static_iota(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = stablehlo.constant dense<[[0.0, 1.0, 2.0], [0.0, 1.0, 2.0]]> : tensor<2x3xf32>
    %1 = stablehlo.add %arg0, %0 : tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
  func.func @static_slice(%arg0: tensor<8xf32>) -> tensor<3xf32> {
    %0 = stablehlo.slice %arg0 [1:7:2] : (tensor<8xf32>) -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
  func.func @slice_of_static_size(%arg0: tensor<8xf32>, %arg1: tensor<1xi32>) -> tensor<3xf32> {
    %0 = stablehlo.constant dense<0> : tensor<1xi32>
    %1 = stablehlo.constant dense<5> : tensor<1xi32>
    %2 = stablehlo.clamp %0, %arg1, %1 : tensor<1xi32>
    %3 = stablehlo.reshape %2 : (tensor<1xi32>) -> tensor<i32>
    %4 = stablehlo.dynamic_slice %arg0, %3, sizes = [3] : (tensor<8xf32>, tensor<i32>) -> tensor<3xf32>
    return %4 : tensor<3xf32>
  }
  func.func @clamped_slice(%arg0: tensor<4x6xf32>, %arg1: tensor<i32>) -> tensor<2x3xf32> {
    %0 = stablehlo.constant dense<1> : tensor<i32>
    %1 = stablehlo.dynamic_slice %arg0, %0, %arg1, sizes = [2, 3] : (tensor<4x6xf32>, tensor<i32>, tensor<i32>) -> tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
  func.func @static_pad(%arg0: tensor<3xf32>, %arg1: tensor<f32>) -> tensor<8xf32> {
    %0 = stablehlo.pad %arg0, %arg1, low = [1], high = [2], interior = [1] : (tensor<3xf32>, tensor<f32>) -> tensor<8xf32>
    return %0 : tensor<8xf32>
  }
  func.func @static_gather(%arg0: tensor<4x2xf32>, %arg1: tensor<3x1xi32>) -> tensor<3x2xf32> {
    %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> : (tensor<4x2xf32>, tensor<3x1xi32>) -> tensor<3x2xf32>
    return %0 : tensor<3x2xf32>
  }
  func.func @static_convolution(%arg0: tensor<1x4x2xf32>, %arg1: tensor<2x2x3xf32>) -> tensor<1x4x3xf32> {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[1, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<2x2x3xf32>) -> tensor<1x4x3xf32>
    return %0 : tensor<1x4x3xf32>
  }
  func.func @satisfied_shape_assertion(%arg0: tensor<2xf32>) -> tensor<2xf32> {
    return %arg0 : tensor<2xf32>
  }
  func.func @open_shape_assertion(%arg0: tensor<2xf32>, %arg1: tensor<i1>) -> tensor<2xf32> {
    stablehlo.custom_call @shape_assertion(%arg1) {error_message = "too small", has_side_effect = true} : (tensor<i1>) -> ()
    return %arg0 : tensor<2xf32>
  }
  func.func @broadcast_chain(%arg0: tensor<3xf32>, %arg1: tensor<2xi32>, %arg2: tensor<3xi32>) -> tensor<?x?x3xf32> {
    %0 = stablehlo.dynamic_broadcast_in_dim %arg0, %arg2, dims = [2] : (tensor<3xf32>, tensor<3xi32>) -> tensor<?x?x3xf32>
    return %0 : tensor<?x?x3xf32>
  }
  func.func @arithmetic_before_broadcast(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2xi32>) -> tensor<?x3xf32> {
    %0 = stablehlo.exponential %arg0 : tensor<3xf32>
    %1 = stablehlo.add %0, %arg1 : tensor<3xf32>
    %2 = stablehlo.dynamic_broadcast_in_dim %1, %arg2, dims = [1] : (tensor<3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
    return %2 : tensor<?x3xf32>
  }
  func.func @nothing_to_broadcast(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = stablehlo.constant dense<2.0> : tensor<2x3xf32>
    %1 = stablehlo.add %arg0, %0 : tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
  func.func @broadcast_of_flattened(%arg0: tensor<2x3xf32>) -> tensor<?x?x6xf32> {
    %0 = stablehlo.reshape %arg0 : (tensor<2x3xf32>) -> tensor<6xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [2] : (tensor<6xf32>) -> tensor<2x3x6xf32>
    %2 = stablehlo.convert %1 : (tensor<2x3x6xf32>) -> tensor<?x?x6xf32>
    return %2 : tensor<?x?x6xf32>
  }
  func.func @repeated_no_times(%arg0: tensor<2xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>) -> (tensor<?x2xi32>, tensor<?x2xi32>) {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<2xf32>) -> tensor<0x2xf32>
    %1 = stablehlo.convert %0 : (tensor<0x2xf32>) -> tensor<?x2xi32>
    %2 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<2xi32>) -> tensor<0x2xi32>
    %3 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<2xi32>) -> tensor<0x2xi32>
    %4 = stablehlo.divide %2, %3 : (tensor<0x2xi32>, tensor<0x2xi32>) -> tensor<?x2xi32>
    return %1, %4 : tensor<?x2xi32>, tensor<?x2xi32>
  }
  func.func @slices_with_other_bounds(%arg0: tensor<8xf32>, %arg1: tensor<i32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<?xf32>) {
    %0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.constant dense<5> : tensor<i32>
    %2 = stablehlo.clamp %0, %arg1, %1 : tensor<i32>
    %3 = stablehlo.reshape %2 : (tensor<i32>) -> tensor<1xi32>
    %4 = stablehlo.constant dense<3> : tensor<1xi32>
    %5 = stablehlo.add %3, %4 : tensor<1xi32>
    %6 = stablehlo.dynamic_slice %arg0, %2, sizes = [3] : (tensor<8xf32>, tensor<i32>) -> tensor<3xf32>
    %7 = stablehlo.constant dense<1> : tensor<i32>
    %8 = stablehlo.clamp %7, %arg1, %1 : tensor<i32>
    %9 = stablehlo.dynamic_slice %arg0, %8, sizes = [3] : (tensor<8xf32>, tensor<i32>) -> tensor<3xf32>
    %10 = stablehlo.constant dense<2> : tensor<1xi32>
    %11 = stablehlo.constant dense<2> : tensor<i32>
    %12 = stablehlo.clamp %0, %arg1, %11 : tensor<i32>
    %13 = stablehlo.dynamic_slice %arg0, %12, sizes = [3] : (tensor<8xf32>, tensor<i32>) -> tensor<3xf32>
    %14 = stablehlo.real_dynamic_slice %arg0, %3, %5, %10 : (tensor<8xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
    return %6, %9, %13, %14 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<?xf32>
  }
}
