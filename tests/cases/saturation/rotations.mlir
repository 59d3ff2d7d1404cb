// The rotations of a stencil are slices of one doubled tensor.
// PEER-OPS: 6
func.func @main(%x: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>) {
  %0 = stablehlo.slice %x [1:4, 0:2] : (tensor<4x2xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.slice %x [0:1, 0:2] : (tensor<4x2xf32>) -> tensor<1x2xf32>
  %2 = stablehlo.concatenate %0, %1, dim = 0 : (tensor<3x2xf32>, tensor<1x2xf32>) -> tensor<4x2xf32>
  %3 = stablehlo.slice %x [3:4, 0:2] : (tensor<4x2xf32>) -> tensor<1x2xf32>
  %4 = stablehlo.slice %x [0:3, 0:2] : (tensor<4x2xf32>) -> tensor<3x2xf32>
  %5 = stablehlo.concatenate %3, %4, dim = 0 : (tensor<1x2xf32>, tensor<3x2xf32>) -> tensor<4x2xf32>
  return %2, %5 : tensor<4x2xf32>, tensor<4x2xf32>
}
