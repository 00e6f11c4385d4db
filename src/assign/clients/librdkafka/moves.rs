//! Remembers where balancing has taken partitions, so that it can send one back in place of making
//! the opposite move with another.

use std::collections::BTreeMap;

use crate::assign::table::{Rank, Table};
use crate::model::TopicId;

/// A topic, the owner before balancing, and the present owner.
type Route = (TopicId, Rank, Rank);

pub(super) struct Moves<'a> {
    table: &'a Table<'a>,
    /// The slots that are away from home, by route and then by the number of their last move.
    away: BTreeMap<(Route, u64), usize>,
    /// By slot, its key in `away`.
    keys: BTreeMap<usize, (Route, u64)>,
    count: u64,
}

impl<'a> Moves<'a> {
    pub fn new(table: &'a Table<'a>) -> Self {
        Self {
            table,
            away: BTreeMap::new(),
            keys: BTreeMap::new(),
            count: 0,
        }
    }

    /// A partition of the same topic as `slot` that came from `taker` to `giver`. librdkafka means
    /// to take the earliest, but reads its list after shortening it, and so takes the second. If
    /// there is only one, it reads freed memory.
    pub fn to_send_back(&self, slot: usize, giver: Rank, taker: Rank) -> Option<usize> {
        let route = (self.table.partition(slot).topic, taker, giver);
        let came = self.away.range((route, 0)..(route, self.count));
        came.take(2).last().map(|(_, &slot)| slot)
    }

    pub fn record(&mut self, slot: usize, giver: Rank, taker: Rank) {
        let mut home = giver;
        if let Some(key @ ((_, first_owner, _), _)) = self.keys.remove(&slot) {
            self.away.remove(&key);
            home = first_owner;
        }
        if home != taker {
            let key = ((self.table.partition(slot).topic, home, taker), self.count);
            self.away.insert(key, slot);
            self.keys.insert(slot, key);
            self.count += 1;
        }
    }
}
