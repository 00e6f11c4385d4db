//! Settings that have no effect, or that stop a consumer. librdkafka's were tried on 2.16.

use rebalance_lab::import::{Flag, Mistake, Refusal};
use serde_json::json;

use crate::settings::config;
use crate::support::draft;

fn flags(text: &str, client: &str) -> Vec<Flag> {
    draft(&[text], &[("client", client)]).flags().to_vec()
}

#[test]
fn a_setting_without_effect_is_flagged_with_its_right_name() {
    let boot = |name| format!("spring.kafka.consumer.{name}");
    let binding =
        |name| format!("spring.cloud.stream.kafka.bindings.*.consumer.configuration.{name}");
    for (text, mistake, right) in [
        (
            "sesion.timeout.ms=9000",
            Mistake::Spelling,
            "session.timeout.ms".to_owned(),
        ),
        (
            "max.poll.intervall.ms=9000",
            Mistake::Spelling,
            "max.poll.interval.ms".to_owned(),
        ),
        (
            "max.poll.interval=9000",
            Mistake::Spelling,
            "max.poll.interval.ms".to_owned(),
        ),
        (
            "p.put(\"max.poll.record\", 5);",
            Mistake::Spelling,
            "max.poll.records".to_owned(),
        ),
        (
            "spring.kafka.consumer.session-timeout=20s",
            Mistake::Place,
            boot("properties.session.timeout.ms"),
        ),
        (
            "spring.kafka.consumer.max.poll.records=5",
            Mistake::Place,
            boot("max-poll-records"),
        ),
        (
            "spring.kafka.listener.max-poll-records=5",
            Mistake::Place,
            boot("max-poll-records"),
        ),
        (
            "SPRING_KAFKA_CONSUMER_SESSION_TIMEOUT_MS=9000",
            Mistake::Place,
            boot("properties.session.timeout.ms"),
        ),
        (
            "spring.kafka.consumer.properties.max_poll_records=5",
            Mistake::Spelling,
            boot("properties.max.poll.records"),
        ),
        (
            "spring.kafka.consumer.properties:\n  partition.assignment.strategy:\n    - a.B",
            Mistake::List,
            boot("properties.partition.assignment.strategy"),
        ),
        (
            "spring.kafka.consumer.concurrency=3",
            Mistake::Place,
            "spring.kafka.listener.concurrency".to_owned(),
        ),
        (
            "spring.cloud.stream.kafka.bindings.in.consumer:\n  max.poll.records: 5",
            Mistake::Place,
            binding("max.poll.records"),
        ),
        (
            "spring.cloud.stream.bindings.in.consumer.configuration.max.poll.records=5",
            Mistake::Place,
            binding("max.poll.records"),
        ),
    ] {
        let [Flag::Ineffective(ignored)] = &flags(text, "java")[..] else {
            panic!("{text}");
        };
        assert_eq!(
            (ignored.mistake, &ignored.right),
            (mistake, &right),
            "{text}"
        );
        assert_eq!(config(text), json!({}), "{text}");
        assert_ne!(
            flags(
                &format!("{right}=5")
                    .replace("strategy=5", "strategy=a.B")
                    .replace('*', "in"),
                "other"
            )
            .first()
            .map(|it| it.title().key),
            Some("import-flag-ignored")
        );
    }
    assert_eq!(
        flags("spring.kafka.consumer.max-poll-interval=10m", "spring"),
        [Flag::NeedsNewBoot]
    );
}

#[test]
fn what_librdkafka_refuses_is_flagged() {
    let (interval, session) = (20_000, 45_000);
    for (text, refusal) in [
        (
            "max.poll.interval.ms=20000",
            Refusal::ShortPollInterval { interval, session },
        ),
        (
            "partition.assignment.strategy=cooperative-sticky,range",
            Refusal::MixedAssignors,
        ),
        (
            "partition.assignment.strategy=range,cooperative-sticky",
            Refusal::MixedAssignors,
        ),
        (
            "partition.assignment.strategy=sticky",
            Refusal::UnknownAssignor,
        ),
        (
            "partition.assignment.strategy=round-robin",
            Refusal::UnknownAssignor,
        ),
        (
            "partition.assignment.strategy=org.apache.kafka.clients.consumer.RangeAssignor",
            Refusal::UnknownAssignor,
        ),
        ("auto.offset.reset=none", Refusal::UnknownReset),
        (
            "sasl.jaas.config=x",
            Refusal::JavaSettings(vec!["sasl.jaas.config"]),
        ),
        (
            "max.poll.interval.ms=86400001",
            Refusal::OutOfRange {
                key: "max.poll.interval.ms",
                most: 86_400_000,
            },
        ),
    ] {
        assert_eq!(
            flags(text, "librdkafka"),
            [Flag::Refused(refusal)],
            "{text}"
        );
    }
    assert_eq!(
        flags(
            "group.protocol=consumer\ngroup.protocol.type=consumer",
            "librdkafka"
        ),
        [Flag::WillNotStart(vec!["group.protocol.type"])]
    );
    assert!(matches!(
        flags("sesion.timeout.ms=9000", "librdkafka")[..],
        [Flag::UnknownSetting(_)]
    ));
    for accepted in [
        "group.remote.assignor=uniform",
        "auto.offset.reset=error",
        "max.poll.interval.ms=45000",
        "group.protocol=consumer\nmax.poll.interval.ms=20000",
    ] {
        assert_eq!(flags(accepted, "librdkafka"), [], "{accepted}");
    }
}

#[test]
fn what_the_java_client_refuses_is_flagged() {
    for (text, flag) in [
        (
            "group.remote.assignor=uniform",
            Flag::WillNotStart(vec!["group.remote.assignor"]),
        ),
        (
            "partition.assignment.strategy=cooperative-sticky",
            Flag::Refused(Refusal::NoClass),
        ),
        (
            "auto.offset.reset=smallest",
            Flag::Refused(Refusal::LibrdkafkasReset),
        ),
        ("session.timeout.ms=20s", Flag::Unit("session.timeout.ms")),
    ] {
        assert_eq!(flags(text, "java"), [flag], "{text}");
    }
}

#[test]
fn one_instance_id_for_all_is_flagged() {
    assert_eq!(
        flags("group.instance.id=sorter", "java"),
        [Flag::SharedInstanceId]
    );
    for own in ["${POD}", "${POD:local}", "app-$(POD_NAME)"] {
        let draft = draft(&[&format!("group.instance.id={own}")], &[]);
        assert!(
            draft.flags().is_empty() && draft.config().is_static,
            "{own}"
        );
    }
}

#[test]
fn a_comment_or_quotes_are_part_of_a_propertys_value() {
    for text in ["max.poll.records=100 # fewer", "max.poll.records=\"100\""] {
        let flags = flags(text, "java");
        assert!(matches!(flags[..], [Flag::CommentOrQuotes(..)]), "{text}");
        assert_eq!(config(text), json!({ "max.poll.records": 100 }));
    }
    assert_eq!(flags("max.poll.records: 100 # YAML", "java"), []);
}

#[test]
fn spring_refuses_a_manual_ack_mode_with_auto_commit() {
    let text = |mode| {
        format!("spring.kafka:\n  consumer.enable-auto-commit: true\n  listener.ack-mode: {mode}")
    };
    let refused = [Flag::Refused(Refusal::ManualAckWithAutoCommit)];
    assert_eq!(flags(&text("MANUAL_IMMEDIATE"), "spring"), refused);
    assert_eq!(flags(&text("record"), "spring"), []);
}
