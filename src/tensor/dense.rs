//! The constant tensor.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use bytemuck::{CheckedBitPattern, NoUninit};
use num_complex::Complex;
use smallvec::SmallVec;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::buffer::{Buffer, checked_bytes, read_word, write_word};
use super::encoded::Encoded;
use super::error::{Result, TensorError, require};
use super::parallel::cached;
use super::shape::checked_count;
use super::strided::Strided;
use super::{ElementType, FloatFormat, Scalar, Shape, simd};

/// Payloads up to this size are decoded at once and hashed whole.
pub(crate) const SMALL_BYTES: usize = 1024;

/// A larger payload is hashed by this many windows of `WINDOW_BYTES`, spread evenly over it.
const WINDOW_COUNT: usize = 8;
const WINDOW_BYTES: usize = 32;

/// The longest splat that is spelled out as a list, since a few bytes of text can ask for any length.
const MAX_LISTED_SPLAT: u64 = 1 << 22;

/// A Rust type that holds one element.
pub trait Element: NoUninit + CheckedBitPattern {
    /// The element type of a tensor built from such values.
    const TYPE: ElementType;
}

macro_rules! elements {
    ($($native:ty => $ty:ident),*) => {
        $(impl Element for $native {
            const TYPE: ElementType = ElementType::$ty;
        })*
    };
}
elements!(bool => BOOL, i8 => I8, i16 => I16, i32 => I32, i64 => I64, u8 => U8, u16 => U16, u32 => U32, u64 => U64);
elements!(half::f16 => F16, half::bf16 => BF16, f32 => F32, f64 => F64);
elements!(Complex<f32> => C64, Complex<f64> => C128);

/// An immutable tensor in row-major order, cheap to clone and compared by its bits.
///
/// A splat, whose elements are all the same, stores one element whatever its shape.
/// Every constructor detects splats. A tensor of one element is a splat, and an empty one is not.
#[derive(Clone)]
pub struct DenseElements(Arc<Header>);

struct Header {
    ty: ElementType,
    shape: Shape,
    len: u64,
    stored_len: usize,
    payload: Arc<Payload>,
    /// Several rules may ask for those of the same weights.
    magnitudes: OnceLock<Option<[f64; 2]>>,
}

struct Payload {
    contents: Contents,
    /// Only of a large one.
    sample_hash: OnceLock<u64>,
    /// A hash of all the bytes, taken when two large payloads are first compared.
    digest: OnceLock<u64>,
    magnitude_bits: OnceLock<[u32; 3]>,
}

pub(super) enum Contents {
    Bytes(Buffer),
    Encoded(Box<Encoded>),
    Repeat(Box<Repeat>),
    Strings(Vec<Box<[u8]>>),
}

/// The result of a broadcast, spelled out only when its bytes are needed. An elementwise kernel needs none.
pub(super) struct Repeat {
    /// No splat.
    pub source: DenseElements,
    /// It reaches every element of the source.
    pub layout: Strided,
    filled: OnceLock<Buffer>,
}

impl Repeat {
    pub fn new(source: DenseElements, layout: Strided) -> Self {
        Self { source, layout, filled: OnceLock::new() }
    }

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

impl Contents {
    fn stored_bytes(&self) -> usize {
        match self {
            Self::Bytes(buffer) => buffer.bytes().len(),
            Self::Encoded(encoded) => encoded.len(),
            Self::Repeat(repeat) => repeat.byte_count(),
            Self::Strings(strings) => strings.iter().map(|string| string.len()).sum(),
        }
    }
}

fn require_numeric(ty: ElementType) -> Result<()> {
    require!((1..=64).contains(&ty.real().bits()), "elements of type {ty} cannot be built from bits");
    Ok(())
}

impl DenseElements {
    /// The caller has reduced a splat to one element.
    pub(super) fn from_contents(ty: ElementType, shape: &[i64], contents: Contents) -> Result<Self> {
        let len = checked_count(shape)?;
        let payload = Arc::new(Payload {
            contents,
            sample_hash: OnceLock::new(),
            digest: OnceLock::new(),
            magnitude_bits: OnceLock::new(),
        });
        let tensor = Self::with_payload(ty, shape, len, payload);
        let stored = tensor.stored_len();
        require!(stored == 1 || stored as u64 == len, "{stored} elements do not fill shape {shape:?}");
        if len == 0 && stored == 1 { Self::empty(ty, shape) } else { Ok(tensor) }
    }

