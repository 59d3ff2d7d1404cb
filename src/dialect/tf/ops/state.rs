//! Variables, random numbers, checks and tensor lists: ops that are typed or interpreted, but never folded.

use smallvec::smallvec;

use super::Entry;
use super::arithmetic::zeros;
use super::family::{Define, Elements, SAME, Tensor, fails, integers, same_shape, scalar_shape};
use super::indexing::gather_shape;
use super::movement::{stack, unstack};
use super::shapes::INDICES;
use super::sizes::{constant_int, shape_operand};
use crate::dialect::tf::attributes::{content_shape, is_handle};
use crate::ir::{Call, DYNAMIC, Data, Datum, Module, Op, OpDef, OpError, OpResult, OpView, Traits, TypeData};
use crate::tensor::{self, ElementType, Shape, UnaryOp};

const WRITTEN: Elements = Elements::Written(None);
/// The longest tensor list that the interpreter makes.
const MAX_LIST_LENGTH: i64 = 1 << 16;

pub(super) fn entry(name: &str) -> Option<Entry> {
    Some(match name {
        "NoOp" => |def| def.kernel_all(|_| Ok(Data::new())),
        "Assert" => |def| {
            def.restructure(drop_true_assert).kernel_all(|call| match is_true(call.tensor(0)?) {
                true => Ok(Data::new()),
                false => fails("its condition is false"),
            })
        },
        "CheckNumerics" => |def| {
            def.shaped(SAME, same_shape).copies(|x| {
                match tensor::unary(UnaryOp::IsFinite, &x[0])?.bytes().contains(&0) {
                    true => fails("its operand holds NaN or an infinity"),
                    false => Ok(x[0].clone()),
                }
            })
        },
        "ReadVariableOp" => |def| def.shaped(WRITTEN, held_shape),
        "ResourceGather" => |def| def.shaped(WRITTEN, |op| gather_shape(op, &held_shape(op)?)),
        // These only read a type where that gives the answer, and are then replaced by a constant.
        "VariableShape" | "TensorListElementShape" => |def| def.restructure(fold_held_shape),
        "VarIsInitializedOp" => {
            |def| def.restructure(|module, op| erase_if_unused(module, op).then_some("drop-unused-read"))
        }
        "RandomUniform"
        | "RandomStandardNormal"
        | "TruncatedNormal"
        | "RandomUniformInt"
        | "StatelessRandomUniform"
        | "StatelessRandomNormal"
        | "StatelessTruncatedNormal"
        | "StatelessRandomUniformV2"
        | "StatelessRandomNormalV2"
        | "StatelessTruncatedNormalV2" => |def| def.shaped(WRITTEN, |op| shape_operand(op, 0)),
        "Empty" => |def| def.shaped(WRITTEN, |op| shape_operand(op, 0)).restructure(fold_empty),
        "TensorListReserve" => |def| {
            on_lists(def, |call| match constant_int(call, 1)? {
                length @ 0..=MAX_LIST_LENGTH => Ok(Datum::Tuple(vec![UNSET; length as usize])),
                _ => Err(OpError::OverBudget),
            })
        },
        "TensorListFromTensor" => |def| {
            on_lists(def, |call| match call.tensor(0)?.shape().first() {
                Some(0..=MAX_LIST_LENGTH) => {
                    Ok(Datum::Tuple(unstack(call.tensor(0)?, 0)?.into_iter().map(Datum::from).collect()))
                }
                _ => Err(OpError::OverBudget),
            })
        },
        "TensorListLength" => |def| {
            on_lists(def, |call| Ok(integers(ElementType::I32, &[], &[items(call)?.len() as i64])?.into()))
                .shaped(INDICES, scalar_shape)
        },
        "TensorListGetItem" => |def| {
            on_lists(def, |call| Ok(item_or_zeros(call, &items(call)?[position(call)?], 2)?.into()))
                .shaped(WRITTEN, |op| item_shape(op, 2))
        },
        "TensorListSetItem" => |def| {
            on_lists(def, |call| {
                let mut list = items(call)?.to_vec();
                list[position(call)?] = call.inputs[2].clone();
                Ok(Datum::Tuple(list))
            })
        },
        "TensorListStack" => |def| {
            let shape = |op: &OpView| {
                Ok(super::sizes::join(&[op.int("num_elements")?.max(DYNAMIC)], &item_shape(op, 1)?))
            };
            on_lists(def, |call| {
                let parts: Vec<Tensor> =
                    items(call)?.iter().map(|item| item_or_zeros(call, item, 1)).collect::<OpResult<_>>()?;
                Ok(stack(&parts, 0)?.into())
            })
            .shaped(WRITTEN, shape)
        },
        _ => return None,
    })
}

/// The shape of what the first operand, a variable or a list, is said to hold.
fn held_shape(op: &OpView) -> OpResult<Shape> {
    let ty = op.operand_type(0)?;
    content_shape(op.ctx, ty)
        .filter(|_| is_handle(op.ctx, ty) && !op.ctx.is_mutable(ty))
        .map(Shape::from)
        .ok_or(OpError::Unknown)
}

