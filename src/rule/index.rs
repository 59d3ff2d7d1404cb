//! Finding the few rules that can match at an op, whatever the number of rules.

use std::sync::OnceLock;

use append_only_vec::AppendOnlyVec;

use super::sieve::Sieve;
use super::syntax::{OpFilter, Start};
use super::{Arrow, Graph, Math, Node, Rule, needs};
use crate::ir::{Context, OpName, digest};

/// One way to start matching a rule: at one of its roots, for one member of its family.
#[derive(Clone, Copy)]
pub(crate) struct Trigger<'r> {
    pub rule: &'r Rule,
    /// The rule's position among those in use, which is its priority.
    pub number: usize,
    pub row: usize,
    pub root: usize,
}

impl<'r> Trigger<'r> {
    fn new(rule: &'r Rule, number: usize, start: &Start) -> Self {
        Self { rule, number, row: start.row.into(), root: start.root.into() }
    }

    /// The triggers whose root is an op of this name, which the matcher takes for granted.
    pub fn all_at(rule: &'r Rule, number: usize, name: &str) -> impl Iterator<Item = Self> {
        rule.starts.at(digest(name)).map(move |start| Self::new(rule, number, start))
    }

    /// The most ops that its pattern matches.
    pub fn size(self) -> usize {
        self.rule.roots.iter().map(|patterns| patterns.len()).sum()
    }
}

/// The rules in use for one module. It fills itself as it is asked, and threads share it.
pub(crate) struct Index<'r> {
    pub rules: Vec<&'r Rule>,
    /// The numbers of those that it finds.
    active: Vec<usize>,
    /// The same by arrow, each with the ops at which it may start.
    filters: [Vec<(OpFilter, usize)>; 2],
    /// If not, every rule is tried at each op that has the name of its root.
    asks_questions: bool,
    /// By op name, and by arrow.
    sieves: AppendOnlyVec<[OnceLock<Sieve<'r>>; 2]>,
}

impl<'r> Index<'r> {
    /// Indexes those of `rules` that may apply under `math`.
    pub fn new(mut rules: Vec<&'r Rule>, math: Math) -> Self {
        rules.retain(|rule| rule.math <= math || rule.is_exact_on_integers);
        Self::of_active((0..rules.len()).collect(), rules, true)
    }

    fn of_active(active: Vec<usize>, rules: Vec<&'r Rule>, asks_questions: bool) -> Self {
        let mut filters = [Vec::with_capacity(active.len()), Vec::new()];
        for &number in &active {
            filters[rules[number].arrow as usize].push((rules[number].starts.ops, number));
        }
        Self { rules, active, filters, asks_questions, sieves: AppendOnlyVec::new() }
    }

    /// An index that leaves all questions to the matcher, which must change no outcome.
    pub fn without_questions(self) -> Self {
        Self { asks_questions: false, ..self }
    }

    /// An index in which the rules keep their numbers, but only the wanted ones are found.
    pub fn only(&self, is_wanted: impl Fn(&Rule) -> bool) -> Self {
        let active = self.active().filter(|(_, rule)| is_wanted(rule)).map(|(number, _)| number).collect();
        Self::of_active(active, self.rules.clone(), self.asks_questions)
    }

    /// The rules that it finds, with their numbers.
    pub fn active(&self) -> impl Iterator<Item = (usize, &'r Rule)> {
        self.active.iter().map(|&number| (number, self.rules[number]))
    }

    pub fn has_alternatives(&self) -> bool {
        self.active().any(|(_, rule)| rule.arrow == Arrow::Alternative)
    }

    /// The rules with this arrow that start at ops of this name.
    #[inline]
    pub fn sieve(&self, ctx: &Context, name: OpName, arrow: Arrow) -> &Sieve<'r> {
        while self.sieves.len() <= name.index() {
            self.sieves.push(Default::default());
        }
        self.sieves[name.index()][arrow as usize].get_or_init(|| self.compile(ctx.op_text(name), arrow))
    }

    #[cold]
    fn compile(&self, name: &str, arrow: Arrow) -> Sieve<'r> {
        let (op, mut sieve) = (digest(name), Sieve::default());
        for &(_, number) in self.filters[arrow as usize].iter().filter(|(ops, _)| ops.may_hold(op)) {
            let rule = self.rules[number];
            for start in rule.starts.at(op) {
                let trigger = Trigger::new(rule, number, start);
                let needs = start.needs.get_or_init(|| needs::of(rule, trigger.row, trigger.root));
                sieve.add(trigger, if self.asks_questions { needs } else { &[] });
            }
        }
        sieve
    }

    /// The triggers of the rules with this arrow that may match at `node`, in the order of the rules.
    pub fn candidates<G: Graph>(
        &self,
        ctx: &Context,
        graph: &G,
        node: &Node,
        arrow: Arrow,
    ) -> impl Iterator<Item = Trigger<'r>> + use<'_, 'r, G> {
        let sieve = self.sieve(ctx, ctx.operator_data(node.operator).name(), arrow);
        sieve.candidates(sieve.answers(ctx, graph, node))
    }
}
