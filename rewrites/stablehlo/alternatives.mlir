func.func @shared_reshape(%x: tensor<1x3xf32>, %y: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %0 = stablehlo.reshape %x : (tensor<1x3xf32>) -> tensor<3xf32>
  %1 = stablehlo.reshape %y : (tensor<1x3xf32>) -> tensor<3xf32>
  %2 = stablehlo.multiply %0, %1 : tensor<3xf32>
  %3 = stablehlo.exponential %0 : tensor<3xf32>
  %4 = stablehlo.multiply %3, %1 : tensor<3xf32>
  %5 = stablehlo.add %2, %4 : tensor<3xf32>
  %6 = stablehlo.reshape %5 : (tensor<3xf32>) -> tensor<1x3xf32>
  return %6 : tensor<1x3xf32>
}

func.func @shared_transpose(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.logistic %0 : tensor<3x2xf32>
  %2 = stablehlo.multiply %0, %1 : tensor<3x2xf32>
  %3 = stablehlo.transpose %2, dims = [1, 0] : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

func.func @slice_of_add(%x: tensor<3xf32>, %y: tensor<3xf32>, %v: tensor<f32>) -> tensor<2xf32> {
  %0 = stablehlo.pad %x, %v, low = [1], high = [0], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  %1 = stablehlo.pad %y, %v, low = [0], high = [1], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  %2 = stablehlo.add %0, %1 : tensor<4xf32>
  %3 = stablehlo.slice %2 [1:3] : (tensor<4xf32>) -> tensor<2xf32>
  return %3 : tensor<2xf32>
}

func.func @slice_of_subtract(%x: tensor<3xf32>, %y: tensor<3xf32>, %v: tensor<f32>) -> tensor<2xf32> {
  %0 = stablehlo.pad %x, %v, low = [1], high = [0], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  %1 = stablehlo.pad %y, %v, low = [0], high = [1], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  %2 = stablehlo.subtract %0, %1 : tensor<4xf32>
  %3 = stablehlo.slice %2 [1:3] : (tensor<4xf32>) -> tensor<2xf32>
  return %3 : tensor<2xf32>
}

func.func @slice_of_multiply(%x: tensor<3xf32>, %y: tensor<3xf32>, %v: tensor<f32>) -> tensor<2xf32> {
  %0 = stablehlo.pad %x, %v, low = [1], high = [0], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  %1 = stablehlo.pad %y, %v, low = [0], high = [1], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  %2 = stablehlo.multiply %0, %1 : tensor<4xf32>
  %3 = stablehlo.slice %2 [1:3] : (tensor<4xf32>) -> tensor<2xf32>
  return %3 : tensor<2xf32>
}

func.func @slice_of_maximum(%x: tensor<3xf32>, %y: tensor<3xf32>, %v: tensor<f32>) -> tensor<2xf32> {
  %0 = stablehlo.pad %x, %v, low = [1], high = [0], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  %1 = stablehlo.pad %y, %v, low = [0], high = [1], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  %2 = stablehlo.maximum %0, %1 : tensor<4xf32>
  %3 = stablehlo.slice %2 [1:3] : (tensor<4xf32>) -> tensor<2xf32>
  return %3 : tensor<2xf32>
}

func.func @rotary_halves(%x: tensor<2x4xbf16>) -> (tensor<2x4xf32>, tensor<2x4xf32>) {
  %0 = stablehlo.convert %x : (tensor<2x4xbf16>) -> tensor<2x4xf32>
  %1 = stablehlo.slice %x [0:2, 2:4] : (tensor<2x4xbf16>) -> tensor<2x2xbf16>
  %2 = stablehlo.negate %1 : tensor<2x2xbf16>
  %3 = stablehlo.slice %x [0:2, 0:2] : (tensor<2x4xbf16>) -> tensor<2x2xbf16>
  %4 = stablehlo.concatenate %2, %3, dim = 1 : (tensor<2x2xbf16>, tensor<2x2xbf16>) -> tensor<2x4xbf16>
  %5 = stablehlo.convert %4 : (tensor<2x4xbf16>) -> tensor<2x4xf32>
  return %0, %5 : tensor<2x4xf32>, tensor<2x4xf32>
}

func.func @negated_row(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>, %row: tensor<2xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.negate %row : tensor<2xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [0] : (tensor<2xf32>) -> tensor<2x3xf32>
  %2 = stablehlo.multiply %1, %y : tensor<2x3xf32>
  %3 = stablehlo.add %x, %2 : tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

func.func @distant_scales(%x: tensor<3xf32>, %y: tensor<3xf32>, %z: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.constant dense<3.0> : tensor<3xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<3xf32>
  %2 = stablehlo.multiply %1, %y : tensor<3xf32>
  %3 = stablehlo.multiply %2, %z : tensor<3xf32>
  %4 = stablehlo.constant dense<5.0> : tensor<3xf32>
  %5 = stablehlo.multiply %3, %4 : tensor<3xf32>
  return %5 : tensor<3xf32>
}

func.func @scaled_sum(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.constant dense<3.0> : tensor<3xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<3xf32>
  %2 = stablehlo.constant dense<5.0> : tensor<3xf32>
  %3 = stablehlo.multiply %y, %2 : tensor<3xf32>
  %4 = stablehlo.add %1, %3 : tensor<3xf32>
  %5 = stablehlo.constant dense<7.0> : tensor<3xf32>
  %6 = stablehlo.multiply %4, %5 : tensor<3xf32>
  return %6 : tensor<3xf32>
}

func.func @scale_towards_weights(%x: tensor<2x3xf32>, %k: tensor<2x4xf32>) -> tensor<2x2xf32> {
  %0 = stablehlo.constant dense<[[0.25, 1.5, -2.75, 1.25], [2.5, -1.0, 2.25, 0.75], [-2.0, 0.5, 1.75, -0.25]]> : tensor<3x4xf32>
  %1 = stablehlo.dot_general %x, %0, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  %2 = stablehlo.constant dense<[-1.75, 0.25, 1.5, -2.75]> : tensor<4xf32>
  %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<4xf32>) -> tensor<2x4xf32>
  %4 = stablehlo.add %1, %3 : tensor<2x4xf32>
  %5 = stablehlo.dot_general %4, %k, contracting_dims = [1] x [1] : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x2xf32>
  %6 = stablehlo.constant dense<0.125> : tensor<2x2xf32>
  %7 = stablehlo.multiply %5, %6 : tensor<2x2xf32>
  return %7 : tensor<2x2xf32>
}

func.func @normalized_rows(%scores: tensor<32x32xf32>, %total: tensor<32xf32>, %v: tensor<32x2xf32>) -> tensor<32x2xf32> {
  %0 = stablehlo.broadcast_in_dim %total, dims = [0] : (tensor<32xf32>) -> tensor<32x32xf32>
  %1 = stablehlo.divide %scores, %0 : tensor<32x32xf32>
  %2 = stablehlo.dot_general %1, %v, contracting_dims = [1] x [0] : (tensor<32x32xf32>, tensor<32x2xf32>) -> tensor<32x2xf32>
  return %2 : tensor<32x2xf32>
}

func.func @scaled_columns(%scores: tensor<32x32xf32>, %scale: tensor<32xf32>, %v: tensor<2x32xf32>) -> tensor<2x32xf32> {
  %0 = stablehlo.broadcast_in_dim %scale, dims = [1] : (tensor<32xf32>) -> tensor<32x32xf32>
  %1 = stablehlo.multiply %scores, %0 : tensor<32x32xf32>
  %2 = stablehlo.dot_general %v, %1, contracting_dims = [1] x [0] : (tensor<2x32xf32>, tensor<32x32xf32>) -> tensor<2x32xf32>
  return %2 : tensor<2x32xf32>
}

func.func @scaled_variable_weights(%x: tensor<1x12x2xf32>, %w: tensor<1x2x3xf32>, %scale: tensor<3xf32>) -> tensor<1x12x3xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x12x2xf32>, tensor<1x2x3xf32>) -> tensor<1x12x3xf32>
  %1 = stablehlo.broadcast_in_dim %scale, dims = [2] : (tensor<3xf32>) -> tensor<1x12x3xf32>
  %2 = stablehlo.multiply %0, %1 : tensor<1x12x3xf32>
  return %2 : tensor<1x12x3xf32>
}

