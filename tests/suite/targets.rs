//! Targets: what their prices, forbidden ops and skipped rules do, and their files.

use eggfold::{Math, Options, Rules, Source, Target};
use expect_test::{expect, expect_file};

use crate::cases::parse;
use crate::command::{eggfold, folder};

const SIGMOID: &str = "func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %one = stablehlo.constant dense<1.0> : tensor<4xf32>
  %0 = stablehlo.negate %x : tensor<4xf32>
  %1 = stablehlo.exponential %0 : tensor<4xf32>
  %2 = stablehlo.add %one, %1 : tensor<4xf32>
  %3 = stablehlo.divide %one, %2 : tensor<4xf32>
  return %3 : tensor<4xf32>
}";

const ONE_HOT: &str = "func.func @main(%p: tensor<2x3xi1>, %y: tensor<2x3xf32>) -> tensor<2xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %0 = stablehlo.convert %p : (tensor<2x3xi1>) -> tensor<2x3xf32>
  %1 = stablehlo.multiply %0, %y : tensor<2x3xf32>
  %2 = stablehlo.reduce(%1 init: %zero) applies stablehlo.add across dimensions = [1]
    : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}";

fn target(json: &str) -> Target {
    Target::read(&Source::new("mine.json", json.to_owned())).unwrap()
}

fn optimized(program: &str, target: Target) -> String {
    let mut module = parse(program);
    module.optimize(&Options { math: Math::Relaxed, target: Some(target), ..Options::default() });
    module.to_string()
}

#[test]
fn no_rule_brings_in_a_forbidden_op() {
    assert!(optimized(SIGMOID, target("{}")).contains("logistic"));
    assert!(!optimized(SIGMOID, target(r#"{"forbidden_ops": ["stablehlo.logistic"]}"#)).contains("logistic"));
}

#[test]
fn only_a_back_end_that_gets_it_right_has_a_conversion_of_booleans_before_a_dot() {
    for (name, may_convert) in [("generic", false), ("iree", false), ("xla", true)] {
        let output = optimized(ONE_HOT, name.parse().unwrap());
        assert!(output.contains("dot_general"), "{output}");
        assert_eq!(output.contains("convert"), may_convert, "{output}");
    }
}

#[test]
fn a_form_that_a_back_end_gets_wrong_goes_though_that_costs_more() {
    let program = "func.func @main(%p: tensor<3xi1>, %y: tensor<3xf32>) -> tensor<f32> {
      %0 = stablehlo.convert %p : (tensor<3xi1>) -> tensor<3xf32>
      %1 = stablehlo.dot_general %0, %y, contracting_dims = [0] x [0] : (tensor<3xf32>, tensor<3xf32>) -> tensor<f32>
      return %1 : tensor<f32>
    }";
    assert!(optimized(program, "iree".parse().unwrap()).contains("select"));
}

#[test]
fn large_weights_are_laid_out_for_the_back_end() {
    let iree = target(r#"{"extends": "iree", "large_size": 4}"#);
    let output = optimized(include_str!("../../rewrites/stablehlo/spelling.mlir"), iree);
    expect_file!["../expected/stablehlo/spelling-for-iree.mlir"].assert_eq(&output);
}

#[test]
fn the_generic_target_keeps_the_layout_that_large_weights_came_with() {
    let program = "func.func @main(%x: tensor<2x3xf32>) -> tensor<2x2xf32> {
      %w = stablehlo.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
      %0 = stablehlo.transpose %w, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
      %1 = stablehlo.dot_general %x, %0, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
      return %1 : tensor<2x2xf32>
    }";
    for (json, axes) in [
        (r#"{"large_size": 6}"#, "[1] x [1]"),
        (r#"{"large_size": 7}"#, "[1] x [0]"),
        (r#"{"large_size": 6, "keeps_layouts": false}"#, "[1] x [0]"),
        (r#"{"large_size": 6, "extends": "xla"}"#, "[1] x [0]"),
    ] {
        let output = optimized(program, target(json));
        assert!(output.contains(axes) && !output.contains("transpose"), "{json}: {output}");
    }
}

#[test]
fn only_tensorflow_has_a_bias_moved_back_to_its_convolution() {
    let examples = include_str!("../../rewrites/tf/weights.mlir");
    for (name, moves) in [("generic", false), ("tensorflow", true)] {
        let options = Options { math: Math::Relaxed, target: name.parse().ok(), ..Options::default() };
        let report = parse(examples).optimize(&options);
        assert_eq!(report.to_json().contains("tf-bias-back-to-convolution"), moves, "{name}");
    }
}

#[test]
fn prices_decide_the_cost() {
    let free = r#"{"op": 0, "byte": 0, "flop": 0}"#;
    let json =
        format!(r#"{{"prices": {{"elementwise": {free}, "kernel": {{"op": 7, "byte": 0, "flop": 0}}}}}}"#);
    let report = parse(ONE_HOT).optimize(&Options { target: Some(target(&json)), ..Options::default() });
    assert_eq!(report.before.cost - report.before.constant_bytes, 7);
}

#[test]
fn built_in_targets_skip_only_rules_that_exist() {
    for name in ["generic", "xla", "iree", "tensorflow"] {
        for rule in name.parse::<Target>().unwrap().skipped_rules {
            assert!(Rules::builtin().disable(&rule).is_ok(), "{name} skips {rule}");
        }
    }
}

#[test]
fn a_rule_can_ask_for_the_target() {
    let files = [
        ("mine.rules", r#"rule cheap-sine: stablehlo.sine(x) if target() == "npu" => stablehlo.tanh(x)"#),
        ("npu.json", "\u{feff}{\r\n  \"name\": \"npu\",\r\n  \"extends\": \"iree\"\r\n}\r\n"),
    ];
    let folder = folder(&files);
    let output = |target| eggfold(&folder, &format!("opt model.mlir --rules mine.rules --target {target}")).1;
    assert!(output("npu.json").contains("tanh") && output("iree").contains("sine"));
}

#[test]
fn a_bad_target_is_named() {
    let folder =
        folder(&[("typo.json", "{\n  \"prices\": {\"kernal\": {}}\n}"), ("cut.json", "{\"name\": ")]);
    let outcomes = ["typo.json", "cut.json", "tpu"].map(|target| {
        let (status, _, message) = eggfold(&folder, &format!("opt model.mlir --target {target}"));
        format!("{status} {}\n", message.lines().next().unwrap())
    });
    expect![[r#"
        1 typo.json:2:14: error: a target has no `kernal` here; did you mean `kernel`?
        1 cut.json:1:9: error: a target is a JSON object: EOF while parsing a value at line 1 column 9
        2 error: `tpu` is not a target: use generic, xla, iree or tensorflow, or a .json file
    "#]]
    .assert_eq(&outcomes.concat());
}
