// A variable that is read under a control edge is stored. A mean under one is computed, and needs its gradient.
// MATH: relaxed

func.func @stored(%x: tensor<1x2x2x2xf32>, %gamma: tensor<2xf32>, %beta: tensor<2xf32>, %r: tensor<!tf_type.resource<tensor<2xf32>>>, %s: tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<1x2x2x2xf32> {
  %0 = tf_executor.graph {
    %e, %e_done = tf_executor.island wraps "tf.Const"() {value = dense<0.001> : tensor<f32>} : () -> tensor<f32>
    %variance, %variance_done = tf_executor.island wraps "tf.ReadVariableOp"(%r) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32>
    %mean, %mean_done = tf_executor.island(%variance_done) wraps "tf.ReadVariableOp"(%s) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32>
    %sum, %sum_done = tf_executor.island wraps "tf.AddV2"(%variance, %e) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %inverse, %inverse_done = tf_executor.island wraps "tf.Rsqrt"(%sum) : (tensor<2xf32>) -> tensor<2xf32>
    %scale, %scale_done = tf_executor.island wraps "tf.Mul"(%inverse, %gamma) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %scaled, %scaled_done = tf_executor.island wraps "tf.Mul"(%x, %scale) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
    %moved, %moved_done = tf_executor.island wraps "tf.Mul"(%mean, %scale) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %shift, %shift_done = tf_executor.island wraps "tf.Sub"(%beta, %moved) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %y, %y_done = tf_executor.island wraps "tf.AddV2"(%scaled, %shift) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
    tf_executor.fetch %y, %mean_done : tensor<1x2x2x2xf32>, !tf_executor.control
  }
  return %0 : tensor<1x2x2x2xf32>
}

func.func @computed(%x: tensor<1x2x2x2xf32>, %gamma: tensor<2xf32>, %beta: tensor<2xf32>, %r: tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<1x2x2x2xf32> {
  %0 = tf_executor.graph {
    %e, %e_done = tf_executor.island wraps "tf.Const"() {value = dense<0.001> : tensor<f32>} : () -> tensor<f32>
    %variance, %variance_done = tf_executor.island wraps "tf.ReadVariableOp"(%r) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32>
    %axes, %axes_done = tf_executor.island wraps "tf.Const"() {value = dense<[0, 1, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
    %mean, %mean_done = tf_executor.island(%variance_done) wraps "tf.Mean"(%x, %axes) : (tensor<1x2x2x2xf32>, tensor<3xi32>) -> tensor<2xf32>
    %sum, %sum_done = tf_executor.island wraps "tf.AddV2"(%variance, %e) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %inverse, %inverse_done = tf_executor.island wraps "tf.Rsqrt"(%sum) : (tensor<2xf32>) -> tensor<2xf32>
    %scale, %scale_done = tf_executor.island wraps "tf.Mul"(%inverse, %gamma) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %scaled, %scaled_done = tf_executor.island wraps "tf.Mul"(%x, %scale) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
    %moved, %moved_done = tf_executor.island wraps "tf.Mul"(%mean, %scale) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %shift, %shift_done = tf_executor.island wraps "tf.Sub"(%beta, %moved) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %y, %y_done = tf_executor.island wraps "tf.AddV2"(%scaled, %shift) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
    tf_executor.fetch %y, %mean_done : tensor<1x2x2x2xf32>, !tf_executor.control
  }
  return %0 : tensor<1x2x2x2xf32>
}