func.func @matrix_chain(%a: tensor<8x8xf32>, %b: tensor<8x8xf32>, %v: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>) {
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<8x8xf32>, tensor<8x8xf32>) -> tensor<8x8xf32>
  %1 = stablehlo.dot_general %0, %v, contracting_dims = [1] x [0] : (tensor<8x8xf32>, tensor<8xf32>) -> tensor<8xf32>
  %2 = stablehlo.dot_general %b, %a, contracting_dims = [1] x [0] : (tensor<8x8xf32>, tensor<8x8xf32>) -> tensor<8x8xf32>
  %3 = stablehlo.dot_general %v, %2, contracting_dims = [0] x [0] : (tensor<8xf32>, tensor<8x8xf32>) -> tensor<8xf32>
  return %1, %3 : tensor<8xf32>, tensor<8xf32>
}

func.func @joined_heads(%x: tensor<2x3x2xf32>, %w: tensor<4x3xf32>) -> tensor<3x3xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 0, 2] : (tensor<2x3x2xf32>) -> tensor<3x2x2xf32>
  %1 = stablehlo.reshape %0 : (tensor<3x2x2xf32>) -> tensor<3x4xf32>
  %2 = stablehlo.dot_general %1, %w, contracting_dims = [1] x [0] : (tensor<3x4xf32>, tensor<4x3xf32>) -> tensor<3x3xf32>
  return %2 : tensor<3x3xf32>
}

