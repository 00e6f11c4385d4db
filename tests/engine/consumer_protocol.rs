//! KIP-848: epochs, targets and reconciliation. The expected values follow from its rules.

use rebalance_lab::model::{GroupState, Progress};

use crate::support::{Lab, assert_in, assert_soon_after, lab, shares};

fn ranged(topics: &str, settings: &str) -> Lab {
    lab(topics, &format!("strategy: server-range, {settings}"))
}

/// Static members sort by name, so `server-range` gives them known blocks.
fn statics(topics: &str, settings: &str) -> Lab {
    ranged(topics, &format!("static: true, {settings}"))
}

#[test]
fn the_first_member_gets_everything_at_epoch_two_and_the_rest_share_one_later_target() {
    let outcome = statics("A: 6", "consumers: 3").run();
    assert_eq!(
        outcome.each(|it| (it.generation, shares(&it.after), it.moved, it.revoked)),
        [
            (2, "C1 A0 A1 A2 A3 A4 A5".to_owned(), 0, 0),
            (4, "C1 A0 A1; C2 A2 A3; C3 A4 A5".to_owned(), 4, 4)
        ]
    );
    assert_soon_after(outcome.first("target for epoch 4"), 5_000);
    assert_eq!(outcome.frame(2_000).state, GroupState::Assigning);
    assert!(outcome.never("JoinGroup") && outcome.never("SyncGroup"));
    assert!(
        outcome
            .frame(20_000)
            .consumers
            .iter()
            .all(|it| !it.is_leader)
    );
}

#[test]
fn without_an_assignment_interval_every_join_gets_its_own_target() {
    let outcome = statics("A: 6", "consumers: 3")
        .with("broker: { group.consumer.assignment.interval.ms: 0 }")
        .run();
    assert_eq!(outcome.each(|it| it.generation), [2, 3, 4]);
    let superseded = outcome.rebalance(1);
    assert_eq!(superseded.ended_ms, outcome.first("target for epoch 4"));
    assert_eq!(
        superseded.target.as_ref().map(shares).unwrap(),
        "C1 A0 A1 A2; C2 A3 A4 A5"
    );
    assert_eq!((superseded.moved, outcome.totals().moved), (0, 4));
}

#[test]
fn a_move_takes_the_old_owners_heartbeat_and_then_the_new_owners() {
    let outcome = statics("A: { partitions: 2, rate: 100 }", "consumers: 1")
        .at("22s", "start, consumer: C2")
        .run();
    assert_eq!(
        outcome.callbacks("C1"),
        ["Assigned(A-0 A-1)", "Revoked(A-1)", "Assigned()"]
    );
    assert_eq!(outcome.callbacks("C2"), ["Assigned()", "Assigned(A-1)"]);
    assert_soon_after(outcome.first("C1 onPartitionsRevoked"), 25_000);
    assert_soon_after(outcome.first("C2 onPartitionsAssigned(A-1)"), 27_000);
    let states = |at| {
        let members = outcome
            .frame(at)
            .consumers
            .into_iter()
            .filter_map(|it| it.member);
        members
            .map(|it| (it.holding.epoch, it.holding.progress))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        states(24_000),
        [(2, Progress::Stable), (3, Progress::Unreleased)]
    );
    assert_eq!(
        states(26_000),
        [(3, Progress::Stable), (3, Progress::Unreleased)]
    );
    // Only the partition that moves is unread, and only between the two.
    assert_in(outcome.totals().unread_ms, 1_950..2_050);
    assert_eq!(
        (outcome.totals().duplicates, outcome.totals().skipped),
        (0, 0)
    );
}

#[test]
fn a_slow_member_holds_up_only_what_it_must_give_up() {
    let outcome = statics("A: 6", "consumers: 2")
        .at("20s", "stall, consumer: C1, for: 1m")
        .at("21s", "start, consumer: C3")
        .run();
    // C2 has and gives two to C3; its new A-2 is C1's until the stall ends.
    assert_in(
        outcome.first("C3 onPartitionsAssigned(A-4 A-5)"),
        21_000..32_000,
    );
    assert_in(
        outcome.first("C2 onPartitionsAssigned(A-2)"),
        80_000..85_100,
    );
    let member = outcome.frame(60_000).consumers.remove(0).member.unwrap();
    assert_eq!(
        (member.holding.epoch, member.holding.progress),
        (3, Progress::Unrevoked)
    );
}

