//! Reading a module: aliases, ops, regions and blocks.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Diagnostic;
use super::names::Names;
use super::tails::{Tail, Tails};
use crate::ir::{
    Alias, AliasTarget, Argument, Attr, AttrData, Block, Context, Entries, MAX_REMEMBERED, Module, Name, Op,
    OpName, OpState, Operator, Origin, ParseResult, Region, RegionScope, Registry, Source, Type, Value,
    ValueDef, Values,
};
use crate::lex::{Cursor, suggestion};

/// Tables start with room for the ops that the text may hold, up to a number. From the text that those take,
/// the rest is estimated.
const BYTES_PER_OP: usize = 64;
const MAX_EXPECTED_OPS: usize = 3000;

fn table<K, V>(capacity: usize) -> FxHashMap<K, V> {
    FxHashMap::with_capacity_and_hasher(capacity, Default::default())
}

/// Reads and verifies a module.
pub(crate) fn parse(source: Source, registry: Registry) -> Result<Module, Diagnostic> {
    let mut module = Module::new(registry);
    module.source = source.clone();
    let expected_ops = (source.text.len() / BYTES_PER_OP).min(MAX_EXPECTED_OPS);
    module.reserve(expected_ops);
    let mut parser = Parser {
        cursor: Cursor::new(&source.text),
        module,
        names: Names::new(source.text.len()),
        pending: FxHashMap::default(),
        labels: Vec::new(),
        aliases: FxHashMap::default(),
        location_aliases: Vec::new(),
        locations_by_spelling: FxHashMap::default(),
        types_by_spelling: table(expected_ops / 32),
        dictionaries_by_spelling: table(expected_ops / 32),
        ops_by_spelling: table(50),
        tails: table(expected_ops / 16),
        is_in_dictionary: false,
        type_of_opaque: None,
        is_in_isolated_op: false,
    };
    parser.file().map_err(|error| match foreign_format(&source.text) {
        Some(format) => Diagnostic::new(&Source::new(source.name.clone(), ""), 0, format),
        None => Diagnostic::of_syntax(&source, error),
    })?;
    let module = parser.module;
    module.verify().map_err(|error| Diagnostic::of_op(&module, error))?;
    Ok(module)
}

/// What to tell someone who gives us a file of another kind. A program may look like one, so it is read first.
fn foreign_format(text: &[u8]) -> Option<&'static str> {
    const GRAPH_DEF: &str = "this looks like a TensorFlow GraphDef or SavedModel; turn it into MLIR text with \
                             `tf.mlir.experimental.convert_graph_def` or `convert_saved_model`";
    let head = &text[..text.len().min(64)];
    let has_control_bytes = head.iter().any(|byte| matches!(byte, 1..=8 | 14..=31));
    Some(match head {
        [b'M', b'L', 0xEF, b'R', ..] => {
            "this is MLIR bytecode; turn it into text with `stablehlo-translate --deserialize FILE` \
             (a portable artifact) or `mlir-opt FILE`"
        }
        [0x1F, 0x8B, ..] => "this file is compressed with gzip; unpack it with `gunzip -c FILE`",
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
            "this file is UTF-16; convert it with `iconv -f UTF-16 -t UTF-8 FILE`"
        }
        [0x0A | 0x08 | 0x12 | 0x22, ..] if has_control_bytes => GRAPH_DEF,
        _ if Cursor::new(head).is_at("node {") => GRAPH_DEF,
        _ => return None,
    })
}

#[cold]
fn name_fault(cursor: &Cursor, name: &[u8], offset: usize, what: &str) -> crate::ir::SyntaxError {
    cursor.error_at(offset, format!("`{}` {what}", String::from_utf8_lossy(name)))
}

/// A value that has been used but not yet defined.
struct Pending {
    index: usize,
    placeholder: Value,
    offset: usize,
}

/// A block's label in the region being read.
struct Label {
    block: Block,
    /// Where it was first used, until it is defined.
    undefined_at: Option<usize>,
}

