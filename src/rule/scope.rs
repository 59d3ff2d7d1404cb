//! What a rule can ask about the program, and the ops that it plans to add.

use std::cell::Cell;

use smallvec::SmallVec;

use super::miss::{MissKind, Refusal};
use super::plan::{Operand, Planned, Ref};
use super::{BackEnd, Graph, Math, Node, Val};
use crate::eval::{Budget, Interpreter};
use crate::ir::{
    Attr, Context, Data, Datum, KnownInts, MAX_NESTING, Module, OpName, OpView, Operator, OperatorData,
    Range, RangeQuery, Surroundings, SymbolTable, Traits, Type, Value, is_within_limits, short_list,
};
use crate::tensor::DenseElements;

/// How many ops deep a rule may look for a constant beneath a value.
const MAX_CONSTANT_DEPTH: usize = 6;
/// How many ops deep, and into how large a constant, a rule may look for a value's range.
const MAX_RANGE_DEPTH: usize = 6;
const MAX_RANGE_ELEMENTS: usize = 4096;
/// What evaluating one op for a rule's condition may take.
const CONDITION_BUDGET: Budget = Budget { work: 1 << 28, bytes: 1 << 26 };

/// The op that produces a value, as [`Scope::producer`] finds it.
pub struct Producer<'a> {
    /// Its name and attributes.
    pub operator: &'a OperatorData,
    /// Its operands.
    pub operands: SmallVec<[Ref; 3]>,
}

/// What a [`Helper`](super::Helper) is given: the program around the match.
pub struct Scope<'a> {
    pub(super) module: &'a Module,
    pub(super) symbols: &'a SymbolTable,
    pub(super) graph: &'a dyn Graph,
    pub(super) back_end: &'a dyn BackEnd,
    pub(super) root: Node<'a>,
    pub(super) math: Math,
    pub(super) planned: Vec<Planned>,
    /// The steps left for this attempt at a rule.
    pub(super) fuel: Cell<usize>,
    pub(super) has_counted_uses: Cell<bool>,
    /// The ids of the nodes that helpers have added to the match.
    pub(super) included: Vec<usize>,
    /// Whether someone wants to know why the current rule does not apply.
    pub(super) explains: bool,
    pub(super) refusal: Option<Refusal>,
    pub(super) trace: Option<&'a super::Trace>,
}

