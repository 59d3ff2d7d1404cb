//! What the matcher needs of a graph. Both a module and an e-graph provide it.

use crate::ir::{KnownInts, OpName, Operator, Range, Type, Value};
use crate::tensor::DenseElements;

/// An op that patterns may match.
#[derive(Clone, Copy)]
pub(crate) struct Node<'g> {
    /// Tells it from the graph's other nodes.
    pub id: usize,
    pub operator: Operator,
    /// The op that its region applies. An op with any other regions is no node.
    pub body: Option<OpName>,
    pub operands: &'g [Value],
    /// The result through which it was reached, unless it has none.
    pub value: Option<Value>,
    /// The position of `value` among its results.
    pub position: usize,
    pub result_count: usize,
}

/// How the roots of a pattern use the value that they share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// As an operand.
    Direct,
    /// As an operand of one of their operands.
    Indirect,
}

/// In an e-graph, a [`Value`] stands for a class, which may have several producers.
pub(crate) trait Graph {
    fn ty(&self, value: Value) -> Type;

    /// The value's elements, if a constant op defines it, on any device and in any scope.
    fn constant(&self, value: Value) -> Option<&DenseElements>;

    /// Whether the value will be a constant, though its elements have not been computed.
    fn will_fold(&self, _value: Value) -> bool {
        false
    }

    /// Whether nothing has been folded on purpose, so that a pattern must see through what will be.
    fn is_before_folding(&self) -> bool {
        false
    }

    /// Whether a match of these nodes could give anything that an earlier search has not.
    fn is_new_match(&self, _nodes: &[usize]) -> bool {
        true
    }

    /// The range of the value's elements, if the graph keeps those. Otherwise it is derived from the producers.
    fn range(&self, _value: Value) -> Option<Range> {
        None
    }

    fn partial(&self, value: Value) -> Option<KnownInts>;

    fn uses_at_most(&self, value: Value, count: usize) -> bool;

    /// Whether each user of the value is an op like `root` that takes it in the same place, or only moves it.
    fn is_used_alike(&self, value: Value, _root: &Node) -> bool {
        self.uses_at_most(value, 1)
    }

    /// The operator of the op that uses the value, if it has one use and the graph keeps track of that.
    fn only_user(&self, _value: Value) -> Option<Operator> {
        None
    }

    /// Whether no other result of the value's op is used.
    fn is_only_used_result(&self, value: Value) -> bool;

    /// The operator that defines the value, even if it is no node.
    fn operator(&self, value: Value) -> Option<Operator>;

    /// One of the nodes in scope that produce the value.
    fn producer(&self, value: Value, nth: usize) -> Option<Node<'_>>;

    /// Those whose operators pass the test.
    #[inline]
    fn producers_if(&self, value: Value, test: impl Fn(Operator) -> bool) -> impl Iterator<Item = Node<'_>>
    where
        Self: Sized,
    {
        (0..).map_while(move |nth| self.producer(value, nth)).filter(move |node| test(node.operator))
    }

    /// Nodes with one result that use the value and could be replaced together with `root`, the latest first.
    fn siblings(&self, value: Value, reach: Reach, root: &Node) -> Vec<Node<'_>>;
}
