//! Arithmetic, comparison and conversion on edge values, with broadcasting.

use eggfold::tensor::{
    self, BinaryOp, Comparison, TensorError, UnaryOp, binary, bitcast, broadcast_shapes, compare,
    compare_total_order, convert, convert_saturating, unary,
};

use super::*;

/// Two tensors of one type whose shapes broadcast.
fn pairs(types: Vec<ElementType>) -> impl Strategy<Value = (DenseElements, DenseElements)> {
    (select(types), shapes(), any::<[u8; 2]>(), 0..3usize).prop_flat_map(|(ty, shape, masks, dropped)| {
        let thin = |mask: u8| -> Vec<i64> {
            (0..shape.len()).map(|axis| if mask >> (2 * axis) & 3 == 0 { 1 } else { shape[axis] }).collect()
        };
        (tensors(ty, &thin(masks[0])), tensors(ty, &thin(masks[1])[dropped.min(shape.len() / 2)..]))
    })
}

fn broadcast_at(x: &DenseElements, index: &[i64]) -> Scalar {
    let own = index[index.len() - x.rank()..].iter().zip(x.shape());
    at(x, &own.map(|(step, size)| step % size).collect::<Vec<_>>())
}

/// The model gives `None` where the result is undefined.
#[track_caller]
fn check_pairwise(
    actual: Result<DenseElements, TensorError>,
    ty: ElementType,
    (a, b): (&DenseElements, &DenseElements),
    model: impl Fn(Scalar, Scalar) -> Option<Scalar>,
) {
    let shape = broadcast_shapes(a.shape(), b.shape()).unwrap();
    let element = |index: &Vec<i64>| model(broadcast_at(a, index), broadcast_at(b, index));
    match indices(&shape).iter().map(element).collect::<Option<Vec<_>>>() {
        Some(values) => {
            assert_same(&actual.unwrap(), &DenseElements::from_scalars(ty, &shape, values).unwrap())
        }
        None => assert!(matches!(actual, Err(TensorError::Undefined(_))), "{actual:?}"),
    }
}

fn integer_model(op: BinaryOp, ty: ElementType, a: i128, b: i128) -> Option<i128> {
    let (modulus, (_, greatest)) = (1i128 << ty.bits(), ty.integer_range().unwrap());
    let (unsigned, steps) = (a.rem_euclid(modulus), if b < 0 { 64 } else { b.min(64) });
    let signed = if unsigned >= modulus / 2 { unsigned - modulus } else { unsigned };
    let floor = || (a * b.signum()).checked_div_euclid(b.abs());
    Some(match op {
        BinaryOp::Add => a + b,
        BinaryOp::Subtract => a - b,
        BinaryOp::Multiply => a.wrapping_mul(b),
        BinaryOp::Divide => a.checked_div(b).filter(|&quotient| quotient <= greatest)?,
        BinaryOp::Remainder => a.checked_rem(b)?,
        BinaryOp::FloorDivide => floor().filter(|&quotient| quotient <= greatest)?,
        BinaryOp::FloorModulo => a - floor()? * b,
        BinaryOp::Maximum => a.max(b),
        BinaryOp::Minimum => a.min(b),
        BinaryOp::And => a & b,
        BinaryOp::Or => a | b,
        BinaryOp::Xor => a ^ b,
        BinaryOp::ShiftLeft => (0..steps).fold(a, |x, _| x * 2 % modulus),
        BinaryOp::ShiftRightLogical => (0..steps).fold(unsigned, |x, _| x / 2),
        BinaryOp::ShiftRightArithmetic => (0..steps).fold(signed, |x, _| x.div_euclid(2)),
        _ => unreachable!(),
    })
}

