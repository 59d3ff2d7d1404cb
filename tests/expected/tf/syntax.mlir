module {
  func.func @a(%arg0: tensor<f32>, %arg1: tensor<i1>, %arg2: tensor<i32>, %arg3: tensor<*xf32>) -> tensor<f32> {
    %0 = tf_executor.graph {
      %1 = "tf_executor.ControlTrigger"() {foo} : () -> !tf_executor.control
      %2 = "tf_executor.ControlTrigger"() : () -> !tf_executor.control
      %3 = tf_executor.ControlTrigger %1, %1
      %4:3 = tf_executor.Switch %arg0, %arg1, %1 : tensor<f32> {foo}
      %5:3 = tf_executor.Switch %arg0, %arg1, %1 : (tensor<f32>, tensor<i1>, !tf_executor.control) -> (tensor<*xf32>, tensor<f32>, !tf_executor.control)
      %6:4 = tf_executor._SwitchN %arg0, %arg2 of 3 (%1, %3) : tensor<f32> {foo}
      %7:3 = tf_executor.Merge %arg0, %arg0, %1 : tensor<f32>
      %8:3 = tf_executor.Merge %arg0, %arg3, %arg0, %1 : (tensor<f32>, tensor<*xf32>, tensor<f32>, !tf_executor.control) -> (tensor<*xf32>, tensor<i32>, !tf_executor.control)
      %9:2 = tf_executor.Enter %arg0, %1 frame "f" parallel_iterations 4 constant : tensor<f32> {foo}
      %10:2 = "tf_executor.Enter"(%arg0) <{frame_name = "f", is_constant = false, parallel_iterations = 10 : i64}> : (tensor<f32>) -> (tensor<*xf32>, !tf_executor.control)
      %11:3 = tf_executor.NextIteration.Source : tensor<f32> {foo}
      tf_executor.NextIteration.Sink [%11#1] %arg0, %1 : tensor<f32> {foo}
      %12:2 = tf_executor.Exit %arg0, %1 : tensor<f32> {foo}
      %13:2 = tf_executor.LoopCond %arg1, %1 : tensor<i1> {foo}
      %14 = tf_executor.island (%1) {
        tf_executor.yield
      } {foo}
      %15:2 = tf_executor.island {
        tf_executor.yield %arg0 : tensor<f32> {bar}
      }
      tf_executor.fetch %arg0, %1 : tensor<f32>, !tf_executor.control {foo}
    } {foo}
    %16:2 = tf_device.replicate ([%arg0, %arg0] as %arg4: tensor<f32>, %arg2 as %arg5: tensor<i32>) {devices = {D = ["/cpu:0", "/cpu:1"]}, n = 2 : i32} {
      tf_device.return %arg4 : tensor<f32>
    }
    tf_device.replicate {n = 2 : i32} {
      tf_device.return
    }
    %17 = tf_device.remote_run "h" @b(%arg0) {foo} : (tensor<f32>) -> tensor<f32>
    tf_device.send %arg0 "k" "h" {foo} : tensor<f32>
    %18 = tf_device.receive "k" "h" {foo} : tensor<f32>
    %19 = "tf_device.cluster_func"(%arg0) {func = @b} : (tensor<f32>) -> tensor<f32>
    %20 = "tf_device.launch_func"(%arg0) {device = "d", func = @b} : (tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
  func.func @b(%arg0: tensor<f32>) -> tensor<f32> {
    return %arg0 : tensor<f32>
  }
  func.func @branches(%arg0: i1, %arg1: tensor<f32>) -> tensor<f32> {
    "cf.cond_br"(%arg0, %arg1)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, tensor<f32>) -> ()
  ^bb1(%arg2: tensor<f32>):
    return %arg2 : tensor<f32>
  ^bb2:
    "cf.br"(%arg1)[^bb1] : (tensor<f32>) -> ()
  }
}
