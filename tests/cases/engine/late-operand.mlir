// The gates cannot merge, since the last bias comes after the first gate. The slices in their window merge all the same.
func.func @late_bias(%x: tensor<2x3xf32>, %h: tensor<2x3xf32>, %wi: tensor<3x2xf32>, %ui: tensor<3x2xf32>, %bi: tensor<2xf32>, %wf: tensor<3x2xf32>, %uf: tensor<3x2xf32>, %bf: tensor<2xf32>, %wg: tensor<3x2xf32>, %ug: tensor<3x2xf32>, %bg: tensor<2xf32>, %wo: tensor<3x2xf32>, %uo: tensor<3x2xf32>, %bo: tensor<2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = stablehlo.slice %x [0:2, 0:2] : (tensor<2x3xf32>) -> tensor<2x2xf32>
  %1 = stablehlo.slice %h [0:2, 0:2] : (tensor<2x3xf32>) -> tensor<2x2xf32>
  %2 = stablehlo.add %0, %1 : tensor<2x2xf32>
  %3 = stablehlo.dot_general %x, %wi, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %4 = stablehlo.dot_general %h, %ui, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %5 = stablehlo.broadcast_in_dim %bi, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
  %6 = stablehlo.add %4, %5 : tensor<2x2xf32>
  %7 = stablehlo.add %3, %6 : tensor<2x2xf32>
  %8 = stablehlo.dot_general %x, %wf, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %9 = stablehlo.dot_general %h, %uf, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %10 = stablehlo.broadcast_in_dim %bf, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
  %11 = stablehlo.add %9, %10 : tensor<2x2xf32>
  %12 = stablehlo.add %8, %11 : tensor<2x2xf32>
  %13 = stablehlo.dot_general %x, %wg, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %14 = stablehlo.dot_general %h, %ug, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %15 = stablehlo.broadcast_in_dim %bg, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
  %16 = stablehlo.add %14, %15 : tensor<2x2xf32>
  %17 = stablehlo.add %13, %16 : tensor<2x2xf32>
  %18 = stablehlo.dot_general %x, %wo, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %19 = stablehlo.dot_general %h, %uo, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %20 = stablehlo.optimization_barrier %bo : tensor<2xf32>
  %21 = stablehlo.broadcast_in_dim %20, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
  %22 = stablehlo.add %19, %21 : tensor<2x2xf32>
  %23 = stablehlo.add %18, %22 : tensor<2x2xf32>
  return %2, %7, %12, %17, %23 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
}
