module {
  func.func @limits(%arg0: tensor<4x3xf32>) -> (tensor<4xi32>, tensor<2000xi32>, tensor<9999x9999xf32>, tensor<4x3xf32>, tensor<i32>) {
    %0 = stablehlo.constant dense<[0, 1, 2, 3]> : tensor<4xi32>
    %1 = stablehlo.iota dim = 0 : tensor<2000xi32>
    %2 = stablehlo.constant dense<2.0> : tensor<9999x9999xf32>
    %3 = stablehlo.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [1] : (tensor<3xf32>) -> tensor<4x3xf32>
    %5 = stablehlo.add %arg0, %4 : tensor<4x3xf32>
    %6 = stablehlo.constant dense<1999000> : tensor<i32>
    return %0, %1, %2, %5, %6 : tensor<4xi32>, tensor<2000xi32>, tensor<9999x9999xf32>, tensor<4x3xf32>, tensor<i32>
  }
  func.func @refinement(%arg0: tensor<2xf32>) -> (tensor<*xf32>, tensor<?xi32>, tensor<*xf32>) {
    %0 = "tf.Tanh"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
    %1 = "tf.Sin"(%0) : (tensor<2xf32>) -> tensor<*xf32>
    %2 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<?xi32>
    %3 = "tf.Cast"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
    return %1, %2, %3 : tensor<*xf32>, tensor<?xi32>, tensor<*xf32>
  }
}
