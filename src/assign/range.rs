//! Kafka's two `RangeAssignor`s: the client's and the broker's.

use std::rc::Rc;

use super::journal::{self, Journal};
use super::racks::{NO_RACK, Rack, Racks};
use super::table::{NOBODY, Rank, Ranking, Table};
use super::{AssignError, Assignment, Assignor, Group, Step, Why};
use crate::model::Strategy;

/// Cuts each topic into consecutive blocks, one for each subscriber. Where racks matter, members
/// first take the partitions that are local to them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Range;

impl Assignor for Range {
    fn name(&self) -> &str {
        Strategy::Range.name()
    }

    fn assign(&self, group: &Group) -> Result<Assignment, AssignError> {
        journal::answer(group, Ranking::StaticFirst, &cut_by_rack)
    }

    fn steps(&self, group: &Group) -> Result<Vec<Step>, AssignError> {
        journal::steps(group, Ranking::StaticFirst, &cut_by_rack)
    }
}

/// As [`Range`], but blind to racks (KIP-848).
#[derive(Clone, Copy, Debug, Default)]
pub struct ServerRange;

impl Assignor for ServerRange {
    fn name(&self) -> &str {
        Strategy::ServerRange.name()
    }

    fn assign(&self, group: &Group) -> Result<Assignment, AssignError> {
        journal::answer(group, Ranking::StaticFirst, &cut_blindly)
    }

    fn steps(&self, group: &Group) -> Result<Vec<Step>, AssignError> {
        journal::steps(group, Ranking::StaticFirst, &cut_blindly)
    }
}

fn cut_by_rack(table: &Table, journal: &Journal) -> Vec<Rank> {
    let matter_anywhere = |racks: &Racks| table.topics.iter().any(|&topic| racks.matter_in(topic));
    let racks = Racks::new(table).filter(matter_anywhere);
    cut(table, journal, racks, &[NO_RACK])
}

pub(super) fn cut_blindly(table: &Table, journal: &Journal) -> Vec<Rank> {
    cut(table, journal, None, &[])
}

/// Where topics are split alike, the members of `ubiquitous` racks are local to every partition.
pub(super) fn cut(
    table: &Table,
    journal: &Journal,
    racks: Option<Racks>,
    ubiquitous: &[Rack],
) -> Vec<Rank> {
    let mut owners = table.vacant();
    let families = match racks {
        Some(_) => co_partitioned(table),
        None => table.topics.iter().map(|&topic| vec![topic]).collect(),
    };
    let mut slots = families.iter().flat_map(|family| table.slots_of(family));
    journal.sort_partitions(&mut slots, &owners);
    // Without racks, a topic of the same shape as the one before is cut in the same way.
    let mut last: Option<usize> = None;
    for family in &families {
        let first = family[0];
        let is_alike = |other: &usize| {
            table.slots(*other).len() == table.slots(first).len()
                && Rc::ptr_eq(&table.subscribers[*other], &table.subscribers[first])
        };
        if let Some(model) = last.replace(first).filter(is_alike)
            && racks.is_none()
            && !journal.is_kept()
        {
            owners.copy_within(table.slots(model), table.slots(first).start);
            continue;
        }
        let mut split = Split::new(table, journal, first, &mut owners);
        let (each, extra) = (split.base, split.extras);
        journal.topic(first, each, extra);
        match &racks {
            Some(racks) if family.len() > 1 => split.place_jointly(racks, ubiquitous, family),
            Some(racks) if racks.matter_in(first) => split.take_local(racks, first),
            _ => {}
        }
        split.take_blocks();
        for &other in &family[1..] {
            journal.topic(other, each, extra);
            for (model, slot) in table.slots(first).zip(table.slots(other)) {
                owners[slot] = owners[model];
                journal.give(slot, owners[slot], Why::CoPartitioned);
            }
        }
    }
    owners
}

