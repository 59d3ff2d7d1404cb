//! The helpers that StableHLO's rules call, beside those that every dialect has.

use smallvec::SmallVec;

use super::ranges::{self, Range};
use crate::rule::{Helper, Scope, Val};
use crate::tensor::{self, BinaryOp, DenseElements, ElementType, Scalar, element_count};

pub(in crate::dialect) const HELPERS: &[Helper] = &[
    Helper::new(
        "holds_constants(value) -> bool",
        "Whether it is a constant or a broadcast of one, even to a shape that is not known.",
        |scope, arguments| {
            let value = arguments[0].value()?;
            Some((scope.is_constant(value) || scope.elements(value).is_some()).into())
        },
    )
    .on_constants(),
    Helper::new(
        "is_filled(value) -> bool",
        "Whether it is a splat constant or a broadcast of one, even to a shape that is not known.",
        |scope, arguments| Some(filling(scope, &arguments[0]).is_some().into()),
    )
    .on_constants(),
    Helper::new(
        "is_filled_with(value, number) -> bool",
        "Whether `is_filled` holds and the element is exactly this real number. `0` is not `-0.0`.",
        |scope, arguments| {
            let number = arguments[1].number()?;
            let is_number = |elements: DenseElements| match elements.get(0) {
                Scalar::Float(value) => value.to_bits() == number.to_bits(),
                other => other.as_integer().is_some_and(|value| value as f64 == number),
            };
            Some(filling(scope, &arguments[0]).is_some_and(is_number).into())
        },
    )
    .on_constants(),
    Helper::new(
        "fill_value(value) -> number",
        "The real element that `is_filled` finds.",
        |scope, arguments| match filling(scope, &arguments[0])?.get(0) {
            Scalar::Float(value) => Some(Val::Float(value)),
            other => other.as_integer()?.try_into().ok().map(Val::Int),
        },
    ),
    Helper::new(
        "resized(value, list) -> value",
        "A new constant of these sizes with a splat's element.",
        |scope, arguments| {
            let element = filling(scope, &arguments[0])?;
            Some(
                scope.make_constant(
                    tensor::broadcast_to(&first_element(&element)?, &arguments[1].ints()?).ok()?,
                ),
            )
        },
    ),
    Helper::new(
        "magnitudes(value) -> list",
        "The least and the greatest magnitude in a real constant without NaN.",
        |scope, arguments| {
            Some(magnitudes(&scope.elements(arguments[0].value()?)?)?.map(Val::Float).into_iter().collect())
        },
    ),
    Helper::new(
        "scale_safely(value, value) -> bool",
        "Whether multiplying the first constant by elements of the second leaves its largest element a normal float.",
        |scope, arguments| {
            let (weights, scales) =
                (scope.elements(arguments[0].value()?)?, scope.elements(arguments[1].value()?)?);
            let ElementType::Float(format) = weights.element_type() else {
                return Some(weights.element_type().is_integer().into());
            };
            let (scales, [_, largest]) = (magnitudes(&scales)?, magnitudes(&weights)?);
            // Smaller elements may become subnormal, where they no longer count beside the largest.
            let floor = format.min_normal() * 16.0;
            let is_safe = |scale: f64| {
                scale > 0.0
                    && (largest * scale == 0.0 || (floor..=format.max_finite()).contains(&(largest * scale)))
            };
            Some(scales.into_iter().all(is_safe).into())
        },
    ),
    Helper::new(
        "add_safely(value, value, bool) -> bool",
        "Whether the sum of two constants, or with `true` their difference, neither rounds one away nor cancels them.",
        |scope, arguments| {
            let (a, b) = (scope.elements(arguments[0].value()?)?, scope.elements(arguments[1].value()?)?);
            add_safely(&a, &b, arguments[2].bool()?).map(Val::Bool)
        },
    ),
    Helper::new(
        "keeps_axes(list, list) -> bool",
        "Whether two static shapes without a zero differ only in axes of size 1.",
        |_, arguments| {
            let (from, to) = (arguments[0].ints()?, arguments[1].ints()?);
            let is_long = |size: &&i64| **size != 1;
            Some(
                (from.iter().all(|&size| size > 0)
                    && from.iter().filter(is_long).eq(to.iter().filter(is_long)))
                .into(),
            )
        },
    ),
    Helper::new(
        "kept_axes(list, list) -> list",
        "For each axis of the first shape, where a reshape to the second leaves it; `none` if it has size 1, is split or is joined.",
        |_, arguments| kept_axes(&arguments[0].ints()?, &arguments[1].ints()?),
    ),
    Helper::new(
        "with_spare_axes(list, int) -> list",
        "A list of axes of a tensor of this rank, with an unused axis in place of each `none`.",
        |_, arguments| with_spare_axes(arguments[0].list()?, arguments[1].int()?),
    ),
    Helper::new(
        "parts_between(list, int, int, int) -> list",
        "Of values joined along an axis: the first and the last that a range reaches, and where the first starts.",
        |scope, arguments| {
            let (axis, start, limit) = (arguments[1].int()?, arguments[2].int()?, arguments[3].int()?);
            let (mut offset, mut first) = (0i64, None);
            for (index, part) in (0..).zip(arguments[0].list()?) {
                let end =
                    offset.checked_add(*scope.shape(part)?.get(axis as usize).filter(|&&size| size >= 0)?)?;
                first = first.or((start < end).then_some((index, offset)));
                if let Some((first, offset)) = first.filter(|_| limit <= end) {
                    return Some(Val::from(&[first, index, offset][..]));
                }
                offset = end;
            }
            None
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
        "has_no_sign(value) -> bool",
        "Whether the ops that make it leave it NaN, +0.0 or positive.",
        |scope, arguments| Some(range(scope, &arguments[0]).is_some_and(|range| range.least >= 0).into()),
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
    ranges::of(scope, value.value()?)
}

/// The splat that a value is, or repeats.
fn filling(scope: &Scope, value: &Val) -> Option<DenseElements> {
    scope.elements(value.value()?).filter(DenseElements::is_splat)
}

fn first_element(splat: &DenseElements) -> Option<DenseElements> {
    DenseElements::from_bytes(splat.element_type(), &[], splat.bytes()).ok()
}

fn magnitudes(elements: &DenseElements) -> Option<[f64; 2]> {
    if let Some(values) = elements.as_slice::<f32>() {
        // Magnitudes are ordered as their bits are, and that loop is vectorized.
        let widen = |[least, greatest]: [u32; 2], bits: u32| [least.min(bits), greatest.max(bits)];
        let bounds = values.iter().map(|value| value.abs().to_bits()).fold([u32::MAX, 0], widen);
        return Some(bounds.map(|bits| f64::from(f32::from_bits(bits))))
            .filter(|it| !it[0].is_nan() && !it[1].is_nan());
    }
    (0..elements.stored_len() as u64).try_fold([f64::INFINITY, 0.0], |[least, greatest], index| {
        let magnitude = elements.get(index).as_f64().filter(|value| !value.is_nan())?.abs();
        Some([magnitude.min(least), magnitude.max(greatest)])
    })
}

/// How much of the smaller term a sum of two single numbers must keep, and how little of the larger it may cancel.
const SIGNIFICANCE: f64 = 1.0 / 1024.0;

fn add_safely(a: &DenseElements, b: &DenseElements, subtracts: bool) -> Option<bool> {
    if !a.element_type().is_float() {
        return Some(a.element_type().is_integer());
    }
    let alone = |x: &DenseElements| if x.is_splat() { first_element(x) } else { Some(x.clone()) };
    let (a, b) = (alone(a)?, alone(b)?);
    let sum = tensor::binary(if subtracts { BinaryOp::Subtract } else { BinaryOp::Add }, &a, &b).ok()?;
    let at = |x: &DenseElements, index: u64| x.get(index % x.len()).as_f64();
    // Among many learned values some are always far apart, so those need only survive at all.
    let tolerance = if a.is_splat() || b.is_splat() { SIGNIFICANCE } else { 0.5 };
    (0..sum.len()).try_fold(true, |is_safe, index| {
        let (x, y, sum) =
            (at(&a, index)?, at(&b, index)? * if subtracts { -1.0 } else { 1.0 }, at(&sum, index)?);
        let (small, large) = if x.abs() < y.abs() { (x, y) } else { (y, x) };
        let keeps_small = ((sum - large) - small).abs() <= tolerance * small.abs();
        let cancels = a.is_splat() && b.is_splat() && sum.abs() < SIGNIFICANCE * large.abs();
        Some(is_safe && keeps_small && !cancels)
    })
}

fn kept_axes(from: &[i64], to: &[i64]) -> Option<Val> {
    element_count(from).filter(|&count| count > 0 && Some(count) == element_count(to))?;
    // An axis stays whole if the same number of elements lies before it.
    let starts = |shape: &[i64]| -> SmallVec<[(i64, i64); 6]> {
        shape
            .iter()
            .scan(1, |before: &mut i64, &size| {
                Some((std::mem::replace(before, before.saturating_mul(size)), size))
            })
            .collect()
    };
    let targets = starts(to);
    let place = |axis: (i64, i64)| targets.iter().position(|&target| target == axis && axis.1 != 1);
    Some(
        starts(from)
            .into_iter()
            .map(|axis| place(axis).map_or(Val::None, |position| Val::Int(position as i64)))
            .collect(),
    )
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
