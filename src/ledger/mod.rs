//! One group's account of every record: processed, repeated, skipped or still to come.

mod clock;
mod jobs;
mod marks;
mod offset_set;
mod order;
mod wait;

use std::ops::Range;
use std::rc::Rc;

pub use marks::{Handover, Mark, MarkKind, Skip};

use crate::log::{Log, Slice};
use crate::model::{ConsumerId, Millis, Partition, PartitionMap, grown};
use jobs::Job;
use offset_set::OffsetSet;
use order::Order;
use wait::RecentWaits;

#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger {
    accounts: PartitionMap<Account>,
    /// By consumer.
    jobs: Vec<Job>,
    order: Order,
    pub processed: u64,
    pub duplicates: u64,
    pub skipped: u64,
    pub max_wait: Millis,
    pub recent_waits: RecentWaits,
    pub marks: Rc<Vec<Mark>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Account {
    processed: OffsetSet,
    /// Processed, or skipped.
    closed: OffsetSet,
    /// Who last processed a record for the first time, and how it then parted with the partition.
    pioneer: ConsumerId,
    handover: Option<Handover>,
    /// How many jobs include this partition.
    jobs: u32,
    /// Most partitions have none, and a run can have millions of accounts.
    mishaps: Option<Box<Mishaps>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mishaps {
    pub duplicates: u64,
    pub skipped: u64,
    /// Why records would be missing, if the committed offset turns out to be past them.
    dropped: Option<Skip>,
    /// The last reset. Another reader can stand between it and the records that it passed over.
    reset: Option<(u64, Skip)>,
    last_mark: Option<u32>,
}

impl Account {
    pub fn mishaps(&self) -> Mishaps {
        self.mishaps.as_deref().copied().unwrap_or_default()
    }

    fn mishaps_mut(&mut self) -> &mut Mishaps {
        self.mishaps.get_or_insert_default()
    }

    /// One past the highest offset that has been processed.
    pub fn processed_end(&self) -> u64 {
        self.processed.end()
    }

    /// How many records are processed or skipped.
    pub fn closed_count(&self) -> u64 {
        self.closed.count()
    }

    /// How many records a reader that starts at `offset` would repeat.
    pub fn processed_from(&self, offset: u64) -> u64 {
        self.processed.count_from(offset)
    }

    /// Who last processed a record for the first time.
    pub fn pioneer(&self) -> Option<ConsumerId> {
        (self.processed_end() > 0).then_some(self.pioneer)
    }

    /// The first offset that is neither processed nor skipped.
    pub fn first_open(&self) -> u64 {
        self.closed.first_missing()
    }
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

    /// Records first processed after a later one with their key, as of the last `advance_all`.
    pub fn out_of_order(&self) -> u64 {
        self.order.late
    }

    /// Forgets the waits of the records that are done, and counts those of the others from `from`.
    pub fn restart_waits(&mut self, from: Millis, entry: &mut Entry) {
        self.advance_all(entry);
        self.recent_waits = RecentWaits {
            from,
            ..RecentWaits::default()
        };
    }

    fn repeat(&mut self, worker: Worker, slice: Slice, at: Millis) {
        let account = self.accounts.entry(slice.partition);
        account.mishaps_mut().duplicates += slice.len();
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
        let recovered = match account.mishaps().skipped {
            0 => 0,
            _ => {
                let open = account.closed.missing(slice.start..slice.end);
                slice.len() - open.map(|it| it.end - it.start).sum::<u64>()
            }
        };
        account.processed.insert(slice.start..slice.end);
        account.closed.insert(slice.start..slice.end);
        if recovered > 0 {
            account.mishaps_mut().skipped -= recovered;
            self.skipped -= recovered;
            self.unmark_skipped(slice);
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
        self.accounts.entry(partition).mishaps_mut().dropped = Some(why);
    }

    /// Whether [`pass_over`](Self::pass_over) could find anything.
    pub fn has_open_records_below(&self, partition: Partition, offset: u64) -> bool {
        self.accounts.get(partition).map_or(offset > 0, |account| {
            let reset = account.mishaps().reset.map_or(0, |(offset, _)| offset);
            !account.closed.has_all_below(offset.max(reset))
        })
    }

    /// Reading will go on from `offset`: whatever is open below it, and in nobody's hands, is lost.
    pub fn pass_over(
        &mut self,
        partition: Partition,
        offset: u64,
        in_hand: &[Slice],
        why: Option<Skip>,
        entry: &Entry,
    ) {
        let account = self.accounts.entry(partition);
        let Mishaps {
            dropped,
            reset: earlier,
            ..
        } = account.mishaps();
        let floor = why.or(dropped).map(|why| (offset, why));
        if matches!(why, Some(Skip::Reset(_))) {
            account.mishaps_mut().reset = floor;
        }
        for (end, why) in earlier.into_iter().chain(floor) {
            let mut safe = self.accounts.entry(partition).closed.clone();
            in_hand.iter().for_each(|it| safe.insert(it.start..it.end));
            for Range { start, end } in safe.missing(0..end) {
                self.skip(
                    Slice {
                        partition,
                        start,
                        end,
                    },
                    why,
                    entry,
                );
            }
        }
    }

    fn skip(&mut self, slice: Slice, why: Skip, &Entry { log, now, .. }: &Entry) {
        self.recent_waits.lose(slice, log, now);
        let account = self.accounts.entry(slice.partition);
        account.closed.insert(slice.start..slice.end);
        account.mishaps_mut().skipped += slice.len();
        self.skipped += slice.len();
        self.mark(slice, now, MarkKind::Skipped(why));
    }
}

#[derive(Clone, Copy)]
struct Worker {
    consumer: ConsumerId,
    is_evicted: bool,
}
