//! Shapes and the arithmetic on them.

use smallvec::SmallVec;

use super::error::{Result, TensorError, require};

/// The sizes of a tensor's dimensions, outermost first.
pub type Shape = SmallVec<[i64; 6]>;

/// The number of elements in a shape, or `None` if a size is negative or the product overflows.
#[inline]
pub fn element_count(shape: &[i64]) -> Option<u64> {
    let mut count = Some(1u64);
    for &size in shape {
        count = match u64::try_from(size).ok()? {
            0 => Some(0),
            size => count.and_then(|count| count.checked_mul(size)),
        };
    }
    count
}

/// [`element_count`] with the reason for a failure.
#[inline]
pub(super) fn checked_count(shape: &[i64]) -> Result<u64> {
    element_count(shape).ok_or_else(|| match shape.iter().any(|&size| size < 0) {
        true => TensorError::Invalid(format!("shape {shape:?} has a negative or dynamic size")),
        false => TensorError::TooLarge,
    })
}

/// The shape that two operands broadcast to by NumPy's rules.
pub fn broadcast_shapes(a: &[i64], b: &[i64]) -> Result<Shape> {
    let (longer, shorter) = if a.len() >= b.len() { (a, b) } else { (b, a) };
    let mut shape = Shape::from_slice(longer);
    for (size, &other) in shape.iter_mut().rev().zip(shorter.iter().rev()) {
        require!(*size == other || *size == 1 || other == 1, "shapes {a:?} and {b:?} do not broadcast");
        if *size == 1 {
            *size = other;
        }
    }
    Ok(shape)
}

/// The distance in elements between neighbours along each axis. Meaningless for an empty shape.
pub(super) fn row_major_strides(shape: &[i64]) -> Shape {
    let mut strides = Shape::from_elem(1, shape.len());
    for axis in (1..shape.len()).rev() {
        strides[axis - 1] = strides[axis].wrapping_mul(shape[axis]);
    }
    strides
}

/// Checks that `axis` is one of `rank` axes.
pub(super) fn checked_axis(axis: i64, rank: usize) -> Result<usize> {
    require!((0..rank as i64).contains(&axis), "axis {axis} is outside rank {rank}");
    Ok(axis as usize)
}

/// Checks that `axes` are distinct axes of `rank`, and gives the others in ascending order.
pub(super) fn other_axes(axes: &[i64], rank: usize) -> Result<Shape> {
    let mut is_listed = SmallVec::<[bool; 16]>::from_elem(false, rank);
    for &axis in axes {
        let was_listed = std::mem::replace(&mut is_listed[checked_axis(axis, rank)?], true);
        require!(!was_listed, "axis {axis} is repeated in {axes:?}");
    }
    Ok((0..rank as i64).filter(|&axis| !is_listed[axis as usize]).collect())
}

/// The entries of `values` at `axes`, which have been checked.
pub(super) fn pick(values: &[i64], axes: &[i64]) -> Shape {
    axes.iter().map(|&axis| values[axis as usize]).collect()
}

/// The lists one after another.
pub(super) fn join(lists: &[&[i64]]) -> Shape {
    lists.iter().flat_map(|list| list.iter().copied()).collect()
}

/// The permutation that undoes a checked one.
pub(super) fn inverse(permutation: &[i64]) -> Shape {
    let mut inverse = Shape::from_elem(0, permutation.len());
    for (position, &axis) in permutation.iter().enumerate() {
        inverse[axis as usize] = position as i64;
    }
    inverse
}

/// The number of elements along some axes of a tensor that is in memory.
pub(super) fn product(sizes: &[i64]) -> usize {
    sizes.iter().fold(1, |product, &size| product.saturating_mul(size as usize))
}

/// Steps to the next index in row-major order. After the last, returns false with `index` at zero.
pub(super) fn advance(index: &mut [i64], shape: &[i64]) -> bool {
    for (position, &size) in index.iter_mut().zip(shape).rev() {
        *position += 1;
        if *position < size {
            return true;
        }
        *position = 0;
    }
    false
}

/// Narrows a size that was computed without overflow.
pub(super) fn checked_size(size: i128) -> Result<i64> {
    require!(size >= 0, "a dimension would have size {size}");
    i64::try_from(size).map_err(|_| TensorError::TooLarge)
}
