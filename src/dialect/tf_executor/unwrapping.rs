//! Takes ops out of their islands before optimizing, and puts them back afterwards.
//!
//! An op that is pure and on no control edge becomes a *bare* op of the graph's body, where it is
//! optimized like any other. Every other op keeps its island, which counts as an effect: it is never
//! moved, merged or removed. Control edges change only in ways that keep every ordering between islands.

use rustc_hash::FxHashMap;

use super::contexts::Contexts;
use super::island::{add_controls, control_of, distinct, plain_operator, region_around, wrapped_op};
use super::names::{FETCH, FROZEN_GRAPH, GRAPH, ISLAND, YIELD, control_type, is_control_flow};
use super::order::DroppedEdges;
use super::{dead_branches, fences, order};
use crate::dialect::control_flow::is_plain;
use crate::ir::{Attr, Block, Module, Op, Traits, Types, Value, Values};

/// Bypassing an island may multiply its control edges by this much, which keeps the work linear.
const MAX_EDGE_GROWTH: usize = 4;

/// A branch's predicate may become constant only once the branch around it has gone.
const MAX_PRUNING_ROUNDS: usize = 4;

/// Holds where an island's op was placed, for the op that fills the island if that one goes.
pub(super) const PLACEMENT: &str = "eggfold.placement";
/// Marks a function whose ops must go back into a graph.
pub(super) const DISSOLVED: &str = "eggfold.dissolved_graph";

fn has_control_flow(module: &Module, body: Block) -> bool {
    module.ops(body).any(|op| is_control_flow(module, op))
}

pub(super) fn unwrap(module: &mut Module, graph: Op) {
    let Some(body) = module.region_block(graph, 0) else { return };
    for _ in 0..MAX_PRUNING_ROUNDS {
        let contexts = has_control_flow(module, body).then(|| Contexts::of(module, body)).flatten();
        if !contexts.is_some_and(|contexts| dead_branches::remove(module, body, &contexts)) {
            break;
        }
    }
    if has_control_flow(module, body) {
        return unwrap_with_control_flow(module, graph, body);
    }
    let mut islands: Vec<Op> = module.ops(body).collect();
    let Some(fetch) = islands.pop() else { return };
    bypass_forwarders(module, &islands, fetch);
    free_ops(module, islands);
    order::record(module, graph, body, &DroppedEdges::default());
    dissolve(module, graph, body);
}

fn unwrap_with_control_flow(module: &mut Module, graph: Op, body: Block) {
    let Some(contexts) = Contexts::of(module, body) else { return freeze(module, graph) };
    let islands = fences::enclose(module, body, &contexts);
    free_ops(module, islands.iter().map(|&(island, _)| island));
    let dropped = free_constants(module, body);
    for (island, context) in islands {
        if !module.is_erased(island) {
            fences::tag(module, island, context);
        }
    }
    fences::forward_constants(module, body);
    order::record(module, graph, body, &dropped);
}

/// Frees the constants that wait only for a `NoOp`, as all those of a function do once TensorFlow has inlined it
/// into a loop or a branch. The islands that use them take over the waiting.
fn free_constants(module: &mut Module, body: Block) -> DroppedEdges {
    let mut dropped = DroppedEdges::default();
    for island in module.ops(body).filter(|&op| module.name(op) == ISLAND).collect::<Vec<_>>() {
        let is_no_op = |&control: &Value| {
            let source = module.producer(control).filter(|&op| module.name(op) == ISLAND);
            source.and_then(|it| wrapped_op(module, it)).is_some_and(|it| module.name(it) == "tf.NoOp")
        };
        if let Some(constant) = pure_op(module, island).filter(|&op| module.info(op).has(Traits::CONSTANT))
            && module.use_count(control_of(module, island)) == 0
            && module.operands(island).iter().all(is_no_op)
        {
            dropped.insert(constant, module.operands(island).to_vec());
            module.set_operands(island, &[]);
            free_ops(module, [island]);
        }
    }
    dropped
}

