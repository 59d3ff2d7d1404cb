//! Finding the few rules that can match at an op, whatever the number of rules.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::ast::{Binary, Clause, Expr, ExprKind, OpPattern};
use super::syntax::{OpSet, Start, digest};
use super::{Arrow, Graph, Math, Node, Rule};
use crate::ir::{Context, OpName, Traits, Value};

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
    /// The triggers whose root is an op of this name, which the matcher takes for granted.
    pub fn all_at(rule: &'r Rule, number: usize, name: &str) -> impl Iterator<Item = Self> {
        let op = digest(name);
        let starts = rule.outline.starts.iter().filter(move |start| start.op == op);
        starts
            .map(move |&Start { row, root, .. }| Self { rule, number, row: row.into(), root: root.into() })
            .filter(move |it| rule.op_name(&rule.roots[it.root][0].op, it.row) == Some(name))
    }

    /// The most ops that its pattern matches.
    pub fn size(self) -> usize {
        self.rule.roots.iter().map(|patterns| patterns.len()).sum()
    }

    /// What must produce the operands of the root for it to match.
    fn needs(self) -> OpSet {
        let Self { rule, row, root, .. } = self;
        let patterns = &rule.roots[root];
        let needs_constant =
            |clause: &Clause| matches!(clause, Clause::If(it) if tests_constant(it, &patterns[0]));
        let constant =
            if rule.clauses.iter().any(needs_constant) { OpSet::CONSTANT } else { OpSet::default() };
        OpSet::of_operands(patterns, &rule.family.rows[row]).with(constant)
    }
}

type Triggers<'r> = Rc<[Trigger<'r>]>;

/// A rule's number and, once its outline has fitted an op, its triggers there with their needs.
type Prospect<'r> = (usize, OnceCell<Vec<(Trigger<'r>, OpSet)>>);

/// What the index has worked out for one op name.
#[derive(Default)]
struct Entry<'r> {
    /// The name alone.
    own: OpSet,
    /// By arrow: the rules that may have such a root.
    prospects: Option<[Vec<Prospect<'r>>; 2]>,
}

/// The rules in use for one module.
pub(crate) struct Index<'r> {
    pub rules: Vec<&'r Rule>,
    /// By rule: its roots and its arrow, which are searched for each op name.
    roots: Vec<(OpSet, Arrow)>,
    /// By op name.
    entries: RefCell<Vec<Entry<'r>>>,
    /// By root, arrow and the producers of the operands.
    candidates: RefCell<FxHashMap<(OpName, usize, OpSet), Triggers<'r>>>,
}

impl<'r> Index<'r> {
    /// Indexes those of `rules` that may apply under `math`.
    pub fn new(mut rules: Vec<&'r Rule>, math: Math) -> Self {
        rules.retain(|rule| rule.math <= math || rule.is_exact_on_integers);
        let roots = rules.iter().map(|rule| (rule.outline.roots, rule.arrow)).collect();
        Self { rules, roots, entries: RefCell::default(), candidates: RefCell::default() }
    }

    pub fn has_alternatives(&self) -> bool {
        self.rules.iter().any(|rule| rule.arrow == Arrow::Alternative)
    }

    #[inline]
    fn entry<'e>(ctx: &Context, entries: &'e mut Vec<Entry<'r>>, name: OpName) -> &'e mut Entry<'r> {
        if entries.len() <= name.index() {
            let entry = |name| Entry { own: OpSet::of(ctx.op_text(name)), prospects: None };
            entries.extend(ctx.op_names().skip(entries.len()).map(entry));
        }
        &mut entries[name.index()]
    }

    #[inline]
    fn prospects<'e>(&self, entry: &'e mut Entry<'r>, arrow: Arrow) -> &'e [Prospect<'r>] {
        &entry.prospects.get_or_insert_with(|| {
            let mut prospects = [Vec::new(), Vec::new()];
            for (number, &(roots, arrow)) in self.roots.iter().enumerate() {
                if roots.includes(entry.own) {
                    prospects[arrow as usize].push((number, OnceCell::new()));
                }
            }
            prospects
        })[arrow as usize]
    }

    /// False if no rule with this arrow has the node's op as a root.
    #[inline]
    pub fn has_rules(&self, ctx: &Context, node: &Node, arrow: Arrow) -> bool {
        let (entries, name) = (&mut *self.entries.borrow_mut(), ctx.operator_data(node.operator).name());
        !self.prospects(Self::entry(ctx, entries, name), arrow).is_empty()
    }

    /// The triggers of the rules with this arrow that may match at `node`, in the order of the rules.
    pub fn candidates(&self, ctx: &Context, graph: &impl Graph, node: &Node, arrow: Arrow) -> Triggers<'r> {
        let (entries, name) = (&mut *self.entries.borrow_mut(), ctx.operator_data(node.operator).name());
        let is_constant = |value: Value| graph.constant(value).is_some() || graph.will_fold(value);
        let producers = |value: Value| (0..).map_while(move |nth| graph.producer(value, nth));
        // Looking beneath a chain of broadcasts is left to the rule.
        let may_be_constant = |&source: &Value| {
            is_constant(source)
                || producers(source).any(|it| ctx.operator_data(it.operator).has(Traits::BROADCAST))
        };
        let mut met = OpSet::default();
        for &operand in node.operands {
            let mut has_constant = is_constant(operand);
            for producer in producers(operand) {
                let info = ctx.operator_data(producer.operator);
                met = met.with(Self::entry(ctx, entries, info.name()).own);
                has_constant |=
                    info.has(Traits::BROADCAST) && producer.operands.first().is_some_and(may_be_constant);
            }
            if has_constant {
                met = met.with(OpSet::CONSTANT);
            }
        }

        let select = || {
            let mut selected = Vec::new();
            for (number, triggers) in self.prospects(Self::entry(ctx, entries, name), arrow) {
                let rule = self.rules[*number];
                if met.includes(rule.outline.operands) {
                    let all = || Trigger::all_at(rule, *number, ctx.op_text(name));
                    let triggers = triggers.get_or_init(|| all().map(|it| (it, it.needs())).collect());
                    selected.extend(triggers.iter().filter(|(_, needs)| met.includes(*needs)).map(|it| it.0));
                }
            }
            selected.into()
        };
        self.candidates.borrow_mut().entry((name, arrow as usize, met)).or_insert_with(select).clone()
    }
}

/// Whether the condition can only hold if an operand of `root` is a constant.
fn tests_constant(condition: &Expr, root: &OpPattern) -> bool {
    match &condition.kind {
        ExprKind::Binary(Binary::And, sides) => sides.iter().any(|side| tests_constant(side, root)),
        ExprKind::Binary(Binary::Or, sides) => sides.iter().all(|side| tests_constant(side, root)),
        ExprKind::Helper(helper, arguments) if helper.needs_constant() => {
            matches!(arguments.first(), Some(Expr { kind: ExprKind::Slot(slot), .. }) if root.takes(*slot))
        }
        _ => false,
    }
}
