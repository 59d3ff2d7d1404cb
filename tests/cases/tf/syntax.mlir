// The custom forms of tf_executor and tf_device. A graph with the control flow of TensorFlow 1 stays as it is.
func.func @a(%x: tensor<f32>, %p: tensor<i1>, %i: tensor<i32>, %u: tensor<*xf32>) -> tensor<f32> {
 %r = tf_executor.graph {
  %c = tf_executor.ControlTrigger {foo}
  %bare = tf_executor.ControlTrigger {}
  %c2 = tf_executor.ControlTrigger %c, %c
  %s:3 = tf_executor.Switch %x, %p, %c : tensor<f32> {foo}
  %t:3 = tf_executor.Switch %x, %p, %c : (tensor<f32>, tensor<i1>, !tf_executor.control) -> (tensor<*xf32>, tensor<f32>, !tf_executor.control)
  %n:4 = tf_executor._SwitchN %x, %i of 3 (%c, %c2) : tensor<f32> {foo}
  %m:3 = tf_executor.Merge %x, %x, %c : tensor<f32>
  %m2:3 = tf_executor.Merge %x, %u, %x, %c : (tensor<f32>, tensor<*xf32>, tensor<f32>, !tf_executor.control) -> (tensor<*xf32>, tensor<i32>, !tf_executor.control)
  %e:2 = tf_executor.Enter %x, %c frame "f" parallel_iterations 4 constant : tensor<f32> {foo}
  %e2:2 = tf_executor.Enter %x frame "f" : (tensor<f32>) -> (tensor<*xf32>, !tf_executor.control)
  %z:3 = tf_executor.NextIteration.Source : tensor<f32> {foo}
  tf_executor.NextIteration.Sink [%z#1] %x, %c : tensor<f32> {foo}
  %ex:2 = tf_executor.Exit %x, %c : tensor<f32> {foo}
  %l:2 = tf_executor.LoopCond %p, %c : tensor<i1> {foo}
  %k = tf_executor.island(%c) { } {foo}
  %k2:2 = tf_executor.island { tf_executor.yield %x : tensor<f32> {bar} }
  tf_executor.fetch %x, %c : tensor<f32>, !tf_executor.control {foo}
 } {foo}
 tf_executor.graph {}
 %q:2 = tf_device.replicate([%x, %x] as %a: tensor<f32>, %i as %b: tensor<i32>) {n = 2 : i32, devices = {D = ["/cpu:0","/cpu:1"]}} {
   tf_device.return %a : tensor<f32>
 }
 tf_device.replicate {n = 2 : i32} { }
 %w = "tf_device.launch"() ({ tf_device.return %x : tensor<f32> }) {device = "x"} : () -> tensor<f32>
 %v = tf_device.remote_run "h" @b(%x) {foo} : (tensor<f32>) -> tensor<f32>
 tf_device.send %x "k" "h" {foo} : tensor<f32>
 %y = tf_device.receive "k" "h" {foo} : tensor<f32>
 %cf = "tf_device.cluster_func"(%x) {func = @b} : (tensor<f32>) -> tensor<f32>
 %lf = "tf_device.launch_func"(%x) {func = @b, device = "d"} : (tensor<f32>) -> tensor<f32>
 return %r : tensor<f32>
}
func.func @b(%x: tensor<f32>) -> tensor<f32> { return %x : tensor<f32> }
func.func @branches(%p: i1, %x: tensor<f32>) -> tensor<f32> {
  cf.cond_br %p, ^left(%x : tensor<f32>), ^right
^left(%y: tensor<f32>):
  return %y : tensor<f32>
^right:
  cf.br ^left(%x : tensor<f32>)
}
