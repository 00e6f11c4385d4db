//! The keys of a topic's records. They repeat in a fixed cycle, so no record need be stored.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Partitioner;
use super::buckets::Buckets;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Keys {
    /// `key-0`, `key-1` and so on, in turn.
    Count(u32),
    /// In turn. A key that is listed more often is hotter.
    List(Vec<String>),
    /// Each key with its number of records in a cycle, over which they are spaced evenly.
    Weighted(Vec<(String, u32)>),
}

impl Keys {
    /// The longest cycle.
    pub const MOST: u32 = 1_000_000;

    /// The records after which the keys repeat.
    pub(crate) fn cycle_length(&self) -> u64 {
        match self {
            Self::Count(count) => (*count).into(),
            Self::List(keys) => keys.len() as u64,
            Self::Weighted(keys) => keys.iter().map(|(_, weight)| u64::from(*weight)).sum(),
        }
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        match self {
            Self::Count(count) => number_of(key).is_some_and(|number| number < *count),
            _ => self.named().contains(&key),
        }
    }

    /// The keys that are spelt out, with any repeats.
    pub(crate) fn named(&self) -> Vec<&str> {
        match self {
            Self::Count(_) => Vec::new(),
            Self::List(keys) => keys.iter().map(String::as_str).collect(),
            Self::Weighted(keys) => keys.iter().map(|(key, _)| key.as_str()).collect(),
        }
    }
}

/// Distinct keys are numbered from 0.
#[derive(Debug)]
pub(crate) struct Cycle {
    /// By key. Empty when the keys are counted.
    names: Vec<String>,
    dividends: Vec<u32>,
    key_of_slot: Vec<u32>,
    by_key: Buckets,
}

const COUNTED: &str = "key-";

impl Cycle {
    pub(super) fn new(keys: &Keys, partitioner: Partitioner) -> Self {
        let (names, numbers) = distinct(&keys.named());
        let dividend = |key: &str| {
            let dividend = partitioner.dividend(key);
            dividend.expect("the plan refuses a key that has no fixed partition")
        };
        let dividends: Vec<u32> = match keys {
            Keys::Count(count) => (0..*count).map(|key| dividend(&counted(key))).collect(),
            _ => names.iter().map(|key| dividend(key)).collect(),
        };
        let key_of_slot = match keys {
            Keys::Count(count) => (0..*count).collect(),
            Keys::List(_) => numbers,
            Keys::Weighted(weights) => interleave(weights, &numbers),
        };
        Self {
            by_key: Buckets::new(dividends.len() as u32, &key_of_slot),
            names,
            dividends,
            key_of_slot,
        }
    }

    pub fn length(&self) -> u64 {
        self.by_key.cycle_length()
    }

    pub fn key_count(&self) -> usize {
        self.dividends.len()
    }

    /// The key of the topic's record with this index.
    pub fn key(&self, record: u64) -> u32 {
        self.key_of_slot[(record % self.length()) as usize]
    }

    pub fn partition(&self, key: u32, width: u32) -> u32 {
        self.dividends[key as usize] % width
    }

    /// How many of these records have the key.
    pub fn count(&self, key: u32, records: Range<u64>) -> u64 {
        self.by_key.count(key, records.end) - self.by_key.count(key, records.start)
    }

    /// The index of the key's record that has `earlier` before it.
    pub(super) fn nth(&self, key: u32, earlier: u64) -> Option<u64> {
        self.by_key.nth(key, earlier)
    }

    pub(super) fn name(&self, key: u32) -> String {
        let named = self.names.get(key as usize).cloned();
        named.unwrap_or_else(|| counted(key))
    }

    pub(super) fn find(&self, name: &str) -> Option<u32> {
        if !self.names.is_empty() {
            return Some(self.names.iter().position(|it| it == name)? as u32);
        }
        number_of(name).filter(|key| (*key as usize) < self.key_count())
    }

    pub(super) fn by_partition(&self, width: u32) -> Buckets {
        let partitions = self.key_of_slot.iter().map(|&it| self.partition(it, width));
        Buckets::new(width, &partitions.collect::<Vec<_>>())
    }
}

fn counted(key: u32) -> String {
    format!("{COUNTED}{key}")
}

fn number_of(name: &str) -> Option<u32> {
    let key = name.strip_prefix(COUNTED)?.parse().ok()?;
    (counted(key) == name).then_some(key)
}

/// Each key once, and the number of every key in the list.
fn distinct(keys: &[&str]) -> (Vec<String>, Vec<u32>) {
    let (mut names, mut known) = (Vec::new(), BTreeMap::<&str, u32>::new());
    let numbers = keys.iter().map(|&key| {
        *known.entry(key).or_insert_with(|| {
            names.push(key.to_owned());
            names.len() as u32 - 1
        })
    });
    let numbers = numbers.collect();
    (names, numbers)
}

/// A key of weight `w` comes every `1/w` of a cycle. Its place in the list staggers its start.
fn interleave(weights: &[(String, u32)], numbers: &[u32]) -> Vec<u32> {
    const CYCLE: u64 = 1 << 40;
    // A key's place in the list is kept in the low bits, so that plain numbers can be sorted.
    const PLACES: u64 = (Keys::MOST as u64).next_power_of_two();
    let mut turns = Vec::new();
    for (place, (_, weight)) in (0..).zip(weights) {
        let (weight, stagger) = (u64::from(*weight), place * CYCLE / weights.len() as u64);
        turns.extend((0..weight).map(|turn| (turn * CYCLE + stagger) / weight * PLACES + place));
    }
    turns.sort_unstable();
    let keys = turns.iter().map(|it| numbers[(it % PLACES) as usize]);
    keys.collect()
}
