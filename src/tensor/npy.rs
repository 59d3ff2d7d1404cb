//! NumPy's `.npy` files, in memory.

use std::io;

use super::buffer::checked_bytes;
use super::error::{Result, TensorError, require};
use super::shape::checked_count;
use super::{DenseElements, ElementType, FloatFormat, Shape, Signedness, transpose};

const MAGIC: &[u8] = b"\x93NUMPY";

/// NumPy's code for a type, without the byte order. It saves the types that it lacks as raw bytes.
fn type_code(ty: ElementType) -> String {
    let kind = match ty {
        ElementType::BOOL => 'b',
        ElementType::F16 | ElementType::F32 | ElementType::F64 => 'f',
        ElementType::C64 | ElementType::C128 => 'c',
        _ if ty.is_signed() => 'i',
        _ if ty.is_unsigned() => 'u',
        _ => 'V',
    };
    format!("{kind}{}", ty.byte_width())
}

/// The text after `'key':` in the header's dictionary.
fn field<'a>(header: &'a str, key: &str) -> Option<&'a str> {
    let (_, rest) = header.split_once(&format!("'{key}'"))?;
    Some(rest.trim_start().strip_prefix(':')?.trim_start())
}

/// The type's description, whether the order is Fortran's, the shape and the data.
fn split(file: &[u8]) -> Option<(&str, bool, Shape, &[u8])> {
    let (len, rest) = match file.strip_prefix(MAGIC)? {
        [1, _, a, b, rest @ ..] => (usize::from(u16::from_le_bytes([*a, *b])), rest),
        [2 | 3, _, a, b, c, d, rest @ ..] => (u32::from_le_bytes([*a, *b, *c, *d]) as usize, rest),
        _ => return None,
    };
    let (header, data) = rest.split_at_checked(len)?;
    let header = str::from_utf8(header).ok()?;
    let (description, _) = field(header, "descr")?.strip_prefix('\'')?.split_once('\'')?;
    let (sizes, _) = field(header, "shape")?.strip_prefix('(')?.split_once(')')?;
    let sizes = sizes.split(',').map(str::trim).filter(|size| !size.is_empty());
    let shape = sizes.map(|size| size.parse().ok()).collect::<Option<_>>()?;
    Some((description, field(header, "fortran_order")?.starts_with("True"), shape, data))
}

/// Reads a `.npy` file of numbers.
///
/// The result has type `expected` if the file can hold that type. This matters for the types that NumPy
/// lacks: `bf16` and the 8-bit floats are saved as raw bytes, and `i4` as either those or `int8`.
pub fn read_npy(file: &[u8], expected: Option<ElementType>) -> Result<DenseElements> {
    let (description, is_fortran, mut shape, data) =
        split(file).ok_or_else(|| TensorError::Invalid("not a .npy file of plain numbers".into()))?;
    let code = description.trim_start_matches(['<', '>', '|', '=']);
    let integers = [8, 16, 32, 64].into_iter().flat_map(|bits| {
        [Signedness::Signless, Signedness::Unsigned].map(|sign| ElementType::Int { bits, sign })
    });
    let floats = [FloatFormat::F16, FloatFormat::F32, FloatFormat::F64].map(ElementType::Float);
    let mut native = integers.chain(floats).chain([ElementType::BOOL, ElementType::C64, ElementType::C128]);
    // ml_dtypes describes one of its 8-bit floats as `f1`.
    let is_raw =
        |ty: ElementType| code == format!("V{}", ty.byte_width()) || (code == "f1" && ty.byte_width() == 1);
    let ty = expected
        .filter(|&ty| type_code(ty) == code || is_raw(ty))
        .or_else(|| native.find(|&ty| type_code(ty) == code))
        .ok_or_else(|| {
            TensorError::Unsupported(format!("cannot read elements of NumPy type {description:?}"))
        })?;
    let len = checked_bytes(checked_count(&shape)?, ty.byte_width())?;
    require!(data.len() == len, "the file has {} bytes of data, but its shape needs {len}", data.len());
    let mut data = std::borrow::Cow::Borrowed(data);
    if description.starts_with('>') {
        data.to_mut().chunks_exact_mut(ty.real().byte_width()).for_each(<[u8]>::reverse);
    }
    if !is_fortran {
        return DenseElements::from_bytes(ty, &shape, &data);
    }
    shape.reverse();
    transpose(
        &DenseElements::from_bytes(ty, &shape, &data)?,
        &(0..shape.len() as i64).rev().collect::<Shape>(),
    )
}

/// Writes a tensor of numbers as a `.npy` file. Floats that NumPy lacks are written as raw bytes.
pub fn write_npy(x: &DenseElements, out: &mut dyn io::Write) -> io::Result<()> {
    if x.strings().is_some() {
        return Err(io::Error::other("strings cannot be written to a .npy file"));
    }
    let data = x.expanded().map_err(io::Error::other)?;
    let sizes: String = x.shape().iter().map(|size| format!("{size},")).collect();
    let code = type_code(x.element_type());
    let header = format!("{{'descr': '<{code}', 'fortran_order': False, 'shape': ({sizes}), }}");
    // The data starts at a multiple of 64 bytes, after the magic, the version, the length and the header's line.
    let prefix_len = MAGIC.len() + 4;
    let len = (prefix_len + header.len() + 1).next_multiple_of(64) - prefix_len;
    let len_bytes = u16::try_from(len).map_err(io::Error::other)?.to_le_bytes();
    out.write_all(&[MAGIC, &[1, 0], &len_bytes].concat())?;
    writeln!(out, "{header:0$}", len - 1)?;
    out.write_all(&data)
}
