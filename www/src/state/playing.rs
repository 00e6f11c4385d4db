//! Moving the playhead.

use rebalance_lab::model::Millis;
use ui::Later;
use view::Shared;
use view::narrator::{Narrator, Telling};
use view::runs::{Scene, Side, Speed};
use view::text::narration;
use view::words::Phrase;
use wasm_split_helpers::wasm_split;

use super::reducer::Outcome;
use super::{Effect, Mode, State};

impl State {
    pub(super) fn tick(&mut self, elapsed: f64, now: f64) {
        self.wall_time = now;
        // A frame can be under way when the clock is stopped.
        if !self.is_running() {
            return;
        }
        let finished = self.show.sides[0].last_finished(self.player.at());
        let reached = match self.is_narrated() {
            true => {
                let telling = Telling {
                    show: &self.show,
                    sentence: self.sentence_source(),
                };
                let time = self.player.time();
                self.narrator.advance(telling, time, elapsed, now)
            }
            false => self.player.after(&self.show, elapsed),
        };
        let from = self.player.at();
        self.player.move_on(&self.show, reached);
        let is_news = |side: &Shared<Side>| side.has_news(from, self.player.at());
        let is_due = self.cadence.is_due(elapsed, now);
        if is_due || !self.player.is_playing || self.show.sides.iter().any(is_news) {
            self.cadence.note_drawing(now);
        } else {
            self.effects.push(Effect::OnlyMotion);
        }
        // So that a reload comes back to this part of the story.
        if !self.player.is_playing || finished != self.show.sides[0].last_finished(self.player.at())
        {
            self.remember();
        }
    }

    /// A lesson's step has a sentence of its own, which stays until Next.
    fn is_narrated(&self) -> bool {
        self.player.speed == Speed::Story && !matches!(self.mode, Mode::Lesson(_))
    }

    pub(super) fn sentence_source(&self) -> &'static dyn Fn(&[Scene]) -> Phrase {
        match self.show.sides.len() > 1 || (self.mode == Mode::Compare && !self.is_slide()) {
            true => &|scenes| ui::if_arrived(headline(scenes)).unwrap_or_default(),
            false => &|scenes| narration::sentence(&scenes[0], false),
        }
    }

    /// Whether the story is racing through a long run of rebalances at this time.
    pub(super) fn is_hurried(&self, time: f64) -> bool {
        let is_story = match self.pose {
            Some(pose) => pose.is_narrated,
            None => self.player.is_playing && !matches!(self.player.speed, Speed::Times(_)),
        };
        is_story && self.show.pace.hurried().contains(&(time as Millis))
    }

    /// How many times faster than real time it is about to play.
    pub fn haste(&self) -> f64 {
        const GLANCE: f64 = 300.0;
        let time = self.player.time();
        let reached = match self.is_narrated() {
            true => self.narrator.after(&self.show, time, GLANCE),
            false => self.player.after(&self.show, GLANCE),
        };
        (reached - time) / GLANCE
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.player.speed = speed;
        self.narrator = Narrator::default();
        if !matches!(speed, Speed::Times(_)) {
            let is_quick = speed == Speed::Quick;
            self.effects.push(Effect::SavePace { is_quick });
        }
    }

    pub fn can_skip(&self) -> bool {
        let scenes = self.show.sides.iter().map(|side| self.scene(side));
        let is_free = self.mode.is_workbench() || matches!(self.mode, Mode::Detour(_));
        is_free && self.work.is_none() && self.show.can_skip(self.player.at(), scenes)
    }

    pub(super) fn skip(&mut self) {
        if self.can_skip()
            && let Some(at) = self.show.skip_from(self.player.at())
        {
            self.seek(at, self.player.is_playing && at < self.show.limit());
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
        if self.reach(at) {
            self.player.seek(&self.show, at);
        }
        self.player.is_playing = false;
        self.narrator = Narrator::default();
        self.notice = None;
    }

    pub(super) fn seek(&mut self, at: Millis, is_playing: bool) {
        self.scrub(at);
        self.set_playing(is_playing);
    }

    /// To the next or the last millisecond in which anything happens.
    pub(super) fn step(&mut self, is_forward: bool) {
        let (show, at) = (&self.show, self.sought_time());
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
        match self.show.beat_beside(self.sought_time(), is_forward) {
            Some(beat) if self.mode.is_workbench() => self.seek(beat, false),
            _ => self.effects.push(Effect::Edge { is_forward }),
        }
        Ok(())
    }
}

#[wasm_split(rest, fallible)]
fn headline(scenes: &[Scene]) -> Later<Phrase> {
    Ok(view::text::headline(scenes))
}
