//! Simplifications of loops and branches that hold in any dialect.
//!
//! A loop carries values: its operands start them, its condition and its body take them as arguments,
//! its body's terminator hands them on, and its results end them.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::ir::{Block, Module, Op, Traits, Types, Use, Value, Values};

/// A loop, with blocks that belong to it alone.
#[derive(Clone, Copy)]
pub(super) struct Loop {
    pub op: Op,
    pub condition: Block,
    pub body: Block,
    /// Whether the blocks may use values from around the loop. Otherwise they get copies of constants.
    pub may_capture: bool,
    /// So many of the first values are never dropped.
    pub fixed_values: usize,
}

impl Loop {
    /// Applies one simplification, and returns its name. Dropping values replaces the op by another.
    pub fn simplify(mut self, module: &mut Module) -> Option<(&'static str, Op)> {
        let (count, end) = (module.operands(self.op).len(), module.terminator(self.body)?);
        let counts = [module.arguments(self.condition), module.arguments(self.body), module.operands(end)];
        if counts.iter().any(|values| values.len() != count) || module.results(self.op).len() != count {
            return None;
        }
        let name = if self.forward_unchanged(module, end) {
            "loop-forward-unchanged-value"
        } else if self.merge_twins(module, end) {
            "loop-merge-equal-values"
        } else {
            self.op = self.drop_unused(module, end)?;
            "loop-drop-unused-value"
        };
        Some((name, self.op))
    }

    /// The value's three names: as the condition's argument, as the body's, and as the result.
    fn names(self, module: &Module, index: usize) -> [Value; 3] {
        let [condition, body] = [self.condition, self.body].map(|block| module.arguments(block)[index]);
        [condition, body, module.result(self.op, index)]
    }

    fn forward_unchanged(self, module: &mut Module, end: Op) -> bool {
        let mut changed = false;
        for index in 0..module.operands(end).len() {
            let (start, next) = (module.operands(self.op)[index], module.operands(end)[index]);
            let [in_condition, in_body, result] = self.names(module, index);
            if before_cast(module, next) != in_body && !same_value(module, next, start) {
                continue;
            }
            changed |= module.use_count(result) > 0 && module.substitute(result, start, self.op);
            for (argument, block) in [(in_condition, self.condition), (in_body, self.body)] {
                let hands_on = |each: Use| {
                    each.op == end && each.index == index
                        || module.producer(next) == Some(each.op) && module.use_count(next) == 1
                };
                let is_only_handed_on = module.uses(argument).all(hands_on);
                let Some(first) = module.first(block).filter(|_| !is_only_handed_on) else { continue };
                let inside = match module.producer(start).filter(|_| module.constant(start).is_some()) {
                    _ if self.may_capture => start,
                    Some(constant) => {
                        let copy = module.clone_op(constant, &mut FxHashMap::default());
                        module.insert_before(first, copy);
                        module.result(copy, 0)
                    }
                    None => continue,
                };
                changed |= module.substitute(argument, inside, first);
            }
        }
        changed
    }

    /// Merges values that start equal and take the same step, like two counters, or two bounds that never change.
    fn merge_twins(self, module: &mut Module, end: Op) -> bool {
        let (mut first_with, mut changed) = (FxHashMap::default(), false);
        for index in 0..module.operands(end).len() {
            let (start, next) = (module.operands(self.op)[index], module.operands(end)[index]);
            let names = self.names(module, index);
            let identity = |value| module.constant_attr(value).ok_or(value);
            let step = match module.producer(next).filter(|&op| is_plain(module, op)) {
                Some(op) => {
                    let operand = |&value: &Value| (value != names[1]).then(|| identity(value));
                    let operands: SmallVec<[_; 2]> = module.operands(op).iter().map(operand).collect();
                    Ok((module.info(op).class, module.position(next), operands))
                }
                None => Err(Some(next).filter(|&next| next != names[1])),
            };
            let key = (identity(start), step, names.map(|name| module.ty(name)), module.known_type(next));
            let twin = *first_with.entry(key).or_insert(index);
            for (name, twin) in names.into_iter().zip(self.names(module, twin)) {
                changed |= name != twin && module.use_count(name) > 0;
                module.replace_uses(name, twin);
            }
        }
        changed
    }

