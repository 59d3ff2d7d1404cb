module {
  func.func @pure_ops_between_effects(%arg0: tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<*xf32> {
    %0 = tf_executor.graph {
      %1:2 = tf_executor.island wraps "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
      %2:2 = tf_executor.island wraps "tf.ReadVariableOp"(%arg0) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<*xf32>
      %3 = tf_executor.island (%2#1) wraps "tf.AssignVariableOp"(%arg0, %1#0) : (tensor<!tf_type.resource<tensor<2xf32>>>, tensor<2xf32>) -> ()
      tf_executor.fetch %2#0, %2#1, %3 : tensor<*xf32>, !tf_executor.control, !tf_executor.control
    }
    return %0 : tensor<*xf32>
  }
  func.func @folded_data_edge(%arg0: tensor<2xf32>) -> tensor<i32> {
    %0 = tf_executor.graph {
      %1:2 = tf_executor.island wraps "tf.CheckNumerics"(%arg0) {message = "x"} : (tensor<2xf32>) -> tensor<2xf32>
      %2:2 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
      tf_executor.fetch %2#0, %1#1 : tensor<i32>, !tf_executor.control
    }
    return %0 : tensor<i32>
  }
  func.func @guarded(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
    %0:2 = tf_executor.graph {
      %1 = tf_executor.island wraps "tf.Assert"(%arg0, %arg2) : (tensor<i1>, tensor<i32>) -> ()
      %2:2 = tf_executor.island wraps "tf.FloorDiv"(%arg1, %arg2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %3:2 = tf_executor.island (%1) wraps "tf.FloorDiv"(%arg1, %arg2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      tf_executor.fetch %2#0, %3#0 : tensor<i32>, tensor<i32>
    }
    return %0#0, %0#1 : tensor<i32>, tensor<i32>
  }
  func.func @true_assertion(%arg0: tensor<2xf32>) {
    tf_executor.graph {
      %0 = tf_executor.island wraps "tf.NoOp"() : () -> ()
      tf_executor.fetch %0 : !tf_executor.control
    }
    return
  }
  func.func @pure_call(%arg0: tensor<2xf32>) -> tensor<2xf32> {
    %0 = tf_executor.graph {
      %1:2 = tf_executor.island wraps "tf.Exp"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
      tf_executor.fetch %1#0 : tensor<2xf32>
    }
    return %0 : tensor<2xf32>
  }
  func.func @version_1_control_flow(%arg0: tensor<i1>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
    %0 = tf_executor.graph {
      %1:3 = tf_executor.Switch %arg1, %arg0 : tensor<2xf32>
      %2:2 = tf_executor.island wraps "tf.Identity"(%1#1) : (tensor<2xf32>) -> tensor<2xf32>
      %3:2 = tf_executor.island (%2#1) wraps "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
      %4:3 = tf_executor.Merge %1#0, %3#0 : tensor<2xf32>
      tf_executor.fetch %4#0 : tensor<2xf32>
    }
    return %0 : tensor<2xf32>
  }
  func.func @freed_by_folding(%arg0: tensor<i32>, %arg1: tensor<i32>) -> tensor<i32> {
    %0 = tf_executor.graph {
      %1:2 = tf_executor.island wraps "tf.FloorDiv"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %2 = tf_executor.island wraps "tf.NoOp"() {device = "/gpu:0"} : () -> ()
      tf_executor.fetch %1#0, %2 : tensor<i32>, !tf_executor.control
    }
    return %0 : tensor<i32>
  }
}
