//! The classic coordinator: joining, the barrier, sessions and leaving.

use rebalance_lab::model::GroupState;

use crate::support::{assert_in, assert_soon_after, lab, shares};

#[test]
fn the_classroom_case_under_each_strategy() {
    for (strategy, before, after, moved, fewest, revoked) in [
        (
            "range",
            "C1 A0 B0; C2 A1 B1; C3",
            "C1 A0 B0; C3 A1 B1",
            2,
            2,
            2,
        ),
        (
            "roundrobin",
            "C1 A0 B1; C2 A1; C3 B0",
            "C1 A0 B0; C3 A1 B1",
            3,
            1,
            3,
        ),
        (
            "sticky",
            "C1 A0 B1; C2 A1; C3 B0",
            "C1 A0 B1; C3 A1 B0",
            1,
            1,
            3,
        ),
        (
            "cooperative-sticky",
            "C1 A0 B1; C2 A1; C3 B0",
            "C1 A0 B1; C3 A1 B0",
            1,
            1,
            0,
        ),
    ] {
        let outcome = lab("A: 2, B: 2", &format!("consumers: 3, strategy: {strategy}"))
            .at("30s", "kill, consumer: C2")
            .run();
        let it = outcome.rebalance(1);
        assert_eq!([shares(&it.before), shares(&it.after)], [before, after]);
        assert_eq!(
            (it.moved, it.fewest_moves, it.revoked),
            (moved, fewest, revoked)
        );
        assert_eq!(outcome.causes(), ["member-joined", "session-expired"]);
    }
}

#[test]
fn the_initial_delay_is_one_window_for_one_consumer_and_two_for_several() {
    for (consumers, wait) in [(1, 3000), (2, 6000), (9, 6000)] {
        let outcome = lab("A: 2", &format!("consumers: {consumers}")).run();
        assert_soon_after(outcome.rebalance(0).ended_ms, wait);
    }
}

#[test]
fn each_window_with_a_newcomer_adds_another_up_to_the_rebalance_timeout() {
    for (interval, wait) in [(300_000, 12_000), (10_000, 10_000)] {
        let outcome = lab(
            "A: 4",
            &format!("consumers: 2, config: {{ max.poll.interval.ms: {interval} }}"),
        )
        .at("4s", "start, consumer: C3")
        .at("7s", "start, consumer: C4")
        .run();
        assert_eq!(outcome.causes().len(), 1);
        assert_soon_after(outcome.rebalance(0).ended_ms, wait);
    }
}

#[test]
fn leaving_does_not_shorten_the_initial_delay() {
    let outcome = lab("A: 2", "consumers: 2")
        .at("1s", "stop, consumer: C2")
        .run();
    assert_soon_after(outcome.rebalance(0).ended_ms, 6000);
    assert_eq!(outcome.assignment(), "C1 A0 A1");
}

#[test]
fn emptying_takes_a_generation_and_brings_the_initial_delay_back() {
    let outcome = lab("A: 2", "consumers: 1")
        .at("10s", "restart, consumer: C1, down: 10s")
        .run();
    assert_eq!(outcome.frame(15_000).state, GroupState::Empty);
    assert_eq!(outcome.each(|it| it.generation), [1, 3]);
    assert_soon_after(outcome.rebalance(1).started_ms, 20_000);
    assert_soon_after(outcome.rebalance(1).ended_ms, 23_000);
}

#[test]
fn only_a_dynamic_member_is_asked_to_join_again_with_an_id() {
    let outcome = lab("A: 2", "consumers: [C1, { name: C2, static: true }]").run();
    assert!(outcome.never("C2 <- JoinGroup: MEMBER_ID_REQUIRED"));
    assert!(outcome.first("C1 <- JoinGroup: MEMBER_ID_REQUIRED") < outcome.first("adds C1"));
}

#[test]
fn a_pending_id_starts_no_rebalance_but_holds_the_barrier_for_a_session() {
    let outcome = lab("A: 2", "consumers: 2")
        .at("20s", "start, consumer: C3")
        .at("20003ms", "kill, consumer: C3")
        .at("30s", "stop, consumer: C2")
        .run();
    assert_soon_after(outcome.rebalance(1).started_ms, 30_000);
    assert_soon_after(outcome.rebalance(1).ended_ms, 65_000);
}

#[test]
fn a_crash_is_noticed_a_session_after_the_last_heartbeat_and_told_by_the_next() {
    for at in (30_000..33_500).step_by(700) {
        let outcome = lab("A: 2", "consumers: 2, commit: sync")
            .at(&format!("{at}ms"), "kill, consumer: C2")
            .run();
        let it = outcome.rebalance(1);
        assert_in(it.started_ms - at, 42_000..=45_010);
        assert_in(it.ended_ms - it.started_ms, 1..3050);
    }
}

