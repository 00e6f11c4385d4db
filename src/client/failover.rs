//! A consumer that has no coordinator. It keeps its generation and its partitions, and reads on.

use super::poll_loop::{Busy, Chore};
use super::timers::Timer;
use super::{Consumer, Turn};
use crate::model::{CommitMode, ErrorCode};
use crate::trace::CommitKind;

impl Consumer {
    pub fn reaches_coordinator(&self) -> bool {
        self.is_connected && self.has_coordinator
    }

    /// Whether it is in a commit or in `close()`, and reads nothing until there is a coordinator.
    pub fn awaits_coordinator(&self) -> bool {
        !self.has_coordinator && matches!(self.busy, Some(Busy::Committing(_) | Busy::Closing))
    }

    pub(super) fn lose_coordinator(&mut self, turn: &mut Turn) {
        if !self.has_coordinator {
            return;
        }
        self.interrupt(turn);
        self.expect_session_to_end(turn.now);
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
            self.give_up_after_outage(turn);
        } else {
            self.resume_requests(turn);
        }
        match self.busy {
            Some(Busy::Closing) => self.stop_waiting_to_close(turn),
            _ => self.wake(turn),
        }
    }

    /// A classic heartbeat thread stops before it has connected, so the poll thread sends the leave.
    fn give_up_after_outage(&mut self, turn: &mut Turn) {
        if self.membership.is_classic() && !matches!(self.busy, Some(Busy::Committing(_))) {
            if let (Some(member), None) = (self.member(), &self.membership.instance_id) {
                self.chores.push_front(Chore::LeaveLate(member));
            }
            self.forget_membership();
        }
        self.on_poll_timeout(turn);
    }

    /// Sends again what got no answer, unless it still cannot.
    pub(super) fn resume_requests(&mut self, turn: &mut Turn) {
        if self.reaches_coordinator() {
            self.is_fetching_offsets = false;
            self.timers.set(Timer::SessionEnds, None);
            self.retry_membership_request(turn);
            self.retry_commit(turn);
        }
        self.refresh_metadata(turn);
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

    /// A classic `close()` finds a `commitAsync` that is looking for the coordinator. That commit
    /// fails, and `close()` goes on looking.
    pub(super) fn await_async_commit(&mut self, turn: &Turn) {
        if self.membership.is_classic() && self.has_failed_async_commit() {
            self.wait_to_close(turn);
        }
    }
}