    fn with_payload(ty: ElementType, shape: &[i64], len: u64, payload: Arc<Payload>) -> Self {
        let stored_len = match &payload.contents {
            Contents::Strings(strings) => strings.len(),
            other => other.stored_bytes() >> ty.byte_width().trailing_zeros(),
        };
        Self(Arc::new(Header {
            ty,
            shape: Shape::from_slice(shape),
            len,
            stored_len,
            payload,
            magnitudes: OnceLock::new(),
        }))
    }

    /// A tensor of a shape that has no elements.
    pub(super) fn empty(ty: ElementType, shape: &[i64]) -> Result<Self> {
        match ty {
            ElementType::String => Self::from_contents(ty, shape, Contents::Strings(Vec::new())),
            _ => Self::from_contents(ty, shape, Contents::Bytes(Buffer::on_heap(0))),
        }
    }

    /// Takes one element or all of them, each already in the form of [`ElementType::extend`].
    pub(super) fn from_buffer(ty: ElementType, shape: &[i64], mut buffer: Buffer) -> Result<Self> {
        let (bytes, width) = (buffer.bytes(), ty.byte_width());
        require!(bytes.len() % width == 0, "{} bytes are not a whole number of {ty} elements", bytes.len());
        let stored = (bytes.len() / width) as u64;
        if stored > 1 && stored == checked_count(shape)? && bytes[width..] == bytes[..bytes.len() - width] {
            buffer = Buffer::copy_of(&bytes[..width])?;
        }
        Self::from_contents(ty, shape, Contents::Bytes(buffer))
    }

    /// Like [`Self::from_buffer`], but the spare bits of each word may hold anything.
    pub(super) fn from_raw_buffer(ty: ElementType, shape: &[i64], mut buffer: Buffer) -> Result<Self> {
        if ty.is_padded() {
            for word in buffer.bytes_mut().chunks_exact_mut(ty.real().byte_width()) {
                write_word(word, ty.extend(read_word(word)));
            }
        }
        Self::from_buffer(ty, shape, buffer)
    }

    /// Builds a tensor from the bits of its elements, two words for a complex one. One element makes a splat.
    pub fn from_bits(ty: ElementType, shape: &[i64], bits: impl IntoIterator<Item = u64>) -> Result<Self> {
        Self::from_words(ty, shape, &bits.into_iter().collect::<SmallVec<[u64; 8]>>())
    }

    fn from_words(ty: ElementType, shape: &[i64], words: &[u64]) -> Result<Self> {
        require_numeric(ty)?;
        let width = ty.real().byte_width();
        let mut buffer = Buffer::new(words.len() as u64, width)?;
        for (slot, &word) in buffer.bytes_mut().chunks_exact_mut(width).zip(words) {
            write_word(slot, ty.extend(word));
        }
        Self::from_buffer(ty, shape, buffer)
    }

    /// Builds a tensor from little-endian elements of [`ElementType::byte_width`] bytes. One makes a splat.
    pub fn from_bytes(ty: ElementType, shape: &[i64], bytes: &[u8]) -> Result<Self> {
        require_numeric(ty)?;
        let mut buffer = Buffer::copy_of(bytes)?;
        if ty.is_bool() {
            buffer.bytes_mut().iter_mut().for_each(|byte| *byte = u8::from(*byte != 0));
            return Self::from_buffer(ty, shape, buffer);
        }
        Self::from_raw_buffer(ty, shape, buffer)
    }

    /// Builds a tensor of strings. One string makes a splat.
    pub fn from_strings(shape: &[i64], mut strings: Vec<Box<[u8]>>) -> Result<Self> {
        if strings.len() as u64 == checked_count(shape)? && strings.windows(2).all(|pair| pair[0] == pair[1])
        {
            strings.truncate(1);
            strings.shrink_to_fit();
        }
        Self::from_contents(ElementType::String, shape, Contents::Strings(strings))
    }

