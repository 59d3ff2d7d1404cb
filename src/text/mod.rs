//! MLIR text: reading it, writing it, and pointing at what is wrong with it.

mod attributes;
mod custom;
mod dense;
mod diagnostic;
mod names;
mod parser;
mod printer;
mod tails;
mod types;

pub use diagnostic::Diagnostic;
pub(crate) use diagnostic::Lines;
pub(crate) use parser::parse;
pub use printer::Form;
pub(crate) use types::scalar_type;