func.func @grouped_queries(%q: tensor<1x4x3xf32>, %k: tensor<5x2x3xf32>) -> tensor<4x1x5xf32> {
  %0 = stablehlo.broadcast_in_dim %k, dims = [0, 1, 3] : (tensor<5x2x3xf32>) -> tensor<5x2x2x3xf32>
  %1 = stablehlo.reshape %0 : (tensor<5x2x2x3xf32>) -> tensor<5x4x3xf32>
  %2 = stablehlo.dot_general %q, %1, batching_dims = [1] x [1], contracting_dims = [2] x [2] : (tensor<1x4x3xf32>, tensor<5x4x3xf32>) -> tensor<4x1x5xf32>
  return %2 : tensor<4x1x5xf32>
}

func.func @grouped_values(%v: tensor<5x2x3xf32>, %p: tensor<4x1x5xf32>) -> tensor<4x3x1xf32> {
  %0 = stablehlo.broadcast_in_dim %v, dims = [0, 1, 3] : (tensor<5x2x3xf32>) -> tensor<5x2x2x3xf32>
  %1 = stablehlo.reshape %0 : (tensor<5x2x2x3xf32>) -> tensor<5x4x3xf32>
  %2 = stablehlo.dot_general %1, %p, batching_dims = [1] x [0], contracting_dims = [0] x [2] : (tensor<5x4x3xf32>, tensor<4x1x5xf32>) -> tensor<4x3x1xf32>
  return %2 : tensor<4x3x1xf32>
}

// Each has one axis that is not that of a matrix product.
func.func @chains_over_other_axes(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>, %c: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = stablehlo.dot_general %0, %c, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [1] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %3 = stablehlo.dot_general %2, %c, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %4 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %5 = stablehlo.dot_general %4, %c, contracting_dims = [0] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %6 = stablehlo.dot_general %4, %c, contracting_dims = [1] x [1] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %7 = stablehlo.dot_general %b, %c, contracting_dims = [0] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %8 = stablehlo.dot_general %a, %7, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %9 = stablehlo.dot_general %b, %c, contracting_dims = [1] x [1] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %10 = stablehlo.dot_general %a, %9, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %11 = stablehlo.dot_general %b, %c, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %12 = stablehlo.dot_general %a, %11, contracting_dims = [0] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %13 = stablehlo.dot_general %a, %11, contracting_dims = [1] x [1] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %1, %3, %5, %6, %8, %10, %12, %13 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
}

