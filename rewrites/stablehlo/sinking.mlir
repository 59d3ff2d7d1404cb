func.func @before_broadcast(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.broadcast_in_dim %x, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %1 = stablehlo.exponential %0 : tensor<2x3xf32>
  %2 = stablehlo.broadcast_in_dim %y, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %3 = stablehlo.multiply %1, %2 : tensor<2x3xf32>
  %4 = stablehlo.constant dense<1.0> : tensor<2x3xf32>
  %5 = stablehlo.add %3, %4 : tensor<2x3xf32>
  return %5 : tensor<2x3xf32>
}

func.func @before_reshape(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.reshape %x : (tensor<3xf32>) -> tensor<1x3xf32>
  %1 = stablehlo.constant dense<1.0> : tensor<1x3xf32>
  %2 = stablehlo.add %0, %1 : tensor<1x3xf32>
  %3 = stablehlo.sqrt %2 : tensor<1x3xf32>
  %4 = stablehlo.reshape %y : (tensor<3xf32>) -> tensor<1x3xf32>
  %5 = stablehlo.multiply %3, %4 : tensor<1x3xf32>
  %6 = stablehlo.broadcast_in_dim %5, dims = [0, 1] : (tensor<1x3xf32>) -> tensor<2x3xf32>
  return %6 : tensor<2x3xf32>
}

func.func @before_transpose(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.transpose %y, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = stablehlo.add %0, %1 : tensor<3x2xf32>
  %3 = stablehlo.tanh %2 : tensor<3x2xf32>
  %4 = stablehlo.transpose %3, dims = [1, 0] : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// The broadcast has another user, so nothing would be saved.
func.func @shared_broadcast(%x: tensor<3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = stablehlo.broadcast_in_dim %x, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %1 = stablehlo.exponential %0 : tensor<2x3xf32>
  return %1, %0 : tensor<2x3xf32>, tensor<2x3xf32>
}

func.func @around_binary(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.multiply %0, %y : tensor<3x2xf32>
  %2 = stablehlo.transpose %1, dims = [1, 0] : (tensor<3x2xf32>) -> tensor<2x3xf32>
  %3 = stablehlo.reshape %x : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %4 = stablehlo.add %3, %y : tensor<3x2xf32>
  %5 = stablehlo.reshape %4 : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %2, %5 : tensor<2x3xf32>, tensor<2x3xf32>
}

func.func @scalar_operands(%p: tensor<i1>, %x: tensor<3xf32>, %y: tensor<3xf32>, %limit: tensor<f32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %0 = stablehlo.broadcast_in_dim %p, dims = [] : (tensor<i1>) -> tensor<3xi1>
  %1 = stablehlo.select %0, %x, %y : tensor<3xi1>, tensor<3xf32>
  %2 = stablehlo.broadcast_in_dim %limit, dims = [] : (tensor<f32>) -> tensor<3xf32>
  %3 = stablehlo.clamp %y, %x, %2 : tensor<3xf32>
  return %1, %3 : tensor<3xf32>, tensor<3xf32>
}

func.func @select_by_transposed_mask(%p: tensor<2x2xi1>, %a: tensor<2x2xf32>, %b: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = stablehlo.broadcast_in_dim %p, dims = [1, 0] : (tensor<2x2xi1>) -> tensor<2x2xi1>
  %1 = stablehlo.select %0, %a, %b : tensor<2x2xi1>, tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}
