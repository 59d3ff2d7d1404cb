//! Aligned storage for elements.

use bytemuck::Pod;
use memmap2::MmapMut;
use smallvec::SmallVec;

use super::error::{Result, TensorError};

/// The largest allocation a tensor may ask for.
const MAX_BYTES: u64 = 1 << 33;

/// From this size on, a buffer is mapped by itself so that it can use huge pages.
const MAPPED_BYTES: usize = 2 << 20;

/// The bytes that `count` elements of `width` bytes take, if that is within the limit.
pub(super) fn checked_bytes(count: u64, width: usize) -> Result<usize> {
    let bytes = count.checked_mul(width as u64).filter(|&bytes| bytes <= MAX_BYTES);
    bytes.and_then(|bytes| usize::try_from(bytes).ok()).ok_or(TensorError::TooLarge)
}

/// Bytes that are aligned for every element type.
pub(super) struct Buffer {
    memory: Memory,
    len: usize,
}

enum Memory {
    Words(SmallVec<[u64; 2]>),
    Mapped(MmapMut),
}

impl Buffer {
    /// Room for `count` elements of `width` bytes. The caller overwrites all of it.
    pub fn new(count: u64, width: usize) -> Result<Self> {
        let len = checked_bytes(count, width)?;
        if len < MAPPED_BYTES {
            return Ok(Self::on_heap(len));
        }
        let map = MmapMut::map_anon(len).map_err(|_| TensorError::TooLarge)?;
        // Only a hint: without huge pages the buffer works the same, with more page faults.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self { memory: Memory::Mapped(map), len })
    }

    pub fn on_heap(len: usize) -> Self {
        Self { memory: Memory::Words(SmallVec::from_elem(0, len.div_ceil(8))), len }
    }

    pub fn copy_of(bytes: &[u8]) -> Result<Self> {
        let mut buffer = Self::new(bytes.len() as u64, 1)?;
        buffer.bytes_mut().copy_from_slice(bytes);
        Ok(buffer)
    }

    pub fn bytes(&self) -> &[u8] {
        match &self.memory {
            Memory::Words(words) => &bytemuck::cast_slice(words)[..self.len],
            Memory::Mapped(map) => &map[..self.len],
        }
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        match &mut self.memory {
            Memory::Words(words) => &mut bytemuck::cast_slice_mut(words)[..self.len],
            Memory::Mapped(map) => &mut map[..self.len],
        }
    }

    pub fn as_mut_slice<T: Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(self.bytes_mut())
    }
}

/// Reads a little-endian word of up to eight bytes.
#[inline]
pub(super) fn read_word(bytes: &[u8]) -> u64 {
    match *bytes {
        [a] => u64::from(a),
        [a, b] => u64::from(u16::from_le_bytes([a, b])),
        [a, b, c, d] => u64::from(u32::from_le_bytes([a, b, c, d])),
        [a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
        _ => bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}

/// Writes the low bytes of a word, little-endian.
#[inline]
pub(super) fn write_word(bytes: &mut [u8], word: u64) {
    let word = word.to_le_bytes();
    // Fixed lengths compile to single stores.
    match bytes.len() {
        1 => bytes[0] = word[0],
        2 => bytes.copy_from_slice(&word[..2]),
        4 => bytes.copy_from_slice(&word[..4]),
        8 => bytes.copy_from_slice(&word),
        len => bytes.copy_from_slice(&word[..len]),
    }
}
