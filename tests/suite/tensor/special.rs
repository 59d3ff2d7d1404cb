//! Special functions at their edges, and by the identities that tie them together.

use std::f64::consts::PI;

use eggfold::tensor::{BinaryOp, UnaryOp, betainc, binary, convert, unary};

use super::*;

const INF: f64 = f64::INFINITY;
const NAN: f64 = f64::NAN;

fn number(x: f64) -> DenseElements {
    DenseElements::from_vec(&[], vec![x]).unwrap()
}

fn of_one(op: UnaryOp, x: f64) -> f64 {
    unary(op, &number(x)).unwrap().get(0).as_f64().unwrap()
}

fn of_two(op: BinaryOp, a: f64, b: f64) -> f64 {
    binary(op, &number(a), &number(b)).unwrap().get(0).as_f64().unwrap()
}

fn is_near(actual: f64, expected: f64) -> bool {
    actual == expected || (actual.is_nan() && expected.is_nan()) || (actual / expected - 1.0).abs() < 1e-13
}

#[test]
fn known_values() {
    let of_one_operand = [
        (UnaryOp::ErfInv, 1.0, INF),
        (UnaryOp::ErfInv, -1.0, -INF),
        (UnaryOp::ErfInv, 1.5, NAN),
        (UnaryOp::Digamma, 1.0, -0.577_215_664_901_532_9),
        (UnaryOp::Digamma, -2.0, NAN),
        (UnaryOp::Digamma, INF, INF),
        (UnaryOp::Digamma, -INF, NAN),
        (UnaryOp::BesselI0e, 0.0, 1.0),
        (UnaryOp::BesselI0e, -INF, 0.0),
        (UnaryOp::BesselI1e, INF, 0.0),
        (UnaryOp::Softplus, 0.0, std::f64::consts::LN_2),
        (UnaryOp::Softplus, 1000.0, 1000.0),
        (UnaryOp::Softplus, -INF, 0.0),
    ];
    for (op, x, expected) in of_one_operand {
        assert!(is_near(of_one(op, x), expected), "{op:?}({x}) is {}", of_one(op, x));
    }
    let of_two_operands = [
        (BinaryOp::Zeta, 2.0, 1.0, PI * PI / 6.0),
        (BinaryOp::Zeta, 2.0, -1.5, PI * PI / 2.0 + 4.0 + 1.0 / 2.25),
        (BinaryOp::Zeta, 1.0, 2.0, INF),
        (BinaryOp::Zeta, 0.5, 2.0, NAN),
        (BinaryOp::Polygamma, 1.0, 0.5, PI * PI / 2.0),
        (BinaryOp::Polygamma, 1.5, 0.5, NAN),
        (BinaryOp::Igamma, 1.0, 2.0, 1.0 - (-2f64).exp()),
        (BinaryOp::Igamma, 1.0, INF, 1.0),
        (BinaryOp::Igammac, 2.0, 3.0, 4.0 * (-3f64).exp()),
        (BinaryOp::Igammac, 0.5, 1000.0, 0.0),
        (BinaryOp::Igammac, 0.5, 100.0, libm::erfc(10.0)),
        (BinaryOp::Igammac, 1.0, 5e-324, 1.0),
        (BinaryOp::Igamma, 1e6, 1e6, 0.500_132_980_760_872_5),
        (BinaryOp::Igammac, 100.0, 130.0, 0.002750408367306526),
        (BinaryOp::Igammac, -1.0, 3.0, NAN),
        (BinaryOp::Xlogy, 0.0, 0.0, 0.0),
        (BinaryOp::FloorModulo, -5.0, 3.0, 1.0),
    ];
    for (op, a, b, expected) in of_two_operands {
        assert!(is_near(of_two(op, a, b), expected), "{op:?}({a}, {b}) is {}", of_two(op, a, b));
    }
    for (a, b, x, expected) in
        [(2.0, 1.0, 0.3, 0.09), (1.0, 3.0, 0.9, 0.999), (40.0, 70.5, 0.3, 0.08444768495680172)]
    {
        let actual = betainc(&number(a), &number(b), &number(x)).unwrap().get(0).as_f64().unwrap();
        assert!(is_near(actual, expected), "betainc({a}, {b}, {x}) is {actual}");
    }
}

