//! `eggfold graph`.

use expect_test::expect;

use crate::command::{eggfold, folder};

/// The graph's lines, without the default styles.
fn drawn(program: &str) -> String {
    let (status, printed, told) = eggfold(&folder(&[("drawn.mlir", program)]), "graph drawn.mlir");
    assert_eq!((status, &*told), (0, ""));
    printed.lines().filter(|line| !line.contains("fontname")).map(|line| format!("{line}\n")).collect()
}

#[test]
fn shows_types_devices_and_regions() {
    let program = r#"func.func @main(%p: tensor<i1>, %x: tensor<?x8xf32>) -> tensor<?x8xf32> {
      %c = "tf.Const"() {value = dense<[1., 2., 3., 4., 5., 6., 7., 8.]> : tensor<8xf32>} : () -> tensor<8xf32>
      %0 = "tf.Sub"(%x, %c) {device = "/device:GPU:0"} : (tensor<?x8xf32>, tensor<8xf32>) -> tensor<?x8xf32>
      %1 = "tf.IfRegion"(%p) ({
        %2 = "tf.Neg"(%0) {device = "/device:CPU:0"} : (tensor<?x8xf32>) -> tensor<?x8xf32>
        "tf.Yield"(%2) : (tensor<?x8xf32>) -> ()
      }, {
        "tf.Yield"(%x) : (tensor<?x8xf32>) -> ()
      }) {is_stateless = true} : (tensor<i1>) -> tensor<?x8xf32>
      return %1 : tensor<?x8xf32>
    }"#;
    expect![[r##"
        digraph {
        subgraph cluster_1 {
        label="func.func @main"
        argument0 [shape=ellipse, label="argument 0\ntensor<i1>"]
        argument1 [shape=ellipse, label="argument 1\ntensor<?x8xf32>"]
        op1 [label="tf.Const\ntensor<8xf32>", color=gray70, fontcolor=gray30]
        op2 [label="tf.Sub\ndevice = \"/device:GPU:0\"\ntensor<?x8xf32>", fillcolor="#b3e2cd"]
        op6 [label="tf.IfRegion\nis_stateless = true\ntensor<?x8xf32>"]
        subgraph cluster_2 {
        label="region 0 of tf.IfRegion"
        op3 [label="tf.Neg\ndevice = \"/device:CPU:0\"\ntensor<?x8xf32>", fillcolor="#fdcdac"]
        op4 [label="tf.Yield"]
        }
        subgraph cluster_3 {
        label="region 1 of tf.IfRegion"
        op5 [label="tf.Yield"]
        }
        op7 [label="func.return"]
        }
        argument1 -> op2 [label=" 0"]
        op1 -> op2 [label=" 1"]
        argument0 -> op6
        op4 -> op6 [style=dashed]
        op5 -> op6 [style=dashed]
        op2 -> op3
        op3 -> op4
        argument1 -> op5
        op6 -> op7
        }
    "##]]
    .assert_eq(&drawn(program));
}

#[test]
fn names_and_strings_stay_text() {
    let long = "x".repeat(20_000);
    let program =
        format!(r#""a.b\22]; evil [\0A&lt;\\N"() {{note = "\22 <b>", long = "{long}"}} : () -> ()"#);
    expect![[r#"
        digraph {
        op1 [label="a.b\"]; evil [ &amp;lt;\\N\nlong = \"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx…\nnote = \"\\22 <b>\""]
        }
    "#]].assert_eq(&drawn(&program));
}
