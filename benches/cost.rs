//! Times whole runs, report included: `cargo bench -p rebalance-lab`.

use std::hint::black_box;
use std::time::Instant;

use rebalance_lab::playback::Run;
use rebalance_lab::report::Report;
use rebalance_lab::scenario::Plan;

const TRIES: usize = 5;

fn main() {
    println!(
        "{:<44}{:>10}{:>12}",
        "one simulated hour", "steps", "fastest"
    );
    for rate in [10, 1000, 100_000, 1_000_000] {
        let text = hour_with_a_roll(3, 6, rate, "processing: 1us");
        measure(&format!("3 consumers, {rate} records a second"), &text);
    }
    for settings in [
        "strategy: range",
        "strategy: cooperative-sticky",
        "commit: sync",
        "processing: 10ms",
    ] {
        let text = hour_with_a_roll(50, 500, 10_000, settings);
        measure(&format!("50 consumers, {settings}"), &text);
    }
}

fn hour_with_a_roll(consumers: u32, partitions: u32, rate: u32, settings: &str) -> String {
    format!(
        "duration: 1h
topics: {{ A: {{ partitions: {partitions}, rate: {rate} }} }}
groups: {{ g: {{ consumers: {consumers}, {settings} }} }}
events: [{{ at: 10m, do: rolling_restart, down: 10s, every: 30s }}]"
    )
}

fn measure(title: &str, text: &str) {
    let once = |_| {
        let start = Instant::now();
        let run =
            Run::new(Plan::read(text).expect("it is valid")).expect("it is within the limits");
        black_box(Report::of(&run));
        (start.elapsed(), run.outcome().steps())
    };
    let (time, steps) = (0..TRIES)
        .map(once)
        .min()
        .expect("there is at least one try");
    println!("{title:<44}{steps:>10}{time:>12.1?}");
}
