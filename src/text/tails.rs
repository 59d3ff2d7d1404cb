//! Remembers how the rest of a line was read. The ops of a program differ in little but their operands.

use rustc_hash::FxHashMap;

use crate::ir::{OpName, Operator, Types};
use crate::lex::Cursor;

/// Longer lines hold data, and seldom come twice.
const MAX_BYTES: usize = 512;

/// What follows an op's leading operands on its line, without a location, and all else that decides its meaning.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Tail<'s> {
    pub text: &'s [u8],
    name: OpName,
    /// Whether the name is in quotes, and whether the operands are in brackets.
    form: (bool, bool),
    operand_count: usize,
    /// The start of the next token, by which the op was seen to have ended.
    next: u8,
}

/// The operator, the types of the operands that it was read with, and those of the results.
type Meaning = (Operator, Types, Types);

pub(super) type Tails<'s> = FxHashMap<Tail<'s>, Meaning>;

impl<'s> Tail<'s> {
    /// The tail that starts at the cursor, if it names no value and a result or a location comes next.
    #[inline]
    pub fn at(
        mut cursor: Cursor<'s>,
        name: OpName,
        form: (bool, bool),
        operand_count: usize,
    ) -> Option<Self> {
        let rest = &cursor.rest()[..cursor.rest().len().min(MAX_BYTES)];
        let end = memchr::memchr3(b'\n', b'%', b'^', rest).filter(|&end| rest[end] == b'\n')?;
        let mut text = rest[..end].trim_ascii_end();
        if text.ends_with(b")") {
            text = &text[..memchr::memrchr(b' ', text).filter(|&at| text[at..].starts_with(b" loc("))?];
        }
        cursor.jump(cursor.at + text.len());
        let next = cursor.peek();
        (text.ends_with(b">") && (next == b'%' || cursor.rest().starts_with(b"loc("))).then_some(Self {
            text,
            name,
            form,
            operand_count,
            next,
        })
    }
}
