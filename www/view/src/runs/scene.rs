//! A side at the playhead, and the consumer or partition that is being followed in it.

use std::cell::OnceCell;

use rebalance_lab::model::{Api, CompactSort, ConsumerId, Millis, Partition};
use rebalance_lab::playback::Standing;
use rebalance_lab::sim::{Frame, Pod, PodPhase};

use super::census::Census;
use super::{Pile, Side};
use crate::Shared;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub side: Shared<Side>,
    pub frame: Shared<Frame>,
    /// The playhead, which moves between the frame's whole milliseconds.
    pub time: f64,
    /// Only in a crowd.
    pub followed: Option<Subject>,
    /// It is passing by in a long run of rebalances, too fast to be told.
    pub is_hurried: bool,
    derived: Shared<Derived>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Consumer(ConsumerId),
    Partition(Partition),
}

/// A side's last frame, and when by the wall clock it was taken.
#[derive(Clone, Debug)]
pub(super) struct Snapshot {
    frame: Shared<Frame>,
    derived: Shared<Derived>,
    taken: f64,
}

/// Worked out from a frame when first asked for.
#[derive(Debug, Default)]
struct Derived {
    census: OnceCell<Census>,
    standing: OnceCell<Standing>,
    pile: OnceCell<Option<Pile>>,
}

impl Scene {
    pub fn at(side: &Shared<Side>, time: f64) -> Self {
        Self::reusing(side, time, 0.0, |_| false)
    }

    /// A crowd's frame is costly, and none of it moves smoothly. So within a beat of the story it
    /// is renewed a few times a second, while the playhead, messages and arrows move on.
    /// `now` is by the wall clock, in milliseconds.
    pub fn in_passing(side: &Shared<Side>, time: f64, now: f64) -> Self {
        let at = time as Millis;
        Self::reusing(side, time, now, |last| {
            let life = (last.frame.partitions.len() as f64 / 40.0)
                .max(100.0)
                .min(250.0);
            (last.taken..last.taken + life).contains(&now)
                && last.frame.at <= at
                && side.story.beat_at(last.frame.at) == side.story.beat_at(at)
        })
    }

    fn reusing(
        side: &Shared<Side>,
        time: f64,
        now: f64,
        will_do: impl Fn(&Snapshot) -> bool,
    ) -> Self {
        let mut latest = side.latest.borrow_mut();
        latest.take_if(|last| last.frame.at != time as Millis && !will_do(last));
        let Snapshot { frame, derived, .. } = latest.get_or_insert_with(|| Snapshot {
            frame: Shared::new((side.roster).on_show(side.run.frame(side.group, time as Millis))),
            derived: Shared::new(Derived::default()),
            taken: now,
        });
        Self {
            side: side.clone(),
            frame: frame.clone(),
            time,
            followed: None,
            is_hurried: false,
            derived: derived.clone(),
        }
    }

    /// A moment later. A crowd keeps its frame.
    pub fn moved_on(&self, time: f64) -> Self {
        let mut later = Self {
            time,
            ..self.clone()
        };
        if !self.side.is_crowd {
            let Self { frame, derived, .. } = Self::at(&self.side, time);
            (later.frame, later.derived) = (frame, derived);
        }
        later
    }

    pub fn following(self, followed: Option<Subject>) -> Self {
        Self { followed, ..self }
    }

    pub fn hurried(self, is_hurried: bool) -> Self {
        Self { is_hurried, ..self }
    }

    /// Equal for as long as the frame is, so that a component which needs no more is not redrawn.
    pub fn still(&self) -> Self {
        Self {
            time: self.frame.at as f64,
            ..self.clone()
        }
    }

    /// Among the frame's consumers.
    pub fn place(&self, id: ConsumerId) -> Option<usize> {
        let consumers = &self.frame.consumers;
        consumers.binary_search_by_key(&id, |it| it.id).ok()
    }

    /// How many pods there are whose consumers have started, and how many consumers.
    pub fn headcount(&self) -> (usize, usize) {
        let is_up = |it: &&Pod| !matches!(it.phase, PodPhase::Starting | PodPhase::Gone);
        let pods = self.frame.pods.iter().filter(is_up).count();
        let in_pods = self.side.pods().map(|it| pods * it.threads as usize);
        (pods, in_pods.unwrap_or(self.frame.consumers.len()))
    }

    pub fn census(&self) -> &Census {
        self.derived.census.get_or_init(|| Census::of(self))
    }

    pub fn standing(&self) -> &Standing {
        let so_far = || self.side.standing().in_frame(&self.side.run, &self.frame);
        self.derived.standing.get_or_init(so_far)
    }

    /// The pile that is being worked off, or the slowest of them.
    pub fn pile(&self) -> Option<Pile> {
        *self.derived.pile.get_or_init(|| Pile::slowest(&self.frame))
    }

    /// The consumer itself, or the partition's owner.
    pub fn consumer_of(&self, subject: Subject) -> Option<ConsumerId> {
        match subject {
            Subject::Consumer(id) => Some(id),
            Subject::Partition(it) => self.frame.partition(it)?.owner,
        }
    }

    /// The followed partition; or the followed consumer's, with those it had before the rebalance.
    pub fn followed_partitions(&self) -> Option<Vec<Partition>> {
        let id = match self.followed? {
            Subject::Consumer(id) => id,
            Subject::Partition(it) => return Some(vec![it]),
        };
        let held = self.frame.consumer(id).map(|it| it.owned.to_vec());
        let mut partitions = held.unwrap_or_default();
        if let Some(episode) = self.side.current(self.frame.at) {
            partitions.extend(
                self.side
                    .change(episode)
                    .before
                    .get(&id)
                    .into_iter()
                    .flatten(),
            );
        }
        partitions.compact_sort();
        partitions.dedup();
        Some(partitions)
    }

    pub fn heartbeats(&self) -> u64 {
        self.sent(&[Api::Heartbeat, Api::ConsumerGroupHeartbeat])
    }

    pub fn sent(&self, apis: &[Api]) -> u64 {
        apis.iter()
            .filter_map(|api| self.frame.requests.get(api))
            .sum()
    }
}

impl Subject {
    /// As Kafka writes it.
    pub fn name(self, side: &Side) -> String {
        match self {
            Self::Consumer(id) => side.run.name(id).to_string(),
            Self::Partition(it) => format!("{}-{}", side.run.log().topic(it.topic).name, it.number),
        }
    }

    /// A name that the group does not have is no error, since an edit can remove its bearer.
    pub fn named(consumer: Option<&str>, partition: Option<&str>, side: &Side) -> Option<Self> {
        if let Some(name) = consumer {
            let found = side
                .consumers
                .iter()
                .find(|id| **side.run.name(**id) == *name);
            return found.copied().map(Self::Consumer);
        }
        let (log, (topic, number)) = (side.run.log(), partition?.rsplit_once('-')?);
        let (topic, about) = log.topics().filter(|(_, it)| *it.name == *topic).last()?;
        let number = number.parse().ok().filter(|it| *it < about.partitions)?;
        Some(Self::Partition(Partition { topic, number }))
    }
}
