// MATH: relaxed
// In f16, `x` or its mean times the scale can overflow where their difference times the scale does not.
func.func @variable(%x: tensor<2x3xf16>, %mean: tensor<3xf16>, %scale: tensor<3xf16>, %shift: tensor<3xf16>) -> tensor<2x3xf16> {
  %0 = stablehlo.broadcast_in_dim %mean, dims = [1] : (tensor<3xf16>) -> tensor<2x3xf16>
  %1 = stablehlo.subtract %x, %0 : tensor<2x3xf16>
  %2 = stablehlo.broadcast_in_dim %scale, dims = [1] : (tensor<3xf16>) -> tensor<2x3xf16>
  %3 = stablehlo.multiply %1, %2 : tensor<2x3xf16>
  %4 = stablehlo.broadcast_in_dim %shift, dims = [1] : (tensor<3xf16>) -> tensor<2x3xf16>
  %5 = stablehlo.add %3, %4 : tensor<2x3xf16>
  return %5 : tensor<2x3xf16>
}

func.func @constant(%x: tensor<2xf16>) -> tensor<2xf16> {
  %mean = stablehlo.constant dense<[200.0, 3.0]> : tensor<2xf16>
  %scale = stablehlo.constant dense<[300.0, 2.0]> : tensor<2xf16>
  %shift = stablehlo.constant dense<[1000.0, 1.0]> : tensor<2xf16>
  %0 = stablehlo.subtract %x, %mean : tensor<2xf16>
  %1 = stablehlo.multiply %0, %scale : tensor<2xf16>
  %2 = stablehlo.add %1, %shift : tensor<2xf16>
  return %2 : tensor<2xf16>
}
