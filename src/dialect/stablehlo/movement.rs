//! Constants, and the ops that move elements without computing with them.

use std::ops::RangeBounds;

use super::basics::tensor_op;
use super::kinds::{ANY_TENSOR, Kinds, TENSOR, Typed};
use super::quantized_types::{check_broadcast, check_reshape, check_transpose, check_unchanged};
use super::shapes::{
    axis, common_element, common_size, other_axes, per_axis, require_integers, require_scalar, reshaped, size,
};
use super::syntax::{FUNCTIONAL, get_ints, set_ints};
use crate::dialect::constant::typed_constant;
use crate::dialect::lists::{list_until, separator};
use crate::dialect::table::OpTable;
use crate::ir::{
    AttrKind, Call, DYNAMIC, Directive, KnownInts, Module, Op, OpDef, OpParser, OpPrinter, OpResult, OpState,
    OpView, ParseResult, Role, SplatFrom, Traits, Type, require,
};
use crate::tensor::{self, DenseElements, Shape, element_count};

pub(super) const OPS: OpTable = &[
    ("constant", || typed_constant().types(&[], &[ANY_TENSOR.fixed()])),
    ("broadcast_in_dim", || {
        moving_axes(1..=1, |op| infer_broadcast(op, written_sizes(op)?), check_broadcast)
            .types(&[ANY_TENSOR], &[SIZED_BY_TYPE])
            .traits(Traits::BROADCAST)
            .required("broadcast_dimensions", AttrKind::I64Array)
            .syntax("%operand, dims = $broadcast_dimensions%attrs : %functional")
            .kernel(broadcast)
            .partial(|op| op.known_ints(0).filter(|known| result_has(op, known.len()) && known.len() == 1))
    }),
    ("broadcast", || {
        rearranging(1..=1, infer_leading_broadcast)
            .traits(Traits::BROADCAST | Traits::WIDENABLE)
            .required("broadcast_sizes", AttrKind::I64Array)
            .syntax("%operand, sizes = $broadcast_sizes%attrs : %functional")
            .kernel(|call| Ok(tensor::broadcast_to(call.tensor(0)?, call.result_shape(0)?)?))
    }),
    ("reshape", || {
        moving_axes(1..=1, |op| infer_reshape(op, written_sizes(op)?), check_reshape)
            .types(&[ANY_TENSOR], &[SIZED_BY_TYPE])
            .kernel(reshape)
            .partial(|op| op.known_ints(0))
    }),
    ("transpose", || {
        moving_axes(1..=1, infer_transpose, check_transpose)
            .types(&[ANY_TENSOR], &[ANY_TENSOR])
            .traits(Traits::WIDENABLE | Traits::TRANSPOSES)
            .required("permutation", AttrKind::I64Array)
            .syntax("%operand, dims = $permutation%attrs : %functional")
            .kernel(|call| Ok(tensor::transpose(call.tensor(0)?, call.ints("permutation")?)?))
    }),
    ("reverse", || {
        rearranging(1..=1, |op| other_axes(op, &["dimensions"], op.shape(0)?.len()).and(op.operand_type(0)))
            .traits(Traits::WIDENABLE)
            .required("dimensions", AttrKind::I64Array)
            .syntax("%operand, dims = $dimensions%attrs : %same")
            .kernel(|call| Ok(tensor::reverse(call.tensor(0)?, call.ints("dimensions")?)?))
    }),
    ("slice", || {
        let ranges = Directive { parse: parse_ranges, print: print_ranges, attributes: &RANGES };
        with_lists(rearranging(1..=1, infer_slice), RANGES)
            .traits(Traits::WIDENABLE)
            .syntax_with("%operand %custom%attrs : %functional", &[ranges])
            .kernel(|call| {
                let [starts, limits, steps] = lists(call, RANGES)?;
                Ok(tensor::slice(call.tensor(0)?, starts, limits, steps)?)
            })
            .partial(slice_known_ints)
    }),
    ("pad", || {
        with_lists(tensor_op(2..=2, infer_pad), PADDING)
            .constrain(check_unchanged)
            .means_moving(Role::ALL_DATA)
            .traits(Traits::WIDENABLE)
            .syntax(
                "%operand, %operand, low = $edge_padding_low, high = $edge_padding_high, \
                 interior = $interior_padding%attrs : %functional",
            )
            .kernel(|call| {
                let [low, high, interior] = lists(call, PADDING)?;
                Ok(tensor::pad(call.tensor(0)?, call.tensor(1)?, low, high, interior)?)
            })
    }),
    ("concatenate", || {
        tensor_op(1.., infer_concatenate)
            .constrain(check_unchanged)
            .means_moving(Role::ALL_DATA)
            .traits(Traits::WIDENABLE)
            .required("dimension", AttrKind::I64)
            .syntax("%operands, dim = $dimension%attrs : %functional")
            .kernel(|call| Ok(tensor::concatenate(&call.tensors(..)?, call.int("dimension")?)?))
            .partial(concatenate_known_ints)
    }),
    ("iota", || {
        tensor_op(0..=0, |op| infer_iota(op, written_sizes(op)?))
            .types(&[], &[TENSOR.fixed() - Kinds::BOOL])
            .required("iota_dimension", AttrKind::I64)
            .syntax("dim = $iota_dimension%attrs : %result_types")
            .kernel(iota)
            .means_moving(|_, _| Role::Index)
    }),
    ("dynamic_slice", || {
        rearranging(1.., infer_dynamic_slice)
            .means_moving(|operand, _| if operand == 0 { Role::Data } else { Role::Position })
            .traits(Traits::WIDENABLE)
            .required("slice_sizes", AttrKind::I64Array)
            .syntax("%operands, sizes = $slice_sizes%attrs : %functional")
            .kernel(|call| {
                Ok(tensor::dynamic_slice(call.tensor(0)?, &starts(call, 1)?, call.ints("slice_sizes")?)?)
            })
    }),
    ("dynamic_update_slice", || {
        tensor_op(2.., infer_dynamic_update_slice)
            .constrain(check_unchanged)
            .means_moving(|operand, _| if operand < 2 { Role::Data } else { Role::Position })
            .traits(Traits::WIDENABLE)
            .syntax(FUNCTIONAL)
            .kernel(|call| {
                Ok(tensor::dynamic_update_slice(call.tensor(0)?, call.tensor(1)?, &starts(call, 2)?)?)
            })
    }),
];

