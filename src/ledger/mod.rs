//! One group's account of every record: processed, repeated, skipped or still to come.

mod marks;
mod offset_set;

use std::ops::Range;
use std::rc::Rc;

pub use marks::{Handover, Mark, MarkKind, Skip};

use crate::log::{Log, Slice, Work};
use crate::model::{ConsumerId, Millis, Partition, PartitionMap, grown};
use offset_set::OffsetSet;

/// Later repeats and skips are counted, but not marked.
const MOST_MARKS: usize = 10_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger {
    accounts: PartitionMap<Account>,
    /// By consumer.
    jobs: Vec<Job>,
    pub processed: u64,
    pub duplicates: u64,
    pub skipped: u64,
    pub max_wait: Millis,
    pub marks: Rc<Vec<Mark>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Account {
    processed: OffsetSet,
    /// Processed, or skipped.
    closed: OffsetSet,
    pub duplicates: u64,
    pub skipped: u64,
    /// Who last processed a record for the first time, and how it then parted with the partition.
    pioneer: ConsumerId,
    handover: Option<Handover>,
    /// Why records would be missing, if the committed offset turns out to be past them.
    dropped: Option<Skip>,
    /// How many jobs include this partition.
    jobs: u32,
    last_mark: Option<usize>,
}

impl Account {
    /// One past the highest offset that has been processed.
    pub fn processed_end(&self) -> u64 {
        self.processed.end()
    }

    /// The first offset that is neither processed nor skipped.
    pub fn first_open(&self) -> u64 {
        self.closed
            .missing(0..u64::MAX)
            .next()
            .map_or(0, |range| range.start)
    }
}

#[derive(Clone, Debug, Default)]
struct Job {
    work: Work,
    since: Millis,
    /// How many records of a batch have been entered.
    entered: u64,
    is_evicted: bool,
}

/// The time, and whom to tell of each range that is entered as processed.
pub(crate) struct Entry<'a> {
    pub log: &'a Log,
    pub now: Millis,
    pub tell: &'a mut dyn FnMut(ConsumerId, Partition, Range<u64>),
}

impl Ledger {
    pub fn account(&self, partition: Partition) -> Option<&Account> {
        self.accounts.get(partition)
    }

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

    fn advance(&mut self, consumer: ConsumerId, entry: &mut Entry) {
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

    fn repeat(&mut self, worker: Worker, slice: Slice, at: Millis) {
        let account = self.accounts.entry(slice.partition);
        account.duplicates += slice.len();
        self.duplicates += slice.len();
        let why = if worker.is_evicted {
            Some(Handover::Evicted)
        } else {
            account.handover
        };
        let kind = MarkKind::Repeated {
            by: worker.consumer,
            first: account.pioneer,
            why,
        };
        self.mark(slice, at, kind);
    }

    fn process_first(&mut self, worker: Worker, slice: Slice) {
        let account = self.accounts.entry(slice.partition);
        (account.pioneer, account.handover) = (
            worker.consumer,
            worker.is_evicted.then_some(Handover::Evicted),
        );
        self.processed += slice.len();
        // A consumer that goes back to before a gap processes what had been given up for lost.
        if account.skipped > 0 {
            let open: u64 = account
                .closed
                .missing(slice.start..slice.end)
                .map(|it| it.end - it.start)
                .sum();
            let recovered = slice.len() - open;
            account.skipped -= recovered;
            self.skipped -= recovered;
            if recovered > 0 {
                unmark_skipped(Rc::make_mut(&mut self.marks).as_mut_slice(), slice);
            }
        }
        account.processed.insert(slice.start..slice.end);
        account.closed.insert(slice.start..slice.end);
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

    fn mark(&mut self, slice: Slice, at: Millis, kind: MarkKind) {
        let (account, marks) = (
            self.accounts.entry(slice.partition),
            Rc::make_mut(&mut self.marks),
        );
        let last = account.last_mark.map(|index| &mut marks[index]);
        if let Some(last) =
            last.filter(|it| it.offsets.end == slice.start && continues(it.kind, kind))
        {
            last.offsets.end = slice.end;
            last.records += slice.len();
        } else if marks.len() < MOST_MARKS {
            account.last_mark = Some(marks.len());
            let (partition, offsets, records) =
                (slice.partition, slice.start..slice.end, slice.len());
            marks.push(Mark {
                partition,
                offsets,
                records,
                at,
                kind,
            });
        }
    }

    /// Notes how a consumer parts with partitions, which explains any repeats that follow.
    pub fn hand_over(
        &mut self,
        consumer: ConsumerId,
        partitions: &[Partition],
        how: Handover,
        entry: &mut Entry,
    ) {
        self.advance(consumer, entry);
        self.jobs[consumer.index()].is_evicted |= how == Handover::Evicted;
        for &partition in partitions {
            let account = self.accounts.entry(partition);
            if account.pioneer == consumer {
                account.handover.get_or_insert(how);
            }
        }
    }

    pub fn reinstate(&mut self, consumer: ConsumerId) {
        grown(&mut self.jobs, consumer.index()).is_evicted = false;
    }

    /// Notes why records that a process had in hand will be missing, if they were committed.
    pub fn drop_records(&mut self, partition: Partition, why: Skip) {
        self.accounts.entry(partition).dropped = Some(why);
    }

    pub fn has_open_records_below(&self, partition: Partition, offset: u64) -> bool {
        offset > 0
            && self
                .accounts
                .get(partition)
                .is_none_or(|it| !it.closed.has_all_below(offset))
    }

    /// Reading will go on from `offset`: whatever is open below it, and in nobody's hands, is lost.
    pub fn pass_over(
        &mut self,
        partition: Partition,
        offset: u64,
        in_hand: &[Slice],
        why: Option<Skip>,
        now: Millis,
    ) {
        let account = self.accounts.entry(partition);
        let Some(why) = why.or(account.dropped) else {
            return;
        };
        let mut safe = account.closed.clone();
        for slice in in_hand.iter().filter(|slice| slice.partition == partition) {
            safe.insert(slice.start..slice.end);
        }
        for lost in safe.missing(0..offset) {
            let slice = Slice {
                partition,
                start: lost.start,
                end: lost.end,
            };
            let account = self.accounts.entry(partition);
            account.closed.insert(lost);
            account.skipped += slice.len();
            self.skipped += slice.len();
            self.mark(slice, now, MarkKind::Skipped(why));
        }
    }
}

#[derive(Clone, Copy)]
struct Worker {
    consumer: ConsumerId,
    is_evicted: bool,
}

fn continues(last: MarkKind, next: MarkKind) -> bool {
    match (last, next) {
        (MarkKind::Repeated { by, .. }, MarkKind::Repeated { by: again, .. }) => by == again,
        _ => last == next,
    }
}

fn unmark_skipped(marks: &mut [Mark], slice: Slice) {
    let skips = marks
        .iter_mut()
        .filter(|it| it.partition == slice.partition && matches!(it.kind, MarkKind::Skipped(_)));
    for mark in skips {
        mark.records -= mark
            .offsets
            .end
            .min(slice.end)
            .saturating_sub(mark.offsets.start.max(slice.start));
    }
}
