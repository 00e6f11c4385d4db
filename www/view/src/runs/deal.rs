//! A rebalance's assignor, run again step by step on what its leader or the broker knew.

use rebalance_lab::assign::{Group, Step};
use rebalance_lab::model::{ConsumerId, Partition, SortedMap, Strategy};

use super::Side;

#[derive(Debug)]
pub struct Deal {
    pub strategy: Strategy,
    pub group: Group,
    /// By member.
    pub consumers: Vec<ConsumerId>,
    pub steps: Vec<Step>,
    pub last_owners: SortedMap<Partition, ConsumerId>,
}

impl Deal {
    /// More partitions than this are too many to follow one by one.
    const MOST_PARTITIONS: usize = 600;

    /// Of a cooperative rebalance, the first round, in which the decisions are made; under
    /// KIP-848, the last target. `None` also for an assignment that the scenario gave.
    pub fn of(side: &Side, episode: usize) -> Option<Self> {
        let (rounds, change) = (side.rounds(episode), side.change(episode));
        let round = match rounds {
            [.., last] if last.strategy.is_server_side() => last,
            _ => &rounds[0],
        };
        let partitions: usize = change.after.values().map(Vec::len).sum();
        if partitions > Self::MOST_PARTITIONS || round.view.is_given() {
            return None;
        }
        let group = round.view.group(round.strategy);
        let assignor = (round.view.client).assignor(round.strategy, side.run.assignors());
        let steps = (assignor.ok()?)
            .steps_with_ids(&group, &round.view.topic_ids(&group))
            .ok()?;
        let last_owners = change
            .before
            .iter()
            .flat_map(|(owner, share)| share.iter().map(|it| (*it, *owner)));
        Some(Self {
            strategy: round.strategy,
            group,
            consumers: round.view.consumers().collect(),
            steps,
            last_owners: last_owners.collect(),
        })
    }
}
