//! Rule files, and the libraries of them that ship with eggfold.
//!
//! Parsing a whole library takes longer than optimizing a small program. So its files are only skimmed,
//! and a rule or a function is parsed when it is first needed. Tests parse and validate all of them.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::ast::Function;
use super::outline::{Lists, Outline, ops_before};
use super::parser::{Declaration, Defined, Helpers, Item, Parser};
use super::{Helper, Math, Rule, helpers};
use crate::ir::Source;
use crate::text::Diagnostic;

pub(crate) struct RuleFile {
    pub source: Source,
    pub examples: Option<Source>,
    pub(super) rules: Vec<Listed>,
    pub(super) declarations: Vec<Declaration>,
}

/// A rule that may not have been parsed yet.
pub(crate) struct Listed {
    pub name: Cow<'static, str>,
    pub(super) math: Math,
    pub(super) is_exact_on_integers: bool,
    pub(super) outline: Outline,
    body: Body,
}

enum Body {
    Parsed(Box<Rule>),
    Pending(Place, OnceLock<Box<Rule>>),
}

impl Listed {
    pub(super) fn parsed(rule: Rule) -> Self {
        let Rule { math, is_exact_on_integers, .. } = rule;
        let (name, outline) = (rule.name.to_string().into(), Outline::of(&rule));
        Self { name, math, is_exact_on_integers, outline, body: Body::Parsed(Box::new(rule)) }
    }

    pub fn rule(&self) -> &Rule {
        match &self.body {
            Body::Parsed(rule) => rule,
            Body::Pending(place, rule) => rule.get_or_init(|| match place.parse() {
                Item::Rule(rule) => Box::new(rule),
                _ => unreachable!("it starts with `rule`"),
            }),
        }
    }
}

/// A rule file that is part of the build. Each of its items starts a line.
pub(crate) struct LibraryFile {
    pub path: &'static str,
    pub rules: &'static str,
    /// Functions in which its rules fire, for the rule checker to vary.
    pub examples: &'static str,
}

/// The built-in rules of one dialect.
pub(crate) struct Library {
    /// A program needs them if it has an op whose name starts with one of these.
    pub(super) prefixes: &'static [&'static str],
    /// Later files may use the functions of earlier ones.
    files: &'static [LibraryFile],
    pub(super) helpers: &'static [Helper],
    contents: OnceLock<Contents>,
}

#[derive(Default)]
struct Contents {
    files: Vec<Arc<RuleFile>>,
    helpers: Helpers,
    functions: FxHashMap<&'static str, (Place, OnceLock<Arc<Function>>)>,
}

impl Library {
    pub const fn new(
        prefixes: &'static [&str],
        files: &'static [LibraryFile],
        helpers: &'static [Helper],
    ) -> Self {
        Self { prefixes, files, helpers, contents: OnceLock::new() }
    }

    pub(super) fn files(&'static self) -> &'static [Arc<RuleFile>] {
        &self.contents().files
    }

    fn contents(&'static self) -> &'static Contents {
        self.contents.get_or_init(|| {
            let (mut contents, mut lists) = (Contents::default(), Lists::default());
            contents.helpers.reserve(128);
            contents.helpers.extend(helpers::all().chain(self.helpers).map(|it| (it.name(), Arc::new(*it))));
            (0..self.files.len()).for_each(|file| self.skim(file, &mut contents, &mut lists));
            contents
        })
    }

    fn skim(&'static self, file: usize, contents: &mut Contents, lists: &mut Lists<'static>) {
        let LibraryFile { path, rules: text, examples } = self.files[file];
        let lines = std::iter::once(0).chain(memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1));
        let mut starts =
            lines.filter(|&start| text.as_bytes().get(start).is_some_and(u8::is_ascii_lowercase)).peekable();
        let mut rules = Vec::new();
        while let Some(offset) = starts.next() {
            let place = Place { library: self, file, offset };
            let item = &text[..starts.peek().copied().unwrap_or(text.len())];
            let mut parser = Parser::new(item.as_bytes(), item, offset, &place);
            let keyword = place.expect(parser.word("an item"));
            if keyword == "rule" {
                let (name, math, is_exact_on_integers) = place.expect(parser.heading());
                let (outline, body) =
                    (Outline::skim(parser.cursor, lists), Body::Pending(place, OnceLock::new()));
                rules.push(Listed { name: name.into(), math, is_exact_on_integers, outline, body });
                continue;
            }
            let name = place.expect(parser.word("a name"));
            if keyword == "let" {
                lists.insert(name.as_bytes(), ops_before(&mut parser.cursor, 0, lists));
            }
            let earlier = contents.functions.insert(name, (place, OnceLock::new()));
            assert!(earlier.is_none(), "{path} defines `{name}` again");
        }
        let (source, examples) =
            (Source::new(path, text), Source::new(path.replace(".rules", ".mlir"), examples));
        contents.files.push(Arc::new(RuleFile {
            source,
            examples: Some(examples),
            rules,
            declarations: Vec::new(),
        }));
    }
}

/// Where an item starts in a library.
#[derive(Clone, Copy)]
struct Place {
    library: &'static Library,
    file: usize,
    offset: usize,
}

impl Place {
    fn parse(&self) -> Item<'static> {
        let text = self.library.files[self.file].rules;
        self.expect(Parser::new(text.as_bytes(), text, self.offset, self).next_item())
    }

    fn expect<T>(&self, parsed: crate::ir::ParseResult<T>) -> T {
        parsed.unwrap_or_else(|error| {
            let LibraryFile { path, rules, .. } = self.library.files[self.file];
            panic!(
                "a built-in rule is malformed: {}",
                Diagnostic::of_syntax(&Source::new(path, rules), error)
            )
        })
    }
}

impl Defined for Place {
    fn function(&self, name: &str) -> Option<&Arc<Function>> {
        let (place, function) = self.library.contents().functions.get(name)?;
        ((place.file, place.offset) < (self.file, self.offset)).then(|| {
            function.get_or_init(|| match place.parse() {
                Item::Function(_, function) => function,
                _ => unreachable!("it starts with `fn` or `let`"),
            })
        })
    }

    fn function_names(&self) -> Vec<&str> {
        self.library.contents().functions.keys().copied().collect()
    }

    fn helpers(&self) -> &Helpers {
        &self.library.contents().helpers
    }
}
