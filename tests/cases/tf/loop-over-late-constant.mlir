// The loop cannot be folded until the chosen branch has been inlined.
func.func @main(%x: tensor<2xf32>) -> tensor<f32> {
  %no = "tf.Const"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>
  %three = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %start = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %late = "tf.If"(%no, %three, %x) {else_branch = @first, is_stateless = true, then_branch = @first} : (tensor<i1>, tensor<f32>, tensor<2xf32>) -> tensor<f32>
  %loop:2 = "tf.WhileRegion"(%zero, %start) ({
  ^bb0(%i: tensor<i32>, %y: tensor<f32>):
    %goes_on = "tf.Less"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%goes_on) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %y: tensor<f32>):
    %next = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "tf.Yield"(%next, %late) : (tensor<i32>, tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<i32>, tensor<f32>) -> (tensor<i32>, tensor<f32>)
  return %loop#1 : tensor<f32>
}

func.func private @first(%a: tensor<f32>, %b: tensor<2xf32>) -> tensor<f32> {
  return %a : tensor<f32>
}
