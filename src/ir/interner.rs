//! A set that numbers its members and lends them out while it grows.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};

use elsa::FrozenVec;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

pub(super) struct Interner<T> {
    members: FrozenVec<Box<T>>,
    /// Each member's number beside its hash, so that growing never hashes a member again.
    table: RefCell<HashTable<(u32, u32)>>,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { members: FrozenVec::new(), table: RefCell::new(HashTable::with_capacity(100)) }
    }
}

/// The table takes its tags from the top bits and its positions from the bottom ones.
#[inline]
pub(crate) fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<T> Interner<T> {
    /// The number of the member that `key` stands for. `make` may intern other members.
    pub fn intern<K: Hash>(&self, key: K, is: impl Fn(&K, &T) -> bool, make: impl FnOnce(K) -> T) -> u32 {
        let hash = FxBuildHasher.hash_one(&key) as u32;
        let matches = |&(number, other): &(u32, u32)| other == hash && is(&key, self.get(number));
        if let Some(&(number, _)) = self.table.borrow().find(spread(hash), matches) {
            return number;
        }
        let member = make(key);
        let number = self.members.len() as u32;
        self.members.push(Box::new(member));
        self.table.borrow_mut().insert_unique(spread(hash), (number, hash), |&(_, hash)| spread(hash));
        number
    }

    #[inline]
    pub fn get(&self, number: u32) -> &T {
        &self.members[number as usize]
    }

    pub fn get_mut(&mut self, number: u32) -> &mut T {
        &mut self.members.as_mut()[number as usize]
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }
}
