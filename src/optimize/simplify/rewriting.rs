//! Applying `=>` rules and the dialects' own restructuring, within budgets that make both end.

use std::ops::ControlFlow;

use super::rewrite::Rewrite;
use crate::ir::{Block, Op};
use crate::optimize::match_cache::MatchCache;
use crate::optimize::module_graph::Viewpoint;
use crate::optimize::workspace::{Removed, Workspace};
use crate::rule::{Arrow, Matcher, Plan, Planned, Step, Trace, Trigger};

/// The ops and operands that rewrites may create: this many, and more for each op of the module.
const BUDGET: usize = 1 << 16;
const BUDGET_PER_OP: usize = 64;
/// Ops with more operands than this have a budget of their own, so that they cannot starve the rest.
const WIDE: usize = 256;
/// An op of this [generation](crate::optimize::state::OpState::generation) is left alone.
const MAX_GENERATION: u8 = 100;
/// The rules that fire from this generation on are blamed if that limit is reached.
const SUSPECT_GENERATION: u8 = 80;

pub(super) struct Rewriter<'a> {
    cache: MatchCache<'a>,
    budget: usize,
    budget_for_wide_ops: usize,
    /// Where to note what rules ask, and what they make.
    pub trace: Option<&'a Trace>,
}

impl<'a> Rewriter<'a> {
    pub fn new(work: &Workspace) -> Self {
        let budget = BUDGET + BUDGET_PER_OP * work.module.op_capacity();
        Self { cache: MatchCache::new(Arrow::Always), budget, budget_for_wide_ops: budget, trace: None }
    }

    /// For when other rules come into use.
    pub fn forget_matches(&mut self) {
        self.cache = MatchCache::new(Arrow::Always);
    }

    /// Applies the first `=>` rule that matches at the op, or at each of its results.
    pub fn apply_rules(&mut self, work: &mut Workspace<'_, 'a>, op: Op, block: Block) -> bool {
        let graph = work.graph(block, Viewpoint::Simplifier);
        let Some(root) = graph.node(op, 0) else { return false };
        if root.result_count == 1 {
            let Some((trigger, plan)) = self.cache.first_match(work, &graph, root) else { return false };
            if let Some(rewrite) = Rewrite::new(work, &work.misses, op, trigger, plan) {
                return self.commit(work, op, rewrite);
            }
        }
        let triggers: Vec<Trigger> =
            work.index.candidates(work.module.ctx(), &graph, &root, Arrow::Always).collect();
        self.apply_triggers(work, op, block, &triggers, Viewpoint::Simplifier)
    }

    /// Applies the first of `triggers` that matches, at each result in turn. One pass over an op with n results
    /// keeps the work linear in n.
    pub fn apply_triggers(
        &mut self,
        work: &mut Workspace,
        op: Op,
        block: Block,
        triggers: &[Trigger],
        viewpoint: Viewpoint,
    ) -> bool {
        let mut has_changed = false;
        // Rules for a whole op are tried at its first result.
        for position in 0..work.module.results(op).len().max(1) {
            if work.module.is_erased(op) {
                break;
            }
            if position > 0 && work.module.use_count(work.module.result(op, position)) == 0 {
                continue;
            }
            let (graph, mut found) = (work.graph(block, viewpoint), None);
            let Some(root) = graph.node(op, position) else { break };
            let matcher = Matcher { trace: self.trace, ..work.matcher(&graph) };
            let _ = matcher.run(triggers.iter().copied(), root, &mut |trigger, plan| {
                found = Rewrite::new(work, &work.misses, op, trigger, plan);
                if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            has_changed |= found.is_some_and(|rewrite| self.commit(work, op, rewrite));
        }
        has_changed
    }

    /// Lets the op's definition change its regions or its callee.
    pub fn restructure(&mut self, work: &mut Workspace, op: Op) -> bool {
        let Some(restructure) = work.module.info(op).def().restructure.filter(|_| self.budget > 0) else {
            return false;
        };
        let origin = work.module.origin(op);
        let Some(name) = restructure(work.module, op) else { return false };
        self.budget -= 1;
        work.has_new_calls |= work.module.info(op).def().callee.is_some();
        work.log.change(work.module, name, op, origin);
        // It may have moved ops to blocks that this sweep has passed.
        work.needs_sweep = true;
        true
    }

    /// Takes the size of the plan from the budget. False if the op must be left alone.
    fn pay_for(&mut self, work: &Workspace, op: Op, plan: &Plan) -> bool {
        let size = 1 + plan.ops.iter().flatten().map(|it| 1 + it.operands().len()).sum::<usize>();
        let is_wide = work.module.operands(op).len() > WIDE;
        let budget = if is_wide { &mut self.budget_for_wide_ops } else { &mut self.budget };
        let can_pay = work.state.ops[op.index()].generation < MAX_GENERATION && *budget >= size;
        if can_pay {
            *budget -= size;
        }
        can_pay
    }

    fn commit(&mut self, work: &mut Workspace, root: Op, rewrite: Rewrite) -> bool {
        if !self.pay_for(work, root, &rewrite.plan) {
            work.log.rules_ran_away();
            return false;
        }
        let Some(made) = rewrite.insert_ops(work, root) else { return false };
        let (Rewrite { trigger, plan, .. }, anchor) = (&rewrite, rewrite.anchor());
        let generation = work.state.ops[root.index()].generation;
        work.log.rule(work.module, *trigger, (root, &plan.matched), generation >= SUSPECT_GENERATION);
        work.removed = Removed { count: 0, least_generation: generation };

        self.trace.inspect(|trace| trace.note(Step::Made(made.0.to_vec())));
        for &(old, new) in &plan.replacements {
            work.module.substitute(old, made.value(work.module, new), anchor);
        }
        if plan.replaces_whole_root && work.is_unused(root) {
            work.remove(root);
        }
        work.react_to_edits();

        // A slice that sinks through a chain uses up an older op at each step, and so never counts as a cycle.
        let added = plan.ops.iter().flatten().filter(|it| !matches!(it, Planned::Constant(_))).count();
        let generation = work.removed.least_generation + u8::from(work.removed.count <= added);
        made.ops().for_each(|op| work.state.ops[op.index()].generation = generation);
        work.needs_sweep |= anchor != root;
        true
    }
}
