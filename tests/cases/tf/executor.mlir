// Ops on no control edge are optimized across islands. The NoOp and the Identity pass their edges to the fetch.
func.func @pure_ops_between_effects(%v: tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<*xf32> {
  %r = tf_executor.graph {
    %one, %c0 = tf_executor.island wraps "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
    %read, %c1 = tf_executor.island(%c0) wraps "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<*xf32>
    %same, %c2 = tf_executor.island wraps "tf.Mul"(%read, %one) : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
    %c3 = tf_executor.island(%c1) wraps "tf.AssignVariableOp"(%v, %one) : (tensor<!tf_type.resource<tensor<2xf32>>>, tensor<2xf32>) -> ()
    %c4 = tf_executor.island(%c1, %c3) wraps "tf.NoOp"() : () -> ()
    %out, %c5 = tf_executor.island(%c4) wraps "tf.Identity"(%same) : (tensor<*xf32>) -> tensor<*xf32>
    tf_executor.fetch %out : tensor<*xf32>
  }
  return %r : tensor<*xf32>
}

// Only the shape led from the effect to the fetch, so a control edge takes its place.
func.func @folded_data_edge(%x: tensor<2xf32>) -> tensor<i32> {
  %r = tf_executor.graph {
    %checked, %c0 = tf_executor.island wraps "tf.CheckNumerics"(%x) {message = "x"} : (tensor<2xf32>) -> tensor<2xf32>
    %size, %c1 = tf_executor.island wraps "tf.Size"(%checked) : (tensor<2xf32>) -> tensor<i32>
    tf_executor.fetch %size : tensor<i32>
  }
  return %r : tensor<i32>
}

// The division waits for its guard, so it is not merged with the one that does not.
func.func @guarded(%p: tensor<i1>, %a: tensor<i32>, %b: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %r:2 = tf_executor.graph {
    %c0 = tf_executor.island wraps "tf.Assert"(%p, %b) : (tensor<i1>, tensor<i32>) -> ()
    %first, %c1 = tf_executor.island wraps "tf.FloorDiv"(%a, %b) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %second, %c2 = tf_executor.island(%c0) wraps "tf.FloorDiv"(%a, %b) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tf_executor.fetch %first, %second : tensor<i32>, tensor<i32>
  }
  return %r#0, %r#1 : tensor<i32>, tensor<i32>
}

// An island whose op goes away still holds one, and a named control output stays.
func.func @true_assertion(%x: tensor<2xf32>) {
  tf_executor.graph {
    %true, %c0 = tf_executor.island wraps "tf.Const"() {value = dense<true> : tensor<i1>} : () -> tensor<i1>
    %c1 = tf_executor.island wraps "tf.Assert"(%true, %x) : (tensor<i1>, tensor<2xf32>) -> ()
    tf_executor.fetch %c1 : !tf_executor.control
  }
  return
}

func.func @pure_call(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = tf_executor.graph {
    %y, %c0 = tf_executor.island wraps "tf.PartitionedCall"(%x) {f = @negate} : (tensor<2xf32>) -> tensor<2xf32>
    %z, %c1 = tf_executor.island wraps "tf.Neg"(%y) : (tensor<2xf32>) -> tensor<2xf32>
    %w, %c2 = tf_executor.island wraps "tf.Exp"(%z) : (tensor<2xf32>) -> tensor<2xf32>
    tf_executor.fetch %w : tensor<2xf32>
  }
  return %r : tensor<2xf32>
}

func.func private @negate(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = tf_executor.graph {
    %y, %c0 = tf_executor.island wraps "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
    tf_executor.fetch %y : tensor<2xf32>
  }
  return %r : tensor<2xf32>
}

// Past a Switch a value may be dead, and the constant's control edge decides whether it is.
func.func @version_1_control_flow(%p: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %r = tf_executor.graph {
    %no, %yes, %c0 = tf_executor.Switch %x, %p : tensor<2xf32>
    %pivot, %c1 = tf_executor.island wraps "tf.Identity"(%yes) : (tensor<2xf32>) -> tensor<2xf32>
    %one, %c2 = tf_executor.island(%c1) wraps "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
    %merged, %index, %c3 = tf_executor.Merge %no, %one : tensor<2xf32>
    tf_executor.fetch %merged : tensor<2xf32>
  }
  return %r : tensor<2xf32>
}

// The guard is known to hold, which frees the division. The named output keeps its device.
func.func @freed_by_folding(%a: tensor<i32>, %b: tensor<i32>) -> tensor<i32> {
  %r = tf_executor.graph {
    %true, %c0 = tf_executor.island wraps "tf.Const"() {value = dense<true> : tensor<i1>} : () -> tensor<i1>
    %c1 = tf_executor.island wraps "tf.Assert"(%true, %b) : (tensor<i1>, tensor<i32>) -> ()
    %q, %c2 = tf_executor.island(%c1) wraps "tf.FloorDiv"(%a, %b) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %c3 = tf_executor.island wraps "tf.NoOp"() {device = "/gpu:0"} : () -> ()
    tf_executor.fetch %q, %c3 : tensor<i32>, !tf_executor.control
  }
  return %r : tensor<i32>
}
