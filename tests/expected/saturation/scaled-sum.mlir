module {
  func.func @main(%arg0: tensor<8xf32>, %arg1: tensor<8xf32>) -> tensor<8xf32> {
    %0 = stablehlo.constant dense<21.0> : tensor<8xf32>
    %1 = stablehlo.multiply %arg0, %0 : tensor<8xf32>
    %2 = stablehlo.constant dense<35.0> : tensor<8xf32>
    %3 = stablehlo.multiply %arg1, %2 : tensor<8xf32>
    %4 = stablehlo.add %1, %3 : tensor<8xf32>
    return %4 : tensor<8xf32>
  }
}
