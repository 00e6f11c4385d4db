//! Partitioners, and topics whose records have keys.

use rebalance_lab::log::{Keys, Partitioner};
use rebalance_lab::model::{Partition, TopicId};
use rebalance_lab::scenario::{Plan, link};
use serde_json::Value;

use crate::support::{Outcome, assert_in, lab, path, plan, read};

const TOPIC: TopicId = TopicId(0);

fn ends(outcome: &Outcome, at: u64) -> Vec<u64> {
    outcome
        .frame(at)
        .partitions
        .iter()
        .map(|it| it.end)
        .collect()
}

fn refusal(topic: &str) -> String {
    let yaml = lab(&format!("A: {{ partitions: 2, {topic} }}"), "").yaml();
    Plan::read(&yaml).unwrap_err().to_string()
}

#[test]
fn hashes_and_partitions_are_those_that_kafka_recorded() {
    let recording = read(&path("tests/kafka/keys.jsonl"));
    assert!(recording.lines().count() > 150);
    for line in recording.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let key = case["key"].as_str().unwrap();
        let partitions = case["partitions"].as_u64().unwrap() as u32;
        assert_eq!(case["murmur2"], Partitioner::Murmur2.hash(key), "{line}");
        assert_eq!(case["crc32"], Partitioner::Crc32.hash(key), "{line}");
        let partition = Partitioner::Murmur2.partition(key, partitions);
        assert_eq!(case["partition"], partition.unwrap(), "{line}");
    }
}

#[test]
fn hashes_and_partitions_are_those_that_sarama_recorded() {
    let recording = read(&path("tests/kafka/sarama-keys.jsonl"));
    assert!(recording.lines().count() > 200);
    assert!(recording.contains(&format!("\"fnv1a\":{}", i32::MIN)));
    for line in recording.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let key = case["key"].as_str().unwrap();
        let partitions = case["partitions"].as_u64().unwrap() as u32;
        assert_eq!(case["fnv1a"], Partitioner::Fnv1a.hash(key), "{line}");
        let partition = Partitioner::Fnv1a.partition(key, partitions);
        assert_eq!(case["partition"], partition.unwrap(), "{line}");
    }
}

#[test]
fn crc32_keeps_its_top_bit_and_places_no_empty_key() {
    // The standard check value, 3,421,780,262.
    assert_eq!(Partitioner::Crc32.hash("123456789"), 0xcbf4_3926);
    assert_eq!(Partitioner::Crc32.partition("123456789", 1000), Some(262));
    assert_eq!(Partitioner::Crc32.partition("", 6), None);
}

#[test]
fn a_list_repeats_and_the_partitioner_decides() {
    // Of six partitions, Java puts a in 4 and abc in 3; librdkafka in 3 and 0; Sarama in 0 and 5.
    for (partitioner, expected) in [
        ("murmur2", [0, 0, 0, 25, 76, 0]),
        ("crc32", [25, 0, 0, 76, 0, 0]),
        ("fnv1a", [76, 0, 0, 0, 0, 25]),
    ] {
        let topic = format!(
            "A: {{ partitions: 6, backlog: 101, keys: [a, abc, a, a], partitioner: {partitioner} }}"
        );
        assert_eq!(ends(&lab(&topic, "").run(), 0), expected);
    }
}

#[test]
fn weights_space_a_key_evenly_through_the_cycle() {
    let outcome = lab(
        "A: { partitions: 1, backlog: 12, keys: { hot: 4, b: 1, c: 1 } }",
        "",
    )
    .run();
    let key = |offset| {
        outcome.run.log().key(
            Partition {
                topic: TOPIC,
                number: 0,
            },
            offset,
        )
    };
    let keys: Vec<String> = (0..7).filter_map(key).collect();
    assert_eq!(keys, ["hot", "hot", "b", "hot", "c", "hot", "hot"]);
}

#[test]
fn a_key_moves_once_producers_learn_of_new_partitions_and_its_records_stay() {
    // order-1 hashes to 1,221,710,326: partition 0 of 2, and 1 of 3.
    let outcome = lab(
        "A: { partitions: 2, rate: 1, keys: [order-1], producer_delay: 5s }",
        "",
    )
    .at("10500ms", "add_partitions, topic: A")
    .with("duration: 20s")
    .run();
    assert_eq!(ends(&outcome, 20_000), [15, 5, 0]);
    let records = outcome.run.log().records_with_key(TOPIC, "order-1", 17_000);
    let records = records.unwrap();
    let places = (14..20).filter_map(|earlier| records.place(earlier));
    let places: Vec<_> = places.map(|(it, offset)| (it.number, offset)).collect();
    assert_eq!(places, [(0, 14), (1, 0), (1, 1)]);
}

#[test]
fn a_topic_that_is_created_later_has_keys_too() {
    let outcome = lab("A: 1", "")
        .at(
            "10s",
            "create_topic, topic: B, partitions: 6, rate: 10, keys: [a], partitioner: crc32",
        )
        .with("duration: 20s")
        .run();
    assert_eq!(ends(&outcome, 20_000)[1..], [0, 0, 0, 100, 0, 0]);
}