#[test]
fn a_crash_is_noticed_after_the_brokers_session_timeout_and_nobody_revokes() {
    let outcome = lab("A: 6", "consumers: 3, strategy: uniform")
        .with("broker: { group.consumer.session.timeout.ms: 20000 }")
        .at("31s", "kill, consumer: C2")
        .run();
    let last = outcome.group().rebalances.last().unwrap();
    assert_eq!(
        (last.cause, last.moved, last.fewest_moves, last.revoked),
        ("session-expired", 2, 2, 0)
    );
    assert_soon_after(last.started_ms, 30_000 + 20_000);
    assert_in(last.ended_ms - last.started_ms, 0..5_050);
}

#[test]
fn a_member_that_was_cut_off_for_too_long_loses_its_partitions_and_rejoins_under_its_own_id() {
    let outcome = ranged("A: 2", "consumers: 2")
        .at("20s", "disconnect, consumer: C1, for: 1m")
        .run();
    assert_soon_after(outcome.first("UNKNOWN_MEMBER_ID"), 80_000);
    assert_soon_after(outcome.first("C1 onPartitionsLost"), 80_000);
    let [before, after] = [19_000, 95_000].map(|at| outcome.frame(at).consumers.remove(0));
    assert_eq!(
        (before.member_id, before.owned),
        (after.member_id, after.owned)
    );
}

#[test]
fn a_late_poll_leaves_the_group_and_the_commit_after_it_fails() {
    let settings = "consumers: 2, commit: sync, processing: 100ms, config: { max.poll.interval.ms: 10000, max.poll.records: 5 }";
    let outcome = ranged("A: { partitions: 2, backlog: 1000 }", settings)
        .at("20250ms", "stall, consumer: C1, for: 30s")
        .run();
    assert!(outcome.causes().contains(&"poll-interval-exceeded"));
    assert_eq!(outcome.errors(), ["C1 COMMIT_FAILED"]);
    assert_eq!(outcome.group().errors[0].reason, Some("UNKNOWN_MEMBER_ID"));
    assert_eq!(outcome.totals().duplicates, 5);
}

#[test]
fn a_member_that_never_finishes_revoking_is_removed() {
    let settings = "consumers: 1, wind_down: 7s, config: { max.poll.interval.ms: 10000 }";
    let outcome = statics("A: 2, B: 2", settings)
        .at("19s", "stall, consumer: C1, for: 9s")
        .at("17s", "start, consumer: C2")
        .run();
    assert_soon_after(
        outcome.first("removes C1: it missed the rebalance timeout"),
        30_000,
    );
}

#[test]
fn a_static_restart_raises_no_epoch() {
    let outcome = statics("A: 2", "consumers: 2")
        .at("20s", "restart, consumer: C1, down: 10s")
        .run();
    assert_eq!(outcome.each(|it| it.generation), [2, 3]);
    assert!(
        outcome.frame(25_000).consumers[0]
            .member
            .as_ref()
            .unwrap()
            .is_away
    );
    assert_eq!(outcome.assignment(), "C1 A0; C2 A1");
}

#[test]
fn a_crashed_static_member_keeps_its_instance_id_until_its_session_expires() {
    let crashed = statics("A: 2", "consumers: 2").at("21s", "kill, consumer: C1");
    let early = crashed.clone().at("30s", "start, consumer: C1").run();
    assert_eq!(early.errors(), ["C1 UNRELEASED_INSTANCE_ID"]);
    assert_eq!(early.assignment(), "C2 A0 A1");
    let late = crashed.at("70s", "start, consumer: C1").run();
    assert_eq!(
        (late.errors().len(), late.assignment().as_str()),
        (0, "C1 A0; C2 A1")
    );
}

