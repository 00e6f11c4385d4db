//! When a run is over, and how its groups have come out of it.

use crate::model::time::{HOUR, MINUTE, SECOND};
use crate::model::{GroupId, Millis};
use crate::scenario::{Scenario, Until, limits};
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
    /// It was to run until it recovered, and has; some backlog is left.
    Recovered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recovery {
    /// At the end the group is at rest, every subscribed partition is read, and lag is not growing.
    pub is_recovered: bool,
    /// When that was first so after the last event, with no backlog left.
    pub caught_up: Option<Millis>,
}

/// Decides, second by second, whether a run is over.
#[derive(Default)]
pub(super) struct Watch {
    unplanned_for: Millis,
    settled_for: Millis,
    calm_for: Millis,
    steady_for: Millis,
    pending: Option<u64>,
    /// By group.
    caught_up: Vec<Option<Millis>>,
    /// When the last event had played out, and when to look next for groups that have caught up.
    looks: Option<(Millis, Millis)>,
}

impl Watch {
    pub fn new(groups: usize) -> Self {
        Self {
            caught_up: vec![None; groups],
            ..Self::default()
        }
    }

    /// Looks ever more seldom, so the time that it finds is right to a second or to a hundredth.
    pub fn note_catching_up(&mut self, simulation: &Simulation) {
        let now = simulation.now();
        if simulation.has_plans() {
            return;
        }
        let (first, next) = *self.looks.get_or_insert((now, now));
        if now < next {
            return;
        }
        self.looks = Some((first, now + (now - first) / 100));
        for (group, caught_up) in (0..).map(GroupId).zip(&mut self.caught_up) {
            *caught_up = caught_up.or_else(|| simulation.has_caught_up(group).then_some(now));
        }
    }

    /// The next time at which it must see the simulation. Until the last plan, there is none.
    pub fn next_look(&self, simulation: &Simulation, is_end_known: bool) -> Millis {
        match self.looks {
            _ if simulation.has_plans() => Millis::MAX,
            Some(_) if is_end_known && self.caught_up.iter().all(Option::is_some) => Millis::MAX,
            Some((_, next)) if is_end_known => next.next_multiple_of(SECOND),
            _ => 0,
        }
    }

    pub fn recoveries(&self, simulation: &Simulation) -> Vec<Recovery> {
        let recovery = |(group, caught_up): (GroupId, &Option<Millis>)| Recovery {
            is_recovered: simulation.has_recovered(group),
            caught_up: *caught_up,
        };
        (0..)
            .map(GroupId)
            .zip(&self.caught_up)
            .map(recovery)
            .collect()
    }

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
        } else if scenario.until == Until::Recovered {
            self.end_of_incident(simulation)
        } else {
            self.is_losing_ground(simulation)
                .then_some(Ending::FallingBehind)
        }
    }

    /// A minute after the last thing that the events can still cost, whatever backlog is left.
    fn end_of_incident(&mut self, simulation: &Simulation) -> Option<Ending> {
        let is_steady = self.settled_for > 0
            && !simulation.has_repeats_ahead()
            && !simulation.may_outlast_poll_interval();
        self.steady_for = if is_steady {
            self.steady_for + SECOND
        } else {
            0
        };
        (self.steady_for > MINUTE).then(|| {
            match self.recoveries(simulation).iter().all(|it| it.is_recovered) {
                true => Ending::Recovered,
                false => Ending::FallingBehind,
            }
        })
    }

    fn is_losing_ground(&mut self, simulation: &Simulation) -> bool {
        const WINDOW: Millis = MINUTE;
        if self.settled_for == 0 {
            self.pending = None;
        }
        if self.settled_for % WINDOW != SECOND {
            return false;
        }
        let pending = simulation.pending();
        let earlier = self.pending.replace(pending);
        earlier.is_some_and(|earlier| pending >= earlier) && !simulation.may_outlast_poll_interval()
    }
}