pub(super) struct Parser<'s> {
    pub cursor: Cursor<'s>,
    pub module: Module,
    names: Names<'s>,
    pending: FxHashMap<&'s [u8], Vec<Pending>>,
    labels: Vec<FxHashMap<&'s [u8], Label>>,
    aliases: FxHashMap<&'s [u8], AliasTarget>,
    /// The aliases in `loc(#alias)`, which may be defined later, with where each was first used.
    location_aliases: Vec<(&'s [u8], usize)>,
    locations_by_spelling: FxHashMap<&'s [u8], Name>,
    pub types_by_spelling: FxHashMap<&'s [u8], Type>,
    pub dictionaries_by_spelling: FxHashMap<&'s [u8], Attr>,
    ops_by_spelling: FxHashMap<&'s [u8], OpName>,
    tails: Tails<'s>,
    /// Only there does a `:` after a string or a dialect's attribute start that attribute's type.
    pub is_in_dictionary: bool,
    /// The type of the last attribute that was kept as text and had one.
    pub type_of_opaque: Option<Type>,
    is_in_isolated_op: bool,
}

impl<'s> Parser<'s> {
    #[inline]
    pub fn ctx(&self) -> &Context {
        self.module.ctx()
    }

    fn file(&mut self) -> ParseResult<()> {
        let body = self.module.body();
        self.labels.push(FxHashMap::default());
        while !self.cursor.is_at_end() {
            if self.cursor.rest().starts_with(b"{-#") {
                self.trailer()?;
            } else if matches!(self.cursor.peek(), b'#' | b'!') {
                self.alias_definition(self.module.first(body).is_some())?;
            } else {
                self.op(body)?;
            }
        }
        self.check_labels()?;
        let undefined_values =
            self.pending.iter().flat_map(|(&name, uses)| uses.iter().map(move |each| (each.offset, name)));
        let undefined_aliases =
            self.location_aliases.iter().filter(|(name, _)| !self.aliases.contains_key(name));
        if let Some((offset, name)) =
            undefined_values.chain(undefined_aliases.map(|&(name, offset)| (offset, name))).min()
        {
            return Err(self
                .cursor
                .error_at(offset, format!("`{}` is not defined", String::from_utf8_lossy(name))));
        }
        if let Some(only) = self.module.first(body).filter(|&op| self.module.next(op).is_none())
            && self.module.name(only) == "builtin.module"
            && self.module.region_block(only, 0).is_some()
        {
            self.module.detach(only);
            self.module.erase(self.module.root);
            self.module.root = only;
        } else {
            // Ops of an implicit module may use aliases that are defined between them.
            self.module.aliases.iter_mut().for_each(|alias| alias.follows_module = false);
        }
        Ok(())
    }

    fn trailer(&mut self) -> ParseResult<()> {
        let start = self.cursor.at;
        let mut at = start + 3;
        while let Some(length) = memchr::memchr2(b'"', b'#', &self.cursor.text[at..]) {
            at += length;
            if self.cursor.text[at..].starts_with(b"#-}") {
                self.cursor.take(at + 3)?;
                self.module.trailers.push(self.module.source.text.slice(start..at + 3));
                return Ok(());
            }
            at = if self.cursor.byte(at) == b'"' { self.cursor.string_end(at)? } else { at + 1 };
        }
        Err(self.cursor.error_at(start, "this `{-#` section is not closed"))
    }

    fn alias_definition(&mut self, follows_module: bool) -> ParseResult<()> {
        let start = self.cursor.at;
        let spelling = self.cursor.sigil_name()?;
        self.cursor.expect_byte(b'=')?;
        let target = match spelling[0] {
            b'#' => {
                self.is_in_dictionary = true;
                let attr = self.parse_attribute()?;
                self.is_in_dictionary = false;
                AliasTarget::Attr(attr)
            }
            _ => AliasTarget::Type(self.parse_type()?),
        };
        let name = self.cursor.slice(start, start + spelling.len())?;
        if self.aliases.insert(spelling, target).is_some() {
            return Err(self.cursor.error_at(start, format!("`{name}` is defined twice")));
        }
        self.module.aliases.push(Alias { name: self.ctx().name(name), target, follows_module });
        Ok(())
    }

    /// What the `#name` or `!name` from here to `end` stands for, unless it is a dialect's.
    pub fn alias(&mut self, end: usize) -> ParseResult<Option<AliasTarget>> {
        let start = self.cursor.at;
        if self.cursor.byte(end) == b'<' && end > start + 1 || self.cursor.text[start..end].contains(&b'.') {
            return Ok(None);
        }
        let name = self.cursor.sigil_name()?;
        let undefined =
            || self.cursor.error_at(start, format!("`{}` is not defined", String::from_utf8_lossy(name)));
        self.aliases.get(name).copied().map(Some).ok_or_else(undefined)
    }

