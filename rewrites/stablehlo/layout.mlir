func.func @reshapes(%x: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<2x3xf32>) {
  %0 = stablehlo.reshape %x : (tensor<2x3xf32>) -> tensor<6xf32>
  %1 = stablehlo.reshape %0 : (tensor<6xf32>) -> tensor<3x2xf32>
  %2 = stablehlo.reshape %x : (tensor<2x3xf32>) -> tensor<1x6xf32>
  %3 = stablehlo.reshape %2 : (tensor<1x6xf32>) -> tensor<2x3xf32>
  return %1, %3 : tensor<3x2xf32>, tensor<2x3xf32>
}

func.func @transposes(%x: tensor<2x3x4xf32>) -> (tensor<4x2x3xf32>, tensor<2x3x4xf32>) {
  %0 = stablehlo.transpose %x, dims = [1, 2, 0] : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = stablehlo.transpose %0, dims = [1, 2, 0] : (tensor<3x4x2xf32>) -> tensor<4x2x3xf32>
  %2 = stablehlo.transpose %x, dims = [1, 0, 2] : (tensor<2x3x4xf32>) -> tensor<3x2x4xf32>
  %3 = stablehlo.transpose %2, dims = [1, 0, 2] : (tensor<3x2x4xf32>) -> tensor<2x3x4xf32>
  return %1, %3 : tensor<4x2x3xf32>, tensor<2x3x4xf32>
}

func.func @transpose_of_unit_axis(%x: tensor<2x1x3xf32>) -> (tensor<1x2x3xf32>, tensor<3x1x2xf32>) {
  %0 = stablehlo.transpose %x, dims = [1, 0, 2] : (tensor<2x1x3xf32>) -> tensor<1x2x3xf32>
  %1 = stablehlo.transpose %x, dims = [2, 1, 0] : (tensor<2x1x3xf32>) -> tensor<3x1x2xf32>
  return %0, %1 : tensor<1x2x3xf32>, tensor<3x1x2xf32>
}

func.func @broadcast_chain(%x: tensor<3xf32>) -> tensor<2x2x2x3xf32> {
  %0 = stablehlo.reshape %x : (tensor<3xf32>) -> tensor<1x3xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [0, 2] : (tensor<1x3xf32>) -> tensor<2x2x3xf32>
  %2 = stablehlo.broadcast_in_dim %1, dims = [1, 2, 3] : (tensor<2x2x3xf32>) -> tensor<2x2x2x3xf32>
  return %2 : tensor<2x2x2x3xf32>
}

func.func @broadcast_of_transpose(%x: tensor<2x3xf32>) -> tensor<3x4x2xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [0, 2] : (tensor<3x2xf32>) -> tensor<3x4x2xf32>
  return %1 : tensor<3x4x2xf32>
}

func.func @broadcast_that_repeats_nothing(%x: tensor<2x3xf32>) -> (tensor<2x1x3xf32>, tensor<3x2xf32>) {
  %0 = stablehlo.broadcast_in_dim %x, dims = [0, 2] : (tensor<2x3xf32>) -> tensor<2x1x3xf32>
  %1 = stablehlo.broadcast_in_dim %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %0, %1 : tensor<2x1x3xf32>, tensor<3x2xf32>
}

func.func @transpose_of_broadcast(%x: tensor<3xf32>) -> tensor<4x2x3xf32> {
  %0 = stablehlo.broadcast_in_dim %x, dims = [1] : (tensor<3xf32>) -> tensor<2x3x4xf32>
  %1 = stablehlo.transpose %0, dims = [2, 0, 1] : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
  return %1 : tensor<4x2x3xf32>
}

// The second reshape joins an axis of the operand with a repeated one.
func.func @reshape_of_broadcast(%x: tensor<3xf32>) -> (tensor<4x3xf32>, tensor<2x6xf32>) {
  %0 = stablehlo.broadcast_in_dim %x, dims = [2] : (tensor<3xf32>) -> tensor<2x2x3xf32>
  %1 = stablehlo.reshape %0 : (tensor<2x2x3xf32>) -> tensor<4x3xf32>
  %2 = stablehlo.reshape %0 : (tensor<2x2x3xf32>) -> tensor<2x6xf32>
  return %1, %2 : tensor<4x3xf32>, tensor<2x6xf32>
}

