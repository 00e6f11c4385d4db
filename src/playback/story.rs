//! Picks from a group's trace the few moments that a person should be told about.

use super::Run;
use crate::model::{ConsumerId, GroupId, LATENCY, Millis, SortedMap};
use crate::trace::{Cause, ConsumerFact, CoordinatorFact, Event, Fact, PodFact};

/// From the leader's SyncGroup being stored until every member has its positions.
const LANDING: Millis = 3 * LATENCY + 1;

/// The same from the last grant under KIP-848, which is followed by a commit and a callback.
const RECONCILING: Millis = 8 * LATENCY;
/// Of a target's hand-overs, so many are told.
const MOST_HAND_OVERS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    /// At most one in a millisecond, in order.
    pub beats: Vec<Beat>,
    /// Every time at which anything is traced, in order.
    pub steps: Vec<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Beat {
    pub at: Millis,
    pub kind: BeatKind,
    /// Its place in [`Run::events`].
    pub event: usize,
}

/// Of two beats in one millisecond, the later kind is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum BeatKind {
    /// Something that a consumer runs into by itself.
    Incident,
    /// A rebalance is over, or the group is empty.
    Summary,
    /// The coordinator gathers the members.
    Gathering,
    /// The leader assigns; under KIP-848, the coordinator.
    Assigning,
    /// The group changes its protocol.
    Converting,
    /// Something that was done to a consumer, a topic or the coordinator.
    Action,
    /// KIP-848: a member hears that it must give up partitions, or that it has new ones.
    HandingOver,
}

impl Story {
    pub fn of(run: &Run, group: GroupId) -> Self {
        let events = run
            .events()
            .iter()
            .enumerate()
            .filter(|(_, it)| it.group.is_none_or(|id| id == group));
        let (mut story, mut hand_overs) = (Self::default(), HandOvers::default());
        for (index, event) in events {
            if story.steps.last() != Some(&event.at) {
                story.steps.push(event.at);
            }
            let hand_over = hand_overs
                .is_told(event)
                .then_some((BeatKind::HandingOver, LATENCY));
            if let Some((kind, delay)) = hand_over.or_else(|| beat_of(event)) {
                story.add(
                    Beat {
                        at: event.at + delay,
                        kind,
                        event: index,
                    },
                    event,
                );
            }
        }
        story.steps = merged(
            &story.steps,
            &Vec::from_iter(story.beats.iter().map(|it| it.at)),
        );
        story
    }

    fn add(&mut self, beat: Beat, event: &Event) {
        let is_second_round = matches!(
            event.fact,
            Fact::Coordinator(CoordinatorFact::RebalanceStarted {
                cause: Cause::PartitionsRevoked,
                ..
            })
        );
        // A summary is placed ahead of time, and gives way to whatever comes before it is due.
        if is_second_round || beat.kind != BeatKind::Incident {
            self.beats.pop_if(|last| {
                last.kind == BeatKind::Summary && (is_second_round || last.at > beat.at)
            });
            self.beats.pop_if(|last| {
                last.kind == BeatKind::HandingOver
                    && beat.kind != BeatKind::HandingOver
                    && last.at >= beat.at
            });
        }
        match self.beats.last_mut() {
            Some(last) if last.at > beat.at => {}
            Some(last) if last.at == beat.at && last.kind > beat.kind => {}
            Some(last) if last.at == beat.at => *last = beat,
            _ => self.beats.push(beat),
        }
    }

    /// The beat that is being told at `at`.
    pub fn beat_at(&self, at: Millis) -> Option<&Beat> {
        self.beats[..self.beats.partition_point(|beat| beat.at <= at)].last()
    }

    /// Where to start watching: once the group has formed, unless something happens before that.
    pub fn opening(&self) -> Millis {
        let mut later = self.beats.iter().filter(|beat| beat.at > 0);
        match later.find(|beat| {
            !matches!(
                beat.kind,
                BeatKind::Gathering | BeatKind::Assigning | BeatKind::HandingOver
            )
        }) {
            Some(beat) if beat.kind == BeatKind::Summary => beat.at,
            _ => 0,
        }
    }

