//! Reductions, scans, windows and sorts.

use std::slice::from_ref;

use eggfold::tensor::{
    BinaryOp, Body, Comparator, Comparison, ScanOptions, Window, argmax, argmin, binary, broadcast_to,
    compare, convert, reduce, reduce_window, scan, sort, top_k, unary,
};

use super::contraction::product;
use super::*;

fn sum(x: &DenseElements, axes: &[i64]) -> DenseElements {
    reduce(from_ref(x), &[scalar(x.element_type(), 0)], axes, Body::Op(BinaryOp::Add)).unwrap().remove(0)
}

fn fold_model(x: &DenseElements, axes: &[i64], initial: i128, f: fn(i128, i128) -> i128) -> DenseElements {
    let kept = |index: &[i64]| -> Vec<i64> {
        (0..).zip(index).filter(|(axis, _)| !axes.contains(axis)).map(|(_, &step)| step).collect()
    };
    let mut totals = std::collections::BTreeMap::new();
    for index in indices(x.shape()) {
        let total = totals.entry(kept(&index)).or_insert(initial);
        *total = f(*total, integer_at(x, &index));
    }
    build(x.element_type(), &kept(x.shape()), |index| Scalar::Int(*totals.get(index).unwrap_or(&initial)))
}

/// The elements along the last axis, at an index of the others.
fn row(x: &DenseElements, index: &[i64]) -> Vec<i128> {
    (0..x.shape()[x.rank() - 1])
        .map(|last| integer_at(x, &[&index[..x.rank() - 1], &[last]].concat()))
        .collect()
}

fn matrices() -> impl Strategy<Value = DenseElements> {
    (select(integer_types()), 0..4i64, 1..12i64)
        .prop_flat_map(|(ty, rows, columns)| tensors(ty, &[rows, columns]))
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn reductions(x in any_tensor(integer_types()), mask in 0..8i64) {
        let axes: Vec<_> = (0..x.rank() as i64).rev().filter(|axis| mask >> axis & 1 == 1).collect();
        let run = |body| reduce(from_ref(&x), &[scalar(x.element_type(), 1)], &axes, body).unwrap().remove(0);
        assert_eq!(run(Body::Op(BinaryOp::Add)), fold_model(&x, &axes, 1, |a, b| a + b));
        assert_eq!(run(Body::Op(BinaryOp::Maximum)), fold_model(&x, &axes, 1, i128::max));
        // The order shows in the result.
        let mut horner = |x: &[DenseElements]| {
            Ok(vec![binary(BinaryOp::Subtract, &x[1], &binary(BinaryOp::Add, &x[0], &x[0])?)?])
        };
        let result = reduce(from_ref(&x), &[scalar(x.element_type(), 1)], &axes, Body::Callback(&mut horner));
        assert_eq!(result.unwrap()[0], fold_model(&x, &axes, 1, |a, b| b.wrapping_sub(a.wrapping_mul(2))));
    }

    #[test]
    fn scans(x in matrices(), exclusive: bool, reverse: bool) {
        let (ty, options) = (x.element_type(), ScanOptions { exclusive, reverse });
        assert_eq!(scan(BinaryOp::Add, &x, &scalar(ty, 0), 1, options).unwrap(), build(ty, x.shape(), |index| {
            let counts = |other: i64| if other == index[1] { !exclusive } else { (other > index[1]) == reverse };
            Scalar::Int((0..).zip(row(&x, index)).filter(|&(other, _)| counts(other)).map(|(_, x)| x).sum())
        }));
    }

    #[test]
    fn windows(x in matrices(), steps in vec(1..4i64, 4), low in -2..3i64, high in -1..3i64) {
        let [size, stride, spread, dilation] = steps[..] else { unreachable!() };
        let window = Window {
            strides: &[1, stride],
            padding_low: &[0, low],
            padding_high: &[0, high],
            base_dilations: &[1, spread],
            window_dilations: &[1, dilation],
        };
        let (ty, end) = (x.element_type(), (x.shape()[1] - 1) * spread + 1 + high);
        let placements = (0..).take_while(|n| n * stride - low + (size - 1) * dilation < end).count() as i64;
        let sums = reduce_window(from_ref(&x), &[scalar(ty, 0)], &[1, size], &window, Body::Op(BinaryOp::Add));
        assert_eq!(sums.unwrap()[0], build(ty, &[x.shape()[0], placements], |index| {
            let is_under = |position: i64| (0..size).any(|k| index[1] * stride - low + k * dilation == position * spread);
            Scalar::Int((0..).zip(row(&x, index)).filter(|&(position, _)| is_under(position)).map(|(_, x)| x).sum())
        }));
    }

    #[test]
    fn sorting_is_stable(x in matrices()) {
        let ranked = |index: &[i64], sign: i128| {
            let mut ranked: Vec<_> = row(&x, &[index[0], 0]).into_iter().map(|x| sign * x).zip(0..).collect();
            ranked.sort_unstable();
            Scalar::Int(ranked[*index.get(1).unwrap_or(&0) as usize].1)
        };
        let descending = build(ElementType::I64, x.shape(), |index| ranked(index, -1));
        let inputs = [x.clone(), eggfold::tensor::iota(ElementType::I64, x.shape(), 1).unwrap()];
        let sorted = sort(&inputs, 1, Comparator::Compare(Comparison::Gt)).unwrap();
        assert_eq!(sorted[1], descending);
        let mut greater = |x: &[DenseElements]| Ok(vec![compare(Comparison::Gt, &x[0], &x[1])?]);
        assert_eq!(sort(&inputs, 1, Comparator::Callback(&mut greater)).unwrap(), sorted);
        assert_eq!(top_k(&x, x.shape()[1]).unwrap(), (sorted[0].clone(), descending));
        assert_eq!(argmax(&x, 1).unwrap(), build(ElementType::I64, &x.shape()[..1], |index| ranked(index, -1)));
        assert_eq!(argmin(&x, 1).unwrap(), build(ElementType::I64, &x.shape()[..1], |index| ranked(index, 1)));
    }
}

