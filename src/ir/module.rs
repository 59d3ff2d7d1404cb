//! The arenas that hold a program, and the questions that they answer.

use smallvec::SmallVec;

use super::journal::Journal;
use super::{
    Attr, Block, Context, Op, OpName, OpView, Operator, OperatorData, Origin, Provenance, Region, Registry,
    Source, Surroundings, TensorType, Traits, Type, Types, Value, Values, short_list,
};
use crate::tensor::DenseElements;

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueDef {
    /// It is a result of this op.
    Result(Op),
    /// It is an argument of this block.
    Argument(Block),
}

/// One operand of one op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use {
    /// The op.
    pub op: Op,
    /// The position among its operands.
    pub index: usize,
}

/// An edit, as [`Module::record_edits`] notes it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Edit {
    /// The op was put into a block.
    Placed(Op),
    /// The op's operands, attributes or types changed.
    Changed(Op),
    /// The value is down to a few uses or none.
    Released(Value),
}

#[derive(Clone)]
pub(super) struct OpData {
    pub operator: Operator,
    pub operands: Values,
    /// The link of operand 0; those of the others follow it.
    pub first_link: u32,
    pub first_result: u32,
    pub result_count: u32,
    pub is_erased: bool,
    pub block: Option<Block>,
    pub previous: Option<Op>,
    pub next: Option<Op>,
    pub nested: Option<Box<Nested>>,
}

/// What few ops have.
#[derive(Clone, Default)]
pub(super) struct Nested {
    pub regions: SmallVec<[Region; 2]>,
    pub successors: Vec<Block>,
}

pub(super) const NO_LINK: u32 = u32::MAX;

/// An operand's place in the doubly linked list of its value's uses.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub op: Op,
    pub previous: u32,
    pub next: u32,
}

#[derive(Clone)]
pub(super) struct ValueData {
    pub ty: Type,
    pub known_type: Type,
    pub def: ValueDef,
    pub first_link: u32,
    pub use_count: u32,
}

#[derive(Clone, Default)]
pub(super) struct BlockData {
    pub arguments: Values,
    pub argument_origins: Vec<Origin>,
    pub first: Option<Op>,
    pub last: Option<Op>,
    pub region: Option<Region>,
}

#[derive(Clone, Default)]
pub(super) struct RegionData {
    pub blocks: SmallVec<[Block; 2]>,
    pub op: Option<Op>,
}

/// A program: one `builtin.module` op and all that is inside it.
pub struct Module {
    pub(super) ctx: Context,
    pub(super) ops: Vec<OpData>,
    /// By op. Without these, which are seldom read, an op fills one cache line.
    pub(super) origins: Vec<Origin>,
    pub(super) links: Vec<Link>,
    pub(super) values: Vec<ValueData>,
    pub(super) blocks: Vec<BlockData>,
    pub(super) regions: Vec<RegionData>,
    pub(crate) root: Op,
    provenance: Provenance,
    /// The edits that were recorded and not yet taken, while someone records them.
    pub(super) edits: Option<Vec<Edit>>,
    pub(super) journal: Journal,
}

impl Module {
    /// An empty module that may use the ops of `registry`.
    pub fn new(registry: Registry) -> Self {
        let mut module = Self {
            ctx: Context::new(registry),
            ops: Vec::new(),
            origins: Vec::new(),
            links: Vec::new(),
            values: Vec::new(),
            blocks: Vec::new(),
            regions: Vec::new(),
            root: Op::from_index(0),
            provenance: Provenance::default(),
            edits: None,
            journal: Journal::default(),
        };
        module.clear();
        module
    }

    /// Makes room for so many more ops like those so far, and for those that optimizing them makes. Room that stays
    /// unused costs nothing, whereas growing copies. It is a guess, so it may fail.
    pub(crate) fn reserve(&mut self, ops: usize) {
        let ops = ops.saturating_mul(5) / 2;
        let known = self.ops.len();
        let _ = (self.ops.try_reserve(ops), self.origins.try_reserve(ops));
        let _ = (self.values.try_reserve(ops), self.links.try_reserve(ops * 3 / 2));
        // An empty module has one op, with one region.
        let regions = ops.saturating_mul(self.regions.len() - 1) / known;
        let _ = (self.regions.try_reserve(regions), self.blocks.try_reserve(regions));
    }

    /// Empties the module. Only the handles of its context stay valid.
    pub(crate) fn clear(&mut self) {
        self.ops.clear();
        self.origins.clear();
        self.links.clear();
        self.values.clear();
        self.blocks.clear();
        self.regions.clear();
        self.provenance = Provenance::default();
        let name = self.ctx.op_name("builtin.module");
        let operator = self.ctx.operator_as_written(name, Attr::EMPTY, Attr::EMPTY);
        let (region, _) = self.create_region_with_block(&[], Origin::default());
        self.root = self.create_op(operator, &[], &[], Origin::default());
        self.add_region(self.root, region);
    }

