func.func @neutral(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = "tf.Const"() {value = dense<-0.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.AddV2"(%x, %c0) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %c1 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.AddV2"(%0, %c1) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %2 = "tf.Sub"(%1, %c1) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %c2 = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %3 = "tf.Mul"(%c2, %2) : (tensor<f32>, tensor<4xf32>) -> tensor<4xf32>
  %4 = "tf.RealDiv"(%3, %c2) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return %4 : tensor<4xf32>
}

func.func @neutral_that_broadcasts(%x: tensor<4xf32>) -> tensor<2x4xf32> {
  %c0 = "tf.Const"() {value = dense<1.0> : tensor<2x4xf32>} : () -> tensor<2x4xf32>
  %0 = "tf.Mul"(%x, %c0) : (tensor<4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// x may have one element at run time.
func.func @neutral_that_may_broadcast_stays(%x: tensor<?xf32>) -> tensor<4xf32> {
  %c0 = "tf.Const"() {value = dense<1.0> : tensor<4xf32>} : () -> tensor<4xf32>
  %0 = "tf.Mul"(%x, %c0) : (tensor<?xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

func.func @zeros(%x: tensor<?xf32>, %y: tensor<4xf32>) -> (tensor<?xf32>, tensor<4xf32>, tensor<?xf32>, tensor<?xf32>) {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Mul"(%x, %c0) : (tensor<?xf32>, tensor<f32>) -> tensor<?xf32>
  %1 = "tf.Sub"(%y, %y) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %2 = "tf.ZerosLike"(%x) : (tensor<?xf32>) -> tensor<?xf32>
  %3 = "tf.AddV2"(%x, %2) : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %4 = "tf.Sub"(%c0, %x) : (tensor<f32>, tensor<?xf32>) -> tensor<?xf32>
  return %0, %1, %3, %4 : tensor<?xf32>, tensor<4xf32>, tensor<?xf32>, tensor<?xf32>
}

func.func @cancellation(%x: tensor<4xi32>, %y: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %0 = "tf.AddV2"(%x, %y) : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %1 = "tf.Sub"(%0, %y) : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %2 = "tf.Sub"(%x, %y) : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %3 = "tf.AddV2"(%y, %2) : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return %1, %3 : tensor<4xi32>, tensor<4xi32>
}

func.func @splat_to_scalar(%x: tensor<4xf32>) -> tensor<4xi1> {
  %c0 = "tf.Const"() {value = dense<2.0> : tensor<4xf32>} : () -> tensor<4xf32>
  %0 = "tf.Less"(%x, %c0) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  return %0 : tensor<4xi1>
}

func.func @signs(%a: tensor<4xf32>, %b: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %0 = "tf.Neg"(%a) : (tensor<4xf32>) -> tensor<4xf32>
  %1 = "tf.AddV2"(%0, %b) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %2 = "tf.Neg"(%a) : (tensor<4xf32>) -> tensor<4xf32>
  %3 = "tf.Neg"(%b) : (tensor<4xf32>) -> tensor<4xf32>
  %4 = "tf.Mul"(%2, %3) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %c0 = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %5 = "tf.Mul"(%a, %c0) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %6 = "tf.Neg"(%5) : (tensor<4xf32>) -> tensor<4xf32>
  %7 = "tf.Neg"(%b) : (tensor<4xf32>) -> tensor<4xf32>
  %8 = "tf.Square"(%7) : (tensor<4xf32>) -> tensor<4xf32>
  return %1, %4, %6, %8 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}

func.func @sign_meets_sum(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "tf.Neg"(%a) : (tensor<4xf32>) -> tensor<4xf32>
  %1 = "tf.Mul"(%0, %b) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %2 = "tf.AddV2"(%1, %c) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}

func.func @squares(%a: tensor<4xf32>, %b: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = "tf.Mul"(%a, %a) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %1 = "tf.Sub"(%a, %b) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %2 = "tf.Square"(%1) : (tensor<4xf32>) -> tensor<4xf32>
  return %0, %2 : tensor<4xf32>, tensor<4xf32>
}

func.func @complex_square_stays(%a: tensor<4xcomplex<f32>>, %b: tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>> {
  %0 = "tf.Sub"(%a, %b) : (tensor<4xcomplex<f32>>, tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  %1 = "tf.Square"(%0) : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  return %1 : tensor<4xcomplex<f32>>
}

func.func @quotients(%x: tensor<64xf32>) -> (tensor<64xf32>, tensor<64xf32>, tensor<64xf32>) {
  %c0 = "tf.Const"() {value = dense<4.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.RealDiv"(%x, %c0) : (tensor<64xf32>, tensor<f32>) -> tensor<64xf32>
  %c1 = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.RealDiv"(%x, %c1) : (tensor<64xf32>, tensor<f32>) -> tensor<64xf32>
  %c2 = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %2 = "tf.RealDiv"(%c2, %x) : (tensor<f32>, tensor<64xf32>) -> tensor<64xf32>
  return %0, %1, %2 : tensor<64xf32>, tensor<64xf32>, tensor<64xf32>
}

func.func @no_nan(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %c0 = "tf.Const"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "tf.DivNoNan"(%x, %c0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %c1 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %1 = "tf.MulNoNan"(%x, %c1) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %c2 = "tf.Const"() {value = dense<[1.0, -0.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %2 = "tf.DivNoNan"(%x, %c2) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0, %1, %2 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}

func.func @terms(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %0 = "tf.AddN"(%a) : (tensor<2xf32>) -> tensor<2xf32>
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %1 = "tf.AddN"(%a, %c0, %b) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %2 = "tf.AddN"(%a, %a, %a) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0, %1, %2 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}
