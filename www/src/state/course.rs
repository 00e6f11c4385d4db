//! Taking a class: its lessons, the step on show, and that step's words filled in from its run.

use std::cell::OnceCell;

use rebalance_lab::lesson::{Class, Entry, Lesson, SHIPPED, Step, Value};
use rebalance_lab::model::Millis;
use rebalance_lab::playback::Run;
use rebalance_lab::scenario::{Plan, Problem, Problems};

use super::{Address, Lab, Page, Player, Shared, Show, Side, Verdict, View, examples};
use crate::text::format::{duration, words};
use crate::text::{Phrase, fill, t};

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
    thread_local!(static LESSONS: OnceCell<Shared<Vec<Lesson>>> = const { OnceCell::new() });
    let read = |(_, text): &(&str, &str)| {
        Lesson::read(text, &|key| Some(t(key)).filter(|it| !it.is_empty()))
            .expect("shipped lessons are tested")
    };
    LESSONS.with(|all| {
        all.get_or_init(|| Shared::new(examples::LESSONS.iter().map(read).collect()))
            .clone()
    })
}

fn no_lesson(id: &str) -> Problem {
    Problem::new(
        "",
        say!("notice.no-lesson", id = id, known = SHIPPED.join(", ")).to_string(),
    )
}

pub fn lessons_of(class: &Class) -> Result<Vec<Lesson>, Problem> {
    let lesson = |entry: &Entry| match entry {
        Entry::Shipped(id) => shipped_lessons()
            .iter()
            .find(|it| it.id == *id)
            .cloned()
            .ok_or_else(|| no_lesson(id)),
        Entry::Own(lesson) => Ok(lesson.clone()),
    };
    class.lessons.iter().map(lesson).collect()
}

impl Course {
    /// Within the address's class. Outside one, a frame has only its own lesson and a learner all.
    pub(super) fn find(
        address: &Address,
        id: &str,
        step: usize,
        earlier: &Show,
    ) -> Result<(Self, Shared<Show>), Problems> {
        let lessons = match address
            .class
            .as_deref()
            .filter(|class| class.lessons.iter().any(|it| it.id() == id))
        {
            Some(class) => Shared::new(lessons_of(class)?),
            None if address.view.is_embedded => Shared::new(
                shipped_lessons()
                    .iter()
                    .filter(|it| it.id == id)
                    .cloned()
                    .collect(),
            ),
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
                say!("notice.no-step", n = steps, step = step).to_string(),
            )
            .into());
        }
        Self::open(lessons, place, step - 1, Some(earlier))
    }

    pub fn open(
        lessons: Shared<Vec<Lesson>>,
        place: usize,
        step: usize,
        earlier: Option<&Show>,
    ) -> Result<(Self, Shared<Show>), Problems> {
        let current = &lessons[place].steps[step];
        let show = Shared::new(show_of(current, earlier)?);
        let charted = charted(&lessons[place].charted_with(step), &show);
        let told =
            tell(current, &show).map_err(|why| Problem::new(format!("steps[{step}]"), why))?;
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

    pub fn length(&self) -> usize {
        self.lessons.iter().map(|lesson| lesson.steps.len()).sum()
    }
}