    /// The owner of its types and attributes.
    #[inline]
    pub fn ctx(&self) -> &Context {
        &self.ctx
    }

    pub(crate) fn ctx_mut(&mut self) -> &mut Context {
        &mut self.ctx
    }

    /// What it was read from.
    pub fn source(&self) -> &Source {
        &self.provenance.source
    }

    pub(crate) fn provenance(&self) -> &Provenance {
        &self.provenance
    }

    pub(crate) fn set_provenance(&mut self, provenance: Provenance) {
        self.provenance = provenance;
    }

    /// The outermost op.
    pub fn root(&self) -> Op {
        self.root
    }

    /// The block that holds its functions.
    pub fn body(&self) -> Block {
        self.region_block(self.root, 0).expect("a module has one block")
    }

    /// Whether every tensor has a static shape.
    pub(crate) fn is_static(&self) -> bool {
        self.values
            .iter()
            .all(|it| self.ctx.static_count(it.ty).is_some() || self.ctx.tensor_type(it.ty).is_none())
    }

    /// More than the index of any op so far, for side tables.
    pub fn op_capacity(&self) -> usize {
        self.ops.len()
    }

    /// More than the index of any value so far.
    pub fn value_capacity(&self) -> usize {
        self.values.len()
    }

    /// More than the index of any block so far.
    pub fn block_capacity(&self) -> usize {
        self.blocks.len()
    }

    /// The op's name and attributes.
    #[inline]
    pub fn operator(&self, op: Op) -> Operator {
        self.ops[op.index()].operator
    }

    /// What the op's operator stands for.
    #[inline]
    pub fn info(&self, op: Op) -> &OperatorData {
        self.ctx.operator_data(self.operator(op))
    }

    /// The op's full name.
    #[inline]
    pub fn name(&self, op: Op) -> &str {
        self.ctx.op_text(self.info(op).name())
    }

    /// An attribute or property of the op, as written.
    pub fn attr(&self, op: Op, key: &str) -> Option<Attr> {
        self.info(op).get(&self.ctx, key)
    }

    /// A declared attribute or record field of the op in [plain form](super::AttrKind), or its default.
    pub fn plain_attr(&self, op: Op, key: &str) -> Option<Attr> {
        self.ctx.lookup(self.info(op).plain(), key)
    }

    /// The op's operands.
    #[inline]
    pub fn operands(&self, op: Op) -> &[Value] {
        &self.ops[op.index()].operands
    }

    /// The op's results.
    #[inline]
    pub fn results(
        &self,
        op: Op,
    ) -> impl ExactSizeIterator<Item = Value> + DoubleEndedIterator + Clone + use<> {
        let data = &self.ops[op.index()];
        (data.first_result..data.first_result + data.result_count)
            .map(|index| Value::from_index(index as usize))
    }

    /// One of the op's results. Panics if it has too few.
    #[inline]
    pub fn result(&self, op: Op, index: usize) -> Value {
        let data = &self.ops[op.index()];
        assert!(index < data.result_count as usize, "the op has no result {index}");
        Value::from_index(data.first_result as usize + index)
    }

    /// The types written for the op's operands.
    pub fn operand_types(&self, op: Op) -> Types {
        short_list(self.operands(op).iter().map(|&operand| self.ty(operand)))
    }

    /// The types written for the op's results.
    pub fn result_types(&self, op: Op) -> Types {
        short_list(self.results(op).map(|result| self.ty(result)))
    }

    /// The op's regions.
    #[inline]
    pub fn regions(&self, op: Op) -> &[Region] {
        self.ops[op.index()].nested.as_ref().map_or(&[], |nested| &nested.regions)
    }

    /// The blocks that the op may branch to.
    pub fn successors(&self, op: Op) -> &[Block] {
        self.ops[op.index()].nested.as_ref().map_or(&[], |nested| &nested.successors)
    }

    /// Where the op came from.
    #[inline]
    pub fn origin(&self, op: Op) -> Origin {
        self.origins[op.index()]
    }

    /// Whether the op has been erased. Its handle is never used again.
    #[inline]
    pub fn is_erased(&self, op: Op) -> bool {
        self.ops[op.index()].is_erased
    }

    /// The block that the op is in.
    #[inline]
    pub fn block_of(&self, op: Op) -> Option<Block> {
        self.ops[op.index()].block
    }

    /// The op whose region holds the block.
    pub fn owner(&self, block: Block) -> Option<Op> {
        self.regions[self.blocks[block.index()].region?.index()].op
    }

    /// The op whose region holds the op.
    pub fn parent(&self, op: Op) -> Option<Op> {
        self.owner(self.block_of(op)?)
    }

