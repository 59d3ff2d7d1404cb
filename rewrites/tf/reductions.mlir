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

func.func @other_axes(%x: tensor<2x2x2xf32>, %a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>, tensor<1x2xf32>, tensor<2xf32>, tensor<2x2xf32>, tensor<2xf32>, tensor<2x2xf32>) {
  %0 = "tf.Pack"(%a, %b) {axis = 1} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %1 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  %2 = "tf.Sum"(%0, %1) : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2xf32>
  %3 = "tf.Sum"(%x, %1) {keep_dims = true} : (tensor<2x2x2xf32>, tensor<1xi32>) -> tensor<1x2x2xf32>
  %4 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %5 = "tf.Sum"(%3, %4) : (tensor<1x2x2xf32>, tensor<1xi32>) -> tensor<1x2xf32>
  %6 = "tf.Sum"(%x, %1) : (tensor<2x2x2xf32>, tensor<1xi32>) -> tensor<2x2xf32>
  %7 = "tf.Sum"(%6, %4) : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2xf32>
  %8 = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %9 = "tf.Transpose"(%x, %8) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %10 = "tf.Sum"(%9, %4) : (tensor<2x2x2xf32>, tensor<1xi32>) -> tensor<2x2xf32>
  %11 = "tf.Const"() {value = dense<[0, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %12 = "tf.Sum"(%x, %11) : (tensor<2x2x2xf32>, tensor<2xi32>) -> tensor<2xf32>
  %13 = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %14 = "tf.RealDiv"(%12, %13) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %15 = "tf.Const"() {value = dense<[1.5, -2.75]> : tensor<2xf32>} : () -> tensor<2xf32>
  %16 = "tf.Mul"(%x, %15) : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2xf32>
  %17 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %18 = "tf.Sum"(%16, %17) : (tensor<2x2x2xf32>, tensor<1xi32>) -> tensor<2x2xf32>
  return %2, %5, %7, %10, %14, %18 : tensor<2xf32>, tensor<1x2xf32>, tensor<2xf32>, tensor<2x2xf32>, tensor<2xf32>, tensor<2x2xf32>
}

// An empty sum is zero whatever its factor.
func.func @nothing_times_infinity(%x: tensor<2x0xf32>) -> tensor<2xf32> {
  %0 = "tf.Const"() {value = dense<0x7F800000> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.Mul"(%x, %0) : (tensor<2x0xf32>, tensor<f32>) -> tensor<2x0xf32>
  %2 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %3 = "tf.Sum"(%1, %2) : (tensor<2x0xf32>, tensor<1xi32>) -> tensor<2xf32>
  return %3 : tensor<2xf32>
}

// The two unknown sizes trade places.
func.func @reshape_to_unknown_sizes(%x: tensor<?x2x?xf32>) -> tensor<?x1x?xf32> {
  %0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tf.Sum"(%x, %0) : (tensor<?x2x?xf32>, tensor<1xi32>) -> tensor<?x?xf32>
  %2 = "tf.Sum"(%x, %0) {keep_dims = true} : (tensor<?x2x?xf32>, tensor<1xi32>) -> tensor<?x1x?xf32>
  %3 = "tf.Shape"(%2) : (tensor<?x1x?xf32>) -> tensor<3xi32>
  %4 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  %5 = "tf.ReverseV2"(%3, %4) : (tensor<3xi32>, tensor<1xi32>) -> tensor<3xi32>
  %6 = "tf.Reshape"(%1, %5) : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x1x?xf32>
  return %6 : tensor<?x1x?xf32>
}

func.func @guarded_norm(%x: tensor<4xf32>) -> tensor<f32> {
  %0 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tf.Sum"(%x, %0) {keep_dims = true} : (tensor<4xf32>, tensor<1xi32>) -> tensor<1xf32>
  %2 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %3 = "tf.Equal"(%1, %2) : (tensor<1xf32>, tensor<f32>) -> tensor<1xi1>
  %4 = "tf.Const"() {value = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %5 = "tf.Sqrt"(%1) : (tensor<1xf32>) -> tensor<1xf32>
  %6 = "tf.Select"(%3, %4, %5) : (tensor<1xi1>, tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  %7 = "tf.Squeeze"(%6) : (tensor<1xf32>) -> tensor<f32>
  return %7 : tensor<f32>
}
