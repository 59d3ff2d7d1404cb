module {
  func.func @main(%arg0: tensor<8xf32>, %arg1: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>) {
    %0 = stablehlo.tanh %arg0 : tensor<8xf32>
    %1 = stablehlo.constant dense<1.0> : tensor<8xf32>
    %2 = stablehlo.subtract %1, %0 : tensor<8xf32>
    %3 = stablehlo.multiply %arg1, %2 : tensor<8xf32>
    %4 = stablehlo.add %1, %0 : tensor<8xf32>
    %5 = stablehlo.multiply %4, %arg0 : tensor<8xf32>
    %6 = stablehlo.multiply %3, %4 : tensor<8xf32>
    return %5, %6 : tensor<8xf32>, tensor<8xf32>
  }
}
