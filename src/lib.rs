//! A pattern-rewrite engine with constant folding for MLIR tensor programs.

mod dialect;
mod eval;
pub mod ir;
pub mod placement;
mod run;
pub mod tensor;
mod text;

pub use dialect::registry;
pub use ir::{Module, Source};
pub use text::{Diagnostic, Form};

/// Reads and verifies a program that may use the built-in dialects.
pub fn parse(source: Source) -> Result<Module, Diagnostic> {
    parse_with(source, registry())
}

/// Reads and verifies a program, knowing the ops of `registry`.
pub fn parse_with(source: Source, registry: ir::Registry) -> Result<Module, Diagnostic> {
    text::parse(source, registry)
}
