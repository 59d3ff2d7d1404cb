//! Changing a module. Every edit keeps the lists of uses right.

use rustc_hash::FxHashMap;

use super::module::{BlockData, Link, NO_LINK, OpData, RegionData, ValueData};
use super::{
    Attr, Block, Edit, Module, Op, OpName, Operator, Origin, Region, Type, Value, ValueDef, Values,
    short_list,
};

/// So many uses may all be operands of one elementwise op, with which the value would then die.
const FEW_USES: u32 = 3;

impl Module {
    /// Starts to note each edit, after those in `first`, for someone who reacts to them.
    pub(crate) fn record_edits(&mut self, first: Vec<Edit>) {
        self.edits = Some(first);
    }

    /// Takes the latest edit that was recorded.
    #[inline]
    pub(crate) fn take_edit(&mut self) -> Option<Edit> {
        self.edits.as_mut()?.pop()
    }

    pub(crate) fn stop_recording_edits(&mut self) {
        self.edits = None;
    }

    #[inline]
    pub(super) fn record(&mut self, edit: Edit) {
        if let Some(edits) = &mut self.edits {
            edits.push(edit);
        }
    }

    fn create_value(&mut self, ty: Type, def: ValueDef) -> Value {
        self.values.push(ValueData { ty, known_type: ty, def, first_link: NO_LINK, use_count: 0 });
        Value::from_index(self.values.len() - 1)
    }

    /// Makes an op that is in no block yet.
    pub fn create_op(
        &mut self,
        operator: Operator,
        operands: &[Value],
        results: &[Type],
        origin: Origin,
    ) -> Op {
        let op = Op::from_index(self.ops.len());
        self.ops.push(OpData {
            operator,
            operands: Values::from_slice(operands),
            first_link: self.links.len() as u32,
            first_result: self.values.len() as u32,
            result_count: results.len() as u32,
            is_erased: false,
            block: None,
            previous: None,
            next: None,
            nested: None,
        });
        self.origins.push(origin);
        self.link_operands(op, operands);
        for &ty in results {
            self.create_value(ty, ValueDef::Result(op));
        }
        op
    }

    /// Makes a `module` op the root if it is all that the root holds, and says whether it was.
    pub(crate) fn adopt_lone_module(&mut self) -> bool {
        let is_lone_module = |&op: &Op| {
            self.next(op).is_none() && self.name(op) == "builtin.module" && self.region_block(op, 0).is_some()
        };
        let Some(only) = self.first(self.body()).filter(is_lone_module) else { return false };
        self.detach(only);
        self.erase(self.root);
        self.root = only;
        true
    }

    /// Makes a region that has no blocks and belongs to no op yet.
    pub fn create_region(&mut self) -> Region {
        self.regions.push(RegionData::default());
        Region::from_index(self.regions.len() - 1)
    }

    /// Makes a block that is in no region yet.
    pub fn create_block(&mut self) -> Block {
        self.blocks.push(BlockData::default());
        Block::from_index(self.blocks.len() - 1)
    }

    /// Makes a region of one block with arguments of these types.
    pub fn create_region_with_block(&mut self, arguments: &[Type], origin: Origin) -> (Region, Block) {
        let (region, block) = (self.create_region(), self.create_block());
        self.add_block(region, block);
        for &ty in arguments {
            self.add_argument(block, ty, origin);
        }
        (region, block)
    }

    /// Makes the region that [`simple_body`](Self::simple_body) recognizes, on scalars of type `ty`.
    pub fn create_simple_body(
        &mut self,
        applies: OpName,
        terminator: OpName,
        ty: Type,
        origin: Origin,
    ) -> Region {
        let (region, block) = self.create_region_with_block(&[ty, ty], origin);
        let [applies, terminator] =
            [applies, terminator].map(|name| self.ctx.operator_as_written(name, Attr::EMPTY, Attr::EMPTY));
        let inner = self.create_op(applies, &Values::from_slice(self.arguments(block)), &[ty], origin);
        let end = self.create_op(terminator, &[self.result(inner, 0)], &[], origin);
        self.append(block, inner);
        self.append(block, end);
        region
    }

    /// Gives the op one more region.
    pub fn add_region(&mut self, op: Op, region: Region) {
        self.nested_mut(op).regions.push(region);
        self.region_mut(region).op = Some(op);
    }

    /// Takes the op's regions away, to give them to another op.
    pub fn take_regions(&mut self, op: Op) -> Vec<Region> {
        self.nested_mut(op).regions.drain(..).collect()
    }

