//! Kafka's `StickyAssignor` and `CooperativeStickyAssignor` (KIP-54, KIP-429).

mod balancer;
mod claims;
mod equal;
mod moves;
mod unequal;

use super::journal::{self, Journal};
use super::racks::Racks;
use super::table::{NOBODY, Rank, Ranking, Table};
use super::{AssignError, Assignment, Assignor, Group, Step};
use crate::model::Strategy;
use claims::Claims;

/// Balances the members' loads, and leaves partitions with their owners where that allows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sticky;

/// As [`Sticky`], but a partition that changes owner goes to nobody until it has been given up.
#[derive(Clone, Copy, Debug, Default)]
pub struct CooperativeSticky;

impl Assignor for Sticky {
    fn name(&self) -> &str {
        Strategy::Sticky.name()
    }

    fn assign(&self, group: &Group) -> Result<Assignment, AssignError> {
        journal::answer(group, Ranking::MemberId, &eager)
    }

    fn steps(&self, group: &Group) -> Result<Vec<Step>, AssignError> {
        journal::steps(group, Ranking::MemberId, &eager)
    }
}

impl Assignor for CooperativeSticky {
    fn name(&self) -> &str {
        Strategy::CooperativeSticky.name()
    }

    fn assign(&self, group: &Group) -> Result<Assignment, AssignError> {
        journal::answer(group, Ranking::MemberId, &cooperative)
    }

    fn steps(&self, group: &Group) -> Result<Vec<Step>, AssignError> {
        journal::steps(group, Ranking::MemberId, &cooperative)
    }
}

fn eager(table: &Table, journal: &Journal) -> Vec<Rank> {
    share(table, journal, Strategy::Sticky)
}

fn cooperative(table: &Table, journal: &Journal) -> Vec<Rank> {
    share(table, journal, Strategy::CooperativeSticky)
}

fn share(table: &Table, journal: &Journal, strategy: Strategy) -> Vec<Rank> {
    if table.topics.is_empty() {
        return Vec::new();
    }
    let everyone: Vec<Rank> = table.ranks().collect();
    let racks = Racks::new(table).filter(|racks| racks.matter(&everyone, &table.topics));
    let claims = Claims::settle(table);

    let is_empty = |&rank: &Rank| rank != NOBODY && table.member(rank).topics.is_empty();
    // Kafka overlooks empty subscriptions at the start of the hash order. We follow it unless that
    // hands a partition to such a member, which would have to refuse it.
    let overlooked = table
        .hash_order
        .iter()
        .copied()
        .take_while(is_empty)
        .count();
    if table.subscribed_alike(table.member_count() - overlooked) {
        let start = journal.mark();
        let mut owners = equal::share(table, journal, &claims, racks.as_ref());
        if strategy.is_cooperative() {
            claims.withhold_from_all_but_winners(journal, &mut owners);
        }
        if overlooked == 0 || !owners.iter().any(is_empty) {
            return owners;
        }
        journal.rewind(start);
    }
    let mut owners = unequal::share(table, journal, &claims, racks.as_ref());
    if strategy.is_cooperative() {
        claims.withhold_from_all_but_claimants(table, journal, &mut owners);
    }
    owners
}
