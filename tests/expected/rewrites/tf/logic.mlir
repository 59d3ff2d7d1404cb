module {
  func.func @twice(%arg0: tensor<4xi1>, %arg1: tensor<4xi32>) -> (tensor<4xi1>, tensor<4xi32>) {
    return %arg0, %arg1 : tensor<4xi1>, tensor<4xi32>
  }
  func.func @masks(%arg0: tensor<4xi1>, %arg1: tensor<4xi1>) -> (tensor<4xi1>, tensor<4xi1>, tensor<4xi1>, tensor<4xi1>) {
    %0 = "tf.LogicalAnd"(%arg0, %arg1) : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
    %1 = "tf.Const"() <{value = dense<true> : tensor<4xi1>}> : () -> tensor<4xi1>
    return %0, %arg0, %arg1, %1 : tensor<4xi1>, tensor<4xi1>, tensor<4xi1>, tensor<4xi1>
  }
  func.func @negated_tests(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> (tensor<4xi1>, tensor<4xi1>) {
    %0 = "tf.NotEqual"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
    %1 = "tf.GreaterEqual"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
    return %0, %1 : tensor<4xi1>, tensor<4xi1>
  }
  func.func @fitting_shapes(%arg0: tensor<?xf32>) -> tensor<?xi1> {
    %0 = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
    %1 = "tf.Equal"(%arg0, %0) : (tensor<?xf32>, tensor<f32>) -> tensor<?xi1>
    return %1 : tensor<?xi1>
  }
  func.func @selections(%arg0: tensor<4xi1>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
    %0 = "tf.Select"(%arg0, %arg2, %arg1) : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %1 = "tf.Cast"(%arg0) : (tensor<4xi1>) -> tensor<4xf32>
    return %arg1, %0, %arg1, %1 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
  }
  func.func @nested_selection(%arg0: tensor<4xi1>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>, %arg3: tensor<4xf32>) -> tensor<4xf32> {
    %0 = "tf.SelectV2"(%arg0, %arg1, %arg3) : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
