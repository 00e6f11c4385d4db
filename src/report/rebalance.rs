//! One rebalance in a report, with or without its assignments.

use serde::{Serialize, Serializer};

use super::{NamedAssignment, named};
use crate::model::Millis;
use crate::playback::{Holdings, Rebalance, Run};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RebalanceReport<Assignment = NamedAssignment> {
    pub generation: u32,
    pub started_ms: Millis,
    pub ended_ms: Millis,
    pub cause: &'static str,
    pub trigger: &'static str,
    pub strategy: &'static str,
    #[serde(skip_serializing_if = "is_left_out")]
    pub before: Assignment,
    #[serde(skip_serializing_if = "is_left_out")]
    pub after: Assignment,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Assignment>,
    pub moved: usize,
    pub fewest_moves: u32,
    pub revoked: u32,
}

/// It has nothing for `before`, `after` and `target`.
pub type RebalanceSummary = RebalanceReport<()>;

/// A summary has `()` in the place of an assignment.
fn is_left_out<Assignment>(_: &Assignment) -> bool {
    size_of::<Assignment>() == 0
}

impl<Assignment> RebalanceReport<Assignment> {
    fn with(
        it: &Rebalance,
        held: Holdings,
        [before, after]: [Assignment; 2],
        target: Option<Assignment>,
    ) -> Self {
        Self {
            generation: it.generation,
            started_ms: it.started,
            ended_ms: it.ended,
            cause: it.cause.name(),
            trigger: it.trigger.name(),
            strategy: it.strategy.name(),
            before,
            after,
            target,
            moved: it.moved(),
            fewest_moves: it.fewest_moves_from(held),
            revoked: it.cost.revoked,
        }
    }
}

impl RebalanceReport {
    pub(super) fn of(run: &Run, it: &Rebalance) -> Self {
        let by_name = |all: &Holdings| named(run, all.iter().map(|(id, share)| (*id, &share[..])));
        let target = it.target.as_ref();
        let target = target.map(|all| named(run, all.iter().map(|(id, share)| (*id, &share[..]))));
        let held = it.holdings_before();
        let both = [&held, &it.holdings()].map(by_name);
        Self::with(it, held, both, target)
    }
}

impl RebalanceSummary {
    pub(super) fn of(it: &Rebalance) -> Self {
        Self::with(it, it.holdings_before(), [(), ()], None)
    }
}

pub(super) struct OneByOne<'a>(pub &'a Run, pub &'a [Rebalance]);

impl Serialize for OneByOne<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|it| <RebalanceReport>::of(self.0, it)))
    }
}
