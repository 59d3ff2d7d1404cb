//! Products of tensors, matrix solvers and Fourier transforms.

use super::basics::tensor_op;
use super::elementwise::{INEXACT, complex_of};
use super::kinds::{ANY_TENSOR, PLAIN, TENSOR, Typed};
use super::precision::{PRECISION, check_algorithm, check_precisions};
use super::quantized_types::{check_alike, check_dot};
use super::shapes::{
    accumulated, common_element, common_size, estimated_product, merge, operand_count, other_axes,
    result_count, tensor,
};
use super::syntax::stripped;
use crate::dialect::accumulation::{Accumulates, Terms, flops_per_result, products_of};
use crate::dialect::table::OpTable;
use crate::ir::{
    AttrKind, Call, Field, Literal, OpDef, OpResult, OpView, RecordDef, Role, SymbolicCall, Traits, Type,
    invalid, require,
};
use crate::symbolic::Symbols;
use crate::tensor::{self, DenseElements, DotDimensions, FftKind, Shape, TriangularSolve};

pub(super) const OPS: OpTable = &[
    ("dot_general", || {
        tensor_op(2..=2, infer_dot_general)
            .types(&[TENSOR, ANY_TENSOR], &[ANY_TENSOR])
            .constrain(check_precisions)
            .constrain(check_algorithm)
            .constrain(check_dot)
            .traits(Traits::WIDENABLE | Traits::TAKES_IN_TRANSPOSES)
            .required("dot_dimension_numbers", AttrKind::Record(&DOT))
            .optional("precision_config", PRECISION)
            .optional("algorithm", AttrKind::Any)
            // An algorithm rounds the operands in ways that the kernel does not.
            .traits_by_attributes(|ctx, plain, traits| match ctx.lookup(plain, "algorithm") {
                Some(_) => traits | Traits::NO_FOLD,
                None => traits,
            })
            .syntax_with(
                "%operand, %operand, \
                 [[batching_dims = $lhs_batching_dimensions x $rhs_batching_dimensions, ]]\
                 contracting_dims = $lhs_contracting_dimensions x $rhs_contracting_dimensions\
                 [[, precision = $precision_config]]%custom%attrs : %functional",
                &[stripped!(", algorithm = ", "algorithm", ("#stablehlo.dot_algorithm", ""))],
            )
            .flops(|op| dot_flops(op, op.ints("lhs_contracting_dimensions").unwrap_or_default()))
            .kernel(|call| product(call, &dimensions(call)?))
            .means(Role::ALL_DATA, sums_of_products)
            .accumulates(|call| products_of(call, [0, 1]))
    }),
    ("dot", || {
        tensor_op(2..=2, |op| infer_product(op, &matrix_dimensions(op)?))
            .types(&[TENSOR, ANY_TENSOR], &[ANY_TENSOR])
            .constrain(check_precisions)
            .traits(Traits::WIDENABLE)
            .optional("precision_config", PRECISION)
            .syntax("%operand, %operand[[, precision = $precision_config]]%attrs : %functional")
            .flops(|op| matrix_dimensions(op).map_or(0, |axes| dot_flops(op, axes.lhs_contracting)))
            .kernel(|call| product(call, &matrix_dimensions(call)?))
            .means(Role::ALL_DATA, sums_of_products)
            .accumulates(|call| products_of(call, [0, 1]))
    }),
    ("einsum", || einsum(2)),
    ("unary_einsum", || einsum(1)),
    ("cholesky", || {
        tensor_op(1..=1, |op| order_of_square(op).and(op.operand_type(0)))
            .constrain(check_alike)
            .traits(Traits::WIDENABLE)
            .defaulted("lower", AttrKind::Bool, Literal::Bool(false))
            .syntax("%operand[[, lower = $lower]]%attrs : %same")
            .flops(solver_flops)
            .kernel(|call| Ok(tensor::cholesky(call.tensor(0)?, call.bool("lower")?)?))
            .accumulates(|call| Ok((flops_per_result(call), Terms::Computed)))
    }),
    ("triangular_solve", || {
        tensor_op(2..=2, infer_triangular_solve)
            .types(&[PLAIN], &[PLAIN])
            .traits(Traits::WIDENABLE)
            .required("left_side", AttrKind::Bool)
            .required("lower", AttrKind::Bool)
            .required("unit_diagonal", AttrKind::Bool)
            .required(
                "transpose_a",
                AttrKind::Enum("stablehlo.transpose", &["NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"]),
            )
            .flops(solver_flops)
            .kernel(triangular_solve)
            .accumulates(|call| Ok((flops_per_result(call), Terms::Computed)))
    }),
    ("fft", || {
        tensor_op(1..=1, infer_fft)
            .types(&[PLAIN], &[PLAIN])
            .traits(Traits::WIDENABLE)
            .required("fft_type", AttrKind::Enum("stablehlo.fft_type", &["FFT", "IFFT", "RFFT", "IRFFT"]))
            .required("fft_length", AttrKind::I64Array)
            .syntax("%operand, type = $fft_type, length = $fft_length%attrs : %functional")
            .flops(|op| {
                let points = estimated_product(op.ints("fft_length").unwrap_or_default().iter().copied());
                operand_count(op, 0).saturating_mul(5 * u64::from(points.max(2).ilog2()))
            })
            .kernel(|call| Ok(tensor::fft(fft_kind(call)?, call.tensor(0)?, call.ints("fft_length")?)?))
    }),
];

