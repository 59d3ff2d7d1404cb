module {
  func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
    %0 = stablehlo.multiply %arg0, %arg0 : tensor<4xf32>
    %1 = stablehlo.constant dense<0.071354814> : tensor<4xf32>
    %2 = stablehlo.multiply %0, %1 : tensor<4xf32>
    %3 = stablehlo.constant dense<1.5957692> : tensor<4xf32>
    %4 = stablehlo.add %2, %3 : tensor<4xf32>
    %5 = stablehlo.multiply %arg0, %4 : tensor<4xf32>
    %6 = stablehlo.logistic %5 : tensor<4xf32>
    %7 = stablehlo.multiply %arg0, %6 : tensor<4xf32>
    %8 = stablehlo.constant dense<1.0> : tensor<4xf32>
    %9 = stablehlo.subtract %8, %6 : tensor<4xf32>
    %10 = stablehlo.multiply %7, %9 : tensor<4xf32>
    %11 = stablehlo.constant dense<0.21406445> : tensor<4xf32>
    %12 = stablehlo.multiply %0, %11 : tensor<4xf32>
    %13 = stablehlo.add %12, %3 : tensor<4xf32>
    %14 = stablehlo.multiply %10, %13 : tensor<4xf32>
    %15 = stablehlo.add %6, %14 : tensor<4xf32>
    %16 = stablehlo.multiply %arg1, %15 : tensor<4xf32>
    return %7, %16 : tensor<4xf32>, tensor<4xf32>
  }
}
