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

// For a row [700, 0] the result is 10100, but 700 times the scale overflows.
func.func @batch_norm(%x: tensor<2x2xf16>) -> tensor<2x2xf16> {
  %w = stablehlo.constant dense<[[1.0, 0.0], [0.0, 1.0]]> : tensor<2x2xf16>
  %vector = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf16>
  %bias = stablehlo.broadcast_in_dim %vector, dims = [1] : (tensor<2xf16>) -> tensor<2x2xf16>
  %scale = stablehlo.constant dense<[100.0, 2.0]> : tensor<2xf16>
  %offset = stablehlo.constant dense<[0.0, 1.0]> : tensor<2xf16>
  %mean = stablehlo.constant dense<[600.0, 1.0]> : tensor<2xf16>
  %variance = stablehlo.constant dense<[1.0, 4.0]> : tensor<2xf16>
  %0 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<2x2xf16>, tensor<2x2xf16>) -> tensor<2x2xf16>
  %1 = stablehlo.add %0, %bias : tensor<2x2xf16>
  %2 = "stablehlo.batch_norm_inference"(%1, %scale, %offset, %mean, %variance) {epsilon = 0.0 : f32, feature_index = 1 : i64}
    : (tensor<2x2xf16>, tensor<2xf16>, tensor<2xf16>, tensor<2xf16>, tensor<2xf16>) -> tensor<2x2xf16>
  return %2 : tensor<2x2xf16>
}
