//! One element of any type.

use super::ElementType;
use super::error::{Result, TensorError};

/// One element of any type: the slow, general view of a tensor's contents.
#[derive(Clone, Debug, PartialEq)]
pub enum Scalar {
    /// An `i1`.
    Bool(bool),
    /// An integer. Signless types read as signed.
    Int(i128),
    /// A float of any format.
    Float(f64),
    /// The real and the imaginary part.
    Complex(f64, f64),
    /// A string of bytes.
    String(Box<[u8]>),
}

impl Scalar {
    /// The value of an integer or a Boolean.
    pub fn as_integer(&self) -> Option<i128> {
        match *self {
            Self::Bool(value) => Some(i128::from(value)),
            Self::Int(value) => Some(value),
            _ => None,
        }
    }

    /// The nearest double, unless this is a string or has an imaginary part.
    pub fn as_f64(&self) -> Option<f64> {
        match *self {
            Self::Float(value) | Self::Complex(value, 0.0) => Some(value),
            _ => self.as_integer().map(|value| value as f64),
        }
    }

    /// Reads the words of a numeric element.
    pub(super) fn from_words(ty: ElementType, (real, imaginary): (u64, u64)) -> Self {
        match ty {
            ElementType::Float(format) => Self::Float(format.decode(real)),
            ElementType::Complex(format) => Self::Complex(format.decode(real), format.decode(imaginary)),
            _ if ty.is_bool() => Self::Bool(real != 0),
            _ if ty.is_signed() => Self::Int(i128::from(ty.extend(real) as i64)),
            _ => Self::Int(i128::from(real)),
        }
    }

    /// The words of this value as an element of type `ty`. See [`super::DenseElements::splat`].
    pub(super) fn to_words(&self, ty: ElementType) -> Result<[u64; 2]> {
        let mismatch = || TensorError::Invalid(format!("{self:?} is not a value of type {ty}"));
        match (ty, self) {
            (ElementType::String, _) => Err(mismatch()),
            (ElementType::Complex(format), &Self::Complex(real, imaginary)) => {
                Ok([format.encode(real), format.encode(imaginary)])
            }
            (ElementType::Float(format) | ElementType::Complex(format), _) => match self.as_integer() {
                Some(value) => Ok([format.encode_integer(value), 0]),
                None => Ok([format.encode(self.as_f64().ok_or_else(mismatch)?), 0]),
            },
            _ => match (self.as_integer(), self.as_f64()) {
                (Some(value), _) => Ok([value as u64, 0]),
                (_, Some(value)) if value.is_finite() => Ok([(value % 2f64.powi(64)) as i128 as u64, 0]),
                (_, Some(value)) => Err(TensorError::Undefined(format!("{value} has no value in {ty}"))),
                _ => Err(mismatch()),
            },
        }
    }
}
