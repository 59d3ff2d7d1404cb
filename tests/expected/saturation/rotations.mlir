module {
  func.func @main(%arg0: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>) {
    %0 = stablehlo.concatenate %arg0, %arg0, dim = 0 : (tensor<4x2xf32>, tensor<4x2xf32>) -> tensor<8x2xf32>
    %1 = stablehlo.slice %0 [1:5, 0:2] : (tensor<8x2xf32>) -> tensor<4x2xf32>
    %2 = stablehlo.slice %0 [3:7, 0:2] : (tensor<8x2xf32>) -> tensor<4x2xf32>
    return %1, %2 : tensor<4x2xf32>, tensor<4x2xf32>
  }
}
