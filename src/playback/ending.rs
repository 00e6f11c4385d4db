//! When a run is over.

use crate::model::time::{HOUR, MINUTE, SECOND};
use crate::model::{GroupId, Millis};
use crate::scenario::{Scenario, limits};
use crate::sim::Simulation;

/// How long things must stay settled: time for one more auto-commit.
const CALM: Millis = 6 * SECOND;
/// How long a run without a duration may go on after its last planned action.
const CAP: Millis = HOUR;

/// Why a run ends where it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    Duration,
    Settled,
    /// Membership has settled, but the consumers are not catching up.
    FallingBehind,
    /// It was still changing when the cap was reached.
    Cap,
}

/// Decides, second by second, whether a run is over.
#[derive(Default)]
pub(super) struct Watch {
    unplanned_for: Millis,
    settled_for: Millis,
    calm_for: Millis,
    pending: Option<u64>,
}

impl Watch {
    pub fn ending(&mut self, simulation: &Simulation, scenario: &Scenario) -> Option<Ending> {
        if let Some(duration) = scenario.duration {
            return (simulation.now() >= duration).then_some(Ending::Duration);
        }
        let count = |so_far: Millis, holds: bool| if holds { so_far + SECOND } else { 0 };
        self.unplanned_for = count(self.unplanned_for, !simulation.has_plans());
        self.settled_for = count(
            self.settled_for,
            self.unplanned_for > 0 && simulation.is_settled(),
        );
        self.calm_for = count(
            self.calm_for,
            self.settled_for > 0 && !simulation.is_behind(),
        );
        if self.calm_for > CALM {
            Some(Ending::Settled)
        } else if self.unplanned_for > CAP || simulation.now() >= limits::DURATION {
            Some(Ending::Cap)
        } else {
            self.is_losing_ground(simulation, scenario)
                .then_some(Ending::FallingBehind)
        }
    }

    fn is_losing_ground(&mut self, simulation: &Simulation, scenario: &Scenario) -> bool {
        const WINDOW: Millis = MINUTE;
        if self.settled_for == 0 {
            self.pending = None;
        }
        if self.settled_for % WINDOW != SECOND {
            return false;
        }
        let groups = (0..scenario.groups.len()).map(GroupId::from_index);
        let pending = groups
            .map(|group| simulation.records(group, &mut ()).pending)
            .sum();
        let earlier = self.pending.replace(pending);
        earlier.is_some_and(|earlier| pending >= earlier) && !simulation.may_outlast_poll_interval()
    }
}
