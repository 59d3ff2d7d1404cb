module {
  func.func @calls() {
    call @traps() : () -> ()
    return
  }
  func.func private @traps() {
    "my.trap"() : () -> ()
  }
  func.func @branches(%arg0: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.constant dense<true> : tensor<i1>
    %1 = "stablehlo.if"(%0) ({
      "my.print_and_return"(%arg0) : (tensor<f32>) -> ()
    }, {
      stablehlo.return %arg0 : tensor<f32>
    }) : (tensor<i1>) -> tensor<f32>
    return %1 : tensor<f32>
  }
}
