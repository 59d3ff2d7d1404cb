//! Helpers about element types and shapes.

use crate::ir::DYNAMIC;
use crate::rule::facts::Facts;
use crate::rule::{Helper, Scope, Val};
use crate::tensor::ElementType;

/// Whether the first argument's elements pass `test` and, if a second is given, have that many bits.
fn has_elements(scope: &Scope, arguments: &[Val], test: fn(ElementType) -> bool) -> Option<Val> {
    let bits = arguments.get(1).map_or(Some(None), |bits| bits.int().map(Some))?;
    let passes =
        |element: ElementType| test(element) && bits.is_none_or(|bits| i64::from(element.bits()) == bits);
    Some(scope.element_type(&arguments[0]).is_some_and(passes).into())
}

/// Whether combining `x` with `y` provably gives `x`'s shape.
fn keeps_shape(scope: &Scope, x: &Val, y: &Val) -> bool {
    match (scope.shape(x), scope.shape(y)) {
        _ if x.value().is_some() && x == y => true,
        (_, Some([])) => true,
        (Some(x), Some(y)) => {
            y.len() <= x.len()
                && x.iter().rev().zip(y.iter().rev()).all(|(&x, &y)| y == 1 || x == y && x != DYNAMIC)
        }
        _ => false,
    }
}

fn same_shape(scope: &Scope, a: &Val, b: &Val) -> bool {
    let static_shape = |typed| scope.ctx().static_shape(scope.type_of(typed)?);
    a.value().is_some() && a == b || static_shape(a).is_some() && static_shape(a) == static_shape(b)
}

fn same_elements(scope: &Scope, a: &Val, b: &Val) -> Option<bool> {
    Some(scope.ctx().element(scope.type_of(a)?) == scope.ctx().element(scope.type_of(b)?))
}

pub(super) const HELPERS: &[Helper] = &[
    Helper::new(
        "is_float(typed, int?) -> bool",
        "Whether its elements are real floats, of so many bits.",
        |scope, arguments| has_elements(scope, arguments, ElementType::is_float),
    ),
    Helper::new(
        "is_integer(typed, int?) -> bool",
        "Whether its elements are integers other than `i1`, of so many bits.",
        |scope, arguments| has_elements(scope, arguments, ElementType::is_integer),
    )
    .implying(Facts::INTEGER),
    Helper::new(
        "is_unsigned(typed, int?) -> bool",
        "Whether its elements are unsigned, of so many bits.",
        |scope, arguments| has_elements(scope, arguments, ElementType::is_unsigned),
    )
    .implying(Facts::INTEGER),
    Helper::new("is_bool(typed) -> bool", "Whether its elements are `i1`.", |scope, arguments| {
        has_elements(scope, arguments, ElementType::is_bool)
    })
    .implying(Facts::BOOL),
    Helper::new("is_complex(typed) -> bool", "Whether its elements are complex.", |scope, arguments| {
        has_elements(scope, arguments, ElementType::is_complex)
    })
    .implying(Facts::COMPLEX),
    Helper::new("bits(typed) -> int", "The width of its elements.", |scope, arguments| {
        Some(Val::Int(scope.element_type(&arguments[0])?.bits().into()))
    }),
    Helper::new(
        "element_name(typed) -> string",
        "Its element type as MLIR spells it, such as `\"f32\"`.",
        |scope, arguments| {
            let ctx = scope.ctx();
            Some(Val::Str(ctx.name(&ctx.show_type(ctx.element(scope.type_of(&arguments[0])?)))))
        },
    ),
    Helper::new(
        "holds_all_of(typed, typed) -> bool",
        "Whether every element of the second converts to the first's element type without change.",
        |scope, arguments| {
            let elements = scope.element_type(&arguments[0]).zip(scope.element_type(&arguments[1]));
            Some(elements.is_some_and(|(wide, narrow)| wide.holds_all_of(narrow)).into())
        },
    ),
    Helper::new("type(typed) -> type", "Its type.", |scope, arguments| {
        scope.type_of(&arguments[0]).map(Val::Type)
    }),
    Helper::new(
        "tensor(list, typed) -> type",
        "The tensor type with these sizes and that element type.",
        |scope, arguments| {
            let ctx = scope.ctx();
            ctx.checked_tensor(&arguments[0].ints()?, ctx.element(scope.type_of(&arguments[1])?))
                .map(Val::Type)
        },
    ),
    Helper::new(
        "element_named(string) -> type",
        "The element type that MLIR spells so, such as `\"i1\"`.",
        |scope, arguments| {
            Some(Val::Type(
                scope
                    .ctx()
                    .scalar(crate::format::text::scalar_type(arguments[0].str(scope.ctx())?.as_bytes())?),
            ))
        },
    ),
    Helper::new("is_ranked(typed) -> bool", "Whether its rank is known.", |scope, arguments| {
        Some(scope.shape(&arguments[0]).is_some().into())
    }),
    Helper::new("is_static(typed) -> bool", "Whether all of its sizes are known.", |scope, arguments| {
        Some(scope.ctx().static_count(scope.type_of(&arguments[0])?).is_some().into())
    }),
    Helper::new("shape(typed) -> list", "Its sizes, with -1 for those not known.", |scope, arguments| {
        scope.shape(&arguments[0]).map(Val::from)
    }),
    Helper::new("rank(typed) -> int", "Its number of axes.", |scope, arguments| {
        Some(Val::Int(scope.shape(&arguments[0])?.len() as i64))
    }),
    Helper::new("size(typed) -> int", "Its number of elements, which must be known.", |scope, arguments| {
        Some(Val::Int(scope.ctx().static_count(scope.type_of(&arguments[0])?)? as i64))
    }),
    Helper::new(
        "same_shape(typed, typed) -> bool",
        "Whether the two provably have one shape.",
        |scope, arguments| Some(same_shape(scope, &arguments[0], &arguments[1]).into()),
    ),
    Helper::new(
        "same_elements(typed, typed) -> bool",
        "Whether the two have one element type.",
        |scope, arguments| same_elements(scope, &arguments[0], &arguments[1]).map(Val::Bool),
    ),
    Helper::new(
        "same_type(typed, typed) -> bool",
        "Whether the two provably have one shape and element type.",
        |scope, arguments| {
            let [a, b] = arguments else { return None };
            Some((same_elements(scope, a, b)? && same_shape(scope, a, b)).into())
        },
    ),
    Helper::new(
        "may_broadcast(typed, typed) -> bool",
        "False only if combining the first with the second provably keeps the first's shape.",
        |scope, arguments| Some((!keeps_shape(scope, &arguments[0], &arguments[1])).into()),
    ),
];
