//! When a consumer learns that topics have changed, and what it does then. The classic
//! coordinator never watches topics.

use std::rc::Rc;

use super::timers::Timer;
use super::{Consumer, Turn};
use crate::model::time::SECOND;
use crate::model::{
    CompactSort, JoinReason, LATENCY, LeaderView, Metadata, Millis, Partition, Protocol,
    Subscription, TopicId, Topics,
};
use crate::trace::ConsumerFact;

/// `retry.backoff.ms`: the least time between two refreshes.
const BACKOFF: Millis = 100;
/// `retry.backoff.max.ms`: how often a client asks again for a topic that does not exist.
const LONGEST_BACKOFF: Millis = SECOND;

/// How far a refresh has come that fell due outside poll(). A classic consumer has no thread for
/// the network, so one pass of a thread sends the request and a later one reads the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refresh {
    Due,
    Asked,
    Answered,
}

/// A consumer learns that one of its topics is deleted from a fetch, whose answer only poll() reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FailingFetch {
    Unsent,
    Unread,
}

impl Consumer {
    pub(super) fn on_metadata_timer(&mut self, turn: &mut Turn) {
        let is_attended = self.is_in_poll()
            || self.config.protocol == Protocol::Consumer
            || !self.config.profile().is_java();
        let is_heartbeating = self.membership.is_heartbeating;
        let is_read = match self.refresh {
            None | Some(Refresh::Due) => is_attended,
            Some(Refresh::Asked) => is_attended || is_heartbeating,
            Some(Refresh::Answered) => true,
        };
        if is_read {
            if self.refresh_metadata(turn) {
                self.wake(turn);
            }
        } else if is_heartbeating {
            // That thread sleeps for the backoff between its passes.
            self.refresh = Some(Refresh::Asked);
            self.timers.set(Timer::Metadata, turn.now + BACKOFF);
        } else {
            self.refresh.get_or_insert(Refresh::Due);
        }
    }

    /// poll() looks at the metadata first and at the network second, so it misses what it reads.
    pub(super) fn advance_refresh(&mut self, turn: &Turn) {
        let (next, wait) = match self.refresh {
            Some(Refresh::Due) => (Refresh::Asked, 2 * LATENCY),
            Some(Refresh::Asked) => (Refresh::Answered, 1),
            Some(Refresh::Answered) | None => return,
        };
        self.refresh = Some(next);
        self.timers.set(Timer::Metadata, turn.now + wait);
    }

    pub(super) fn refresh_period(&self) -> Millis {
        self.config.metadata_max_age.max(BACKOFF)
    }

    /// Says whether anything was new.
    pub(super) fn refresh_metadata(&mut self, turn: &Turn) -> bool {
        self.refresh = None;
        self.failing_fetch = None;
        self.timers
            .set(Timer::Metadata, turn.now + self.refresh_period());
        let is_new = self.is_connected && !Rc::ptr_eq(&self.metadata, turn.log.metadata());
        if is_new {
            (self.metadata, self.has_unseen_metadata) = (turn.log.metadata().clone(), true);
        }
        is_new
    }

    pub(super) fn refresh_metadata_for_pattern(&mut self, turn: &Turn) {
        if matches!(self.config.subscription, Subscription::Pattern(_)) {
            self.refresh_metadata(turn);
        }
    }

    pub(super) fn on_log_changed(&mut self, turn: &mut Turn) {
        let log = turn.log;
        self.reader.park(|partition| !log.exists(partition), turn);
        self.refresh_metadata_if_it_fails(turn);
    }

    /// An error makes a client refresh early: a fetch that fails, or a named topic that is missing.
    pub(super) fn refresh_metadata_if_it_fails(&mut self, turn: &Turn) {
        let current = turn.log.metadata();
        if Rc::ptr_eq(&self.metadata, current) {
            return;
        }
        let believes_in =
            |it: &Partition| it.number < partitions_in(&self.metadata, it.topic.index());
        let is_awaited = |(index, name): (usize, &str)| {
            let has_namesake = self
                .metadata
                .iter()
                .any(|it| it.partitions > 0 && *it.name == *name);
            index >= self.metadata.len() && !has_namesake && self.asks_for(name)
        };
        let is_deleted = |it: &Partition| believes_in(it) && !turn.log.exists(*it);
        if self.config.background == 0 && self.owned.iter().any(is_deleted) {
            // librdkafka leaves it to its next regular refresh.
            if !self.config.profile().manages_group_in_background {
                self.failing_fetch.get_or_insert(FailingFetch::Unsent);
            }
            return;
        }
        let backoff = if self
            .owned
            .iter()
            .any(|it| believes_in(it) != turn.log.exists(*it))
        {
            BACKOFF
        } else if current
            .iter()
            .map(|it| &*it.name)
            .enumerate()
            .skip(self.metadata.len())
            .any(is_awaited)
            || self
                .assigned_in(current)
                .is_some_and(|it| it != *self.owned)
        {
            LONGEST_BACKOFF
        } else {
            return;
        };
        self.refresh_metadata_by(turn.now + backoff);
    }

