//! Takes each fact as it happens: into the checker, each group's history, and the trace.

use super::History;
use super::fold::Fold;
use crate::check::Checker;
use crate::sim::{Limit, Spent};
use crate::trace::{CoordinatorFact, Event, Fact, Observer};

/// How much of a run is remembered. Its report is the same whichever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keep {
    /// Only what reports and comparisons need.
    Figures,
    /// The trace too, as a transcript needs it.
    Trace,
    /// Checkpoints too, so that frames and revisions need not begin at the start.
    Everything,
}

pub(super) struct Recorder {
    pub keep: Keep,
    pub trace: Vec<Event>,
    /// Of all but steps, and whether or not the facts are kept.
    pub spent: Spent,
    pub checker: Checker,
    folds: Vec<Fold>,
}

impl Recorder {
    /// `checker` has seen `earlier` already.
    pub fn new(groups: usize, checker: Checker, earlier: &[Event]) -> Self {
        let mut recorder = Self {
            keep: Keep::Everything,
            trace: Vec::with_capacity(earlier.len()),
            spent: Spent::default(),
            checker,
            folds: (0..groups).map(|_| Fold::default()).collect(),
        };
        earlier.iter().for_each(|it| recorder.record(it.clone()));
        recorder
    }

    fn record(&mut self, event: Event) {
        self.spent[Limit::Facts as usize] += 1;
        if let Fact::Coordinator(
            CoordinatorFact::Stable {
                assignment: shares, ..
            }
            | CoordinatorFact::TargetAssigned { target: shares, .. },
        ) = &event.fact
        {
            let partitions = shares.iter().map(|(_, share)| share.len() as u64);
            self.spent[Limit::Partitions as usize] += partitions.sum::<u64>();
            self.spent[Limit::Members as usize] += shares.len() as u64;
        }
        let folds = match event.group {
            Some(group) => &mut self.folds[group.index()..=group.index()],
            None => &mut self.folds,
        };
        folds.iter_mut().for_each(|it| it.take(&event, self.keep));
        if self.keep >= Keep::Trace {
            self.trace.push(event);
        }
    }

    pub fn finish(mut self) -> (Vec<Event>, Checker, Vec<History>) {
        self.trace.shrink_to_fit();
        let histories = self.folds.into_iter().map(Fold::finish).collect();
        (self.trace, self.checker, histories)
    }
}

impl Observer for Recorder {
    fn observe(&mut self, event: Event) {
        self.checker.watch(&event);
        if !event.is_routine() {
            self.record(event);
        }
    }

    fn passed_limit(&self) -> Option<Limit> {
        (Limit::ALL.into_iter()).find(|it| self.spent[*it as usize] > it.most())
    }
}
