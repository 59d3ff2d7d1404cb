//! Remembers what the rules made of each neighbourhood, since the layers of a model repeat.
//!
//! Matching sees the module only through [`Graph`], so its outcome depends on nothing but the answers to the questions
//! that it asks. Values are numbered as they come up, which makes those answers the same for alike ops. Matching at
//! `%9 = negate(%8)`, where `%8 = negate(%5)`, may go:
//!
//! ```text
//! Producer of #0?      negate(#1) : tensor<4xf32>        #0 is %9, and #1 is %8
//! Producer of #1?      negate(#2) : tensor<4xf32>        #2 is %5
//! outcome              replace #0 by #2
//! ```
//!
//! The cache stores that as a path in a decision tree. At the next op it asks the same questions, and follows the
//! answers. If they lead to an outcome, it puts that op's values in the place of the numbers, and tries no rule. An
//! answer that it has not seen, such as `tanh(#2)`, sends it to the matcher, whose questions become a new branch.

use std::cell::RefCell;
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::module_graph::ModuleGraph;
use super::workspace::{Caching, Workspace};
use crate::ir::{KnownInts, OpName, Operator, Type, Value};
use crate::rule::{Answers, Arrow, Graph, Node, Plan, Planned, Reach, Trigger};
use crate::tensor::DenseElements;

/// Matches that meet more values, or longer lists of them, are not kept.
const MAX_VALUES: usize = 64;
const MAX_LISTED: usize = 6;
/// The tree starts afresh at this size, so that a program that never repeats itself fills no memory.
const MAX_ENTRIES: usize = 1 << 15;
/// Matches that read or make larger constants are not kept, since those do not come again.
const MAX_CONSTANT_BYTES: usize = 256;
/// Matches at ops of one name are written down so often, and twice more for each one that has come again.
const UNPAID_RECORDS: u32 = 1024;
/// Beyond that, one in so many still is, since the program may begin to repeat itself later.
const SAMPLED_RECORDS: u32 = 16;

type Match<'r> = Option<(Trigger<'r>, Plan)>;

/// Stands for a value: its position among those that have come up.
type Number = u8;
/// Numbers, and then `Number::MAX` in the unused places.
type Numbers = [Number; MAX_LISTED];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Type,
    Producer,
    UsesAtMost(u8),
    OnlyUser,
    IsOnlyUsedResult,
    Siblings(Reach),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Answer {
    Type(Type),
    /// No op that a pattern could match produces the value.
    Leaf {
        ty: Type,
        operator: Option<Operator>,
    },
    Node {
        ty: Type,
        operator: Operator,
        body: Option<OpName>,
        position: u8,
        result_count: u8,
        operands: Numbers,
    },
    Flag(bool),
    User(Option<Operator>),
    Siblings(Numbers),
}

#[derive(Clone, Copy)]
struct Step {
    question: Question,
    about: Number,
    answer: Answer,
}

enum Entry<'r> {
    /// With the first answer that was given, which leads to the next entry.
    Ask(Step),
    /// A plan whose values and matched ops are numbers.
    Outcome(Box<Match<'r>>),
}

/// How the look-ups at ops of one name have gone. Where each op has constants of its own, none succeeds.
#[derive(Clone, Copy, Default)]
struct Tally {
    hits: u32,
    misses: u32,
}

impl Tally {
    fn is_worth_recording(self) -> bool {
        self.misses / 2 <= self.hits.saturating_add(UNPAID_RECORDS / 2)
            || self.misses.is_multiple_of(SAMPLED_RECORDS)
    }
}

/// The decision tree for the rules with one kind of arrow.
pub(super) struct MatchCache<'r> {
    arrow: Arrow,
    /// Where to start at an op of this name with these answers to its sieve: at the question for its producer, or
    /// nowhere if no rule is left to try.
    starts: FxHashMap<(OpName, Answers), Option<u32>>,
    entries: Vec<Entry<'r>>,
    /// Where each entry's other answers lead.
    branches: FxHashMap<(u32, Answer), u32>,
    /// By op name.
    tallies: Vec<Tally>,
}

