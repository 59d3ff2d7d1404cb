//! Ops that more precise types have shown to be sure to fail, as one in a branch that never runs may be.

use rustc_hash::FxHashSet;

use crate::ir::{DYNAMIC, Module, Op, OpError, OpView, Type};

/// Hides the sizes of such ops' operands again, so that the program verifies as it did before.
pub(super) fn hide(module: &mut Module) {
    let mut seen = FxHashSet::default();
    let mut is_valid = |op: Op| {
        let key = (module.operator(op), module.operand_types(op), module.result_types(op));
        seen.contains(&key) || !is_contradicted(module, op) && seen.insert(key)
    };
    let contradicted: Vec<Op> = module.walk(module.root()).filter(|&op| !is_valid(op)).collect();
    for op in contradicted {
        for keeps_rank in [true, false] {
            for index in 0..module.operands(op).len() {
                let operand = module.operands(op)[index];
                if let Some(loose) = without_sizes(module, module.ty(operand), keeps_rank)
                    && is_contradicted(module, op)
                    && let Some(loosened) = module.fit(operand, loose, op)
                {
                    module.set_operand(op, index, loosened);
                }
            }
        }
    }
}

/// Looks only at written types, as the verifier does.
fn is_contradicted(module: &Module, op: Op) -> bool {
    let view = OpView {
        ctx: module.ctx(),
        operator: module.info(op),
        operand_types: &module.operand_types(op),
        result_types: &module.result_types(op),
        body: None,
        surroundings: &(),
    };
    matches!(view.infer(), Err(OpError::Invalid(_) | OpError::OverBudget))
}

fn without_sizes(module: &Module, ty: Type, keeps_rank: bool) -> Option<Type> {
    let ctx = module.ctx();
    let shape = vec![DYNAMIC; ctx.shape(ty)?.len()];
    Some(ctx.tensor_of(keeps_rank.then_some(&shape), ctx.element(ty)))
}
