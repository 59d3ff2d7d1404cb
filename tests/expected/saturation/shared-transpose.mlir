module {
  func.func @main(%arg0: tensor<4x6xf32>, %arg1: tensor<4x6xf32>) -> tensor<4x6xf32> {
    %0 = stablehlo.logistic %arg0 : tensor<4x6xf32>
    %1 = stablehlo.multiply %arg0, %0 : tensor<4x6xf32>
    %2 = stablehlo.maximum %arg0, %arg1 : tensor<4x6xf32>
    %3 = stablehlo.multiply %2, %arg1 : tensor<4x6xf32>
    %4 = stablehlo.add %1, %3 : tensor<4x6xf32>
    return %4 : tensor<4x6xf32>
  }
}
