//! Moving the playhead.

use rebalance_lab::model::Millis;

use super::Lab;

impl Lab {
    pub fn tick(&self, wall: f64) {
        let (show, before) = (self.show(), self.state().player);
        // A frame can be under way when the clock is stopped.
        if !self.state().is_running() {
            return;
        }
        self.change(|state| state.player.tick(&show, wall));
        let after = self.state().player;
        // So that a reload comes back to this part of the story.
        let summaries = |at| show.sides[0].last_finished(at);
        if !after.is_playing || summaries(before.at()) != summaries(after.at()) {
            self.remember();
        }
    }

    pub fn set_playing(&self, is_playing: bool) {
        self.change(|state| state.player.is_playing = is_playing);
        self.remember();
    }

    pub fn play_or_pause(&self) {
        let (show, player) = (self.show(), self.state().player);
        if player.is_at_end(&show) {
            self.play_from(show.before_first_action());
        } else {
            self.set_playing(!player.is_playing);
        }
    }

    pub fn play_from(&self, at: Millis) {
        self.scrub(at);
        self.set_playing(true);
    }

    /// Moves the playhead and pauses, without touching the address while the hand is still moving.
    pub fn scrub(&self, at: Millis) {
        self.change(|state| {
            state.player.seek(&state.show, at);
            (state.player.is_playing, state.mark) = (false, None);
        });
    }

    pub fn pause_at(&self, at: Millis) {
        self.scrub(at);
        self.remember();
    }

    /// To the next or the last millisecond in which anything happens.
    pub fn step(&self, is_forward: bool) {
        let (show, at) = (self.show(), self.state().player.at());
        let step = if is_forward {
            show.step_after(at).or(Some(show.end.max(at)))
        } else {
            show.step_before(at)
        };
        self.pause_at(step.unwrap_or(0));
    }

    /// What a presenter's clicker does: a step of the lesson, or else a beat of the story.
    pub fn click_through(&self, is_forward: bool) {
        let (show, course, at) = (
            self.show(),
            self.state().course.clone(),
            self.state().player.at(),
        );
        let has_moved = match course {
            Some(course) => {
                let step = match is_forward {
                    true => Some(course.position() + 1).filter(|next| *next < course.length()),
                    false if self.state().is_on_detour() => Some(course.position()),
                    false => course.position().checked_sub(1),
                };
                step.map(|step| self.go_to_step(step, None)).is_some()
            }
            None => show
                .beat_beside(at, is_forward)
                .map(|beat| self.pause_at(beat))
                .is_some(),
        };
        if !has_moved {
            super::remote::announce_edge(is_forward);
        }
    }
}
