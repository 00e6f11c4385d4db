//! Commits, and where a new owner starts.

use crate::support::{Lab, assert_in, assert_soon_after, lab};

/// Ten records a second in each of two partitions, one for each consumer.
fn steady(settings: &str) -> Lab {
    lab(
        "A: { partitions: 2, rate: 20 }",
        &format!("consumers: 2, {settings}"),
    )
}

#[test]
fn auto_commit_follows_its_interval_which_each_rebalance_restarts() {
    let outcome = steady("").at("22s", "start, consumer: C3").run();
    let committed = |at| outcome.committed(at)[0];
    assert_eq!(
        [10_900, 11_100, 15_900, 16_100].map(committed),
        [0, 110, 110, 160].map(Some)
    );
    // It commits before it rejoins at 24 s, and next at 29 s rather than 26 s.
    assert_eq!(
        [24_100, 28_900, 29_100].map(committed),
        [240, 240, 290].map(Some)
    );
}

#[test]
fn nothing_commits_while_the_poll_thread_is_away() {
    let outcome = steady("").at("17s", "stall, consumer: C1, for: 30s").run();
    assert_eq!(outcome.committed(46_900), [Some(160), Some(460)]);
}

#[test]
fn what_a_crash_in_the_middle_of_a_batch_costs_under_each_mode() {
    // Batches of 100 take 2 s, from 6 s on. Auto-commit falls due at 11 s and happens at 12 s.
    for (mode, duplicates, skipped) in [
        ("auto", 175, 0),
        ("sync", 75, 0),
        ("async", 75, 0),
        ("before-processing", 0, 25),
    ] {
        let group = format!(
            "consumers: 2, commit: {mode}, processing: 20ms, config: {{ max.poll.records: 100 }}"
        );
        let totals = lab("A: { partitions: 2, backlog: 2000 }", &group)
            .at("15540ms", "kill, consumer: C2")
            .run()
            .totals();
        assert!(
            totals.duplicates.abs_diff(duplicates) <= duplicates.min(1),
            "{mode} {totals:?}"
        );
        assert!(
            totals.skipped.abs_diff(skipped) <= skipped.min(1),
            "{mode} {totals:?}"
        );
        assert_eq!(
            (totals.processed + totals.skipped, totals.pending),
            (2000, 0)
        );
    }
}

#[test]
fn an_orderly_eager_rebalance_repeats_and_loses_nothing() {
    for mode in ["auto", "sync", "async", "before-processing"] {
        let outcome = lab(
            "A: { partitions: 4, rate: 100 }",
            &format!("consumers: 2, commit: {mode}, processing: 15ms"),
        )
        .at("20s", "start, consumer: C3")
        .at("40s", "stop, consumer: C1")
        .run();
        assert_eq!(
            (outcome.totals().duplicates, outcome.totals().skipped),
            (0, 0),
            "{mode}"
        );
        assert_eq!(outcome.errors().len(), 0, "{mode}");
    }
}

#[test]
fn a_commit_between_join_group_and_sync_group_fails_and_the_application_polls_on() {
    let outcome = steady("strategy: cooperative-sticky, commit: sync")
        .at("19s", "stall, consumer: C2, for: 20s")
        .at("20s", "start, consumer: C3")
        .run();
    let error = &outcome.group().errors[0];
    assert_eq!(
        (error.error, error.reason),
        ("COMMIT_FAILED", Some("REBALANCE_IN_PROGRESS"))
    );
    assert_eq!(outcome.committed(38_000)[0], Some(210));
    assert_eq!(outcome.assignment(), "C1 A0; C2 A1; C3");
}

#[test]
fn a_cooperative_round_in_which_no_record_arrives_fails_no_commit() {
    let outcome = lab(
        "A: { partitions: 2, rate: 0.1 }",
        "consumers: 2, strategy: cooperative-sticky, commit: sync",
    )
    .at("22s", "start, consumer: C3")
    .run();
    assert_eq!((outcome.causes().len(), outcome.errors().len()), (2, 0));
}

#[test]
fn a_failed_auto_commit_does_not_reach_the_application() {
    let outcome = steady("config: { max.poll.interval.ms: 10000 }")
        .at("20s", "stall, consumer: C2, for: 20s")
        .run();
    assert!(!outcome.never("C2 auto-commit fails"));
    assert_eq!(outcome.errors().len(), 0);
    // From its commit at 16 s until the stall.
    assert_in(outcome.totals().duplicates, 39..=41);
}

#[test]
fn committing_on_revoke_does_not_help_a_member_that_is_out_or_dead() {
    let careful = steady("commit_on_revoke: true, config: { max.poll.interval.ms: 10000 }");
    let evicted = careful
        .clone()
        .at("20s", "stall, consumer: C2, for: 20s")
        .run();
    assert_eq!(evicted.errors(), ["C2 COMMIT_FAILED"]);
    assert_in(evicted.totals().duplicates, 39..=41);
    assert_in(
        careful
            .at("20s", "kill, consumer: C2")
            .run()
            .totals()
            .duplicates,
        39..=41,
    );
}

#[test]
fn the_reset_policy_applies_only_without_a_committed_offset() {
    for (fresh, policy, skipped) in [
        (false, "latest", 0),
        (true, "latest", 1030),
        (true, "earliest", 0),
        (true, "by_duration:PT1S", 1020),
        (true, "by_duration:PT1H", 0),
    ] {
        let group = format!("fresh: {fresh}, config: {{ auto.offset.reset: '{policy}' }}");
        let outcome = lab("A: { partitions: 1, rate: 10, backlog: 1000 }", &group).run();
        assert_eq!(outcome.totals().skipped, skipped, "{group}");
    }
}

