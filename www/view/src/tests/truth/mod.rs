//! Holds what sentences assert against the engine's frames, over seeded random runs. The checks
//! see only a statement and frames, and nothing of how the statement was chosen.
//!
//! `SEEDS=1000..5000 cargo test -p rebalance-lab-www truth` tries other runs.

/// Ends a check with the condition that does not hold.
macro_rules! ensure {
    ($($condition:expr),+ $(,)?) => {{
        $(if !$condition {
            return Err(stringify!($condition));
        })+
    }};
}

mod cases;
pub(super) mod clicks;
mod failover;
mod grammar;
mod lines;
mod outcomes;
mod pods;
mod processes;
mod protocols;
mod states;
mod witness;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rebalance_lab::model::{GroupId, Millis};
use rebalance_lab::scenario::Plan;
use rebalance_lab::soak;
use witness::{Film, Witness};

use crate::Shared;
use crate::runs::{Scene, Show, Side};
use crate::text::narration::{self, Setting, Statement};

type Check = Result<(), &'static str>;

/// A long run is looked at in only so many of its beats and steps.
const MOST_SAMPLES: usize = 120;

fn check(statement: &Statement, witness: &Witness) -> Check {
    match statement {
        Statement::Process(it) => processes::process(it, witness),
        Statement::Pods(it) => pods::news(it, witness),
        Statement::Topic(it) => protocols::topic(*it, witness),
        Statement::Trigger(it) => protocols::trigger(it, witness),
        Statement::Round(it) => protocols::round(it, witness),
        Statement::Target(it) => protocols::target(it, witness),
        Statement::Conversion(it) => protocols::conversion(it, witness),
        Statement::Failover(it) => failover::news(it, witness),
        Statement::Outcome(it) => outcomes::outcome(it, witness),
        Statement::Situation(it) => states::situation(it, witness),
        Statement::Unread(it) => states::unread(it, witness),
        Statement::Load(it) => states::load(it, witness),
        Statement::Stop(it) => states::stop(it, witness),
        Statement::Step(it) => lines::step(it, witness),
        // Figures of cost have tests of their own.
        Statement::Toll(_) => Ok(()),
    }
}

/// The name of a statement's variant, such as `Outcome(Gone`.
fn kind(statement: &Statement) -> String {
    let text = match statement {
        Statement::Process(it) => format!("Process({:?}", it.what),
        Statement::Trigger(it) => format!("Trigger({:?}", it.reason),
        other => format!("{other:?}"),
    };
    let words = text.split(|letter: char| !letter.is_alphabetic());
    Vec::from_iter(words.take(2)).join("::")
}

fn sides(text: &str) -> Vec<Shared<Side>> {
    let plan = Plan::read(text).unwrap_or_else(|problems| panic!("{problems}\n{text}"));
    let show = Show::new(plan, GroupId(0), false, &Default::default()).unwrap();
    if show.groups.is_empty() {
        show.sides
    } else {
        show.groups
    }
}

/// The start, middle and end of each beat and of each step, since a sentence can change at either.
fn samples(side: &Side) -> BTreeSet<Millis> {
    let end = side.run.end();
    let beats = Vec::from_iter(side.story.beats.iter().map(|beat| beat.at));
    let mut times = BTreeSet::from([end]);
    for starts in [&beats, &side.story.steps] {
        let stride = starts.len().div_ceil(MOST_SAMPLES).max(1);
        for (place, &start) in starts.iter().enumerate().step_by(stride) {
            let last = starts.get(place + 1).map_or(end, |next| next - 1);
            times.extend([start, start.midpoint(last), last]);
        }
    }
    times.retain(|at| *at <= end);
    times
}

#[derive(Default)]
struct Survey {
    told: BTreeSet<String>,
    /// One example of each way of being wrong, and how often it was.
    faults: BTreeMap<String, (usize, String)>,
}