/// Makes bare ops of those that are pure and on no control edge.
fn free_ops(module: &mut Module, islands: impl IntoIterator<Item = Op>) {
    for island in islands {
        let is_free = module.operands(island).is_empty() && module.use_count(control_of(module, island)) == 0;
        if is_free && pure_op(module, island).is_some() {
            let inner = wrapped_op(module, island).expect("it wraps a pure op");
            module.insert_before(island, inner);
            for (outer, result) in module.results(island).zip(module.results(inner)) {
                module.replace_uses(outer, result);
            }
            module.erase(island);
        } else if let Some(inner) =
            wrapped_op(module, island).filter(|&inner| may_vanish_from_its_place(module, inner))
        {
            module.set_attr(island, PLACEMENT, Some(module.info(inner).inherited));
        }
    }
}

fn may_vanish_from_its_place(module: &Module, op: Op) -> bool {
    module.info(op).is_placed() && !module.info(op).has(Traits::CONSTANT)
}

/// Keeps the optimizer out of a graph whose control flow is not that of nested branches and loops. Whether an op
/// runs may then depend on each of its edges.
fn freeze(module: &mut Module, graph: Op) {
    rename(module, graph, FROZEN_GRAPH);
}

fn rename(module: &mut Module, op: Op, name: &str) {
    let (ctx, info) = (module.ctx(), module.info(op));
    module.set_operator(op, ctx.operator_as_written(ctx.op_name(name), info.properties(), info.attributes()));
}

/// The island's one op, if that has no effects and the island adds nothing to it.
fn pure_op(module: &Module, island: Op) -> Option<Op> {
    let inner = wrapped_op(module, island)?;
    let is_bare = |op: Op| has_no_attributes(module, op);
    let is_stateless = module.name(inner) == "tf.PartitionedCall"
        || module.attr(inner, "is_stateless").and_then(|attr| module.ctx().as_bool(attr)) == Some(true);
    let declares_no_effects = is_stateless && module.info(inner).has(Traits::PURE);
    let keeps_types = module.result_types(island).starts_with(&module.result_types(inner));
    let is_pure = is_plain(module, inner) || declares_no_effects;
    (is_pure && keeps_types && is_bare(island) && module.next(inner).is_some_and(is_bare)).then_some(inner)
}

/// Routes control edges around the islands that only pass them on: constants, `NoOp` and `Identity`.
fn bypass_forwarders(module: &mut Module, islands: &[Op], fetch: Op) {
    let mut stands_for: FxHashMap<Value, Values> = FxHashMap::default();
    let mut for_fetch = Vec::new();
    for &island in islands {
        // Its one follower will look through it. Copying its inputs at each link of a chain would take the square.
        if is_link(module, island, fetch) {
            stands_for.insert(control_of(module, island), Values::from_slice(module.operands(island)));
            module.set_operands(island, &[]);
            continue;
        }
        let (written, controls) =
            (module.operands(island).len(), resolve(&stands_for, module.operands(island)));
        if controls[..] != *module.operands(island) {
            module.set_operands(island, &controls);
        }
        let is_forwarder = |&inner: &Op| matches!(module.name(inner), "tf.Const" | "tf.NoOp" | "tf.Identity");
        let Some(inner) = pure_op(module, island).filter(is_forwarder) else { continue };
        let control = control_of(module, island);
        let sources = module.operands(inner).iter().filter_map(|&operand| module.producer(operand));
        let siblings = sources.filter(|&source| module.block_of(source) == module.block_of(island));
        let inputs: Values =
            controls.iter().copied().chain(siblings.map(|it| control_of(module, it))).collect();
        let (inputs, waiting) = (resolve(&stands_for, &inputs), module.use_count(control));
        if inputs.len() * waiting > MAX_EDGE_GROWTH * (written + waiting + 1) {
            continue;
        }
        stands_for.insert(control, inputs);

        // The function may list its control outputs by name, so those of the fetch stay as they are.
        let data_uses = || module.results(island).filter(|&it| it != control).flat_map(|it| module.uses(it));
        if module.uses(control).all(|each| each.op != fetch) && data_uses().all(|each| each.op == fetch) {
            if data_uses().next().is_some() {
                for_fetch.extend(controls);
            } else if waiting == 0 && !controls.is_empty() {
                // Nothing in the graph refers to it, so it may be a target that sessions run by name.
                continue;
            }
            module.set_operands(island, &[]);
        }
    }
    add_controls(module, fetch, for_fetch);
}

