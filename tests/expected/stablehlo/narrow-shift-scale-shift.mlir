module {
  func.func @variable(%arg0: tensor<2x3xf16>, %arg1: tensor<3xf16>, %arg2: tensor<3xf16>, %arg3: tensor<3xf16>) -> tensor<2x3xf16> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<3xf16>) -> tensor<2x3xf16>
    %1 = stablehlo.subtract %arg0, %0 : tensor<2x3xf16>
    %2 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<3xf16>) -> tensor<2x3xf16>
    %3 = stablehlo.multiply %1, %2 : tensor<2x3xf16>
    %4 = stablehlo.broadcast_in_dim %arg3, dims = [1] : (tensor<3xf16>) -> tensor<2x3xf16>
    %5 = stablehlo.add %3, %4 : tensor<2x3xf16>
    return %5 : tensor<2x3xf16>
  }
  func.func @constant(%arg0: tensor<2xf16>) -> tensor<2xf16> {
    %0 = stablehlo.constant dense<[200.0, 3.0]> : tensor<2xf16>
    %1 = stablehlo.constant dense<[300.0, 2.0]> : tensor<2xf16>
    %2 = stablehlo.constant dense<[1000.0, 1.0]> : tensor<2xf16>
    %3 = stablehlo.subtract %arg0, %0 : tensor<2xf16>
    %4 = stablehlo.multiply %3, %1 : tensor<2xf16>
    %5 = stablehlo.add %4, %2 : tensor<2xf16>
    return %5 : tensor<2xf16>
  }
  func.func @batch_norm(%arg0: tensor<2x2xf16>) -> tensor<2x2xf16> {
    %0 = stablehlo.constant dense<[[1.0, 0.0], [0.0, 1.0]]> : tensor<2x2xf16>
    %1 = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf16>
    %2 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<2xf16>) -> tensor<2x2xf16>
    %3 = stablehlo.constant dense<[100.0, 2.0]> : tensor<2xf16>
    %4 = stablehlo.constant dense<[0.0, 1.0]> : tensor<2xf16>
    %5 = stablehlo.constant dense<[600.0, 1.0]> : tensor<2xf16>
    %6 = stablehlo.constant dense<[1.0, 4.0]> : tensor<2xf16>
    %7 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<2x2xf16>, tensor<2x2xf16>) -> tensor<2x2xf16>
    %8 = stablehlo.add %7, %2 : tensor<2x2xf16>
    %9 = "stablehlo.batch_norm_inference"(%8, %3, %4, %5, %6) {epsilon = 0.0 : f32, feature_index = 1 : i64} : (tensor<2x2xf16>, tensor<2xf16>, tensor<2xf16>, tensor<2xf16>, tensor<2xf16>) -> tensor<2x2xf16>
    return %9 : tensor<2x2xf16>
  }
}
