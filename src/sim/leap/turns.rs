//! The order in which consumers wake after a leap, where they do so in the same millisecond.
//!
//! Calls that are due together are made in the order in which they were booked, and a consumer
//! books its next call when it wakes. So whichever of two woke earlier the time before goes first.

use std::cmp::Ordering;
use std::ops::Range;

use crate::client::Routine;
use crate::model::{CompactSort, ConsumerId, Millis, Series};
use crate::sim::agenda::Call;

pub(super) struct Sleeper<'a> {
    id: ConsumerId,
    /// Those that fall into the leap.
    timers: [Series; 3],
    /// From its first waking in the leap, which need not be for any timer, to its first after it.
    wakings: Range<Millis>,
    /// Its calls that were booked before the leap. It may have several, of which some are stale.
    booked: &'a [Call],
}

impl<'a> Sleeper<'a> {
    pub fn new(
        id: ConsumerId,
        routine: &Routine,
        wakings: Range<Millis>,
        calls: &'a [Call],
        end: Millis,
    ) -> Self {
        let own = &calls[calls.partition_point(|it| it.consumer < id)..];
        Self {
            id,
            timers: (routine.all()).map(|it| if it.first < end { it } else { Series::NEVER }),
            wakings,
            booked: &own[..own.partition_point(|it| it.consumer == id)],
        }
    }

    fn woke_before(&self, time: Millis) -> Option<Millis> {
        let for_timers = self.timers.iter().filter_map(|it| it.last_before(time));
        let first = Some(self.wakings.start).filter(|at| *at < time);
        for_timers.max().max(first)
    }

    /// Calls that were booked during the leap come after all the others.
    fn booking_for(&self, time: Millis) -> u64 {
        let call = self.booked.iter().find(|it| it.at == time);
        call.map_or(u64::MAX, |it| it.number)
    }

    /// The last time before `time` at which its wakings may differ from the other's.
    fn last_apart_from(&self, other: &Self, time: Millis) -> Option<Millis> {
        let own = self.timers.iter().filter(|it| !other.timers.contains(it));
        let booked = self.booked.iter().map(|it| it.at).filter(|at| *at < time);
        (own.filter_map(|it| it.last_before(time)).chain(booked)).max()
    }

    fn against(&self, other: &Self, mut time: Millis) -> Ordering {
        loop {
            let apart = (self.last_apart_from(other, time)).max(other.last_apart_from(self, time));
            let Some(apart) = apart else {
                return Ordering::Equal;
            };
            let (own, others) = (self.woke_before(apart + 1), other.woke_before(apart + 1));
            let booked = |at| self.booking_for(at).cmp(&other.booking_for(at));
            let order = (own.cmp(&others)).then_with(|| own.map_or(Ordering::Equal, booked));
            if order.is_ne() {
                return order;
            }
            time = own.unwrap_or(0);
        }
    }
}

/// Each with the time of its next waking.
pub(super) fn in_order(
    mut sleepers: Vec<Sleeper>,
    end: Millis,
) -> impl Iterator<Item = (ConsumerId, Millis)> {
    sleepers.compact_sort_by(|one, other| {
        (one.wakings.end.cmp(&other.wakings.end)).then_with(|| one.against(other, end))
    });
    sleepers.into_iter().map(|it| (it.id, it.wakings.end))
}