/// A result whose sizes nothing but its type gives.
const SIZED_BY_TYPE: Kinds = ANY_TENSOR.difference(Kinds::DYNAMIC);

const RANGES: [&str; 3] = ["start_indices", "limit_indices", "strides"];
const PADDING: [&str; 3] = ["edge_padding_low", "edge_padding_high", "interior_padding"];

/// An op whose result holds only elements of its first operand.
pub(super) fn rearranging(operands: impl RangeBounds<usize>, infer: fn(&OpView) -> OpResult<Type>) -> OpDef {
    moving_axes(operands, infer, check_unchanged)
}

/// Such an op that may take an axis along which its operand is quantized elsewhere, as `check_scales` confirms.
pub(super) fn moving_axes(
    operands: impl RangeBounds<usize>,
    infer: fn(&OpView) -> OpResult<Type>,
    check_scales: fn(&OpView) -> OpResult<()>,
) -> OpDef {
    tensor_op(operands, infer)
        .constrain(check_scales)
        .splat_from(SplatFrom::Operand(0))
        .syntax(FUNCTIONAL)
        .means_moving(Role::FIRST_IS_DATA)
}

fn with_lists(def: OpDef, names: [&'static str; 3]) -> OpDef {
    names.into_iter().fold(def, |def, name| def.required(name, AttrKind::I64Array))
}

/// Three attributes with an entry for each axis of the first operand.
fn lists<'a>(op: &OpView<'a>, [a, b, c]: [&str; 3]) -> OpResult<[&'a [i64]; 3]> {
    let rank = op.shape(0)?.len();
    Ok([per_axis(op, a, rank)?, per_axis(op, b, rank)?, per_axis(op, c, rank)?])
}

/// The sizes of a result that only its type gives. A `?` there needs a bound, which an encoding holds.
fn written_sizes<'a>(op: &OpView<'a>) -> OpResult<&'a [i64]> {
    let (shape, ty) = (op.result_shape(0)?, op.result_type(0)?);
    require!(!shape.contains(&DYNAMIC) || !op.ctx.is_plain_tensor(ty), "its result must have a static shape");
    Ok(shape)
}

fn result_has(op: &OpView, count: usize) -> bool {
    op.result_type(0).is_ok_and(|ty| op.ctx.static_count(ty) == Some(count as u64))
}

