// A transpose with two users passes both, and then cancels.
// PEER-OPS: 7
func.func @main(%x: tensor<4x6xf32>, %y: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<4x6xf32>) -> tensor<6x4xf32>
  %1 = stablehlo.transpose %y, dims = [1, 0] : (tensor<4x6xf32>) -> tensor<6x4xf32>
  %2 = stablehlo.logistic %0 : tensor<6x4xf32>
  %3 = stablehlo.multiply %0, %2 : tensor<6x4xf32>
  %4 = stablehlo.maximum %0, %1 : tensor<6x4xf32>
  %5 = stablehlo.multiply %4, %1 : tensor<6x4xf32>
  %6 = stablehlo.add %3, %5 : tensor<6x4xf32>
  %7 = stablehlo.transpose %6, dims = [1, 0] : (tensor<6x4xf32>) -> tensor<4x6xf32>
  return %7 : tensor<4x6xf32>
}
