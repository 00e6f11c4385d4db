//! Sticky assignment when subscriptions differ: keep, place, then balance by single moves.
//!
//! This is a heuristic. It can miss the best balance and move more than it must, as Kafka does.

use super::balancer::{Balancer, DETOURS};
use super::claims::Claims;
use crate::assign::Why;
use crate::assign::journal::Journal;
use crate::assign::loads::Lightest;
use crate::assign::racks::{NO_RACK, Racks};
use crate::assign::table::{NOBODY, Rank, Table};

pub(super) fn share(
    table: &Table,
    journal: &Journal,
    claims: &Claims,
    racks: Option<&Racks>,
) -> Vec<Rank> {
    let topics = table.scarcest_first();
    let (mut owners, claim_refused) = keep_claims(table, claims, racks);
    for rank in table.ranks() {
        journal.keep(rank, &owners);
    }
    journal.sort_partitions(&mut table.slots_of(&topics), &owners);
    let was_free: Vec<bool> = owners.iter().map(|&owner| owner == NOBODY).collect();
    let mut loads = table.loads(&owners);
    if let Some(racks) = racks {
        for &topic in &topics {
            place_locally(table, journal, racks, topic, &mut owners, &mut loads);
        }
    }
    for &topic in &topics {
        place(table, journal, topic, &mut owners, &mut loads);
    }

    let nothing_kept = was_free.iter().all(|&free| free);
    let placed = journal.mark();
    let balance = |detours| {
        journal.rewind(placed);
        let mut balancer = Balancer::new(table, journal, &topics, &owners, detours);
        let unevenness_before = balancer.unevenness();
        if !claim_refused {
            balancer.settle(Some(&was_free));
        }
        let moved = balancer.settle(None);
        if moved && !nothing_kept && balancer.unevenness() >= unevenness_before {
            journal.rewind(placed);
            return Some(owners.clone());
        }
        balancer.finish()
    };
    balance(DETOURS)
        .or_else(|| balance(0))
        .expect("only a detour leaves a partition with a non-subscriber")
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
fn place(table: &Table, journal: &Journal, topic: usize, owners: &mut [Rank], loads: &mut [u32]) {
    let owners = &mut owners[table.slots(topic)];
    if !owners.contains(&NOBODY) {
        return;
    }
    let mut lightest = Lightest::new(&table.subscribers[topic], loads);
    let slots = table.slots(topic).zip(owners);
    for (slot, owner) in slots.filter(|(_, owner)| **owner == NOBODY) {
        *owner = lightest
            .load_one()
            .expect("a topic with slots has a subscriber");
        loads[*owner as usize] += 1;
        journal.give(slot, *owner, Why::LeastLoaded);
    }
}

/// As [`place`], among the subscribers that are local to the partition, if there are any.
fn place_locally(
    table: &Table,
    journal: &Journal,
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
            journal.give(table.slots(topic).start + number, rank, Why::Rack);
        }
    }
}
