//! Which value each `%name` stands for, region by region.

use rustc_hash::FxHashMap;

use crate::ir::Value;

/// The values that one name stands for: `%name#0` is the first.
#[derive(Clone, Copy)]
pub(super) struct Named {
    pub first: Value,
    pub count: u32,
    /// How many regions are around the definition.
    depth: u32,
}

#[derive(Default)]
pub(super) struct Names<'s> {
    /// `%0`, `%1` and so on, which most names are, by their number.
    numbered: Vec<Option<Named>>,
    others: FxHashMap<&'s [u8], Option<Named>>,
    /// Each definition in the open regions, with what the name meant before.
    defined: Vec<(&'s [u8], Option<Named>)>,
    /// For each open region: where its definitions start, and the outer `isolated_depth`.
    regions: Vec<(usize, u32)>,
    /// Names of a lower depth are outside an isolated region, so they may be defined again.
    isolated_depth: u32,
    /// No number from here on is given a place in `numbered`.
    number_limit: usize,
}

impl<'s> Names<'s> {
    pub fn new(source_length: usize, expected: usize) -> Self {
        Self {
            number_limit: source_length / 16,
            defined: Vec::with_capacity(expected / 2),
            ..Self::default()
        }
    }

    #[inline]
    fn number(&self, name: &[u8]) -> Option<usize> {
        let digits = &name[1..];
        if digits.len() > 9 || digits.len() > 1 && digits[0] == b'0' {
            return None;
        }
        let digit =
            |number: usize, byte: &u8| byte.is_ascii_digit().then(|| number * 10 + usize::from(byte - b'0'));
        digits.iter().try_fold(0, digit).filter(|&number| number < self.number_limit)
    }

    #[inline]
    pub fn get(&self, name: &[u8]) -> Option<Named> {
        match self.number(name) {
            Some(number) => *self.numbered.get(number)?,
            None => *self.others.get(name)?,
        }
    }

    #[inline]
    fn slot(&mut self, name: &'s [u8]) -> &mut Option<Named> {
        let Some(number) = self.number(name) else { return self.others.entry(name).or_default() };
        if number >= self.numbered.len() {
            self.numbered.resize((number + 1).next_power_of_two().max(256), None);
        }
        &mut self.numbered[number]
    }

    /// Returns false if the name is taken.
    #[inline]
    pub fn define(&mut self, name: &'s [u8], first: Value, count: u32) -> bool {
        let depth = self.regions.len() as u32;
        let before = self.slot(name).replace(Named { first, count, depth });
        self.defined.push((name, before));
        before.is_none_or(|before| before.depth < self.isolated_depth)
    }

    pub fn enter_region(&mut self, is_isolated: bool) {
        self.regions.push((self.defined.len(), self.isolated_depth));
        if is_isolated {
            self.isolated_depth = self.regions.len() as u32;
        }
    }

    pub fn leave_region(&mut self) {
        let Some((start, isolated_depth)) = self.regions.pop() else { return };
        self.isolated_depth = isolated_depth;
        while self.defined.len() > start
            && let Some((name, before)) = self.defined.pop()
        {
            *self.slot(name) = before;
        }
    }
}
