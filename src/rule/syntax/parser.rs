//! The state of reading one item, and the names in scope. The grammar is in the other files.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::ast::{Binder, Clause, Expr, ExprKind, Function, Slot};
use crate::ir::Word;
use crate::lex::{Cursor, ParseResult, is_name_byte};
use crate::pattern::Pattern;
use crate::rule::Helper;

/// The most names, operands and clauses in one rule.
const MAX_SLOTS: usize = 256;

/// The `fn` and `let` items so far, which later items and files may use.
pub(crate) type Functions = FxHashMap<Box<str>, Arc<Function>>;

/// Reads one item.
pub(super) struct Parser<'s, 'd> {
    pub cursor: Cursor<'s>,
    pub functions: &'d Functions,
    /// Sorted by name.
    pub helpers: &'d [Helper],
    /// The names in scope, innermost last.
    pub names: Vec<(&'s str, Slot)>,
    pub slot_count: usize,
    /// The depth of the deepest function that the current item calls.
    pub deepest_call: usize,
    /// The conditions that the current rule's patterns imply.
    pub implied: Vec<Clause>,
    /// The named patterns that earlier items have defined or used, and those that this one does.
    pub known_patterns: &'d [Arc<Pattern>],
    pub patterns: Vec<Arc<Pattern>>,
    pub is_in_meaning: bool,
}

impl<'s> Parser<'s, '_> {
    /// A name, or with dots an op's name.
    pub fn word(&mut self, what: &str) -> ParseResult<&'s str> {
        let (start, first) = (self.cursor.at, self.cursor.peek());
        if !first.is_ascii_alphabetic() && first != b'_' {
            return Err(self.cursor.expected(what));
        }
        let is_plain = |byte| is_name_byte(byte) && byte != b'.';
        let mut end = self.cursor.scan(start + 1, is_plain);
        while self.cursor.byte(end) == b'.' && self.cursor.byte(end + 1) != b'.' {
            end = self.cursor.scan(end + 1, is_plain);
        }
        self.cursor.take(end)
    }

    pub fn fresh_slot(&mut self) -> ParseResult<Slot> {
        self.slot_count += 1;
        if self.slot_count > MAX_SLOTS {
            let message = format!("a rule may have at most {MAX_SLOTS} names, operands and conditions");
            return Err(self.cursor.error_at(self.cursor.at, message));
        }
        Ok(self.slot_count - 1)
    }

    pub fn slot_of(&self, name: &str) -> Option<Slot> {
        self.names.iter().rev().find(|(own, _)| *own == name).map(|&(_, slot)| slot)
    }

    /// The op that a file's `let` has given this name.
    pub fn op_named_by(&self, name: &str) -> Option<Word> {
        match self.functions.get(name).map(|function| &**function) {
            Some(Function { parameters: 0, body: Expr { kind: ExprKind::Op(op), .. }, .. }) => Some(*op),
            _ => None,
        }
    }

    pub fn bind(&mut self, name: &'s str) -> ParseResult<Slot> {
        if is_op_name(name) {
            let message = format!("`{name}` is not a name, and as an op it needs `(…)`");
            return Err(self.cursor.error_at(self.cursor.end_of_last - name.len(), message));
        }
        let slot = self.fresh_slot()?;
        if name != "_" {
            self.names.push((name, slot));
        }
        Ok(slot)
    }

    /// In a pattern, a repeated name means the same thing.
    pub fn bind_or_reuse(&mut self, name: &'s str) -> ParseResult<Slot> {
        self.slot_of(name).map_or_else(|| self.bind(name), Ok)
    }

    /// Items with commas between, and the bracket that closes them.
    pub fn separated<T>(
        &mut self,
        closer: u8,
        mut item: impl FnMut(&mut Self) -> ParseResult<T>,
    ) -> ParseResult<Box<[T]>> {
        let mut items = Vec::new();
        while !self.cursor.eat_byte(closer) {
            items.push(item(self)?);
            if !self.cursor.eat_byte(b',') && self.cursor.peek() != closer {
                return Err(self.cursor.expected(&format!("`,` or `{}`", closer as char)));
            }
        }
        Ok(items.into())
    }

    /// `name` or `[a, b]`, not yet in scope.
    pub fn binder_names(&mut self) -> ParseResult<(Vec<&'s str>, bool)> {
        if self.cursor.eat_byte(b'[') {
            let mut names = Vec::new();
            self.separated(b']', |parser| parser.word("a name").map(|name| names.push(name)))?;
            return Ok((names, true));
        }
        Ok((vec![self.word("a name")?], false))
    }

    pub fn binder(&mut self, (names, is_list): (Vec<&'s str>, bool)) -> ParseResult<Binder> {
        if !is_list {
            return self.bind(names[0]).map(Binder::One);
        }
        names.into_iter().map(|name| self.bind(name)).collect::<ParseResult<_>>().map(Binder::Each)
    }

    /// `..`, which a name may follow directly.
    pub fn eat_dots(&mut self) -> bool {
        let is_next = self.cursor.rest().starts_with(b"..");
        if is_next {
            self.cursor.jump(self.cursor.at + 2);
        }
        is_next
    }
}

pub(super) fn is_op_name(word: &str) -> bool {
    word.contains('.')
}
