//! Whose settings are whose, in programs and in each framework's files.

use rebalance_lab::import::{Note, Origin};
use serde_json::{Value, json};

use crate::groups::assumed;
use crate::settings::config;
use crate::support::{draft, facts, offsets, read, refusal};

/// Each group's settings, without its name.
fn by_group(text: &str) -> Value {
    let mut groups = facts(text)["groups"].clone();
    for group in groups.as_object_mut().unwrap().values_mut() {
        *group = group["config"].take();
        group.as_object_mut().unwrap().remove("group.id");
    }
    groups
}

#[test]
fn two_consumers_keep_their_own_settings() {
    let expected =
        json!({ "a": { "session.timeout.ms": 9000 }, "b": { "max.poll.interval.ms": 60000 } });
    for text in [
        "x = {\n  'group.id': 'a',\n  'session.timeout.ms': 9000,\n}\ny = {\n  'max.poll.interval.ms': 60000,\n  'group.id': 'b',\n}",
        "Consumer({'group.id': 'a', 'session.timeout.ms': 9000}); Consumer({'group.id': 'b', 'max.poll.interval.ms': 60000})",
        "x.put(\"group.id\", \"a\");\ny.put(\"group.id\", \"b\");\nx.put(\"session.timeout.ms\", 9000);\ny.put(\"max.poll.interval.ms\", 60000);",
        "p.put(\"group.id\", \"a\");\np.put(\"session.timeout.ms\", 9000);\np.put(\"group.id\", \"b\");\np.put(\"max.poll.interval.ms\", 60000);",
        "group.id=a\nsession.timeout.ms=9000\n\nmax.poll.interval.ms=60000\ngroup.id=b",
        "group.id=a\nsession.timeout.ms=9000\ngroup.id=b\nmax.poll.interval.ms=60000",
        "$ cat a.properties\ngroup.id=a\nsession.timeout.ms=9000\n$ cat b.properties\nmax.poll.interval.ms=60000\ngroup.id=b",
        "$ ssh a env\ngroup.id=a\nsession.timeout.ms=9000\n$ ssh b env\nmax.poll.interval.ms=60000\ngroup.id=b",
        "# first\ngroup.id=a\nsession.timeout.ms=9000\n# second\nmax.poll.interval.ms=60000\ngroup.id=b",
        "client.id=x\ngroup.id=a\n\nsession.timeout.ms=9000\nclient.id=y\nmax.poll.interval.ms=60000\n\ngroup.id=b",
        "group.id=a\nsession.timeout.ms=9000\nspring.kafka.consumer.group-id=b\nspring.kafka.properties.max.poll.interval.ms=60000",
        r#"[{"group.id": "a", "session.timeout.ms": 9000}, {"group.id": "b", "max.poll.interval.ms": 60000}]"#,
        "fast:\n  group.id: a\n  session.timeout.ms: 9000\nslow:\n  group.id: b\n  max.poll.interval.ms: 60000",
        "X_KAFKA_GROUP_ID=a\nY_KAFKA_GROUP_ID=b\nX_KAFKA_SESSION_TIMEOUT_MS=9000\nY_KAFKA_MAX_POLL_INTERVAL_MS=60000",
        "services:\n  x:\n    environment: [KAFKA_GROUP_ID=a, KAFKA_SESSION_TIMEOUT_MS=9000]\n  y:\n    environment:\n      KAFKA_GROUP_ID: b\n      KAFKA_MAX_POLL_INTERVAL_MS: 60000",
        "mp.messaging.incoming.x.group.id=a\nmp.messaging.incoming.y.group.id=b\nmp.messaging.incoming.x.session.timeout.ms=9000\nmp.messaging.incoming.y.max.poll.interval.ms=60000",
        "input {\n  kafka { group_id => \"a\" session_timeout_ms => \"9000\" }\n  kafka {\n    group_id => \"b\"\n    max_poll_interval_ms => 60000\n  }\n}",
        "spring.cloud.stream:\n  bindings: { x-in-0: { group: a }, y-in-0: { group: b } }\n  kafka.bindings:\n    x-in-0.consumer.configuration: { session.timeout.ms: 9000 }\n    y-in-0.consumer.configuration: { max.poll.interval.ms: 60000 }",
    ] {
        assert_eq!(by_group(text), expected, "{text}");
    }
}