fn show_of(step: &Step, earlier: Option<&Show>) -> Result<Show, Problems> {
    let is_comparison = !step.scenario.compare.is_empty();
    let plan = Plan::new(step.scenario.clone())?;
    Show::new(plan, step.group, is_comparison, earlier)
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
fn charted(steps: &[&Step], current: &Shared<Show>) -> Vec<(Shared<Side>, Millis)> {
    let mut show = current.clone();
    let mut charted = Vec::new();
    for step in steps {
        let is_for_step = |show: &Show| show.scenario == step.scenario && show.group == step.group;
        if is_for_step(current) {
            show = current.clone();
        } else if !is_for_step(&show) {
            let Ok(other) = show_of(step, Some(&show)) else {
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

fn tell(step: &Step, show: &Show) -> Result<Told, String> {
    let (runs, sides) = (show.runs(), show.sides_of(step));
    let at = step.time(&runs)?;
    let values = step.values(&runs, at)?;
    let phrase = |value: &Value| match value {
        Value::Count(count @ ..=12) => words(*count as usize),
        Value::Count(count) => (*count).into(),
        Value::Time(time) => duration(*time).into(),
        Value::Text(text) => text.as_str().into(),
        Value::Consumers { ids, .. } if ids.is_empty() => say!("word.nobody"),
        Value::Consumers { side, ids } => sides[*side].names(ids),
        Value::Partitions { partitions, .. } if partitions.is_empty() => say!("word.nothing"),
        Value::Partitions { side, partitions } => sides[*side].partitions(partitions),
    };
    let figures = values
        .iter()
        .map(|(_, value)| (value.clone(), phrase(value)));
    let figures = figures.collect();
    let values: Vec<(&str, Phrase)> = values
        .iter()
        .map(|(name, value)| (name.as_str(), phrase(value)))
        .collect();
    let choices = step
        .question
        .iter()
        .flat_map(|question| &question.choices)
        .map(|it| fill(it, &values));
    Ok(Told {
        at,
        say: fill(&step.say, &values),
        detail: fill(&step.detail, &values),
        choices: choices.collect(),
        figures,
    })
}

impl Lab {
    pub fn start_lesson(&self, id: &str, is_presenting: bool) {
        let view = View {
            page: Page::Lessons,
            is_presenting,
            ..self.view()
        };
        let address = Address {
            view,
            class: self.state().class.clone(),
            ..Address::default()
        };
        self.report(
            Course::find(&address, id, 1, &self.show()).map(|(course, show)| {
                self.as_new_entry(|state| {
                    state.present(show.clone(), Player::paused(&show, course.told.at));
                    (state.view, state.course, state.drawer) = (
                        View {
                            group: show.group.0,
                            ..view
                        },
                        Some(course),
                        None,
                    );
                });
            }),
        );
    }

    /// `position` counts across the class. The next step of the same story is played up to.
    pub fn go_to_step(&self, position: usize, choice: Option<usize>) {
        self.change_step(position, choice, true);
    }

    pub(super) fn change_step(&self, position: usize, choice: Option<usize>, may_play: bool) {
        let (Some(from), old, at) = (
            self.state().course.clone(),
            self.show(),
            self.state().player.at(),
        ) else {
            return;
        };
        let mut steps = from
            .lessons
            .iter()
            .enumerate()
            .flat_map(|(place, it)| (0..it.steps.len()).map(move |step| (place, step)));
        let Some((place, step)) = steps.nth(position) else {
            let why = say!(
                "notice.no-step",
                n = from.length(),
                step = position.saturating_add(1)
            )
            .to_string();
            return self.report(Err(Problem::new("", why).into()));
        };
        self.report(
            Course::open(from.lessons.clone(), place, step, Some(&old)).map(
                |(mut course, show)| {
                    let (is_next, target) = (
                        position == from.position() + 1 && place == from.place,
                        course.told.at,
                    );
                    course.was_played_to = may_play && is_next;
                    course.verdict =
                        choice.and_then(|choice| Verdict::of(choice, &from, &course, &show));
                    let player = match course.was_played_to
                        && at < target
                        && show.scenario == old.scenario
                    {
                        true => Player::playing_to(&show, at.max(from.told.at), target),
                        false => Player::paused(&show, target),
                    };
                    self.as_new_entry(|state| {
                        state.present(show, player);
                        state.course = Some(course);
                    });
                },
            ),
        );
    }

    /// Into the playground, at this very moment.
    pub fn take_over(&self) {
        let page = Page::for_scenario(&self.show().scenario);
        self.continue_in(View {
            page,
            is_presenting: false,
            ..self.view()
        });
    }

    /// An empty class is none.
    pub fn edit_class(&self, edit: impl FnOnce(&mut Class)) {
        let mut class = self.state().class.as_deref().cloned().unwrap_or(Class {
            title: String::new(),
            lessons: Vec::new(),
        });
        edit(&mut class);
        self.as_new_entry(|state| {
            state.class = (!class.lessons.is_empty()).then(|| Shared::new(class))
        });
    }

    /// Adds lessons to the class, in place of any with the same ids.
    pub fn add_to_class(&self, added: Class) {
        self.edit_class(|class| {
            class
                .lessons
                .retain(|old| added.lessons.iter().all(|new| new.id() != old.id()));
            if class.lessons.is_empty() {
                class.title = added.title;
            }
            class.lessons.extend(added.lessons);
        });
    }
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
