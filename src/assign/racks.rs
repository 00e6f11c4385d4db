//! Which members share a rack with which partitions (KIP-881).

use super::table::{Rank, Table, sorted_by_name};
use crate::model::java;

/// Numbers the racks that members are in. Racks with replicas but no member have no number.
pub(super) type Rack = usize;
/// Stands for the members that name no rack.
pub(super) const NO_RACK: Rack = 0;

pub(super) struct Racks<'a> {
    table: &'a Table<'a>,
    /// By rank.
    of_member: Vec<Rack>,
    /// By topic, the cycle of its partitions' racks. No cycle is empty.
    of_replicas: Vec<Vec<Vec<Rack>>>,
    /// One more than the highest rack.
    pub count: usize,
}

impl<'a> Racks<'a> {
    /// `None` if no member names a rack.
    pub fn new(table: &'a Table<'a>) -> Option<Self> {
        let name_of = |rank: usize| table.member(rank as Rank).rack.as_deref().unwrap_or("");
        let everyone = 0..table.member_count();
        let placed = everyone.clone().filter(|&rank| !name_of(rank).is_empty());
        let placed = sorted_by_name(placed.collect(), &|rank| (0, name_of(rank)));
        let mut names: Vec<&str> = placed.into_iter().map(name_of).collect();
        names.dedup();
        if names.is_empty() {
            return None;
        }
        let number = |name: &str| {
            let place = names.binary_search_by(|known| java::compare(known, name));
            place.ok().map(|place| place + 1)
        };
        let numbers = |replicas: &Vec<String>| {
            let mut racks = Vec::new();
            for rack in replicas.iter().filter_map(|name| number(name)) {
                if !racks.contains(&rack) {
                    racks.push(rack);
                }
            }
            racks
        };
        let cycle = |topic| named_cycle(table, topic).iter().map(numbers).collect();
        Some(Self {
            table,
            of_member: everyone
                .map(|rank| number(name_of(rank)).unwrap_or(NO_RACK))
                .collect(),
            of_replicas: (0..table.group.topics.len()).map(cycle).collect(),
            count: names.len() + 1,
        })
    }

    pub fn of_member(&self, rank: Rank) -> Rack {
        self.of_member[rank as usize]
    }

    pub fn of_partition(&self, topic: usize, number: usize) -> &[Rack] {
        let cycle = &self.of_replicas[topic];
        &cycle[number % cycle.len()]
    }

    /// Whether a member in `rack` counts as local to the partition. One without a rack always does.
    pub fn suits(&self, rack: Rack, topic: usize, number: usize) -> bool {
        rack == NO_RACK || self.of_partition(topic, number).contains(&rack)
    }

    /// By rack, the members in it, in the order given.
    pub fn divide(&self, members: &[Rank]) -> Vec<Vec<Rank>> {
        let mut divided = vec![Vec::new(); self.count];
        for &rank in members {
            divided[self.of_member(rank)].push(rank);
        }
        divided
    }

    /// Kafka heeds racks only if one of the members is in a replica's rack, and the partitions
    /// are not all in the same racks.
    pub fn matter(&self, members: &[Rank], topics: &[usize]) -> bool {
        let mut inhabited = vec![false; self.count];
        for &rank in members {
            inhabited[self.of_member(rank)] = true;
        }
        let mut cycles = topics.iter().flat_map(|&topic| &self.of_replicas[topic]);
        let shared = cycles.any(|racks| racks.iter().any(|&rack| inhabited[rack]));

        let within = |a: &[String], b: &[String]| a.iter().all(|name| b.contains(name));
        let mut named = topics
            .iter()
            .flat_map(|&topic| named_cycle(self.table, topic));
        let varied = named
            .next()
            .is_some_and(|first| named.any(|other| !within(first, other) || !within(other, first)));
        shared && varied
    }

    /// Whether they [`matter`](Self::matter) to one topic and its subscribers.
    pub fn matter_in(&self, topic: usize) -> bool {
        self.matter(&self.table.subscribers[topic], &[topic])
    }
}

/// The entries of the topic's rack cycle that some partition has, or one entry without racks.
fn named_cycle<'a>(table: &Table<'a>, topic: usize) -> &'a [Vec<String>] {
    const UNKNOWN: &[Vec<String>] = &[Vec::new()];
    let cycle = &table.group.topics[topic].racks;
    match cycle.len().min(table.slots(topic).len()) {
        0 => UNKNOWN,
        used => &cycle[..used],
    }
}
