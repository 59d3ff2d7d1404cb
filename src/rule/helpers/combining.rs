//! Helpers that say whether constants can be combined without losing range or a guard term.

use super::Helper;
use crate::rule::Val;
use crate::tensor::{self, BinaryOp, DenseElements, ElementType};

pub(super) const HELPERS: &[Helper] = &[
    Helper::new(
        "resized(value, list) -> value",
        "A new constant of these sizes with a splat's element.",
        |scope, arguments| {
            let element = scope.elements(arguments[0].value()?).filter(DenseElements::is_splat)?;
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
];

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
