//! What to optimize with, and how hard.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::lex::ParseOptionError;
use crate::placement::Device;
use crate::rule::{Math, Rules};
use crate::target::{CostModel, DefaultCost, Target};

/// How far the optimizer searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// Only simplifies: folds, merges and applies `=>` rules.
    Low,
    /// Also saturates small e-graphs around the places where `~>` rules match.
    #[default]
    Normal,
    /// Then also saturates whole functions, under larger budgets.
    High,
}

impl FromStr for Effort {
    type Err = ParseOptionError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let effort =
            [Self::Low, Self::Normal, Self::High].into_iter().find(|effort| effort.to_string() == name);
        effort.ok_or_else(|| ParseOptionError::new(name, "an effort: use low, normal or high"))
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["low", "normal", "high"][*self as usize])
    }
}

/// How much folding may grow a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoldLimit {
    /// One fold may add so many bytes beyond the constants that it makes dead. Unless that is 0, it may also
    /// add a 32nd of its largest operand, or as much as a table that only a few functions such as sine read.
    /// All folds together may add four times so many bytes, and a tenth of the module.
    Bytes(u64),
    /// Whatever can be folded is, broadcasts included.
    None,
}

impl Default for FoldLimit {
    fn default() -> Self {
        Self::Bytes(4096)
    }
}

impl FromStr for FoldLimit {
    type Err = ParseOptionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "none" => Ok(Self::None),
            _ => text
                .parse()
                .map(Self::Bytes)
                .map_err(|_| ParseOptionError::new(text, "a number of bytes or `none`")),
        }
    }
}

/// The settings of [`Module::optimize`](crate::Module::optimize). Start from `Options::default()`.
///
/// One value can serve many modules and threads.
#[derive(Clone)]
pub struct Options {
    /// What may change about floating-point results.
    pub math: Math,
    /// How far to search.
    pub effort: Effort,
    /// How much folding may grow the program.
    pub fold_limit: FoldLimit,
    /// The device of the ops that name none. Rules can ask for it, and TensorFlow must have their ops there.
    pub device: Option<Device>,
    /// The rules to apply.
    pub rules: Rules,
    /// The back end that the output is for. By default that is `tensorflow` for a SavedModel or a GraphDef, and
    /// `generic` otherwise.
    pub target: Option<Target>,
    /// What decides between alternatives. By default, the target's prices do.
    pub cost_model: Arc<dyn CostModel>,
    /// Whether to list every change in [`Report::events`](super::Report::events).
    pub explain: bool,
    /// Called with the name of each phase as it starts.
    pub on_phase: Option<Arc<dyn Fn(&'static str) + Send + Sync>>,
    /// Called with the hexadecimal digits of large constants that have been folded away. Whoever has mapped the
    /// source into memory can give those pages back, but they must stay readable.
    pub on_unused_text: Option<TextListener>,
}

/// See [`Options::on_unused_text`].
pub type TextListener = Arc<dyn Fn(&[u8]) + Send + Sync>;

impl Options {
    /// The defaults, but for the rules.
    pub fn with_rules(rules: Rules) -> Self {
        let (math, effort, fold_limit) = Default::default();
        Self {
            math,
            effort,
            fold_limit,
            device: None,
            rules,
            target: None,
            cost_model: Arc::new(DefaultCost),
            explain: false,
            on_phase: None,
            on_unused_text: None,
        }
    }

    pub(crate) fn target(&self) -> &Target {
        self.target.as_ref().unwrap_or_else(|| Target::generic())
    }

    pub(crate) fn prices(&self) -> &dyn CostModel {
        if self.cost_model.defers_to_target() { &self.target().prices } else { &*self.cost_model }
    }
}
