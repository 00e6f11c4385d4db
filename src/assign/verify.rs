//! Whether a group could use an answer that came from outside.

use super::table::{NOBODY, Ranking, Table};
use super::{AssignError, Assignment, Group};
use crate::model::Partition;
use crate::problem::Flaw;

/// The answer, sorted, if it gives every subscribed partition to exactly one subscriber.
pub(super) fn verified(group: &Group, answer: &Assignment) -> Result<Assignment, AssignError> {
    let (count, members) = (answer.len(), group.members.len());
    if count != members {
        return Err(AssignError(Flaw::ShareCount { members, count }));
    }
    let table = Table::new(group, Ranking::MemberId)?;
    let who = |rank| {
        let member = table.member(rank);
        member.name.as_ref().unwrap_or(&member.id).clone()
    };
    let mut owners = table.vacant();
    for rank in table.ranks() {
        for &partition in &answer[table.index(rank)] {
            let slot = table.slot(partition);
            let slot = slot.filter(|_| table.subscribes(rank, partition.topic.index()));
            let owner = slot.map(|slot| std::mem::replace(&mut owners[slot], rank));
            if owner == Some(NOBODY) {
                continue;
            }
            let member = who(rank);
            let Some(topic) = group.topics.get(partition.topic.index()) else {
                return Err(AssignError(Flaw::AssignedUnlisted {
                    number: partition.number,
                    topic: partition.topic.index(),
                    member,
                }));
            };
            let exists = partition.number < topic.partitions;
            let partition = name(group, partition);
            return Err(AssignError(match owner {
                Some(other) if other == rank => Flaw::AssignedTwice { partition, member },
                Some(other) => Flaw::AssignedToBoth {
                    partition,
                    first: who(other),
                    second: member,
                },
                None if exists => Flaw::AssignedUnsubscribed { partition, member },
                None => Flaw::AssignedNonexistent { partition, member },
            }));
        }
    }
    let mut missing = (0..owners.len()).filter(|&slot| owners[slot] == NOBODY);
    let Some(first) = missing.next() else {
        return Ok(table.assignment(&owners));
    };
    let partition = name(group, table.partition(first));
    Err(AssignError(match missing.count() {
        0 => Flaw::Unassigned(partition),
        more => Flaw::ManyUnassigned { partition, more },
    }))
}

fn name(group: &Group, Partition { topic, number }: Partition) -> String {
    format!("{}-{number}", group.topics[topic.index()].name)
}
