//! What the checker found.

use std::fmt;

use crate::rule::RuleInfo;
use crate::rule::ast::{Expr, ExprKind};

/// What became of one rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Both sides agreed wherever they were compared.
    Passed,
    /// It fired and gave valid programs, but for this reason their meaning was not compared in full.
    Unchecked(String),
    /// No program was found in which it fires. This is a failure.
    NeverFired,
    /// It turns `@before` into `@after` in this MLIR text, whose comments give the inputs and results.
    Wrong(String),
}

/// The check of one rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleCheck {
    /// The rule.
    pub rule: RuleInfo,
    /// What became of it.
    pub verdict: Verdict,
    /// The programs on which both sides were compared and agreed.
    pub programs: usize,
    /// The members of its family that never fired, though others did.
    pub idle_members: Vec<String>,
}

/// What [`Rules::check`](crate::Rules::check) found. It displays all that needs attention and a
/// summary; `{:#}` lists every rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckReport {
    /// One for each rule, in order.
    pub rules: Vec<RuleCheck>,
}

impl CheckReport {
    /// Whether every rule fired and none was found wrong.
    pub fn passed(&self) -> bool {
        self.rules.iter().all(|check| matches!(check.verdict, Verdict::Passed | Verdict::Unchecked(_)))
    }
}

impl fmt::Display for RuleCheck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let RuleInfo { name, math, file, line, .. } = &self.rule;
        write!(f, "{file}:{line}: ")?;
        match &self.verdict {
            Verdict::Passed => writeln!(f, "{name} passed on {} programs", self.programs)?,
            Verdict::Unchecked(reason) => writeln!(f, "warning: {name} is unchecked: {reason}")?,
            Verdict::NeverFired => {
                let examples = std::path::Path::new(file).with_extension("mlir");
                writeln!(
                    f,
                    "error: {name} never fired; put a function that it matches into {}",
                    examples.display()
                )?;
            }
            Verdict::Wrong(program) => writeln!(f, "error: {name} is wrong under {math} math\n{program}")?,
        }
        if self.idle_members.is_empty() {
            return Ok(());
        }
        writeln!(f, "{file}:{line}: warning: {name} never fired for {}", self.idle_members.join(", "))
    }
}

impl fmt::Display for CheckReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for check in &self.rules {
            if f.alternate() || check.verdict != Verdict::Passed || !check.idle_members.is_empty() {
                write!(f, "{check}")?;
            }
        }
        let count =
            |is_counted: fn(&Verdict) -> bool| self.rules.iter().filter(|it| is_counted(&it.verdict)).count();
        writeln!(
            f,
            "{} passed, {} wrong, {} never fired, {} unchecked; {} programs compared",
            count(|verdict| *verdict == Verdict::Passed),
            count(|verdict| matches!(verdict, Verdict::Wrong(_))),
            count(|verdict| *verdict == Verdict::NeverFired),
            count(|verdict| matches!(verdict, Verdict::Unchecked(_))),
            self.rules.iter().map(|check| check.programs).sum::<usize>(),
        )
    }
}

/// A member of a family, as its `for` would list it.
pub(super) fn member_name(row: &[Expr]) -> String {
    let literal = |expr: &Expr| match &expr.kind {
        ExprKind::Op(name) => name.to_string(),
        ExprKind::Str(text) => format!("{text:?}"),
        ExprKind::Bool(value) => value.to_string(),
        ExprKind::Int(value) => value.to_string(),
        ExprKind::Float(value) => format!("{value:?}"),
        ExprKind::List(items) if items.len() == 1 => format!("[{}]", member_name(items)),
        ExprKind::List(items) => member_name(items),
        _ => "none".into(),
    };
    match row {
        [only] => literal(only),
        _ => format!("[{}]", row.iter().map(literal).collect::<Vec<_>>().join(", ")),
    }
}
