//! A consumer's positions, and the records it has in hand.
//!
//! A consumer that keeps up gets a record or two from each poll. Simulating those polls would cost
//! an event a record, so it is given a [`Stream`] instead, whose progress is a function of time.

mod fetches;
mod stored;

use std::collections::VecDeque;

use super::pace::Pace;
use super::{Output, Turn};
use crate::log::{Batch, Log, Slice, Stream, Work};
use crate::model::{CompactSort, ConsumerConfig, Millis, Offsets, Partition};
use crate::trace::Position;
use fetches::Place;

#[derive(Clone, Debug)]
pub(crate) struct Reader {
    /// The owned partitions that have a position, in order.
    lanes: Vec<Lane>,
    /// Some were opened since the last poll.
    has_new_lanes: bool,
    /// Records that have been fetched, in the order in which poll() will return them.
    buffer: VecDeque<Slice>,
    /// KafkaJS: the first of them belong to a run that it has begun.
    is_in_run: bool,
    /// Lanes closed since the last fetch. The broker has not heard, so they keep their places.
    closed: Vec<Lane>,
    /// Records that poll() has returned, before processing starts.
    taken: Vec<Slice>,
    work: Work,
    /// Records that background threads still have from partitions since given up.
    leftovers: Vec<Slice>,
    /// Partitions that it no longer reads but still commits, from processed to position.
    parked: Vec<Slice>,
    pace: Pace,
    /// That of all lanes, until they or the log change.
    inflow: Option<u64>,
    bunching: Option<Bunching>,
}

/// Whether keys bring records in bunches that make them wait. It takes a pass over the keys to
/// tell, so the answer is kept while the lanes and their traffic stay the same.
#[derive(Clone, Copy, Debug)]
struct Bunching {
    /// The inflow, and the partitions that producers use.
    traffic: (u64, u32),
    causes_waits: bool,
}

#[derive(Clone, Copy, Debug)]
struct Lane {
    partition: Partition,
    /// The first record that no batch has taken.
    next: u64,
    /// With background threads: where their queue ends while the poll thread is not polling.
    limit: Option<u64>,
    place: Place,
    /// A new position takes a round trip to check or to look up, unless it is a committed 0.
    is_unconfirmed: bool,
    /// Where `auto.offset.reset` put it, if there was no committed offset.
    reset_to: Option<u64>,
}

pub(crate) enum Next {
    Batch,
    Stream(Millis),
    /// Until the next record, if one is coming.
    Wait(Option<Millis>),
}

impl Reader {
    pub fn new(config: &ConsumerConfig, is_literal: bool) -> Self {
        Self {
            lanes: Vec::new(),
            has_new_lanes: false,
            buffer: VecDeque::new(),
            is_in_run: false,
            closed: Vec::new(),
            taken: Vec::new(),
            work: Work::Idle,
            leftovers: Vec::new(),
            parked: Vec::new(),
            pace: Pace::new(config, is_literal),
            inflow: None,
            bunching: None,
        }
    }

    pub fn partitions(&self) -> impl ExactSizeIterator<Item = Partition> {
        self.lanes.iter().map(|lane| lane.partition)
    }

    pub fn has_just(&self, partitions: &[Partition]) -> bool {
        self.lanes.len() == partitions.len()
            && (self.lanes.iter().zip(partitions)).all(|(lane, it)| lane.partition == *it)
    }

    pub fn has(&self, partition: Partition) -> bool {
        self.index_of(partition).is_some()
    }

