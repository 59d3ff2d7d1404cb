//! Reading the expressions of rules.

use super::ast::{Attributes, Binary, Build, Expr, ExprKind, Loop, OpRef, Outlining};
use super::parser::{Parser, is_op_name};
use crate::lex::{Number, ParseResult, suggestion};
use crate::rule::Helper;

/// Words that a rule may also use as the name of an op, as in `for format in [tf.Neg, tf.Abs]`. They keep their own
/// meaning only before a string.
const YIELDING_WORDS: [&str; 5] = ["attribute", "format", "outline", "symbol", "typed"];

impl Parser<'_, '_> {
    pub(super) fn expression(&mut self) -> ParseResult<Expr> {
        self.binary(0)
    }

    /// The operator that comes next, how tightly it binds, and its length.
    fn operator(&self) -> Option<(Binary, u8, usize)> {
        Some(match self.cursor.rest() {
            [b'|', b'|', ..] => (Binary::Or, 1, 2),
            [b'&', b'&', ..] => (Binary::And, 2, 2),
            [b'=', b'=', ..] => (Binary::Equal, 3, 2),
            [b'!', b'=', ..] => (Binary::NotEqual, 3, 2),
            [b'<', b'=', ..] => (Binary::LessOrEqual, 3, 2),
            [b'>', b'=', ..] => (Binary::GreaterOrEqual, 3, 2),
            [b'<', ..] => (Binary::Less, 3, 1),
            [b'>', ..] => (Binary::Greater, 3, 1),
            [b'i', b'n', ..] if self.cursor.is_at("in") => (Binary::In, 3, 2),
            [b'+', ..] => (Binary::Add, 4, 1),
            [b'-', ..] => (Binary::Subtract, 4, 1),
            [b'*', ..] => (Binary::Multiply, 5, 1),
            [b'/', ..] => (Binary::Divide, 5, 1),
            [b'%', ..] => (Binary::Remainder, 5, 1),
            _ => return None,
        })
    }

    /// Operands joined by the operators that bind tighter than `floor`.
    fn binary(&mut self, floor: u8) -> ParseResult<Expr> {
        let (mut left, depth) = (self.unary()?, self.cursor.depth);
        while let Some((operator, strength, length)) =
            self.operator().filter(|&(_, strength, _)| strength > floor)
        {
            self.cursor.enter()?;
            self.cursor.jump(self.cursor.at + length);
            let (offset, right) = (left.offset, self.binary(strength)?);
            left = Expr { offset, kind: ExprKind::Binary(operator, Box::new([left, right])) };
        }
        self.cursor.depth = depth;
        Ok(left)
    }

    fn unary(&mut self) -> ParseResult<Expr> {
        let (offset, depth) = (self.cursor.at, self.cursor.depth);
        self.cursor.enter()?;
        let kind = if self.cursor.eat_byte(b'!') {
            ExprKind::Not(Box::new(self.unary()?))
        } else if self.cursor.eat_byte(b'-') {
            match self.unary()? {
                Expr { kind: ExprKind::Int(value), .. } => ExprKind::Int(-value),
                Expr { kind: ExprKind::Float(value), .. } => ExprKind::Float(-value),
                operand => ExprKind::Negate(Box::new(operand)),
            }
        } else {
            let mut operand = self.primary()?;
            while self.cursor.eat_byte(b'[') {
                self.cursor.enter()?;
                operand = Expr { offset, kind: self.subscript(operand)? };
            }
            operand.kind
        };
        self.cursor.depth = depth;
        Ok(Expr { offset, kind })
    }

    fn subscript(&mut self, list: Expr) -> ParseResult<ExprKind> {
        let bound = |parser: &mut Self, absent_before: u8| match parser.cursor.peek() == absent_before {
            true => Ok(Expr { offset: parser.cursor.at, kind: ExprKind::None }),
            false => parser.expression(),
        };
        let start = bound(self, b':')?;
        let kind = match self.cursor.eat_byte(b':') {
            true => ExprKind::Slice(Box::new([list, start, bound(self, b']')?])),
            false => ExprKind::Index(Box::new([list, start])),
        };
        self.cursor.expect_byte(b']')?;
        Ok(kind)
    }