fn float_model(op: BinaryOp, a: f64, b: f64) -> f64 {
    match op {
        BinaryOp::Add => a + b,
        BinaryOp::Subtract => a - b,
        BinaryOp::Multiply => a * b,
        BinaryOp::Divide => a / b,
        BinaryOp::Remainder => libm::fmod(a, b),
        _ if a.is_nan() || b.is_nan() => f64::NAN,
        BinaryOp::Maximum => std::cmp::max_by(a, b, f64::total_cmp),
        BinaryOp::Minimum => std::cmp::min_by(a, b, f64::total_cmp),
        _ => unreachable!(),
    }
}

fn conversion_model(value: Scalar, to: ElementType, saturates: bool) -> Option<Scalar> {
    let value = match value {
        Scalar::Complex(real, _) if !to.is_complex() => Scalar::Float(real),
        other => other,
    };
    match (value, to, to.integer_range()) {
        (value, ElementType::BOOL, _) => Some(Scalar::Bool(value.as_f64() != Some(0.0))),
        (Scalar::Float(x), _, Some((least, greatest))) => {
            let is_defined = saturates || (!x.is_nan() && (least..=greatest).contains(&(x as i128)));
            is_defined.then(|| Scalar::Int((x as i128).clamp(least, greatest)))
        }
        (Scalar::Float(x), ElementType::Float(format), _) if x.is_nan() && !format.has_nan() => None,
        (value, ..) => Some(value),
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn integer_arithmetic((a, b) in pairs(integer_types())) {
        use BinaryOp::*;
        let ty = a.element_type();
        let arithmetic = [Add, Subtract, Multiply, Divide, Remainder, FloorDivide, FloorModulo, Maximum, Minimum];
        for op in arithmetic.into_iter().chain([And, Or, Xor, ShiftLeft, ShiftRightLogical, ShiftRightArithmetic]) {
            check_pairwise(binary(op, &a, &b), ty, (&a, &b), |a, b| {
                integer_model(op, ty, a.as_integer()?, b.as_integer()?).map(Scalar::Int)
            });
        }
    }

    #[test]
    fn integer_functions(x in any_tensor(integer_types())) {
        let ty = x.element_type();
        let check = |op, model: &dyn Fn(i128) -> i128| {
            assert_same(&unary(op, &x).unwrap(), &build(ty, x.shape(), |i| Scalar::Int(model(integer_at(&x, i)))));
        };
        let bits = |x: i128| (0..ty.bits()).rev().map(move |bit| x >> bit & 1);
        check(UnaryOp::Abs, &i128::abs);
        check(UnaryOp::Negate, &|x| -x);
        check(UnaryOp::Not, &|x| !x);
        check(UnaryOp::Sign, &i128::signum);
        check(UnaryOp::PopulationCount, &|x| bits(x).sum());
        check(UnaryOp::CountLeadingZeros, &|x| bits(x).take_while(|&bit| bit == 0).count() as i128);
    }

    #[test]
    fn float_arithmetic_is_correctly_rounded((a, b) in pairs(float_types())) {
        use BinaryOp::*;
        let ty = a.element_type();
        for op in [Add, Subtract, Multiply, Divide, Remainder, Maximum, Minimum] {
            check_pairwise(binary(op, &a, &b), ty, (&a, &b), |a, b| {
                conversion_model(Scalar::Float(float_model(op, a.as_f64()?, b.as_f64()?)), ty, false)
            });
        }
    }

    #[test]
    fn comparisons((a, b) in pairs([integer_types(), float_types(), vec![ElementType::BOOL]].concat())) {
        use std::cmp::Ordering::{Equal, Greater, Less};
        let outcomes = [
            (Comparison::Eq, vec![Some(Equal)]),
            (Comparison::Ne, vec![Some(Less), Some(Greater), None]),
            (Comparison::Lt, vec![Some(Less)]),
            (Comparison::Le, vec![Some(Less), Some(Equal)]),
            (Comparison::Gt, vec![Some(Greater)]),
            (Comparison::Ge, vec![Some(Greater), Some(Equal)]),
        ];
        for (comparison, holding) in outcomes {
            check_pairwise(compare(comparison, &a, &b), ElementType::BOOL, (&a, &b), |a, b| {
                let order = match (&a, &b) {
                    (Scalar::Float(a), Scalar::Float(b)) => a.partial_cmp(b),
                    _ => a.as_integer().partial_cmp(&b.as_integer()),
                };
                Some(Scalar::Bool(holding.contains(&order)))
            });
        }
    }

    #[test]
    fn total_order((a, b) in pairs(vec![ElementType::F64])) {
        check_pairwise(compare_total_order(Comparison::Lt, &a, &b), ElementType::BOOL, (&a, &b), |a, b| {
            Some(Scalar::Bool(a.as_f64()?.total_cmp(&b.as_f64()?).is_lt()))
        });
    }

    #[test]
    fn selection((a, b) in pairs(numeric_types())) {
        let shape = broadcast_shapes(a.shape(), b.shape()).unwrap();
        let is_odd = |index: &[i64]| index.iter().sum::<i64>() % 2 == 1;
        let predicate = build(ElementType::BOOL, &shape, |index| Scalar::Bool(is_odd(index)));
        let expected = build(a.element_type(), &shape, |i| broadcast_at(if is_odd(i) { &a } else { &b }, i));
        assert_same(&tensor::select(&predicate, &a, &b).unwrap(), &expected);
    }

    #[test]
    fn conversions(x in any_tensor(numeric_types())) {
        for to in numeric_types() {
            check_pairwise(convert(&x, to), to, (&x, &x), |x, _| conversion_model(x, to, false));
            check_pairwise(convert_saturating(&x, to), to, (&x, &x), |x, _| conversion_model(x, to, true));
        }
    }

    #[test]
    fn bitcasts_put_low_bits_first_and_undo_each_other(x in any_tensor(numeric_types())) {
        let from = x.element_type();
        for to in numeric_types().into_iter().filter(|to| from.bits() % to.bits() == 0) {
            let cast = bitcast(&x, to).unwrap();
            assert_eq!(bitcast(&cast, from).unwrap(), x);
            if !x.is_empty() && to.real().bits() <= from.real().bits() {
                assert_eq!(cast.bits(0).0, x.bits(0).0 & u64::MAX >> (64 - to.real().bits()));
            }
        }
    }
}

#[test]
fn large_broadcasts_cross_blocks_and_threads() {
    for ty in [ElementType::F32, ElementType::BF16] {
        let a = numbered(ty, &[7, 301, 131]);
        for shape in [&[131][..], &[301, 1], &[7, 1, 131], &[]] {
            let b = numbered(ty, shape);
            let spread = tensor::broadcast_to(&b, a.shape()).unwrap();
            let [left, right] =
                [&a, &spread].map(|x| convert(x, ElementType::I64).unwrap().to_i64s().unwrap());
            let differences: Vec<_> = left.iter().zip(right).map(|(a, b)| a - b).collect();
            assert_eq!(
                binary(BinaryOp::Subtract, &a, &b),
                DenseElements::from_i64s(ty, a.shape(), &differences)
            );
        }
    }
}

#[test]
fn huge_splats_cost_nothing_and_huge_results_are_refused() {
    let huge = tensor::broadcast_to(&scalar(ElementType::F32, 3), &[1 << 30, 1 << 30]).unwrap();
    let product = binary(BinaryOp::Multiply, &huge, &unary(UnaryOp::Negate, &huge).unwrap()).unwrap();
    assert_eq!(convert(&product, ElementType::I8).unwrap().splat_value(), Some(Scalar::Int(-9)));
    assert_eq!(tensor::iota(ElementType::I32, huge.shape(), 0).err(), Some(TensorError::TooLarge));
    let pairs = tensor::broadcast_to(&scalar(ElementType::F32, 3), &[1 << 40, 2]).unwrap();
    assert_eq!(binary(BinaryOp::Add, &pairs, &numbered(ElementType::F32, &[2])), Err(TensorError::TooLarge));
}
