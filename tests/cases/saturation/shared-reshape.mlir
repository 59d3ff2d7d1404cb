// A reshape with several users passes them all, and then cancels.
// PEER-OPS: 6
func.func @main(%x: tensor<1x4xf32>, %y: tensor<4xf32>) -> tensor<1x4xf32> {
  %0 = stablehlo.reshape %x : (tensor<1x4xf32>) -> tensor<4xf32>
  %1 = stablehlo.multiply %0, %y : tensor<4xf32>
  %2 = stablehlo.exponential %0 : tensor<4xf32>
  %3 = stablehlo.divide %2, %y : tensor<4xf32>
  %4 = stablehlo.add %1, %3 : tensor<4xf32>
  %5 = stablehlo.reshape %4 : (tensor<4xf32>) -> tensor<1x4xf32>
  return %5 : tensor<1x4xf32>
}
