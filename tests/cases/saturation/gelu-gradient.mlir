// One logistic function serves GELU and its gradient.
// MATH: relaxed
// PEER-OPS: 18
func.func @main(%x: tensor<4xf32>, %g: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = stablehlo.constant dense<1.0> : tensor<4xf32>
  %1 = stablehlo.constant dense<0.5> : tensor<4xf32>
  %2 = stablehlo.constant dense<0.035677407> : tensor<4xf32>
  %3 = stablehlo.constant dense<0.7978846> : tensor<4xf32>
  %4 = stablehlo.constant dense<0.107032225> : tensor<4xf32>
  %5 = stablehlo.multiply %x, %x : tensor<4xf32>
  %6 = stablehlo.multiply %5, %2 : tensor<4xf32>
  %7 = stablehlo.add %6, %3 : tensor<4xf32>
  %8 = stablehlo.multiply %x, %7 : tensor<4xf32>
  %9 = stablehlo.tanh %8 : tensor<4xf32>
  %10 = stablehlo.add %9, %0 : tensor<4xf32>
  %11 = stablehlo.multiply %10, %1 : tensor<4xf32>
  %12 = stablehlo.multiply %x, %11 : tensor<4xf32>
  %13 = stablehlo.multiply %g, %11 : tensor<4xf32>
  %14 = stablehlo.multiply %x, %g : tensor<4xf32>
  %15 = stablehlo.multiply %14, %1 : tensor<4xf32>
  %16 = stablehlo.multiply %9, %9 : tensor<4xf32>
  %17 = stablehlo.subtract %0, %16 : tensor<4xf32>
  %18 = stablehlo.multiply %15, %17 : tensor<4xf32>
  %19 = stablehlo.multiply %5, %4 : tensor<4xf32>
  %20 = stablehlo.add %19, %3 : tensor<4xf32>
  %21 = stablehlo.multiply %18, %20 : tensor<4xf32>
  %22 = stablehlo.add %13, %21 : tensor<4xf32>
  return %12, %22 : tensor<4xf32>, tensor<4xf32>
}
