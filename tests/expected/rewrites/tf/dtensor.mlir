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
  func.func @layouts_that_depend_on_the_first(%arg0: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>) {
    %0 = "tf.Relayout"(%arg0) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %1 = "tf.Relayout"(%0) {layout = "sharding_specs:match,y, mesh:|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %2 = "tf.Relayout"(%0) {layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %1, %2 : tensor<4x2xf32>, tensor<4x2xf32>
  }
  func.func @layouts_that_differ(%arg0: tensor<4x2xf32>, %arg1: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>) {
    %0 = "tf.Relayout"(%arg0) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %1 = "tf.Relayout"(%arg1) {layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %2 = "tf.RelayoutLike"(%0, %1) : (tensor<4x2xf32>, tensor<4x2xf32>) -> tensor<4x2xf32>
    %3 = "tf.CopyToMesh"(%0) {mesh = "|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %4 = "tf.Relayout"(%arg1) {layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %5 = "tf.CopyToMesh"(%4) {mesh = "|x=4|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %2, %0, %3, %5 : tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>
  }
  func.func @asserted_differently(%arg0: tensor<4x2xf32>) -> tensor<4x2xf32> {
    %0 = "tf.DTensorLayout"(%arg0) {global_shape = #tf_type.shape<4x2>, layout = #dtensor.layout<sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU>} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %1 = "tf.DTensorLayout"(%0) {global_shape = #tf_type.shape<4x2>, layout = #dtensor.layout<sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU>} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %1 : tensor<4x2xf32>
  }
}
