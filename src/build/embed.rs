//! Turns the rule files of a dialect into static data. Parsing them would take a tenth of a short run.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs, io};

use crate::Helper;
use crate::rust::{Rust, Statics};
use crate::syntax::{Functions, Helpers, Kept, parse};

/// Takes whatever is called, and is neither a function nor bound, for a helper.
#[derive(Default)]
struct Called(RefCell<BTreeSet<String>>);

impl Called {
    fn note(&self, name: &str) -> Kept<Helper> {
        self.0.borrow_mut().insert(name.into());
        Kept::new(Helper(name.into()))
    }
}

impl Helpers for Called {
    fn find(&self, name: &str, is_bound: bool) -> Option<Kept<Helper>> {
        (!is_bound).then(|| self.note(name))
    }

    fn names(&self) -> Vec<&str> {
        Vec::new()
    }

    fn constant_value_test(&self) -> Kept<Helper> {
        self.note("is_constant_value_of")
    }
}

/// Writes `<dialect>.rs`, which `dialect/libraries.rs` includes.
pub fn library<'t>(dialect: &str, topics: impl Iterator<Item = &'t str>) -> io::Result<()> {
    let (mut functions, called, mut statics) = (Functions::default(), Called::default(), Statics::default());
    let (mut code, mut files) = (String::new(), String::new());
    for topic in topics {
        let path = format!("rewrites/{dialect}/{topic}.rules");
        println!("cargo::rerun-if-changed={path}");
        let text = fs::read(&path)?;
        let items = match parse(&text, &mut functions, &called) {
            Ok(items) => items,
            Err(error) => {
                let (offset, message) = *error.0;
                let line = 1 + memchr::memchr_iter(b'\n', &text[..offset]).count();
                println!("cargo::error={path}:{line}: {message}");
                return Ok(());
            }
        };
        items.functions.into_iter().for_each(|function| code += &statics.define(function));
        let include =
            |path: &str| format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{path}\"))");
        let (text, examples) = (include(&path), include(&path.replace(".rules", ".mlir")));
        let rules = items.rules[..].rust(&statics);
        files += &format!(
            "LibraryFile {{ path: {path:?}, text: {text}, examples: {examples}, rules: &{rules} }},\n"
        );
    }
    for name in called.0.into_inner() {
        code += &format!("const HELPER_{name}: &Helper = builtin_helper({name:?}, HELPERS);\n");
    }
    code += &format!("pub static FILES: &[LibraryFile] = &[\n{files}];\n");
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(format!("{dialect}.rs")), code)
}