impl<'r> MatchCache<'r> {
    pub fn new(arrow: Arrow) -> Self {
        let (starts, entries, branches, tallies) = Default::default();
        Self { arrow, starts, entries, branches, tallies }
    }

    /// The first match at a root with one result.
    pub fn first_match(&mut self, work: &Workspace<'_, 'r>, graph: &ModuleGraph, root: Node) -> Match<'r> {
        let ctx = graph.module.ctx();
        let name = ctx.operator_data(root.operator).name();
        let sieve = work.index.sieve(ctx, name, self.arrow);
        let value = root.value.filter(|_| !sieve.is_empty())?;
        let answers = sieve.answers(ctx, graph, &root);
        let mut triggers = sieve.candidates(answers).peekable();
        if work.caching == Caching::Off {
            return try_rules(work, graph, root, triggers);
        }
        if self.entries.len() + self.starts.len() > MAX_ENTRIES {
            *self = Self { tallies: std::mem::take(&mut self.tallies), ..Self::new(self.arrow) };
        }
        let known = match self.starts.get(&(name, answers)) {
            Some(&start) => self.look_up(start?, &mut Neighbourhood::new(graph, root, value)),
            None if triggers.peek().is_none() => {
                self.starts.insert((name, answers), None);
                return None;
            }
            None => None,
        };
        self.tallies.resize(self.tallies.len().max(name.index() + 1), Tally::default());
        let tally = &mut self.tallies[name.index()];
        if let Some(found) = known {
            tally.hits = tally.hits.saturating_add(1);
            return found;
        }
        tally.misses = tally.misses.wrapping_add(1);
        match tally.is_worth_recording() {
            true => self.match_and_remember(
                work,
                Neighbourhood::new(graph, root, value),
                (name, answers),
                triggers,
            ),
            false => try_rules(work, graph, root, triggers),
        }
    }

    #[inline(never)]
    fn match_and_remember(
        &mut self,
        work: &Workspace<'_, 'r>,
        neighbourhood: Neighbourhood,
        situation: (OpName, Answers),
        triggers: impl Iterator<Item = Trigger<'r>>,
    ) -> Match<'r> {
        let Neighbourhood { graph, root, values: [value, ..], .. } = neighbourhood;
        let steps = Vec::with_capacity(32);
        let trace = Trace { neighbourhood, steps, is_whole: true, knows: [Knows::Nothing; _] };
        let recorder = Recorder { graph, trace: RefCell::new(trace) };
        recorder.note(Question::Producer, value);
        let found = try_rules(work, &recorder, root, triggers);
        self.remember(situation, &recorder.trace.borrow(), &found);
        found
    }

    fn look_up(&self, mut at: u32, neighbourhood: &mut Neighbourhood) -> Option<Match<'r>> {
        let outcome = loop {
            match self.entries.get(at as usize)? {
                Entry::Ask(step) => {
                    let answer = neighbourhood.answer(step.question, step.about)?;
                    at = if answer == step.answer { at + 1 } else { *self.branches.get(&(at, answer))? };
                }
                Entry::Outcome(outcome) => break outcome,
            }
        };
        let Some((trigger, plan)) = &**outcome else { return Some(None) };
        let (module, values) = (neighbourhood.graph.module, &neighbourhood.values);
        let value_of = |number: Value| Some(values[number.index()]);
        let op_of = |number: usize| Some(module.producer(values[number])?.index());
        Some(Some((*trigger, plan.translated(value_of, op_of)?)))
    }

    fn remember(&mut self, situation: (OpName, Answers), trace: &Trace, found: &Match<'r>) -> Option<()> {
        trace.is_whole.then_some(())?;
        let outcome = match found {
            Some((trigger, plan)) => Some((*trigger, trace.neighbourhood.in_numbers(plan)?)),
            None => None,
        };
        let mut at = (*self.starts.entry(situation).or_insert(Some(self.entries.len() as u32)))?;
        for &step in &trace.steps {
            if at as usize == self.entries.len() {
                self.entries.push(Entry::Ask(step));
            }
            at = match &self.entries[at as usize] {
                Entry::Ask(first) if first.answer == step.answer => at + 1,
                _ => *self.branches.entry((at, step.answer)).or_insert(self.entries.len() as u32),
            };
        }
        (at as usize == self.entries.len()).then(|| self.entries.push(Entry::Outcome(Box::new(outcome))))
    }
}

