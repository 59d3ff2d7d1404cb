//! A set that numbers its members, and lends them out while it grows.

use std::hash::{BuildHasher, Hash};
use std::sync::{PoisonError, RwLock};

use append_only_vec::AppendOnlyVec;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Members that are made of parts share a table if their newest parts lie in one run of so many.
const PARTS_PER_TABLE: usize = 2048;

/// Growing a table costs more than this room does.
const FIRST_ROOM: usize = 400;

/// Only finding and adding a member take the lock. Reading one by its number, which is most uses, does not.
pub(crate) struct Interner<T> {
    members: AppendOnlyVec<T>,
    /// Most new members have a new part, so the table in use stays in the processor's cache however many there are.
    tables: RwLock<Vec<HashTable<Listed>>>,
}

/// Where a member is listed.
#[derive(Clone, Copy)]
struct Place {
    table: usize,
    hash: u32,
}

impl Place {
    #[inline]
    fn of(key: &impl Hash, newest_part: usize) -> Self {
        Self { table: newest_part / PARTS_PER_TABLE, hash: FxBuildHasher.hash_one(key) as u32 }
    }
}

struct Listed {
    hash: u32,
    number: u32,
}

/// A hash for a [`HashTable`], which takes its tags from the top bits and its positions from the bottom ones.
#[inline]
pub(crate) fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { members: AppendOnlyVec::new(), tables: RwLock::default() }
    }
}

impl<T> Interner<T> {
    /// The number of the member that `key` stands for, if there is one. See [`intern_near`](Self::intern_near).
    #[inline]
    pub fn find_near<K: Hash>(
        &self,
        newest_part: usize,
        key: &K,
        is: impl Fn(&K, &T) -> bool,
    ) -> Option<u32> {
        self.search(Place::of(key, newest_part), |member| is(key, member)).ok()
    }

    /// The number of the member that `key` stands for. `make` runs under the lock, so it may only `get` from this set.
    #[inline]
    pub fn intern<K: Hash>(&self, key: K, is: impl Fn(&K, &T) -> bool, make: impl FnOnce(K) -> T) -> u32 {
        self.intern_near(0, key, is, make)
    }

    /// Like [`intern`](Self::intern), for a key with numbered parts. `newest_part` is the greatest of their numbers.
    #[inline]
    pub fn intern_near<K: Hash>(
        &self,
        newest_part: usize,
        key: K,
        is: impl Fn(&K, &T) -> bool,
        make: impl FnOnce(K) -> T,
    ) -> u32 {
        let place @ Place { table, hash } = Place::of(&key, newest_part);
        loop {
            let searched = match self.search(place, |member| is(&key, member)) {
                Ok(number) => return number,
                Err(searched) => searched,
            };
            let mut tables = self.tables.write().unwrap_or_else(PoisonError::into_inner);
            if tables.len() <= table {
                tables.resize_with(table + 1, HashTable::new);
            }
            let table = &mut tables[table];
            // Otherwise another thread may have added it meanwhile.
            if table.len() == searched {
                let number = self.members.push(make(key)) as u32;
                table.reserve(if table.is_empty() { FIRST_ROOM } else { 1 }, |listed| spread(listed.hash));
                table.insert_unique(spread(hash), Listed { hash, number }, |listed| spread(listed.hash));
                return number;
            }
        }
    }

    /// The number of a member in this place that `is_it` accepts, or else how many members its table had.
    ///
    /// Members are compared outside the lock. Comparing large constants may wait for a thread that needs it.
    #[inline]
    fn search(&self, place: Place, is_it: impl Fn(&T) -> bool) -> Result<u32, usize> {
        let first = self.first_at(place)?;
        if is_it(self.get(first)) {
            return Ok(first);
        }
        let (numbers, count) = self.all_at(place);
        numbers.into_iter().find(|&number| number != first && is_it(self.get(number))).ok_or(count)
    }

    /// Nearly always the only one.
    #[inline]
    fn first_at(&self, Place { table, hash }: Place) -> Result<u32, usize> {
        let tables = self.tables.read().unwrap_or_else(PoisonError::into_inner);
        let table = tables.get(table).ok_or(0usize)?;
        table.find(spread(hash), |listed| listed.hash == hash).map(|listed| listed.number).ok_or(table.len())
    }

    #[cold]
    fn all_at(&self, Place { table, hash }: Place) -> (Vec<u32>, usize) {
        let table = &self.tables.read().unwrap_or_else(PoisonError::into_inner)[table];
        let alike = table.iter_hash(spread(hash)).filter(|listed| listed.hash == hash);
        (alike.map(|listed| listed.number).collect(), table.len())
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
    fn members_with_one_hash_stay_apart() {
        let interner = Interner::<u64>::default();
        let add_all = || [5, 6, 7].map(|member| interner.intern((), |(), &it| it == member, |()| member));
        assert_eq!([add_all(), add_all()], [[0, 1, 2]; 2]);
    }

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
