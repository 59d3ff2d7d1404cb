// SPECIALIZE
// The forms of a JAX export with a symbolic size.
func.func @main(%x: tensor<?xf32> {python_test_attrs.static_type = tensor<4xf32>}) -> tensor<?x2xf32> {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %two = stablehlo.constant dense<2> : tensor<1xi32>
  %n = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?xf32>) -> tensor<i32>
  %holds = stablehlo.compare GE, %n, %one, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
  stablehlo.custom_call @shape_assertion(%holds, %n) {error_message = "got {0}", has_side_effect = true} : (tensor<i1>, tensor<i32>) -> ()
  %r:2 = stablehlo.while(%i = %zero, %a = %x) : tensor<i32>, tensor<?xf32>
  cond {
    %go = stablehlo.compare LT, %i, %n, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %go : tensor<i1>
  } do {
    %m = stablehlo.get_dimension_size %a, dim = 0 : (tensor<?xf32>) -> tensor<i32>
    %length = stablehlo.reshape %m : (tensor<i32>) -> tensor<1xi32>
    %step = stablehlo.convert %i : (tensor<i32>) -> tensor<f32>
    %steps = stablehlo.dynamic_broadcast_in_dim %step, %length, dims = [] : (tensor<f32>, tensor<1xi32>) -> tensor<?xf32>
    %y = stablehlo.multiply %steps, %a : tensor<?xf32>
    %next = stablehlo.add %i, %one : tensor<i32>
    stablehlo.return %next, %y : tensor<i32>, tensor<?xf32>
  }
  %rows = stablehlo.reshape %n : (tensor<i32>) -> tensor<1xi32>
  %sizes = stablehlo.concatenate %rows, %two, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %0 = stablehlo.dynamic_broadcast_in_dim %r#1, %sizes, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}