#[test]
fn an_accepted_commit_restarts_the_session() {
    let config = "heartbeat.interval.ms: 20000, auto.commit.interval.ms: 1000";
    let outcome = lab("A: 2", &format!("consumers: 2, config: {{ {config} }}"))
        .at("20500ms", "kill, consumer: C2")
        .run();
    assert_soon_after(outcome.rebalance(1).started_ms, 20_000 + 45_000);
}

#[test]
fn leave_group_rebalances_at_once_and_survivors_hear_at_their_heartbeat() {
    let outcome = lab("A: 2", "consumers: 2")
        .at("19s", "stop, consumer: C2")
        .run();
    assert_soon_after(outcome.rebalance(1).started_ms, 19_000);
    assert_soon_after(outcome.rebalance(1).ended_ms, 21_000);
}

#[test]
fn a_broken_connection_removes_nobody_before_the_session_expires() {
    let cut = |time: &str| {
        lab("A: 2", "consumers: 2, commit: sync")
            .at("20s", &format!("disconnect, consumer: C2, for: {time}"))
            .run()
    };
    // The last heartbeat was at 18 s, and the next is sent as soon as the connection is back.
    assert_eq!(cut("42s").causes(), ["member-joined"]);
    let long = cut("60s");
    assert_eq!(
        long.each(|it| it.trigger),
        ["member-joined", "session-expired", "member-joined"]
    );
    assert_eq!(
        long.callbacks("C2"),
        ["Assigned(A-1)", "Lost(A-1)", "Assigned(A-1)"]
    );
}

#[test]
fn a_dead_member_holds_the_barrier_until_its_session_expires() {
    let outcome = lab("A: 2", "consumers: 2, commit: sync")
        .at("19s", "kill, consumer: C2")
        .at("25s", "start, consumer: C2")
        .run();
    assert_eq!(outcome.causes().len(), 2);
    assert_soon_after(outcome.rebalance(1).ended_ms, 18_000 + 45_000);
}

#[test]
fn a_member_whose_join_is_held_cannot_expire() {
    let outcome = lab("A: 3", "consumers: 2, config: { session.timeout.ms: 6000 }")
        .at("19s", "stall, consumer: C2, for: 100s")
        .at("20s", "start, consumer: C3")
        .run();
    assert!(outcome.never("removes"));
    assert_soon_after(outcome.rebalance(1).ended_ms, 119_000);
}

#[test]
fn a_newcomer_is_dropped_after_five_minutes_in_its_first_join() {
    let outcome = lab(
        "A: 2",
        "consumers: 1, config: { max.poll.interval.ms: 900000 }",
    )
    .at("19s", "stall, consumer: C1, for: 400s")
    .at("20s", "start, consumer: C2")
    .run();
    assert_soon_after(outcome.first("removes C2"), 320_000);
    assert_eq!(outcome.assignment(), "C1 A0; C2 A1");
}

#[test]
fn the_barrier_falls_at_the_longest_poll_interval_of_those_who_were_there() {
    let outcome = lab("A: 3", "consumers: [C1, { name: C2, config: { max.poll.interval.ms: 20000 } }], config: { max.poll.interval.ms: 10000 }")
        .at("19s", "start, consumer: C3")
        .at("20s", "stall, consumer: C2, for: 60s")
        .at("25s", "start, consumer: C4, set: { config: { max.poll.interval.ms: 300000 } }")
        .run();
    assert_soon_after(
        outcome.first("removes C2: it missed the rebalance timeout"),
        39_000,
    );
    assert_eq!(shares(&outcome.rebalance(1).after), "C1 A0; C3 A1; C4 A2");
}

#[test]
fn a_member_that_does_not_sync_is_removed_after_the_rebalance_timeout() {
    let outcome = lab(
        "A: 2",
        "consumers: 2, config: { max.poll.interval.ms: 10000 }",
    )
    .at("5s", "stall, consumer: C2, for: 60s")
    .run();
    assert_eq!(outcome.rebalance(1).cause, "rebalance-timeout");
    assert_soon_after(outcome.rebalance(1).started_ms, 16_000);
}

#[test]
fn a_leader_that_dies_before_assigning_fails_the_held_syncs() {
    let outcome = lab("A: 2", "consumers: 2")
        .at("5s", "kill, consumer: C1")
        .run();
    assert_eq!(outcome.frame(30_000).state, GroupState::CompletingRebalance);
    assert!(outcome.never("<- Heartbeat: REBALANCE_IN_PROGRESS"));
    assert_soon_after(
        outcome.first("C2 <- SyncGroup: REBALANCE_IN_PROGRESS"),
        51_000,
    );
    assert_eq!(outcome.each(|it| it.generation), [2]);
}

