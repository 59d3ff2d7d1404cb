//! Reductions and cumulative scans.
//!
//! A short reduction combines its elements in order. A long one, if its function allows, uses a balanced
//! tree that depends only on the shape: that is faster and more accurate. Each step rounds to the element type.

use super::body::{Accumulator, Body, common_shape, require_same_types};
use super::buffer::{Buffer, checked_bytes};
use super::elementwise::{Kernel, Runner, common_type};
use super::error::{Result, require};
use super::parallel::{PARALLEL_WORK, TASK_WORK, fill_units};
use super::shape::{
    checked_axis, checked_count, inverse, join, other_axes, pick, product, row_major_strides,
};
use super::strided::{Expanded, Strided};
use super::sum::{LANES, Leaf, leaf_sum};
use super::{BinaryOp, DenseElements, ElementType, Shape, binary, transpose};

/// The longest reduction that is always done in order.
const SHORT: u64 = 32;

/// Rows that together take no more than this are folded in half, again and again, inside the cache.
const LEAF_BYTES: usize = 16 << 10;

/// Reduces `axes` away from each input, starting from its one-element initial value.
pub fn reduce(
    inputs: &[DenseElements],
    initial: &[DenseElements],
    axes: &[i64],
    body: Body<'_>,
) -> Result<Vec<DenseElements>> {
    let shape = common_shape(inputs)?;
    require_initial_values(inputs, initial)?;
    let kept = other_axes(axes, shape.len())?;
    let axes = other_axes(&kept, shape.len())?;
    let (result_shape, reduced_shape) = (pick(shape, &kept), pick(shape, &axes));
    if inputs[0].is_empty() {
        return initial.iter().map(|value| value.view(value.element_type(), &result_shape)).collect();
    }
    if let (&Body::Op(op), [x]) = (&body, inputs) {
        let is_long = op.is_reorderable() && checked_count(&reduced_shape)? > SHORT;
        let is_fast = !x.is_splat() && !axes.is_empty() && leaf_sum(op, x.element_type()).is_some();
        if is_long || is_fast {
            return Ok(vec![reduce_as_tree(op, x, &initial[0], &kept, &axes)?]);
        }
    }
    let strides = row_major_strides(shape);
    let positions = Walk { shape: result_shape, strides: pick(&strides, &kept) };
    fold_in_order(
        inputs,
        initial,
        &positions,
        &Walk { shape: reduced_shape, strides: pick(&strides, &axes) },
        body,
    )
}

pub(super) fn require_initial_values(inputs: &[DenseElements], initial: &[DenseElements]) -> Result<()> {
    require!(initial.iter().all(|value| value.len() == 1), "an initial value has one element");
    require_same_types(inputs, initial)
}

/// Offsets into a row-major tensor, one for each index of a shape that is not empty.
pub(super) struct Walk {
    pub shape: Shape,
    pub strides: Shape,
}

/// The result at each of `positions` combines, in order, the elements at each of `steps` from there.
pub(super) fn fold_in_order(
    inputs: &[DenseElements],
    initial: &[DenseElements],
    positions: &Walk,
    steps: &Walk,
    body: Body<'_>,
) -> Result<Vec<DenseElements>> {
    let shape = if inputs.iter().all(DenseElements::is_splat) { &[] } else { &positions.shape[..] };
    let step_count = checked_bytes(checked_count(&steps.shape)?, 1)?;
    let mut accumulator = Accumulator::new(initial, shape, body)?;
    let (layout, steps) =
        (Strided::new(shape, &positions.strides), Strided::new(&steps.shape, &steps.strides));
    let stage = |x: &DenseElements| match x.is_splat() {
        true => x.to_buffer(layout.len() as u64),
        false => Buffer::new(layout.len() as u64, x.element_type().byte_width()),
    };
    let mut stages = inputs.iter().map(|x| stage(x).map(Expanded::Filled)).collect::<Result<Vec<_>>>()?;
    for step in 0..step_count {
        let mut origin = [0];
        if !inputs.iter().all(DenseElements::is_splat) {
            steps.list_positions(0, step, &mut origin);
        }
        for (x, stage) in inputs.iter().zip(&mut stages) {
            if let (false, Expanded::Filled(stage)) = (x.is_splat(), stage) {
                layout.read_all(x.bytes(), x.element_type().byte_width(), origin[0], stage.bytes_mut())?;
            }
        }
        accumulator.combine(0, &stages, 0, layout.len())?;
    }
    accumulator.finish(shape)?.iter().map(|x| x.view(x.element_type(), &positions.shape)).collect()
}

