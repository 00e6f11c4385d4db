//! How often the whole page is drawn while it plays. In between, only what moves is.

/// Milliseconds between drawings. Figures that change faster cannot be read.
const SHORTEST: f64 = 45.0;
const LONGEST: f64 = 250.0;
/// Frames this far apart have missed one of a 60 Hz screen's.
const LATE: f64 = 25.0;

/// A device that misses frames renews its figures less often, so that the dots stay smooth.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cadence {
    drawn_at: f64,
    /// What is added to the shortest interval.
    slack: f64,
}

impl Cadence {
    /// Call it once for each frame. The times are by the wall clock.
    pub fn is_due(&mut self, elapsed: f64, now: f64) -> bool {
        let change = if elapsed > LATE { 20.0 } else { -1.0 };
        self.slack = (self.slack + change).max(0.0).min(LONGEST - SHORTEST);
        !(self.drawn_at..self.drawn_at + SHORTEST + self.slack).contains(&now)
    }

    pub fn note_drawing(&mut self, now: f64) {
        self.drawn_at = now;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_device_draws_less_often_until_it_recovers() {
        const FRAME: f64 = 1000.0 / 60.0;
        let (mut cadence, mut now, mut elapsed) = (Cadence::default(), 0.0, FRAME);
        // In the last of five seconds, if a drawing takes so many frames.
        let mut drawings = |frames: f64| {
            let (end, mut count) = (now + 5000.0, 0);
            while now < end {
                now += elapsed;
                let is_due = cadence.is_due(elapsed, now);
                elapsed = FRAME;
                if is_due {
                    cadence.note_drawing(now);
                    elapsed *= frames;
                    count += usize::from(now > end - 1000.0);
                }
            }
            count
        };
        assert!((19..=21).contains(&drawings(1.0)));
        assert!((3..=5).contains(&drawings(3.0)));
        assert!((19..=21).contains(&drawings(1.0)));
    }
}
