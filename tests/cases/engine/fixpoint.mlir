// Each of these needs a second look at an op that the simplifier has passed.

// The branch's result dies with the selection, after the branch was simplified.
func.func @result_dies_late(%x: tensor<f32>, %p: tensor<i1>) -> tensor<f32> {
  %0 = "stablehlo.if"(%p) ({
    stablehlo.return %x : tensor<f32>
  }, {
    %1 = stablehlo.custom_call @log(%x) {has_side_effect = true} : (tensor<f32>) -> tensor<f32>
    stablehlo.return %1 : tensor<f32>
  }) : (tensor<i1>) -> tensor<f32>
  %true = stablehlo.constant dense<true> : tensor<i1>
  %2 = stablehlo.select %true, %x, %0 : tensor<i1>, tensor<f32>
  return %2 : tensor<f32>
}

// Once the selection no longer uses the broadcast, both of its uses are the product's.
func.func @last_uses_are_one_op(%p: tensor<i1>, %y: tensor<1x2xi1>) -> tensor<1x2xi1> {
  %0 = stablehlo.broadcast_in_dim %p, dims = [] : (tensor<i1>) -> tensor<1x2xi1>
  %1 = stablehlo.multiply %0, %0 : tensor<1x2xi1>
  %2 = stablehlo.select %0, %1, %y : tensor<1x2xi1>, tensor<1x2xi1>
  return %2 : tensor<1x2xi1>
}

// The splat can change its shape once the broadcast is folded.
func.func @splat_loses_a_use(%x: tensor<2xf32>) -> (tensor<1xf32>, tensor<2x2xf32>) {
  %0 = stablehlo.constant dense<3.0> : tensor<2xf32>
  %1 = stablehlo.dot_general %x, %0, contracting_dims = [0] x [0] : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  %2 = stablehlo.reshape %1 : (tensor<f32>) -> tensor<1xf32>
  %3 = stablehlo.broadcast %0, sizes = [2] : (tensor<2xf32>) -> tensor<2x2xf32>
  return %2, %3 : tensor<1xf32>, tensor<2x2xf32>
}

// The broadcast takes the place of a static sum, and so turns out to repeat nothing.
func.func @retyped_to_fit(%x: tensor<f32>, %sizes: tensor<1xi32>) -> tensor<1xf32> {
  %0 = stablehlo.dynamic_broadcast_in_dim %x, %sizes, dims = [] : (tensor<f32>, tensor<1xi32>) -> tensor<?xf32>
  %1 = stablehlo.constant dense<-0.0> : tensor<1xf32>
  %2 = stablehlo.add %0, %1 : (tensor<?xf32>, tensor<1xf32>) -> tensor<1xf32>
  return %2 : tensor<1xf32>
}

func.func @branch_becomes_a_call(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Const"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>
  %1 = "tf.If"(%0, %x) {then_branch = @same, else_branch = @same, is_stateless = true} : (tensor<i1>, tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}

func.func private @same(%x: tensor<f32>) -> tensor<f32> {
  return %x : tensor<f32>
}

// The calls merge once their function has lost the branch with its effect.
func.func @callee_becomes_pure(%x: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %0 = "tf.StatefulPartitionedCall"(%x) {f = @never_prints} : (tensor<f32>) -> tensor<f32>
  %1 = "tf.StatefulPartitionedCall"(%x) {f = @never_prints} : (tensor<f32>) -> tensor<f32>
  return %0, %1 : tensor<f32>, tensor<f32>
}

func.func private @never_prints(%x: tensor<f32>) -> tensor<f32> attributes {tf._noinline = true} {
  %0 = "tf.Const"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>
  %1 = "tf.IfRegion"(%0) ({
    %2 = "tf.DebugIdentityV2"(%x) : (tensor<f32>) -> tensor<f32>
    "tf.Yield"(%2) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }) {is_stateless = false} : (tensor<i1>) -> tensor<f32>
  return %1 : tensor<f32>
}
