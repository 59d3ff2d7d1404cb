module {
  func.func @reshapes(%arg0: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<2x3xf32>) {
    %0 = stablehlo.reshape %arg0 : (tensor<2x3xf32>) -> tensor<3x2xf32>
    return %0, %arg0 : tensor<3x2xf32>, tensor<2x3xf32>
  }
  func.func @transposes(%arg0: tensor<2x3x4xf32>) -> (tensor<4x2x3xf32>, tensor<2x3x4xf32>) {
    %0 = stablehlo.transpose %arg0, dims = [2, 0, 1] : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
    return %0, %arg0 : tensor<4x2x3xf32>, tensor<2x3x4xf32>
  }
  func.func @transpose_of_unit_axis(%arg0: tensor<2x1x3xf32>) -> (tensor<1x2x3xf32>, tensor<3x1x2xf32>) {
    %0 = stablehlo.reshape %arg0 : (tensor<2x1x3xf32>) -> tensor<1x2x3xf32>
    %1 = stablehlo.transpose %arg0, dims = [2, 1, 0] : (tensor<2x1x3xf32>) -> tensor<3x1x2xf32>
    return %0, %1 : tensor<1x2x3xf32>, tensor<3x1x2xf32>
  }
  func.func @broadcast_chain(%arg0: tensor<3xf32>) -> tensor<2x2x2x3xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [3] : (tensor<3xf32>) -> tensor<2x2x2x3xf32>
    return %0 : tensor<2x2x2x3xf32>
  }
  func.func @broadcast_of_transpose(%arg0: tensor<2x3xf32>) -> tensor<3x4x2xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [2, 0] : (tensor<2x3xf32>) -> tensor<3x4x2xf32>
    return %0 : tensor<3x4x2xf32>
  }
  func.func @broadcast_that_repeats_nothing(%arg0: tensor<2x3xf32>) -> (tensor<2x1x3xf32>, tensor<3x2xf32>) {
    %0 = stablehlo.reshape %arg0 : (tensor<2x3xf32>) -> tensor<2x1x3xf32>
    %1 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
    return %0, %1 : tensor<2x1x3xf32>, tensor<3x2xf32>
  }
  func.func @transpose_of_broadcast(%arg0: tensor<3xf32>) -> tensor<4x2x3xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [2] : (tensor<3xf32>) -> tensor<4x2x3xf32>
    return %0 : tensor<4x2x3xf32>
  }
  func.func @reshape_of_broadcast(%arg0: tensor<3xf32>) -> (tensor<4x3xf32>, tensor<2x6xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [2] : (tensor<3xf32>) -> tensor<2x2x3xf32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<3xf32>) -> tensor<4x3xf32>
    %2 = stablehlo.reshape %0 : (tensor<2x2x3xf32>) -> tensor<2x6xf32>
    return %1, %2 : tensor<4x3xf32>, tensor<2x6xf32>
  }
  func.func @reshapes_around_transpose(%arg0: tensor<2x3xf32>, %arg1: tensor<1x2x6xf32>) -> (tensor<6xf32>, tensor<2x2x3xf32>) {
    %0 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
    %1 = stablehlo.reshape %0 : (tensor<3x2xf32>) -> tensor<6xf32>
    %2 = stablehlo.reshape %arg1 : (tensor<1x2x6xf32>) -> tensor<2x2x3xf32>
    %3 = stablehlo.transpose %2, dims = [1, 0, 2] : (tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
    return %1, %3 : tensor<6xf32>, tensor<2x2x3xf32>
  }
  func.func @transposes_around_reshape(%arg0: tensor<2x3x4xf32>) -> tensor<4x1x3x2xf32> {
    %0 = stablehlo.transpose %arg0, dims = [2, 1, 0] : (tensor<2x3x4xf32>) -> tensor<4x3x2xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x3x2xf32>) -> tensor<4x1x3x2xf32>
    return %1 : tensor<4x1x3x2xf32>
  }
  func.func @reversals(%arg0: tensor<2x1x3xf32>) -> (tensor<2x1x3xf32>, tensor<2x1x3xf32>) {
    %0 = stablehlo.reverse %arg0, dims = [0] : tensor<2x1x3xf32>
    return %arg0, %0 : tensor<2x1x3xf32>, tensor<2x1x3xf32>
  }
  func.func @reshapes_that_move_elements(%arg0: tensor<2x3xf32>, %arg1: tensor<4x2xf32>) -> (tensor<2x3x6xf32>, tensor<6xf32>, tensor<3x2xf32>, tensor<2x4xf32>, tensor<2x3x2xf32>) {
    %0 = stablehlo.reshape %arg0 : (tensor<2x3xf32>) -> tensor<6xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [2] : (tensor<6xf32>) -> tensor<2x3x6xf32>
    %2 = stablehlo.reshape %arg0 : (tensor<2x3xf32>) -> tensor<3x2xf32>
    %3 = stablehlo.transpose %2, dims = [1, 0] : (tensor<3x2xf32>) -> tensor<2x3xf32>
    %4 = stablehlo.reshape %3 : (tensor<2x3xf32>) -> tensor<6xf32>
    %5 = stablehlo.reshape %3 : (tensor<2x3xf32>) -> tensor<3x2xf32>
    %6 = stablehlo.transpose %arg1, dims = [1, 0] : (tensor<4x2xf32>) -> tensor<2x4xf32>
    %7 = stablehlo.reshape %6 : (tensor<2x4xf32>) -> tensor<4x2xf32>
    %8 = stablehlo.transpose %7, dims = [1, 0] : (tensor<4x2xf32>) -> tensor<2x4xf32>
    %9 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2] : (tensor<2x3xf32>) -> tensor<2x2x3xf32>
    %10 = stablehlo.reshape %9 : (tensor<2x2x3xf32>) -> tensor<2x3x2xf32>
    return %1, %4, %5, %8, %10 : tensor<2x3x6xf32>, tensor<6xf32>, tensor<3x2xf32>, tensor<2x4xf32>, tensor<2x3x2xf32>
  }
  func.func @broadcasts_that_permute(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x1x2xf32>) -> (tensor<2x2x2xf32>, tensor<2x1x2xf32>, tensor<2x1x2xf32>, tensor<2x2x2x2xf32>) {
    %0 = stablehlo.transpose %arg0, dims = [2, 0, 1] : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %1 = stablehlo.transpose %arg1, dims = [2, 1, 0] : (tensor<2x1x2xf32>) -> tensor<2x1x2xf32>
    %2 = stablehlo.broadcast_in_dim %arg0, dims = [3, 0, 1] : (tensor<2x2x2xf32>) -> tensor<2x2x2x2xf32>
    return %0, %1, %1, %2 : tensor<2x2x2xf32>, tensor<2x1x2xf32>, tensor<2x1x2xf32>, tensor<2x2x2x2xf32>
  }
  func.func @reversed_transpose(%arg0: tensor<2x3x4xf32>) -> tensor<3x4x2xf32> {
    %0 = stablehlo.reverse %arg0, dims = [1] : tensor<2x3x4xf32>
    %1 = stablehlo.transpose %0, dims = [1, 2, 0] : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
    return %1 : tensor<3x4x2xf32>
  }
}
