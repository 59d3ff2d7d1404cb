//! Reading and changing the floats of a tensor, whatever their format.

use smallvec::SmallVec;

use crate::tensor::{DenseElements, ElementType, FloatFormat, Scalar};

/// Whether a back end may read and write this format's subnormals as zero.
pub(super) fn may_flush(format: FloatFormat) -> bool {
    format.exponent_bits() >= 8
}

pub(super) fn epsilon(format: FloatFormat) -> f64 {
    0.5f64.powi(format.mantissa_bits() as i32)
}

/// The real numbers of a float or complex tensor, a splat's only once.
pub(super) fn floats(tensor: &DenseElements) -> SmallVec<[f64; 16]> {
    if let Some(values) = tensor.as_slice::<f32>() {
        return values.iter().map(|&value| value.into()).collect();
    }
    let mut parts = SmallVec::new();
    if let ElementType::Float(format) = tensor.element_type().real() {
        for (real, imaginary) in (0..tensor.stored_len()).map(|index| tensor.bits(index)) {
            parts.push(format.decode(real));
            parts.extend(tensor.element_type().is_complex().then(|| format.decode(imaginary)));
        }
    }
    parts
}

/// Whether any of those passes the test. A model's weights are asked at every run, so they are not copied.
pub(super) fn any_float(tensor: &DenseElements, test: impl Fn(f64) -> bool) -> bool {
    match tensor.as_slice::<f32>() {
        // Without an exit inside a chunk, the test runs in vectors.
        Some(values) => {
            values.chunks(64).any(|chunk| chunk.iter().fold(false, |any, &it| any | test(it.into())))
        }
        None => floats(tensor).into_iter().any(test),
    }
}

/// The tensor with `change` applied to the position and value of each element.
pub(super) fn mapped(tensor: &DenseElements, change: &mut dyn FnMut(u64, Scalar) -> Scalar) -> DenseElements {
    let scalars = (0..tensor.len()).map(|index| change(index, tensor.get(index)));
    DenseElements::from_scalars(tensor.element_type(), tensor.shape(), scalars)
        .unwrap_or_else(|_| tensor.clone())
}

/// Whether an element is so large or small that a product may leave the range of its type.
pub(super) fn is_extreme(tensor: &DenseElements) -> bool {
    let ElementType::Float(format) = tensor.element_type().real() else { return false };
    let ordinary = format.min_normal().sqrt()..=format.max_finite().sqrt();
    any_float(tensor, |part| part.is_finite() && part != 0.0 && !ordinary.contains(&part.abs()))
}
