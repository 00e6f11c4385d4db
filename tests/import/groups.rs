//! From facts to a scenario: what is assumed, inferred and flagged.

use rebalance_lab::import::{Draft, Edits, Flag, Note, Origin, WhatIf};
use rebalance_lab::scenario::{Action, Event};
use serde_json::json;

use crate::support::{draft, facts, offsets, read, report, state, table};

/// Each item is a topic, a partition, and the client id and UUID of its owner.
pub fn owned(rows: &[(&str, u32, &str, usize)]) -> String {
    let rows = rows.iter().map(|(topic, number, client, uuid)| {
        format!("shop|{topic}|{number}|0|0|0|{client}-@{uuid}|/192.0.2.{uuid}|{client}")
    });
    let header =
        "GROUP|TOPIC|PARTITION|CURRENT-OFFSET|LOG-END-OFFSET|LAG|CONSUMER-ID|HOST|CLIENT-ID"
            .to_owned();
    table(
        &[header]
            .into_iter()
            .chain(rows)
            .collect::<Vec<_>>()
            .iter()
            .map(String::as_str)
            .collect::<Vec<_>>(),
    )
}

/// One topic, with the owner of each partition.
fn dealt(owners: &[usize]) -> String {
    owned(
        &(0..)
            .zip(owners)
            .map(|(number, owner)| ("a", number, "app", *owner))
            .collect::<Vec<_>>(),
    )
}

pub fn assumed(draft: &Draft, key: &str) -> (String, Origin) {
    let found = draft.assumptions().iter().find(|it| it.key == key).unwrap();
    (found.value.clone(), found.origin)
}

#[test]
fn the_group_opens_stable_with_its_assignment_and_lag() {
    let report = report(&draft(&[&offsets()], &[("rate", "0")]).scenario());
    assert_eq!(report["state"], "Stable");
    assert_eq!(
        report["assignment"],
        facts(&offsets())["groups"]["shop"]["assignment"]
    );
    assert_eq!(
        json!([
            report["totals"]["max_lag"],
            report["totals"]["processed"],
            report["totals"]["moved"]
        ]),
        json!([1234, 1234, 0])
    );
}

#[test]
fn the_next_rebalance_sorts_members_as_kafka_would() {
    // As text, 10 sorts between 1 and 2.
    let text = owned(&[
        ("a", 0, "consumer-shop-1", 3),
        ("a", 1, "consumer-shop-10", 2),
        ("a", 2, "consumer-shop-2", 0),
        ("a", 3, "consumer-shop-2", 1),
    ]);
    for is_replaced in [false, true] {
        let mut facts = read(&[&text, &state("range", "Stable", 5)]);
        if is_replaced {
            facts.replace_names();
        }
        let mut scenario = Draft::new(&facts, 0, &Edits::default()).unwrap().scenario();
        let consumer = scenario.groups[0].consumers[4].name.clone();
        scenario.events.push(Event {
            at: 10_000,
            group: None,
            action: Action::Restart {
                consumer,
                down: 5000,
                set: Default::default(),
            },
        });
        let report = report(&scenario);
        assert_eq!(
            json!([
                report["rebalances"].as_array().unwrap().len(),
                report["totals"]["moved"]
            ]),
            json!([3, 0])
        );
    }
}

#[test]
fn the_assignor_is_inferred_from_the_assignment() {
    for (owners, strategy, origin) in [
        (
            &[0, 0, 1, 1, 2][..],
            "range, cooperative-sticky",
            Origin::Inferred,
        ),
        (&[0, 1, 2, 0, 1], "roundrobin", Origin::Inferred),
        (&[2, 0, 1, 1, 2], "cooperative-sticky", Origin::Guessed),
    ] {
        let draft = draft(&[&dealt(owners)], &[]);
        assert_eq!(
            (assumed(&draft, "strategy"), draft.flags()),
            ((strategy.to_owned(), origin), &[][..])
        );
    }
    assert!(
        draft(&[&dealt(&[1, 1, 1, 1, 0])], &[])
            .flags()
            .contains(&Flag::NobodysAssignment)
    );
}

#[test]
fn a_stated_assignor_that_does_not_fit_is_kept_and_flagged() {
    let draft = draft(
        &[&dealt(&[0, 1, 0, 1]), "partition.assignment.strategy=range"],
        &[],
    );
    assert_eq!(
        assumed(&draft, "strategy"),
        ("range".to_owned(), Origin::Read)
    );
    assert_eq!(
        draft.flags(),
        [Flag::NotItsAssignment(draft.config().strategies[0])]
    );
}

