//! KafkaJS's `RoundRobinAssigner`.

use super::{Offer, OwnAssignor};
use crate::assign::Why;
use crate::assign::journal::Journal;
use crate::assign::table::{Rank, Ranking, Table};
use crate::model::Strategy;

pub(super) const OFFER: Offer = Offer {
    own: &[OwnAssignor {
        strategy: Strategy::RoundRobin,
        table: |group| Table::new(group, Ranking::MemberId),
        algorithm: deal_leaders_topics,
    }],
    brokers: &[],
    takes_custom: true,
};

/// The leader, which is the group's first member, never reads what the others subscribe to.
fn deal_leaders_topics(table: &Table, journal: &Journal) -> Vec<Rank> {
    let subscription = table
        .group
        .members
        .iter()
        .take(1)
        .flat_map(|leader| &leader.topics);
    let topics: Vec<usize> = subscription.map(|topic| topic.index()).collect();
    let mut owners = table.vacant();
    journal.sort_partitions(&mut table.slots_of(&topics), &owners);
    for (slot, rank) in table.slots_of(&topics).zip(table.ranks().cycle()) {
        owners[slot] = rank;
        journal.give(slot, rank, Why::Turn);
    }
    owners
}