fn reduce_as_tree(
    op: BinaryOp,
    x: &DenseElements,
    initial: &DenseElements,
    kept: &[i64],
    axes: &[i64],
) -> Result<DenseElements> {
    let (ty, shape) = (x.element_type(), pick(x.shape(), kept));
    let count = checked_count(&pick(x.shape(), axes))?;
    if x.is_splat() {
        let total = combine_copies(op, &x.view(ty, &[])?, count)?;
        return binary(op, &initial.view(ty, &shape)?, &total);
    }
    // With the reduced axes side by side, the tensor is a stack of matrices whose rows are to be combined.
    let (outer, inner) = kept.split_at(kept.partition_point(|&axis| axis < axes[axes.len() - 1]));
    let order = join(&[outer, axes, inner]);
    let stacked = if order.is_sorted() { x.clone() } else { transpose(x, &order)? };
    let row_bytes = product(&pick(x.shape(), inner)) * ty.byte_width();
    let tree = Tree { kernel: op.kernel(ty)?, leaf: leaf_sum(op, ty), ty, row_bytes };
    let (source, matrix_bytes) = (stacked.bytes(), row_bytes * count as usize);
    let len = checked_count(&shape)?;
    let mut totals = Buffer::new(len, ty.byte_width())?;
    fill_units(totals.bytes_mut(), row_bytes, matrix_bytes, &|first, out| {
        tree.fold_each(&source[first * matrix_bytes..][..out.len() * count as usize], out)
    })?;
    let mut buffer = Buffer::new(len, ty.byte_width())?;
    tree.kernel.runner(ty, ty).run(&[initial.to_buffer(len)?.bytes(), totals.bytes()], buffer.bytes_mut())?;
    DenseElements::from_buffer(ty, &shape, buffer)
}

/// Combines `count` copies of a value, at least one, by doubling.
fn combine_copies(op: BinaryOp, value: &DenseElements, count: u64) -> Result<DenseElements> {
    if count == 1 {
        return Ok(value.clone());
    }
    let half = combine_copies(op, value, count / 2)?;
    let even = binary(op, &half, &half)?;
    if count % 2 == 1 { binary(op, &even, value) } else { Ok(even) }
}

struct Tree {
    kernel: Kernel,
    /// A faster way to fold few rows, if there is one.
    leaf: Option<Leaf>,
    ty: ElementType,
    row_bytes: usize,
}

impl Tree {
    /// The fast loop, if no running sum in it would take in more than about `SHORT` rows.
    fn leaf_for(&self, row_count: usize) -> Option<Leaf> {
        let lanes = if self.row_bytes == self.ty.byte_width() { LANES } else { 1 };
        self.leaf.filter(|_| row_count <= SHORT as usize * lanes)
    }

    /// Folds each of the matrices into its row of `out`.
    fn fold_each(&self, matrices: &[u8], out: &mut [u8]) -> Result<()> {
        let row_count = matrices.len() / out.len();
        let matrix_bytes = row_count * self.row_bytes;
        if let Some(leaf) = self.leaf_for(row_count) {
            leaf(matrices, self.row_bytes, out);
            return Ok(());
        }
        let mut runner = self.kernel.runner(self.ty, self.ty);
        let pairs = matrices.chunks(matrix_bytes).zip(out.chunks_mut(self.row_bytes));
        if matrix_bytes >= PARALLEL_WORK && row_count > SHORT as usize {
            let piece_bytes = (TASK_WORK / self.row_bytes).max(SHORT as usize) * self.row_bytes;
            for (matrix, out) in pairs {
                let mut partial = Buffer::new(matrix_bytes.div_ceil(piece_bytes) as u64, self.row_bytes)?;
                fill_units(partial.bytes_mut(), self.row_bytes, piece_bytes, &|first, rows| {
                    let mut pieces =
                        matrix.chunks(piece_bytes).skip(first).zip(rows.chunks_mut(self.row_bytes));
                    pieces.try_for_each(|(piece, row)| self.fold_each(piece, row))
                })?;
                self.fold_each(partial.bytes(), out)?;
            }
            return Ok(());
        }
        let depth = row_count.ilog2() as usize + 1;
        let mut scratch = Buffer::new((matrix_bytes.min(LEAF_BYTES) + 2 * depth * self.row_bytes) as u64, 1)?;
        for (matrix, out) in pairs {
            self.fold(&mut runner, matrix, row_count, out, scratch.bytes_mut())?;
        }
        Ok(())
    }

