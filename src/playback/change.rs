//! Before and after, over one rebalance or over the rounds of a cooperative one.

use std::mem::take;

use super::{Cost, Rebalance};
use crate::assign;
use crate::model::{CompactSort, ConsumerId, Partition, PartitionMap, SortedMap, grown};
use crate::trace::Shares;

type Owners = PartitionMap<Option<ConsumerId>>;

/// Sorted partitions by consumer. An idle member is there with none.
pub type Holdings = SortedMap<ConsumerId, Vec<Partition>>;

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
        let before = first.before(&last_owners);
        let after = last.holdings();
        let given = after
            .iter()
            .flat_map(|(to, share)| share.iter().map(|partition| (*partition, *to)));
        let moves = given.filter_map(|(partition, to)| {
            Some(Move {
                partition,
                from: (*last_owners.get(partition)?)?,
                to,
            })
        });
        let mut moves: Vec<Move> = moves.filter(|it| it.from != it.to).collect();
        moves.compact_sort();
        let mut cost = Cost::default();
        for round in rounds {
            cost.revoked += round.cost.revoked;
            cost.assigned += round.cost.assigned;
            cost.requests += round.cost.requests;
            cost.stopped.extend(round.cost.stopped.iter().copied());
        }
        Some(Self {
            fewest_moves: last.fewest_moves_from(before.clone()),
            before,
            after,
            moves,
            cost,
        })
    }
}

pub(super) fn owners_in(shares: &Shares) -> Owners {
    let mut owners = Owners::default();
    give(&mut owners, shares);
    owners
}

pub(super) fn give(owners: &mut Owners, shares: &Shares) {
    for (owner, share) in shares.iter() {
        for partition in share.iter() {
            *owners.entry(*partition) = Some(*owner);
        }
    }
}

impl Rebalance {
    /// Its `after`, by consumer.
    pub(crate) fn holdings(&self) -> Holdings {
        // A process that died at the barrier is a member beside the one that replaced it.
        let mut after = Holdings::new();
        for (member, share) in self.after.iter() {
            let held = after.get_or_default(*member);
            held.extend(share.iter());
            held.compact_sort();
        }
        after
    }

    /// Partitions given to another than their last owner.
    pub fn moved(&self) -> usize {
        self.moved
    }

    pub(crate) fn holdings_before(&self) -> Holdings {
        self.before(&self.last_owners())
    }

    fn last_owners(&self) -> Owners {
        let mut owners = owners_in(&self.previous);
        for &(partition, last) in &self.differences {
            *owners.entry(partition) = last;
        }
        owners
    }

    fn before(&self, last_owners: &Owners) -> Holdings {
        let mut shares: Vec<Option<Vec<Partition>>> = Vec::new();
        for (member, share) in self.previous.iter() {
            *grown(&mut shares, member.index()) = Some(Vec::with_capacity(share.len()));
        }
        for (partition, owner) in last_owners.iter() {
            if let Some(owner) = owner {
                (grown(&mut shares, owner.index()).get_or_insert_default()).push(partition);
            }
        }
        let shares = (0..).map(ConsumerId).zip(shares);
        shares
            .filter_map(|(id, share)| Some((id, share?)))
            .collect()
    }

    pub(crate) fn fewest_moves_from(&self, mut before: Holdings) -> u32 {
        let mut group = self.view.group(self.strategy);
        let known = group.topics.len();
        before
            .values_mut()
            .for_each(|share| share.retain(|partition| partition.topic.index() < known));
        for (member, consumer) in group.members.iter_mut().zip(self.view.consumers()) {
            member.owned = before.get_mut(&consumer).map(take).unwrap_or_default();
        }
        assign::fewest_moves(&group, &before.into_values().flatten().collect::<Vec<_>>())
    }
}
