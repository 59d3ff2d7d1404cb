module {
  func.func @main(%arg0: tensor<f32>, %arg1: tensor<4xf32>, %arg2: tensor<i1>) -> (tensor<f32>, tensor<f32>, tensor<f32>) {
    %0 = stablehlo.constant dense<0.5> : tensor<f32>
    %1 = stablehlo.power %arg0, %0 : tensor<f32>
    %2 = "stablehlo.if"(%arg2) ({
      %3 = stablehlo.sine %1 : tensor<f32>
      stablehlo.return %3 : tensor<f32>
    }, {
      stablehlo.return %arg0 : tensor<f32>
    }) : (tensor<i1>) -> tensor<f32>
    %4 = stablehlo.reduce(%arg1 init: %1) across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
     reducer(%arg3: tensor<f32>, %arg4: tensor<f32>) {
      %5 = stablehlo.constant dense<0.5> : tensor<f32>
      %6 = stablehlo.clamp %5, %arg3, %arg4 : tensor<f32>
      stablehlo.return %6 : tensor<f32>
    }
    "unknown.region"() ({
      %7 = stablehlo.constant dense<0.5> : tensor<f32>
      "unknown.end"(%7) : (tensor<f32>) -> ()
    }, {
      %8 = stablehlo.negate %9 : tensor<f32>
      %9 = stablehlo.negate %8 : tensor<f32>
    }) : () -> ()
    return %2, %4, %4 : tensor<f32>, tensor<f32>, tensor<f32>
  }
}
