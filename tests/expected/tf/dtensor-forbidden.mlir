module {
  func.func @match_depends_on_the_first(%arg0: tensor<4x2xf32>) -> tensor<4x2xf32> {
    %0 = "tf.Relayout"(%arg0) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %1 = "tf.Relayout"(%0) {layout = "sharding_specs:match,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %1 : tensor<4x2xf32>
  }
  func.func @across_meshes(%arg0: tensor<4x2xf32>) -> tensor<4x2xf32> {
    %0 = "tf.Relayout"(%arg0) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*GPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %1 = "tf.Relayout"(%0) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %1 : tensor<4x2xf32>
  }
  func.func @unknown_source_layout(%arg0: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>) {
    %0 = "tf.Relayout"(%arg0) {layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %1 = "tf.CopyToMesh"(%arg0) {mesh = "|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %2 = "tf.CopyToMesh"(%0) {mesh = "|x=2,y=1|*GPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %0, %1, %2 : tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>
  }
  func.func @unused(%arg0: tensor<4x2xf32>) -> tensor<4x2xf32> {
    %0 = "tf.DTensorLayout"(%arg0) {global_shape = #tf_type.shape<4x2>, layout = #dtensor.layout<sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU>} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %arg0 : tensor<4x2xf32>
  }
  func.func @equal_relayouts(%arg0: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>) {
    %0 = "tf.Relayout"(%arg0) {layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %0, %0 : tensor<4x2xf32>, tensor<4x2xf32>
  }
  func.func @no_folding_through(%arg0: tensor<4x2xf32>) -> tensor<4x2xf32> {
    %0 = "tf.Const"() {value = dense<1.5> : tensor<4x2xf32>} : () -> tensor<4x2xf32>
    %1 = "tf.DTensorLayout"(%0) {global_shape = #tf_type.shape<4x2>, layout = #dtensor.layout<sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU>} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %2 = "tf.Neg"(%1) : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %3 = "tf.Relayout"(%2) {layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %4 = "tf.Neg"(%3) : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %4 : tensor<4x2xf32>
  }
  func.func @different_meshes(%arg0: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>) {
    %0 = "tf.Const"() {_mesh = "|x=2|*CPU", value = dense<1.5> : tensor<4x2xf32>} : () -> tensor<4x2xf32>
    %1 = "tf.Const"() {_mesh = "|x=2|*GPU", value = dense<1.5> : tensor<4x2xf32>} : () -> tensor<4x2xf32>
    %2 = "tf.Neg"(%arg0) {_mesh = "|x=2|*CPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %3 = "tf.Neg"(%2) {_mesh = "|x=2|*GPU"} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %0, %1, %3 : tensor<4x2xf32>, tensor<4x2xf32>, tensor<4x2xf32>
  }
  func.func @different_layouts(%arg0: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>) {
    %0 = "tf.Neg"(%arg0) {_layout = ["sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU"]} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %1 = "tf.Neg"(%arg0) {_layout = ["sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU"]} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %2 = "tf.Neg"(%0) : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %1, %2 : tensor<4x2xf32>, tensor<4x2xf32>
  }
  func.func @shardings(%arg0: tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>) {
    %0 = "tf.Const"() {value = dense<1.5> : tensor<4x2xf32>} : () -> tensor<4x2xf32>
    %1 = "tf.XlaSharding"(%0) {sharding = "", unspecified_dims = [1]} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %2 = "tf.XlaSharding"(%1) {sharding = ""} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %3 = "tf.Neg"(%arg0) {_XlaSharding = ""} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %4 = "tf.Neg"(%3) : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %2, %4 : tensor<4x2xf32>, tensor<4x2xf32>
  }
}
