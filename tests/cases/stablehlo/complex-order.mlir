// Where complex operands tie or hold a NaN, their order decides which one is the maximum. Both orders must stay.
func.func @main(%a: tensor<2xcomplex<f32>>, %b: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) {
  %0 = stablehlo.maximum %a, %b : tensor<2xcomplex<f32>>
  %1 = stablehlo.maximum %b, %a : tensor<2xcomplex<f32>>
  return %0, %1 : tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>
}
