//! How librdkafka moves partitions to members that have at least two fewer. Racks play no part.

use super::claims::Claims;
use super::moves::Moves;
use super::sticky::Stretch;
use crate::assign::journal::Journal;
use crate::assign::loads::{Lightest, unevenness};
use crate::assign::table::{NOBODY, Rank, Table};

/// A move of a contested partition need not improve the balance, and weighing one takes a pass over
/// all partitions. After this many, such partitions stay where they are, so that balancing always ends.
const CONTESTED_MOVES: u32 = 1_000;

/// `kept` has the owners whose claims stand, and `placed` has an owner for every slot.
pub(super) fn balance(
    table: &Table,
    journal: &Journal,
    claims: &Claims,
    order: &[Stretch],
    kept: &[Rank],
    placed: Vec<Rank>,
) -> Vec<Rank> {
    let start = journal.mark();
    let mistaken = |slot: usize| match claims.last_listed[slot] {
        claimant if kept[slot] != NOBODY && claimant != kept[slot] => claimant,
        _ => NOBODY,
    };
    let mut balancer = Balancer {
        table,
        journal,
        order,
        runners_up: &claims.runners_up,
        loads: table.loads(&placed),
        owners: placed.clone(),
        mistaken_owners: (0..placed.len()).map(mistaken).collect(),
        second_owners: table.vacant(),
        moves: Moves::new(table),
        contested_moves_left: CONTESTED_MOVES,
    };
    let unevenness_before = unevenness(table, &balancer.loads);
    if kept == claims.winners {
        balancer.settle(&|slot| kept[slot] == NOBODY);
    }
    let has_moved = balancer.settle(&|_| true);
    let has_kept = kept.iter().any(|&owner| owner != NOBODY);
    if has_moved && has_kept && unevenness(table, &balancer.loads) >= unevenness_before {
        journal.rewind(start);
        return placed;
    }
    balancer.finish()
}

struct Balancer<'a> {
    table: &'a Table<'a>,
    journal: &'a Journal<'a>,
    order: &'a [Stretch<'a>],
    runners_up: &'a [Rank],
    loads: Vec<u32>,
    owners: Vec<Rank>,
    /// By slot. Until it moves, librdkafka takes a kept partition to be with the claimant that is
    /// listed last, even if that one's claim lost.
    mistaken_owners: Vec<Rank>,
    /// By slot. A move from a mistaken owner takes the partition from nobody, so two then have it.
    second_owners: Vec<Rank>,
    moves: Moves<'a>,
    contested_moves_left: u32,
}

impl Balancer<'_> {
    /// Sweeps the chosen slots until nothing moves. Returns whether anything did.
    fn settle(&mut self, is_chosen: &dyn Fn(usize) -> bool) -> bool {
        let mut has_moved = false;
        while self.sweep(is_chosen) {
            has_moved = true;
        }
        has_moved
    }

    fn sweep(&mut self, is_chosen: &dyn Fn(usize) -> bool) -> bool {
        let mut has_moved = false;
        for stretch in self
            .order
            .iter()
            .filter(|stretch| stretch.subscribers.len() > 1)
        {
            let mut lightest = Lightest::new(stretch.subscribers, &self.loads);
            for &slot in stretch.slots.iter().filter(|&&slot| is_chosen(slot)) {
                let is_contested = self.runners_up[slot] != NOBODY;
                if is_contested && self.contested_moves_left == 0 {
                    continue;
                }
                let Some(taker) = self.taker(slot, &lightest) else {
                    continue;
                };
                if is_contested {
                    self.contested_moves_left -= 1;
                    if self.is_balanced() {
                        return has_moved;
                    }
                }
                let sent_back = self.moves.to_send_back(slot, self.giver(slot), taker);
                self.transfer(sent_back.unwrap_or(slot), taker, &mut lightest);
                has_moved = true;
            }
        }
        has_moved
    }

    fn giver(&self, slot: usize) -> Rank {
        match self.mistaken_owners[slot] {
            NOBODY => self.owners[slot],
            mistaken => mistaken,
        }
    }

    /// The runner-up if it is light enough, whatever it subscribes to; or else the least loaded.
    fn taker(&self, slot: usize, lightest: &Lightest) -> Option<Rank> {
        let giver = self.giver(slot);
        let is_light = |&rank: &Rank| rank != NOBODY && self.load(rank) + 1 < self.load(giver);
        [self.runners_up[slot], lightest.get()?.1]
            .into_iter()
            .find(is_light)
    }

    fn transfer(&mut self, slot: usize, taker: Rank, lightest: &mut Lightest) {
        self.moves.record(slot, self.giver(slot), taker);
        let giver = std::mem::replace(&mut self.owners[slot], taker);
        self.journal.transfer(slot, giver, taker);
        match std::mem::replace(&mut self.mistaken_owners[slot], NOBODY) {
            NOBODY => self.loads[giver as usize] -= 1,
            _ => self.second_owners[slot] = giver,
        }
        self.loads[taker as usize] += 1;
        for rank in [giver, taker] {
            lightest.set(rank, self.load(rank));
        }
    }

    fn load(&self, rank: Rank) -> u32 {
        self.loads[rank as usize]
    }

    /// Whether all loads are within one, or no subscriber has fewer than an owner. A sweep ends there.
    fn is_balanced(&self) -> bool {
        let shared = || {
            self.order
                .iter()
                .filter(|stretch| stretch.subscribers.len() > 1)
        };
        let load = |&rank: &Rank| self.load(rank);
        let loads = || shared().flat_map(|stretch| stretch.subscribers).map(load);
        let is_settled = |stretch: &Stretch| {
            let owners = stretch.slots.iter().map(|&slot| load(&self.owners[slot]));
            owners.max() <= stretch.subscribers.iter().map(load).min()
        };
        loads().max() <= loads().min().map(|least| least + 1) || shared().all(is_settled)
    }

    /// Of two owners, the one that is listed later counts.
    fn finish(mut self) -> Vec<Rank> {
        for (slot, (owner, &second)) in self.owners.iter_mut().zip(&self.second_owners).enumerate()
        {
            if second != NOBODY && self.table.index(second) > self.table.index(*owner) {
                self.journal
                    .transfer(slot, std::mem::replace(owner, second), second);
            }
        }
        self.owners
    }
}
