//! Lessons: steps that are anchored to events of a run, with words that are filled in from it.

mod anchor;
mod capture;
mod check;
mod claim;
mod class;
mod edit;
mod follow;
pub mod limits;
mod marks;
mod names;
mod picture;
mod read;
mod task;
mod text;
mod values;
mod write;

pub use claim::Claim;
pub use class::{Class, Entry};
pub use follow::Follow;
pub use names::{NameKind, Names};
pub use picture::Picture;
pub use task::{Cause, Fix, Goal, Knob, Level, Mistake, Prediction, Task};
pub use text::Text;
pub use values::Value;

pub use crate::sim::Doing;

use std::rc::Rc;

use crate::assign;
use crate::model::{ConsumerId, GroupId, Millis};
use crate::playback::Run;
use crate::problem::Flaw;
use crate::scenario::{Plan, Scenario};
use crate::sim::Frame;
use crate::wording::Catalogue;
use anchor::Anchor;
use picture::Upto;
use values::Moments;

/// The version of the lesson and class formats.
pub const VERSION: u32 = 1;

/// The ids of the lessons that come with the page, in order.
pub const SHIPPED: &[&str] = &[
    "basics",
    "rebalance",
    "range",
    "roundrobin",
    "sticky",
    "stop-the-world",
    "protocol",
    "kip-848",
    "migrating",
    "heartbeats",
    "failover",
    "slow-consumer",
    "static",
    "rollout",
    "commits",
    "delivery",
    "clients",
    "groups",
    "describe",
    "avoiding",
    "keys",
    "peak",
];

/// The same for the challenges, from easy to hard.
pub const CHALLENGES: &[&str] = &[
    "who-gets-what",
    "idle-consumer",
    "silent-partition",
    "deal-again",
    "find-the-dead",
    "keep-what-you-can",
    "round-in-circles",
    "stop-the-loop",
    "lose-nothing",
    "one-falls-behind",
    "unequal-shares",
    "missing-records",
    "survive-the-sale",
    "quiet-deploy",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    /// One line.
    pub about: String,
    pub minutes: u32,
    /// How hard it is, if it is a challenge.
    pub level: Option<Level>,
    /// The listing that [`Picture::Code`] shows.
    pub code: Vec<CodeLine>,
    /// Never empty.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    pub text: String,
    /// The line is highlighted while the consumer does this.
    pub runs: Option<Doing>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// Finds its wording in a catalogue. May be empty.
    pub name: String,
    /// Its `compare` list has the sides, and is empty unless they are shown side by side.
    pub scenario: Scenario,
    pub group: GroupId,
    /// Another group of the same run, which is drawn as a second side.
    pub beside: Option<GroupId>,
    pub show: Picture,
    /// The one large sentence.
    pub say: Text,
    /// A smaller second line. May be empty.
    pub detail: Text,
    pub question: Option<Question>,
    /// For each of the question's choices, what makes it true at the next step. May be empty.
    pub right_if: Vec<Claim>,
    /// In place of a question.
    pub task: Option<Rc<Task>>,
    pub hints: Vec<Text>,
    /// The lines of [`Picture::Text`].
    pub body: Text,
    /// Of [`Picture::Image`], as a `data:` address.
    pub image: Option<Rc<str>>,
    /// For the speaker. Those of a shipped step are in a catalogue: see [`Step::notes_in`].
    pub notes: Text,
    pub follow: Option<Follow>,
    at: Anchor,
    upto: Upto,
    consumer: Option<String>,
    /// Charts with the same name here share their scales.
    scale: Option<String>,
    /// The topics and consumers that its placeholders name, and what its class has renamed them to.
    aliases: Vec<(String, String)>,
}

/// Asked by its step's `say`, and answered by the next step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub choices: Vec<Text>,
    /// An index into `choices`.
    pub answer: usize,
    /// In place of choices: the placeholder whose count, at the next step, the learner must type.
    pub figure: Option<String>,
}

impl Lesson {
    pub fn is_challenge(&self) -> bool {
        self.steps.iter().any(|step| step.task.is_some())
    }

    /// The steps whose charts share their scales with those of the step at `index`, itself among
    /// them: the ones that name the same `scale`, or else an unbroken row of charts.
    pub fn charted_with(&self, index: usize) -> Vec<&Step> {
        let own = &self.steps[index];
        let is_alike = |step: &&Step| step.show == Picture::Charts && step.scale == own.scale;
        if !is_alike(&own) {
            return Vec::new();
        }
        if own.scale.is_some() {
            return self.steps.iter().filter(is_alike).collect();
        }
        let before = self.steps[..index].iter().rev().take_while(is_alike);
        let first = index - before.count();
        self.steps[first..].iter().take_while(is_alike).collect()
    }
}

impl Step {
    /// A step that says nothing, of the group once it has formed.
    fn of(scenario: Scenario, group: GroupId) -> Self {
        Self {
            name: String::new(),
            scenario,
            group,
            beside: None,
            show: Picture::default(),
            say: Text::default(),
            detail: Text::default(),
            question: None,
            right_if: Vec::new(),
            task: None,
            hints: Vec::new(),
            body: Text::default(),
            image: None,
            notes: Text::default(),
            follow: None,
            at: Anchor::formed(),
            upto: Upto::All,
            consumer: None,
            scale: None,
            aliases: Vec::new(),
        }
    }

