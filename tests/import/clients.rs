//! What is guessed about a group, with the line and the reason, and how a guess is changed.

use rebalance_lab::import::{Client, Guess, Note, Origin};

use crate::groups::{assumed, owned};
use crate::support::{draft, offsets, report, state, table};

fn with_client_id(id: &str) -> String {
    owned(&[("a", 0, id, 0), ("a", 1, id, 1)])
}

#[test]
fn the_client_follows_the_strongest_clue() {
    let json = r#"{ "group.id": "shop", "key.deserializer": "org.apache.kafka.common.X" }"#;
    for (text, client, origin) in [
        (with_client_id("app"), Client::Java, Origin::Assumed),
        (
            with_client_id("rdkafka"),
            Client::Librdkafka,
            Origin::Guessed,
        ),
        (with_client_id("kafkajs"), Client::KafkaJs, Origin::Guessed),
        (with_client_id("sarama"), Client::Sarama, Origin::Guessed),
        (
            with_client_id("kafka-python-2"),
            Client::Other,
            Origin::Guessed,
        ),
        (
            state("RoundRobinAssigner", "Stable", 2),
            Client::KafkaJs,
            Origin::Guessed,
        ),
        (json.to_owned(), Client::Java, Origin::Guessed),
        (json.replace(" }", ", }"), Client::Java, Origin::Guessed),
        (
            offsets() + r#"{ "group.id": "shop" }"#,
            Client::Java,
            Origin::Guessed,
        ),
        (
            offsets() + "spring.kafka.consumer.group-id=shop",
            Client::Spring,
            Origin::Read,
        ),
        (
            "@KafkaListener(groupId = \"a\")".to_owned(),
            Client::Spring,
            Origin::Guessed,
        ),
        (
            "c = {'group.id': 'a'}".to_owned(),
            Client::Librdkafka,
            Origin::Guessed,
        ),
        (
            "new ConsumerConfig\n{\n  GroupId = \"a\"\n};".to_owned(),
            Client::Librdkafka,
            Origin::Guessed,
        ),
        (
            "k.consumer({ groupId: 'a' })".to_owned(),
            Client::KafkaJs,
            Origin::Guessed,
        ),
        (
            "c.Consumer.Offsets.AutoCommit.Enable = false".to_owned(),
            Client::Sarama,
            Origin::Guessed,
        ),
    ] {
        let draft = draft(&[&text], &[]);
        assert_eq!(
            (draft.client(), assumed(&draft, "client").1),
            (client, origin),
            "{text}"
        );
    }
}

/// As each library's source has them.
#[test]
fn defaults_are_the_chosen_clients() {
    for (client, session, strategy, commit, origin) in [
        (
            "java",
            "45000",
            "range, cooperative-sticky",
            "auto",
            Origin::Default,
        ),
        (
            "spring",
            "45000",
            "range, cooperative-sticky",
            "sync",
            Origin::Default,
        ),
        (
            "librdkafka",
            "45000",
            "range, roundrobin",
            "auto",
            Origin::Default,
        ),
        ("kafkajs", "30000", "roundrobin", "sync", Origin::Default),
        ("sarama", "10000", "range", "auto", Origin::Default),
        ("other", "45000", "range", "auto", Origin::Assumed),
    ] {
        let draft = draft(&["group.id=a"], &[("client", client)]);
        let found = ["session.timeout.ms", "strategy", "commit"].map(|key| assumed(&draft, key));
        assert_eq!(
            found,
            [session, strategy, commit].map(|it| (it.to_owned(), origin))
        );
        assert_eq!(
            draft.notes().contains(&Note::SimulatedAsJava),
            client == "other"
        );
    }
}

#[test]
fn a_value_has_its_line_and_a_guess_its_reason() {
    for (text, origin, reason) in [
        ("\nsession.timeout.ms=9000", Origin::Read, None),
        ("a:\n  session.timeout.ms: 9000", Origin::Read, None),
        ("{\n\"session.timeout.ms\": 9000}", Origin::Read, None),
        (
            "\np.put(\"session.timeout.ms\", 9000);",
            Origin::Guessed,
            Some(Guess::Scanned),
        ),
        (
            "kafka:\n  sessionTimeoutMs: 9000",
            Origin::Guessed,
            Some(Guess::OwnName),
        ),
        (
            "\nsession.timeout.ms=${SESSION:9000}",
            Origin::Guessed,
            Some(Guess::PlaceholderDefault),
        ),
    ] {
        let draft = draft(&[&offsets(), text], &[]);
        let made = draft
            .assumptions()
            .iter()
            .find(|it| it.key == "session.timeout.ms")
            .unwrap();
        let place = made.place.map(|it| (it.source, it.line));
        assert_eq!(
            (&*made.value, made.origin, made.reason, place),
            ("9000", origin, reason, Some((1, 2))),
            "{text}"
        );
    }
}

#[test]
fn static_members_are_recognised_beside_their_client_id() {
    let described = |stems: [&str; 2], clients: [&str; 2]| {
        table(&[
            "GROUP|TOPIC|PARTITION|CURRENT-OFFSET|LOG-END-OFFSET|LAG|CONSUMER-ID|HOST|CLIENT-ID",
            &format!("shop|a|0|0|0|0|{}-@0|/192.0.2.1|{}", stems[0], clients[0]),
            &format!("shop|a|1|0|0|0|{}-@1|/192.0.2.2|{}", stems[1], clients[1]),
        ])
    };
    let (pods, id) = (["shop-0", "shop-1"], "group.instance.id=${POD}");
    for (text, expected, origin) in [
        (described(pods, ["shop", "shop"]), "true", Origin::Guessed),
        (
            described(pods, ["shop-0-in", "shop-1-in"]),
            "true",
            Origin::Guessed,
        ),
        (described(pods, pods) + id, "true", Origin::Guessed),
        (described(pods, pods), "false", Origin::Assumed),
        (
            described(["shop", "shop"], ["shop", "shop"]) + id,
            "false",
            Origin::Read,
        ),
    ] {
        let found = draft(&[&text], &[]);
        assert_eq!(
            assumed(&found, "static"),
            (expected.to_owned(), origin),
            "{text}"
        );
        assert_eq!(found.config().is_static.to_string(), expected);
        for is_static in [true, false] {
            let edited = draft(&[&text], &[("static", &is_static.to_string())]);
            assert_eq!(edited.config().is_static, is_static);
        }
    }
}

#[test]
fn members_with_a_topic_each_keep_it_unless_told_otherwise() {
    let text = owned(&[("a", 0, "app", 2), ("b", 0, "app", 0), ("c", 0, "app", 1)]);
    let own = draft(&[&text], &[]);
    assert_eq!(
        assumed(&own, "subscriptions"),
        ("own".to_owned(), Origin::Guessed)
    );
    assert_eq!(own.config().strategies[0].name(), "range");
    assert_eq!(own.scenario().to_yaml().matches("subscribe").count(), 3);
    assert_eq!(report(&own.scenario())["totals"]["moved"], 0);
    let all = draft(&[&text], &[("subscriptions", "all")]);
    assert!(!all.scenario().to_yaml().contains("subscribe"));
}
