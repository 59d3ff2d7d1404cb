//! Discrete Fourier transforms, computed in double precision.

use rustfft::{FftDirection, FftPlannerScalar};

use super::elementwise::unsupported;
use super::error::{Result, require};
use super::shape::join;
use super::{
    BinaryOp, DenseElements, ElementType, Scalar, Shape, UnaryOp, binary, concatenate, convert,
    strided_slice, transpose, unary,
};

/// The kind of a Fourier transform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FftKind {
    /// Complex to complex.
    Forward,
    /// Complex to complex, divided by the number of points.
    Inverse,
    /// Real to complex, keeping the first `n / 2 + 1` entries of the last axis.
    RealForward,
    /// The inverse of `RealForward`.
    RealInverse,
}

/// Transforms the last `lengths.len()` axes. `lengths` are their sizes in the signal, not in its spectrum.
pub fn fft(kind: FftKind, x: &DenseElements, lengths: &[i64]) -> Result<DenseElements> {
    let ty = match (kind, x.element_type()) {
        (FftKind::RealForward, ElementType::Float(format)) => ElementType::Complex(format),
        (FftKind::RealInverse, ElementType::Complex(format)) => ElementType::Float(format),
        (FftKind::Forward | FftKind::Inverse, ty @ ElementType::Complex(_)) => ty,
        (_, ty) => return Err(unsupported(kind, ty)),
    };
    require!((1..=x.rank()).contains(&lengths.len()), "cannot transform {lengths:?} of {:?}", x.shape());
    let (first, last) = (x.rank() - lengths.len(), x.rank() - 1);
    let signal = join(&[&x.shape()[..first], lengths]);
    let (len, mut spectrum) = (signal[last], signal.clone());
    if matches!(kind, FftKind::RealForward | FftKind::RealInverse) && len > 0 {
        spectrum[last] = len / 2 + 1;
    }
    let is_forward = matches!(kind, FftKind::Forward | FftKind::RealForward);
    let (expected, shape) = if is_forward { (&signal, &spectrum) } else { (&spectrum, &signal) };
    require!(x.shape() == &expected[..], "lengths {lengths:?} do not fit shape {:?}", x.shape());
    if x.is_empty() {
        return DenseElements::empty(ty, shape);
    }

    let mut x = convert(x, ElementType::C128)?;
    if is_forward {
        x = take_from_last_axis(&transform(&x, last, FftDirection::Forward)?, 0, 1, spectrum[last])?;
        for axis in first..last {
            x = transform(&x, axis, FftDirection::Forward)?;
        }
        return convert(&x, ty);
    }
    for axis in first..last {
        x = transform(&x, axis, FftDirection::Inverse)?;
    }
    // The spectrum of a real signal continues with the conjugates of its first half, in reverse.
    let missing = len - spectrum[last];
    let mirrored = unary(UnaryOp::Conj, &take_from_last_axis(&x, missing, -1, missing)?)?;
    x = transform(&concatenate(&[x, mirrored], last as i64)?, last, FftDirection::Inverse)?;
    let points = Scalar::Float(lengths.iter().map(|&len| len as f64).product());
    convert(&binary(BinaryOp::Divide, &x, &DenseElements::splat(ElementType::C128, &[], points)?)?, ty)
}

fn take_from_last_axis(x: &DenseElements, start: i64, step: i64, count: i64) -> Result<DenseElements> {
    let ending_in = |other: i64, last: i64| join(&[&Shape::from_elem(other, x.rank() - 1), &[last]]);
    strided_slice(
        x,
        &ending_in(0, start),
        &ending_in(1, step),
        &join(&[&x.shape()[..x.rank() - 1], &[count]]),
    )
}

/// The unscaled transform along one axis.
fn transform(x: &DenseElements, axis: usize, direction: FftDirection) -> Result<DenseElements> {
    let mut swap: Shape = (0..x.rank() as i64).collect();
    swap.swap(axis, x.rank() - 1);
    let rows = transpose(x, &swap)?;
    let mut buffer = rows.to_buffer(rows.len())?;
    // The vector planners would make the rounding depend on the processor.
    FftPlannerScalar::<f64>::new()
        .plan_fft(x.shape()[axis] as usize, direction)
        .process(buffer.as_mut_slice());
    transpose(&DenseElements::from_buffer(ElementType::C128, rows.shape(), buffer)?, &swap)
}
