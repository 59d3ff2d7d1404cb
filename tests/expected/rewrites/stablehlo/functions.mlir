module {
  func.func @sigmoid(%arg0: tensor<3xf32>) -> tensor<3xf32> {
    %0 = stablehlo.logistic %arg0 : tensor<3xf32>
    return %0 : tensor<3xf32>
  }
  func.func @narrow_sigmoid(%arg0: tensor<3xbf16>) -> tensor<3xbf16> {
    %0 = stablehlo.negate %arg0 : tensor<3xbf16>
    %1 = stablehlo.exponential %0 : tensor<3xbf16>
    %2 = stablehlo.constant dense<1.0> : tensor<3xbf16>
    %3 = stablehlo.add %2, %1 : tensor<3xbf16>
    %4 = stablehlo.divide %2, %3 : tensor<3xbf16>
    return %4 : tensor<3xbf16>
  }
  func.func @silu(%arg0: tensor<3xf32>) -> tensor<3xf32> {
    %0 = stablehlo.logistic %arg0 : tensor<3xf32>
    %1 = stablehlo.multiply %arg0, %0 : tensor<3xf32>
    return %1 : tensor<3xf32>
  }
  func.func @gelu(%arg0: tensor<3xf32>) -> tensor<3xf32> {
    %0 = stablehlo.multiply %arg0, %arg0 : tensor<3xf32>
    %1 = stablehlo.constant dense<0.071354814> : tensor<3xf32>
    %2 = stablehlo.multiply %0, %1 : tensor<3xf32>
    %3 = stablehlo.constant dense<1.5957692> : tensor<3xf32>
    %4 = stablehlo.add %2, %3 : tensor<3xf32>
    %5 = stablehlo.multiply %arg0, %4 : tensor<3xf32>
    %6 = stablehlo.logistic %5 : tensor<3xf32>
    %7 = stablehlo.multiply %arg0, %6 : tensor<3xf32>
    return %7 : tensor<3xf32>
  }
  func.func @logarithms(%arg0: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
    %0 = stablehlo.log_plus_one %arg0 : tensor<3xf32>
    %1 = stablehlo.exponential_minus_one %arg0 : tensor<3xf32>
    return %0, %1 : tensor<3xf32>, tensor<3xf32>
  }
  func.func @roots(%arg0: tensor<2x3xf32>, %arg1: tensor<2xf32>) -> (tensor<2xf32>, tensor<2x3xf32>) {
    %0 = stablehlo.rsqrt %arg1 : tensor<2xf32>
    %1 = stablehlo.constant dense<1.0> : tensor<2xf32>
    %2 = stablehlo.add %arg1, %1 : tensor<2xf32>
    %3 = stablehlo.rsqrt %2 : tensor<2xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0] : (tensor<2xf32>) -> tensor<2x3xf32>
    %5 = stablehlo.multiply %arg0, %4 : tensor<2x3xf32>
    return %0, %5 : tensor<2xf32>, tensor<2x3xf32>
  }
  func.func @powers(%arg0: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
    %0 = stablehlo.multiply %arg0, %arg0 : tensor<3xf32>
    %1 = stablehlo.multiply %0, %arg0 : tensor<3xf32>
    %2 = stablehlo.abs %arg0 : tensor<3xf32>
    %3 = stablehlo.sqrt %2 : tensor<3xf32>
    return %0, %1, %3 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
  }
  func.func @tanh_gradient(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
    %0 = stablehlo.tanh %arg0 : tensor<3xf32>
    %1 = stablehlo.constant dense<1.0> : tensor<3xf32>
    %2 = stablehlo.multiply %0, %0 : tensor<3xf32>
    %3 = stablehlo.subtract %1, %2 : tensor<3xf32>
    %4 = stablehlo.multiply %arg1, %3 : tensor<3xf32>
    return %4 : tensor<3xf32>
  }
}
