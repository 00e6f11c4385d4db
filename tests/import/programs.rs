//! What is in force in programs, commands and diffs, and what is not.

use rebalance_lab::import::{Client, Note, Origin};
use serde_json::json;

use crate::groups::assumed;
use crate::settings::config;
use crate::support::{draft, facts, offsets, read};

#[test]
fn a_listeners_properties_are_read_in_each_form() {
    let expected =
        json!({ "group.id": "shop", "max.poll.records": 10, "max.poll.interval.ms": 60000 });
    for properties in [
        r#"{"max.poll.interval.ms:60000", "max.poll.records=10"}"#,
        r#"["max.poll.interval.ms 60000", "max.poll.records=\${N:10}"]"#,
        "{\n  \"max.poll.interval.ms:60000\",\n  ConsumerConfig.MAX_POLL_RECORDS_CONFIG + \"=10\"\n}",
    ] {
        let text = format!("@KafkaListener(groupId = \"shop\",\n  properties = {properties})");
        assert_eq!(config(&text), expected, "{text}");
        assert_eq!(facts(&text)["ineffective"], json!([]), "{text}");
    }
}

#[test]
fn a_listeners_property_beats_the_factorys_and_is_its_own() {
    let listeners = "@KafkaListener(groupId = \"a\", properties = \"max.poll.records=10\")\nvoid a() {}\n@KafkaListener(groupId = \"b\")\n";
    let file = "spring.kafka.consumer.max-poll-records=7";
    let factory = format!("{listeners}void c() {{\n  p.put(\"max.poll.records\", 7);\n}}");
    for texts in [&[listeners, file][..], &[&factory]] {
        let groups = read(texts).groups;
        let records = (groups.iter()).map(|it| it.config.get("max.poll.records").unwrap());
        assert_eq!(
            Vec::from_iter(records.map(|it| it.to_string())),
            ["10", "7"]
        );
    }
}

#[test]
fn text_that_is_not_in_force_gives_no_value() {
    for text in [
        "\"\"\"Example:\n    session.timeout.ms = 6000\n\"\"\"\nc = {'max.poll.records': 5}",
        "def f():\n    '''\n    group.id=old\n    '''\n    return {'max.poll.records': 5}",
        "text = \"\"\"\nmax.poll.records=5\n\"\"\"\nother = \"\"\"\n\"\"\"",
        "/*\ngroup.id=old\n*/\nmax.poll.records=5",
        "--- a/c.properties\n+++ b/c.properties\n@@ -1,2 +1 @@\n+max.poll.records=5\n-max.poll.records=9\n-group.id=old",
        " spring.kafka:\n   consumer:\n-    group-id: old\n+    max-poll-records: 5",
        "p.put(\"group.id\", \"app-$env\");\np.put(\"max.poll.records\", 5);",
        "export KAFKA_GROUP_ID=app-$ENV\nexport KAFKA_MAX_POLL_RECORDS=5",
    ] {
        assert_eq!(config(text), json!({ "max.poll.records": 5 }), "{text}");
    }
}

#[test]
fn a_group_is_named_by_a_consumers_command_or_by_streams() {
    for text in [
        "kcat -b b:9092 -G shop -X session.timeout.ms=12000 orders",
        "$ kafka-console-consumer.sh --bootstrap-server b:9092 \\\n  --group shop --topic t",
        "application.id=shop\nmain.consumer.max.poll.records=100",
        "application.id=other\ngroup.id=shop",
    ] {
        let draft = draft(&[text], &[]);
        assert_eq!(draft.name(), "shop", "{text}");
        assert!(!draft.notes().contains(&Note::Unnamed), "{text}");
    }
    let groups = facts("kcat -G a t\nkcat -X session.timeout.ms=9000 -G b t")["groups"].clone();
    assert_eq!(groups["a"]["config"], json!({ "group.id": "a" }));
    let unnamed = draft(&["max.poll.records=5"], &[]);
    assert!(unnamed.notes().contains(&Note::Unnamed));
}

#[test]
fn a_compose_services_replicas_are_its_own() {
    let compose = "services:\n  a:\n    environment: {KAFKA_GROUP_ID: a}\n    deploy: {replicas: 5}\n  b:\n    environment: {KAFKA_GROUP_ID: b}";
    for (group, count, origin) in [("a", "5", Origin::Guessed), ("b", "3", Origin::Assumed)] {
        let draft = draft(&[compose, &format!("group.id={group}")], &[]);
        assert_eq!(assumed(&draft, "consumers"), (count.to_owned(), origin));
    }
}

#[test]
fn a_framework_has_the_client_that_it_runs() {
    let connect = r#"{"name": "s3", "config": {"consumer.override.max.poll.records": "20"}}"#;
    let nest = "app.connectMicroservice({ transport: Transport.KAFKA, options: {\n  consumer: { groupId: 'a' },\n}});";
    assert_eq!(draft(&[connect], &[]).client(), Client::Java);
    assert_eq!(draft(&[nest], &[]).client(), Client::KafkaJs);
}

#[test]
fn a_protocol_that_the_members_do_not_use_is_said_to_be_unused() {
    for (protocol, is_noted) in [("consumer", true), ("classic", false)] {
        let draft = draft(&[&offsets(), &format!("group.protocol={protocol}")], &[]);
        assert_eq!(draft.notes().contains(&Note::OtherProtocol), is_noted);
    }
}
