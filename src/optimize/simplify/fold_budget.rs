//! Evaluating an op for folding, under the policy that keeps folds from growing the program or taking long.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::constants::Constants;
use crate::eval::{Budget, Interpreter, yields_splats};
use crate::ir::{Data, Datum, Module, Op, OpError, OpResult, Traits, Value};
use crate::optimize::narrow_weights::{Dequantizers, copies_wider};
use crate::optimize::options::FoldLimit;
use crate::optimize::report::Unfolded;
use crate::optimize::state::State;
use crate::optimize::workspace::Workspace;
use crate::tensor::DenseElements;

/// The longest chain of unfolded ops, such as broadcasts, that is evaluated to fold the op after it.
const MAX_CONSTANT_DEPTH: u8 = 12;
/// The most ops in such a chain and its branches.
const MAX_UNFOLDED_OPS: usize = 48;
/// The most bytes that one of those ops may produce, beside the module's own constants.
const TEMPORARY_BYTES: u64 = 16 << 20;
/// The most functions of one constant that may each take its place.
const MAX_SHARING_FOLDS: usize = 4;
/// A result is small if it has this share of its largest operand's bytes.
const SMALL_SHARE: u64 = 32;
/// The work that all folds may take, in flops and elements; and more for each op and byte of constant.
const WORK: u64 = 1 << 29;
const WORK_PER_OP: u64 = 1 << 12;
const WORK_PER_BYTE: u64 = 1 << 10;
/// One loop or call may take this share of that, so that an endless one leaves some for the others.
const LOOP_SHARE: u64 = 32;
/// Without a limit, an endless loop must still end.
const UNLIMITED_LOOP_WORK: u64 = 1 << 34;
/// The bytes that an op counts for in the size of a module.
const BYTES_PER_OP: u64 = 32;

pub(super) struct FoldBudget {
    limit: FoldLimit,
    /// The bytes by which folds may still grow the module.
    allowance: i128,
    work: u64,
    loop_work: u64,
    temporary_bytes: u64,
    dequantizers: Dequantizers,
}

/// How an op's operands depend on constants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Inputs {
    /// One of them is not known before run time.
    Unknown,
    /// They are all constants.
    Constant,
    /// Some come from chains of unfolded ops, the longest so long.
    Computable(u8),
}

impl Inputs {
    #[inline]
    pub fn of(module: &Module, state: &State, op: Op) -> Self {
        let mut depth = 0;
        for &operand in module.operands(op) {
            let Some(producer) = module.producer(operand) else { return Self::Unknown };
            match state.ops[producer.index()].constant_depth {
                _ if module.info(producer).constant.is_some() => {}
                0 | MAX_CONSTANT_DEPTH.. => return Self::Unknown,
                deeper => depth = depth.max(deeper),
            }
        }
        if depth == 0 { Self::Constant } else { Self::Computable(depth) }
    }
}

impl FoldBudget {
    pub fn new(module: &Module, limit: FoldLimit) -> Self {
        let (ops, bytes) = (module.op_capacity() as u64, module.ctx().dense_bytes());
        let work = WORK + WORK_PER_OP * ops + WORK_PER_BYTE * bytes;
        let dequantizers = Dequantizers::default();
        match limit {
            FoldLimit::Bytes(each) => {
                let allowance = 4 * i128::from(each) + i128::from((bytes + BYTES_PER_OP * ops) / 10);
                let temporary_bytes = (TEMPORARY_BYTES + 2 * bytes).saturating_add(each);
                Self { limit, allowance, work, loop_work: work / LOOP_SHARE, temporary_bytes, dequantizers }
            }
            FoldLimit::None => Self {
                limit,
                allowance: i128::MAX / 2,
                work: u64::MAX,
                loop_work: UNLIMITED_LOOP_WORK,
                temporary_bytes: u64::MAX,
                dequantizers,
            },
        }
    }

    /// The most bytes that the next fold may add.
    pub fn headroom(&self) -> u64 {
        match self.limit {
            FoldLimit::Bytes(each) => self.allowance.clamp(0, each.into()) as u64,
            FoldLimit::None => u64::MAX,
        }
    }

    /// Learns that a constant has been merged with an equal one.
    pub fn refund(&mut self, constant: &DenseElements) {
        if !constant.is_splat() {
            self.allowance += constant.stored_bytes() as i128;
        }
    }

    /// The most bytes that folding this op may add.
    fn room_for(&self, module: &Module, op: Op) -> u64 {
        match self.headroom() {
            0 => 0,
            headroom => headroom.max(self.allowance.min(earned_bytes(module, op).into()) as u64),
        }
    }

