//! Matching a rule at one op, by backtracking over producers, operand orders and splits of lists.

mod conclusion;
mod every;

use std::cell::Cell;
use std::ops::ControlFlow::{self, Continue};

use smallvec::SmallVec;

use super::ast::{BODY, Expr, ExprKind, OpPattern, OpRef, OperandPattern, Slot};
use super::explain::Setback;
use super::interpret::{Bound, Machine, SlotSet};
use super::plan::Plan;
use super::{Arrow, BackEnd, Graph, Math, Misses, Node, Scope, Trigger};
use crate::ir::{Module, SymbolTable, Value};

/// The steps that one attempt at one rule may always take: this many, and more for each operand of its root.
const OWN_STEPS: usize = 2000;
const OWN_STEPS_PER_OPERAND: usize = 128;
/// The most steps that it may take beyond those, while there are [`SpareSteps`].
const MAX_BORROWED_STEPS: usize = 18_000;

/// The steps that long attempts share. Without that bound, n ops that each read one list of n would take n².
pub(crate) struct SpareSteps(Cell<usize>);

impl SpareSteps {
    pub fn new(steps: usize) -> Self {
        Self(Cell::new(steps))
    }

    pub fn are_used_up(&self) -> bool {
        self.0.get() == 0
    }
}

/// Finds the ways in which rules match a graph.
#[derive(Clone, Copy)]
pub(crate) struct Matcher<'a> {
    pub module: &'a Module,
    pub symbols: &'a SymbolTable,
    pub graph: &'a dyn Graph,
    pub math: Math,
    pub back_end: &'a dyn BackEnd,
    /// `None` for a graph without long lists, where every attempt may borrow.
    pub spare_steps: Option<&'a SpareSteps>,
    /// Who hears why rules do not apply.
    pub misses: Option<&'a Misses>,
    /// Where to note what the rules ask.
    pub trace: Option<&'a super::Trace>,
}

/// What takes each match, and says whether to look for more.
pub(crate) type Found<'f, 'r> = &'f mut dyn FnMut(Trigger<'r>, Plan) -> ControlFlow<()>;

impl<'a> Matcher<'a> {
    /// Tries each of `triggers` at `root`, in order.
    pub fn run<'r: 'a>(
        self,
        triggers: impl IntoIterator<Item = Trigger<'r>>,
        root: Node<'a>,
        found: Found<'_, 'r>,
    ) -> ControlFlow<()> {
        let mut triggers = triggers.into_iter().peekable();
        let Some(&trigger) = triggers.peek() else { return Continue(()) };
        let Self { module, symbols, graph, math, back_end, spare_steps, misses, trace } = self;
        let scope = Scope {
            module,
            symbols,
            graph,
            back_end,
            root,
            math,
            planned: Vec::new(),
            fuel: Cell::new(0),
            has_counted_uses: Cell::new(false),
            included: Vec::new(),
            explains: false,
            refusal: None,
            trace,
        };
        let mut search = Search {
            machine: Machine::new(scope),
            math,
            trigger,
            nodes: SmallVec::new(),
            root_values: SmallVec::new(),
            exhausted: None,
            siblings: Vec::new(),
            misses,
            found,
        };
        // The root's operands pay for one attempt, not for one at each of its results.
        let own_steps =
            OWN_STEPS + if root.position == 0 { OWN_STEPS_PER_OPERAND * root.operands.len() } else { 0 };
        triggers.try_for_each(|trigger| {
            let loan = spare_steps.map_or(MAX_BORROWED_STEPS, |spare| spare.0.get().min(MAX_BORROWED_STEPS));
            search.machine.scope.fuel.set(own_steps + loan);
            let flow = search.start(trigger);
            if let Some(SpareSteps(spare)) = spare_steps {
                spare.set(spare.get() - loan.saturating_sub(search.machine.scope.fuel.get()));
            }
            flow
        })
    }
}

struct Search<'a, 'r, 'f> {
    machine: Machine<'a>,
    math: Math,
    trigger: Trigger<'r>,
    nodes: SmallVec<[usize; 6]>,
    /// The values of the roots so far.
    root_values: SmallVec<[Option<Value>; 2]>,
    /// The number of a rule for which no more siblings are tried.
    exhausted: Option<usize>,
    /// What a pattern with `every` has matched so far, last op first.
    siblings: Vec<every::Sibling>,
    misses: Option<&'a Misses>,
    found: Found<'f, 'r>,
}