func.func @chains_with_vectors_and_batches(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>, %v: tensor<2xf32>, %t: tensor<2x2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2x2x2xf32>, tensor<2x2xf32>, tensor<2x2x2xf32>, tensor<2x2xf32>, tensor<2x2x2xf32>) {
  %0 = stablehlo.dot_general %a, %v, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %1 = stablehlo.dot_general %0, %b, contracting_dims = [0] x [0] : (tensor<2xf32>, tensor<2x2xf32>) -> tensor<2xf32>
  %2 = stablehlo.dot_general %v, %b, contracting_dims = [0] x [0] : (tensor<2xf32>, tensor<2x2xf32>) -> tensor<2xf32>
  %3 = stablehlo.dot_general %a, %2, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %4 = stablehlo.dot_general %t, %t, batching_dims = [0] x [1], contracting_dims = [2] x [0] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %5 = stablehlo.dot_general %4, %a, contracting_dims = [2] x [0] : (tensor<2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2x2xf32>
  %6 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %7 = stablehlo.dot_general %6, %t, batching_dims = [0] x [1], contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2xf32>
  %8 = stablehlo.dot_general %t, %t, batching_dims = [1] x [1], contracting_dims = [2] x [0] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %9 = stablehlo.dot_general %a, %8, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %10 = stablehlo.dot_general %t, %6, batching_dims = [0] x [1], contracting_dims = [2] x [0] : (tensor<2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %11 = stablehlo.dot_general %a, %t, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %12 = stablehlo.dot_general %11, %b, contracting_dims = [2] x [0] : (tensor<2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2x2xf32>
  return %1, %3, %5, %7, %9, %10, %12 : tensor<2xf32>, tensor<2xf32>, tensor<2x2x2xf32>, tensor<2x2xf32>, tensor<2x2x2xf32>, tensor<2x2xf32>, tensor<2x2x2xf32>
}

func.func @chains_with_empty_sums(%a: tensor<2x0xf32>, %b: tensor<0x2xf32>, %c: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = stablehlo.dot_general %b, %c, contracting_dims = [1] x [0] : (tensor<0x2xf32>, tensor<2x2xf32>) -> tensor<0x2xf32>
  %1 = stablehlo.dot_general %a, %0, contracting_dims = [1] x [0] : (tensor<2x0xf32>, tensor<0x2xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.dot_general %c, %a, contracting_dims = [1] x [0] : (tensor<2x2xf32>, tensor<2x0xf32>) -> tensor<2x0xf32>
  %3 = stablehlo.dot_general %2, %b, contracting_dims = [1] x [0] : (tensor<2x0xf32>, tensor<0x2xf32>) -> tensor<2x2xf32>
  return %1, %3 : tensor<2x2xf32>, tensor<2x2xf32>
}

// The narrow operands could wrap when combined.
func.func @narrow_chains(%a: tensor<2x2xi8>, %b: tensor<2x2xi8>, %c: tensor<2x2xi32>) -> (tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>) {
  %0 = stablehlo.dot_general %c, %a, contracting_dims = [1] x [0] : (tensor<2x2xi32>, tensor<2x2xi8>) -> tensor<2x2xi32>
  %1 = stablehlo.dot_general %0, %b, contracting_dims = [1] x [0] : (tensor<2x2xi32>, tensor<2x2xi8>) -> tensor<2x2xi32>
  %2 = stablehlo.dot_general %b, %c, contracting_dims = [1] x [0] : (tensor<2x2xi8>, tensor<2x2xi32>) -> tensor<2x2xi32>
  %3 = stablehlo.dot_general %a, %2, contracting_dims = [1] x [0] : (tensor<2x2xi8>, tensor<2x2xi32>) -> tensor<2x2xi32>
  %4 = stablehlo.constant dense<3> : tensor<2x2xi8>
  %5 = stablehlo.multiply %a, %4 : tensor<2x2xi8>
  %6 = stablehlo.constant dense<5> : tensor<2x2xi8>
  %7 = stablehlo.multiply %b, %6 : tensor<2x2xi8>
  %8 = stablehlo.dot_general %5, %7, contracting_dims = [1] x [0] : (tensor<2x2xi8>, tensor<2x2xi8>) -> tensor<2x2xi32>
  return %1, %3, %8 : tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>
}

func.func @empty_product_times_infinity(%a: tensor<2x0xf32>, %b: tensor<0x2xf32>) -> tensor<2x2xf32> {
  %0 = stablehlo.constant dense<3.0> : tensor<f32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2x0xf32>
  %2 = stablehlo.multiply %a, %1 : tensor<2x0xf32>
  %3 = stablehlo.dot_general %2, %b, contracting_dims = [1] x [0] : (tensor<2x0xf32>, tensor<0x2xf32>) -> tensor<2x2xf32>
  %4 = stablehlo.constant dense<0x7F800000> : tensor<2x2xf32>
  %5 = stablehlo.multiply %3, %4 : tensor<2x2xf32>
  return %5 : tensor<2x2xf32>
}

func.func @other_joined_axes(%x: tensor<2x2x2xf32>, %y: tensor<4x2x1xf32>, %w: tensor<4x2xf32>, %v: tensor<2x4xf32>, %m: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<4x2xf32>, tensor<2x2xf32>, tensor<4x2xf32>, tensor<2xf32>) {
  %0 = stablehlo.reshape %x : (tensor<2x2x2xf32>) -> tensor<2x4xf32>
  %1 = stablehlo.dot_general %0, %v, contracting_dims = [1] x [1] : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.reshape %x : (tensor<2x2x2xf32>) -> tensor<4x2xf32>
  %3 = stablehlo.dot_general %2, %m, contracting_dims = [1] x [0] : (tensor<4x2xf32>, tensor<2x2xf32>) -> tensor<4x2xf32>
  %4 = stablehlo.reshape %y : (tensor<4x2x1xf32>) -> tensor<2x4xf32>
  %5 = stablehlo.dot_general %4, %w, contracting_dims = [1] x [0] : (tensor<2x4xf32>, tensor<4x2xf32>) -> tensor<2x2xf32>
  %6 = stablehlo.dot_general %0, %m, contracting_dims = [0] x [0] : (tensor<2x4xf32>, tensor<2x2xf32>) -> tensor<4x2xf32>
  %7 = stablehlo.dot_general %0, %v, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2xf32>
  return %1, %3, %5, %6, %7 : tensor<2x2xf32>, tensor<4x2xf32>, tensor<2x2xf32>, tensor<4x2xf32>, tensor<2xf32>
}

func.func @other_groupings(%q: tensor<2x4x2xf32>, %k: tensor<2x2x2xf32>, %p: tensor<2x4x2x2xf32>) -> (tensor<2x4xf32>, tensor<4x2x2x2xf32>, tensor<4x2x2xf32>, tensor<4x2x2xf32>, tensor<2x4x2xf32>) {
  %0 = stablehlo.broadcast_in_dim %k, dims = [0, 1, 3] : (tensor<2x2x2xf32>) -> tensor<2x2x2x2xf32>
  %1 = stablehlo.reshape %0 : (tensor<2x2x2x2xf32>) -> tensor<2x4x2xf32>
  %2 = stablehlo.dot_general %q, %1, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2] : (tensor<2x4x2xf32>, tensor<2x4x2xf32>) -> tensor<2x4xf32>
  %3 = stablehlo.dot_general %1, %p, batching_dims = [1] x [1], contracting_dims = [2] x [0] : (tensor<2x4x2xf32>, tensor<2x4x2x2xf32>) -> tensor<4x2x2x2xf32>
  %4 = stablehlo.broadcast_in_dim %k, dims = [0, 2, 3] : (tensor<2x2x2xf32>) -> tensor<2x2x2x2xf32>
  %5 = stablehlo.reshape %4 : (tensor<2x2x2x2xf32>) -> tensor<2x4x2xf32>
  %6 = stablehlo.dot_general %q, %5, batching_dims = [1] x [1], contracting_dims = [2] x [2] : (tensor<2x4x2xf32>, tensor<2x4x2xf32>) -> tensor<4x2x2xf32>
  %7 = stablehlo.broadcast_in_dim %k, dims = [1, 0, 3] : (tensor<2x2x2xf32>) -> tensor<2x2x2x2xf32>
  %8 = stablehlo.reshape %7 : (tensor<2x2x2x2xf32>) -> tensor<2x4x2xf32>
  %9 = stablehlo.dot_general %q, %8, batching_dims = [1] x [1], contracting_dims = [2] x [2] : (tensor<2x4x2xf32>, tensor<2x4x2xf32>) -> tensor<4x2x2xf32>
  %10 = stablehlo.dot_general %p, %1, batching_dims = [2, 1] x [2, 1], contracting_dims = [3] x [0] : (tensor<2x4x2x2xf32>, tensor<2x4x2xf32>) -> tensor<2x4x2xf32>
  return %2, %3, %6, %9, %10 : tensor<2x4xf32>, tensor<4x2x2x2xf32>, tensor<4x2x2xf32>, tensor<4x2x2xf32>, tensor<2x4x2xf32>
}

func.func @scaled_batches(%x: tensor<2x32x16xf32>, %s: tensor<2x32xf32>, %t: tensor<16xf32>, %v: tensor<2x16x1xf32>) -> (tensor<2x32x1xf32>, tensor<2x1x32xf32>) {
  %0 = stablehlo.broadcast_in_dim %s, dims = [0, 1] : (tensor<2x32xf32>) -> tensor<2x32x16xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<2x32x16xf32>
  %2 = stablehlo.dot_general %1, %v, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<2x32x16xf32>, tensor<2x16x1xf32>) -> tensor<2x32x1xf32>
  %3 = stablehlo.dot_general %v, %1, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x16x1xf32>, tensor<2x32x16xf32>) -> tensor<2x1x32xf32>
  return %2, %3 : tensor<2x32x1xf32>, tensor<2x1x32xf32>
}

func.func @transposed_both_ways(%x: tensor<2x3x2xf32>) -> (tensor<3x2x2xf32>, tensor<3x2x2xf32>) {
  %0 = stablehlo.transpose %x, dims = [1, 2, 0] : (tensor<2x3x2xf32>) -> tensor<3x2x2xf32>
  %1 = stablehlo.reverse %x, dims = [1] : tensor<2x3x2xf32>
  %2 = stablehlo.transpose %1, dims = [1, 2, 0] : (tensor<2x3x2xf32>) -> tensor<3x2x2xf32>
  return %0, %2 : tensor<3x2x2xf32>, tensor<3x2x2xf32>
}

func.func @rotations(%x: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>) {
  %0 = stablehlo.slice %x [1:4, 0:2] : (tensor<4x2xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.slice %x [0:1, 0:2] : (tensor<4x2xf32>) -> tensor<1x2xf32>
  %2 = stablehlo.concatenate %0, %1, dim = 0 : (tensor<3x2xf32>, tensor<1x2xf32>) -> tensor<4x2xf32>
  %3 = stablehlo.slice %x [3:4, 0:2] : (tensor<4x2xf32>) -> tensor<1x2xf32>
  %4 = stablehlo.slice %x [0:3, 0:2] : (tensor<4x2xf32>) -> tensor<3x2xf32>
  %5 = stablehlo.concatenate %3, %4, dim = 0 : (tensor<1x2xf32>, tensor<3x2xf32>) -> tensor<4x2xf32>
  return %2, %5 : tensor<4x2xf32>, tensor<4x2xf32>
}

func.func @not_rotations(%x: tensor<4x2xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = stablehlo.slice %x [2:4, 0:2] : (tensor<4x2xf32>) -> tensor<2x2xf32>
  %1 = stablehlo.slice %x [1:2, 0:2] : (tensor<4x2xf32>) -> tensor<1x2xf32>
  %2 = stablehlo.concatenate %0, %1, dim = 0 : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<3x2xf32>
  %3 = stablehlo.slice %x [2:3, 0:2] : (tensor<4x2xf32>) -> tensor<1x2xf32>
  %4 = stablehlo.slice %x [0:2, 0:2] : (tensor<4x2xf32>) -> tensor<2x2xf32>
  %5 = stablehlo.concatenate %3, %4, dim = 0 : (tensor<1x2xf32>, tensor<2x2xf32>) -> tensor<3x2xf32>
  return %2, %5 : tensor<3x2xf32>, tensor<3x2xf32>
}

func.func @gelu_with_gradient(%x: tensor<4xf32>, %g: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = stablehlo.constant dense<1.0> : tensor<4xf32>
  %1 = stablehlo.constant dense<0.5> : tensor<4xf32>
  %2 = stablehlo.constant dense<0.035677407> : tensor<4xf32>
  %3 = stablehlo.constant dense<0.7978846> : tensor<4xf32>
  %4 = stablehlo.constant dense<0.107032225> : tensor<4xf32>
  %5 = stablehlo.multiply %x, %x : tensor<4xf32>
  %6 = stablehlo.multiply %5, %2 : tensor<4xf32>
  %7 = stablehlo.add %6, %3 : tensor<4xf32>
  %8 = stablehlo.multiply %x, %7 : tensor<4xf32>
  %9 = stablehlo.tanh %8 : tensor<4xf32>
  %10 = stablehlo.add %9, %0 : tensor<4xf32>
  %11 = stablehlo.multiply %10, %1 : tensor<4xf32>
  %12 = stablehlo.multiply %x, %11 : tensor<4xf32>
  %13 = stablehlo.multiply %g, %11 : tensor<4xf32>
  %14 = stablehlo.multiply %x, %g : tensor<4xf32>
  %15 = stablehlo.multiply %14, %1 : tensor<4xf32>
  %16 = stablehlo.multiply %9, %9 : tensor<4xf32>
  %17 = stablehlo.subtract %0, %16 : tensor<4xf32>
  %18 = stablehlo.multiply %15, %17 : tensor<4xf32>
  %19 = stablehlo.multiply %5, %4 : tensor<4xf32>
  %20 = stablehlo.add %19, %3 : tensor<4xf32>
  %21 = stablehlo.multiply %18, %20 : tensor<4xf32>
  %22 = stablehlo.add %13, %21 : tensor<4xf32>
  return %12, %22 : tensor<4xf32>, tensor<4xf32>
}

func.func @strided_branches(%a: tensor<1x5x2xf32>, %b: tensor<1x5x2xf32>, %v: tensor<1x2x2xf32>, %w: tensor<1x2x3xf32>) -> (tensor<1x3x2xf32>, tensor<1x3x3xf32>) {
  %0 = stablehlo.add %a, %b : tensor<1x5x2xf32>
  %1 = stablehlo.constant dense<0.0> : tensor<1x5x2xf32>
  %2 = stablehlo.maximum %0, %1 : tensor<1x5x2xf32>
  %3 = stablehlo.convolution(%2, %v) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x5x2xf32>, tensor<1x2x2xf32>) -> tensor<1x3x2xf32>
  %4 = stablehlo.convolution(%2, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x5x2xf32>, tensor<1x2x3xf32>) -> tensor<1x3x3xf32>
  return %3, %4 : tensor<1x3x2xf32>, tensor<1x3x3xf32>
}

func.func @strided_branches_of_wide_kernels(%a: tensor<1x5x2xf32>, %b: tensor<1x5x2xf32>, %v: tensor<2x2x2xf32>, %w: tensor<2x2x3xf32>) -> (tensor<1x2x2xf32>, tensor<1x2x3xf32>) {
  %0 = stablehlo.add %a, %b : tensor<1x5x2xf32>
  %1 = stablehlo.constant dense<0.0> : tensor<1x5x2xf32>
  %2 = stablehlo.maximum %0, %1 : tensor<1x5x2xf32>
  %3 = stablehlo.convolution(%2, %v) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x5x2xf32>, tensor<2x2x2xf32>) -> tensor<1x2x2xf32>
  %4 = stablehlo.convolution(%2, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x5x2xf32>, tensor<2x2x3xf32>) -> tensor<1x2x3xf32>
  return %3, %4 : tensor<1x2x2xf32>, tensor<1x2x3xf32>
}