    /// Builds a tensor whose elements are all `value`.
    ///
    /// A float type takes the nearest value, ties to even. An integer type, `i1` included, takes the low
    /// bits, after a float is cut toward zero; infinity and NaN are errors there.
    pub fn splat(ty: ElementType, shape: &[i64], value: Scalar) -> Result<Self> {
        Self::from_scalars(ty, shape, [value])
    }

    /// Builds a tensor from values converted as by [`Self::splat`]. One value makes a splat.
    pub fn from_scalars(
        ty: ElementType,
        shape: &[i64],
        values: impl IntoIterator<Item = Scalar>,
    ) -> Result<Self> {
        Self::collect_scalars(ty, shape, &mut values.into_iter())
    }

    fn collect_scalars(
        ty: ElementType,
        shape: &[i64],
        values: &mut dyn Iterator<Item = Scalar>,
    ) -> Result<Self> {
        if ty == ElementType::String {
            let strings = values.map(|value| match value {
                Scalar::String(string) => Ok(string),
                other => Err(TensorError::Invalid(format!("{other:?} is not a string"))),
            });
            return Self::from_strings(shape, strings.collect::<Result<_>>()?);
        }
        let mut words = SmallVec::<[u64; 8]>::new();
        for value in values {
            words.extend_from_slice(&value.to_words(ty)?[..ty.part_count()]);
        }
        Self::from_words(ty, shape, &words)
    }

    /// Builds a tensor from integers converted as by [`Self::splat`]. One value makes a splat.
    pub fn from_i64s(ty: ElementType, shape: &[i64], values: &[i64]) -> Result<Self> {
        if ty.integer_range().is_some() {
            return Self::from_words(ty, shape, bytemuck::cast_slice(values));
        }
        Self::from_scalars(ty, shape, values.iter().map(|&value| Scalar::Int(value.into())))
    }

    /// Builds a tensor from native values. One value makes a splat.
    pub fn from_vec<T: Element>(shape: &[i64], values: Vec<T>) -> Result<Self> {
        Self::from_bytes(T::TYPE, shape, bytemuck::cast_slice(&values))
    }

    /// The same elements in another shape. The storage is shared.
    pub fn reshape(&self, shape: &[i64]) -> Result<Self> {
        require!(checked_count(shape)? == self.len(), "cannot reshape {:?} to {shape:?}", self.shape());
        self.view(self.element_type(), shape)
    }

    /// A splat's element in another shape.
    pub(crate) fn resized(&self, shape: &[i64]) -> Option<Self> {
        self.is_splat().then(|| self.view(self.element_type(), shape).ok())?
    }

    /// The same storage under a type of the same width and a shape of the same size; any shape for a splat.
    pub(super) fn view(&self, ty: ElementType, shape: &[i64]) -> Result<Self> {
        let len = checked_count(shape)?;
        if len == 0 {
            return Self::empty(ty, shape);
        }
        Ok(Self::with_payload(ty, shape, len, Arc::clone(&self.0.payload)))
    }

    /// The type of the elements.
    #[inline]
    pub fn element_type(&self) -> ElementType {
        self.0.ty
    }

    /// The sizes of the dimensions.
    #[inline]
    pub fn shape(&self) -> &[i64] {
        &self.0.shape
    }

    /// The number of dimensions.
    #[inline]
    pub fn rank(&self) -> usize {
        self.0.shape.len()
    }

    /// The number of elements.
    #[inline]
    pub fn len(&self) -> u64 {
        self.0.len
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.0.len == 0
    }

    /// Whether there are elements and all have the same bits.
    #[inline]
    pub fn is_splat(&self) -> bool {
        self.stored_len() == 1
    }

    /// The number of elements in storage: 1 for a splat.
    #[inline]
    pub fn stored_len(&self) -> usize {
        self.0.stored_len
    }

    /// The size of the stored elements. Does not decode them.
    #[inline]
    pub fn stored_bytes(&self) -> usize {
        match self.0.ty {
            ElementType::String => self.contents().stored_bytes(),
            ty => self.0.stored_len * ty.byte_width(),
        }
    }

