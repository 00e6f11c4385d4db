//! What a challenge asks of a learner. The run marks the answer.

use std::str::FromStr;

use super::{Anchor, Claim, Step, Text, limits};
use crate::model::{ConsumerConfig, GroupId, Millis};
use crate::playback::Run;
use crate::problem::{Flaw, unknown};
use crate::scenario::{CONSUMER_KEYS, Scenario, Settings, values};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Predict(Prediction),
    Fix(Fix),
    Diagnose(Vec<Cause>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    const NAMES: [&str; 3] = ["easy", "medium", "hard"];

    pub(super) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl FromStr for Level {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        Ok([Self::Easy, Self::Medium, Self::Hard]
            [values::choice(Flaw::UnknownLevel, text, &Self::NAMES)?])
    }
}

/// Who will hold each partition at a later moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Prediction {
    pub(super) at: Anchor,
}

impl Prediction {
    pub fn time(&self, step: &Step, run: &Run) -> Result<Millis, Flaw> {
        step.time_of(&self.at, &[run])
    }
}

/// Something that may be wrong with a group.
#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    /// Finds its wording in a catalogue. May be empty.
    pub name: String,
    pub title: Text,
    /// What makes it the cause, at the step's moment.
    pub claim: Claim,
    /// The evidence for it, or against it.
    pub say: Text,
}

/// Limits that a run must keep to, and the settings that may be changed to get there.
#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    /// Each figure, with the most that it may be at the end of the run.
    pub goals: Vec<(Goal, u64)>,
    pub knobs: Vec<Knob>,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Duplicates,
    Skipped,
    OutOfOrder,
    Rebalances,
    Moves,
    LongestWait,
    LongestGap,
    Lag,
    Idle,
    Consumers,
}

impl Goal {
    const ALL: [(Self, &str); 10] = [
        (Self::Duplicates, "duplicates"),
        (Self::Skipped, "skipped"),
        (Self::OutOfOrder, "out_of_order"),
        (Self::Rebalances, "rebalances"),
        (Self::Moves, "total_moved"),
        (Self::LongestWait, "longest_wait"),
        (Self::LongestGap, "longest_gap"),
        (Self::Lag, "lag"),
        (Self::Idle, "idle.count"),
        (Self::Consumers, "consumers.count"),
    ];

    /// The placeholder that gives its figure.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn is_time(self) -> bool {
        matches!(self, Self::LongestWait | Self::LongestGap)
    }
}

impl FromStr for Goal {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        Ok(Self::ALL[values::choice(Flaw::UnknownGoal, text, &Self::ALL.map(|it| it.1))?].0)
    }
}

/// A setting of the consumers, `consumers` for their number, or `partitions` for the first topic's.
#[derive(Clone, Debug, PartialEq)]
pub struct Knob {
    pub name: String,
    /// Each in its one written form.
    pub values: Vec<String>,
    /// The place of the scenario's own.
    pub start: usize,
}

impl Knob {
    const COUNTS: [&str; 2] = ["consumers", "partitions"];

    /// The written form of its name, and of the value that the scenario has for it.
    pub(super) fn in_scenario(
        name: &str,
        scenario: &Scenario,
        group: GroupId,
    ) -> Result<(&'static str, String), Flaw> {
        let keys = CONSUMER_KEYS.iter().map(|key| key.name);
        let names = Vec::from_iter(Self::COUNTS.into_iter().chain(keys));
        let place = values::choice(Flaw::UnknownSetting, name, &names)?;
        let (Some(group), Some(topic)) =
            (scenario.groups.get(group.index()), scenario.topics.first())
        else {
            return Err(unknown(Flaw::UnknownSetting, name, &[]));
        };
        let value = match place {
            0 => (group.pods.as_ref())
                .map_or(group.size(), |it| it.replicas as usize)
                .to_string(),
            1 => topic.partitions.to_string(),
            _ => CONSUMER_KEYS[place - Self::COUNTS.len()]
                .value_in(&group.settings.apply(ConsumerConfig::default())),
        };
        Ok((names[place], value))
    }

