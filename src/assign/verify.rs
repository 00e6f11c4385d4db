//! Whether a group could use an answer that came from outside.

use super::table::{NOBODY, Ranking, Table};
use super::{AssignError, Assignment, Group};
use crate::model::Partition;

/// The answer, sorted, if it gives every subscribed partition to exactly one subscriber.
pub(super) fn verified(group: &Group, answer: &Assignment) -> Result<Assignment, AssignError> {
    let (shares, members) = (answer.len(), group.members.len());
    if shares != members {
        return Err(AssignError(format!(
            "the answer must have a list for each of {members} members, but has {shares}"
        )));
    }
    let table = Table::new(group, Ranking::MemberId)?;
    let who = |rank| {
        let member = table.member(rank);
        member.name.as_deref().unwrap_or(&member.id)
    };
    let mut owners = table.vacant();
    for rank in table.ranks() {
        for &partition in &answer[table.index(rank)] {
            let topic = group.topics.get(partition.topic.index());
            let exists = topic.is_some_and(|topic| partition.number < topic.partitions);
            let slot = table.slot(partition);
            let slot = slot.filter(|_| table.subscribes(rank, partition.topic.index()));
            let member = who(rank);
            let problem = match slot.map(|slot| std::mem::replace(&mut owners[slot], rank)) {
                Some(NOBODY) => continue,
                Some(other) if other == rank => format!("goes to {member} twice"),
                Some(other) => format!("goes to both {} and {member}", who(other)),
                None if exists => format!("goes to {member}, which does not subscribe to it"),
                None => format!("goes to {member}, but does not exist"),
            };
            return Err(about(group, partition, &problem));
        }
    }
    let mut missing = (0..owners.len()).filter(|&slot| owners[slot] == NOBODY);
    let Some(first) = missing.next() else {
        return Ok(table.assignment(&owners));
    };
    let problem = match missing.count() {
        0 => "goes to nobody".to_owned(),
        more => format!("and {more} more go to nobody"),
    };
    Err(about(group, table.partition(first), &problem))
}

fn about(group: &Group, Partition { topic, number }: Partition, problem: &str) -> AssignError {
    AssignError(match group.topics.get(topic.index()) {
        Some(topic) => format!("{}-{number} {problem}", topic.name),
        None => format!("partition {number} of topic {} {problem}", topic.0),
    })
}
