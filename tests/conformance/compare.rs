//! Holds one run of the engine to one recording of Kafka.

use std::collections::BTreeMap;

use rebalance_lab::model::{BrokerConfig, CommitMode, ConsumerConfig, GroupId, Millis, Protocol};
use rebalance_lab::playback::Run;
use rebalance_lab::scenario::Action;

use crate::plan::{all_topics, processes};
use crate::recording::{Counts, Line, Recording};
use crate::simulated;
use crate::tolerances::Tolerances;

#[derive(Debug, Default)]
pub struct Verdict {
    pub differences: Vec<String>,
    /// For each event that agrees, how far apart the two times are.
    pub gaps: Vec<Millis>,
    /// The most that duplicates or skips differ by.
    pub miscount: u64,
}

/// Order is compared within what one thread, or one log, tells of one subject.
pub fn thread_of(line: &Line) -> Option<&'static str> {
    match line.kind() {
        "added" | "removed" | "rebalance" | "generation" | "empty" => Some("membership"),
        "coordinator-lost" | "coordinator-back" => Some("membership"),
        "stable" | "group-epoch" | "target" => Some("assignments"),
        // These are only stored on a static member's way out and back in.
        "member-epoch" if matches!(line.word(1), "-2" | "0") => None,
        "member-epoch" => Some("epochs"),
        "answer" | "leaves" => Some("messages"),
        "commit-failed" => Some("commit errors"),
        "topic-id" | "member-id" | "processed" | "commits" => None,
        _ => Some("application"),
    }
}

fn threads<'a>(
    recording: &'a Recording,
    subjects: &[String],
) -> BTreeMap<(&'a str, &'static str), Vec<&'a Line>> {
    let mut threads: BTreeMap<_, Vec<&Line>> = BTreeMap::new();
    for line in &recording.lines {
        if let Some(thread) = thread_of(line).filter(|_| subjects.contains(&line.subject)) {
            threads
                .entry((&*line.subject, thread))
                .or_default()
                .push(line);
        }
    }
    // How often a refusal is repeated, or an unchanged member is stored, is a matter of timing.
    let repeats = |it: &Line| {
        matches!(it.kind(), "commit-failed" | "member-epoch")
            || it.word(1) == "Heartbeat"
            || matches!(
                it.word(2),
                "INCONSISTENT_GROUP_PROTOCOL" | "GROUP_MAX_SIZE_REACHED"
            )
    };
    for lines in threads.values_mut() {
        lines.dedup_by(|next, first| next.fact == first.fact && repeats(first));
    }
    threads
}

pub fn compare(run: &Run, kafka: &Recording) -> Verdict {
    let (engine, mut verdict) = (simulated::recording(run), Verdict::default());
    for (group, spec) in (0..).map(GroupId).zip(&run.scenario().groups) {
        let (mut subjects, configs): (Vec<String>, Vec<_>) = processes(run, group).unzip();
        let tolerances = tolerances(run, group, &configs);
        let counts = (
            kafka.counts(&subjects, run.log()),
            simulated::counts(run, group),
        );
        verdict.compare_counts(&counts.0, &counts.1, &tolerances);
        subjects.push(spec.name.clone());
        let (theirs, mut ours) = (threads(kafka, &subjects), threads(&engine, &subjects));
        for (key, lines) in theirs {
            let same = ours.remove(&key).unwrap_or_default();
            verdict.compare_thread(&lines, &same, tolerances.time());
        }
        for lines in ours.values() {
            verdict.compare_thread(&[], lines, tolerances.time());
        }
    }
    verdict
}

impl Verdict {
    fn compare_thread(&mut self, kafka: &[&Line], engine: &[&Line], tolerance: Millis) {
        for index in 0..kafka.len().max(engine.len()) {
            match (kafka.get(index), engine.get(index)) {
                (Some(a), Some(b)) if a.fact == b.fact && a.at.abs_diff(b.at) <= tolerance => {
                    self.gaps.push(a.at.abs_diff(b.at));
                }
                (a, b) => {
                    let show =
                        |it: Option<&&Line>| it.map_or("nothing".into(), ToString::to_string);
                    let text = format!("Kafka: {}; engine: {}", show(a), show(b));
                    return self.differences.push(text);
                }
            }
        }
    }

    fn compare_counts(&mut self, kafka: &Counts, engine: &Counts, tolerances: &Tolerances) {
        let mut check = |what: &str, a: u64, b: u64, tolerance: u64| {
            if a.abs_diff(b) > tolerance {
                let text = format!("{what}: Kafka {a}, engine {b}, tolerance {tolerance}");
                self.differences.push(text);
            }
        };
        for (what, a, b) in [
            ("duplicates", kafka.duplicates, engine.duplicates),
            ("skipped", kafka.skipped, engine.skipped),
        ] {
            check(what, a, b, tolerances.miscount(a, b));
            self.miscount = self.miscount.max(a.abs_diff(b));
        }
        let tolerance = tolerances.committed();
        check("committed", kafka.committed, engine.committed, tolerance);
        let mut everyone = kafka.processed.clone();
        everyone.extend(engine.processed.clone());
        for name in everyone.keys() {
            let [a, b] = [kafka, engine].map(|it| it.processed.get(name).copied().unwrap_or(0));
            let what = format!("processed by {name}");
            check(&what, a, b, tolerances.processed());
        }
    }
}

fn tolerances(run: &Run, group: GroupId, configs: &[&ConsumerConfig]) -> Tolerances {
    let scenario = run.scenario();
    let broker = scenario.broker.apply(BrokerConfig::default());
    let heartbeat = |config: &&ConsumerConfig| match config.protocol {
        Protocol::Classic => config.heartbeat_interval,
        _ => broker.consumer.heartbeat_interval,
    };
    let automatic = configs.iter().filter(|it| it.commit == CommitMode::Auto);
    let later = scenario.events.iter().filter_map(|it| match it.action {
        Action::SetRate { rate, .. } => Some(rate),
        _ => None,
    });
    let rates = all_topics(scenario).into_iter().map(|it| it.rate);
    let rate: u64 = rates.map(|rate| rate.thousandths()).sum();
    Tolerances {
        heartbeat_interval: configs.iter().map(heartbeat).min().unwrap_or(0),
        commit_interval: (automatic.map(|it| it.auto_commit_interval).max()).unwrap_or(0),
        batch: (configs.iter().map(|it| it.max_poll_records).max()).unwrap_or(0),
        rate: later.fold(rate, |most, it| most.max(it.thousandths())) / 1000,
        partitions: run.outcome().frame(group).partitions.len() as u64,
    }
}
