//! The comparison must be able to fail. These tests spoil one side of a take that agrees;
//! `mutate.sh` breaks the engine's own rules.

use rebalance_lab::playback::Run;

use crate::committed;
use crate::recording::Line;
use crate::take::{Take, read_plan};

fn take(name: &str) -> Take {
    let mut takes = Take::all(&committed()).into_iter();
    let take = takes.find(|it| it.name == name).unwrap();
    assert_eq!(take.judge().1.differences, [""; 0]);
    take
}

#[track_caller]
fn assert_differs(take: &Take, word: &str) {
    let differences = take.judge().1.differences;
    let is_named = differences.iter().any(|it| it.contains(word));
    assert!(is_named, "nothing about {word} in {differences:#?}");
}

#[test]
fn a_clients_take_differs_from_a_run_of_the_java_client() {
    for (name, word) in [
        ("librdkafka-crash-loses-batch.1", "skipped"),
        ("librdkafka-cooperative-busy.1", "generation 2"),
        ("librdkafka-reset-not-committed.1", "skipped"),
        ("librdkafka-eager-to-cooperative.1", "INCONSISTENT"),
        ("librdkafka-kip848-long-stall.1", "session-expired"),
        ("librdkafka-upgrade-refused.1", "GROUP_ID_NOT_FOUND"),
        ("kafkajs-long-handler.1", "session-expired"),
        ("kafkajs-stop-in-batch.1", "C2 leaves"),
        ("sarama-defaults.1", "session-expired"),
        ("sarama-parallel.1", "revoked"),
        ("spring-kill.1", "duplicates"),
        ("spring-commits-reset.1", "skipped"),
    ] {
        let mut take = take(name);
        let client = name.split('-').next().unwrap();
        take.yaml = take
            .yaml
            .replace(&format!("client: {client}"), "client: java");
        println!("{name}");
        assert_differs(&take, word);
    }
}

/// The tolerances allow a record on each partition, and these scenarios turn on one record.
#[test]
fn the_record_in_hand_is_counted_exactly() {
    for (name, skipped) in [
        ("librdkafka-crash-loses-record.1", 1),
        ("librdkafka-store-by-hand.1", 0),
        ("sarama-crash-keeps-record.1", 0),
    ] {
        let take = take(name);
        let run = Run::new(read_plan(name, &take.yaml)).unwrap();
        let consumers = ["C1", "C2"].map(String::from);
        assert_eq!(take.kafka.counts(&consumers, run.log()).skipped, skipped);
        assert_eq!(take.judge().1.miscount, 0, "{name}");
    }
}

#[test]
fn a_run_under_other_rules_differs() {
    for (name, old, new, word) in [
        ("roundrobin-kill.1", "roundrobin", "range", "stable"),
        ("roundrobin-kill.1", "3500", "5500", "session-expired"),
        ("roundrobin-kill.1", "do: kill", "do: stop", "member-left"),
        ("cooperative-join.1", "cooperative-", "", "revoked"),
        (
            "static-rolling-restart.1",
            "true",
            "false",
            "MEMBER_ID_REQUIRED",
        ),
        (
            "commit-before-processing.1",
            "before-processing",
            "sync",
            "skipped",
        ),
        (
            "commit-auto.1",
            "consumers: 2",
            "consumers: 2\n    commit: sync",
            "duplicates",
        ),
        (
            "added-partitions-earliest.1",
            "reset: earliest",
            "reset: latest",
            "skipped",
        ),
        ("kip848-batching.1", "3250", "0", "target 3"),
        ("kip848-server-range.1", "server-range", "uniform", "target"),
    ] {
        let mut take = take(name);
        assert!(take.yaml.contains(old), "{name} has no {old}");
        take.yaml = take.yaml.replace(old, new);
        assert_differs(&take, word);
    }
}

#[test]
fn every_event_counts_and_so_does_its_time() {
    let is_compared = |line: &Line| crate::compare::thread_of(line).is_some();
    let original = take("cooperative-join.1");
    for (index, line) in original.kafka.lines.iter().enumerate() {
        if is_compared(line) {
            let (mut missing, mut late) = (original.clone(), original.clone());
            missing.kafka.lines.remove(index);
            late.kafka.lines[index].at += 1100;
            assert_differs(&missing, "");
            assert_differs(&late, &line.fact);
        }
    }
}

#[test]
fn assignments_depend_on_the_recorded_ids() {
    for (kind, prefix) in [
        ("member-id", "sticky"),
        ("member-id", "kip848"),
        ("topic-id", "kip848"),
    ] {
        let mut takes = Take::all(&committed());
        takes.retain(|it| it.name.starts_with(prefix) && it.judge().1.differences.is_empty());
        let differs_without = |take: &mut Take| {
            take.kafka.lines.retain(|line| line.kind() != kind);
            !take.judge().1.differences.is_empty()
        };
        assert!(
            takes.iter_mut().any(differs_without),
            "{prefix} needs no {kind}"
        );
    }
}
