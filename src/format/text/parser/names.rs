//! Which value each `%name` stands for, region by region.

use rustc_hash::FxHashMap;

use crate::ir::Value;

/// The values that one name stands for: `%name#0` is the first.
#[derive(Clone, Copy)]
pub(super) struct Named {
    pub first: Value,
    pub count: u32,
    /// The number of the region that defines it.
    region: u32,
}

/// A region that is being read.
struct Open {
    number: u32,
    /// Where its entries in `shadowed` start.
    first_shadowed: usize,
    outer_isolated: u32,
}

#[derive(Default)]
pub(super) struct Names<'s> {
    /// `%0`, `%1` and so on, which most names are, by their number.
    numbered: Vec<Option<Named>>,
    /// Those that fit a key of their own, so that comparing reads no text from far back.
    short: FxHashMap<u128, Option<Named>>,
    others: FxHashMap<&'s [u8], Option<Named>>,
    /// The names that the open regions have defined again, with what they meant before.
    shadowed: Vec<(&'s [u8], Named)>,
    open: Vec<Open>,
    /// By region, numbered as they start. The names of a closed one stay in the tables, and mean nothing.
    is_open: Vec<bool>,
    /// The innermost isolated region. The names of earlier ones are outside it, so they may be defined again.
    isolated: u32,
    /// No number from here on is given a place in `numbered`.
    number_limit: usize,
}

/// No name has a zero byte, so its bytes alone tell it from others.
#[inline]
fn short_key(name: &[u8]) -> Option<u128> {
    (name.len() <= size_of::<u128>()).then(|| name.iter().fold(0, |key, &byte| key << 8 | u128::from(byte)))
}

impl<'s> Names<'s> {
    pub fn new(source_length: usize) -> Self {
        Self { number_limit: source_length / 16, is_open: vec![true], ..Self::default() }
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
        let named = match self.number(name) {
            Some(number) => *self.numbered.get(number)?,
            None if let Some(key) = short_key(name) => *self.short.get(&key)?,
            None => *self.others.get(name)?,
        };
        named.filter(|named| self.is_open[named.region as usize])
    }

    #[inline]
    fn slot(&mut self, name: &'s [u8]) -> &mut Option<Named> {
        let Some(number) = self.number(name) else {
            return match short_key(name) {
                Some(key) => self.short.entry(key).or_default(),
                None => self.others.entry(name).or_default(),
            };
        };
        if number >= self.numbered.len() {
            self.numbered.resize((number + 1).next_power_of_two().max(256), None);
        }
        &mut self.numbered[number]
    }

    /// Returns false if the name is taken.
    #[inline]
    pub fn define(&mut self, name: &'s [u8], first: Value, count: u32) -> bool {
        let region = self.open.last().map_or(0, |open| open.number);
        let before = self.slot(name).replace(Named { first, count, region });
        let Some(before) = before.filter(|before| self.is_open[before.region as usize]) else { return true };
        self.shadowed.push((name, before));
        before.region < self.isolated
    }

    pub fn enter_region(&mut self, is_isolated: bool) {
        let number = self.is_open.len() as u32;
        self.is_open.push(true);
        self.open.push(Open { number, first_shadowed: self.shadowed.len(), outer_isolated: self.isolated });
        if is_isolated {
            self.isolated = number;
        }
    }

    pub fn leave_region(&mut self) {
        let Some(Open { number, first_shadowed, outer_isolated }) = self.open.pop() else { return };
        (self.is_open[number as usize], self.isolated) = (false, outer_isolated);
        for (name, before) in self.shadowed.split_off(first_shadowed) {
            *self.slot(name) = Some(before);
        }
    }
}
