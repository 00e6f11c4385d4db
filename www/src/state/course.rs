//! Moving through a class.

use rebalance_lab::lesson::Picture;
use rebalance_lab::model::Millis;
use rebalance_lab::scenario::{Plan, Scenario};
use view::Shared;
use view::course::{Course, Verdict};
use view::runs::{Player, Show};
use view::words::t;

use super::reducer::{Outcome, refusal};
use super::work::Arrival;
use super::{Framing, Mode, Page, State};

impl State {
    pub(super) fn start_lesson(&mut self, id: &str, is_presenting: bool) -> Outcome {
        let is_embedded = self.options.is_embedded();
        let (course, show) =
            Course::find(self.class.as_deref(), is_embedded, id, 1, &self.basis())?;
        let player = Player::paused(&show, course.told.at);
        self.show_step(course, show, player);
        self.drawer = None;
        if is_presenting && !is_embedded {
            self.options.framing = Framing::Presenting;
        }
        Ok(())
    }

    pub(super) fn predict(&mut self, choice: usize) -> Outcome {
        match &self.mode {
            Mode::Lesson(course) => self.go_to_step(course.position() + 1, Some(choice), true),
            _ => Ok(()),
        }
    }

    pub(super) fn end_detour(&mut self) -> Outcome {
        match &self.mode {
            Mode::Detour(course) => self.go_to_step(course.position(), None, false),
            _ => Ok(()),
        }
    }

    /// The next step of the same story is played up to.
    pub(super) fn go_to_step(
        &mut self,
        position: usize,
        choice: Option<usize>,
        is_animated: bool,
    ) -> Outcome {
        let from = self
            .mode
            .course()
            .ok_or_else(|| refusal(t("notice-bad-goto")))?;
        let missing = || {
            refusal(say!(
                "notice-no-step",
                n = from.length(),
                step = position.saturating_add(1)
            ))
        };
        let (place, step) = from.locate(position).ok_or_else(missing)?;
        let (mut course, show) = Course::open(from.lessons.clone(), place, step, &self.basis())?;
        course.was_played_to =
            is_animated && position == from.position() + 1 && place == from.place;
        course.verdict = choice.and_then(|choice| Verdict::of(choice, from, &course, &show));
        let target = course.told.at;
        let here = self.player.at().max(from.told.at);
        let start = here.max(first_movement(course.current().show, &show, target));
        let is_played = course.was_played_to && show.scenario == self.show.scenario;
        let player = match is_played && start < target {
            true => Player::playing_to(&show, start, target),
            false => Player::paused(&show, target),
        };
        self.show_step(course, show, player);
        Ok(())
    }

    fn show_step(&mut self, course: Course, show: Shared<Show>, player: Player) {
        let mode = Mode::Lesson(course);
        self.arrive(
            Arrival {
                mode,
                ..self.change()
            },
            show,
            player,
        );
    }

    pub(super) fn take_over(&mut self) -> Outcome {
        let plan = Plan::new(Scenario::clone(&self.latest))?;
        let mode = Mode::of(Page::for_scenario(plan.scenario()));
        self.begin(
            &plan,
            Arrival {
                mode,
                ..self.change()
            },
        )?;
        self.options.stop_presenting();
        Ok(())
    }
}

/// A picture that shows nothing of a wait would stand still under its new sentence until this time.
fn first_movement(picture: Picture, show: &Show, target: Millis) -> Millis {
    use Picture::*;
    match picture {
        Change => show.reveal_start(target),
        // It moves by a clock of its own, once the playhead is at its rebalance.
        Algorithm => target,
        Stage | Group | Readers | Protocol | Offsets | Log | Reads | Charts | Messages | Costs
        | Code | Producer | Topic => 0,
    }
}
