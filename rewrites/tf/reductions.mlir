func.func @nothing(%x: tensor<2x1xf32>) -> (tensor<2xf32>, tensor<2x1xf32>) {
  %c0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Sum"(%x, %c0) : (tensor<2x1xf32>, tensor<1xi32>) -> tensor<2xf32>
  %c1 = "tf.Const"() {value = dense<[]> : tensor<0xi32>} : () -> tensor<0xi32>
  %1 = "tf.Max"(%x, %c1) : (tensor<2x1xf32>, tensor<0xi32>) -> tensor<2x1xf32>
  return %0, %1 : tensor<2xf32>, tensor<2x1xf32>
}

func.func @keep_dims(%x: tensor<2x3xf32>) -> (tensor<2x1xf32>, tensor<3xf32>) {
  %c0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Mean"(%x, %c0) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2xf32>
  %c1 = "tf.Const"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %1 = "tf.Reshape"(%0, %c1) : (tensor<2xf32>, tensor<2xi32>) -> tensor<2x1xf32>
  %c2 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  %2 = "tf.Sum"(%x, %c2) {keep_dims = true} : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<1x3xf32>
  %3 = "tf.Squeeze"(%2) : (tensor<1x3xf32>) -> tensor<3xf32>
  return %1, %3 : tensor<2x1xf32>, tensor<3xf32>
}

func.func @twice(%x: tensor<2x3x4xf32>) -> tensor<3xf32> {
  %c0 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Sum"(%x, %c0) : (tensor<2x3x4xf32>, tensor<1xi32>) -> tensor<3x4xf32>
  %c1 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tf.Sum"(%0, %c1) : (tensor<3x4xf32>, tensor<1xi32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

func.func @of_transpose(%x: tensor<2x3x4xf32>) -> tensor<2x3xf32> {
  %c0 = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %0 = "tf.Transpose"(%x, %c0) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  %c1 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tf.Sum"(%0, %c1) : (tensor<4x2x3xf32>, tensor<1xi32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

func.func @of_pack(%p: tensor<2xi1>, %q: tensor<2xi1>, %a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xi1>, tensor<2xf32>) {
  %0 = "tf.Pack"(%p, %q) : (tensor<2xi1>, tensor<2xi1>) -> tensor<2x2xi1>
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %1 = "tf.All"(%0, %c0) : (tensor<2x2xi1>, tensor<i32>) -> tensor<2xi1>
  %2 = "tf.Pack"(%a, %b) {axis = 1} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %c1 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %3 = "tf.Sum"(%2, %c1) : (tensor<2x2xf32>, tensor<i32>) -> tensor<2xf32>
  return %1, %3 : tensor<2xi1>, tensor<2xf32>
}

func.func @factors_leave(%x: tensor<2x3xf32>) -> tensor<2xf32> {
  %0 = "tf.Neg"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %c0 = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.Mul"(%0, %c0) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %c1 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %2 = "tf.Sum"(%1, %c1) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

func.func @mean(%x: tensor<2x3xf32>) -> tensor<2xf32> {
  %c0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Sum"(%x, %c0) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2xf32>
  %c1 = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.RealDiv"(%0, %c1) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

func.func @weight_decay(%a: tensor<2xf32>, %b: tensor<3xf32>, %c: tensor<2x2xf32>) -> tensor<f32> {
  %0 = "tf.Square"(%a) : (tensor<2xf32>) -> tensor<2xf32>
  %c0 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tf.Sum"(%0, %c0) : (tensor<2xf32>, tensor<1xi32>) -> tensor<f32>
  %2 = "tf.Square"(%b) : (tensor<3xf32>) -> tensor<3xf32>
  %3 = "tf.Sum"(%2, %c0) : (tensor<3xf32>, tensor<1xi32>) -> tensor<f32>
  %4 = "tf.Square"(%c) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %c1 = "tf.Const"() {value = dense<[0, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %5 = "tf.Sum"(%4, %c1) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<f32>
  %6 = "tf.AddN"(%1, %3, %5) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
  return %6 : tensor<f32>
}

func.func @monotonic(%x: tensor<2x3xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %0 = "tf.Tanh"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %c0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tf.Max"(%0, %c0) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2xf32>
  %2 = "tf.Neg"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tf.Min"(%2, %c0) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2xf32>
  return %1, %3 : tensor<2xf32>, tensor<2xf32>
}
