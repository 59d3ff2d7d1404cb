module {
  func.func @relayout_twice(%arg0: tensor<4x2xf32>) -> tensor<4x2xf32> {
    %0 = "tf.Relayout"(%arg0) {layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %0 : tensor<4x2xf32>
  }
  func.func @equivalent_layout(%arg0: tensor<4x2xf32>) -> tensor<4x2xf32> {
    %0 = "tf.DTensorLayout"(%arg0) {global_shape = #tf_type.shape<4x2>, layout = #dtensor.layout<sharding_specs:x,y, mesh:|x=2,y=1|*CPU>} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %0 : tensor<4x2xf32>
  }
  func.func @like_itself(%arg0: tensor<4x2xf32>) -> tensor<4x2xf32> {
    %0 = "tf.Relayout"(%arg0) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %0 : tensor<4x2xf32>
  }
  func.func @asserted_twice(%arg0: tensor<4x2xf32>) -> tensor<4x2xf32> {
    %0 = "tf.DTensorLayout"(%arg0) {global_shape = #tf_type.shape<4x2>, layout = #dtensor.layout<sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU>} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %0 : tensor<4x2xf32>
  }
  func.func @copy_to_own_mesh(%arg0: tensor<4x2xf32>) -> tensor<4x2xf32> {
    %0 = "tf.Relayout"(%arg0) {layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %0 : tensor<4x2xf32>
  }
}
