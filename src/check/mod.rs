//! Checks a run from the outside. It keeps its own books from the trace, and shares no logic with
//! the coordinator, the client or the ledger, so a defect in them shows as a disagreement.

mod epochs;
mod ownership;
mod pods;
mod records;
mod settling;
mod verdict;

pub use verdict::{Finding, FindingKind, Verdict, Violation, ViolationKind};

use crate::model::GroupId;
use crate::sim::Simulation;
use crate::trace::{Event, Observer};
use epochs::Epochs;
use ownership::Ownership;
use pods::PodBooks;
use records::Tally;
use settling::Settling;
use verdict::Remarks;

/// A clone is a checkpoint.
#[derive(Clone, Debug)]
pub struct Checker {
    groups: Vec<GroupCheck>,
}

#[derive(Clone, Debug, Default)]
struct GroupCheck {
    ownership: Ownership,
    epochs: Epochs,
    pods: PodBooks,
    tally: Tally,
    settling: Settling,
    remarks: Remarks,
}

impl GroupCheck {
    fn observe(&mut self, event: &Event) {
        self.ownership.observe(event, &mut self.remarks);
        self.epochs.observe(event, &mut self.remarks);
        self.pods.observe(event, &mut self.remarks);
        self.tally.observe(event);
        self.settling.observe(event);
    }
}

impl Observer for Checker {
    fn observe(&mut self, event: Event) {
        self.watch(&event);
    }
}

impl Checker {
    pub fn new(groups: usize) -> Self {
        Self {
            groups: vec![GroupCheck::default(); groups],
        }
    }

    pub(crate) fn watch(&mut self, event: &Event) {
        match event.group {
            Some(group) => self.groups[group.index()].observe(event),
            None => self.groups.iter_mut().for_each(|it| it.observe(event)),
        }
    }

    /// Holds what it has seen against what the simulation claims at the end.
    pub fn conclude(mut self, simulation: &Simulation) -> Verdict {
        for group in (0..self.groups.len()).map(GroupId::from_index) {
            simulation.records(group, &mut self);
        }
        let (mut verdict, claims_rest) = (Verdict::default(), simulation.is_settled());
        for (group, mut check) in (0..).map(GroupId).zip(self.groups) {
            let (frame, remarks) = (simulation.frame(group), &mut check.remarks);
            check.tally.audit(&frame, remarks);
            if let Some(pods) = &simulation.plan().scenario().groups[group.index()].pods {
                check.pods.audit(pods, frame.at, remarks);
            }
            let broker = simulation.broker();
            if claims_rest || check.settling.is_overdue(frame.at, &broker) {
                if check.settling.is_rebalancing() && !check.ownership.is_stranded() {
                    remarks.violation(frame.at, ViolationKind::NeverSettled);
                } else if !check.settling.is_in_flight(frame.at) {
                    check.ownership.audit(&frame.log, frame.at, remarks);
                }
            }
            verdict.add(group, check.remarks);
        }
        verdict
    }
}