    fn refresh_metadata_by(&mut self, latest: Millis) {
        let scheduled = self.timers.get(Timer::Metadata).unwrap_or(Millis::MAX);
        self.timers.set(Timer::Metadata, scheduled.min(latest));
    }

    /// Follows a fetch for a deleted topic through one poll(), before that takes its records.
    pub(super) fn advance_failing_fetch(&mut self, turn: &Turn) {
        let Some(state) = self.failing_fetch else {
            return;
        };
        let fetched = self.reader.fetched();
        if fetched == 0 || state == FailingFetch::Unread {
            self.failing_fetch = None;
            self.refresh_metadata_by(turn.now + BACKOFF);
        } else if fetched <= self.config.max_poll_records {
            self.failing_fetch = Some(FailingFetch::Unread);
        }
    }

    /// Whether it asks the broker for this topic by name.
    fn asks_for(&self, topic: &str) -> bool {
        let subscription = &self.config.subscription;
        !matches!(subscription, Subscription::Pattern(_))
            && (subscription.covers(topic)
                || self
                    .membership
                    .watching
                    .as_ref()
                    .is_some_and(|it| it.covers(topic)))
    }

    pub(super) fn notice_metadata(&mut self, turn: &mut Turn) {
        if !self.has_unseen_metadata {
            return;
        }
        if let Some(assigned) = self.assigned_in(&self.metadata) {
            (self.owned, self.has_unseen_metadata) = (assigned.into(), false);
        } else if !self.membership.is_classic() {
            self.has_unseen_metadata = false;
            if self.reason_to_rejoin(&self.metadata).is_some() {
                turn.tell(ConsumerFact::NoticedChange);
                self.update_subscription();
            }
        } else if self.membership.is_at_rest() {
            self.has_unseen_metadata = false;
            if let Some(reason) = self.reason_to_rejoin(&self.metadata) {
                turn.tell(ConsumerFact::NoticedChange);
                self.request_rejoin(reason);
            }
        }
    }

    /// Whether its next refresh will make it act.
    pub(crate) fn is_outdated_by(&self, metadata: &Metadata) -> bool {
        (self.has_unseen_metadata || !Rc::ptr_eq(&self.metadata, metadata))
            && match self.assigned_in(metadata) {
                Some(assigned) => assigned != *self.owned,
                None => self.reason_to_rejoin(metadata).is_some(),
            }
    }

    /// Only the leader watches partition counts; anyone with a pattern watches what it matches.
    fn reason_to_rejoin(&self, metadata: &Metadata) -> Option<JoinReason> {
        let has_changed = |view: &Rc<LeaderView>| {
            let is_watched = |name| view.covers(name) || self.config.subscription.covers(name);
            metadata.iter().enumerate().any(|(index, topic)| {
                topic.partitions != partitions_in(&view.metadata, index) && is_watched(&topic.name)
            })
        };
        if self.membership.watching.as_ref().is_some_and(has_changed) {
            return Some(JoinReason::MetadataChanged);
        }
        let joined_with = self.membership.joined_with.as_ref()?;
        (!self.config.leaves_pattern_to_broker() && *joined_with != self.topics_in(metadata))
            .then_some(JoinReason::SubscriptionChanged)
    }

    pub(super) fn topics_in(&self, metadata: &Metadata) -> Topics {
        match &self.config.subscription {
            Subscription::Every => Topics::Every,
            Subscription::Topics(names) => Topics::Named(names.clone()),
            other => Topics::matching(other, metadata),
        }
    }

    /// For a consumer that uses `assign()`: those of its partitions that exist.
    fn assigned_in(&self, metadata: &Metadata) -> Option<Vec<Partition>> {
        let Subscription::Assign(wanted) = &self.config.subscription else {
            return None;
        };
        let mut partitions = Vec::new();
        for (topic, known) in (0..).map(TopicId).zip(metadata.iter()) {
            let numbers = wanted
                .iter()
                .filter(|(name, _)| **name == *known.name)
                .flat_map(|(_, it)| it);
            let existing = numbers.filter(|number| **number < known.partitions);
            partitions.extend(existing.map(|&number| Partition { topic, number }));
        }
        partitions.compact_sort();
        partitions.dedup();
        Some(partitions)
    }
}

fn partitions_in(metadata: &Metadata, index: usize) -> u32 {
    metadata.get(index).map_or(0, |topic| topic.partitions)
}
