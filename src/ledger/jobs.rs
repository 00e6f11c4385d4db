//! Enters the records that consumers have finished, as late as it can.

use super::clock::Clock;
use super::wait::longest_wait;
use super::{Entry, Ledger, Worker};
use crate::log::{Slice, Work};
use crate::model::{CompactSort, ConsumerId, Millis, grown};

#[derive(Clone, Debug, Default)]
pub(super) struct Job {
    work: Work,
    since: Millis,
    /// How many records of a batch have been entered.
    entered: u64,
    pub is_evicted: bool,
}

impl Ledger {
    pub fn set_work(&mut self, consumer: ConsumerId, work: Work, entry: &mut Entry) {
        self.advance(consumer, entry);
        let job = &mut self.jobs[consumer.index()];
        job.work
            .partitions()
            .for_each(|it| self.accounts.entry(it).jobs -= 1);
        work.partitions()
            .for_each(|it| self.accounts.entry(it).jobs += 1);
        (job.work, job.since, job.entered) = (work, entry.now, 0);
    }

    pub fn advance_all(&mut self, entry: &mut Entry) {
        let mut busy: Vec<usize> = (0..self.jobs.len())
            .filter(|it| !matches!(self.jobs[*it].work, Work::Idle))
            .collect();
        // Of two that have the same records, the one that began first got to them first.
        busy.compact_sort_by_key(|index| self.jobs[*index].since);
        busy.into_iter()
            .for_each(|index| self.enter(ConsumerId::from_index(index), entry));
        self.order.settle(entry.log);
    }

    pub fn advance(&mut self, consumer: ConsumerId, entry: &mut Entry) {
        let work = &grown(&mut self.jobs, consumer.index()).work;
        let is_shared = |it| self.accounts.get(it).is_some_and(|it| it.jobs > 1);
        if self.order.is_due() || work.partitions().any(is_shared) {
            self.advance_all(entry);
        } else {
            self.enter(consumer, entry);
        }
    }

    /// Enters what a consumer has finished since it was last asked.
    fn enter(&mut self, consumer: ConsumerId, entry: &mut Entry) {
        let mut job = std::mem::take(&mut self.jobs[consumer.index()]);
        let worker = Worker {
            consumer,
            is_evicted: job.is_evicted,
        };
        match &mut job.work {
            Work::Idle => {}
            Work::Batch(batch) => {
                let entered = job.entered;
                for (before, done) in batch.done(entry.now) {
                    let start = done.start + entered.saturating_sub(before).min(done.len());
                    let clock = Clock::of_batch(batch, before, done.start);
                    self.process(worker, Slice { start, ..done }, clock, entry);
                    job.entered = job.entered.max(before + done.len());
                }
            }
            Work::Stream(stream) => {
                let (delay, since) = (stream.delay, job.since);
                let done: Vec<Slice> = stream.done(entry.log, entry.now).collect();
                for (slice, (_, from)) in done.into_iter().zip(&mut stream.from) {
                    self.process(worker, slice, Clock::Stream { delay, since }, entry);
                    *from = slice.end;
                }
            }
        }
        self.jobs[consumer.index()] = job;
    }

    fn process(&mut self, worker: Worker, slice: Slice, clock: Clock, entry: &mut Entry) {
        if slice.len() == 0 {
            return;
        }
        let partition = slice.partition;
        (entry.tell)(worker.consumer, partition, slice.start..slice.end);
        let processed = &self.accounts.entry(partition).processed;
        // Nearly always the slice is all new, and needs no list of pieces.
        if processed.end() <= slice.start {
            return self.process_new(worker, slice, clock, entry);
        }
        for (offsets, is_repeat) in processed.pieces(slice.start..slice.end) {
            let piece = Slice {
                partition,
                start: offsets.start,
                end: offsets.end,
            };
            if is_repeat {
                self.repeat(
                    worker,
                    piece,
                    clock.millis(partition, piece.start, entry.log),
                );
            } else {
                self.process_new(worker, piece, clock, entry);
            }
        }
    }

    fn process_new(&mut self, worker: Worker, slice: Slice, clock: Clock, entry: &Entry) {
        self.process_first(worker, slice);
        // The recent longest is never the greater, so a wait that is below it is below both.
        let wait = longest_wait(self.recent_waits.longest, slice, clock, entry.log);
        if wait > self.recent_waits.longest {
            self.max_wait = self.max_wait.max(wait);
            self.recent_waits.raise(wait, slice, clock, entry.log);
        }
        self.order.note(slice, clock, entry.log);
    }
}
