//! Lessons: steps that are anchored to events of a run, with words that are filled in from it.

mod anchor;
mod capture;
mod claim;
mod class;
mod follow;
pub mod limits;
mod marks;
mod picture;
mod read;
mod text;
mod values;
mod write;

pub use claim::Claim;
pub use class::{Class, Entry};
pub use follow::Follow;
pub use picture::Picture;
pub use text::Text;
pub use values::Value;

pub use crate::sim::Doing;

use crate::assign;
use crate::model::{ConsumerId, GroupId, Millis};
use crate::playback::Run;
use crate::problem::{Flaw, Path};
use crate::scenario::{Plan, Problem, Problems, Scenario};
use crate::sim::Frame;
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
    "heartbeats",
    "slow-consumer",
    "static",
    "commits",
    "groups",
    "avoiding",
    "keys",
    "peak",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    /// One line.
    pub about: String,
    pub minutes: u32,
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
    pub follow: Option<Follow>,
    at: Anchor,
    upto: Upto,
    consumer: Option<String>,
    /// Charts with the same name here share their scales.
    scale: Option<String>,
}

/// Asked by its step's `say`, and answered by the next step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub choices: Vec<Text>,
    /// An index into `choices`.
    pub answer: usize,
}

impl Lesson {
    /// Runs the lesson, to see that every anchor and placeholder resolves, and that the run bears
    /// out the answer of each question that has `right_if`.
    pub fn check(&self) -> Result<(), Problems> {
        let (mut problems, mut runs) = (Vec::new(), Vec::new());
        for (index, step) in self.steps.iter().enumerate() {
            let at = match step.check(&mut runs) {
                Ok(at) => at,
                Err(why) => {
                    problems.push(Problem::new(Path::from("steps").item(index), why));
                    continue;
                }
            };
            let runs: Vec<&Run> = runs.iter().collect();
            if let Some(asked) = index.checked_sub(1)
                && let Err(why) = step.check_answer_to(&self.steps[asked], &runs, at)
            {
                let path = Path::from("steps").item(asked).field("right_if");
                problems.push(Problem::new(path, why));
            }
        }
        if problems.is_empty() {
            Ok(())
        } else {
            Err(Problems(problems))
        }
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

    /// `runs` are those of the step before, and are kept if they fit. Gives the step's time.
    fn check(&self, runs: &mut Vec<Run>) -> Result<Millis, Flaw> {
        if !runs.iter().map(Run::scenario).eq(&self.sides()) {
            *runs = self.runs()?;
        }
        let runs: Vec<&Run> = runs.iter().collect();
        let at = self.time(&runs)?;
        self.values(&runs, at)?;
        match &self.consumer {
            Some(name) if self.consumer(&runs[0].frame(self.group, at)).is_none() => {
                Err(Flaw::NoConsumerAtStep(name.clone()))
            }
            _ => Ok(at),
        }
    }

    /// When the step is: the latest time at which its anchor falls on any side.
    pub fn time(&self, runs: &[&Run]) -> Result<Millis, Flaw> {
        self.check_runs(runs)?;
        let times = runs.iter().filter_map(|run| self.at.time(run, self.group));
        let end = runs.iter().map(|run| run.end()).max();
        match times.max() {
            Some(time) if Some(time) <= end => Ok(time),
            Some(_) => Err(Flaw::AfterEnd(self.at.to_string())),
            None => Err(Flaw::NeverHappens(self.at.to_string())),
        }
    }

    /// The value of each placeholder in the step's texts.
    pub fn values(&self, runs: &[&Run], at: Millis) -> Result<Vec<(String, Value)>, Flaw> {
        let moments = self.moments(runs, at)?;
        let mut names = Vec::new();
        let choices = self.question.iter().flat_map(|it| &it.choices);
        for text in [&self.say, &self.detail].into_iter().chain(choices) {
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

    fn check_answer_to(&self, asked: &Self, runs: &[&Run], at: Millis) -> Result<(), Flaw> {
        let Some(question) = &asked.question else {
            return Ok(());
        };
        let contradictions = self.contradictions(&asked.right_if, runs, at)?;
        match contradictions.get(question.answer) {
            Some(Some(why)) => Err(Flaw::WrongAnswer {
                choice: question.answer + 1,
                problem: why.clone().into(),
            }),
            _ => Ok(()),
        }
    }

    fn moments<'a>(&self, runs: &[&'a Run], at: Millis) -> Result<Moments<'a>, Flaw> {
        self.check_runs(runs)?;
        let own = runs.iter().map(|run| (*run, self.group));
        let beside = runs.first().copied().zip(self.beside);
        Ok(Moments::new(own.chain(beside), at))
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
