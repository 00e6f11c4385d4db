//! A quick slice of `rebalance-lab soak`.

use std::collections::BTreeSet;

use rebalance_lab::scenario::Action;
use rebalance_lab::soak::{examine, of_seed, reached, scenario_of_other_clients, shrunk};

use crate::support::{lab, plan};

const UNDER_BOTH: &[&str] = &[
    "COMMIT_FAILED",
    "GROUP_MAX_SIZE_REACHED",
    "duplicates",
    "skipped",
    "out-of-order",
    "evicted-still-processing",
    "poll-interval-exceeded",
    "session-expired",
    "settled",
    "falling-behind",
];
const UNDER_CLASSIC: &[&str] = &[
    "FENCED_INSTANCE_ID",
    "INCONSISTENT_GROUP_PROTOCOL",
    "left-unowned",
    "partitions-revoked",
];

const UNDER_CONSUMER: &[&str] = &["UNRELEASED_INSTANCE_ID"];
const WHILE_MIGRATING: &[&str] = &["GROUP_ID_NOT_FOUND", "UNKNOWN_SERVER_ERROR"];

#[test]
fn random_runs_break_no_rule_and_reach_the_hard_cases() {
    let mut all = BTreeSet::new();
    for seed in 1..=3_500 {
        let report = examine(&of_seed(seed));
        all.extend(reached(
            &report.unwrap_or_else(|fault| panic!("seed {seed}: {fault}")),
        ));
    }
    for (protocol, own) in [
        ("classic", UNDER_CLASSIC),
        ("consumer", UNDER_CONSUMER),
        ("both", WHILE_MIGRATING),
    ] {
        let hard = UNDER_BOTH.iter().chain(own);
        let missed: Vec<_> = hard.filter(|it| !all.contains(&(**it, protocol))).collect();
        assert!(missed.is_empty(), "no {protocol} run reached {missed:?}");
    }
}

#[test]
fn random_runs_of_other_clients_break_no_rule_and_reach_the_hard_cases() {
    let mut all = BTreeSet::new();
    for seed in 1..=600 {
        let text = scenario_of_other_clients(seed, Some(60_000));
        let report = examine(&text).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
        let client = plan(&text).scenario().groups[0]
            .settings
            .apply(Default::default())
            .client;
        all.extend(reached(&report).into_iter().map(|it| (client.name(), it.0)));
    }
    for client in ["spring", "librdkafka", "kafkajs", "sarama"] {
        for case in ["duplicates", "skipped", "session-expired"] {
            assert!(
                all.contains(&(client, case)),
                "{client} never reached {case}"
            );
        }
    }
}

#[test]
fn shrinking_keeps_only_what_the_outcome_needs() {
    let text = "
topics: { A: { partitions: 2, rate: 50, backlog: 9 }, B: 3 }
groups: { g: { consumers: [C1, C2, C3], strategy: sticky, warm_up: 1s } }
events:
  - { at: 10s, do: add_partitions, topic: B }
  - { at: 22s, do: kill, consumer: C1 }
  - { at: 90s, do: stop, consumer: C2 }";
    let expires = |text: &str| {
        examine(text).is_ok_and(|it| reached(&it).contains(&("session-expired", "classic")))
    };
    let small = shrunk(text, expires);
    assert!(expires(&small));
    let small = plan(&small).scenario().clone();
    let consumer = "C1".to_owned();
    assert!(
        small
            .events
            .iter()
            .map(|it| &it.action)
            .eq([&Action::Kill { consumer }])
    );
    assert!(small.topics.iter().all(|it| it.rate.is_zero()));
    assert!(small.groups[0].settings.is_empty());
}

#[test]
fn a_starting_assignment_that_no_longer_fits_leaves_nothing_unowned() {
    let owners = "consumers: [{ name: C1, owns: { A: [0] } }, { name: C2, owns: { A: [1] } }]";
    for strategy in ["range", "uniform"] {
        let group = lab("A: 2", &format!("{owners}, strategy: {strategy}"));
        let full = "broker: { group.max.size: 1, group.consumer.max.size: 1 }";
        let grown = group.clone().at("1ms", "add_partitions, topic: A");
        for (scenario, partitions) in [(group.with(full), 2), (grown, 3)] {
            let outcome = scenario.run();
            let shares = outcome.group().assignment.values().flatten();
            assert_eq!(shares.map(|it| it.1.len()).sum::<usize>(), partitions);
        }
    }
}

#[test]
fn a_run_may_end_while_the_last_grant_is_on_its_way() {
    let group =
        lab("A: 5", "consumers: 2, strategy: server-range").at("20s", "add_partitions, topic: A");
    let stable = group
        .run()
        .group()
        .rebalances
        .last()
        .expect("it has some")
        .ended_ms;
    let cut = group.with(&format!("duration: {}ms", stable + 1)).run();
    assert_eq!(cut.group().state, "Stable");
}

#[test]
fn a_run_may_end_while_a_patterns_topics_are_on_their_way() {
    for millis in 1..12 {
        let group = lab("A: 1", "pattern: A, strategy: uniform");
        let cut = group.with(&format!("duration: {millis}ms"));
        assert_eq!(examine(&cut.yaml()).err(), None, "{millis} ms");
    }
}

#[test]
fn a_scenario_that_is_refused_is_a_fault() {
    assert_eq!(examine("topics: 7").map_err(|it| it.kind), Err("refused"));
}