pub(super) fn infer_broadcast(op: &OpView, result: &[i64]) -> OpResult<Type> {
    let shape = op.shape(0)?;
    other_axes(op, &["broadcast_dimensions"], result.len())?;
    for (&from, &axis) in shape.iter().zip(per_axis(op, "broadcast_dimensions", shape.len())?) {
        let to = result[axis as usize];
        require!(
            from == to || from <= 1 && from != 0 || to == DYNAMIC,
            "cannot broadcast the size {from} to {to}"
        );
    }
    reshaped(op, result)
}

pub(super) fn broadcast(call: &mut Call) -> OpResult<DenseElements> {
    Ok(tensor::broadcast_in_dim(call.tensor(0)?, call.result_shape(0)?, call.ints("broadcast_dimensions")?)?)
}

fn infer_leading_broadcast(op: &OpView) -> OpResult<Type> {
    let sizes = op.ints("broadcast_sizes")?;
    require!(sizes.iter().all(|&size| size >= 0), "`broadcast_sizes` has a negative entry");
    reshaped(op, &[sizes, op.shape(0)?].concat())
}

pub(super) fn infer_reshape(op: &OpView, result: &[i64]) -> OpResult<Type> {
    if let (Some(from), Some(to)) = (element_count(op.shape(0)?), element_count(result)) {
        require!(from == to, "cannot reshape {from} elements to {to}");
    }
    reshaped(op, result)
}

pub(super) fn reshape(call: &mut Call) -> OpResult<DenseElements> {
    Ok(call.tensor(0)?.reshape(call.result_shape(0)?)?)
}

fn infer_transpose(op: &OpView) -> OpResult<Type> {
    let shape = op.shape(0)?;
    other_axes(op, &["permutation"], shape.len())?;
    reshaped(
        op,
        &per_axis(op, "permutation", shape.len())?
            .iter()
            .map(|&axis| shape[axis as usize])
            .collect::<Shape>(),
    )
}

/// The number of elements that a slice takes along an axis.
pub(super) fn sliced_size(whole: i64, start: i64, limit: i64, step: i64) -> OpResult<i64> {
    require!(step > 0, "strides must be positive, not {step}");
    let is_inside = 0 <= start && start <= limit && (limit <= whole || whole == DYNAMIC);
    require!(is_inside, "the range {start}:{limit} is not inside its axis");
    Ok((limit - start).unsigned_abs().div_ceil(step.unsigned_abs()) as i64)
}

fn infer_slice(op: &OpView) -> OpResult<Type> {
    let [starts, limits, steps] = lists(op, RANGES)?;
    let sizes =
        op.shape(0)?.iter().enumerate().map(|(i, &whole)| sliced_size(whole, starts[i], limits[i], steps[i]));
    reshaped(op, &sizes.collect::<OpResult<Shape>>()?)
}

fn slice_known_ints(op: &OpView) -> Option<KnownInts> {
    let [&[start], &[limit], &[step @ (1..)]] = lists(op, RANGES).ok()? else { return None };
    Some(
        op.known_ints(0)?
            .get(start as usize..limit as usize)?
            .iter()
            .copied()
            .step_by(step as usize)
            .collect(),
    )
}

/// The size of an axis after padding.
pub(super) fn padded_size(whole: i64, low: i64, high: i64, interior: i64) -> OpResult<i64> {
    require!(interior >= 0, "interior padding must not be negative");
    if whole == DYNAMIC {
        return Ok(DYNAMIC);
    }
    let [whole, low, high, interior] = [whole, low, high, interior].map(i128::from);
    size(whole + (whole - 1).max(0) * interior + low + high)
}

pub(super) fn check_padding_value(op: &OpView) -> OpResult<()> {
    common_element(op, 0..2).and(require_scalar(op, 1))
}

fn infer_pad(op: &OpView) -> OpResult<Type> {
    check_padding_value(op)?;
    let [low, high, interior] = lists(op, PADDING)?;
    let sizes =
        op.shape(0)?.iter().enumerate().map(|(i, &whole)| padded_size(whole, low[i], high[i], interior[i]));
    reshaped(op, &sizes.collect::<OpResult<Shape>>()?)
}

