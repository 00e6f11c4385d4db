//! Which partition and offset each record of a topic gets.
//!
//! A record's *index* is its place among all of its topic's records. Without keys, record `i`
//! goes to partition `i` mod their number.

use std::rc::Rc;

use super::buckets::Buckets;
use super::keys::Cycle;
use crate::model::CompactSort;

/// Holds for as long as producers use the same number of partitions.
#[derive(Debug)]
pub(crate) struct Routing {
    /// The index of the first record that it routes.
    pub first: u64,
    pub width: u32,
    keyed: Option<Rc<Buckets>>,
    /// What each partition has beyond its share at this width, because the width was once less
    /// or the backlog was uneven.
    surplus: Vec<i64>,
    /// If there is no such list, it is worked out from the routing before.
    earlier: Option<Rc<Self>>,
}

impl Routing {
    pub(super) fn new(width: u32, cycle: Option<&Cycle>) -> Self {
        Self {
            first: 0,
            width,
            keyed: cycle.map(|cycle| Rc::new(cycle.by_partition(width))),
            surplus: Vec::new(),
            earlier: None,
        }
    }

    /// Without keys, starting from a backlog in each partition.
    pub(super) fn after(backlogs: &[u64]) -> Self {
        let (even, total) = (
            Self::new(backlogs.len() as u32, None),
            backlogs.iter().sum(),
        );
        let surplus = (0..).zip(backlogs);
        let surplus = surplus.map(|(number, it)| *it as i64 - even.end(number, total) as i64);
        Self {
            surplus: surplus.collect(),
            ..even
        }
    }

    /// The routing that takes over from this one at record `first`.
    pub(super) fn widened(&self, first: u64, width: u32, cycle: Option<&Cycle>) -> Self {
        let mut next = Self::new(width, cycle);
        if first > 0 {
            next.first = first;
            next.surplus = (0..width).map(|it| next.surplus_from(self, it)).collect();
        }
        next
    }

    /// The same in far less room, but slower to ask. `earlier` is the one that it took over from.
    pub(super) fn without_list(&self, earlier: &Rc<Self>) -> Self {
        Self {
            keyed: self.keyed.clone(),
            surplus: Vec::new(),
            earlier: Some(earlier.clone()),
            ..*self
        }
    }

    /// A partition's end when the topic has `total` records.
    #[inline]
    pub fn end(&self, number: u32, total: u64) -> u64 {
        match number < self.width {
            true => (self.share(number, total)).saturating_add_signed(self.surplus(number)),
            false => 0,
        }
    }

    /// [`end`](Self::end) for many partitions. Without keys, one division serves them all.
    #[inline]
    pub fn ends(&self, total: u64) -> impl Fn(u32) -> u64 {
        let width = u64::from(self.width.max(1));
        let (rounds, rest) = (total / width, total % width);
        let is_plain = self.keyed.is_none() && self.earlier.is_none() && self.surplus.is_empty();
        move |number| match is_plain && number < self.width {
            true => rounds + u64::from(u64::from(number) < rest),
            false => self.end(number, total),
        }
    }

    #[inline]
    fn share(&self, number: u32, total: u64) -> u64 {
        match &self.keyed {
            Some(buckets) => buckets.count(number, total),
            None => (total + u64::from(self.width - 1 - number)) / u64::from(self.width),
        }
    }

    /// The offset of the first record that it gives to a partition.
    pub fn start(&self, number: u32) -> u64 {
        self.end(number, self.first)
    }

    /// The index of the record at an offset. `None` if the partition gets no records.
    pub fn index(&self, number: u32, offset: u64) -> Option<u64> {
        if number >= self.width {
            return None;
        }
        let earlier = offset.saturating_add_signed(-self.surplus(number));
        match &self.keyed {
            Some(buckets) => buckets.nth(number, earlier),
            None => Some(earlier * u64::from(self.width) + u64::from(number)),
        }
    }

    /// How many records a partition gets in one cycle.
    pub fn period(&self, number: u32) -> u64 {
        match &self.keyed {
            None => (number < self.width).into(),
            Some(_) => self.slots(number).len() as u64,
        }
    }

    pub(super) fn cycle_length(&self) -> u64 {
        (self.keyed.as_deref()).map_or(self.width.into(), Buckets::cycle_length)
    }

    /// The most records that ever wait their turn with a reader of these partitions, if on average
    /// they keep it busy for `load` millionths of its time. Keys bunch records that a deal spaces.
    pub(super) fn longest_queue(&self, numbers: impl Iterator<Item = u32>, load: u64) -> u64 {
        let slots = numbers.flat_map(|number| self.slots(number));
        let mut slots: Vec<u64> = slots.map(|&slot| slot.into()).collect();
        slots.compact_sort();
        // Lindley's recursion, in units that make the time for a slot and for a record whole.
        let length = self.cycle_length();
        let (slot_time, record_time) = (slots.len() as u64 * 1_000_000, load * length);
        let (mut work, mut longest, mut last) = (0u64, 0, 0);
        // The second cycle starts with whatever the first one left.
        for arrival in [0, length]
            .iter()
            .flat_map(|it| slots.iter().map(move |slot| it + slot))
        {
            let wait = work.saturating_sub((arrival - last) * slot_time);
            (work, longest, last) = (wait + record_time, wait.max(longest), arrival);
        }
        longest.div_ceil(record_time.max(1))
    }

    fn slots(&self, number: u32) -> &[u32] {
        let buckets = self.keyed.as_ref().filter(|_| number < self.width);
        buckets.map_or(&[], |buckets| buckets.slots(number))
    }

    #[inline]
    fn surplus(&self, number: u32) -> i64 {
        match &self.earlier {
            None => self.surplus.get(number as usize).copied().unwrap_or(0),
            Some(earlier) => self.surplus_from(earlier, number),
        }
    }

    #[inline(never)]
    fn surplus_from(&self, earlier: &Self, number: u32) -> i64 {
        earlier.end(number, self.first) as i64 - self.share(number, self.first) as i64
    }
}
