//! Matching rules in an e-graph, around the nodes that have changed.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use egg::Id;
use smallvec::SmallVec;

use super::analysis::{ClassData, constant_in};
use super::egraph::{Environment, Match, WindowGraph};
use super::language::{Head, class_of, value_of};
use crate::ir::{KnownInts, Operator, Range, Type, Value};
use crate::rule::{Arrow, Graph, Matcher, Node, Reach, Trigger};
use crate::tensor::DenseElements;

/// How many levels above a change patterns are matched again.
const LEVELS_ABOVE_CHANGE: usize = 2;
/// The most other roots that a pattern is tried with.
const MAX_SIBLINGS: usize = 8;

/// The e-graph as the matcher sees it: a value is a class, and has as many producers as that has nodes.
pub(super) struct Search<'g, 'a, 'r> {
    graph: &'g WindowGraph<'a, 'r>,
    /// How many of the graph's changes an earlier search has seen.
    seen: usize,
    /// By id: the classes that have been looked up. egg hashes the id each time, and patterns ask very often.
    classes: Vec<OnceCell<&'g ClassData>>,
    /// By id: the nodes of each class that patterns can match. They ask for one after another.
    producers: Vec<OnceCell<SmallVec<[Id; 4]>>>,
}

/// A node at which to match.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Start {
    class: Id,
    node: Id,
    /// How far beneath it the nearest change is.
    distance: usize,
}

impl<'g, 'a, 'r> Search<'g, 'a, 'r> {
    pub fn new(graph: &'g WindowGraph<'a, 'r>, seen: usize) -> Self {
        let count = graph.nodes.len();
        Self { graph, seen, classes: vec![OnceCell::new(); count], producers: vec![OnceCell::new(); count] }
    }

    /// Up to `limit` matches that involve a change. Of `=>` rules, the first at each node.
    pub fn matches(&self, arrow: Arrow, limit: usize) -> Vec<Match<'r>> {
        let Environment { module, symbols, options, index, .. } = self.graph.environment;
        let back_end = options.target();
        let matcher = Matcher {
            module,
            symbols,
            graph: self,
            math: options.math,
            back_end,
            spare_steps: None,
            misses: None,
            trace: None,
        };
        let mut matches = Vec::new();
        for Start { class, node, distance } in self.starts() {
            let Some(root) = self.node(node, class).filter(|node| node.result_count == 1) else { continue };
            if self.will_fold(value_of(class)) {
                continue;
            }
            // Searching for siblings is dear, and the simplifier will apply those `=>` rules afterwards.
            let is_worth_trying = |trigger: &Trigger| {
                trigger.size() > distance && (arrow == Arrow::Alternative || !trigger.rule.has_siblings())
            };
            let triggers = index.candidates(module.ctx(), self, &root, arrow);
            let _ = matcher.run(triggers.filter(is_worth_trying), root, &mut |trigger, plan| {
                let is_final = arrow == Arrow::Always && !plan.depends_on_uses;
                matches.push(Match { trigger, operator: root.operator, plan });
                if is_final || matches.len() >= limit {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            if matches.len() >= limit {
                break;
            }
        }
        matches
    }

    /// The changed nodes and those not far above them, in a fixed order.
    fn starts(&self) -> Vec<Start> {
        let egraph = &self.graph.egraph;
        let start = |node: Id, distance| Start { class: egraph.find(node), node, distance };
        let mut starts: Vec<Start> =
            self.graph.changes[self.seen..].iter().map(|&node| start(node, 0)).collect();
        let mut level = 0..starts.len();
        for distance in 1..=LEVELS_ABOVE_CHANGE {
            let mut classes: Vec<Id> = starts[level.clone()].iter().map(|it| it.class).collect();
            classes.sort_unstable();
            classes.dedup();
            let users = classes.into_iter().flat_map(|class| egraph[class].parents());
            starts.extend(users.filter(|&user| !self.has_changed(user)).map(|user| start(user, distance)));
            level = level.end..starts.len();
        }
        starts.sort_unstable();
        starts.dedup_by_key(|start| start.node);
        starts
    }

    fn has_changed(&self, node: Id) -> bool {
        self.graph.node(node).changed_at > self.seen
    }

    #[inline]
    fn class(&self, value: Value) -> &ClassData {
        self.classes[value.index()].get_or_init(|| self.graph.class(class_of(value)))
    }

    /// `None` for a node that patterns cannot match.
    #[inline]
    fn node(&self, id: Id, class: Id) -> Option<Node<'_>> {
        let info = Some(self.graph.node(id)).filter(|info| info.is_matchable)?;
        let Head::Op(op) = &self.graph.egraph.analysis.heads[info.head] else { return None };
        Some(Node {
            id: id.into(),
            operator: op.operator,
            body: op.body,
            operands: &info.operands,
            value: Some(value_of(class)),
            position: op.position,
            result_count: op.types.len(),
        })
    }
}

impl Graph for Search<'_, '_, '_> {
    fn ty(&self, value: Value) -> Type {
        self.class(value).ty
    }

    fn constant(&self, value: Value) -> Option<&DenseElements> {
        constant_in(self.graph.environment.module.ctx(), self.class(value))
    }

    fn will_fold(&self, value: Value) -> bool {
        self.class(value).fold.is_some()
    }

    fn is_new_match(&self, nodes: &[usize]) -> bool {
        nodes.iter().any(|&id| self.has_changed(id.into()))
    }

    fn range(&self, value: Value) -> Option<Range> {
        let (ctx, class) = (self.graph.environment.module.ctx(), self.class(value));
        class.range.or_else(|| Range::of_type(ctx.element_type(class.ty)?))
    }

    fn partial(&self, value: Value) -> Option<KnownInts> {
        self.graph.environment.partials.get(&self.class(value).value?).cloned()
    }

    fn uses_at_most(&self, _: Value, count: usize) -> bool {
        count >= 1
    }

    fn is_only_used_result(&self, _: Value) -> bool {
        true
    }

    fn operator(&self, value: Value) -> Option<Operator> {
        match self.class(value).value {
            Some(value) => self.graph.environment.module.defining_operator(value),
            None => self.producer(value, 0).map(|node| node.operator),
        }
    }

    fn producer(&self, value: Value, nth: usize) -> Option<Node<'_>> {
        // A leaf is older than the nodes that join its class, and hides them: they only lead back to it.
        let matchable = self.producers[value.index()].get_or_init(|| {
            self.class(value).nodes.iter().copied().filter(|&id| self.graph.node(id).is_matchable).collect()
        });
        self.node(*matchable.get(nth)?, class_of(value))
    }

    fn siblings(&self, value: Value, reach: Reach, root: &Node) -> Vec<Node<'_>> {
        let egraph = &self.graph.egraph;
        let mut users = SmallVec::<[Id; 32]>::new();
        for user in egraph[class_of(value)].parents() {
            match reach {
                Reach::Direct => users.push(user),
                Reach::Indirect => users.extend(egraph[user].parents()),
            }
        }
        users.retain(|user| usize::from(*user) < root.id);
        users.sort_unstable_by_key(|&user| (egraph.find(user), user));
        users.dedup();
        let nodes = users.into_iter().filter_map(|user| self.node(user, egraph.find(user)));
        let mut siblings: Vec<_> = nodes.filter(|node| node.result_count == 1).take(MAX_SIBLINGS).collect();
        siblings.reverse();
        siblings
    }
}
