//! What a back end can run, and what it costs there.

mod cost;
mod file;

use std::str::FromStr;
use std::sync::LazyLock;

pub(crate) use cost::bytes_written;
pub use cost::{CostModel, DefaultCost, OpPrice, Prices};

use crate::ir::OpView;
use crate::lex::ParseOptionError;
use crate::rule::BackEnd;
use crate::source::Source;

/// The back end that the output is for. `docs/targets.md` describes the built-in ones, and the file format.
///
/// ```
/// let mut target: eggfold::Target = "iree".parse()?;
/// target.forbidden_ops.push("stablehlo.logistic".into());
/// let options = eggfold::Options { target: Some(target), ..Default::default() };
/// # Ok::<(), eggfold::ParseOptionError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Target {
    /// What the helper `target()` gives to rules.
    pub name: String,
    /// What ops cost there.
    pub prices: Prices,
    /// From so many elements on, the helper `is_large` holds of a tensor.
    pub large_size: u64,
    /// Whether a dot reads large weights as they are stored, instead of having their transpose folded.
    pub keeps_layouts: bool,
    /// The ops that no rule may bring in.
    pub forbidden_ops: Vec<String>,
    /// The built-in rules that do harm there, or no good.
    pub skipped_rules: Vec<String>,
}

/// The first is the default.
static BUILT_IN: LazyLock<[Target; 4]> = LazyLock::new(|| {
    let files = [
        include_str!("generic.json"),
        include_str!("xla.json"),
        include_str!("iree.json"),
        include_str!("tensorflow.json"),
    ];
    files.map(|text| file::read(&Source::new("target", text), &[]).expect("a built-in target is valid"))
});

impl Target {
    /// Reads a target's JSON file.
    pub fn read(source: &Source) -> Result<Self, crate::source::Diagnostic> {
        file::read(source, &*BUILT_IN)
    }

    pub(crate) fn generic() -> &'static Self {
        &BUILT_IN[0]
    }

    /// A target on which rules for large tensors fire on the checker's small ones.
    #[cfg(feature = "check")]
    pub(crate) fn for_checking() -> Self {
        Self { large_size: 4, ..Self::generic().clone() }
    }

    pub(crate) fn tensorflow() -> &'static Self {
        &BUILT_IN[3]
    }

    pub(crate) fn skips(&self, rule: &str) -> bool {
        self.skipped_rules.iter().any(|skipped| skipped == rule)
    }
}

impl FromStr for Target {
    type Err = ParseOptionError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let target = BUILT_IN.iter().find(|target| target.name == name).cloned();
        target.ok_or_else(|| ParseOptionError::new(name, "a target: use generic, xla, iree or tensorflow"))
    }
}

impl BackEnd for Target {
    fn name(&self) -> &str {
        &self.name
    }

    fn large_size(&self) -> u64 {
        self.large_size
    }

    /// Each dialect knows its own kernels, through [`OpDef::runs_if`](crate::ir::OpDef::runs_if).
    fn can_run(&self, op: &OpView) -> bool {
        self.forbidden_ops.iter().all(|name| name != op.ctx.op_text(op.operator.name()))
            && op.operator.def().runs_if.as_ref().is_none_or(|can_run| can_run(op))
    }
}
