// Factoring uses a sum that the program needs anyway.
// MATH: relaxed
// PEER-OPS: 7
func.func @main(%x: tensor<8xf32>, %g: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>) {
  %0 = stablehlo.tanh %x : tensor<8xf32>
  %1 = stablehlo.constant dense<1.0> : tensor<8xf32>
  %2 = stablehlo.subtract %1, %0 : tensor<8xf32>
  %3 = stablehlo.multiply %g, %2 : tensor<8xf32>
  %4 = stablehlo.constant dense<1.0> : tensor<8xf32>
  %5 = stablehlo.add %4, %0 : tensor<8xf32>
  %6 = stablehlo.multiply %5, %x : tensor<8xf32>
  %7 = stablehlo.multiply %3, %0 : tensor<8xf32>
  %8 = stablehlo.add %3, %7 : tensor<8xf32>
  return %6, %8 : tensor<8xf32>, tensor<8xf32>
}
