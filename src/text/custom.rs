//! Reading and writing an op's custom form from the pieces of its format.

use smallvec::SmallVec;

use super::parser::Parser;
use super::printer::Printer;
use crate::ir::{
    Argument, Attr, AttrData, AttrKind, Block, Context, Field, Module, Op, OpDef, OpParser, OpPrinter,
    OpState, Origin, ParseResult, Piece, Region, Syntax, SyntaxError, Type, Types, Value, Values,
};

/// How a declared attribute or a record's field is written in short form.
fn kind_of(def: &OpDef, name: &str) -> AttrKind {
    match def.attribute_for(name).map_or(AttrKind::Any, |attribute| attribute.kind) {
        AttrKind::Record(record) => match record.fields.iter().find(|field| field.name() == name) {
            Some(Field::Int(_)) => AttrKind::I64,
            Some(Field::List(_)) => AttrKind::I64Array,
            None => AttrKind::Any,
        },
        kind => kind,
    }
}

impl Parser<'_> {
    pub(super) fn pieces(&mut self, pieces: &[Piece], def: &OpDef, state: &mut OpState) -> ParseResult<()> {
        for piece in pieces {
            match piece {
                Piece::Literal(tokens) => self.cursor.expect(tokens)?,
                Piece::Operand => state.operands.push(self.parse_operand()?),
                Piece::Operands if state.operands.is_empty() => state.operands = self.parse_operands()?,
                Piece::Operands => state.operands.extend(self.parse_operands()?),
                Piece::Attribute(name) => {
                    let value = self.short_attribute(kind_of(def, name))?;
                    state.plain.push((self.ctx().name(name), value));
                }
                Piece::OtherAttributes => self.optional_entries(&mut state.written)?,
                Piece::Same if self.cursor.peek() != b'(' => {
                    let ty = self.parse_type()?;
                    state.operand_types = Some(smallvec::smallvec![ty; state.operands.len()]);
                    state.result_types.push(ty);
                }
                Piece::Functional | Piece::Same => self.functional_type(state)?,
                Piece::OperandTypes => state.operand_types = Some(self.parse_types()?),
                Piece::ResultTypes => state.result_types = self.parse_types()?,
                Piece::Custom(directive) => (directive.parse)(self, state)?,
                Piece::Optional(group) => {
                    let is_present = match group.first() {
                        Some(Piece::Literal(tokens)) => self.cursor.is_at(tokens),
                        _ => self.cursor.peek() == b'%',
                    };
                    if is_present {
                        self.pieces(group, def, state)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn short_attribute(&mut self, kind: AttrKind) -> ParseResult<Attr> {
        Ok(match kind {
            AttrKind::I32 | AttrKind::I64 => self.cursor.integer().map(|value| self.ctx().int_attr(value))?,
            AttrKind::I64Array | AttrKind::IntList | AttrKind::BoolArray => {
                self.integers().map(|values| self.ctx().ints_attr(&values))?
            }
            AttrKind::Enum(_, cases) => {
                let case = cases.iter().find(|case| self.cursor.eat(case));
                self.ctx().string_attr(case.ok_or_else(|| self.cursor.expected(&kind.description()))?)
            }
            AttrKind::EnumList(name, cases) => {
                let mut items = SmallVec::<[Attr; 2]>::new();
                self.cursor.expect_byte(b'[')?;
                self.each_until(b']', |parser| {
                    parser.short_attribute(AttrKind::Enum(name, cases)).map(|it| items.push(it))
                })?;
                self.ctx().array_attr(items)
            }
            _ => self.parse_attribute()?,
        })
    }
}

impl OpParser for Parser<'_> {
    fn context(&self) -> &Context {
        self.ctx()
    }

    fn module(&mut self) -> &mut Module {
        &mut self.module
    }

    fn error(&mut self, message: String) -> SyntaxError {
        self.cursor.error_at(self.cursor.at, message)
    }

    fn at(&mut self, tokens: &str) -> bool {
        self.cursor.is_at(tokens)
    }

    fn eat(&mut self, tokens: &str) -> bool {
        self.cursor.eat(tokens)
    }

    fn expect(&mut self, tokens: &str) -> ParseResult<()> {
        self.cursor.expect(tokens)
    }

    fn word(&mut self) -> ParseResult<String> {
        self.cursor.word("a word").map(String::from)
    }

    fn integer(&mut self) -> ParseResult<i64> {
        self.cursor.integer()
    }

    fn integers(&mut self) -> ParseResult<SmallVec<[i64; 6]>> {
        let mut values = SmallVec::new();
        self.cursor.expect_byte(b'[')?;
        self.each_until(b']', |Parser { cursor, .. }| {
            let value = if cursor.eat("true") {
                1
            } else if cursor.eat("false") {
                0
            } else {
                cursor.integer()?
            };
            values.push(value);
            Ok(())
        })?;
        Ok(values)
    }

    fn symbol(&mut self) -> ParseResult<String> {
        self.parse_symbol().map(String::from)
    }

    fn bracketed(&mut self) -> ParseResult<String> {
        if !matches!(self.cursor.peek(), b'(' | b'[' | b'{' | b'<') {
            return Err(self.cursor.expected("an opening bracket"));
        }
        self.cursor.take(self.cursor.bracket_end(self.cursor.at)?).map(String::from)
    }

    fn attribute(&mut self) -> ParseResult<Attr> {
        self.parse_attribute()
    }

    fn typed_attribute(&mut self) -> ParseResult<(Attr, Option<Type>)> {
        let (attr, ty) = (self.parse_attribute()?, self.type_of_opaque.take());
        Ok((attr, ty.filter(|_| matches!(self.ctx().attr_data(attr), AttrData::Opaque(_)))))
    }

    fn attributes(&mut self, state: &mut OpState) -> ParseResult<()> {
        self.optional_entries(&mut state.written)
    }

    fn ty(&mut self) -> ParseResult<Type> {
        self.parse_type()
    }

    fn types(&mut self) -> ParseResult<Types> {
        self.parse_types()
    }

    fn functional_type(&mut self, state: &mut OpState) -> ParseResult<()> {
        let (operand_types, result_types) = self.function_type()?;
        (state.operand_types, state.result_types) = (Some(operand_types), result_types);
        Ok(())
    }

    fn operand(&mut self) -> ParseResult<Value> {
        self.parse_operand()
    }

    fn operands(&mut self) -> ParseResult<Values> {
        self.parse_operands()
    }

    fn argument(&mut self) -> ParseResult<Argument> {
        self.parse_argument()
    }

    fn region(&mut self, arguments: &[Argument]) -> ParseResult<Region> {
        self.parse_region(arguments)
    }

    fn successor(&mut self) -> ParseResult<Block> {
        self.label(false)
    }

    fn generic_op(&mut self) -> ParseResult<Op> {
        self.cursor.enter()?;
        let op = self.parse_generic_op(self.cursor.at)?;
        self.cursor.leave();
        Ok(op)
    }

    fn origin(&mut self, state: &mut OpState) -> ParseResult<Origin> {
        let offset = self.cursor.end_of_last;
        Ok(*state.origin.insert(Origin { location: self.location()?, offset }))
    }
}

impl Printer<'_> {
    /// Returns `None` if the custom form cannot express the op.
    pub(super) fn pieces(
        &mut self,
        op: Op,
        syntax: &Syntax,
        pieces: &[Piece],
        next_operand: &mut usize,
    ) -> Option<()> {
        let (module, ctx, info) = (self.module, self.module.ctx(), self.module.info(op));
        let operands = module.operands(op);
        for piece in pieces {
            match piece {
                Piece::Literal(text) => self.text.push(text),
                Piece::Operand => {
                    self.value(*operands.get(*next_operand)?);
                    *next_operand += 1;
                }
                Piece::Operands => self.values(&operands[std::mem::replace(next_operand, operands.len())..]),
                Piece::Attribute(name) => {
                    self.short_attribute(kind_of(info.def(), name), module.plain_attr(op, name)?)?
                }
                Piece::OtherAttributes => self.attributes(" ", op, &syntax.printed),
                Piece::Same | Piece::Functional => {
                    let mut types =
                        module.results(op).chain(operands.iter().copied()).map(|value| module.ty(value));
                    let may_be_short = matches!(piece, Piece::Same) && module.results(op).len() == 1;
                    match types.next().filter(|&ty| may_be_short && types.all(|other| other == ty)) {
                        Some(ty) => self.ty(ty),
                        None => self.functional_type(op),
                    }
                }
                Piece::OperandTypes => self.types(&module.operand_types(op)),
                Piece::ResultTypes => self.types(&module.result_types(op)),
                Piece::Custom(directive) => (directive.print)(self, module, op)?,
                Piece::Optional(group) => {
                    let is_written = |name: &str| match info.def().attribute_for(name) {
                        Some(record) if record.name != name => {
                            module.plain_attr(op, name).and_then(|field| ctx.as_ints(field)) != Some(&[])
                        }
                        _ => module.attr(op, name).is_some(),
                    };
                    let mut names = group.iter().filter_map(|piece| match piece {
                        Piece::Attribute(name) => Some(is_written(name)),
                        _ => None,
                    });
                    if names
                        .next()
                        .map_or(operands.len() > *next_operand, |first| first || names.any(|it| it))
                    {
                        self.pieces(op, syntax, group, next_operand)?;
                    }
                }
            }
        }
        Some(())
    }

    fn short_attribute(&mut self, kind: AttrKind, value: Attr) -> Option<()> {
        let ctx = self.module.ctx();
        match (kind, ctx.attr_data(value)) {
            (AttrKind::I32 | AttrKind::I64, AttrData::Int(value, _)) => self.text.integer(*value),
            (AttrKind::I64Array | AttrKind::IntList, AttrData::DenseArray(_, values)) => {
                self.integers(values)
            }
            (AttrKind::BoolArray, AttrData::DenseArray(_, values)) => {
                self.text.push(&format!("{:?}", values.iter().map(|&value| value != 0).collect::<Vec<_>>()));
            }
            (AttrKind::Enum(..), _) => self.text.push(ctx.as_str(value)?),
            (AttrKind::EnumList(..), AttrData::Array(items)) if !items.is_empty() => {
                self.text.push("[");
                self.text.list(items, |text, &item| text.push(ctx.as_str(item).unwrap_or_default()));
                self.text.push("]");
            }
            (AttrKind::EnumList(..), _) => return None,
            _ => self.attribute(value),
        }
        Some(())
    }
}