impl<'a, 'r: 'a> Search<'a, 'r, '_> {
    fn start(&mut self, trigger: Trigger<'r>) -> ControlFlow<()> {
        let (rule, root) = (trigger.rule, self.machine.scope.root);
        // A rule for all of an op's results is tried at the first of them.
        if rule.roots[trigger.root][0].result.is_none() && root.position > 0 {
            return Continue(());
        }
        self.trigger = trigger;
        let machine = &mut self.machine;
        machine.scope.explains = self.misses.is_some_and(|misses| misses.follows(trigger));
        if machine.bound.len() < rule.slot_count {
            machine.bound.resize(rule.slot_count.max(24), Bound::Absent);
        }
        machine.is_bound = SlotSet::default();
        for (slot, member) in rule.family.rows[trigger.row].iter().enumerate() {
            machine.bound[slot] = Bound::Member(member);
            machine.is_bound.toggle(slot);
        }
        let patterns = &rule.roots[trigger.root];
        if let OpRef::Slot(slot) = patterns[0].op {
            machine.bound[slot] = Bound::Op(machine.scope.ctx().operator_data(root.operator).name());
        }
        self.root(&root, patterns)
    }

    fn root(&mut self, node: &Node<'a>, patterns: &'r [OpPattern]) -> ControlFlow<()> {
        self.root_values.push(node.value);
        let flow = self.node(node, patterns, true);
        self.root_values.pop();
        flow
    }

    /// Says what has just failed, if anyone asks. It counts only if no attempt came further.
    #[inline]
    fn note(&mut self, setback: Setback) {
        if self.machine.scope.explains
            && let Some(misses) = self.misses
        {
            self.machine.explain(misses, self.trigger, self.nodes.len(), setback);
        }
    }

    fn value_in(&self, slot: Slot) -> Option<Value> {
        if let Bound::Value(value) = self.machine.bound(slot)? { Some(value) } else { None }
    }

    /// Matches the ops that remain of the current root, and all that follows.
    fn advance(&mut self, patterns: &'r [OpPattern]) -> ControlFlow<()> {
        let graph = self.machine.scope.graph;
        if let Some(pattern) = patterns.first() {
            let Some(value) = self.value_in(pattern.value) else { return Continue(()) };
            for node in (0..).map_while(|nth| graph.producer(value, nth)) {
                if self.has_name(&node, pattern) && self.machine.scope.may_match(&node) {
                    self.node(&node, patterns, false)?;
                }
            }
            self.note(Setback::Producer(pattern, value));
        } else if let Some(every) = &self.trigger.rule.every {
            self.sibling(every)?;
        } else if self.root_values.len() < self.trigger.rule.roots.len() {
            self.next_root()?;
        } else if graph.is_new_match(&self.nodes) {
            self.conclude()?;
        } else {
            self.note_match();
        }
        Continue(())
    }

    /// Further matches of many roots would mostly be the same ones in another order, and flood an e-graph.
    fn note_match(&mut self) {
        if self.root_values.len() > 2 && self.trigger.rule.arrow == Arrow::Alternative {
            self.exhausted = Some(self.trigger.number);
        }
    }

    #[inline(never)]
    fn next_root(&mut self) -> ControlFlow<()> {
        let (Trigger { rule, root: first, .. }, Scope { graph, root, .. }) =
            (self.trigger, &self.machine.scope);
        let Some((shared, reach)) = rule.shared.and_then(|(slot, reach)| Some((self.value_in(slot)?, reach)))
        else {
            return Continue(());
        };
        let patterns = &rule.roots[(first + self.root_values.len()) % rule.roots.len()];
        let siblings = graph.siblings(shared, reach, root);
        if siblings.len() + 1 < rule.roots.len() {
            self.note(Setback::Sibling(&patterns[0]));
            return Continue(());
        }
        for node in siblings {
            if self.exhausted == Some(self.trigger.number) {
                break;
            }
            if !self.root_values.contains(&node.value)
                && self.has_name(&node, &patterns[0])
                && self.machine.scope.may_match(&node)
            {
                self.root(&node, patterns)?;
            }
        }
        self.note(Setback::Sibling(&patterns[0]));
        Continue(())
    }

    #[inline]
    fn has_name(&self, node: &Node, pattern: &OpPattern) -> bool {
        let ctx = self.machine.scope.ctx();
        let info = ctx.operator_data(node.operator);
        let wanted = match &pattern.op {
            OpRef::Named(wanted) => wanted,
            OpRef::Slot(slot) => match self.machine.bound(*slot) {
                Some(Bound::Member(Expr { kind: ExprKind::Op(wanted), .. })) => wanted,
                other => return matches!(other, Some(Bound::Op(wanted)) if wanted == info.name()),
            },
        };
        info.is_named(ctx, *wanted)
    }

    /// Sets the slot, or compares with what it holds.
    #[inline(always)]
    fn bind(&mut self, slot: Slot, bound: Bound<'a>) -> Option<()> {
        if self.machine.is_bound.has(slot) {
            return self.compare(self.machine.bound[slot], bound);
        }
        self.machine.bound[slot] = bound;
        self.machine.is_bound.toggle(slot);
        Some(())
    }

