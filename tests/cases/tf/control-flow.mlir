func.func @constant_selectors(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %false = "tf.Const"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>
  %nine = "tf.Const"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.If"(%false, %x) {then_branch = @exp, else_branch = @tanh, is_stateless = true} : (tensor<i1>, tensor<2xf32>) -> tensor<2xf32>
  // An index out of range takes the last branch.
  %1 = "tf.CaseRegion"(%nine) ({
    "tf.Yield"(%x) : (tensor<2xf32>) -> ()
  }, {
    %y = "tf.Sin"(%x) : (tensor<2xf32>) -> tensor<2xf32>
    "tf.Yield"(%y) : (tensor<2xf32>) -> ()
  }) {is_stateless = true} : (tensor<i32>) -> tensor<2xf32>
  return %0, %1 : tensor<2xf32>, tensor<2xf32>
}

func.func private @exp(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Exp"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

func.func private @tanh(%x: tensor<*xf32>) -> tensor<*xf32> {
  %0 = "tf.Tanh"(%x) : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

func.func @common_and_unused_results(%p: tensor<i1>, %x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %0:3 = "tf.IfRegion"(%p) ({
    %y = "tf.Sin"(%x) : (tensor<2xf32>) -> tensor<2xf32>
    "tf.Yield"(%x, %y, %y) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> ()
  }, {
    %y = "tf.Cos"(%x) : (tensor<2xf32>) -> tensor<2xf32>
    "tf.Yield"(%x, %y, %x) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>)
  return %0#0, %0#1 : tensor<2xf32>, tensor<2xf32>
}

// The limit never changes, and nothing needs the second sum.
func.func @region_loop(%n: tensor<i32>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0:4 = "tf.WhileRegion"(%zero, %n, %x, %x) ({
  ^bb0(%i: tensor<i32>, %limit: tensor<i32>, %a: tensor<2xf32>, %b: tensor<2xf32>):
    %go = "tf.Less"(%i, %limit) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%go) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %limit: tensor<i32>, %a: tensor<2xf32>, %b: tensor<2xf32>):
    %next = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %sine = "tf.Sin"(%a) : (tensor<2xf32>) -> tensor<2xf32>
    %sum = "tf.AddV2"(%a, %b) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    "tf.Yield"(%next, %limit, %sine, %sum) : (tensor<i32>, tensor<i32>, tensor<2xf32>, tensor<2xf32>) -> ()
  }) {is_stateless = true} : (tensor<i32>, tensor<i32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<i32>, tensor<i32>, tensor<2xf32>, tensor<2xf32>)
  return %0#2 : tensor<2xf32>
}

// As in Keras: two counters, and a constant limit for each.
func.func @functional_loop(%x: tensor<2xf32>) -> tensor<2xf32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0:4 = "tf.While"(%zero, %three, %zero, %x) {T = [i32, i32, i32, f32], cond = @cond, body = @body, is_stateless = true}
    : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2xf32>)
  return %0#3 : tensor<2xf32>
}

func.func private @cond(%i: tensor<i32>, %limit: tensor<i32> {tf._user_specified_name = "limit"}, %j: tensor<i32>, %x: tensor<2xf32> {tf._user_specified_name = "x"}) -> tensor<i1> {
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Less"(%i, %limit) : (tensor<i32>, tensor<i32>) -> tensor<i1>
  %1 = "tf.Less"(%j, %three) : (tensor<i32>, tensor<i32>) -> tensor<i1>
  %2 = "tf.LogicalAnd"(%0, %1) : (tensor<i1>, tensor<i1>) -> tensor<i1>
  return %2 : tensor<i1>
}

func.func private @body(%i: tensor<i32>, %limit: tensor<i32>, %j: tensor<i32>, %x: tensor<2xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2xf32>) {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %1 = "tf.AddV2"(%j, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %2 = "tf.Sin"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0, %limit, %1, %2 : tensor<i32>, tensor<i32>, tensor<i32>, tensor<2xf32>
}

// Two loops share these functions, so their signatures stay. The loop on constants is evaluated.
func.func @shared_functions(%n: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %ten = "tf.Const"() {value = dense<10> : tensor<i32>} : () -> tensor<i32>
  %0:2 = "tf.While"(%one, %n) {cond = @below, body = @double, is_stateless = true} : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
  %1:2 = "tf.While"(%one, %ten) {cond = @below, body = @double, is_stateless = true} : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
  %2:2 = "tf.While"(%n, %ten) {cond = @below, body = @double, is_stateless = true} : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
  %3 = "tf.Sub"(%0#0, %2#0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  return %3, %1#0 : tensor<i32>, tensor<i32>
}

func.func private @below(%i: tensor<i32>, %limit: tensor<i32>) -> tensor<i1> {
  %0 = "tf.Less"(%i, %limit) : (tensor<i32>, tensor<i32>) -> tensor<i1>
  return %0 : tensor<i1>
}

func.func private @double(%i: tensor<i32>, %limit: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %0 = "tf.AddV2"(%i, %i) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  return %0, %limit : tensor<i32>, tensor<i32>
}
