//! The order in which ops are visited, and in which simplifications are tried at each.

use super::duplicates::Duplicates;
use super::fold_budget::Inputs;
use super::folding::{self, Folder};
use super::rewriting::Rewriter;
use super::{casts, types};
use crate::ir::{Block, Op, RegionScope, Traits};
use crate::optimize::layers::Layers;
use crate::optimize::report::Unfolded;
use crate::optimize::state::BlockState;
use crate::optimize::workspace::Workspace;
use crate::rule::Index;

/// The most sweeps in one run.
const MAX_SWEEPS: usize = 32;
/// How many levels of users a change can matter to, which is about the depth of the deepest pattern.
const PATTERN_DEPTH: u8 = 8;

/// How much a sweep folds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::optimize) enum Folding {
    /// Nothing, and it leaves loops and branches as they are.
    Nothing,
    /// Only ops whose operands are constants. Rules may yet fold the others more cheaply.
    OfConstants,
    Everything,
}

pub(in crate::optimize) struct Simplifier<'m, 'a> {
    pub work: Workspace<'m, 'a>,
    folder: Folder,
    pub layers: Layers,
    pub(super) rewriter: Rewriter<'a>,
    pub(super) folding: Folding,
    duplicates: Duplicates,
    block_visits: u32,
}

impl<'m, 'a> Simplifier<'m, 'a> {
    pub fn new(work: Workspace<'m, 'a>) -> Self {
        let (folder, rewriter) = (Folder::new(&work), Rewriter::new(&work));
        Self {
            work,
            folder,
            layers: Layers::default(),
            rewriter,
            folding: Folding::Everything,
            duplicates: Duplicates::default(),
            block_visits: 0,
        }
    }

    /// Changes what the next sweeps do at the ops that they look at.
    pub fn switch_to(&mut self, index: &'m Index<'a>, folding: Folding) {
        (self.work.index, self.folding) = (index, folding);
        self.rewriter.forget_matches();
    }

    /// Has the next sweep look at every op from this index on.
    pub fn revisit_from(&mut self, first_op: usize) {
        self.work.state.ops.iter_mut().skip(first_op).for_each(|state| state.is_unchanged = false);
    }

    /// The most bytes that the next fold may add.
    pub fn fold_headroom(&self) -> u64 {
        self.folder.headroom()
    }

    /// Sweeps until nothing changes.
    pub fn run(&mut self) {
        self.work.react_to_edits();
        for _ in 0..MAX_SWEEPS {
            self.work.sweep += 1;
            self.work.needs_sweep = false;
            self.duplicates.clear();
            self.visit_regions(self.work.module.root(), None);
            if !self.work.needs_sweep {
                return;
            }
        }
        self.work.log.budget_reached("simplifier sweeps");
    }

    /// Returns whether it looked closely at anything in the op's regions.
    fn visit_regions(&mut self, op: Op, outer_scope: Option<Block>) -> bool {
        let info = self.work.module.info(op);
        let is_table = info.has(Traits::SYMBOL_TABLE);
        let shared_scope = outer_scope.filter(|_| info.def().scope == RegionScope::Open && !info.is_placed());
        let mut has_looked = false;
        for block in self.work.open_blocks(op) {
            if is_table {
                for symbol in self.work.module.ops(block).collect::<Vec<_>>() {
                    self.visit_regions(symbol, None);
                }
                continue;
            }
            self.block_visits += 1;
            let scope = shared_scope.unwrap_or(block);
            self.work.state.blocks[block.index()] =
                BlockState { scope: Some(scope), visit: self.block_visits };
            has_looked |= self.visit_block(block, scope);
            self.work.state.blocks[block.index()].visit = 0;
        }
        has_looked
    }

    fn visit_block(&mut self, block: Block, scope: Block) -> bool {
        let (mut cursor, mut has_looked) = (self.work.module.first(block), false);
        while let Some(op) = cursor {
            cursor = self.work.module.next(op);
            let has_looked_inside =
                !self.work.module.regions(op).is_empty() && self.visit_regions(op, Some(scope));
            let is_due = self.note_visit(op, has_looked_inside);
            let has_changed = self.visit_op(op, block, is_due);
            has_looked |= is_due || has_changed;
            if !has_changed {
                continue;
            }
            self.work.mark_unvisited(op);
            self.work.react_to_edits();
            if cursor.is_some_and(|next| self.work.module.block_of(next) != Some(block)) {
                self.work.needs_sweep = true;
                break;
            }
            cursor = self.first_unvisited(block, cursor);
        }
        has_looked
    }