/// The shape of a list's items, from its type or else from the operand that describes them.
fn item_shape(op: &OpView, operand: usize) -> OpResult<Shape> {
    held_shape(op).or_else(|unknown| {
        let sizes = op
            .known_ints(operand)
            .filter(|_| op.shape(operand).is_ok_and(|shape| shape.len() == 1))
            .ok_or(unknown)?;
        Ok(sizes.into_iter().map(|size| size.unwrap_or(DYNAMIC).max(DYNAMIC)).collect())
    })
}

fn is_true(condition: &Tensor) -> bool {
    condition.len() == 1 && condition.element_type().is_bool() && condition.bytes() == [1]
}

fn drop_true_assert(module: &mut Module, op: Op) -> Option<&'static str> {
    let holds = module.constant(module.operands(op)[0]).is_some_and(is_true);
    (holds && erase_if_unused(module, op)).then_some("drop-true-assert")
}

/// A cast of a resource handle only forgets the type of the variable, which no TensorFlow op minds knowing.
pub(super) fn bypass_handle_cast(module: &mut Module, op: Op) -> Option<&'static str> {
    let (ctx, handle, result) = (module.ctx(), module.operands(op)[0], module.result(op, 0));
    let is_resource = |value| matches!(ctx.type_data(ctx.element(module.ty(value))), TypeData::Opaque { text, .. } if text.starts_with("!tf_type.resource"));
    (is_resource(handle) && is_resource(result) && module.is_refinable(result)).then_some(())?;
    module.replace_uses(result, handle);
    erase_if_unused(module, op).then_some("bypass-handle-cast")
}

fn erase_if_unused(module: &mut Module, op: Op) -> bool {
    let is_unused = module.results(op).all(|result| module.use_count(result) == 0);
    if is_unused {
        module.erase(op);
    }
    is_unused
}

fn fold_held_shape(module: &mut Module, op: Op) -> Option<&'static str> {
    let shape = module.view(op, &(), held_shape).ok().filter(|shape| !shape.contains(&DYNAMIC))?;
    let element = module.ctx().element_type(module.ty(module.result(op, 0)))?;
    replace_by_constant(module, op, integers(element, &[shape.len() as i64], &shape).ok()?)
        .map(|()| "fold-held-shape")
}

/// `Empty` is stateful so that each one is a buffer of its own, for the ops that update one in place.
fn fold_empty(module: &mut Module, op: Op) -> Option<&'static str> {
    let (ctx, result) = (module.ctx(), module.result(op, 0));
    let may_update =
        |user: Op| !module.info(user).has(Traits::ELEMENTWISE) && module.name(user) != "func.return";
    let ty = module.uses(result).all(|each| !may_update(each.op)).then(|| module.known_type(result))?;
    replace_by_constant(module, op, zeros(ctx.element_type(ty)?, ctx.static_shape(ty)?).ok()?)
        .map(|()| "fold-empty")
}

fn replace_by_constant(module: &mut Module, op: Op, value: Tensor) -> Option<()> {
    let (ctx, result) = (module.ctx(), module.result(op, 0));
    let ty = Some(ctx.type_of(&value)).filter(|&ty| ctx.compatible(ty, module.ty(result)))?;
    let operator = ctx.constant_operator(module.operator(op), ctx.dense_attr(value))?;
    let constant = module.create_op(operator, &[], &[ty], module.origin(op));
    module.insert_before(op, constant);
    module.substitute(result, module.result(constant, 0), op);
    erase_if_unused(module, op).then_some(())
}

/// A list is a tuple of its items, with this for one that has not been set.
const UNSET: Datum = Datum::Tuple(Vec::new());

fn on_lists(def: OpDef, kernel: fn(&Call) -> OpResult<Datum>) -> OpDef {
    def.traits(Traits::NO_FOLD).kernel_all(move |call| Ok(smallvec![kernel(call)?]))
}

fn items<'a>(call: &Call<'a>) -> OpResult<&'a [Datum]> {
    match &call.inputs[0] {
        Datum::Tuple(items) => Ok(items),
        Datum::Tensor(_) => crate::ir::invalid("its first operand must be a tensor list"),
    }
}

fn position(call: &Call) -> OpResult<usize> {
    let (index, length) = (constant_int(call, 1)?, items(call)?.len());
    usize::try_from(index)
        .ok()
        .filter(|&index| index < length)
        .map_or_else(|| fails("its index is out of range"), Ok)
}

fn item_or_zeros(call: &Call, item: &Datum, shape_operand_index: usize) -> OpResult<Tensor> {
    match item {
        Datum::Tensor(tensor) => Ok(tensor.clone()),
        Datum::Tuple(_) => zeros(call.result_element_type(0)?, &shape_operand(call, shape_operand_index)?),
    }
}
