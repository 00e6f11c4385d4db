//! A rebalance's assignor, run again step by step on what its leader knew.

use std::collections::BTreeMap;

use rebalance_lab::assign::{Group, Step};
use rebalance_lab::model::{ConsumerId, Partition};

use super::Side;

#[derive(Debug)]
pub struct Deal {
    pub group: Group,
    /// By member.
    pub consumers: Vec<ConsumerId>,
    pub steps: Vec<Step>,
    pub last_owners: BTreeMap<Partition, ConsumerId>,
}

impl Deal {
    /// More partitions than this are too many to follow one by one.
    const MOST_PARTITIONS: usize = 600;

    /// Of a cooperative rebalance, the first round, in which the decisions are made.
    pub fn of(side: &Side, episode: usize) -> Option<Self> {
        let (round, change) = (&side.rounds(episode)[0], side.change(episode));
        if change.after.values().map(Vec::len).sum::<usize>() > Self::MOST_PARTITIONS {
            return None;
        }
        let group = round.view.group(round.strategy);
        let steps = side
            .run
            .assignors()
            .get(round.strategy)
            .steps(&group)
            .ok()?;
        let last_owners = change
            .before
            .iter()
            .flat_map(|(owner, share)| share.iter().map(|it| (*it, *owner)));
        Some(Self {
            group,
            consumers: round.view.consumers().collect(),
            steps,
            last_owners: last_owners.collect(),
        })
    }
}
