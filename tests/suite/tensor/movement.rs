//! Kernels that rearrange elements, against the index arithmetic that defines them.

use eggfold::tensor::{
    Body, IndexDimensions, TensorError, broadcast_in_dim, concatenate, dynamic_slice, dynamic_update_slice,
    pad, reverse, scatter, slice, take, tile, transpose,
};

use super::*;

/// One type of each width, and strings.
fn movable_tensors() -> impl Strategy<Value = DenseElements> {
    let types =
        vec![ElementType::BOOL, ElementType::I16, ElementType::I32, ElementType::U64, ElementType::C128];
    let spelled = |x: DenseElements| {
        build(ElementType::String, x.shape(), |index| {
            Scalar::String(integer_at(&x, index).to_string().into_bytes().into())
        })
    };
    prop_oneof![4 => any_tensor(types), 1 => any_tensor(vec![ElementType::I8]).prop_map(spelled)]
}

/// The result's element at each index is `x`'s at the index that `source` gives for each of its axes.
#[track_caller]
fn check_moved(
    actual: &DenseElements,
    x: &DenseElements,
    shape: &[i64],
    source: impl Fn(&[i64], usize) -> i64,
) {
    let element = |index: &[i64]| at(x, &(0..x.rank()).map(|axis| source(index, axis)).collect::<Vec<_>>());
    assert_same(actual, &build(x.element_type(), shape, element));
}

fn check_transpose(x: &DenseElements, permutation: &[i64]) {
    let shape: Vec<_> = permutation.iter().map(|&axis| x.shape()[axis as usize]).collect();
    check_moved(&transpose(x, permutation).unwrap(), x, &shape, |index, axis| {
        index[permutation.iter().position(|&source| source == axis as i64).unwrap()]
    });
}

fn per_axis(x: &DenseElements, entry: impl Fn(usize, i64) -> i64) -> Vec<i64> {
    x.shape().iter().enumerate().map(|(axis, &size)| entry(axis, size)).collect()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn transposing_and_broadcasting(x in movable_tensors(), order in Just(vec![0i64, 1, 2, 3]).prop_shuffle()) {
        check_transpose(&x, &order.iter().copied().filter(|&axis| axis < x.rank() as i64).collect::<Vec<_>>());

        let (axes, mut shape) = (&order[..x.rank()], [2, 3, 1, 2]);
        for (&axis, &size) in axes.iter().zip(x.shape()).filter(|&(_, &size)| size != 1) {
            shape[axis as usize] = size;
        }
        let broadcast = broadcast_in_dim(&x, &shape, axes).unwrap();
        check_moved(&broadcast, &x, &shape, |index, axis| index[axes[axis] as usize] % x.shape()[axis]);
    }

    #[test]
    fn slicing_reversing_and_tiling(x in movable_tensors(), a in vec(0..3i64, 3), b in vec(1..4i64, 3)) {
        let (starts, steps) = (per_axis(&x, |axis, size| a[axis].min(size)), &b[..x.rank()]);
        let shape = per_axis(&x, |axis, size| (starts[axis]..size).step_by(steps[axis] as usize).count() as i64);
        let sliced = slice(&x, &starts, x.shape(), steps).unwrap();
        check_moved(&sliced, &x, &shape, |index, axis| starts[axis] + index[axis] * steps[axis]);

        let axes: Vec<_> = (0..x.rank() as i64).filter(|&axis| a[axis as usize] > 0).collect();
        check_moved(&reverse(&x, &axes).unwrap(), &x, x.shape(), |index, axis| {
            if a[axis] > 0 { x.shape()[axis] - 1 - index[axis] } else { index[axis] }
        });

        let shape = per_axis(&x, |axis, size| a[axis] * size);
        check_moved(&tile(&x, &a[..x.rank()]).unwrap(), &x, &shape, |index, axis| index[axis] % x.shape()[axis]);
    }

    #[test]
    fn padding(x in movable_tensors(), low in vec(-3..3i64, 3), high in vec(-3..3i64, 3), gaps in vec(0..3i64, 3)) {
        let (ty, rank) = (x.element_type(), x.rank());
        let filler = if ty == ElementType::String { Scalar::String([].into()) } else { Scalar::Int(1) };
        let value = DenseElements::splat(ty, &[], filler.clone()).unwrap();
        let padded = pad(&x, &value, &low[..rank], &high[..rank], &gaps[..rank]);
        let shape = per_axis(&x, |axis, size| low[axis] + size + (size - 1).max(0) * gaps[axis] + high[axis]);
        if shape.iter().any(|&size| size < 0) {
            assert!(matches!(padded, Err(TensorError::Invalid(_))));
            return Ok(());
        }
        assert_same(&padded.unwrap(), &build(ty, &shape, |index| {
            let source = |axis: usize| (0..x.shape()[axis]).find(|i| low[axis] + i * (gaps[axis] + 1) == index[axis]);
            (0..rank).map(source).collect::<Option<Vec<_>>>().map_or(filler.clone(), |index| at(&x, &index))
        }));
    }

    #[test]
    fn concatenating_the_parts_of_a_tensor_restores_it(x in movable_tensors(), cut in 0..5i64) {
        for along in 0..x.rank() {
            let part = |start: i64, limit: i64| {
                let starts = per_axis(&x, |axis, size| if axis == along { start.min(size) } else { 0 });
                let limits = per_axis(&x, |axis, size| if axis == along { limit.min(size) } else { size });
                slice(&x, &starts, &limits, &vec![1; x.rank()]).unwrap()
            };
            assert_eq!(concatenate(&[part(0, cut), part(cut, cut + 1), part(cut + 1, 9)], along as i64).unwrap(), x);
        }
    }

    #[test]
    fn dynamic_slices_are_clamped(x in movable_tensors(), starts in vec(select(vec![i64::MIN, -1, 0, 1, 2, i64::MAX]), 3)) {
        let (sizes, starts) = (per_axis(&x, |_, size| (size + 1) / 2), &starts[..x.rank()]);
        let corner = per_axis(&x, |axis, size| starts[axis].clamp(0, size - sizes[axis]));
        let block = dynamic_slice(&x, starts, &sizes).unwrap();
        check_moved(&block, &x, &sizes, |index, axis| corner[axis] + index[axis]);

        let base = reverse(&x, &(0..x.rank() as i64).collect::<Vec<_>>()).unwrap();
        assert_same(&dynamic_update_slice(&base, &block, starts).unwrap(), &build(x.element_type(), x.shape(), |index| {
            let is_inside = (0..x.rank()).all(|axis| (0..sizes[axis]).contains(&(index[axis] - corner[axis])));
            at(if is_inside { &x } else { &base }, index)
        }));
    }

    #[test]
    fn taking(x in movable_tensors(), picks in vec(0..4i64, 3)) {
        for along in 0..x.rank() {
            let taken = take(&x, &DenseElements::from_vec(&[3], picks.clone()).unwrap(), along as i64, 0);
            if picks.iter().any(|&pick| pick >= x.shape()[along]) {
                assert!(matches!(taken, Err(TensorError::Undefined(_))));
                continue;
            }
            let shape = per_axis(&x, |axis, size| if axis == along { 3 } else { size });
            check_moved(&taken.unwrap(), &x, &shape, |index, axis| {
                if axis == along { picks[index[axis] as usize] } else { index[axis] }
            });
        }
    }
}