    /// Where the story of a rebalance that started at `started` begins: just before its first cause.
    pub fn lead_in(&self, started: Millis) -> Millis {
        let earlier = self.beats[..self.beats.partition_point(|beat| beat.at < started)]
            .iter()
            .rev();
        let causes =
            earlier.take_while(|beat| matches!(beat.kind, BeatKind::Action | BeatKind::Incident));
        causes
            .last()
            .map_or(started, |beat| beat.at)
            .saturating_sub(1)
    }
}

/// Of two lists that are in order, without repeats. A large run has too many times to sort.
pub(super) fn merged(mut one: &[Millis], other: &[Millis]) -> Vec<Millis> {
    let mut all = Vec::with_capacity(one.len() + other.len());
    for &at in other {
        let earlier = one.iter().take_while(|it| **it <= at).count();
        all.extend_from_slice(&one[..earlier]);
        all.push(at);
        one = &one[earlier..];
    }
    all.extend_from_slice(one);
    all.dedup();
    all
}

/// Picks the steps of members that change what they may read.
#[derive(Default)]
struct HandOvers {
    counts: SortedMap<ConsumerId, usize>,
    told: usize,
    /// A conversion restates what members have, and is the greater news.
    converted: Option<Millis>,
}

impl HandOvers {
    fn is_told(&mut self, event: &Event) -> bool {
        match &event.fact {
            Fact::Coordinator(CoordinatorFact::TargetAssigned { .. }) => self.told = 0,
            Fact::Coordinator(CoordinatorFact::Converted { .. }) => self.converted = Some(event.at),
            Fact::Coordinator(CoordinatorFact::MemberAdded(consumer)) => {
                self.counts.remove(consumer);
            }
            Fact::Coordinator(CoordinatorFact::MemberAdvanced(consumer, holding)) => {
                let count = holding.assigned.len();
                let has_changed = self.counts.insert(*consumer, count).unwrap_or(0) != count
                    && self.converted != Some(event.at);
                self.told += usize::from(has_changed);
                return has_changed && self.told <= MOST_HAND_OVERS;
            }
            _ => {}
        }
        false
    }
}

fn beat_of(event: &Event) -> Option<(BeatKind, Millis)> {
    use ConsumerFact as C;
    let kind = match &event.fact {
        Fact::Topic(..) | Fact::Autoscaled { .. } | Fact::Ignored { .. } => BeatKind::Action,
        Fact::Pods(PodFact::RolloutDone | PodFact::Gone(_)) => return None,
        Fact::Pods(_) => BeatKind::Action,
        Fact::Consumer(_, fact) => match fact {
            C::Started { .. }
            | C::Killed
            | C::Stopping
            | C::Stalled { .. }
            | C::Disconnected { .. } => BeatKind::Action,
            C::Resumed | C::Reconnected | C::PollTimeout | C::NoticedChange | C::Failed(_) => {
                BeatKind::Incident
            }
            C::CommitRetrying { .. } | C::JoinRefused(_) => BeatKind::Incident,
            C::CommitRefused { kind, .. } if !kind.is_automatic() => BeatKind::Incident,
            _ => return None,
        },
        Fact::Coordinator(fact) => match fact {
            CoordinatorFact::MemberReplaced { .. } | CoordinatorFact::MemberAway(_) => {
                BeatKind::Incident
            }
            CoordinatorFact::RebalanceStarted { .. } | CoordinatorFact::EpochRaised { .. } => {
                BeatKind::Gathering
            }
            CoordinatorFact::Converted { .. } => BeatKind::Converting,
            CoordinatorFact::Lost { .. } | CoordinatorFact::Loaded { .. } => BeatKind::Action,
            CoordinatorFact::TargetReached { .. } => return Some((BeatKind::Summary, RECONCILING)),
            CoordinatorFact::JoinCompleted { .. } | CoordinatorFact::TargetAssigned { .. } => {
                BeatKind::Assigning
            }
            CoordinatorFact::Stable { .. } => return Some((BeatKind::Summary, LANDING)),
            CoordinatorFact::Empty { .. } => return Some((BeatKind::Summary, 1)),
            _ => return None,
        },
        _ => return None,
    };
    Some((kind, 0))
}
