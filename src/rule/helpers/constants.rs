//! Helpers that test, read and make constants.

use crate::ir::{Module, Value};
use crate::rule::facts::Facts;
use crate::rule::{Helper, Scope, Val};
use crate::tensor::{DenseElements, ElementType, FloatFormat, Scalar, TensorError};

/// The most elements that a rule may read into a list.
const MAX_LISTED: u64 = 4096;

/// A rank-0 constant that holds `value`.
///
/// Floats round to nearest; integers keep their low bits, after a float is cut toward zero. Fails
/// for an infinity or NaN as an integer, and for `index`, strings and complex numbers of other than
/// 32- or 64-bit parts.
pub fn scalar_of_type(element: ElementType, value: Scalar) -> Result<DenseElements, TensorError> {
    match element {
        ElementType::Int { .. } | ElementType::Float(_) | ElementType::C64 | ElementType::C128 => {
            DenseElements::splat(element, &[], value)
        }
        _ => Err(TensorError::Unsupported(format!("a scalar of type {element}"))),
    }
}

/// Whether `value` comes straight from a constant op whose elements all are `number`.
///
/// For floats, `number` is rounded to the type and the bits are compared, so `-0.0` is not `0`.
/// Integers compare by value: signless ones read as signed, and `i1` as 0 or 1. Complex numbers,
/// `index` and strings never match.
pub fn is_constant_value_of(module: &Module, value: Value, number: Scalar) -> bool {
    module.constant(value).is_some_and(|elements| is_splat_of(elements, &number))
}

fn is_splat_of(elements: &DenseElements, number: &Scalar) -> bool {
    let whole = |number: &Scalar| match *number {
        Scalar::Float(value) => (value.fract() == 0.0).then_some(value as i128),
        _ => number.as_integer(),
    };
    match (elements.element_type(), elements.is_splat() && !elements.is_empty()) {
        (ElementType::Float(format), true) => {
            number.as_f64().is_some_and(|it| format.encode(it) == elements.bits(0).0)
        }
        (ElementType::Int { .. }, true) => {
            whole(number).is_some() && whole(number) == elements.get(0).as_integer()
        }
        _ => false,
    }
}

fn scalar(value: &Val) -> Option<Scalar> {
    Some(match *value {
        Val::Bool(value) => Scalar::Int(value.into()),
        Val::Int(value) => Scalar::Int(value.into()),
        _ => Scalar::Float(value.number()?),
    })
}

fn val(scalar: Scalar) -> Option<Val> {
    match scalar {
        Scalar::Bool(value) => Some(Val::Bool(value)),
        Scalar::Int(value) => value.try_into().ok().map(Val::Int),
        Scalar::Float(value) => Some(Val::Float(value)),
        _ => None,
    }
}

/// Whether the value is a constant of real numbers or integers that all pass `test`.
fn all_numbers(scope: &Scope, value: &Val, test: impl Fn(f64, Option<FloatFormat>) -> bool) -> Option<Val> {
    let passes = |elements: DenseElements| match (elements.as_slice::<f32>(), elements.element_type()) {
        (Some(values), ElementType::F32) => values.iter().all(|&it| test(it.into(), Some(FloatFormat::F32))),
        (_, element) => {
            let format = if let ElementType::Float(format) = element { Some(format) } else { None };
            !element.is_complex()
                && (0..elements.stored_len() as u64)
                    .all(|index| elements.get(index).as_f64().is_some_and(|it| test(it, format)))
        }
    };
    Some(scope.elements(value.value()?).is_some_and(passes).into())
}

/// The splat that a value is, or repeats.
fn filling(scope: &Scope, value: &Val) -> Option<DenseElements> {
    scope.elements(value.value()?).filter(DenseElements::is_splat)
}

fn is_normal(value: f64, format: Option<FloatFormat>) -> bool {
    format.is_some_and(|format| (format.min_normal()..=format.max_finite()).contains(&value.abs()))
}

