//! The `python_test_attrs` checks, and specializing to shapes.

use eggfold::{Options, Source, Specialization};

use crate::cases::parse;

/// What the verifier says of a second argument with this type and attribute.
fn fault(ty: &str, key: &str, value: &str) -> Option<String> {
    let text = format!(
        "func.func private @f(i1, {ty} {{python_test_attrs.{key} = {value}}}) -> (i1 {{python_test_attrs.{key} = 0}})"
    );
    let message = eggfold::parse(Source::new("case", text)).err()?.message;
    Some(
        message
            .strip_prefix(&format!("func.func: python_test_attrs.{key} of argument 1 "))
            .expect(&message)
            .to_owned(),
    )
}

#[test]
fn static_type_is_checked_in_order() {
    for (value, expected) in [
        ("3 : i64", "is not a type attribute"),
        ("f32", "is not a ranked tensor type"),
        ("tensor<*xf32>", "is not a ranked tensor type"),
        ("tensor<?x3xf32>", "has dynamic dimensions"),
        ("tensor<?xf64>", "has dynamic dimensions"),
        ("tensor<3xf32>", "has a different rank than the argument"),
        ("tensor<3xf64>", "has a different rank than the argument"),
        ("tensor<2x3xf64>", "has a different element type than the argument"),
        ("tensor<2x4xf64>", "has a different element type than the argument"),
        ("tensor<2x4xf32>", "has a shape that does not match the argument's static dimensions"),
    ] {
        assert_eq!(fault("tensor<?x3xf32>", "static_type", value).as_deref(), Some(expected));
    }
    assert_eq!(fault("tensor<?x3xf32>", "static_type", "tensor<2x3xf32>"), None);
}

#[test]
fn integers_are_compatible_by_width_or_within_a_byte() {
    #[rustfmt::skip]
    let cases = [
        ("i32", "ui32", true), ("i1", "i8", true), ("i4", "ui8", true), ("i1", "i4", false), ("i8", "i16", false),
        ("i32", "f32", false), ("f16", "bf16", false), ("index", "i64", false),
    ];
    for (a, b, expected) in
        cases.into_iter().flat_map(|(a, b, expected)| [(a, b, expected), (b, a, expected)])
    {
        assert_eq!(
            fault(&format!("tensor<?x{a}>"), "static_type", &format!("tensor<2x{b}>")).is_none(),
            expected,
            "{a} and {b}"
        );
    }
}

#[test]
fn shape_value_is_checked_in_order() {
    let (not_dense, different) =
        (Some("is not a dense int elements attribute"), Some("has a different type than the argument"));
    let negative = Some("has a negative dimension value");
    for (ty, value, expected) in [
        ("tensor<2xi32>", "[3, 4]", not_dense),
        ("tensor<2xi32>", "dense<1.0> : tensor<2xf32>", not_dense),
        ("tensor<2xi32>", "dense<-1> : tensor<2xi64>", different),
        ("tensor<?xi32>", "dense<1> : tensor<2xi32>", different),
        ("tensor<2xi32>", "dense<[3, -1]> : tensor<2xi32>", negative),
        ("tensor<ui8>", "dense<200> : tensor<ui8>", negative),
        ("tensor<i1>", "dense<true> : tensor<i1>", negative),
        ("tensor<2x2xindex>", "dense<0> : tensor<2x2xindex>", None),
        ("tensor<0xi32>", "dense<[]> : tensor<0xi32>", None),
    ] {
        assert_eq!(fault(ty, "shape_value", value).as_deref(), expected, "{value}");
    }
}

#[test]
fn only_ranked_tensors_and_the_two_names_are_checked() {
    for ty in ["tensor<*xf32>", "memref<2xf32>", "f32"] {
        assert_eq!((fault(ty, "static_type", "1"), fault(ty, "shape_value", "1")), (None, None));
    }
    assert_eq!(fault("tensor<2xf32>", "other", "1"), None);
}

const DYNAMIC: &str = r#"
func.func @main(%x: tensor<?xf32> {python_test_attrs.static_type = tensor<12xf32>},
                %s: tensor<2xi32> {python_test_attrs.shape_value = dense<[3, 4]> : tensor<2xi32>}) -> (tensor<?x?xf32>, tensor<1xi32>) {
  %0 = "tf.Reshape"(%x, %s) : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %1 = "tf.Shape"(%x) : (tensor<?xf32>) -> tensor<1xi32>
  return %0, %1 : tensor<?x?xf32>, tensor<1xi32>
}"#;

fn signature_after(specialization: &Specialization) -> Result<String, String> {
    let mut module = parse(DYNAMIC);
    module.specialize(specialization, &Options::default()).map_err(|error| error.message)?;
    let module = parse(&module.to_string());
    assert!(!module.to_string().contains("tf.Shape"));
    Ok(module.ctx().show_attr(module.attr(module.entry_function().unwrap(), "function_type").unwrap()))
}

#[test]
fn the_attributes_change_nothing_unless_asked() {
    let mut module = parse(DYNAMIC);
    module.optimize(&Options::default());
    assert_eq!(module.to_string(), parse(DYNAMIC).to_string());
    let specialized = signature_after(&Specialization::FromAttributes).unwrap();
    assert_eq!(specialized, "(tensor<12xf32>, tensor<2xi32>) -> (tensor<3x4xf32>, tensor<1xi32>)");
}

#[test]
fn a_caller_can_supply_shapes() {
    let with = |shapes| signature_after(&Specialization::Shapes { function: None, shapes });
    assert_eq!(
        with(vec![Some(vec![6]), None]).unwrap(),
        "(tensor<6xf32>, tensor<2xi32>) -> (tensor<?x?xf32>, tensor<1xi32>)"
    );
    assert_eq!(with(vec![None]).unwrap_err(), "the function has 2 arguments, but there are 1 shapes");
    assert_eq!(
        with(vec![Some(vec![2, 3]), None]).unwrap_err(),
        "argument 0 is tensor<?xf32>, which cannot have the shape [2, 3]"
    );
}
