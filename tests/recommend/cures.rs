//! Each cause gets the change that Kafka's rules call for.

use rebalance_lab::recommend::Assumption;
use rebalance_lab::recommend::wording::in_english;
use serde_json::json;

use crate::support::{best, calm, config, crash, lay_over, search, sets, slow_batches};

#[test]
fn slow_batches_get_fewer_records_before_a_longer_interval() {
    // Two thirds of 300 s hold 125 records. Half as much again as 320 s is 8 min.
    assert_eq!(
        sets(&slow_batches()),
        [
            config("max.poll.records", 100),
            config("max.poll.interval.ms", 600_000)
        ]
    );
    let change = best(&slow_batches());
    assert_eq!(
        in_english(change.headline()),
        "Take 100 records at a time instead of 200."
    );
    assert_eq!(change.lines(), "max.poll.records=100");
    assert!(change.is_cure && change.seeds == 3);
    assert!(change.before.evictions > 0 && change.before.report.duplicates > 0);
    assert_eq!(
        (change.after.evictions, change.after.report.duplicates),
        (0, 0)
    );
}

#[test]
fn a_range_ends_where_the_arithmetic_says() {
    let ranges = best(&slow_batches()).ranges;
    // Below 1.5 s, 200 records fit the interval as well. From 3 s, 100 no longer do.
    assert_eq!(
        in_english(ranges[0].sentence()),
        "It works if a record takes from 1.5 s to 2.9 s."
    );
    assert_eq!(ranges[1].assumption, Assumption::Rate);
    assert!((2300..=2500).contains(&ranges[1].most), "{ranges:?}");
}

#[test]
fn a_stall_gets_a_longer_interval() {
    let stall = json!([{ "at": "1m", "do": "stall", "consumer": "C1", "for": "6m" }]);
    let change = best(&calm(json!({}), stall));
    assert_eq!(change.set(), config("max.poll.interval.ms", 600_000));
    assert_eq!((change.before.evictions, change.after.evictions), (1, 0));
    let range = change.ranges.last().unwrap();
    assert_eq!(range.assumption, Assumption::Stall);
    assert!((300_000..=320_000).contains(&range.least), "{range:?}");
    assert!((560_000..=600_000).contains(&range.most), "{range:?}");
}

#[test]
fn one_slow_record_gets_a_longer_interval() {
    let scenario = json!({
        "topics": { "A": { "partitions": 2, "backlog": 6 } },
        "groups": { "g": { "consumers": 2, "processing": "400s", "config": { "max.poll.records": 1 } } },
    });
    assert_eq!(sets(&scenario), [config("max.poll.interval.ms", 600_000)]);
}

#[test]
fn a_short_disconnection_gets_a_longer_session_and_its_price() {
    let events = json!([{ "at": "1m", "do": "disconnect", "consumer": "C1", "for": "15s" }]);
    let change = best(&calm(config("session.timeout.ms", 10_000), events));
    // The last heartbeat can be 3 s old, and half as much again as 18 s is 27 s.
    assert_eq!(change.set(), config("session.timeout.ms", 30_000));
    assert_eq!(change.after.report.rebalances, 0);
    let price = Vec::from_iter(change.price().into_iter().map(in_english));
    assert!(
        price[0].starts_with("The longest wait of a record is 15"),
        "{price:?}"
    );
    assert!(
        price.last().unwrap().starts_with("After a crash"),
        "{price:?}"
    );
}

#[test]
fn a_consumer_that_is_gone_for_long_is_not_waited_for() {
    let events = json!([{ "at": "1m", "do": "disconnect", "consumer": "C1", "for": "15m" }]);
    assert_eq!(
        best(&calm(json!({}), events)).set(),
        config("session.timeout.ms", 10_000)
    );
}

#[test]
fn a_crash_gets_a_shorter_session_and_is_no_eviction() {
    let change = best(&crash(json!({})));
    assert_eq!(change.set(), config("session.timeout.ms", 10_000));
    assert!(!change.is_cure && change.before.evictions == 0);
    assert!(change.before.report.max_wait_ms > 42_000 && change.after.report.max_wait_ms < 14_000);
}

#[test]
fn the_brokers_bounds_on_a_session_are_kept() {
    let mut scenario = crash(json!({}));
    scenario["broker"] = json!({ "group.min.session.timeout.ms": 25_000 });
    assert_eq!(best(&scenario).set(), config("session.timeout.ms", 25_000));
    scenario["broker"] = json!({ "group.max.session.timeout.ms": 30_000 });
    assert_eq!(best(&scenario).set(), config("session.timeout.ms", 30_000));
}

#[test]
fn two_causes_get_two_settings() {
    let mut scenario = slow_batches();
    lay_over(
        &mut scenario["groups"]["g"],
        &config("session.timeout.ms", 10_000),
    );
    scenario["events"] =
        json!([{ "at": "40m", "do": "disconnect", "consumer": "C1", "for": "15s" }]);
    assert_eq!(
        best(&scenario).set(),
        json!({ "config": { "session.timeout.ms": 30_000, "max.poll.records": 100 } })
    );
}

#[test]
fn range_that_overloads_one_consumer_gives_way_to_an_even_assignor() {
    // Range gives C1 all three partitions, which is 150 records a second. It can do 100.
    let topic = json!({ "partitions": 1, "rate": 50 });
    let scenario = json!({
        "topics": { "A": topic, "B": topic, "C": topic },
        "groups": { "g": { "consumers": 3, "processing": "10ms", "strategy": "range" } },
    });
    let change = best(&scenario);
    assert_eq!(change.set(), json!({ "strategy": "cooperative-sticky" }));
    let price = in_english(change.price().pop().unwrap());
    assert!(price.starts_with("It takes two deploys."), "{price}");
}

#[test]
fn a_shared_instance_id_gives_way_to_one_for_each() {
    let scenario = calm(
        json!({ "config": { "group.instance.id": "shop" } }),
        json!([]),
    );
    let change = &search(&scenario).changes[0];
    assert_eq!(
        change.set(),
        json!({ "static": true, "config": { "group.instance.id": null } })
    );
    assert_eq!(change.lines(), "group.instance.id=NAME-OF-THIS-CONSUMER");
}
