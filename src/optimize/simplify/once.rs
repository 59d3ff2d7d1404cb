//! Applying one rule at one op, for the rule checker.

use super::rewriting::Rewriter;
use super::{folding, types};
use crate::ir::{Module, Op};
use crate::optimize::log::Log;
use crate::optimize::module_graph::Viewpoint;
use crate::optimize::options::Options;
use crate::optimize::workspace::{Caching, Workspace};
use crate::rule::{Index, MissKind, Rule, Step, Trace, Trigger};

/// Applies one member of a rule's family at `root`, whichever its arrow, and returns whether it did.
/// Fails, with the reason, if the rule is a user's and its replacement is not valid.
/// The rule sees what the simplifier would know of types and shapes.
pub(crate) fn apply_once(
    module: &mut Module,
    options: &Options,
    (rule, row): (&Rule, usize),
    root: Op,
    trace: Option<&Trace>,
) -> Result<bool, String> {
    let Some(block) = module.block_of(root) else { return Ok(false) };
    let earlier: Vec<Op> = module.ops(block).take_while(|&op| op != root).collect();
    let triggers = Trigger::all_at(rule, 0, module.name(root));
    let triggers: Vec<Trigger> = triggers.filter(|trigger| trigger.row == row).collect();

    let (index, mut log) = (Index::new(Vec::new(), options.math), Log::new(options));
    let mut work = Workspace::new(module, options, &index, Caching::Off, &mut log);
    earlier.into_iter().for_each(|op| learn_shapes(&mut work, op, trace));
    if work.module.is_erased(root) {
        return Ok(false);
    }
    types::refine(&mut work, root);
    let mut rewriter = Rewriter::new(&work);
    rewriter.trace = trace;
    let has_applied = [Viewpoint::Simplifier, Viewpoint::EGraph]
        .into_iter()
        .any(|viewpoint| rewriter.apply_triggers(&mut work, root, block, &triggers, viewpoint));
    let invalid = work.misses.take().into_iter().find(|miss| miss.kind == MissKind::Invalid);
    invalid.map_or(Ok(has_applied), |miss| Err(miss.reason))
}

/// Infers the op's types, and tracks a shape that it computes. Folding any other op could hide the pattern.
fn learn_shapes(work: &mut Workspace, op: Op, trace: Option<&Trace>) {
    if work.module.is_erased(op) {
        return;
    }
    types::refine(work, op);
    if !work.module.operands(op).iter().all(|&operand| work.module.constant(operand).is_some())
        && folding::fold_partly(work, op)
    {
        trace.inspect(|trace| trace.note(Step::Folded));
    }
}
