//! Holds the engine to recordings of a real Kafka broker. See docs/conformance.md.

mod compare;
mod plan;
mod races;
mod recording;
mod sensitivity;
mod settings;
mod simulated;
mod take;
mod tolerances;

use std::path::PathBuf;
use std::{env, fs};

use rebalance_lab::playback::Run;

use take::{AS_WRITTEN, Take, files, read_plan, stem};

fn committed() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/conformance")
}

/// Where tests/kafka/live/play.sh keeps one live run.
fn live() -> PathBuf {
    let folder = env::var_os("CONFORMANCE_WORK").expect("play.sh names the folder");
    folder.into()
}

/// Prints a line for each take, and the figures that docs/model.md quotes.
fn hold_engine_to(takes: &[Take]) {
    let (mut gaps, mut miscount, mut differing) = (Vec::new(), 0, Vec::new());
    let mut agreeing = 0;
    for take in takes {
        let (outcome, verdict) = take.judge();
        if verdict.differences.is_empty() {
            agreeing += 1;
            let gap = verdict.gaps.iter().max().unwrap_or(&0);
            println!("{}: agrees {outcome}, within {gap} ms", take.name);
            gaps.extend(verdict.gaps);
            miscount = verdict.miscount.max(miscount);
        } else {
            println!("{}: DIFFERS", take.name);
            verdict
                .differences
                .iter()
                .for_each(|it| println!("    {it}"));
            differing.push(&take.name);
        }
    }
    assert!(
        differing.is_empty(),
        "the engine differs from {differing:?}"
    );
    gaps.sort_unstable();
    let [median, high, most] = [50, 99, 100].map(|it| {
        gaps.get(gaps.len().saturating_sub(1) * it / 100)
            .unwrap_or(&0)
    });
    println!(
        "{agreeing} takes agree in {} events. Times differ by {median} ms at the median, {high} ms at the \
         99th percentile and {most} ms at most; duplicates and skips by at most {miscount}.",
        gaps.len(),
    );
}

#[test]
fn the_engine_agrees_with_every_recording() {
    hold_engine_to(&Take::all(&committed()));
}

#[test]
fn the_reader_refuses_what_kafka_refuses() {
    settings::hold_reader_to(&committed().join("settings.txt"));
}

/// Of the outcomes that a race allows, the engine shows one that Kafka really had.
#[test]
fn every_scenario_has_a_take_that_went_as_written() {
    let takes = Take::all(&committed());
    for file in files(&committed().join("scenarios")) {
        let mut own = takes.iter().filter(|take| take.scenario == stem(&file));
        assert!(
            own.any(|take| take.judge().0 == AS_WRITTEN),
            "{}",
            stem(&file)
        );
    }
}

#[test]
#[ignore = "a step of tests/kafka/live/play.sh"]
fn write_plans() {
    for file in files(&live().join("scenarios")) {
        let plan = read_plan(stem(&file), &fs::read_to_string(&file).unwrap());
        let plan = plan::of(stem(&file), &Run::new(plan).unwrap());
        fs::write(live().join("plans").join(stem(&file)), plan.to_string()).unwrap();
    }
}

#[test]
#[ignore = "a step of tests/kafka/live/play.sh"]
fn compare_live() {
    hold_engine_to(&Take::all(&live()));
    settings::hold_reader_to(&live().join("settings.txt"));
}
