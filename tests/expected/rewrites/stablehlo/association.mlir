module {
  func.func @shifts(%arg0: tensor<3xf32>, %arg1: tensor<3xi32>) -> (tensor<3xf32>, tensor<3xi32>) {
    %0 = stablehlo.constant dense<-2.0> : tensor<3xf32>
    %1 = stablehlo.add %arg0, %0 : tensor<3xf32>
    %2 = stablehlo.constant dense<7> : tensor<3xi32>
    %3 = stablehlo.subtract %2, %arg1 : tensor<3xi32>
    return %1, %3 : tensor<3xf32>, tensor<3xi32>
  }
  func.func @kept_shifts(%arg0: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
    %0 = stablehlo.constant dense<1.0> : tensor<3xf32>
    %1 = stablehlo.subtract %0, %arg0 : tensor<3xf32>
    %2 = stablehlo.constant dense<1.0e-9> : tensor<3xf32>
    %3 = stablehlo.add %1, %2 : tensor<3xf32>
    %4 = stablehlo.constant dense<12582912.0> : tensor<3xf32>
    %5 = stablehlo.add %arg0, %4 : tensor<3xf32>
    %6 = stablehlo.subtract %5, %4 : tensor<3xf32>
    return %3, %6 : tensor<3xf32>, tensor<3xf32>
  }
  func.func @scales(%arg0: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
    %0 = stablehlo.constant dense<1.5> : tensor<3xf32>
    %1 = stablehlo.multiply %arg0, %0 : tensor<3xf32>
    %2 = stablehlo.constant dense<1.0e+30> : tensor<3xf32>
    %3 = stablehlo.multiply %arg0, %2 : tensor<3xf32>
    %4 = stablehlo.constant dense<1.0e+20> : tensor<3xf32>
    %5 = stablehlo.multiply %3, %4 : tensor<3xf32>
    return %1, %5 : tensor<3xf32>, tensor<3xf32>
  }
  func.func @constant_normalization(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = stablehlo.constant dense<[2.5, 1.0, -2.25]> : tensor<3xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
    %2 = stablehlo.multiply %arg0, %1 : tensor<2x3xf32>
    %3 = stablehlo.constant dense<[-1.375, 1.0, 7.9375]> : tensor<3xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
    %5 = stablehlo.subtract %2, %4 : tensor<2x3xf32>
    return %5 : tensor<2x3xf32>
  }
  func.func @variable_normalization(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>) -> tensor<2x3xf32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
    %1 = stablehlo.multiply %arg0, %0 : tensor<2x3xf32>
    %2 = stablehlo.multiply %arg1, %arg2 : tensor<3xf32>
    %3 = stablehlo.subtract %arg3, %2 : tensor<3xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
    %5 = stablehlo.add %1, %4 : tensor<2x3xf32>
    return %5 : tensor<2x3xf32>
  }
  func.func @two_scales(%arg0: tensor<2x2x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2x3xf32>) -> tensor<2x2x3xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
    %1 = stablehlo.multiply %0, %arg2 : tensor<2x3xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 2] : (tensor<2x3xf32>) -> tensor<2x2x3xf32>
    %3 = stablehlo.multiply %arg0, %2 : tensor<2x2x3xf32>
    return %3 : tensor<2x2x3xf32>
  }
  func.func @two_offsets(%arg0: tensor<2x3xi32>, %arg1: tensor<3xi32>, %arg2: tensor<3xi32>) -> tensor<2x3xi32> {
    %0 = stablehlo.add %arg1, %arg2 : tensor<3xi32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<3xi32>) -> tensor<2x3xi32>
    %2 = stablehlo.add %arg0, %1 : tensor<2x3xi32>
    return %2 : tensor<2x3xi32>
  }
  func.func @common_factors(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
    %0 = stablehlo.add %arg0, %arg1 : tensor<3xf32>
    %1 = stablehlo.multiply %0, %arg2 : tensor<3xf32>
    %2 = stablehlo.subtract %arg0, %arg1 : tensor<3xf32>
    %3 = stablehlo.divide %2, %arg3 : tensor<3xf32>
    return %1, %3 : tensor<3xf32>, tensor<3xf32>
  }
}
