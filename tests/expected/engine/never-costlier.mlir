module {
  func.func @main(%arg0: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
    %0 = stablehlo.constant dense<-2.0> : tensor<f32>
    %1 = stablehlo.divide %arg0, %0 : tensor<f32>
    return %0, %1 : tensor<f32>, tensor<f32>
  }
}
