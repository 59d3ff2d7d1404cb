// Multiplying by -0.5 would add a constant, since this one is still needed, and save less than that costs.
func.func @main(%x: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %0 = stablehlo.constant dense<-2.0> : tensor<f32>
  %1 = stablehlo.divide %x, %0 : tensor<f32>
  return %0, %1 : tensor<f32>, tensor<f32>
}
