//! Moving through a class.

use rebalance_lab::lesson::Class;
use rebalance_lab::scenario::Problem;

use super::{Lab, Page, View};
use view::Shared;
use view::course::{Course, Verdict};
use view::runs::Player;

impl Lab {
    pub fn start_lesson(&self, id: &str, is_presenting: bool) {
        let view = View {
            page: Page::Lessons,
            is_presenting,
            ..self.view()
        };
        let class = self.state().class.clone();
        self.report(
            Course::find(class.as_deref(), view.is_embedded, id, 1, &self.basis()).map(
                |(course, show)| {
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
                },
            ),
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
            Course::open(from.lessons.clone(), place, step, &self.basis()).map(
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
