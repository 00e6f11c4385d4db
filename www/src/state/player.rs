//! The playhead.

use rebalance_lab::model::Millis;

use super::Show;

/// The fixed speeds, as multiples of real time.
pub const SPEEDS: [f64; 5] = [0.01, 0.1, 1.0, 10.0, 60.0];
/// A final stretch no longer than this is left to run in real time.
const SHORT_TAIL: Millis = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Player {
    time: f64,
    pub is_playing: bool,
    /// `None` is the story's own pace.
    pub speed: Option<f64>,
}

impl Player {
    pub fn at(&self) -> Millis {
        self.time as Millis
    }

    /// A paused picture shows its millisecond nearly over, so that messages are seen on their way.
    pub fn time(&self) -> f64 {
        if self.is_playing {
            self.time
        } else {
            self.time.floor() + 0.9
        }
    }

    pub fn seek(&mut self, show: &Show, at: Millis) {
        self.time = at.min(show.limit()) as f64;
    }

    pub fn is_at_end(&self, show: &Show) -> bool {
        self.at() >= show.limit()
    }

    /// Plays on for `wall` milliseconds, and stops at the end.
    pub fn tick(&mut self, show: &Show, wall: f64) {
        self.time = self.after(show, wall).min(show.limit() as f64);
        self.is_playing &= !self.is_at_end(show);
    }

    /// How many times faster than real time it is playing, over the next half second.
    pub fn haste(&self, show: &Show) -> f64 {
        (self.after(show, 300.0) - self.time) / 300.0
    }

    fn after(&self, show: &Show, wall: f64) -> f64 {
        let is_idling = show.is_live
            && self.at() >= show.last_beat()
            && show.end <= show.last_beat() + SHORT_TAIL;
        match self.speed {
            Some(speed) => self.time + wall * speed,
            None if is_idling => self.time + wall,
            None => show.pace.advance(self.time, wall),
        }
    }
}
