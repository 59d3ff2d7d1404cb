//! Regions whose custom form may leave out the terminator, and gives no result types.

use crate::ir::{Attr, Module, Origin, Region, Types};

/// Ends a region of at most one block with a `terminator` that has no operands, unless it ends with one.
pub(super) fn implicit_terminator(module: &mut Module, region: Region, terminator: &str) {
    let block = module.blocks(region).last().copied().unwrap_or_else(|| {
        let block = module.create_block();
        module.add_block(region, block);
        block
    });
    if module.last(block).is_none_or(|last| module.name(last) != terminator) {
        let ctx = module.ctx();
        let operator = ctx.operator_as_written(ctx.op_name(terminator), Attr::EMPTY, Attr::EMPTY);
        let end = module.create_op(operator, &[], &[], Origin::default());
        module.append(block, end);
    }
}

/// The types that the region's last op takes.
pub(super) fn terminator_operand_types(module: &Module, region: Region) -> Types {
    let end = module.blocks(region).last().and_then(|&block| module.last(block));
    end.map(|end| module.operand_types(end)).unwrap_or_default()
}