func.func @padded_strided_branches(%a: tensor<1x5x2xf32>, %b: tensor<1x5x2xf32>, %v: tensor<1x2x2xf32>, %w: tensor<1x2x3xf32>) -> (tensor<1x3x2xf32>, tensor<1x3x3xf32>) {
  %0 = stablehlo.add %a, %b : tensor<1x5x2xf32>
  %1 = stablehlo.constant dense<0.0> : tensor<1x5x2xf32>
  %2 = stablehlo.maximum %0, %1 : tensor<1x5x2xf32>
  %3 = stablehlo.convolution(%2, %v) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x5x2xf32>, tensor<1x2x2xf32>) -> tensor<1x3x2xf32>
  %4 = stablehlo.convolution(%2, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x5x2xf32>, tensor<1x2x3xf32>) -> tensor<1x3x3xf32>
  return %3, %4 : tensor<1x3x2xf32>, tensor<1x3x3xf32>
}

func.func @gru_gates(%x: tensor<2x6xf32>, %y: tensor<2x6xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = stablehlo.slice %x [0:2, 0:4] : (tensor<2x6xf32>) -> tensor<2x4xf32>
  %1 = stablehlo.slice %y [0:2, 0:4] : (tensor<2x6xf32>) -> tensor<2x4xf32>
  %2 = stablehlo.add %0, %1 : tensor<2x4xf32>
  %3 = stablehlo.logistic %2 : tensor<2x4xf32>
  %4 = stablehlo.slice %3 [0:2, 0:2] : (tensor<2x4xf32>) -> tensor<2x2xf32>
  %5 = stablehlo.slice %3 [0:2, 2:4] : (tensor<2x4xf32>) -> tensor<2x2xf32>
  return %4, %5 : tensor<2x2xf32>, tensor<2x2xf32>
}

