//! Remembers where balancing has taken partitions, so that it can undo a move in place of making
//! the opposite one.

use std::collections::BTreeMap;

use crate::assign::table::Rank;
use crate::model::java::{self, HashTable};

/// One topic's partitions that are away from the owner they had before balancing.
pub(super) struct Moves {
    name_hash: u32,
    /// By first and present owner, the partition numbers.
    away: BTreeMap<(Rank, Rank), HashTable>,
}

impl Moves {
    pub fn new(topic_name: &str) -> Self {
        Self {
            name_hash: java::string_hash(topic_name),
            away: BTreeMap::new(),
        }
    }

    /// The partition that Kafka picks among those that started at `home` and are now at `owner`.
    pub fn pick(&self, home: Rank, owner: Rank) -> Option<usize> {
        let number = self.away.get(&(home, owner))?.first()?;
        Some(number as usize)
    }

    pub fn record(&mut self, number: usize, home: Rank, from: Rank, to: Rank) {
        let number = number as u32;
        // The value of `TopicPartition.hashCode`.
        let hash = (31 * (31 + number)).wrapping_add(self.name_hash);
        if let Some(numbers) = self.away.get_mut(&(home, from)) {
            numbers.remove(hash, number);
            if numbers.is_empty() {
                // Kafka discards an empty set, and with it the size that its table had reached.
                *numbers = HashTable::default();
            }
        }
        if to != home {
            let numbers = self.away.entry((home, to)).or_default();
            numbers.insert(hash, number);
        }
    }
}