    /// `loc(…)`, if it comes next.
    #[inline]
    pub fn location(&mut self) -> ParseResult<Option<Name>> {
        if self.cursor.peek() == b'l' { self.possible_location() } else { Ok(None) }
    }

    #[inline(never)]
    fn possible_location(&mut self) -> ParseResult<Option<Name>> {
        let mut ahead = self.cursor;
        if !ahead.eat("loc") || ahead.peek() != b'(' {
            return Ok(None);
        }
        let (start, end) = (ahead.at + 1, ahead.bracket_end(ahead.at)?);
        self.cursor.jump(end);
        let spelling = &self.cursor.text[start..end - 1];
        if let Some(&name) = self.locations_by_spelling.get(spelling) {
            return Ok(Some(name));
        }
        ahead.jump(start);
        if ahead.peek() == b'#' {
            self.location_aliases.push((ahead.sigil_name()?, start));
        }
        let name = self.ctx().name(self.cursor.slice(start, end - 1)?);
        self.locations_by_spelling.insert(spelling, name);
        Ok(Some(name))
    }

    fn op(&mut self, block: Block) -> ParseResult<()> {
        let start = self.cursor.at;
        let mut names = SmallVec::<[(&'s [u8], u32); 2]>::new();
        while self.cursor.peek() == b'%' {
            let name = self.cursor.sigil_name()?;
            let count = if self.cursor.eat_byte(b':') { self.cursor.integer()? } else { 1 };
            names.push((name, u32::try_from(count).ok().filter(|&count| count > 0).unwrap_or(u32::MAX)));
            if !self.cursor.eat_byte(b',') {
                self.cursor.expect_byte(b'=')?;
                break;
            }
        }
        let op = self.repeated_or_new_op(start)?;
        self.module.append(block, op);
        if op.index() == MAX_EXPECTED_OPS {
            let bytes_per_op = (start / MAX_EXPECTED_OPS).max(BYTES_PER_OP);
            self.module.reserve(self.cursor.rest().len() / bytes_per_op * 9 / 8);
        }

        let named: u64 = names.iter().map(|&(_, count)| u64::from(count)).sum();
        let results = self.module.results(op).len();
        if named != 0 && named != results as u64 {
            let name = self.module.name(op);
            return Err(self
                .cursor
                .error_at(start, format!("{name} has {results} results, but {named} are named")));
        }
        let mut index = 0;
        for (name, count) in names {
            self.define(name, self.module.result(op, index), count, start)?;
            index += count as usize;
        }
        Ok(())
    }

    #[inline]
    fn repeated_or_new_op(&mut self, start: usize) -> ParseResult<Op> {
        let (name_start, is_generic) = (self.cursor.at, self.cursor.peek() == b'"');
        let name_end = if is_generic {
            self.cursor.string_end(name_start)?
        } else {
            name_start + self.cursor.peek_word().len()
        };
        let name = self.op_name(name_end)?;
        let (after_name, mut operands) = (self.cursor, Values::new());
        let has_bracket = self.cursor.eat_byte(b'(');
        while let Some(operand) = self.defined_operand() {
            operands.push(operand);
            if !self.cursor.rest().starts_with(b", %") {
                break;
            }
            self.cursor.jump(self.cursor.at + 1);
        }
        let (tail_start, tail) =
            (self.cursor.at, Tail::at(self.cursor, name, (is_generic, has_bracket), operands.len()));
        if let Some(tail) = &tail
            && let Some((operator, operand_types, result_types)) = self.tails.get(tail)
            && operands.iter().zip(operand_types).all(|(&it, &ty)| self.module.ty(it) == ty)
        {
            let op = self.module.create_op(
                *operator,
                &operands,
                result_types,
                Origin { location: None, offset: start },
            );
            self.cursor.jump(tail_start + tail.text.len());
            if let location @ Some(_) = self.location()? {
                self.module.set_origin(op, Origin { location, offset: start });
            }
            return Ok(op);
        }

        self.cursor = after_name;
        let mut state = OpState::default();
        let operator = if is_generic {
            self.generic_form(name, &mut state)?
        } else {
            self.custom_form(name, name_start, &mut state)?
        };
        let tail = tail.filter(|tail| {
            self.cursor.end_of_last == tail_start + tail.text.len()
                && (state.operands == operands && state.regions.is_empty() && state.origin.is_none())
        });
        let op = self.finish_op(operator, &state, start)?;
        if let Some(tail) = tail {
            if self.tails.len() == MAX_REMEMBERED {
                self.tails.clear();
            }
            self.tails.insert(tail, (operator, self.module.operand_types(op), state.result_types));
        }
        Ok(op)
    }

    /// Reads the name of a value that is defined already, if one comes next.
    #[inline]
    fn defined_operand(&mut self) -> Option<Value> {
        let mut ahead = Some(self.cursor).filter(|cursor| cursor.peek() == b'%')?;
        let named = self.names.get(ahead.sigil_name().ok()?).filter(|_| ahead.peek() != b'#')?;
        self.cursor = ahead;
        Some(named.first)
    }

    /// The op that the name from here to `end`, quoted or bare, stands for.
    #[inline]
    fn op_name(&mut self, end: usize) -> ParseResult<OpName> {
        let spelling = &self.cursor.text[self.cursor.at..end];
        if let Some(known) = self.ops_by_spelling.get(spelling) {
            self.cursor.jump(end);
            return Ok(*known);
        }
        self.new_op_name(spelling)
    }

    #[inline(never)]
    fn new_op_name(&mut self, spelling: &'s [u8]) -> ParseResult<OpName> {
        let name = match &*self.cursor.name("an op")? {
            "module" if spelling[0] != b'"' => self.ctx().op_name("builtin.module"),
            bare if !bare.contains('.') && spelling[0] != b'"' => self.ctx().op_name(&format!("func.{bare}")),
            name => self.ctx().op_name(name),
        };
        self.ops_by_spelling.insert(spelling, name);
        Ok(name)
    }

    /// An op inside another's custom form, which has the location.
    pub fn parse_generic_op(&mut self, start: usize) -> ParseResult<Op> {
        if self.cursor.peek() != b'"' {
            return Err(self.cursor.expected("an op in generic form"));
        }
        let name = self.op_name(self.cursor.string_end(self.cursor.at)?)?;
        let mut state =
            OpState { origin: Some(Origin { location: None, offset: start }), ..OpState::default() };
        let operator = self.generic_form(name, &mut state)?;
        self.finish_op(operator, &state, start)
    }

    fn generic_form(&mut self, name: OpName, state: &mut OpState) -> ParseResult<Operator> {
        self.cursor.expect_byte(b'(')?;
        state.operands = self.parse_operands()?;
        self.cursor.expect_byte(b')')?;
        if self.cursor.eat_byte(b'[') {
            self.each_until(b']', |parser| parser.label(false).map(|block| state.successors.push(block)))?;
        }
        let mut properties = Attr::EMPTY;
        if self.cursor.eat_byte(b'<') {
            properties = self.parse_attribute()?;
            self.cursor.expect_byte(b'>')?;
        }
        if self.cursor.eat_byte(b'(') {
            self.each_until(b')', |parser| {
                parser.is_in_isolated_op = parser.ctx().def(name).scope == RegionScope::Isolated;
                parser.parse_region(&[]).map(|region| state.regions.push(region))
            })?;
        }
        let attributes = if self.cursor.peek() == b'{' { self.dictionary()? } else { Attr::EMPTY };
        self.cursor.expect_byte(b':')?;
        let (operand_types, result_types) = self.function_type()?;
        (state.operand_types, state.result_types) = (Some(operand_types), result_types);
        Ok(self.ctx().operator_as_written(name, properties, attributes))
    }

    fn custom_form(&mut self, name: OpName, name_start: usize, state: &mut OpState) -> ParseResult<Operator> {
        let def = self.ctx().def(name).clone();
        let Some(syntax) = &def.syntax else { return Err(self.no_custom_form(name, name_start)) };
        let outer = std::mem::replace(&mut self.is_in_isolated_op, def.scope == RegionScope::Isolated);
        self.pieces(&syntax.pieces, &def, state)?;
        self.is_in_isolated_op = outer;
        let operator = self.ctx().operator(name, &state.plain, &state.written);
        operator.map_err(|reason| self.cursor.error_at(name_start, reason))
    }

    #[cold]
    fn no_custom_form(&self, name: OpName, start: usize) -> crate::ir::SyntaxError {
        let ctx = self.ctx();
        let written = String::from_utf8_lossy(&self.cursor.text[start..self.cursor.end_of_last]);
        let hint = match suggestion(&written, ctx.registry().op_names()) {
            hint if hint.is_empty() || ctx.def(name).is_known() => ".".into(),
            hint => hint,
        };
        self.cursor.error_at(
            start,
            format!(
                "the custom form of `{written}` is not known{hint} Any op can be read in generic form: print the \
                 program with `mlir-opt --mlir-print-op-generic`, or in Python with \
                 `module.operation.get_asm(print_generic_op_form=True)`"
            ),
        )
    }

    #[inline]
    fn finish_op(&mut self, operator: Operator, state: &OpState, start: usize) -> ParseResult<Op> {
        if let Some(types) = &state.operand_types {
            if types.len() != state.operands.len() {
                let (operands, types) = (state.operands.len(), types.len());
                return Err(self
                    .cursor
                    .error_at(start, format!("there are {operands} operands but {types} types")));
            }
            for (index, (&operand, &ty)) in state.operands.iter().zip(types).enumerate() {
                if self.module.ty(operand) != ty {
                    self.type_pending_operand(operand, ty, index, start)?;
                }
            }
        }
        let location = match state.origin {
            Some(origin) => origin.location,
            None => self.location()?,
        };
        let op = self.module.create_op(
            operator,
            &state.operands,
            &state.result_types,
            Origin { location, offset: start },
        );
        state.regions.iter().for_each(|&region| self.module.add_region(op, region));
        state.successors.iter().for_each(|&block| self.module.add_successor(op, block));
        Ok(op)
    }

    /// The type of a placeholder until an op says what it is.
    fn unknown_type(&self) -> Type {
        self.ctx().ty(crate::ir::TypeData::Opaque { text: "?".into(), subtypes: Box::default() })
    }

    #[cold]
    fn type_pending_operand(
        &mut self,
        operand: Value,
        ty: Type,
        index: usize,
        start: usize,
    ) -> ParseResult<()> {
        if self.module.ty(operand) == self.unknown_type() {
            self.module.set_type(operand, ty);
            return Ok(());
        }
        let (found, said) = (self.ctx().show_type(self.module.ty(operand)), self.ctx().show_type(ty));
        Err(self
            .cursor
            .error_at(start, format!("operand {index} has the type {found}, but is said to be {said}")))
    }

    #[inline]
    pub fn parse_operand(&mut self) -> ParseResult<Value> {
        let offset = self.cursor.at;
        if self.cursor.peek() != b'%' {
            return Err(self.cursor.expected("a value"));
        }
        let name = self.cursor.sigil_name()?;
        let is_indexed = self.cursor.peek() == b'#' && self.cursor.byte(self.cursor.at + 1).is_ascii_digit();
        let index =
            if is_indexed && self.cursor.eat_byte(b'#') { self.cursor.integer()? as usize } else { 0 };
        match self.names.get(name) {
            Some(named) if index < named.count as usize => Ok(Value::from_index(named.first.index() + index)),
            Some(named) => {
                Err(self.cursor.error_at(offset, format!("this name has only {} values", named.count)))
            }
            None => {
                let placeholder = self.module.create_value(self.unknown_type(), ValueDef::Pending);
                self.pending.entry(name).or_default().push(Pending { index, placeholder, offset });
                Ok(placeholder)
            }
        }
    }

    #[inline]
    pub fn parse_operands(&mut self) -> ParseResult<Values> {
        let mut operands = Values::new();
        let mut ahead = self.cursor;
        while ahead.peek() == b'%' {
            self.cursor = ahead;
            operands.push(self.parse_operand()?);
            ahead = self.cursor;
            if !ahead.eat_byte(b',') {
                break;
            }
        }
        Ok(operands)
    }

    #[inline]
    fn define(&mut self, name: &'s [u8], first: Value, count: u32, offset: usize) -> ParseResult<()> {
        if !self.names.define(name, first, count) {
            return Err(name_fault(&self.cursor, name, offset, "is defined twice"));
        }
        if self.pending.is_empty() { Ok(()) } else { self.resolve_pending(name, first, count) }
    }

    #[inline(never)]
    fn resolve_pending(&mut self, name: &'s [u8], first: Value, count: u32) -> ParseResult<()> {
        let fault = |offset, what| name_fault(&self.cursor, name, offset, what);
        for Pending { index, placeholder, offset } in self.pending.remove(name).unwrap_or_default() {
            if index >= count as usize {
                return Err(fault(offset, "has fewer values than this"));
            }
            let value = Value::from_index(first.index() + index);
            if self.module.use_count(placeholder) == 0 {
                return Err(fault(offset, "is used before it is defined"));
            }
            if ![self.module.ty(value), self.unknown_type()].contains(&self.module.ty(placeholder)) {
                return Err(fault(offset, "is defined later, with another type"));
            }
            self.module.replace_uses(placeholder, value);
        }
        Ok(())
    }

    pub fn parse_argument(&mut self) -> ParseResult<Argument> {
        let offset = self.cursor.at;
        if self.cursor.peek() != b'%' {
            return Err(self.cursor.expected("the name of an argument"));
        }
        let name = offset..offset + self.cursor.sigil_name()?.len();
        let ty = if self.cursor.eat_byte(b':') { Some(self.parse_type()?) } else { None };
        let attributes =
            if ty.is_some() && self.cursor.peek() == b'{' { self.dictionary()? } else { Attr::EMPTY };
        Ok(Argument { name, ty, attributes, origin: Origin { location: self.location()?, offset } })
    }

    fn add_argument(&mut self, block: Block, argument: &Argument) -> ParseResult<()> {
        let offset = argument.name.start;
        let ty = argument.ty.ok_or_else(|| self.cursor.error_at(offset, "this argument needs a type"))?;
        let value = self.module.add_argument(block, ty, argument.origin);
        self.define(&self.cursor.text[argument.name.clone()], value, 1, offset)
    }

    pub fn parse_region(&mut self, arguments: &[Argument]) -> ParseResult<Region> {
        self.cursor.expect_byte(b'{')?;
        self.cursor.enter()?;
        let is_isolated = self.is_in_isolated_op;
        self.names.enter_region(is_isolated);
        self.labels.push(FxHashMap::default());
        let region = self.module.create_region();
        let mut current = None;
        if !arguments.is_empty() || !matches!(self.cursor.peek(), b'^' | b'}') {
            let block = self.module.create_block();
            self.module.add_block(region, block);
            arguments.iter().try_for_each(|argument| self.add_argument(block, argument))?;
            current = Some(block);
        }
        while !self.cursor.eat_byte(b'}') {
            match current {
                _ if self.cursor.is_at_end() => return Err(self.cursor.expected("`}`")),
                Some(block) if self.cursor.peek() != b'^' => self.op(block)?,
                _ => current = Some(self.block_header(region)?),
            }
        }
        self.check_labels()?;
        self.names.leave_region();
        self.cursor.leave();
        self.is_in_isolated_op = is_isolated;
        Ok(region)
    }

    fn block_header(&mut self, region: Region) -> ParseResult<Block> {
        let block = self.label(true)?;
        self.module.add_block(region, block);
        if self.cursor.eat_byte(b'(') {
            self.each_until(b')', |parser| {
                let argument = parser.parse_argument()?;
                parser.add_argument(block, &argument)
            })?;
        }
        self.cursor.expect_byte(b':')?;
        Ok(block)
    }

    pub(super) fn label(&mut self, defines: bool) -> ParseResult<Block> {
        let offset = self.cursor.at;
        let Some(labels) = self.labels.last_mut().filter(|_| self.cursor.peek() == b'^') else {
            return Err(self.cursor.expected("a block's label"));
        };
        let unseen = || Label { block: self.module.create_block(), undefined_at: Some(offset) };
        let label = labels.entry(self.cursor.sigil_name()?).or_insert_with(unseen);
        if defines && label.undefined_at.take().is_none() {
            return Err(self.cursor.error_at(offset, "this block is defined twice"));
        }
        Ok(label.block)
    }

    fn check_labels(&mut self) -> ParseResult<()> {
        match self.labels.pop().into_iter().flatten().filter_map(|(_, label)| label.undefined_at).min() {
            Some(offset) => Err(self.cursor.error_at(offset, "this block is not defined")),
            None => Ok(()),
        }
    }

    /// The entries of `{…}`, if that comes next.
    #[inline]
    pub fn optional_entries(&mut self, entries: &mut Entries) -> ParseResult<()> {
        if self.cursor.peek() == b'{' {
            let dictionary = self.dictionary()?;
            if let AttrData::Dictionary(found) = self.ctx().attr_data(dictionary) {
                entries.extend_from_slice(found);
            }
        }
        Ok(())
    }
}