/// Whether the island is a `NoOp` that one other island waits for.
fn is_link(module: &Module, island: Op, fetch: Op) -> bool {
    let control = control_of(module, island);
    module.use_count(control) == 1
        && module.uses(control).all(|each| each.op != fetch)
        && pure_op(module, island).is_some_and(|inner| module.name(inner) == "tf.NoOp")
}

/// The controls, with each that stands for others replaced by those.
fn resolve(stands_for: &FxHashMap<Value, Values>, controls: &[Value]) -> Values {
    let mut pending: Values = controls.iter().rev().copied().collect();
    distinct(std::iter::from_fn(|| {
        loop {
            let control = pending.pop()?;
            let Some(others) = stands_for.get(&control) else { return Some(control) };
            pending.extend(others.iter().rev().copied());
        }
    }))
}

pub(super) fn wrap(module: &mut Module, graph: Op) {
    if module.name(graph) != GRAPH {
        return rename(module, graph, GRAPH);
    }
    let Some(body) = module.region_block(graph, 0) else { return };
    for island in module.ops(body).filter(|&op| module.name(op) == ISLAND).collect::<Vec<_>>() {
        restore_single_op(module, island);
    }
    order::restore(module, graph, body);
    let is_bare = |&op: &Op| !matches!(module.name(op), ISLAND | FETCH) && !is_control_flow(module, op);
    for inner in module.ops(body).filter(is_bare).collect::<Vec<_>>() {
        let mut types: Types = module.result_types(inner);
        types.push(control_type(module.ctx()));
        let island = module.create_op(plain_operator(module, ISLAND), &[], &types, module.origin(inner));
        module.insert_before(inner, island);
        for (result, outer) in module.results(inner).zip(module.results(island)) {
            module.replace_uses(result, outer);
        }
        let region = region_around(module, inner);
        module.add_region(island, region);
    }
    if has_control_flow(module, body) {
        fences::release(module, body);
    }
}

/// Opens a graph again if optimizing has removed an island's op, which may free that island and others.
/// Returns whether any was freed.
pub(super) fn reopen(module: &mut Module, graph: Op) -> bool {
    let Some(body) = module.region_block(graph, 0).filter(|_| module.name(graph) == GRAPH) else {
        return false;
    };
    let islands: Vec<Op> = module.ops(body).filter(|&op| module.name(op) == ISLAND).collect();
    let is_filler = |op: Op| module.info(op).has(Traits::CONSTANT) || module.name(op) == YIELD;
    if has_control_flow(module, body)
        || !islands.iter().any(|&island| module.walk(island).skip(1).all(is_filler))
    {
        return false;
    }
    wrap(module, graph);
    unwrap(module, graph);
    islands.iter().any(|&island| module.is_erased(island))
}

