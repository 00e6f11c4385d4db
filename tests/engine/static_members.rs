//! Members with a `group.instance.id`.

use crate::support::{Lab, assert_in, assert_soon_after, lab, shares};

fn statics(topics: &str, settings: &str) -> Lab {
    lab(topics, &format!("consumers: 2, static: true, {settings}"))
}

#[test]
fn a_quick_return_inherits_partitions_and_leadership_under_a_new_id() {
    for strategy in ["range", "sticky", "cooperative-sticky"] {
        let outcome = statics("A: 2", &format!("strategy: {strategy}"))
            .at("20s", "restart, consumer: C1, down: 10s")
            .run();
        let [before, after] = [19_000, 31_000].map(|at| outcome.frame(at).consumers.remove(0));
        assert_eq!(
            (after.generation, after.is_leader, &after.owned),
            (Some(1), true, &before.owned)
        );
        assert_ne!(before.member_id, after.member_id);
        assert!(outcome.never("LeaveGroup") && outcome.times("C1 runs").len() == 1);
        assert_soon_after(outcome.totals().unread_ms, 10_000);
    }
}

#[test]
fn a_return_that_changes_the_vote_rebalances() {
    let outcome = lab("A: 2", "static: true, strategy: [range, sticky]")
        .at(
            "20s",
            "restart, consumer: C1, set: { strategy: [sticky, range] }",
        )
        .run();
    assert_eq!(
        outcome.each(|it| (it.cause, it.strategy))[1..],
        [("static-member-returned", "sticky")]
    );
}

#[test]
fn a_return_with_more_topics_triggers_nothing_and_leaves_them_unowned() {
    let outcome = statics("A: 2, B: 1", "subscribe: A")
        .at("20s", "restart, consumer: C2, set: { subscribe: [A, B] }")
        .run();
    assert_eq!(outcome.assignment(), "C1 A0; C2 A1");
    assert_eq!(outcome.findings(), ["C2 left-unowned"]);
}

#[test]
fn a_return_with_fewer_topics_rejoins_when_it_is_handed_the_old_ones() {
    let outcome = statics("A: 2, B: 2", "")
        .at("20s", "restart, consumer: C2, set: { subscribe: A }")
        .run();
    assert_eq!(outcome.assignment(), "C1 A0 B0 B1; C2 A1");
}

#[test]
fn a_returning_leader_watches_metadata_again() {
    let outcome = statics("A: 2", "")
        .at("20s", "restart, consumer: C1, down: 5s")
        .at("40s", "add_partitions, topic: A")
        .run();
    assert_soon_after(outcome.rebalance(1).started_ms, 325_000);
    assert_eq!(outcome.findings().len(), 0);
}

#[test]
fn partitions_added_before_the_leader_restarts_are_never_noticed() {
    let restarted = statics("A: 2", "")
        .at("15s", "add_partitions, topic: A")
        .at("20s", "restart, consumer: C1, down: 5s");
    let outcome = restarted.clone().with("duration: 20m").run();
    assert_eq!(outcome.assignment(), "C1 A0; C2 A1");
    assert_eq!(outcome.findings(), ["C1 left-unowned"]);
    assert_eq!(
        outcome.group().findings[0].partitions.as_ref().unwrap()["A"],
        [2]
    );
    let rescued = restarted.at("60s", "start, consumer: C3").run();
    assert_eq!(rescued.assignment(), "C1 A0; C2 A1; C3 A2");
    assert_eq!(rescued.findings(), ["C1 left-unowned"]);
}

#[test]
fn a_return_during_the_join_phase_counts_as_rejoining() {
    let outcome = statics("A: 3", "")
        .at("20s", "restart, consumer: C2, down: 20s")
        .at("25s", "start, consumer: C3")
        .run();
    assert_eq!(outcome.each(|it| it.generation), [1, 2]);
    assert_soon_after(outcome.rebalance(1).ended_ms, 40_000);
}

#[test]
fn a_return_while_the_leader_assigns_forces_another_round() {
    let outcome = statics("A: 2", "")
        .at("5s", "stall, consumer: C1, for: 10s")
        .at("8s", "kill, consumer: C2")
        .at("9s", "start, consumer: C2")
        .run();
    assert_soon_after(
        outcome.first("PreparingRebalance (static-member-returned"),
        9000,
    );
    assert_eq!(outcome.each(|it| it.generation), [2]);
}

#[test]
fn one_that_misses_the_barrier_stays_is_assigned_and_gets_a_fresh_session() {
    let outcome = statics("A: 3", "config: { max.poll.interval.ms: 10000 }")
        .at("19s", "kill, consumer: C1")
        .at("20s", "start, consumer: C3")
        .run();
    assert_soon_after(outcome.rebalance(1).ended_ms, 30_000);
    assert_eq!(shares(&outcome.rebalance(1).after), "C1 A0; C2 A1; C3 A2");
    assert!(outcome.never("generation 2, leader C1"));
    // Its session would last until 75 s, but it also owes a SyncGroup.
    assert_soon_after(
        outcome.first("removes C1: it missed the rebalance timeout"),
        40_000,
    );
}

#[test]
fn with_only_absent_static_members_the_wait_starts_again() {
    let outcome = lab(
        "A: 2",
        "consumers: [{ name: C1, static: true }, C2], config: { max.poll.interval.ms: 5000 }",
    )
    .at("19s", "restart, consumer: C1, down: 30s")
    .at("20s", "stop, consumer: C2")
    .run();
    assert_eq!(outcome.each(|it| it.generation), [1, 2]);
    assert_soon_after(outcome.rebalance(1).ended_ms, 49_000);
}

#[test]
fn one_that_misses_its_poll_deadline_only_falls_silent() {
    let outcome = statics("A: 2", "config: { max.poll.interval.ms: 10000 }")
        .at("20s", "stall, consumer: C2, for: 2m")
        .run();
    assert!(outcome.never("LeaveGroup"));
    assert_eq!(outcome.rebalance(1).trigger, "session-expired");
    assert_eq!(outcome.rebalance(1).cause, "poll-interval-exceeded");
    assert_in(outcome.rebalance(1).started_ms, 72_000..=75_010);
}

#[test]
fn a_run_goes_on_until_the_fenced_process_finds_out() {
    let outcome = statics(
        "A: 2",
        "commit: sync, config: { heartbeat.interval.ms: 30000 }",
    )
    .at(
        "10s",
        "start, consumer: C3, set: { config: { group.instance.id: C2 } }",
    )
    .run();
    assert_eq!(outcome.errors(), ["C2 FENCED_INSTANCE_ID"]);
    assert_soon_after(outcome.group().errors[0].at_ms, 36_000);
}
