//! The module as patterns see it.

use super::state::State;
use crate::ir::{Block, KnownInts, Module, Op, Operator, Type, Use, Value};
use crate::rule::{Graph, Node, Reach};
use crate::tensor::DenseElements;

/// How far back in its block the other roots of a pattern are looked for.
pub(super) const SIBLING_DISTANCE: usize = 128;

/// Each use of a value may ask about all others, so the question is put to no more than these.
const MAX_ALIKE_USES: usize = 128;

/// The widest op that goes into an e-graph.
const MAX_EGRAPH_OPERANDS: usize = 64;
const MAX_EGRAPH_RESULTS: usize = 8;

pub(super) fn fits_egraph(module: &Module, op: Op) -> bool {
    module.operands(op).len() <= MAX_EGRAPH_OPERANDS
        && (1..=MAX_EGRAPH_RESULTS).contains(&module.results(op).len())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Viewpoint {
    /// Sees the module as it is.
    Simplifier,
    /// Also takes for constants the values that will be folded later.
    BeforeFolding,
    /// Sees what an e-graph of it would: every value has one use, and very wide ops are not there.
    EGraph,
}

/// The module, as seen from one block.
#[derive(Clone, Copy)]
pub(super) struct ModuleGraph<'a> {
    pub module: &'a Module,
    pub state: &'a State,
    pub block: Block,
    pub viewpoint: Viewpoint,
}

impl<'a> ModuleGraph<'a> {
    /// The op as a node, reached through the result at `position`.
    #[inline(always)]
    pub fn node(&self, op: Op, position: usize) -> Option<Node<'a>> {
        let module = self.module;
        let body = if module.regions(op).is_empty() { None } else { Some(module.simple_body(op)?) };
        let (result_count, operands) = (module.results(op).len(), module.operands(op));
        Some(Node {
            id: op.index(),
            operator: module.operator(op),
            body,
            operands,
            value: (position < result_count).then(|| module.result(op, position)),
            position,
            result_count,
        })
    }
}

impl Graph for ModuleGraph<'_> {
    fn ty(&self, value: Value) -> Type {
        self.module.known_type(value)
    }

    #[inline]
    fn constant(&self, value: Value) -> Option<&DenseElements> {
        self.module.constant(value)
    }

    fn is_before_folding(&self) -> bool {
        self.viewpoint == Viewpoint::BeforeFolding
    }

    fn will_fold(&self, value: Value) -> bool {
        self.is_before_folding()
            && self.module.producer(value).is_some_and(|op| self.state.ops[op.index()].constant_depth > 0)
    }

    fn partial(&self, value: Value) -> Option<KnownInts> {
        self.state.partials.get(&value).cloned()
    }

    fn uses_at_most(&self, value: Value, count: usize) -> bool {
        count >= if self.viewpoint == Viewpoint::EGraph { 1 } else { self.module.use_count(value) }
    }

    fn is_used_alike(&self, value: Value, root: &Node) -> bool {
        let module = self.module;
        let is_alike = |Use { op, index }| match module.operands(op) {
            [_] => module.info(op).def().only_moves.is_some(),
            _ => module.operator(op) == root.operator && root.operands.get(index) == Some(&value),
        };
        self.uses_at_most(value, 1)
            || module.use_count(value) <= MAX_ALIKE_USES && module.uses(value).all(is_alike)
    }

    fn only_user(&self, value: Value) -> Option<Operator> {
        let has_one = self.viewpoint != Viewpoint::EGraph && self.module.use_count(value) == 1;
        let user = self.module.uses(value).next().filter(|_| has_one)?.op;
        (self.module.block_of(user) == Some(self.block)).then(|| self.module.operator(user))
    }

    fn is_only_used_result(&self, value: Value) -> bool {
        let module = self.module;
        module
            .producer(value)
            .is_some_and(|op| module.results(op).all(|other| other == value || module.use_count(other) == 0))
    }

    fn operator(&self, value: Value) -> Option<Operator> {
        self.module.defining_operator(value)
    }

    #[inline(always)]
    fn producer(&self, value: Value, nth: usize) -> Option<Node<'_>> {
        let op = self.module.producer(value).filter(|_| nth == 0)?;
        let (block, scope) =
            (self.module.block_of(op)?, |block: Block| self.state.blocks[block.index()].scope);
        let is_hidden = self.viewpoint == Viewpoint::EGraph && !fits_egraph(self.module, op);
        if !is_hidden && (block == self.block || scope(block) == scope(self.block)) {
            self.node(op, value.index() - self.module.result(op, 0).index())
        } else {
            None
        }
    }

    #[inline(always)]
    fn producers_if(&self, value: Value, test: impl Fn(Operator) -> bool) -> impl Iterator<Item = Node<'_>> {
        let op = self.module.producer(value).filter(|&op| test(self.module.operator(op)));
        op.and_then(|_| self.producer(value, 0)).into_iter()
    }

    fn siblings(&self, value: Value, reach: Reach, root: &Node) -> Vec<Node<'_>> {
        let (module, source) = (self.module, self.module.producer(value));
        let earlier =
            std::iter::successors(module.previous(Op::from_index(root.id)), |&op| module.previous(op));
        let takes = |op: Op| module.operands(op).iter().take(8).any(|&it| it == value);
        let uses_it = |&op: &Op| {
            module.results(op).len() == 1
                && match reach {
                    Reach::Direct => takes(op),
                    Reach::Indirect => {
                        module.operands(op).iter().take(8).any(|&it| module.producer(it).is_some_and(takes))
                    }
                }
        };
        // One op with several results, such as a split, may lead to many siblings.
        let onward = |user: Op| match reach {
            Reach::Direct => 1,
            Reach::Indirect => module.results(user).len().max(1),
        };
        let most: usize = module.uses(value).take(SIBLING_DISTANCE + 1).map(|it| onward(it.op)).sum();
        earlier
            .take(SIBLING_DISTANCE)
            .take_while(|&op| Some(op) != source)
            .filter(uses_it)
            .take(most.saturating_sub(1))
            .filter_map(|op| self.node(op, 0))
            .collect()
    }
}