#[test]
fn a_name_that_replaces_another_is_said_to() {
    for text in [
        "group.id=a\nmax.poll.records=5\ngroup.id=b",
        "SPRING_KAFKA_CONSUMER_GROUP_ID=b\nspring.kafka.consumer.group-id=a",
    ] {
        let draft = draft(&[text], &[]);
        assert_eq!(draft.name(), "b");
        assert!(draft.notes().contains(&Note::TwoNames), "{text}");
    }
}

#[test]
fn what_two_consumers_share_reaches_both() {
    let expected =
        json!({ "a": { "session.timeout.ms": 9000 }, "b": { "session.timeout.ms": 7000 } });
    for text in [
        "base = {'session.timeout.ms': 9000}\nx = Consumer({**base, 'group.id': 'a'})\ny = {**base, 'group.id': 'b', 'session.timeout.ms': 7000}",
        "kafka.session.timeout.ms=9000\nmp.messaging.incoming.x.group.id=a\nmp.messaging.incoming.y.group.id=b\nmp.messaging.incoming.y.session.timeout.ms=7000",
        "spring.cloud.stream.kafka.bindings.y.consumer.configuration.session.timeout.ms=7000\nspring.cloud.stream.kafka.binder.configuration.session.timeout.ms=9000\nspring.cloud.stream.bindings.x.group=a\nspring.cloud.stream.bindings.y.group=b",
    ] {
        assert_eq!(by_group(text), expected, "{text}");
    }
}

#[test]
fn a_described_group_takes_only_its_own_consumer() {
    let code = "x = {'group.id': 'shop', 'session.timeout.ms': 9000}\ny = {'group.id': other, 'max.poll.interval.ms': 60000}";
    assert_eq!(
        by_group(&(offsets() + code)),
        json!({ "shop": { "session.timeout.ms": 9000 } })
    );
    assert!(
        draft(&[&offsets(), code], &[])
            .notes()
            .contains(&Note::OtherConsumers(1))
    );
}

#[test]
fn settings_for_a_group_that_no_output_describes_are_said_to_be_unused() {
    let draft = draft(
        &[
            &offsets(),
            "group.id=shop",
            "group.id=b\nmax.poll.records=1",
        ],
        &[],
    );
    assert_eq!(draft.config().max_poll_records, 500);
    assert!(draft.notes().contains(&Note::OtherConsumers(1)));
}

#[test]
fn a_brokers_timeouts_are_not_the_consumers() {
    let own = "KAFKA_SESSION_TIMEOUT_MS=20000";
    for theirs in [
        "KAFKA_ZOOKEEPER_SESSION_TIMEOUT_MS=18000",
        "KAFKA_GROUP_MAX_SESSION_TIMEOUT_MS=900000",
        "KAFKA_CFG_GROUP_CONSUMER_SESSION_TIMEOUT_MS=50000",
        "KAFKA_BROKER_HEARTBEAT_INTERVAL_MS=100",
        "group.consumer.min.heartbeat.interval.ms=5000",
        "zookeeper:\n  session.timeout.ms: 18000",
        "server.servlet.session.timeout=30m",
    ] {
        assert_eq!(
            config(&format!("{own}\n{theirs}")),
            json!({ "session.timeout.ms": 20000 }),
            "{theirs}"
        );
    }
}

