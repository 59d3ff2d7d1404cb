//! Shapes and the arithmetic on them.

use smallvec::SmallVec;

use super::error::{Result, TensorError, require};

/// The sizes of a tensor's dimensions, outermost first.
pub type Shape = SmallVec<[i64; 6]>;

/// The number of elements in a shape, or `None` if a size is negative or the product overflows.
pub fn element_count(shape: &[i64]) -> Option<u64> {
    if shape.iter().any(|&size| size < 0) {
        return None;
    }
    if shape.contains(&0) {
        return Some(0);
    }
    shape.iter().try_fold(1u64, |count, &size| count.checked_mul(size as u64))
}

/// [`element_count`] with the reason for a failure.
pub(super) fn checked_count(shape: &[i64]) -> Result<u64> {
    require!(shape.iter().all(|&size| size >= 0), "shape {shape:?} has a negative or dynamic size");
    element_count(shape).ok_or(TensorError::TooLarge)
}
