//! Where a rule cannot match, in a form that is quick to test.

use xxhash_rust::xxh3::xxh3_64;

use super::Kept;
use super::ast::{Expr, Family, OpPattern};

/// A set of op names, as a Bloom filter: it may seem to hold names that were never put in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct OpSet(pub [u64; 4]);

impl OpSet {
    /// Stands for any constant.
    pub const CONSTANT: Self = Self([1, 0, 0, 0]);

    pub fn of(name: &str) -> Self {
        // The hash must be the same on the machine that builds and on the one that runs.
        let (mut words, bit) = ([0; 4], 1 + (xxh3_64(name.as_bytes()) % 255) as usize);
        words[bit / 64] = 1 << (bit % 64);
        Self(words)
    }

    /// The ops that must produce the operands of the first of `patterns`, for one row of a family.
    pub fn of_operands(patterns: &[OpPattern], row: &[Expr]) -> Self {
        let producers = patterns[1..].iter().filter(|it| patterns[0].takes(it.value));
        producers.filter_map(|it| it.op.name(row)).map(Self::of).fold(Self::default(), Self::with)
    }

    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    pub fn includes(self, other: Self) -> bool {
        self.with(other) == self
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Outline {
    /// The ops that can be one of its roots.
    pub roots: OpSet,
    /// The ops that must produce an operand of the root, whichever that is.
    pub operands: OpSet,
}

impl Outline {
    pub fn of(family: &Family, roots: &[Kept<[OpPattern]>]) -> Self {
        let mut outline = Self { roots: OpSet::default(), operands: OpSet([u64::MAX; 4]) };
        for (row, patterns) in family.rows.iter().flat_map(|row| roots.iter().map(move |it| (row, it))) {
            let (root, needed) = (patterns[0].op.name(row), OpSet::of_operands(patterns, row));
            outline.roots = outline.roots.with(root.map(OpSet::of).unwrap_or_default());
            outline.operands = OpSet(std::array::from_fn(|word| outline.operands.0[word] & needed.0[word]));
        }
        outline
    }
}