#[test]
fn identities_hold_on_all_of_f16() {
    for x in (1..0x7C00).map(|bits| FloatFormat::F16.decode(bits)).flat_map(|x| [x, -x]) {
        if x.abs() < 1.0 {
            assert!(is_near(of_one(UnaryOp::Erf, of_one(UnaryOp::ErfInv, x)), x), "erf_inv({x})");
        }
        if x.fract() != 0.0 || x > 0.0 {
            let step = of_one(UnaryOp::Digamma, x + 1.0) - of_one(UnaryOp::Digamma, x);
            assert!((step * x - 1.0).abs() < 1e-9, "digamma({x})");
        }
        let ratio = of_one(UnaryOp::BesselI1e, x) / of_one(UnaryOp::BesselI0e, x) * x.signum();
        let bound = |offset: f64| x.abs() / (offset + x.hypot(2.0 - offset));
        assert!(bound(0.5) <= ratio * (1.0 + 1e-14) && ratio < 1.0, "bessel({x})");
    }
}

#[test]
fn powers_and_angles_agree_with_libm_on_a_grid() {
    let all = DenseElements::from_bits(ElementType::Float(FloatFormat::F8E5M2), &[256], 0..256).unwrap();
    let x = convert(&all, ElementType::F64).unwrap();
    let values = x.as_slice::<f64>().unwrap();
    for (op, model) in [(BinaryOp::Power, libm::pow as fn(f64, f64) -> f64), (BinaryOp::Atan2, libm::atan2)] {
        let results = binary(op, &x.reshape(&[256, 1]).unwrap(), &x).unwrap();
        for (index, &actual) in results.as_slice::<f64>().unwrap().iter().enumerate() {
            let (a, b) = (values[index / 256], values[index % 256]);
            let expected = model(a, b);
            let has_sign = expected.is_nan() || actual.is_sign_negative() == expected.is_sign_negative();
            assert!(
                has_sign && (is_near(actual, expected) || (actual - expected).abs() < 1e-320),
                "{op:?}({a}, {b})"
            );
        }
    }
}

#[test]
fn incomplete_functions_are_probabilities() {
    let sizes = [5e-324, 1e-300, 1e-6, 0.5, 1.0, 30.0, 1e3, 999_999.0, 1e6, 1e12, 1e300, f64::MAX];
    let mut failures = Vec::new();
    for (a, b) in sizes.into_iter().flat_map(|a| sizes.map(|b| (a, b))) {
        let value = |result: Result<DenseElements, _>| result.ok().map(|x| x.get(0).as_f64().unwrap());
        let [lower, upper] =
            [BinaryOp::Igamma, BinaryOp::Igammac].map(|op| value(binary(op, &number(a), &number(b))));
        assert_eq!(lower.is_some(), (1e-6..=1e6).contains(&a));
        if let (Some(lower), Some(upper)) = (lower, upper) {
            // The median lies a little below the mean, which is `a`.
            let is_on_its_side = if b >= a { lower >= 0.5 } else { a < 1.0 || lower < 0.5 };
            if !(is_near(lower + upper, 1.0) && (0.0..=1.0).contains(&lower) && is_on_its_side) {
                failures.push(format!("igamma({a:e}, {b:e}) = {lower:e}, {upper:e}"));
            }
        }
        let half = |a, b| value(betainc(&number(a), &number(b), &number(0.5)));
        if let (Some(one), Some(other)) = (half(a, b), half(b, a))
            && !((one + other - 1.0).abs() < 1e-9 && (0.0..=1.0).contains(&one))
        {
            failures.push(format!("betainc({a:e}, {b:e}) = {one:e}, {other:e}"));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}
