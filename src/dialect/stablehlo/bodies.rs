//! Regions that kernels call for each element: how they are checked, and how they are run.

use super::RETURN;
use super::shapes::require;
use crate::ir::{
    Call, Data, Datum, Evaluator, Module, Op, OpDef, OpError, OpResult, RegionScope, Type, Types, invalid,
};
use crate::tensor::{self, BinaryOp, Body, DenseElements, ElementType, TensorError};

/// Gives an op regions that compute on single elements.
pub(super) fn with_bodies(def: OpDef, count: usize) -> OpDef {
    def.regions(count..=count, RegionScope::Closed).terminator(RETURN)
}

/// The types of a region's arguments, and of what it hands back.
pub(in crate::dialect) fn signature(module: &Module, op: Op, region: usize) -> OpResult<(Types, Types)> {
    match module.region_block(op, region).and_then(|block| Some((block, module.last(block)?))) {
        Some((block, end)) => Ok((module.argument_types(block), module.operand_types(end))),
        None => invalid(format!("region {region} must have one block")),
    }
}

/// Checks that a region takes and returns values that may have these types.
pub(in crate::dialect) fn check_region(
    module: &Module,
    op: Op,
    region: usize,
    arguments: &[Type],
    results: &[Type],
) -> OpResult<()> {
    let (ctx, (taken, returned)) = (module.ctx(), signature(module, op, region)?);
    let fit =
        |a: &[Type], b: &[Type]| a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| ctx.compatible(a, b));
    let show = |arguments, results| ctx.show_type(ctx.function_type(arguments, results));
    require!(
        fit(&taken, arguments) && fit(&returned, results),
        "region {region} must have the type {}, not {}",
        show(arguments, results),
        show(&taken, &returned)
    );
    Ok(())
}

/// The types of single elements of these tensors.
pub(super) fn scalars(module: &Module, types: &[Type]) -> Types {
    types.iter().map(|&ty| module.ctx().tensor_of(Some(&[]), module.ctx().element(ty))).collect()
}

/// `tensor<i1>`.
pub(super) fn predicate(module: &Module) -> Type {
    module.ctx().tensor(&[], ElementType::BOOL)
}

/// Checks that a region combines two elements of each of the op's results into one.
pub(super) fn check_reducer(module: &Module, op: Op, region: usize) -> OpResult<()> {
    let elements = scalars(module, &module.result_types(op));
    check_region(module, op, region, &[&elements[..], &elements].concat(), &elements)
}

/// Runs a region on behalf of a kernel.
pub(super) fn run(
    evaluator: &mut dyn Evaluator,
    region: usize,
    arguments: &[DenseElements],
) -> Result<Vec<DenseElements>, TensorError> {
    let results = evaluator.run_region(region, &data(arguments.iter().cloned()));
    let tensors = results.and_then(|results| results.iter().map(|result| result.tensor().cloned()).collect());
    tensors.map_err(|error| match error {
        OpError::Invalid(reason) => TensorError::Invalid(reason),
        OpError::Undefined(reason) => TensorError::Undefined(reason),
        OpError::Unsupported(reason) => TensorError::Unsupported(reason),
        OpError::Unknown => TensorError::Unsupported("a region that uses a value from outside".into()),
        OpError::OverBudget => TensorError::TooLarge,
    })
}

/// Tensors as a kernel's results.
pub(in crate::dialect) fn data(tensors: impl IntoIterator<Item = DenseElements>) -> Data {
    tensors.into_iter().map(Datum::from).collect()
}

/// Calls `kernel` with the op's only region as its body: a direct loop if the region is one common op.
pub(super) fn with_body(
    call: &mut Call,
    kernel: &dyn Fn(Body) -> Result<Vec<DenseElements>, TensorError>,
) -> OpResult<Data> {
    let direct = match call.body_name() {
        Some("stablehlo.add") => Some(BinaryOp::Add),
        Some("stablehlo.multiply") => Some(BinaryOp::Multiply),
        Some("stablehlo.maximum") => Some(BinaryOp::Maximum),
        Some("stablehlo.minimum") => Some(BinaryOp::Minimum),
        Some("stablehlo.and") => Some(BinaryOp::And),
        Some("stablehlo.or") => Some(BinaryOp::Or),
        Some("stablehlo.xor") => Some(BinaryOp::Xor),
        _ => None,
    };
    let mut callback = |arguments: &[DenseElements]| run(call.evaluator, 0, arguments);
    Ok(data(kernel(direct.map_or(Body::Callback(&mut callback), Body::Op))?))
}

/// As many operands as there are results, from `first` on, widened to the types in which the body computes.
pub(super) fn promoted(call: &Call, first: usize) -> OpResult<Vec<DenseElements>> {
    let promote = |index| Ok(tensor::convert(call.tensor(first + index)?, call.result_element_type(index)?)?);
    (0..call.result_types.len()).map(promote).collect()
}
