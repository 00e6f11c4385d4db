//! Moving the playhead, and holding it still for an export.

use rebalance_lab::lesson::Picture;
use rebalance_lab::model::Millis;

use super::reducer::Outcome;
use super::{Effect, Mode, Pose, State};

impl State {
    pub(super) fn tick(&mut self, elapsed: f64, now: f64) {
        self.wall_time = now;
        // A frame can be under way when the clock is stopped.
        if !self.is_running() {
            return;
        }
        let finished = self.show.sides[0].last_finished(self.player.at());
        self.player.tick(&self.show, elapsed);
        // So that a reload comes back to this part of the story.
        if !self.player.is_playing || finished != self.show.sides[0].last_finished(self.player.at())
        {
            self.remember();
        }
    }

    pub(super) fn set_playing(&mut self, is_playing: bool) {
        self.player.is_playing = is_playing;
        if let Some(work) = &mut self.work {
            work.arrival.is_playing = is_playing;
        }
        self.remember();
    }

    pub(super) fn play_or_pause(&mut self) {
        match &self.work {
            Some(work) => self.set_playing(!work.arrival.is_playing),
            None if self.player.is_at_end(&self.show) => {
                self.seek(self.show.before_first_action(), true)
            }
            None => self.set_playing(!self.player.is_playing),
        }
    }

    pub(super) fn scrub(&mut self, at: Millis) {
        self.player.seek(&self.show, at);
        self.player.is_playing = false;
        self.notice = None;
    }

    pub(super) fn seek(&mut self, at: Millis, is_playing: bool) {
        self.scrub(at);
        self.set_playing(is_playing);
    }

    /// To the next or the last millisecond in which anything happens.
    pub(super) fn step(&mut self, is_forward: bool) {
        let (show, at) = (&self.show, self.player.at());
        let step = match is_forward {
            true => show.step_after(at).unwrap_or(show.end.max(at)),
            false => show.step_before(at).unwrap_or(0),
        };
        self.seek(step, false);
    }

    pub(super) fn click_through(&mut self, is_forward: bool) -> Outcome {
        let position = match (&self.mode, is_forward) {
            (Mode::Lesson(course) | Mode::Detour(course), true) => {
                Some(course.position() + 1).filter(|next| *next < course.length())
            }
            (Mode::Lesson(course), false) => course.position().checked_sub(1),
            (Mode::Detour(course), false) => Some(course.position()),
            _ => None,
        };
        if let Some(position) = position {
            return self.go_to_step(position, None, true);
        }
        match self.show.beat_beside(self.player.at(), is_forward) {
            Some(beat) if self.mode.is_workbench() => self.seek(beat, false),
            _ => self.effects.push(Effect::Edge { is_forward }),
        }
        Ok(())
    }

    pub(super) fn pose(&mut self, picture: Option<Picture>, share: Option<f64>) {
        let (pace, (start, end)) = (&self.show.pace, self.show.film(self.player.at()));
        let time = share.map(|share| match share {
            1.0.. => end,
            _ => pace.advance(start, pace.wall_between(start, end) * share.max(0.0)),
        });
        self.pose = Some(Pose { picture, time });
    }

    pub(super) fn export(&mut self, format: &'static str, picture: Option<Picture>) {
        let (start, end) = self.show.film(self.player.at());
        let seconds = self.show.pace.wall_between(start, end) / 1000.0;
        self.effects.push(Effect::Export {
            format,
            picture,
            seconds,
        });
    }
}