func.func @gates_of_unlike_tensors(%x: tensor<2x6xf32>, %y: tensor<2x5xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = stablehlo.slice %x [0:2, 0:4] : (tensor<2x6xf32>) -> tensor<2x4xf32>
  %1 = stablehlo.slice %y [0:2, 0:4] : (tensor<2x5xf32>) -> tensor<2x4xf32>
  %2 = stablehlo.add %0, %1 : tensor<2x4xf32>
  %3 = stablehlo.logistic %2 : tensor<2x4xf32>
  %4 = stablehlo.slice %3 [0:2, 0:2] : (tensor<2x4xf32>) -> tensor<2x2xf32>
  %5 = stablehlo.slice %3 [0:2, 2:4] : (tensor<2x4xf32>) -> tensor<2x2xf32>
  return %4, %5 : tensor<2x2xf32>, tensor<2x2xf32>
}

func.func @lstm_activations(%x: tensor<2x8xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = stablehlo.slice %x [0:2, 0:2] : (tensor<2x8xf32>) -> tensor<2x2xf32>
  %1 = stablehlo.slice %x [0:2, 2:4] : (tensor<2x8xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.slice %x [0:2, 4:6] : (tensor<2x8xf32>) -> tensor<2x2xf32>
  %3 = stablehlo.slice %x [0:2, 6:8] : (tensor<2x8xf32>) -> tensor<2x2xf32>
  %4 = stablehlo.logistic %0 : tensor<2x2xf32>
  %5 = stablehlo.logistic %1 : tensor<2x2xf32>
  %6 = stablehlo.tanh %2 : tensor<2x2xf32>
  %7 = stablehlo.logistic %3 : tensor<2x2xf32>
  return %4, %5, %6, %7 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
}

func.func @keys_repeated_for_a_group(%q: tensor<2x2x3x4xf32>, %k: tensor<5x2x4xf32>) -> tensor<2x2x3x5xf32> {
  %0 = stablehlo.broadcast_in_dim %k, dims = [0, 1, 3] : (tensor<5x2x4xf32>) -> tensor<5x2x3x4xf32>
  %1 = stablehlo.dot_general %q, %0, batching_dims = [1, 2] x [1, 2], contracting_dims = [3] x [3] : (tensor<2x2x3x4xf32>, tensor<5x2x3x4xf32>) -> tensor<2x3x2x5xf32>
  %2 = stablehlo.transpose %1, dims = [0, 2, 1, 3] : (tensor<2x3x2x5xf32>) -> tensor<2x2x3x5xf32>
  return %2 : tensor<2x2x3x5xf32>
}

func.func @gelu_gradient_in_another_order(%x: tensor<4xf32>, %g: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = stablehlo.constant dense<1.0> : tensor<4xf32>
  %1 = stablehlo.constant dense<0.5> : tensor<4xf32>
  %2 = stablehlo.constant dense<0.035677407> : tensor<4xf32>
  %3 = stablehlo.constant dense<0.7978846> : tensor<4xf32>
  %4 = stablehlo.constant dense<0.107032225> : tensor<4xf32>
  %5 = stablehlo.multiply %x, %x : tensor<4xf32>
  %6 = stablehlo.multiply %5, %2 : tensor<4xf32>
  %7 = stablehlo.add %6, %3 : tensor<4xf32>
  %8 = stablehlo.multiply %x, %7 : tensor<4xf32>
  %9 = stablehlo.tanh %8 : tensor<4xf32>
  %10 = stablehlo.add %9, %0 : tensor<4xf32>
  %11 = stablehlo.multiply %10, %1 : tensor<4xf32>
  %12 = stablehlo.multiply %x, %11 : tensor<4xf32>
  %13 = stablehlo.multiply %11, %g : tensor<4xf32>
  %14 = stablehlo.multiply %1, %g : tensor<4xf32>
  %15 = stablehlo.multiply %x, %14 : tensor<4xf32>
  %16 = stablehlo.multiply %9, %9 : tensor<4xf32>
  %17 = stablehlo.subtract %0, %16 : tensor<4xf32>
  %19 = stablehlo.multiply %5, %4 : tensor<4xf32>
  %20 = stablehlo.add %19, %3 : tensor<4xf32>
  %18 = stablehlo.multiply %20, %15 : tensor<4xf32>
  %21 = stablehlo.multiply %18, %17 : tensor<4xf32>
  %22 = stablehlo.add %21, %13 : tensor<4xf32>
  return %12, %22 : tensor<4xf32>, tensor<4xf32>
}
