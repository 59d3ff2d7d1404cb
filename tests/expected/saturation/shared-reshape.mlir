module {
  func.func @main(%arg0: tensor<1x4xf32>, %arg1: tensor<4xf32>) -> tensor<1x4xf32> {
    %0 = stablehlo.reshape %arg1 : (tensor<4xf32>) -> tensor<1x4xf32>
    %1 = stablehlo.multiply %arg0, %0 : tensor<1x4xf32>
    %2 = stablehlo.exponential %arg0 : tensor<1x4xf32>
    %3 = stablehlo.divide %2, %0 : tensor<1x4xf32>
    %4 = stablehlo.add %1, %3 : tensor<1x4xf32>
    return %4 : tensor<1x4xf32>
  }
}
