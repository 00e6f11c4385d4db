//! A consumer with one thread for everything, as in KafkaJS. It heartbeats only between records,
//! and commits when it has been through what it fetched from a partition.

use super::poll_loop::{Busy, Chore};
use super::timers::Timer;
use super::{Consumer, Turn};
use crate::model::LATENCY;
use crate::trace::CommitKind;

impl Consumer {
    /// A heartbeat that falls due during a record waits for its end. Says whether this one must.
    pub(super) fn puts_off_heartbeat(&mut self) -> bool {
        let must_wait = self.config.profile().heartbeats_between_records() && !self.is_in_poll();
        self.membership.owes_heartbeat = must_wait;
        must_wait
    }

    /// It takes no other record until it has the answer.
    pub(super) fn heartbeat_after_record(&mut self, turn: &mut Turn) {
        if self.membership.owes_heartbeat {
            self.heartbeat(turn);
            self.await_heartbeat(turn);
        }
    }

    pub(super) fn await_heartbeat(&mut self, turn: &Turn) {
        self.busy = Some(Busy::AwaitingHeartbeat);
        (self.timers).set(Timer::CallbackEnds, turn.now + 2 * LATENCY + 1);
    }

    pub(super) fn commit_at_end_of_run(&mut self) {
        if !self.reader.is_in_run() && self.generation().is_some() {
            self.chores.push_front(Chore::Commit(CommitKind::Sync));
        }
    }

    /// An error ends the batch of only one partition. Each of the others meets it after a record.
    pub(super) fn cut_runs_short(&mut self) {
        if self.config.profile().heartbeats_between_records() {
            self.reader.keep_first_of_each_run();
            self.membership.owes_heartbeat = self.membership.is_heartbeating;
        }
    }

    /// Whether it attends to the group only once it has been through what it has fetched.
    pub(super) fn is_working_through_fetch(&self) -> bool {
        self.config.profile().heartbeats_between_records() && self.reader.fetched() > 0
    }
}
