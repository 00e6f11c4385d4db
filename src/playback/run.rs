//! Runs a plan to its end, keeping the trace and enough checkpoints to look back quickly.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::ending::Watch;
use super::samples::Sampler;
use super::{Ending, History, Sample};
use crate::assign::Assignors;
use crate::check::{Checker, Finding, Verdict, Violation};
use crate::log::Log;
use crate::model::time::SECOND;
use crate::model::{ConsumerId, GroupId, Millis};
use crate::scenario::{Plan, Scenario, limits};
use crate::sim::{Frame, RunError, Simulation};
use crate::trace::{Event, Observer};

const MOST_CHECKPOINTS: usize = 32;

#[derive(Debug)]
pub struct Run {
    plan: Rc<Plan>,
    trace: Vec<Event>,
    verdict: Verdict,
    checkpoints: Vec<Rc<Checkpoint>>,
    head: Simulation,
    ending: Ending,
    histories: Vec<History>,
    cursor: RefCell<Simulation>,
    sampler: RefCell<Sampler>,
}

#[derive(Debug)]
struct Checkpoint {
    simulation: Simulation,
    checker: Checker,
    facts: usize,
}

struct Recorder {
    trace: Vec<Event>,
    checker: Checker,
}

impl Observer for Recorder {
    fn observe(&mut self, event: Event) {
        self.checker.watch(&event);
        if !event.is_routine() {
            self.trace.push(event);
        }
    }

    fn is_full(&self) -> bool {
        self.trace.len() > limits::FACTS
    }
}

impl Run {
    pub fn new(plan: Plan) -> Result<Self, RunError> {
        Self::with_assignors(plan, &Assignors::default())
    }

    /// A run that may use custom strategies. Its revisions keep these assignors.
    pub fn with_assignors(plan: Plan, assignors: &Assignors) -> Result<Self, RunError> {
        let plan = Rc::new(plan);
        let start = Checkpoint {
            simulation: Simulation::with_assignors(plan.clone(), assignors.clone()),
            checker: Checker::new(plan.scenario().groups.len()),
            facts: 0,
        };
        Self::resume(plan, vec![Rc::new(start)], &[])
    }

    /// The run of another plan, reusing whatever comes before their first difference.
    pub fn revise(&self, plan: Plan) -> Result<Self, RunError> {
        let Some(before) = shared_until(&self.plan, &plan) else {
            return Self::with_assignors(plan, self.assignors());
        };
        let usable = self
            .checkpoints
            .partition_point(|it| it.simulation.now() < before)
            .max(1);
        Self::resume(
            Rc::new(plan),
            self.checkpoints[..usable].to_vec(),
            self.events(),
        )
    }

