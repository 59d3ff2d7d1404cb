//! MLIR's hexadecimal form of a tensor, decoded only when the values are needed.

use std::io;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use bytes::Bytes;
use xxhash_rust::xxh3::Xxh3Default;

use super::buffer::{Buffer, checked_bytes, read_word};
use super::dense::{Contents, SMALL_BYTES};
use super::error::{Result, require};
use super::shape::checked_count;
use super::{DenseElements, ElementType};
use crate::threads::{self, Queue, with_helpers};

/// Bytes converted at a time: they and their digits stay in the cache.
const CHUNK_BYTES: usize = 64 << 10;

/// The same for bytes that are only looked at, which need not leave the first cache.
const SCANNED_BYTES: usize = 8 << 10;

/// From this many digits on, decoding uses threads.
const PARALLEL_DIGITS: usize = 2 << 20;

/// Threads help to find the end of a constant that has more digits than this. A few take all that memory can supply.
const SERIAL_DIGITS: usize = 1 << 20;
const SCANNING_HELPERS: usize = 3;

/// Valid digits that spell exactly the bytes of a tensor's storage.
pub(super) struct LazyHex {
    digits: Bytes,
    decoded: OnceLock<Buffer>,
}

impl LazyHex {
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// Decodes the bytes from `start` on into `out`.
    pub fn read(&self, start: usize, out: &mut [u8]) {
        const_hex::decode_to_slice(&self.digits[2 * start..][..2 * out.len()], out)
            .expect("the digits were checked when the tensor was built");
    }

    pub fn decoded(&self) -> &Buffer {
        Buffer::once(&self.decoded, self.digits.len() / 2, |out| {
            let chunks = Queue::new((0..).step_by(CHUNK_BYTES).zip(out.chunks_mut(CHUNK_BYTES)));
            with_helpers(self.helpers(), &|| (&chunks).for_each(|(start, chunk)| self.read(start, chunk)));
        })
    }

    pub fn is_decoded(&self) -> bool {
        self.decoded.get().is_some()
    }

    fn helpers(&self) -> usize {
        if self.digits.len() < PARALLEL_DIGITS { 0 } else { self.digits.len() / (2 * CHUNK_BYTES) }
    }

    /// Shows `look` the decoded bytes of a range, a chunk at a time, without keeping them.
    fn scan(&self, range: Range<usize>, mut look: impl FnMut(&[u8])) {
        let mut scratch = Buffer::on_heap(range.len().min(SCANNED_BYTES));
        for start in range.clone().step_by(SCANNED_BYTES) {
            let chunk = &mut scratch.bytes_mut()[..SCANNED_BYTES.min(range.end - start)];
            self.read(start, chunk);
            look(chunk);
        }
    }

    /// What `f` makes of each chunk of the decoded bytes.
    pub fn map_chunks<T: Send + Sync>(&self, f: impl Fn(&[u8]) -> T + Sync) -> Vec<T> {
        let len = self.digits.len() / 2;
        let starts: Vec<usize> = (0..len).step_by(CHUNK_BYTES).collect();
        let parts = threads::map(&starts, self.helpers(), |&start| {
            let mut results = Vec::with_capacity(CHUNK_BYTES / SCANNED_BYTES);
            self.scan(start..len.min(start + CHUNK_BYTES), |chunk| results.push(f(chunk)));
            results
        });
        parts.into_iter().flatten().collect()
    }

    /// The xxh3 hash of the decoded bytes.
    pub fn digest(&self) -> u64 {
        let mut hasher = Xxh3Default::new();
        self.scan(0..self.digits.len() / 2, |chunk| hasher.update(chunk));
        hasher.digest()
    }
}

/// Text that is known to consist of hexadecimal digits.
pub(crate) struct HexDigits(Bytes);

