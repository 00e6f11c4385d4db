//! Leaping over rest changes nothing but the number of steps. `SEEDS=1000..2000` tries other runs.

use std::fmt::Debug;

use rebalance_lab::model::{GroupId, Millis};
use rebalance_lab::playback::{Keep, Run, Underway};
use rebalance_lab::report::Report;
use rebalance_lab::sim::Simulation;
use rebalance_lab::soak::{self, Dice};

use crate::support::{lab, plan};

fn seeds() -> std::ops::Range<u64> {
    let given = std::env::var("SEEDS").unwrap_or("0..200".to_owned());
    let (first, end) = given.split_once("..").unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}

fn between(dice: &mut Dice, least: u64, end: u64) -> u64 {
    least + dice.below((end - least) as usize) as u64
}

fn finished(run: Result<Underway, impl Debug>) -> Run {
    run.unwrap().finish().unwrap()
}

/// Shows only the first difference, since the whole is long.
#[track_caller]
fn assert_same<T: Debug>(with: T, without: T, text: &str) {
    if format!("{with:?}") != format!("{without:?}") {
        let [with, without] = [with, without].map(|it| format!("{it:#?}"));
        let pairs = with.lines().zip(without.lines());
        let same = pairs.take_while(|(one, other)| one == other).count();
        let [with, without] = [with, without].map(|it| {
            String::from_iter(
                it.lines()
                    .skip(same.saturating_sub(12))
                    .take(20)
                    .map(str::trim),
            )
        });
        panic!("with leaps: {with}\nwithout: {without}\n{text}");
    }
}

/// Gives the steps with leaps, and without.
#[track_caller]
fn assert_alike(text: &str, dice: &mut Dice) -> [u64; 2] {
    let leaping = Run::new(plan(text)).unwrap();
    let plodding = finished(Underway::without_leaps(plan(text)));
    assert_same(leaping.events(), plodding.events(), text);
    assert_same(Report::of(&leaping), Report::of(&plodding), text);
    let anywhere = (0..6).map(|_| between(dice, 0, leaping.end() + 20_000));
    for at in Vec::from_iter(anywhere).into_iter().chain([leaping.end()]) {
        for group in (0..leaping.scenario().groups.len()).map(GroupId::from_index) {
            let [one, other] = [&leaping, &plodding].map(|run| run.frame(group, at));
            assert_same(one, other, text);
        }
    }
    [leaping, plodding].map(|run| run.outcome().steps())
}

/// Its events come after rests of some length, and it ends with one.
fn stretched(seed: u64, dice: &mut Dice) -> String {
    let tail = dice.one_of(&[None, Some(40_000), Some(700_000)]);
    let text = match seed % 4 {
        0 => soak::scenario_of_other_clients(seed, tail),
        _ => soak::scenario(seed, tail),
    };
    let mut scenario = plan(&text).scenario().clone();
    let mut delay: Millis = 0;
    for event in &mut scenario.events {
        delay += dice.one_of(&[0, 0, 15_005, 60_000, 320_000]);
        event.at += delay;
    }
    scenario.duration = scenario.duration.map(|it| it + delay);
    scenario.to_yaml()
}

#[test]
fn random_runs_have_the_same_trace_report_and_frames_without_leaps() {
    let (mut runs, mut shortened) = (0, 0);
    for seed in seeds() {
        let dice = &mut Dice::new(seed, "leaps");
        let [with, without] = assert_alike(&stretched(seed, dice), dice);
        runs += 1;
        shortened += u64::from(with * 2 < without);
    }
    assert!(shortened * 10 > runs, "{shortened} of {runs}");
}

