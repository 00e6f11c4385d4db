//! Whose turn it is to take or to give up a partition of one topic.
//!
//! Both queues go in rounds. A round serves the members that are level with each other, and the
//! next round admits those whom they have reached.

use std::collections::VecDeque;

use crate::assign::table::{Rank, pack, unpack};
use crate::model::CompactSort;

/// The subscribers, least loaded first, each packed behind its load at the topic's start.
pub(super) fn by_load(subscribers: &[Rank], loads: &[u32]) -> Vec<u64> {
    let packed = |&rank: &Rank| pack(loads[rank as usize], rank);
    let mut ranked: Vec<u64> = subscribers.iter().map(packed).collect();
    ranked.compact_sort();
    ranked
}

/// Every call stands for one partition taken.
pub(super) struct Takers<'a> {
    ranked: &'a [u64],
    /// How many from the front take part in this round.
    admitted: usize,
    served: usize,
    next_level: u32,
}

impl<'a> Takers<'a> {
    pub fn new(ranked: &'a [u64]) -> Self {
        Self {
            ranked,
            admitted: 0,
            served: 0,
            next_level: unpack(ranked[0]).0,
        }
    }

    pub fn next(&mut self) -> Rank {
        if self.served == self.admitted {
            let waiting = self.ranked[self.admitted..].iter();
            self.admitted += waiting
                .take_while(|&&it| unpack(it).0 == self.next_level)
                .count();
            self.next_level += 1;
            self.served = 0;
        }
        self.served += 1;
        unpack(self.ranked[self.served - 1]).1
    }
}

/// Every call stands for one partition given up.
pub(super) struct Givers<'a> {
    waiting: &'a [u64],
    round: VecDeque<Rank>,
    served: usize,
    level: u32,
}

impl<'a> Givers<'a> {
    pub fn new(ranked: &'a [u64]) -> Self {
        Self {
            waiting: ranked,
            round: VecDeque::new(),
            served: 0,
            level: 0,
        }
    }

    /// The next member that `has_any`. The first of the round takes the seat of one that has none.
    pub fn next(&mut self, has_any: impl Fn(Rank) -> bool) -> Option<Rank> {
        loop {
            if self.served == self.round.len() {
                self.start_round()?;
            }
            let rank = self.round[self.served];
            if has_any(rank) {
                self.served += 1;
                return Some(rank);
            }
            self.round.swap_remove_front(self.served);
        }
    }

    fn start_round(&mut self) -> Option<()> {
        self.level = match self.round.len() {
            0 => unpack(*self.waiting.last()?).0,
            _ => self.level - 1,
        };
        while let Some((&last, rest)) = self.waiting.split_last()
            && unpack(last).0 == self.level
        {
            self.round.push_back(unpack(last).1);
            self.waiting = rest;
        }
        self.served = 0;
        Some(())
    }
}
