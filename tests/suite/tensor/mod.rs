//! The kernels against plain models that compute one element at a time.

mod contraction;
mod elementwise;
mod floats;
mod movement;
mod reduction;
mod special;
mod storage;

use eggfold::tensor::{DenseElements, ElementType, FloatFormat, Scalar, Signedness};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn integer_types() -> Vec<ElementType> {
    let of_width =
        |bits| [Signedness::Signless, Signedness::Unsigned].map(|sign| ElementType::Int { bits, sign });
    [2, 4, 8, 16, 20, 32, 64].into_iter().flat_map(of_width).chain([ElementType::Index]).collect()
}

fn float_types() -> Vec<ElementType> {
    FloatFormat::ALL.map(ElementType::Float).to_vec()
}

fn numeric_types() -> Vec<ElementType> {
    [integer_types(), float_types(), vec![ElementType::BOOL, ElementType::C64, ElementType::C128]].concat()
}

/// Rank 0 and empty shapes included.
fn shapes() -> impl Strategy<Value = Vec<i64>> {
    vec(prop_oneof![1 => Just(0i64), 12 => 1..5i64], 0..4)
}

fn count(shape: &[i64]) -> usize {
    shape.iter().product::<i64>() as usize
}

/// The bits of one part of an element: half of the time an edge value.
fn words(ty: ElementType) -> impl Strategy<Value = u64> {
    let edges = match ty.real() {
        ElementType::Float(format) => {
            let (max, min) = (format.max_finite(), format.min_normal());
            let magnitudes =
                [0.0, 0.5, 1.0, 1.5, 2.5, max, min, format.min_positive(), f64::INFINITY, f64::NAN];
            magnitudes.into_iter().flat_map(|x| [format.encode(x), format.encode(-x)]).collect()
        }
        _ => {
            let top = 1 << (ty.bits() - 1);
            vec![0, 1, 2, 3, u64::MAX, top, top - 1, ty.bits().into()]
        }
    };
    prop_oneof![select(edges), any::<u64>()]
}

/// Sometimes a splat.
fn tensors(ty: ElementType, shape: &[i64]) -> BoxedStrategy<DenseElements> {
    let (shape, parts) = (shape.to_vec(), 1 + usize::from(ty.is_complex()));
    prop_oneof![1 => vec(words(ty), parts), 5 => vec(words(ty), parts * count(&shape))]
        .prop_map(move |words| DenseElements::from_bits(ty, &shape, words).unwrap())
        .boxed()
}

fn any_tensor(types: Vec<ElementType>) -> impl Strategy<Value = DenseElements> {
    (select(types), shapes()).prop_flat_map(|(ty, shape)| tensors(ty, &shape))
}

/// Every index of a shape, in row-major order.
fn indices(shape: &[i64]) -> Vec<Vec<i64>> {
    shape.iter().fold(vec![vec![]], |prefixes, &size| {
        prefixes
            .iter()
            .flat_map(|prefix| (0..size).map(move |last| [&prefix[..], &[last]].concat()))
            .collect()
    })
}

fn at(x: &DenseElements, index: &[i64]) -> Scalar {
    x.get(index.iter().zip(x.shape()).fold(0, |position, (step, size)| position * size + step) as u64)
}

fn integer_at(x: &DenseElements, index: &[i64]) -> i128 {
    at(x, index).as_integer().unwrap()
}

fn build(ty: ElementType, shape: &[i64], element: impl Fn(&[i64]) -> Scalar) -> DenseElements {
    DenseElements::from_scalars(ty, shape, indices(shape).iter().map(|index| element(index))).unwrap()
}

/// Small integers in no order, which every float of 16 bits or more holds exactly.
fn numbered(ty: ElementType, shape: &[i64]) -> DenseElements {
    let values: Vec<_> =
        (0..count(shape) as i64).map(|index| (index * 7919 + index / 13) % 23 - 11).collect();
    DenseElements::from_i64s(ty, shape, &values).unwrap()
}

fn scalar(ty: ElementType, value: i128) -> DenseElements {
    DenseElements::splat(ty, &[], Scalar::Int(value)).unwrap()
}

/// Equal but for the payloads of NaNs.
#[track_caller]
fn assert_same(actual: &DenseElements, expected: &DenseElements) {
    assert_eq!((actual.element_type(), actual.shape()), (expected.element_type(), expected.shape()));
    if actual != expected {
        for index in 0..actual.len() {
            let show = |x: &DenseElements| format!("{:?}", x.get(index));
            assert_eq!(show(actual), show(expected), "element {index} of {actual:?}");
        }
    }
}
