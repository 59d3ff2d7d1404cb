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

/// Checks that the built-in rules finish within their budgets, and returns the number of ops that they leave.
fn ops_left_of(text: &str) -> u64 {
    let report = parse(text).optimize(&Options::default());
    assert!(report.warnings.is_empty() && report.budgets_reached.is_empty(), "{report}");
    report.after.ops
}

#[test]
fn a_slice_sinks_through_a_long_chain() {
    let chain = levels(
        "func.func @f(%0: tensor<8xf32>) -> tensor<2xf32> {",
        "%$1 = stablehlo.tanh %$0 : tensor<8xf32>",
        500,
    );
    let slice = "%part = stablehlo.slice %500 [0:2] : (tensor<8xf32>) -> tensor<2xf32>";
    assert_eq!(ops_left_of(&format!("{chain}\n{slice}\nreturn %part : tensor<2xf32>\n}}")), 501);
}

#[test]
fn every_part_of_a_wide_unpack_is_forwarded() {
    let (scalars, parts) = (vec!["tensor<f32>"; 500].join(", "), (0..500).map(|n| format!("%parts#{n}")));
    let text = format!(
        r#"func.func @f(%x: tensor<f32>) -> ({scalars}) {{
             %all = "tf.Pack"({}) : ({scalars}) -> tensor<500xf32>
             %parts:500 = "tf.Unpack"(%all) : (tensor<500xf32>) -> ({scalars})
             return {} : {scalars}
           }}"#,
        vec!["%x"; 500].join(", "),
        parts.collect::<Vec<_>>().join(", ")
    );
    assert_eq!(ops_left_of(&text), 0);
}

#[test]
fn many_rows_join_into_their_tensor_again() {
    let row = "%$0 = stablehlo.slice %x [$0:$1] : (tensor<600xf32>) -> tensor<1xf32>";
    let rows = levels("func.func @f(%x: tensor<600xf32>) -> tensor<600xf32> {", row, 600);
    let (names, types) =
        ((0..600).map(|n| format!("%{n}, ")).collect::<String>(), vec!["tensor<1xf32>"; 600].join(", "));
    let joined = format!("%all = stablehlo.concatenate {names} dim = 0 : ({types}) -> tensor<600xf32>");
    assert_eq!(ops_left_of(&format!("{rows}\n{joined}\nreturn %all : tensor<600xf32>\n}}")), 0);
}

#[test]
fn a_tensor_that_grows_part_by_part_is_joined_in_few_steps() {
    let append = |n: usize| {
        let types = format!("(tensor<{}xf32>, tensor<1xf32>) -> tensor<{}xf32>", n + 1, n + 2);
        format!("%{} = stablehlo.concatenate %{n}, %x, dim = 0 : {types}\n", n + 1)
    };
    let appends: String = (0..600).map(append).collect();
    let head = "func.func @f(%0: tensor<1xf32>, %x: tensor<1xf32>) -> tensor<601xf32> {";
    assert!(ops_left_of(&format!("{head}\n{appends}return %600 : tensor<601xf32>\n}}")) <= 10);
}

#[test]
fn the_end_of_a_chain_of_no_ops_still_waits_for_every_effect() {
    let link = r#"%a$1, %a$1_done = tf_executor.island wraps "tf.CheckNumerics"(%x) {message = "$1"} : (!t) -> !t
        %n$1 = tf_executor.island(%a$1_done, %n$0) wraps "tf.NoOp"() : () -> ()"#;
    let chain = levels(r#"%n0 = tf_executor.island wraps "tf.NoOp"() : () -> ()"#, link, 300);
    let mut module = parse(&format!(
        r#"!t = tensor<f32>
           func.func @f(%x: !t) -> !t {{ %r = tf_executor.graph {{ {chain}
             %y, %done = tf_executor.island(%n300) wraps "tf.CheckNumerics"(%x) {{message = "last"}} : (!t) -> !t
             tf_executor.fetch %y : !t
           }} return %r : !t }}"#
    ));
    module.optimize(&Options::default());
    let islands = module.walk(module.root()).filter(|&op| module.name(op) == "tf_executor.island");
    assert_eq!(islands.map(|op| module.operands(op).len()).max(), Some(300));
}

#[test]
fn islands_whose_data_paths_are_cut_share_one_no_op() {
    let check = |name: &str, of: &str| {
        format!(
            r#"%{name}, %{name}_done = tf_executor.island wraps "tf.CheckNumerics"({of}) {{message = ""}} : (!t) -> !t"#
        )
    };
    let (firsts, seconds) = (levels("", &check("a$0", "%x"), 50), levels("", &check("b$0", "%zeros"), 50));
    let (terms, types) =
        ((0..50).map(|n| format!("%a{n}")).collect::<Vec<_>>().join(", "), vec!["!t"; 50].join(", "));
    let mut module = parse(&format!(
        r#"!t = tensor<f32>
           func.func @f(%x: !t) {{ tf_executor.graph {{ {firsts}
             %sum, %c0 = tf_executor.island wraps "tf.AddN"({terms}) : ({types}) -> !t
             %zeros, %c1 = tf_executor.island wraps "tf.ZerosLike"(%sum) : (!t) -> !t
             {seconds}
           }} return }}"#
    ));
    module.optimize(&Options::default());
    let islands = module.walk(module.root()).filter(|&op| module.name(op) == "tf_executor.island");
    let mut edges: Vec<usize> =
        islands.map(|op| module.operands(op).len()).filter(|&count| count > 0).collect();
    edges.sort_unstable();
    assert_eq!(edges, [vec![1; 50], vec![50]].concat());
}
