//! Counts the records that were first processed after a later record with the same key.
//!
//! Consumers' work is entered late and one consumer at a time, so it is collected here, and
//! settled when all of them are up to date. A record *overtakes* the unprocessed records of its
//! key that come before it. Only the first cycle of keys after a break can overtake anything new,
//! where a break is a change in the partition count or a jump in a partition's offsets. So the
//! cost follows batches and keys, whatever the number of records.

use std::ops::Range;
use std::rc::Rc;

use super::clock::{Clock, Moment};
use crate::log::{Keyed, Log, Slice};
use crate::model::{CompactSort, PartitionMap, grown};

/// Settling may visit every key, so it waits for a batch for each this many of them.
const KEYS_PER_PIECE: usize = 256;
const FEWEST_PIECES: usize = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct Order {
    /// First processed since the last settling.
    pieces: Vec<Piece>,
    /// How many pieces make it worth settling.
    room: usize,
    /// The offsets that each partition last had processed in order, without a jump.
    fronts: PartitionMap<Range<u64>>,
    /// By topic.
    overtaken: Vec<Rc<Overtaken>>,
    pub late: u64,
}

/// A record is out of order if it is processed now and its index is below that of its key here.
#[derive(Clone, Debug, Default)]
struct Overtaken {
    by_key: Vec<u64>,
    highest: u64,
}

#[derive(Clone, Copy, Debug)]
struct Piece {
    slice: Slice,
    clock: Clock,
}

/// Pieces of one partition that follow each other in both offset and time.
struct Chain<'a> {
    slice: Slice,
    pieces: &'a [Piece],
}

impl Order {
    pub fn note(&mut self, slice: Slice, clock: Clock, log: &Log) {
        if log.has_keys(slice.partition.topic) {
            self.pieces.push(Piece { slice, clock });
        }
    }

    pub fn is_due(&self) -> bool {
        self.pieces.len() > self.room
    }

    /// Every consumer's work up to now must have been noted.
    pub fn settle(&mut self, log: &Log) {
        if self.pieces.is_empty() {
            return;
        }
        let mut pieces = std::mem::take(&mut self.pieces);
        pieces.compact_sort_by_key(|it| (it.slice.partition, it.slice.start));
        let chains = pieces.chunk_by(|a, b| b.continues(a, log)).map(Chain::new);
        let chains: Vec<Chain> = chains.collect();
        for chains in chains.chunk_by(|a, b| a.slice.partition.topic == b.slice.partition.topic) {
            let keyed = log.keyed(chains[0].slice.partition.topic);
            let keyed = keyed.expect("only pieces of keyed topics are noted");
            self.settle_topic(Settling { keyed, chains, log });
        }
        let sizes = log.topics().map(|(id, topic)| {
            let keys = log.keyed(id).map_or(0, |it| it.cycle.length() as usize);
            topic.partitions as usize + keys / KEYS_PER_PIECE
        });
        self.room = FEWEST_PIECES + sizes.sum::<usize>();
    }

    fn settle_topic(&mut self, settling: Settling) {
        let (cycle, topic) = (
            settling.keyed.cycle,
            settling.chains[0].slice.partition.topic,
        );
        let overtaken = grown(&mut self.overtaken, topic.index());
        let mut overtakers = Vec::new();
        // Last first, because only a chain that follows what is settled can extend a front.
        for chain in settling.chains.iter().rev() {
            let (slice, front) = (chain.slice, self.fronts.entry(chain.slice.partition));
            let base = if front.end == slice.start {
                front.start
            } else {
                slice.start
            };
            *front = base..slice.end;
            self.late += settling.overtaken_earlier(slice, overtaken);
            settling.list_overtakers(chain, base, &mut overtakers);
        }
        if overtakers.is_empty() {
            return;
        }
        overtakers.compact_sort();
        let overtaken = Rc::make_mut(overtaken);
        overtaken.by_key.resize(cycle.key_count(), 0);
        for (moment, record) in overtakers {
            let key = cycle.key(record);
            let below = &mut overtaken.by_key[key as usize];
            if *below < record {
                self.late += settling.finished_after(moment, key, *below..record);
                *below = record;
                overtaken.highest = overtaken.highest.max(record);
            }
        }
    }
}

