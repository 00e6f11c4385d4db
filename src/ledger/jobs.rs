//! Enters the records that consumers have finished, as late as it can.

use super::{Entry, Ledger, Worker};
use crate::log::{Log, Slice, Work};
use crate::model::{ConsumerId, Millis, grown};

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
        busy.sort_by_key(|index| self.jobs[*index].since);
        busy.into_iter()
            .for_each(|index| self.enter(ConsumerId::from_index(index), entry));
    }

    pub fn advance(&mut self, consumer: ConsumerId, entry: &mut Entry) {
        let work = &grown(&mut self.jobs, consumer.index()).work;
        if work.partitions().any(|it| {
            self.accounts
                .get(it)
                .is_some_and(|account| account.jobs > 1)
        }) {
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
                for (before, done) in batch.done(entry.now) {
                    let start = done.start + job.entered.saturating_sub(before).min(done.len());
                    let finished = |offset| batch.time_after(before + offset - done.start + 1);
                    self.process(worker, Slice { start, ..done }, &finished, entry);
                    job.entered = job.entered.max(before + done.len());
                }
            }
            Work::Stream(stream) => {
                let (log, delay) = (entry.log, stream.delay);
                let done: Vec<Slice> = stream.done(log, entry.now).collect();
                for (slice, (_, from)) in done.into_iter().zip(&mut stream.from) {
                    let finished =
                        |offset| log.produced_at(slice.partition, offset).unwrap_or(0) + delay;
                    self.process(worker, slice, &finished, entry);
                    *from = slice.end;
                }
            }
        }
        self.jobs[consumer.index()] = job;
    }

    fn process(
        &mut self,
        worker: Worker,
        slice: Slice,
        finished: &dyn Fn(u64) -> Millis,
        entry: &mut Entry,
    ) {
        if slice.len() == 0 {
            return;
        }
        let partition = slice.partition;
        (entry.tell)(worker.consumer, partition, slice.start..slice.end);
        for (offsets, is_repeat) in self
            .accounts
            .entry(partition)
            .processed
            .pieces(slice.start..slice.end)
        {
            let piece = Slice {
                partition,
                start: offsets.start,
                end: offsets.end,
            };
            if is_repeat {
                self.repeat(worker, piece, finished(piece.start));
            } else {
                self.process_first(worker, piece);
                self.note_wait(piece, finished, entry.log);
            }
        }
    }

    /// The wait changes steadily along a slice, except where the rate changed.
    fn note_wait(&mut self, slice: Slice, finished: &dyn Fn(u64) -> Millis, log: &Log) {
        let bends = log
            .rate_changes(slice)
            .flat_map(|offset| [offset - 1, offset]);
        for offset in [slice.start, slice.end - 1].into_iter().chain(bends) {
            let produced = log.produced_at(slice.partition, offset).unwrap_or(0);
            self.max_wait = self.max_wait.max(finished(offset).saturating_sub(produced));
        }
    }
}
