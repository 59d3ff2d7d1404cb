//! Putting an e-graph's choice in the place of its window.

use smallvec::SmallVec;

use super::egraph::Head;
use super::window::{Window, Windows};
use crate::ir::{Module, Operator, Origin, Value, Values};
use crate::optimize::apply::insert_op;
use crate::optimize::simplify::Simplifier;

/// The node that was chosen for a class.
#[derive(Clone)]
pub(super) struct Step {
    pub head: Head,
    pub operands: SmallVec<[usize; 3]>,
    /// The member of the window that it is, if it is not new.
    pub member: Option<usize>,
}

/// A cheaper graph for any window with one key.
pub(super) struct Solution {
    /// By class; `None` for the classes that it does without.
    pub steps: Vec<Option<Step>>,
    /// The class of each member.
    pub classes: Vec<usize>,
    /// The numbers of the rules that led to it.
    pub rules: Vec<usize>,
    pub saved: u64,
}

impl Solution {
    /// For each member that is still needed, the classes to compute just before it, operands first.
    fn schedule(&self) -> Vec<(usize, Vec<usize>)> {
        let mut is_scheduled = vec![false; self.steps.len()];
        let needed = self.classes.iter().enumerate().filter(|&(_, &class)| self.steps[class].is_some());
        let order = |(member, &class): (usize, &usize)| {
            let (mut classes, mut stack) = (Vec::new(), vec![(class, false)]);
            while let Some((class, has_operands)) = stack.pop() {
                if has_operands {
                    classes.push(class);
                } else if !std::mem::replace(&mut is_scheduled[class], true) {
                    stack.push((class, true));
                    stack.extend(
                        self.steps[class]
                            .iter()
                            .flat_map(|step| step.operands.iter().rev().map(|&it| (it, false))),
                    );
                }
            }
            (member, classes)
        };
        needed.map(order).collect()
    }

    /// Returns false, having changed nothing, if a leaf is defined too late for its new users.
    pub fn apply(&self, simplifier: &mut Simplifier, window: &Window, windows: &mut Windows) -> bool {
        let (schedule, module) = (self.schedule(), &*simplifier.module);
        let position = |value| windows.position(module, window.block, value);
        let is_ready = |&class: &usize, member: usize| match self.steps[class] {
            Some(Step { head: Head::Leaf(leaf), .. }) => {
                position(window.leaves[leaf].0) < position(window.values[member])
            }
            _ => true,
        };
        if !schedule.iter().all(|(member, classes)| classes.iter().all(|class| is_ready(class, *member))) {
            return false;
        }

        let mut values: Vec<Option<Value>> = vec![None; self.steps.len()];
        let mut last_replaced = None;
        for (member, classes) in schedule {
            let (module, anchor) = (&mut *simplifier.module, window.members[member]);
            for (class, step) in
                classes.into_iter().filter_map(|class| Some((class, self.steps[class].as_ref()?)))
            {
                values[class] = Some(match step.head {
                    Head::Leaf(leaf) => window.leaves[leaf].0,
                    _ if step.member == Some(member) => window.values[member],
                    Head::Op { operator, body, ref types, position } => {
                        let operands: Values =
                            step.operands.iter().filter_map(|&operand| values[operand]).collect();
                        let origin = origin_for(module, window, step.member.unwrap_or(member), operator);
                        let op = insert_op(module, (operator, body), &operands, types, (anchor, origin));
                        module.result(op, position)
                    }
                });
            }
            let old = window.values[member];
            if let Some(new) = values[self.classes[member]].filter(|&new| new != old) {
                module.substitute(old, new, anchor);
                last_replaced = Some(anchor);
            }
            windows.place_new_ops(module, anchor);
        }
        let Some(op) = last_replaced else { return false };
        simplifier.log.choice(simplifier.module, op, &self.rules, &simplifier.index.rules, self.saved);
        simplifier.settle();
        true
    }
}

/// The origin of the nearest op, from `member` back, that is placed as a new op is.
fn origin_for(module: &Module, window: &Window, member: usize, operator: Operator) -> Origin {
    let placement = module.ctx().operator_data(operator).placement;
    let leaves = window.leaves.iter().filter_map(|&(leaf, _)| module.producer(leaf));
    let mut earlier = window.members[..=member].iter().rev().copied().chain(leaves);
    module
        .origin(earlier.find(|&op| module.info(op).placement == placement).unwrap_or(window.members[member]))
}
