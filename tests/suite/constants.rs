//! `scalar_of_type` and `is_constant_value_of`, case by case.

use std::sync::{Arc, Mutex};

use eggfold::tensor::{ElementType, Scalar};
use eggfold::{Math, Options, is_constant_value_of, scalar_of_type};

use crate::cases::parse;

/// A number as a rule would write it.
fn number(text: &str) -> Scalar {
    text.parse().map(Scalar::Int).unwrap_or_else(|_| Scalar::Float(text.parse().unwrap()))
}

/// What `scalar_of_type` gives, as it prints.
fn scalar(ty: &str, value: &str) -> Option<String> {
    let module = parse(&format!("module attributes {{a.b = {ty}}} {{}}"));
    let ctx = module.ctx();
    let element: ElementType = ctx.element_type(ctx.as_type(module.attr(module.root(), "a.b")?)?)?;
    let text = ctx.list_elements(&scalar_of_type(element, number(value)).ok()?);
    Some(text.strip_prefix("dense<")?.strip_suffix(&format!("> : tensor<{ty}>"))?.to_owned())
}

#[test]
fn scalars_round_or_wrap_to_their_type() {
    #[rustfmt::skip]
    let cases = [
        ("f32", "0", "0.0"), ("f32", "-0.0", "-0.0"), ("f32", "16777217", "16777216.0"), ("f32", "NaN", "0x7FC00000"),
        ("f16", "2049", "2048.0"), ("f16", "65519", "65504.0"), ("f16", "65520", "0x7C00"), ("f16", "1e-10", "0.0"),
        ("bf16", "257", "256.0"), ("f8E4M3FN", "1000", "0x7F"), ("f8E4M3FN", "inf", "0x7F"), ("f8E4M3FNUZ", "-0.0", "0.0"),
        ("f4E2M1FN", "100", "6.0"), ("f8E8M0FNU", "0", "5.877472e-39"),
        ("i8", "200", "-56"), ("i8", "256", "0"), ("i8", "300", "44"), ("ui8", "-1", "255"), ("si8", "-1", "-1"), ("i32", "0.5", "0"),
        ("i1", "1", "true"), ("i1", "-1", "true"), ("i1", "2", "false"),
        ("complex<f32>", "-2", "(-2.0,0.0)"), ("complex<f64>", "0.5", "(0.5,0.0)"),
    ];
    for (ty, value, expected) in cases {
        assert_eq!(scalar(ty, value).as_deref(), Some(expected), "{value} as {ty}");
    }
}

#[test]
fn unsupported_scalars_are_errors() {
    let types = [
        "complex<f16>",
        "index",
        "!tf_type.string",
        "!tf_type.qint8",
        "!quant.uniform<i8:f32, 1.0>",
        "!tf_type.resource",
    ];
    for (ty, value) in types.map(|ty| (ty, "1")).into_iter().chain([("i32", "inf"), ("i32", "NaN")]) {
        assert_eq!(scalar(ty, value), None, "{value} as {ty}");
    }
}

#[test]
fn constants_match_by_bits_and_integers_by_value() {
    #[rustfmt::skip]
    let cases = [
        ("dense<0.0>", "f32", "0", true), ("dense<[0.0, 0.0]>", "2xf32", "0", true),
        ("dense<-0.0>", "f32", "0", false), ("dense<-0.0>", "f32", "-0.0", true), ("dense<[0.0, -0.0]>", "2xf32", "0", false),
        ("dense<0.1>", "f32", "0.1", true), ("dense<256.0>", "bf16", "257", true), ("dense<0x7C00>", "f16", "70000", true),
        ("dense<0x7FC00000>", "f32", "NaN", true), ("dense<0x7FC00001>", "f32", "NaN", false),
        ("dense<-1>", "i64", "-1", true), ("dense<255>", "ui8", "255", true), ("dense<255>", "ui8", "-1", false),
        ("dense<0>", "i8", "256", false), ("dense<0>", "i8", "0.5", false),
        ("dense<true>", "i1", "1", true), ("dense<true>", "i1", "-1", false), ("dense<true>", "i1", "2", false),
        ("dense<(0.0, 0.0)>", "complex<f32>", "0", false), ("dense<0>", "index", "0", false), ("dense<\"0\">", "!tf_type.string", "0", false),
        ("sparse<[[0]], [0.0]>", "1xf32", "0", false), ("dense_resource<blob>", "1xf32", "0", false),
        // TensorFlow compares zero-extended bits, and so answers the opposite for these four.
        ("dense<-1>", "i32", "-1", true), ("dense<-1>", "i8", "-1", true), ("dense<-1>", "i8", "255", false),
        ("dense<18446744073709551615>", "ui64", "-1", false),
    ];
    for (literal, ty, value, expected) in cases {
        let ops = ["tf.Const", "arith.constant", "stablehlo.constant"];
        // StableHLO has neither indices nor strings.
        for op in &ops[..if ["index", "!tf_type.string"].contains(&ty) { 2 } else { 3 }] {
            let module = parse(&format!(
                "%0 = \"{op}\"() {{value = {literal} : tensor<{ty}>}} : () -> tensor<{ty}>
                 %1 = \"tf.Identity\"(%0) : (tensor<{ty}>) -> tensor<{ty}>"
            ));
            let matches: Vec<bool> = module
                .ops(module.body())
                .map(|op| is_constant_value_of(&module, module.result(op, 0), number(value)))
                .collect();
            assert_eq!(matches, [expected, false], "{literal} : {ty} against {value}");
        }
    }
}

