//! The fewest moves that reach the best balance: the yardstick for an assignor's stickiness.
//!
//! A topic's partitions are interchangeable here, so the work is on counts. Minimum cuts divide
//! the group into tiers, each of which can even out its loads to within one. The best-balanced
//! assignments are exactly those that do so, and a cheapest flow finds the one that keeps most.

mod flow;

use super::Group;
use crate::model::Partition;
use flow::{Network, SINK, SOURCE, UNLIMITED};

/// The fewest partitions that must change owner to reach the best balance that the subscriptions
/// allow. Each member's `owned` is what it had last; `orphans` were last owned by a consumer
/// that is no longer a member. Giving a partition its first owner is no move.
///
/// The best balance is the least sum of squared loads. Partitions that do not exist, or that no
/// member subscribes to, are ignored. A partition should be listed once at most.
pub fn fewest_moves(group: &Group, orphans: &[Partition]) -> u32 {
    let (whole, owned) = Tier::whole(group, orphans);
    let mut kept = 0;
    let mut tiers = vec![whole];
    while let Some(tier) = tiers.pop() {
        if tier.members.is_empty() {
            continue;
        }
        if tier.subscribes_alike() {
            kept += tier.most_kept_when_alike();
        } else if let Some(heavy) = tier.heavy_side() {
            tiers.extend([true, false].map(|side| tier.part(&heavy, side)));
        } else {
            kept += tier.most_kept();
        }
    }
    u32::try_from(owned.saturating_sub(kept)).unwrap_or(u32::MAX)
}

/// A member's subscription to a topic of its tier.
#[derive(Clone, Copy)]
struct Stake {
    topic: usize,
    held: u64,
}

/// Topics, and the members that share them among themselves.
struct Tier {
    /// Each topic's number of partitions.
    sizes: Vec<u64>,
    /// No member's list is empty.
    members: Vec<Vec<Stake>>,
}

/// The network's node that passes on the partitions left over by an even split.
const EXTRAS: usize = 2;
const FIRST_TOPIC: usize = 3;

impl Tier {
    /// The whole group, and how many of its partitions have had an owner.
    fn whole(group: &Group, orphans: &[Partition]) -> (Self, u64) {
        let size = |topic: usize| group.topics.get(topic).map_or(0, |topic| topic.partitions);
        let exists = |partition: &&Partition| partition.number < size(partition.topic.index());
        let mut places = vec![None; group.topics.len()];
        let mut held = vec![0; group.topics.len()];
        let (mut sizes, mut members) = (Vec::new(), Vec::new());
        for member in &group.members {
            let owned = member.owned.iter().filter(exists);
            for partition in owned.clone() {
                held[partition.topic.index()] += 1;
            }
            let mut stakes = Vec::new();
            let topics = member.topics.iter().map(|topic| topic.index());
            for index in topics.filter(|&index| size(index) > 0) {
                let topic = *places[index].get_or_insert_with(|| {
                    sizes.push(size(index).into());
                    sizes.len() - 1
                });
                let held = held[index];
                stakes.push(Stake { topic, held });
            }
            for partition in owned {
                held[partition.topic.index()] = 0;
            }
            if !stakes.is_empty() {
                members.push(stakes);
            }
        }
        let owned = group.members.iter().flat_map(|member| &member.owned);
        let existing = owned.chain(orphans).filter(exists);
        let wanted = existing.filter(|partition| places[partition.topic.index()].is_some());
        (Self { sizes, members }, wanted.count() as u64)
    }

    fn total(&self) -> u64 {
        self.sizes.iter().sum()
    }

    /// The load that an even split gives everyone, and how many members get one more.
    fn quota(&self) -> (u64, u64) {
        let members = self.members.len() as u64;
        (self.total() / members, self.total() % members)
    }

    fn subscribes_alike(&self) -> bool {
        let mut members = self.members.iter();
        members.all(|stakes| stakes.len() == self.sizes.len())
    }

    fn most_kept_when_alike(&self) -> u64 {
        let (base, extras) = self.quota();
        let (mut kept, mut above_base) = (0, 0);
        for stakes in &self.members {
            let held: u64 = stakes.iter().map(|stake| stake.held).sum();
            kept += held.min(base);
            above_base += u64::from(held > base);
        }
        kept + extras.min(above_base)
    }

    fn member_nodes(&self) -> std::ops::Range<usize> {
        let first = FIRST_TOPIC + self.sizes.len();
        first..first + self.members.len()
    }

    /// Partitions flow from their topics through subscribers, each of which can take the base
    /// load, and at the given cost each.
    fn network(&self, cost: u8) -> Network {
        let (base, _) = self.quota();
        let mut network = Network::new(self.member_nodes().end);
        for (node, &size) in (FIRST_TOPIC..).zip(&self.sizes) {
            network.connect(SOURCE, node, size, 0);
        }
        for (node, stakes) in self.member_nodes().zip(&self.members) {
            network.connect(node, SINK, base, 0);
            for stake in stakes {
                network.connect(FIRST_TOPIC + stake.topic, node, UNLIMITED, cost);
            }
        }
        network
    }

    /// If the loads cannot be evened out, by node whether it is on the side that has too much.
    /// No best-balanced assignment gives a topic of one side to a member of the other.
    fn heavy_side(&self) -> Option<Vec<bool>> {
        let (_, extras) = self.quota();
        let mut network = self.network(0);
        if network.fill().amount + extras < self.total() {
            return Some(network.reachable());
        }
        for node in self.member_nodes() {
            network.connect(node, SINK, 1, 0);
        }
        (network.fill().amount < extras).then(|| network.reachable())
    }

    fn part(&self, sides: &[bool], side: bool) -> Self {
        let mut sizes = Vec::new();
        let mut places = vec![None; self.sizes.len()];
        for (topic, &size) in self.sizes.iter().enumerate() {
            if sides[FIRST_TOPIC + topic] == side {
                places[topic] = Some(sizes.len());
                sizes.push(size);
            }
        }
        let renumber = |stake: &Stake| places[stake.topic].map(|topic| Stake { topic, ..*stake });
        let members = self.member_nodes().zip(&self.members);
        let members = members
            .filter(|&(node, _)| sides[node] == side)
            .map(|(_, stakes)| stakes.iter().filter_map(renumber).collect::<Vec<_>>())
            .filter(|stakes| !stakes.is_empty())
            .collect();
        Self { sizes, members }
    }

    /// Only a partition that stays with its holder travels free.
    fn most_kept(&self) -> u64 {
        let (_, extras) = self.quota();
        let mut network = self.network(1);
        network.connect(EXTRAS, SINK, extras, 0);
        for (node, stakes) in self.member_nodes().zip(&self.members) {
            network.connect(node, EXTRAS, 1, 0);
            for stake in stakes.iter().filter(|stake| stake.held > 0) {
                network.connect(FIRST_TOPIC + stake.topic, node, stake.held, 0);
            }
        }
        let flow = network.fill();
        flow.amount - flow.cost
    }
}
