//! Compiling a rule's pattern and conditions into what they need of the ops around a root.

use super::Rule;
use super::ast::{Binary, Clause, Expr, ExprKind, OpPattern, OperandPattern, Slot};
use super::facts::Facts;

/// How many ops beneath the root a need may be. Deeper ones would seldom be asked.
const MAX_DEPTH: usize = 3;
/// The most parts of a rule's conditions that are looked at. Functions can make them far larger than their text.
const MAX_STEPS: usize = 512;

/// One value that a match must have. A list of them is a tree, each after the one whose op it is an operand of.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Need {
    /// 0 for the root.
    pub depth: usize,
    /// The digest of the name of its op, if that is known.
    pub op: Option<u64>,
    pub facts: Facts,
}

/// What the rule needs at one of its roots, in one row of its family.
pub(super) fn of(rule: &Rule, row: usize, root: usize) -> Box<[Need]> {
    let row = &rule.family.rows[row][..];
    let slots: Vec<Known> =
        (0..rule.slot_count).map(|slot| row.get(slot).map_or(Known::Slot(slot), number)).collect();
    let (mut facts, mut steps_left) = (vec![Facts::empty(); rule.slot_count], MAX_STEPS);
    // After `every`, the other clauses see lists.
    for clause in rule.every.as_ref().map_or(&rule.clauses, |every| &every.filter) {
        if let Clause::If(condition) = clause {
            implied(condition, &slots, &mut steps_left)
                .into_iter()
                .for_each(|(slot, more)| facts[slot] |= more);
        }
    }
    let mut tree = Tree { patterns: &rule.roots[root], row, facts, needs: Vec::new() };
    tree.add(rule.roots[root][0].value, 0);
    tree.needs.into()
}

struct Tree<'r> {
    patterns: &'r [OpPattern],
    row: &'r [Expr],
    /// By slot.
    facts: Vec<Facts>,
    needs: Vec<Need>,
}

impl Tree<'_> {
    fn add(&mut self, slot: Slot, depth: usize) {
        let pattern = self.patterns.iter().find(|pattern| pattern.value == slot);
        let op = pattern.and_then(|pattern| pattern.op.name(self.row)).map(|name| name.digest());
        let operands = pattern.filter(|_| op.is_some()).map_or(&[][..], |pattern| &pattern.operands);
        let mut facts = self.facts[slot];
        facts.set(
            Facts::REPEATS,
            matches!(*operands, [OperandPattern::One(a), OperandPattern::One(b)] if a == b),
        );
        if op.is_some() || !facts.is_empty() {
            self.needs.push(Need { depth, op, facts });
        }
        for operand in operands {
            if let OperandPattern::One(slot) = *operand
                && depth < MAX_DEPTH
                && self.needs.len() < MAX_STEPS
            {
                self.add(slot, depth + 1);
            }
        }
    }
}

/// What an expression is, as far as that shows before matching.
#[derive(Clone, Copy, PartialEq)]
enum Known {
    /// One of the rule's own.
    Slot(Slot),
    Number(f64),
    Nothing,
}

fn number(expr: &Expr) -> Known {
    match expr.kind {
        ExprKind::Int(number) => Known::Number(number as f64),
        ExprKind::Float(number) => Known::Number(number),
        _ => Known::Nothing,
    }
}

/// The facts that hold of the rule's slots whenever the condition does. `slots` are those that the condition sees.
fn implied(condition: &Expr, slots: &[Known], steps_left: &mut usize) -> Vec<(Slot, Facts)> {
    let Some(fewer) = steps_left.checked_sub(1) else { return Vec::new() };
    *steps_left = fewer;
    let known = |expr: &Expr| match expr.kind {
        ExprKind::Slot(slot) => slots.get(slot).copied().unwrap_or(Known::Nothing),
        _ => number(expr),
    };
    match &condition.kind {
        ExprKind::Binary(Binary::And, sides) => {
            sides.iter().flat_map(|side| implied(side, slots, steps_left)).collect()
        }
        ExprKind::Binary(Binary::Or, sides) => {
            let [left, right] = sides.each_ref().map(|side| implied(side, slots, steps_left));
            let of_right = |slot| right.iter().filter(|it| it.0 == slot).map(|it| it.1).collect::<Facts>();
            left.into_iter().map(|(slot, facts)| (slot, facts & of_right(slot))).collect()
        }
        ExprKind::Apply(function, arguments) => {
            implied(&function.body, &arguments.iter().map(known).collect::<Vec<_>>(), steps_left)
        }
        ExprKind::Helper(helper, arguments) if let Some(Known::Slot(slot)) = arguments.first().map(known) => {
            let bounds = [arguments.get(1), arguments.last()].map(|bound| bound.map(known));
            match bounds {
                [Some(Known::Number(least)), Some(Known::Number(most))]
                    if helper.bounds_elements && least == most =>
                {
                    vec![(slot, helper.implies | Facts::of_number(least))]
                }
                _ => vec![(slot, helper.implies)],
            }
        }
        _ => Vec::new(),
    }
}