    /// Its own notes, or the shipped ones. Those are looked up late, since the page fetches them late.
    pub fn notes_in(&self, catalogue: &Catalogue) -> Text {
        let shipped = match &self.say {
            Text::Catalogued(key, _) => key.strip_prefix("lesson-"),
            Text::Own(_) => None,
        };
        let key = shipped.map(|it| format!("notes-{}", it.trim_end_matches(".say")));
        (key.and_then(|key| Text::catalogued(catalogue, &key)))
            .unwrap_or_else(|| self.notes.clone())
    }

    /// A run for each side.
    pub fn runs(&self) -> Result<Vec<Run>, Flaw> {
        let run = |scenario| {
            let plan = Plan::new(scenario).map_err(|problems| problems.into_first().flaw)?;
            Ok(Run::new(plan)?)
        };
        self.sides().into_iter().map(run).collect()
    }

    fn sides(&self) -> Vec<Scenario> {
        match &self.scenario.compare[..] {
            [] => vec![self.scenario.clone()],
            sides => sides.iter().map(|it| self.scenario.with(&it.set)).collect(),
        }
    }

    /// When the step is: the latest time at which its anchor falls on any side.
    pub fn time(&self, runs: &[&Run]) -> Result<Millis, Flaw> {
        self.time_of(&self.at, runs)
    }

    fn time_of(&self, anchor: &Anchor, runs: &[&Run]) -> Result<Millis, Flaw> {
        self.check_runs(runs)?;
        let times = runs.iter().filter_map(|run| anchor.time(run, self.group));
        let end = runs.iter().map(|run| run.end()).max();
        match times.max() {
            Some(time) if Some(time) <= end => Ok(time),
            Some(_) => Err(Flaw::AfterEnd(anchor.to_string())),
            None => Err(Flaw::NeverHappens(anchor.to_string())),
        }
    }

    /// The value of each placeholder in the texts of the step's slide.
    pub fn values(&self, runs: &[&Run], at: Millis) -> Result<Vec<(String, Value)>, Flaw> {
        let choices = self.question.iter().flat_map(|it| &it.choices);
        let texts = [&self.say, &self.detail, &self.body]
            .into_iter()
            .chain(choices);
        self.values_in(&Vec::from_iter(texts), runs, at)
    }

    pub fn values_in(
        &self,
        texts: &[&Text],
        runs: &[&Run],
        at: Millis,
    ) -> Result<Vec<(String, Value)>, Flaw> {
        let moments = self.moments(runs, at)?;
        let mut names = Vec::new();
        for text in texts {
            for name in text.placeholders()? {
                if !names.contains(&name) {
                    names.push(name);
                }
            }
        }
        let look_up = |name: &str| Ok((name.to_owned(), moments.value(name)?));
        names.into_iter().map(look_up).collect()
    }

    /// What this step's runs have in place of each claim, or `None` for one that is true.
    pub fn contradictions(
        &self,
        claims: &[Claim],
        runs: &[&Run],
        at: Millis,
    ) -> Result<Vec<Option<Flaw>>, Flaw> {
        let moments = self.moments(runs, at)?;
        claims.iter().map(|it| it.contradiction(&moments)).collect()
    }

    pub fn bears_out(&self, claim: &Claim, runs: &[&Run], at: Millis) -> Result<bool, Flaw> {
        Ok(claim.contradiction(&self.moments(runs, at)?)?.is_none())
    }

    /// A placeholder that is a count, or a time in milliseconds.
    pub fn number(&self, name: &str, runs: &[&Run], at: Millis) -> Result<u64, Flaw> {
        let value = self.moments(runs, at)?.value(name)?;
        (value.number()).ok_or_else(|| Flaw::AnswerNotACount(format!("{{{name}}}")))
    }

    fn moments<'a>(&'a self, runs: &[&'a Run], at: Millis) -> Result<Moments<'a>, Flaw> {
        self.check_runs(runs)?;
        let own = runs.iter().map(|run| (*run, self.group));
        let beside = runs.first().copied().zip(self.beside);
        Ok(Moments::new(own.chain(beside), at, &self.aliases))
    }

    fn check_runs(&self, runs: &[&Run]) -> Result<(), Flaw> {
        let last = self.group.max(self.beside.unwrap_or(self.group));
        let has_group = |run: &&Run| last.index() < run.scenario().groups.len();
        if runs.iter().all(has_group) {
            Ok(())
        } else {
            Err(Flaw::NoGroupInRun)
        }
    }

    /// How many of the assignor's steps [`Picture::Algorithm`] has reached.
    pub fn algorithm_steps(&self, all: &[assign::Step]) -> usize {
        self.upto.count(all)
    }

    /// Whose code [`Picture::Code`] shows: the one that the step names, or else the first.
    pub fn consumer(&self, frame: &Frame) -> Option<ConsumerId> {
        let is_meant = |name: &str| self.consumer.as_ref().is_none_or(|it| it == name);
        let found = frame.consumers.iter().find(|it| is_meant(&it.name));
        found.map(|it| it.id)
    }
}
