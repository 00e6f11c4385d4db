//! Holds the assignors to what Kafka's own classes answered, and to rules that any answer obeys.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::{Just, ProptestConfig, any, proptest};
use proptest::sample::{select, subsequence};
use proptest::strategy::Strategy as Draw;
use proptest::test_runner::RngSeed;
use rebalance_lab::assign::case::{Case, answer};
use rebalance_lab::assign::{
    Assignment, Assignors, Client, Group, Member, Topic, assignor, fewest_moves,
};
use rebalance_lab::model::{Partition, Strategy, TopicId, java};
use serde::Deserialize;
use serde_json::{Map, Value, json};

#[derive(Deserialize)]
struct Recorded {
    name: String,
    #[serde(flatten)]
    case: Case,
    #[serde(default)]
    topic_ids: Map<String, Value>,
    /// Absent where Kafka threw, looped or gave an answer that no group could use.
    expected: Option<Value>,
}

/// The committed recording, or the file that `KAFKA_RECORDING` names.
fn recording() -> Vec<Recorded> {
    let committed = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/kafka/recording.jsonl");
    let path = std::env::var("KAFKA_RECORDING").unwrap_or_else(|_| committed.to_owned());
    let text = std::fs::read_to_string(path).expect("the recording is readable");
    let parse = |line| serde_json::from_str(line).expect("each line is a recorded case");
    let cases: Vec<Recorded> = text.lines().map(parse).collect();
    assert!(!cases.is_empty());
    cases
}

fn named_answer(recorded: &Recorded) -> Value {
    let mut case = json!(recorded.case);
    case["topic_ids"] = json!(recorded.topic_ids);
    let reply = answer(&case.to_string()).expect("the case is valid");
    let mut reply: Value = serde_json::from_str(&reply).expect("the answer is JSON");
    reply["assignment"].take()
}

fn assign(strategy: Strategy, group: &Group) -> Assignment {
    let assignment = assignor(strategy).assign(group);
    assignment.expect("the group is within the limits")
}

fn subscribed_partitions(group: &Group) -> BTreeSet<Partition> {
    let topics = group.members.iter().flat_map(|member| &member.topics);
    let partitions = |&topic: &TopicId| {
        (0..group.topics[topic.index()].partitions).map(move |number| Partition { topic, number })
    };
    topics.flat_map(partitions).collect()
}

/// Each partition goes to one subscriber, unless it is withheld while someone still claims it.
fn assert_usable(client: Client, strategy: Strategy, group: &Group) {
    let assignors = Assignors::default();
    let assignment = client
        .assignor(strategy, &assignors)
        .and_then(|own| own.assign(group));
    let assignment = assignment.expect("the client has the strategy");
    assert_eq!(assignment.len(), group.members.len());
    let mut unassigned = subscribed_partitions(group);
    for (member, partitions) in group.members.iter().zip(&assignment) {
        assert!(partitions.is_sorted());
        for partition in partitions {
            assert!(member.topics.contains(&partition.topic), "{group:?}");
            assert!(unassigned.remove(partition), "{partition:?} in {group:?}");
        }
    }
    if strategy.is_cooperative() {
        for claimed in group.members.iter().flat_map(|member| &member.owned) {
            unassigned.remove(claimed);
        }
    }
    assert_eq!(unassigned, BTreeSet::new(), "{group:?}");
}

#[test]
fn answers_are_kafkas() {
    for recorded in recording() {
        if let Some(expected) = &recorded.expected {
            let (name, strategy) = (&recorded.name, &recorded.case.strategy);
            assert_eq!(named_answer(&recorded), *expected, "{strategy}: {name}");
        }
    }
}

#[test]
fn answers_are_usable_even_where_kafka_fails() {
    for Recorded { case, .. } in recording() {
        let strategy = case.strategy.parse().expect("the strategy is Kafka's");
        assert_usable(
            Client::Java,
            strategy,
            &case.group().expect("the case is valid"),
        );
    }
}

/// Uniform serves in hash order. The sticky assignors use it to weigh claims or empty subscriptions.
#[test]
fn member_order_is_ignored_where_kafka_ignores_it() {
    for mut recorded in recording() {
        let case = &recorded.case;
        let mut members = case.members.iter();
        let fresh = members.all(|member| member.owned.is_empty() && !member.topics.is_empty());
        if case.strategy == "uniform" || case.strategy.ends_with("sticky") && !fresh {
            continue;
        }
        let expected = recorded.expected.take().expect("Kafka answers these");
        for salt in ["cut", "riffle"] {
            let key = |id: &str| java::string_hash(&format!("{id}{salt}")).reverse_bits();
            recorded.case.members.sort_by_key(|member| key(&member.id));
            assert_eq!(named_answer(&recorded), expected, "{}", recorded.name);
        }
    }
}