#[test]
fn a_programs_constants_are_worked_out() {
    for (text, key, expected) in [
        (
            "PartitionAssignmentStrategy = PartitionAssignmentStrategy.CooperativeSticky",
            "partition.assignment.strategy",
            json!(["cooperative-sticky"]),
        ),
        (
            "p.put(ConsumerConfig.PARTITION_ASSIGNMENT_STRATEGY_CONFIG,\n  CooperativeStickyAssignor.class.getName());",
            "partition.assignment.strategy",
            json!(["CooperativeStickyAssignor"]),
        ),
        (
            "p.put(\"partition.assignment.strategy\", List.of(RangeAssignor.class, Mine.class));",
            "partition.assignment.strategy",
            json!(["RangeAssignor", "custom"]),
        ),
        (
            "mapOf(\"partition.assignment.strategy\" to StickyAssignor::class.java.name)",
            "partition.assignment.strategy",
            json!(["StickyAssignor"]),
        ),
        (
            "c.Consumer.Group.Rebalance.GroupStrategies = []sarama.BalanceStrategy{sarama.NewBalanceStrategySticky()}",
            "partition.assignment.strategy",
            json!(["sticky"]),
        ),
        (
            "c.Consumer.Group.Session.Timeout = 25 * time.Second",
            "session.timeout.ms",
            json!(25000),
        ),
        (
            "c.MaxPollIntervalMs = (int)TimeSpan.FromMinutes(10).TotalMilliseconds;",
            "max.poll.interval.ms",
            json!(600_000),
        ),
        (
            "kgo.NewClient(kgo.SessionTimeout(time.Minute))",
            "session.timeout.ms",
            json!(60000),
        ),
        (
            "KafkaConsumer('t', session_timeout_ms=9000)",
            "session.timeout.ms",
            json!(9000),
        ),
        (
            "c.AutoOffsetReset = AutoOffsetReset.Earliest;",
            "auto.offset.reset",
            json!("earliest"),
        ),
        (
            "String NAME = \"shop\";\np.put(\"group.id\", NAME);",
            "group.id",
            json!("shop"),
        ),
        (
            "p.put(\"session.timeout.ms\", isFast ? 6000 : 9000);",
            "session.timeout.ms",
            Value::Null,
        ),
        (
            "p.put(\"session.timeout.ms\", 2 * limit);",
            "session.timeout.ms",
            Value::Null,
        ),
    ] {
        assert_eq!(config(text)[key], expected, "{text}");
    }
}

#[test]
fn the_active_profiles_settings_apply() {
    let file = |condition: &str| {
        format!(
            "spring.kafka.consumer.max-poll-records: 1\n---\nspring:\n  config.activate.on-profile: {condition}\n  kafka.consumer.max-poll-records: 2\n"
        )
    };
    for (active, condition, expected) in [
        ("spring.profiles.active=prod", "prod", 2),
        ("spring.profiles.active=dev", "prod", 1),
        ("SPRING_PROFILES_ACTIVE=eu,prod", "prod & !us", 2),
        (
            "java -Dspring.profiles.active=us -jar app.jar",
            "prod & us",
            1,
        ),
        ("spring.profiles.active=${PROFILE:prod}", "[dev, prod]", 2),
        (
            "spring.profiles:\n  active: live\n  group.live: [db, prod]",
            "prod",
            2,
        ),
        ("spring.profiles.include=prod", "(dev | prod) & !us", 2),
        ("group.id=a", "'!test'", 2),
        ("group.id=a", "default", 2),
    ] {
        let records = read(&[&file(condition), active])
            .config
            .get("max.poll.records")
            .map(ToString::to_string);
        assert_eq!(
            records,
            Some(expected.to_string()),
            "{active} on {condition}"
        );
    }
    let quarkus =
        "%prod.kafka.max.poll.records=2\nkafka.max.poll.records=1\n%dev.kafka.max.poll.records=3";
    assert_eq!(config(quarkus), json!({ "max.poll.records": 2 }));
}

const MANIFEST: &str =
    "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: sorter\nspec:\n  replicas: 9\n";

#[test]
fn members_that_no_output_shows_are_said_to_be_made_up() {
    assert!(refusal(MANIFEST).contains("this manifest has no setting of Kafka's"));
    let binder = "spring.cloud.stream.bindings.in:\n  group: a\n  consumer.concurrency: 5";
    for (texts, count, origin) in [
        (&["group.id=a"][..], "3", Origin::Assumed),
        (&[binder], "5", Origin::Guessed),
        (&[binder, MANIFEST], "45", Origin::Guessed),
    ] {
        let draft = draft(texts, &[]);
        assert_eq!(assumed(&draft, "consumers"), (count.to_owned(), origin));
        assert!(draft.notes().contains(&Note::Invented));
    }
}
