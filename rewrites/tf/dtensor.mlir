func.func @relayout_twice(%x: tensor<4x2xf32>) -> tensor<4x2xf32> {
  %0 = "tf.Relayout"(%x) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %1 = "tf.Relayout"(%0) {layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}

// The dimension y has one shard.
func.func @equivalent_layout(%x: tensor<4x2xf32>) -> tensor<4x2xf32> {
  %0 = "tf.DTensorLayout"(%x) {global_shape = #tf_type.shape<4x2>, layout = #dtensor.layout<sharding_specs:x,y, mesh:|x=2,y=1|*CPU>} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %1 = "tf.Relayout"(%0) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}

func.func @like_itself(%x: tensor<4x2xf32>) -> tensor<4x2xf32> {
  %0 = "tf.Relayout"(%x) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %1 = "tf.RelayoutLike"(%0, %0) : (tensor<4x2xf32>, tensor<4x2xf32>) -> tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}

func.func @asserted_twice(%x: tensor<4x2xf32>) -> tensor<4x2xf32> {
  %0 = "tf.DTensorLayout"(%x) {global_shape = #tf_type.shape<4x2>, layout = #dtensor.layout<sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU>} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %1 = "tf.DTensorLayout"(%0) {global_shape = #tf_type.shape<4x2>, layout = #dtensor.layout<sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU>} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}

func.func @copy_to_own_mesh(%x: tensor<4x2xf32>) -> tensor<4x2xf32> {
  %0 = "tf.Relayout"(%x) {layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %1 = "tf.CopyToMesh"(%0) {mesh = "|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}

// With `match`, the first layout shows through the second.
func.func @layouts_that_depend_on_the_first(%x: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>) {
  %0 = "tf.Relayout"(%x) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %1 = "tf.Relayout"(%0) {layout = "sharding_specs:match,y, mesh:|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %2 = "tf.Relayout"(%0) {layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %1, %2 : tensor<4x2xf32>, tensor<4x2xf32>
}

func.func @layouts_that_differ(%x: tensor<4x2xf32>, %y: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>) {
  %0 = "tf.Relayout"(%x) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %1 = "tf.Relayout"(%y) {layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %2 = "tf.RelayoutLike"(%0, %1) : (tensor<4x2xf32>, tensor<4x2xf32>) -> tensor<4x2xf32>
  %3 = "tf.Relayout"(%y) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %4 = "tf.RelayoutLike"(%0, %3) : (tensor<4x2xf32>, tensor<4x2xf32>) -> tensor<4x2xf32>
  %5 = "tf.CopyToMesh"(%0) {mesh = "|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %6 = "tf.Relayout"(%y) {layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %7 = "tf.CopyToMesh"(%6) {mesh = "|x=4|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %2, %4, %5, %7 : tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>
}

func.func @asserted_differently(%x: tensor<4x2xf32>) -> tensor<4x2xf32> {
  %0 = "tf.DTensorLayout"(%x) {global_shape = #tf_type.shape<4x2>, layout = #dtensor.layout<sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU>} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %1 = "tf.DTensorLayout"(%0) {global_shape = #tf_type.shape<4x2>, layout = #dtensor.layout<sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU>} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}
