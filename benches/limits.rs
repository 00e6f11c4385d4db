//! Runs at the limits, and past them: `cargo bench --bench limits [NAME]`.
//! Each is held as the command holds it, and as the page does.

use std::hint::black_box;
use std::time::Instant;

use peak_alloc::PeakAlloc;
use rebalance_lab::assign::Assignors;
use rebalance_lab::model::GroupId;
use rebalance_lab::playback::{Keep, Underway};
use rebalance_lab::report::Report;
use rebalance_lab::scenario::Plan;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    let wanted = std::env::args().skip(1).find(|it| !it.starts_with('-'));
    println!("Targets: 2,000 MB, and 1 s for a refusal that can be foreseen");
    for (name, text) in cases() {
        if wanted.as_ref().is_none_or(|it| name.contains(it)) {
            for (keep, holder) in [(Keep::Figures, "command"), (Keep::Everything, "page")] {
                HEAP.reset_peak_usage();
                let start = Instant::now();
                let outcome = outcome(&text, keep).unwrap_or_else(|refusal| refusal);
                let (seconds, megabytes) =
                    (start.elapsed().as_secs_f64(), HEAP.peak_usage() / 1_000_000);
                println!("{name:<28}{holder:<8}{seconds:>6.1} s{megabytes:>6} MB  {outcome}");
            }
        }
    }
}

fn outcome(text: &str, keep: Keep) -> Result<String, String> {
    let plan = Plan::read(text).map_err(|it| it.to_string())?;
    let run = Underway::new(plan, &Assignors::default()).map_err(|it| it.to_string())?;
    let run = run.keeping(keep).finish().map_err(|it| it.to_string())?;
    if keep == Keep::Everything {
        black_box(run.samples(GroupId(0), 10_000).len());
        black_box(run.frame(GroupId(0), run.end() * 9 / 10));
    } else {
        black_box(Report::summary(&run));
    }
    Ok(format!("ran for {} s", run.end() / 1000))
}

fn list(count: u32, item: impl Fn(u32) -> String) -> String {
    Vec::from_iter((1..=count).map(item)).join(", ")
}

fn cases() -> Vec<(&'static str, String)> {
    let wide = "topics: { t: { partitions: 100000, rate: 10000 } }";
    let group = |consumers, strategy| {
        format!("groups: {{ g: {{ consumers: {consumers}, strategy: {strategy} }} }}")
    };
    let roll = |partitions, consumers, strategy| {
        format!(
            "topics: {{ t: {{ partitions: {partitions}, rate: 1000 }} }}\n{}
events: [{{ at: 30s, do: rolling_restart }}]",
            group(consumers, strategy)
        )
    };
    let restarts = |count| {
        let restart = |n| format!("{{ at: {n}m, do: restart, group: g, consumer: C1 }}");
        format!("events: [{}]", list(count, restart))
    };
    let others = list(19, |n| format!("g{n}: {{ consumers: 250 }}"));
    let topics = list(2000, |n| format!("t{n}: 50"));
    let growths = list(3000, |n| {
        format!("{{ at: {n}s, do: add_partitions, topic: t }}")
    });
    vec![
        (
            "widest",
            format!("{wide}\n{}\n{}", group(5000, "range"), restarts(1)),
        ),
        (
            "most topics",
            format!(
                "topics: {{ {topics} }}\n{}\n{}",
                group(5000, "range"),
                restarts(30)
            ),
        ),
        (
            "most groups",
            format!(
                "{wide}\ngroups: {{ g: {{ consumers: 250 }}, {others} }}\n{}",
                restarts(10)
            ),
        ),
        (
            "most assigned",
            format!("{wide}\n{}\n{}", group(100, "range"), restarts(245)),
        ),
        ("most facts", roll(45_000, 360, "range")),
        (
            "most growth",
            format!(
                "topics: {{ t: {{ partitions: 90000, rate: 1000 }} }}\n{}\nevents: [{growths}]",
                group(10, "range")
            ),
        ),
        ("most epochs", roll(48_000, 500, "uniform")),
        (
            "narrow roll, KIP-848",
            roll(10, 4800, "uniform")
                .replace("rolling_restart", "rolling_restart, every: 1s, down: 0s"),
        ),
        ("long roll, eager", roll(10_000, 1000, "range")),
        (
            "long roll, cooperative",
            roll(10_000, 1000, "cooperative-sticky"),
        ),
        ("long roll, KIP-848", roll(50_000, 4000, "uniform")),
        (
            "endless evictions",
            "duration: 24h
topics: { t: { partitions: 3000, rate: 30000 } }
groups: { g: { consumers: 300, processing: 1s, config: { max.poll.interval.ms: 5000 } } }"
                .into(),
        ),
        (
            "behind all day",
            "duration: 24h
topics: { t: { partitions: 10000, rate: 2000000 } }
groups: { g: { consumers: 1000 } }"
                .into(),
        ),
    ]
}
