//! Rule files, from text to trees.
//!
//! The build script compiles this too, to embed the built-in rules ready for use. So it needs nothing
//! of the crate but `lex` and a type for helpers.

pub(crate) mod ast;
mod expression;
mod kept;
mod outline;
mod parser;

pub(crate) use kept::Kept;
pub(crate) use outline::{OpSet, Outline, Start, digest};
pub(crate) use parser::{Functions, Helpers, Items, parse};

use super::Helper;
