//! How changes to topics come to be noticed.

use crate::support::{assert_in, assert_soon_after, lab};

#[test]
fn only_the_leader_watches_partition_counts() {
    let consumers = "consumers: [{ name: C1, config: { metadata.max.age.ms: 60000 } }, { name: C2, config: { metadata.max.age.ms: 1000 } }]";
    let outcome = lab("A: 2", consumers)
        .at("20s", "add_partitions, topic: A, count: 2")
        .run();
    assert_eq!(outcome.causes(), ["member-joined", "metadata-changed"]);
    assert_soon_after(outcome.rebalance(1).started_ms, 60_000);
    assert_eq!(outcome.assignment(), "C1 A0 A1; C2 A2 A3");
}

#[test]
fn the_leader_watches_topics_that_only_others_read() {
    let consumers = "consumers: [{ name: C1, subscribe: A }, { name: C2, subscribe: B }]";
    let outcome = lab("A: 1, B: 1, C: 1", consumers)
        .at("20s", "add_partitions, topic: C")
        .at("10m", "add_partitions, topic: B")
        .run();
    assert_eq!(outcome.assignment(), "C1 A0; C2 B0 B1");
    assert!(outcome.rebalance(1).started_ms > 600_000);
}

#[test]
fn any_member_whose_pattern_matches_anew_rejoins() {
    let consumers =
        "pattern: 'o.*', consumers: [C1, { name: C2, config: { metadata.max.age.ms: 30000 } }]";
    let outcome = lab("o1: 2", consumers)
        .at("20s", "create_topic, topic: no, partitions: 1")
        .at("40s", "create_topic, topic: o2, partitions: 2")
        .run();
    // With a pattern, the refreshes count from the end of the first join.
    assert_soon_after(outcome.rebalance(1).started_ms, 6_000 + 60_000);
    // The leader refreshes before it rejoins, so one round is enough.
    assert_eq!(outcome.causes().len(), 2);
    assert_eq!(outcome.assignment(), "C1 o10 o20; C2 o11 o21");
}

#[test]
fn a_topic_that_is_awaited_by_name_is_found_soon_after_it_is_created() {
    for subscribe in ["", "subscribe: [A, B]"] {
        let outcome = lab("A: 1", subscribe)
            .at("20s", "create_topic, topic: B, partitions: 1")
            .run();
        assert_in(outcome.rebalance(1).started_ms, 20_000..21_050);
        assert_eq!(outcome.assignment(), "C1 A0 B0");
    }
}

#[test]
fn producers_that_wait_for_the_consumers_avoid_the_new_partition_trap() {
    let outcome = lab("A: { partitions: 1, rate: 10, producer_delay: 6m }", "")
        .at("20s", "add_partitions, topic: A")
        .run();
    assert_eq!(outcome.totals().skipped, 0);
    assert_eq!(
        [379_000, 382_000].map(|at| outcome.frame(at).partitions[1].end),
        [0, 10]
    );
}

#[test]
fn a_deleted_topic_takes_its_unread_records_with_it() {
    let outcome = lab(
        "A: 1, B: { partitions: 1, backlog: 2000 }",
        "processing: 10ms",
    )
    .at("10s", "delete_topic, topic: B")
    .run();
    // The second batch of 500 was in hand, and is finished.
    let totals = outcome.totals();
    assert_eq!(
        (totals.processed, totals.skipped, totals.pending),
        (1000, 1000, 0)
    );
    assert_eq!(outcome.assignment(), "C1 A0");
}

#[test]
fn a_topic_that_is_created_again_starts_from_nothing() {
    let outcome = lab(
        "A: { partitions: 2, backlog: 10 }",
        "config: { auto.offset.reset: earliest }",
    )
    .at("20s", "delete_topic, topic: A")
    .at("30s", "create_topic, topic: A, partitions: 1, backlog: 3")
    .run();
    assert_eq!(
        (outcome.totals().processed, outcome.totals().duplicates),
        (13, 0)
    );
    assert_eq!(outcome.assignment(), "C1 A0");
}

#[test]
fn a_deleted_topic_holds_an_auto_committing_group_up_for_two_poll_intervals() {
    let outcome = lab("A: { partitions: 2, rate: 10 }, B: 2", "consumers: 2")
        .at("20s", "delete_topic, topic: B")
        .run();
    // The leader gives up on its commit after five minutes. The follower then starts on its own,
    // a heartbeat later, so the barrier's five minutes end first.
    assert_soon_after(outcome.first("C1 retries its auto-commit"), 20_100);
    assert_soon_after(outcome.first("PreparingRebalance (metadata"), 320_100);
    assert_soon_after(outcome.first("removes C2"), 620_100);
    let is_read = |at| Vec::from_iter(outcome.frame(at).partitions.iter().map(|it| it.is_read));
    assert_eq!(is_read(100_000)[..2], [false, true]);
    assert_eq!(is_read(400_000)[..2], [false, false]);
    assert_eq!(outcome.assignment(), "C1 A0; C2 A1");
    assert_eq!((outcome.totals().duplicates, outcome.errors()), (0, vec![]));
}

#[test]
fn a_commit_for_a_deleted_topic_gets_through_once_the_topic_is_back() {
    let outcome = lab("A: 1, B: 1", "")
        .at("20s", "delete_topic, topic: B")
        .at("30s", "create_topic, topic: B, partitions: 1")
        .run();
    assert_in(
        outcome.first("PreparingRebalance (metadata"),
        30_000..31_200,
    );
}