    /// Gives the op one more block to branch to.
    pub fn add_successor(&mut self, op: Op, block: Block) {
        self.nested_mut(op).successors.push(block);
    }

    /// Puts the block at the end of the region.
    pub fn add_block(&mut self, region: Region, block: Block) {
        self.region_mut(region).blocks.push(block);
        self.block_mut(block).region = Some(region);
    }

    /// Gives the block one more argument.
    pub fn add_argument(&mut self, block: Block, ty: Type, origin: Origin) -> Value {
        let argument = self.create_value(ty, ValueDef::Argument(block));
        let data = self.block_mut(block);
        data.arguments.push(argument);
        data.argument_origins.push(origin);
        argument
    }

    /// Keeps the block's arguments whose position `keep` accepts. The others must have no uses left.
    pub fn retain_arguments(&mut self, block: Block, keep: impl Fn(usize) -> bool) {
        let data = self.block_mut(block);
        let pairs = data.arguments.iter().zip(&data.argument_origins).enumerate();
        (data.arguments, data.argument_origins) =
            pairs.filter(|(i, _)| keep(*i)).map(|(_, (&a, &o))| (a, o)).unzip();
    }

    /// Puts the op at the end of the block, taking it from where it was.
    #[inline]
    pub fn append(&mut self, block: Block, op: Op) {
        self.place(op, block, None);
    }

    /// Puts the op before `anchor`, taking it from where it was. Panics if `anchor` is in no block.
    pub fn insert_before(&mut self, anchor: Op, op: Op) {
        self.place(op, self.block_of(anchor).expect("the anchor is in a block"), Some(anchor));
    }

    fn place(&mut self, op: Op, block: Block, next: Option<Op>) {
        self.detach(op);
        let previous = next.map_or(self.last(block), |next| self.previous(next));
        self.op_mut(op).block = Some(block);
        self.join(block, previous, Some(op));
        self.join(block, Some(op), next);
        self.record(Edit::Placed(op));
    }

    /// Takes the op out of its block.
    #[inline]
    pub fn detach(&mut self, op: Op) {
        let data = self.op_mut(op);
        if let Some(block) = data.block.take() {
            let (previous, next) = (data.previous.take(), data.next.take());
            self.join(block, previous, next);
        }
    }

    #[inline]
    fn join(&mut self, block: Block, previous: Option<Op>, next: Option<Op>) {
        match previous {
            Some(previous) => self.op_mut(previous).next = next,
            None => self.blocks[block.index()].first = next,
        }
        match next {
            Some(next) => self.ops[next.index()].previous = previous,
            None => self.blocks[block.index()].last = previous,
        }
    }

    /// Removes the op and all that is inside it. Its results must have no uses left.
    pub fn erase(&mut self, op: Op) {
        if !self.regions(op).is_empty() {
            for inner in self.walk(op).skip(1).collect::<Vec<_>>() {
                self.unlink_operands(inner);
                self.op_mut(inner).is_erased = true;
            }
        }
        self.unlink_operands(op);
        self.op_mut(op).is_erased = true;
        self.detach(op);
    }

    /// Changes the op's name or attributes.
    pub fn set_operator(&mut self, op: Op, operator: Operator) {
        self.op_mut(op).operator = operator;
        self.record(Edit::Changed(op));
    }

    /// Sets an attribute of the op as it is to be written, or removes it if `value` is `None`.
    pub fn set_attr(&mut self, op: Op, key: &str, value: Option<Attr>) {
        self.set_operator(op, self.ctx.operator_with(self.operator(op), key, value));
    }

    /// Changes where the op is said to come from.
    pub fn set_origin(&mut self, op: Op, origin: Origin) {
        *self.origin_mut(op) = origin;
    }

    /// Changes one operand.
    pub fn set_operand(&mut self, op: Op, index: usize, value: Value) {
        let data = self.op_mut(op);
        let (old, at) = (std::mem::replace(&mut data.operands[index], value), data.first_link + index as u32);
        self.unlink(old, at);
        self.link(value, at);
        self.record(Edit::Changed(op));
    }

    /// Changes all operands, and their number.
    pub fn set_operands(&mut self, op: Op, operands: &[Value]) {
        self.unlink_operands(op);
        self.op_mut(op).operands = Values::from_slice(operands);
        self.ops[op.index()].first_link = self.links.len() as u32;
        self.link_operands(op, operands);
        self.record(Edit::Changed(op));
    }

