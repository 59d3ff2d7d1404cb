//! Ops that reach outside the program: custom calls, collectives, tokens and random numbers.

use std::ops::RangeBounds;

use smallvec::smallvec;

use super::bodies::{check_reducer, with_bodies};
use super::control::{identity, scalar};
use super::dynamic::known_sizes;
use super::shapes::{require, reshaped};
use super::syntax::{SAME, as_symbol};
use crate::dialect::OpTable;
use crate::ir::{
    AttrKind, Call, Context, Data, Datum, Entry, Literal, OpDef, OpError, OpResult, OpView, RegionScope,
    Traits, Types, invalid,
};
use crate::placement::parse_unspecified_dims;

pub(super) const OPS: OpTable = &[
    ("custom_call", || {
        let def = OpDef::new(.., ..)
            .traits(Traits::REFINABLE | Traits::NO_FOLD)
            .required("call_target_name", AttrKind::Str)
            .defaulted("has_side_effect", AttrKind::Bool, Literal::Bool(false))
            .defaulted("api_version", AttrKind::I32, Literal::Int(1));
        let kept = [
            "backend_config",
            "called_computations",
            "operand_layouts",
            "result_layouts",
            "output_operand_aliases",
            "result_tilings",
        ];
        with_any(def, &kept)
            .any_attributes()
            .traits_by_attributes(custom_call_traits)
            .syntax_with("%custom(%operands)%attrs : %functional", &[as_symbol!("call_target_name")])
            .infer_all(infer_custom_call)
            .kernel_all(run_custom_call)
    }),
    ("all_gather", || global(collective(1..)).required("all_gather_dim", AttrKind::I64)),
    ("all_reduce", || reducing(1..)),
    ("reduce_scatter", || reducing(1..=1).required("scatter_dimension", AttrKind::I64)),
    ("collective_reduce", || reducing(1..).optional("has_dynamic_root", AttrKind::Unit)),
    ("collective_broadcast", || collective(1..).optional("has_dynamic_root", AttrKind::Unit)),
    ("all_to_all", || {
        collective(1..)
            .required("split_dimension", AttrKind::I64)
            .required("concat_dimension", AttrKind::I64)
            .required("split_count", AttrKind::I64)
    }),
    ("collective_permute", || {
        with_any(OpDef::new(1..=1, 1..=1), &["channel_handle"]).required("source_target_pairs", AttrKind::Any)
    }),
    ("cross-replica-sum", || OpDef::new(1..=1, 1..=1).required("replica_groups", AttrKind::Any)),
    ("replica_id", nullary),
    ("partition_id", nullary),
    ("async_start", || OpDef::new(.., 1..=1).regions(1..=1, RegionScope::Frozen)),
    ("async_done", || OpDef::new(1..=1, 1..=1)),
    ("create_token", || nullary().traits(Traits::NO_FOLD).kernel_all(token)),
    ("after_all", || {
        OpDef::new(.., 1..=1).traits(Traits::PURE | Traits::NO_FOLD).syntax(SAME).kernel_all(token)
    }),
    ("infeed", || with_any(OpDef::new(1..=1, 1..), &["infeed_config", "layout"])),
    ("outfeed", || with_any(OpDef::new(1.., 1..=1), &["outfeed_config"])),
    ("send", || transfer(OpDef::new(1.., 1..=1))),
    ("recv", || transfer(OpDef::new(1..=1, 1..))),
    ("rng", || {
        OpDef::new(3..=3, 1..=1)
            .traits(Traits::REFINABLE)
            .required(
                "rng_distribution",
                AttrKind::Enum("stablehlo.rng_distribution", &["UNIFORM", "NORMAL"]),
            )
            .syntax("%operands, distribution = $rng_distribution%attrs : %functional")
            .infer(|op| reshaped(op, &known_sizes(op, 2)?))
    }),
    // Its bits follow from its state, but each back end may choose how, so it has no kernel.
    ("rng_bit_generator", || {
        OpDef::new(1..=1, 2..=2)
            .traits(Traits::PURE)
            .required(
                "rng_algorithm",
                AttrKind::Enum("stablehlo.rng_algorithm", &["DEFAULT", "THREE_FRY", "PHILOX"]),
            )
            .syntax("%operand, algorithm = $rng_algorithm%attrs : %functional")
    }),
];

