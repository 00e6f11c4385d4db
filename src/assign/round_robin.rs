//! Kafka's `RoundRobinAssignor`.

use super::journal::{self, Journal};
use super::table::{Rank, Ranking, Table};
use super::{AssignError, Assignment, Assignor, Group, Step, Why};
use crate::model::Strategy;

/// Deals the partitions of all topics round the members, skipping those that do not subscribe.
#[derive(Clone, Copy, Debug, Default)]
pub struct RoundRobin;

impl Assignor for RoundRobin {
    fn name(&self) -> &str {
        Strategy::RoundRobin.name()
    }

    fn assign(&self, group: &Group) -> Result<Assignment, AssignError> {
        journal::answer(group, Ranking::StaticFirst, &deal)
    }

    fn steps(&self, group: &Group) -> Result<Vec<Step>, AssignError> {
        journal::steps(group, Ranking::StaticFirst, &deal)
    }
}

pub(super) fn deal(table: &Table, journal: &Journal) -> Vec<Rank> {
    let mut owners = table.vacant();
    journal.sort_partitions(&mut table.slots_of(&table.topics), &owners);
    let mut turn = 0;
    for &topic in &table.topics {
        let subscribers = &table.subscribers[topic];
        let (served, waiting) =
            subscribers.split_at(subscribers.partition_point(|&rank| rank < turn));
        let circle = waiting.iter().chain(served).cycle();
        for (slot, &rank) in table.slots(topic).zip(circle) {
            owners[slot] = rank;
            journal.give(slot, rank, Why::Turn);
            turn = rank + 1;
        }
    }
    owners
}
