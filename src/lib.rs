//! A pattern-rewrite engine with constant folding for MLIR tensor programs.

pub mod placement;
pub mod tensor;