    fn index_of(&self, partition: Partition) -> Option<usize> {
        find(&self.lanes, partition)
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    pub fn has_batch(&self) -> bool {
        !self.taken.is_empty()
    }

    /// New partitions join the back of the fetch session, by topic name and number.
    pub fn open(&mut self, positions: &[Position], turn: &Turn) {
        let mut positions = Vec::from_iter(positions);
        positions
            .compact_sort_by_key(|it| (&turn.log.topic(it.partition.topic).name, it.partition));
        let mut closed = std::mem::take(&mut self.closed);
        closed.compact_sort_by_key(|lane| lane.partition);
        self.lanes.reserve_exact(positions.len());
        for (rank, position) in (self.lanes.len() as u32..).zip(positions) {
            let kept = find(&closed, position.partition).map(|index| closed[index].place);
            let served = turn.now;
            self.lanes.push(Lane {
                partition: position.partition,
                next: position.offset,
                limit: Some(position.offset),
                place: kept.unwrap_or(Place { served, rank }),
                is_unconfirmed: position.offset > 0 || position.is_reset,
                reset_to: position.is_reset.then_some(position.offset),
            });
        }
        self.lanes.compact_sort_by_key(|lane| lane.partition);
        self.lanes.dedup_by_key(|lane| lane.partition);
        self.has_new_lanes = true;
        (self.inflow, self.bunching) = (None, None);
    }

    /// Stops reading partitions that the consumer still owns.
    pub fn park(&mut self, is_paused: impl Fn(Partition) -> bool, turn: &mut Turn) {
        if !self.partitions().any(&is_paused) {
            return;
        }
        let processed = self.processed(turn.log, turn.now);
        let lanes = processed
            .into_iter()
            .zip(self.positions(turn.log, turn.now));
        let paused = lanes.filter(|((partition, _), _)| is_paused(*partition));
        let mut parked = std::mem::take(&mut self.parked);
        parked.extend(paused.map(|((partition, start), (_, end))| Slice {
            partition,
            start,
            end,
        }));
        self.close(is_paused, turn);
        self.parked = parked;
    }

    pub fn parked(&self) -> &[Slice] {
        &self.parked
    }

    pub fn close(&mut self, is_gone: impl Fn(Partition) -> bool, turn: &mut Turn) {
        self.end_stream(turn);
        (self.inflow, self.bunching) = (None, None);
        let closed: Vec<Lane> = self
            .lanes
            .extract_if(.., |lane| is_gone(lane.partition))
            .collect();
        if self.pace.background > 0 {
            let queued = closed.iter().map(self.waiting(turn.log, turn.now));
            let queued: Vec<Slice> = queued.filter(|slice| slice.len() > 0).collect();
            self.leftovers.extend(queued);
        }
        self.is_in_run &= self
            .buffer
            .front()
            .is_some_and(|run| !is_gone(run.partition));
        self.buffer.retain(|run| !is_gone(run.partition));
        self.parked.retain(|slice| !is_gone(slice.partition));
        self.closed.extend(closed);
    }

    /// The records of a lane that a batch could take.
    fn waiting<'a>(&self, log: &'a Log, now: Millis) -> impl FnMut(&Lane) -> Slice + use<'a> {
        let (has_limits, mut end_of) = (self.pace.background > 0, log.ends(now));
        move |lane| {
            let limit = lane.limit.filter(|_| has_limits);
            let end = limit.unwrap_or_else(|| end_of(lane.partition));
            Slice {
                partition: lane.partition,
                start: lane.next,
                end: end.max(lane.next),
            }
        }
    }

    /// Positions advance when poll() returns records, before they are processed.
    pub fn positions(&self, log: &Log, now: Millis) -> Offsets {
        let takes_all = self.pace.background > 0 || matches!(self.work, Work::Stream(_));
        let mut waiting = self.waiting(log, now);
        let mut position = |lane: &Lane| {
            if takes_all {
                waiting(lane).end
            } else {
                lane.next
            }
        };
        self.lanes
            .iter()
            .map(|lane| (lane.partition, position(lane)))
            .collect()
    }

    /// Positions as a commit finds them. In a stream, that is before the records in flight.
    pub fn positions_at_poll(&self, log: &Log, now: Millis) -> Offsets {
        match self.work {
            Work::Stream(_) if self.pace.background == 0 => self.processed(log, now),
            _ => self.positions(log, now),
        }
    }

    /// For each lane, the first record that is not done.
    pub fn processed(&self, log: &Log, now: Millis) -> Offsets {
        if let Work::Stream(stream) = &self.work {
            return stream
                .done(log, now)
                .map(|slice| (slice.partition, slice.end))
                .collect();
        }
        let mut offsets: Offsets = self
            .lanes
            .iter()
            .map(|lane| (lane.partition, lane.next))
            .collect();
        for slice in self.in_hand(log, now) {
            if let Ok(index) =
                offsets.binary_search_by_key(&slice.partition, |(partition, _)| *partition)
            {
                offsets[index].1 = offsets[index].1.min(slice.start);
            }
        }
        offsets
    }

    pub fn in_hand(&self, log: &Log, now: Millis) -> Vec<Slice> {
        let mut slices = match &self.work {
            Work::Idle => self.taken.clone(),
            Work::Batch(batch) => batch.left(now),
            Work::Stream(stream) => {
                let mut end_of = log.ends(now);
                let in_flight = |it: Slice| Slice {
                    start: it.end,
                    end: end_of(it.partition).max(it.end),
                    ..it
                };
                stream.done(log, now).map(in_flight).collect()
            }
        };
        if self.pace.background > 0 && !matches!(self.work, Work::Stream(_)) {
            slices.extend(&self.leftovers);
            slices.extend(self.lanes.iter().map(self.waiting(log, now)));
        }
        slices.retain(|slice| slice.len() > 0);
        slices
    }

    /// What one thread has to keep up with.
    pub fn inflow(&self, log: &Log) -> u64 {
        let inflows = self.partitions().map(|it| log.inflow(it));
        self.inflow.unwrap_or_else(|| match self.pace.is_parallel {
            true => inflows.max().unwrap_or(0),
            false => inflows.sum(),
        })
    }

    pub fn forget_inflow(&mut self) {
        self.inflow = None;
    }

    pub fn is_overloaded_by(&self, inflow: u64) -> bool {
        // Each partition's share is rounded up.
        !self
            .pace
            .sustains(inflow.saturating_sub(self.lanes.len() as u64))
    }

    pub fn is_behind(&self, log: &Log, now: Millis) -> bool {
        let moment = 1000 + 4 * self.pace.each.div_ceil(1000);
        let (mut end_of, mut earlier_end_of) =
            (log.ends(now), log.ends(now.saturating_sub(moment)));
        let is_old = |&(partition, next): &(Partition, u64)| {
            next < end_of(partition)
                && (next < earlier_end_of(partition) || log.inflow(partition) == 0)
        };
        !self.leftovers.is_empty() || self.processed(log, now).iter().any(is_old)
    }

    /// Decides what to do next, when nothing is in progress.
    pub fn take(&mut self, may_stream: bool, turn: &mut Turn) -> Next {
        let next = if may_stream && let Some(delay) = self.keeps_up(turn) {
            self.buffer = VecDeque::new();
            self.is_in_run = false;
            let from = self
                .lanes
                .iter()
                .map(|lane| (lane.partition, lane.next))
                .collect();
            self.set_work(Work::Stream(Stream { from, delay }), turn);
            Next::Stream(delay)
        } else {
            self.taken = std::mem::take(&mut self.leftovers);
            match self.has_batch() || self.fetch_and_take(turn) {
                true => Next::Batch,
                false => Next::Wait(self.next_record(turn.log, turn.now)),
            }
        };
        if !self.lanes.is_empty() {
            self.closed.clear();
        }
        if std::mem::take(&mut self.has_new_lanes) {
            self.lanes
                .iter_mut()
                .for_each(|lane| lane.is_unconfirmed = false);
        }
        next
    }

    fn keeps_up(&mut self, turn: &Turn) -> Option<Millis> {
        let is_held =
            self.pace.background > 0 && self.lanes.iter().any(|lane| lane.limit.is_some());
        if is_held || !self.leftovers.is_empty() {
            return None;
        }
        let inflow = self.inflow(turn.log);
        self.inflow = Some(inflow);
        let delay = self.pace.stream_delay(inflow)?;
        let then = turn.now.saturating_sub(delay + self.pace.rounding(inflow));
        let mut end_of = turn.log.ends(then);
        // The next record in hand usually shows that it is behind, without a look at every lane.
        if (self.buffer.front()).is_some_and(|run| run.start < end_of(run.partition)) {
            return None;
        }
        let is_current = |lane: &Lane| lane.next >= end_of(lane.partition);
        (self.lanes.iter().all(is_current) && !self.is_bunched(inflow, turn.log)).then_some(delay)
    }

    /// A consumer that keeps up on average still falls behind during a run of its own keys.
    fn is_bunched(&mut self, inflow: u64, log: &Log) -> bool {
        let topics = self
            .lanes
            .chunk_by(|a, b| a.partition.topic == b.partition.topic);
        let keyed = topics.filter_map(|lanes| Some((log.keyed(lanes[0].partition.topic)?, lanes)));
        let traffic = (inflow, keyed.clone().map(|(it, _)| it.width()).sum());
        if let Some(known) = self.bunching.filter(|it| it.traffic == traffic) {
            return known.causes_waits;
        }
        let queues = keyed.map(|(keyed, lanes)| {
            let numbers = lanes.iter().map(|lane| lane.partition.number);
            keyed.longest_queue(numbers, self.pace.load(inflow))
        });
        let causes_waits = !self.pace.overlooks(queues.sum());
        self.bunching = Some(Bunching {
            traffic,
            causes_waits,
        });
        causes_waits
    }

    /// Starts on the records that were taken, and says when they will be done.
    pub fn start_batch(&mut self, turn: &mut Turn) -> Millis {
        let batch = Batch {
            slices: std::mem::take(&mut self.taken),
            start: turn.now * 1000,
            each: self.pace.each,
            threads: self.pace.threads(),
            is_parallel: self.pace.is_parallel,
        };
        let ends = batch.ends().max(turn.now + 1);
        self.set_work(Work::Batch(batch), turn);
        ends
    }

    pub fn finish_batch(&mut self, turn: &mut Turn) {
        if matches!(self.work, Work::Batch(_)) {
            self.set_work(Work::Idle, turn);
        }
    }

    /// Pauses the batch, and says when it will be done now.
    pub fn postpone(&mut self, pause: Millis, turn: &mut Turn) -> Option<Millis> {
        let Work::Batch(mut batch) = self.work.clone() else {
            return None;
        };
        batch.postpone(turn.now, pause);
        let ends = batch.ends().max(turn.now + 1);
        self.set_work(Work::Batch(batch), turn);
        Some(ends)
    }

    /// Turns the records in flight into a batch not yet started. Says whether there was a stream.
    pub fn end_stream(&mut self, turn: &mut Turn) -> bool {
        if !matches!(self.work, Work::Stream(_)) {
            return false;
        }
        self.taken = self.in_hand(turn.log, turn.now);
        let positions = self.positions(turn.log, turn.now);
        for (lane, (partition, position)) in self.lanes.iter_mut().zip(positions) {
            if std::mem::replace(&mut lane.next, position) < position {
                let served = turn.log.produced_at(partition, position - 1);
                lane.place.served = served.unwrap_or(turn.now);
            }
        }
        self.set_work(Work::Idle, turn);
        true
    }

    /// Keeps the background threads working, and says when they next need attention.
    pub fn run_in_background(&mut self, is_polling: bool, turn: &mut Turn) -> Option<Millis> {
        if !is_polling {
            self.end_stream(turn);
        }
        let mut waiting = self.waiting(turn.log, turn.now);
        for lane in &mut self.lanes {
            lane.limit = (!is_polling).then(|| waiting(lane).end);
        }
        match &self.work {
            Work::Batch(batch) => Some(batch.ends().max(turn.now + 1)),
            Work::Stream(_) => None,
            Work::Idle if self.has_batch() => Some(self.start_batch(turn)),
            Work::Idle => match self.take(true, turn) {
                Next::Batch => Some(self.start_batch(turn)),
                Next::Stream(_) => None,
                Next::Wait(until) => until,
            },
        }
    }

    fn set_work(&mut self, work: Work, turn: &mut Turn) {
        self.work = work.clone();
        turn.out.push(Output::Work(work));
    }
}

fn find(lanes: &[Lane], partition: Partition) -> Option<usize> {
    lanes
        .binary_search_by_key(&partition, |lane| lane.partition)
        .ok()
}
