module {
  func.func @stored(%arg0: tensor<1x2x2x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<!tf_type.resource<tensor<2xf32>>>, %arg4: tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<1x2x2x2xf32> {
    %0 = tf_executor.graph {
      %1:2 = tf_executor.island wraps "tf.ReadVariableOp"(%arg3) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32>
      %2:2 = tf_executor.island (%1#1) wraps "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32>
      %3:7 = tf_executor.island wraps "tf.FusedBatchNormV3"(%arg0, %arg1, %arg2, %2#0, %1#0) {epsilon = 0.001 : f32, is_training = false} : (tensor<1x2x2x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<1x2x2x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<*xf32>)
      tf_executor.fetch %3#0, %2#1 : tensor<1x2x2x2xf32>, !tf_executor.control
    }
    return %0 : tensor<1x2x2x2xf32>
  }
  func.func @computed(%arg0: tensor<1x2x2x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<1x2x2x2xf32> {
    %0 = tf_executor.graph {
      %1:2 = tf_executor.island wraps "tf.Const"() {value = dense<0.001> : tensor<f32>} : () -> tensor<f32>
      %2:2 = tf_executor.island wraps "tf.ReadVariableOp"(%arg3) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32>
      %3:2 = tf_executor.island wraps "tf.Const"() {value = dense<[0, 1, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
      %4:2 = tf_executor.island (%2#1) wraps "tf.Mean"(%arg0, %3#0) : (tensor<1x2x2x2xf32>, tensor<3xi32>) -> tensor<2xf32>
      %5:2 = tf_executor.island wraps "tf.AddV2"(%2#0, %1#0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
      %6:2 = tf_executor.island wraps "tf.Rsqrt"(%5#0) : (tensor<2xf32>) -> tensor<2xf32>
      %7:2 = tf_executor.island wraps "tf.Mul"(%6#0, %arg1) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
      %8:2 = tf_executor.island wraps "tf.Mul"(%arg0, %7#0) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
      %9:2 = tf_executor.island wraps "tf.Mul"(%4#0, %7#0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
      %10:2 = tf_executor.island wraps "tf.Sub"(%arg2, %9#0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
      %11:2 = tf_executor.island wraps "tf.AddV2"(%8#0, %10#0) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
      tf_executor.fetch %11#0, %4#1 : tensor<1x2x2x2xf32>, !tf_executor.control
    }
    return %0 : tensor<1x2x2x2xf32>
  }
}