#[test]
fn listeners_that_share_a_group_keep_their_own_topics() {
    let text = owned(&[
        ("a", 0, "x", 0),
        ("a", 1, "x", 0),
        ("a", 2, "x", 1),
        ("a", 3, "x", 1),
        ("b", 0, "y", 2),
        ("b", 1, "y", 2),
    ]);
    let draft = draft(&[&text, &state("range", "Stable", 3)], &[]);
    assert_eq!(draft.notes(), [Note::OwnSubscriptions]);
    let report = report(&draft.what_if(WhatIf::Crash).unwrap());
    assert_eq!(
        report["assignment"],
        json!({ "x-58a2": { "a": [0, 1, 2, 3] }, "y": { "b": [0, 1] } })
    );
}

#[test]
fn gaps_are_filled_and_said_to_be() {
    let stale = format!("{}shop old 0 1 2 1 - - -\n", offsets());
    let draft = draft(
        &[&stale, "Topic: orders PartitionCount: 6", "group.id=dev"],
        &[],
    );
    for note in [
        Note::Abandoned(vec!["old".to_owned()]),
        Note::Unowned(2),
        Note::BorrowedSettings,
    ] {
        assert!(draft.notes().contains(&note), "{:?}", draft.notes());
    }
    assert_eq!(
        draft
            .members()
            .iter()
            .map(|it| it.owns.len())
            .collect::<Vec<_>>(),
        [3, 3, 2]
    );
}

#[test]
fn a_migrating_group_is_taken_to_have_moved() {
    let text = table(&[
        "GROUP|CONSUMER-ID|HOST|CLIENT-ID|#PARTITIONS|CURRENT-EPOCH|CURRENT-ASSIGNMENT|TARGET-EPOCH|TARGET-ASSIGNMENT|UPGRADED",
        "shop|app-@0|/192.0.2.1|app|2|7|a:0,1|7|a:0,1|false",
        "shop|k3JdP0sVQ9m2XyZaB1cDeQ|/192.0.2.2|app|1|7|a:2|7|a:2|true",
    ]);
    let draft = draft(&[&text, "session.timeout.ms=9000"], &[]);
    assert_eq!(
        draft.notes(),
        [
            Note::Migrating(1),
            Note::SetAside(vec!["session.timeout.ms"])
        ]
    );
    assert_eq!(
        report(&draft.scenario())["assignment"],
        json!({ "app-1c9e": { "a": [0, 1] }, "app-k3Jd": { "a": [2] } })
    );
}

#[test]
fn idle_consumers_skew_and_slow_batches_are_flagged() {
    let skew = Flag::Skew {
        most: ("consumer-1-1c9e".to_owned(), 3),
        least: ("consumer-1-a47d".to_owned(), 1),
    };
    let hot = Flag::HotPartition {
        name: "orders-0".to_owned(),
        lag: 1000,
        total: 1234,
    };
    assert_eq!(draft(&[&offsets()], &[]).flags(), [skew, hot]);
    let idle = |is_spare| Flag::Idle {
        consumers: vec!["unlisted-1".to_owned()],
        is_spare,
    };
    assert_eq!(
        draft(&[&dealt(&[0, 1]), &state("range", "Stable", 3)], &[]).flags(),
        [idle(true)]
    );
    let two_topics = owned(&[("a", 0, "app", 0), ("b", 0, "app", 0)]);
    assert_eq!(
        draft(&[&two_topics, &state("range", "Stable", 2)], &[]).flags(),
        [idle(false)]
    );

    let slow = |processing| {
        draft(
            &["max.poll.records=100\nmax.poll.interval.ms=30000"],
            &[("processing", processing), ("rate", "3")],
        )
    };
    assert_eq!(slow("299ms").flags(), []);
    assert_eq!(
        slow("300ms").flags(),
        [Flag::SlowBatch {
            batch: 30_000,
            interval: 30_000,
            allowed: 300_000
        }]
    );
    assert!(slow("1s").flags().contains(&Flag::Overloaded {
        consumer: "C1".to_owned()
    }));
    assert_eq!(
        draft(
            &["partition.assignment.strategy=CooperativeStickyAssignor,RangeAssignor"],
            &[]
        )
        .flags(),
        [Flag::StillEager]
    );
}

