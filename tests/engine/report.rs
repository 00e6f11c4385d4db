//! The report's shape and totals, and when a run ends.

use serde_json::{Value, json};

use crate::support::{assert_in, lab, shares};

#[test]
fn the_json_has_the_documented_shape() {
    let outcome = lab("A: 1", "consumers: 2").with("duration: 10s").run();
    let assignment = json!({ "C1": { "A": [0] }, "C2": {} });
    // Three messages before the first member is added; two initial delays; two messages more.
    let expected = json!({
        "version": 1, "duration_ms": 10_000, "ending": "duration",
        "groups": { "g": {
            "state": "Stable", "protocol": "classic", "impact": null, "assignment": assignment,
            "rebalances": [{
                "generation": 1, "started_ms": 6, "ended_ms": 6010, "cause": "member-joined",
                "trigger": "member-joined",
                "strategy": "range", "before": {}, "after": assignment,
                "moved": 0, "fewest_moves": 0, "revoked": 0,
            }],
            "errors": [], "findings": [], "violations": [],
            "totals": {
                "moved": 0, "unread_ms": 0, "produced": 0, "processed": 0, "duplicates": 0,
                "skipped": 0, "pending": 0, "out_of_order": 0, "max_lag": 0, "max_wait_ms": 0,
            },
        }},
    });
    assert_eq!(
        serde_json::from_str::<Value>(&outcome.report.to_json()).unwrap(),
        expected
    );
}

#[test]
fn a_crash_shows_in_unread_time_lag_and_wait() {
    let outcome = lab("A: { partitions: 2, rate: 20 }", "consumers: 2")
        .with("duration: 2m")
        .at("20s", "kill, consumer: C2")
        .run();
    let (totals, over) = (outcome.totals(), outcome.rebalance(1).ended_ms);
    assert_eq!(
        (totals.produced, totals.processed + totals.pending),
        (2400, 2400)
    );
    assert_in(totals.unread_ms, over - 20_000..over - 19_950);
    assert_in(totals.max_wait_ms, over - 20_100..over - 19_900);
    // One partition since its commit at 16 s, the other for an interval, at the next auto-commit.
    assert!(totals.max_lag.abs_diff((over + 5000 - 16_000) / 100 + 50) <= 2);
}

#[test]
fn a_move_is_by_name_from_the_last_owner_even_across_an_empty_group() {
    let stopped = lab("A: 2", "").at("10s", "stop, consumer: C1");
    assert_eq!(
        stopped
            .clone()
            .at("20s", "start, consumer: C1")
            .run()
            .totals()
            .moved,
        0
    );
    let other = stopped.at("20s", "start, consumer: C2").run();
    assert_eq!(
        (
            shares(&other.rebalance(1).before).as_str(),
            other.totals().moved
        ),
        ("C1 A0 A1", 2)
    );
}

#[test]
fn a_group_answers_only_for_the_topics_that_it_reads() {
    let outcome = lab(
        "A: { partitions: 1, backlog: 5 }, B: { partitions: 1, backlog: 7 }",
        "subscribe: A",
    )
    .run();
    assert_eq!(
        (outcome.totals().produced, outcome.totals().max_lag),
        (5, 5)
    );
}

#[test]
fn a_run_without_a_duration_ends_when_there_is_nothing_more_to_learn() {
    for (topic, group, ending) in [
        ("backlog: 50000", "", "settled"),
        (
            "rate: 0.9",
            "processing: 1s, config: { max.poll.records: 10 }",
            "settled",
        ),
        (
            "rate: 1.1",
            "processing: 1s, config: { max.poll.records: 10 }",
            "falling-behind",
        ),
        ("backlog: 500", "processing: 1s", "cap"),
    ] {
        let outcome = lab(&format!("A: {{ partitions: 1, {topic} }}"), group).run();
        assert_eq!(outcome.report.ending, ending, "{topic}");
        assert!(ending != "settled" || outcome.totals().pending <= 5);
    }
}
