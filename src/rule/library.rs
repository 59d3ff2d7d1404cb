//! Rule files, and the libraries of them that ship with eggfold.

use std::sync::{Arc, OnceLock};

use super::syntax::Kept;
use super::{Helper, Rule};
use crate::ir::{OpDef, Source};

pub(crate) struct RuleFile {
    pub source: Source,
    pub examples: Option<Source>,
    pub(super) rules: Kept<[Rule]>,
    /// The ops that it declares, by name.
    pub(super) declarations: Vec<(Box<str>, Arc<OpDef>)>,
}

/// A rule file that the build script has parsed. Tests validate it, so that no run has to.
pub(crate) struct LibraryFile {
    pub path: &'static str,
    pub text: &'static str,
    /// Functions in which its rules fire, for the rule checker to vary.
    pub examples: &'static str,
    pub rules: &'static [Rule],
}

/// The built-in rules of one dialect.
pub(crate) struct Library {
    /// A program needs them if it has an op whose name starts with one of these.
    pub(super) prefixes: &'static [&'static str],
    pub(super) helpers: &'static [Helper],
    embedded: &'static [LibraryFile],
    files: OnceLock<Vec<Arc<RuleFile>>>,
}

impl Library {
    pub const fn new(
        prefixes: &'static [&str],
        embedded: &'static [LibraryFile],
        helpers: &'static [Helper],
    ) -> Self {
        Self { prefixes, helpers, embedded, files: OnceLock::new() }
    }

    pub(super) fn files(&self) -> &[Arc<RuleFile>] {
        let file = |&LibraryFile { path, text, examples, rules }| RuleFile {
            source: Source::new(path, text),
            examples: Some(Source::new(path.replace(".rules", ".mlir"), examples)),
            rules: Kept::Embedded(rules),
            declarations: Vec::new(),
        };
        self.files.get_or_init(|| self.embedded.iter().map(file).map(Arc::new).collect())
    }
}
