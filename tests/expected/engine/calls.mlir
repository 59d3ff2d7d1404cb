module {
  func.func @main(%arg0: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
    %0 = stablehlo.sine %arg0 : tensor<4xf32>
    %1 = stablehlo.sine %0 : tensor<4xf32> loc("inner")
    %2 = call @kept(%1) : (tensor<4xf32>) -> tensor<4xf32>
    %3 = call @forever(%arg0) : (tensor<4xf32>) -> tensor<4xf32>
    return %2, %2, %3 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
  }
  func.func private @kept(%arg0: tensor<4xf32>) -> tensor<4xf32> attributes {no_inline} {
    %0 = stablehlo.cosine %arg0 : tensor<4xf32>
    return %0 : tensor<4xf32>
  }
  func.func private @forever(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    %0 = call @forever(%arg0) : (tensor<4xf32>) -> tensor<4xf32>
    "unknown.op"() {hook = #unknown.function<@named_in_text>} : () -> ()
    return %0 : tensor<4xf32>
  }
  func.func private @named_in_text()
}
