//! What some clients do on a thread of their own, where the Java client needs a poll().

use super::membership::Phase;
use super::poll_loop::{Busy, Chore};
use super::timers::Timer;
use super::{Consumer, Turn};
use crate::log::Log;
use crate::model::{AutoCommit, CommitMode, ErrorCode, Millis, Offsets, Partitions};
use crate::trace::{CommitKind, ConsumerFact};

/// How long librdkafka waits after a refused JoinGroup.
const AFTER_REFUSAL: Millis = 2000;

impl Consumer {
    /// Whether what has only been handed to the application counts as done.
    pub(super) fn commits_records_in_hand(&self) -> bool {
        self.config.profile().auto_commit == AutoCommit::OfHandedOver
            && self.config.stores_on_handover
    }

    /// What a client other than Java's would commit at `at`.
    pub(super) fn stored_offsets(&self, log: &Log, at: Millis) -> Offsets {
        let mut offsets = match self.commits_records_in_hand() {
            true => self.reader.handed_over(log, at),
            false => self.reader.processed(log, at),
        };
        offsets.retain(|&(partition, offset)| !self.reader.was_reset_to(partition, offset));
        offsets
    }

    /// An interval of zero turns the timer off.
    pub(super) fn start_commit_timer(&mut self, now: Millis) {
        let interval = self.config.auto_commit_interval;
        if self.config.profile().commits_on_timer()
            && self.config.commit == CommitMode::Auto
            && interval > 0
        {
            self.commits.auto_due = now + interval;
            (self.timers).set(Timer::AutoCommit, now + self.auto_commit_spacing());
        }
    }

    pub(super) fn on_commit_timer(&mut self, turn: &mut Turn) {
        self.start_commit_timer(turn.now);
        // Sarama's timer runs until the session's last record is done.
        let is_held_back = self.config.profile().manages_group_in_background && self.must_rejoin();
        let last = std::mem::take(&mut self.commits.timed);
        if self.phase() != Phase::Stable || is_held_back || !self.reaches_coordinator() {
            return;
        }
        // With nothing new it sends nothing. That is left out at rest, so that rest stays regular.
        let offsets = self.offsets_to_commit(CommitKind::AutoInPoll, turn);
        if !self.is_between_batches() {
            self.commits.timed = offsets.clone();
        }
        if offsets != last || self.is_between_batches() {
            self.commit_offsets(CommitKind::AutoInPoll, offsets, turn);
        }
    }

    pub(super) fn commit_revoked(&mut self, partitions: &Partitions, turn: &mut Turn) {
        let kind = match self.is_stopping {
            true => CommitKind::AutoOnClose,
            false => CommitKind::AutoBeforeJoin,
        };
        let mut offsets = self.offsets_to_commit(kind, turn);
        offsets.retain(|(partition, _)| partitions.binary_search(partition).is_ok());
        self.commit_offsets(kind, offsets, turn);
    }

    /// Takes a join as far as it goes without a callback, while the application is out of poll().
    pub(super) fn join_in_background(&mut self, turn: &mut Turn) {
        let is_reading = |chore: &Chore| {
            matches!(
                chore,
                Chore::Process | Chore::Commit(CommitKind::Sync | CommitKind::Async)
            )
        };
        let may_act = self.config.profile().manages_group_in_background
            && self.membership.is_classic()
            && self.has_coordinator
            && !self.is_stopping
            && self.membership.unread_assignment.is_none()
            && self.chores.iter().all(is_reading)
            && matches!(
                self.busy,
                None | Some(Busy::Processing | Busy::Committing(CommitKind::Sync))
            );
        if !may_act {
            return;
        }
        self.read_waiting_join_answer(turn);
        let keeps_partitions = self.config.is_cooperative() && self.generation().is_some();
        if self.is_ready_to_join() && (self.membership.is_prepared || keeps_partitions) {
            self.membership.is_prepared = true;
            self.send_join(turn);
        }
    }

    /// librdkafka reports a refusal that is fatal to the others, and tries again. Says if it will.
    pub(super) fn outlives_refusal(&mut self, error: ErrorCode, turn: &mut Turn) -> bool {
        let outlives = self.config.profile().manages_group_in_background
            && matches!(
                error,
                ErrorCode::InconsistentGroupProtocol
                    | ErrorCode::InvalidSessionTimeout
                    | ErrorCode::GroupMaxSizeReached
            );
        if outlives {
            self.forget_generation();
            self.timers
                .set(Timer::JoinBackoff, turn.now + AFTER_REFUSAL);
            if self.membership.refusal.replace(error) != Some(error) {
                turn.tell(ConsumerFact::JoinRefused(error));
            }
        }
        outlives
    }

    /// Under KIP-848, librdkafka hands out no record between the steps of a reconciliation.
    pub(super) fn is_paused_for_callbacks(&self) -> bool {
        self.config.profile().manages_group_in_background
            && self.membership.reconciler().is_some_and(|it| !it.is_idle())
    }

    /// After a fatal error, librdkafka drops its partitions without a callback.
    pub(super) fn has_failed_silently(&self) -> bool {
        self.fatal.is_some() && self.config.profile().manages_group_in_background
    }

    /// With no answers to its heartbeats, it takes its session to end when the coordinator would.
    pub(super) fn expect_session_to_end(&mut self, now: Millis) {
        if self.config.profile().manages_group_in_background
            && self.membership.is_classic()
            && self.phase() == Phase::Stable
            && self.reaches_coordinator()
            && let Some(next) = self.next_heartbeat()
        {
            let last = next.saturating_sub(self.config.heartbeat_interval);
            let ends = now.max(last + self.config.session_timeout);
            self.timers.set(Timer::SessionEnds, ends);
        }
    }

    pub(super) fn on_session_end(&mut self, turn: &mut Turn) {
        self.interrupt(turn);
        self.forget_membership();
        self.drive(turn);
    }
}
