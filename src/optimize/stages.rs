//! The stages at which only the users' rules apply: first, last, and to replace ops by their meanings.

use rustc_hash::FxHashSet;

use super::log::Log;
use super::options::{Effort, Options};
use super::saturate;
use super::simplify::{Folding, Simplifier};
use super::workspace::{Caching, Workspace};
use crate::ir::{Module, Op, OpView, VerifyError};
use crate::rule::{BackEnd, Index, Math, MissKind, Rules, Timing};
use crate::source::Diagnostic;

/// How deep one meaning may lead to others.
const MAX_MEANING_DEPTH: usize = 16;

/// The rules of each stage.
pub(super) struct Stages<'a> {
    none: Index<'a>,
    first: Index<'a>,
    /// All but the last ones.
    pub usual: Index<'a>,
    last: Index<'a>,
}

impl<'a> Stages<'a> {
    /// `None` if all rules are tried at the usual time, and nothing is outlined.
    pub fn new(index: &Index<'a>, rules: &Rules) -> Option<Self> {
        let outlines = !rules.outlined().is_empty();
        (outlines || index.rules.iter().any(|rule| rule.timing != Timing::Usual)).then(|| Self {
            none: index.only(|_| false),
            first: index.only(|rule| rule.timing == Timing::First),
            usual: index.only(|rule| rule.timing != Timing::Last),
            last: index.only(|rule| rule.timing == Timing::Last),
        })
    }

    /// Shows the first rules the program as it is written, and then with its constants folded, and outlines
    /// layers after them. No built-in rule has touched it. Afterwards the simplifier has the usual rules.
    ///
    /// `simplify_fully` also makes the changes that span functions, such as following unknown sizes.
    pub fn run_first<'m>(
        &'m self,
        simplifier: &mut Simplifier<'m, 'a>,
        simplify_fully: impl Fn(&mut Simplifier),
    ) {
        if self.first.active().next().is_none() && simplifier.work.options.rules.outlined().is_empty() {
            return;
        }
        for folding in [Folding::Nothing, Folding::OfConstants] {
            simplifier.switch_to(&self.none, folding);
            simplifier.revisit_from(0);
            if folding == Folding::Nothing {
                simplifier.run()
            } else {
                simplify_fully(simplifier)
            }
            simplifier.probe(|rule| rule.timing == Timing::First);
            simplifier.apply_in_order(&self.first);
            if self.first.has_alternatives() && simplifier.work.options.effort > Effort::Low {
                simplifier.switch_to(&self.first, folding);
                saturate::run(simplifier);
            }
            // Folding shows more layers only by removing the regions that guard unknown sizes.
            if folding == Folding::Nothing || !simplifier.work.module.is_static() {
                simplifier.layers.outline(&mut simplifier.work);
            }
        }
        simplifier.switch_to(&self.usual, Folding::Everything);
        simplifier.revisit_from(0);
    }

    /// Applies the last rules, and folds and merges what they make. No other rule can undo it.
    pub fn run_last<'m>(&'m self, simplifier: &mut Simplifier<'m, 'a>) {
        if self.last.active().next().is_none() {
            return;
        }
        simplifier.probe(|rule| rule.timing == Timing::Last);
        simplifier.switch_to(&self.none, Folding::Everything);
        let first_new_op = simplifier.work.module.op_capacity();
        let has_fired = simplifier.apply_in_order(&self.last);
        simplifier.switch_to(&self.last, Folding::Everything);
        if has_fired {
            // One rule may have made an op for an earlier one.
            simplifier.revisit_from(first_new_op);
            simplifier.run();
        }
        if simplifier.work.options.effort > Effort::Low {
            saturate::run(simplifier);
        }
    }
}

/// Makes known the ops that rule files declare, but not one that passed for a block's terminator while
/// it was unknown: as a pure op it would be removed.
pub(super) fn declare_ops(module: &mut Module, rules: &Rules) {
    if rules.declarations().next().is_none() {
        return;
    }
    let last_ops = module.walk(module.root()).filter(|&op| module.is_in_place_of_terminator(op));
    let terminators: FxHashSet<&str> = last_ops.map(|op| module.name(op)).collect();
    let others: Vec<_> = rules.declarations().filter(|(name, _)| !terminators.contains(name)).collect();
    others.into_iter().for_each(|(name, def)| module.ctx_mut().declare(name, def));
}

/// Puts one op in the place of each match of the named patterns that the rule uses, as the rule would see them.
#[cfg(feature = "check")]
pub(crate) fn lift_patterns(module: &mut Module, options: &Options, rule: &crate::rule::Rule) {
    if !rule.patterns.is_empty() {
        let (index, mut log) = (Index::new(Vec::new(), options.math), Log::new(options));
        let mut work = Workspace::new(module, options, &index, Caching::Off, &mut log);
        super::layers::Layers::default().show(&mut work, &rule.patterns);
    }
}

/// Meanings are only interpreted, so they may use ops that a framework has no kernel for.
struct Interpreter;

impl BackEnd for Interpreter {
    fn large_size(&self) -> u64 {
        u64::MAX
    }

    fn name(&self) -> &str {
        "generic"
    }

    fn can_run(&self, _: &OpView) -> bool {
        true
    }
}

/// See [`Module::apply_meanings`]. With `within`, only the ops of that function are replaced.
pub(crate) fn apply_meanings(
    module: &mut Module,
    rules: &Rules,
    within: Option<Op>,
) -> Result<bool, Diagnostic> {
    if rules.meanings().next().is_none() {
        return Ok(false);
    }
    declare_ops(module, rules);
    let options = Options::with_rules(rules.clone());
    let (index, mut log) = (Index::new(options.rules.meanings().collect(), Math::Exact), Log::new(&options));
    let mut simplifier = Simplifier::new(Workspace::new(module, &options, &index, Caching::Off, &mut log));
    simplifier.work.back_end = &Interpreter;
    let accepts =
        |work: &Workspace, op| within.is_none_or(|it| work.module.ancestors(op).any(|outer| outer == it));
    let depth = (0..=MAX_MEANING_DEPTH).find(|_| !simplifier.apply_each(&index, accepts));
    // Unlike a rule, a meaning has no reason to give another type.
    let mut misses = simplifier.work.misses.take();
    misses
        .iter_mut()
        .filter(|miss| miss.kind == MissKind::Misfit)
        .for_each(|miss| miss.kind = MissKind::Invalid);
    drop(simplifier);
    log.faulty_replacements(module, &index.rules, misses);
    if let Some(error) = log.take_errors().into_iter().next() {
        return Err(error);
    }
    depth.map(|depth| depth > 0).ok_or_else(|| {
        let message = format!("the meanings of its ops lead to one another over {MAX_MEANING_DEPTH} times");
        Diagnostic::of_op(module, VerifyError { op: module.root(), message })
    })
}
