//! Reading a module. One [`Parser`] does it, with a file of methods for each part of the grammar.

mod attributes;
mod caches;
mod custom;
mod dense;
mod file;
mod foreign;
mod fragments;
mod lone_attribute;
mod names;
mod op;
mod quantized;
mod region;
mod repeated_op;
mod resources;
mod types;
mod values;

use rustc_hash::FxHashMap;

use self::caches::Caches;
use self::foreign::foreign_format;
pub(crate) use self::foreign::is_jax_export;
pub(crate) use self::fragments::{attribute_fragment, type_fragment};
pub(crate) use self::lone_attribute::parse_attribute;
use self::names::Names;
use self::resources::Sections;
pub(crate) use self::types::scalar_type;
use super::top_level::{AliasTarget, TopLevel};
use crate::ir::{self, Block, Context, Module, ParseResult, Registry, SyntaxError, Type, Value};
use crate::lex::Cursor;
use crate::source::{Diagnostic, Source};

/// The module starts with room for one op in so many bytes of text, but for no more than `MAX_EXPECTED_OPS`.
/// Once it has that many, their length in the text gives a better estimate for the rest.
const BYTES_PER_OP: usize = 64;
const MAX_EXPECTED_OPS: usize = 3000;

/// Reads and verifies a module.
pub(crate) fn parse(source: Source, registry: Registry) -> Result<Module, Diagnostic> {
    parse_with_caches(&source, registry, Caches::new(true))
}

fn parse_with_caches<'s>(
    source: &'s Source,
    registry: Registry,
    caches: Caches<'s>,
) -> Result<Module, Diagnostic> {
    let mut module = Module::new(registry);
    module.reserve((source.text.len() / BYTES_PER_OP).min(MAX_EXPECTED_OPS));
    let placeholders = module.create_block();
    let mut parser = Parser::new(&mut module, source, placeholders, caches);
    parser.file().map_err(|error| match foreign_format(&source.text) {
        Some(format) => Diagnostic::new(&Source::new(source.name.clone(), ""), 0, format),
        None => Diagnostic::of_syntax(source, error),
    })?;
    let Parser { top_level, sections, .. } = parser;
    module.set_provenance(top_level.into_provenance(source.clone(), sections.resources));
    ir::verify(&module).map_err(|error| Diagnostic::of_op(&module, error))?;
    // Only weights are read from the text again.
    if module.ctx().dense_bytes() < source.text.len() as u64 / 16 {
        crate::pages::release(&source.text);
    }
    Ok(module)
}

struct Parser<'s> {
    cursor: Cursor<'s>,
    source: &'s Source,
    module: &'s mut Module,
    top_level: TopLevel,
    sections: Sections,
    /// A block outside the program, whose arguments stand in for values that are not defined yet.
    placeholders: Block,
    names: Names<'s>,
    /// The uses of each name that is not defined yet.
    pending: FxHashMap<&'s [u8], Vec<Pending>>,
    /// The blocks of each open region, by label.
    labels: Vec<FxHashMap<&'s [u8], Label>>,
    aliases: FxHashMap<&'s [u8], AliasTarget>,
    /// The aliases in `loc(#alias)`, which may be defined later, with where each was first used.
    location_aliases: FxHashMap<&'s [u8], usize>,
    caches: Caches<'s>,
    /// Only there does a `:` after a string or a dialect's attribute start that attribute's type.
    is_in_dictionary: bool,
    /// Whether the module has been given room for the rest of the text.
    has_estimated_size: bool,
    /// The type of the last attribute that was kept as text and had one.
    type_of_opaque: Option<Type>,
    is_in_isolated_op: bool,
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

impl<'s> Parser<'s> {
    fn new(module: &'s mut Module, source: &'s Source, placeholders: Block, caches: Caches<'s>) -> Self {
        Self {
            cursor: Cursor::new(&source.text),
            source,
            placeholders,
            module,
            top_level: TopLevel::default(),
            sections: Sections::default(),
            names: Names::new(source.text.len()),
            pending: FxHashMap::default(),
            labels: Vec::new(),
            aliases: FxHashMap::default(),
            location_aliases: FxHashMap::default(),
            caches,
            is_in_dictionary: false,
            has_estimated_size: false,
            type_of_opaque: None,
            is_in_isolated_op: false,
        }
    }

    #[inline]
    fn ctx(&self) -> &Context {
        self.module.ctx()
    }

    #[cold]
    fn name_error(&self, name: &[u8], offset: usize, what: &str) -> SyntaxError {
        self.cursor.error_at(offset, format!("`{}` {what}", String::from_utf8_lossy(name)))
    }

    /// Reads items with commas between, and the bracket that closes them.
    #[inline]
    fn each_until(
        &mut self,
        closer: u8,
        mut item: impl FnMut(&mut Self) -> ParseResult<()>,
    ) -> ParseResult<()> {
        if self.cursor.eat_byte(closer) {
            return Ok(());
        }
        loop {
            item(self)?;
            if self.cursor.eat_byte(closer) {
                return Ok(());
            }
            if !self.cursor.eat_byte(b',') {
                return Err(self.cursor.expected(&format!("`,` or `{}`", closer as char)));
            }
        }
    }

    /// The text from here to `end`, and on to the closing bracket if `<` follows.
    fn with_body(&mut self, end: usize) -> ParseResult<&'s str> {
        let end = if self.cursor.byte(end) == b'<' { self.cursor.bracket_end(end)? } else { end };
        self.cursor.take(end)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::Form;

    /// Each case of each `.mlir` file under `path`.
    fn programs(path: &Path) -> Vec<String> {
        if path.is_dir() {
            return fs::read_dir(path).unwrap().flat_map(|entry| programs(&entry.unwrap().path())).collect();
        }
        if path.extension().is_none_or(|extension| extension != "mlir") {
            return Vec::new();
        }
        fs::read_to_string(path).unwrap().split("// -----\n").map(String::from).collect()
    }

    #[test]
    fn the_caches_change_no_module_and_no_message() {
        let folders = ["examples", "rewrites", "tests/cases", "tests/errors", "tests/text", "tests/traps"];
        let mut texts: Vec<String> = folders.iter().flat_map(|folder| programs(Path::new(folder))).collect();
        assert!(texts.len() > 100);
        // The second `abs` is spelled like the first, but its operand has another type.
        texts.push(
            "func.func @f(%a: tensor<2xf32>, %b: tensor<3xf32>) {
               %0 = stablehlo.abs %a : tensor<2xf32> loc(unknown)
               %1 = stablehlo.abs %b : tensor<2xf32> loc(unknown)
               return
             }"
            .into(),
        );
        for text in texts {
            let source = Source::new("case", text.clone());
            let [with, without] = [true, false].map(|is_on| {
                let module = parse_with_caches(&source, crate::registry(), Caches::new(is_on));
                module.map(|module| module.to_text(Form::Generic))
            });
            assert_eq!(with, without, "{text}");
        }
    }
}
