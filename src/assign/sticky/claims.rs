//! Whose word counts when members say what they owned.

use crate::assign::journal::Journal;
use crate::assign::table::{NOBODY, Rank, Table};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Clear,
    /// The latest claims are of one generation, and cancel out.
    Tied,
    /// A claim of a later generation followed a tie.
    AboveTie,
}

/// The outcome for each slot. Claims to partitions that do not exist are left out.
pub(super) struct Claims {
    /// A claimant of the latest generation.
    latest: Vec<Rank>,
    standing: Vec<Standing>,
}

impl Claims {
    /// Hears the members in hash order, which decides whether a tie among old claims is noticed.
    pub fn settle(table: &Table) -> Self {
        let mut latest = table.vacant();
        let mut standing = vec![Standing::Clear; latest.len()];
        for &rank in &table.hash_order {
            let generation = table.member(rank).generation;
            for slot in claimed_slots(table, rank) {
                if latest[slot] == NOBODY {
                    latest[slot] = rank;
                    continue;
                }
                let rival = table.member(latest[slot]).generation;
                if generation == rival {
                    standing[slot] = Standing::Tied;
                } else if generation > rival {
                    latest[slot] = rank;
                    if standing[slot] == Standing::Tied {
                        standing[slot] = Standing::AboveTie;
                    }
                }
            }
        }
        Self { latest, standing }
    }

    /// The winner as it is judged for unequal subscriptions, or [`NOBODY`].
    pub fn winner(&self, slot: usize) -> Rank {
        match self.standing[slot] {
            Standing::Tied => NOBODY,
            Standing::Clear | Standing::AboveTie => self.latest[slot],
        }
    }

    /// The winner as it is judged for equal subscriptions, where any tie voids all claims.
    pub fn clear_winner(&self, slot: usize) -> Rank {
        match self.standing[slot] {
            Standing::Clear => self.latest[slot],
            Standing::Tied | Standing::AboveTie => NOBODY,
        }
    }

    /// The cooperative rule for equal subscriptions.
    pub fn withhold_from_all_but_winners(&self, journal: &Journal, owners: &mut [Rank]) {
        for (slot, owner) in owners.iter_mut().enumerate() {
            if self.latest[slot] != NOBODY && *owner != self.clear_winner(slot) {
                journal.withhold(slot, std::mem::replace(owner, NOBODY));
            }
        }
    }

    /// The cooperative rule for unequal subscriptions, where even a losing claim will do.
    pub fn withhold_from_all_but_claimants(
        &self,
        table: &Table,
        journal: &Journal,
        owners: &mut [Rank],
    ) {
        let mut allowed: Vec<bool> = self.latest.iter().map(|&rank| rank == NOBODY).collect();
        for rank in table.ranks() {
            for slot in claimed_slots(table, rank) {
                allowed[slot] |= owners[slot] == rank;
            }
        }
        for (slot, owner) in owners.iter_mut().enumerate() {
            if !allowed[slot] {
                journal.withhold(slot, std::mem::replace(owner, NOBODY));
            }
        }
    }
}

/// For each slot, its latest claimant among the members that missed the latest generation.
pub(super) fn stale_claimants(table: &Table) -> Vec<Rank> {
    let generation = |rank| table.member(rank).generation;
    let newest = table.ranks().map(generation).max().flatten();
    let mut claimants = table.vacant();
    for &rank in &table.hash_order {
        if generation(rank) == newest {
            continue;
        }
        for slot in claimed_slots(table, rank) {
            if claimants[slot] == NOBODY || generation(rank) > generation(claimants[slot]) {
                claimants[slot] = rank;
            }
        }
    }
    claimants
}

fn claimed_slots(table: &Table, rank: Rank) -> impl Iterator<Item = usize> {
    let owned = table.member(rank).owned.iter();
    owned.filter_map(|&partition| table.slot(partition))
}
