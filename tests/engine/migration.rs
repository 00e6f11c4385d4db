//! Groups that change their protocol, under Kafka's default timeouts. The recordings hold the same
//! rules to a real broker under short ones.

use rebalance_lab::model::{Protocol, Strategy};
use rebalance_lab::scenario::{Scenario, Settings};

use crate::support::{Lab, Outcome, assert_soon_after, lab, plan};

const UP: &str = "rolling_restart, down: 6s, every: 30s, set: { strategy: uniform }";
const DOWN: &str = "rolling_restart, down: 6s, every: 30s, set: { strategy: range }";

fn three(strategy: &str, policy: &str) -> Lab {
    let group = format!("consumers: 3, strategy: {strategy}");
    lab("A: { partitions: 6, rate: 60 }", &group).with(&format!(
        "broker: {{ group.consumer.migration.policy: {policy} }}"
    ))
}

/// Such as `consumer by C1 with 2`.
fn conversions(outcome: &Outcome) -> Vec<String> {
    let all = outcome.group().conversions.iter();
    all.map(|it| format!("{} by {} with {}", it.to, it.consumer, it.members))
        .collect()
}

#[test]
fn the_first_new_member_converts_the_group_and_the_last_converts_it_back() {
    for strategy in ["range", "cooperative-sticky"] {
        let outcome = three(strategy, "bidirectional")
            .at("20s", UP)
            .at("120s", DOWN)
            .run();
        assert_eq!(
            conversions(&outcome),
            ["consumer by C1 with 2", "classic by C3 with 2"]
        );
        assert_soon_after(outcome.group().conversions[0].at_ms, 26_000);
        assert_soon_after(outcome.group().conversions[1].at_ms, 180_000);
        let totals = outcome.totals();
        assert_eq!((totals.duplicates, totals.skipped), (0, 0));
        assert_eq!(outcome.errors(), [""; 0]);
        // Those that joined a KIP-848 group have random ids, so the order of the shares is open.
        let mut shares = outcome.group().assignment.values();
        assert!(shares.len() == 3 && shares.all(|it| it["A"].len() == 2));
    }
}

#[test]
fn a_policy_that_forbids_the_upgrade_fails_each_newcomer_until_the_group_is_empty() {
    for policy in ["downgrade", "disabled"] {
        let outcome = three("range", policy).at("20s", UP).run();
        assert_eq!(
            outcome.errors(),
            ["C1 GROUP_ID_NOT_FOUND", "C2 GROUP_ID_NOT_FOUND"]
        );
        assert_eq!(conversions(&outcome), ["consumer by C3 with 0"]);
        assert_eq!(outcome.assignment(), "C3 A0 A1 A2 A3 A4 A5");
    }
}

#[test]
fn static_members_roll_both_ways_without_a_rebalance() {
    let outcome = lab("A: 6", "consumers: 3, static: true")
        .at("20s", UP)
        .at("120s", DOWN)
        .run();
    assert_eq!(
        conversions(&outcome),
        ["consumer by C1 with 3", "classic by C3 with 3"]
    );
    assert_eq!(outcome.group().rebalances.len(), 1);
}

#[test]
fn a_classic_member_keeps_its_own_session_timeout() {
    let group = "consumers: [{ name: C1, strategy: uniform }]";
    let outcome = lab("A: 2", group)
        .at(
            "10s",
            "start, consumer: C2, set: { config: { session.timeout.ms: 9000 } }",
        )
        .at("30s", "kill, consumer: C2")
        .run();
    let last = outcome.group().rebalances.last().unwrap();
    assert_eq!(last.cause, "session-expired");
    assert!(
        (36_000..=39_010).contains(&last.started_ms),
        "{}",
        last.started_ms
    );
}

#[test]
fn classic_members_alone_get_no_new_target_until_one_joins() {
    let left = three("uniform", "upgrade")
        .at("20s", DOWN)
        .at("120s", "stop, consumer: C2");
    let stranded = left.run();
    assert_eq!(conversions(&stranded), [""; 0]);
    assert_eq!(
        (stranded.group().state, stranded.report.ending),
        ("Assigning", "settled")
    );
    assert_eq!(stranded.findings(), ["C2 stranded"]);
    assert_soon_after(stranded.group().findings[0].at_ms, 120_000);
    assert_eq!(stranded.assignment().matches('A').count(), 4);

    let rescued = left.at("600s", "start, consumer: C2").run();
    assert_eq!(rescued.group().state, "Stable");
    assert_eq!(rescued.assignment().matches('A').count(), 6);
}

#[test]
fn switching_the_protocol_and_back_restores_a_migration() {
    let own = plan(&three("range", "bidirectional").at("20s", UP).yaml());
    let with = |scenario: &Scenario, strategy| scenario.with(&Settings::of_strategy(strategy));
    let switched = with(own.scenario(), Strategy::ServerRange);
    assert_eq!(
        (switched.migration(0), switched.set_aside()),
        (None, vec!["strategy"])
    );
    assert_eq!(with(&switched, Strategy::Range), *own.scenario());
    assert_eq!(
        with(own.scenario(), Strategy::Sticky).migration(0),
        Some(Protocol::Consumer)
    );
}

#[test]
fn offsets_outlast_a_change_of_protocol_in_an_empty_group() {
    let outcome = lab("A: { partitions: 1, rate: 10 }", "consumers: 1")
        .at(
            "20s",
            "restart, consumer: C1, down: 10s, set: { strategy: uniform }",
        )
        .run();
    assert_eq!(conversions(&outcome), ["consumer by C1 with 0"]);
    assert_eq!(outcome.committed(30_100), outcome.committed(25_000));
    assert_eq!(
        (outcome.totals().duplicates, outcome.totals().skipped),
        (0, 0)
    );
}
