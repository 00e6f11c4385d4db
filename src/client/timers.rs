//! A consumer's named deadlines.

use crate::model::Millis;

/// Timers that are due together fire in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Timer {
    PollDeadline,
    /// It has had no answer from the coordinator for a whole session.
    SessionEnds,
    Heartbeat,
    Metadata,
    CommitTimeout,
    CloseTimeout,
    StallEnds,
    CallbackEnds,
    /// A batch ends, or a record arrives for an idle consumer.
    Work,
    AutoCommit,
    CommitRetry,
    /// KIP-848: the background thread has done its part of a reconciliation.
    HandOff,
    JoinBackoff,
}

const ALL: [Timer; 13] = [
    Timer::PollDeadline,
    Timer::SessionEnds,
    Timer::Heartbeat,
    Timer::Metadata,
    Timer::CommitTimeout,
    Timer::CloseTimeout,
    Timer::StallEnds,
    Timer::CallbackEnds,
    Timer::Work,
    Timer::AutoCommit,
    Timer::CommitRetry,
    Timer::HandOff,
    Timer::JoinBackoff,
];

/// Plain numbers, since the earliest is looked for after every step.
#[derive(Clone, Debug)]
pub(super) struct Timers([Millis; ALL.len()]);

const UNSET: Millis = Millis::MAX;

impl Default for Timers {
    fn default() -> Self {
        Self([UNSET; ALL.len()])
    }
}

impl Timers {
    pub fn get(&self, timer: Timer) -> Option<Millis> {
        Some(self.0[timer as usize]).filter(|at| *at != UNSET)
    }

    pub fn set(&mut self, timer: Timer, at: impl Into<Option<Millis>>) {
        self.0[timer as usize] = at.into().unwrap_or(UNSET);
    }

    pub fn next(&self) -> Option<Millis> {
        Some(self.0.iter().fold(UNSET, |next, at| next.min(*at))).filter(|at| *at != UNSET)
    }

    pub fn take_due(&mut self, now: Millis) -> Option<Timer> {
        let place = self.0.iter().position(|at| *at <= now)?;
        self.0[place] = UNSET;
        Some(ALL[place])
    }
}