impl HexDigits {
    /// The digits with which `text` starts. Finding their end and checking them is one pass over memory.
    pub fn at_start_of(text: Bytes) -> Self {
        let first_part = &text[..text.len().min(SERIAL_DIGITS)];
        let mut end = count_digits(first_part);
        if end == SERIAL_DIGITS {
            end += count_digits_on_threads(&text[end..]);
        }
        Self(text.slice(..end))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

fn count_digits(text: &[u8]) -> usize {
    [4096, 64, 1].into_iter().fold(0, |end, step| {
        end + step * text[end..].chunks_exact(step).take_while(|chunk| const_hex::check_raw(chunk)).count()
    })
}

/// Chunks are taken in order, so each thread reads at most one past the end of the digits.
fn count_digits_on_threads(text: &[u8]) -> usize {
    let (end, starts) = (AtomicUsize::new(text.len()), Queue::new((0..).step_by(CHUNK_BYTES)));
    let work = || {
        for start in (&starts).take_while(|&start| start < end.load(Relaxed)) {
            let count = count_digits(&text[start..text.len().min(start + CHUNK_BYTES)]);
            if count < CHUNK_BYTES {
                end.fetch_min(start + count, Relaxed);
            }
        }
    };
    with_helpers(SCANNING_HELPERS, &work);
    end.into_inner()
}

/// The bytes that MLIR gives one part of an element: `i20` takes three.
fn packed_width(ty: ElementType) -> usize {
    ty.real().bits().div_ceil(8) as usize
}

impl DenseElements {
    /// Builds a tensor from the digits of MLIR's `dense<"0x...">`, without the `0x`.
    ///
    /// One element's digits make a splat. `i1` may take a byte or a bit for each element.
    /// A payload over 1 KiB keeps `digits`, and is decoded when its values are first needed.
    pub fn from_hex(ty: ElementType, shape: &[i64], digits: Bytes) -> Result<Self> {
        require!(const_hex::check_raw(&digits), "expected pairs of hexadecimal digits");
        Self::from_hex_digits(ty, shape, HexDigits(digits))
    }

    pub(crate) fn from_hex_digits(
        ty: ElementType,
        shape: &[i64],
        HexDigits(digits): HexDigits,
    ) -> Result<Self> {
        require!((1..=64).contains(&ty.real().bits()), "elements of type {ty} have no hexadecimal form");
        require!(digits.len().is_multiple_of(2), "expected pairs of hexadecimal digits");
        let count = checked_count(shape)?;
        let len = checked_bytes(digits.len() as u64 / 2, 1)?;
        let width = packed_width(ty) * ty.part_count();
        let is_whole = count.checked_mul(width as u64) == Some(len as u64);
        let is_bit_packed = ty.bits() == 1 && !is_whole && len as u64 == count.div_ceil(8);
        require!(
            is_whole || is_bit_packed || len == width,
            "{len} bytes of hexadecimal data do not fit {count} elements of type {ty}"
        );
        let hex = LazyHex { digits, decoded: OnceLock::new() };
        if ty.is_padded() {
            let bytes = hex.decoded().bytes();
            return match ty.bits() {
                // A lone 0x01 is a splat to an MLIR that stores a byte for each element.
                1 if is_bit_packed && bytes != [1] => {
                    let bit = |index: u64| u64::from(bytes[index as usize / 8] >> (index % 8));
                    Self::from_bits(ty, shape, (0..count).map(bit))
                }
                _ if width == ty.byte_width() => Self::from_bytes(ty, shape, bytes),
                _ => Self::from_bits(ty, shape, bytes.chunks_exact(packed_width(ty)).map(read_word)),
            };
        }
        let is_splat = || hex.digits[2 * width..].eq_ignore_ascii_case(&hex.digits[..2 * (len - width)]);
        let eager_len = match len {
            ..=SMALL_BYTES => len,
            _ if is_splat() => width,
            _ => return Self::from_contents(ty, shape, Contents::Hex(Box::new(hex))),
        };
        let mut buffer = Buffer::on_heap(eager_len);
        hex.read(0, buffer.bytes_mut());
        Self::from_buffer(ty, shape, buffer)
    }

    /// The digits that [`Self::from_hex`] was given, if it kept them.
    pub fn hex_source(&self) -> Option<&[u8]> {
        match self.contents() {
            Contents::Hex(hex) => Some(hex.digits()),
            _ => None,
        }
    }

    /// An equal tensor that holds only those digits, and so takes no memory beside its text.
    pub(crate) fn as_text(&self) -> Option<Self> {
        let Contents::Hex(hex) = self.contents() else { return None };
        let hex = Box::new(LazyHex { digits: hex.digits.clone(), decoded: OnceLock::new() });
        Self::from_contents(self.element_type(), self.shape(), Contents::Hex(hex)).ok()
    }

    /// Writes the stored elements as [`Self::from_hex`] reads them. `i1` takes a byte for each element.
    pub fn write_hex(&self, out: &mut dyn io::Write) -> io::Result<()> {
        if let Some(digits) = self.hex_source() {
            return out.write_all(digits);
        }
        let ty = self.element_type();
        let mut digits = vec![0; 2 * self.bytes().len().min(CHUNK_BYTES)];
        let mut packed = Vec::new();
        for mut chunk in self.bytes().chunks(CHUNK_BYTES) {
            if ty.is_padded() {
                packed.clear();
                for word in chunk.chunks_exact(ty.real().byte_width()) {
                    packed.extend(&(read_word(word) & ty.part_mask()).to_le_bytes()[..packed_width(ty)]);
                }
                chunk = &packed;
            }
            let digits = &mut digits[..2 * chunk.len()];
            const_hex::encode_to_slice_upper(chunk, digits).map_err(io::Error::other)?;
            out.write_all(digits)?;
        }
        Ok(())
    }
}
