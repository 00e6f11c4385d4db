//! What the events of a scenario do.

use crate::support::{assert_soon_after, lab};

#[test]
fn scale_stops_the_last_and_starts_those_that_are_down_before_new_ones() {
    let shrunk = lab("A: 4", "consumers: 3").at("20s", "scale, to: 1");
    assert_eq!(shrunk.run().assignment(), "C1 A0 A1 A2 A3");
    assert_eq!(
        shrunk.clone().at("40s", "scale, to: 4").run().assignment(),
        "C1 A0; C2 A1; C3 A2; C4 A3"
    );
    let emptied = shrunk.at("40s", "scale, to: 0").run();
    assert_eq!(
        (emptied.group().state, emptied.assignment().as_str()),
        ("Empty", "")
    );
}

#[test]
fn a_rolling_restart_begins_one_every_so_often_and_its_settings_stay() {
    let outcome = lab("A: 2", "consumers: 2")
        .at(
            "20s",
            "rolling_restart, down: 4s, every: 15s, set: { static: true }",
        )
        .at("60s", "start, consumer: C3")
        .run();
    assert_eq!(outcome.times("is asked to stop"), [20_000, 35_000]);
    assert_soon_after(outcome.first("C2 starts again"), 39_000);
    assert!(
        outcome
            .frame(70_000)
            .consumers
            .iter()
            .all(|it| it.config.is_static)
    );
}

#[test]
fn settings_are_layered_and_config_maps_merge() {
    let group = "consumers: [C1, { name: C2, config: { max.poll.records: 7 } }], config: { session.timeout.ms: 9000 }";
    let outcome = lab("A: 2", group)
        .at(
            "20s",
            "restart, consumer: C2, set: { config: { heartbeat.interval.ms: 500 } }",
        )
        .run();
    let configs = outcome
        .frame(40_000)
        .consumers
        .into_iter()
        .map(|it| it.config);
    let values = configs.map(|it| {
        (
            it.session_timeout,
            it.max_poll_records,
            it.heartbeat_interval,
        )
    });
    assert_eq!(Vec::from_iter(values), [(9000, 500, 3000), (9000, 7, 500)]);
}

#[test]
fn an_event_with_nothing_to_do_says_so() {
    let outcome = lab("A: 2", "consumers: 2")
        .at("10s", "start, consumer: C1")
        .at("20s", "kill, consumer: C2")
        .at("21s", "stop, consumer: C2")
        .run();
    assert_eq!(outcome.times("has no effect"), [10_000, 21_000]);
}

#[test]
fn a_burst_drains_at_the_spare_capacity() {
    // Three consumers handle 60 a second. Five minutes at 150 leave 27,000, which go at 10 a second.
    let outcome = lab(
        "A: { partitions: 3, rate: 50 }",
        "consumers: 3, processing: 50ms",
    )
    .at("1m", "set_rate, topic: A, rate: 150")
    .at("6m", "set_rate, topic: A, rate: 50")
    .run();
    assert!(outcome.frame(360_000).records.pending.abs_diff(27_000) < 20);
    assert!(outcome.report.duration_ms.abs_diff(51 * 60_000) < 20_000);
    assert_eq!(outcome.report.ending, "settled");
}

#[test]
fn the_autoscaler_scales_up_at_once_and_down_after_its_cooldown() {
    let group =
        "processing: 10ms, autoscale: { max: 3, lag_per_consumer: 1000, every: 10s, cooldown: 1m }";
    let outcome = lab("A: { partitions: 3, backlog: 6000 }", group).run();
    assert_eq!(outcome.first("1 -> 3 consumers"), 10_000);
    assert!(outcome.first("3 -> 1 consumers") >= 80_000);
    assert_eq!(outcome.assignment(), "C1 A0 A1 A2");
}