#[test]
fn a_process_that_died_at_the_barrier_keeps_a_share_beside_its_successor() {
    let outcome = lab("A: 6", "consumers: 2")
        .at("1s", "kill, consumer: C2")
        .at("2s", "start, consumer: C2")
        .run();
    assert_eq!(
        shares(&outcome.rebalance(0).after),
        "C1 A0 A1; C2 A2 A3 A4 A5"
    );
    assert_eq!(outcome.causes(), ["member-joined", "session-expired"]);
}

#[test]
fn the_first_member_leads_until_it_is_removed_and_alone_knows_everything() {
    let outcome = lab("A: 3", "consumers: [C3]")
        .at("10s", "start, consumer: C1")
        .at("20s", "stop, consumer: C3")
        .run();
    let knows = |at| {
        let consumers = outcome.frame(at).consumers.into_iter();
        Vec::from_iter(consumers.map(|it| (it.is_leader, it.whole_assignment.is_some())))
    };
    assert_eq!(knows(19_000), [(true, true), (false, false)]);
    assert_eq!(knows(29_000), [(false, false), (true, true)]);
}

#[test]
fn most_first_choices_win_the_vote_and_ties_follow_hash_order() {
    for (lists, winner) in [
        (
            &[
                "range, roundrobin",
                "roundrobin, range",
                "roundrobin, range",
            ][..],
            "roundrobin",
        ),
        (&["sticky, range", "sticky, range", "range"], "range"),
        (&["range, sticky", "sticky, range"], "sticky"),
        (&["roundrobin, range", "range, roundrobin"], "range"),
        (
            &[
                "cooperative-sticky, roundrobin",
                "roundrobin, cooperative-sticky",
            ],
            "roundrobin",
        ),
    ] {
        let consumers = (1..)
            .zip(lists)
            .map(|(number, list)| format!("{{ name: C{number}, strategy: [{list}] }},"));
        let outcome = lab(
            "A: 3",
            &format!("consumers: [{}]", consumers.collect::<String>()),
        )
        .run();
        assert_eq!(outcome.rebalance(0).strategy, winner, "{lists:?}");
    }
}

#[test]
fn a_refused_joiner_fails_and_leaves_the_group_undisturbed() {
    for (set, error) in [
        ("strategy: sticky", "C3 INCONSISTENT_GROUP_PROTOCOL"),
        (
            "config: { session.timeout.ms: 5999 }",
            "C3 INVALID_SESSION_TIMEOUT",
        ),
        (
            "config: { session.timeout.ms: 1800001 }",
            "C3 INVALID_SESSION_TIMEOUT",
        ),
        // The session timeout is checked first.
        (
            "strategy: sticky, config: { session.timeout.ms: 5999 }",
            "C3 INVALID_SESSION_TIMEOUT",
        ),
    ] {
        let outcome = lab("A: 2", "consumers: 2")
            .at("20s", &format!("start, consumer: C3, set: {{ {set} }}"))
            .run();
        assert_eq!(outcome.errors(), [error]);
        assert_eq!(
            (outcome.causes().len(), outcome.assignment().as_str()),
            (1, "C1 A0; C2 A1")
        );
    }
}

#[test]
fn a_joiner_refused_after_it_got_an_id_does_not_hold_the_next_barrier() {
    let outcome = lab("A: 2", "consumers: [C1, { name: C2, strategy: sticky }]")
        .at("10s", "start, consumer: C3")
        .run();
    assert_eq!(outcome.errors(), ["C2 INCONSISTENT_GROUP_PROTOCOL"]);
    assert_soon_after(outcome.rebalance(1).ended_ms, 12_000);
}

#[test]
fn a_full_group_refuses_newcomers_before_it_looks_at_their_strategies() {
    let outcome = lab("A: 2", "consumers: 2")
        .with("broker: { group.max.size: 2 }")
        .at("20s", "start, consumer: C3, set: { strategy: sticky }")
        .run();
    assert_eq!(outcome.errors(), ["C3 GROUP_MAX_SIZE_REACHED"]);
    assert_eq!(outcome.causes().len(), 1);
}

#[test]
fn a_slow_incumbent_can_lose_its_place_in_a_full_group() {
    let outcome = lab("A: 2", "consumers: 1")
        .with("broker: { group.max.size: 2 }")
        .at("19s", "stall, consumer: C1, for: 20s")
        .at("20s", "start, consumer: C2")
        .at("22s", "start, consumer: C3")
        .run();
    assert_eq!(outcome.errors(), ["C1 GROUP_MAX_SIZE_REACHED"]);
    assert_eq!(outcome.assignment(), "C2 A0; C3 A1");
}

#[test]
fn members_sort_as_text_with_static_ones_first() {
    let outcome = lab(
        "A: 4",
        "consumers: [C1, C2, C10, { name: Z, static: true }]",
    )
    .run();
    assert_eq!(outcome.assignment(), "C1 A1; C10 A2; C2 A3; Z A0");
}
