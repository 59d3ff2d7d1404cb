module {
  func.func @main(%arg0: tensor<4xf32>) -> tensor<4x2xf32> {
    %0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.constant dense<1> : tensor<i32>
    %2 = stablehlo.constant dense<4> : tensor<i32>
    %3:2 = stablehlo.while(%arg1 = %0, %arg2 = %arg0) : tensor<i32>, tensor<4xf32>
    cond {
      %4 = stablehlo.compare LT, %arg1, %2, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %4 : tensor<i1>
    } do {
      %5 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
      %6 = stablehlo.broadcast_in_dim %5, dims = [] : (tensor<f32>) -> tensor<4xf32>
      %7 = stablehlo.multiply %6, %arg2 : tensor<4xf32>
      %8 = stablehlo.add %arg1, %1 : tensor<i32>
      stablehlo.return %8, %7 : tensor<i32>, tensor<4xf32>
    }
    %9 = stablehlo.broadcast_in_dim %3#1, dims = [0] : (tensor<4xf32>) -> tensor<4x2xf32>
    return %9 : tensor<4x2xf32>
  }
}
