//! Matching a rule at one op, by backtracking over producers, operand orders and splits of lists.

use std::cell::Cell;
use std::ops::ControlFlow::{self, Continue};

use smallvec::SmallVec;

use super::ast::{BODY, Clause, OpPattern, OpRef, OperandPattern, Slot};
use super::interpret::{Bound, Machine};
use super::scope::{Plan, Planned, Source};
use super::{Graph, Math, Node, Ref, Scope, Trigger, Val};
use crate::ir::{Entry, Module, Presence, SymbolTable, Traits, Types, Value};

/// The steps that one attempt at one rule may take, beside those for each operand of its root.
const FUEL: usize = 20_000;
const FUEL_PER_OPERAND: usize = 24;

/// Finds the ways in which rules match a graph.
#[derive(Clone, Copy)]
pub(crate) struct Matcher<'a> {
    pub module: &'a Module,
    pub symbols: &'a SymbolTable,
    pub graph: &'a dyn Graph,
    pub math: Math,
}

/// What takes each match, and says whether to look for more.
pub(crate) type Found<'f, 'r> = &'f mut dyn FnMut(Trigger<'r>, Plan) -> ControlFlow<()>;

impl<'a> Matcher<'a> {
    /// Tries each of `triggers` at `root`, in order.
    pub fn run<'r>(self, triggers: &[Trigger<'r>], root: Node<'a>, found: Found<'_, 'r>) -> ControlFlow<()> {
        let Some(&trigger) = triggers.first() else { return Continue(()) };
        let Self { module, symbols, graph, math } = self;
        let scope = Scope {
            module,
            symbols,
            graph,
            root,
            planned: Vec::new(),
            fuel: Cell::new(0),
            has_counted_uses: Cell::new(false),
        };
        let mut search = Search {
            machine: Machine::new(scope),
            math,
            trigger,
            trail: SmallVec::new(),
            nodes: SmallVec::new(),
            root_nodes: SmallVec::new(),
            found,
        };
        triggers.iter().try_for_each(|&trigger| search.start(trigger))
    }
}

/// Which op of which root is next. Roots are counted from the one that the search started at.
#[derive(Clone, Copy)]
struct Step {
    turn: usize,
    op: usize,
}

struct Search<'a, 'r, 'f> {
    machine: Machine<'a>,
    math: Math,
    trigger: Trigger<'r>,
    /// The slots that the match has set so far, to unset them when it backtracks.
    trail: SmallVec<[Slot; 24]>,
    nodes: SmallVec<[usize; 6]>,
    root_nodes: SmallVec<[Node<'a>; 2]>,
    found: Found<'f, 'r>,
}

