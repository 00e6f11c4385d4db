//! Counts what happens to a group's records from the first event on, or else from its forming on.

use super::Simulation;
use crate::model::time::SECOND;
use crate::model::{GroupId, Millis};

/// The lag that forming leaves behind is gone once an auto-commit has followed it.
const FIRST_COMMIT: Millis = 6 * SECOND;
const LOOK_EVERY: Millis = 100;

/// From when a group's costs are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Since {
    /// No event has come, and the group is still forming.
    #[default]
    Start,
    /// No event has come.
    Formed(Millis),
    FirstEvent(Millis),
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub since: Since,
    /// When the group first came to rest, or lost a member before it could.
    pub formed: Option<Millis>,
    /// At the first event it was behind or not at rest, so it has costs without any event.
    pub was_troubled: bool,
    /// The group's totals at the first event.
    pub duplicates_before: u64,
    pub skipped_before: u64,
    pub out_of_order_before: u64,
    /// The peak before the first event, if the group kept up: its records only awaited their commit.
    pub lag_before: u64,
    pub max_lag: u64,
    pub max_wait: Millis,
}

impl Simulation {
    pub(crate) fn tally(&self, group: GroupId) -> Tally {
        self.groups[group.index()].tally
    }

    pub(super) fn watch_forming_if_due(&mut self) {
        if self.now < self.forming_due {
            return;
        }
        self.forming_due = Millis::MAX;
        for id in (0..self.groups.len()).map(GroupId::from_index) {
            if self.tally(id).formed.is_none() && self.is_at_rest(id) {
                self.groups[id.index()].tally.formed = Some(self.now);
            }
            match self.tally(id).formed {
                Some(formed) if self.now >= formed + FIRST_COMMIT => self.end_forming(id),
                _ => self.forming_due = self.now + LOOK_EVERY,
            }
        }
    }

    pub(super) fn end_forming(&mut self, id: GroupId) {
        let tally = &mut self.groups[id.index()].tally;
        tally.formed.get_or_insert(self.now);
        if tally.since == Since::Start {
            tally.since = Since::Formed(self.now);
            // A backlog's lag and waits are the scenario's own, and not the forming's.
            if !self.plan.scenario().has_backlog() {
                self.restart_peaks(id, 0);
            }
        }
    }

    pub(super) fn count_from_first_event(&mut self) {
        for id in (0..self.groups.len()).map(GroupId::from_index) {
            let before = self.tally(id);
            self.restart_peaks(id, self.now);
            let was_troubled = !self.has_caught_up(id);
            let has_kept_up = matches!(before.since, Since::Formed(_))
                && !was_troubled
                && !self.plan.scenario().has_backlog();
            let group = &mut self.groups[id.index()];
            let peak_before = before.max_lag.max(group.tally.max_lag);
            group.tally = Tally {
                since: Since::FirstEvent(self.now),
                was_troubled,
                lag_before: if has_kept_up { peak_before } else { 0 },
                duplicates_before: group.ledger.duplicates,
                skipped_before: group.ledger.skipped,
                out_of_order_before: group.ledger.out_of_order(),
                ..group.tally
            };
        }
    }

    fn restart_peaks(&mut self, id: GroupId, waits_from: Millis) {
        self.with_group_ledger(id, |ledger, entry| ledger.restart_waits(waits_from, entry));
        let group = &mut self.groups[id.index()];
        group.tally.max_lag = group.lag(&self.log, self.now);
    }
}
