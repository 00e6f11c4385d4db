//! Which client an imported group is simulated with.

use rebalance_lab::import::{Client, Note, WhatIf};
use rebalance_lab::model;
use serde_json::json;

use crate::groups::owned;
use crate::support::{draft, offsets, report};

#[test]
fn a_scenario_has_its_client_and_none_of_that_clients_defaults() {
    for client in model::Client::ALL {
        let group = draft(&[&offsets()], &[("client", client.name())]);
        assert_eq!(group.config().client, *client);
        let yaml = group.scenario().to_yaml();
        assert_eq!(
            yaml.contains(&format!("client: {client}")),
            client.name() != "java"
        );
        assert!(!yaml.contains(".ms") && !yaml.contains("commit"), "{yaml}");
    }
}

#[test]
fn a_stated_value_that_is_javas_default_beats_the_clients() {
    let group = draft(&["session.timeout.ms=45000"], &[("client", "sarama")]);
    assert_eq!(group.config().session_timeout, 45_000);
}

#[test]
fn java_stands_in_for_what_the_simulated_client_cannot_have() {
    let split = owned(&[("a", 0, "app", 2), ("b", 0, "app", 0), ("c", 0, "app", 1)]);
    let mixed = "partition.assignment.strategy=range,cooperative-sticky";
    for (client, text, key, session) in [
        ("sarama", "enable.auto.commit=false", "commit", 10_000),
        (
            "sarama",
            "partition.assignment.strategy=sticky",
            "strategy",
            10_000,
        ),
        ("kafkajs", "enable.auto.commit=false", "commit", 30_000),
        ("kafkajs", "group.instance.id=${POD}", "static", 30_000),
        ("kafkajs", &split, "subscriptions", 30_000),
        (
            "librdkafka",
            "max.poll.interval.ms=20000",
            "max.poll.interval.ms",
            45_000,
        ),
        ("librdkafka", mixed, "strategy", 45_000),
        (
            "librdkafka",
            "auto.offset.reset=error",
            "auto.offset.reset",
            45_000,
        ),
    ] {
        let group = draft(&[text], &[("client", client), ("subscriptions", "own")]);
        assert!(
            group.notes().contains(&Note::BeyondClient(key)),
            "{client}: {text}"
        );
        assert_eq!(group.client().name(), client);
        assert_eq!(group.config().client, model::Client::Java);
        assert_eq!(group.config().session_timeout, session);
    }
}

#[test]
fn librdkafkas_own_settings_are_read() {
    let refresh = |value: &str| {
        let text = format!("topic.metadata.refresh.interval.ms={value}\nmetadata.max.age.ms=7000");
        let group = draft(&[&text], &[]);
        assert_eq!(group.client(), Client::Librdkafka);
        group.config().metadata_max_age
    };
    assert_eq!(refresh("60000"), 60_000);
    assert_eq!(refresh("-1"), i32::MAX as u64);
    for key in ["batch", "max.poll.records"] {
        let group = draft(&["metadata.broker.list=b:9092"], &[(key, "20")]);
        assert_eq!(group.config().max_poll_records, 20);
    }
}

#[test]
fn librdkafka_loses_records_at_a_crash_unless_the_application_stores_offsets() {
    let skipped = |is_automatic: bool| {
        let text = format!("enable.auto.offset.store={is_automatic}");
        let group = draft(&[&text], &[("processing", "8s"), ("rate", "1")]);
        let mut crash = group.what_if(WhatIf::Crash).unwrap();
        crash.events[0].at += 20_000;
        report(&crash)["totals"]["skipped"].as_u64().unwrap()
    };
    assert!(skipped(true) > 0);
    assert_eq!(skipped(false), 0);
}

/// A roll would be refused, so the advice is to stop the group first.
#[test]
fn librdkafkas_cooperative_group_starts_under_kip_848_in_that_alternative() {
    let group = draft(
        &[
            &offsets(),
            "partition.assignment.strategy=cooperative-sticky",
        ],
        &[("client", "librdkafka")],
    );
    let deploy = group.what_if(WhatIf::Deploy).unwrap();
    let variant = deploy.compare.iter().find(|it| it.label() == "KIP-848");
    let report = report(&deploy.with(&variant.unwrap().set));
    assert_eq!(
        json!([report["protocol"], report["impact"]["recovered"]]),
        json!(["consumer", true])
    );
    assert!(!report.to_string().contains("GROUP_ID_NOT_FOUND"));
}
