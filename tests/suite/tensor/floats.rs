//! Every value of the narrow formats, and a dense sample of `f32`.

use eggfold::tensor::{UnaryOp, convert, flush_subnormals, fma, reduce_precision, unary};

use super::*;

fn narrow_formats() -> impl Iterator<Item = FloatFormat> {
    FloatFormat::ALL.into_iter().filter(|format| format.bits() <= 16)
}

fn all_values(format: FloatFormat) -> DenseElements {
    DenseElements::from_bits(ElementType::Float(format), &[1 << format.bits()], 0..1 << format.bits())
        .unwrap()
}

fn doubles(x: &DenseElements) -> impl Iterator<Item = f64> {
    (0..x.len()).map(|index| x.get(index).as_f64().unwrap())
}

#[test]
fn formats_have_their_published_limits() {
    let limits = [
        ("f16", 65504.0, -24),
        ("f8E5M2", 57344.0, -16),
        ("f8E4M3", 240.0, -9),
        ("f8E4M3FN", 448.0, -9),
        ("f8E5M2FNUZ", 57344.0, -17),
        ("f8E4M3FNUZ", 240.0, -10),
        ("f8E4M3B11FNUZ", 30.0, -13),
        ("f8E3M4", 15.5, -6),
        ("f8E8M0FNU", 2f64.powi(127), -127),
        ("f6E2M3FN", 7.5, -3),
        ("f6E3M2FN", 28.0, -4),
        ("f4E2M1FN", 6.0, -1),
    ];
    for (name, max, least_exponent) in limits {
        let format = FloatFormat::from_name(name.as_bytes()).unwrap();
        assert_eq!((format.max_finite(), format.min_positive()), (max, 2f64.powi(least_exponent)), "{name}");
    }
    let round = |format: FloatFormat, x| format.decode(format.encode(x));
    assert_eq!([65519.0, 65520.0].map(|x| round(FloatFormat::F16, x)), [65504.0, f64::INFINITY]);
    assert!(round(FloatFormat::F8E4M3FN, 1000.0).is_nan());
    assert_eq!(FloatFormat::F8E4M3FNUZ.encode(-0.0), 0);
    assert_eq!(round(FloatFormat::F4E2M1FN, 100.0), 6.0);
    assert_eq!(round(FloatFormat::F8E8M0FNU, 0.0), 2f64.powi(-127));
    assert_eq!(FloatFormat::F32.encode(f64::NAN), 0x7FC0_0000);
}

#[test]
fn rounding_changes_exactly_at_each_midpoint() {
    for format in narrow_formats() {
        let ty = ElementType::Float(format);
        let (mut inputs, mut expected) = (Vec::new(), Vec::new());
        for bits in 0..format.encode(format.max_finite()) {
            let middle = (format.decode(bits) + format.decode(bits + 1)) / 2.0;
            let tie = if format.mantissa_bits() == 0 { bits + 1 } else { bits + bits % 2 };
            inputs.extend([format.decode(bits), middle.next_down(), middle, middle.next_up()]);
            expected.extend([bits, bits, tie, bits + 1]);
        }
        let shape = [inputs.len() as i64];
        let expected = DenseElements::from_bits(ty, &shape, expected).unwrap();
        let nudged = inputs.chunks(4).flat_map(|x| {
            let middle = x[2] as f32;
            [x[0] as f32, middle.next_down(), middle, middle.next_up()]
        });
        assert_same(
            &convert(&DenseElements::from_vec(&shape, nudged.collect()).unwrap(), ty).unwrap(),
            &expected,
        );
        assert_same(&convert(&DenseElements::from_vec(&shape, inputs).unwrap(), ty).unwrap(), &expected);
    }
}

#[test]
fn every_narrow_value_converts_to_every_format() {
    for from in narrow_formats() {
        let x = all_values(from);
        for to in FloatFormat::ALL.into_iter().filter(|to| to.has_nan() || !from.has_nan()) {
            let ty = ElementType::Float(to);
            let converted = convert(&x, ty).unwrap();
            let same = |(a, b): (f64, f64)| a.to_bits() == b.to_bits() || (a.is_nan() && b.is_nan());
            let rounded = doubles(&x).map(|x| to.decode(to.encode(x)));
            assert!(doubles(&converted).zip(rounded).all(same), "{from:?} to {to:?}");
            let is_exact = doubles(&converted).zip(doubles(&x)).all(same);
            assert_eq!(ty.holds_all_of(x.element_type()), is_exact, "{from:?} in {to:?}");
        }
    }
}

type Model = fn(f64) -> f64;

