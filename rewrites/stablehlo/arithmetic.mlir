func.func @neutral_operands(%x: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.constant dense<1.0> : tensor<3xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<3xf32>
  %2 = stablehlo.constant dense<0.0> : tensor<3xf32>
  %3 = stablehlo.subtract %1, %2 : tensor<3xf32>
  %4 = stablehlo.constant dense<1.0> : tensor<3xf32>
  %5 = stablehlo.divide %3, %4 : tensor<3xf32>
  %6 = stablehlo.constant dense<-0.0> : tensor<3xf32>
  %7 = stablehlo.add %5, %6 : tensor<3xf32>
  %8 = stablehlo.constant dense<0xFF800000> : tensor<3xf32>
  %9 = stablehlo.maximum %7, %8 : tensor<3xf32>
  return %9 : tensor<3xf32>
}

func.func @integer_identities(%x: tensor<3xi32>, %y: tensor<3xi32>) -> (tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) {
  %0 = stablehlo.add %x, %y : tensor<3xi32>
  %1 = stablehlo.subtract %0, %y : tensor<3xi32>
  %2 = stablehlo.constant dense<0> : tensor<3xi32>
  %3 = stablehlo.multiply %x, %2 : tensor<3xi32>
  %4 = stablehlo.subtract %x, %x : tensor<3xi32>
  return %1, %3, %4 : tensor<3xi32>, tensor<3xi32>, tensor<3xi32>
}

func.func @divisions(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %0 = stablehlo.constant dense<4.0> : tensor<3xf32>
  %1 = stablehlo.divide %x, %0 : tensor<3xf32>
  %2 = stablehlo.constant dense<3.0> : tensor<3xf32>
  %3 = stablehlo.divide %x, %2 : tensor<3xf32>
  %4 = stablehlo.constant dense<0.0> : tensor<3xf32>
  %5 = stablehlo.divide %x, %4 : tensor<3xf32>
  return %1, %3, %5 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

func.func @negations(%x: tensor<3xf32>, %y: tensor<3xf32>, %z: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %0 = stablehlo.negate %x : tensor<3xf32>
  %1 = stablehlo.multiply %0, %y : tensor<3xf32>
  %2 = stablehlo.add %1, %z : tensor<3xf32>
  %3 = stablehlo.constant dense<2.0> : tensor<3xf32>
  %4 = stablehlo.multiply %x, %3 : tensor<3xf32>
  %5 = stablehlo.negate %4 : tensor<3xf32>
  %6 = stablehlo.negate %x : tensor<3xf32>
  %7 = stablehlo.negate %y : tensor<3xf32>
  %8 = stablehlo.divide %6, %7 : tensor<3xf32>
  return %2, %5, %8 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

func.func @parts(%x: tensor<3xf32>, %z: tensor<3xcomplex<f32>>) -> (tensor<3xf32>, tensor<3xcomplex<f32>>) {
  %0 = stablehlo.complex %x, %x : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xcomplex<f32>>
  %1 = stablehlo.real %0 : (tensor<3xcomplex<f32>>) -> tensor<3xf32>
  %2 = stablehlo.real %z : (tensor<3xcomplex<f32>>) -> tensor<3xf32>
  %3 = stablehlo.imag %z : (tensor<3xcomplex<f32>>) -> tensor<3xf32>
  %4 = stablehlo.complex %2, %3 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xcomplex<f32>>
  return %1, %4 : tensor<3xf32>, tensor<3xcomplex<f32>>
}

// The round trip through bf16 loses bits, and stays.
func.func @conversions(%x: tensor<3xf32>, %i: tensor<3xi32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xi8>) {
  %0 = stablehlo.convert %x : (tensor<3xf32>) -> tensor<3xf64>
  %1 = stablehlo.convert %0 : (tensor<3xf64>) -> tensor<3xf32>
  %2 = stablehlo.convert %x : (tensor<3xf32>) -> tensor<3xbf16>
  %3 = stablehlo.convert %2 : (tensor<3xbf16>) -> tensor<3xf32>
  %4 = stablehlo.convert %i : (tensor<3xi32>) -> tensor<3xi16>
  %5 = stablehlo.convert %4 : (tensor<3xi16>) -> tensor<3xi8>
  return %1, %3, %5 : tensor<3xf32>, tensor<3xf32>, tensor<3xi8>
}

func.func @negated_differences(%a: tensor<3xf32>, %b: tensor<3xf32>, %z: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %0 = stablehlo.subtract %a, %b : tensor<3xf32>
  %1 = stablehlo.multiply %0, %z : tensor<3xf32>
  %2 = stablehlo.negate %1 : tensor<3xf32>
  %3 = stablehlo.negate %a : tensor<3xf32>
  %4 = stablehlo.subtract %3, %z : tensor<3xf32>
  return %2, %4 : tensor<3xf32>, tensor<3xf32>
}

func.func @product_of_negated_row(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>, %a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = stablehlo.negate %a : tensor<2xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [0] : (tensor<2xf32>) -> tensor<2x3xf32>
  %2 = stablehlo.multiply %1, %y : tensor<2x3xf32>
  %3 = stablehlo.add %x, %2 : tensor<2x3xf32>
  %4 = stablehlo.negate %b : tensor<2xf32>
  %5 = stablehlo.broadcast_in_dim %4, dims = [0] : (tensor<2xf32>) -> tensor<2x3xf32>
  %6 = stablehlo.multiply %5, %y : tensor<2x3xf32>
  %7 = stablehlo.subtract %x, %6 : tensor<2x3xf32>
  return %3, %7 : tensor<2x3xf32>, tensor<2x3xf32>
}
