module {
  func.func @main(%arg0: tensor<512x3xf32>, %arg1: tensor<2x4xf32>) -> tensor<512x2xf32> {
    %0 = stablehlo.constant dense<[[0.03125, 0.1875, -0.34375, 0.15625], [0.3125, -0.125, 0.28125, 0.09375], [-0.25, 0.0625, 0.21875, -0.03125]]> : tensor<3x4xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<512x3xf32>, tensor<3x4xf32>) -> tensor<512x4xf32>
    %2 = stablehlo.constant dense<[-0.21875, 0.03125, 0.1875, -0.34375]> : tensor<4xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<4xf32>) -> tensor<512x4xf32>
    %4 = stablehlo.add %1, %3 : tensor<512x4xf32>
    %5 = stablehlo.dot_general %4, %arg1, contracting_dims = [1] x [1] : (tensor<512x4xf32>, tensor<2x4xf32>) -> tensor<512x2xf32>
    return %5 : tensor<512x2xf32>
  }
}
