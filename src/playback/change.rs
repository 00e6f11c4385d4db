//! Before and after, over one rebalance or over the rounds of a cooperative one.

use std::collections::BTreeMap;

use super::{Cost, Rebalance};
use crate::assign;
use crate::model::{ConsumerId, Partition};

/// Sorted partitions by consumer. An idle member is there with none.
pub type Holdings = BTreeMap<ConsumerId, Vec<Partition>>;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Change {
    /// Each partition's last owner, dead or alive.
    pub before: Holdings,
    pub after: Holdings,
    /// Partitions given to another than their last owner, in order.
    pub moves: Vec<Move>,
    /// The fewest moves that reach the best balance the subscriptions allow.
    pub fewest_moves: u32,
    pub cost: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub partition: Partition,
    pub from: ConsumerId,
    pub to: ConsumerId,
}

impl Change {
    /// `None` if there are no rounds.
    pub fn over(rounds: &[Rebalance]) -> Option<Self> {
        let (first, last) = (rounds.first()?, rounds.last()?);
        let last_owners = first.last_owners();
        let mut before: Holdings = first
            .previous
            .iter()
            .map(|(member, _)| (*member, Vec::new()))
            .collect();
        for (partition, owner) in &last_owners {
            before.entry(*owner).or_default().push(*partition);
        }
        let after = last.holdings();
        let given = after
            .iter()
            .flat_map(|(to, share)| share.iter().map(|partition| (*partition, *to)));
        let moves = given.filter_map(|(partition, to)| {
            Some(Move {
                partition,
                from: *last_owners.get(&partition)?,
                to,
            })
        });
        let mut moves: Vec<Move> = moves.filter(|it| it.from != it.to).collect();
        moves.sort_unstable();
        let mut cost = Cost::default();
        for round in rounds {
            cost.revoked += round.cost.revoked;
            cost.assigned += round.cost.assigned;
            cost.requests += round.cost.requests;
            cost.stopped.extend(&round.cost.stopped);
        }
        Some(Self {
            fewest_moves: last.fewest_moves(before.clone()),
            before,
            after,
            moves,
            cost,
        })
    }
}

impl Rebalance {
    /// Its `after`, by consumer.
    pub(crate) fn holdings(&self) -> Holdings {
        // A process that died at the barrier is a member beside the one that replaced it.
        let mut after = Holdings::new();
        for (member, share) in self.after.iter() {
            let held = after.entry(*member).or_default();
            held.extend(share.iter());
            held.sort_unstable();
        }
        after
    }

    /// Partitions given to another than their last owner.
    pub fn moved(&self) -> usize {
        self.moved
    }

    fn owners(&self) -> BTreeMap<Partition, ConsumerId> {
        self.after
            .iter()
            .flat_map(|(owner, share)| share.iter().map(|partition| (*partition, *owner)))
            .collect()
    }

    fn last_owners(&self) -> BTreeMap<Partition, ConsumerId> {
        let mut owners = self.owners();
        for &(partition, last) in &self.differences {
            match last {
                Some(last) => owners.insert(partition, last),
                None => owners.remove(&partition),
            };
        }
        owners
    }

    fn fewest_moves(&self, mut before: Holdings) -> u32 {
        let mut group = self.view.group(self.strategy);
        let known = group.topics.len();
        before
            .values_mut()
            .for_each(|share| share.retain(|partition| partition.topic.index() < known));
        for (member, consumer) in group.members.iter_mut().zip(self.view.consumers()) {
            member.owned = before.remove(&consumer).unwrap_or_default();
        }
        assign::fewest_moves(&group, &before.into_values().flatten().collect::<Vec<_>>())
    }
}
