// A branch may use a value from outside, but nothing merges into a reducer or an unknown op's region.
func.func @main(%x: tensor<f32>, %xs: tensor<4xf32>, %test: tensor<i1>) -> (tensor<f32>, tensor<f32>, tensor<f32>) {
  %half = stablehlo.constant dense<0.5> : tensor<f32>
  %outer = stablehlo.power %x, %half : tensor<f32>
  %0 = "stablehlo.if"(%test) ({
    %c = stablehlo.constant dense<0.5> : tensor<f32>
    %again = stablehlo.power %x, %c : tensor<f32>
    %y = stablehlo.sine %again : tensor<f32>
    stablehlo.return %y : tensor<f32>
  }, {
    stablehlo.return %x : tensor<f32>
  }) : (tensor<i1>) -> tensor<f32>
  %1 = "stablehlo.reduce"(%xs, %outer) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.constant dense<0.5> : tensor<f32>
    %y = stablehlo.clamp %c, %a, %b : tensor<f32>
    stablehlo.return %y : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  %same = "stablehlo.reduce"(%xs, %outer) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.constant dense<0.5> : tensor<f32>
    %y = stablehlo.clamp %c, %a, %b : tensor<f32>
    stablehlo.return %y : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  "unknown.region"() ({
    %c = stablehlo.constant dense<0.25> : tensor<f32>
    %folded = stablehlo.add %c, %c : tensor<f32>
    "unknown.end"(%folded) : (tensor<f32>) -> ()
  }, {
    %cycle = stablehlo.negate %back : tensor<f32>
    %back = stablehlo.negate %cycle : tensor<f32>
  }) : () -> ()
  return %0, %1, %same : tensor<f32>, tensor<f32>, tensor<f32>
}