fn list_constant(scope: &mut Scope, element: ElementType, items: &Val, shape: Option<&[i64]>) -> Option<Val> {
    let elements = match items {
        Val::List(items) => {
            let scalars = items.iter().map(scalar).collect::<Option<Vec<_>>>()?;
            let is_lossless = |it: &Scalar| {
                element
                    .integer_range()
                    .zip(it.as_integer())
                    .is_none_or(|((least, most), it)| (least..=most).contains(&it))
            };
            scalars.iter().all(is_lossless).then_some(())?;
            DenseElements::from_scalars(element, shape.unwrap_or(&[items.len() as i64]), scalars)
        }
        single => {
            return list_constant(
                scope,
                element,
                &[single.clone()].into_iter().collect(),
                Some(shape.unwrap_or(&[])),
            );
        }
    };
    Some(scope.make_constant(elements.ok()?))
}

/// What a number among a pattern's operands stands for.
pub(in crate::rule) const CONSTANT_VALUE_TEST: Helper = Helper::new(
    "is_constant_value_of(value, number) -> bool",
    "Whether it comes straight from a constant whose elements all are this number. Floats compare by bits, integers by value.",
    |scope, arguments| {
        let (value, number) = (arguments[0].value()?, scalar(&arguments[1])?);
        let elements = scope.literal(value).or_else(|| scope.elements_to_come(value));
        Some(elements.is_some_and(|elements| is_splat_of(&elements, &number)).into())
    },
)
.on_constants().implying(Facts::FILLED);

