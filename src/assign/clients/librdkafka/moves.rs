//! Remembers where balancing has taken partitions, so that it can send one back in place of making
//! the opposite move with another.

use crate::assign::table::{Rank, Table};
use crate::model::grown;

pub(super) struct Moves<'a> {
    table: &'a Table<'a>,
    /// By the owner before balancing: its slots that are away, in the order of their last move,
    /// each with its present owner.
    away: Vec<Vec<(usize, Rank)>>,
    /// By slot, the owner before balancing, while it is away.
    homes: Vec<Option<Rank>>,
}

impl<'a> Moves<'a> {
    pub fn new(table: &'a Table<'a>) -> Self {
        Self {
            table,
            away: Vec::new(),
            homes: Vec::new(),
        }
    }

    /// A partition of the same topic as `slot` that came from `taker` to `giver`. librdkafka means
    /// to take the earliest, but reads its list after shortening it, and so takes the second. If
    /// there is only one, it reads freed memory.
    pub fn to_send_back(&self, slot: usize, giver: Rank, taker: Rank) -> Option<usize> {
        let topic = |slot| self.table.partition(slot).topic;
        let left = self.away.get(taker as usize)?.iter();
        let came = left.filter(|&&(other, owner)| owner == giver && topic(other) == topic(slot));
        came.take(2).last().map(|&(slot, _)| slot)
    }

    pub fn record(&mut self, slot: usize, giver: Rank, taker: Rank) {
        let earlier = grown(&mut self.homes, slot).take();
        let home = earlier.unwrap_or(giver);
        let away = grown(&mut self.away, home as usize);
        if earlier.is_some() {
            away.retain(|&(other, _)| other != slot);
        }
        if home != taker {
            away.push((slot, taker));
            self.homes[slot] = Some(home);
        }
    }
}