impl<'a> Scope<'a> {
    /// The context of the program's types and attributes.
    pub fn ctx(&self) -> &'a Context {
        self.module.ctx()
    }

    /// Counts `steps` against the rule's budget; `None` once that is used up.
    pub fn charge(&self, steps: usize) -> Option<()> {
        let left = self.fuel.get().checked_sub(steps);
        self.fuel.set(left.unwrap_or(0));
        left.map(drop)
    }

    /// Gives up on the current expression, and says why if anyone asks.
    #[inline]
    pub(super) fn refuse<T>(&mut self, kind: MissKind, reason: impl FnOnce(&Self) -> String) -> Option<T> {
        if self.explains && self.refusal.is_none() {
            self.refusal = Some(Refusal { kind, reason: reason(self), offset: None });
        }
        None
    }

    /// Counts the lists within a new list against the budget. They are shared, so a few steps could
    /// otherwise make a list that takes for ever to compare.
    pub(super) fn admit(&self, list: Val) -> Option<Val> {
        self.charge_nested(list.list()?, MAX_NESTING).map(|()| list)
    }

    fn charge_nested(&self, items: &[Val], depth_left: usize) -> Option<()> {
        items.iter().filter_map(Val::list).try_for_each(|inner| {
            self.charge(inner.len())?;
            self.charge_nested(inner, depth_left.checked_sub(1)?)
        })
    }

    /// The most precise type known for the value.
    pub fn ty(&self, value: Ref) -> Type {
        match value.0 {
            Operand::Old(value) => self.graph.ty(value),
            Operand::New { planned, result } => {
                self.planned[planned as usize].result_type(self.ctx(), result)
            }
        }
    }

    /// The type of a value, or a type itself.
    pub fn type_of(&self, typed: &Val) -> Option<Type> {
        if let Val::Type(ty) = typed { Some(*ty) } else { Some(self.ty(typed.value()?)) }
    }

    /// The sizes of a ranked value or type.
    pub fn shape(&self, typed: &Val) -> Option<&'a [i64]> {
        self.ctx().shape(self.type_of(typed)?)
    }

    /// The element type of a value or type.
    pub fn element_type(&self, typed: &Val) -> Option<crate::tensor::ElementType> {
        self.ctx().element_type(self.type_of(typed)?)
    }

    /// Whether the value has at most so many uses. In an e-graph it has one, and extraction weighs the sharing.
    pub fn uses_at_most(&self, value: Ref, count: usize) -> bool {
        self.has_counted_uses.set(true);
        if let Operand::Old(value) = value.0 { self.graph.uses_at_most(value, count) } else { count >= 1 }
    }

    pub(super) fn is_used_alike(&self, value: Ref) -> bool {
        self.has_counted_uses.set(true);
        if let Operand::Old(value) = value.0 { self.graph.is_used_alike(value, &self.root) } else { true }
    }

    /// Whether the value's one user is like the op that makes it.
    pub(super) fn is_inner(&self, value: Ref) -> bool {
        self.has_counted_uses.set(true);
        let user = if let Operand::Old(value) = value.0 { self.graph.only_user(value) } else { None };
        user.zip(self.operator(value))
            .is_some_and(|(user, own)| self.ctx().operator_data(user).class == own.class)
    }

    pub(super) fn is_only_used_result(&self, value: Ref) -> bool {
        if let Operand::Old(value) = value.0 { self.graph.is_only_used_result(value) } else { true }
    }

    /// The name and attributes of the op that defines the value, wherever that op is.
    pub fn operator(&self, value: Ref) -> Option<&'a OperatorData> {
        let operator = match value.0 {
            Operand::Old(value) if self.root.value != Some(value) => self.graph.operator(value)?,
            Operand::New { planned, .. }
                if let Planned::Op { operator, .. } = self.planned[planned as usize] =>
            {
                operator
            }
            _ => self.root.operator,
        };
        Some(self.ctx().operator_data(operator))
    }

    /// Whether the value's op is placed as the root is. A block's argument is placed nowhere.
    pub fn is_placed_like_root(&self, value: Ref) -> bool {
        let root = self.ctx().operator_data(self.root.operator);
        self.operator(value).map_or(Attr::EMPTY, |operator| operator.placement) == root.placement
    }

    #[inline]
    pub(super) fn commutes(&self, operator: Operator, operand: Value) -> bool {
        self.ctx().operator_data(operator).commutes(self.ctx(), || self.graph.ty(operand))
    }

    /// Whether a pattern may reach from the root to this node.
    pub(super) fn may_match(&self, node: &Node) -> bool {
        let (info, root) =
            (self.ctx().operator_data(node.operator), self.ctx().operator_data(self.root.operator));
        let is_movable = info.has(Traits::PURE) || info.has(Traits::ANNOTATION);
        !info.is_annotated
            && is_movable
            && (info.placement == root.placement
                || info.constant.is_some()
                || self.lacks_only_device(info, root))
            && self.suits_rules(node)
    }

    /// An op that names no device may run on any, so it can join the root on the root's.
    fn lacks_only_device(&self, op: &OperatorData, root: &OperatorData) -> bool {
        let ctx = self.ctx();
        let device = ctx.registry().device_attribute();
        let others = ctx.entries(root.placement).iter().filter(|entry| Some(ctx.text(entry.0)) != device);
        ctx.entries(op.placement).iter().eq(others)
    }

    /// Whether the node's types are ones that its definition lets rules deal with.
    pub(super) fn suits_rules(&self, node: &Node) -> bool {
        let is_plain = |&value: &Value| self.ctx().is_plain_tensor(self.graph.ty(value));
        !self.ctx().operator_data(node.operator).has(Traits::RULES_NEED_PLAIN_TYPES)
            || node.operands[..node.operands.len().min(8)].iter().all(is_plain)
                && node.value.iter().all(is_plain)
            || self.only_moves_quantized(node)
    }

    /// Whether the node moves quantized elements among tensors of static shape, and leaves each what it was.
    #[cold]
    fn only_moves_quantized(&self, node: &Node) -> bool {
        let ctx = self.ctx();
        let (Some(only_moves), Some(result)) =
            (ctx.operator_data(node.operator).def().only_moves, node.value)
        else {
            return false;
        };
        let is_static = |&ty: &Type| {
            ctx.static_count(ty).is_some() && ctx.tensor_type(ty).is_some_and(|it| it.encoding.is_none())
        };
        let operands: SmallVec<[Ref; 3]> = node.operands.iter().map(|&operand| operand.into()).collect();
        self.charge(operands.len()).is_some()
            && self.view(node.operator, None, &operands, &[self.graph.ty(result)], |op| {
                op.operand_types.iter().chain(op.result_types).all(is_static) && only_moves(op)
            })
    }

    /// An op with one result that produces the value, that `accept` takes and that a pattern could match.
    pub fn producer(&self, value: Ref, accept: impl Fn(&OperatorData) -> bool) -> Option<Producer<'a>> {
        let ctx = self.ctx();
        let (operator, operands) = match value.0 {
            Operand::Old(value) => {
                let mut nodes = (0..).map_while(|nth| self.graph.producer(value, nth));
                let node = nodes.find(|it| {
                    it.result_count == 1 && accept(ctx.operator_data(it.operator)) && self.may_match(it)
                })?;
                self.charge(node.operands.len())?;
                (node.operator, node.operands.iter().map(|&operand| operand.into()).collect())
            }
            Operand::New { planned, .. } => match &self.planned[planned as usize] {
                Planned::Op { operator, operands, types, .. }
                    if types.len() == 1 && accept(ctx.operator_data(*operator)) =>
                {
                    (*operator, operands.clone())
                }
                _ => return None,
            },
        };
        Some(Producer { operator: ctx.operator_data(operator), operands })
    }

    /// The elements of a value that comes straight from a constant op.
    pub fn literal(&self, value: Ref) -> Option<DenseElements> {
        match value.0 {
            Operand::Old(value) => {
                let elements = self.graph.constant(value)?;
                self.trace.inspect(|trace| trace.note(super::Step::Read(value)));
                Some(elements.clone())
            }
            Operand::New { planned, .. }
                if let Planned::Constant(elements) = &self.planned[planned as usize] =>
            {
                Some(elements.clone())
            }
            Operand::New { .. } => None,
        }
    }

    /// Like [`elements`](Self::elements), for a value that only has not been folded yet.
    pub(super) fn elements_to_come(&self, value: Ref) -> Option<DenseElements> {
        let is_to_come = matches!(value.0, Operand::Old(old) if self.graph.is_before_folding() && self.graph.will_fold(old));
        // A broadcast of one element may have none.
        let has_any = || self.ctx().static_count(self.ty(value)).is_some_and(|count| count > 0);
        (is_to_come && has_any()).then(|| self.elements(value))?
    }

    /// The operand of the broadcast that makes the value.
    fn broadcast_source(&self, value: Ref) -> Option<Ref> {
        self.producer(value, |op| op.has(Traits::BROADCAST))?.operands.first().copied()
    }

    /// Whether the value is a constant, a broadcast of one, or built by this rule from such values.
    pub fn is_constant(&self, value: Ref) -> bool {
        self.is_constant_within(value, MAX_CONSTANT_DEPTH)
    }

    fn is_constant_within(&self, value: Ref, depth: usize) -> bool {
        let is_constant = |&operand: &Ref| {
            depth > 0 && self.charge(1).is_some() && self.is_constant_within(operand, depth - 1)
        };
        match value.0 {
            Operand::Old(old) if self.graph.will_fold(old) || self.graph.constant(old).is_some() => true,
            Operand::Old(_) => self
                .producer(value, |op| op.has(Traits::BROADCAST))
                .is_some_and(|it| it.operands.iter().all(is_constant)),
            Operand::New { planned, .. } => match &self.planned[planned as usize] {
                Planned::Constant(_) => true,
                Planned::Op { operands, .. } => !operands.is_empty() && operands.iter().all(is_constant),
                Planned::Outlined(_) => false,
            },
        }
    }

    /// The elements of a value for which [`is_constant`](Self::is_constant) holds, computed if need be.
    pub fn constant(&self, value: Ref) -> Option<DenseElements> {
        self.literal(value)
            .or_else(|| self.is_constant(value).then(|| self.evaluate(value, MAX_CONSTANT_DEPTH)).flatten())
    }

    /// A tensor that has the same elements as the constant, but without the repeats of a broadcast.
    pub fn elements(&self, mut value: Ref) -> Option<DenseElements> {
        for _ in 0..MAX_CONSTANT_DEPTH {
            if let found @ Some(_) = self.literal(value) {
                return found;
            }
            match (self.broadcast_source(value), value.0) {
                (Some(source), _) => value = source,
                (None, Operand::Old(old)) if !self.graph.will_fold(old) => return None,
                (None, _) => break,
            }
        }
        self.constant(value)
    }

    fn evaluate(&self, value: Ref, depth: usize) -> Option<DenseElements> {
        if let found @ Some(_) = self.literal(value) {
            return found;
        }
        // Helpers would take the stored integers of a quantized value for its numbers.
        self.charge(1).filter(|()| depth > 0 && self.ctx().quantized(self.ty(value)).is_none())?;
        let (operator, body, operands, types, result) = match value.0 {
            Operand::Old(old) => {
                let mut nodes = (0..).map_while(|nth| self.graph.producer(old, nth));
                let is_ready = |it: &Node| {
                    it.result_count == 1
                        && it.operands.iter().all(|&operand| self.is_constant(operand.into()))
                };
                let node = nodes.find(is_ready)?;
                let operands = node.operands.iter().map(|&operand| operand.into()).collect();
                (node.operator, node.body, operands, smallvec::smallvec![self.ty(value)], 0)
            }
            Operand::New { planned, result } => match self.planned[planned as usize].clone() {
                Planned::Op { operator, body, operands, types } => {
                    (operator, body, operands, types, result as usize)
                }
                Planned::Constant(elements) => return Some(elements),
                Planned::Outlined(_) => return None,
            },
        };
        let inputs = operands.iter().map(|&operand| self.evaluate(operand, depth - 1).map(Datum::from));
        let inputs = inputs.collect::<Option<Data>>()?;
        let mut interpreter = Interpreter::for_folding(self.module, self.symbols, CONDITION_BUDGET);
        let results = self.view(operator, body, &operands, &types, |op| interpreter.apply(op, None, &inputs));
        results.ok()?.get(result)?.tensor().ok().cloned()
    }

    /// Replaces a planned op by its result, if its operands are constants that together are at least as large.
    pub(super) fn fold_planned(&mut self, planned: u32) -> Option<()> {
        let Planned::Op { operands, types, .. } = &self.planned[planned as usize] else { return None };
        let bytes = |&operand: &Ref| Some(self.elements(operand)?.stored_bytes());
        let room: usize = operands.iter().map(bytes).sum::<Option<_>>().filter(|_| types.len() == 1)?;
        let result = self.constant(Ref(Operand::New { planned, result: 0 }))?;
        (result.is_splat() || result.stored_bytes() <= room).then_some(())?;
        self.planned[planned as usize] = Planned::Constant(result);
        self.trace.inspect(|trace| trace.note(super::Step::Folded));
        Some(())
    }

    /// Bounds on the elements of a real, integer or Boolean value.
    pub(crate) fn range(&self, value: Ref) -> Option<Range> {
        let whole = Range::of_type(self.ctx().element_type(self.ty(value))?)?;
        Some(self.known_range(value, MAX_RANGE_DEPTH).unwrap_or(whole))
    }

    fn known_range(&self, value: Ref, depth: usize) -> Option<Range> {
        if let Some(elements) = self.literal(value) {
            return Range::of_constant(&elements, MAX_RANGE_ELEMENTS);
        }
        if let Operand::Old(old) = value.0
            && let kept @ Some(_) = self.graph.range(old)
        {
            return kept;
        }
        let depth = depth.checked_sub(1)?;
        let producer = self.producer(value, |operator| operator.def().range.is_some())?;
        let known_range = &|index: usize| self.known_range(*producer.operands.get(index)?, depth);
        let repeats_operand = producer.operands.first() == producer.operands.last();
        self.view_of(&producer, |op| {
            let op = &OpView { result_types: &[self.ty(value)], ..*op };
            RangeQuery { op, known_range, repeats_operand }.answer()
        })
    }

    /// The elements of a small integer value, as far as they are known.
    pub fn known_ints(&self, value: Ref) -> Option<KnownInts> {
        self.view(self.root.operator, None, &[value], &[], |op| op.known_ints(0))
    }

    /// A new constant, in the root's dialect; `none` if its shape is beyond the limits of a type.
    pub fn make_constant(&mut self, elements: DenseElements) -> Val {
        if !is_within_limits(elements.shape()) {
            return Val::None;
        }
        self.planned.push(Planned::Constant(elements));
        Ref(Operand::New { planned: self.planned.len() as u32 - 1, result: 0 }).into()
    }

    /// Counts the value's op as matched, so that an e-graph of the match has it too.
    pub(super) fn include(&mut self, value: Ref) {
        if let Operand::Old(value) = value.0 {
            let node = self.graph.producer(value, 0).filter(|node| self.may_match(node));
            self.included.extend(node.map(|node| node.id));
        }
    }

    /// A new op without attributes on two values, placed as the root is.
    pub(super) fn make_binary(&mut self, name: OpName, operands: [Ref; 2]) -> Option<Ref> {
        self.charge(2)?;
        let ctx = self.ctx();
        let inherited = ctx.entries(ctx.operator_data(self.root.operator).inherited);
        let operator = ctx.operator(name, &[], inherited).ok()?;
        let types = self.view(operator, None, &operands, &[], |op| op.verify()).ok()?;
        let can_run = self.view(operator, None, &operands, &types, |op| self.can_make(op));
        (can_run && types.len() == 1 && ctx.def(name).regions.contains(&0)).then_some(())?;
        self.planned.push(Planned::Op { operator, body: None, operands: operands[..].into(), types });
        Some(Ref(Operand::New { planned: self.planned.len() as u32 - 1, result: 0 }))
    }

    /// Shows a producer to `look` as its own hooks see it, but without result types.
    pub fn view_of<T>(&self, producer: &Producer<'a>, look: impl FnOnce(&OpView) -> T) -> T {
        let Producer { operator, operands } = producer;
        let operand_types = short_list(operands.iter().map(|&operand| self.ty(operand)));
        let surroundings = &Operands(self, operands);
        look(&OpView {
            ctx: self.ctx(),
            operator,
            operand_types: &operand_types,
            result_types: &[],
            body: None,
            surroundings,
        })
    }

    /// Whether the back end can run a new op, and the output's format can hold it.
    pub(super) fn can_make(&self, op: &OpView) -> bool {
        self.back_end.can_run(op) && op.ctx.allows_new_op(op)
    }

    pub(super) fn view<T>(
        &self,
        operator: Operator,
        body: Option<OpName>,
        operands: &[Ref],
        result_types: &[Type],
        look: impl FnOnce(&OpView) -> T,
    ) -> T {
        let (ctx, operand_types) = (self.ctx(), short_list(operands.iter().map(|&operand| self.ty(operand))));
        let surroundings = &Operands(self, operands);
        look(&OpView {
            ctx,
            operator: ctx.operator_data(operator),
            operand_types: &operand_types,
            result_types,
            body,
            surroundings,
        })
    }
}

struct Operands<'s, 'a>(&'s Scope<'a>, &'s [Ref]);

impl Surroundings for Operands<'_, '_> {
    fn constant(&self, operand: usize) -> Option<DenseElements> {
        self.0.constant(*self.1.get(operand)?)
    }

    fn partial(&self, operand: usize) -> Option<KnownInts> {
        if let Operand::Old(value) = self.1.get(operand)?.0 { self.0.graph.partial(value) } else { None }
    }
}
