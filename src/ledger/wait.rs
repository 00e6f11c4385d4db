//! The longest wait among a slice's records, found without visiting them all.

use super::clock::Clock;
use crate::log::{Log, Slice};
use crate::model::Millis;

/// The longest wait since some time, without the part of any wait that came before `from`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RecentWaits {
    pub from: Millis,
    pub longest: Millis,
    /// Of records that were skipped, up to then.
    pub longest_lost: Millis,
}

impl RecentWaits {
    pub(super) fn lose(&mut self, slice: Slice, log: &Log, now: Millis) {
        let produced = log.produced_at(slice.partition, slice.start).unwrap_or(now);
        self.longest_lost = (self.longest_lost).max(now.saturating_sub(produced.max(self.from)));
    }

    /// `whole` is the slice's longest wait, with whatever came before `from`.
    pub(super) fn raise(&mut self, whole: Millis, slice: Slice, clock: Clock, log: &Log) {
        let old_end = log.end(slice.partition, self.from).min(slice.end);
        if old_end <= slice.start || self.from == 0 {
            self.longest = whole;
            return;
        }
        let last_old = clock.millis(slice.partition, old_end - 1, log);
        self.longest = self.longest.max(last_old.saturating_sub(self.from));
        if old_end < slice.end {
            let start = old_end;
            self.longest = longest_wait(self.longest, Slice { start, ..slice }, clock, log);
        }
    }
}

/// The longer of `longest` and the slice's longest wait between being produced and finished.
pub(super) fn longest_wait(longest: Millis, slice: Slice, clock: Clock, log: &Log) -> Millis {
    // In a stream every record waits equally long.
    if let Clock::Stream { delay, .. } = clock {
        return longest.max(delay);
    }
    let mut search = Search {
        slice,
        clock,
        log,
        longest,
    };
    let mut start = slice.start;
    // While the rate holds, waits change by the same amount from one cycle of keys to the next.
    // So the longest is in the first cycle or the last; without keys a cycle is one record.
    for end in log.rate_changes(slice).chain([slice.end]) {
        if start < end {
            let period = search.period(start, end).min(end - start);
            search.between(end - period, end - 1);
            if period < end - start {
                search.between(start, start + period - 1);
            }
        }
        start = end;
    }
    search.longest
}

struct Search<'a> {
    slice: Slice,
    clock: Clock,
    log: &'a Log,
    longest: Millis,
}

impl Search<'_> {
    fn period(&self, start: u64, end: u64) -> u64 {
        let (slice, number) = (
            Slice {
                start,
                end,
                ..self.slice
            },
            self.slice.partition.number,
        );
        let keyed = self.log.keyed(slice.partition.topic);
        let routing = keyed.and_then(|it| it.offsets_by_routing(slice).next());
        routing.map_or(1, |(routing, _)| routing.period(number))
    }

    /// Halves the range for as long as it could hold a longer wait than is known.
    fn between(&mut self, first: u64, last: u64) {
        let (partition, log) = (self.slice.partition, self.log);
        let produced = |offset| log.produced_at(partition, offset).unwrap_or(0);
        let finished = |offset| self.clock.millis(partition, offset, log);
        let bound = finished(last).saturating_sub(produced(first));
        if first == last {
            self.longest = self.longest.max(bound);
        } else if bound > self.longest {
            let middle = first.midpoint(last);
            // The likelier half goes first, so that the other is soon ruled out.
            let is_growing = finished(last) + produced(first) >= finished(first) + produced(last);
            let mut halves = [(first, middle), (middle + 1, last)];
            halves.rotate_left(is_growing.into());
            halves
                .into_iter()
                .for_each(|(first, last)| self.between(first, last));
        }
    }
}
