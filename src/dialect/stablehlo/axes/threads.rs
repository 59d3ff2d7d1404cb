//! Following an axis through the ops that make and use it.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::labels::{self, Labels};
use crate::ir::{Block, Module, Op, Value, word};

/// The sizes of the axes that take the place of one; none if it is dropped.
pub(super) type Factors = SmallVec<[i64; 3]>;
pub(super) type Axis = (Value, usize);

/// Back ends limit the rank of their kernels, so an axis is not split in a value that has this many.
const MAX_RANK: usize = 6;
/// An op with a longer list of operands is not looked through, since each of them would look at all others.
const MAX_OPERANDS: usize = 16;

/// The axes to change.
#[derive(Default)]
pub(super) struct Chosen {
    pub factors: FxHashMap<Axis, Factors>,
    /// Their values, in a fixed order and with repeats.
    pub values: Vec<Value>,
}

#[derive(Default)]
pub(super) struct Threads {
    block: Option<Block>,
    chosen: Chosen,
    /// The axes whose thread is known to reach something that cannot change. This keeps the search linear.
    fixed: FxHashSet<Axis>,
    /// The labels of the ops that have been crossed since the last change. Several threads run through each.
    labels: FxHashMap<Op, Option<SmallVec<[Labels; 4]>>>,
    /// The axes followed so far.
    steps: usize,
}

impl Threads {
    /// Forgets what was chosen, for a reshape in `block`.
    pub fn start(&mut self, block: Block) {
        (self.block, self.chosen) = (Some(block), Chosen::default());
    }

    /// Chooses to change the whole thread of `axis`, if it can change.
    pub fn choose(&mut self, module: &Module, axis: Axis, factors: Factors) -> Option<()> {
        if let Some(chosen) = self.chosen.factors.get(&axis) {
            return (*chosen == factors).then_some(());
        }
        let mut thread = vec![axis];
        if self.follow(module, &mut thread, factors.len()).is_none() {
            self.fixed.extend(thread);
            return None;
        }
        self.chosen.values.extend(thread.iter().map(|axis| axis.0));
        self.chosen.factors.extend(thread.into_iter().map(|axis| (axis, factors.clone())));
        Some(())
    }

    /// Adds to `thread` all axes that belong with its first.
    fn follow(&mut self, module: &Module, thread: &mut Vec<Axis>, parts: usize) -> Option<()> {
        let (mut seen, mut next) = (FxHashSet::from_iter([thread[0]]), 0);
        while let Some(&(value, axis)) = thread.get(next) {
            next += 1;
            self.steps += 1 + module.use_count(value);
            let has_room = parts == 0 || labels::shape(module, value)?.len() + parts - 1 <= MAX_RANK;
            let has_time = self.steps <= MAX_RANK * 8 * module.op_capacity();
            (has_room && has_time && !self.fixed.contains(&(value, axis))).then_some(())?;
            let mut add = |axis: Axis| thread.extend(seen.insert(axis).then_some(axis));
            let producer = module.producer(value)?;
            if module.constant(value).is_none() {
                self.cross(module, producer, (module.operands(producer).len(), axis), &mut add)?;
            } else if !labels::is_plain(module, producer) {
                return None;
            }
            for each in module.uses(value) {
                self.cross(module, each.op, (each.index, axis), &mut add)?;
            }
        }
        Some(())
    }

    /// Calls `add` with the op's axes that belong with this axis of an operand, or of the result after them.
    fn cross(
        &mut self,
        module: &Module,
        op: Op,
        (port, axis): (usize, usize),
        add: &mut dyn FnMut(Axis),
    ) -> Option<()> {
        (module.block_of(op) == self.block && module.operands(op).len() <= MAX_OPERANDS).then_some(())?;
        if module.info(op).is_named(module.ctx(), word!("stablehlo.reshape")) {
            return labels::is_plain(module, op).then_some(());
        }
        let all = self.labels.entry(op).or_insert_with(|| labels::of(module, op)).as_ref()?;
        let label = Some(all[port][axis]?);
        for (value, labels) in module.operands(op).iter().copied().chain(module.results(op)).zip(all) {
            // Each user can have a splat of its own.
            if labels.contains(&label) && !module.constant(value).is_some_and(|constant| constant.is_splat())
            {
                labels
                    .iter()
                    .enumerate()
                    .filter(|it| *it.1 == label)
                    .for_each(|(axis, _)| add((value, axis)));
            }
        }
        Some(())
    }

    pub fn new_shape(&self, value: Value, shape: &[i64]) -> SmallVec<[i64; 6]> {
        let sizes =
            |(axis, &size)| self.chosen.factors.get(&(value, axis)).cloned().unwrap_or([size][..].into());
        shape.iter().enumerate().flat_map(sizes).collect()
    }

    /// The axes of the chosen values are about to be numbered anew.
    pub fn take_chosen(&mut self) -> Chosen {
        let chosen = std::mem::take(&mut self.chosen);
        self.labels = FxHashMap::default();
        for &value in &chosen.values {
            for axis in 0..MAX_RANK {
                self.fixed.remove(&(value, axis));
            }
        }
        chosen
    }
}