/// The custom calls that tell XLA's partitioner how a value is sharded.
const SHARDING_TARGETS: [&str; 3] = ["Sharding", "SPMDFullToShardShape", "SPMDShardToFullShape"];

/// Declares optional attributes that nothing here reads.
fn with_any(def: OpDef, names: &[&'static str]) -> OpDef {
    names.iter().fold(def, |def, name| def.optional(name, AttrKind::Any))
}

/// Every process must run the same collectives in the same order, so none is pure.
fn collective(operands: impl RangeBounds<usize>) -> OpDef {
    with_any(OpDef::new(operands, 1..), &["channel_handle"]).required("replica_groups", AttrKind::Any)
}

fn global(def: OpDef) -> OpDef {
    def.optional("use_global_device_ids", AttrKind::Unit)
}

fn reducing(operands: impl RangeBounds<usize>) -> OpDef {
    with_bodies(global(collective(operands)), 1).verify(|module, op| match module.results(op).len() {
        1 => check_reducer(module, op, 0),
        _ => Ok(()),
    })
}

fn transfer(def: OpDef) -> OpDef {
    with_any(def, &["is_host_transfer", "source_target_pairs"]).required("channel_handle", AttrKind::Any)
}

fn nullary() -> OpDef {
    OpDef::new(0..=0, 1..=1).traits(Traits::PURE).syntax("%attrs: %result_types")
}

fn token(_: &mut Call) -> OpResult<Data> {
    Ok(smallvec![Datum::Tuple(Vec::new())])
}

fn custom_call_traits(ctx: &Context, plain: &[Entry], traits: Traits) -> Traits {
    let target =
        ctx.lookup(plain, "call_target_name").and_then(|target| ctx.as_str(target)).unwrap_or_default();
    if SHARDING_TARGETS.contains(&target) {
        // An annotation that nothing uses still tells how its operand is sharded.
        return traits | Traits::ANNOTATION | Traits::MERGEABLE;
    }
    match ctx.lookup(plain, "has_side_effect").and_then(|flag| ctx.as_bool(flag)) {
        Some(false) => traits | Traits::PURE,
        _ => traits,
    }
}

fn infer_custom_call(op: &OpView) -> OpResult<Types> {
    let target = op.str("call_target_name").unwrap_or_default();
    if !SHARDING_TARGETS.contains(&target) {
        return Err(OpError::Unknown);
    }
    require!(op.operand_types.len() == 1, "@{target} must have one operand");
    if let Some(config) = op.attr("backend_config").and_then(|config| op.ctx.as_bytes(config)) {
        let axes = match parse_unspecified_dims(&String::from_utf8_lossy(config)) {
            Ok(axes) => axes,
            Err(error) => return invalid(format!("the `backend_config` of @{target}: {error}")),
        };
        let rank = op.ctx.shape(op.operand_type(0)?).ok_or(OpError::Unknown)?.len();
        if let Some(axis) = axes.iter().find(|&&axis| axis as usize >= rank) {
            return invalid(format!(
                "`unspecified_dims` of @{target} names axis {axis}, but there are {rank} axes"
            ));
        }
    }
    if target == "Sharding" { Ok(Types::from_slice(op.operand_types)) } else { Err(OpError::Unknown) }
}

fn run_custom_call(call: &mut Call) -> OpResult<Data> {
    match call.str("call_target_name")? {
        "Sharding" => identity(call),
        "shape_assertion" if scalar(call.tensor(0)?)? != 0 => Ok(Data::new()),
        "shape_assertion" => {
            let template = call.str("error_message").unwrap_or("a shape assertion failed").to_string();
            let fill = |message: String, operand: usize| {
                Ok(message
                    .replace(&format!("{{{}}}", operand - 1), &scalar(call.tensor(operand)?)?.to_string()))
            };
            (1..call.inputs.len())
                .try_fold(template, fill)
                .and_then(|message| Err(OpError::Undefined(message)))
        }
        target => Err(OpError::Unsupported(format!("the custom call @{target}"))),
    }
}
