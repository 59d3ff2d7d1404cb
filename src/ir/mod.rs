//! Programs in memory, and what it means to define an op.
//!
//! A [`Module`] holds ops, regions, blocks and values in arenas; the handles to them are plain
//! indices. Its [`Context`] uniques types, attributes and [`Operator`]s, so comparing two of them
//! is comparing two integers.

mod attr;
mod attr_def;
mod builder;
mod checkpoint;
mod context;
mod def;
mod dialect;
mod dialect_attr;
mod display;
mod dominators;
mod edit;
mod error;
mod handles;
mod interner;
mod journal;
mod kernel;
mod meaning;
mod module;
mod operator;
mod origin;
mod payloads;
mod range;
mod record;
mod repeats;
mod resources;
mod substitute;
mod symbols;
mod syntax;
mod traits;
mod types;
mod verify;
mod view;
mod word;

pub use attr::AttrData;
pub use attr_def::{AttrDef, AttrKind, Literal, Presence};
pub use builder::Builder;
pub(crate) use checkpoint::Checkpoint;
pub use context::Context;
pub use def::OpDef;
pub use dialect::{AttrRole, Dialect, OutlinedForm, Registry};
pub use dialect_attr::DialectAttr;
pub(crate) use display::{Text, is_bare_name};
pub(crate) use error::require;
pub use error::{OpError, OpResult, invalid};
pub(crate) use handles::short_list;
pub use handles::{
    Attr, Block, Entries, Entry, Location, Name, Op, OpName, Operator, Region, Type, Types, Value, Values,
};
pub(crate) use interner::{Interner, spread};
pub use kernel::{Call, Data, Datum, Evaluator};
pub(crate) use meaning::{KnownInputs, Meaning, Role, Roles, SymbolicCall};
pub(crate) use module::Edit;
pub use module::{Module, Use, ValueDef};
pub use operator::OperatorData;
pub use origin::Origin;
pub(crate) use origin::Provenance;
pub(crate) use payloads::free_dead_constants;
pub(crate) use range::{Range, RangeFn, RangeQuery, ordinal};
pub use record::{Field, RecordDef};
pub(crate) use repeats::Repeats;
pub(crate) use resources::{Blob, BlobData, Resource, ResourceValue};
pub use resources::{DenseResource, ResourceContents};
pub use symbols::SymbolTable;
pub use syntax::{Argument, Directive, OpParser, OpPrinter, OpState};
pub(crate) use syntax::{Piece, Syntax};
pub use traits::{RegionScope, SplatFrom, Traits};
pub use types::{DYNAMIC, TensorType, TypeData};
pub(crate) use types::{extent, is_within_limits};
pub use verify::VerifyError;
pub(crate) use verify::{verify, verify_op};
pub use view::{KnownInts, OpView, Surroundings};
pub(crate) use word::{Word, digest, word};

pub use crate::lex::{MAX_NESTING, ParseResult, SyntaxError};
pub use crate::source::Source;
pub use crate::tensor::QuantizedType;

/// The most members of a tuple type, nested ones included. Aliases could otherwise double them at each level.
pub const MAX_TUPLE_MEMBERS: usize = 1 << 20;
/// The highest rank of a tensor.
pub const MAX_RANK: usize = 256;
/// The most elements that a tensor type may have, so that its size in bytes fits an `i64`.
pub const MAX_ELEMENTS: u64 = 1 << 58;