    /// Goes back from `cursor` over the ops that are new, and over the changed one if it is still there.
    fn first_unvisited(&self, block: Block, mut cursor: Option<Op>) -> Option<Op> {
        let Workspace { module, state, sweep, .. } = &self.work;
        while let Some(previous) = cursor.map_or(module.last(block), |next| module.previous(next))
            && state.ops[previous.index()].sweep != *sweep
        {
            cursor = Some(previous);
        }
        cursor
    }

    /// Returns whether the op is due for a close look: it has changed, or an op not far beneath it has.
    fn note_visit(&mut self, op: Op, has_looked_inside: bool) -> bool {
        let Workspace { module, state, sweep, .. } = &mut self.work;
        let levels = if state.ops[op.index()].is_unchanged && !has_looked_inside {
            let producers = module.operands(op).iter().filter_map(|&operand| module.producer(operand));
            producers.map(|it| state.ops[it.index()].levels_to_revisit.saturating_sub(1)).max().unwrap_or(0)
        } else {
            PATTERN_DEPTH
        };
        let own = &mut state.ops[op.index()];
        (own.is_unchanged, own.sweep, own.levels_to_revisit) = (true, *sweep, levels);
        levels > 0
    }

    /// Returns whether it has changed the module.
    fn visit_op(&mut self, op: Op, block: Block, is_due: bool) -> bool {
        let work = &mut self.work;
        if work.module.info(op).has(Traits::TERMINATOR) || !work.module.info(op).def().is_known() {
            return false;
        }
        let is_pure = work.is_pure(op);
        if !is_pure && work.module.info(op).has(Traits::ELIDED) {
            work.log.unfolded(op, Some(Unfolded::Elided));
        }
        if is_pure && work.is_unused(op) {
            work.log.change(work.module, "remove unused op", op, work.module.origin(op));
            work.module.erase(op);
            return true;
        }
        if is_due {
            types::refine(work, op);
        }
        if (is_pure || work.module.info(op).has(Traits::MERGEABLE)) && self.duplicates.merge(work, op, block)
        {
            self.folder.note_merged(work, op);
            return true;
        }
        is_due && !work.module.info(op).has(Traits::CONSTANT) && self.improve(op, block, is_pure)
    }

    /// Makes the first simplification that applies. This is the optimizer's order of priority.
    fn improve(&mut self, op: Op, block: Block, is_pure: bool) -> bool {
        let Self { work, folder, rewriter, folding, .. } = self;
        work.state.ops[op.index()].constant_depth = 0;
        let info = work.module.info(op);
        let may_fold =
            is_pure && !info.must_stay && !info.has(Traits::NO_FOLD) && !info.has(Traits::ANNOTATION);
        if info.is_annotated {
            return may_fold && folder.fold_if_known(work, op);
        }
        if is_pure && casts::only_forgets_sizes(work.module, op) {
            return casts::bypass(work, op);
        }

        let inputs = if may_fold { Inputs::of(work.module, &work.state, op) } else { Inputs::Unknown };
        if *folding == Folding::Nothing {
            note_foldable(work, op, inputs);
            return rewriter.apply_rules(work, op, block);
        }
        if inputs == Inputs::Constant && *folding == Folding::Everything && folding::is_left_to_user(work, op)
        {
            return false;
        }
        if inputs == Inputs::Constant && folder.fold(work, op, 0) {
            return true;
        }
        if may_fold && folding::fold_partly(work, op) {
            return true;
        }
        if rewriter.apply_rules(work, op, block) {
            return true;
        }
        // Only now, since a rule can fold beneath a broadcast, which gives a smaller constant.
        if let Inputs::Computable(depth) = inputs {
            if *folding == Folding::OfConstants {
                note_foldable(work, op, inputs);
            } else if folder.fold(work, op, depth) {
                return true;
            }
        }
        rewriter.restructure(work, op)
    }
}

/// Notes that the op depends on constants alone, if it does and can be evaluated.
fn note_foldable(work: &mut Workspace, op: Op, inputs: Inputs) {
    let depth = match inputs {
        Inputs::Unknown => return,
        Inputs::Constant => 1,
        Inputs::Computable(depth) => depth + 1,
    };
    let module = &*work.module;
    if module.info(op).def().has_kernel()
        && (module.regions(op).is_empty() || module.simple_body(op).is_some())
    {
        work.state.ops[op.index()].constant_depth = depth;
    }
}