#[test]
fn with_no_offset_and_no_policy_the_process_fails() {
    let outcome = lab("A: 1", "fresh: true, config: { auto.offset.reset: none }").run();
    assert_eq!(outcome.errors(), ["C1 NO_OFFSET_FOR_PARTITION"]);
    assert_eq!(outcome.group().state, "Empty");
}

#[test]
fn a_crash_before_the_first_commit_skips_under_latest() {
    let outcome = lab("A: { partitions: 1, rate: 10 }", "fresh: true")
        .at("5s", "kill, consumer: C1")
        .at("60s", "start, consumer: C1")
        .run();
    // Of the 63 s until the second process has a position, the first one read 2 s.
    assert_in(outcome.totals().skipped, 610..=611);
}

#[test]
fn commits_from_outside_succeed_only_while_the_group_is_empty() {
    let consumers = "consumers: [{ name: C1, subscribe: A }, { name: C2, assign: { B: [0] } }]";
    for mode in ["auto", "sync"] {
        let outcome = lab(
            "A: 1, B: { partitions: 1, rate: 10 }",
            &format!("{consumers}, commit: {mode}"),
        )
        .at("30s", "stop, consumer: C1")
        .run();
        assert_eq!(outcome.committed(29_000)[1], Some(0), "{mode}");
        assert!(outcome.committed(36_000)[1] > Some(340), "{mode}");
        assert_eq!(
            outcome.errors().contains(&"C2 COMMIT_FAILED".to_owned()),
            mode == "sync"
        );
    }
}

#[test]
fn assign_gives_no_exclusivity_and_commits_can_move_backwards() {
    let group = "consumers: [C1, { name: C2, processing: 100ms }], assign: { A: [0] }, commit: sync, config: { max.poll.records: 100 }";
    let outcome = lab("A: { partitions: 1, backlog: 300 }", group).run();
    assert_eq!(
        [5000, 11_000].map(|at| outcome.committed(at)[0]),
        [Some(300), Some(100)]
    );
    assert_eq!(
        (outcome.totals().processed, outcome.totals().duplicates),
        (300, 300)
    );
}

#[test]
fn records_behind_a_reset_are_skipped_once_the_reader_that_was_coming_to_them_dies() {
    let outcome = lab(
        "A: { partitions: 1, rate: 10 }",
        "fresh: true, assign: { A: [0] }",
    )
    .at("1050ms", "stall, consumer: C1, for: 1m")
    .at("3s", "start, consumer: C2")
    .at("20s", "kill, consumer: C1")
    .run();
    // C1 read the first second, and C2 everything from the third on.
    assert_eq!(
        (
            outcome.frame(19_000).records.skipped,
            outcome.totals().skipped
        ),
        (0, 20)
    );
}

#[test]
fn records_behind_a_reset_are_skipped_once_the_member_that_was_coming_to_them_lets_go() {
    for strategy in ["range", "cooperative-sticky", "uniform"] {
        let member = format!(
            "{{ name: C1, strategy: {strategy}, config: {{ auto.offset.reset: earliest }} }}"
        );
        let outcome = lab(
            "A: { partitions: 1, rate: 10 }",
            &format!("fresh: true, consumers: [{member}]"),
        )
        .at("4050ms", "stall, consumer: C1, for: 15s")
        .at("4550ms", "start, consumer: C2, set: { assign: { A: [0] } }")
        .at("10s", "stop, consumer: C1")
        .run();
        // C1 read up to its stall, and C2 from half a second after it.
        assert_eq!(
            (
                outcome.frame(19_000).records.skipped,
                outcome.totals().skipped
            ),
            (0, 5),
            "{strategy}"
        );
    }
}

#[test]
fn assign_has_no_heartbeats_callbacks_poll_deadline_or_discovery() {
    let outcome = lab(
        "A: 1",
        "assign: { A: [0] }, config: { max.poll.interval.ms: 1000 }",
    )
    .with("duration: 10m")
    .at("5s", "stall, consumer: C1, for: 1m")
    .at("6s", "add_partitions, topic: A")
    .run();
    assert!(
        outcome.never("exceeds") && outcome.never("onPartitions") && outcome.never("JoinGroup")
    );
    assert_eq!(outcome.assignment(), "C1 A0");
}

#[test]
fn commit_sync_gives_up_after_a_minute_without_an_answer() {
    let outcome = lab(
        "A: { partitions: 1, backlog: 500 }",
        "commit: sync, processing: 10ms",
    )
    .at("4s", "disconnect, consumer: C1, for: 2m")
    .run();
    assert_soon_after(outcome.group().errors[0].at_ms, 8000 + 60_000);
    assert_eq!(outcome.totals().duplicates, 500);
}

#[test]
fn a_dropped_queue_is_skipped_once_the_last_reader_that_could_reach_it_is_gone() {
    let settings =
        "consumers: 2, assign: { A: [0] }, processing: 150ms, config: { max.poll.records: 1 }";
    let outcome = lab("A: { partitions: 1, rate: 40 }", settings)
        .at("8s", "restart, consumer: C1, set: { background: 3 }")
        .at("20s", "stall, consumer: C2, for: 50s")
        .at("25s", "stop, consumer: C2")
        .at("40s", "restart, consumer: C1")
        .run();
    // C1 commits all 40 s of records, of which its three threads can have done 20 a second.
    assert_in(outcome.totals().skipped, 40 * 40 - 40 * 20..40 * 40);
}