pub(super) const HELPERS: &[Helper] = &[
    CONSTANT_VALUE_TEST,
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
    .on_constants()
    .implying(Facts::FILLED),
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
    .on_constants()
    .implying(Facts::FILLED)
    .bounding_elements(),
    Helper::new(
        "has_all_bits(value) -> bool",
        "Whether `is_filled` holds and the element is `true`, or an integer with every bit set.",
        |scope, arguments| {
            let is_full = |elements: DenseElements| {
                let (element, value) = (elements.element_type(), elements.get(0).as_integer());
                element.integer_range().is_some_and(|(least, greatest)| value == Some(least + greatest))
            };
            Some(filling(scope, &arguments[0]).is_some_and(is_full).into())
        },
    )
    .on_constants()
    .implying(Facts::FILLED),
    Helper::new(
        "fill_value(value) -> number",
        "The real element that `is_filled` finds.",
        |scope, arguments| match filling(scope, &arguments[0])?.get(0) {
            Scalar::Float(value) => Some(Val::Float(value)),
            other => other.as_integer()?.try_into().ok().map(Val::Int),
        },
    ),
    Helper::new(
        "is_constant(value) -> bool",
        "Whether it is a constant or a broadcast of one.",
        |scope, arguments| Some(scope.is_constant(arguments[0].value()?).into()),
    )
    .on_constants(),
    Helper::new(
        "is_literal(value) -> bool",
        "Whether it comes straight from a constant op.",
        |scope, arguments| Some(scope.literal(arguments[0].value()?).is_some().into()),
    )
    .on_constants()
    .implying(Facts::LITERAL),
    Helper::new(
        "is_splat(value) -> bool",
        "Whether it is a constant whose elements are all the same.",
        |scope, arguments| {
            Some(
                scope.literal(arguments[0].value()?).is_some_and(|it| it.is_splat() && !it.is_empty()).into(),
            )
        },
    )
    .on_constants()
    .implying(Facts::LITERAL.union(Facts::FILLED)),
    Helper::new(
        "is_finite(value) -> bool",
        "Whether it is a real constant without NaN or infinity.",
        |scope, arguments| all_numbers(scope, &arguments[0], |value, _| value.is_finite()),
    )
    .on_constants(),
    Helper::new(
        "is_normal(value) -> bool",
        "Whether it is a float constant without zero, subnormal, infinity or NaN.",
        |scope, arguments| all_numbers(scope, &arguments[0], is_normal),
    )
    .on_constants(),
    Helper::new(
        "has_normal_reciprocal(value) -> bool",
        "Whether it is a float constant whose elements' reciprocals are all normal.",
        |scope, arguments| {
            all_numbers(scope, &arguments[0], |value, format| is_normal(value.recip(), format))
        },
    )
    .on_constants(),
    Helper::new(
        "is_power_of_two(value) -> bool",
        "Whether it is a constant whose elements are all plus or minus a power of two.",
        |scope, arguments| {
            // Larger integers may have been rounded on their way to a double.
            all_numbers(scope, &arguments[0], |value, format| {
                value.is_normal()
                    && value.to_bits() << 12 == 0
                    && (format.is_some() || value.abs() < 2f64.powi(53))
            })
        },
    )
    .on_constants(),
    Helper::new(
        "is_within(value, number, number) -> bool",
        "Whether it is a real constant whose elements all lie between the two bounds, inclusive.",
        |scope, arguments| {
            let bounds = arguments[1].number()?..=arguments[2].number()?;
            all_numbers(scope, &arguments[0], |value, _| bounds.contains(&value))
        },
    )
    .on_constants()
    .bounding_elements(),
    Helper::new(
        "splat_value(value) -> any",
        "The one element of a real splat constant.",
        |scope, arguments| val(scope.constant(arguments[0].value()?)?.splat_value()?),
    ),
    Helper::new(
        "values(value) -> list",
        "The elements of a small real constant, in row-major order.",
        |scope, arguments| {
            let value = arguments[0].value()?;
            scope.charge(scope.ctx().estimated_count(scope.ty(value)).min(MAX_LISTED) as usize)?;
            let elements = scope.constant(value).filter(|elements| elements.len() <= MAX_LISTED)?;
            (0..elements.len()).map(|index| val(elements.get(index))).collect()
        },
    ),
    Helper::new(
        "known_values(value) -> list",
        "The elements of a small integer tensor such as a shape, with `none` for those not known.",
        |scope, arguments| {
            Some(
                scope
                    .known_ints(arguments[0].value()?)?
                    .into_iter()
                    .map(|it| it.map_or(Val::None, Val::Int))
                    .collect(),
            )
        },
    ),
    Helper::new(
        "scalar_of_type(typed, number) -> value",
        "A new rank-0 constant of this element type.",
        |scope, arguments| {
            let elements = scalar_of_type(scope.element_type(&arguments[0])?, scalar(&arguments[1])?);
            Some(scope.make_constant(elements.ok()?))
        },
    ),
    Helper::new(
        "splat(typed, any) -> value",
        "A new constant of this static type, filled with a number or boolean.",
        |scope, arguments| {
            let (ctx, ty) = (scope.ctx(), scope.type_of(&arguments[0])?);
            let elements =
                DenseElements::splat(ctx.element_type(ty)?, ctx.static_shape(ty)?, scalar(&arguments[1])?);
            Some(scope.make_constant(elements.ok()?))
        },
    ),
    Helper::new(
        "constant(typed, any, list?) -> value",
        "A new constant of this element type from a number or a list, as a scalar, a vector or in the given shape.",
        |scope, arguments| {
            let shape = arguments.get(2).map_or(Some(None), |shape| shape.ints().map(Some))?;
            list_constant(scope, scope.element_type(&arguments[0])?, &arguments[1], shape.as_deref())
        },
    ),
    Helper::new("i32(any) -> value", "A new `i32` scalar or vector.", |scope, arguments| {
        list_constant(scope, ElementType::I32, &arguments[0], None)
    }),
    Helper::new("i64(any) -> value", "A new `i64` scalar or vector.", |scope, arguments| {
        list_constant(scope, ElementType::I64, &arguments[0], None)
    }),
];
