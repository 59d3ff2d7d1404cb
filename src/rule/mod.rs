//! The rule language: reading rules, checking them, and matching them against a graph.
//!
//! See `docs/rules.md` for the language. Most users need only [`Rules`]; the rest of this module is
//! for writing a [`Helper`].

mod attributes;
mod back_end;
mod build;
mod explain;
mod facts;
mod graph;
mod helper;
mod helpers;
mod index;
mod interpret;
mod library;
mod matcher;
mod math;
mod miss;
mod needs;
mod plan;
mod quote;
mod scope;
mod set;
mod sieve;
mod syntax;
mod trace;
mod val;
mod validate;

pub(crate) use back_end::BackEnd;
pub(crate) use graph::{Graph, Node, Reach};
pub use helper::Helper;
pub use helpers::{is_constant_value_of, is_on_gpu, scalar_of_type};
pub(crate) use index::{Index, Trigger};
pub(crate) use library::{Library, LibraryFile, LibrarySource, RuleFile};
pub(crate) use matcher::{Matcher, SpareSteps};
pub use math::Math;
pub(crate) use miss::{Label, Miss, MissKind, Misses};
pub use plan::Ref;
pub(crate) use plan::{Operand, Outlined, Plan, Planned};
pub use scope::{Producer, Scope};
pub use set::{RuleInfo, Rules, UnknownRule};
pub(crate) use sieve::Answers;
pub use syntax::ast::Arrow;
pub(crate) use syntax::ast::{self, Rule, Timing};
pub(crate) use trace::{Step, Trace};
pub use val::Val;
