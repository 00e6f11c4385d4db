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
}

impl Batch {
    /// When the first `records` are done.
    pub fn time_after(&self, records: u64) -> Millis {
        self.start
            .saturating_add(self.length_of(records))
            .div_ceil(1000)
    }

    pub fn ends(&self) -> Millis {
        self.time_after(self.slices.iter().map(|slice| slice.len()).sum())
    }

    /// The slices' finished parts at `now`, each with the number of records before it.
    pub fn done(&self, now: Millis) -> impl Iterator<Item = (u64, Slice)> {
        let count = self.count_done(now);
        let placed = self.slices.iter().scan(0, |before, slice| {
            Some((std::mem::replace(before, *before + slice.len()), *slice))
        });
        placed
            .take_while(move |(before, _)| *before < count)
            .map(move |(before, slice)| {
                let end = slice.start + slice.len().min(count - before);
                (before, Slice { end, ..slice })
            })
    }

    pub fn left(&self, now: Millis) -> Vec<Slice> {
        let mut done = self.count_done(now);
        let rest = self.slices.iter().filter_map(|slice| {
            let finished = done.min(slice.len());
            done -= finished;
            (finished < slice.len()).then_some(Slice {
                start: slice.start + finished,
                ..*slice
            })
        });
        rest.collect()
    }

    /// The record that is being processed at `now`.
    pub fn progress(&self, now: Millis) -> Option<BatchProgress> {
        let (finished, mut before) = (self.count_done(now), 0);
        let slice = self.slices.iter().find(|slice| {
            before += slice.len();
            before > finished
        })?;
        Some(BatchProgress {
            partition: slice.partition,
            done: slice.start..slice.end - (before - finished),
            finished,
            size: self.slices.iter().map(|slice| slice.len()).sum(),
            record: self.start + self.length_of(finished)
                ..self.start.saturating_add(self.length_of(finished + 1)),
        })
    }

    /// Stops the clock on what is left at `now`, for `pause`.
    pub fn postpone(&mut self, now: Millis, pause: Millis) {
        let done = self.done(now).map(|(_, slice)| slice.len()).sum();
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