    pub(super) fn written(name: &str, value: &str) -> Result<String, Flaw> {
        if Self::COUNTS.contains(&name) {
            return Ok(values::count(value, 1, limits::STEPS as u64)?.to_string());
        }
        let mut settings: Settings = Settings::default();
        settings.set(name, value)?;
        Ok(settings.get(name).unwrap_or_default().to_owned())
    }

    fn turn(&self, to: usize, scenario: &mut Scenario, group: GroupId) {
        let value = &self.values[to];
        let count = || value.parse().expect("a count was checked when it was read");
        match &*self.name {
            "consumers" => scenario.groups[group.index()].resize(count()),
            "partitions" => scenario.topics[0].partitions = count(),
            name => {
                let mut set = Settings::default();
                set.set(name, value)
                    .expect("a value was checked when it was read");
                scenario.overlay_group(group.index(), &set);
            }
        }
    }
}

/// What to tell a learner whose run misses the goal in a way that the author foresaw.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Finds its wording in a catalogue. May be empty.
    pub name: String,
    /// Places of knobs, each with the place of the value that it must have.
    pub with: Vec<(usize, usize)>,
    /// What must also hold at the end of the learner's run.
    pub claim: Option<Claim>,
    pub say: Text,
}

/// In each of these, `picks` has the place of a value for each knob.
impl Fix {
    pub fn start(&self) -> Vec<usize> {
        self.knobs.iter().map(|knob| knob.start).collect()
    }

    pub fn scenario(&self, step: &Step, picks: &[usize]) -> Scenario {
        let mut scenario = step.scenario.clone();
        // The strategy comes last, since it sets aside what its protocol has no use for.
        for is_strategy in [false, true] {
            for (knob, &pick) in self.knobs.iter().zip(picks) {
                if pick != knob.start && (knob.name == "strategy") == is_strategy {
                    knob.turn(pick, &mut scenario, step.group);
                }
            }
        }
        scenario
    }

    /// Each goal's figure at a moment of a run.
    pub fn figures(&self, step: &Step, run: &Run, at: Millis) -> Result<Vec<u64>, Flaw> {
        let runs = [run];
        let moments = step.moments(&runs, at)?;
        let figure =
            |(goal, _): &(Goal, u64)| Ok(moments.value(goal.name())?.number().unwrap_or_default());
        self.goals.iter().map(figure).collect()
    }

    pub fn is_met(&self, step: &Step, run: &Run) -> Result<bool, Flaw> {
        let figures = self.figures(step, run, run.end())?;
        Ok((figures.iter().zip(&self.goals)).all(|(figure, (_, limit))| figure <= limit))
    }

    /// The first that fits.
    pub fn mistake_in(&self, step: &Step, run: &Run, picks: &[usize]) -> Option<&Mistake> {
        let holds = |claim: &Claim| step.bears_out(claim, &[run], run.end()) == Ok(true);
        self.mistakes.iter().find(|mistake| {
            mistake
                .with
                .iter()
                .all(|&(knob, value)| picks[knob] == value)
                && mistake.claim.as_ref().is_none_or(holds)
        })
    }

    /// Every way to set the knobs, those with the fewest changes first.
    pub fn every_setting(&self) -> Vec<Vec<usize>> {
        let mut all = vec![Vec::new()];
        for knob in &self.knobs {
            let longer = |picks: Vec<usize>| {
                (0..knob.values.len()).map(move |pick| [&picks[..], &[pick]].concat())
            };
            all = all.into_iter().flat_map(longer).collect();
        }
        let changes = |picks: &[usize]| {
            (self.knobs.iter().zip(picks))
                .filter(|(knob, pick)| knob.start != **pick)
                .count()
        };
        let with = |count| {
            all.iter()
                .filter(move |picks| changes(picks) == count)
                .cloned()
        };
        (0..=self.knobs.len()).flat_map(with).collect()
    }
}
