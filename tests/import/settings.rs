//! Consumer settings in each dialect.

use serde_json::{Value, json};

use crate::support::{facts, offsets, read, refusal};

pub const SPRING: &str = "\
app:
  version: @project.version@
  batch: 25
defaults: &slow
  max.poll.interval.ms: 600000
spring:
  application: { name: shop }
  kafka:
    consumer:
      groupId: ${spring.application.name}
      max_poll_records: ${BATCH:${app.batch}}
      heartbeat-interval: PT2S
      auto-commit-interval: 1m
      properties:
        <<: *slow
        \"[session.timeout.ms]\": 20000
        partition:
          assignment.strategy: org.apache.kafka.clients.consumer.StickyAssignor
    properties:
      session.timeout.ms: 30000
      metadata.max.age.ms: 1000
      sasl.jaas.config: >
        PlainLoginModule required password=\"hunter2\";
    producer:
      properties:
        metadata.max.age.ms: 2000
---
spring:
  config.activate.on-profile: test
  kafka.consumer.group-id: other
";

pub const LOG: &str = "\
10:00:00 INFO ProducerConfig values:
\tmetadata.max.age.ms = 1
10:00:01 INFO ConsumerConfig values:
\tauto.offset.reset = earliest
\tbootstrap.servers = [a.example.com:9092, b.example.com:9092]
\tclient.rack =
\tgroup.id = shop
\tgroup.instance.id = null
\tpartition.assignment.strategy = [class a.Mine, class b.Other]
\tsasl.jaas.config = [hidden]
\tsession.timeout.ms = 10000

10:00:02 INFO [Consumer clientId=c, groupId=wrong] Subscribed
10:00:03 INFO AdminClientConfig values:
\tmetadata.max.age.ms = 2
";

pub fn config(text: &str) -> Value {
    facts(text)["config"].clone()
}

#[test]
fn properties_follow_javas_rules() {
    let text = "! group.id=no\n  group.id : a\\:b\\u0063\n#max.poll.records=1\nmax.poll.records 7\nmax.poll.records=8 \n\
        partition.assignment.strategy=a.B, \\\n   c.D\nssl.key.password=x\\\n session.timeout.ms=1\nENABLE.AUTO.COMMIT=False\ngroup.instance.id=\n";
    let expected = json!({ "group.id": "a:bc", "max.poll.records": 8, "partition.assignment.strategy": ["a.B", "c.D"], "enable.auto.commit": false });
    assert_eq!(config(text), expected);
    assert_eq!(facts(text)["left_out"], json!(["ssl.key.password"]));
}

#[test]
fn spring_has_relaxed_names_durations_placeholders_and_profiles() {
    let expected = json!({
        "group.id": "shop", "max.poll.records": 25, "heartbeat.interval.ms": 2000, "auto.commit.interval.ms": 60000,
        "max.poll.interval.ms": 600000, "session.timeout.ms": 20000, "metadata.max.age.ms": 1000,
        "partition.assignment.strategy": ["org.apache.kafka.clients.consumer.StickyAssignor"],
    });
    let indented = SPRING
        .lines()
        .map(|line| format!("    {line}\r\n"))
        .collect::<String>();
    let config_map = format!("kind: ConfigMap\ndata:\n  application.yml: |\n{indented}");
    for text in [
        SPRING.to_owned(),
        SPRING.replace("  ", "\t"),
        indented,
        config_map,
        format!("{}{SPRING}{}", offsets(), offsets()),
    ] {
        assert_eq!(config(&text), expected, "{text}");
        assert_eq!(facts(&text)["dialect"], "spring-yaml");
    }
}

#[test]
fn springs_consumer_properties_beat_its_others_in_any_order() {
    let lines = [
        "spring.kafka.consumer.properties[max.poll.records]=3",
        "spring.kafka.consumer.max-poll-records=2",
        "spring.kafka.properties.max.poll.records=1",
    ];
    assert_eq!(config(&lines.join("\n")), json!({ "max.poll.records": 3 }));
    assert_eq!(
        config(&lines[1..].join("\n")),
        json!({ "max.poll.records": 2 })
    );
    let profile = format!(
        "{}\n#---\n{}\nspring.config.activate.on-profile=prod",
        lines[2], lines[0]
    );
    assert_eq!(config(&profile), json!({ "max.poll.records": 1 }));
}

#[test]
fn settings_that_spring_ignores_or_fills_in_later_are_named() {
    let read = facts(
        "spring.kafka.consumer.session.timeout.ms=9000\nspring.kafka.consumer.max-poll-records=${BATCH}",
    );
    assert_eq!(read["config"], json!({}));
    assert_eq!(
        read["ineffective"],
        json!(["spring.kafka.consumer.session.timeout.ms"])
    );
    assert_eq!(read["unresolved"], json!(["max.poll.records"]));
}

