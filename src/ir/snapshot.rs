//! Copies of a module's structure, to go back to. Types, attributes and constants are not copied.

use super::Module;
use super::module::{BlockData, Link, OpData, RegionData, ValueData};

pub(crate) struct Snapshot {
    ops: Vec<OpData>,
    links: Vec<Link>,
    values: Vec<ValueData>,
    blocks: Vec<BlockData>,
    regions: Vec<RegionData>,
    freed_payloads: usize,
}

impl Module {
    /// A copy, if every tensor has a static shape. Other programs have no cost that could be compared.
    pub(crate) fn snapshot_if_static(&self) -> Option<Snapshot> {
        let is_static =
            |it: &ValueData| self.ctx.static_count(it.ty).is_some() || self.ctx.tensor_type(it.ty).is_none();
        self.values.iter().all(is_static).then(|| Snapshot {
            ops: self.ops.clone(),
            links: self.links.clone(),
            values: self.values.clone(),
            blocks: self.blocks.clone(),
            regions: self.regions.clone(),
            freed_payloads: self.ctx.freed_payloads,
        })
    }

    /// Undoes all edits since the snapshot. Does nothing and returns false if constants were freed since.
    pub(crate) fn restore(&mut self, snapshot: Snapshot) -> bool {
        let Snapshot { ops, links, values, blocks, regions, freed_payloads } = snapshot;
        if freed_payloads != self.ctx.freed_payloads {
            return false;
        }
        (self.ops, self.links, self.values, self.blocks, self.regions) =
            (ops, links, values, blocks, regions);
        true
    }
}