#[test]
fn what_stops_a_group_from_reading_is_flagged() {
    let mixed = "group.protocol = consumer\nsession.timeout.ms = 45000\n";
    assert_eq!(
        draft(&[mixed], &[]).flags(),
        [Flag::WillNotStart(vec!["session.timeout.ms"])]
    );
    // A log lists the defaults too.
    assert_eq!(
        draft(&[&format!("ConsumerConfig values:\n{mixed}")], &[]).flags(),
        []
    );
    let hasty = draft(&["session.timeout.ms=5000"], &[]);
    assert_eq!(hasty.flags(), [Flag::SessionRefused(5000)]);
    assert_eq!(report(&hasty.scenario())["state"], "Stable");
    let empty = "Consumer group 'shop' has no active members.\nshop a 5 0 9000 9000 - - -";
    assert_eq!(draft(&[empty], &[]).flags(), [Flag::NobodyReads(9000)]);
}

#[test]
fn text_that_was_read_but_does_not_count_is_noted() {
    let more = "Topic: other PartitionCount: 2\nspring.kafka.listener.ack-mode=MANUAL_IMMEDIATE";
    let draft = draft(&[&dealt(&[0, 0]), more], &[]);
    assert_eq!(
        draft.notes(),
        [
            Note::AckMode("manual_immediate"),
            Note::UnreadTopics(vec!["other".to_owned()])
        ]
    );
}

#[test]
fn each_client_has_its_own_defaults() {
    let spring = draft(&["spring.kafka.consumer.group-id=a"], &[]);
    assert_eq!(
        assumed(&spring, "commit"),
        ("sync".to_owned(), Origin::Default)
    );
    let librdkafka = draft(&["metadata.broker.list=b:9092"], &[]);
    assert_eq!(assumed(&librdkafka, "strategy").0, "range, roundrobin");
    assert_eq!(librdkafka.config().max_poll_records, 1);
}

#[test]
fn edits_reach_the_scenario_or_are_refused() {
    let draft = draft(
        &[&offsets()],
        &[
            ("rate", "600"),
            ("consumers", "2"),
            ("session.timeout.ms", "10s"),
        ],
    );
    let scenario = draft.scenario();
    assert_eq!(
        scenario
            .topics
            .iter()
            .map(|it| it.rate.to_string())
            .collect::<Vec<_>>(),
        ["400", "200"]
    );
    assert_eq!(
        (
            scenario.groups[0].consumers.len(),
            draft.config().session_timeout
        ),
        (2, 10_000)
    );
    assert_eq!(assumed(&draft, "rate").1, Origin::Edited);
    let mut edits = Edits::default();
    edits.set("processing", "soon").unwrap();
    assert!(
        Draft::new(&read(&[&offsets()]), 0, &edits)
            .unwrap_err()
            .to_string()
            .starts_with("processing: ")
    );
}

#[test]
fn names_that_hold_a_host_are_numbered_unasked() {
    for client in ["web-1.example.com", "ip-10-0-3-7", "10.0.3.7"] {
        let draft = draft(
            &[&owned(&[("a", 0, client, 0), ("a", 1, "worker", 1)])],
            &[],
        );
        assert_eq!(
            draft
                .members()
                .iter()
                .map(|it| &*it.name)
                .collect::<Vec<_>>(),
            ["C1", "C2"]
        );
    }
}

#[test]
fn replaced_names_leave_nothing_of_the_real_ones() {
    let mut facts = read(&[
        &offsets(),
        "group.id=shop\ngroup.instance.id=shop-7\npartition.assignment.strategy=com.shop.Mine",
    ]);
    facts.replace_names();
    let draft = Draft::new(&facts, 0, &Edits::default()).unwrap();
    let all = facts.to_json(&[]) + &draft.what_if(WhatIf::Deploy).unwrap().to_yaml();
    for name in ["shop", "orders", "refunds", "consumer-1"] {
        assert!(!all.contains(name), "{name} in {all}");
    }
    assert_eq!(
        report(&draft.scenario())["assignment"]["C1-1c9e"],
        json!({ "topic-1": [0, 1], "topic-2": [0] })
    );
}

#[test]
fn a_group_past_the_limits_is_refused() {
    let wide = read(&[&owned(&[("a", 99_999, "app", 0), ("b", 0, "app", 0)])]);
    assert!(
        Draft::new(&wide, 0, &Edits::default())
            .unwrap_err()
            .to_string()
            .contains("100001 partitions")
    );
    let crowded = read(&[&state("range", "Stable", 2_000_000_000)]);
    assert!(
        Draft::new(&crowded, 0, &Edits::default())
            .unwrap_err()
            .to_string()
            .contains("0 to 5000")
    );
}
