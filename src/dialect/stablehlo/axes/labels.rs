//! Which axes of an op's operands and result belong together, as the letters of an einsum say it.

use smallvec::SmallVec;

use crate::ir::{Module, Op, OpView, Traits, Value};

/// Axes with the same label change together. One with none must stay as it is.
pub(super) type Labels = SmallVec<[Option<u16>; 8]>;

/// No op has twice as many axes as a tensor may have.
fn label(axis: usize) -> Option<u16> {
    Some(axis as u16)
}

/// The sizes of a static tensor of plain numbers.
pub(super) fn shape(module: &Module, value: Value) -> Option<&[i64]> {
    let (ctx, ty) = (module.ctx(), module.ty(value));
    ctx.shape(ty).filter(|_| ctx.is_plain_tensor(ty) && ctx.static_count(ty).is_some())
}

/// Whether nothing is said of the op that could refer to its axes, such as a sharding.
pub(super) fn is_plain(module: &Module, op: Op) -> bool {
    let info = module.info(op);
    info.has(Traits::PURE) && !info.is_annotated && !info.has_undeclared && module.results(op).len() == 1
}

/// The labels of each operand, and then those of the result. `None` if the op needs its axes as they are.
pub(super) fn of(module: &Module, op: Op) -> Option<SmallVec<[Labels; 4]>> {
    if !is_plain(module, op) {
        return None;
    }
    let values = module.operands(op).iter().copied().chain(module.results(op));
    let shapes: SmallVec<[&[i64]; 4]> = values.map(|value| shape(module, value)).collect::<Option<_>>()?;
    module.view(op, &(), |op| of_view(op, &shapes))
}

fn of_view(op: &OpView, shapes: &[&[i64]]) -> Option<SmallVec<[Labels; 4]>> {
    let (first, result) = (*shapes.first()?, *shapes.last()?);
    let axes = |name| op.ints(name).ok().map(|axes| axes.iter().map(|&axis| axis as usize));
    let numbered = |shape: &[i64]| (0..shape.len()).map(label).collect::<Labels>();
    // The same for all, without the axes along which the op does more than pass elements on.
    let alike_but = |is_fixed: &dyn Fn(usize) -> bool| {
        let labels =
            |shape: &&[i64]| (0..shape.len()).map(|axis| label(axis).filter(|_| !is_fixed(axis))).collect();
        shapes.iter().map(labels).collect()
    };
    Some(match op.name() {
        "stablehlo.reverse" => alike_but(&|_| false),
        "stablehlo.slice" => alike_but(&|axis| first[axis] != result[axis]),
        "stablehlo.concatenate" => {
            let joined = op.int("dimension").ok()? as usize;
            alike_but(&|axis| axis == joined)
        }
        "stablehlo.transpose" => {
            [numbered(first), axes("permutation")?.map(label).collect()].into_iter().collect()
        }
        "stablehlo.broadcast_in_dim" => {
            let of_operand = |(axis, to): (usize, usize)| {
                label(if first[axis] == result[to] { to } else { result.len() + axis })
            };
            [axes("broadcast_dimensions")?.enumerate().map(of_operand).collect(), numbered(result)]
                .into_iter()
                .collect()
        }
        "stablehlo.reduce" => {
            let reduced: Labels = axes("dimensions")?.map(label).collect();
            let kept = numbered(first).into_iter().filter(|label| !reduced.contains(label));
            [numbered(first), Labels::new(), kept.collect()].into_iter().collect()
        }
        "stablehlo.dot_general" => of_dot(op, [first, shapes[1]])?,
        _ if op.operator.has(Traits::ELEMENTWISE)
            && (op.name().starts_with("stablehlo.") || op.name().starts_with("chlo."))
            && op.operator.get(op.ctx, "broadcast_dimensions").is_none()
            && shapes.iter().all(|shape| *shape == result || shape.is_empty())
            && shapes[..shapes.len() - 1].contains(&result) =>
        {
            alike_but(&|_| false)
        }
        _ => return None,
    })
}

fn of_dot(op: &OpView, [left, right]: [&[i64]; 2]) -> Option<SmallVec<[Labels; 4]>> {
    let ints = |name| op.ints(name).ok();
    let batch = [ints("lhs_batching_dimensions")?, ints("rhs_batching_dimensions")?];
    let summed = [ints("lhs_contracting_dimensions")?, ints("rhs_contracting_dimensions")?];
    let mut sides: [Labels; 2] =
        [(0..left.len()).map(label).collect(), (left.len()..left.len() + right.len()).map(label).collect()];
    // A sum over no axis at all would be a product, whose zeros keep their sign.
    if summed[0].iter().all(|&axis| left[axis as usize] == 1) {
        summed[0].iter().for_each(|&axis| sides[0][axis as usize] = None);
    }
    for (&axis, &partner) in batch[0].iter().chain(summed[0]).zip(batch[1].iter().chain(summed[1])) {
        sides[1][partner as usize] = sides[0][axis as usize];
    }
    let mut result: Labels = batch[0].iter().map(|&axis| label(axis as usize)).collect();
    for (side, labels) in sides.iter().enumerate() {
        let is_free = |axis: &i64| !batch[side].contains(axis) && !summed[side].contains(axis);
        result.extend((0..labels.len() as i64).filter(is_free).map(|axis| labels[axis as usize]));
    }
    Some(sides.into_iter().chain([result]).collect())
}