    fn resume(
        plan: Rc<Plan>,
        mut checkpoints: Vec<Rc<Checkpoint>>,
        trace: &[Event],
    ) -> Result<Self, RunError> {
        let restore = |checkpoint: &Checkpoint| checkpoint.simulation.under(plan.clone());
        let last = &checkpoints[checkpoints.len() - 1];
        let mut head = restore(last);
        for strategy in plan.scenario().strategies() {
            head.assignors()
                .require(strategy)
                .map_err(RunError::Unregistered)?;
        }
        let mut recorder = Recorder {
            trace: trace[..last.facts].to_vec(),
            checker: last.checker.clone(),
        };
        let mut watch = Watch::default();
        let ending = loop {
            let until =
                (head.now() + SECOND).min(plan.scenario().duration.unwrap_or(limits::DURATION));
            head.run_until(until, &mut recorder)?;
            if let Some(ending) = watch.ending(&head, plan.scenario()) {
                break ending;
            }
            keep_checkpoint(&mut checkpoints, &head, &recorder);
        };
        let start = restore(&checkpoints[0]);
        Ok(Self {
            histories: History::of_groups(plan.scenario().groups.len(), &recorder.trace),
            cursor: RefCell::new(start.clone()),
            sampler: RefCell::new(Sampler::new(start)),
            plan,
            trace: recorder.trace,
            verdict: recorder.checker.conclude(&head),
            checkpoints,
            head,
            ending,
        })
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
    pub fn is_open_ended(&self) -> bool {
        self.ending == Ending::Settled
            && !self.head.has_outsiders()
            && self
                .scenario()
                .groups
                .iter()
                .all(|it| it.autoscale.is_none())
    }

    pub fn events(&self) -> &[Event] {
        &self.trace
    }

    /// The harmful things that happened to a group and that real Kafka does too, in order of time.
    pub fn findings(&self, group: GroupId) -> &[Finding] {
        self.verdict.findings(group)
    }

    /// What the checker holds against the simulator itself. There should be none.
    pub fn violations(&self) -> &[Violation] {
        self.verdict.violations()
    }

    /// The simulation at the end of the run.
    pub fn outcome(&self) -> &Simulation {
        &self.head
    }

    /// Every topic of the run.
    pub fn log(&self) -> &Log {
        self.head.log()
    }

    pub fn name(&self, consumer: ConsumerId) -> &Rc<str> {
        self.head.consumer_name(consumer)
    }

    pub fn history(&self, group: GroupId) -> &History {
        &self.histories[group.index()]
    }

    /// A group at any time. Past the limits of a run, time stands still.
    pub fn frame(&self, group: GroupId, at: Millis) -> Frame {
        let mut cursor = self.cursor.borrow_mut();
        let passed = self
            .checkpoints
            .partition_point(|it| it.simulation.now() <= at);
        let nearest = if self.end() <= at {
            &self.head
        } else {
            &self.checkpoints[passed - 1].simulation
        };
        if !(nearest.now()..=at).contains(&cursor.now()) {
            *cursor = nearest.under(self.plan.clone());
        }
        cursor.run_until(at.min(limits::DURATION), &mut ()).ok();
        cursor.frame(group)
    }

    /// A group's throughput, lag and wait, from time 0 up to `until`.
    pub fn samples(&self, group: GroupId, until: Millis) -> Ref<'_, [Sample]> {
        self.sampler
            .borrow_mut()
            .extend(self.scenario().groups.len(), until);
        Ref::map(self.sampler.borrow(), |sampler| sampler.until(group, until))
    }
}

/// The time before which two plans give the same run, unless they differ from the start.
fn shared_until(old: &Plan, new: &Plan) -> Option<Millis> {
    let (a, b) = (old.scenario(), new.scenario());
    if (a.seed, &a.broker, &a.topics, &a.groups) != (b.seed, &b.broker, &b.topics, &b.groups) {
        return None;
    }
    let event = |plan: &'_ Plan, index: usize| {
        plan.events()
            .get(index)
            .map(|it| (plan.event(it).clone(), it.group))
    };
    let same = (0..).take_while(|index| {
        event(old, *index).is_some() && event(old, *index) == event(new, *index)
    });
    let same = same.count();
    let differences = [event(old, same), event(new, same)]
        .into_iter()
        .flatten()
        .map(|(event, _)| event.at);
    // The watch for the end starts at the last event, and must see every second after it.
    let last = b.events.iter().map(|event| event.at).max().unwrap_or(0);
    differences.chain([last]).chain(b.duration).min()
}

/// Checkpoints grow sparser as the run grows longer, so their number stays bounded.
fn keep_checkpoint(checkpoints: &mut Vec<Rc<Checkpoint>>, head: &Simulation, recorder: &Recorder) {
    let spacing = (head.now() / SECOND / MOST_CHECKPOINTS as u64 + 1)
        .next_power_of_two()
        .max(8)
        * SECOND;
    if head.now().is_multiple_of(spacing) {
        checkpoints.retain(|it| it.simulation.now().is_multiple_of(spacing));
        checkpoints.push(Rc::new(Checkpoint {
            simulation: head.clone(),
            checker: recorder.checker.clone(),
            facts: recorder.trace.len(),
        }));
    }
}
