//! Which axes of different values are the same, or parts of each other.
//!
//! Every axis starts as an index of its own. An op says that some are equal, and a reshape that sequences of them
//! are: `[32]` against `[4, 8]` splits the first index into the other two.

use smallvec::{SmallVec, smallvec};

use crate::ir::DYNAMIC;

/// Indices that count through an axis together, the slowest first. An axis of size 1 has none.
pub(super) type Digits = SmallVec<[usize; 2]>;

#[derive(Default)]
pub(super) struct IndexTable {
    sizes: Vec<i64>,
    /// What an index has turned out to be.
    parts: Vec<Option<Digits>>,
}

impl IndexTable {
    pub fn fresh(&mut self, size: i64) -> Digits {
        if size == 1 {
            return smallvec![];
        }
        self.sizes.push(size);
        self.parts.push(None);
        smallvec![self.sizes.len() - 1]
    }

    pub fn size(&self, index: usize) -> i64 {
        self.sizes[index]
    }

    /// The same in indices that are not known to be anything else.
    pub fn resolve(&self, digits: &[usize]) -> Digits {
        let mut resolved = Digits::new();
        for &digit in digits {
            self.push_resolved(digit, &mut resolved);
        }
        resolved
    }

    fn push_resolved(&self, mut index: usize, resolved: &mut Digits) {
        // Most indices are just another one, so those chains are long.
        while let Some(&[same]) = self.parts[index].as_deref() {
            index = same;
        }
        match &self.parts[index] {
            Some(parts) => parts.iter().for_each(|&part| self.push_resolved(part, resolved)),
            None => resolved.push(index),
        }
    }

    /// Makes two sequences count alike. Fails if they cannot, as `[4, 6]` and `[6, 4]`.
    pub fn unify(&mut self, a: &[usize], b: &[usize]) -> Option<()> {
        loop {
            let (a, b) = (self.resolve(a), self.resolve(b));
            let start = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
            let (a, b) = (&a[start..], &b[start..]);
            let end = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
            let (a, b) = (&a[..a.len() - end], &b[..b.len() - end]);
            let is_known = |index: usize| self.sizes[index] != DYNAMIC;
            match (a, b) {
                ([], []) => return Some(()),
                (&[unknown], other) | (other, &[unknown])
                    if !is_known(unknown) && !other.contains(&unknown) =>
                {
                    self.parts[unknown] = Some(other.into());
                }
                (&[.., x], &[.., y]) if is_known(x) && is_known(y) => self.split(x, y, true)?,
                (&[x, ..], &[y, ..]) if is_known(x) && is_known(y) => self.split(x, y, false)?,
                _ => return None,
            }
        }
    }

    /// Makes the smaller index the fastest or the slowest part of the larger one.
    fn split(&mut self, x: usize, y: usize, is_fastest: bool) -> Option<()> {
        let (small, large) = if self.sizes[x] < self.sizes[y] { (x, y) } else { (y, x) };
        (self.sizes[large] % self.sizes[small] == 0).then_some(())?;
        let mut parts = self.fresh(self.sizes[large] / self.sizes[small]);
        parts.insert(if is_fastest { parts.len() } else { 0 }, small);
        self.parts[large] = Some(parts);
        Some(())
    }

    /// For tensors with the same elements in the same order. Axes of unknown size stay what they are.
    pub fn unify_reshaped(&mut self, a: &[Digits], b: &[Digits]) -> Option<()> {
        let (a, b): (Digits, Digits) =
            (a.iter().flatten().copied().collect(), b.iter().flatten().copied().collect());
        match a.iter().map(|&it| self.sizes[it]).eq(b.iter().map(|&it| self.sizes[it])) {
            true => a.iter().zip(&b).try_for_each(|(&a, &b)| self.unify(&[a], &[b])),
            false => self.unify(&a, &b),
        }
    }
}
