//! Warps time for watching. A crash is 45 s of nothing and then 30 ms of everything; here each
//! beat of the story gets about the same share. Within a beat, waits get most and messages a little.

use std::ops::Range;

use super::story::merged;
use super::{Beat, BeatKind, Story};
use crate::model::{CompactSort, Millis};

/// Wall-clock milliseconds for a beat that takes no simulated time to speak of.
const BEAT: f64 = 1250.0;
/// A summary is left up for longer, when something follows it.
const SUMMARY: f64 = 2200.0;
/// Beats of compared runs that are this close are the same beat.
const TOGETHER: Millis = 50;
/// The share of the axis that the group's forming gets, against other beats.
const FORMING: f64 = 0.07;
/// Of a run with more, only so many are slowed down for. Nobody follows them one by one.
const MOST_STEPS: usize = 50_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Pace {
    /// At least two, rising in every field.
    knots: Vec<Knot>,
    hurried: Range<Millis>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Knot {
    time: f64,
    wall: f64,
    axis: f64,
}

impl Pace {
    /// One pace for all of `stories`, up to `end`.
    pub fn new(stories: &[&Story], end: Millis) -> Self {
        let mut beats: Vec<Beat> = stories
            .iter()
            .flat_map(|story| story.beats.iter().copied())
            .collect();
        beats.compact_sort_by_key(|beat| beat.at);
        beats.dedup_by(|next, kept| {
            next.at == kept.at || (next.kind == kept.kind && next.at - kept.at < TOGETHER)
        });
        beats.retain(|beat| beat.at < end);
        let steps = (stories.iter()).fold(Vec::new(), |all, story| merged(&story.steps, &all));
        let steps = Vec::from_iter(steps.iter().copied().step_by(1 + steps.len() / MOST_STEPS));
        let opening = stories
            .iter()
            .map(|story| story.opening())
            .min()
            .unwrap_or(0);
        let mut pace = Self {
            knots: vec![Knot::default()],
            hurried: 0..0,
        };
        let mut summaries = 0;
        for (index, beat) in beats.iter().enumerate() {
            let until = beats.get(index + 1).map_or(end, |next| next.at);
            summaries += i32::from(beat.kind == BeatKind::Summary);
            // By the tenth rebalance in a row, the pattern is known.
            let is_repetitive = beats.len() - index > 24;
            let haste = if is_repetitive {
                0.8_f64.powi((summaries - 2).max(0)).max(0.2)
            } else {
                1.0
            };
            if haste < 1.0 {
                if pace.hurried.is_empty() {
                    pace.hurried.start = beat.at;
                }
                pace.hurried.end = until;
            }
            let base = if beat.kind == BeatKind::Summary {
                SUMMARY
            } else {
                BEAT
            };
            let wall = haste * (base + 250.0 * (1.0 + (until - beat.at) as f64 / 20_000.0).log2());
            let inside = &steps[steps.partition_point(|it| *it <= beat.at)
                ..steps.partition_point(|it| *it < until)];
            pace.add_beat(inside, until, wall, wall * axis_share(beat, until, opening));
        }
        if pace.knots.len() == 1 {
            pace.add_beat(&[], end.max(1), BEAT, BEAT);
        }
        pace
    }

    fn add_beat(&mut self, steps: &[Millis], until: Millis, wall: f64, axis: f64) {
        let mut knot = self.last();
        let times = || steps.iter().chain([&until]).map(|time| *time as f64);
        let gaps = times().scan(knot.time, |last, time| {
            Some(time - std::mem::replace(last, time))
        });
        let gaps: Vec<f64> = gaps.collect();
        // Records only flow during the waits, so those get most of the time.
        let dwell = f64::sqrt;
        let room = |gap: f64| gap.powf(0.4);
        let all_dwell: f64 = gaps.iter().map(|gap| dwell(*gap)).sum();
        let all_room: f64 = gaps.iter().map(|gap| room(*gap)).sum();
        for (time, gap) in times().zip(gaps) {
            knot = Knot {
                time,
                wall: knot.wall + wall * dwell(gap) / all_dwell,
                axis: knot.axis + axis * room(gap) / all_room,
            };
            self.knots.push(knot);
        }
    }

    /// The middle of a long run of rebalances, whose beats get less time. It may be empty.
    pub fn hurried(&self) -> Range<Millis> {
        self.hurried.clone()
    }

    /// The simulated time after `wall` more milliseconds of watching. Past the end, time runs as
    /// it does on the wall.
    pub fn advance(&self, time: f64, wall: f64) -> f64 {
        let last = self.last();
        let reached =
            wall + (time - last.time).max(0.0) + self.convert(time, |it| it.time, |it| it.wall);
        (reached - last.wall).max(0.0) + self.convert(reached, |it| it.wall, |it| it.time)
    }

    /// How many milliseconds it takes to watch from one time to another.
    pub fn wall_between(&self, start: f64, end: f64) -> f64 {
        let [start, end] = [start, end].map(|at| {
            self.convert(at, |it| it.time, |it| it.wall) + (at - self.last().time).max(0.0)
        });
        end - start
    }

    /// Where a time lies on the axis, from 0 to 1. The last stretch is stretched to `horizon`.
    pub fn position(&self, time: f64, horizon: f64) -> f64 {
        let time = self.stretch(time, horizon, self.last().time);
        self.convert(time, |it| it.time, |it| it.axis) / self.last().axis
    }

    /// The inverse of [`position`](Self::position).
    pub fn time_at(&self, position: f64, horizon: f64) -> f64 {
        let time = self.convert(position * self.last().axis, |it| it.axis, |it| it.time);
        self.stretch(time, self.last().time, horizon)
    }

    fn stretch(&self, time: f64, from_end: f64, to_end: f64) -> f64 {
        let start = self.knots[self.knots.len() - 2].time;
        if time <= start {
            time
        } else {
            start + (time - start) * (to_end - start) / (from_end - start)
        }
    }

    fn last(&self) -> Knot {
        self.knots[self.knots.len() - 1]
    }

    fn convert(&self, value: f64, from: fn(&Knot) -> f64, to: fn(&Knot) -> f64) -> f64 {
        let next = self
            .knots
            .partition_point(|knot| from(knot) <= value)
            .clamp(1, self.knots.len() - 1);
        let (a, b) = (&self.knots[next - 1], &self.knots[next]);
        let share = (value - from(a)) / (from(b) - from(a));
        #[allow(clippy::manual_clamp, reason = "see docs/loading.md")]
        let share = share.max(0.0).min(1.0);
        to(a) + share * (to(b) - to(a))
    }
}

/// A beat that is over in milliseconds takes as long to watch as any, but less room on the axis.
fn axis_share(beat: &Beat, until: Millis, opening: Millis) -> f64 {
    match until - beat.at {
        _ if beat.at < opening => FORMING,
        0..100 => 0.2,
        100..10_000 if beat.kind != BeatKind::Summary => 0.6,
        _ if beat.kind == BeatKind::Summary => 0.8,
        _ => 1.5,
    }
}
