//! What can be told of a rule without parsing it: enough to know where it cannot match.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Arrow, Rule};
use crate::ir::is_name_byte;
use crate::text::Cursor;

/// A set of op names, as a Bloom filter: it may seem to hold names that were never put in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct OpSet([u64; 4]);

impl OpSet {
    /// Stands for any constant.
    pub const CONSTANT: Self = Self([1, 0, 0, 0]);

    pub fn of(name: &[u8]) -> Self {
        let (mut words, bit) = ([0; 4], 1 + FxBuildHasher.hash_one(name) as usize % 255);
        words[bit / 64] = 1 << (bit % 64);
        Self(words)
    }

    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    pub fn includes(self, other: Self) -> bool {
        self.with(other) == self
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Outline {
    pub arrow: Arrow,
    /// At least the ops that can be one of its roots.
    pub roots: OpSet,
    /// At most the ops that must produce an operand of the root.
    pub operands: OpSet,
}

/// The ops in each `let` at the top of a file.
pub(super) type Lists<'s> = FxHashMap<&'s [u8], OpSet>;

impl Outline {
    pub fn of(rule: &Rule) -> Self {
        let names = rule.roots.iter().flat_map(|patterns| {
            (0..rule.family.rows.len()).filter_map(|row| rule.op_name(&patterns[0].op, row))
        });
        let roots = names.fold(OpSet::default(), |roots, name| roots.with(OpSet::of(name.as_bytes())));
        Self { arrow: rule.arrow, roots, operands: OpSet::default() }
    }

    /// Skims a well-formed rule from its family on. No comment or string in it may hold an arrow, nor a
    /// bracket if that is in the pattern.
    pub fn skim(mut cursor: Cursor, lists: &Lists) -> Self {
        let family = ops_before(&mut cursor, b':', lists);
        let (mut roots, mut operands) = (OpSet::default(), OpSet::default());
        let (mut depth, mut root_count, text) = (0, 0, cursor.rest());
        for (at, &byte) in text.iter().enumerate() {
            match byte {
                b'(' if depth < 2 => {
                    let word = text[..at].rsplit(|&byte| !is_name_byte(byte)).next().unwrap_or_default();
                    match (depth, word.contains(&b'.')) {
                        (0, is_op) => roots = roots.with(if is_op { OpSet::of(word) } else { family }),
                        (_, true) => operands = operands.with(OpSet::of(word)),
                        _ => {}
                    }
                    root_count += usize::from(depth == 0);
                    depth += 1;
                }
                b'(' => depth += 1,
                // Nothing among the attributes is an operand.
                b'{' => depth += 2,
                b')' | b'}' => {
                    depth -= if byte == b')' { 1 } else { 2 };
                    if depth == 0 && !matches!(text[at + 1..].trim_ascii_start(), [b',' | b'{', ..]) {
                        break;
                    }
                }
                _ => {}
            }
        }
        let rest = cursor.rest();
        let tail = memchr::memchr_iter(b'>', rest).map(|at| rest[at - 1]).find(|it| b"=~".contains(it));
        let arrow = if tail == Some(b'~') { Arrow::Alternative } else { Arrow::Always };
        Self { arrow, roots, operands: if root_count == 1 { operands } else { OpSet::default() } }
    }
}

/// The ops that are named, or are in a list that is, up to the byte `end` or the end of the text.
pub(super) fn ops_before(cursor: &mut Cursor, end: u8, lists: &Lists) -> OpSet {
    let mut ops = OpSet::default();
    while !cursor.is_at_end() && !cursor.eat_byte(end) {
        let word = cursor.peek_word();
        cursor.jump(cursor.at + word.len().max(1));
        if word.contains(&b'.') {
            ops = ops.with(OpSet::of(word));
        } else if !word.is_empty()
            && let Some(&listed) = lists.get(word)
        {
            ops = ops.with(listed);
        }
    }
    ops
}
