//! Attributes that describe one input of a function: `python_test_attrs.static_type` gives an
//! argument's shape, and `python_test_attrs.shape_value` its value.

use crate::ir::{Attr, AttrData, Context, DYNAMIC, Dialect, Module, Op, OpDef, OpResult, Type, invalid};
use crate::tensor::ElementType;

pub(crate) const STATIC_TYPE: &str = "python_test_attrs.static_type";
pub(crate) const SHAPE_VALUE: &str = "python_test_attrs.shape_value";

pub(super) struct PythonTestAttrs;

impl Dialect for PythonTestAttrs {
    fn namespace(&self) -> &str {
        "python_test_attrs"
    }

    fn op(&self, _: &str) -> Option<OpDef> {
        None
    }

    fn op_names(&self) -> Vec<&str> {
        Vec::new()
    }

    fn verify_attributes(&self, module: &Module, op: Op) -> OpResult<()> {
        let ctx = module.ctx();
        let inputs = module.signature(op).map_or(&[][..], |(inputs, _)| inputs);
        for (index, &argument) in inputs.iter().enumerate().filter(|&(_, &ty)| ctx.shape(ty).is_some()) {
            for &(key, value) in ctx.entries(module.argument_attributes(op, index)) {
                let fault = match ctx.text(key) {
                    STATIC_TYPE => static_type_fault(ctx, argument, value),
                    SHAPE_VALUE => shape_value_fault(ctx, argument, value),
                    _ => None,
                };
                if let Some(fault) = fault {
                    return invalid(format!("{} of argument {index} {fault}", ctx.text(key)));
                }
            }
        }
        Ok(())
    }
}

fn static_type_fault(ctx: &Context, argument: Type, value: Attr) -> Option<&'static str> {
    let Some(ty) = ctx.as_type(value) else { return Some("is not a type attribute") };
    let Some(shape) = ctx.shape(ty) else { return Some("is not a ranked tensor type") };
    let declared = ctx.shape(argument)?;
    if shape.contains(&DYNAMIC) {
        Some("has dynamic dimensions")
    } else if shape.len() != declared.len() {
        Some("has a different rank than the argument")
    } else if !elements_are_compatible(ctx, ty, argument) {
        Some("has a different element type than the argument")
    } else if declared.iter().zip(shape).any(|(&declared, &size)| declared != DYNAMIC && declared != size) {
        Some("has a shape that does not match the argument's static dimensions")
    } else {
        None
    }
}

/// Test data has no signedness, and nothing narrower than a byte.
fn elements_are_compatible(ctx: &Context, a: Type, b: Type) -> bool {
    match (ctx.element_type(a), ctx.element_type(b)) {
        (Some(ElementType::Int { bits: a, .. }), Some(ElementType::Int { bits: b, .. })) => {
            a == b || a.max(b) == 8
        }
        _ => ctx.element(a) == ctx.element(b),
    }
}

fn shape_value_fault(ctx: &Context, argument: Type, value: Attr) -> Option<&'static str> {
    let (ty, elements) = match ctx.attr_data(value) {
        AttrData::Dense(ty, elements)
            if elements.element_type().is_integer() || elements.element_type().is_bool() =>
        {
            (*ty, elements)
        }
        _ => return Some("is not a dense int elements attribute"),
    };
    if ty != argument {
        return Some("has a different type than the argument");
    }
    let top_bit = 1 << (elements.element_type().bits() - 1);
    (0..elements.stored_len())
        .any(|index| elements.bits(index).0 & top_bit != 0)
        .then_some("has a negative dimension value")
}
