//! The ops at which matching a rule can start.

use std::sync::OnceLock;

use super::ast::{Family, OpPattern};
use crate::rule::needs::Need;

/// A root of a rule, in one row of its family.
#[derive(Debug)]
pub(crate) struct Start {
    /// The digest of its op's name.
    pub op: u64,
    pub row: u16,
    pub root: u16,
    /// Worked out when a program first has that op.
    pub needs: OnceLock<Box<[Need]>>,
}

/// A copy of a rule may be changed, so it works out its own needs.
impl Clone for Start {
    fn clone(&self) -> Self {
        Self { needs: OnceLock::new(), ..*self }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Starts {
    /// In the order in which they are tried.
    all: Box<[Start]>,
    pub ops: OpFilter,
}

/// The digests of some op names, as a Bloom filter: it may seem to hold others.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OpFilter(u128);

impl OpFilter {
    #[inline]
    pub fn may_hold(self, op: u64) -> bool {
        self.0 >> (op % 128) & 1 == 1
    }
}

impl Starts {
    /// `patterns` has those of each root.
    pub fn new(family: &Family, patterns: &[Box<[OpPattern]>]) -> Self {
        let mut all = Vec::new();
        for (row, members) in (0..).zip(&family.rows) {
            // The other roots come earlier in the program, so the last root is the likeliest to match first.
            for (root, patterns) in patterns.iter().enumerate().rev() {
                let Some(name) = patterns[0].op.name(members) else { continue };
                all.push(Start { op: name.digest(), row, root: root as u16, needs: OnceLock::new() });
            }
        }
        Self {
            ops: OpFilter(all.iter().fold(0, |bits, start| bits | 1 << (start.op % 128))),
            all: all.into(),
        }
    }

    /// Those at ops whose name has this digest.
    #[inline]
    pub fn at(&self, op: u64) -> impl Iterator<Item = &Start> {
        self.all.iter().filter(move |start| start.op == op)
    }
}
