//! The figures that `size --json` prints, and that the JavaScript API returns.

use serde::Serialize;

use super::Workload;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    pub partitions: u64,
    pub backlog: u128,
    /// `None` for never.
    pub drain_ms: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partitions_at_p90: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partitions_for_delay: Option<u64>,
}

impl Workload {
    /// Every figure is rounded up.
    pub fn answer(&self) -> Answer {
        let outcome = self.outcome();
        Answer {
            partitions: self.for_normal(self.processing).partitions,
            backlog: outcome.backlog.ceil(),
            drain_ms: outcome.drain.map(|seconds| (seconds * 1000.into()).ceil()),
            partitions_at_p90: self.p90.map(|each| self.for_normal(each).partitions),
            partitions_for_delay: self.for_delay(self.processing).map(|need| need.partitions),
        }
    }
}

impl Answer {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an answer is numbers")
    }
}
