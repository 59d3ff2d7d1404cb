//! Writing a module.

mod custom;
mod resources;

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::top_level::{Alias, AliasTarget, TopLevel};
use crate::ir::{
    Attr, AttrData, Block, Entries, Location, Module, Op, OpPrinter, Piece, Region, RegionScope, Text,
    Traits, Type, TypeData, Value,
};

/// Which of MLIR's two syntaxes to write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// Each op's own, where it has one.
    #[default]
    Custom,
    /// The one that all ops share.
    Generic,
}

/// See [`Module::write_to`].
pub(crate) fn write_to(module: &Module, out: &mut dyn Write, form: Form) -> io::Result<()> {
    Printer::print(module, form).write_to(out)
}

/// See [`Module::to_text`].
pub(crate) fn to_text(module: &Module, form: Form) -> String {
    let text = Printer::print(module, form);
    let mut bytes = Vec::with_capacity(text.estimated_len());
    text.write_to(&mut bytes).expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("strings are escaped, and all else was checked when it was read")
}

/// What a value is called.
#[derive(Clone, Copy, Default)]
enum Spelling {
    #[default]
    Unnamed,
    Argument(u32),
    Result(u32),
    /// An op's results share one number, and differ by their positions.
    OneOfResults(u32, u32),
}

/// The numbers that the next result and the next argument get.
#[derive(Clone, Copy, Default)]
struct Counters {
    results: u32,
    arguments: u32,
}

struct Printer<'m> {
    module: &'m Module,
    text: Text,
    form: Form,
    indent: usize,
    /// By value. A use reads nothing else, which may be far away in a large module.
    spellings: Vec<Spelling>,
    next: Counters,
    labels: FxHashMap<Block, usize>,
}

impl<'m> Printer<'m> {
    fn print(module: &'m Module, form: Form) -> Text {
        let mut printer = Self {
            module,
            text: Text::default(),
            form,
            indent: 0,
            spellings: vec![Spelling::Unnamed; module.value_capacity()],
            next: Counters::default(),
            labels: FxHashMap::default(),
        };
        printer.text.bytes.reserve(module.source().text.len().min(200 * module.op_capacity()));
        let aliases = TopLevel::of(module).map_or(&[][..], |it| &it.aliases);
        printer.aliases(aliases, false);
        printer.op(module.root());
        printer.text.push("\n");
        printer.aliases(aliases, true);
        printer.resources();
        printer.text
    }

    fn aliases(&mut self, aliases: &[Alias], after_module: bool) {
        let ctx = self.module.ctx();
        for alias in aliases.iter().filter(|alias| alias.follows_module == after_module) {
            self.text.push(ctx.text(alias.name));
            self.text.push(" = ");
            match alias.target {
                AliasTarget::Attr(attr) => {
                    self.text.attr(ctx, attr);
                    let is_worth_a_name = match ctx.attr_data(attr) {
                        AttrData::Opaque(text) => !text.starts_with("loc("),
                        AttrData::Array(items) => !items.is_empty(),
                        AttrData::Dictionary(entries) => !entries.is_empty(),
                        _ => false,
                    };
                    if is_worth_a_name {
                        self.text.attr_aliases.entry(attr).or_insert(alias.name);
                    }
                }
                AliasTarget::Type(ty) => {
                    self.text.ty(ctx, ty);
                    if ctx.type_depth(ty) > 2
                        || matches!(ctx.type_data(ty), TypeData::Opaque { .. } | TypeData::Quantized(_))
                    {
                        self.text.type_aliases.entry(ty).or_insert(alias.name);
                    }
                }
            }
            self.text.push("\n");
        }
    }

    fn op(&mut self, op: Op) {
        let module = self.module;
        if let Some(first) = module.results(op).next() {
            if let Spelling::Result(number) | Spelling::OneOfResults(number, _) = self.spelling(first) {
                self.text.push("%");
                self.text.integer(number);
            }
            if module.results(op).len() > 1 {
                self.text.push(":");
                self.text.integer(module.results(op).len());
            }
            self.text.push(" = ");
        }
        let outer = self.next;
        if self.form == Form::Generic || self.custom_op(op).is_none() {
            self.generic_op(op);
        }
        if !module.regions(op).is_empty() && module.info(op).def().scope == RegionScope::Isolated {
            self.next = outer;
        }
        self.location(module.origin(op).location);
    }