    /// The ops around the op, innermost first.
    pub fn ancestors(&self, op: Op) -> impl Iterator<Item = Op> {
        std::iter::successors(self.parent(op), |&op| self.parent(op))
    }

    /// The op after this one in its block.
    #[inline]
    pub fn next(&self, op: Op) -> Option<Op> {
        self.ops[op.index()].next
    }

    /// The op before this one in its block.
    #[inline]
    pub fn previous(&self, op: Op) -> Option<Op> {
        self.ops[op.index()].previous
    }

    /// The region's blocks.
    pub fn blocks(&self, region: Region) -> &[Block] {
        &self.regions[region.index()].blocks
    }

    /// The block of one of the op's regions, if it has exactly one.
    pub fn region_block(&self, op: Op, region: usize) -> Option<Block> {
        if let &[block] = self.blocks(*self.regions(op).get(region)?) { Some(block) } else { None }
    }

    /// The blocks of all of the op's regions.
    pub fn nested_blocks(&self, op: Op) -> impl DoubleEndedIterator<Item = Block> {
        self.regions(op).iter().flat_map(|&region| self.blocks(region)).copied()
    }

    /// The block's arguments.
    pub fn arguments(&self, block: Block) -> &[Value] {
        &self.blocks[block.index()].arguments
    }

    /// The types of the block's arguments.
    pub fn argument_types(&self, block: Block) -> Types {
        self.arguments(block).iter().map(|&argument| self.ty(argument)).collect()
    }

    /// The block's first op.
    pub fn first(&self, block: Block) -> Option<Op> {
        self.blocks[block.index()].first
    }

    /// The block's last op, which is usually its terminator.
    pub fn last(&self, block: Block) -> Option<Op> {
        self.blocks[block.index()].last
    }

    /// The block's last op, if that is known to hand its operands back. An unknown op may do anything.
    pub(crate) fn terminator(&self, block: Block) -> Option<Op> {
        self.last(block).filter(|&op| self.info(op).has(Traits::TERMINATOR))
    }

    /// Whether the op is the last of a block that must end with a terminator.
    pub(crate) fn is_in_place_of_terminator(&self, op: Op) -> bool {
        self.next(op).is_none() && self.parent(op).is_some_and(|it| self.info(it).def().terminator.is_some())
    }

    /// The block's ops, in order.
    pub fn ops(&self, block: Block) -> impl Iterator<Item = Op> {
        std::iter::successors(self.first(block), |&op| self.next(op))
    }

    /// Whether no op in the block uses a result of itself or of a later one, as some regions allow.
    pub(crate) fn is_in_order(&self, block: Block) -> bool {
        let may_be_unordered =
            |op| self.info(op).has(Traits::GRAPH_REGIONS) && !self.info(op).has(Traits::SYMBOL_TABLE);
        if !self.owner(block).is_some_and(may_be_unordered) {
            return true;
        }
        let mut defined = rustc_hash::FxHashSet::default();
        self.ops(block).all(|op| {
            let mut producers =
                self.walk(op).flat_map(|inner| self.operands(inner)).filter_map(|&it| self.producer(it));
            producers.all(|it| self.block_of(it) != Some(block) || defined.contains(&it))
                && defined.insert(op)
        })
    }

