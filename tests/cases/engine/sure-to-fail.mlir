// The last op of each function fails if it runs, which its written types do not show. The output must still verify.

func.func @sizes(%a: tensor<2xf32>, %b: tensor<3xf32>) -> tensor<?xf32> {
  %0 = stablehlo.abs %a : (tensor<2xf32>) -> tensor<?xf32>
  %1 = stablehlo.add %0, %b : (tensor<?xf32>, tensor<3xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

func.func @ranks(%a: tensor<2xf32>, %b: tensor<2x2xf32>) -> tensor<*xf32> {
  %0 = "tf.Identity"(%a) : (tensor<2xf32>) -> tensor<*xf32>
  %1 = "tf.MatMul"(%0, %b) : (tensor<*xf32>, tensor<2x2xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

func.func @not_a_variable(%v: tensor<!my.handle>) -> tensor<2xf32> {
  %0 = "tf.ReadVariableOp"(%v) : (tensor<!my.handle>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
