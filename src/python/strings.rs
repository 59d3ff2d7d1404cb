//! Text into and out of Python without a copy. On a program that is mostly weights, one more copy would
//! add about a fifth to the time; `benches/python_overhead.py` measures it.

use std::io::{self, Write};
use std::mem::MaybeUninit;

use bytes::Bytes;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::PyString;

use crate::Source;
use crate::ir::Text;

/// Small enough to be still in the cache when it is copied after being checked.
const CHUNK_BYTES: usize = 64 << 10;

/// From a pair of a name and a `str` or `bytes`, whose memory it shares.
impl<'py> FromPyObject<'_, 'py> for Source {
    type Error = PyErr;

    fn extract(pair: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (name, text): (String, Bound<PyAny>) = pair.extract()?;
        let text = match text.is_instance_of::<PyString>() {
            true => Bytes::from_owner(text.extract::<PyBackedStr>()?),
            false => Bytes::from_owner(text.extract::<PyBackedBytes>()?),
        };
        Ok(Self { name, text })
    }
}

pub(super) fn to_python<'py>(py: Python<'py>, text: &Text) -> PyResult<Bound<'py, PyString>> {
    if let Some(string) = written_in_place(py, text)? {
        return Ok(string);
    }
    let mut bytes = Vec::with_capacity(text.estimated_len());
    py.detach(|| text.write_to(&mut bytes))?;
    PyString::from_bytes(py, &bytes)
}

/// `None` unless the text is ASCII, as nearly all MLIR is, and no longer than its estimate.
/// Python's stable ABI has no way to do this, which is why each version of Python needs its own wheel.
#[allow(unsafe_code)]
fn written_in_place<'py>(py: Python<'py>, text: &Text) -> PyResult<Option<Bound<'py, PyString>>> {
    let capacity = text.estimated_len();
    // SAFETY: a new string with this largest character has `capacity` bytes of data, which stay where they
    // are while we hold the only reference to it.
    let (string, unwritten) = unsafe {
        let string = Bound::from_owned_ptr_or_err(py, ffi::PyUnicode_New(capacity.try_into()?, 127))?;
        let data = ffi::PyUnicode_1BYTE_DATA(string.as_ptr());
        (string, std::slice::from_raw_parts_mut(data.cast(), capacity))
    };
    let mut out = AsciiWriter { unwritten };
    if py.detach(|| text.write_to(&mut out)).is_err() {
        return Ok(None);
    }
    let (length, mut string) = ((capacity - out.unwritten.len()).try_into()?, string.into_ptr());
    // SAFETY: the first `length` bytes are ASCII, and resizing drops the others. It leaves us one
    // reference to a string, whether it fails or not.
    unsafe {
        let status = ffi::PyUnicode_Resize(&mut string, length);
        let string = Bound::from_owned_ptr(py, string).cast_into_unchecked();
        if status == 0 { Ok(Some(string)) } else { Err(PyErr::fetch(py)) }
    }
}

/// Fails on anything but ASCII, and when it is full.
struct AsciiWriter<'a> {
    unwritten: &'a mut [MaybeUninit<u8>],
}

impl Write for AsciiWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let chunk = &bytes[..bytes.len().min(CHUNK_BYTES)];
        let target = self.unwritten.split_off_mut(..chunk.len()).filter(|_| chunk.is_ascii());
        Ok(target.ok_or(io::ErrorKind::InvalidData)?.write_copy_of_slice(chunk).len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
