//! Which records the next batch gets, as in Kafka's `AbstractFetch` and `FetchCollector`.
//!
//! One fetch brings a run of records from each partition. poll() hands out one run after the
//! other, and the broker is asked again only when all of them are used up.

use super::{Lane, Reader};
use crate::client::Turn;
use crate::log::{Log, Slice};
use crate::model::{CompactSort, Millis};

/// `fetch.max.wait.ms`.
const FETCH_MAX_WAIT: Millis = 500;

/// A partition's place in the broker's fetch session. Whichever was served longest ago goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub served: Millis,
    /// Among those that were served together.
    pub rank: u32,
}

impl Reader {
    /// How many records wait in the buffer.
    pub fn fetched(&self) -> u64 {
        self.buffer.iter().map(|run| run.len()).sum()
    }

    /// Makes a batch, if any record is waiting. Says whether there was one.
    pub(super) fn fetch_and_take(&mut self, turn: &Turn) -> bool {
        if self.pace.is_parallel {
            return self.take_from_each(turn);
        }
        if self.buffer.is_empty() {
            self.fetch_while_checking_positions(turn);
        }
        if !self.take_fetched(turn) {
            self.fetch(|_| true, turn.now, turn.log);
            self.take_fetched(turn);
        }
        self.prefetch(turn);
        self.has_batch()
    }

    /// The partitions go in step, so a record can wait for one that is in progress on another.
    fn take_from_each(&mut self, turn: &Turn) -> bool {
        let mut waiting = self.waiting(turn.log, turn.now);
        for lane in &mut self.lanes {
            let slice = waiting(lane).first(self.pace.max_records);
            lane.next = slice.end;
            self.taken.extend((slice.len() > 0).then_some(slice));
        }
        self.has_batch()
    }

    pub fn is_in_run(&self) -> bool {
        self.is_in_run
    }

    /// Drops the rest of the run that it has begun, and all but one record of every other.
    pub fn keep_first_of_each_run(&mut self) {
        if std::mem::take(&mut self.is_in_run) {
            self.buffer.pop_front();
        }
        self.buffer.iter_mut().for_each(|run| *run = run.first(1));
    }

    /// Makes a batch of records that have been fetched already. Says whether there were any.
    pub fn take_fetched(&mut self, turn: &Turn) -> bool {
        let mut room = self.pace.max_records;
        while room > 0
            && let Some(run) = self.buffer.pop_front()
        {
            let index = self.index_of(run.partition);
            let lane = &mut self.lanes[index.expect("a closed lane's records are discarded")];
            // A prefetch counts on the rate, which may have fallen since.
            let end = run.end.min(turn.log.end(run.partition, turn.now));
            let slice = Slice { end, ..run }.first(room);
            lane.next = slice.end;
            room -= slice.len();
            self.taken.extend((slice.len() > 0).then_some(slice));
            if slice.end < end {
                let start = slice.end;
                self.buffer.push_front(Slice { start, ..run });
            }
            if self.pace.run.is_some() && self.has_batch() {
                self.is_in_run = slice.end < end;
                break;
            }
        }
        self.has_batch()
    }

    /// A fetch does not wait for the positions that the broker has yet to confirm. Their partitions
    /// join the back of the session afterwards.
    fn fetch_while_checking_positions(&mut self, turn: &Turn) {
        if !self.has_new_lanes || self.lanes.iter().all(|lane| lane.is_unconfirmed) {
            return;
        }
        self.fetch(|lane| !lane.is_unconfirmed, turn.now, turn.log);
        let (served, behind_all) = (turn.now, self.lanes.len() as u32);
        let unconfirmed = self.lanes.iter_mut().filter(|lane| lane.is_unconfirmed);
        for (rank, lane) in (behind_all..).zip(unconfirmed) {
            lane.place = Place { served, rank };
        }
    }

    /// Takes the broker's answer as it is at `served`.
    fn fetch(&mut self, is_asked_for: fn(&Lane) -> bool, served: Millis, log: &Log) {
        let (mut runs, mut waiting) = (Vec::new(), self.waiting(log, served));
        for (index, lane) in self.lanes.iter().enumerate() {
            let run = waiting(lane);
            if run.len() > 0 && is_asked_for(lane) {
                runs.push((index, run));
            }
        }
        runs.compact_sort_by_key(|(index, _)| self.lanes[*index].place);
        for (rank, (index, waiting)) in (0..).zip(runs) {
            self.lanes[index].place = Place { served, rank };
            self.buffer
                .push_back(waiting.first(self.pace.fetch_records()));
        }
    }

    /// The poll() that empties the buffer sends the next fetch, which the broker answers as soon as
    /// it has a record. What is produced after that waits for the fetch after it.
    fn prefetch(&mut self, turn: &Turn) {
        let records = self.taken.iter().map(|slice| slice.len()).sum();
        if self.buffer.is_empty()
            && let Some(length) = self.pace.long_batch(records)
            && let Some(first) = self.next_record(turn.log, turn.now)
            && first <= turn.now + length.min(FETCH_MAX_WAIT)
        {
            self.fetch(|_| true, first, turn.log);
        }
    }

    /// When there is next a record that no batch has taken, from `now` on.
    pub(super) fn next_record(&self, log: &Log, now: Millis) -> Option<Millis> {
        let is_open = |lane: &&Lane| self.pace.background == 0 || lane.limit.is_none();
        let (open, mut end_of) = (self.lanes.iter().filter(is_open), log.ends(now));
        if open.clone().any(|lane| lane.next < end_of(lane.partition)) {
            return Some(now);
        }
        let coming = open.filter(|lane| !log.topic(lane.partition.topic).rate().is_zero());
        coming
            .filter_map(|lane| log.produced_at(lane.partition, lane.next))
            .min()
    }
}
