module {
  func.func @result_dies_late(%arg0: tensor<f32>, %arg1: tensor<i1>) -> tensor<f32> {
    "stablehlo.if"(%arg1) ({
      stablehlo.return
    }, {
      %0 = stablehlo.custom_call @log(%arg0) {has_side_effect = true} : (tensor<f32>) -> tensor<f32>
      stablehlo.return
    }) : (tensor<i1>) -> ()
    return %arg0 : tensor<f32>
  }
  func.func @last_uses_are_one_op(%arg0: tensor<i1>, %arg1: tensor<1x2xi1>) -> tensor<1x2xi1> {
    %0 = stablehlo.multiply %arg0, %arg0 : tensor<i1>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i1>) -> tensor<1x2xi1>
    %2 = stablehlo.select %arg0, %1, %arg1 : tensor<i1>, tensor<1x2xi1>
    return %2 : tensor<1x2xi1>
  }
  func.func @splat_loses_a_use(%arg0: tensor<2xf32>) -> (tensor<1xf32>, tensor<2x2xf32>) {
    %0 = stablehlo.constant dense<3.0> : tensor<2x1xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [0] x [0] : (tensor<2xf32>, tensor<2x1xf32>) -> tensor<1xf32>
    %2 = stablehlo.constant dense<3.0> : tensor<2x2xf32>
    return %1, %2 : tensor<1xf32>, tensor<2x2xf32>
  }
  func.func @retyped_to_fit(%arg0: tensor<f32>, %arg1: tensor<1xi32>) -> tensor<1xf32> {
    %0 = stablehlo.reshape %arg0 : (tensor<f32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
  func.func @branch_becomes_a_call(%arg0: tensor<f32>) -> tensor<f32> {
    return %arg0 : tensor<f32>
  }
  func.func @callee_becomes_pure(%arg0: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
    %0 = "tf.StatefulPartitionedCall"(%arg0) {f = @never_prints} : (tensor<f32>) -> tensor<f32>
    return %0, %0 : tensor<f32>, tensor<f32>
  }
  func.func private @never_prints(%arg0: tensor<f32>) -> tensor<f32> attributes {tf._noinline = true} {
    return %arg0 : tensor<f32>
  }
}