/// What has been processed of one topic since the last settling.
struct Settling<'a> {
    keyed: Keyed<'a>,
    /// In order of partition and offset.
    chains: &'a [Chain<'a>],
    log: &'a Log,
}

impl Settling<'_> {
    /// How many of a slice's records had been overtaken by the last settling.
    fn overtaken_earlier(&self, slice: Slice, overtaken: &Overtaken) -> u64 {
        let (cycle, number, mut late) = (self.keyed.cycle, slice.partition.number, 0);
        for (routing, offsets) in self.keyed.offsets_by_routing(slice) {
            let period = routing.period(number);
            for offset in offsets.start..offsets.end.min(offsets.start + period) {
                let record = routing.index(number, offset);
                let Some(record) = record.filter(|it| *it < overtaken.highest) else {
                    return late;
                };
                // This record stands for those a whole number of cycles after it.
                let below = overtaken.by_key[cycle.key(record) as usize];
                let cycles = below.saturating_sub(record).div_ceil(cycle.length());
                late += cycles.min((offsets.end - offset).div_ceil(period));
            }
        }
        late
    }

    /// The chain's records within a cycle of a break. Its offsets follow on from `base`.
    fn list_overtakers(&self, chain: &Chain, base: u64, overtakers: &mut Vec<(Moment, u64)>) {
        let number = chain.slice.partition.number;
        let parts = self.keyed.offsets_by_routing(chain.slice);
        for (routing, offsets) in parts.filter(|(it, _)| it.first > 0 || base > 0) {
            let cycle_ends = base.max(routing.start(number)) + routing.period(number);
            for offset in offsets.start..offsets.end.min(cycle_ends) {
                let moment = chain.moment(offset, self.log);
                overtakers.extend(routing.index(number, offset).map(|it| (moment, it)));
            }
        }
    }

    /// How many of the records in a range of indexes have the key, and were finished later.
    fn finished_after(&self, moment: Moment, key: u32, records: Range<u64>) -> u64 {
        let (cycle, mut late) = (self.keyed.cycle, 0);
        for (routing, records) in self.keyed.records_by_routing(records) {
            let number = cycle.partition(key, routing.width);
            let [start, end] = [records.start, records.end].map(|it| routing.end(number, it));
            let is_before =
                |it: &Chain| (it.slice.partition.number, it.slice.end) <= (number, start);
            let is_within =
                |it: &&Chain| it.slice.partition.number == number && it.slice.start < end;
            let chains = self.chains[self.chains.partition_point(is_before)..].iter();
            for chain in chains.take_while(is_within) {
                let offsets = start.max(chain.slice.start)..end.min(chain.slice.end);
                let later = chain.finished_after(moment, offsets, self.log);
                if !later.is_empty()
                    && let Some(first) = routing.index(number, later.start)
                    && let Some(last) = routing.index(number, later.end - 1)
                {
                    late += cycle.count(key, first..last + 1);
                }
            }
        }
        late
    }
}

impl Piece {
    fn moment(&self, offset: u64, log: &Log) -> Moment {
        self.clock.moment(self.slice.partition, offset, log)
    }

    fn continues(&self, earlier: &Self, log: &Log) -> bool {
        let Slice {
            partition, start, ..
        } = self.slice;
        (earlier.slice.partition, earlier.slice.end) == (partition, start)
            && earlier.moment(start - 1, log) <= self.moment(start, log)
    }
}

impl<'a> Chain<'a> {
    fn new(pieces: &'a [Piece]) -> Self {
        let end = pieces[pieces.len() - 1].slice.end;
        let slice = Slice {
            end,
            ..pieces[0].slice
        };
        Self { slice, pieces }
    }

    fn moment(&self, offset: u64, log: &Log) -> Moment {
        let piece = self.pieces.partition_point(|it| it.slice.end <= offset);
        self.pieces[piece].moment(offset, log)
    }

    /// Those of the offsets that were finished after a moment.
    fn finished_after(&self, moment: Moment, offsets: Range<u64>, log: &Log) -> Range<u64> {
        let (mut low, mut high) = (offsets.start, offsets.end);
        // Usually none were, which the first look shows.
        let mut probe = high.saturating_sub(1);
        while low < high {
            if self.moment(probe, log) > moment {
                high = probe;
            } else {
                low = probe + 1;
            }
            probe = low.midpoint(high);
        }
        low..offsets.end
    }
}
