// An unknown op that ends a block may do anything, so it is not taken for a return.

func.func @calls() {
  call @traps() : () -> ()
  return
}

func.func private @traps() {
  "my.trap"() : () -> ()
}

func.func @branches(%x: tensor<f32>) -> tensor<f32> {
  %true = stablehlo.constant dense<true> : tensor<i1>
  %0 = "stablehlo.if"(%true) ({
    "my.print_and_return"(%x) : (tensor<f32>) -> ()
  }, {
    stablehlo.return %x : tensor<f32>
  }) : (tensor<i1>) -> tensor<f32>
  return %0 : tensor<f32>
}
