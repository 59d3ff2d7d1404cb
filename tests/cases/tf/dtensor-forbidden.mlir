// Rewrites that would lose a layout or a mesh. Every op here stays, but for those named `%merges` and `%dies`.
// MATH: fast

func.func @match_depends_on_the_first(%x: tensor<4x2xf32>) -> tensor<4x2xf32> {
  %0 = "tf.Relayout"(%x) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %1 = "tf.Relayout"(%0) {layout = "sharding_specs:match,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}

func.func @across_meshes(%x: tensor<4x2xf32>) -> tensor<4x2xf32> {
  %0 = "tf.Relayout"(%x) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*GPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %1 = "tf.Relayout"(%0) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}

func.func @unknown_source_layout(%x: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>) {
  %0 = "tf.Relayout"(%x) {layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %1 = "tf.CopyToMesh"(%x) {mesh = "|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %2 = "tf.CopyToMesh"(%0) {mesh = "|x=2,y=1|*GPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %0, %1, %2 : tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>
}

func.func @unused(%x: tensor<4x2xf32>) -> tensor<4x2xf32> {
  %0 = "tf.DTensorLayout"(%x) {global_shape = #tf_type.shape<4x2>, layout = #dtensor.layout<sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU>} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %dies = "tf.Relayout"(%x) {layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %x : tensor<4x2xf32>
}

func.func @equal_relayouts(%x: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>) {
  %0 = "tf.Relayout"(%x) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %merges = "tf.Relayout"(%x) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %0, %merges : tensor<4x2xf32>, tensor<4x2xf32>
}

func.func @no_folding_through(%x: tensor<4x2xf32>) -> tensor<4x2xf32> {
  %0 = "tf.Const"() {value = dense<1.5> : tensor<4x2xf32>} : () -> tensor<4x2xf32>
  %1 = "tf.DTensorLayout"(%0) {global_shape = #tf_type.shape<4x2>, layout = #dtensor.layout<sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU>} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %2 = "tf.Neg"(%1) : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %3 = "tf.Relayout"(%2) {layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %4 = "tf.Neg"(%3) : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %4 : tensor<4x2xf32>
}

func.func @different_meshes(%x: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>) {
  %0 = "tf.Const"() {value = dense<1.5> : tensor<4x2xf32>, _mesh = "|x=2|*CPU"} : () -> tensor<4x2xf32>
  %1 = "tf.Const"() {value = dense<1.5> : tensor<4x2xf32>, _mesh = "|x=2|*GPU"} : () -> tensor<4x2xf32>
  %2 = "tf.Neg"(%x) {_mesh = "|x=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %3 = "tf.Neg"(%2) {_mesh = "|x=2|*GPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %0, %1, %3 : tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>
}

func.func @different_layouts(%x: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>) {
  %0 = "tf.Neg"(%x) {_layout = ["sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU"]} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %1 = "tf.Neg"(%x) {_layout = ["sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU"]} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %2 = "tf.Neg"(%0) : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %1, %2 : tensor<4x2xf32>, tensor<4x2xf32>
}

func.func @shardings(%x: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>) {
  %0 = "tf.Const"() {value = dense<1.5> : tensor<4x2xf32>} : () -> tensor<4x2xf32>
  %1 = "tf.XlaSharding"(%0) {sharding = "", unspecified_dims = [1]} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %2 = "tf.XlaSharding"(%1) {sharding = ""} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %3 = "tf.Neg"(%x) {_XlaSharding = ""} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %4 = "tf.Neg"(%3) : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %2, %4 : tensor<4x2xf32>, tensor<4x2xf32>
}
