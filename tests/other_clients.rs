//! Holds the assignors of librdkafka, Sarama and KafkaJS to what those libraries answered.

use rebalance_lab::assign::case::{Case, Context, answer};
use rebalance_lab::assign::{AssignError, Assignment, Assignor, Assignors, Client, Group, Range};
use serde_json::{Value, json};

const LIBRDKAFKA: &str = include_str!("kafka/librdkafka.jsonl");
const SARAMA: &str = include_str!("kafka/sarama.jsonl");
const KAFKAJS: &str = include_str!("kafka/kafkajs.jsonl");

/// The cases to which the client gave an answer that a group could use.
fn answered(recording: &str) -> impl Iterator<Item = Value> {
    let parse = |line| serde_json::from_str::<Value>(line).expect("each line is JSON");
    let cases = recording.lines().map(parse);
    cases.filter(|case| case.get("expected").is_some())
}

fn assignment(case: &Value) -> Value {
    let reply = answer(&case.to_string()).expect("the case is valid");
    serde_json::from_str::<Value>(&reply).expect("the answer is JSON")["assignment"].take()
}

fn with_client(case: &Value, client: impl Into<Value>) -> Value {
    let mut case = case.clone();
    case["client"] = client.into();
    case
}

fn lone_member(strategy: &str) -> Value {
    json!({ "strategy": strategy, "topics": { "A": 2 }, "members": [{ "id": "C1", "topics": ["A"] }] })
}

/// `OTHER_RECORDING` names a file to check as well.
#[test]
fn answers_are_the_clients() {
    let path = std::env::var_os("OTHER_RECORDING");
    let other = path.map(|path| std::fs::read_to_string(path).expect("the recording is readable"));
    for recording in [LIBRDKAFKA, SARAMA, KAFKAJS]
        .into_iter()
        .chain(other.as_deref())
    {
        for case in answered(recording) {
            assert_eq!(assignment(&case), case["expected"], "{case}");
        }
    }
}

/// The figures of docs/conformance.md.
#[test]
fn the_recordings_tell_each_client_from_java() {
    let tally = |recording: &str, strategy: &str| {
        let cases = || answered(recording).filter(|case| case["strategy"] == strategy);
        let differs = |case: &Value| assignment(&with_client(case, "java")) != case["expected"];
        (cases().count(), cases().filter(differs).count())
    };
    assert_eq!(tally(LIBRDKAFKA, "range"), (100, 25));
    assert_eq!(tally(LIBRDKAFKA, "roundrobin"), (100, 23));
    assert_eq!(tally(LIBRDKAFKA, "cooperative-sticky"), (197, 76));
    assert_eq!(tally(SARAMA, "range"), (100, 46));
    assert_eq!(tally(SARAMA, "roundrobin"), (100, 47));
    assert_eq!(tally(KAFKAJS, "roundrobin"), (100, 45));
}

#[test]
fn java_is_the_default_and_answers_for_spring() {
    let mut case = lone_member("range");
    case["members"] = json!([
        { "id": "C1", "topics": ["A"] },
        { "id": "C2", "instance_id": "C2", "topics": ["A"] },
    ]);
    let static_first = json!({ "C1": { "A": [1] }, "C2": { "A": [0] } });
    assert_eq!(assignment(&case), static_first);
    for client in [json!("java"), json!(" Spring"), Value::Null] {
        assert_eq!(assignment(&with_client(&case, client)), static_first);
    }
    let case: Case = serde_json::from_value(case).unwrap();
    let context = Context::of_client(Client::Librdkafka);
    assert_eq!(
        case.answer_as_text(&Assignors::default(), &context)
            .unwrap(),
        r#"{"assignment":{"C1":{"A":[0]},"C2":{"A":[1]}}}"#
    );
}

#[test]
fn an_unknown_client_or_a_strategy_that_it_lacks_is_explained() {
    for (client, strategy, complaint) in [
        (
            json!("librdkafka"),
            "sticky",
            "sticky is not offered for the client librdkafka; \
             expected range, roundrobin, cooperative-sticky, uniform, server-range",
        ),
        (
            json!("librdkafka"),
            "custom:fair",
            "custom:fair is not offered",
        ),
        (json!("sarama"), "uniform", "expected range, roundrobin"),
        (json!("kafkajs"), "range", "expected roundrobin"),
        (json!("librdkakfa"), "range", "did you mean librdkafka?"),
        (json!(7), "range", "unknown client \"7\"; expected java, "),
    ] {
        let case = with_client(&lone_member(strategy), client);
        let error = answer(&case.to_string()).expect_err("the case is invalid");
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn the_broker_assigns_for_librdkafka_under_kip_848() {
    let cases = answered(include_str!("kafka/recording.jsonl"));
    let uniform: Vec<_> = cases.filter(|case| case["strategy"] == "uniform").collect();
    for case in &uniform[..20] {
        assert_eq!(
            assignment(&with_client(case, "librdkafka")),
            case["expected"]
        );
    }
}

#[test]
fn clients_with_pluggable_assignors_take_custom_strategies() {
    struct Mine;

    impl Assignor for Mine {
        fn name(&self) -> &str {
            "mine"
        }

        fn assign(&self, group: &Group) -> Result<Assignment, AssignError> {
            Range.assign(group)
        }
    }

    let mut assignors = Assignors::default();
    let strategy = assignors.register(Mine).unwrap();
    for client in [Client::Java, Client::Sarama, Client::KafkaJs] {
        assert_eq!(
            client.assignor(strategy, &assignors).unwrap().name(),
            "custom:mine"
        );
    }
}

#[test]
fn a_group_without_members_gets_an_empty_answer() {
    for recording in [LIBRDKAFKA, SARAMA, KAFKAJS] {
        for mut case in answered(recording).step_by(50) {
            case["members"] = json!([]);
            assert_eq!(assignment(&case), json!({}));
        }
    }
}
