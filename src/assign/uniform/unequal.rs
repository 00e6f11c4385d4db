//! Uniform assignment when subscriptions differ: topic by topic, loads are evened out.

use super::queue::{Givers, Takers, by_load};
use crate::assign::journal::Journal;
use crate::assign::table::{NOBODY, Rank, Table};
use crate::assign::{TopicUuid, Why};
use crate::model::sorted;

/// The broker stops here even if another pass would improve the balance.
const MAX_PASSES: usize = 16;
const NO_SLOT: u32 = u32::MAX;

pub(super) fn share(table: &Table, journal: &Journal, ids: &[TopicUuid]) -> Vec<Rank> {
    let owners = super::previous_owners(table);
    table.ranks().for_each(|rank| journal.keep(rank, &owners));
    let topics = richest_first(table, ids);
    journal.sort_partitions(&mut table.slots_of(&topics), &owners);
    let mut shares = Shares {
        table,
        journal,
        loads: table.loads(&owners),
        owners,
        highest: vec![NO_SLOT; table.member_count()],
    };
    for &topic in &topics {
        shares.give_free(topic);
    }
    // It ends when it comes round to the topic of the last move.
    let mut last = None;
    for &topic in topics.iter().cycle().take(MAX_PASSES * topics.len()) {
        if last == Some(topic) {
            break;
        }
        if shares.even_out(topic) || last.is_none() {
            last = Some(topic);
        }
    }
    shares.owners
}

/// By most partitions for each subscriber, then fewest subscribers, then id.
fn richest_first(table: &Table, ids: &[TopicUuid]) -> Vec<usize> {
    let size = |topic: usize| table.slots(topic).len() as u64;
    let readers = |topic: usize| table.subscribers[topic].len() as u64;
    sorted(table.topics.clone(), &|a, b| {
        (size(b) * readers(a))
            .cmp(&(size(a) * readers(b)))
            .then(readers(a).cmp(&readers(b)))
            .then(ids[a].halves().cmp(&ids[b].halves()))
    })
}

struct Shares<'a> {
    table: &'a Table<'a>,
    journal: &'a Journal<'a>,
    owners: Vec<Rank>,
    loads: Vec<u32>,
    /// By rank, the highest slot that it has left in the topic being evened out.
    highest: Vec<u32>,
}

impl Shares<'_> {
    fn give_free(&mut self, topic: usize) {
        let slots = self.table.slots(topic);
        if !self.owners[slots.clone()].contains(&NOBODY) {
            return;
        }
        let ranked = by_load(&self.table.subscribers[topic], &self.loads);
        let mut takers = Takers::new(&ranked);
        for slot in slots {
            if self.owners[slot] == NOBODY {
                let rank = takers.next();
                self.owners[slot] = rank;
                self.loads[rank as usize] += 1;
                self.journal.give(slot, rank, Why::LeastLoaded);
            }
        }
    }

    /// Moves the highest numbers from the fullest holders to the emptiest subscribers, while their
    /// loads differ by two or more. Returns whether any moved.
    fn even_out(&mut self, topic: usize) -> bool {
        let (subscribers, slots) = (&self.table.subscribers[topic], self.table.slots(topic));
        let (mut least, mut most) = (u32::MAX, 0);
        for &rank in subscribers.iter() {
            least = least.min(self.loads[rank as usize]);
            self.highest[rank as usize] = NO_SLOT;
        }
        // For each slot, the next lower one with the same owner.
        let mut lower = Vec::with_capacity(slots.len());
        for slot in slots.clone() {
            let owner = self.owners[slot] as usize;
            most = most.max(self.loads[owner]);
            lower.push(std::mem::replace(&mut self.highest[owner], slot as u32));
        }
        if most < least + 2 {
            return false;
        }
        let ranked = by_load(subscribers, &self.loads);
        let (mut givers, mut takers) = (Givers::new(&ranked), Takers::new(&ranked));
        while let Some(from) = givers.next(|rank| self.highest[rank as usize] != NO_SLOT) {
            let to = takers.next();
            if self.loads[from as usize] < self.loads[to as usize] + 2 {
                break;
            }
            let slot = self.highest[from as usize] as usize;
            self.highest[from as usize] = lower[slot - slots.start];
            self.owners[slot] = to;
            self.loads[from as usize] -= 1;
            self.loads[to as usize] += 1;
            self.journal.transfer(slot, from, to);
        }
        true
    }
}
