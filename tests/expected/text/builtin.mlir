#map = affine_map<(d0, d1) -> (d1, d0)>
#set = affine_set<(d0) : (d0 - 1 >= 0)>
#pair = [1, 2]
!handle = !other.handle<"a > b", [1]>
#loc1 = loc("a.py":1:2)
module @named attributes {other.flag} {
  "other.attributes"() {arrays = [array<i64>, array<i32: 1, -2>, array<i1: true>, array<f32: 1.5>], bar = tensor<*xf32>, bools = [true, false, true], floats = [1.0 : f64, -0.0 : f32, 0.100097656 : bf16, 0x7FC00001 : f32, 0x7C00 : f16, 1.0e+300 : f64, 6.0 : f4E2M1FN, 1.0 : tf32], foreign = [#other<"text">, #other<color RED>, #other.thing, #other.typed<1> : i32, distinct[0]<unit>, loc(unknown)], ints = [1, -1 : i8, -1 : i8, 255 : ui8, -128 : si8, 16, 3 : index, 18446744073709551615 : ui64, 1 : i128, -2 : i2], maps = [#map, #set, strided<[1, ?], offset: ?>], nested = {a = [[], [#pair]], b = {}}, "odd key" = 1 : i64, strings = ["", "a\0A\22\\\FF", "\C3\A9", "typed" : i32], symbols = [@a, @"b c"::@d], types = [i1, tensor<?x0x2xf32>, (i32) -> f32, () -> (), () -> ((i1) -> i1), tuple<>, tuple<i1, !handle>, none, complex<f64>, complex<i32>, memref<4x?xf32>, vector<[4]xi1>, !tf_type.string, tensor<4xf32, #other.sparse<{a = 1}>>, tensor<2x!quant.uniform<i8:f32, 0.5:-1>>, tensor<!tf_type.resource<tensor<*xf32>>>], unit} : () -> ()
  "other.constants"() {bools = dense<[true, false]> : tensor<2xi1>, complex = dense<[(1.0,-0.0), (0x7FC00000,2.5)]> : tensor<2xcomplex<f32>>, empty = dense<> : tensor<0x2xf32>, empty_list = dense<> : tensor<0xi1>, hex = dense<[1.0, -2.0]> : tensor<2xf32>, hex_splat = dense<1> : tensor<3xui16>, indices = dense<[0, -1]> : tensor<2xindex>, matrix = dense<[[1, -2], [3, 4]]> : tensor<2x2xi4>, nans = dense<[0x7FC00001, 0xFF800000, 1.0e-45]> : tensor<3xf32>, narrow = dense<[0.5, 448.0]> : tensor<2xf8E4M3FN>, sparse = sparse<[[0]], [1.0]> : tensor<4xf32>, splat = dense<1> : tensor<2xi32>, strings = dense<["a > b", "0x00"]> : tensor<2x!tf_type.string>, vector = dense<1> : vector<2xi8>} : () -> ()
  func.func private @declared(i32 {other.a}, f32) -> (i1 {other.b = 1 : i64})
  func.func @blocks(%arg0: i1 loc(#loc1), %arg1: tensor<2xf32> {other.c}) -> tensor<2xf32> {
    %0 = arith.constant dense_resource<blob> : tensor<2xf32> loc(#loc2)
    %1:3 = "other.several"() <{p = 1 : i64}> {q} : () -> (i1, i2, i3)
    "other.branch"(%arg0, %1#2)[^bb3] : (i1, i3) -> ()
  ^bb1:
    "other.branch"(%2)[^bb2] : (i64) -> ()
  ^bb2(%arg2: tensor<2xf32>):
    return %arg2 : tensor<2xf32>
  ^bb3:
    "other.graph"() ({
      %3 = "other.node"(%4) : (i1) -> i1
      %4 = "other.node"(%3) : (i1) -> i1
    }, {
    }) : () -> ()
    %2 = arith.constant 3 : i64
    "other.branch"()[^bb1] : () -> ()
  }
} loc(callsite(#loc1 at "main"))
#loc2 = loc(fused[#loc1, "b"])

{-#
  dialect_resources: {
    builtin: {
      blob: "0x040000000000803F00000040"
    }
  }
#-}
