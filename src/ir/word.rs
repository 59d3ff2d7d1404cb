//! Names that are known before any context is, such as those in rules.

use std::fmt;
use std::ops::Deref;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use super::Interner;

/// So many words have a place in each context's table, which is several times what the built-in rules need.
const RESOLVED_WORDS: usize = 2048;

/// A string with a number that holds for the whole process, by which a context finds its handle without hashing.
#[derive(Clone, Copy)]
pub(crate) struct Word(&'static Spelling);

struct Spelling {
    text: Box<str>,
    number: usize,
    digest: u64,
}

/// A hash that stands for a name.
pub(crate) fn digest(name: &str) -> u64 {
    xxhash_rust::xxh3::xxh3_64(name.as_bytes())
}

impl Word {
    #[inline]
    pub fn digest(self) -> u64 {
        self.0.digest
    }
}

impl From<&str> for Word {
    fn from(text: &str) -> Self {
        static WORDS: LazyLock<Interner<Spelling>> = LazyLock::new(Interner::default);
        let make = |text: &str| Spelling { text: text.into(), number: WORDS.len(), digest: digest(text) };
        Self(WORDS.get(WORDS.intern(text, |text, known| **text == *known.text, make)))
    }
}

impl Deref for Word {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.0.text
    }
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.0.number == other.0.number
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&**self, f)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self)
    }
}

/// By word: one more than its handle in one context, or 0 until that is first needed.
pub(super) struct Resolved(Box<[AtomicU32]>);

impl Default for Resolved {
    fn default() -> Self {
        Self((0..RESOLVED_WORDS).map(|_| AtomicU32::new(0)).collect())
    }
}

impl Resolved {
    #[inline]
    pub fn get(&self, word: Word, look_up: impl FnOnce(&str) -> u32) -> u32 {
        let slot = self.0.get(word.0.number);
        slot.and_then(|slot| slot.load(Ordering::Acquire).checked_sub(1)).unwrap_or_else(|| {
            std::hint::cold_path();
            let handle = look_up(&word);
            slot.inspect(|slot| slot.store(handle + 1, Ordering::Release));
            handle
        })
    }
}

/// The [`Word`] for a literal.
macro_rules! word {
    ($text:literal) => {{
        static WORD: std::sync::LazyLock<$crate::ir::Word> = std::sync::LazyLock::new(|| $text.into());
        *WORD
    }};
}
pub(crate) use word;
