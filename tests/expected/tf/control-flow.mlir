module {
  func.func @constant_selectors(%arg0: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
    %0 = "tf.Tanh"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
    %1 = "tf.Sin"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
    return %0, %1 : tensor<2xf32>, tensor<2xf32>
  }
  func.func @common_and_unused_results(%arg0: tensor<i1>, %arg1: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
    %0 = "tf.IfRegion"(%arg0) ({
      %1 = "tf.Sin"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
      "tf.Yield"(%1) : (tensor<2xf32>) -> ()
    }, {
      %2 = "tf.Cos"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
      "tf.Yield"(%2) : (tensor<2xf32>) -> ()
    }) {is_stateless = true} : (tensor<i1>) -> tensor<2xf32>
    return %arg1, %0 : tensor<2xf32>, tensor<2xf32>
  }
  func.func @region_loop(%arg0: tensor<i32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
    %0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %1 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
    %2:2 = "tf.WhileRegion"(%0, %arg1) ({
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<2xf32>):
      %3 = "tf.Less"(%arg2, %arg0) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      "tf.Yield"(%3) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg4: tensor<i32>, %arg5: tensor<2xf32>):
      %4 = "tf.AddV2"(%arg4, %1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %5 = "tf.Sin"(%arg5) : (tensor<2xf32>) -> tensor<2xf32>
      "tf.Yield"(%4, %5) : (tensor<i32>, tensor<2xf32>) -> ()
    }) {is_stateless = true} : (tensor<i32>, tensor<2xf32>) -> (tensor<i32>, tensor<2xf32>)
    return %2#1 : tensor<2xf32>
  }
  func.func @functional_loop(%arg0: tensor<2xf32>) -> tensor<2xf32> {
    %0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %1:2 = "tf.While"(%0, %arg0) {body = @body, cond = @cond, is_stateless = true} : (tensor<i32>, tensor<2xf32>) -> (tensor<i32>, tensor<2xf32>)
    return %1#1 : tensor<2xf32>
  }
  func.func private @cond(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._user_specified_name = "x"}) -> tensor<i1> {
    %0 = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
    %1 = "tf.Less"(%arg0, %0) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    return %1 : tensor<i1>
  }
  func.func private @body(%arg0: tensor<i32>, %arg1: tensor<2xf32>) -> (tensor<i32>, tensor<2xf32>) {
    %0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
    %1 = "tf.AddV2"(%arg0, %0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.Sin"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    return %1, %2 : tensor<i32>, tensor<2xf32>
  }
  func.func @shared_functions(%arg0: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
    %0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
    %1 = "tf.Const"() {value = dense<10> : tensor<i32>} : () -> tensor<i32>
    %2:2 = "tf.While"(%0, %arg0) {body = @double, cond = @below, is_stateless = true} : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
    %3 = "tf.Const"() <{value = dense<16> : tensor<i32>}> : () -> tensor<i32>
    %4:2 = "tf.While"(%arg0, %1) {body = @double, cond = @below, is_stateless = true} : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
    %5 = "tf.Sub"(%2#0, %4#0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    return %5, %3 : tensor<i32>, tensor<i32>
  }
  func.func private @below(%arg0: tensor<i32>, %arg1: tensor<i32>) -> tensor<i1> {
    %0 = "tf.Less"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    return %0 : tensor<i1>
  }
  func.func private @double(%arg0: tensor<i32>, %arg1: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
    %0 = "tf.AddV2"(%arg0, %arg0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    return %0, %arg1 : tensor<i32>, tensor<i32>
  }
}