#[test]
fn a_hot_key_leaves_one_consumer_behind_though_the_group_has_room() {
    // Two consumers can do 100 a second and 80 arrive, but 72 of them go to one that can do 50.
    let group = "consumers: 2, processing: 20ms, config: { max.poll.records: 10 }";
    let run = |keys| {
        lab(&format!("A: {{ partitions: 2, rate: 80{keys} }}"), group)
            .with("duration: 103s")
            .run()
    };
    assert_in(run("").totals().pending, 0..5);
    // 72 × 103 arrive, and 50 × 97 are processed once the group has formed, at 6 s.
    assert_in(run(", keys: { a: 9, abc: 1 }").totals().pending, 2566..2570);
}

#[test]
fn a_run_of_one_key_makes_records_wait_though_the_average_fits() {
    // Each consumer gets 100 a second for 4 s, then nothing. At 15 ms each, 400 take 6 s.
    let keys = [["a"; 400], ["abc"; 400]].concat().join(", ");
    let outcome = lab(
        &format!("A: {{ partitions: 2, keys: [{keys}] }}"),
        "consumers: 2, processing: 15ms",
    )
    .at("10s", "set_rate, topic: A, rate: 100")
    .with("duration: 1m")
    .run();
    assert_in(outcome.totals().max_wait_ms, 2000..2030);
}

#[test]
fn records_left_in_a_keys_old_partition_are_overtaken() {
    // order-1 moves from partition 0, where 600 wait, to partition 1, whose consumer is free.
    let scenario = lab(
        "A: { partitions: 2, backlog: 600, keys: [order-1] }",
        "consumers: 2, processing: 100ms, config: { metadata.max.age.ms: 1h }",
    )
    .at("20s", "add_partitions, topic: A")
    .with("duration: 2m");
    // The first new record is done at 23.15 s. By then 171 old ones are, at 10 a second from 6 s.
    let outcome = scenario
        .clone()
        .at("22050ms", "set_rate, topic: A, rate: 1")
        .run();
    assert_eq!(outcome.totals().out_of_order, 429);
    assert_eq!(outcome.frame(23_100).records.out_of_order, 0);
    assert_eq!(outcome.frame(33_100).records.out_of_order, 99);
    let drained = scenario.at("70s", "set_rate, topic: A, rate: 1").run();
    assert_eq!(drained.totals().out_of_order, 0);
}

#[test]
fn a_crash_repeats_records_but_keeps_their_order() {
    let totals = lab(
        "A: { partitions: 4, rate: 100, keys: 50 }",
        "consumers: 2, processing: 12ms",
    )
    .at("20s", "kill, consumer: C2")
    .with("duration: 2m")
    .run()
    .totals();
    assert!(totals.duplicates > 0);
    assert_eq!(totals.out_of_order, 0);
}

#[test]
fn keys_add_few_steps_at_any_rate() {
    let steps = |keys: &str| {
        let outcome = lab(
            &format!("A: {{ partitions: 6, rate: 500000{keys} }}"),
            "consumers: 3, processing: 1us",
        )
        .at("5m", "add_partitions, topic: A, count: 3")
        .with("duration: 20m")
        .run();
        assert_eq!(outcome.totals().produced, 600_000_000);
        outcome.run.outcome().steps()
    };
    assert!(steps(", keys: 10000") < 2 * steps(""));
}

#[test]
fn every_form_of_keys_survives_a_file_and_a_link() {
    let list = ["007", "true", "", " a ", "a, b", "é", "007"].map(str::to_owned);
    for (text, keys) in [
        ("7", Keys::Count(7)),
        (
            r#"[007, true, "", " a ", "a, b", é, 007]"#,
            Keys::List(list.to_vec()),
        ),
        (
            "{ 12: 9, b: 1 }",
            Keys::Weighted(vec![("12".into(), 9), ("b".into(), 1)]),
        ),
    ] {
        let topics = format!(
            "A: {{ partitions: 2, keys: {text} }}, B: {{ partitions: 2, keys: 1, partitioner: CRC32 }}"
        );
        let scenario = plan(&lab(&topics, "").yaml()).scenario().clone();
        assert_eq!(scenario.topics[0].keys, Some(keys));
        assert_eq!(plan(&scenario.to_yaml()).scenario(), &scenario);
        assert_eq!(
            link::unpack(&link::pack(&scenario)).unwrap().scenario(),
            &scenario
        );
    }
}

#[test]
fn bad_keys_are_refused_with_the_place_and_the_cause() {
    for (topic, cause) in [
        (
            "keys: 0",
            "topics.A.keys: expected a whole number from 1 to 1000000",
        ),
        ("keys: 1000001", "from 1 to 1000000"),
        ("keys: order-1", "or list the keys"),
        (
            "keys: []",
            "line 1: topics.A.keys: a topic has 1 to 1000000 keys",
        ),
        (
            "keys: [a, [b]]",
            "topics.A.keys[1]: expected a single value",
        ),
        (
            "keys: { a: 0 }",
            "topics.A.keys.a: expected a whole number from 1",
        ),
        ("keys: { a: 1000000, b: 1 }", "not 1000001"),
        (
            "keys: [''], partitioner: crc32",
            "sends an empty key to a random partition",
        ),
        (
            "keys: 3, partitioner: md5",
            "expected murmur2, crc32 or fnv1a",
        ),
    ] {
        assert!(refusal(topic).contains(cause), "{}", refusal(topic));
    }
    let growing = (0..20).fold(lab("A: { partitions: 2, keys: 1000000 }", ""), |lab, _| {
        lab.at("1s", "add_partitions, topic: A")
    });
    let refused = Plan::read(&growing.yaml()).unwrap_err().to_string();
    assert!(refused.contains("at most 20000000 keys"), "{refused}");
}