#[test]
fn settings_are_found_in_commands_programs_and_environments() {
    let expected =
        json!({ "group.id": "shop", "session.timeout.ms": 6000, "auto.offset.reset": "latest" });
    for (text, dialect) in [
        (
            "$ kcat -b h:9092 -X group.id=shop \\\n -Xsession.timeout.ms=6000 -X 'auto.offset.reset=largest' orders",
            "librdkafka",
        ),
        (
            "conf = {'group.id': 'shop', 'session.timeout.ms': 6 * 1000, 'default.topic.config': {'auto.offset.reset': 'end'}}",
            "librdkafka",
        ),
        (
            "c, err := kafka.NewConsumer(&kafka.ConfigMap{\n\t\"group.id\":   \"shop\",\n\t\"session.timeout.ms\": 6000, // short\n\t\"auto.offset.reset\": \"latest\"})",
            "librdkafka",
        ),
        (
            "{\n  “group.id”: “shop”,\n  \"session.timeout.ms\": \"6000\",\n  \"auto.offset.reset\": \"latest\"\n}",
            "librdkafka",
        ),
        (
            "p.put(ConsumerConfig.GROUP_ID_CONFIG, \"shop\");\np.put(\"session.timeout.ms\", 6_000);\np.setProperty(\"auto.offset.reset\", \"latest\");",
            "properties",
        ),
        (
            "export SPRING_KAFKA_CONSUMER_GROUP_ID=shop\nSPRING_KAFKA_PROPERTIES_SESSION_TIMEOUT_MS=6000\nSPRING_KAFKA_CONSUMER_AUTOOFFSETRESET=LATEST",
            "spring-properties",
        ),
    ] {
        assert_eq!(
            (config(text), &facts(text)["dialect"]),
            (expected.clone(), &json!(dialect)),
            "{text}"
        );
    }
    assert_eq!(
        facts("{'group.id': group, 'max.poll.records': BATCH}")["unresolved"],
        json!(["group.id", "max.poll.records"])
    );
}

#[test]
fn a_log_gives_its_consumers_settings_and_no_other_clients() {
    let expected = json!({
        "auto.offset.reset": "earliest", "group.id": "shop", "partition.assignment.strategy": ["a.Mine", "b.Other"], "session.timeout.ms": 10000,
    });
    for text in [
        LOG.to_owned(),
        LOG.lines()
            .map(|line| format!("shop-1  | 2026-01-05T10:00:00Z {line}\n"))
            .collect(),
        LOG.replace("\n\t", "\\n\\t"),
        LOG.replace("\n\t", "#012#011"),
        LOG.replace("\n\t", " "),
        LOG.replace('\t', ""),
        LOG[LOG.find("\tauto").unwrap()..].replace("class b.Ot", "class b.Ot\n"),
        LOG.replace("class b.Ot", "class b.Ot\n")
            .replace("b.example", "b.exa\nmple"),
    ] {
        assert_eq!(config(&text), expected, "{text}");
    }
}

#[test]
fn each_group_gets_its_own_settings() {
    let other = "ConsumerConfig values:\n\tgroup.id = other\n\tmax.poll.records = 1\n";
    let facts = read(&[&offsets(), LOG, other, "heartbeat.interval.ms=500"]);
    let keys: Vec<&str> = facts.groups[0].config.iter().map(|it| it.0).collect();
    assert!(
        keys.contains(&"session.timeout.ms")
            && keys.contains(&"heartbeat.interval.ms")
            && !keys.contains(&"max.poll.records")
    );
}

#[test]
fn a_bad_value_is_named_by_its_line_and_never_quoted() {
    for (text, expected) in [
        (
            "a=b\nsession.timeout.ms=hunter2",
            "line 2: for session.timeout.ms, expected milliseconds",
        ),
        (
            "max.poll.records=-1",
            "line 1: for max.poll.records, expected a whole number",
        ),
        (
            "enable.auto.commit=hunter2",
            "line 1: for enable.auto.commit, expected true or false",
        ),
        (
            "\nspring:\n  kafka:\n    consumer:\n      auto-offset-reset: hunter2",
            "line 5: for auto.offset.reset, expected earliest",
        ),
        (
            "spring:\n  kafka:\n    a: 1\n   b: hunter2",
            "line 4: expected valid YAML",
        ),
    ] {
        assert!(
            refusal(text).starts_with(expected) && !refusal(text).contains("hunter2"),
            "{}",
            refusal(text)
        );
    }
}

#[test]
fn secrets_and_hosts_are_not_kept_even_where_they_look_like_names() {
    let text = format!(
        "{SPRING}---\n{LOG}bootstrap.example.com:9092\nhunter2=\nsasl.password hunter2\nclient.id=web.example.com\n"
    );
    let kept = format!("{:?}", read(&[&text, &offsets()]));
    for secret in ["hunter2", "example", "192.0"] {
        assert!(!kept.contains(secret), "{secret} in {kept}");
    }
}
