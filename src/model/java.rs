//! The orders in which Java compares strings and iterates hash maps. Kafka breaks ties by them.

use std::cmp::Ordering;

/// The order of `String.compareTo`: by UTF-16 unit, so 😀 comes before ～.
pub fn compare(a: &str, b: &str) -> Ordering {
    match a.is_ascii() || b.is_ascii() {
        true => a.cmp(b),
        false => a.encode_utf16().cmp(b.encode_utf16()),
    }
}

/// The value of `String.hashCode`.
pub fn string_hash(text: &str) -> u32 {
    let mix = |hash: u32, unit: u16| hash.wrapping_mul(31).wrapping_add(unit.into());
    match text.is_ascii() {
        true => text.bytes().map(u16::from).fold(0, mix),
        false => text.encode_utf16().fold(0, mix),
    }
}

/// The indices of distinct `keys` as a default `HashMap` iterates them, once they have been
/// inserted in the given order.
pub fn hash_order<S: AsRef<str>>(keys: &[S]) -> Vec<usize> {
    let mut table = HashTable::default();
    for (index, key) in (0..).zip(keys) {
        table.insert(string_hash(key.as_ref()), index);
    }
    table.into_order()
}

/// The indices of distinct `keys` as Kafka's `TimelineHashMap` iterates them, once they have been
/// inserted in the given order. `most` is the most keys that it has ever held.
///
/// A coordinator keeps its members in one, and copies them from there for its assignor.
pub fn timeline_order<S: AsRef<str>>(keys: &[S], most: usize) -> Vec<usize> {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let slots = ((most + 1) * 3).div_ceil(4).next_power_of_two().max(2);
    let mut table = vec![Vec::new(); slots];
    for (index, key) in keys.iter().enumerate().rev() {
        let hash = i64::from(string_hash(key.as_ref()) as i32) as u64;
        table[(hash.wrapping_mul(GOLDEN_RATIO) >> (64 - slots.ilog2())) as usize].push(index);
    }
    table.concat()
}

/// Buckets are stored in runs of this many, so that a small table is a single list.
const RUN: u32 = 16;
/// A table smaller than [`TREE_TABLE`] doubles when one bucket holds more than this.
const CROWDED: usize = 8;
/// From this size on Java turns a crowded bucket into a tree, whose order is not modelled.
const TREE_TABLE: u32 = 64;

#[derive(Clone, Copy, Debug)]
struct Entry {
    spread: u32,
    item: u32,
}

/// Distinct numbers in the order of a default `HashSet` whose elements have the given hash codes.
/// As in Java, the table grows and never shrinks.
#[derive(Clone, Debug)]
pub(crate) struct HashTable {
    /// Each run's entries, oldest first.
    runs: Vec<Vec<Entry>>,
    buckets: u32,
    len: u32,
}

impl Default for HashTable {
    fn default() -> Self {
        Self::holding(0)
    }
}

impl HashTable {
    /// The table of `new HashSet<>(collection)` for a collection of `len`, as Java 17 sizes it.
    pub(crate) fn copy_of(len: usize) -> Self {
        Self::with_buckets(len * 4 / 3 + 1)
    }

    /// A default table that has grown to hold `len`.
    pub(crate) fn holding(len: usize) -> Self {
        Self::with_buckets((len * 4).div_ceil(3))
    }

    fn with_buckets(least: usize) -> Self {
        let buckets = (least as u32).next_power_of_two().max(RUN);
        Self {
            runs: vec![Vec::new(); (buckets / RUN) as usize],
            buckets,
            len: 0,
        }
    }

    pub(crate) fn insert(&mut self, hash: u32, item: u32) {
        let spread = spread(hash);
        self.run_mut(spread).push(Entry { spread, item });
        self.len += 1;
        if self.buckets < TREE_TABLE && self.bucket_len(spread) > CROWDED {
            self.double();
        }
        if self.len > self.buckets / 4 * 3 {
            self.double();
        }
    }

    pub(crate) fn remove(&mut self, hash: u32, item: u32) {
        let run = self.run_mut(spread(hash));
        if let Some(place) = run.iter().position(|entry| entry.item == item) {
            run.remove(place);
            self.len -= 1;
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// What an iterator would return first.
    pub(crate) fn first(&self) -> Option<u32> {
        let run = self.runs.iter().find(|run| !run.is_empty())?;
        let first = run.iter().min_by_key(|entry| entry.spread % RUN)?;
        Some(first.item)
    }

    pub(crate) fn into_order(self) -> Vec<usize> {
        let mut order = Vec::with_capacity(self.len as usize);
        for run in &self.runs {
            for bucket in 0..RUN {
                let entries = run.iter().filter(|entry| entry.spread % RUN == bucket);
                order.extend(entries.map(|entry| entry.item as usize));
            }
        }
        order
    }

    fn run_mut(&mut self, spread: u32) -> &mut Vec<Entry> {
        &mut self.runs[(spread % self.buckets / RUN) as usize]
    }

    fn bucket_len(&self, spread: u32) -> usize {
        let entries = self.runs.iter().flatten();
        entries
            .filter(|entry| entry.spread % self.buckets == spread % self.buckets)
            .count()
    }

    fn double(&mut self) {
        self.buckets *= 2;
        let empty = vec![Vec::new(); self.runs.len() * 2];
        for run in std::mem::replace(&mut self.runs, empty) {
            for entry in run {
                self.run_mut(entry.spread).push(entry);
            }
        }
    }
}

fn spread(hash: u32) -> u32 {
    hash ^ (hash >> 16)
}