    /// The part of the input that it was read from, if it still refers to that.
    pub(crate) fn encoded_source(&self) -> Option<&[u8]> {
        if let Contents::Encoded(encoded) = self.contents() { encoded.source() } else { None }
    }

    /// Its elements, if they are not in memory.
    pub(super) fn undecoded(&self) -> Option<&Encoded> {
        match self.contents() {
            Contents::Encoded(encoded) if !encoded.is_decoded() => Some(encoded),
            _ => None,
        }
    }

    /// The bytes that freeing it would give back.
    pub(crate) fn held_bytes(&self) -> usize {
        if self.undecoded().is_some() { 0 } else { self.stored_bytes() }
    }

    /// An equal tensor that only refers to the input, and so takes no memory of its own.
    pub(crate) fn without_decoded_copy(&self) -> Option<Self> {
        let Contents::Encoded(encoded) = self.contents() else { return None };
        let contents = Contents::Encoded(Box::new(encoded.without_decoded_copy()));
        Self::from_contents(self.element_type(), self.shape(), contents).ok()
    }

    pub(super) fn contents(&self) -> &Contents {
        &self.0.payload.contents
    }

    /// The stored elements, little-endian, with narrow signed integers sign-extended. Empty for strings.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        match self.contents() {
            Contents::Bytes(buffer) => buffer.bytes(),
            Contents::Encoded(encoded) => encoded.decoded().bytes(),
            Contents::Repeat(repeat) => repeat.filled().bytes(),
            Contents::Strings(_) => &[],
        }
    }

    /// The stored elements, if their type is `T`'s. A splat gives one element.
    pub fn as_slice<T: Element>(&self) -> Option<&[T]> {
        (self.0.ty == T::TYPE).then(|| bytemuck::checked::try_cast_slice(self.bytes()).ok())?
    }

    /// The stored elements of a tensor of strings.
    pub fn strings(&self) -> Option<&[Box<[u8]>]> {
        match self.contents() {
            Contents::Strings(strings) => Some(strings),
            _ => None,
        }
    }

    /// The bits of a stored element, zero-extended. The second word is the imaginary part, or zero.
    ///
    /// # Panics
    /// If the elements are strings, or the index is not below [`Self::stored_len`].
    pub fn bits(&self, stored_index: usize) -> (u64, u64) {
        let ty = self.0.ty;
        let element = &self.bytes()[stored_index * ty.byte_width()..][..ty.byte_width()];
        let (real, imaginary) = element.split_at(ty.real().byte_width());
        (read_word(real) & ty.part_mask(), read_word(imaginary))
    }

    /// The element at a row-major index.
    ///
    /// # Panics
    /// If the index is not below [`Self::len`].
    pub fn get(&self, index: u64) -> Scalar {
        assert!(index < self.len(), "index {index} is outside a tensor of {} elements", self.len());
        let stored_index = if self.is_splat() { 0 } else { index as usize };
        match self.strings() {
            Some(strings) => Scalar::String(strings[stored_index].clone()),
            None => Scalar::from_words(self.0.ty, self.bits(stored_index)),
        }
    }

    /// The one value of a splat.
    pub fn splat_value(&self) -> Option<Scalar> {
        self.is_splat().then(|| self.get(0))
    }

    /// All elements of an integer or Boolean tensor. `None` if one of them, or the list, is too large.
    pub fn to_i64s(&self) -> Option<Vec<i64>> {
        let ty = self.0.ty;
        ty.integer_range()?;
        if self.is_splat() && self.len() > MAX_LISTED_SPLAT {
            return None;
        }
        let len = checked_bytes(self.len(), 8).ok()? / 8;
        let mut values = Vec::new();
        values.try_reserve_exact(len).ok()?;
        values
            .extend(self.bytes().chunks_exact(ty.byte_width()).map(|word| ty.extend(read_word(word)) as i64));
        if ty.is_unsigned() && values.iter().any(|&value| value < 0) {
            return None;
        }
        if let [value] = values[..] {
            values.resize(len, value);
        }
        Some(values)
    }

    /// The least and the greatest magnitude, unless an element is NaN or is no real number.
    pub(crate) fn magnitudes(&self) -> Option<[f64; 2]> {
        if let ElementType::Float(format @ (FloatFormat::F32 | FloatFormat::BF16 | FloatFormat::F16)) =
            self.0.ty
            && !self.is_empty()
        {
            let decode = |bits: u32| format.decode((bits >> (32 - self.0.ty.bits())).into());
            let [least, _, greatest] = self.magnitude_bits().map(decode);
            return Some([least, greatest]).filter(|it| !it[0].is_nan() && !it[1].is_nan());
        }
        *cached(&self.0.magnitudes, || {
            (0..self.stored_len() as u64).try_fold([f64::INFINITY, 0.0], |[least, greatest], index| {
                let magnitude = self.get(index).as_f64().filter(|value| !value.is_nan())?.abs();
                Some([magnitude.min(least), magnitude.max(greatest)])
            })
        })
    }

    /// What [`simd::magnitude_bits`] gives for storage that holds floats of 16 or 32 bits. It keeps no decoded copy.
    pub(super) fn magnitude_bits(&self) -> [u32; 3] {
        let scan = if self.0.ty.byte_width() == 2 {
            simd::magnitude_bits::<u16>
        } else {
            simd::magnitude_bits::<u32>
        };
        let join = |a: [u32; 3], b: [u32; 3]| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2])];
        *cached(&self.0.payload.magnitude_bits, || match self.undecoded() {
            Some(encoded) => encoded.reduce_pieces([u32::MAX, u32::MAX, 0], scan, join),
            None => scan(self.bytes()),
        })
    }

    /// A hash of the stored elements that reads at most `SMALL_BYTES` of a numeric payload.
    fn sample_hash(&self) -> u64 {
        if let Some(strings) = self.strings() {
            return strings.iter().fold(0, |seed, string| xxh3_64_with_seed(string, seed));
        }
        if self.stored_bytes() <= SMALL_BYTES {
            return xxh3_64(self.bytes());
        }
        *cached(&self.0.payload.sample_hash, || self.hash_windows())
    }

    fn hash_windows(&self) -> u64 {
        let (len, mut sample) = (self.stored_bytes(), [0; WINDOW_COUNT * WINDOW_BYTES]);
        for (index, window) in sample.chunks_exact_mut(WINDOW_BYTES).enumerate() {
            let start = (len - WINDOW_BYTES) * index / (WINDOW_COUNT - 1);
            match self.contents() {
                Contents::Encoded(encoded) => encoded.read(start, window),
                _ => window.copy_from_slice(&self.bytes()[start..][..WINDOW_BYTES]),
            }
        }
        self.undecoded().inspect(|encoded| encoded.pass(0..len));
        xxh3_64(&sample)
    }

    fn digest(&self) -> u64 {
        *cached(&self.0.payload.digest, || match self.contents() {
            Contents::Encoded(encoded) => encoded.digest(),
            _ => xxh3_64(self.bytes()),
        })
    }

    fn has_same_elements(&self, other: &Self) -> bool {
        if Arc::ptr_eq(&self.0.payload, &other.0.payload) {
            return true;
        }
        if self.stored_len() != other.stored_len() || self.strings() != other.strings() {
            return false;
        }
        if self.stored_bytes() > SMALL_BYTES
            && (self.sample_hash() != other.sample_hash() || self.digest() != other.digest())
        {
            return false;
        }
        match (self.contents(), other.contents()) {
            (Contents::Encoded(ours), Contents::Encoded(theirs)) => ours.has_same_bytes(theirs),
            _ => self.bytes() == other.bytes(),
        }
    }
}

impl PartialEq for DenseElements {
    fn eq(&self, other: &Self) -> bool {
        self.0.ty == other.0.ty && self.shape() == other.shape() && self.has_same_elements(other)
    }
}

impl Eq for DenseElements {}

impl Hash for DenseElements {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0.ty, self.shape(), self.sample_hash()).hash(state);
    }
}

impl fmt::Debug for DenseElements {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 32;
        write!(f, "{}{:?} ", self.0.ty, self.shape())?;
        let mut list = f.debug_list();
        list.entries((0..self.stored_len().min(SHOWN)).map(|index| self.get(index as u64)));
        if self.stored_len() > SHOWN { list.finish_non_exhaustive() } else { list.finish() }
    }
}
