//! What a consumer does while nothing happens to it, and doing a long stretch of that at once.

use std::rc::Rc;

use super::timers::Timer;
use super::{Consumer, Phase};
use crate::log::{Log, Work};
use crate::model::{Identity, Millis, Offsets, Profile, Series};

/// Timers that only set themselves again, as long as the coordinator agrees to every request.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Routine {
    pub heartbeats: Series,
    pub commits: Series,
    pub refreshes: Series,
    /// When any other timer is due.
    pub until: Millis,
}

impl Routine {
    pub fn all(&self) -> [Series; 3] {
        [self.heartbeats, self.commits, self.refreshes]
    }
}

impl Consumer {
    /// `None` if it is in the middle of something.
    pub fn routine(&self, log: &Log) -> Option<Routine> {
        let is_in_step =
            self.config.is_manual() || (self.phase() == Phase::Stable && !self.must_rejoin());
        if !(self.is_between_batches()
            && self.is_well()
            && is_in_step
            && self.reader.parked().is_empty())
        {
            return None;
        }
        // Other clients than Java's commit a partition only once they have read from it.
        if let Some(at) = self.timers.get(Timer::AutoCommit)
            && !self.config.profile().is_java()
            && self.offsets_at(log, at).len() < self.reader.partitions().len()
            && self.reader.inflow(log) > 0
        {
            return None;
        }
        let mut others = self.timers.clone();
        let mut repeating = |timer, every: Option<Millis>| {
            let first = every.and(others.get(timer));
            if first.is_some() {
                others.set(timer, None);
            }
            Series::new(first, every.unwrap_or(1))
        };
        let is_informed = Rc::ptr_eq(&self.metadata, log.metadata());
        let refreshes = self.refresh.is_none() && self.failing_fetch.is_none() && is_informed;
        Some(Routine {
            heartbeats: repeating(Timer::Heartbeat, Some(self.heartbeat_period()?)),
            commits: repeating(Timer::AutoCommit, self.auto_commit_period()),
            refreshes: repeating(Timer::Metadata, refreshes.then(|| self.refresh_period())),
            until: others.next().unwrap_or(Millis::MAX),
        })
    }

    /// Who it says that it is; and under KIP-848, all else that its heartbeats say.
    pub fn credentials(&self) -> (Option<Identity>, Option<&Rc<Profile>>) {
        let reconciler = self.membership.reconciler();
        (
            self.membership.identity(),
            reconciler.map(|it| it.profile()),
        )
    }

    /// What an auto-commit would carry at a time to come, if nothing happens before.
    pub fn offsets_at(&self, log: &Log, at: Millis) -> Offsets {
        match self.config.profile().is_java() {
            true => self.reader.positions_at_poll(log, at),
            false => self.stored_offsets(log, at),
        }
    }

    /// How far in time those offsets are behind the end of the log, if it keeps up.
    pub fn commit_delay(&self) -> Millis {
        match self.work() {
            _ if self.commits_records_in_hand() => 0,
            Work::Stream(stream) if self.config.background == 0 => stream.delay,
            _ => 0,
        }
    }

    /// Is left as it would be once its routine before `end` has been done and answered.
    pub fn skip(&mut self, routine: &Routine, end: Millis) {
        let timers = [Timer::Heartbeat, Timer::AutoCommit, Timer::Metadata];
        for (timer, series) in timers.into_iter().zip(routine.all()) {
            if let Some(last) = series.last_before(end) {
                self.timers.set(timer, last + series.every);
            }
        }
        if let Some(last) = routine.commits.last_before(end) {
            self.commits.timed.clear();
            self.commits.auto_due = last + self.config.auto_commit_interval;
            if self.reader.partitions().len() > 0 {
                self.commits.last_refusal = None;
            }
        }
    }
}
