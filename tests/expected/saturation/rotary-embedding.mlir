module {
  func.func @main(%arg0: tensor<2x8xbf16>, %arg1: tensor<2x8xf32>, %arg2: tensor<2x8xf32>) -> tensor<2x8xf32> {
    %0 = stablehlo.convert %arg0 : (tensor<2x8xbf16>) -> tensor<2x8xf32>
    %1 = stablehlo.multiply %0, %arg1 : tensor<2x8xf32>
    %2 = stablehlo.slice %0 [0:2, 4:8] : (tensor<2x8xf32>) -> tensor<2x4xf32>
    %3 = stablehlo.negate %2 : tensor<2x4xf32>
    %4 = stablehlo.slice %0 [0:2, 0:4] : (tensor<2x8xf32>) -> tensor<2x4xf32>
    %5 = stablehlo.concatenate %3, %4, dim = 1 : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x8xf32>
    %6 = stablehlo.multiply %5, %arg2 : tensor<2x8xf32>
    %7 = stablehlo.add %1, %6 : tensor<2x8xf32>
    return %7 : tensor<2x8xf32>
  }
}
