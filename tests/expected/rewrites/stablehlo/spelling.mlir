module {
  func.func @one_hot_rows(%arg0: tensor<2x3x4xi1>, %arg1: tensor<2x3xf32>) -> tensor<2x4xf32> {
    %0 = stablehlo.constant dense<1.0> : tensor<2x3x4xf32>
    %1 = stablehlo.constant dense<0.0> : tensor<2x3x4xf32>
    %2 = stablehlo.select %arg0, %0, %1 : tensor<2x3x4xi1>, tensor<2x3x4xf32>
    %3 = stablehlo.dot_general %2, %arg1, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<2x3x4xf32>, tensor<2x3xf32>) -> tensor<2x4xf32>
    return %3 : tensor<2x4xf32>
  }
  func.func @unsigned_bytes_as_f32(%arg0: tensor<2x3xf32>, %arg1: tensor<3x2xui8>) -> tensor<2x2xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<3x2xui8>) -> tensor<3x2xi32>
    %1 = stablehlo.convert %0 : (tensor<3x2xi32>) -> tensor<3x2xf32>
    %2 = stablehlo.dot_general %arg0, %1, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    return %2 : tensor<2x2xf32>
  }
  func.func @unsigned_bytes_as_i32(%arg0: tensor<2x3xi32>, %arg1: tensor<3x2xui8>) -> tensor<2x2xi32> {
    %0 = stablehlo.convert %arg1 : (tensor<3x2xui8>) -> tensor<3x2xui32>
    %1 = stablehlo.convert %0 : (tensor<3x2xui32>) -> tensor<3x2xi32>
    %2 = stablehlo.dot_general %arg0, %1, contracting_dims = [1] x [0] : (tensor<2x3xi32>, tensor<3x2xi32>) -> tensor<2x2xi32>
    return %2 : tensor<2x2xi32>
  }
  func.func @gate_and_up(%arg0: tensor<2x3xf32>) -> (tensor<2x2xf32>, tensor<2x3xf32>) {
    %0 = stablehlo.constant dense<[[0.75, -1.25], [2.25, 1.75], [-2.5, 1.25]]> : tensor<3x2xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %2 = stablehlo.constant dense<[[-0.75, -1.75, 1.5], [0.75, -2.5, 2.25], [2.25, 0.75, 1.25]]> : tensor<3x3xf32>
    %3 = stablehlo.dot_general %arg0, %2, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x3xf32>) -> tensor<2x3xf32>
    return %1, %3 : tensor<2x2xf32>, tensor<2x3xf32>
  }
  func.func @weights_with_heads(%arg0: tensor<2x3xf32>) -> tensor<2x2x2xf32> {
    %0 = stablehlo.constant dense<[[[0.75, -1.25], [2.25, 1.75]], [[-2.5, 1.25], [-0.75, -1.75]], [[1.5, 0.75], [-2.5, 2.25]]]> : tensor<3x2x2xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2x2xf32>) -> tensor<2x2x2xf32>
    return %1 : tensor<2x2x2xf32>
  }
  func.func @heads_summed_out_of_order(%arg0: tensor<2x1x3xf32>) -> tensor<1x2xf32> {
    %0 = stablehlo.constant dense<[[[2.25, 0.75], [1.25, -2.5]], [[-1.5, -2.25], [-1.5, -0.75]], [[0.25, -0.75], [-0.75, -2.25]]]> : tensor<3x2x2xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [2, 0] x [0, 2] : (tensor<2x1x3xf32>, tensor<3x2x2xf32>) -> tensor<1x2xf32>
    return %1 : tensor<1x2xf32>
  }
  func.func @int8_weights_with_heads(%arg0: tensor<1x3xf32>) -> tensor<1x2x2xf32> {
    %0 = stablehlo.constant dense<[[[0, 4], [7, 3], [9, 2]], [[8, 9], [4, 9], [-2, 1]]]> : tensor<2x3x2xi8>
    %1 = stablehlo.convert %0 : (tensor<2x3x2xi8>) -> tensor<2x3x2xf32>
    %2 = stablehlo.dot_general %arg0, %1, contracting_dims = [1] x [1] : (tensor<1x3xf32>, tensor<2x3x2xf32>) -> tensor<1x2x2xf32>
    return %2 : tensor<1x2x2xf32>
  }
  func.func @int8_gate_and_up(%arg0: tensor<2x3xf32>) -> (tensor<2x2xf32>, tensor<2x1xf32>) {
    %0 = stablehlo.constant dense<[[3, -5], [9, 7], [-10, 5]]> : tensor<3x2xi8>
    %1 = stablehlo.convert %0 : (tensor<3x2xi8>) -> tensor<3x2xf32>
    %2 = stablehlo.dot_general %arg0, %1, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %3 = stablehlo.constant dense<[[-3], [6], [2]]> : tensor<3x1xi8>
    %4 = stablehlo.convert %3 : (tensor<3x1xi8>) -> tensor<3x1xf32>
    %5 = stablehlo.dot_general %arg0, %4, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x1xf32>) -> tensor<2x1xf32>
    return %2, %5 : tensor<2x2xf32>, tensor<2x1xf32>
  }
  func.func @experts_on_the_left(%arg0: tensor<2x3xf32>) -> tensor<2x2x2xf32> {
    %0 = stablehlo.constant dense<[[[0.75, -1.25], [2.25, 1.75], [-2.5, 1.25]], [[-0.75, -1.75], [1.5, 0.75], [-2.5, 2.25]]]> : tensor<2x3x2xf32>
    %1 = stablehlo.dot_general %0, %arg0, contracting_dims = [1] x [1] : (tensor<2x3x2xf32>, tensor<2x3xf32>) -> tensor<2x2x2xf32>
    return %1 : tensor<2x2x2xf32>
  }
  func.func @weights_for_each_expert(%arg0: tensor<2x2x3xf32>) -> tensor<2x2x2xf32> {
    %0 = stablehlo.constant dense<[[[0.75, -1.25], [2.25, 1.75], [-2.5, 1.25]], [[-0.75, -1.75], [1.5, 0.75], [-2.5, 2.25]]]> : tensor<2x3x2xf32>
    %1 = stablehlo.dot_general %arg0, %0, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<2x2x3xf32>, tensor<2x3x2xf32>) -> tensor<2x2x2xf32>
    return %1 : tensor<2x2x2xf32>
  }
  func.func @one_token(%arg0: tensor<1x3xf32>) -> tensor<1x2xf32> {
    %0 = stablehlo.constant dense<[[0.75, -1.25], [2.25, 1.75], [-2.5, 1.25]]> : tensor<3x2xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<1x3xf32>, tensor<3x2xf32>) -> tensor<1x2xf32>
    return %1 : tensor<1x2xf32>
  }
  func.func @tied_layers(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = stablehlo.constant dense<[[-0.75, -1.75, 1.5], [0.75, -2.5, 2.25], [2.25, 0.75, 1.25]]> : tensor<3x3xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x3xf32>) -> tensor<2x3xf32>
    %2 = stablehlo.tanh %1 : tensor<2x3xf32>
    %3 = stablehlo.dot_general %2, %0, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x3xf32>) -> tensor<2x3xf32>
    return %3 : tensor<2x3xf32>
  }
}
