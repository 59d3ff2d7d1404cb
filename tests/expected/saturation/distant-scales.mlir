module {
  func.func @main(%arg0: tensor<8xf32>, %arg1: tensor<8xf32>, %arg2: tensor<8xf32>) -> tensor<8xf32> {
    %0 = stablehlo.multiply %arg0, %arg1 : tensor<8xf32>
    %1 = stablehlo.multiply %0, %arg2 : tensor<8xf32>
    %2 = stablehlo.constant dense<15.0> : tensor<8xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<8xf32>
    return %3 : tensor<8xf32>
  }
}
