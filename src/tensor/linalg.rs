//! Triangular solves and Cholesky factors of stacks of matrices, computed in double precision.

use std::ops::{Mul, Sub};

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use num_complex::Complex64;

use super::elementwise::{common_type, unsupported};
use super::error::{Result, TensorError, require};
use super::{DenseElements, ElementType, Shape, UnaryOp, complex_math, convert, transpose, unary};

/// What [`triangular_solve`] solves, under StableHLO's names.
#[derive(Clone, Copy, Debug, Default)]
pub struct TriangularSolve {
    /// Solves `op(a) * x = b`, and otherwise `x * op(a) = b`.
    pub left_side: bool,
    /// Reads the lower triangle of `a`, and otherwise the upper.
    pub lower: bool,
    /// Takes the diagonal of `a` to be ones.
    pub unit_diagonal: bool,
    /// `op` transposes.
    pub transpose_a: bool,
    /// `op` conjugates. With `transpose_a`, that is the adjoint.
    pub conjugate_a: bool,
}

trait Field: Pod + Sub<Output = Self> + Mul<Output = Self> + From<f64> {
    fn divide(self, divisor: Self) -> Self;
    fn conjugate(self) -> Self;
    fn real(self) -> f64;
}

impl Field for f64 {
    fn divide(self, divisor: Self) -> Self {
        self / divisor
    }
    fn conjugate(self) -> Self {
        self
    }
    fn real(self) -> f64 {
        self
    }
}

impl Field for Complex64 {
    fn divide(self, divisor: Self) -> Self {
        complex_math::divide(self, divisor)
    }
    fn conjugate(self) -> Self {
        self.conj()
    }
    fn real(self) -> f64 {
        self.re
    }
}

/// The type to compute in, and the size of the square matrices in `a`.
fn check_square(a: &DenseElements) -> Result<(ElementType, usize)> {
    let wide = match a.element_type() {
        ElementType::Float(_) => ElementType::F64,
        ElementType::Complex(_) => ElementType::C128,
        ty => return Err(unsupported(format_args!("Linear algebra"), ty)),
    };
    require!(matches!(a.shape(), [.., rows, columns] if rows == columns), "{:?} is not square", a.shape());
    Ok((wide, a.shape()[a.rank() - 1] as usize))
}

fn transposed_if(condition: bool, x: &DenseElements) -> Result<DenseElements> {
    let mut order: Shape = (0..x.rank() as i64).collect();
    if condition {
        order.swap(x.rank() - 2, x.rank() - 1);
    }
    transpose(x, &order)
}

/// Solves a triangular system for each pair of matrices in the last two axes.
pub fn triangular_solve(
    a: &DenseElements,
    b: &DenseElements,
    options: TriangularSolve,
) -> Result<DenseElements> {
    let (ty, (wide, size)) = (common_type(&[a, b])?, check_square(a)?);
    require!(a.rank() == b.rank(), "the operands of a triangular solve differ in rank");
    // `x * m = b` is `transpose(m) * transpose(x) = transpose(b)`.
    let b = transposed_if(!options.left_side, &convert(b, wide)?)?;
    require!(
        a.shape()[..a.rank() - 1] == b.shape()[..a.rank() - 1],
        "the right-hand sides do not fit {:?}",
        a.shape()
    );
    let is_flipped = options.transpose_a == options.left_side;
    let mut a = transposed_if(is_flipped, &convert(a, wide)?)?;
    if options.conjugate_a {
        a = unary(UnaryOp::Conj, &a)?;
    }
    let mut buffer = b.to_buffer(b.len())?;
    if !b.is_empty() {
        let substitute = if ty.is_complex() { substitute::<Complex64> } else { substitute::<f64> };
        let options = TriangularSolve { lower: options.lower != is_flipped, ..options };
        substitute(&a.expanded()?, buffer.bytes_mut(), size, options);
    }
    convert(&transposed_if(!options.left_side, &DenseElements::from_buffer(wide, b.shape(), buffer)?)?, ty)
}

/// Replaces each `b` by the solution of `a * x = b`.
fn substitute<T: Field>(a: &[u8], b: &mut [u8], size: usize, options: TriangularSolve) {
    let (a, b): (&[T], &mut [T]) = (cast_slice(a), cast_slice_mut(b));
    let columns = b.len() / (a.len() / size);
    let nth = |step: usize| if options.lower { step } else { size - 1 - step };
    for (a, x) in a.chunks(size * size).zip(b.chunks_mut(size * columns)) {
        for (step, row) in (0..size).map(nth).enumerate() {
            for solved in (0..step).map(nth) {
                for column in 0..columns {
                    let slot = row * columns + column;
                    x[slot] = x[slot] - a[row * size + solved] * x[solved * columns + column];
                }
            }
            if !options.unit_diagonal {
                x[row * columns..][..columns].iter_mut().for_each(|x| *x = x.divide(a[row * size + row]));
            }
        }
    }
}

/// The lower or upper Cholesky factor of each matrix, read from that triangle, with zeros in the other.
/// Undefined unless the matrices are positive definite.
pub fn cholesky(a: &DenseElements, lower: bool) -> Result<DenseElements> {
    let (wide, size) = check_square(a)?;
    if a.is_empty() {
        return Ok(a.clone());
    }
    let mut buffer = transposed_if(!lower, &convert(a, wide)?)?.to_buffer(a.len())?;
    let factor = if wide.is_complex() { factor::<Complex64> } else { factor::<f64> };
    for matrix in buffer.bytes_mut().chunks_mut(size * size * wide.byte_width()) {
        factor(matrix, size)?;
    }
    convert(&transposed_if(!lower, &DenseElements::from_buffer(wide, a.shape(), buffer)?)?, a.element_type())
}

fn factor<T: Field>(matrix: &mut [u8], size: usize) -> Result<()> {
    let matrix: &mut [T] = cast_slice_mut(matrix);
    for row in 0..size {
        for column in 0..=row {
            let known = matrix[row * size..][..column].iter().zip(&matrix[column * size..]);
            let rest = known.fold(matrix[row * size + column], |rest, (&a, &b)| rest - a * b.conjugate());
            matrix[row * size + column] = if column < row {
                rest.divide(matrix[column * size + column])
            } else if rest.real() > 0.0 {
                rest.real().sqrt().into()
            } else {
                return Err(TensorError::Undefined("the matrix is not positive definite".into()));
            };
        }
        matrix[row * size..][row + 1..size].fill(T::zeroed());
    }
    Ok(())
}
