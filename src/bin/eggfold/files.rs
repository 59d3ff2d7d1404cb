//! Reading inputs, and writing outputs whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

use bytes::Bytes;
use eggfold::{Source, TextListener};
use memmap2::Mmap;

use crate::Failure;

/// Files from this size on are mapped. That saves copying them: a third of the time on 200 MB of weights.
const MAPPED_BYTES: u64 = 1 << 17;
/// From this size on, the pages of folded weights are given back. That saves a third of the peak memory.
const RELEASED_BYTES: u64 = 1 << 24;
const BLOCK_BYTES: usize = 1 << 18;

/// A file's contents, or those of standard input for `-`.
pub fn read(path: &Path) -> Result<Source, Failure> {
    read_releasable(path).map(|(source, _)| source)
}

/// With a way to give back the memory of parts of the text, if the file is large.
pub fn read_releasable(path: &Path) -> Result<(Source, Option<TextListener>), Failure> {
    let name = if path == "-" { "<stdin>".into() } else { path.display().to_string() };
    let read = match path == "-" {
        true => read_all(io::stdin(), 0).map(|text| (text, None)),
        false => File::open(path).and_then(read_file),
    };
    let (text, release) =
        read.map_err(|error| Failure::Input(format!("error: cannot read {name}: {error}")))?;
    Ok((Source::new(name, text), release))
}

fn read_file(file: File) -> io::Result<(Bytes, Option<TextListener>)> {
    let length = file.metadata()?.len();
    // SAFETY: the file must not be changed in place while we run. Our own output never is: it goes to
    // a new file, which then takes the name.
    #[allow(unsafe_code)]
    let mapped = (length >= MAPPED_BYTES).then(|| unsafe { Mmap::map(&file) });
    let Some(Ok(mapped)) = mapped else { return Ok((read_all(file, length)?, None)) };
    let mapped = Mapped(Arc::new(mapped));
    let release = |mapped: Mapped| Arc::new(move |part: &[u8]| mapped.release(part)) as TextListener;
    Ok((Bytes::from_owner(mapped.clone()), (length >= RELEASED_BYTES).then(|| release(mapped))))
}

#[derive(Clone)]
struct Mapped(Arc<Mmap>);

impl AsRef<[u8]> for Mapped {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Mapped {
    #[cfg(unix)]
    fn release(&self, part: &[u8]) {
        let Some(start) = part.first().and_then(|first| self.0.element_offset(first)) else { return };
        // SAFETY: the mapping is of a file and read-only, so a page that is read again comes back as it was.
        #[allow(unsafe_code)]
        let _ =
            unsafe { self.0.unchecked_advise_range(memmap2::UncheckedAdvice::DontNeed, start, part.len()) };
    }

    #[cfg(not(unix))]
    fn release(&self, _: &[u8]) {}
}

fn read_all(mut input: impl Read, expected: u64) -> io::Result<Bytes> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected as usize)?;
    input.read_to_end(&mut bytes)?;
    Ok(bytes.into())
}

/// Writes to `path`, or to standard output.
pub fn write(
    path: Option<&Path>,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let path = path.filter(|&path| path != "-");
    let outcome = match path {
        Some(path) => replace(path, content),
        None => standard_output().and_then(|out| buffered(out, content)),
    };
    outcome.map_err(|error| match (error.kind(), path) {
        (io::ErrorKind::BrokenPipe, _) => Failure::Quiet,
        (_, Some(path)) => Failure::Input(format!("error: cannot write {}: {error}", path.display())),
        (_, None) => Failure::Input(format!("error: cannot write to standard output: {error}")),
    })
}

/// Without the line buffer, which would search all output for line ends.
#[cfg(unix)]
fn standard_output() -> io::Result<File> {
    std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(File::from)
}

#[cfg(not(unix))]
fn standard_output() -> io::Result<io::Stdout> {
    Ok(io::stdout())
}

fn buffered(out: impl Write, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = Blocks { out, pending: Vec::new() };
    content(&mut out)?;
    out.flush()
}

/// Writes whole blocks only, until it is flushed. The kernel caches those in large pages, at twice the speed.
struct Blocks<W> {
    out: W,
    pending: Vec<u8>,
}

impl<W: Write> Write for Blocks<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.pending.is_empty() && bytes.len() >= BLOCK_BYTES {
            let whole = bytes.len() - bytes.len() % BLOCK_BYTES;
            return self.out.write_all(&bytes[..whole]).map(|()| whole);
        }
        let taken = bytes.len().min(BLOCK_BYTES - self.pending.len());
        self.pending.extend_from_slice(&bytes[..taken]);
        if self.pending.len() == BLOCK_BYTES {
            self.flush()?;
        }
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.pending)?;
        self.pending.clear();
        self.out.flush()
    }
}

fn replace(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return buffered(File::create(path)?, content);
    }
    // A symbolic link stays one.
    let path = if existing.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let create = |name: &Path| File::create_new(name);
    let mut draft =
        tempfile::Builder::new().prefix(".eggfold").make_in(path.parent().unwrap_or(&path), create)?;
    existing.map_or(Ok(()), |existing| draft.as_file().set_permissions(existing.permissions()))?;
    buffered(draft.as_file_mut(), content)?;
    draft.persist(&path).map(drop).map_err(|error| error.error)
}