    pub(super) fn primary(&mut self) -> ParseResult<Expr> {
        let offset = self.cursor.at;
        let kind = match self.cursor.peek() {
            b'0'..=b'9' => self.number()?,
            b'"' => ExprKind::Str((&*self.cursor.name("a string")?).into()),
            b'[' => self.list()?,
            b'{' => ExprKind::Dictionary(Box::new(self.attributes()?)),
            b'(' => {
                self.cursor.eat_byte(b'(');
                let inner = self.expression()?;
                self.cursor.expect_byte(b')')?;
                inner.kind
            }
            _ => match self.word("an expression")? {
                "true" => ExprKind::Bool(true),
                "false" => ExprKind::Bool(false),
                "none" => ExprKind::None,
                "inf" => ExprKind::Float(f64::INFINITY),
                "nan" => ExprKind::Float(f64::NAN),
                "if" => {
                    let condition = self.expression()?;
                    let then = self.cursor.expect("then").and_then(|()| self.expression())?;
                    let otherwise = self.cursor.expect("else").and_then(|()| self.expression())?;
                    ExprKind::If(Box::new([condition, then, otherwise]))
                }
                word => self.named(word, offset)?,
            },
        };
        Ok(Expr { offset, kind })
    }

    fn number(&mut self) -> ParseResult<ExprKind> {
        let start = self.cursor;
        Ok(match self.cursor.number()? {
            Number::Float(value) => ExprKind::Float(value),
            _ if self.cursor.at == self.cursor.end_of_last && matches!(self.cursor.peek(), b'e' | b'E') => {
                return Err(self.cursor.error_at(start.at, "a float needs a point, as in `1.0e-5`"));
            }
            _ => ExprKind::Int({ start }.integer()?),
        })
    }

    /// An item of a list or an operand of an op, where `list...` stands for the list's items.
    fn item(&mut self) -> ParseResult<Expr> {
        let item = self.expression()?;
        let is_spread = self.cursor.eat("...");
        Ok(if is_spread {
            Expr { offset: item.offset, kind: ExprKind::Spread(Box::new(item)) }
        } else {
            item
        })
    }

    fn list(&mut self) -> ParseResult<ExprKind> {
        let Some(first_for) = self.first_for() else {
            self.cursor.eat_byte(b'[');
            return self.separated(b']', Self::item).map(ExprKind::List);
        };
        // The item comes first, but uses the names that the loops bind.
        self.cursor.eat_byte(b'[');
        let (item_start, outer_names) = (self.cursor.at, self.names.len());
        self.cursor.jump(first_for);
        let mut loops = Vec::new();
        while self.cursor.eat("for") {
            let names = self.binder_names()?;
            let source = self.cursor.expect("in").and_then(|()| self.expression())?;
            let binder = self.binder(names)?;
            let filter = if self.cursor.eat("if") { Some(self.expression()?) } else { None };
            loops.push(Loop { binder, source, filter });
        }
        self.cursor.expect_byte(b']')?;
        let end = self.cursor.end_of_last;
        self.cursor.jump(item_start);
        let item = self.item()?;
        if self.cursor.at != first_for {
            return Err(self.cursor.expected("`for`"));
        }
        self.cursor.jump(end);
        self.names.truncate(outer_names);
        Ok(ExprKind::Comprehension(Box::new(item), loops.into()))
    }

    /// Where the `for` of the list that opens here is, if it is a comprehension.
    fn first_for(&self) -> Option<usize> {
        let (mut ahead, mut depth) = (self.cursor, 0);
        while !ahead.is_at_end() {
            let word = ahead.peek_word();
            match ahead.peek() {
                b'(' | b'[' | b'{' => depth += 1,
                b',' | b')' | b']' | b'}' if depth == 1 => return None,
                b')' | b']' | b'}' => depth -= 1,
                _ if depth == 1 && word == b"for" => return Some(ahead.at),
                _ => {}
            }
            ahead.jump(if ahead.peek() == b'"' {
                ahead.string_end(ahead.at).ok()?
            } else {
                ahead.at + word.len().max(1)
            });
        }
        None
    }