/// `libm` shares no code with the kernels.
const MODELS: [(UnaryOp, Model); 34] = [
    (UnaryOp::Abs, f64::abs),
    (UnaryOp::Negate, |x| -x),
    (UnaryOp::Ceil, libm::ceil),
    (UnaryOp::Floor, libm::floor),
    (UnaryOp::Trunc, libm::trunc),
    (UnaryOp::RoundNearestEven, libm::rint),
    (UnaryOp::RoundNearestAfz, libm::round),
    (UnaryOp::Square, |x| x * x),
    (UnaryOp::Reciprocal, |x| 1.0 / x),
    (UnaryOp::Sqrt, libm::sqrt),
    (UnaryOp::Rsqrt, |x| 1.0 / libm::sqrt(x)),
    (UnaryOp::Cbrt, libm::cbrt),
    (UnaryOp::Exp, libm::exp),
    (UnaryOp::Exp2, libm::exp2),
    (UnaryOp::Expm1, libm::expm1),
    (UnaryOp::Log, libm::log),
    (UnaryOp::Log2, libm::log2),
    (UnaryOp::Log1p, libm::log1p),
    (UnaryOp::Logistic, |x| 1.0 / (1.0 + libm::exp(-x))),
    (UnaryOp::Sin, libm::sin),
    (UnaryOp::Cos, libm::cos),
    (UnaryOp::Tan, libm::tan),
    (UnaryOp::Asin, libm::asin),
    (UnaryOp::Acos, libm::acos),
    (UnaryOp::Atan, libm::atan),
    (UnaryOp::Sinh, libm::sinh),
    (UnaryOp::Cosh, libm::cosh),
    (UnaryOp::Tanh, libm::tanh),
    (UnaryOp::Asinh, libm::asinh),
    (UnaryOp::Acosh, |x| if x < 1.0 { f64::NAN } else { libm::acosh(x) }),
    (UnaryOp::Atanh, libm::atanh),
    (UnaryOp::Erf, libm::erf),
    (UnaryOp::Erfc, libm::erfc),
    (UnaryOp::Lgamma, libm::lgamma),
];

/// Each result must be what the model's value, moved by at most `slack` of itself, rounds to.
fn check_functions(x: &DenseElements, format: FloatFormat, slack: f64) {
    let mut failures = Vec::new();
    for (op, model) in MODELS {
        let results = unary(op, x).unwrap();
        let wrong = doubles(x).zip(doubles(&results)).find(|&(x, actual)| {
            let expected = model(x);
            let fits = |factor: f64| format.encode(expected * factor) == format.encode(actual);
            if expected.is_nan() { !actual.is_nan() } else { !fits(1.0 - slack) && !fits(1.0 + slack) }
        });
        failures.extend(wrong.map(|(x, actual)| format!("{op:?}({x:e}) is {actual:e}, not {:e}", model(x))));
    }
    assert!(failures.is_empty(), "in {format:?}: {failures:#?}");
}

#[test]
fn functions_are_correctly_rounded_on_all_of_f16_and_bf16() {
    for format in [FloatFormat::F16, FloatFormat::BF16] {
        check_functions(&all_values(format), format, 1e-14);
    }
}

#[test]
fn functions_are_within_0_55_ulp_in_f32() {
    let spread = (0..1u64 << 32).step_by(40_009);
    let edges = (0..512).map(|sign_and_exponent| sign_and_exponent << 23);
    let bits: Vec<u64> = spread.chain(edges).collect();
    let x = DenseElements::from_bits(ElementType::F32, &[bits.len() as i64], bits).unwrap();
    check_functions(&x, FloatFormat::F32, 0.05 / f64::from(1 << 24));
}

#[test]
fn functions_agree_with_libm_across_f64() {
    let bits = (0..20_000u64).map(|index| index.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    let moderate = bits.clone().map(|bits| bits as i64 as f64 / 2f64.powi(59));
    for x in bits.map(f64::from_bits).chain(moderate) {
        let tensor = DenseElements::from_vec(&[], vec![x]).unwrap();
        for (op, model) in MODELS {
            let (actual, expected) = (unary(op, &tensor).unwrap().get(0).as_f64().unwrap(), model(x));
            // The model of `Lgamma` cancels near its zeros, and that of `Logistic` overflows early.
            let floor = if op == UnaryOp::Lgamma { 1.0 } else { 1e-293 };
            let is_near = (actual - expected).abs() <= 1e-14 * expected.abs().max(floor);
            assert!(is_near || actual == expected || (actual.is_nan() && expected.is_nan()), "{op:?}({x:e})");
        }
    }
}

#[test]
fn fma_rounds_once_in_narrow_formats() {
    // The product lies exactly between two values, and the addend is too small to show in a double.
    let bf16 = |x: f64| DenseElements::splat(ElementType::BF16, &[], Scalar::Float(x)).unwrap();
    assert_eq!(fma(&bf16(7.0), &bf16(37.0), &bf16(-1e-30)), Ok(bf16(258.0)));
    assert_eq!(fma(&bf16(7.0), &bf16(37.0), &bf16(0.0)), Ok(bf16(260.0)));
}

#[test]
fn reducing_precision_rounds_as_a_conversion_does_but_flushes() {
    let x = convert(&all_values(FloatFormat::F16), ElementType::F32).unwrap();
    let narrow = FloatFormat::F8E4M3;
    for (x, reduced) in doubles(&x).zip(doubles(&reduce_precision(&x, 4, 3).unwrap())) {
        if x.abs() >= narrow.min_normal() {
            assert_eq!(reduced, narrow.decode(narrow.encode(x)));
        } else if x.abs() < 0.9 * narrow.min_normal() {
            assert_eq!(reduced.to_bits(), 0f64.copysign(x).to_bits());
        }
    }
}

#[test]
fn flushing_changes_only_subnormals() {
    let x = all_values(FloatFormat::BF16);
    for x in [convert(&x, ElementType::F32).unwrap(), x] {
        let flushed =
            doubles(&x).map(|x| if x.abs() < f32::MIN_POSITIVE.into() { 0f64.copysign(x) } else { x });
        let expected = DenseElements::from_scalars(x.element_type(), x.shape(), flushed.map(Scalar::Float));
        assert_same(&flush_subnormals(&x).unwrap(), &expected.unwrap());
    }
}
