//! Reading the patterns of a rule.

use super::ast::{Binary, Clause, Expr, ExprKind, OpPattern, OpRef, OperandPattern, Slot};
use super::parser::{Parser, is_op_name};
use crate::lex::{ParseResult, suggestion};
use crate::pattern::layers;
use crate::rule::Reach;
use crate::rule::helpers::CONSTANT_VALUE_TEST;

impl<'s> Parser<'s, '_> {
    pub(super) fn shared_operand(&self, roots: &[Box<[OpPattern]>]) -> ParseResult<Option<(Slot, Reach)>> {
        let [_, second, ..] = roots else { return Ok(None) };
        let roots: Vec<&[OpPattern]> = roots.iter().map(|root| &**root).collect();
        Self::link_between(&roots, (0..self.slot_count).collect()).map(Some).ok_or_else(|| {
            self.cursor.error_at(second[0].offset, "the roots of a pattern must share an operand")
        })
    }

    /// One of `slots` that all roots take in the same way, directly if there is one.
    pub(super) fn link_between(roots: &[&[OpPattern]], slots: Vec<Slot>) -> Option<(Slot, Reach)> {
        let has = |root: &[OpPattern], (slot, reach)| match reach {
            Reach::Direct => root[0].takes(slot),
            Reach::Indirect => root.iter().any(|inner| root[0].takes(inner.value) && inner.takes(slot)),
        };
        let mut ways = [Reach::Direct, Reach::Indirect]
            .into_iter()
            .flat_map(|reach| slots.iter().map(move |&slot| (slot, reach)));
        ways.find(|&way| roots.iter().all(|root| has(root, way)))
    }

    /// Reads one operand, and adds the ops in it to `ops`.
    pub(super) fn operand_pattern(&mut self, ops: &mut Vec<OpPattern>) -> ParseResult<OperandPattern> {
        let offset = self.cursor.at;
        if self.cursor.peek().is_ascii_digit() || self.cursor.peek() == b'-' {
            let (slot, number) = (self.fresh_slot()?, self.expression()?);
            let arguments = vec![Expr { offset, kind: ExprKind::Slot(slot) }, number];
            self.implied.push(Clause::If(Expr {
                offset,
                kind: ExprKind::Helper(Box::new(CONSTANT_VALUE_TEST), arguments.into()),
            }));
            return Ok(OperandPattern::One(slot));
        }
        let word = self.word("a name or an op")?;
        if self.cursor.eat("...") {
            return self.bind_or_reuse(word).map(OperandPattern::Many);
        }
        let (value, op, offset) = match self.cursor.peek() {
            b'(' => (self.fresh_slot()?, word, offset),
            b'@' => {
                self.cursor.eat_byte(b'@');
                let offset = self.cursor.at;
                (self.bind_or_reuse(word)?, self.word("an op")?, offset)
            }
            _ => return self.bind_or_reuse(word).map(OperandPattern::One),
        };
        self.cursor.enter()?;
        self.op_pattern(value, op, offset, ops)?;
        self.cursor.leave();
        Ok(OperandPattern::One(value))
    }

    fn op_pattern(
        &mut self,
        value: Slot,
        name: &'s str,
        offset: usize,
        ops: &mut Vec<OpPattern>,
    ) -> ParseResult<()> {
        let mut named = None;
        let op = match self.slot_of(name) {
            Some(slot) => OpRef::Slot(slot),
            None if is_op_name(name) => OpRef::Named(name.into()),
            None if let Some(op) = self.op_named_by(name) => OpRef::Named(op),
            None if let Some(pattern) = self.use_pattern(name) => {
                OpRef::Named(named.insert(pattern).op_name().as_str().into())
            }
            None => {
                let patterns = self.known_patterns.iter().chain(layers()).map(|pattern| &*pattern.name);
                let hint = suggestion(name, self.names.iter().map(|it| it.0).chain(patterns));
                let message = format!(
                    "`{name}` is neither an op, which has its dialect before a dot, nor a pattern or a name from `for`{hint}"
                );
                return Err(self.cursor.error_at(offset, message));
            }
        };
        let position = ops.len();
        self.cursor.expect_byte(b'(')?;
        let operands = self.separated(b')', |parser| parser.operand_pattern(ops))?;
        let (mut attributes, mut rest) = (Vec::new(), None);
        if self.cursor.eat_byte(b'{') {
            self.separated(b'}', |parser| {
                let start = parser.cursor.at;
                if parser.eat_dots() {
                    let name = if matches!(parser.cursor.peek(), b'}' | b',') {
                        "_"
                    } else {
                        parser.word("a name")?
                    };
                    rest = Some(parser.bind_or_reuse(name)?);
                } else {
                    let key = parser.word("the name of an attribute")?;
                    parser.cursor.expect_byte(b'=')?;
                    attributes.push((key.into(), parser.value_pattern(Self::expression)?, start));
                }
                Ok(())
            })?;
        }
        let result = self.cursor.eat_byte(b'#').then(|| self.value_pattern(Self::primary)).transpose()?;
        let mut op = OpPattern { offset, value, op, operands, attributes: attributes.into(), rest, result };
        named.map_or(Ok(()), |pattern| self.complete_use(&pattern, &mut op))?;
        ops.insert(position, op);
        Ok(())
    }

    /// A lone name binds; anything else is evaluated and compared once the whole pattern has matched.
    fn value_pattern(&mut self, read: fn(&mut Self) -> ParseResult<Expr>) -> ParseResult<Slot> {
        let start = self.cursor;
        if (start.peek().is_ascii_alphabetic() || start.peek() == b'_')
            && let Ok(word) = self.word("a name")
            && !is_op_name(word)
            && !["true", "false", "none", "inf", "nan", "if"].contains(&word)
            && !self.functions.contains_key(word)
            && (matches!(self.cursor.peek(), b',' | b'}' | b')') || start.byte(start.end_of_last - 1) == b'#')
        {
            return self.bind_or_reuse(word);
        }
        self.cursor = start;
        let (slot, wanted, offset) = (self.fresh_slot()?, read(self)?, start.at);
        let sides = Box::new([Expr { offset, kind: ExprKind::Slot(slot) }, wanted]);
        self.implied.push(Clause::If(Expr { offset, kind: ExprKind::Binary(Binary::Equal, sides) }));
        Ok(slot)
    }
}