    #[inline(never)]
    fn compare(&mut self, held: Bound, other: Bound) -> Option<()> {
        let is_same = match (held, other) {
            (Bound::Value(a), Bound::Value(b)) => a == b,
            (Bound::Attr(a), Bound::Attr(b)) => a == b,
            _ => self.machine.read(held)?.equals(&self.machine.read(other)?),
        };
        is_same.then_some(())
    }

    /// Matches the first of `patterns` at `node`, and all that follows.
    fn node(&mut self, node: &Node<'a>, patterns: &'r [OpPattern], is_root: bool) -> ControlFlow<()> {
        let Some((pattern, later)) = patterns.split_first() else { return Continue(()) };
        let (before, mut flow) = (self.machine.is_bound, Continue(()));
        if self.head(node, pattern, is_root).is_some() {
            self.nodes.push(node.id);
            let with_head = self.machine.is_bound;
            flow = self.operands(&pattern.operands, node.operands, later);
            self.machine.is_bound = with_head;
            if let (Continue(()), &[OperandPattern::One(first), OperandPattern::One(second)], &[a, b]) =
                (flow, &pattern.operands[..], node.operands)
                && a != b
                && self.machine.scope.commutes(node.operator, a)
                && self.bind(first, Bound::Value(b)).is_some()
                && self.bind(second, Bound::Value(a)).is_some()
            {
                flow = self.advance(later);
            }
            self.nodes.pop();
            self.note(Setback::Operands(pattern, node));
        } else {
            self.note(Setback::Head(pattern, node));
        }
        self.machine.is_bound = before;
        flow
    }

    /// Matches all of an op but its operands.
    #[inline]
    fn head(&mut self, node: &Node<'a>, pattern: &'r OpPattern, is_root: bool) -> Option<()> {
        let scope = &self.machine.scope;
        scope.charge(1)?;
        let ctx = scope.ctx();
        let is_exact = |&value: &Value| {
            ctx.element_type(scope.graph.ty(value)).is_some_and(|it| it.is_integer() || it.is_bool())
        };
        // The index has only passed such a rule if it needs its mode on floats alone.
        if self.trigger.rule.math > self.math && !node.operands.iter().chain(&node.value).all(is_exact) {
            return None;
        }
        match pattern.result {
            Some(slot) => self.bind(slot, Bound::Position(node.position))?,
            None if !is_root && node.result_count != 1 => return None,
            None => {}
        }
        if let Some(value) = node.value.filter(|_| is_root) {
            self.bind(pattern.value, Bound::Value(value))?;
        }
        let (info, mut body) = (ctx.operator_data(node.operator), node.body);
        for (key, slot, _) in &pattern.attributes {
            let named_body = body.take_if(|_| **key == *BODY).map(Bound::Op);
            self.bind(
                *slot,
                info.plain_attr(ctx.name_of(*key)).map(Bound::Attr).or(named_body).unwrap_or(Bound::Absent),
            )?;
        }
        if let Some(slot) = pattern.rest {
            return self.bind(slot, Bound::Others(node.operator, body, pattern));
        }
        (body.is_none() && info.optional_settings.iter().all(|&key| pattern.names_key(ctx, key)))
            .then_some(())
    }

    /// Leaves the slots bound, for the caller to undo.
    fn operands(
        &mut self,
        mut patterns: &[OperandPattern],
        mut operands: &'a [Value],
        later: &'r [OpPattern],
    ) -> ControlFlow<()> {
        while let ([OperandPattern::One(slot), more_patterns @ ..], [operand, more @ ..]) =
            (patterns, operands)
        {
            if self.bind(*slot, Bound::Value(*operand)).is_none() {
                return Continue(());
            }
            (patterns, operands) = (more_patterns, more);
        }
        let [OperandPattern::Many(slot), patterns @ ..] = patterns else {
            return if patterns.is_empty() && operands.is_empty() {
                self.advance(later)
            } else {
                Continue(())
            };
        };
        let singles = patterns.iter().filter(|pattern| matches!(pattern, OperandPattern::One(_))).count();
        let Some(most) = operands.len().checked_sub(singles) else { return Continue(()) };
        let before = self.machine.is_bound;
        for length in if singles == patterns.len() { most } else { 0 }..most + 1 {
            if self.machine.scope.charge(1).is_none() {
                break;
            }
            if self.bind(*slot, Bound::Operands(&operands[..length])).is_some() {
                self.operands(patterns, &operands[length..], later)?;
            }
            self.machine.is_bound = before;
        }
        Continue(())
    }
}