fn infer_concatenate(op: &OpView) -> OpResult<Type> {
    common_element(op, 0..op.operand_types.len())?;
    let mut shape = Shape::from_slice(op.shape(0)?);
    let along = axis(op, "dimension", shape.len())?;
    for operand in 1..op.operand_types.len() {
        let part = op.shape(operand)?;
        require!(part.len() == shape.len(), "its operands must have one rank");
        for (axis, (whole, &part)) in shape.iter_mut().zip(part).enumerate() {
            *whole = match axis == along {
                false => common_size(*whole, part, "the sizes of the other axes")?,
                true if *whole == DYNAMIC || part == DYNAMIC => DYNAMIC,
                true => size(i128::from(*whole) + i128::from(part))?,
            };
        }
    }
    reshaped(op, &shape)
}

fn concatenate_known_ints(op: &OpView) -> Option<KnownInts> {
    op.int("dimension").ok().filter(|&axis| axis == 0)?;
    (0..op.operand_types.len()).try_fold(KnownInts::new(), |mut known, operand| {
        known.extend(op.known_ints(operand)?);
        Some(known)
    })
}

pub(super) fn infer_iota(op: &OpView, result: &[i64]) -> OpResult<Type> {
    axis(op, "iota_dimension", result.len())?;
    op.tensor_like(result, op.result_type(0)?)
}

pub(super) fn iota(call: &mut Call) -> OpResult<DenseElements> {
    Ok(tensor::iota(call.result_element_type(0)?, call.result_shape(0)?, call.int("iota_dimension")?)?)
}

/// Checks that a block of these sizes fits the first operand, and that the operands from `first` on place it.
fn check_block(op: &OpView, sizes: &[i64], first: usize) -> OpResult<()> {
    let (shape, count) = (op.shape(0)?, op.operand_types.len());
    require!(sizes.len() == shape.len(), "the slice must have the rank {}", shape.len());
    require!(count == first + shape.len(), "needs a start index for each of {} axes", shape.len());
    for ((&size, &whole), operand) in sizes.iter().zip(shape).zip(first..) {
        require!(
            size <= whole || whole == DYNAMIC,
            "a slice of size {size} does not fit an axis of size {whole}"
        );
        require_integers(op, operand).and(require_scalar(op, operand))?;
    }
    if count > first { common_element(op, first..count).map(drop) } else { Ok(()) }
}

fn infer_dynamic_slice(op: &OpView) -> OpResult<Type> {
    let sizes = op.ints("slice_sizes")?;
    require!(sizes.iter().all(|&size| size >= 0), "`slice_sizes` has a negative entry");
    check_block(op, sizes, 1).and(reshaped(op, sizes))
}

fn infer_dynamic_update_slice(op: &OpView) -> OpResult<Type> {
    common_element(op, 0..2).and(check_block(op, op.shape(1)?, 2)).and(op.operand_type(0))
}

/// The start indices from the operand `first` on. They are clamped anyway, so those beyond `i64` saturate.
fn starts(call: &Call, first: usize) -> OpResult<Shape> {
    let start =
        |operand| Ok(call.tensor(operand)?.to_i64s().and_then(|it| it.first().copied()).unwrap_or(i64::MAX));
    (first..call.inputs.len()).map(start).collect()
}

fn parse_ranges(parser: &mut dyn OpParser, state: &mut OpState) -> ParseResult<()> {
    parser.expect("[")?;
    let ranges = list_until(parser, "]", |parser| {
        let start = parser.integer()?;
        parser.expect(":")?;
        Ok([start, parser.integer()?, if parser.eat(":") { parser.integer()? } else { 1 }])
    })?;
    for (part, name) in RANGES.into_iter().enumerate() {
        set_ints(parser, state, name, &ranges.iter().map(|range| range[part]).collect::<Shape>());
    }
    Ok(())
}

fn print_ranges(printer: &mut dyn OpPrinter, module: &Module, op: Op) -> Option<()> {
    let [Some(starts), Some(limits), Some(steps)] = RANGES.map(|name| get_ints(module, op, name)) else {
        return None;
    };
    if starts.len() != limits.len() || starts.len() != steps.len() {
        return None;
    }
    let mut digits = itoa::Buffer::new();
    printer.write("[");
    for axis in 0..starts.len() {
        let parts = [(separator(axis), starts[axis]), (":", limits[axis]), (":", steps[axis])];
        for &(before, value) in &parts[..if steps[axis] == 1 { 2 } else { 3 }] {
            printer.write(before);
            printer.write(digits.format(value));
        }
    }
    printer.write("]");
    Some(())
}
