//! Everything that a run keeps for one consumer group.

use std::rc::Rc;

use super::pods::Fleet;
use super::tally::Tally;
use crate::coordinator::{Coordinator, OffsetStore};
use crate::ledger::Ledger;
use crate::log::Log;
use crate::model::{
    Api, ConsumerConfig, ConsumerId, GroupId, Millis, Partition, SortedMap, SortedSet,
    Subscription, TopicId, grown,
};
use crate::trace::Shares;

#[derive(Clone, Debug)]
pub(super) struct Group {
    pub id: GroupId,
    pub coordinator: Coordinator,
    /// The assignment that the scenario starts it with.
    pub given: Option<Shares>,
    pub wake: Option<Millis>,
    pub ledger: Ledger,
    /// What a consumer that is added later starts with.
    pub defaults: Rc<ConsumerConfig>,
    pub consumers: Vec<ConsumerId>,
    pub by_name: SortedMap<Rc<str>, ConsumerId>,
    /// Empty unless it runs in pods.
    pub fleet: Fleet,
    pub scope: Scope,
    /// A process has ended with records queued. A later commit can leave those behind for good.
    pub has_dropped_queue: bool,
    pub max_lag: u64,
    pub tally: Tally,
    pub requests: SortedMap<Api, u64>,
    /// Since when the autoscaler has wanted fewer consumers.
    pub oversized_since: Option<Millis>,
}

impl Group {
    pub fn lag(&mut self, log: &Log, now: Millis) -> u64 {
        self.coordinator.offsets.catch_up(log, now);
        self.scope.lag(&self.coordinator.offsets, log, now)
    }

    /// Lag only falls when a commit lands or production changes, so it peaks just before.
    pub fn note_lag(&mut self, log: &Log, now: Millis) {
        let lag = self.lag(log, now);
        self.note_peak(lag);
    }

    pub fn note_peak(&mut self, lag: u64) {
        self.max_lag = self.max_lag.max(lag);
        self.tally.max_lag = self.tally.max_lag.max(lag);
    }
}

/// The partitions that a group answers for: those that any of its consumers ever asked for.
#[derive(Clone, Debug, Default)]
pub(super) struct Scope {
    subscriptions: Vec<Subscription>,
    /// By topic.
    extents: Vec<Extent>,
}

#[derive(Clone, Debug, Default)]
struct Extent {
    is_whole: bool,
    numbers: SortedSet<u32>,
}

impl Scope {
    pub fn add_subscription(&mut self, subscription: &Subscription, log: &Log) {
        if !self.subscriptions.contains(subscription) {
            self.subscriptions.push(subscription.clone());
            for (topic, _) in log.topics().filter(|(_, topic)| !topic.is_deleted) {
                self.cover(topic, self.subscriptions.len() - 1, log);
            }
        }
    }

    pub fn add_topic(&mut self, topic: TopicId, log: &Log) {
        (0..self.subscriptions.len()).for_each(|index| self.cover(topic, index, log));
    }

    fn cover(&mut self, topic: TopicId, subscription: usize, log: &Log) {
        let (extent, name) = (
            grown(&mut self.extents, topic.index()),
            &*log.topic(topic).name,
        );
        match &self.subscriptions[subscription] {
            Subscription::Assign(topics) => {
                extent.numbers.extend(
                    topics
                        .iter()
                        .filter(|(it, _)| it == name)
                        .flat_map(|(_, numbers)| numbers.iter().copied()),
                );
            }
            other => extent.is_whole = extent.is_whole || other.covers(name),
        }
    }

    pub fn has(&self, partition: Partition) -> bool {
        let extent = self.extents.get(partition.topic.index());
        extent.is_some_and(|extent| extent.is_whole || extent.numbers.contains(&partition.number))
    }

    /// Its partitions that exist.
    pub fn size(&self, log: &Log) -> usize {
        let existing = log
            .topics()
            .zip(&self.extents)
            .filter(|((_, it), _)| !it.is_deleted);
        let sizes = existing.map(|((_, topic), extent)| match extent.is_whole {
            true => topic.partitions as usize,
            false => extent.numbers.partition_point(|it| *it < topic.partitions),
        });
        sizes.sum()
    }

    /// Deleted topics too.
    pub fn produced(&self, log: &Log, now: Millis) -> u64 {
        log.topics()
            .map(|(topic, _)| self.unread_in(topic, None, log, now))
            .sum()
    }

    /// A partition without a committed offset counts from 0.
    pub fn lag(&self, offsets: &OffsetStore, log: &Log, now: Millis) -> u64 {
        let existing = log.topics().filter(|(_, topic)| !topic.is_deleted);
        existing
            .map(|(topic, _)| self.unread_in(topic, Some(offsets), log, now))
            .sum()
    }

    fn unread_in(
        &self,
        topic: TopicId,
        offsets: Option<&OffsetStore>,
        log: &Log,
        now: Millis,
    ) -> u64 {
        let Some(extent) = self.extents.get(topic.index()) else {
            return 0;
        };
        if extent.is_whole {
            return log.topic(topic).produced(now) - offsets.map_or(0, |it| it.sum(topic));
        }
        let partitions = extent
            .numbers
            .iter()
            .map(|&number| Partition { topic, number });
        partitions
            .map(|it| log.end(it, now) - offsets.and_then(|store| store.get(it)).unwrap_or(0))
            .sum()
    }
}
