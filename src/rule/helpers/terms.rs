//! Helpers that take a sum or a product apart, however it is bracketed, and put one together.

use crate::ir::OpName;
use crate::rule::{Helper, Ref, Scope, Val};

/// A longer sum is not taken apart, which keeps the work at each of its ops bounded.
const MAX_TERMS: usize = 64;

/// A list may always grow to this length at once.
const SHORT_LIST: usize = 256;

pub(super) const HELPERS: &[Helper] = &[
    Helper::new(
        "terms_of(value, op, bool?) -> list",
        "The operands of a tree of such ops, from left to right. An inner result with other uses is one term, unless the last argument is true. Fails beyond 64.",
        |scope, arguments| {
            let [Val::Value(root), Val::Op(name), ..] = *arguments else { return None };
            terms_of(scope, root, name, arguments.get(2).map_or(Some(false), Val::bool)?)
        },
    ),
    Helper::new(
        "flattened(value, op, int) -> list",
        "The operands of its op, where one that a like op makes for it alone gives way to that op's operands, if those are at most so many. A long list at most doubles.",
        |scope, arguments| {
            let [Val::Value(root), Val::Op(name), Val::Int(most)] = *arguments else { return None };
            flattened(scope, root, name, most.try_into().ok()?)
        },
    ),
    Helper::new(
        "joined_by(op, list) -> value",
        "The values combined from left to right by new ops of this name, such as their sum.",
        |scope, arguments| {
            let (Val::Op(name), (first, others)) = (&arguments[0], arguments[1].list()?.split_first()?)
            else {
                return None;
            };
            let join = |left, right: &Val| scope.make_binary(*name, [left, right.value()?]);
            others.iter().try_fold(first.value()?, join).map(Val::Value)
        },
    ),
];

fn terms_of(scope: &mut Scope, root: Ref, name: OpName, opens_shared: bool) -> Option<Val> {
    let (mut terms, mut pending) = (Vec::new(), vec![root]);
    while let Some(value) = pending.pop() {
        scope.include(value);
        let is_open = opens_shared || terms.is_empty() && pending.is_empty();
        let producer = scope.producer(value, |op| op.name() == name && op.optional_settings.is_empty());
        match producer.filter(|op| op.operands.len() > 1 && (is_open || scope.uses_at_most(value, 1))) {
            Some(op) => pending.extend(op.operands.into_iter().rev()),
            None => terms.push(value),
        }
        if terms.len() + pending.len() > MAX_TERMS {
            return None;
        }
    }
    Some(terms.into_iter().collect())
}

fn flattened(scope: &Scope, root: Ref, name: OpName, most_inner: usize) -> Option<Val> {
    let outer = scope.producer(root, |op| op.name() == name)?;
    let limit = SHORT_LIST.max(2 * outer.operands.len());
    let (mut operands, mut pending) = (Vec::new(), outer.operands);
    pending.reverse();
    while let Some(value) = pending.pop() {
        let has_room = operands.len() + pending.len() < limit;
        let inner = has_room.then(|| scope.producer(value, |op| op.class == outer.operator.class)).flatten();
        match inner.filter(|inner| inner.operands.len() <= most_inner && scope.uses_at_most(value, 1)) {
            Some(inner) => pending.extend(inner.operands.into_iter().rev()),
            None => operands.push(value),
        }
    }
    Some(operands.into_iter().collect())
}
