//! Finding the few rules that can match at an op, whatever the number of rules.

use std::cell::{OnceCell, RefCell};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::ast::{Binary, Clause, Expr, ExprKind, OperandPattern, Slot};
use super::{Arrow, Graph, Math, Node, Rule};
use crate::ir::{Context, OpName, Traits};

/// One way to start matching a rule: at one of its roots, for one member of its family.
#[derive(Clone, Copy)]
pub(crate) struct Trigger<'r> {
    pub rule: &'r Rule,
    /// The rule's position among those in use, which is its priority.
    pub number: usize,
    pub row: usize,
    pub root: usize,
}

impl Trigger<'_> {
    /// Whether its root is an op of this name. The matcher takes that for granted.
    pub fn starts_at(self, name: &str) -> bool {
        self.rule.op_name(&self.rule.roots[self.root][0].op, self.row) == Some(name)
    }
}

/// What must produce an operand of the root for a rule to match.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Need {
    Nothing,
    Constant,
    Op(OpName),
}

/// The triggers for one op, by arrow and need.
type Buckets<'r> = [FxHashMap<Need, Vec<Trigger<'r>>>; 2];

/// The rules in use for one module.
pub(crate) struct Index<'r> {
    pub rules: Vec<&'r Rule>,
    /// By the name of the root op. The buckets are made when that op is first met.
    by_root: FxHashMap<&'r str, usize>,
    groups: Vec<(Vec<Trigger<'r>>, OnceCell<Buckets<'r>>)>,
    /// By op name: its group, once it has been looked up.
    group_of: RefCell<Vec<Option<Option<usize>>>>,
}

impl<'r> Index<'r> {
    /// Indexes those of `rules` that may apply under `math`.
    pub fn new(rules: impl Iterator<Item = &'r Rule>, math: Math) -> Self {
        let rules: Vec<&Rule> = rules.filter(|rule| rule.math <= math || rule.is_exact_on_integers).collect();
        let (mut by_root, mut groups) = (FxHashMap::default(), Vec::new());
        for (number, &rule) in rules.iter().enumerate() {
            for (root, patterns) in rule.roots.iter().enumerate() {
                for row in 0..rule.family.rows.len() {
                    let Some(name) = rule.op_name(&patterns[0].op, row) else { continue };
                    let group = *by_root.entry(name).or_insert_with(|| {
                        groups.push((Vec::new(), OnceCell::new()));
                        groups.len() - 1
                    });
                    groups[group].0.push(Trigger { rule, number, row, root });
                }
            }
        }
        Self { rules, by_root, groups, group_of: RefCell::default() }
    }

    pub fn has_alternatives(&self) -> bool {
        self.rules.iter().any(|rule| rule.arrow == Arrow::Alternative)
    }

    /// The triggers of the rules with these arrows that may match at `node`, in the order of the rules.
    pub fn candidates(
        &self,
        ctx: &Context,
        graph: &dyn Graph,
        node: &Node,
        arrows: &[Arrow],
    ) -> SmallVec<[Trigger<'r>; 16]> {
        let (mut triggers, name) =
            (SmallVec::<[Trigger; 16]>::new(), ctx.operator_data(node.operator).name());
        let mut group_of = self.group_of.borrow_mut();
        if group_of.len() <= name.index() {
            group_of.resize(name.index() + 1, None);
        }
        let group =
            group_of[name.index()].get_or_insert_with(|| self.by_root.get(ctx.op_text(name)).copied());
        let Some((all, buckets)) = group.map(|group| &self.groups[group]) else { return triggers };
        let buckets = buckets.get_or_init(|| {
            let mut buckets = Buckets::default();
            for &trigger in all {
                buckets[trigger.rule.arrow as usize].entry(need_of(ctx, trigger)).or_default().push(trigger);
            }
            buckets
        });
        if arrows.iter().all(|&arrow| buckets[arrow as usize].is_empty()) {
            return triggers;
        }

        let mut met = SmallVec::<[Need; 8]>::new();
        let mut meet = |need| {
            if !met.contains(&need) {
                met.push(need);
            }
        };
        meet(Need::Nothing);
        for &operand in node.operands {
            if graph.constant(operand).is_some() || graph.will_fold(operand) {
                meet(Need::Constant);
            }
            for producer in (0..).map_while(|nth| graph.producer(operand, nth)) {
                let info = ctx.operator_data(producer.operator);
                meet(Need::Op(info.name()));
                if info.has(Traits::BROADCAST) {
                    meet(Need::Constant);
                }
            }
        }
        for &arrow in arrows {
            for bucket in met.iter().filter_map(|need| buckets[arrow as usize].get(need)) {
                triggers.extend_from_slice(bucket);
            }
        }
        // The other roots come earlier in the program, so the last root is the likeliest to be this op.
        triggers
            .sort_unstable_by_key(|trigger| (trigger.number, trigger.row, std::cmp::Reverse(trigger.root)));
        triggers
    }
}

fn need_of(ctx: &Context, Trigger { rule, row, root, .. }: Trigger) -> Need {
    let patterns = &rule.roots[root];
    if let Some(name) = patterns.get(1).and_then(|inner| rule.op_name(&inner.op, row)) {
        return Need::Op(ctx.op_name(name));
    }
    let is_operand =
        |slot| patterns[0].operands.iter().any(|it| matches!(*it, OperandPattern::One(own) if own == slot));
    let needs_constant =
        |clause: &Clause| matches!(clause, Clause::If(condition) if tests_constant(condition, &is_operand));
    if rule.clauses.iter().any(needs_constant) { Need::Constant } else { Need::Nothing }
}

/// Whether the condition can only hold if one of the slots that `is_operand` accepts is a constant.
fn tests_constant(condition: &Expr, is_operand: &dyn Fn(Slot) -> bool) -> bool {
    match &condition.kind {
        ExprKind::Binary(Binary::And, sides) => sides.iter().any(|side| tests_constant(side, is_operand)),
        ExprKind::Binary(Binary::Or, sides) => sides.iter().all(|side| tests_constant(side, is_operand)),
        ExprKind::Helper(helper, arguments) if helper.needs_constant() => {
            matches!(arguments.first(), Some(Expr { kind: ExprKind::Slot(slot), .. }) if is_operand(*slot))
        }
        _ => false,
    }
}
