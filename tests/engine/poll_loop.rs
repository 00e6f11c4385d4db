//! The client's two threads, and the order of the listener's callbacks.

use crate::support::{assert_in, assert_soon_after, lab, shares};

/// Each consumer works in batches of 10 s, from 6 s on.
const BUSY: &str = "A: { partitions: 2, backlog: 2000 }";
const TEN_SECONDS: &str = "consumers: 2, processing: 20ms";

#[test]
fn a_busy_member_holds_the_barrier_while_it_heartbeats() {
    let outcome = lab(
        BUSY,
        &format!("{TEN_SECONDS}, config: {{ session.timeout.ms: 6000 }}"),
    )
    .at("7s", "start, consumer: C3")
    .run();
    assert_soon_after(
        outcome.first("C1 <- Heartbeat: REBALANCE_IN_PROGRESS"),
        9000,
    );
    assert_soon_after(outcome.rebalance(1).ended_ms, 16_000);
    assert!(outcome.never("removes"));
    assert_eq!(outcome.totals().duplicates, 0);
}

#[test]
fn heartbeats_line_up_after_a_rebalance() {
    let outcome = lab("A: 3", "consumers: 1")
        .at("10500ms", "start, consumer: C2")
        .at("20s", "start, consumer: C3")
        .run();
    let heard = ["C1", "C2"].map(|name| outcome.times(&format!("{name} <- Heartbeat")).pop());
    assert!(heard[0] == heard[1] && heard[0] > Some(20_000));
}

#[test]
fn the_position_runs_ahead_of_processing_and_a_batch_drains_one_partition_first() {
    let outcome = lab("A: { partitions: 2, backlog: 600 }", "processing: 10ms").run();
    // One second into a batch of 500, of which the first partition has 300.
    let frame = outcome.frame(4020);
    assert_eq!(
        Vec::from_iter(frame.consumers[0].positions.iter().map(|it| it.1)),
        [300, 200]
    );
    assert_eq!(
        Vec::from_iter(frame.partitions.iter().map(|it| it.processed)),
        [100, 0]
    );
    assert_eq!(
        (frame.consumers[0].in_hand, frame.records.pending),
        (400, 500)
    );
}

#[test]
fn a_member_past_its_poll_interval_leaves_works_on_fails_to_commit_and_rejoins() {
    let slow = "{ name: C2, processing: 40ms, config: { max.poll.interval.ms: 8000 } }";
    let outcome = lab(
        "A: { partitions: 2, backlog: 1000 }",
        &format!("consumers: [C1, {slow}], commit: sync"),
    )
    .run();
    assert_eq!(
        outcome.each(|it| it.trigger),
        ["member-joined", "poll-interval-exceeded", "member-joined"]
    );
    assert_soon_after(outcome.rebalance(1).started_ms, 14_000);
    assert_eq!(outcome.errors(), ["C2 COMMIT_FAILED"]);
    assert_soon_after(outcome.group().errors[0].at_ms, 26_000);
    assert_eq!(
        outcome.callbacks("C2"),
        ["Assigned(A-1)", "Lost(A-1)", "Assigned(A-1)"]
    );
    // Both process the whole batch, and C2 has 12 s of it left when it leaves.
    assert_eq!(outcome.totals().duplicates, 500);
    assert_eq!(outcome.group().findings[0].records, Some(300));
}

#[test]
fn empty_polls_count_and_a_short_stall_goes_unnoticed() {
    let outcome = lab(
        "A: 2",
        "consumers: 2, config: { max.poll.interval.ms: 60000 }",
    )
    .with("duration: 10m")
    .at("2m", "stall, consumer: C1, for: 59s")
    .run();
    assert_eq!(outcome.causes().len(), 1);
}

#[test]
fn time_in_a_callback_counts_against_the_poll_interval() {
    let outcome = lab(
        "A: 1",
        "warm_up: 20s, config: { max.poll.interval.ms: 10000 }",
    )
    .with("duration: 20s")
    .run();
    assert_soon_after(outcome.first("exceeds max.poll.interval.ms"), 13_000);
}

#[test]
fn eager_members_revoke_everything_even_nothing_and_the_default_list_is_eager() {
    for strategy in [
        "",
        "strategy: sticky",
        "strategy: [cooperative-sticky, range]",
    ] {
        let outcome = lab("A: 1", &format!("consumers: 2, {strategy}"))
            .at("20s", "start, consumer: C3")
            .run();
        assert_eq!(
            outcome.callbacks("C1"),
            ["Assigned(A-0)", "Revoked(A-0)", "Assigned(A-0)"]
        );
        assert_eq!(
            outcome.callbacks("C2"),
            ["Assigned()", "Revoked()", "Assigned()"]
        );
        assert_eq!(outcome.times("C1 -> OffsetFetch").len(), 2);
    }
}