fn try_rules<'r>(
    work: &Workspace<'_, 'r>,
    graph: &impl Graph,
    root: Node,
    triggers: impl Iterator<Item = Trigger<'r>>,
) -> Match<'r> {
    let mut found = None;
    let _ = work.matcher(graph).run(triggers, root, &mut |trigger, plan| {
        found = Some((trigger, plan));
        ControlFlow::Break(())
    });
    found
}

fn is_large(constant: &DenseElements) -> bool {
    constant.stored_bytes() > MAX_CONSTANT_BYTES
}

/// The values that have come up around one root, which is the first.
struct Neighbourhood<'a> {
    graph: &'a ModuleGraph<'a>,
    root: Node<'a>,
    values: [Value; MAX_VALUES],
    count: usize,
}

impl<'a> Neighbourhood<'a> {
    #[inline(always)]
    fn new(graph: &'a ModuleGraph<'a>, root: Node<'a>, value: Value) -> Self {
        Self { graph, root, values: [value; _], count: 1 }
    }

    #[inline(always)]
    fn number(&mut self, value: Value) -> Option<Number> {
        if let Some(number) = self.values[..self.count].iter().rposition(|&known| known == value) {
            return Some(number as Number);
        }
        *self.values.get_mut(self.count)? = value;
        self.count += 1;
        Some(self.count as Number - 1)
    }

    #[inline(always)]
    fn numbers(&mut self, values: &[Value]) -> Option<Numbers> {
        let mut numbers = [Number::MAX; MAX_LISTED];
        for (number, &value) in numbers.get_mut(..values.len())?.iter_mut().zip(values) {
            *number = self.number(value)?;
        }
        Some(numbers)
    }

    /// `None` if it does not fit an answer.
    #[inline(always)]
    fn answer(&mut self, question: Question, about: Number) -> Option<Answer> {
        let (graph, value) = (self.graph, self.values[usize::from(about)]);
        Some(match question {
            Question::Type => Answer::Type(graph.ty(value)),
            Question::Producer if graph.state.partials.contains_key(&value) => return None,
            Question::Producer => match graph.producer(value, 0) {
                None => Answer::Leaf { ty: graph.ty(value), operator: graph.operator(value) },
                Some(node) => Answer::Node {
                    ty: graph.ty(value),
                    operator: node.operator,
                    body: node.body,
                    position: node.position.try_into().ok()?,
                    result_count: node.result_count.try_into().ok()?,
                    operands: self.numbers(node.operands)?,
                },
            },
            Question::UsesAtMost(count) => Answer::Flag(graph.uses_at_most(value, count.into())),
            Question::OnlyUser => Answer::User(graph.only_user(value)),
            Question::IsOnlyUsedResult => Answer::Flag(graph.is_only_used_result(value)),
            Question::Siblings(reach) => Answer::Siblings(self.siblings(value, reach)?),
        })
    }

    #[inline(never)]
    fn siblings(&mut self, value: Value, reach: Reach) -> Option<Numbers> {
        let siblings = self.graph.siblings(value, reach, &self.root);
        self.numbers(&siblings.iter().filter_map(|node| node.value).collect::<Vec<_>>())
    }

    /// The plan with numbers in the place of its values and matched ops.
    fn in_numbers(&self, plan: &Plan) -> Option<Plan> {
        if plan.ops.iter().flatten().any(|it| matches!(it, Planned::Constant(constant) if is_large(constant)))
        {
            return None;
        }
        let producer = |value: Value| self.graph.module.producer(value).map(|op| op.index());
        let of_value = |value| self.values.iter().position(|&it| it == value).map(Value::from_index);
        plan.translated(of_value, |op| self.values.iter().position(|&it| producer(it) == Some(op)))
    }
}