#[test]
fn only_the_text_of_folded_weights_is_reported_unused() {
    let [folded, kept] =
        [0, 1].map(|first| (first..first + 200_000u64).map(|it| format!("{it:016X}")).collect::<String>());
    let ty = "tensor<200000xi64>";
    let text = format!(
        r#"func.func @main() -> ({ty}, {ty}) {{
             %0 = stablehlo.constant dense<"0x{folded}"> : {ty}
             %1 = stablehlo.constant dense<"0x{kept}"> : {ty}
             %2 = stablehlo.negate %0 : {ty}
             return %2, %1 : {ty}, {ty}
           }}"#
    );
    let unused = Arc::new(Mutex::new(Vec::new()));
    let log = unused.clone();
    let on_unused_text = Some(Arc::new(move |text: &[u8]| log.lock().unwrap().extend_from_slice(text)) as _);
    parse(&text).optimize(&Options { on_unused_text, ..Options::default() });
    assert!(*unused.lock().unwrap() == folded.as_bytes());
}

/// A constant of `count` different floats, which start at `first`.
fn table(name: &str, first: usize, count: usize) -> String {
    let elements: Vec<String> = (first..first + count).map(|n| format!("{n}.5")).collect();
    format!("%{name} = stablehlo.constant dense<[{}]> : tensor<{count}xf32>", elements.join(", "))
}

#[test]
fn a_table_larger_than_the_fold_limit_gives_way_to_its_sines_and_cosines() {
    let ops_left = |third: &str| {
        let text = format!(
            "!t = tensor<2000xf32>
             func.func @f() -> (!t, !t, !t) {{ {}
               %sines = stablehlo.sine %angles : !t
               %cosines = stablehlo.cosine %angles : !t
               return %sines, %cosines, {third} : !t, !t, !t
             }}",
            table("angles", 0, 2000)
        );
        parse(&text).optimize(&Options::default()).after.ops
    };
    assert_eq!(ops_left("%sines"), 0);
    assert_eq!(ops_left("%angles"), 2, "the table stays, so the folds would only add");
}

#[test]
fn folds_that_give_the_same_constant_pay_for_it_once() {
    // Each layer has a table of its own, and all give the same 4,000 bytes.
    let layer = |n: usize| {
        format!(
            "{}
             %signs{n} = stablehlo.compare GT, %row{n}, %row{n} : (tensor<10xf32>, tensor<10xf32>) -> tensor<10xi1>
             %zeros{n} = stablehlo.convert %signs{n} : (tensor<10xi1>) -> tensor<10xf32>
             %padded{n} = stablehlo.concatenate %zeros{n}, %ramp, dim = 0 : (tensor<10xf32>, tensor<990xf32>) -> !t
             %{} = stablehlo.atan2 %{n}, %padded{n} : !t\n",
            table(&format!("row{n}"), n, 10),
            n + 1
        )
    };
    let text = format!(
        "!t = tensor<1000xf32>
         func.func @f(%0: !t) -> (!t, tensor<990xf32>) {{ {} {} return %12, %ramp : !t, tensor<990xf32> }}",
        table("ramp", 0, 990),
        (0..12).map(layer).collect::<String>()
    );
    assert_eq!(parse(&text).optimize(&Options::default()).after.ops, 12);
}

#[test]
fn an_offset_reaches_the_bias_of_a_layer_whose_results_exceed_the_fold_limit() {
    let weights: Vec<String> =
        (0..32).map(|row| format!("[{}]", vec![format!("{row}.5"); 2000].join(", "))).collect();
    let text = format!(
        "!in = tensor<2x32xf32>
         func.func @f(%x: !in) -> tensor<2x2000xf32> {{ {} {} {}
           %w = stablehlo.constant dense<[{}]> : tensor<32x2000xf32>
           %gains = stablehlo.broadcast_in_dim %gain, dims = [1] : (tensor<32xf32>) -> !in
           %offsets = stablehlo.broadcast_in_dim %offset, dims = [1] : (tensor<32xf32>) -> !in
           %0 = stablehlo.multiply %x, %gains : !in
           %1 = stablehlo.add %0, %offsets : !in
           %2 = stablehlo.dot_general %1, %w, contracting_dims = [1] x [0] : (!in, tensor<32x2000xf32>) -> tensor<2x2000xf32>
           %biases = stablehlo.broadcast_in_dim %bias, dims = [1] : (tensor<2000xf32>) -> tensor<2x2000xf32>
           %3 = stablehlo.add %2, %biases : tensor<2x2000xf32>
           return %3 : tensor<2x2000xf32>
         }}",
        table("gain", 1, 32),
        table("offset", 2, 32),
        table("bias", 3, 2000),
        weights.join(", ").replacen("0.5", "1.5", 1)
    );
    let mut module = parse(&text);
    module.optimize(&Options { math: Math::Relaxed, ..Options::default() });
    let output = module.to_string();
    assert!(output.matches("dot_general").count() == 1 && !output.contains("multiply"));
}
