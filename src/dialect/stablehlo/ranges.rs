//! What the ops that make a value tell of its elements.

use crate::rule::{Ref, Scope};
use crate::tensor::{DenseElements, ElementType, Scalar};

/// How many ops deep the analysis looks.
const MAX_DEPTH: usize = 6;
/// The most elements of a constant that it reads.
const MAX_ELEMENTS: usize = 4096;

/// Bounds on the elements that are not NaN. A float counts as its [`ordinal`].
#[derive(Clone, Copy)]
pub(super) struct Range {
    pub least: i128,
    pub greatest: i128,
    pub has_nan: bool,
    pub has_negative_zero: bool,
}

/// Numbers the floats in order: -0.0 is -1, and +0.0 is 0.
fn ordinal(value: f64) -> i128 {
    let magnitude = i128::from(value.abs().to_bits());
    if value.is_sign_negative() { -magnitude - 1 } else { magnitude }
}

impl Range {
    pub fn between(least: i128, greatest: i128) -> Self {
        Self { least, greatest, has_nan: false, has_negative_zero: false }
    }

    fn of_type(element: ElementType) -> Option<Self> {
        if element.is_float() {
            let numbers = Self::between(ordinal(f64::NEG_INFINITY), ordinal(f64::INFINITY));
            return Some(Self { has_nan: true, has_negative_zero: true, ..numbers });
        }
        element.integer_range().map(|(least, greatest)| Self::between(least, greatest))
    }

    fn of_constant(elements: &DenseElements) -> Option<Self> {
        let single = |index| match elements.get(index) {
            Scalar::Float(value) if value.is_nan() => None,
            Scalar::Float(value) => Some(Self {
                has_negative_zero: ordinal(value) == -1,
                ..Self::between(ordinal(value), ordinal(value))
            }),
            other => other.as_integer().map(|value| Self::between(value, value)),
        };
        let count = Some(elements.stored_len()).filter(|count| (1..=MAX_ELEMENTS).contains(count))?;
        (1..count as u64).try_fold(single(0)?, |range, index| Some(range.union(single(index)?)))
    }

    fn union(self, other: Self) -> Self {
        Self {
            least: self.least.min(other.least),
            greatest: self.greatest.max(other.greatest),
            has_nan: self.has_nan || other.has_nan,
            has_negative_zero: self.has_negative_zero || other.has_negative_zero,
        }
    }

    fn extreme(self, other: Self, pick: fn(i128, i128) -> i128) -> Self {
        let (least, greatest, either) =
            (pick(self.least, other.least), pick(self.greatest, other.greatest), self.union(other));
        Self { least, greatest, has_negative_zero: either.has_negative_zero && least < 0, ..either }
    }
}

/// The range of a real, integer or Boolean value.
pub(super) fn of(scope: &Scope, value: Ref) -> Option<Range> {
    within(scope, value, MAX_DEPTH)
}

fn within(scope: &Scope, value: Ref, depth: usize) -> Option<Range> {
    let element = scope.ctx().element_type(scope.ty(value))?;
    let whole = Range::of_type(element)?;
    let found = match scope.literal(value) {
        Some(elements) => Range::of_constant(&elements),
        None if depth == 0 => None,
        None => from_producer(scope, value, element, depth - 1),
    };
    // An integer beyond its type has wrapped, and may be anything.
    Some(
        found.filter(|range| whole.least <= range.least && range.greatest <= whole.greatest).unwrap_or(whole),
    )
}

fn from_producer(scope: &Scope, value: Ref, element: ElementType, depth: usize) -> Option<Range> {
    let (ctx, producer) = (scope.ctx(), scope.producer(value, |_| true)?);
    let name = match ctx.op_text(producer.operator.name()) {
        "chlo.square" => "square",
        name => name.strip_prefix("stablehlo.")?,
    };
    let operand = |index: usize| within(scope, *producer.operands.get(index)?, depth);
    match name {
        "broadcast_in_dim"
        | "dynamic_broadcast_in_dim"
        | "reshape"
        | "transpose"
        | "slice"
        | "dynamic_slice"
        | "reverse" => operand(0),
        "pad" => Some(operand(0)?.union(operand(1)?)),
        "select" => Some(operand(1)?.union(operand(2)?)),
        "maximum" => Some(operand(0)?.extreme(operand(1)?, i128::max)),
        "minimum" => Some(operand(0)?.extreme(operand(1)?, i128::min)),
        "clamp" => Some(operand(1)?.extreme(operand(0)?, i128::max).extreme(operand(2)?, i128::min)),
        "convert" => converted(operand(0)?, ctx.element_type(scope.ty(producer.operands[0]))?, element),
        "multiply" if element.is_float() && producer.operands.first() == producer.operands.last() => {
            Some(unsigned_float())
        }
        _ if element.is_float() => of_float_op(name, &operand),
        "iota" => {
            let axis = ctx.as_int(ctx.lookup(producer.operator.plain(), "iota_dimension")?)?;
            let size = *ctx.shape(scope.ty(value))?.get(axis as usize).filter(|&&size| size > 0)?;
            Some(Range::between(0, i128::from(size) - 1))
        }
        // StableHLO measures sizes in `i32`.
        "get_dimension_size" | "dynamic_iota" => Some(Range::between(0, i32::MAX.into())),
        _ if element.is_integer() => of_integer_op(name, operand(0)?, operand(1)?),
        _ => None,
    }
}

