//! The transposition table that every search uses, each with entries of its own.

use super::Budget;

/// A transposition table. It starts small and grows to its limit, so that small searches stay
/// quick. It stops sooner if the system has no more memory to give.
///
/// Slots come in pairs: one keeps the entry that took the most work, the other the latest.
pub struct Table<T> {
    slots: Vec<[(u64, T); 2]>,
    filled: usize,
    most_pairs: usize,
}

pub trait Entry: Copy + Default {
    /// Whether this entry deserves the protected slot more than `holder` does.
    fn outranks(&self, holder: &Self) -> bool;
}

const GROWTH: usize = 4;
/// How fast a larger table is made, on a slow and busy machine.
const GROWN_BYTES_A_MS: f64 = 250_000.0;

impl<T: Entry> Table<T> {
    pub fn new(bytes: usize) -> Self {
        // While it grows, the old table and the new one both exist.
        let room = bytes / size_of::<[(u64, T); 2]>() * GROWTH / (GROWTH + 1);
        let most_pairs = 1 << room.max(1).ilog2();
        let mut pairs = most_pairs;
        while pairs > 1024 {
            pairs /= GROWTH;
        }
        Self { slots: vec![Default::default(); pairs], filled: 0, most_pairs }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<T> {
        self.slots[key as usize & (self.slots.len() - 1)]
            .iter()
            .find(|slot| slot.0 == key)
            .map(|slot| slot.1)
    }

    /// Growing can take tens of milliseconds, so it waits for a search that has the time.
    #[inline]
    pub fn put(&mut self, key: u64, entry: T, budget: &Budget) {
        let is_crowded = self.filled > self.slots.len();
        if is_crowded && self.slots.len() < self.most_pairs && budget.has_time_for(self.growth_ms())
        {
            self.grow();
        }
        self.place(key, entry);
    }

    fn growth_ms(&self) -> f64 {
        (size_of_val(&self.slots[..]) * GROWTH) as f64 / GROWN_BYTES_A_MS
    }

    #[inline]
    fn place(&mut self, key: u64, entry: T) {
        let index = key as usize & (self.slots.len() - 1);
        let [protected, latest] = &mut self.slots[index];
        if protected.0 == key {
            protected.1 = entry;
            return;
        }
        self.filled += usize::from(latest.0 == 0);
        *latest = (key, entry);
        if protected.0 == 0 || entry.outranks(&protected.1) {
            std::mem::swap(protected, latest);
        }
    }

    #[cold]
    fn grow(&mut self) {
        let (mut larger, pairs) = (Vec::new(), self.slots.len() * GROWTH);
        if larger.try_reserve_exact(pairs).is_err() {
            self.most_pairs = self.slots.len();
            return;
        }
        larger.resize(pairs, Default::default());
        self.filled = 0;
        for (key, entry) in std::mem::replace(&mut self.slots, larger).into_iter().flatten() {
            if key != 0 {
                self.place(key, entry);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    impl Entry for () {
        fn outranks(&self, _: &Self) -> bool {
            true
        }
    }

    /// The table's bytes after a search that begins `ms` into a turn of 100 ms.
    fn fill(table: &mut Table<()>, ms: f64) -> usize {
        let now = Cell::new(0.0);
        let clock = || now.get();
        let mut turn = Budget::time(100.0, &clock);
        now.set(ms);
        turn.portion(0.5, u64::MAX, |part| (1..200_000).for_each(|key| table.put(key, (), part)));
        size_of_val(&table.slots[..])
    }

    #[test]
    fn it_grows_as_far_as_the_rest_of_the_turn_allows() {
        let mut table = Table::new(5 << 20);
        let first = size_of_val(&table.slots[..]);
        assert_eq!(fill(&mut table, 100.0), first);
        assert_eq!(fill(&mut table, 90.0), 1 << 20);
        assert_eq!(fill(&mut table, 80.0), 4 << 20);
    }
}
