//! Handles: the numbers of what a context has uniqued, and the positions of a module's parts in its arenas.

use smallvec::SmallVec;

/// A uniqued string: an attribute's key or a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(pub(super) u32);

/// A uniqued op name, such as `stablehlo.add`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpName(pub(super) u32);

impl OpName {
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A uniqued attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attr(pub(super) u32);

impl Attr {
    /// The dictionary without entries, in every context.
    pub const EMPTY: Attr = Attr(0);

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A named attribute.
pub type Entry = (Name, Attr);
/// A short list of named attributes.
pub type Entries = SmallVec<[Entry; 6]>;

/// A uniqued type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(pub(super) u32);

/// A short list of types.
pub type Types = SmallVec<[Type; 4]>;

/// A uniqued op name with attributes: all of an op but its operands, results and regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Operator(pub(super) u32);

impl Operator {
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A uniqued location; see [`Context::location`](super::Context::location).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location(pub(super) u32);

macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(std::num::NonZeroU32);

        impl $name {
            #[inline]
            pub(crate) fn from_index(index: usize) -> Self {
                Self(u32::try_from(index + 1).ok().and_then(std::num::NonZeroU32::new).expect("under 2^32 handles"))
            }

            /// Its position in the arena, for side tables.
            #[inline]
            pub fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }
    };
}

handle!(
    /// An op of a module.
    Op
);
handle!(
    /// An op's result or a block's argument.
    Value
);
handle!(
    /// A list of ops, with arguments.
    Block
);
handle!(
    /// A list of blocks that belongs to an op.
    Region
);

/// Collects a list that is nearly always short, which `collect` is slow to get going on.
#[inline(always)]
pub(crate) fn short_list<T>(items: impl Iterator<Item = T>) -> SmallVec<[T; 4]> {
    let mut list = SmallVec::new();
    items.for_each(|item| list.push(item));
    list
}

/// A short list of values.
pub type Values = SmallVec<[Value; 4]>;