fn unsigned_float() -> Range {
    Range { has_nan: true, ..Range::between(0, ordinal(f64::INFINITY)) }
}

fn converted(range: Range, from: ElementType, to: ElementType) -> Option<Range> {
    match (from.is_float(), to.is_float()) {
        (false, false) => (!to.is_bool()).then_some(range),
        (false, true) if to.holds_all_of(from) => {
            Some(Range::between(ordinal(range.least as f64), ordinal(range.greatest as f64)))
        }
        (false, true) if range.least >= 0 => Some(unsigned_float()),
        (true, true) => to.holds_all_of(from).then_some(range),
        _ => None,
    }
}

/// Only signs are followed: back ends round too differently for more.
fn of_float_op(name: &str, operand: &dyn Fn(usize) -> Option<Range>) -> Option<Range> {
    let has_no_sign = |index| operand(index).is_some_and(|range| range.least >= 0);
    let is_unsigned = match name {
        "abs" | "square" | "exponential" | "logistic" => true,
        "sqrt" | "rsqrt" => has_no_sign(0),
        "multiply" | "divide" => has_no_sign(0) && has_no_sign(1),
        "add" => {
            let (a, b) = (operand(0)?, operand(1)?);
            let range = if a.least >= 0 && b.least >= 0 {
                unsigned_float()
            } else {
                Range::of_type(ElementType::F64)?
            };
            return Some(Range { has_negative_zero: a.has_negative_zero && b.has_negative_zero, ..range });
        }
        _ => false,
    };
    is_unsigned.then(unsigned_float)
}

fn of_integer_op(name: &str, a: Range, b: Range) -> Option<Range> {
    let (least, greatest) = match name {
        "add" => (a.least + b.least, a.greatest + b.greatest),
        "subtract" => (a.least - b.greatest, a.greatest - b.least),
        "multiply" if a.least >= 0 && b.least >= 0 => {
            (a.least.checked_mul(b.least)?, a.greatest.checked_mul(b.greatest)?)
        }
        "divide" if a.least >= 0 && b.least > 0 => (a.least / b.greatest, a.greatest / b.least),
        "remainder" if b.least > 0 => (a.least.clamp(1 - b.greatest, 0), a.greatest.clamp(0, b.greatest - 1)),
        "and" => (0, [a, b].iter().filter(|mask| mask.least >= 0).map(|mask| mask.greatest).min()?),
        "shift_right_logical" if a.least >= 0 && (0..64).contains(&b.least) => (0, a.greatest >> b.least),
        _ => return None,
    };
    Some(Range::between(least, greatest))
}

/// The outcome of a comparison, if it is the same for all elements in the two ranges.
pub(super) fn compare(a: Range, direction: &str, b: Range, is_float: bool) -> Option<bool> {
    // The two zeros compare equal.
    let value = |bound: i128| bound + i128::from(is_float && bound < 0);
    let below = |a: Range, b: Range| value(a.greatest) < value(b.least);
    let at_most = |a: Range, b: Range| value(a.greatest) <= value(b.least);
    let (holds, fails) = match direction {
        "LT" => (below(a, b), at_most(b, a)),
        "LE" => (at_most(a, b), below(b, a)),
        "GT" => (below(b, a), at_most(a, b)),
        "GE" => (at_most(b, a), below(a, b)),
        "EQ" => (at_most(a, b) && at_most(b, a), below(a, b) || below(b, a)),
        _ => return compare(a, "EQ", b, is_float).map(|is_equal| !is_equal),
    };
    if fails { Some(false) } else { (holds && !a.has_nan && !b.has_nan).then_some(true) }
}