pub(super) static DOT: RecordDef = RecordDef {
    name: "stablehlo.dot",
    fields: &[
        Field::List("lhs_batching_dimensions"),
        Field::List("rhs_batching_dimensions"),
        Field::List("lhs_contracting_dimensions"),
        Field::List("rhs_contracting_dimensions"),
    ],
    syntax: None,
};

fn dimensions<'a>(op: &OpView<'a>) -> OpResult<DotDimensions<'a>> {
    Ok(DotDimensions {
        lhs_batching: op.ints("lhs_batching_dimensions")?,
        rhs_batching: op.ints("rhs_batching_dimensions")?,
        lhs_contracting: op.ints("lhs_contracting_dimensions")?,
        rhs_contracting: op.ints("rhs_contracting_dimensions")?,
    })
}

/// The axes that `dot` pairs: the last of the left operand, and the first of the right one.
fn matrix_dimensions(op: &OpView) -> OpResult<DotDimensions<'static>> {
    let ranks = [op.shape(0)?.len(), op.shape(1)?.len()];
    require!(ranks.iter().all(|rank| (1..=2).contains(rank)), "its operands must be vectors or matrices");
    let lhs_contracting = if ranks[0] == 1 { &[0] } else { &[1] };
    Ok(DotDimensions { lhs_batching: &[], rhs_batching: &[], lhs_contracting, rhs_contracting: &[0] })
}

fn infer_dot_general(op: &OpView) -> OpResult<Type> {
    other_axes(op, &["lhs_batching_dimensions", "lhs_contracting_dimensions"], op.shape(0)?.len())?;
    other_axes(op, &["rhs_batching_dimensions", "rhs_contracting_dimensions"], op.shape(1)?.len())?;
    infer_product(op, &dimensions(op)?)
}

fn infer_product(op: &OpView, axes: &DotDimensions) -> OpResult<Type> {
    let (lhs, rhs) = (op.shape(0)?, op.shape(1)?);
    let pick = |shape: &[i64], axes: &[i64]| axes.iter().map(|&axis| shape[axis as usize]).collect::<Shape>();
    merge(&pick(lhs, axes.lhs_contracting), &pick(rhs, axes.rhs_contracting), "its contracting axes")?;
    let mut result = merge(&pick(lhs, axes.lhs_batching), &pick(rhs, axes.rhs_batching), "its batch axes")?;
    for (shape, batch, contracting) in
        [(lhs, axes.lhs_batching, axes.lhs_contracting), (rhs, axes.rhs_batching, axes.rhs_contracting)]
    {
        let is_free = |axis: &i64| !batch.contains(axis) && !contracting.contains(axis);
        result.extend((0..shape.len() as i64).filter(is_free).map(|axis| shape[axis as usize]));
    }
    accumulated(op, 0, &result)
}

fn dot_flops(op: &OpView, contracting: &[i64]) -> u64 {
    let lhs = op.shape(0).unwrap_or_default();
    let terms = estimated_product(contracting.iter().filter_map(|&axis| lhs.get(axis as usize).copied()));
    result_count(op).saturating_mul(terms).saturating_mul(2)
}

