//! What a consumer is processing, described so that progress is a function of time.

use std::ops::Range;

use super::Log;
use crate::model::{Micros, Millis, Offsets, Partition};

/// The records of one partition from `start` up to, but not including, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slice {
    pub partition: Partition,
    pub start: u64,
    pub end: u64,
}

impl Slice {
    pub fn len(self) -> u64 {
        self.end - self.start
    }

    /// Its first `count` records, or all if it has fewer.
    pub fn first(self, count: u64) -> Self {
        let end = self.start + self.len().min(count);
        Self { end, ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Work {
    #[default]
    Idle,
    Batch(Batch),
    Stream(Stream),
}

/// Records that are processed in order, at a steady pace.
#[derive(Clone, Debug)]
pub(crate) struct Batch {
    pub slices: Vec<Slice>,
    pub start: Micros,
    pub each: Micros,
    pub threads: u64,
    /// The slices are processed side by side, and not in turn.
    pub is_parallel: bool,
}

impl Batch {
    /// When the first `records` are done.
    pub fn time_after(&self, records: u64) -> Millis {
        self.start
            .saturating_add(self.length_of(records))
            .div_ceil(1000)
    }

    pub fn ends(&self) -> Millis {
        self.time_after(self.size())
    }

    /// Each slice, with the number of records that it waits for.
    fn placed(&self) -> impl Iterator<Item = (u64, Slice)> {
        self.slices.iter().scan(0, |before, slice| {
            let place = *before;
            if !self.is_parallel {
                *before += slice.len();
            }
            Some((place, *slice))
        })
    }

    /// How many records are processed one after the other.
    fn size(&self) -> u64 {
        let ends = self.placed().map(|(before, slice)| before + slice.len());
        ends.max().unwrap_or(0)
    }

    /// The slices' finished parts at `now`, each with the number of records before it.
    pub fn done(&self, now: Millis) -> impl Iterator<Item = (u64, Slice)> {
        let count = self.count_done(now);
        self.placed()
            .take_while(move |(before, _)| *before < count)
            .map(move |(before, slice)| (before, slice.first(count - before)))
    }

    pub fn left(&self, now: Millis) -> Vec<Slice> {
        let count = self.count_done(now);
        let rest = self.placed().filter_map(|(before, slice)| {
            let finished = count.saturating_sub(before);
            (finished < slice.len()).then(|| Slice {
                start: slice.start + finished,
                ..slice
            })
        });
        rest.collect()
    }

    /// The record that is being processed at `now`; the first, if there are several.
    pub fn progress(&self, now: Millis) -> Option<BatchProgress> {
        let finished = self.count_done(now);
        let (before, slice) =
            (self.placed()).find(|(before, slice)| before + slice.len() > finished)?;
        Some(BatchProgress {
            partition: slice.partition,
            done: slice.start..slice.start + (finished - before),
            finished,
            size: self.size(),
            record: self.start + self.length_of(finished)
                ..self.start.saturating_add(self.length_of(finished + 1)),
        })
    }

    /// Stops the clock on what is left at `now`, for `pause`.
    pub fn postpone(&mut self, now: Millis, pause: Millis) {
        let done = self.count_done(now).min(self.size());
        self.slices = self.left(now);
        self.start += self.length_of(done) + pause * 1000;
    }

    fn length_of(&self, records: u64) -> Micros {
        records.saturating_mul(self.each).div_ceil(self.threads)
    }

    fn count_done(&self, now: Millis) -> u64 {
        let Some(elapsed) = (now * 1000).checked_sub(self.start) else {
            return 0;
        };
        (elapsed * self.threads)
            .checked_div(self.each)
            .unwrap_or(u64::MAX)
    }
}

/// How far a consumer has got with a batch.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BatchProgress {
    /// That of the record in progress.
    pub partition: Partition,
    /// The batch's finished records in that partition. The one in progress is the next.
    pub done: Range<u64>,
    /// In all partitions, as is the `size`.
    pub finished: u64,
    pub size: u64,
    /// When the record in progress was begun, and when it will be done.
    pub record: Range<Micros>,
}

/// Keeping up: every record is done `delay` after it was produced.
#[derive(Clone, Debug)]
pub(crate) struct Stream {
    pub from: Offsets,
    pub delay: Millis,
}

impl Stream {
    pub fn done(&self, log: &Log, now: Millis) -> impl Iterator<Item = Slice> {
        let mut end_of = log.ends(now.saturating_sub(self.delay));
        self.from.iter().map(move |&(partition, start)| {
            let end = end_of(partition).max(start);
            Slice {
                partition,
                start,
                end,
            }
        })
    }
}

impl Work {
    pub fn partitions(&self) -> impl Iterator<Item = Partition> {
        let (slices, lanes): (&[Slice], &[(Partition, u64)]) = match self {
            Self::Idle => (&[], &[]),
            Self::Batch(batch) => (&batch.slices, &[]),
            Self::Stream(stream) => (&[], &stream.from),
        };
        slices
            .iter()
            .map(|slice| slice.partition)
            .chain(lanes.iter().map(|lane| lane.0))
    }
}
