//! How many records a dot stands for. One scale serves every side of a show, from start to end.

use std::ops::Range;

use rebalance_lab::model::Millis;
use rebalance_lab::playback::BeatKind;
use rebalance_lab::sim::{Frame, PartitionFrame};

use super::Side;
use crate::Shared;

/// A pile has room for at least the records of a default session timeout, and at most this many dots.
const PILE: Range<u64> = 48..72;
/// No partition sends more dots than this in the time in which a usual one sends one.
const BUSIEST: u64 = 6;
/// The run is looked at no more often than this.
const MOST_SAMPLES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    /// For each dot.
    pub records: u64,
    /// Milliseconds from one dot of a usual partition to the next. Dots move a step in this time.
    pub period: f64,
    /// The dots that a pile must have room for.
    pub pile: usize,
}

impl Scale {
    /// A dot is about a second of a partition's records, unless a pile would then not fit.
    pub(super) fn of(sides: &[Shared<Side>]) -> Self {
        let (mut usual, mut busiest, mut highest) = (0, 0, 0);
        for side in sides.iter().filter(|side| !side.is_crowd) {
            for at in peaks(side) {
                let frame = side.run.frame(side.group, at);
                let (mean, most) = inflows(&frame);
                usual = if usual == 0 { mean } else { usual };
                busiest = busiest.max(most);
                let piles = frame.partitions.iter().map(still_to_read);
                highest = piles.fold(highest, u64::max);
            }
        }
        let second = usual.max(busiest / BUSIEST);
        // A little less than a second will do, so that 12 a second is not rounded up to 20.
        let records = round_up((second * 7 / 10_000).max(highest.div_ceil(PILE.end)));
        let period = records as f64 * 1e6 / usual as f64;
        Self {
            records,
            // Single records that are far apart make their way alone.
            period: match usual == 0 || (records == 1 && period > 1500.0) {
                true => 1000.0,
                false => period,
            },
            pile: (highest / records).max(PILE.start) as usize,
        }
    }

    /// Dot `n` stands for the records up to offset `(n + 1) × records`, and goes where the last one does.
    pub fn dots(self, offsets: Range<u64>) -> Range<u64> {
        offsets.start / self.records..offsets.end.max(offsets.start) / self.records
    }

    /// For records that stay as they are, and must be seen: as many dots as is nearest, and at least one.
    pub fn at_least_one(self, offsets: Range<u64>) -> Range<u64> {
        let (first, count) = (
            offsets.start / self.records,
            offsets.end.saturating_sub(offsets.start),
        );
        first..first + ((count + self.records / 2) / self.records).max(count.min(1))
    }

    pub fn last_offset(self, dot: u64) -> u64 {
        (dot + 1) * self.records - 1
    }
}

/// Piles are highest when a rebalance ends, when something is changed, or at an end of the run.
fn peaks(side: &Side) -> impl Iterator<Item = Millis> {
    let beats = side.story.beats.iter().filter(|beat| {
        matches!(
            beat.kind,
            BeatKind::Summary | BeatKind::Action | BeatKind::Incident
        )
    });
    let stride = beats.clone().count().div_ceil(MOST_SAMPLES).max(1);
    let times = (beats.step_by(stride)).map(|beat| side.run.events()[beat.event].at);
    times.chain([side.run.end()])
}

fn still_to_read(partition: &PartitionFrame) -> u64 {
    let uncommitted = (partition.processed).saturating_sub(partition.committed.unwrap_or(0));
    partition.waiting + partition.next.map_or(uncommitted, |_| partition.to_repeat)
}

/// The mean and the highest over the partitions that get records, in thousandths of one a second.
fn inflows(frame: &Frame) -> (u64, u64) {
    let wanted = frame.partitions.iter().filter(|it| it.is_wanted);
    let inflows = wanted
        .map(|it| frame.log.inflow(it.partition))
        .filter(|inflow| *inflow > 0);
    let count = inflows.clone().count().max(1) as u64;
    (
        inflows.clone().sum::<u64>() / count,
        inflows.max().unwrap_or(0),
    )
}

/// To 1, 2 or 5 times a power of ten.
fn round_up(records: u64) -> u64 {
    let power = 10_u64.pow(records.max(1).ilog10());
    let steps = [1, 2, 5].map(|step| step * power);
    (steps.into_iter().find(|step| *step >= records)).unwrap_or(10 * power)
}
