//! The result of a broadcast, spelled out only when its bytes are needed. An elementwise kernel needs none.

use std::sync::OnceLock;

use super::DenseElements;
use super::buffer::Buffer;
use super::dense::{Contents, SMALL_BYTES};
use super::error::Result;
use super::shape::checked_count;
use super::strided::Strided;

/// A larger result is made at once, so that a lack of memory is an error of its kernel.
const MAX_LAZY_BYTES: u64 = 64 << 20;

pub(super) struct Repeat {
    /// No splat.
    pub source: DenseElements,
    /// It reaches every element of the source.
    pub layout: Strided,
    filled: OnceLock<Buffer>,
}

impl Repeat {
    pub fn byte_count(&self) -> usize {
        self.layout.len() * self.source.element_type().byte_width()
    }

    pub fn filled(&self) -> &Buffer {
        Buffer::once(&self.filled, self.byte_count(), |out| {
            self.layout
                .read_all(self.source.bytes(), self.source.element_type().byte_width(), 0, out)
                .expect("copying cannot fail");
        })
    }
}

impl DenseElements {
    /// Like [`Self::restride`] from the first element, for `strides` that reach every element.
    pub(super) fn repeat(&self, shape: &[i64], strides: &[i64]) -> Result<Self> {
        let (ty, count) = (self.element_type(), checked_count(shape)?);
        let bytes = count.saturating_mul(ty.byte_width() as u64);
        // Repeats of repeats would make a chain that filling recurses over.
        let is_plain = matches!(self.contents(), Contents::Bytes(_) | Contents::Hex(_)) && !self.is_splat();
        if !is_plain || count == self.len() || bytes <= SMALL_BYTES as u64 || bytes > MAX_LAZY_BYTES {
            return self.restride(shape, 0, strides);
        }
        let repeat =
            Repeat { source: self.clone(), layout: Strided::new(shape, strides), filled: OnceLock::new() };
        Self::from_contents(ty, shape, Contents::Repeat(Box::new(repeat)))
    }
}
