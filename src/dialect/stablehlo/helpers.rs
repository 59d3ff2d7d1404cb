//! The helpers that StableHLO's rules call, beside those that every dialect has.

use smallvec::SmallVec;

use super::ranges;
use crate::ir::{Range, word};
use crate::rule::{Helper, Ref, Scope, Val};

pub(in crate::dialect) const HELPERS: &[Helper] = &[
    Helper::new(
        "with_spare_axes(list, int) -> list",
        "A list of axes of a tensor of this rank, with an unused axis in place of each `none`.",
        |_, arguments| with_spare_axes(arguments[0].list()?, arguments[1].int()?),
    ),
    Helper::new(
        "continues_slice(value, value, int) -> bool",
        "Whether both are slices of one tensor, and the second starts where the first ends along this axis.",
        |scope, arguments| {
            let (slices, axis) = ([arguments[0].value()?, arguments[1].value()?], arguments[2].int()?);
            Some((continues_slice(scope, slices, axis) == Some(true)).into())
        },
    ),
    Helper::new(
        "may_be_negative_zero(value) -> bool",
        "False only if no StableHLO program can make it -0.0.",
        |scope, arguments| {
            Some(range(scope, &arguments[0]).is_none_or(|range| range.has_negative_zero).into())
        },
    ),
    Helper::new(
        "survives_dequantizing(typed) -> bool",
        "Whether its elements are quantized, and quantizing gives back each one that was dequantized.",
        |scope, arguments| {
            let quantized = scope.ctx().quantized(scope.type_of(&arguments[0])?);
            Some(quantized.is_some_and(|it| it.survives_dequantizing()).into())
        },
    ),
    Helper::new(
        "is_never_below(value, value) -> bool",
        "Whether the ranges of the two show that the first is their maximum.",
        |scope, arguments| {
            let bound = range(scope, &arguments[1]).filter(|bound| !bound.has_nan);
            Some(
                bound
                    .is_some_and(|bound| {
                        range(scope, &arguments[0]).is_some_and(|x| x.least >= bound.greatest)
                    })
                    .into(),
            )
        },
    ),
    Helper::new(
        "is_never_above(value, value) -> bool",
        "Whether the ranges of the two show that the first is their minimum.",
        |scope, arguments| {
            let bound = range(scope, &arguments[1]).filter(|bound| !bound.has_nan);
            Some(
                bound
                    .is_some_and(|bound| {
                        range(scope, &arguments[0]).is_some_and(|x| x.greatest <= bound.least)
                    })
                    .into(),
            )
        },
    ),
    Helper::new(
        "outcome_of_comparing(value, string, value, string) -> bool",
        "What `stablehlo.compare` gives for all elements with this direction and type. Fails unless the ranges decide it.",
        |scope, arguments| {
            let (element, kind) = (scope.element_type(&arguments[0])?, arguments[3].str(scope.ctx())?);
            let own_kind = if element.is_float() {
                "FLOAT"
            } else if element.is_signed() {
                "SIGNED"
            } else {
                "UNSIGNED"
            };
            (kind == "NOTYPE" || kind == own_kind).then_some(())?;
            let (a, b) = (range(scope, &arguments[0])?, range(scope, &arguments[2])?);
            ranges::compare(a, arguments[1].str(scope.ctx())?, b, element.is_float()).map(Val::Bool)
        },
    ),
];

fn range(scope: &Scope, value: &Val) -> Option<Range> {
    scope.range(value.value()?)
}

fn with_spare_axes(axes: &[Val], rank: i64) -> Option<Val> {
    let mut taken: SmallVec<[i64; 6]> = axes.iter().filter_map(Val::int).collect();
    let mut previous = -1;
    let fill = |axis: &Val| {
        // The next free axis keeps the list ascending where that is possible.
        let spare = || (previous + 1..rank).chain(0..rank).find(|axis| !taken.contains(axis));
        previous = axis.int().or_else(spare)?;
        taken.push(previous);
        Some(previous)
    };
    axes.iter().map(fill).collect()
}

fn continues_slice(scope: &Scope, slices: [Ref; 2], axis: i64) -> Option<bool> {
    let ctx = scope.ctx();
    let block = |value| {
        let slice = scope.producer(value, |op| op.is_named(ctx, word!("stablehlo.slice")))?;
        let ints = |key| ctx.as_ints(slice.operator.plain_attr(ctx.name_of(key))?);
        Some((
            slice.operands[0],
            ints(word!("start_indices"))?,
            ints(word!("limit_indices"))?,
            ints(word!("strides"))?,
        ))
    };
    let ((x, starts, limits, steps), (y, next_starts, next_limits, next_steps)) =
        (block(slices[0])?, block(slices[1])?);
    let fits = |at: usize| match at as i64 == axis {
        true => steps[at] == 1 && next_starts[at] == limits[at],
        false => (next_starts[at], next_limits[at]) == (starts[at], limits[at]),
    };
    Some(
        x == y
            && steps == next_steps
            && (0..steps.len() as i64).contains(&axis)
            && (0..steps.len()).all(fits),
    )
}
