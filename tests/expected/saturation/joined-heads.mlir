module {
  func.func @main(%arg0: tensor<2x5x3xf32>, %arg1: tensor<6x4xf32>) -> tensor<5x4xf32> {
    %0 = stablehlo.reshape %arg1 : (tensor<6x4xf32>) -> tensor<2x3x4xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [0, 2] x [0, 1] : (tensor<2x5x3xf32>, tensor<2x3x4xf32>) -> tensor<5x4xf32>
    return %1 : tensor<5x4xf32>
  }
}
