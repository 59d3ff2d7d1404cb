module {
  func.func @neutral(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    return %arg0 : tensor<4xf32>
  }
  func.func @neutral_that_broadcasts(%arg0: tensor<4xf32>) -> tensor<2x4xf32> {
    %0 = "tf.Const"() <{value = dense<[2, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tf.BroadcastTo"(%arg0, %0) : (tensor<4xf32>, tensor<2xi32>) -> tensor<2x4xf32>
    return %1 : tensor<2x4xf32>
  }
  func.func @neutral_that_may_broadcast_stays(%arg0: tensor<?xf32>) -> tensor<4xf32> {
    %0 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tf.BroadcastTo"(%arg0, %0) : (tensor<?xf32>, tensor<1xi32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
  func.func @zeros(%arg0: tensor<?xf32>, %arg1: tensor<4xf32>) -> (tensor<?xf32>, tensor<4xf32>, tensor<?xf32>, tensor<?xf32>) {
    %0 = "tf.ZerosLike"(%arg0) : (tensor<?xf32>) -> tensor<?xf32>
    %1 = "tf.Const"() <{value = dense<0.0> : tensor<4xf32>}> : () -> tensor<4xf32>
    %2 = "tf.Neg"(%arg0) : (tensor<?xf32>) -> tensor<?xf32>
    return %0, %1, %arg0, %2 : tensor<?xf32>, tensor<4xf32>, tensor<?xf32>, tensor<?xf32>
  }
  func.func @cancellation(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
    return %arg0, %arg0 : tensor<4xi32>, tensor<4xi32>
  }
  func.func @splat_to_scalar(%arg0: tensor<4xf32>) -> tensor<4xi1> {
    %0 = "tf.Const"() <{value = dense<2.0> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.Less"(%arg0, %0) : (tensor<4xf32>, tensor<f32>) -> tensor<4xi1>
    return %1 : tensor<4xi1>
  }
  func.func @signs(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
    %0 = "tf.Sub"(%arg1, %arg0) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %1 = "tf.Mul"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %2 = "tf.Const"() <{value = dense<-3.0> : tensor<f32>}> : () -> tensor<f32>
    %3 = "tf.Mul"(%arg0, %2) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %4 = "tf.Square"(%arg1) : (tensor<4xf32>) -> tensor<4xf32>
    return %0, %1, %3, %4 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
  }
  func.func @sign_meets_sum(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) -> tensor<4xf32> {
    %0 = "tf.Mul"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %1 = "tf.Sub"(%arg2, %0) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
  func.func @squares(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
    %0 = "tf.Square"(%arg0) : (tensor<4xf32>) -> tensor<4xf32>
    %1 = "tf.SquaredDifference"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return %0, %1 : tensor<4xf32>, tensor<4xf32>
  }
  func.func @complex_square_stays(%arg0: tensor<4xcomplex<f32>>, %arg1: tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>> {
    %0 = "tf.Sub"(%arg0, %arg1) : (tensor<4xcomplex<f32>>, tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    %1 = "tf.Square"(%0) : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    return %1 : tensor<4xcomplex<f32>>
  }
  func.func @quotients(%arg0: tensor<64xf32>) -> (tensor<64xf32>, tensor<64xf32>, tensor<64xf32>) {
    %0 = "tf.Const"() <{value = dense<0.25> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.Mul"(%arg0, %0) : (tensor<64xf32>, tensor<f32>) -> tensor<64xf32>
    %2 = "tf.Const"() <{value = dense<0.33333334> : tensor<f32>}> : () -> tensor<f32>
    %3 = "tf.Mul"(%arg0, %2) : (tensor<64xf32>, tensor<f32>) -> tensor<64xf32>
    %4 = "tf.Reciprocal"(%arg0) : (tensor<64xf32>) -> tensor<64xf32>
    return %1, %3, %4 : tensor<64xf32>, tensor<64xf32>, tensor<64xf32>
  }
  func.func @no_nan(%arg0: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
    %0 = "tf.Const"() <{value = dense<[1.0, 0.5]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %1 = "tf.Mul"(%arg0, %0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %2 = "tf.Const"() <{value = dense<0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
    %3 = "tf.Const"() {value = dense<[1.0, -0.0]> : tensor<2xf32>} : () -> tensor<2xf32>
    %4 = "tf.DivNoNan"(%arg0, %3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return %1, %2, %4 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
  }
  func.func @terms(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
    %0 = "tf.AddV2"(%arg0, %arg1) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %1 = "tf.Const"() <{value = dense<3.0> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.Mul"(%arg0, %1) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    return %arg0, %0, %2 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
  }
}
