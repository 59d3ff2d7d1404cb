//! Why a tensor could not be built or computed.

use std::fmt;

/// Why a tensor could not be built or computed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TensorError {
    /// The operation has no kernel for this element type.
    Unsupported(String),
    /// Shapes, types or attributes do not fit together.
    Invalid(String),
    /// The operation would fail on these values, or its result is undefined or left to the implementation.
    Undefined(String),
    /// The result would take more than 8 GiB, or more memory than there is.
    TooLarge,
}

pub(super) type Result<T, E = TensorError> = std::result::Result<T, E>;

impl fmt::Display for TensorError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsupported(message) | Self::Invalid(message) | Self::Undefined(message) => {
                f.write_str(message)
            }
            Self::TooLarge => f.write_str("the tensor is too large to hold in memory"),
        }
    }
}

impl std::error::Error for TensorError {}

/// Returns [`TensorError::Invalid`] with a formatted message unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::tensor::TensorError::Invalid(format!($($message)+)).into());
        }
    };
}
pub(super) use require;