#[test]
fn long_reductions_count_each_element_once() {
    for shape in [[3, 1031, 5], [41, 2, 37], [1, 35, 4099]] {
        let x = numbered(ElementType::I32, &shape);
        for axes in [&[0][..], &[1], &[2], &[0, 2], &[0, 1, 2]] {
            let expected = fold_model(&x, axes, 0, |a, b| a + b);
            assert_eq!(sum(&x, axes), expected);
            assert_eq!(
                convert(&sum(&convert(&x, ElementType::F32).unwrap(), axes), ElementType::I32),
                Ok(expected)
            );
        }
    }
    let threes = broadcast_to(&scalar(ElementType::I64, 3), &[1 << 20, 1_000_000_007]).unwrap();
    assert_eq!(sum(&threes, &[1]).splat_value(), Some(Scalar::Int(3_000_000_021)));
}

#[test]
fn float_sums_and_products_do_not_depend_on_the_number_of_threads() {
    let x = unary(eggfold::tensor::UnaryOp::Exp, &numbered(ElementType::F32, &[1201, 1031])).unwrap();
    let weights = numbered(ElementType::F32, &[1031, 19]);
    let on_threads = |count| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap();
        pool.install(|| [sum(&x, &[0]), sum(&x, &[1]), sum(&x, &[0, 1]), product(&x, &weights)])
    };
    let sums = on_threads(1);
    assert_eq!(sums, on_threads(5));
    let exact: f64 = x.as_slice::<f32>().unwrap().iter().map(|&x| f64::from(x)).sum();
    assert!((sums[2].get(0).as_f64().unwrap() / exact - 1.0).abs() < 1e-6);
}
