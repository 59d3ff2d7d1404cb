//! Rule files, from text to trees.

pub(crate) mod ast;
mod every;
mod expression;
mod family;
mod items;
mod named;
mod parser;
mod pattern;
mod starts;

pub(crate) use items::{Items, parse};
pub(crate) use named::pattern_named;
pub(crate) use parser::Functions;
pub(crate) use starts::{OpFilter, Start};
