func.func @shifts(%x: tensor<3xf32>, %i: tensor<3xi32>) -> (tensor<3xf32>, tensor<3xi32>) {
  %0 = stablehlo.constant dense<1.0> : tensor<3xf32>
  %1 = stablehlo.add %x, %0 : tensor<3xf32>
  %2 = stablehlo.constant dense<3.0> : tensor<3xf32>
  %3 = stablehlo.subtract %1, %2 : tensor<3xf32>
  %4 = stablehlo.constant dense<5> : tensor<3xi32>
  %5 = stablehlo.subtract %4, %i : tensor<3xi32>
  %6 = stablehlo.constant dense<2> : tensor<3xi32>
  %7 = stablehlo.add %5, %6 : tensor<3xi32>
  return %3, %7 : tensor<3xf32>, tensor<3xi32>
}

// Merging would round the guard away, and undo the rounding to an integer.
func.func @kept_shifts(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %0 = stablehlo.constant dense<1.0> : tensor<3xf32>
  %1 = stablehlo.subtract %0, %x : tensor<3xf32>
  %2 = stablehlo.constant dense<1.0e-09> : tensor<3xf32>
  %3 = stablehlo.add %1, %2 : tensor<3xf32>
  %4 = stablehlo.constant dense<12582912.0> : tensor<3xf32>
  %5 = stablehlo.add %x, %4 : tensor<3xf32>
  %6 = stablehlo.constant dense<12582912.0> : tensor<3xf32>
  %7 = stablehlo.subtract %5, %6 : tensor<3xf32>
  return %3, %7 : tensor<3xf32>, tensor<3xf32>
}

// The product of the factors would overflow.
func.func @scales(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %0 = stablehlo.constant dense<3.0> : tensor<3xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<3xf32>
  %2 = stablehlo.constant dense<0.5> : tensor<3xf32>
  %3 = stablehlo.multiply %1, %2 : tensor<3xf32>
  %4 = stablehlo.constant dense<1.0e+30> : tensor<3xf32>
  %5 = stablehlo.multiply %x, %4 : tensor<3xf32>
  %6 = stablehlo.constant dense<1.0e+20> : tensor<3xf32>
  %7 = stablehlo.multiply %5, %6 : tensor<3xf32>
  return %3, %7 : tensor<3xf32>, tensor<3xf32>
}

func.func @constant_normalization(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.constant dense<[0.25, 1.5, -2.75]> : tensor<3xf32>
  %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %2 = stablehlo.subtract %x, %1 : tensor<2x3xf32>
  %3 = stablehlo.constant dense<[2.5, 1.0, -2.25]> : tensor<3xf32>
  %4 = stablehlo.broadcast_in_dim %3, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %5 = stablehlo.multiply %2, %4 : tensor<2x3xf32>
  %6 = stablehlo.constant dense<[2.0, 0.5, -1.75]> : tensor<3xf32>
  %7 = stablehlo.broadcast_in_dim %6, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %8 = stablehlo.add %5, %7 : tensor<2x3xf32>
  return %8 : tensor<2x3xf32>
}

func.func @variable_normalization(%x: tensor<2x3xf32>, %mean: tensor<3xf32>, %scale: tensor<3xf32>, %offset: tensor<3xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.broadcast_in_dim %mean, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %1 = stablehlo.subtract %x, %0 : tensor<2x3xf32>
  %2 = stablehlo.broadcast_in_dim %scale, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %3 = stablehlo.multiply %1, %2 : tensor<2x3xf32>
  %4 = stablehlo.broadcast_in_dim %offset, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %5 = stablehlo.add %3, %4 : tensor<2x3xf32>
  return %5 : tensor<2x3xf32>
}

func.func @two_scales(%x: tensor<2x2x3xf32>, %scale: tensor<3xf32>, %gate: tensor<2x3xf32>) -> tensor<2x2x3xf32> {
  %0 = stablehlo.broadcast_in_dim %scale, dims = [2] : (tensor<3xf32>) -> tensor<2x2x3xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<2x2x3xf32>
  %2 = stablehlo.broadcast_in_dim %gate, dims = [0, 2] : (tensor<2x3xf32>) -> tensor<2x2x3xf32>
  %3 = stablehlo.multiply %1, %2 : tensor<2x2x3xf32>
  return %3 : tensor<2x2x3xf32>
}

func.func @two_offsets(%x: tensor<2x3xi32>, %a: tensor<3xi32>, %b: tensor<3xi32>) -> tensor<2x3xi32> {
  %0 = stablehlo.broadcast_in_dim %a, dims = [1] : (tensor<3xi32>) -> tensor<2x3xi32>
  %1 = stablehlo.add %x, %0 : tensor<2x3xi32>
  %2 = stablehlo.broadcast_in_dim %b, dims = [1] : (tensor<3xi32>) -> tensor<2x3xi32>
  %3 = stablehlo.add %1, %2 : tensor<2x3xi32>
  return %3 : tensor<2x3xi32>
}

func.func @common_factors(%x: tensor<3xf32>, %y: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %0 = stablehlo.multiply %x, %c : tensor<3xf32>
  %1 = stablehlo.multiply %y, %c : tensor<3xf32>
  %2 = stablehlo.add %0, %1 : tensor<3xf32>
  %3 = stablehlo.divide %x, %d : tensor<3xf32>
  %4 = stablehlo.divide %y, %d : tensor<3xf32>
  %5 = stablehlo.subtract %3, %4 : tensor<3xf32>
  return %2, %5 : tensor<3xf32>, tensor<3xf32>
}