impl Survey {
    fn take(&mut self, name: &str, side: &Shared<Side>) {
        let film = Film::of(side);
        for at in samples(side) {
            let (scene, witness) = (Scene::at(side, at as f64), film.witness(at));
            let mut all = [Setting::Playing, Setting::Paused, Setting::Card]
                .map(|setting| narration::statements(&scene, setting))
                .to_vec();
            all.dedup();
            for statements in all {
                let said = narration::worded(side, &statements);
                let place = || format!("{name}, group {} at {at}: {said}", side.group.0);
                self.note("grammar", grammar::sentence(&said), place);
                for statement in &statements {
                    self.note(&kind(statement), check(statement, &witness), place);
                    self.told.insert(kind(statement));
                }
            }
            let place = || format!("{name}, group {} at {at}", side.group.0);
            self.note("status", lines::statuses(&witness), place);
            self.note("waits", lines::waits(&scene, &witness), place);
            self.note("members", lines::members(&witness), place);
            self.note(
                "silence",
                states::says_what_is_wrong(&scene, &witness),
                place,
            );
        }
        if let Err((line, why)) = grammar::lines(side) {
            self.note("grammar", Err(why), || format!("{name}: {line}"));
        }
    }

    fn note(&mut self, kind: &str, check: Check, place: impl Fn() -> String) {
        if let Err(why) = check {
            let fault = self.faults.entry(format!("{kind}: {why}"));
            fault.or_insert_with(|| (0, place())).0 += 1;
        }
    }

    fn assert_faultless(&self) {
        let lines = self
            .faults
            .iter()
            .map(|(fault, (times, example))| format!("{times} × {fault}\n    {example}\n"));
        assert!(self.faults.is_empty(), "\n{}", String::from_iter(lines));
    }

    fn of_seeds(usual: Range<u64>, scenario: fn(u64) -> String) -> Self {
        let chosen = std::env::var("SEEDS").ok().map(|seeds| {
            let (from, to) = seeds.split_once("..").expect("SEEDS is a range");
            from.parse().unwrap()..to.parse().unwrap()
        });
        let (mut survey, seeds) = (Self::default(), chosen.unwrap_or(usual));
        for seed in seeds.clone() {
            let text = scenario(seed);
            if seeds.end - seeds.start == 1 {
                println!("{text}");
            }
            for side in sides(&text) {
                survey.take(&format!("seed {seed}"), &side);
            }
        }
        survey
    }
}

#[test]
fn sentences_hold_under_random_settings_and_faults() {
    Survey::of_seeds(0..100, soak::of_seed).assert_faultless();
}

#[test]
fn sentences_hold_for_other_clients() {
    let with_a_client = |seed| soak::of_seed(10_000 + 2 * seed);
    Survey::of_seeds(0..60, with_a_client).assert_faultless();
}

#[test]
fn sentences_hold_under_random_clicks() {
    Survey::of_seeds(0..100, clicks::scenario).assert_faultless();
}

#[test]
fn sentences_hold_in_what_is_shipped() {
    let mut survey = Survey::default();
    for (name, side) in super::sides().filter(|(_, side)| side.consumer_count() <= 50) {
        survey.take(name, &side);
    }
    survey.assert_faultless();
}

/// A check that nothing can fail would prove nothing.
#[test]
fn every_kind_of_statement_is_refuted_over_some_other_frame() {
    let texts = (0..25).flat_map(|seed| [soak::of_seed(seed), clicks::scenario(seed)]);
    let (mut told, mut refuted) = (BTreeSet::new(), BTreeSet::new());
    for side in texts.flat_map(|text| sides(&text)) {
        let film = Film::of(&side);
        let beats = side.story.beats.iter().map(|beat| beat.at).take(30);
        let times = Vec::from_iter(beats.chain([side.run.end()]));
        for &at in &times {
            let scene = Scene::at(&side, at as f64);
            for statement in narration::statements(&scene, Setting::Playing) {
                let kind = kind(&statement);
                let is_refuted = |other: &Millis| check(&statement, &film.witness(*other)).is_err();
                if !refuted.contains(&kind) && times.iter().any(is_refuted) {
                    refuted.insert(kind.clone());
                }
                told.extend((!matches!(statement, Statement::Toll(_))).then_some(kind));
            }
        }
    }
    assert!(told.len() > 70, "{told:?}");
    assert_eq!(Vec::from_iter(told.difference(&refuted)), [""; 0]);
}
