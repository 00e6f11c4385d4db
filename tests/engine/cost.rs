//! The cost of a run, in messages and timers, does not follow the record rate.

use rebalance_lab::playback::Underway;
use rebalance_lab::report::Report;

use crate::support::{lab, plan};

#[test]
fn ten_thousand_times_the_records_cost_few_more_steps() {
    for style in [
        "commit: auto",
        "commit: sync",
        "commit: async",
        "commit: before-processing",
        "background: 4",
    ] {
        let [slow, fast] = [100u64, 1_000_000].map(|rate| {
            let group = format!(
                "consumers: 3, {style}, processing: 1us, config: {{ max.poll.records: 100000 }}"
            );
            let lab = lab(&format!("A: {{ partitions: 6, rate: {rate} }}"), &group)
                .with("duration: 1h")
                .at("10m", "rolling_restart");
            // With leaps, there would be next to no steps to compare with.
            let run = Underway::without_leaps(plan(&lab.yaml())).unwrap();
            let run = run.finish().unwrap();
            assert!(Report::of(&run).groups["g"].totals.processed > rate * 3599);
            run.outcome().steps()
        });
        assert!(fast < slow + slow / 10, "{style}: {slow} and {fast}");
    }
}

#[test]
fn keeping_up_is_cheap_at_any_load() {
    for commit in ["auto", "sync", "async"] {
        for micros in [30, 100, 1000, 1500, 7000] {
            for percent in [10, 50, 90] {
                let topic = format!(
                    "A: {{ partitions: 2, rate: {} }}",
                    percent * 10_000 / micros
                );
                let group = format!(
                    "commit: {commit}, processing: {micros}us, config: {{ max.poll.records: 5000 }}"
                );
                let outcome = lab(&topic, &group).with("duration: 10m").run();
                let mut later = outcome.run.outcome().clone();
                later.run_until(1_200_000, &mut ()).unwrap();
                // Three steps for each heartbeat and each auto-commit make 1.6 a second.
                let steps = later.steps() - outcome.run.outcome().steps();
                assert!(steps < 2 * 600, "{topic}, {group}: {steps}");
            }
        }
    }
}

#[test]
fn microsecond_records_do_not_cost_a_step_every_millisecond() {
    for (processing, processed) in [("0ms", 600_000_000), ("1us", 57_000_000)] {
        let scenario = lab(
            "A: { partitions: 2, rate: 10000000 }",
            &format!("processing: {processing}"),
        );
        let outcome = scenario.with("duration: 1m").run();
        assert!(outcome.totals().processed.abs_diff(processed) < 50_000);
        assert!(outcome.run.outcome().steps() < 60 * 25);
    }
}

#[test]
fn a_consumer_that_is_behind_costs_its_batches_whatever_waits() {
    let [some, many] = [10_000, 1_000_000_000].map(|rate| {
        let scenario = lab(
            &format!("A: {{ partitions: 6, rate: {rate} }}"),
            "consumers: 3",
        );
        scenario.with("duration: 10m").run().run.outcome().steps()
    });
    assert_eq!(some, many);
}
