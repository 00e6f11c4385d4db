//! Sticky assignment when subscriptions differ: keep, place, then balance by single moves.
//!
//! This is a heuristic. It can miss the best balance and move more than it must, as Kafka does.

use super::claims::{Claims, stale_claimants};
use super::lightest::Lightest;
use super::moves::Moves;
use crate::assign::racks::{NO_RACK, Racks};
use crate::assign::table::{NOBODY, Rank, Table, sorted_by_name};

/// Undoing moves can go round in circles, in which case Kafka never returns. After this many
/// sweeps without a better balance we stop undoing, and then every move is an improvement.
const PATIENCE: u32 = 64;

pub(super) fn share(table: &Table, claims: &Claims, racks: Option<&Racks>) -> Vec<Rank> {
    let topics = sorted_by_name(table.topics.clone(), &|topic| {
        let name = &table.group.topics[topic].name;
        (table.subscribers[topic].len(), name)
    });
    let (mut owners, claim_refused) = keep_claims(table, claims, racks);
    let was_free: Vec<bool> = owners.iter().map(|&owner| owner == NOBODY).collect();
    let mut loads = table.loads(&owners);
    if let Some(racks) = racks {
        for &topic in &topics {
            place_locally(table, racks, topic, &mut owners, &mut loads);
        }
    }
    for &topic in &topics {
        place(table, topic, &mut owners, &mut loads);
    }

    let mut balancer = Balancer::new(table, &topics, &owners, loads);
    let unevenness_before = balancer.unevenness();
    if !claim_refused {
        balancer.settle(Some(&was_free));
    }
    let moved = balancer.settle(None);
    let nothing_kept = was_free.iter().all(|&free| free);
    if moved && !nothing_kept && balancer.unevenness() >= unevenness_before {
        return owners;
    }
    balancer.owners
}

/// The owners that stay, and whether a winning claim failed on subscription or rack.
fn keep_claims(table: &Table, claims: &Claims, racks: Option<&Racks>) -> (Vec<Rank>, bool) {
    let mut owners = table.vacant();
    let mut refused = false;
    let mut last_subscriber = vec![NOBODY; table.group.topics.len()];
    for rank in table.ranks() {
        let member = table.member(rank);
        for topic in &member.topics {
            last_subscriber[topic.index()] = rank;
        }
        for &partition in &member.owned {
            let (topic, number) = (partition.topic.index(), partition.number as usize);
            if table.slots(topic).is_empty() {
                continue;
            }
            let subscribed = last_subscriber[topic] == rank;
            let local = |racks: &Racks| racks.suits(racks.of_member(rank), topic, number);
            let rackless = |racks: &Racks| racks.of_member(rank) == NO_RACK;
            match table.slot(partition) {
                Some(slot) if claims.winner(slot) != rank => {}
                Some(slot) if subscribed && racks.is_none_or(local) => owners[slot] = rank,
                Some(_) => refused = true,
                // A partition beyond the topic's end is in no rack.
                None => refused |= !subscribed || !racks.is_none_or(rackless),
            }
        }
    }
    (owners, refused)
}

/// Gives each free partition of the topic to its least-loaded subscriber.
fn place(table: &Table, topic: usize, owners: &mut [Rank], loads: &mut [u32]) {
    let owners = &mut owners[table.slots(topic)];
    if !owners.contains(&NOBODY) {
        return;
    }
    let mut lightest = Lightest::new(&table.subscribers[topic], loads);
    for owner in owners.iter_mut().filter(|owner| **owner == NOBODY) {
        *owner = lightest
            .load_one()
            .expect("a topic with slots has a subscriber");
        loads[*owner as usize] += 1;
    }
}

/// As [`place`], among the subscribers that are local to the partition, if there are any.
fn place_locally(
    table: &Table,
    racks: &Racks,
    topic: usize,
    owners: &mut [Rank],
    loads: &mut [u32],
) {
    let divided = racks.divide(&table.subscribers[topic]);
    let tournaments = divided.iter().map(|ranks| Lightest::new(ranks, loads));
    let mut by_rack: Vec<Lightest> = tournaments.collect();
    let numbered = owners[table.slots(topic)].iter_mut().enumerate();
    for (number, owner) in numbered.filter(|(_, owner)| **owner == NOBODY) {
        let local = racks.of_partition(topic, number).iter().chain(&[NO_RACK]);
        if let Some((_, rank)) = local.filter_map(|&rack| by_rack[rack].get()).min() {
            by_rack[racks.of_member(rank)].load_one();
            loads[rank as usize] += 1;
            *owner = rank;
        }
    }
}