#[test]
fn large_transposes_cross_tiles_and_threads() {
    check_transpose(&numbered(ElementType::I64, &[259, 277]), &[1, 0]);
    check_transpose(&numbered(ElementType::F32, &[523, 277]), &[1, 0]);
    for permutation in [[0, 3, 1, 2], [3, 2, 0, 1], [1, 0, 3, 2], [2, 0, 1, 3]] {
        check_transpose(&numbered(ElementType::F32, &[3, 17, 5, 70]), &permutation);
        check_transpose(&numbered(ElementType::I8, &[3, 17, 5, 70]), &permutation);
    }
}

#[test]
fn scatter_skips_windows_outside_and_leaves_straddling_ones_undefined() {
    let list = |values: &[i32]| DenseElements::from_vec(&[values.len() as i64], values.to_vec()).unwrap();
    let dimensions = IndexDimensions { window_dims: &[0], index_map: &[0], ..Default::default() };
    let at_index =
        |index| scatter(&[list(&[0; 4])], &list(&[index]), &[list(&[1, 2])], &dimensions, Body::Replace);
    assert_eq!(at_index(2), Ok(vec![list(&[0, 0, 1, 2])]));
    assert_eq!(at_index(4), Ok(vec![list(&[0; 4])]));
    assert!(matches!(at_index(3), Err(TensorError::Undefined(_))));
}

#[test]
fn extreme_attributes_give_errors_or_results_but_never_overflow() {
    let (x, zero) = (numbered(ElementType::I32, &[2, 3]), scalar(ElementType::I32, 0));
    let extremes = [i64::MIN, -1, 0, 1, i64::MAX / 2, i64::MAX];
    for index in indices(&[6, 6, 6]) {
        let [a, b, c] = [0, 1, 2].map(|list| [extremes[index[list] as usize], 1]);
        let window = eggfold::tensor::Window {
            strides: &a,
            padding_low: &b,
            window_dilations: &c,
            ..Default::default()
        };
        let (inputs, initial) = (std::slice::from_ref(&x), std::slice::from_ref(&zero));
        let outcomes = [
            pad(&x, &zero, &a, &b, &c),
            slice(&x, &a, &b, &c),
            eggfold::tensor::strided_slice(&x, &a, &b, &c),
            dynamic_slice(&x, &a, &b),
            tile(&x, &a),
            transpose(&x, &a),
            broadcast_in_dim(&x, &a, &b),
            eggfold::tensor::reduce_window(inputs, initial, &[2, 1], &window, Body::Replace)
                .map(|mut x| x.remove(0)),
        ];
        assert!(outcomes.iter().flatten().all(|result| result.stored_len() < 100));
    }
}
