func.func @twice(%p: tensor<4xi1>, %n: tensor<4xi32>) -> (tensor<4xi1>, tensor<4xi32>) {
  %0 = "tf.LogicalNot"(%p) : (tensor<4xi1>) -> tensor<4xi1>
  %1 = "tf.LogicalNot"(%0) : (tensor<4xi1>) -> tensor<4xi1>
  %2 = "tf.Invert"(%n) : (tensor<4xi32>) -> tensor<4xi32>
  %3 = "tf.Invert"(%2) : (tensor<4xi32>) -> tensor<4xi32>
  return %1, %3 : tensor<4xi1>, tensor<4xi32>
}

func.func @masks(%p: tensor<4xi1>, %q: tensor<4xi1>) -> (tensor<4xi1>, tensor<4xi1>, tensor<4xi1>, tensor<4xi1>) {
  %0 = "tf.LogicalAnd"(%p, %q) : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
  %1 = "tf.LogicalAnd"(%0, %q) : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
  %2 = "tf.LogicalOr"(%p, %p) : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
  %c0 = "tf.Const"() {value = dense<true> : tensor<i1>} : () -> tensor<i1>
  %3 = "tf.LogicalAnd"(%q, %c0) : (tensor<4xi1>, tensor<i1>) -> tensor<4xi1>
  %4 = "tf.LogicalOr"(%q, %c0) : (tensor<4xi1>, tensor<i1>) -> tensor<4xi1>
  return %1, %2, %3, %4 : tensor<4xi1>, tensor<4xi1>, tensor<4xi1>, tensor<4xi1>
}

func.func @negated_tests(%a: tensor<4xf32>, %b: tensor<4xf32>) -> (tensor<4xi1>, tensor<4xi1>) {
  %0 = "tf.Equal"(%a, %b) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  %1 = "tf.LogicalNot"(%0) : (tensor<4xi1>) -> tensor<4xi1>
  %2 = "tf.Less"(%a, %b) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  %3 = "tf.LogicalNot"(%2) : (tensor<4xi1>) -> tensor<4xi1>
  return %1, %3 : tensor<4xi1>, tensor<4xi1>
}

func.func @fitting_shapes(%a: tensor<?xf32>) -> tensor<?xi1> {
  %c0 = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Equal"(%a, %c0) {incompatible_shape_error = false} : (tensor<?xf32>, tensor<f32>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}

func.func @selections(%p: tensor<4xi1>, %a: tensor<4xf32>, %b: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %c0 = "tf.Const"() {value = dense<true> : tensor<i1>} : () -> tensor<i1>
  %0 = "tf.SelectV2"(%c0, %a, %b) : (tensor<i1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %1 = "tf.LogicalNot"(%p) : (tensor<4xi1>) -> tensor<4xi1>
  %2 = "tf.Select"(%1, %a, %b) : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %3 = "tf.SelectV2"(%p, %a, %a) : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %c1 = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %c2 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %4 = "tf.SelectV2"(%p, %c1, %c2) : (tensor<4xi1>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  return %0, %2, %3, %4 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}

func.func @nested_selection(%p: tensor<4xi1>, %a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "tf.SelectV2"(%p, %a, %b) : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %1 = "tf.SelectV2"(%p, %0, %c) : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}
