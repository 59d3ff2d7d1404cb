// The halves of a rotary embedding are taken from the tensor that is widened anyway.
// PEER-OPS: 9
func.func @main(%x: tensor<2x8xbf16>, %cos: tensor<2x8xf32>, %sin: tensor<2x8xf32>) -> tensor<2x8xf32> {
  %0 = stablehlo.convert %x : (tensor<2x8xbf16>) -> tensor<2x8xf32>
  %1 = stablehlo.multiply %0, %cos : tensor<2x8xf32>
  %2 = stablehlo.slice %x [0:2, 4:8] : (tensor<2x8xbf16>) -> tensor<2x4xbf16>
  %3 = stablehlo.negate %2 : tensor<2x4xbf16>
  %4 = stablehlo.slice %x [0:2, 0:4] : (tensor<2x8xbf16>) -> tensor<2x4xbf16>
  %5 = stablehlo.concatenate %3, %4, dim = 1 : (tensor<2x4xbf16>, tensor<2x4xbf16>) -> tensor<2x8xbf16>
  %6 = stablehlo.convert %5 : (tensor<2x8xbf16>) -> tensor<2x8xf32>
  %7 = stablehlo.multiply %6, %sin : tensor<2x8xf32>
  %8 = stablehlo.add %1, %7 : tensor<2x8xf32>
  return %8 : tensor<2x8xf32>
}
