//! What the page's scripts need for a deck, a handout or the presenter's window.

use rebalance_lab::lesson::{Class, Task};
use rebalance_lab::scenario::link;
use view::Shared;
use view::course::{Course, LinkedClass, lessons_of};
use view::runs::Player;

use super::exporting::{Aside, FILM_INTERVAL};
use super::reducer::Outcome;
use super::{Address, Effect, Framing, Mode, Options, Page, Request, State};

/// PowerPoint takes links of about 2,000 characters, and the site's own address needs some.
const LONGEST_LINK: usize = 1800;

impl State {
    /// Leaves the address and the history alone. [`State::unpose`] puts the page back.
    pub(super) fn turn(&mut self, position: usize, is_whole_class: bool) -> Outcome {
        if self.aside.is_none() {
            let lessons = match (
                self.class.as_deref().filter(|_| is_whole_class),
                self.mode.course(),
            ) {
                (Some(class), _) => lessons_of(class)?,
                (None, course) => Vec::from_iter(course.map(|it| it.lesson().clone())),
            };
            self.aside = Some(Box::new(Aside {
                mode: self.mode.clone(),
                show: self.show.clone(),
                player: self.player,
                lessons: Shared::new(lessons),
            }));
        }
        let lessons = self
            .aside
            .as_ref()
            .map(|it| it.lessons.clone())
            .expect("it was just set aside");
        let Some((place, step)) = Course::locate(&lessons, position) else {
            return Ok(());
        };
        let (course, show) = Course::open(lessons, place, step, &self.basis())?;
        self.film = course.film(&show, FILM_INTERVAL as f64);
        self.player = Player::paused(&show, course.told.at);
        self.show = show;
        self.mode = Mode::Lesson(course);
        self.pose(None, None);
        self.outline()
    }

    pub(super) fn outline(&mut self) -> Outcome {
        let mut request = Request::new("outline");
        if let Some(course) = self.mode.course() {
            let (lesson, outline) = (course.lesson(), course.outline(&self.basis())?.clone());
            let title = self
                .class
                .as_ref()
                .filter(|it| it.has(&lesson.id))
                .map(|it| it.title.clone());
            let minutes = |count: usize| {
                course.lessons[..count]
                    .iter()
                    .map(|it| it.minutes as usize)
                    .sum::<usize>()
            };
            let due =
                minutes(course.place) + lesson.minutes as usize * course.step / lesson.steps.len();
            let next = Course::locate(&course.lessons, course.position() + 1);
            let next =
                next.map(|(place, step)| self.slide_address(&course.lessons[place].id, step));
            request.fields = vec![
                ("title", title.unwrap_or_default()),
                ("lesson", lesson.title.clone()),
                ("about", lesson.about.clone()),
                ("lessons", course.lessons.len().to_string()),
                ("step", (course.step + 1).to_string()),
                ("position", (course.position() + 1).to_string()),
                ("length", course.length().to_string()),
                ("minutesDue", due.to_string()),
                ("minutes", minutes(course.lessons.len()).to_string()),
                ("say", course.told.say.to_string()),
                ("asks", asks(course).to_owned()),
                ("notes", outline.notes),
                ("hints", outline.hints),
                ("answer", outline.answer),
                ("millis", self.film_millis()),
                ("link", self.live_link(course)),
                ("next", next.map(|it| it.fragment()).unwrap_or_default()),
            ];
        }
        self.effects.push(Effect::Request(request));
        Ok(())
    }

    /// A step alone in a frame, without controls.
    fn slide_address(&self, id: &str, step: usize) -> Address {
        Address {
            page: Page::Lessons,
            step: Some((id.to_owned(), step + 1)),
            class: self.class.clone().filter(|it| it.has(id)),
            options: Options {
                framing: Framing::Embedded,
                hides_controls: true,
                theme: self.options.theme,
                ..Options::default()
            },
            ..Address::default()
        }
    }

    /// The fullest that fits: the step in its class, in its lesson alone, or only its moment.
    fn live_link(&self, course: &Course) -> String {
        let (id, step) = (&course.lesson().id, course.current());
        let options = Options {
            framing: Framing::Presenting,
            ..Options::default()
        };
        let in_class = Address {
            options,
            ..self.slide_address(id, course.step)
        };
        let alone = |class: &Shared<LinkedClass>| {
            let lessons = class
                .lessons
                .iter()
                .filter(|it| it.id() == id)
                .cloned()
                .collect();
            LinkedClass::new(Class {
                title: String::new(),
                lessons,
                names: class.names.clone(),
            })
        };
        let fitting =
            |address: Address| Some(address.fragment()).filter(|it| it.len() <= LONGEST_LINK);
        let moment = || Address {
            page: Page::for_scenario(&step.scenario),
            packed: Some(link::pack(&step.scenario)),
            group: step.group.0,
            time: Some(course.told.at),
            is_paused: true,
            ..Address::default()
        };
        fitting(in_class.clone())
            .or_else(|| {
                fitting(Address {
                    class: in_class.class.as_ref().map(alone),
                    ..in_class
                })
            })
            .or_else(|| fitting(moment()).filter(|_| !step.show.is_plain_slide()))
            .unwrap_or_default()
    }
}

fn asks(course: &Course) -> &'static str {
    let step = course.current();
    match (step.task.as_deref(), &step.question) {
        (Some(Task::Predict(_)), _) => "predict",
        (Some(Task::Fix(_)), _) => "fix",
        (Some(Task::Diagnose(_)), _) => "diagnose",
        (None, Some(question)) if question.figure.is_some() => "number",
        (None, Some(_)) => "choice",
        (None, None) => "",
    }
}
