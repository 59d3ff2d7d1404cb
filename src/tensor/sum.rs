//! The innermost loops of float sums, the one reduction that is common enough to have its own.

use std::ops::Add;

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use super::simd::vectorized;
use super::{BinaryOp, ElementType};

/// The running sums that a contiguous run is dealt out to. It is the same for every width of vector.
pub(super) const LANES: usize = 64;

/// Takes a stack of matrices and the bytes in a row, and combines the rows of each into one.
pub(super) type Leaf = fn(&[u8], usize, &mut [u8]);

pub(super) fn leaf_sum(op: BinaryOp, ty: ElementType) -> Option<Leaf> {
    match (op, ty) {
        (BinaryOp::Add, ElementType::F32) => Some(sum_rows::<f32>),
        (BinaryOp::Add, ElementType::F64) => Some(sum_rows::<f64>),
        _ => None,
    }
}

vectorized! {
    fn sum_rows<T: Pod + Add<Output = T>>(matrices: &[u8], row_bytes: usize, out: &mut [u8]) {
        let (matrices, out): (&[T], &mut [T]) = (cast_slice(matrices), cast_slice_mut(out));
        let (row_len, row_count) = (row_bytes / size_of::<T>(), matrices.len() / out.len());
        if row_len == 1 {
            for (run, sum) in matrices.chunks_exact(row_count).zip(out) {
                *sum = sum_run(run);
            }
            return;
        }
        for (matrix, sums) in matrices.chunks_exact(row_count * row_len).zip(out.chunks_exact_mut(row_len)) {
            sums.copy_from_slice(&matrix[..row_len]);
            let mut groups = matrix[row_len..].chunks_exact(4 * row_len);
            for group in &mut groups {
                let [a, b, c, d] = [0, 1, 2, 3].map(|row| &group[row * row_len..][..row_len]);
                for (column, sum) in sums.iter_mut().enumerate() {
                    *sum = *sum + a[column] + b[column] + c[column] + d[column];
                }
            }
            for row in groups.remainder().chunks_exact(row_len) {
                add_into(sums, row);
            }
        }
    }
}

#[inline(always)]
fn add_into<T: Pod + Add<Output = T>>(sums: &mut [T], terms: &[T]) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum = *sum + term;
    }
}

#[inline(always)]
fn sum_run<T: Pod + Add<Output = T>>(run: &[T]) -> T {
    let in_order = |first: T, rest: &[T]| rest.iter().fold(first, |sum, &term| sum + term);
    let ([first, blocks @ ..], rest) = run.as_chunks::<LANES>() else {
        return in_order(run[0], &run[1..]);
    };
    let mut lanes = *first;
    for block in blocks {
        add_into(&mut lanes, block);
    }
    let quarter: [T; 16] =
        std::array::from_fn(|i| (lanes[i] + lanes[i + 32]) + (lanes[i + 16] + lanes[i + 48]));
    let last: [T; 4] =
        std::array::from_fn(|i| (quarter[i] + quarter[i + 8]) + (quarter[i + 4] + quarter[i + 12]));
    let total = (last[0] + last[2]) + (last[1] + last[3]);
    rest.split_first().map_or(total, |(&first, rest)| total + in_order(first, rest))
}