fn product(call: &Call, axes: &DotDimensions) -> OpResult<DenseElements> {
    Ok(tensor::dot_general(call.tensor(0)?, call.tensor(1)?, axes, call.result_element_type(0)?)?)
}

fn sums_of_products(call: &SymbolicCall) -> OpResult<Vec<Symbols>> {
    match call.op.attr("algorithm") {
        Some(_) => Err(crate::ir::OpError::Unknown),
        None => call.contracted([&call.inputs[0], &call.inputs[1]], false),
    }
}

/// StableHLO has retired these and gives them no semantics, so they have no kernel.
fn einsum(operands: usize) -> OpDef {
    OpDef::new(operands..=operands, 1..=1)
        .types(&[TENSOR], &[TENSOR])
        .traits(Traits::PURE)
        .required("einsum_config", AttrKind::Str)
        .syntax("%operands, config = $einsum_config%attrs : %functional")
}

/// The number of rows of the square matrices in the first operand.
fn order_of_square(op: &OpView) -> OpResult<i64> {
    INEXACT.check(op.element_type(0)?)?;
    let &[.., rows, columns] = op.shape(0)? else { return invalid("its operand must hold matrices") };
    common_size(rows, columns, "the numbers of rows and columns")
}

fn solver_flops(op: &OpView) -> u64 {
    result_count(op).saturating_mul(order_of_square(op).map_or(0, i64::unsigned_abs))
}

fn infer_triangular_solve(op: &OpView) -> OpResult<Type> {
    let (order, a, b) = (order_of_square(op)?, op.shape(0)?, op.shape(1)?);
    require!(a.len() == b.len(), "its operands must have one rank");
    let batch = a.len() - 2;
    merge(&a[..batch], &b[..batch], "its batch axes")?;
    common_size(order, b[batch + usize::from(!op.bool("left_side")?)], "the sizes of the shared axis")?;
    common_element(op, 0..2).and(op.operand_type(1))
}

fn triangular_solve(call: &mut Call) -> OpResult<DenseElements> {
    let options = TriangularSolve {
        left_side: call.bool("left_side")?,
        lower: call.bool("lower")?,
        unit_diagonal: call.bool("unit_diagonal")?,
        transpose_a: call.str("transpose_a")? != "NO_TRANSPOSE",
        conjugate_a: call.str("transpose_a")? == "ADJOINT",
    };
    Ok(tensor::triangular_solve(call.tensor(0)?, call.tensor(1)?, options)?)
}

fn fft_kind(op: &OpView) -> OpResult<FftKind> {
    Ok(match op.str("fft_type")? {
        "FFT" => FftKind::Forward,
        "IFFT" => FftKind::Inverse,
        "RFFT" => FftKind::RealForward,
        _ => FftKind::RealInverse,
    })
}

fn infer_fft(op: &OpView) -> OpResult<Type> {
    let (kind, lengths, shape, element) =
        (fft_kind(op)?, op.ints("fft_length")?, op.shape(0)?, op.element_type(0)?);
    require!((1..=shape.len().min(3)).contains(&lengths.len()), "transforms 1 to 3 of its operand's axes");
    require!(lengths.iter().all(|&length| length >= 0), "`fft_length` has a negative entry");
    let is_real = matches!(kind, FftKind::RealForward);
    require!(
        if is_real { element.is_float() } else { element.is_complex() },
        "cannot transform {element} this way"
    );

    let mut spectrum = Shape::from_slice(lengths);
    if let Some(last @ 1..) = spectrum.last_mut() {
        *last = *last / 2 + 1;
    }
    let (from, to, element) = match kind {
        FftKind::RealForward => (lengths, &spectrum[..], complex_of(element)),
        FftKind::RealInverse => (&spectrum[..], lengths, element.real()),
        FftKind::Forward | FftKind::Inverse => return op.operand_type(0),
    };
    let (batch, transformed) = shape.split_at(shape.len() - lengths.len());
    merge(transformed, from, "the transformed axes and what `fft_length` asks for")?;
    tensor(op, &[batch, to].concat(), element)
}
