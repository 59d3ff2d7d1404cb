// A fold may add 4 KiB beyond the constants that it frees. Splats are free, and broadcasts stay.
func.func @limits(%x: tensor<4x3xf32>) -> (tensor<4xi32>, tensor<2000xi32>, tensor<9999x9999xf32>, tensor<4x3xf32>, tensor<i32>) {
  %small = stablehlo.iota dim = 0 : tensor<4xi32>
  %large = stablehlo.iota dim = 0 : tensor<2000xi32>
  %one = stablehlo.constant dense<1.0> : tensor<f32>
  %splat = stablehlo.broadcast_in_dim %one, dims = [] : (tensor<f32>) -> tensor<9999x9999xf32>
  %twos = stablehlo.add %splat, %splat : tensor<9999x9999xf32>
  %row = stablehlo.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %rows = stablehlo.broadcast_in_dim %row, dims = [1] : (tensor<3xf32>) -> tensor<4x3xf32>
  %shifted = stablehlo.add %x, %rows : tensor<4x3xf32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %sum = stablehlo.reduce(%large init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<2000xi32>, tensor<i32>) -> tensor<i32>
  return %small, %large, %twos, %shifted, %sum : tensor<4xi32>, tensor<2000xi32>, tensor<9999x9999xf32>, tensor<4x3xf32>, tensor<i32>
}

// Types become precise inside, while the signature stays.
func.func @refinement(%x: tensor<2xf32>) -> (tensor<*xf32>, tensor<?xi32>, tensor<*xf32>) {
  %0 = "tf.Tanh"(%x) : (tensor<2xf32>) -> tensor<*xf32>
  %1 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
  %2 = "tf.Shape"(%1) : (tensor<*xf32>) -> tensor<?xi32>
  %3 = "tf.Cast"(%x) : (tensor<2xf32>) -> tensor<*xf32>
  return %1, %2, %3 : tensor<*xf32>, tensor<?xi32>, tensor<*xf32>
}
