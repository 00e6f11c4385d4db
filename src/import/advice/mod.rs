//! What an alternative configuration gains and gives up, and how to roll it out.

mod application;
mod obstacle;
mod rollout;
mod snippet;

pub use application::{Application, Syntax};
pub use obstacle::{Obstacle, is_known_to_differ, obstacle};
pub use rollout::{Step, Task, rollout};

use crate::model::GroupId;
use crate::playback::Run;

/// A cost of a run. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    Skipped,
    Unread,
    LongestWait,
    Duplicates,
    Errors,
    CacheRebuilds,
    Revoked,
    Moves,
    Rebalances,
}

impl Measure {
    /// Those that an application feels come first.
    pub const ALL: &[Self] = &[
        Self::Skipped,
        Self::Unread,
        Self::LongestWait,
        Self::Duplicates,
        Self::Errors,
        Self::CacheRebuilds,
        Self::Revoked,
        Self::Moves,
        Self::Rebalances,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Skipped => "skipped",
            Self::Unread => "unread",
            Self::LongestWait => "wait",
            Self::Duplicates => "duplicates",
            Self::Errors => "errors",
            Self::CacheRebuilds => "caches",
            Self::Revoked => "revoked",
            Self::Moves => "moves",
            Self::Rebalances => "rebalances",
        }
    }

    /// Whether it is in milliseconds, as opposed to a count.
    pub fn is_time(self) -> bool {
        matches!(self, Self::Unread | Self::LongestWait)
    }

    fn of(self, run: &Run, group: GroupId) -> u64 {
        let (history, records) = (run.history(group), || run.outcome().frame(group).records);
        // How the group first forms is no cost of the events.
        let forming = history.episodes().next().unwrap_or_default();
        let (rebalances, formed) = (
            history.rebalances[forming.len()..].iter(),
            forming.last().map_or(0, |it| it.ended),
        );
        match self {
            Self::Skipped => records().skipped,
            Self::Unread => history.unread(run.end()) - history.unread(formed),
            Self::LongestWait => records().max_wait,
            Self::Duplicates => records().duplicates,
            Self::Errors => history.errors.len() as u64,
            Self::CacheRebuilds => {
                let first_event = run
                    .scenario()
                    .events
                    .iter()
                    .map(|it| it.at)
                    .min()
                    .unwrap_or(0);
                let later = history.warm_ups.iter().filter(|(at, _)| *at >= first_event);
                later.map(|(_, count)| u64::from(*count)).sum()
            }
            Self::Revoked => rebalances.map(|it| u64::from(it.cost.revoked)).sum(),
            Self::Moves => rebalances.map(|it| it.moved() as u64).sum(),
            Self::Rebalances => rebalances.count() as u64,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    pub measure: Measure,
    pub current: u64,
    pub alternative: u64,
}

impl Difference {
    pub fn is_gain(&self) -> bool {
        self.alternative < self.current
    }
}

/// The costs in which two runs of the same events differ by more than a tenth.
pub fn differences(current: &Run, alternative: &Run, group: GroupId) -> Vec<Difference> {
    /// A few messages take this long.
    const NOISE: u64 = 100;
    let all = Measure::ALL.iter().map(|&measure| Difference {
        measure,
        current: measure.of(current, group),
        alternative: measure.of(alternative, group),
    });
    let matters = |it: &Difference| {
        let least = if it.measure.is_time() { NOISE } else { 0 };
        it.current.abs_diff(it.alternative) > least.max(it.current.max(it.alternative) / 10)
    };
    all.filter(matters).collect()
}