    fn custom_op(&mut self, op: Op) -> Option<()> {
        let (module, info) = (self.module, self.module.info(op));
        let syntax = info
            .def()
            .syntax
            .as_ref()
            .filter(|_| info.fault.is_none() && module.successors(op).is_empty())?;
        let AttrData::Dictionary(properties) = module.ctx().attr_data(info.properties()) else { return None };
        // The custom form would list it among the attributes, where the newest MLIR refuses a property.
        if properties.iter().any(|&(key, _)| info.def().attribute_for(module.ctx().text(key)).is_none()) {
            return None;
        }
        let start = self.text.bytes.len();
        let is_in_function =
            || module.parent(op).is_some_and(|parent| module.info(parent).has(Traits::FUNCTION));
        self.text.push(match module.name(op) {
            "builtin.module" => "module",
            name @ ("func.return" | "func.call") if is_in_function() => &name["func.".len()..],
            name => name,
        });
        let mut pieces = &syntax.pieces[..];
        while let [Piece::OtherAttributes, rest @ ..] = pieces {
            self.attributes(" ", op, &syntax.printed);
            pieces = rest;
        }
        let is_attached =
            matches!(pieces.first(), Some(Piece::Literal(text)) if text.starts_with(['(', ' ']));
        self.text.push(if is_attached { "" } else { " " });
        let after_name = self.text.bytes.len();
        if self.pieces(op, syntax, pieces, &mut 0).is_none() {
            self.text.truncate(start);
            return None;
        }
        if !is_attached && self.text.bytes.len() == after_name {
            self.text.bytes.pop();
        }
        Some(())
    }

    fn location(&mut self, location: Option<Location>) {
        if let Some(location) = location {
            self.text.push(" loc(");
            self.text.push(self.module.ctx().show_location(location));
            self.text.push(")");
        }
    }

    /// Names the value, and the other results of its op, if it has no name yet.
    #[inline]
    fn spelling(&mut self, value: Value) -> Spelling {
        if let Spelling::Unnamed = self.spellings[value.index()] {
            let take = |counter: &mut u32| std::mem::replace(counter, *counter + 1);
            match self.module.producer(value).map(|op| self.module.results(op)) {
                None => self.spellings[value.index()] = Spelling::Argument(take(&mut self.next.arguments)),
                Some(results) if results.len() == 1 => {
                    self.spellings[value.index()] = Spelling::Result(take(&mut self.next.results))
                }
                Some(results) => {
                    let number = take(&mut self.next.results);
                    for (result, position) in results.zip(0..) {
                        self.spellings[result.index()] = Spelling::OneOfResults(number, position);
                    }
                }
            }
        }
        self.spellings[value.index()]
    }

    #[inline]
    fn value(&mut self, value: Value) {
        let (prefix, number, position) = match self.spelling(value) {
            Spelling::Unnamed => unreachable!("it has just been named"),
            Spelling::Argument(number) => ("%arg", number, None),
            Spelling::Result(number) => ("%", number, None),
            Spelling::OneOfResults(number, position) => ("%", number, Some(position)),
        };
        self.text.push(prefix);
        self.text.integer(number);
        if let Some(position) = position {
            self.text.push("#");
            self.text.integer(position);
        }
    }

    #[inline]
    fn ty(&mut self, ty: Type) {
        self.text.ty(self.module.ctx(), ty);
    }

    #[inline]
    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut each: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.text.push(", ");
            }
            each(self, item);
        }
    }

    fn label(&mut self, block: Block) {
        self.text.push("^bb");
        self.text.integer(self.labels.get(&block).copied().unwrap_or(0));
    }
}

