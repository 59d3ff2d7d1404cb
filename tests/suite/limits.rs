//! Short inputs that ask for unbounded time or memory, and ill-formed ones that reach deep into the optimizer.

use eggfold::{Options, Rules, Source};

use crate::cases::parse;

/// `first`, and then `next` for each level, in which `$1` is the level's number and `$0` that of the one before.
fn levels(first: &str, next: &str, count: usize) -> String {
    let level = |n: usize| next.replace("$0", &n.to_string()).replace("$1", &(n + 1).to_string());
    (0..count).map(level).fold(first.to_owned(), |text, line| text + "\n" + &line)
}

/// Whether a rule for `tf.Neg(x)` with these clauses and this replacement applies.
fn applies(rest: &str) -> bool {
    let mut rules = Rules::builtin().without_builtin();
    rules.add(Source::new("case", format!("rule it: tf.Neg(x) {rest}"))).unwrap();
    let mut module = parse(
        r#"func.func @f(%x: tensor<*xf32>) -> tensor<*xf32> {
             %0 = "tf.Neg"(%x) : (tensor<*xf32>) -> tensor<*xf32>
             return %0 : tensor<*xf32>
           }"#,
    );
    module.optimize(&Options::with_rules(rules));
    !parse(&module.to_string()).to_string().contains("tf.Neg")
}

#[test]
fn aliases_cannot_double_a_tuple_without_end() {
    let tuples = |count| levels("!t0 = tensor<f32>", "!t$1 = tuple<!t$0, !t$0>", count);
    parse(&tuples(19));
    let error = eggfold::parse(Source::new("case", tuples(20))).err().unwrap();
    assert_eq!(error.message, "a tuple may have at most 1048576 members, nested ones included");
}

#[test]
fn a_rule_cannot_double_a_list_without_end() {
    for double in
        ["[l$0, l$0]", "repeat(l$0, 2)", "[l$0 for i in [0, 1]]", "zip([l$0], [l$0])", "[l$0] + [l$0]"]
    {
        let rule = |count| {
            levels("let l0 = [1]", &format!("let l$1 = {double}"), count)
                + &format!(" if l{count} == l{count} => x")
        };
        assert!(applies(&rule(4)) && !applies(&rule(80)), "{double}");
    }
}

#[test]
fn a_rule_cannot_make_a_constant_that_no_type_may_describe() {
    assert!(applies("=> constant(x, 1, repeat(1, 256))"));
    assert!(!applies("=> constant(x, 1, repeat(1, 257))"));
    assert!(!applies("=> constant(x, 1, [4000000000, 4000000000])"));
}

#[test]
fn loops_nested_200_deep_are_optimized() {
    let head =
        "%r$1 = stablehlo.while(%a$1 = %x) : tensor<i1> cond { stablehlo.return %a$1 : tensor<i1> } do {";
    let tails: String =
        (1..=200).rev().map(|n| format!("stablehlo.return %r{} : tensor<i1> }}\n", n + 1)).collect();
    let mut module = parse(&format!(
        "{}\n%r201 = stablehlo.not %x : tensor<i1>\n{tails} return %r1 : tensor<i1> }}",
        levels("func.func @f(%x: tensor<i1>) -> tensor<i1> {", head, 200)
    ));
    module.optimize(&Options::default());
    assert_eq!(parse(&module.to_string()).to_string().matches("stablehlo.while").count(), 200);
}

#[test]
fn a_branch_must_name_a_function_that_fits() {
    let error = |callee: &str| {
        let text = format!(
            r#"func.func @f(%p: tensor<i1>) {{
                 "tf.If"(%p) {{then_branch = @{callee}, else_branch = @{callee}}} : (tensor<i1>) -> ()
                 return
               }}"#
        );
        eggfold::parse(Source::new("case", text)).err().unwrap().message
    };
    assert_eq!(error("missing"), "tf.If: there is no function @missing");
    assert_eq!(error("f"), "tf.If: @f must take 0 values and return 0");
}

#[test]
fn an_op_declared_pure_still_ends_its_function() {
    let mut rules = Rules::builtin().without_builtin();
    rules.add(Source::new("case", "declare my.end pure")).unwrap();
    let mut module = parse(
        r#"func.func @f(%x: tensor<f32>) {
             %0 = "my.end"(%x) : (tensor<f32>) -> tensor<f32>
           }"#,
    );
    let before = module.to_string();
    module.optimize(&Options::with_rules(rules));
    assert_eq!(parse(&module.to_string()).to_string(), before);
}
