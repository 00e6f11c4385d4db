//! A generous guess at a run's memory, before it has begun.

use rebalance_lab::scenario::{Action, GroupSpec, Scenario};

/// Bytes for all the runs that go on at once.
const BUDGET: u64 = 2_000_000_000;
/// Bytes for each partition of each group.
const STATE: u64 = 600;
/// Bytes that one assignment leaves behind, for each partition and for each member.
const ASSIGNED: [u64; 2] = [25, 60];

pub fn runs_that_fit(scenario: &Scenario) -> usize {
    let topics = scenario.topics.iter();
    let mut partitions: u64 = topics.map(|it| u64::from(it.partitions)).sum();
    let size = |it: &GroupSpec| {
        it.autoscale
            .map_or(0, |it| it.max.into())
            .max(it.size() as u64)
    };
    let mut consumers = scenario.groups.iter().map(size).max().unwrap_or(0);
    let mut rolls = 0;
    for event in &scenario.events {
        match &event.action {
            Action::CreateTopic(topic) => partitions += u64::from(topic.partitions),
            Action::AddPartitions { count, .. } => partitions += u64::from(*count),
            Action::Scale { to } => consumers = consumers.max((*to).into()),
            Action::Start { .. } => consumers += 1,
            Action::RollingRestart { .. } | Action::Rollout { .. } => rolls += 1,
            _ => {}
        }
    }
    // A restart makes two, and other events hardly more.
    let assignments = 2 * (rolls * consumers + scenario.events.len() as u64);
    let history = assignments * (ASSIGNED[0] * partitions + ASSIGNED[1] * consumers);
    let state = STATE * partitions * scenario.groups.len() as u64;
    (BUDGET / (state + history).max(1)).max(1) as usize
}

#[test]
fn a_group_counts_with_the_size_that_it_grows_to() {
    let fitting = |events: &str| {
        let text = format!("topics: {{ A: 100000 }}\ngroups: {{ g: {{}} }}\nevents: [{events}]");
        runs_that_fit(
            rebalance_lab::scenario::Plan::read(&text)
                .unwrap()
                .scenario(),
        )
    };
    let roll = "{ at: 2m, do: rolling_restart }";
    assert!(fitting(roll) >= 8);
    assert_eq!(
        fitting(&format!("{{ at: 1m, do: scale, to: 240 }}, {roll}")),
        1
    );
}
