//! MLIR text: reading it, writing it, and pointing at what is wrong with it.

mod attributes;
mod cursor;
mod custom;
mod dense;
mod diagnostic;
mod names;
mod parser;
mod printer;
mod tails;
mod types;

pub(crate) use cursor::{Cursor, Number};
pub use diagnostic::Diagnostic;
pub(crate) use diagnostic::{Lines, suggestion};
pub(crate) use parser::parse;
pub use printer::Form;
pub(crate) use types::scalar_type;
