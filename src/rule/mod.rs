//! The rule language: reading rules, checking them, and matching them against a graph.
//!
//! See `docs/rules.md` for the language. Most users need only [`Rules`]; the rest of this module is
//! for writing a [`Helper`].

pub(crate) mod ast;
mod build;
mod expression;
mod graph;
mod helpers;
mod index;
mod interpret;
mod library;
mod matcher;
mod outline;
mod parser;
mod scope;
mod set;
mod val;
mod validate;

pub(crate) use ast::Rule;
pub use ast::{Arrow, Math};
pub(crate) use graph::{Graph, Node, Reach};
pub use helpers::{Helper, is_constant_value_of, is_on_gpu, scalar_of_type};
pub(crate) use index::{Index, Trigger};
pub(crate) use library::{Library, LibraryFile, Listed, RuleFile};
pub(crate) use matcher::Matcher;
pub(crate) use scope::{Plan, Planned, Source as Operand};
pub use scope::{Producer, Ref, Scope};
pub use set::{RuleInfo, Rules};
pub use val::Val;
