//! Sticky assignment when all members subscribe alike, so that their quotas are known at once.

use std::collections::VecDeque;

use super::claims::Claims;
use crate::assign::Why;
use crate::assign::journal::Journal;
use crate::assign::racks::{Rack, Racks};
use crate::assign::table::{NOBODY, Rank, Table, pack, unpack};
use crate::model::{CompactSort, java};

pub(super) fn share(
    table: &Table,
    journal: &Journal,
    claims: &Claims,
    racks: Option<&Racks>,
) -> Vec<Rank> {
    let mut deal = Deal {
        journal,
        owners: table.vacant(),
        loads: vec![0; table.member_count()],
        base: table.slot_count() / table.member_count(),
        extras: table.slot_count() % table.member_count(),
        short: Vec::new(),
        level: Vec::new(),
    };
    journal.quota(deal.base, deal.extras);
    deal.keep_claims(table, claims, racks);
    let by_base = |&rank: &Rank| deal.loads[rank as usize] < deal.base;
    (deal.short, deal.level) = table.ranks().partition(by_base);
    match racks {
        Some(racks) => {
            let free = scarcest_first(table, racks, &deal.owners);
            journal.sort_partitions(&mut free.iter().map(|&(slot, _)| slot), &deal.owners);
            let remote = deal.deal_locally(racks, &free);
            deal.deal(remote.into_iter());
        }
        None => {
            journal.sort_partitions(&mut table.slots_of(&table.topics), &deal.owners);
            deal.deal(table.slots_of(&table.topics));
        }
    }
    deal.owners
}

struct Deal<'a> {
    journal: &'a Journal<'a>,
    owners: Vec<Rank>,
    loads: Vec<usize>,
    base: usize,
    /// How many more members may go one above `base`.
    extras: usize,
    /// The members below `base`, ascending.
    short: Vec<Rank>,
    /// The others, in the order in which they are offered an extra.
    level: Vec<Rank>,
}

impl Deal<'_> {
    fn give(&mut self, slot: usize, rank: Rank, why: Why) {
        self.own(slot, rank);
        self.journal.give(slot, rank, why);
    }

    fn own(&mut self, slot: usize, rank: Rank) {
        self.owners[slot] = rank;
        self.loads[rank as usize] += 1;
    }

    fn load(&self, rank: Rank) -> usize {
        self.loads[rank as usize]
    }

    /// Members keep their lowest numbers, so that one with too many gives up some of each topic.
    fn keep_claims(&mut self, table: &Table, claims: &Claims, racks: Option<&Racks>) {
        let mut name_order = vec![0; table.group.topics.len()];
        for (place, &topic) in (0..).zip(&table.topics) {
            name_order[topic] = place;
        }
        let mut upheld = Vec::new();
        for rank in copied_hash_order(table) {
            upheld.clear();
            for &partition in &table.member(rank).owned {
                let (topic, number) = (partition.topic.index(), partition.number);
                let local = |racks: &Racks| racks.suits(racks.of_member(rank), topic, number as _);
                let won = |slot| claims.clear_winner(slot) == rank;
                if table.slot(partition).is_some_and(won) && racks.is_none_or(local) {
                    upheld.push(pack(number, name_order[topic]));
                }
            }
            let extra = usize::from(upheld.len() > self.base && self.extras > 0);
            self.extras -= extra;
            if upheld.len() > self.base + extra {
                upheld.compact_sort();
                upheld.truncate(self.base + extra);
            }
            for (number, place) in upheld.iter().copied().map(unpack) {
                let slots = table.slots(table.topics[place as usize]);
                self.own(slots.start + number as usize, rank);
            }
            self.journal.keep(rank, &self.owners);
        }
    }

    /// Deals the free ones among `slots` round the short members, and the rest as extras.
    fn deal(&mut self, mut slots: impl Iterator<Item = usize>) {
        let mut serve = |deal: &mut Self, rank, why| {
            if let Some(slot) = slots.find(|&slot| deal.owners[slot] == NOBODY) {
                deal.give(slot, rank, why);
            }
        };
        let mut short = std::mem::take(&mut self.short);
        let mut level = std::mem::take(&mut self.level);
        // The quotas add up to the number of slots, so the free ones last until nobody is short.
        while !short.is_empty() {
            short.retain(|&rank| {
                serve(self, rank, Why::BelowQuota);
                let still_short = self.load(rank) < self.base;
                if !still_short {
                    level.push(rank);
                }
                still_short
            });
        }
        for rank in level {
            if self.load(rank) == self.base {
                serve(self, rank, Why::Extra);
            }
        }
    }

    /// Deals as [`Self::deal`] does, but only to members in a replica's rack. Returns the slots
    /// that none of them had room for.
    fn deal_locally(&mut self, racks: &Racks, free: &[(usize, &[Rack])]) -> Vec<usize> {
        let mut short = racks.divide(&self.short);
        // By rack, the places in `self.level` of the members that could take an extra.
        let mut level = vec![VecDeque::new(); racks.count];
        for (place, &rank) in self.level.iter().enumerate() {
            if self.load(rank) == self.base {
                level[racks.of_member(rank)].push_back(place);
            }
        }
        let mut remote = Vec::new();
        let mut turn = 0;
        for &(slot, local) in free {
            let next_short = local.iter().filter_map(|&rack| next(&short[rack], turn));
            let next_level = local.iter().filter_map(|&rack| level[rack].front());
            if let Some(rank) = next_short.min_by_key(|rank| rank.wrapping_sub(turn)) {
                self.give(slot, rank, Why::Rack);
                turn = rank + 1;
                if self.load(rank) == self.base {
                    short[racks.of_member(rank)].retain(|&other| other != rank);
                    level[racks.of_member(rank)].push_back(self.level.len());
                    self.level.push(rank);
                }
            } else if let Some(&place) = next_level.min().filter(|_| self.extras > 0) {
                let rank = self.level[place];
                self.give(slot, rank, Why::Rack);
                self.extras -= 1;
                level[racks.of_member(rank)].pop_front();
            } else {
                remote.push(slot);
            }
        }
        let (loads, base) = (&self.loads, self.base);
        self.short.retain(|&rank| loads[rank as usize] < base);
        remote
    }
}

/// The first of the ascending `ranks` from `turn` on, going round.
fn next(ranks: &[Rank], turn: Rank) -> Option<Rank> {
    let place = ranks.partition_point(|&rank| rank < turn);
    ranks.get(place).or(ranks.first()).copied()
}

/// Kafka copies the members into a second hash map, which a crowded bucket can size differently.
fn copied_hash_order(table: &Table) -> Vec<Rank> {
    let first = &table.hash_order;
    let ids: Vec<&str> = first.iter().map(|&rank| &*table.member(rank).id).collect();
    let second = java::hash_order(&ids);
    second.into_iter().map(|place| first[place]).collect()
}

/// The free slots and their racks: those with the fewest local members first, then by name.
fn scarcest_first<'a>(
    table: &Table,
    racks: &'a Racks,
    owners: &[Rank],
) -> Vec<(usize, &'a [Rack])> {
    let mut population = vec![0; racks.count];
    for rank in table.ranks() {
        population[racks.of_member(rank)] += 1;
    }
    let mut by_local_members = vec![Vec::new(); table.member_count() + 1];
    for &topic in &table.topics {
        for (number, slot) in table.slots(topic).enumerate() {
            if owners[slot] == NOBODY {
                let local = racks.of_partition(topic, number);
                let members: usize = local.iter().map(|&rack| population[rack]).sum();
                by_local_members[members].push((slot, local));
            }
        }
    }
    by_local_members.concat()
}