impl<'a, 'r> Search<'a, 'r, '_> {
    fn start(&mut self, trigger: Trigger<'r>) -> ControlFlow<()> {
        let (rule, root) = (trigger.rule, self.machine.scope.root);
        // A rule for all of an op's results is tried at the first of them.
        if rule.roots[trigger.root][0].result.is_none() && root.position > 0 {
            return Continue(());
        }
        self.trigger = trigger;
        self.machine.scope.fuel.set(FUEL + FUEL_PER_OPERAND * root.operands.len());
        self.machine.slots.clear();
        self.machine.slots.resize(rule.slot_count, Bound::Unset);
        for (slot, member) in rule.family.rows[trigger.row].iter().enumerate() {
            self.machine.slots[slot] = self.machine.eval(member).map_or(Bound::Unset, Bound::Val);
        }
        self.root(root, Step { turn: 0, op: 0 })
    }

    fn patterns(&self, turn: usize) -> &'r [OpPattern] {
        let roots = &self.trigger.rule.roots;
        &roots[(self.trigger.root + turn) % roots.len()]
    }

    fn root(&mut self, node: Node<'a>, step: Step) -> ControlFlow<()> {
        self.root_nodes.push(node);
        let flow = self.node(node, step);
        self.root_nodes.pop();
        flow
    }

    /// Matches the op after `step`, and all that follows.
    fn advance(&mut self, step: Step) -> ControlFlow<()> {
        let (scope, rule) = (&self.machine.scope, self.trigger.rule);
        let (graph, root) = (scope.graph, scope.root);
        let value_in = |slot| match self.machine.bound(slot) {
            Bound::Val(Val::Value(Ref(Source::Old(value)))) => Some(*value),
            _ => None,
        };
        if let Some(pattern) = self.patterns(step.turn).get(step.op + 1) {
            let Some(value) = value_in(pattern.value) else { return Continue(()) };
            for node in (0..).map_while(|nth| graph.producer(value, nth)) {
                if self.has_name(&node, pattern) && self.machine.scope.may_match(&node) {
                    self.node(node, Step { op: step.op + 1, ..step })?;
                }
            }
        } else if step.turn + 1 < rule.roots.len() {
            let Some((shared, reach)) = rule.shared.and_then(|(slot, reach)| Some((value_in(slot)?, reach)))
            else {
                return Continue(());
            };
            let step = Step { turn: step.turn + 1, op: 0 };
            for node in graph.siblings(shared, reach, &root) {
                let is_new = self.root_nodes.iter().all(|root| root.value != node.value);
                if is_new
                    && self.has_name(&node, &self.patterns(step.turn)[0])
                    && self.machine.scope.may_match(&node)
                {
                    self.root(node, step)?;
                }
            }
        } else if graph.is_fresh(&self.nodes) {
            self.machine.scope.has_counted_uses.set(false);
            let plan = self.conclude();
            self.machine.scope.planned.clear();
            return plan.map_or(Continue(()), |plan| (self.found)(self.trigger, plan));
        }
        Continue(())
    }

    #[inline]
    fn has_name(&self, node: &Node, pattern: &OpPattern) -> bool {
        let ctx = self.machine.scope.ctx();
        let name = ctx.operator_data(node.operator).name();
        match &pattern.op {
            OpRef::Named(wanted) => ctx.op_text(name) == &**wanted,
            OpRef::Slot(slot) => {
                matches!(self.machine.bound(*slot), Bound::Val(Val::Op(wanted)) if *wanted == name)
            }
        }
    }

    /// Sets the slot, or compares with what it holds.
    #[inline]
    fn bind(&mut self, slot: Slot, bound: Bound<'a>) -> Option<()> {
        let is_same = match (&self.machine.slots[slot], &bound) {
            (Bound::Unset, _) => {
                self.machine.slots[slot] = bound;
                self.trail.push(slot);
                return Some(());
            }
            (Bound::Attr(a), Bound::Attr(b)) => a == b,
            (held, bound) => self.machine.read(held)?.equals(&self.machine.read(bound)?),
        };
        is_same.then_some(())
    }

    fn undo(&mut self, mark: usize) {
        while self.trail.len() > mark
            && let Some(slot) = self.trail.pop()
        {
            self.machine.slots[slot] = Bound::Unset;
        }
    }

    fn node(&mut self, node: Node<'a>, step: Step) -> ControlFlow<()> {
        let (pattern, mark) = (&self.patterns(step.turn)[step.op], self.trail.len());
        let mut flow = Continue(());
        if self.head(&node, pattern, step.op == 0).is_some() {
            self.nodes.push(node.id);
            flow = self.operands(&pattern.operands, node.operands, step);
            if let (Continue(()), &[OperandPattern::One(first), OperandPattern::One(second)], &[a, b]) =
                (flow, &pattern.operands[..], node.operands)
                && a != b
                && self.machine.scope.ctx().operator_data(node.operator).has(Traits::COMMUTATIVE)
                && self.bind(first, Bound::Val(Val::Value(b.into()))).is_some()
                && self.bind(second, Bound::Val(Val::Value(a.into()))).is_some()
            {
                flow = self.advance(step);
            }
            self.nodes.pop();
        }
        self.undo(mark);
        flow
    }

    /// Matches all of an op but its operands.
    fn head(&mut self, node: &Node<'a>, pattern: &OpPattern, is_root: bool) -> Option<()> {
        let ctx = self.machine.scope.ctx();
        let info = ctx.operator_data(node.operator);
        self.machine.scope.charge(1)?;
        let is_exact = |&value: &Value| {
            ctx.element_type(self.machine.scope.graph.ty(value))
                .is_some_and(|it| it.is_integer() || it.is_bool())
        };
        // The index has only passed such a rule if it needs its mode on floats alone.
        if self.trigger.rule.math > self.math && !node.operands.iter().chain(&node.value).all(is_exact) {
            return None;
        }
        match pattern.result {
            Some(slot) => self.bind(slot, Bound::Val(Val::Int(node.position as i64)))?,
            None if !is_root && node.result_count != 1 => return None,
            None => {}
        }
        if let Some(value) = node.value.filter(|_| is_root) {
            self.bind(pattern.value, Bound::Val(Val::Value(value.into())))?;
        }
        for (key, slot, _) in &pattern.attributes {
            let bound = match (ctx.lookup(info.plain(), key), node.body) {
                (Some(attr), _) => Bound::Attr(attr),
                (None, Some(body)) if &**key == BODY => Bound::Val(Val::Op(body)),
                (None, _) => Bound::Val(Val::None),
            };
            self.bind(*slot, bound)?;
        }

        let is_named = |key: &str| pattern.attributes.iter().any(|(named, ..)| &**named == key);
        let mut others = info.plain().iter().copied().filter(|entry| !is_named(ctx.text(entry.0)));
        let body = node.body.filter(|_| !is_named(BODY));
        if let Some(slot) = pattern.rest {
            return self.bind(slot, Bound::Val(Val::Attributes(others.collect(), body)));
        }
        let is_implied = |(key, value): Entry| {
            let attribute = info.def().attribute_for(ctx.text(key));
            info.get(ctx, attribute.map_or(ctx.text(key), |attribute| attribute.name)).is_none()
                || attribute
                    .is_some_and(|it| it.presence == Presence::Required || it.default(ctx) == Some(value))
        };
        (body.is_none() && others.all(is_implied)).then_some(())
    }

    fn operands(
        &mut self,
        patterns: &[OperandPattern],
        operands: &'a [Value],
        step: Step,
    ) -> ControlFlow<()> {
        let mark = self.trail.len();
        let flow = self.operands_without_undo(patterns, operands, step);
        self.undo(mark);
        flow
    }

    fn operands_without_undo(
        &mut self,
        mut patterns: &[OperandPattern],
        mut operands: &'a [Value],
        step: Step,
    ) -> ControlFlow<()> {
        while let ([OperandPattern::One(slot), more_patterns @ ..], [operand, more @ ..]) =
            (patterns, operands)
        {
            if self.bind(*slot, Bound::Val(Val::Value((*operand).into()))).is_none() {
                return Continue(());
            }
            (patterns, operands) = (more_patterns, more);
        }
        let [OperandPattern::Many(slot), patterns @ ..] = patterns else {
            return if patterns.is_empty() && operands.is_empty() {
                self.advance(step)
            } else {
                Continue(())
            };
        };
        let singles = patterns.iter().filter(|pattern| matches!(pattern, OperandPattern::One(_))).count();
        let Some(most) = operands.len().checked_sub(singles) else { return Continue(()) };
        let mark = self.trail.len();
        for length in if singles == patterns.len() { most } else { 0 }..=most {
            if self.machine.scope.charge(1).is_none() {
                break;
            }
            if self.bind(*slot, Bound::Operands(&operands[..length])).is_some() {
                self.operands(patterns, &operands[length..], step)?;
            }
            self.undo(mark);
        }
        Continue(())
    }

    /// With every pattern matched: checks the conditions, and plans the replacement.
    fn conclude(&mut self) -> Option<Plan> {
        let (rule, machine) = (self.trigger.rule, &mut self.machine);
        for clause in &rule.clauses {
            match clause {
                Clause::If(condition) => machine.eval(condition)?.bool().filter(|&holds| holds).map(drop)?,
                Clause::Let(binder, value) => {
                    machine.eval(value).and_then(|value| machine.assign(binder, value))?
                }
            }
        }

        let (ctx, graph, root) = (machine.scope.ctx(), machine.scope.graph, machine.scope.root);
        let is_whole = rule.roots.len() == 1 && rule.roots[0][0].result.is_none();
        let count = rule.roots.len();
        let old: SmallVec<[Value; 2]> = match is_whole {
            true => root
                .value
                .iter()
                .flat_map(|first| (0..root.result_count).map(|it| Value::from_index(first.index() + it)))
                .collect(),
            false => (0..count)
                .map(|it| self.root_nodes[(it + count - self.trigger.root) % count].value)
                .collect::<Option<_>>()?,
        };
        let types: Types = old.iter().map(|&value| graph.ty(value)).collect();
        let mut new = SmallVec::<[Ref; 2]>::new();
        for (index, expr) in rule.replacement.iter().enumerate() {
            let replaced = if rule.replacement.len() == 1 { &types[..] } else { types.get(index..=index)? };
            match machine.eval_as(expr, Some(replaced))? {
                Val::List(values) => {
                    values.iter().try_for_each(|value| value.value().map(|value| new.push(value)))?
                }
                value => new.push(value.value()?),
            }
        }
        let fits = |(&new, &ty): (&Ref, _)| ctx.compatible(machine.scope.ty(new), ty);
        if new.len() != old.len() || !new.iter().zip(&types).all(fits) || !machine.scope.suits_rules(&root) {
            return None;
        }

        let planned = std::mem::take(&mut machine.scope.planned);
        // What takes the place of an op without results has none either.
        let effect =
            planned.iter().rposition(|op| matches!(op, Planned::Op { types, .. } if types.is_empty()));
        let effect = effect
            .filter(|_| old.is_empty())
            .map(|index| Ref(Source::New { planned: index as u32, result: 0 }));
        let needed = new.iter().copied().chain(effect);
        Some(Plan {
            ops: keep_needed(planned, needed),
            replacements: old.into_iter().zip(new).collect(),
            matched: self.nodes.clone(),
            replaces_whole_root: is_whole,
            depends_on_uses: machine.scope.has_counted_uses.get(),
        })
    }
}

/// Keeps the planned ops that `values` depend on.
fn keep_needed(planned: Vec<Planned>, values: impl Iterator<Item = Ref>) -> Vec<Option<Planned>> {
    let mut is_needed: SmallVec<[bool; 16]> = smallvec::smallvec![false; planned.len()];
    let need = |is_needed: &mut [bool], value: Ref| {
        if let Source::New { planned, .. } = value.0 {
            is_needed[planned as usize] = true;
        }
    };
    values.for_each(|value| need(&mut is_needed, value));
    for (index, op) in planned.iter().enumerate().rev() {
        if let (true, Planned::Op { operands, .. }) = (is_needed[index], op) {
            operands.iter().for_each(|&operand| need(&mut is_needed, operand));
        }
    }
    planned.into_iter().zip(is_needed).map(|(op, is_needed)| is_needed.then_some(op)).collect()
}