    /// The op and all ops inside it, each before those in its regions.
    pub fn walk(&self, op: Op) -> impl Iterator<Item = Op> {
        let (mut next, mut later) = (Some(op), SmallVec::<[Op; 6]>::new());
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let current = next.or_else(|| later.pop())?;
                next = self.next(current).filter(|_| current != op);
                if !self.regions(current).is_empty() {
                    self.push_firsts(current, next.take(), &mut later);
                }
                Some(current)
            },
        )
    }

    /// Pushes `after`, and then the first op of each of the op's blocks, from the last.
    #[inline(never)]
    fn push_firsts(&self, op: Op, after: Option<Op>, stack: &mut SmallVec<[Op; 6]>) {
        let firsts = self.nested_blocks(op).rev().filter_map(|block| self.first(block));
        after.into_iter().chain(firsts).for_each(|op| stack.push(op));
    }

    /// The type written for the value.
    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.values[value.index()].ty
    }

    /// The most precise type that the optimizer has found for the value. It is written down only
    /// where every user allows that.
    #[inline]
    pub fn known_type(&self, value: Value) -> Type {
        self.values[value.index()].known_type
    }

    /// Where the value comes from.
    #[inline]
    pub fn def(&self, value: Value) -> ValueDef {
        self.values[value.index()].def
    }

    /// The op that the value is a result of.
    #[inline]
    pub fn producer(&self, value: Value) -> Option<Op> {
        if let ValueDef::Result(op) = self.def(value) { Some(op) } else { None }
    }

    /// The block in which the value is defined.
    #[inline]
    pub fn defining_block(&self, value: Value) -> Option<Block> {
        match self.def(value) {
            ValueDef::Result(op) => self.block_of(op),
            ValueDef::Argument(block) => Some(block),
        }
    }

    /// The value's position among its op's results or its block's arguments.
    #[inline]
    pub fn position(&self, value: Value) -> usize {
        match self.def(value) {
            ValueDef::Result(op) => value.index() - self.ops[op.index()].first_result as usize,
            // Arguments are only ever appended or removed, so their handles ascend.
            ValueDef::Argument(block) => self.arguments(block).binary_search(&value).unwrap_or(0),
        }
    }

    /// Where the value came from.
    pub fn value_origin(&self, value: Value) -> Origin {
        match self.def(value) {
            ValueDef::Result(op) => self.origin(op),
            ValueDef::Argument(block) => self.blocks[block.index()].argument_origins[self.position(value)],
        }
    }

    /// How many operands the value is.
    #[inline]
    pub fn use_count(&self, value: Value) -> usize {
        self.values[value.index()].use_count as usize
    }

    /// The operands that the value is, latest first.
    #[inline]
    pub fn uses(&self, value: Value) -> impl Iterator<Item = Use> {
        let mut at = self.values[value.index()].first_link;
        std::iter::from_fn(move || {
            let link = self.links.get(at as usize)?;
            let index = (at - self.ops[link.op.index()].first_link) as usize;
            at = link.next;
            Some(Use { op: link.op, index })
        })
    }

    /// The dense attribute of the constant op that defines the value, unless that is quantized.
    #[inline]
    pub fn constant_attr(&self, value: Value) -> Option<Attr> {
        self.info(self.producer(value)?).constant.filter(|_| self.ctx.quantized(self.ty(value)).is_none())
    }

    /// The elements of the constant op that defines the value.
    #[inline]
    pub fn constant(&self, value: Value) -> Option<&DenseElements> {
        self.ctx.as_dense(self.constant_attr(value)?)
    }

    /// Like [`constant`](Self::constant), but a quantized constant gives its stored integers.
    pub(crate) fn stored_constant(&self, value: Value) -> Option<DenseElements> {
        self.ctx.stored_elements(self.info(self.producer(value)?).constant?, self.ty(value))
    }

    /// The operator that defines the value, seen through an op that only wraps it.
    pub(crate) fn defining_operator(&self, value: Value) -> Option<Operator> {
        let op = self.producer(value)?;
        let wrapped = || {
            let block = self.region_block(op, 0).filter(|_| self.info(op).has(Traits::STRUCTURAL))?;
            let position = value.index() - self.result(op, 0).index();
            let inner = self.producer(*self.operands(self.terminator(block)?).get(position)?)?;
            (self.block_of(inner) == Some(block)).then_some(inner)
        };
        Some(self.operator(wrapped().unwrap_or(op)))
    }

    /// The one binary op that the op's only region applies to its two scalar arguments, in order.
    pub fn simple_body(&self, op: Op) -> Option<OpName> {
        let block = self.region_block(op, 0).filter(|_| self.regions(op).len() == 1)?;
        let (inner, end) = (self.first(block)?, self.terminator(block)?);
        let (&[a, b], info) = (self.arguments(block), self.info(inner)) else { return None };
        let (scalar, element) = (self.ty(a), self.ctx.element(self.ty(self.results(op).next()?)));
        let is_scalar = |it: &TensorType| {
            it.element == element && it.encoding.is_none() && it.shape.as_deref() == Some(&[])
        };
        let in_order = self.operands(inner) == [a, b]
            || info.commutes(&self.ctx, || scalar) && self.operands(inner) == [b, a];
        let is_simple = in_order
            && self.ctx.tensor_type(scalar).is_some_and(is_scalar)
            && self.next(inner) == Some(end)
            && info.has(Traits::PURE | Traits::ELEMENTWISE)
            && [info.properties(), info.attributes()] == [Attr::EMPTY; 2]
            && self.results(inner).eq(self.operands(end).iter().copied())
            && [a, b].iter().chain(self.operands(end)).all(|&value| self.ty(value) == scalar);
        is_simple.then(|| info.name())
    }

    /// Shows the op to `look`, with the known types of its operands and results.
    pub fn view<T>(&self, op: Op, surroundings: &dyn Surroundings, look: impl FnOnce(&OpView) -> T) -> T {
        let operand_types = short_list(self.operands(op).iter().map(|&operand| self.known_type(operand)));
        let result_types = short_list(self.results(op).map(|result| self.known_type(result)));
        look(&OpView {
            ctx: &self.ctx,
            operator: self.info(op),
            operand_types: &operand_types,
            result_types: &result_types,
            body: if self.regions(op).is_empty() { None } else { self.simple_body(op) },
            surroundings,
        })
    }
}