#[test]
fn strings_are_ordered_as_in_java() {
    assert_eq!(java::hash_order(&["C1", "C2", "C3", "C4"]), [2, 3, 0, 1]);
    assert_eq!(java::string_hash("Aa"), java::string_hash("BB"));
    assert_eq!(java::hash_order(&["Aa", "BB"]), [0, 1]);
    assert_eq!(java::hash_order(&["BB", "Aa"]), [0, 1]);
    assert!(java::compare("C10", "C2").is_lt());
    assert!(java::compare("😀", "～").is_lt());
}

/// The expected orders are those of Kafka 4.4.0's `TimelineHashMap`.
#[test]
fn members_are_ordered_as_in_a_coordinator() {
    for expected in [
        &[2, 1][..],
        &[3, 5, 2, 4, 1],
        &[3, 10, 8, 5, 12, 2, 7, 4, 11, 9, 1, 6],
    ] {
        let ids: Vec<String> = (1..=expected.len())
            .map(|n| format!("member-{n}"))
            .collect();
        let order = java::timeline_order(&ids, ids.len());
        assert!(
            order
                .iter()
                .map(|index| index + 1)
                .eq(expected.iter().copied())
        );
    }
}

#[test]
fn the_two_range_classes_are_told_apart() {
    let class = |name: &str| format!("org.apache.kafka.{name}Assignor").parse();
    assert_eq!(class("clients.consumer.Range"), Ok(Strategy::Range));
    assert_eq!(
        class("coordinator.group.assignor.Range"),
        Ok(Strategy::ServerRange)
    );
    assert_eq!(
        class("coordinator.group.assignor.Uniform"),
        Ok(Strategy::Uniform)
    );
}

#[test]
fn an_answer_is_one_line_with_members_in_the_order_given() {
    let line = r#"{"name": "x", "strategy": "RangeAssignor", "topics": {"B": 1, "A": 1},
        "members": [{"id": "C2", "topics": ["A"]}, {"id": "C1", "topics": ["B", "A", "B", "Z"]}]}"#;
    let expected = r#"{"assignment":{"C2":{},"C1":{"A":[0],"B":[0]}}}"#;
    assert_eq!(answer(line).as_deref(), Ok(expected));
}

#[test]
fn bad_cases_are_explained() {
    let member = json!({ "id": "C1", "topics": [] });
    for (field, value, complaint) in [
        ("strategy", json!("fair"), "unknown strategy \"fair\""),
        ("topic_ids", json!({ "A": "7" }), "\"7\" is not a topic id"),
        (
            "topic_ids",
            json!({ "B": "7" }),
            "\"topic_ids\" names \"B\"",
        ),
        ("topics", json!({ "A": -1 }), "invalid value: integer `-1`"),
        (
            "topics",
            json!({ "A": u32::MAX }),
            "partitions are too many",
        ),
        ("racks", json!({ "B": [] }), "\"racks\" names \"B\""),
        ("racks", json!({ "A": [vec!["a"; 101]] }), "101 replicas"),
        ("members", json!([member, member]), "have the id \"C1\""),
        ("members", json!([{ "id": "C1" }]), "missing field `topics`"),
        ("members", json!([{ "owns": 1 }]), "unknown field `owns`"),
    ] {
        let mut case = json!({ "strategy": "range", "topics": { "A": 1 }, "members": [member] });
        case[field] = value;
        let error = answer(&case.to_string()).expect_err("the case is invalid");
        assert!(error.contains(complaint), "{error}");
    }
    let error = answer("{").expect_err("the line is cut short");
    assert!(error.ends_with("an object at column 1"), "{error}");
}

#[test]
fn impossible_groups_are_refused() {
    let huge = Topic {
        partitions: u32::MAX,
        ..Topic::default()
    };
    for topics in [vec![], vec![huge]] {
        let members = vec![Member {
            topics: vec![TopicId(0)],
            ..Member::default()
        }];
        let group = Group { topics, members };
        for &strategy in Strategy::ALL.iter().chain(Strategy::SERVER) {
            assert!(assignor(strategy).assign(&group).is_err());
        }
    }
}

const TOPICS: u32 = 4;
const RACKS: &[&str] = &["a", "b", "c", ""];

fn all_topics() -> Vec<TopicId> {
    (0..TOPICS).map(TopicId).collect()
}

