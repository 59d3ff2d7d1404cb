//! Constant tensors and the numeric kernels that compute with them. Knows nothing of MLIR's IR.
//!
//! Kernels are free functions that check their arguments and return a [`TensorError`] where they do not fit.
//! A splat stays a splat, at constant cost, wherever the result is one.

mod binary;
mod bitcast;
mod body;
mod buffer;
mod cast;
mod compare;
mod complex_math;
mod convert;
mod convolution;
mod dense;
mod dot;
mod element_type;
mod elementwise;
mod encoded;
mod error;
mod fft;
mod float_format;
mod gemm;
mod hex;
mod incomplete;
mod indexing;
mod linalg;
mod movement;
mod npy;
mod packed;
mod parallel;
mod quantized;
mod reduce;
mod restride;
mod scalar;
mod shape;
mod simd;
mod sort;
mod special;
mod strided;
mod sum;
mod unary;
mod window;

pub use binary::{BinaryOp, betainc, binary, fma};
pub use bitcast::bitcast;
pub use body::{Body, Callback, Comparator, map};
pub(crate) use buffer::BufferReuse;
#[doc(hidden)]
pub use buffer::with_buffer_reuse;
pub use compare::{Comparison, clamp, compare, compare_total_order, select};
pub use convert::{complex, convert, convert_saturating, flush_subnormals, reduce_precision};
pub use convolution::{Convolution, convolution};
pub(crate) use dense::SMALL_BYTES;
pub use dense::{DenseElements, Element};
pub use dot::{DotDimensions, dot_general};
pub use element_type::{ElementType, Signedness};
pub use error::TensorError;
pub use fft::{FftKind, fft};
pub use float_format::FloatFormat;
pub(crate) use hex::HexDigits;
pub use indexing::{IndexDimensions, gather, scatter, take};
pub use linalg::{TriangularSolve, cholesky, triangular_solve};
pub use movement::{
    broadcast_in_dim, broadcast_to, concatenate, dynamic_slice, dynamic_update_slice, iota, pad, reverse,
    slice, strided_slice, tile, transpose,
};
pub use npy::{read_npy, write_npy};
pub use quantized::{QuantizedType, dequantize, quantize};
pub use reduce::{ScanOptions, reduce, scan};
pub use scalar::Scalar;
pub use shape::{Shape, broadcast_shapes, element_count};
pub use sort::{argmax, argmin, sort, top_k};
pub use unary::{UnaryOp, unary};
pub use window::{Window, reduce_window, select_and_scatter};

#[cfg(target_endian = "big")]
compile_error!("tensors are stored in MLIR's little-endian layout and read in place");