/// Gathers the topics with the same subscribers and size. They must be split alike, so that a
/// member can join them by key.
fn co_partitioned(table: &Table) -> Vec<Vec<usize>> {
    let shape = |topic: usize| (table.slots(topic).len(), &table.subscribers[topic]);
    let mut families: Vec<Vec<usize>> = Vec::new();
    for &topic in &table.topics {
        match families.binary_search_by(|family| shape(family[0]).cmp(&shape(topic))) {
            Ok(place) => families[place].push(topic),
            Err(place) => families.insert(place, vec![topic]),
        }
    }
    families
}

/// One topic being shared out. A seat is a place in the list of subscribers.
struct Split<'a> {
    journal: &'a Journal<'a>,
    subscribers: &'a [Rank],
    first_slot: usize,
    /// By partition number.
    owners: &'a mut [Rank],
    /// By seat.
    taken: Vec<usize>,
    base: usize,
    /// How many more members may go one above `base`. The first to get there have it.
    extras: usize,
}

impl<'a> Split<'a> {
    fn new(table: &'a Table, journal: &'a Journal, topic: usize, owners: &'a mut [Rank]) -> Self {
        let (subscribers, slots) = (&table.subscribers[topic], table.slots(topic));
        let owners = &mut owners[slots.clone()];
        Self {
            journal,
            subscribers,
            first_slot: slots.start,
            taken: vec![0; subscribers.len()],
            base: owners.len() / subscribers.len(),
            extras: owners.len() % subscribers.len(),
            owners,
        }
    }

    fn has_room(&self, seat: usize) -> bool {
        self.taken[seat] < self.base + usize::from(self.extras > 0)
    }

    #[inline]
    fn give(&mut self, number: usize, seat: usize, why: Why) {
        let rank = self.subscribers[seat];
        self.owners[number] = rank;
        self.taken[seat] += 1;
        let is_extra = self.taken[seat] > self.base;
        self.extras -= usize::from(is_extra);
        let why = match why {
            Why::Block if is_extra => Why::Extra,
            other => other,
        };
        self.journal.give(self.first_slot + number, rank, why);
    }

    /// Fills the seat with free partitions that it wants, from `next` on.
    fn fill(&mut self, seat: usize, next: &mut usize, why: Why, wants: impl Fn(usize) -> bool) {
        while *next < self.owners.len() && self.has_room(seat) {
            if self.owners[*next] == NOBODY && wants(*next) {
                self.give(*next, seat, why);
            }
            *next += 1;
        }
    }

    fn take_blocks(&mut self) {
        let mut seat = 0;
        for number in 0..self.owners.len() {
            if self.owners[number] == NOBODY {
                while !self.has_room(seat) {
                    seat += 1;
                }
                self.give(number, seat, Why::Block);
            }
        }
    }

    /// Member by member, each takes its lowest local partitions.
    fn take_local(&mut self, racks: &Racks, topic: usize) {
        let mut next_in_rack = vec![0; racks.count];
        for (seat, &rank) in self.subscribers.iter().enumerate() {
            let rack = racks.of_member(rank);
            let local = |number| racks.suits(rack, topic, number);
            self.fill(seat, &mut next_in_rack[rack], Why::Rack, local);
        }
    }

    /// Number by number, each goes to the first member with room that is local in every topic.
    fn place_jointly(&mut self, racks: &Racks, ubiquitous: &[Rack], family: &[usize]) {
        // Each rack's seats are stacked with the first on top. A full seat stays full.
        let mut open = vec![Vec::new(); racks.count];
        for (seat, &rank) in self.subscribers.iter().enumerate().rev() {
            open[racks.of_member(rank)].push(seat);
        }
        for number in 0..self.owners.len() {
            let candidates = racks.of_partition(family[0], number).iter();
            let first = candidates
                .chain(ubiquitous)
                .filter(|&&rack| family.iter().all(|&topic| racks.suits(rack, topic, number)))
                .filter_map(|&rack| {
                    while open[rack].pop_if(|seat| !self.has_room(*seat)).is_some() {}
                    open[rack].last().copied()
                })
                .min();
            if let Some(seat) = first {
                self.give(number, seat, Why::Rack);
            }
        }
    }
}
