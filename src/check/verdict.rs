//! What the checker has to say.

use crate::model::{CompactSort, ConsumerId, GroupId, Millis, Partition, Partitions};

/// Something harmful that real Kafka does too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub at: Millis,
    pub kind: FindingKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FindingKind {
    /// From the finding's time on it was out of the group, and processed this many more records.
    EvictedStillProcessing { consumer: ConsumerId, records: u64 },
    /// A static member's return took the place of the rebalance that these were waiting for.
    LeftUnowned {
        returned: ConsumerId,
        partitions: Partitions,
    },
    /// Only classic members are left in a KIP-848 group, and their heartbeats bring no new target.
    Stranded {
        /// The last to come, go or convert the group.
        after: ConsumerId,
        partitions: Partitions,
    },
}

impl FindingKind {
    /// The value of `kind` in a report.
    pub fn name(&self) -> &'static str {
        match self {
            Self::EvictedStillProcessing { .. } => "evicted-still-processing",
            Self::LeftUnowned { .. } => "left-unowned",
            Self::Stranded { .. } => "stranded",
        }
    }
}

/// Something that Kafka would not do: a defect of the simulator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub at: Millis,
    pub group: GroupId,
    pub kind: ViolationKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ViolationKind {
    GrantedTwice {
        partition: Partition,
        consumers: [ConsumerId; 2],
    },
    GenerationOutOfOrder {
        last: u32,
        next: u32,
    },
    /// A total of the report is not what the trace adds up to.
    Miscounted {
        total: &'static str,
        claimed: u64,
        counted: u64,
    },
    /// Records of this partition are beyond its end, or are neither processed, skipped nor pending.
    Unaccounted(Partition),
    NeverSettled,
    Unowned(Partitions),
    BrokenPodRule(&'static str),
}

impl ViolationKind {
    pub(super) fn granted_twice(partition: Partition, one: ConsumerId, other: ConsumerId) -> Self {
        Self::GrantedTwice {
            partition,
            consumers: [one, other],
        }
    }

    /// The value of `kind` in a report.
    pub fn name(&self) -> &'static str {
        match self {
            Self::GrantedTwice { .. } => "granted-twice",
            Self::GenerationOutOfOrder { .. } => "generation-out-of-order",
            Self::Miscounted { .. } => "miscounted",
            Self::Unaccounted(_) => "unaccounted",
            Self::NeverSettled => "never-settled",
            Self::Unowned(_) => "unowned",
            Self::BrokenPodRule(_) => "broken-pod-rule",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    findings: Vec<Vec<Finding>>,
    violations: Vec<Violation>,
}

impl Verdict {
    /// In order of time.
    pub fn findings(&self, group: GroupId) -> &[Finding] {
        &self.findings[group.index()]
    }

    pub fn violations(&self) -> &[Violation] {
        &self.violations
    }

    pub(super) fn add(&mut self, group: GroupId, mut remarks: Remarks) {
        remarks.findings.compact_sort_by_key(|finding| finding.at);
        self.findings.push(remarks.findings);
        let violations = remarks.violations.into_iter();
        self.violations
            .extend(violations.map(|(at, kind)| Violation { at, group, kind }));
    }
}

/// One group's findings and violations so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Remarks {
    pub findings: Vec<Finding>,
    violations: Vec<(Millis, ViolationKind)>,
}

impl Remarks {
    const MOST_FINDINGS: usize = 1000;
    /// Those after the first few are their consequences.
    const MOST_VIOLATIONS: usize = 20;

    /// Says where the finding is kept, if there is room for it.
    pub fn finding(&mut self, at: Millis, kind: FindingKind) -> Option<usize> {
        (self.findings.len() < Self::MOST_FINDINGS).then(|| {
            self.findings.push(Finding { at, kind });
            self.findings.len() - 1
        })
    }

    pub fn violation(&mut self, at: Millis, kind: ViolationKind) {
        if self.violations.len() < Self::MOST_VIOLATIONS {
            self.violations.push((at, kind));
        }
    }
}
