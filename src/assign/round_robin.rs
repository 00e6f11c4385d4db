//! Kafka's `RoundRobinAssignor`.

use super::table::{Ranking, Table};
use super::{AssignError, Assignment, Assignor, Group};
use crate::model::Strategy;

/// Deals the partitions of all topics round the members, skipping those that do not subscribe.
#[derive(Clone, Copy, Debug, Default)]
pub struct RoundRobin;

impl Assignor for RoundRobin {
    fn name(&self) -> &str {
        Strategy::RoundRobin.name()
    }

    fn assign(&self, group: &Group) -> Result<Assignment, AssignError> {
        let table = Table::new(group, Ranking::StaticFirst)?;
        let mut owners = table.vacant();
        let mut turn = 0;
        for &topic in &table.topics {
            let subscribers = &table.subscribers[topic];
            let (served, waiting) =
                subscribers.split_at(subscribers.partition_point(|&rank| rank < turn));
            let circle = waiting.iter().chain(served).cycle();
            for (owner, &rank) in owners[table.slots(topic)].iter_mut().zip(circle) {
                *owner = rank;
                turn = rank + 1;
            }
        }
        Ok(table.assignment(&owners))
    }
}