    /// Changes the type written for the value, and what is known of it.
    pub fn set_type(&mut self, value: Value, ty: Type) {
        self.value_mut(value).ty = ty;
        self.set_known_type(value, ty);
    }

    /// Notes a more precise type for the value without changing the written one.
    pub fn set_known_type(&mut self, value: Value, ty: Type) {
        if self.known_type(value) == ty {
            return;
        }
        self.value_mut(value).known_type = ty;
        if self.edits.is_some() {
            let users: Vec<Edit> = self.uses(value).map(|each| Edit::Changed(each.op)).collect();
            self.edits.get_or_insert_default().extend(users);
        }
    }

    /// Makes every use of `old` a use of `new`, whatever their types.
    pub fn replace_uses(&mut self, old: Value, new: Value) {
        while old != new
            && let Some(each) = { self.uses(old).next() }
        {
            self.set_operand(each.op, each.index, new);
        }
    }

    /// Like [`create_op`](Self::create_op), with a region that applies `body` if that is given.
    pub(crate) fn create_op_with_body(
        &mut self,
        operator: Operator,
        body: Option<OpName>,
        operands: &[Value],
        types: &[Type],
        origin: Origin,
    ) -> Op {
        let op = self.create_op(operator, operands, types, origin);
        let ctx = self.ctx();
        if let (Some(body), Some(terminator), Some(&result)) =
            (body, self.info(op).def().terminator, types.first())
        {
            let (terminator, scalar) =
                (ctx.op_name(terminator), ctx.tensor_of(Some(&[]), ctx.element(result)));
            let region = self.create_simple_body(body, terminator, scalar, origin);
            self.add_region(op, region);
        }
        op
    }

    /// Copies the op with its regions. `mapping` translates operands, and learns the copied values.
    pub fn clone_op(&mut self, op: Op, mapping: &mut FxHashMap<Value, Value>) -> Op {
        let operands = short_list(self.operands(op).iter().map(|value| *mapping.get(value).unwrap_or(value)));
        let copy = self.create_op(self.operator(op), &operands, &self.result_types(op), self.origin(op));
        mapping.extend(self.results(op).zip(self.results(copy)));
        for index in 0..self.regions(op).len() {
            let region = self.clone_region(self.regions(op)[index], mapping);
            self.add_region(copy, region);
        }
        copy
    }

    /// Copies a region whose values are defined before they are used, and whose ops have no successors.
    pub fn clone_region(&mut self, region: Region, mapping: &mut FxHashMap<Value, Value>) -> Region {
        let copy = self.create_region();
        for index in 0..self.blocks(region).len() {
            let (block, new) = (self.blocks(region)[index], self.create_block());
            self.add_block(copy, new);
            for argument in Values::from_slice(self.arguments(block)) {
                mapping
                    .insert(argument, self.add_argument(new, self.ty(argument), self.value_origin(argument)));
            }
            let mut cursor = self.first(block);
            while let Some(op) = cursor {
                let op_copy = self.clone_op(op, mapping);
                self.append(new, op_copy);
                cursor = self.next(op);
            }
        }
        copy
    }

    #[inline]
    pub(super) fn link_operands(&mut self, op: Op, operands: &[Value]) {
        for &operand in operands {
            self.links.push(Link { op, previous: NO_LINK, next: NO_LINK });
            self.link(operand, self.links.len() as u32 - 1);
        }
    }

    fn unlink_operands(&mut self, op: Op) {
        let first = self.ops[op.index()].first_link;
        for (at, operand) in (first..).zip(std::mem::take(&mut self.op_mut(op).operands)) {
            self.unlink(operand, at);
        }
    }

    #[inline]
    fn link(&mut self, value: Value, at: u32) {
        let data = &mut self.values[value.index()];
        let next = std::mem::replace(&mut data.first_link, at);
        data.use_count += 1;
        (self.links[at as usize].previous, self.links[at as usize].next) = (NO_LINK, next);
        if let Some(next) = self.links.get_mut(next as usize) {
            next.previous = at;
        }
    }

    #[inline]
    fn unlink(&mut self, value: Value, at: u32) {
        let Link { previous, next, .. } = self.links[at as usize];
        match self.links.get_mut(previous as usize) {
            Some(previous) => previous.next = next,
            None => self.values[value.index()].first_link = next,
        }
        if let Some(next) = self.links.get_mut(next as usize) {
            next.previous = previous;
        }
        self.values[value.index()].use_count -= 1;
        if self.values[value.index()].use_count <= FEW_USES {
            self.record(Edit::Released(value));
        }
    }
}
