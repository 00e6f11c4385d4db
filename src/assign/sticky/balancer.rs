//! Moves partitions from members to others that have at least two fewer. Racks play no part.

use super::claims::stale_claimants;
use super::moves::Moves;
use crate::assign::journal::Journal;
use crate::assign::loads::{Lightest, unevenness};
use crate::assign::table::{NOBODY, Rank, Table};

/// Undoing moves can go round in circles, in which case Kafka never returns. After this many
/// sweeps without a better balance we stop undoing, and then every move is an improvement.
const PATIENCE: u32 = 64;

/// Kafka hands a partition back to a stale claimant even if that no longer subscribes. Such a
/// detour shapes the answer though the partition may move on. Weighing one takes a pass over all
/// partitions, so we weigh only this many.
pub(super) const DETOURS: u32 = 1_000;

pub(super) struct Balancer<'a> {
    table: &'a Table<'a>,
    journal: &'a Journal<'a>,
    /// The topics with more than one subscriber, in the order of a sweep.
    shared: Vec<usize>,
    /// By slot, the owner before balancing.
    homes: &'a [Rank],
    /// By slot, the member that is offered the partition before the least-loaded one is.
    stale_claimants: Vec<Rank>,
    owners: Vec<Rank>,
    loads: Vec<u32>,
    /// By topic.
    moves: Vec<Moves>,
    detours_left: u32,
    detoured: bool,
}

impl<'a> Balancer<'a> {
    pub fn new(
        table: &'a Table<'a>,
        journal: &'a Journal<'a>,
        topics: &[usize],
        homes: &'a [Rank],
        detours: u32,
    ) -> Self {
        let is_shared = |&topic: &usize| table.subscribers[topic].len() > 1;
        let all_topics = table.group.topics.iter();
        Self {
            table,
            journal,
            shared: topics.iter().copied().filter(is_shared).collect(),
            homes,
            stale_claimants: stale_claimants(table),
            owners: homes.to_vec(),
            loads: table.loads(homes),
            detours_left: detours,
            detoured: false,
            moves: all_topics.map(|topic| Moves::new(&topic.name)).collect(),
        }
    }

    /// Sweeps the chosen slots, or all, until nothing moves. Returns whether anything did.
    pub fn settle(&mut self, chosen: Option<&[bool]>) -> bool {
        let mut least_squares = u64::MAX;
        let mut fruitless = 0;
        let mut moved = false;
        while self.sweep(chosen, fruitless < PATIENCE) {
            moved = true;
            let squares = self.loads.iter().map(|&load| u64::from(load).pow(2)).sum();
            if squares < least_squares && fruitless < PATIENCE {
                (least_squares, fruitless) = (squares, 0);
            } else {
                fruitless += 1;
            }
        }
        moved
    }

    fn sweep(&mut self, chosen: Option<&[bool]>, may_undo: bool) -> bool {
        let table = self.table;
        let mut moved = false;
        for place in 0..self.shared.len() {
            let topic = self.shared[place];
            let slots = table.slots(topic);
            let mut lightest = Lightest::new(&table.subscribers[topic], &self.loads);
            for slot in slots.clone() {
                if chosen.is_some_and(|chosen| !chosen[slot]) {
                    continue;
                }
                let Some(taker) = self.taker(topic, slot, &lightest) else {
                    continue;
                };
                // The undone move is matched by this partition's home, not by its owner, so it
                // need not relieve the member that has too many.
                let undone = self.moves[topic].pick(taker, self.homes[slot]);
                let number = undone.filter(|_| may_undo).unwrap_or(slot - slots.start);
                self.transfer(topic, number, taker, &mut lightest);
                moved = true;
            }
        }
        moved
    }

    fn taker(&mut self, topic: usize, slot: usize, lightest: &Lightest) -> Option<Rank> {
        let load = self.loads[self.owners[slot] as usize];
        let claimant = self.stale_claimants[slot];
        if claimant != NOBODY
            && self.loads[claimant as usize] + 1 < load
            && (self.table.subscribes(claimant, topic) || self.take_detour())
        {
            return Some(claimant);
        }
        let (least, least_loaded) = lightest.get()?;
        (least + 1 < load).then_some(least_loaded)
    }

    /// Kafka stops sweeping once no subscriber could relieve anyone, which only a detour notices.
    fn take_detour(&mut self) -> bool {
        if self.detours_left == 0 {
            return false;
        }
        self.detours_left -= 1;
        let load = |&rank: &Rank| self.loads[rank as usize];
        let unsettled = self.shared.iter().any(|&topic| {
            let least = self.table.subscribers[topic].iter().map(load).min();
            let most = self.owners[self.table.slots(topic)].iter().map(load).max();
            most > least.map(|least| least + 1)
        });
        self.detoured |= unsettled;
        unsettled
    }

    fn transfer(&mut self, topic: usize, number: usize, taker: Rank, lightest: &mut Lightest) {
        let slot = self.table.slots(topic).start + number;
        let giver = std::mem::replace(&mut self.owners[slot], taker);
        self.moves[topic].record(number, self.homes[slot], giver, taker);
        self.journal.transfer(slot, giver, taker);
        self.loads[giver as usize] -= 1;
        self.loads[taker as usize] += 1;
        for rank in [giver, taker] {
            lightest.set(rank, self.loads[rank as usize]);
        }
    }

    pub fn unevenness(&self) -> i32 {
        unevenness(self.table, &self.loads)
    }

    /// The owners, unless a detour has stranded a partition with a non-subscriber.
    pub fn finish(self) -> Option<Vec<Rank>> {
        let strands = |&topic: &usize| {
            let mut owners = self.owners[self.table.slots(topic)].iter();
            owners.any(|&owner| !self.table.subscribes(owner, topic))
        };
        let stranded = self.detoured && self.shared.iter().any(strands);
        (!stranded).then_some(self.owners)
    }
}