/// Claims are arbitrary: repeated, contested, stale, unsubscribed or to missing partitions.
fn any_member() -> impl Draw<Value = Member> {
    let claim = (0..=TOPICS, 0..14_u32).prop_map(|(topic, number)| Partition {
        topic: TopicId(topic),
        number,
    });
    let parts = (
        option::of("[p-s]"),
        option::of(select(RACKS).prop_map(String::from)),
        subsequence(all_topics(), 0..=TOPICS as usize),
        vec(claim, 0..16),
        option::of(0..3_u32),
    );
    parts.prop_map(|(instance_id, rack, topics, owned, generation)| Member {
        id: String::new(),
        name: None,
        instance_id,
        rack,
        topics,
        owned,
        generation,
    })
}

fn any_group() -> impl Draw<Value = Group> {
    let cycle = vec(vec(select(RACKS).prop_map(String::from), 0..3), 0..4);
    let topics = vec((0..13_u32, cycle), TOPICS as usize);
    let parts = (topics, vec(any_member(), 0..8), any::<bool>());
    parts.prop_map(|(topics, mut members, alike)| {
        for (index, member) in members.iter_mut().enumerate() {
            member.id = format!("C{index}");
            if alike {
                member.topics = all_topics();
            }
        }
        let topic = |(name, (partitions, racks))| Topic {
            name: String::from(name),
            partitions,
            racks,
        };
        let topics = "DBCA".chars().zip(topics).map(topic).collect();
        Group { topics, members }
    })
}

/// A group without racks, whose members own what a range assignment gave the first few of them.
fn grown_group() -> impl Draw<Value = Group> {
    let sized = any_group().prop_flat_map(|group| (0..=group.members.len(), Just(group)));
    sized.prop_map(|(founders, mut group)| {
        for member in &mut group.members {
            (member.rack, member.generation) = (None, None);
        }
        let mut earlier = group.clone();
        earlier.members.truncate(founders);
        adopt(&mut group, assign(Strategy::Range, &earlier));
        group
    })
}

fn adopt(group: &mut Group, assignment: Assignment) {
    let mut assignment = assignment.into_iter();
    for member in &mut group.members {
        member.owned = assignment.next().unwrap_or_default();
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(54),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_group_gets_a_usable_answer(group in any_group()) {
        for &strategy in Strategy::ALL.iter().chain(Strategy::SERVER) {
            assert_usable(Client::Java, strategy, &group);
        }
        for strategy in [Strategy::Range, Strategy::RoundRobin] {
            assert_usable(Client::Librdkafka, strategy, &group);
            assert_usable(Client::Sarama, strategy, &group);
        }
        assert_usable(Client::Librdkafka, Strategy::CooperativeSticky, &group);
    }

    #[test]
    fn range_splits_each_topic_evenly_whatever_the_racks(group in any_group()) {
        let assignment = assign(Strategy::Range, &group);
        for topic in all_topics() {
            let shares = group.members.iter().zip(&assignment);
            let subscribers = shares.filter(|(member, _)| member.topics.contains(&topic));
            let counts = subscribers
                .map(|(_, share)| share.iter().filter(|one| one.topic == topic).count());
            assert!(counts.clone().max() <= counts.min().map(|least| least + 1));
        }
    }

    #[test]
    fn sticky_and_uniform_are_optimal_for_equal_subscriptions(
        mut group in grown_group(),
        strategy in select(&[Strategy::Sticky, Strategy::Uniform][..]),
    ) {
        for member in &mut group.members {
            member.topics = all_topics();
        }
        let assignment = assign(strategy, &group);
        let loads = assignment.iter().map(Vec::len);
        assert!(loads.clone().max() <= loads.min().map(|least| least + 1));
        let lost = |(member, share): (&Member, &Vec<Partition>)| {
            member.owned.iter().filter(|one| !share.contains(one)).count()
        };
        let moved: usize = group.members.iter().zip(&assignment).map(lost).sum();
        assert_eq!(moved, fewest_moves(&group, &[]) as usize);
    }

    #[test]
    fn cooperative_sticky_never_gives_what_another_owns(group in grown_group()) {
        let assignors = Assignors::default();
        for client in [Client::Java, Client::Librdkafka] {
            let sticky = client.assignor(Strategy::CooperativeSticky, &assignors).unwrap();
            for (index, share) in sticky.assign(&group).unwrap().iter().enumerate() {
                for partition in share {
                    let owner = group.members.iter().position(|one| one.owned.contains(partition));
                    assert!(owner.is_none_or(|owner| owner == index));
                }
            }
        }
    }

    #[test]
    fn sticky_keeps_its_own_answer(mut group in grown_group()) {
        group.members.retain(|member| !member.topics.is_empty());
        let first = assign(Strategy::Sticky, &group);
        adopt(&mut group, first.clone());
        assert_eq!(assign(Strategy::Sticky, &group), first);
    }
}
