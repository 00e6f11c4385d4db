//! The checker notices a trace that has been tampered with.

use std::rc::Rc;

use rebalance_lab::check::Checker;
use rebalance_lab::model::{ConsumerId, Millis};
use rebalance_lab::sim::Simulation;
use rebalance_lab::trace::{Callback, ConsumerFact, CoordinatorFact, Event, Fact, Observer};

use crate::support::{Lab, lab, plan};

const END: Millis = 60_000;

/// The violations in a run with one handover, once `doctor` has changed or dropped each event.
fn violations(doctor: impl FnMut(&mut Event) -> bool) -> Vec<&'static str> {
    violations_in(&handover(), doctor)
}

fn handover() -> Lab {
    lab("A: { partitions: 2, rate: 20 }", "").at("20s", "start, consumer: C2")
}

fn violations_in(scenario: &Lab, mut doctor: impl FnMut(&mut Event) -> bool) -> Vec<&'static str> {
    let mut simulation = Simulation::new(Rc::new(plan(&scenario.yaml())));
    let (mut trace, mut checker) = (Vec::new(), Checker::new(1));
    simulation.run_until(END, &mut trace).unwrap();
    trace.retain_mut(&mut doctor);
    trace.into_iter().for_each(|event| checker.observe(event));
    let verdict = checker.conclude(&simulation);
    let mut names: Vec<_> = verdict
        .violations()
        .iter()
        .map(|it| it.kind.name())
        .collect();
    names.dedup();
    names
}

fn changing(mut change: impl FnMut(&mut Fact)) -> Vec<&'static str> {
    violations(|event| {
        change(&mut event.fact);
        true
    })
}

fn is_callback(event: &Event, consumer: u32, wanted: Callback) -> bool {
    matches!(event.fact, Fact::Consumer(id, ConsumerFact::Callback { callback, .. }) if id == ConsumerId(consumer) && callback == wanted)
}

#[test]
fn an_honest_trace_passes() {
    assert_eq!(violations(|_| true), [""; 0]);
}

#[test]
fn one_partition_in_two_shares() {
    let found = changing(|fact| {
        if let Fact::Coordinator(CoordinatorFact::Stable { assignment, .. }) = fact {
            let first = assignment[0].1.clone();
            *assignment = assignment
                .iter()
                .map(|(id, _)| (*id, first.clone()))
                .collect();
        }
    });
    assert_eq!(found, ["granted-twice"]);
}

#[test]
fn a_partition_handed_over_before_it_was_given_up() {
    assert_eq!(
        violations(|event| !is_callback(event, 0, Callback::Revoked)),
        ["granted-twice"]
    );
}

#[test]
fn a_generation_that_does_not_rise() {
    let found = changing(|fact| {
        if let Fact::Coordinator(CoordinatorFact::JoinCompleted { generation, .. }) = fact {
            *generation = 1;
        }
    });
    assert_eq!(found, ["generation-out-of-order"]);
}

#[test]
fn a_partition_that_never_reaches_its_owner() {
    assert_eq!(
        violations(|event| !is_callback(event, 1, Callback::Assigned)),
        ["unowned"]
    );
}

#[test]
fn a_rebalance_that_never_ends() {
    let is_second = |event: &Event| {
        matches!(
            event.fact,
            Fact::Coordinator(CoordinatorFact::Stable { generation: 2, .. })
        )
    };
    assert_eq!(violations(|event| !is_second(event)), ["never-settled"]);
}

#[test]
fn committed_records_that_nobody_processed() {
    assert_eq!(
        violations(|event| !event.is_routine()),
        ["miscounted", "unaccounted"]
    );
}

#[test]
fn a_repeat_that_the_totals_miss() {
    let found = changing(|fact| {
        if let Fact::Consumer(_, ConsumerFact::Processed(_, offsets)) = fact {
            offsets.start = 0;
        }
    });
    assert_eq!(found, ["miscounted"]);
}

#[test]
fn a_record_that_was_never_produced() {
    let found = changing(|fact| {
        if let Fact::Consumer(_, ConsumerFact::Processed(_, offsets)) = fact {
            offsets.end += 1000;
        }
    });
    assert_eq!(found, ["miscounted", "unaccounted"]);
}

#[test]
fn a_new_coordinator_that_loads_an_older_generation() {
    let scenario = handover().at("20100ms", "move_coordinator, down: 1s");
    let found = violations_in(&scenario, |event| {
        if let Fact::Coordinator(CoordinatorFact::Loaded { generation, .. }) = &mut event.fact {
            *generation -= 1;
        }
        true
    });
    assert_eq!(found, ["generation-out-of-order"]);
}
