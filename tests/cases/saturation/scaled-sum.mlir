// A scale is distributed over a sum, into the constants of its terms.
// MATH: relaxed
// PEER-OPS: 4
func.func @main(%x: tensor<8xf32>, %y: tensor<8xf32>) -> tensor<8xf32> {
  %0 = stablehlo.constant dense<3.0> : tensor<8xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<8xf32>
  %2 = stablehlo.constant dense<5.0> : tensor<8xf32>
  %3 = stablehlo.multiply %y, %2 : tensor<8xf32>
  %4 = stablehlo.add %1, %3 : tensor<8xf32>
  %5 = stablehlo.constant dense<7.0> : tensor<8xf32>
  %6 = stablehlo.multiply %4, %5 : tensor<8xf32>
  return %6 : tensor<8xf32>
}
