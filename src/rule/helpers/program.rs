//! Helpers about where a value comes from, where it is placed and how it is used.

use crate::ir::{Module, Op, OperatorData};
use crate::rule::facts::Facts;
use crate::rule::{Helper, Math, Producer, Scope, Val};

/// Whether the op's own `device` attribute names a GPU. A missing or malformed one does not.
pub fn is_on_gpu(module: &Module, op: Op) -> bool {
    module.ctx().device(module.info(op)).is_some_and(|device| device.is_gpu())
}

fn is_on_device(scope: &Scope, value: &Val, device_type: &str) -> Option<Val> {
    Some(scope.ctx().is_on_device(scope.operator(value.value()?), device_type).into())
}

fn producer<'a>(scope: &Scope<'a>, arguments: &[Val]) -> Option<Producer<'a>> {
    let [Val::Value(value), Val::Op(name), ..] = *arguments else { return None };
    scope.producer(value, |operator| operator.name() == name)
}

pub(super) const HELPERS: &[Helper] = &[
    Helper::new(
        "allows(string) -> bool",
        "Whether the math mode is this one or a looser one, for a rule that needs it only for some operands.",
        |scope, arguments| Some((scope.math >= arguments[0].str(scope.ctx())?.parse::<Math>().ok()?).into()),
    ),
    Helper::new("target() -> string", "The name of the target, such as `\"xla\"`.", |scope, _| {
        Some(Val::Str(scope.ctx().name(scope.back_end.name())))
    }),
    Helper::new(
        "is_large(typed) -> bool",
        "Whether it has at least the target's `large_size` of elements, which must be known.",
        |scope, arguments| {
            Some(
                (scope.ctx().static_count(scope.type_of(&arguments[0])?)? >= scope.back_end.large_size())
                    .into(),
            )
        },
    ),
    Helper::new(
        "single_use(value) -> bool",
        "Whether only one operand is this value. True in an e-graph.",
        |scope, arguments| Some(scope.uses_at_most(arguments[0].value()?, 1).into()),
    )
    .implying(Facts::SINGLE_USE),
    Helper::new(
        "uses_at_most(value, int) -> bool",
        "Whether at most so many operands are this value. True in an e-graph.",
        |scope, arguments| {
            Some(scope.uses_at_most(arguments[0].value()?, arguments[1].int()?.max(0) as usize).into())
        },
    ),
    Helper::new(
        "is_used_alike(value) -> bool",
        "Whether each of its users is an op like the root that takes it in the same place, or only rearranges it. True in an e-graph.",
        |scope, arguments| Some(scope.is_used_alike(arguments[0].value()?).into()),
    ),
    Helper::new(
        "is_inner(value) -> bool",
        "Whether its one user is an op like its own, so that a rule for a whole chain can wait for the last. False in an e-graph.",
        |scope, arguments| Some(scope.is_inner(arguments[0].value()?).into()),
    ),
    Helper::new(
        "is_only_used_result(value) -> bool",
        "Whether no other result of its op is used.",
        |scope, arguments| Some(scope.is_only_used_result(arguments[0].value()?).into()),
    ),
    Helper::new(
        "is_on_gpu(value) -> bool",
        "Whether its op's own `device`, or else `--device`, names a GPU.",
        |scope, arguments| is_on_device(scope, &arguments[0], "GPU"),
    ),
    Helper::new(
        "is_on_device(value, string) -> bool",
        "Whether its op's own `device`, or else `--device`, has this type, such as `\"CPU\"` or `\"TPU\"`.",
        |scope, arguments| is_on_device(scope, &arguments[0], arguments[1].str(scope.ctx())?),
    ),
    Helper::new(
        "is_placed(value) -> bool",
        "Whether its op says where or how it runs.",
        |scope, arguments| {
            Some(scope.operator(arguments[0].value()?).is_some_and(OperatorData::is_placed).into())
        },
    ),
    Helper::new(
        "is_placed_like_root(value) -> bool",
        "Whether its op is placed as the pattern's root is.",
        |scope, arguments| Some(scope.is_placed_like_root(arguments[0].value()?).into()),
    ),
    Helper::new(
        "has_no_sign(value) -> bool",
        "Whether the ops that make it leave it NaN, +0.0 or positive.",
        |scope, arguments| {
            Some(scope.range(arguments[0].value()?).is_some_and(|range| range.least >= 0).into())
        },
    ),
    Helper::new(
        "op_of(value) -> any",
        "The op that defines it, wherever that is placed, or `none` for an argument.",
        |scope, arguments| {
            Some(scope.operator(arguments[0].value()?).map_or(Val::None, |operator| Val::Op(operator.name())))
        },
    ),
    Helper::new(
        "is_op(value, op) -> bool",
        "Whether such an op, which a pattern could match, produces it.",
        |scope, arguments| Some(producer(scope, arguments).is_some().into()),
    ),
    Helper::new(
        "operands_of(value, op) -> list",
        "The operands of the op that `is_op` finds.",
        |scope, arguments| Some(producer(scope, arguments)?.operands.into_iter().collect()),
    ),
    Helper::new(
        "attribute_of(value, op, string) -> any",
        "An attribute of the op that `is_op` finds.",
        |scope, arguments| {
            let ctx = scope.ctx();
            let Val::Str(key) = arguments[2] else { return None };
            let attr = producer(scope, arguments)?.operator.plain_attr(key);
            Some(attr.map_or(Val::None, |attr| Val::of_attr(ctx, attr)))
        },
    ),
];