func.func @reshapes_around_transpose(%x: tensor<2x3xf32>, %y: tensor<1x2x6xf32>) -> (tensor<6xf32>, tensor<2x2x3xf32>) {
  %0 = stablehlo.reshape %x : (tensor<2x3xf32>) -> tensor<2x1x3xf32>
  %1 = stablehlo.transpose %0, dims = [2, 1, 0] : (tensor<2x1x3xf32>) -> tensor<3x1x2xf32>
  %2 = stablehlo.reshape %1 : (tensor<3x1x2xf32>) -> tensor<6xf32>
  %3 = stablehlo.reshape %y : (tensor<1x2x6xf32>) -> tensor<1x2x2x3xf32>
  %4 = stablehlo.transpose %3, dims = [0, 2, 1, 3] : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  %5 = stablehlo.reshape %4 : (tensor<1x2x2x3xf32>) -> tensor<2x2x3xf32>
  return %2, %5 : tensor<6xf32>, tensor<2x2x3xf32>
}

func.func @transposes_around_reshape(%x: tensor<2x3x4xf32>) -> tensor<4x1x3x2xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 0, 2] : (tensor<2x3x4xf32>) -> tensor<3x2x4xf32>
  %1 = stablehlo.reshape %0 : (tensor<3x2x4xf32>) -> tensor<3x2x1x4xf32>
  %2 = stablehlo.transpose %1, dims = [3, 2, 0, 1] : (tensor<3x2x1x4xf32>) -> tensor<4x1x3x2xf32>
  return %2 : tensor<4x1x3x2xf32>
}

func.func @reversals(%x: tensor<2x1x3xf32>) -> (tensor<2x1x3xf32>, tensor<2x1x3xf32>) {
  %0 = stablehlo.reverse %x, dims = [1] : tensor<2x1x3xf32>
  %1 = stablehlo.reverse %x, dims = [0, 2] : tensor<2x1x3xf32>
  %2 = stablehlo.reverse %1, dims = [2] : tensor<2x1x3xf32>
  return %0, %2 : tensor<2x1x3xf32>, tensor<2x1x3xf32>
}

// These reshapes do more than add or drop axes of size 1.
func.func @reshapes_that_move_elements(%x: tensor<2x3xf32>, %y: tensor<4x2xf32>) -> (tensor<2x3x6xf32>, tensor<6xf32>, tensor<3x2xf32>, tensor<2x4xf32>, tensor<2x3x2xf32>) {
  %0 = stablehlo.reshape %x : (tensor<2x3xf32>) -> tensor<6xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [2] : (tensor<6xf32>) -> tensor<2x3x6xf32>
  %2 = stablehlo.reshape %x : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %3 = stablehlo.transpose %2, dims = [1, 0] : (tensor<3x2xf32>) -> tensor<2x3xf32>
  %4 = stablehlo.reshape %3 : (tensor<2x3xf32>) -> tensor<6xf32>
  %5 = stablehlo.reshape %3 : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %6 = stablehlo.transpose %y, dims = [1, 0] : (tensor<4x2xf32>) -> tensor<2x4xf32>
  %7 = stablehlo.reshape %6 : (tensor<2x4xf32>) -> tensor<4x2xf32>
  %8 = stablehlo.transpose %7, dims = [1, 0] : (tensor<4x2xf32>) -> tensor<2x4xf32>
  %9 = stablehlo.broadcast_in_dim %x, dims = [1, 2] : (tensor<2x3xf32>) -> tensor<2x2x3xf32>
  %10 = stablehlo.reshape %9 : (tensor<2x2x3xf32>) -> tensor<2x3x2xf32>
  return %1, %4, %5, %8, %10 : tensor<2x3x6xf32>, tensor<6xf32>, tensor<3x2xf32>, tensor<2x4xf32>, tensor<2x3x2xf32>
}

func.func @broadcasts_that_permute(%x: tensor<2x2x2xf32>, %y: tensor<2x1x2xf32>) -> (tensor<2x2x2xf32>, tensor<2x1x2xf32>, tensor<2x1x2xf32>, tensor<2x2x2x2xf32>) {
  %0 = stablehlo.broadcast_in_dim %x, dims = [1, 2, 0] : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %1 = stablehlo.broadcast_in_dim %y, dims = [2, 1, 0] : (tensor<2x1x2xf32>) -> tensor<2x1x2xf32>
  %2 = stablehlo.transpose %y, dims = [2, 1, 0] : (tensor<2x1x2xf32>) -> tensor<2x1x2xf32>
  %3 = stablehlo.transpose %x, dims = [1, 2, 0] : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 3] : (tensor<2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return %0, %1, %2, %4 : tensor<2x2x2xf32>, tensor<2x1x2xf32>, tensor<2x1x2xf32>, tensor<2x2x2x2xf32>
}

func.func @reversed_transpose(%x: tensor<2x3x4xf32>) -> tensor<3x4x2xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 2, 0] : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = stablehlo.reverse %0, dims = [0] : tensor<3x4x2xf32>
  return %1 : tensor<3x4x2xf32>
}
