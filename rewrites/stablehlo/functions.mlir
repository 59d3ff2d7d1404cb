func.func @sigmoid(%x: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.negate %x : tensor<3xf32>
  %1 = stablehlo.exponential %0 : tensor<3xf32>
  %2 = stablehlo.constant dense<1.0> : tensor<3xf32>
  %3 = stablehlo.add %2, %1 : tensor<3xf32>
  %4 = stablehlo.constant dense<1.0> : tensor<3xf32>
  %5 = stablehlo.divide %4, %3 : tensor<3xf32>
  return %5 : tensor<3xf32>
}

func.func @narrow_sigmoid(%x: tensor<3xbf16>) -> tensor<3xbf16> {
  %0 = stablehlo.negate %x : tensor<3xbf16>
  %1 = stablehlo.exponential %0 : tensor<3xbf16>
  %2 = stablehlo.constant dense<1.0> : tensor<3xbf16>
  %3 = stablehlo.add %2, %1 : tensor<3xbf16>
  %4 = stablehlo.constant dense<1.0> : tensor<3xbf16>
  %5 = stablehlo.divide %4, %3 : tensor<3xbf16>
  return %5 : tensor<3xbf16>
}

func.func @silu(%x: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.negate %x : tensor<3xf32>
  %1 = stablehlo.exponential %0 : tensor<3xf32>
  %2 = stablehlo.constant dense<1.0> : tensor<3xf32>
  %3 = stablehlo.add %1, %2 : tensor<3xf32>
  %4 = stablehlo.divide %x, %3 : tensor<3xf32>
  return %4 : tensor<3xf32>
}

func.func @gelu(%x: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.multiply %x, %x : tensor<3xf32>
  %1 = stablehlo.multiply %0, %x : tensor<3xf32>
  %2 = stablehlo.constant dense<0.044715> : tensor<3xf32>
  %3 = stablehlo.multiply %2, %1 : tensor<3xf32>
  %4 = stablehlo.add %x, %3 : tensor<3xf32>
  %5 = stablehlo.constant dense<0.7978846> : tensor<3xf32>
  %6 = stablehlo.multiply %5, %4 : tensor<3xf32>
  %7 = stablehlo.tanh %6 : tensor<3xf32>
  %8 = stablehlo.constant dense<1.0> : tensor<3xf32>
  %9 = stablehlo.add %8, %7 : tensor<3xf32>
  %10 = stablehlo.constant dense<0.5> : tensor<3xf32>
  %11 = stablehlo.multiply %10, %9 : tensor<3xf32>
  %12 = stablehlo.multiply %x, %11 : tensor<3xf32>
  return %12 : tensor<3xf32>
}

func.func @logarithms(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %0 = stablehlo.constant dense<1.0> : tensor<3xf32>
  %1 = stablehlo.add %0, %x : tensor<3xf32>
  %2 = stablehlo.log %1 : tensor<3xf32>
  %3 = stablehlo.exponential %x : tensor<3xf32>
  %4 = stablehlo.constant dense<1.0> : tensor<3xf32>
  %5 = stablehlo.subtract %3, %4 : tensor<3xf32>
  return %2, %5 : tensor<3xf32>, tensor<3xf32>
}

func.func @roots(%x: tensor<2x3xf32>, %y: tensor<2xf32>) -> (tensor<2xf32>, tensor<2x3xf32>) {
  %0 = stablehlo.sqrt %y : tensor<2xf32>
  %1 = stablehlo.constant dense<1.0> : tensor<2xf32>
  %2 = stablehlo.divide %1, %0 : tensor<2xf32>
  %3 = stablehlo.constant dense<1.0> : tensor<2xf32>
  %4 = stablehlo.add %y, %3 : tensor<2xf32>
  %5 = stablehlo.sqrt %4 : tensor<2xf32>
  %6 = stablehlo.broadcast_in_dim %5, dims = [0] : (tensor<2xf32>) -> tensor<2x3xf32>
  %7 = stablehlo.divide %x, %6 : tensor<2x3xf32>
  return %2, %7 : tensor<2xf32>, tensor<2x3xf32>
}

func.func @powers(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %0 = stablehlo.constant dense<2.0> : tensor<3xf32>
  %1 = stablehlo.power %x, %0 : tensor<3xf32>
  %2 = stablehlo.constant dense<3.0> : tensor<3xf32>
  %3 = stablehlo.power %x, %2 : tensor<3xf32>
  %4 = stablehlo.abs %x : tensor<3xf32>
  %5 = stablehlo.constant dense<0.5> : tensor<3xf32>
  %6 = stablehlo.power %4, %5 : tensor<3xf32>
  return %1, %3, %6 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

func.func @tanh_gradient(%x: tensor<3xf32>, %g: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.tanh %x : tensor<3xf32>
  %1 = stablehlo.constant dense<1.0> : tensor<3xf32>
  %2 = stablehlo.subtract %1, %0 : tensor<3xf32>
  %3 = stablehlo.multiply %g, %2 : tensor<3xf32>
  %4 = stablehlo.multiply %3, %0 : tensor<3xf32>
  %5 = stablehlo.add %3, %4 : tensor<3xf32>
  return %5 : tensor<3xf32>
}
