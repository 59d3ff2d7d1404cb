module {
  func.func @late_bias(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<3x2xf32>, %arg3: tensor<3x2xf32>, %arg4: tensor<2xf32>, %arg5: tensor<3x2xf32>, %arg6: tensor<3x2xf32>, %arg7: tensor<2xf32>, %arg8: tensor<3x2xf32>, %arg9: tensor<3x2xf32>, %arg10: tensor<2xf32>, %arg11: tensor<3x2xf32>, %arg12: tensor<3x2xf32>, %arg13: tensor<2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
    %0 = stablehlo.add %arg0, %arg1 : tensor<2x3xf32>
    %1 = stablehlo.slice %0 [0:2, 0:2] : (tensor<2x3xf32>) -> tensor<2x2xf32>
    %2 = stablehlo.dot_general %arg0, %arg2, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %3 = stablehlo.dot_general %arg1, %arg3, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %4 = stablehlo.broadcast_in_dim %arg4, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
    %5 = stablehlo.add %3, %4 : tensor<2x2xf32>
    %6 = stablehlo.add %2, %5 : tensor<2x2xf32>
    %7 = stablehlo.dot_general %arg0, %arg5, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %8 = stablehlo.dot_general %arg1, %arg6, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %9 = stablehlo.broadcast_in_dim %arg7, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
    %10 = stablehlo.add %8, %9 : tensor<2x2xf32>
    %11 = stablehlo.add %7, %10 : tensor<2x2xf32>
    %12 = stablehlo.dot_general %arg0, %arg8, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %13 = stablehlo.dot_general %arg1, %arg9, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %14 = stablehlo.broadcast_in_dim %arg10, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
    %15 = stablehlo.add %13, %14 : tensor<2x2xf32>
    %16 = stablehlo.add %12, %15 : tensor<2x2xf32>
    %17 = stablehlo.dot_general %arg0, %arg11, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %18 = stablehlo.dot_general %arg1, %arg12, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %19 = stablehlo.optimization_barrier %arg13 : tensor<2xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
    %21 = stablehlo.add %18, %20 : tensor<2x2xf32>
    %22 = stablehlo.add %17, %21 : tensor<2x2xf32>
    return %1, %6, %11, %16, %22 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
  }
}
