//! Sorting and finding extremes along an axis. Equal elements keep their order.

use bytemuck::cast_slice;

use super::body::{Comparator, PositionTest, common_shape};
use super::buffer::Buffer;
use super::compare::order_keys;
use super::error::{Result, TensorError, require};
use super::shape::{checked_axis, checked_count, inverse, join, other_axes};
use super::strided::Strided;
use super::{BinaryOp, DenseElements, ElementType, Scalar, Shape, UnaryOp, binary, take, transpose, unary};

/// The permutation that makes `axis` the last.
fn axis_last(axis: i64, rank: usize) -> Result<Shape> {
    Ok(join(&[&other_axes(&[axis], rank)?, &[axis]]))
}

/// Sorts all the inputs together along `axis`. The comparator says whether its first position goes first.
pub fn sort(inputs: &[DenseElements], axis: i64, comparator: Comparator<'_>) -> Result<Vec<DenseElements>> {
    let order = axis_last(axis, common_shape(inputs)?.len())?;
    if inputs.iter().all(|x| x.stored_len() <= 1) {
        return Ok(inputs.to_vec());
    }
    let rows = inputs.iter().map(|x| transpose(x, &order)).collect::<Result<Vec<_>>>()?;
    let (len, row_len) = (inputs[0].len() as i64, inputs[0].shape()[axis as usize] as usize);
    let mut positions = Strided::line(len as usize, 1).positions(0)?;
    let mut scratch = Vec::new();
    comparator.bind(&rows, &mut |goes_first| {
        let mut rows = positions.as_mut_slice::<i64>().chunks_mut(row_len);
        rows.try_for_each(|row| merge_sort(row, &mut scratch, goes_first))
    })?;
    let positions = DenseElements::from_buffer(ElementType::I64, rows[0].shape(), positions)?;
    rows.iter().map(|x| transpose(&take(&x.reshape(&[len])?, &positions, 0, 0)?, &inverse(&order))).collect()
}

/// The standard library's sorts cannot stop on an error, and may panic if the order is not total.
fn merge_sort(row: &mut [i64], scratch: &mut Vec<i64>, goes_first: PositionTest<'_>) -> Result<()> {
    if row.len() < 2 {
        return Ok(());
    }
    let middle = row.len() / 2;
    merge_sort(&mut row[..middle], scratch, goes_first)?;
    merge_sort(&mut row[middle..], scratch, goes_first)?;
    scratch.clear();
    scratch.extend_from_slice(&row[..middle]);
    let mut right = middle;
    for (left, &position) in scratch.iter().enumerate() {
        while right < row.len() && goes_first(row[right] as usize, position as usize)? {
            row[left + right - middle] = row[right];
            right += 1;
        }
        row[left + right - middle] = position;
    }
    Ok(())
}

/// The `k` greatest elements along the last axis, greatest first, and their indices as `i64`.
/// Floats are in the order of [`super::compare_total_order`].
pub fn top_k(x: &DenseElements, k: i64) -> Result<(DenseElements, DenseElements)> {
    let last = checked_axis(x.rank() as i64 - 1, x.rank())?;
    let row_len = x.shape()[last];
    require!((0..=row_len).contains(&k), "cannot take {k} elements from an axis of size {row_len}");
    let shape = join(&[&x.shape()[..last], &[k]]);
    let keys = order_keys(x)?;
    if x.stored_len() <= 1 || k == 0 {
        return Ok((x.view(x.element_type(), &shape)?, super::iota(ElementType::I64, &shape, last as i64)?));
    }
    let mut buffer = Buffer::new(checked_count(&shape)?, 8)?;
    let mut ranked = Vec::new();
    let rows = cast_slice::<u8, i64>(keys.bytes()).chunks(row_len as usize);
    for (row, out) in rows.zip(buffer.as_mut_slice::<i64>().chunks_mut(k as usize)) {
        ranked.clear();
        ranked.extend(row.iter().map(|key| !key).zip(0i64..));
        ranked.select_nth_unstable(out.len() - 1);
        ranked[..out.len()].sort_unstable();
        out.iter_mut().zip(&ranked).for_each(|(slot, &(_, index))| *slot = index);
    }
    let indices = DenseElements::from_buffer(ElementType::I64, &shape, buffer)?;
    Ok((take(x, &indices, last as i64, last as i64)?, indices))
}

/// The `i64` index of the first greatest element along `axis`. Undefined if there is a NaN.
pub fn argmax(x: &DenseElements, axis: i64) -> Result<DenseElements> {
    first_greatest(&value_keys(x)?, axis)
}

/// The `i64` index of the first least element along `axis`. Undefined if there is a NaN.
pub fn argmin(x: &DenseElements, axis: i64) -> Result<DenseElements> {
    first_greatest(&unary(UnaryOp::Not, &value_keys(x)?)?, axis)
}

/// Order keys under which the two zeros are equal.
fn value_keys(x: &DenseElements) -> Result<DenseElements> {
    let ty = x.element_type();
    if !ty.is_float() {
        return order_keys(x);
    }
    if unary(UnaryOp::IsNan, x)?.bytes().contains(&1) {
        return Err(TensorError::Undefined("NaN has no place in the order".into()));
    }
    order_keys(&binary(BinaryOp::Add, x, &DenseElements::splat(ty, &[], Scalar::Int(0))?)?)
}

fn first_greatest(keys: &DenseElements, axis: i64) -> Result<DenseElements> {
    let rows = transpose(keys, &axis_last(axis, keys.rank())?)?;
    let (shape, row_len) = (&rows.shape()[..keys.rank() - 1], keys.shape()[axis as usize] as usize);
    if row_len == 0 {
        return Err(TensorError::Undefined("an empty axis has no extreme element".into()));
    }
    let index = |row: &[i64]| (0..row.len()).min_by_key(|&index| !row[index]).unwrap_or(0) as u64;
    DenseElements::from_bits(ElementType::I64, shape, cast_slice(rows.bytes()).chunks(row_len).map(index))
}