/// TensorFlow exports only islands of exactly one op, and optimizing may have left none or added constants.
fn restore_single_op(module: &mut Module, island: Op) {
    let placement = module.attr(island, PLACEMENT);
    if placement.is_some() {
        module.set_attr(island, PLACEMENT, None);
    }
    let Some(block) = module.region_block(island, 0) else { return };
    let Some(end) = module.last(block).filter(|_| wrapped_op(module, island).is_none()) else { return };
    let (constants, others): (Vec<Op>, Vec<Op>) =
        module.ops(block).filter(|&op| op != end).partition(|&op| module.info(op).has(Traits::CONSTANT));
    if others.len() > 1 {
        return;
    }
    constants.into_iter().for_each(|constant| module.insert_before(island, constant));
    if !others.is_empty() {
        return;
    }
    let (ctx, values) = (module.ctx(), Values::from_slice(module.operands(end)));
    let filler = match values[..] {
        [value] if module.constant(value).is_some() && module.use_count(value) == 1 => module.producer(value),
        _ => None,
    };
    let name = ctx.op_name(["tf.NoOp", "tf.Identity"].get(values.len()).unwrap_or(&"tf.IdentityN"));
    let forwarder = ctx.operator_as_written(name, Attr::EMPTY, placement.unwrap_or(Attr::EMPTY));
    let filler = filler.unwrap_or_else(|| {
        module.create_op(forwarder, &values, &module.operand_types(end), module.origin(island))
    });
    module.insert_before(end, filler);
    module.set_operands(end, &module.results(filler).collect::<Values>());
}

/// A call in a graph is inlined only if it is bare and so is all of its callee, so that islands keep one op each.
pub(super) fn allows_inlining(module: &Module, call: Op, callee: Op) -> bool {
    let Some(parent) = module.parent(call) else { return true };
    if module.name(parent) != GRAPH && module.attr(parent, DISSOLVED).is_none() {
        return module.name(parent) != ISLAND;
    }
    module.walk(callee).skip(1).all(|op| module.info(op).has(Traits::PURE) && module.name(op) != GRAPH)
}

/// If a function is nothing but a graph without islands, makes the graph's ops the function's own. Loops and
/// calls then see through it.
fn dissolve(module: &mut Module, graph: Op, body: Block) {
    let (Some(function), Some(end)) = (module.parent(graph), module.next(graph)) else { return };
    let is_whole_function = module.info(function).has(Traits::FUNCTION)
        && module.region_block(function, 0).is_some()
        && module.previous(graph).is_none()
        && module.next(end).is_none()
        && module.operands(end).iter().copied().eq(module.results(graph));
    let is_bare =
        |op: Op| module.name(op) != ISLAND && (module.next(op).is_some() || has_no_attributes(module, op));
    if is_whole_function
        && has_no_attributes(module, graph)
        && module.ops(body).all(is_bare)
        && module.replace_with_block(graph, body, &[])
    {
        module.set_attr(function, DISSOLVED, Some(module.ctx().bool_attr(true)));
    }
}

/// A function that was made of a graph's ops must become a graph too.
pub(super) fn give_graph(module: &mut Module, call: Op, function: Op) {
    if module.ancestors(call).any(|op| module.name(op) == GRAPH || module.attr(op, DISSOLVED).is_some()) {
        module.set_attr(function, DISSOLVED, Some(module.ctx().bool_attr(true)));
    }
}

/// Undoes [`dissolve`].
pub(super) fn restore_graph(module: &mut Module, function: Op) {
    module.set_attr(function, DISSOLVED, None);
    let Some((outer, end)) =
        module.region_block(function, 0).and_then(|block| Some((block, module.last(block)?)))
    else {
        return;
    };
    let (origin, results) = (module.origin(end), Values::from_slice(module.operands(end)));
    let (region, body) = module.create_region_with_block(&[], origin);
    while let Some(op) = module.first(outer).filter(|&op| op != end) {
        module.append(body, op);
    }
    let fetch = module.create_op(plain_operator(module, FETCH), &results, &[], origin);
    module.append(body, fetch);
    let graph = module.create_op(plain_operator(module, GRAPH), &[], &module.operand_types(end), origin);
    module.add_region(graph, region);
    module.insert_before(end, graph);
    module.set_operands(end, &module.results(graph).collect::<Values>());
}

fn has_no_attributes(module: &Module, op: Op) -> bool {
    module.info(op).attributes() == Attr::EMPTY
}