    /// The results of a pure op whose [`Inputs`] are known, or why it stays. `Err(None)` means that it
    /// depends on more than its operands.
    pub fn evaluate(&mut self, workspace: &Workspace, op: Op) -> Result<Constants, Option<Unfolded>> {
        let (module, symbols) = (&*workspace.module, &workspace.symbols);
        let (ctx, info) = (module.ctx(), module.info(op));
        let is_splat = |operand: usize| {
            written_elements(module, module.operands(op)[operand]).is_some_and(DenseElements::is_splat)
        };
        let is_free = workspace.view(op, |op| yields_splats(op, is_splat));
        let count = |value: Value| ctx.static_count(module.known_type(value));
        if info.has(Traits::BROADCAST) && !is_free && self.limit != FoldLimit::None {
            let source = module.operands(op).first().copied().and_then(count);
            if module.results(op).any(|result| count(result) != source) {
                return Err(Some(Unfolded::Broadcast));
            }
        }

        if self.limit != FoldLimit::None
            && (self.dequantizers.contains(module, symbols, op) || copies_wider(module, op, MAX_UNFOLDED_OPS))
        {
            return Err(Some(Unfolded::Quantized));
        }

        let used = || module.results(op).filter(|&result| module.use_count(result) > 0);
        if used().any(|result| ctx.stored_type(module.known_type(result)).is_none()) {
            return Err(None);
        }
        let freed = freed_bytes(module, op, &mut { MAX_UNFOLDED_OPS });
        let room = self.room_for(module, op).saturating_add(freed);
        let sizes = used()
            .filter(|&result| count(result).is_some())
            .map(|result| ctx.estimated_bytes(module.known_type(result)));
        if !is_free && sizes.fold(0, u64::saturating_add) > room {
            return Err(Some(Unfolded::Growth));
        }

        let may_loop =
            !module.regions(op).is_empty() && module.simple_body(op).is_none() || info.names_symbols;
        let work = if may_loop { self.work.min(self.loop_work) } else { self.work };
        let mut interpreter =
            Interpreter::for_folding(module, symbols, Budget { work, bytes: self.temporary_bytes });
        let outcome = run(module, &mut interpreter, op, &mut FxHashMap::default());
        self.work -= work - interpreter.budget.work;
        let results = outcome.map_err(|error| match error {
            OpError::Unknown => None,
            OpError::Unsupported(_) => Some(Unfolded::NoKernel),
            OpError::Invalid(_) | OpError::Undefined(_) => Some(Unfolded::Undefined),
            OpError::OverBudget => Some(Unfolded::Work),
        })?;

        let wanted = module.results(op).zip(&results).filter(|&(result, _)| module.use_count(result) > 0);
        let constants = wanted
            .map(|(_, datum)| datum.tensor().cloned())
            .collect::<OpResult<Constants>>()
            .map_err(|_| None)?;
        // A scalar or a splat takes less room than the op that it replaces.
        let added: u64 =
            constants.iter().filter(|it| !it.is_splat()).map(|it| it.stored_bytes() as u64).sum();
        if added > room {
            return Err(Some(Unfolded::Growth));
        }
        self.allowance += i128::from(freed) - i128::from(added);
        Ok(constants)
    }
}

/// The elements of a constant as they are written, quantized or not.
fn written_elements(module: &Module, value: Value) -> Option<&DenseElements> {
    module.ctx().as_dense(module.info(module.producer(value)?).constant?)
}

/// The bytes that a fold may add by virtue of its operands, whatever the limit for one fold.
fn earned_bytes(module: &Module, op: Op) -> u64 {
    let bytes = |&operand: &Value| written_elements(module, operand).map_or(0, |it| it.stored_bytes() as u64);
    let is_function = |user: Op| {
        module.info(user).has(Traits::PURE | Traits::ELEMENTWISE) && module.operands(user).len() == 1
    };
    match module.operands(op) {
        // A table of angles dies only once both its sines and its cosines are folded.
        [table]
            if (2..=MAX_SHARING_FOLDS).contains(&module.use_count(*table))
                && module.uses(*table).all(|each| is_function(each.op)) =>
        {
            bytes(table)
        }
        // A vector is small beside the matrix that it was multiplied with, which would be read at each run.
        operands => operands.iter().map(bytes).max().unwrap_or(0) / SMALL_SHARE,
    }
}

/// The bytes of the constants that die with the op, directly or through unfolded ops.
fn freed_bytes(module: &Module, op: Op, ops_left: &mut usize) -> u64 {
    let mut operands = SmallVec::<[Value; 4]>::from_slice(module.operands(op));
    operands.sort_unstable();
    let dying = operands.chunk_by(|a, b| a == b).filter(|uses| module.use_count(uses[0]) == uses.len());
    let bytes = |uses: &[Value]| match (written_elements(module, uses[0]), module.producer(uses[0])) {
        (Some(constant), _) if !constant.is_splat() => constant.stored_bytes() as u64,
        (None, Some(producer)) if *ops_left > 0 && module.results(producer).len() == 1 => {
            *ops_left -= 1;
            freed_bytes(module, producer, ops_left)
        }
        _ => 0,
    };
    dying.map(bytes).sum()
}

/// Runs the op, after the unfolded ops that it depends on. Their results gather in `known`.
fn run(
    module: &Module,
    interpreter: &mut Interpreter,
    op: Op,
    known: &mut FxHashMap<Op, Data>,
) -> OpResult<Data> {
    let mut inputs = Data::new();
    for &operand in module.operands(op) {
        if let Some(constant) = module.stored_constant(operand) {
            inputs.push(Datum::Tensor(constant));
            continue;
        }
        let producer = module.producer(operand).ok_or(OpError::Unknown)?;
        if !known.contains_key(&producer) {
            if known.len() >= MAX_UNFOLDED_OPS && interpreter.budget.bytes != u64::MAX {
                return Err(OpError::OverBudget);
            }
            known.insert(producer, Data::new());
            let results = run(module, interpreter, producer, known)?;
            known.insert(producer, results);
        }
        inputs.push(known[&producer].get(module.position(operand)).ok_or(OpError::Unknown)?.clone());
    }
    interpreter.op(op, &inputs)
}