#[test]
fn the_coordinator_notices_added_partitions_at_the_next_heartbeat() {
    let outcome = ranged("A: 1", "consumers: 1")
        .at("21s", "add_partitions, topic: A, count: 1")
        .run();
    assert_eq!(outcome.causes()[1..], ["metadata-changed"]);
    assert_soon_after(outcome.rebalance(1).ended_ms, 25_000);
}

#[test]
fn the_broker_matches_its_patterns_within_seconds_and_a_client_only_when_it_refreshes() {
    let found = |key: &str| {
        let outcome = ranged("a1: 1, b: 1", &format!("{key}: 'a.*'"))
            .at("21s", "create_topic, topic: a2, partitions: 1")
            .run();
        assert_eq!(outcome.assignment(), "C1 a10 a20");
        outcome.first("Assigned(a2-0)")
    };
    assert_in(found("broker_pattern"), 25_000..30_050);
    assert_in(found("pattern"), 300_000..305_100);
}

#[test]
fn the_most_requested_assignor_runs_and_otherwise_the_brokers_first() {
    let last = |lab: Lab| lab.run().group().rebalances.last().unwrap().strategy;
    let asking = |names: &[&str]| {
        let consumer = |(number, name)| {
            format!("{{ name: C{number}, config: {{ group.remote.assignor: {name} }} }}")
        };
        let consumers: Vec<_> = names.iter().enumerate().map(consumer).collect();
        lab(
            "A: 3",
            &format!(
                "config: {{ group.protocol: consumer }}, consumers: [{}]",
                consumers.join(", ")
            ),
        )
    };
    assert_eq!(last(asking(&["range", "range", "uniform"])), "server-range");
    assert_eq!(last(asking(&["range", "uniform"])), "uniform");
    let silent = lab("A: 3", "config: { group.protocol: consumer }");
    assert_eq!(last(silent.clone()), "uniform");
    assert_eq!(
        last(silent.with("broker: { group.consumer.assignors: [range, uniform] }")),
        "server-range"
    );
    assert_eq!(
        asking(&["sticky"]).run().errors(),
        ["C0 UNSUPPORTED_ASSIGNOR"]
    );
}

#[test]
fn a_full_group_turns_newcomers_away() {
    let outcome = ranged("A: 3", "consumers: 3")
        .with("broker: { group.consumer.max.size: 2 }")
        .run();
    assert_eq!(outcome.errors(), ["C3 GROUP_MAX_SIZE_REACHED"]);
}

#[test]
fn commits_never_fail_for_a_rebalance_alone() {
    for commit in ["sync", "async", "before-processing"] {
        let outcome = lab(
            "A: { partitions: 6, rate: 300 }",
            &format!("consumers: 3, strategy: uniform, commit: {commit}"),
        )
        .at("20s", "rolling_restart, down: 3s, every: 7s")
        .run();
        assert_eq!(
            (outcome.errors().len(), outcome.totals().duplicates),
            (0, 0),
            "{commit}"
        );
    }
}

#[test]
fn a_run_does_not_end_before_a_heartbeat_has_carried_a_new_subscription() {
    let outcome = ranged(
        "a1: 1",
        "pattern: 'a.*', config: { metadata.max.age.ms: 1000 }",
    )
    .with("broker: { group.consumer.heartbeat.interval.ms: 15000 }")
    .at("31s", "create_topic, topic: a2, partitions: 1")
    .run();
    assert_eq!(outcome.assignment(), "C1 a10 a20");
}

#[test]
fn one_vote_for_each_assignor_raises_the_epoch_for_ever_but_two_for_each_do_not() {
    let range = "{ name: R, strategy: server-range }";
    let tied = lab(
        "A: 4",
        &format!("strategy: uniform, consumers: [U, {range}]"),
    )
    .run();
    assert_eq!(tied.report.ending, "cap");
    // R heartbeats every 5 s, for the hour that a run may last.
    assert_in(tied.times("(assignor-tie, R)").len() as u64, 715..=725);
    let pairs = format!(
        "strategy: uniform, consumers: [U, V, {range}, {}]",
        range.replace('R', "S")
    );
    let even = lab("A: 4", &pairs).run();
    assert_eq!(even.report.ending, "settled");
    assert_eq!(even.group().rebalances.last().unwrap().strategy, "uniform");
}
