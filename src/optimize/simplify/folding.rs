//! Constant folding: of whole results, and of the known elements of shapes.

use super::constants::{can_hold_constants, replace_results};
use super::fold_budget::{FoldBudget, Inputs};
use crate::ir::{KnownInts, Op, Traits};
use crate::optimize::report::Unfolded;
use crate::optimize::workspace::Workspace;
use crate::rule::Arrow;
use crate::tensor::DenseElements;

pub(super) struct Folder {
    budget: FoldBudget,
}

impl Folder {
    pub fn new(work: &Workspace) -> Self {
        Self { budget: FoldBudget::new(work.module, work.options.fold_limit) }
    }

    pub fn headroom(&self) -> u64 {
        self.budget.headroom()
    }

    /// Learns that the op has been merged with an equal one. Layers that each compute one table then pay for it once.
    pub fn note_merged(&mut self, work: &Workspace, op: Op) {
        let constant = work.module.info(op).constant.and_then(|value| work.module.ctx().as_dense(value));
        constant.inspect(|constant| self.budget.refund(constant));
    }

    /// Folds a pure op that no rule may touch, if its operands are known.
    pub fn fold_if_known(&mut self, work: &mut Workspace, op: Op) -> bool {
        match Inputs::of(work.module, &work.state, op) {
            Inputs::Unknown => false,
            Inputs::Constant => self.fold(work, op, 0),
            Inputs::Computable(depth) => self.fold(work, op, depth),
        }
    }

    /// Folds a pure op whose operands come from constants, through at most `depth` unfolded ops.
    pub fn fold(&mut self, work: &mut Workspace, op: Op, depth: u8) -> bool {
        if work.state.ops[op.index()].does_not_fold || !can_hold_constants(work.module, op) {
            return false;
        }
        let reason = match self.budget.evaluate(work, op) {
            Ok(constants) => return replace_results(work, op, constants),
            Err(reason) => reason,
        };
        let holds_code = work.module.info(op).names_symbols || !work.module.regions(op).is_empty();
        let is_too_large = match reason {
            Some(Unfolded::Growth | Unfolded::Broadcast) => true,
            // A composite must not vanish into the fold of its user either.
            Some(Unfolded::Quantized) => !holds_code,
            _ => false,
        };
        // A tuple is no constant, but what is taken from it may be.
        let is_computable = is_too_large || reason.is_none() && work.module.regions(op).is_empty();
        let state = &mut work.state.ops[op.index()];
        state.constant_depth = if is_computable { depth + 1 } else { 0 };
        // What its regions take from outside may yet become constant, with no edit to the op itself.
        state.does_not_fold = reason.is_some() && !is_too_large;
        work.log.unfolded(op, reason);
        false
    }
}

/// Whether the op transposes large weights for a dot that will take it in. Back ends differ in which layout they read
/// faster, so a target that is none in particular keeps the one that the model came with.
pub(super) fn is_left_to_user(work: &Workspace, op: Op) -> bool {
    let (module, ctx, target) = (&*work.module, work.module.ctx(), work.options.target());
    let takes_it_in = |user: Op| {
        let name = ctx.operator_data(module.operator(user)).name();
        module.info(user).has(Traits::TAKES_IN_TRANSPOSES)
            && !work.index.sieve(ctx, name, Arrow::Always).is_empty()
    };
    let is_large_matrix =
        |it: &DenseElements| it.shape().len() == 2 && !it.is_splat() && it.len() >= target.large_size;
    target.keeps_layouts
        && module.info(op).has(Traits::TRANSPOSES)
        && module.constant(module.operands(op)[0]).is_some_and(is_large_matrix)
        && module.uses(module.result(op, 0)).all(|each| takes_it_in(each.op))
}

/// Tracks what is known of a small integer result, and folds it if that is everything.
pub(super) fn fold_partly(work: &mut Workspace, op: Op) -> bool {
    let Some(known) = known_elements(work, op) else { return false };
    let (ctx, result) = (work.module.ctx(), work.module.result(op, 0));
    let as_constant = || {
        let (values, ty) =
            (known.iter().copied().collect::<Option<Vec<i64>>>()?, work.module.known_type(result));
        DenseElements::from_i64s(ctx.element_type(ty)?, ctx.shape(ty).unwrap_or_default(), &values).ok()
    };
    if let Some(constant) = as_constant().filter(|_| can_hold_constants(work.module, op)) {
        return replace_results(work, op, smallvec::smallvec![constant]);
    }
    if known.iter().any(Option::is_some) {
        work.state.partials.insert(result, known);
    }
    false
}

/// What the op's definition knows of the elements of its one result, if that fits the result's type.
#[inline]
fn known_elements(work: &Workspace, op: Op) -> Option<KnownInts> {
    let (module, ctx) = (&*work.module, work.module.ctx());
    let partial = module.info(op).def().partial.as_ref().filter(|_| module.results(op).len() == 1)?;
    let ty = module.known_type(module.result(op, 0));
    let element = ctx.element_type(ty).filter(|it| it.is_integer() || it.is_bool())?;
    let count = ctx.known_count(ty)?;
    let known = work.view(op, partial)?;
    let fits = |&value: &i64| {
        element.integer_range().is_none_or(|(least, most)| (least..=most).contains(&value.into()))
    };
    (known.len() as u64 == count && known.iter().flatten().all(fits)).then_some(known)
}
