func.func @never_runs(%x: tensor<4xf32>) -> tensor<4xf32> {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %limit = stablehlo.constant dense<0> : tensor<i32>
  %r:2 = stablehlo.while(%i = %zero, %a = %x) : tensor<i32>, tensor<4xf32>
  cond {
    %go = stablehlo.compare LT, %i, %limit, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %go : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i32>
    %y = stablehlo.tanh %a : tensor<4xf32>
    stablehlo.return %next, %y : tensor<i32>, tensor<4xf32>
  }
  return %r#1 : tensor<4xf32>
}

func.func @runs_once(%x: tensor<4xf32>) -> tensor<4xf32> {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %limit = stablehlo.constant dense<1> : tensor<i32>
  %r:2 = stablehlo.while(%i = %zero, %a = %x) : tensor<i32>, tensor<4xf32>
  cond {
    %go = stablehlo.compare LT, %i, %limit, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %go : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i32>
    %y = stablehlo.tanh %a : tensor<4xf32>
    stablehlo.return %next, %y : tensor<i32>, tensor<4xf32>
  }
  return %r#1 : tensor<4xf32>
}

func.func @unchanged_and_unused_values(%x: tensor<4xf32>, %w: tensor<4xf32>) -> tensor<4xf32> {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %limit = stablehlo.constant dense<3> : tensor<i32>
  %r:4 = stablehlo.while(%i = %zero, %a = %x, %b = %w, %c = %x) : tensor<i32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
  cond {
    %go = stablehlo.compare LT, %i, %limit, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %go : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i32>
    %y = stablehlo.multiply %a, %b : tensor<4xf32>
    %z = stablehlo.add %c, %y : tensor<4xf32>
    stablehlo.return %next, %y, %b, %z : tensor<i32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
  }
  return %r#1 : tensor<4xf32>
}

// The exponential leaves the loop. The broadcast stays, to be fused with its user.
func.func @invariant_ops(%x: tensor<4xf32>, %s: tensor<f32>) -> tensor<4xf32> {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %limit = stablehlo.constant dense<3> : tensor<i32>
  %r:2 = stablehlo.while(%i = %zero, %a = %x) : tensor<i32>, tensor<4xf32>
  cond {
    %go = stablehlo.compare LT, %i, %limit, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %go : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i32>
    %e = stablehlo.exponential %s : tensor<f32>
    %b = stablehlo.broadcast_in_dim %e, dims = [] : (tensor<f32>) -> tensor<4xf32>
    %y = stablehlo.multiply %a, %b : tensor<4xf32>
    stablehlo.return %next, %y : tensor<i32>, tensor<4xf32>
  }
  return %r#1 : tensor<4xf32>
}

func.func @index_is_never_negative(%x: tensor<4xf32>) -> tensor<4xf32> {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %limit = stablehlo.constant dense<3> : tensor<i32>
  %four = stablehlo.constant dense<4> : tensor<i32>
  %r:3 = stablehlo.while(%i = %zero, %j = %one, %a = %x) : tensor<i32>, tensor<i32>, tensor<4xf32>
  cond {
    %go = stablehlo.compare LT, %i, %limit, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %go : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i32>
    %negative = stablehlo.compare LT, %j, %zero, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %wrapped = stablehlo.add %j, %four : tensor<i32>
    %index = stablehlo.select %negative, %wrapped, %j : tensor<i1>, tensor<i32>
    %part = stablehlo.dynamic_slice %a, %i, sizes = [1] : (tensor<4xf32>, tensor<i32>) -> tensor<1xf32>
    %y = stablehlo.dynamic_update_slice %a, %part, %index : (tensor<4xf32>, tensor<1xf32>, tensor<i32>) -> tensor<4xf32>
    %k = stablehlo.add %j, %one : tensor<i32>
    stablehlo.return %next, %k, %y : tensor<i32>, tensor<i32>, tensor<4xf32>
  }
  return %r#2 : tensor<4xf32>
}

