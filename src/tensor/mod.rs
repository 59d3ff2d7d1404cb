//! Constant tensors and the numeric kernels that compute with them. Knows nothing of MLIR's IR.

mod buffer;
mod dense;
mod element_type;
mod error;
mod float_format;
mod hex;
mod scalar;
mod shape;

pub use dense::{DenseElements, Element};
pub use element_type::{ElementType, Signedness};
pub use error::TensorError;
pub use float_format::FloatFormat;
pub use scalar::Scalar;
pub use shape::{Shape, element_count};

#[cfg(target_endian = "big")]
compile_error!("tensors are stored in MLIR's little-endian layout and read in place");
