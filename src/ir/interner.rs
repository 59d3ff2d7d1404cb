//! A set that numbers its members and lends them out while it grows. Threads read it without locks.

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, PoisonError};

use append_only_vec::AppendOnlyVec;
use rustc_hash::FxBuildHasher;

const FIRST_SLOTS: usize = 256;

pub(crate) struct Interner<T> {
    members: AppendOnlyVec<T>,
    /// The one in use is the last. Those that it has outgrown stay, since other threads may be reading them.
    tables: AppendOnlyVec<Table>,
    /// How many members the table holds.
    listed: AtomicUsize,
    adding: Mutex<()>,
}

/// Open addressing. A slot is 0, or a member's hash above one more than its number.
struct Table(Box<[AtomicU64]>);

impl Table {
    fn new(slots: usize) -> Self {
        Self((0..slots).map(|_| AtomicU64::new(0)).collect())
    }

    /// The number of a member with this hash that `is_it` accepts, or else the empty slot for one.
    #[inline(always)]
    fn probe(&self, hash: u32, is_it: impl Fn(u32) -> bool) -> Result<u32, &AtomicU64> {
        let mut at = hash as usize;
        loop {
            let slot = &self.0[at & (self.0.len() - 1)];
            match slot.load(Acquire) {
                0 => return Err(slot),
                entry if (entry >> 32) as u32 == hash && is_it(entry as u32 - 1) => {
                    return Ok(entry as u32 - 1);
                }
                _ => at += 1,
            }
        }
    }

    fn insert(&self, entry: u64) {
        let _ = self.probe((entry >> 32) as u32, |_| false).map_err(|slot| slot.store(entry, Release));
    }

    #[cold]
    fn grown(&self) -> Self {
        let larger = Self::new(2 * self.0.len());
        self.0
            .iter()
            .map(|slot| slot.load(Relaxed))
            .filter(|&entry| entry != 0)
            .for_each(|it| larger.insert(it));
        larger
    }
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        let (members, listed, adding) = Default::default();
        Self { members, tables: AppendOnlyVec::from_iter([Table::new(FIRST_SLOTS)]), listed, adding }
    }
}

impl<T> Interner<T> {
    #[inline]
    fn table(&self) -> &Table {
        &self.tables[self.tables.len() - 1]
    }

    /// The number of the member that `key` stands for, if there is one.
    #[inline]
    pub fn find<K: Hash>(&self, key: &K, is: impl Fn(&K, &T) -> bool) -> Option<u32> {
        self.table().probe(FxBuildHasher.hash_one(key) as u32, |number| is(key, self.get(number))).ok()
    }

    /// The number of the member that `key` stands for. `make` runs under a lock, so it must not add to this set.
    #[inline]
    pub fn intern<K: Hash>(&self, key: K, is: impl Fn(&K, &T) -> bool, make: impl FnOnce(K) -> T) -> u32 {
        let hash = FxBuildHasher.hash_one(&key) as u32;
        // Comparing large constants takes long, so the lock is only taken to see that nothing was added meanwhile.
        let _adding = loop {
            let listed = self.listed.load(Acquire);
            if let Ok(number) = self.table().probe(hash, |number| is(&key, self.get(number))) {
                return number;
            }
            let adding = self.adding.lock().unwrap_or_else(PoisonError::into_inner);
            if self.listed.load(Relaxed) == listed {
                break adding;
            }
        };
        self.add(hash, make(key))
    }

    #[inline(never)]
    fn add(&self, hash: u32, member: T) -> u32 {
        let count = self.members.push(member) + 1;
        if 2 * count > self.table().0.len() {
            self.tables.push(self.table().grown());
        }
        self.table().insert(u64::from(hash) << 32 | count as u64);
        self.listed.store(count, Release);
        count as u32 - 1
    }

    #[inline]
    pub fn get(&self, number: u32) -> &T {
        &self.members[number as usize]
    }

    pub fn get_mut(&mut self, number: u32) -> &mut T {
        &mut self.members[number as usize]
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_that_add_the_same_members_get_the_same_numbers() {
        let interner = Interner::<u64>::default();
        let add_all = || (0..50_000).map(|key| interner.intern(key, u64::eq, |key| key)).collect::<Vec<_>>();
        let lists =
            std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(add_all)).map(|it| it.join().unwrap()));
        assert_eq!(interner.len(), 50_000);
        assert!(lists.iter().all(|numbers| numbers.iter().map(|&it| *interner.get(it)).eq(0..50_000)));
    }
}
