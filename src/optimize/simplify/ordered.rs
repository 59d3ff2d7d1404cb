//! Trying one rule all over the module before the next.
//!
//! A sweep goes op by op, so a small pattern would always win over a larger one that ends later. Here the order of the
//! rules decides. A sweep must have gone before, which notes what each block can see and what will be folded.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::rewrite::Rewrite;
use super::sweep::{Folding, Simplifier};
use crate::ir::{Block, Op, OpName, Traits};
use crate::optimize::module_graph::Viewpoint;
use crate::optimize::why::Attempt;
use crate::optimize::workspace::Workspace;
use crate::rule::{Arrow, Index, Matcher, Misses, Rule, Timing, Trigger};

/// An op's position in the module, the op, and its block.
type Site = (usize, Op, Block);

/// The ops at which rules may be tried, by name.
struct Sites(FxHashMap<OpName, Vec<Site>>);

impl Sites {
    fn new(work: &Workspace, accepts: impl Fn(Op, Block) -> bool) -> Self {
        let (module, mut by_name, mut position) = (&*work.module, FxHashMap::<_, Vec<_>>::default(), 0);
        let mut owners = vec![module.root()];
        while let Some(owner) = owners.pop() {
            for block in work.open_blocks(owner) {
                let start = owners.len();
                for op in module.ops(block) {
                    owners.extend((!module.regions(op).is_empty()).then_some(op));
                    if !module.info(op).has(Traits::TERMINATOR) && accepts(op, block) {
                        by_name.entry(module.info(op).name()).or_default().push((position, op, block));
                    }
                    position += 1;
                }
                owners[start..].reverse();
            }
        }
        Self(by_name)
    }

    /// The ops that can be a root of the rule, in order, and its triggers for each name.
    fn of_rule<'r>(
        &self,
        work: &Workspace,
        number: usize,
        rule: &'r Rule,
    ) -> (Vec<Site>, FxHashMap<OpName, Vec<Trigger<'r>>>) {
        let (mut sites, mut triggers) = (Vec::<Site>::new(), FxHashMap::default());
        for (&name, ops) in &self.0 {
            let own: Vec<Trigger> = Trigger::all_at(rule, number, work.module.ctx().op_text(name)).collect();
            if !own.is_empty() {
                sites.extend(ops);
                triggers.insert(name, own);
            }
        }
        sites.sort_unstable_by_key(|&(position, ..)| position);
        (sites, triggers)
    }
}

impl Simplifier<'_, '_> {
    fn viewpoint(&self) -> Viewpoint {
        if self.folding == Folding::Everything { Viewpoint::Simplifier } else { Viewpoint::BeforeFolding }
    }

    /// Applies each `=>` rule of `index` wherever it matches, but not at an op that is yet to be folded. Returns
    /// whether any rule applied.
    pub fn apply_in_order(&mut self, index: &Index) -> bool {
        let is_folded = self.folding == Folding::Everything;
        self.apply_each(index, |work, op| {
            let info = work.module.info(op);
            !info.is_annotated
                && !info.has(Traits::CONSTANT)
                && (is_folded || work.state.ops[op.index()].constant_depth == 0)
        })
    }

    /// The same at the ops that `accepts` takes.
    pub fn apply_each(&mut self, index: &Index, accepts: impl Fn(&Workspace, Op) -> bool) -> bool {
        let viewpoint = self.viewpoint();
        let has_own_rules = index.active().any(|(_, rule)| rule.is_added);
        let (mut known_sites, mut has_changed) = (None, false);
        for (number, rule) in index.active().filter(|(_, rule)| rule.arrow == Arrow::Always) {
            let (work, mut has_fired) = (&mut self.work, false);
            if self.layers.show(work, &rule.patterns) {
                known_sites = None;
            }
            // Built-in rules explain no miss, so only the ops that pass the sieve need be seen.
            let is_root = |op, block| {
                let (ctx, graph) = (work.module.ctx(), work.graph(block, viewpoint));
                let sieve = index.sieve(ctx, work.module.info(op).name(), Arrow::Always);
                let passes = |root| sieve.candidates(sieve.answers(ctx, &graph, &root)).next().is_some();
                !sieve.is_empty()
                    && (has_own_rules
                        || graph.node(op, 0).is_none_or(|root| root.result_count != 1 || passes(root)))
            };
            let all = known_sites
                .get_or_insert_with(|| Sites::new(work, |op, block| is_root(op, block) && accepts(work, op)));
            let (mut sites, triggers) = all.of_rule(work, number, rule);
            // From the last sibling, a pattern finds all of them at once.
            if rule.every.is_some() {
                sites.reverse();
            }
            for (_, op, block) in sites {
                let triggers = &triggers[&work.module.info(op).name()];
                has_fired |= self.rewriter.apply_triggers(work, op, block, triggers, viewpoint);
            }
            if has_fired {
                (known_sites, has_changed) = (None, true);
            }
            // The next rule may ask for the constants that this one has rearranged.
            if has_fired && rule.timing == Timing::Last && rule.patterns.is_empty() {
                self.run();
            }
        }
        self.layers.show(&mut self.work, &[]);
        has_changed
    }

    /// Tries the wanted ones of the rules that someone has asked about, and tells the log how far each came.
    pub fn probe(&mut self, is_wanted: impl Fn(&Rule) -> bool) {
        let (viewpoint, work) = (self.viewpoint(), &mut self.work);
        for rule in work.options.rules.questioned().filter(|rule| is_wanted(rule)) {
            let Some(number) = work.index.rules.iter().position(|&it| std::ptr::eq(it, rule)) else {
                continue;
            };
            self.layers.show(work, &rule.patterns);
            // Nobody means the body of a reduction, nor the copies that outlining has made.
            let is_meant = |op, _| {
                let is_aside =
                    |outer| work.outliner.has_made(outer) || work.module.simple_body(outer).is_some();
                !work.module.ancestors(op).any(is_aside)
            };
            let (sites, triggers) = Sites::new(work, is_meant).of_rule(work, number, rule);
            for (_, op, block) in sites {
                let attempt = attempt(work, (op, block), viewpoint, &triggers[&work.module.info(op).name()]);
                work.log.attempt(number, op, attempt);
            }
        }
        self.layers.show(work, &[]);
    }
}

fn attempt(
    work: &Workspace,
    (op, block): (Op, Block),
    viewpoint: Viewpoint,
    triggers: &[Trigger],
) -> Attempt {
    if work.module.info(op).is_annotated {
        return Attempt::Barred("the op has a sharding, a layout or an unknown attribute, so it stays");
    }
    let is_alternative = triggers.iter().any(|trigger| trigger.rule.arrow == Arrow::Alternative);
    let graph = work.graph(block, if is_alternative { Viewpoint::EGraph } else { viewpoint });
    let (misses, mut matched) = (Misses::nearest(), None);
    let matcher = Matcher { misses: Some(&misses), spare_steps: None, ..work.matcher(&graph) };
    for root in (0..work.module.results(op).len().max(1)).filter_map(|position| graph.node(op, position)) {
        let _ = matcher.run(triggers.iter().copied(), root, &mut |trigger, plan| {
            let Some(rewrite) = Rewrite::new(work, &misses, op, trigger, plan) else {
                return ControlFlow::Continue(());
            };
            matched = Some(rewrite.plan.matched.iter().map(|&id| Op::from_index(id)).collect());
            ControlFlow::Break(())
        });
    }
    let missed = || misses.take().pop().map(Attempt::Missed);
    matched
        .map(Attempt::Matched)
        .or_else(missed)
        .unwrap_or(Attempt::Barred("the op has a region that is not one binary op"))
}
