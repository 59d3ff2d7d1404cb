//! Copies of a module's structure, to go back to. Types, attributes and constants are not copied.

use super::Module;
use super::module::{BlockData, Link, OpData, RegionData, ValueData};

pub(crate) struct Snapshot {
    ops: Vec<OpData>,
    links: Vec<Link>,
    values: Vec<ValueData>,
    blocks: Vec<BlockData>,
    regions: Vec<RegionData>,
    attr_count: usize,
}

impl Module {
    /// A copy, if every tensor has a static shape. Other programs have no cost that could be compared.
    pub(crate) fn snapshot_if_static(&self) -> Option<Snapshot> {
        let is_static =
            |it: &ValueData| self.ctx.static_count(it.ty).is_some() || self.ctx.tensor_type(it.ty).is_none();
        self.ctx.oldest_freed.set(usize::MAX);
        self.values.iter().all(is_static).then(|| Snapshot {
            ops: self.ops.clone(),
            links: self.links.clone(),
            values: self.values.clone(),
            blocks: self.blocks.clone(),
            regions: self.regions.clone(),
            attr_count: self.ctx.attrs.len(),
        })
    }

    /// Undoes all edits since the latest snapshot. Does nothing and returns false if one of its constants was freed.
    pub(crate) fn restore(&mut self, snapshot: Snapshot) -> bool {
        let Snapshot { ops, links, values, blocks, regions, attr_count } = snapshot;
        if self.ctx.oldest_freed.get() < attr_count {
            return false;
        }
        (self.ops, self.links, self.values, self.blocks, self.regions) =
            (ops, links, values, blocks, regions);
        true
    }
}