    fn fold(
        &self,
        runner: &mut Runner<'_>,
        rows: &[u8],
        count: usize,
        out: &mut [u8],
        scratch: &mut [u8],
    ) -> Result<()> {
        if let Some(leaf) = self.leaf_for(count) {
            leaf(rows, self.row_bytes, out);
            return Ok(());
        }
        let (top, bottom) = rows.split_at(count / 2 * self.row_bytes);
        match count {
            1 => {
                out.copy_from_slice(rows);
                Ok(())
            }
            2 => runner.run(&[top, bottom], out),
            _ if rows.len() <= LEAF_BYTES => {
                let (folded, scratch) = scratch.split_at_mut(bottom.len());
                let (paired, odd) = folded.split_at_mut(top.len());
                runner.run(&[top, &bottom[..top.len()]], paired)?;
                if !odd.is_empty() {
                    odd.copy_from_slice(&bottom[top.len()..]);
                }
                self.fold(runner, folded, count.div_ceil(2), out, scratch)
            }
            _ => {
                let (halves, scratch) = scratch.split_at_mut(2 * self.row_bytes);
                let (a, b) = halves.split_at_mut(self.row_bytes);
                self.fold(runner, top, count / 2, a, scratch)?;
                self.fold(runner, bottom, count.div_ceil(2), b, scratch)?;
                runner.run(&[a, b], out)
            }
        }
    }
}

/// The direction and the extent of a [`scan`].
#[derive(Clone, Copy, Debug, Default)]
pub struct ScanOptions {
    /// Each result leaves out its own element.
    pub exclusive: bool,
    /// Accumulates from the last element to the first.
    pub reverse: bool,
}

/// The running results of `op` along `axis`, in order, starting from the one element of `initial`.
pub fn scan(
    op: BinaryOp,
    x: &DenseElements,
    initial: &DenseElements,
    axis: i64,
    options: ScanOptions,
) -> Result<DenseElements> {
    let ty = common_type(&[x, initial])?;
    require!(initial.len() == 1, "an initial value has one element");
    let count = x.shape()[checked_axis(axis, x.rank())?] as usize;
    let kernel = op.kernel(ty)?;
    if x.is_empty() {
        return Ok(x.clone());
    }
    let order = join(&[&[axis], &other_axes(&[axis], x.rank())?]);
    let rows = transpose(x, &order)?;
    let source = rows.expanded()?;
    let row_bytes = source.len() / count;
    let mut buffer = Buffer::new(x.len(), ty.byte_width())?;
    let mut total = initial.to_buffer(x.len() / count as u64)?;
    let mut next = Buffer::new(row_bytes as u64, 1)?;
    let mut runner = kernel.runner(ty, ty);
    for step in 0..count {
        let start = if options.reverse { count - 1 - step } else { step } * row_bytes;
        runner.run(&[total.bytes(), &source[start..][..row_bytes]], next.bytes_mut())?;
        let result = if options.exclusive { &total } else { &next };
        buffer.bytes_mut()[start..][..row_bytes].copy_from_slice(result.bytes());
        std::mem::swap(&mut total, &mut next);
    }
    transpose(&DenseElements::from_buffer(ty, rows.shape(), buffer)?, &inverse(&order))
}
