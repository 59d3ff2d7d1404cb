// Calls are inlined and their functions removed, unless they are recursive or marked.
func.func @main(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %0 = call @twice(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %1 = call @twice(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %2 = call @kept(%0) : (tensor<4xf32>) -> tensor<4xf32>
  %3 = call @kept(%1) : (tensor<4xf32>) -> tensor<4xf32>
  %unused = call @kept(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %4 = call @forever(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return %2, %3, %4 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}
func.func private @twice(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.sine %x : tensor<4xf32>
  %1 = stablehlo.sine %0 : tensor<4xf32> loc("inner")
  return %1 : tensor<4xf32>
}
func.func private @kept(%x: tensor<4xf32>) -> tensor<4xf32> attributes {no_inline} {
  %0 = stablehlo.cosine %x : tensor<4xf32>
  return %0 : tensor<4xf32>
}
func.func private @forever(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = call @forever(%x) : (tensor<4xf32>) -> tensor<4xf32>
  "unknown.op"() {hook = #unknown.function<@named_in_text>} : () -> ()
  return %0 : tensor<4xf32>
}
func.func private @named_in_text()
func.func private @unused()