/// What has been asked about a value. The answer about its producer includes its type.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Knows {
    Nothing,
    Type,
    Producer,
}

/// The questions asked so far, each once.
struct Trace<'a> {
    neighbourhood: Neighbourhood<'a>,
    steps: Vec<Step>,
    /// False once a question or its answer could not be written down.
    is_whole: bool,
    /// By number.
    knows: [Knows; MAX_VALUES],
}

impl Trace<'_> {
    #[inline]
    fn add(&mut self, question: Question, value: Value) -> Option<()> {
        let about = self.neighbourhood.number(value)?;
        let knows = &mut self.knows[usize::from(about)];
        match question {
            Question::Type if *knows < Knows::Type => *knows = Knows::Type,
            Question::Producer if *knows < Knows::Producer => *knows = Knows::Producer,
            Question::Type | Question::Producer => return Some(()),
            _ if self.steps.iter().any(|step| (step.question, step.about) == (question, about)) => {
                return Some(());
            }
            _ => {}
        }
        self.add_new(question, about, value)
    }

    #[inline(never)]
    fn add_new(&mut self, question: Question, about: Number, value: Value) -> Option<()> {
        if question == Question::Producer && self.neighbourhood.graph.constant(value).is_some_and(is_large) {
            return None;
        }
        self.steps.push(Step { question, about, answer: self.neighbourhood.answer(question, about)? });
        Some(())
    }
}

/// The module, with every question written down.
struct Recorder<'a> {
    graph: &'a ModuleGraph<'a>,
    trace: RefCell<Trace<'a>>,
}

impl Recorder<'_> {
    #[inline]
    fn note(&self, question: Question, value: Value) {
        let trace = &mut *self.trace.borrow_mut();
        trace.is_whole = trace.is_whole && trace.add(question, value).is_some();
    }
}

impl Graph for Recorder<'_> {
    fn ty(&self, value: Value) -> Type {
        self.note(Question::Type, value);
        self.graph.ty(value)
    }

    fn constant(&self, value: Value) -> Option<&DenseElements> {
        self.note(Question::Producer, value);
        self.graph.constant(value)
    }

    fn partial(&self, value: Value) -> Option<KnownInts> {
        self.note(Question::Producer, value);
        self.graph.partial(value)
    }

    fn uses_at_most(&self, value: Value, count: usize) -> bool {
        match count.try_into() {
            Ok(count) => self.note(Question::UsesAtMost(count), value),
            Err(_) => self.trace.borrow_mut().is_whole = false,
        }
        self.graph.uses_at_most(value, count)
    }

    fn is_used_alike(&self, value: Value, root: &Node) -> bool {
        self.trace.borrow_mut().is_whole = false;
        self.graph.is_used_alike(value, root)
    }

    fn only_user(&self, value: Value) -> Option<Operator> {
        self.note(Question::OnlyUser, value);
        self.graph.only_user(value)
    }

    fn is_only_used_result(&self, value: Value) -> bool {
        self.note(Question::IsOnlyUsedResult, value);
        self.graph.is_only_used_result(value)
    }

    fn operator(&self, value: Value) -> Option<Operator> {
        self.note(Question::Producer, value);
        self.graph.operator(value)
    }

    fn producer(&self, value: Value, nth: usize) -> Option<Node<'_>> {
        (nth == 0).then(|| self.note(Question::Producer, value))?;
        self.graph.producer(value, nth)
    }

    fn siblings(&self, value: Value, reach: Reach, root: &Node) -> Vec<Node<'_>> {
        self.note(Question::Siblings(reach), value);
        let siblings = self.graph.siblings(value, reach, root);
        siblings.iter().filter_map(|node| node.value).for_each(|value| self.note(Question::Producer, value));
        siblings
    }
}
