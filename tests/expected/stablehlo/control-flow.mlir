module {
  func.func @never_runs(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    return %arg0 : tensor<4xf32>
  }
  func.func @runs_once(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    %0 = stablehlo.tanh %arg0 : tensor<4xf32>
    return %0 : tensor<4xf32>
  }
  func.func @unchanged_and_unused_values(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> tensor<4xf32> {
    %0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.constant dense<1> : tensor<i32>
    %2 = stablehlo.constant dense<3> : tensor<i32>
    %3:2 = stablehlo.while(%arg2 = %0, %arg3 = %arg0) : tensor<i32>, tensor<4xf32>
    cond {
      %4 = stablehlo.compare LT, %arg2, %2, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %4 : tensor<i1>
    } do {
      %5 = stablehlo.add %arg2, %1 : tensor<i32>
      %6 = stablehlo.multiply %arg3, %arg1 : tensor<4xf32>
      stablehlo.return %5, %6 : tensor<i32>, tensor<4xf32>
    }
    return %3#1 : tensor<4xf32>
  }
  func.func @invariant_ops(%arg0: tensor<4xf32>, %arg1: tensor<f32>) -> tensor<4xf32> {
    %0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.constant dense<1> : tensor<i32>
    %2 = stablehlo.constant dense<3> : tensor<i32>
    %3 = stablehlo.exponential %arg1 : tensor<f32>
    %4:2 = stablehlo.while(%arg2 = %0, %arg3 = %arg0) : tensor<i32>, tensor<4xf32>
    cond {
      %5 = stablehlo.compare LT, %arg2, %2, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %5 : tensor<i1>
    } do {
      %6 = stablehlo.add %arg2, %1 : tensor<i32>
      %7 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<f32>) -> tensor<4xf32>
      %8 = stablehlo.multiply %arg3, %7 : tensor<4xf32>
      stablehlo.return %6, %8 : tensor<i32>, tensor<4xf32>
    }
    return %4#1 : tensor<4xf32>
  }
  func.func @index_is_never_negative(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    %0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.constant dense<1> : tensor<i32>
    %2 = stablehlo.constant dense<3> : tensor<i32>
    %3:2 = stablehlo.while(%arg1 = %0, %arg2 = %arg0) : tensor<i32>, tensor<4xf32>
    cond {
      %4 = stablehlo.compare LT, %arg1, %2, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %4 : tensor<i1>
    } do {
      %5 = stablehlo.add %arg1, %1 : tensor<i32>
      %6 = stablehlo.dynamic_slice %arg2, %arg1, sizes = [1] : (tensor<4xf32>, tensor<i32>) -> tensor<1xf32>
      %7 = stablehlo.dynamic_update_slice %arg2, %6, %5 : (tensor<4xf32>, tensor<1xf32>, tensor<i32>) -> tensor<4xf32>
      stablehlo.return %5, %7 : tensor<i32>, tensor<4xf32>
    }
    return %3#1 : tensor<4xf32>
  }
  func.func @counter_that_wraps(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    %0 = stablehlo.constant dense<0> : tensor<i8>
    %1 = stablehlo.constant dense<1> : tensor<i8>
    %2 = stablehlo.constant dense<3> : tensor<i8>
    %3 = stablehlo.constant dense<100> : tensor<i8>
    %4:3 = stablehlo.while(%arg1 = %0, %arg2 = %0, %arg3 = %arg0) : tensor<i8>, tensor<i8>, tensor<4xf32>
    cond {
      %5 = stablehlo.compare LT, %arg1, %2, SIGNED : (tensor<i8>, tensor<i8>) -> tensor<i1>
      stablehlo.return %5 : tensor<i1>
    } do {
      %6 = stablehlo.add %arg1, %1 : tensor<i8>
      %7 = stablehlo.compare LT, %arg2, %0, SIGNED : (tensor<i8>, tensor<i8>) -> tensor<i1>
      %8 = stablehlo.tanh %arg3 : tensor<4xf32>
      %9 = stablehlo.select %7, %8, %arg3 : tensor<i1>, tensor<4xf32>
      %10 = stablehlo.add %arg2, %3 : tensor<i8>
      stablehlo.return %6, %10, %9 : tensor<i8>, tensor<i8>, tensor<4xf32>
    }
    return %4#2 : tensor<4xf32>
  }
  func.func @size_that_stays(%arg0: tensor<4xf32>) -> tensor<?xf32> {
    %0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.constant dense<1> : tensor<i32>
    %2 = stablehlo.constant dense<3> : tensor<i32>
    %3:2 = "stablehlo.while"(%0, %arg0) ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<4xf32>):
      %4 = stablehlo.compare LT, %arg1, %2, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %4 : tensor<i1>
    }, {
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<4xf32>):
      %5 = stablehlo.add %arg3, %1 : tensor<i32>
      %6 = stablehlo.tanh %arg4 : tensor<4xf32>
      stablehlo.return %5, %6 : tensor<i32>, tensor<4xf32>
    }) : (tensor<i32>, tensor<4xf32>) -> (tensor<i32>, tensor<?xf32>)
    return %3#1 : tensor<?xf32>
  }
  func.func @size_that_grows(%arg0: tensor<4xf32>) -> tensor<?xf32> {
    %0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.constant dense<1> : tensor<i32>
    %2 = stablehlo.constant dense<3> : tensor<i32>
    %3:2 = "stablehlo.while"(%0, %arg0) ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<?xf32>):
      %4 = stablehlo.compare LT, %arg1, %2, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %4 : tensor<i1>
    }, {
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<?xf32>):
      %5 = stablehlo.add %arg3, %1 : tensor<i32>
      %6 = stablehlo.concatenate %arg4, %arg0, dim = 0 : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>
      stablehlo.return %5, %6 : tensor<i32>, tensor<?xf32>
    }) : (tensor<i32>, tensor<4xf32>) -> (tensor<i32>, tensor<?xf32>)
    return %3#1 : tensor<?xf32>
  }
  func.func @constant_if(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    %0 = stablehlo.negate %arg0 : tensor<4xf32>
    return %0 : tensor<4xf32>
  }
  func.func @constant_case(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    %0 = stablehlo.negate %arg0 : tensor<4xf32>
    return %0 : tensor<4xf32>
  }
  func.func @case_on_boolean(%arg0: tensor<4xf32>, %arg1: tensor<f32>) -> tensor<4xf32> {
    %0 = stablehlo.constant dense<0.0> : tensor<f32>
    %1 = stablehlo.compare GT, %arg1, %0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %2 = "stablehlo.if"(%1) ({
      %3 = stablehlo.negate %arg0 : tensor<4xf32>
      stablehlo.return %3 : tensor<4xf32>
    }, {
      %4 = stablehlo.tanh %arg0 : tensor<4xf32>
      stablehlo.return %4 : tensor<4xf32>
    }) : (tensor<i1>) -> tensor<4xf32>
    return %2 : tensor<4xf32>
  }
  func.func @equal_bounds(%arg0: tensor<f32>, %arg1: tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>) {
    %0 = stablehlo.constant dense<0.0> : tensor<f32>
    %1 = stablehlo.constant dense<0.125> : tensor<f32>
    %2 = stablehlo.tanh %arg1 : tensor<f32>
    %3:4 = stablehlo.while(%arg2 = %0, %arg3 = %arg0, %arg4 = %arg0, %arg5 = %2) : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
    cond {
      %4 = stablehlo.compare LT, %arg2, %arg0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
      stablehlo.return %4 : tensor<i1>
    } do {
      %5 = stablehlo.add %arg2, %1 : tensor<f32>
      stablehlo.return %5, %arg5, %arg3, %arg4 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
    }
    return %3#0, %3#1, %3#2 : tensor<f32>, tensor<f32>, tensor<f32>
  }
}