#[test]
fn a_cooperative_move_takes_two_generations_a_heartbeat_apart() {
    let outcome = lab("A: 6", "consumers: 2, strategy: cooperative-sticky")
        .at("20s", "start, consumer: C3")
        .run();
    assert_eq!(
        outcome.each(|it| shares(&it.after)),
        [
            "C1 A0 A2 A4; C2 A1 A3 A5",
            "C1 A0 A2; C2 A1 A3; C3",
            "C1 A0 A2; C2 A1 A3; C3 A4 A5",
        ]
    );
    assert_eq!(
        outcome.each(|it| (it.moved, it.revoked)),
        [(0, 0), (0, 2), (2, 0)]
    );
    assert_eq!(
        outcome.callbacks("C1")[1..],
        ["Revoked(A-4)", "Assigned()", "Assigned()"]
    );
    assert_soon_after(
        outcome.rebalance(2).ended_ms - outcome.rebalance(1).ended_ms,
        3000,
    );
    assert_eq!(outcome.times("C1 -> OffsetFetch").len(), 1);
    assert_in(outcome.totals().unread_ms, 6000..6100);
}

#[test]
fn while_the_barrier_is_held_only_cooperative_members_read() {
    for (strategy, records) in [("sticky", 0), ("cooperative-sticky", 100)] {
        let outcome = lab(
            "A: { partitions: 2, rate: 20 }",
            &format!("consumers: 2, strategy: {strategy}"),
        )
        .at("19s", "stall, consumer: C2, for: 30s")
        .at("20s", "start, consumer: C3")
        .run();
        let processed = |at| outcome.frame(at).records.processed;
        assert_eq!(processed(40_000) - processed(30_000), records);
    }
}

#[test]
fn a_cooperative_member_can_expire_in_a_batch_that_it_starts_after_join_group() {
    // A fetch from two partitions fills four batches.
    let outcome = lab(
        "A: { partitions: 4, backlog: 8000 }",
        &format!(
            "{TEN_SECONDS}, strategy: cooperative-sticky, config: {{ session.timeout.ms: 6000 }}"
        ),
    )
    .at("7s", "start, consumer: C3")
    .run();
    // It commits at 16 s, and sends JoinGroup a batch later.
    assert_soon_after(outcome.first("removes C1: its session expired"), 32_000);
}

#[test]
fn a_member_whose_sync_is_refused_heartbeats_on_and_still_says_goodbye() {
    // C2 waits for a leader that hangs; then C3 starts a new round while C2 hangs too.
    let outcome = lab(
        "A: 3",
        "consumers: 2, config: { session.timeout.ms: 10000 }",
    )
    .at("5s", "stall, consumer: C1, for: 5s")
    .at("7s", "stall, consumer: C2, for: 30s")
    .at("8s", "start, consumer: C3")
    .at("9s", "stop, consumer: C2")
    .run();
    assert_soon_after(
        outcome.first("C2 <- SyncGroup: REBALANCE_IN_PROGRESS"),
        8000,
    );
    assert_soon_after(outcome.first("removes C2: it left"), 37_000);
}

#[test]
fn closing_finishes_the_batch_commits_revokes_and_leaves() {
    let outcome = lab(BUSY, TEN_SECONDS).at("7s", "stop, consumer: C2").run();
    let steps = [
        "C2 -> OffsetCommit",
        "C2 onPartitionsRevoked(A-1)",
        "C2 -> LeaveGroup",
    ]
    .map(|it| outcome.first(it));
    assert!(steps.is_sorted());
    assert_soon_after(steps[0], 16_000);
    assert_eq!(
        (outcome.totals().processed, outcome.totals().duplicates),
        (2000, 0)
    );
}

#[test]
fn closing_in_the_middle_of_a_rebalance_loses_the_partitions() {
    let outcome = lab("A: 2", "consumers: 2, strategy: cooperative-sticky")
        .at("19s", "stall, consumer: C2, for: 30s")
        .at("20s", "start, consumer: C3")
        .at("30s", "stop, consumer: C1")
        .run();
    assert_eq!(outcome.callbacks("C1"), ["Assigned(A-0)", "Lost(A-0)"]);
}

#[test]
fn warm_up_delays_reading_and_wind_down_delays_the_join() {
    let outcome = lab("A: 2", "consumers: 1, warm_up: 4s, wind_down: 2s")
        .at("20s", "start, consumer: C2")
        .run();
    assert_soon_after(outcome.first("C1 reads from"), 7000);
    assert_soon_after(outcome.rebalance(1).ended_ms, 23_000);
    // Two partitions: 4 s at first, and 2 s and 4 s more in the rebalance.
    assert_in(outcome.totals().unread_ms, 20_000..20_100);
}

#[test]
fn a_backlog_is_read_a_fetch_of_one_partition_at_a_time() {
    // It starts at 3 s, and 1,024 records take 10.24 s.
    let outcome = lab(
        "A: { partitions: 2, backlog: 6000 }",
        "processing: 10ms, commit: sync",
    )
    .run();
    let read = |at| {
        outcome
            .committed(at)
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
    };
    assert_eq!(read(13_500), [1000, 0]);
    assert_eq!(read(23_700), [1024, 1024]);
    assert_eq!(read(34_000), [2024, 1024]);
}

#[test]
fn an_evicted_consumer_is_charged_only_with_what_it_does_afterwards() {
    for strategy in ["range", "uniform"] {
        let group = format!(
            "strategy: {strategy}, processing: 700ms, config: {{ max.poll.interval.ms: 20s }}"
        );
        let scenario = lab("A: { partitions: 1, backlog: 100 }", &group);
        let outcome = scenario.with("duration: 80s").run();
        // 28 of its 100 records fit into 20 s.
        assert_eq!(outcome.group().findings[0].records, Some(72), "{strategy}");
    }
}
