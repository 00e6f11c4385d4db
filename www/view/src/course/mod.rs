//! Taking a class: its lessons, the step on show, and that step's words filled in from its run.

mod prediction;

use rebalance_lab::lesson::{Class, Entry, Lesson, SHIPPED, Step, Text, Value};
use rebalance_lab::model::Millis;
use rebalance_lab::playback::Run;
use rebalance_lab::problem::{Flaw, Path};
use rebalance_lab::scenario::{Plan, Problem, Problems};

pub use prediction::Verdict;

use crate::runs::{Basis, Show, Side};
use crate::words::format::{self, duration};
use crate::words::{self, Phrase, catalogue};
use crate::{Shared, examples};

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    pub lessons: Shared<Vec<Lesson>>,
    pub place: usize,
    pub step: usize,
    pub told: Shared<Told>,
    /// On the learner's prediction of this step, if they made one.
    pub verdict: Option<Verdict>,
    /// The runs whose charts share their scales with this step's, each with how far it is shown.
    pub charted: Shared<Vec<(Shared<Side>, Millis)>>,
    /// It follows on from the step before, so what changes may be animated.
    pub was_played_to: bool,
}

#[derive(Debug)]
pub struct Told {
    pub at: Millis,
    pub say: Phrase,
    pub detail: Phrase,
    pub choices: Vec<Phrase>,
    /// The values that it takes from the run, in the order in which they are read.
    pub figures: Vec<(Value, Phrase)>,
}

pub fn shipped_lessons() -> Shared<Vec<Lesson>> {
    let texts = examples::LESSONS.iter();
    Shared::new(texts.map(|(_, text)| read_shipped(text)).collect())
}

pub fn shipped_class() -> Class {
    Class::read(examples::CLASS).expect("the ready-made class is tested")
}

fn shipped_lesson(id: &str) -> Result<Lesson, Problem> {
    let found = examples::LESSONS.iter().find(|(known, _)| *known == id);
    found
        .map(|(_, text)| read_shipped(text))
        .ok_or_else(|| no_lesson(id))
}

fn read_shipped(text: &str) -> Lesson {
    Lesson::read_with(text, &catalogue()).expect("shipped lessons are tested")
}

fn no_lesson(id: &str) -> Problem {
    Problem::new(
        "",
        say!(
            "notice-no-lesson",
            id = id,
            known = words::Value::commas(SHIPPED.iter().copied())
        )
        .to_string(),
    )
}

pub fn lessons_of(class: &Class) -> Result<Vec<Lesson>, Problem> {
    let lesson = |entry: &Entry| match entry {
        Entry::Shipped(id) => shipped_lesson(id),
        Entry::Own(lesson) => Ok(lesson.clone()),
    };
    class.lessons.iter().map(lesson).collect()
}

impl Course {
    /// Within the class. Outside one, a frame has only its own lesson and a learner all.
    pub fn find(
        class: Option<&Class>,
        is_embedded: bool,
        id: &str,
        step: usize,
        basis: &Basis,
    ) -> Result<(Self, Shared<Show>), Problems> {
        let lessons = match class.filter(|class| class.lessons.iter().any(|it| it.id() == id)) {
            Some(class) => Shared::new(lessons_of(class)?),
            None if is_embedded => Shared::new(vec![shipped_lesson(id)?]),
            None => shipped_lessons(),
        };
        let place = lessons
            .iter()
            .position(|lesson| lesson.id == id)
            .ok_or_else(|| no_lesson(id))?;
        let steps = lessons[place].steps.len();
        if !(1..=steps).contains(&step) {
            return Err(Problem::new(
                "",
                say!("notice-no-step", n = steps, step = step).to_string(),
            )
            .into());
        }
        Self::open(lessons, place, step - 1, basis)
    }

    pub fn open(
        lessons: Shared<Vec<Lesson>>,
        place: usize,
        step: usize,
        basis: &Basis,
    ) -> Result<(Self, Shared<Show>), Problems> {
        let current = &lessons[place].steps[step];
        let show = Shared::new(show_of(current, basis)?);
        let charted = charted(&lessons[place].charted_with(step), &show, basis);
        let told = tell(current, &show)
            .map_err(|why| Problem::new(Path::from("steps").item(step), why))?;
        Ok((
            Self {
                lessons,
                place,
                step,
                told: Shared::new(told),
                verdict: None,
                charted: Shared::new(charted),
                was_played_to: false,
            },
            show,
        ))
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lessons[self.place]
    }