// The second counter is negative at the third turn.
func.func @counter_that_wraps(%x: tensor<4xf32>) -> tensor<4xf32> {
  %zero = stablehlo.constant dense<0> : tensor<i8>
  %one = stablehlo.constant dense<1> : tensor<i8>
  %limit = stablehlo.constant dense<3> : tensor<i8>
  %step = stablehlo.constant dense<100> : tensor<i8>
  %r:3 = stablehlo.while(%i = %zero, %j = %zero, %a = %x) : tensor<i8>, tensor<i8>, tensor<4xf32>
  cond {
    %go = stablehlo.compare LT, %i, %limit, SIGNED : (tensor<i8>, tensor<i8>) -> tensor<i1>
    stablehlo.return %go : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i8>
    %negative = stablehlo.compare LT, %j, %zero, SIGNED : (tensor<i8>, tensor<i8>) -> tensor<i1>
    %bent = stablehlo.tanh %a : tensor<4xf32>
    %y = stablehlo.select %negative, %bent, %a : tensor<i1>, tensor<4xf32>
    %k = stablehlo.add %j, %step : tensor<i8>
    stablehlo.return %next, %k, %y : tensor<i8>, tensor<i8>, tensor<4xf32>
  }
  return %r#2 : tensor<4xf32>
}

func.func @size_that_stays(%x: tensor<4xf32>) -> tensor<?xf32> {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %limit = stablehlo.constant dense<3> : tensor<i32>
  %start = stablehlo.convert %x : (tensor<4xf32>) -> tensor<?xf32>
  %r:2 = stablehlo.while(%i = %zero, %a = %start) : tensor<i32>, tensor<?xf32>
  cond {
    %go = stablehlo.compare LT, %i, %limit, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %go : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i32>
    %y = stablehlo.tanh %a : tensor<?xf32>
    stablehlo.return %next, %y : tensor<i32>, tensor<?xf32>
  }
  return %r#1 : tensor<?xf32>
}

func.func @size_that_grows(%x: tensor<4xf32>) -> tensor<?xf32> {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %limit = stablehlo.constant dense<3> : tensor<i32>
  %start = stablehlo.convert %x : (tensor<4xf32>) -> tensor<?xf32>
  %r:2 = stablehlo.while(%i = %zero, %a = %start) : tensor<i32>, tensor<?xf32>
  cond {
    %go = stablehlo.compare LT, %i, %limit, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %go : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i32>
    %y = stablehlo.concatenate %a, %x, dim = 0 : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>
    stablehlo.return %next, %y : tensor<i32>, tensor<?xf32>
  }
  return %r#1 : tensor<?xf32>
}

func.func @constant_if(%x: tensor<4xf32>) -> tensor<4xf32> {
  %p = stablehlo.constant dense<false> : tensor<i1>
  %0 = "stablehlo.if"(%p) ({
    %a = stablehlo.tanh %x : tensor<4xf32>
    stablehlo.return %a : tensor<4xf32>
  }, {
    %b = stablehlo.negate %x : tensor<4xf32>
    stablehlo.return %b : tensor<4xf32>
  }) : (tensor<i1>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// An index outside the branches means the last one.
func.func @constant_case(%x: tensor<4xf32>) -> tensor<4xf32> {
  %i = stablehlo.constant dense<-1> : tensor<i32>
  %0 = "stablehlo.case"(%i) ({
    %a = stablehlo.tanh %x : tensor<4xf32>
    stablehlo.return %a : tensor<4xf32>
  }, {
    %b = stablehlo.negate %x : tensor<4xf32>
    stablehlo.return %b : tensor<4xf32>
  }) : (tensor<i32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

func.func @case_on_boolean(%x: tensor<4xf32>, %s: tensor<f32>) -> tensor<4xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %p = stablehlo.compare GT, %s, %zero : (tensor<f32>, tensor<f32>) -> tensor<i1>
  %i = stablehlo.convert %p : (tensor<i1>) -> tensor<i32>
  %0 = "stablehlo.case"(%i) ({
    %a = stablehlo.tanh %x : tensor<4xf32>
    stablehlo.return %a : tensor<4xf32>
  }, {
    %b = stablehlo.negate %x : tensor<4xf32>
    stablehlo.return %b : tensor<4xf32>
  }) : (tensor<i32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// %a and %b never change, and are one. %c and %d start equal too, but take different steps.
func.func @equal_bounds(%n: tensor<f32>, %x: tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>) {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %one = stablehlo.constant dense<0.125> : tensor<f32>
  %m = stablehlo.tanh %x : tensor<f32>
  %r:6 = stablehlo.while(%i = %zero, %a = %n, %b = %n, %c = %n, %d = %n, %e = %m) : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
  cond {
    %p = stablehlo.compare LT, %i, %a : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %q = stablehlo.compare LT, %i, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %both = stablehlo.and %p, %q : tensor<i1>
    stablehlo.return %both : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<f32>
    stablehlo.return %next, %a, %b, %e, %c, %d : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
  }
  return %r#0, %r#3, %r#4 : tensor<f32>, tensor<f32>, tensor<f32>
}
