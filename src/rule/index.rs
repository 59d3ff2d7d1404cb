//! Finding the few rules that can match at an op, whatever the number of rules.

use std::cell::{OnceCell, RefCell};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::ast::{Binary, Clause, Expr, ExprKind, OperandPattern, Slot};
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

type Needs = SmallVec<[Need; 3]>;

/// The triggers for one op with all of their needs, by arrow and first need.
type Buckets<'r> = [FxHashMap<Need, Vec<(Trigger<'r>, Needs)>>; 2];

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

    fn buckets(&self, ctx: &Context, node: &Node) -> Option<&Buckets<'r>> {
        let (mut group_of, name) = (self.group_of.borrow_mut(), ctx.operator_data(node.operator).name());
        if group_of.len() <= name.index() {
            group_of.resize(name.index() + 1, None);
        }
        let group =
            group_of[name.index()].get_or_insert_with(|| self.by_root.get(ctx.op_text(name)).copied());
        let (all, buckets) = &self.groups[(*group)?];
        Some(buckets.get_or_init(|| {
            let mut buckets = Buckets::default();
            for &trigger in all {
                let needs = needs_of(ctx, trigger);
                let key = needs.first().copied().unwrap_or(Need::Nothing);
                buckets[trigger.rule.arrow as usize].entry(key).or_default().push((trigger, needs));
            }
            buckets
        }))
    }

    /// Whether any rule with this arrow has the node's op as a root.
    #[inline]
    pub fn has_rules(&self, ctx: &Context, node: &Node, arrow: Arrow) -> bool {
        self.buckets(ctx, node).is_some_and(|buckets| !buckets[arrow as usize].is_empty())
    }

    /// The triggers of the rules with these arrows that may match at `node`, in the order of the rules.
    pub fn candidates(
        &self,
        ctx: &Context,
        graph: &dyn Graph,
        node: &Node,
        arrows: &[Arrow],
    ) -> SmallVec<[Trigger<'r>; 16]> {
        let mut triggers = SmallVec::<[Trigger; 16]>::new();
        let Some(buckets) = self.buckets(ctx, node) else { return triggers };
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
                // Looking beneath a chain of broadcasts is left to the rule.
                let may_be_constant = |&source: &Value| {
                    graph.constant(source).is_some()
                        || graph.will_fold(source)
                        || (0..)
                            .map_while(|nth| graph.producer(source, nth))
                            .any(|it| ctx.operator_data(it.operator).has(Traits::BROADCAST))
                };
                if info.has(Traits::BROADCAST) && producer.operands.first().is_some_and(may_be_constant) {
                    meet(Need::Constant);
                }
            }
        }
        for &arrow in arrows {
            for bucket in met.iter().filter_map(|need| buckets[arrow as usize].get(need)) {
                let is_met = |(_, needs): &&(_, Needs)| needs.iter().all(|need| met.contains(need));
                triggers.extend(bucket.iter().filter(is_met).map(|&(trigger, _)| trigger));
            }
        }
        // The other roots come earlier in the program, so the last root is the likeliest to be this op.
        triggers
            .sort_unstable_by_key(|trigger| (trigger.number, trigger.row, std::cmp::Reverse(trigger.root)));
        triggers
    }
}

fn needs_of(ctx: &Context, Trigger { rule, row, root, .. }: Trigger) -> Needs {
    let (root, inner) = rule.roots[root].split_first().expect("a root is an op");
    let is_operand =
        |slot| root.operands.iter().any(|it| matches!(*it, OperandPattern::One(own) if own == slot));
    let names = inner.iter().filter(|it| is_operand(it.value)).filter_map(|it| rule.op_name(&it.op, row));
    let needs_constant =
        |clause: &Clause| matches!(clause, Clause::If(condition) if tests_constant(condition, &is_operand));
    let constant = rule.clauses.iter().any(needs_constant).then_some(Need::Constant);
    names.map(|name| Need::Op(ctx.op_name(name))).chain(constant).collect()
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
