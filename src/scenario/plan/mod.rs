//! A scenario whose parts have been checked to fit together.

mod check;
mod client;
mod events;
mod owned;
mod pods;
mod protocol;

use super::{Event, Problem, Problems, Scenario};
use crate::model::{CompactSort, GroupId};
use check::Check;

/// A scenario that has been checked, and so can be run.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    scenario: Scenario,
    events: Vec<PlannedEvent>,
    pub(super) notes: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlannedEvent {
    /// Its place in the scenario's list.
    pub index: usize,
    /// `None` for what happens to a topic.
    pub group: Option<GroupId>,
}

impl Plan {
    pub fn new(scenario: Scenario) -> Result<Self, Problems> {
        let mut check = Check::new(&scenario)?;
        let mut order: Vec<usize> = (0..scenario.events.len()).collect();
        order.compact_sort_by_key(|&index| scenario.events[index].at);
        let events: Vec<_> = order.into_iter().map(|index| check.event(index)).collect();
        check.protocols();
        check.variants();
        let Check {
            problems, notes, ..
        } = check;
        if problems.is_empty() {
            Ok(Self {
                scenario,
                events,
                notes,
            })
        } else {
            Err(Problems(problems))
        }
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The events in the order they happen.
    #[doc(hidden)]
    pub fn events(&self) -> &[PlannedEvent] {
        &self.events
    }

    #[doc(hidden)]
    pub fn event(&self, planned: &PlannedEvent) -> &Event {
        &self.scenario.events[planned.index]
    }

    /// What was accepted but will have no effect.
    pub fn notes(&self) -> &[Problem] {
        &self.notes
    }
}

/// The name for one more consumer in a group of `count`.
pub fn next_consumer_name(prefix: &str, count: usize, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = (count + 1..).map(|number| format!("{prefix}{number}"));
    names
        .find(|name| !is_taken(name))
        .expect("the names never run out")
}