    fn named(&mut self, word: &str, offset: usize) -> ParseResult<ExprKind> {
        let is_call = self.cursor.eat_byte(b'(');
        if !is_call && let Some(slot) = self.slot_of(word) {
            return Ok(ExprKind::Slot(slot));
        }
        if is_op_name(word) {
            return if is_call {
                self.build(OpRef::Named(word.into()))
            } else {
                Ok(ExprKind::Op(word.into()))
            };
        }
        // With empty brackets, the name is a constant that is called like a function.
        if let Some(op) = self.op_named_by(word).filter(|_| !is_call || self.cursor.peek() != b')') {
            return match is_call {
                true => self.build(self.slot_of(word).map_or(OpRef::Named(op), OpRef::Slot)),
                false => Ok(ExprKind::Op(op)),
            };
        }
        let function = self.functions.get(word).cloned();
        let yields = || YIELDING_WORDS.contains(&word) && self.slot_of(word).is_some();
        let is_built_in = is_call && function.is_none() && (self.cursor.peek() == b'"' || !yields());
        if is_built_in && word == "outline" {
            return self.outlining(offset);
        }
        let helper = if is_built_in { self.helper(word) } else { None };
        // A name may be that of a helper too, as in `let shape = shape(x)`.
        if function.is_none() && helper.is_none() {
            if let Some(slot) = self.slot_of(word) {
                return self.build(OpRef::Slot(slot));
            }
            if is_call && let Some(op) = self.pattern_op(word, offset)? {
                return self.build(OpRef::Named((*op).into()));
            }
            let functions = self.functions.keys().map(|name| &**name);
            let message = match is_call {
                true => format!(
                    "there is no helper `{word}`{}",
                    suggestion(word, functions.chain(self.helpers.iter().map(|helper| helper.name())))
                ),
                false => format!(
                    "`{word}` is not bound{}",
                    suggestion(word, functions.chain(self.names.iter().map(|it| it.0)))
                ),
            };
            return Err(self.cursor.error_at(offset, message));
        }
        let arguments = if is_call { self.separated(b')', Self::expression)? } else { Box::default() };
        match (function, helper) {
            (Some(function), _) if function.parameters == arguments.len() => {
                self.deepest_call = self.deepest_call.max(function.depth);
                Ok(ExprKind::Apply(function, arguments))
            }
            (None, Some(helper)) => Ok(ExprKind::Helper(helper, arguments)),
            (function, _) => {
                let (wanted, given) = (function.map_or(0, |function| function.parameters), arguments.len());
                Err(self.cursor.error_at(offset, format!("`{word}` takes {wanted} arguments, not {given}")))
            }
        }
    }

    fn helper(&self, name: &str) -> Option<Box<Helper>> {
        let position = self.helpers.binary_search_by(|helper| helper.name().cmp(name)).ok()?;
        self.helpers.get(position).cloned().map(Box::new)
    }

    /// `{…}`, if that comes next.
    fn attributes(&mut self) -> ParseResult<Attributes> {
        let (mut entries, mut rest) = (Vec::new(), None);
        if self.cursor.eat_byte(b'{') {
            self.separated(b'}', |parser| {
                if parser.eat_dots() {
                    rest = Some(parser.expression()?);
                    return Ok(());
                }
                let key = match parser.cursor.peek() {
                    b'"' => (&*parser.cursor.name("a string")?).into(),
                    _ => parser.word("the name of an attribute")?.into(),
                };
                parser.cursor.expect_byte(b'=')?;
                entries.push((key, parser.expression()?));
                Ok(())
            })?;
        }
        Ok(Attributes { entries: entries.into(), rest })
    }

    /// What follows `outline(`.
    fn outlining(&mut self, offset: usize) -> ParseResult<ExprKind> {
        let mut operands = self.separated(b')', Self::item)?.into_vec();
        if operands.is_empty() {
            return Err(self
                .cursor
                .error_at(offset, "`outline` needs a name, as in `outline(\"acme.gelu\", x)`"));
        }
        let (name, attributes) = (operands.remove(0), self.attributes()?);
        Ok(ExprKind::Outline(Box::new(Outlining { name, operands: operands.into(), attributes })))
    }

    /// What follows `op(`.
    fn build(&mut self, op: OpRef) -> ParseResult<ExprKind> {
        let operands = self.separated(b')', Self::item)?;
        let (Attributes { entries: attributes, rest }, mut result) = (self.attributes()?, None);
        let types = self.cursor.eat_byte(b':').then(|| self.unary()).transpose()?;
        if self.cursor.eat_byte(b'#') {
            self.cursor.enter()?;
            result = Some(self.primary()?);
            self.cursor.leave();
        }
        Ok(ExprKind::Build(Box::new(Build { op, operands, attributes, rest, types, result })))
    }
}