    pub fn current(&self) -> &Step {
        &self.lesson().steps[self.step]
    }

    /// The step's place among those of the whole class.
    pub fn position(&self) -> usize {
        self.lessons[..self.place]
            .iter()
            .map(|lesson| lesson.steps.len())
            .sum::<usize>()
            + self.step
    }

    /// The lesson's place and the step, at a position in the whole class.
    pub fn locate(&self, position: usize) -> Option<(usize, usize)> {
        let lessons = self.lessons.iter().enumerate();
        let mut steps =
            lessons.flat_map(|(place, it)| (0..it.steps.len()).map(move |step| (place, step)));
        steps.nth(position)
    }

    pub fn length(&self) -> usize {
        self.lessons.iter().map(|lesson| lesson.steps.len()).sum()
    }
}

fn show_of(step: &Step, basis: &Basis) -> Result<Show, Problems> {
    let is_comparison = !step.scenario.compare.is_empty();
    let plan = Plan::new(step.scenario.clone())?;
    Show::new(plan, step.group, is_comparison, basis)
}

impl Show {
    pub fn runs(&self) -> Vec<&Run> {
        self.sides.iter().map(|side| &*side.run).collect()
    }

    /// Its own sides, and then the group that a step draws beside them.
    pub fn sides_of(&self, step: &Step) -> Vec<Shared<Side>> {
        let beside = step.beside.and_then(|id| self.groups.get(id.index()));
        self.sides.iter().chain(beside).cloned().collect()
    }
}

/// A step that cannot be played is left out here, and says why when it is reached.
fn charted(steps: &[&Step], current: &Shared<Show>, basis: &Basis) -> Vec<(Shared<Side>, Millis)> {
    let mut show = current.clone();
    let mut charted = Vec::new();
    for step in steps {
        let is_for_step = |show: &Show| show.scenario == step.scenario && show.group == step.group;
        if is_for_step(current) {
            show = current.clone();
        } else if !is_for_step(&show) {
            let Ok(other) = show_of(step, &basis.after(&show)) else {
                continue;
            };
            show = Shared::new(other);
        }
        if let Ok(at) = step.time(&show.runs()) {
            charted.extend(show.sides_of(step).into_iter().map(|side| (side, at)));
        }
    }
    charted
}

fn tell(step: &Step, show: &Show) -> Result<Told, Flaw> {
    let (runs, sides) = (show.runs(), show.sides_of(step));
    let at = step.time(&runs)?;
    let values = step.values(&runs, at)?;
    let phrase = |value: &Value| match value {
        Value::Count(count @ ..=12) => format::words(*count as usize),
        Value::Count(count) => words::phrase(*count),
        Value::Time(time) => duration(*time).into(),
        Value::Text(text) => text.as_str().into(),
        Value::Consumers { ids, .. } if ids.is_empty() => say!("word-nobody"),
        Value::Consumers { side, ids } => sides[*side].names(ids),
        Value::Partitions { partitions, .. } if partitions.is_empty() => say!("word-nothing"),
        Value::Partitions { side, partitions } => sides[*side].partitions(partitions),
    };
    let figures = values
        .iter()
        .map(|(_, value)| (value.clone(), phrase(value)));
    let figures = figures.collect();
    let values: Vec<(String, Phrase)> = values
        .iter()
        .map(|(name, value)| (name.clone(), phrase(value)))
        .collect();
    let fill = |text: &Text| text.fill(&catalogue(), &values);
    let choices = step
        .question
        .iter()
        .flat_map(|question| &question.choices)
        .map(fill);
    Ok(Told {
        at,
        say: fill(&step.say),
        detail: fill(&step.detail),
        choices: choices.collect(),
        figures,
    })
}

/// A lesson or class file, with every step of its own lessons tried.
pub fn read_class(text: &str) -> Result<Class, Problems> {
    let class = Class::read(text)?;
    for entry in &class.lessons {
        if let Entry::Own(lesson) = entry {
            lesson.check()?;
        }
    }
    lessons_of(&class)?;
    Ok(class)
}