impl OpPrinter for Printer<'_> {
    fn write(&mut self, text: &str) {
        self.text.push(text);
    }

    #[inline]
    fn newline(&mut self) {
        self.text.push("\n");
        self.text.bytes.resize(self.text.bytes.len() + 2 * self.indent, b' ');
    }

    fn integers(&mut self, values: &[i64]) {
        self.text.push("[");
        self.text.list(values, |text, &value| text.integer(value));
        self.text.push("]");
    }

    fn symbol(&mut self, name: &str) {
        self.text.push("@");
        self.text.name(name);
    }

    fn attribute(&mut self, attr: Attr) {
        self.text.attr(self.module.ctx(), attr);
    }

    fn dictionary(&mut self, dictionary: Attr) {
        let ctx = self.module.ctx();
        self.text.entries(ctx, ctx.entries(dictionary).iter().copied());
    }

    #[inline]
    fn attributes(&mut self, prefix: &str, op: Op, elided: &[&str]) {
        let (ctx, info) = (self.module.ctx(), self.module.info(op));
        if info.properties() == Attr::EMPTY && info.attributes() == Attr::EMPTY {
            return;
        }
        let is_elided = |key: &str| {
            elided.contains(&key)
                || elided
                    .iter()
                    .any(|name| info.def().attribute_for(name).is_some_and(|record| record.name == key))
        };
        let mut entries: Entries = info.written(ctx).filter(|entry| !is_elided(ctx.text(entry.0))).collect();
        if !entries.is_empty() {
            entries.sort_by_key(|entry| ctx.text(entry.0));
            self.text.push(prefix);
            self.text.entries(ctx, entries);
        }
    }

    fn types(&mut self, types: &[Type]) {
        self.list(types, |printer, &ty| printer.ty(ty));
    }

    fn functional_type(&mut self, op: Op) {
        let module = self.module;
        self.text.push("(");
        self.list(module.operands(op), |printer, &operand| printer.ty(module.ty(operand)));
        let results = module.results(op);
        let is_bare = results.len() == 1 && module.ctx().signature(module.ty(module.result(op, 0))).is_none();
        self.text.push(if is_bare { ") -> " } else { ") -> (" });
        self.list(results, |printer, result| printer.ty(module.ty(result)));
        self.text.push(if is_bare { "" } else { ")" });
    }

    #[inline]
    fn values(&mut self, values: &[Value]) {
        self.list(values, |printer, &value| printer.value(value));
    }

    fn name_like(&mut self, argument: Value, other: Value) {
        self.spellings[argument.index()] = self.spellings[other.index()];
    }

    fn argument(&mut self, argument: Value, attributes: Attr) {
        self.value(argument);
        self.text.push(": ");
        self.ty(self.module.ty(argument));
        if attributes != Attr::EMPTY {
            self.text.push(" ");
            self.dictionary(attributes);
        }
        self.location(self.module.value_origin(argument).location);
    }

    fn region(&mut self, region: Region, arguments: bool, terminators: bool) {
        let (module, blocks) = (self.module, self.module.blocks(region));
        self.labels.extend(blocks.iter().copied().zip(0..).skip(1));
        self.text.push("{");
        for (index, &block) in blocks.iter().enumerate() {
            let has_arguments = !module.arguments(block).is_empty();
            if index > 0 || arguments && (has_arguments || blocks.len() > 1 || module.first(block).is_none())
            {
                self.newline();
                self.label(block);
                self.text.push(if has_arguments { "(" } else { "" });
                self.list(module.arguments(block), |printer, &argument| {
                    printer.argument(argument, Attr::EMPTY)
                });
                self.text.push(if has_arguments { "):" } else { ":" });
            }
            self.indent += 1;
            for op in module.ops(block).filter(|&op| terminators || module.next(op).is_some()) {
                self.newline();
                self.op(op);
            }
            self.indent -= 1;
        }
        self.newline();
        self.text.push("}");
    }

    fn generic_op(&mut self, op: Op) {
        let (module, info) = (self.module, self.module.info(op));
        self.text.string(module.name(op).as_bytes());
        self.text.push("(");
        self.values(module.operands(op));
        self.text.push(")");
        if !module.successors(op).is_empty() {
            self.text.push("[");
            self.list(module.successors(op), |printer, &block| printer.label(block));
            self.text.push("]");
        }
        if info.properties() != Attr::EMPTY {
            self.text.push(" <");
            match module.ctx().attr_data(info.properties()) {
                AttrData::Dictionary(_) if self.text.attr_aliases.is_empty() => {
                    self.dictionary(info.properties())
                }
                _ => self.attribute(info.properties()),
            }
            self.text.push(">");
        }
        if !module.regions(op).is_empty() {
            self.text.push(" (");
            self.list(module.regions(op), |printer, &region| printer.region(region, true, true));
            self.text.push(")");
        }
        if info.attributes() != Attr::EMPTY {
            self.text.push(" ");
            self.dictionary(info.attributes());
        }
        self.text.push(" : ");
        self.functional_type(op);
    }
}