    /// Drops the values that reach neither a used result, the condition nor an effect.
    fn drop_unused(self, module: &mut Module, end: Op) -> Option<Op> {
        let is_observed = |index: &usize| {
            let [in_condition, _, result] = self.names(module, *index);
            *index < self.fixed_values || module.use_count(in_condition) + module.use_count(result) > 0
        };
        let count = module.operands(end).len();
        let mut pending: Vec<Value> =
            (0..count).filter(is_observed).map(|i| self.names(module, i)[1]).collect();
        if pending.len() == count {
            return None;
        }
        let inner_operands = |op| module.walk(op).flat_map(|inner| module.operands(inner));
        let must_stay = |&op: &Op| op != end && !is_plain(module, op);
        let mut live_ops: FxHashSet<Op> = module.ops(self.body).filter(must_stay).collect();
        pending.extend(module.ops(self.body).filter(must_stay).flat_map(inner_operands));
        let mut is_live = vec![false; count];
        let positions: FxHashMap<Value, usize> =
            module.arguments(self.body).iter().copied().zip(0..).collect();
        while let Some(value) = pending.pop() {
            if let Some(&index) = positions.get(&value) {
                if !std::mem::replace(&mut is_live[index], true) {
                    pending.push(module.operands(end)[index]);
                }
            } else if let Some(op) = module.producer(value)
                && module.block_of(op) == Some(self.body)
                && live_ops.insert(op)
            {
                pending.extend(module.operands(op));
            }
        }
        // A loop keeps one value, since not every dialect has loops without any.
        is_live[0] |= !is_live.contains(&true);
        if !is_live.contains(&false) {
            return None;
        }

        retain_operands(module, end, &is_live);
        for op in module.ops(self.body).collect::<Vec<_>>().into_iter().rev() {
            if is_plain(module, op)
                && op != end
                && module.results(op).all(|result| module.use_count(result) == 0)
            {
                module.erase(op);
            }
        }
        let is_dropped = |index: usize| !is_live[index];
        debug_assert!(
            (0..count).filter(|&i| is_dropped(i)).all(|i| module.use_count(self.names(module, i)[1]) == 0)
        );
        for block in [self.condition, self.body] {
            module.retain_arguments(block, |index| !is_dropped(index));
        }
        retain_operands(module, self.op, &is_live);
        Some(retain_results(module, self.op, &is_live))
    }
}

/// Simplifies an op that runs one of its regions and returns what that yields.
pub(super) fn simplify_branches(module: &mut Module, op: Op) -> Option<&'static str> {
    let ends =
        (0..module.regions(op).len()).map(|region| module.terminator(module.region_block(op, region)?));
    let (ends, count): (Vec<Op>, _) = (ends.collect::<Option<_>>()?, module.results(op).len());
    let first = *ends.first().filter(|_| ends.iter().all(|&end| module.operands(end).len() == count))?;
    let mut changed = false;
    for (index, result) in module.results(op).enumerate() {
        let value = module.operands(first)[index];
        let is_from_outside = module.defining_block(value) != module.block_of(first);
        if is_from_outside && ends.iter().all(|&end| same_value(module, module.operands(end)[index], value)) {
            changed |= module.use_count(result) > 0 && module.substitute(result, value, op);
        }
    }
    if changed {
        return Some("branches-forward-common-value");
    }
    let is_used: Vec<bool> = module.results(op).map(|result| module.use_count(result) > 0).collect();
    if !is_used.contains(&false) {
        return None;
    }
    ends.into_iter().for_each(|end| retain_operands(module, end, &is_used));
    retain_results(module, op, &is_used);
    Some("branches-drop-unused-result")
}

/// The value without the cast, if any, that only gives it a less precise type.
fn before_cast(module: &Module, value: Value) -> Value {
    let is_cast = |&op: &Op| {
        module.ctx().dialect(module.info(op).name()).and_then(|it| it.cast_op()) == Some(module.name(op))
    };
    match module.producer(value).filter(is_cast).map(|cast| module.operands(cast)) {
        Some(&[operand]) if module.known_type(operand) == module.known_type(value) => operand,
        _ => value,
    }
}

fn same_value(module: &Module, a: Value, b: Value) -> bool {
    a == b || module.constant_attr(a).is_some_and(|value| module.constant_attr(b) == Some(value))
}

/// Whether the op is pure by itself: it holds no code and names no function.
pub(super) fn is_plain(module: &Module, op: Op) -> bool {
    let info = module.info(op);
    info.has(Traits::PURE) && module.regions(op).is_empty() && !info.names_symbols
}

fn retain_operands(module: &mut Module, op: Op, keep: &[bool]) {
    let operands: Values =
        module.operands(op).iter().zip(keep).filter(|each| *each.1).map(|each| *each.0).collect();
    module.set_operands(op, &operands);
}

/// Replaces the op by one with only the results that `keep` marks. The others must be unused.
fn retain_results(module: &mut Module, op: Op, keep: &[bool]) -> Op {
    let kept: Values = module.results(op).zip(keep).filter(|each| *each.1).map(|each| each.0).collect();
    let types: Types = kept.iter().map(|&result| module.ty(result)).collect();
    let operands = Values::from_slice(module.operands(op));
    let new = module.create_op(module.operator(op), &operands, &types, module.origin(op));
    module.take_regions(op).into_iter().for_each(|region| module.add_region(new, region));
    module.insert_before(op, new);
    for (old, result) in kept.into_iter().zip(module.results(new)) {
        module.set_known_type(result, module.known_type(old));
        module.replace_uses(old, result);
    }
    module.erase(op);
    new
}
