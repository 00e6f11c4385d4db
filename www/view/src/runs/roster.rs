//! Who is on show. A pod that is gone stays until the group has got over it, and then makes room.

use rebalance_lab::model::{CompactSort, ConsumerId, GroupId, Millis, SortedMap};
use rebalance_lab::playback::Run;
use rebalance_lab::sim::Frame;
use rebalance_lab::trace::{Fact, PodFact};

use super::lineage::Lineage;
use super::side::Episode;

#[derive(Debug, Default)]
pub struct Roster {
    /// By consumer: when its pod was first made, and when it leaves the picture.
    stays: SortedMap<ConsumerId, (Millis, Millis)>,
    /// Each change to the number of replicas.
    sizes: Vec<(Millis, u32)>,
    /// When each rollout began.
    rollouts: Vec<Millis>,
}

impl Roster {
    pub(super) fn of(run: &Run, group: GroupId, lineage: &Lineage, episodes: &[Episode]) -> Self {
        let mut roster = Self::default();
        let Some(pods) = &run.scenario().groups[group.index()].pods else {
            return roster;
        };
        roster.sizes.push((0, pods.replicas));
        for event in run.events().iter().filter(|it| it.group == Some(group)) {
            let (pod, exit) = match &event.fact {
                Fact::Pods(PodFact::Created(pod)) => (pod, Millis::MAX),
                Fact::Pods(PodFact::Gone(pod)) => {
                    let forgotten = pod.consumers().map(|id| lineage.forgotten(id)).max();
                    let exit = forgotten.flatten().map_or(event.at + 1, |at| {
                        let over = episodes.partition_point(|it| it.reveal.end <= at);
                        let over = episodes.get(over).map_or(Millis::MAX, |it| it.reveal.end);
                        over.max(event.at + 1)
                    });
                    (pod, exit)
                }
                Fact::Pods(PodFact::Scaled { to }) | Fact::Autoscaled { to, .. } => {
                    roster.sizes.push((event.at, *to));
                    continue;
                }
                Fact::Pods(PodFact::RolloutBegan { .. }) => {
                    roster.rollouts.push(event.at);
                    continue;
                }
                _ => continue,
            };
            for id in pod.consumers() {
                roster.stays.get_or_insert_with(id, || (event.at, exit)).1 = exit;
            }
        }
        roster
    }

    /// The most consumers in pods that are on show at one time.
    pub(super) fn most(&self) -> usize {
        let mut exits: Vec<Millis> = self.stays.values().map(|stay| stay.1).collect();
        exits.compact_sort();
        let arrivals = self.stays.values().enumerate();
        let on_show = arrivals.map(|(earlier, stay)| {
            (earlier + 1).saturating_sub(exits.partition_point(|exit| *exit <= stay.0))
        });
        on_show.max().unwrap_or(0)
    }

    pub(super) fn on_show(&self, mut frame: Frame) -> Frame {
        (frame.pods).retain(|pod| frame.at < self.exit(pod.name.first()));
        frame.consumers.retain(|it| frame.at < self.exit(it.id));
        frame
    }

    pub fn exit(&self, consumer: ConsumerId) -> Millis {
        self.stays.get(&consumer).map_or(Millis::MAX, |stay| stay.1)
    }

    /// `None` without pods.
    pub fn replicas(&self, at: Millis) -> Option<u32> {
        Some(self.sizes.iter().rfind(|size| size.0 <= at)?.1)
    }

    pub fn newest_revision(&self, at: Millis) -> usize {
        self.rollouts.partition_point(|began| *began <= at)
    }
}
