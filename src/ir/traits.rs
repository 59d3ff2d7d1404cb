//! What an op can promise of itself and of its regions.

bitflags::bitflags! {
    /// What an op promises. An op that promises nothing is kept as it is, where it is.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Traits: u32 {
        /// It has no effect beyond those of the ops in its regions and of the functions that it names.
        const PURE = 1;
        /// Its two operands swap without changing a bit.
        const COMMUTATIVE = 1 << 1;
        /// Each element of the result comes from the same position of the (broadcast) operands.
        const ELEMENTWISE = 1 << 2;
        /// Its one result is its `value` attribute, or a built-in op's one attribute.
        const CONSTANT = 1 << 3;
        /// It ends a block, and hands its operands to the op around it.
        const TERMINATOR = 1 << 4;
        /// It repeats its first operand, so a broadcast of a constant stays a broadcast.
        const BROADCAST = 1 << 5;
        /// Its kernel is only for the interpreter: the op must still be there after optimizing.
        const NO_FOLD = 1 << 6;
        /// It stays valid when an operand's or a result's type becomes more precise.
        const REFINABLE = 1 << 7;
        /// It stays valid when a result's type becomes less precise.
        const WIDENABLE = 1 << 8;
        /// It is a function, with MLIR's `sym_name`, `function_type` and `sym_visibility` attributes.
        const FUNCTION = 1 << 9;
        /// The symbols in its region can be referred to from the ops inside it.
        const SYMBOL_TABLE = 1 << 10;
        /// Its declared attributes are written in `{…}`, not as properties in `<{…}>`.
        const NO_PROPERTIES = 1 << 11;
        /// Its regions may use a value before the op that defines it.
        const GRAPH_REGIONS = 1 << 12;
        /// It describes the placement of a value: it is never folded, and only rules that name it see it.
        const ANNOTATION = 1 << 13;
        /// It only holds other ops together, and costs nothing.
        const STRUCTURAL = 1 << 14;
        /// Rules pass it over where it has quantized elements or a type with an encoding, which they would lose.
        /// They do see a built-in op that only moves quantized elements.
        const RULES_NEED_PLAIN_TYPES = 1 << 15;
        /// Though it is not pure, and stays when unused, two equal ones may become one.
        const MERGEABLE = 1 << 16;
        /// It is not [`COMMUTATIVE`](Self::COMMUTATIVE) on complex numbers, where a tie or a NaN picks one operand.
        const ORDERED_IF_COMPLEX = 1 << 17;
        /// It writes into the buffer of its first operand, where other holders see it, and returns that buffer.
        const WRITES_IN_PLACE = 1 << 24;
        /// A result may be an operand's buffer, or a part of it, and not a copy.
        const SHARES_BUFFERS = 1 << 25;
        /// Its kernel knows that a quantized tensor comes and goes as its stored integers. No other is given one.
        const RUNS_QUANTIZED = 1 << 26;
        /// It stands for dequantizing as a whole, whatever is inside. Only without a limit does it fold.
        const DEQUANTIZES = 1 << 27;
        /// It is a constant whose data the file leaves out.
        const ELIDED = 1 << 28;
        /// It only permutes the axes of its one operand.
        const TRANSPOSES = 1 << 29;
        /// It can read a matrix either way, and a rule lets it take in an op that [`TRANSPOSES`](Self::TRANSPOSES) one.
        const TAKES_IN_TRANSPOSES = 1 << 30;
    }
}

/// How the ops in a region relate to those around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RegionScope {
    /// They may merge and match with the ops outside, as in a loop's body.
    Open,
    /// They may use outside values, but the optimizer adds no such use and only reads constants
    /// across the boundary, as in a reducer or a device cluster.
    Closed,
    /// They may not use outside values, as in a function.
    Isolated,
    /// The optimizer leaves them as they are.
    Frozen,
}

/// Which operands, when they are splats, make the kernel return splats at no cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SplatFrom {
    /// None: the result is taken to be stored in full.
    Never,
    /// All together.
    All,
    /// This one alone, as with ops that only move data.
    Operand(usize),
}
