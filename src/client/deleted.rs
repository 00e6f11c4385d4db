//! Commits that name a deleted topic. A consumer commits every partition that it owns, and Kafka's
//! client takes `UNKNOWN_TOPIC_OR_PARTITION` for a passing error. So it tries again until it runs
//! out of time, and whatever waits for that commit is held up.

use super::poll_loop::Busy;
use super::timers::Timer;
use super::{Consumer, Turn};
use crate::log::Log;
use crate::model::time::SECOND;
use crate::model::{CommitMode, ErrorCode, Millis};
use crate::trace::{CommitKind, ConsumerFact};

/// `retry.backoff.max.ms`.
const RETRY: Millis = SECOND;

impl Consumer {
    /// When it will give up on the commit that it is retrying.
    pub fn retrying_until(&self) -> Option<Millis> {
        self.commits.retrying_until
    }

    /// Whether it reads nothing meanwhile.
    pub fn is_held_up_by_commit(&self) -> bool {
        let is_blocked = matches!(self.busy, Some(Busy::Committing(_)));
        self.retrying_until().is_some() && (is_blocked || !self.config.is_cooperative())
    }

    pub(super) fn holds_deleted_partition(&self, log: &Log) -> bool {
        let mut parked = self.reader.parked().iter();
        self.config.profile().is_java() && parked.any(|slice| log.is_unknown(slice.partition))
    }

    /// Whether the application has yet to hear that the commit after its next batch fails.
    pub(super) fn is_unaware_of_deletion(&self, log: &Log) -> bool {
        self.config.commit != CommitMode::Auto
            && self.commits.last_refusal.is_none()
            && self.holds_deleted_partition(log)
    }

    /// Whether its next commit takes a real batch, and cannot be part of a standing one.
    pub(super) fn is_hindered_by_deletion(&self, log: &Log) -> bool {
        match self.config.commit {
            CommitMode::Auto | CommitMode::Async => self.is_unaware_of_deletion(log),
            CommitMode::Sync | CommitMode::BeforeProcessing => self.holds_deleted_partition(log),
        }
    }

    pub(super) fn on_unknown_topic(&mut self, kind: CommitKind, is_awaited: bool, turn: &mut Turn) {
        if !self.config.profile().is_java() {
            if is_awaited {
                self.stop_awaiting_commit(turn);
                self.wake(turn);
            }
        } else if is_awaited && let Some(until) = self.timers.get(Timer::CommitTimeout) {
            let is_known = self.commits.last_refusal == Some((kind, ErrorCode::RequestTimedOut));
            if self.commits.retrying_until.replace(until).is_none() && !is_known {
                turn.tell(ConsumerFact::CommitRetrying { kind, until });
            }
            self.timers.set(Timer::CommitRetry, turn.now + RETRY);
        } else if kind == CommitKind::Async {
            self.tell_refusal(kind, ErrorCode::UnknownTopicOrPartition, turn);
        } else if kind == CommitKind::AutoInPoll && turn.now + RETRY < self.commits.auto_due {
            self.commits.auto_due = turn.now + RETRY;
            self.timers.set(Timer::AutoCommit, self.commits.auto_due);
        }
    }

    pub(super) fn on_commit_retry_due(&mut self, turn: &mut Turn) {
        if let Some(Busy::Committing(kind)) = self.busy
            && self.commits.retrying_until.is_some()
        {
            let offsets = self.offsets_to_commit(kind, turn);
            if self.send_commit(kind, offsets, None, true, turn) {
                return;
            }
            self.stop_awaiting_commit(turn);
        }
        self.wake(turn);
    }

    /// A classic member joins only after its auto-commit, or after `max.poll.interval.ms`. It polls
    /// on meanwhile, but an eager one has paused all its partitions. Says whether it must wait.
    pub(super) fn retries_commit_before_join(&mut self, turn: &mut Turn) -> bool {
        const KIND: CommitKind = CommitKind::AutoBeforeJoin;
        let is_bound_to_fail = self.config.commit == CommitMode::Auto
            && self.generation().is_some()
            && !self.membership.has_committed
            && self.holds_deleted_partition(turn.log);
        if !is_bound_to_fail {
            self.commits.retrying_until = None;
            return false;
        }
        if self.timers.get(Timer::CommitRetry).is_some() {
            return true;
        }
        self.commit_without_waiting(KIND, turn);
        let until = *self.commits.retrying_until.get_or_insert_with(|| {
            let until = turn.now + self.config.max_poll_interval;
            turn.tell(ConsumerFact::CommitRetrying { kind: KIND, until });
            until
        });
        if until <= turn.now {
            self.commits.retrying_until = None;
            self.membership.has_committed = true;
            return false;
        }
        if !self.config.is_cooperative() {
            self.reader.park(|_| true, turn);
        }
        let next = until.min(turn.now + RETRY);
        self.timers.set(Timer::CommitRetry, next);
        true
    }
}