/// Moves partitions from members to others that have at least two fewer. Racks play no part.
struct Balancer<'a> {
    table: &'a Table<'a>,
    /// The topics with more than one subscriber, in the order of a sweep.
    shared: Vec<usize>,
    /// By slot, the owner before balancing.
    homes: &'a [Rank],
    /// By slot, the member that is offered the partition before the least-loaded one is.
    stale_claimants: Vec<Rank>,
    owners: Vec<Rank>,
    loads: Vec<u32>,
    /// By topic.
    moves: Vec<Moves>,
}

impl<'a> Balancer<'a> {
    fn new(table: &'a Table<'a>, topics: &[usize], homes: &'a [Rank], loads: Vec<u32>) -> Self {
        let is_shared = |&topic: &usize| table.subscribers[topic].len() > 1;
        let all_topics = table.group.topics.iter();
        Self {
            table,
            shared: topics.iter().copied().filter(is_shared).collect(),
            homes,
            stale_claimants: stale_claimants(table),
            owners: homes.to_vec(),
            loads,
            moves: all_topics.map(|topic| Moves::new(&topic.name)).collect(),
        }
    }

    /// Sweeps the chosen slots, or all, until nothing moves. Returns whether anything did.
    fn settle(&mut self, chosen: Option<&[bool]>) -> bool {
        let mut least_squares = u64::MAX;
        let mut fruitless = 0;
        let mut moved = false;
        while self.sweep(chosen, fruitless < PATIENCE) {
            moved = true;
            let squares = self.loads.iter().map(|&load| u64::from(load).pow(2)).sum();
            if squares < least_squares && fruitless < PATIENCE {
                (least_squares, fruitless) = (squares, 0);
            } else {
                fruitless += 1;
            }
        }
        moved
    }

    fn sweep(&mut self, chosen: Option<&[bool]>, may_undo: bool) -> bool {
        let table = self.table;
        let mut moved = false;
        for place in 0..self.shared.len() {
            let topic = self.shared[place];
            let slots = table.slots(topic);
            let mut lightest = Lightest::new(&table.subscribers[topic], &self.loads);
            for slot in slots.clone() {
                if chosen.is_some_and(|chosen| !chosen[slot]) {
                    continue;
                }
                let Some(taker) = self.taker(topic, slot, &lightest) else {
                    continue;
                };
                // The undone move is matched by this partition's home, not by its owner, so it
                // need not relieve the member that has too many.
                let undone = self.moves[topic].pick(taker, self.homes[slot]);
                let number = undone.filter(|_| may_undo).unwrap_or(slot - slots.start);
                self.transfer(topic, number, taker, &mut lightest);
                moved = true;
            }
        }
        moved
    }

    fn taker(&self, topic: usize, slot: usize, lightest: &Lightest) -> Option<Rank> {
        let load = self.loads[self.owners[slot] as usize];
        let (_, least_loaded) = lightest.get().filter(|&(least, _)| least + 1 < load)?;
        let claimant = self.stale_claimants[slot];
        // Kafka omits the test of subscription, and may throw or assign to a non-subscriber.
        let takes_back = claimant != NOBODY
            && self.loads[claimant as usize] + 1 < load
            && self.table.subscribes(claimant, topic);
        Some(if takes_back { claimant } else { least_loaded })
    }

    fn transfer(&mut self, topic: usize, number: usize, taker: Rank, lightest: &mut Lightest) {
        let slot = self.table.slots(topic).start + number;
        let giver = std::mem::replace(&mut self.owners[slot], taker);
        self.moves[topic].record(number, self.homes[slot], giver, taker);
        self.loads[giver as usize] -= 1;
        self.loads[taker as usize] += 1;
        for rank in [giver, taker] {
            lightest.set(rank, self.loads[rank as usize]);
        }
    }

    /// The load differences summed over all pairs of members that share a topic with anyone.
    /// It wraps round as Kafka's 32-bit sum does.
    fn unevenness(&self) -> i32 {
        let mut shares = vec![false; self.loads.len()];
        for &topic in &self.shared {
            for &rank in &self.table.subscribers[topic] {
                shares[rank as usize] = true;
            }
        }
        let sharing = self.loads.iter().zip(shares).filter(|(_, shares)| *shares);
        let mut loads: Vec<u64> = sharing.map(|(&load, _)| load.into()).collect();
        loads.sort_unstable();
        let (mut differences, mut lesser_total) = (0, 0);
        for (lesser_count, load) in (0..).zip(loads) {
            differences += load * lesser_count - lesser_total;
            lesser_total += load;
        }
        differences as i32
    }
}
