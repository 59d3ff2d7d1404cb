module {
  func.func @neutral_operands(%arg0: tensor<3xf32>) -> tensor<3xf32> {
    return %arg0 : tensor<3xf32>
  }
  func.func @integer_identities(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>) -> (tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) {
    %0 = stablehlo.constant dense<0> : tensor<3xi32>
    return %arg0, %0, %0 : tensor<3xi32>, tensor<3xi32>, tensor<3xi32>
  }
  func.func @divisions(%arg0: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
    %0 = stablehlo.constant dense<0.25> : tensor<3xf32>
    %1 = stablehlo.multiply %arg0, %0 : tensor<3xf32>
    %2 = stablehlo.constant dense<0.33333334> : tensor<3xf32>
    %3 = stablehlo.multiply %arg0, %2 : tensor<3xf32>
    %4 = stablehlo.constant dense<0.0> : tensor<3xf32>
    %5 = stablehlo.divide %arg0, %4 : tensor<3xf32>
    return %1, %3, %5 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
  }
  func.func @negations(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
    %0 = stablehlo.multiply %arg0, %arg1 : tensor<3xf32>
    %1 = stablehlo.subtract %arg2, %0 : tensor<3xf32>
    %2 = stablehlo.constant dense<-2.0> : tensor<3xf32>
    %3 = stablehlo.multiply %arg0, %2 : tensor<3xf32>
    %4 = stablehlo.divide %arg0, %arg1 : tensor<3xf32>
    return %1, %3, %4 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
  }
  func.func @parts(%arg0: tensor<3xf32>, %arg1: tensor<3xcomplex<f32>>) -> (tensor<3xf32>, tensor<3xcomplex<f32>>) {
    return %arg0, %arg1 : tensor<3xf32>, tensor<3xcomplex<f32>>
  }
  func.func @conversions(%arg0: tensor<3xf32>, %arg1: tensor<3xi32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xi8>) {
    %0 = stablehlo.convert %arg0 : (tensor<3xf32>) -> tensor<3xbf16>
    %1 = stablehlo.convert %0 : (tensor<3xbf16>) -> tensor<3xf32>
    %2 = stablehlo.convert %arg1 : (tensor<3xi32>) -> tensor<3xi8>
    return %arg0, %1, %2 : tensor<3xf32>, tensor<3xf32>, tensor<3xi8>
  }
  func.func @negated_differences(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
    %0 = stablehlo.subtract %arg1, %arg0 : tensor<3xf32>
    %1 = stablehlo.multiply %0, %arg2 : tensor<3xf32>
    %2 = stablehlo.add %arg0, %arg2 : tensor<3xf32>
    %3 = stablehlo.negate %2 : tensor<3xf32>
    return %1, %3 : tensor<3xf32>, tensor<3xf32>
  }
  func.func @product_of_negated_row(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [0] : (tensor<2xf32>) -> tensor<2x3xf32>
    %1 = stablehlo.multiply %0, %arg1 : tensor<2x3xf32>
    %2 = stablehlo.subtract %arg0, %1 : tensor<2x3xf32>
    %3 = stablehlo.broadcast_in_dim %arg3, dims = [0] : (tensor<2xf32>) -> tensor<2x3xf32>
    %4 = stablehlo.multiply %3, %arg1 : tensor<2x3xf32>
    %5 = stablehlo.add %arg0, %4 : tensor<2x3xf32>
    return %2, %5 : tensor<2x3xf32>, tensor<2x3xf32>
  }
}
