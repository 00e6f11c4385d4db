//! A consumer that has no coordinator. It keeps its generation and its partitions, and reads on.

use super::poll_loop::Busy;
use super::timers::Timer;
use super::{Consumer, Turn};
use crate::model::{CommitMode, ErrorCode};
use crate::trace::CommitKind;

impl Consumer {
    pub fn reaches_coordinator(&self) -> bool {
        self.is_connected && self.has_coordinator
    }

    /// Whether its poll thread is in a commit, and reads nothing until there is a coordinator.
    pub fn awaits_coordinator(&self) -> bool {
        !self.has_coordinator && matches!(self.busy, Some(Busy::Committing(_)))
    }

    pub(super) fn lose_coordinator(&mut self, turn: &mut Turn) {
        self.interrupt(turn);
        self.has_coordinator = false;
        self.membership.is_poll_overdue = false;
        self.timers.set(Timer::Heartbeat, None);
        match self.busy {
            Some(Busy::Closing) => self.stop_waiting_to_close(turn),
            _ => self.drive(turn),
        }
    }

    /// Only now does its heartbeat thread look at the time of the last poll.
    pub(super) fn find_coordinator(&mut self, turn: &mut Turn) {
        self.has_coordinator = true;
        self.commits.last_refusal = None;
        if self.next_poll_due().is_some_and(|due| due <= turn.now) {
            self.retry_commit(turn);
            self.on_poll_timeout(turn);
            self.wake(turn);
        } else {
            self.resume_requests(turn);
        }
    }

    /// Sends again what got no answer, unless it still cannot.
    pub(super) fn resume_requests(&mut self, turn: &mut Turn) {
        if self.reaches_coordinator() {
            self.is_fetching_offsets = false;
            self.retry_membership_request(turn);
            self.retry_commit(turn);
        }
        self.refresh_metadata(turn);
        self.wake(turn);
    }

    fn has_failed_async_commit(&self) -> bool {
        self.commits.last_refusal == Some((CommitKind::Async, ErrorCode::CoordinatorNotAvailable))
    }

    /// Whether its next commit will wait or be the first to fail, which takes a real batch.
    pub(super) fn is_hindered_by_outage(&self) -> bool {
        !self.has_coordinator
            && self.config.commit != CommitMode::Auto
            && !self.has_failed_async_commit()
    }

    /// Under KIP-848 the later ones wait to be sent, and `close()` makes them fail.
    pub(super) fn abandon_async_commits(&mut self, turn: &mut Turn) {
        if !self.membership.is_classic() && self.has_failed_async_commit() {
            self.tell_refusal(CommitKind::Async, ErrorCode::CommitFailed, turn);
        }
    }

    /// The classic `close()` waits for a `commitAsync` that is still looking for the coordinator.
    pub(super) fn has_unsent_commit(&self) -> bool {
        self.membership.is_classic() && self.has_failed_async_commit()
    }
}
