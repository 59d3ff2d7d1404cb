//! Batched contractions.

use super::buffer::Buffer;
use super::error::{Result, require};
use super::gemm::{Matrix, accumulator_type, multiply};
use super::parallel::fill_units;
use super::shape::{checked_count, join, other_axes, pick, product};
use super::strided::Strided;
use super::{BinaryOp, Body, DenseElements, ElementType, Scalar, Shape, binary, convert, reduce, transpose};

/// Which axes of the two operands of [`dot_general`] are paired.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub struct DotDimensions<'a> {
    pub lhs_batching: &'a [i64],
    pub rhs_batching: &'a [i64],
    pub lhs_contracting: &'a [i64],
    pub rhs_contracting: &'a [i64],
}

/// An operand seen as a stack of matrices.
struct Stack {
    tensor: DenseElements,
    /// The sizes and strides of the stack, the rows and the columns.
    sizes: [usize; 3],
    strides: [usize; 3],
}

impl Stack {
    /// Copies only if a group of axes has no single stride.
    fn new(x: &DenseElements, groups: [&[i64]; 3]) -> Result<Self> {
        let sizes = groups.map(|axes| product(&pick(x.shape(), axes)));
        let strides = x.strides();
        let stride = |axes| Strided::new(&pick(x.shape(), axes), &pick(&strides, axes)).single_stride();
        Ok(match groups.map(stride) {
            [Some(a), Some(b), Some(c)] => {
                Self { tensor: x.clone(), sizes, strides: [a, b, c].map(|s| s as usize) }
            }
            _ => Self {
                tensor: transpose(x, &join(&groups))?,
                sizes,
                strides: [sizes[1] * sizes[2], sizes[2], 1],
            },
        })
    }

    fn matrix(&self, index: usize) -> Matrix<'_> {
        let ([_, rows, columns], [stride, row_stride, column_stride]) = (self.sizes, self.strides);
        let bytes = &self.tensor.bytes()[index * stride * self.tensor.element_type().byte_width()..];
        Matrix { bytes, rows, columns, row_stride, column_stride }
    }
}

/// Sums products over the contracting axes. The result has the batch axes, the other axes of `lhs`, then
/// those of `rhs`, and elements of type `ty`. Floats narrower than `f32` are summed in `f32`.
pub fn dot_general(
    lhs: &DenseElements,
    rhs: &DenseElements,
    dimensions: &DotDimensions<'_>,
    ty: ElementType,
) -> Result<DenseElements> {
    let DotDimensions { lhs_batching, rhs_batching, lhs_contracting, rhs_contracting } = *dimensions;
    let lhs_free = other_axes(&join(&[lhs_batching, lhs_contracting]), lhs.rank())?;
    let rhs_free = other_axes(&join(&[rhs_batching, rhs_contracting]), rhs.rank())?;
    let (batch_shape, summed_shape) = (pick(lhs.shape(), lhs_batching), pick(lhs.shape(), lhs_contracting));
    require!(
        batch_shape == pick(rhs.shape(), rhs_batching) && summed_shape == pick(rhs.shape(), rhs_contracting),
        "the paired axes of {:?} and {:?} differ in size",
        lhs.shape(),
        rhs.shape()
    );
    let shape = join(&[&batch_shape, &pick(lhs.shape(), &lhs_free), &pick(rhs.shape(), &rhs_free)]);
    let wide = accumulator_type(ty)?;
    if lhs.is_empty() || rhs.is_empty() {
        return DenseElements::splat(ty, &shape, Scalar::Int(0));
    }
    let (lhs, rhs) = (convert(lhs, wide)?, convert(rhs, wide)?);
    if lhs.is_splat() && rhs.is_splat() {
        let terms = binary(BinaryOp::Multiply, &lhs.view(wide, &summed_shape)?, &rhs.view(wide, &[])?)?;
        let (zero, axes) = (DenseElements::splat(wide, &[], Scalar::Int(0))?, 0..summed_shape.len() as i64);
        let sum = reduce(&[terms], &[zero], &axes.collect::<Shape>(), Body::Op(BinaryOp::Add))?;
        return convert(&sum[0], ty)?.view(ty, &shape);
    }
    let mut buffer = Buffer::new(checked_count(&shape)?, wide.byte_width())?;
    let a = Stack::new(&lhs, [lhs_batching, &lhs_free, lhs_contracting])?;
    let b = Stack::new(&rhs, [rhs_batching, rhs_contracting, &rhs_free])?;
    let matrix_bytes = a.sizes[1] * b.sizes[2] * wide.byte_width();
    fill_units(
        buffer.bytes_mut(),
        matrix_bytes,
        matrix_bytes.saturating_mul(a.sizes[2]) / 4,
        &|first, out| {
            let mut matrices = (first..).zip(out.chunks_mut(matrix_bytes));
            matrices.try_for_each(|(index, out)| multiply(wide, a.matrix(index), b.matrix(index), out))
        },
    )?;
    convert(&DenseElements::from_buffer(wide, &shape, buffer)?, ty)
}
