// Two constant factors meet across two other products.
// MATH: relaxed
// PEER-OPS: 4
func.func @main(%x: tensor<8xf32>, %y: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  %0 = stablehlo.constant dense<3.0> : tensor<8xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<8xf32>
  %2 = stablehlo.multiply %1, %y : tensor<8xf32>
  %3 = stablehlo.multiply %2, %z : tensor<8xf32>
  %4 = stablehlo.constant dense<5.0> : tensor<8xf32>
  %5 = stablehlo.multiply %3, %4 : tensor<8xf32>
  return %5 : tensor<8xf32>
}
