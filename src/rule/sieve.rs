//! One decision tree for all rules that start at ops of one name.
//!
//! The rules' [needs](super::needs) are merged, so that each question is asked once however many rules depend on it:
//!
//! ```text
//! multiply                       the rules                                       their questions
//!   any operand: is it 1?   0    multiply(x, c) if is_filled_with(c, 1)          0
//!                -1?        1    multiply(x, c) if is_filled_with(c, -1)         1
//!   a multiply: used once?  2    multiply(y @ multiply(x, c), d)                 2, 3
//!     any operand: literal? 3      if single_use(y) && is_literal(c)
//! ```
//!
//! A branch is entered only where the program has its op. Each question is about some operand, in whichever place,
//! so the answers may let a rule through that then does not match. They never stop one that would.

use smallvec::SmallVec;

use super::facts::Facts;
use super::needs::Need;
use super::{Graph, Node, Trigger};
use crate::ir::Context;

/// An op beneath the root with more operands is taken to have whatever is asked, since many roots may share it.
const MAX_OPERANDS: usize = 8;
/// Further questions are left to the matcher.
const MAX_QUESTIONS: usize = 256;

/// A set of a sieve's questions.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Answers([u64; MAX_QUESTIONS / 64]);

impl Answers {
    const ALL: Self = Self([u64::MAX; _]);

    #[inline]
    fn insert(&mut self, question: u8) {
        self.0[usize::from(question / 64)] |= 1 << (question % 64);
    }

    #[inline]
    fn includes(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |missing, (own, other)| missing | other & !own) == 0
    }
}

/// The questions about one value.
#[derive(Default)]
struct Branch {
    /// Each is whether the value has these facts.
    questions: SmallVec<[(Facts, u8); 4]>,
    /// The facts that the questions about its op's operands need.
    asked_of_operands: Facts,
    /// The branch for any operand.
    any: Option<u32>,
    /// Those for the operands that an op with this digest produces.
    by_op: SmallVec<[(u64, u32); 2]>,
}

#[derive(Default)]
pub(crate) struct Sieve<'r> {
    /// The first is the root's.
    branches: Vec<Branch>,
    question_count: usize,
    asked_of_root: Facts,
    /// In order of priority, with the questions that each needs answered with yes.
    triggers: Vec<(Answers, Trigger<'r>)>,
}

impl<'r> Sieve<'r> {
    pub(super) fn add(&mut self, trigger: Trigger<'r>, needs: &[Need]) {
        if self.branches.is_empty() {
            (self.branches, self.triggers) = (Vec::with_capacity(16), Vec::with_capacity(16));
            self.branches.push(Branch::default());
        }
        let (mut path, mut questions) = (SmallVec::<[u32; 4]>::new(), Answers::default());
        for (index, &Need { depth, op, facts }) in needs.iter().enumerate() {
            path.truncate(depth);
            let branch = match path.last() {
                Some(&user) => self.branch_for_operand(user, op, facts),
                None => {
                    self.asked_of_root |= facts;
                    0
                }
            };
            path.push(branch);
            let is_implied = depth == 0 || needs.get(index + 1).is_some_and(|next| next.depth > depth);
            if !(facts.is_empty() && is_implied) {
                self.question(branch, facts).into_iter().for_each(|question| questions.insert(question));
            }
        }
        self.triggers.push((questions, trigger));
    }

    fn branch_for_operand(&mut self, user: u32, op: Option<u64>, facts: Facts) -> u32 {
        let (new, user) = (self.branches.len() as u32, &mut self.branches[user as usize]);
        user.asked_of_operands |= facts;
        let branch = match op {
            None => *user.any.get_or_insert(new),
            Some(op) => user.branch_for(op).unwrap_or_else(|| {
                user.by_op.push((op, new));
                new
            }),
        };
        if branch == new {
            self.branches.push(Branch::default());
        }
        branch
    }

    fn question(&mut self, branch: u32, facts: Facts) -> Option<u8> {
        let questions = &mut self.branches[branch as usize].questions;
        if let Some(&(_, known)) = questions.iter().find(|question| question.0 == facts) {
            return Some(known);
        }
        let new = u8::try_from(self.question_count).ok()?;
        self.question_count += 1;
        questions.push((facts, new));
        Some(new)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.triggers.is_empty()
    }

    /// Asks its questions at `root`.
    pub fn answers(&self, ctx: &Context, graph: &impl Graph, root: &Node) -> Answers {
        let mut answers = Answers::default();
        let Some(branch) = self.branches.first() else { return answers };
        let facts =
            root.value.map_or(Facts::all(), |value| Facts::of_value(ctx, graph, value, self.asked_of_root));
        match self.ask_about_op(ctx, graph, (root, facts), branch, &mut answers) {
            Some(()) => answers,
            None => Answers::ALL,
        }
    }

    /// The triggers that may match where these are the answers.
    #[inline]
    pub fn candidates(&self, answers: Answers) -> impl Iterator<Item = Trigger<'r>> {
        self.triggers.iter().filter(move |(questions, _)| answers.includes(questions)).map(|it| it.1)
    }

    /// `facts` are those of the node's value. Gives up at a long list.
    fn ask_about_op(
        &self,
        ctx: &Context,
        graph: &impl Graph,
        (node, mut facts): (&Node, Facts),
        branch: &Branch,
        answers: &mut Answers,
    ) -> Option<()> {
        facts.set(Facts::REPEATS, matches!(node.operands, [a, b] if a == b));
        branch.answer(facts, answers);
        if !branch.asks_about_operands() {
            return Some(());
        }
        for &operand in node.operands {
            let facts = Facts::of_value(ctx, graph, operand, branch.asked_of_operands);
            branch.any.inspect(|&any| self.branches[any as usize].answer(facts, answers));
            if branch.by_op.is_empty() {
                continue;
            }
            let next = |operator| branch.branch_for(ctx.operator_data(operator).digest);
            for producer in graph.producers_if(operand, |operator| next(operator).is_some()) {
                let next = &self.branches[next(producer.operator)? as usize];
                (producer.operands.len() <= MAX_OPERANDS || !next.asks_about_operands()).then_some(())?;
                self.ask_about_op(ctx, graph, (&producer, facts), next, answers)?;
            }
        }
        Some(())
    }
}

impl Branch {
    #[inline]
    fn branch_for(&self, op: u64) -> Option<u32> {
        self.by_op.iter().find(|branch| branch.0 == op).map(|branch| branch.1)
    }

    #[inline]
    fn asks_about_operands(&self) -> bool {
        self.any.is_some() || !self.by_op.is_empty()
    }

    #[inline]
    fn answer(&self, facts: Facts, answers: &mut Answers) {
        for &(wanted, question) in &self.questions {
            if facts.contains(wanted) {
                answers.insert(question);
            }
        }
    }
}
