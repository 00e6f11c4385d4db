//! Whether a run is set to go on as it is, so that what it has cost tells what it will cost.

use std::rc::Rc;

use super::Simulation;
use crate::client::Consumer;
use crate::model::time::SECOND;
use crate::model::{ConsumerId, GroupId, Millis};
use crate::scenario::Action;
use crate::scenario::limits::DURATION;

/// Nothing that is planned or pending can make the run cheaper before `until`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Course {
    pub until: Millis,
    /// If not, consumers are falling behind.
    pub is_rolling: bool,
    /// A time that is long enough to show the pace. One rebalance cannot fill several.
    pub stretch: Millis,
    /// The pace may yet fall to this many percent.
    pub least_pace: u64,
}

impl Simulation {
    /// `end` is that of the run, if it is known.
    pub(crate) fn course(&self, end: Option<Millis>) -> Option<Course> {
        let groups = &self.plan.scenario().groups;
        let is_disturbed = |(_, it): (_, &Consumer)| it.is_stalled() || !it.reaches_coordinator();
        let has_busy_pods = self.groups.iter().any(|it| it.fleet.is_busy);
        if has_busy_pods
            || groups.iter().any(|it| it.autoscale.is_some())
            || self.running().any(is_disturbed)
        {
            return None;
        }
        let until = self.next_event_time().into_iter().chain(end).min();
        match self.agenda.has_plans() {
            true => self.course_of_roll(until.unwrap_or(Millis::MAX)),
            false => self.course_of_decline(until?),
        }
    }

    /// Records that are still to be processed, over all groups.
    pub(crate) fn pending(&self) -> u64 {
        let groups = (0..self.groups.len()).map(GroupId::from_index);
        groups.map(|it| self.records(it, &mut ()).pending).sum()
    }

    /// As far as one rolling restart goes on with consumers that are alike, and leaves them so.
    fn course_of_roll(&self, until: Millis) -> Option<Course> {
        let (_, first, roll) = self.agenda.turns().next()?;
        let Action::RollingRestart { down, every, set } =
            &self.plan.event(&self.plan.events()[roll]).action
        else {
            return None;
        };
        let usual = &self.groups[self.consumers[first.index()].group.index()].defaults;
        let is_usual = |id: ConsumerId| {
            let slot = &self.consumers[id.index()];
            slot.is_wanted() && Rc::ptr_eq(&slot.config, usual)
        };
        let mut last = 0;
        for (at, consumer, event) in self.agenda.turns() {
            if event != roll || !is_usual(consumer) {
                return None;
            }
            last = last.max(at);
        }
        // Once batches are full, a rebalance waits for them, and takes in the ones that were to follow.
        let (gap, batch) = (
            (*down).min(*every).max(SECOND),
            usual.full_batch().min(DURATION),
        );
        let least_pace = 90 * gap / (gap + batch);
        (set.is_empty() && !self.may_outlast_poll_interval()).then_some(Course {
            until: until.min(last),
            is_rolling: true,
            stretch: (10 * SECOND + down + 3 * batch).next_multiple_of((*every).max(1)),
            least_pace,
        })
    }

    /// If some consumers are behind, and none of those can catch up.
    fn course_of_decline(&self, until: Millis) -> Option<Course> {
        let mut longest_wait = None;
        for (_, it) in self
            .running()
            .filter(|it| it.1.is_behind(&self.log, self.now))
        {
            // Until they are full its batches grow, and so come ever more seldom.
            let is_swamped =
                it.cannot_keep_up(&self.log) && self.waiting_for(it) >= it.config().largest_batch();
            if !is_swamped && !self.faces_eviction(it) {
                return None;
            }
            let wait = it.config().full_batch().min(DURATION) + it.config().session_timeout;
            longest_wait = longest_wait.max(Some(wait));
        }
        Some(Course {
            until,
            is_rolling: false,
            stretch: 2 * longest_wait?,
            // A loop's period is not known, so a stretch can have more than its share of rounds.
            least_pace: 50,
        })
    }
}