/// Members whose heartbeats fall together, but whose commits or refreshes do not, wake in an order
/// that follows from their whole past.
#[test]
fn fleets_that_are_partly_in_step_keep_their_order_and_their_peak_lag() {
    for seed in seeds().step_by(4) {
        let dice = &mut Dice::new(seed, "fleets");
        let strategy = dice.one_of(&["range", "cooperative-sticky", "uniform"]);
        let rate = dice.one_of(&["0", "7", "333.3", "1000", "1234.567"]);
        let keys = dice.one_of(&["", "", ", keys: 1000"]);
        let consumers = Vec::from_iter((1..=between(dice, 2, 12)).map(|number| {
            let commits = dice.one_of(&[5000, 5000, 3001, 1000, 50]);
            let age = dice.one_of(&[300_000, 300_000, 10_000, 6002]);
            format!("{{ name: C{number}, config: {{ auto.commit.interval.ms: {commits}, metadata.max.age.ms: {age} }} }}")
        }));
        let partitions = between(dice, 1, 30);
        let scenario = lab(
            &format!("A: {{ partitions: {partitions}, rate: {rate}{keys} }}"),
            &format!(
                "strategy: {strategy}, processing: 10us, consumers: [{}]",
                consumers.join(", ")
            ),
        )
        .with("duration: 40m")
        .at(
            &format!("{}ms", between(dice, 20_000, 400_000)),
            "rolling_restart, every: 40s",
        )
        .at(
            &format!("{}ms", between(dice, 900_000, 2_000_000)),
            dice.one_of(&[
                "kill, consumer: C1",
                "start, consumer: late",
                "set_rate, topic: A, rate: 2000.1",
            ]),
        );
        let [with, without] = assert_alike(&scenario.yaml(), dice);
        assert!(with < without, "{}", scenario.yaml());
    }
}

#[test]
fn a_day_with_one_crash_takes_the_steps_of_an_hour() {
    for settings in [
        "strategy: range",
        "strategy: uniform",
        "commit: sync",
        "static: true",
    ] {
        let [hour, day] = ["1h", "24h"].map(|duration| {
            let scenario = lab(
                "A: { partitions: 60, rate: 600 }",
                &format!("consumers: 30, {settings}"),
            );
            let scenario = scenario.with(&format!("duration: {duration}"));
            scenario
                .at("30m", "kill, consumer: C2")
                .run()
                .run
                .outcome()
                .steps()
        });
        assert!(day < hour + 20, "{settings}: {hour} and {day}");
    }
}

#[test]
fn a_run_that_keeps_only_its_figures_has_the_same_report() {
    for seed in seeds() {
        let plan = plan(&soak::of_seed(seed));
        let lean =
            Underway::new(plan.clone(), &Default::default()).map(|it| it.keeping(Keep::Figures));
        let (lean, whole) = (finished(lean), Run::new(plan).unwrap());
        assert!(lean.events().is_empty());
        let streamed = serde_json::to_string_pretty(&Report::streamed(&lean)).unwrap();
        assert_eq!(streamed, Report::of(&whole).to_json(), "seed {seed}");
    }
}

#[test]
fn a_leap_that_must_look_at_every_commit_comes_in_pieces() {
    let topics =
        Vec::from_iter((0..200).map(|it| format!("t{it}: {{ partitions: 7, rate: {it}.001 }}")));
    let text = lab(&topics.join(", "), "consumers: 20, strategy: roundrobin")
        .with("duration: 6h")
        .yaml();
    let mut run = Underway::new(plan(&text), &Default::default()).unwrap();
    let mut before = 0;
    while run.advance().unwrap().is_none() {
        assert!(run.now() - before < 2 * 3_600_000, "{before}");
        before = run.now();
    }
    assert!(before > 4 * 3_600_000);
    assert_alike(&text.replace("6h", "80m"), &mut Dice::new(0, "pieces"));
}

#[test]
fn a_large_run_is_replayed_in_pieces_to_the_same_frames() {
    let text = "topics: { A: { partitions: 1000, rate: 100000 } }
groups: { g: { consumers: 200, commit: sync, processing: 10ms } }
events: [{ at: 20s, do: kill, consumer: C1 }]
duration: 2m";
    let run = Run::new(plan(text)).unwrap();
    let mut most_pieces = 0;
    for at in [900_000, 880_000, 130_000, 890_000, 60_000] {
        most_pieces = most_pieces.max((1..).find(|_| run.approach(at)).unwrap());
        let mut fresh = Simulation::new(plan(text).into());
        fresh.run_until(at, &mut ()).unwrap();
        assert_same(run.frame(GroupId(0), at), fresh.frame(GroupId(0)), text);
    }
    assert!(most_pieces > 3, "{most_pieces}");
}
