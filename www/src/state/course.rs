//! Taking a class: its lessons, the step on show, and that step's words filled in from its run.

use std::cell::OnceCell;

use rebalance_lab::lesson::{Class, Entry, Lesson, SHIPPED, Step, Value};
use rebalance_lab::model::Millis;
use rebalance_lab::playback::Run;
use rebalance_lab::scenario::{Plan, Problem, Problems};

use super::{Address, Lab, Page, Player, Shared, Show, View, examples};
use crate::text::format::{duration, words};
use crate::text::{Phrase, fill, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    pub lessons: Shared<Vec<Lesson>>,
    pub place: usize,
    pub step: usize,
    pub told: Shared<Told>,
    /// Whether the learner predicted this step rightly, if they tried.
    pub was_right: Option<bool>,
    /// It follows on from the step before, so what changes may be animated.
    pub was_played_to: bool,
}

#[derive(Debug)]
pub struct Told {
    pub at: Millis,
    pub say: Phrase,
    pub detail: Phrase,
    pub choices: Vec<Phrase>,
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
        Self::open(lessons, place, step - 1, earlier)
    }

    fn open(
        lessons: Shared<Vec<Lesson>>,
        place: usize,
        step: usize,
        earlier: &Show,
    ) -> Result<(Self, Shared<Show>), Problems> {
        let current = &lessons[place].steps[step];
        let is_comparison = !current.scenario.compare.is_empty();
        let show = Show::new(
            Plan::new(current.scenario.clone())?,
            current.group,
            is_comparison,
            Some(earlier),
        )?;
        let told =
            tell(current, &show).map_err(|why| Problem::new(format!("steps[{step}]"), why))?;
        Ok((
            Self {
                lessons,
                place,
                step,
                told: Shared::new(told),
                was_right: None,
                was_played_to: false,
            },
            Shared::new(show),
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

fn tell(step: &Step, show: &Show) -> Result<Told, String> {
    let runs: Vec<&Run> = show.sides.iter().map(|side| &*side.run).collect();
    let at = step.time(&runs)?;
    let values = step.values(&runs, at)?;
    let phrase = |value: &Value| match value {
        Value::Count(count @ ..=12) => words(*count as usize),
        Value::Count(count) => (*count).into(),
        Value::Time(time) => duration(*time).into(),
        Value::Text(text) => text.as_str().into(),
        Value::Consumers { ids, .. } if ids.is_empty() => say!("word.nobody"),
        Value::Consumers { side, ids } => show.sides[*side].names(ids),
        Value::Partitions { partitions, .. } if partitions.is_empty() => say!("word.nothing"),
        Value::Partitions { side, partitions } => show.sides[*side].partitions(partitions),
    };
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
        self.report(Course::open(from.lessons.clone(), place, step, &old).map(
            |(mut course, show)| {
                let (is_next, target) = (
                    position == from.position() + 1 && place == from.place,
                    course.told.at,
                );
                course.was_played_to = may_play && is_next;
                course.was_right = from
                    .current()
                    .question
                    .as_ref()
                    .zip(choice)
                    .map(|(it, choice)| it.answer == choice);
                let player =
                    match course.was_played_to && at < target && show.scenario == old.scenario {
                        true => Player::playing_to(&show, at.max(from.told.at), target),
                        false => Player::paused(&show, target),
                    };
                self.as_new_entry(|state| {
                    state.present(show, player);
                    state.course = Some(course);
                });
            },
        ));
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
