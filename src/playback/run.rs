//! A run that has reached its end: its trace, and enough checkpoints to look back quickly.

use std::cell::{OnceCell, Ref, RefCell};
use std::rc::Rc;

use super::checkpoint::Checkpoint;
use super::cursor::Cursor;
use super::samples::Sampler;
use super::{Ending, History, Impact, Recovery, Sample, Underway};
use crate::assign::Assignors;
use crate::check::{Finding, Verdict, Violation};
use crate::log::Log;
use crate::model::{ConsumerId, GroupId, Millis};
use crate::scenario::{Plan, Scenario};
use crate::sim::{Frame, RunError, Simulation};
use crate::trace::Event;

#[derive(Debug)]
pub struct Run {
    pub(super) plan: Rc<Plan>,
    pub(super) trace: Vec<Event>,
    pub(super) verdict: Verdict,
    pub(super) checkpoints: Vec<Rc<Checkpoint>>,
    pub(super) head: Simulation,
    pub(super) ending: Ending,
    /// It was kept going past its ending, to last as long as another.
    pub(super) is_prolonged: bool,
    pub(super) histories: Vec<History>,
    pub(super) recoveries: Vec<Recovery>,
    pub(super) impacts: Vec<OnceCell<Impact>>,
    pub(super) quiet: Option<Box<Run>>,
    pub(super) cursor: RefCell<Cursor>,
    pub(super) sampler: RefCell<Sampler>,
}

impl Run {
    pub fn new(plan: Plan) -> Result<Self, RunError> {
        Self::with_assignors(plan, &Assignors::default())
    }

    /// A run that may use custom strategies. Its revisions keep these assignors.
    pub fn with_assignors(plan: Plan, assignors: &Assignors) -> Result<Self, RunError> {
        Underway::new(plan, assignors)?.finish()
    }

    /// The run of another plan, reusing whatever comes before their first difference.
    pub fn revise(&self, plan: Plan) -> Result<Self, RunError> {
        Underway::revising(self, plan)?.finish()
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn scenario(&self) -> &Scenario {
        self.plan.scenario()
    }

    pub fn assignors(&self) -> &Assignors {
        self.head.assignors()
    }

    pub fn end(&self) -> Millis {
        self.head.now()
    }

    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Whether the trace holds for any later time too, because nothing more will happen.
    #[doc(hidden)]
    pub fn is_open_ended(&self) -> bool {
        self.ending == Ending::Settled
            && !self.head.has_outsiders()
            && self
                .scenario()
                .groups
                .iter()
                .all(|it| it.autoscale.is_none())
    }

    /// Whether its costs would stay as they are if it went on. If not, then in a comparison it
    /// must [last as long](Underway::lasting_until) as the other sides.
    pub fn is_conclusive(&self) -> bool {
        self.is_open_ended() && self.recoveries.iter().all(|it| it.is_recovered)
    }

    #[doc(hidden)]
    pub fn is_prolonged(&self) -> bool {
        self.is_prolonged
    }

    #[doc(hidden)]
    pub fn recovery(&self, group: GroupId) -> Recovery {
        self.recoveries[group.index()]
    }

    /// The same run without its events, if this group was behind or not at rest when they began.
    #[doc(hidden)]
    pub fn without_events(&self, group: GroupId) -> Option<&Self> {
        let was_troubled = self.head.tally(group).was_troubled;
        self.quiet.as_deref().filter(|_| was_troubled)
    }

    #[doc(hidden)]
    pub fn events(&self) -> &[Event] {
        &self.trace
    }

    /// The harmful things that happened to a group and that real Kafka does too, in order of time.
    #[doc(hidden)]
    pub fn findings(&self, group: GroupId) -> &[Finding] {
        self.verdict.findings(group)
    }

    /// What the checker holds against the simulator itself. There should be none.
    #[doc(hidden)]
    pub fn violations(&self) -> &[Violation] {
        self.verdict.violations()
    }

    /// The simulation at the end of the run.
    #[doc(hidden)]
    pub fn outcome(&self) -> &Simulation {
        &self.head
    }

    /// Every topic of the run.
    #[doc(hidden)]
    pub fn log(&self) -> &Log {
        self.head.log()
    }

    #[doc(hidden)]
    pub fn name(&self, consumer: ConsumerId) -> &Rc<str> {
        self.head.consumer_name(consumer)
    }

    #[doc(hidden)]
    pub fn history(&self, group: GroupId) -> &History {
        &self.histories[group.index()]
    }

    /// A group at any time. Past the limits of a run, time stands still.
    #[doc(hidden)]
    pub fn frame(&self, group: GroupId, at: Millis) -> Frame {
        while !self.approach(at) {}
        self.cursor.borrow().simulation.frame(group)
    }

    /// Does a little of the work for a [`frame`](Self::frame), and says whether that was the last.
    #[doc(hidden)]
    pub fn approach(&self, at: Millis) -> bool {
        self.cursor.borrow_mut().approach(at, self.last_copy_by(at))
    }

    /// How far [`approach`](Self::approach) has got, from 0 to 1.
    #[doc(hidden)]
    pub fn share_of_way_to(&self, at: Millis) -> f64 {
        let (from, now) = (
            self.last_copy_by(at).now(),
            self.cursor.borrow().simulation.now(),
        );
        match (from..=at).contains(&now) {
            true => (now - from + 1) as f64 / (at - from + 1) as f64,
            false => 0.0,
        }
    }

    fn last_copy_by(&self, at: Millis) -> &Simulation {
        let during = self.checkpoints.iter().map(|it| &it.simulation);
        let last = during.chain([&self.head]).rfind(|it| it.now() <= at);
        last.expect("the first checkpoint is at time 0")
    }

    /// The first time for which [`samples`](Self::samples) would have to simulate.
    #[doc(hidden)]
    pub fn unsampled_from(&self) -> Millis {
        self.sampler.borrow().next
    }

    /// A group's throughput, lag and wait, from time 0 up to `until`.
    #[doc(hidden)]
    pub fn samples(&self, group: GroupId, until: Millis) -> Ref<'_, [Sample]> {
        self.sampler
            .borrow_mut()
            .extend(self.scenario().groups.len(), until);
        Ref::map(self.sampler.borrow(), |sampler| sampler.until(group, until))
    }
}
