//! librdkafka's `cooperative-sticky`: keep, place, balance by single moves, and withhold. Unlike
//! Java's, it has no shortcut for equal subscriptions.

use std::cmp::Reverse;

use super::balancer::balance;
use super::claims::Claims;
use crate::assign::Why;
use crate::assign::journal::Journal;
use crate::assign::loads::Lightest;
use crate::assign::racks::Racks;
use crate::assign::table::{NOBODY, Rank, Table};
use crate::model::CompactSort;

/// Slots that are considered one after another, and that have the same subscribers.
pub(super) struct Stretch<'a> {
    pub subscribers: &'a [Rank],
    pub slots: Vec<usize>,
}

pub(super) fn share(table: &Table, journal: &Journal) -> Vec<Rank> {
    let claims = Claims::settle(table);
    let racks = racks_that_matter(table);
    let racks = racks.as_ref();
    let order = order_of_partitions(table, &claims);

    let mut kept = claims.winners.clone();
    for (slot, owner) in kept.iter_mut().enumerate() {
        if *owner != NOBODY && !may_keep(table, racks, *owner, slot) {
            *owner = NOBODY;
        }
    }
    for rank in table.ranks() {
        journal.keep(rank, &kept);
    }
    let mut slots = order
        .iter()
        .flat_map(|stretch| stretch.slots.iter().copied());
    journal.sort_partitions(&mut slots, &kept);

    let mut owners = kept.clone();
    let mut loads = table.loads(&owners);
    if let Some(racks) = racks {
        for stretch in &order {
            place_locally(table, journal, racks, stretch, &mut owners, &mut loads);
        }
    }
    for stretch in &order {
        place(journal, stretch, &mut owners, &mut loads);
    }
    let mut owners = balance(table, journal, &claims, &order, &kept, owners);

    for (slot, owner) in owners.iter_mut().enumerate() {
        let claimant = claims.last_listed[slot];
        // librdkafka does not check the subscription, and may assign what the member must refuse.
        let stays = *owner == claimant && may_keep(table, None, claimant, slot);
        if claimant != NOBODY && !stays {
            journal.withhold(slot, std::mem::replace(owner, NOBODY));
        }
    }
    owners
}

fn racks_that_matter<'a>(table: &'a Table) -> Option<Racks<'a>> {
    let has_partitions = |&rank: &Rank| {
        let mut topics = table.member(rank).topics.iter();
        topics.any(|topic| !table.slots(topic.index()).is_empty())
    };
    let subscribers: Vec<Rank> = table.ranks().filter(has_partitions).collect();
    Racks::new(table).filter(|racks| racks.matter(&subscribers, &table.topics))
}

/// A member without a rack sends an empty one, and so is local to nothing.
fn may_keep(table: &Table, racks: Option<&Racks>, rank: Rank, slot: usize) -> bool {
    let partition = table.partition(slot);
    let (topic, number) = (partition.topic.index(), partition.number as usize);
    let is_local = |racks: &Racks| {
        racks
            .of_partition(topic, number)
            .contains(&racks.of_member(rank))
    };
    table.subscribes(rank, topic) && racks.is_none_or(is_local)
}

fn order_of_partitions<'a>(table: &'a Table, claims: &Claims) -> Vec<Stretch<'a>> {
    let is_heard = |&rank: &Rank| !table.member(rank).topics.is_empty();
    let heard = table.ranks().filter(is_heard).count();
    let is_shared_by_all = |&topic: &usize| table.subscribers[topic].len() == heard;
    let is_claimed = claims.winners.iter().any(|&winner| winner != NOBODY);
    if is_claimed && table.topics.iter().all(is_shared_by_all) {
        return vec![Stretch {
            subscribers: &table.subscribers[table.topics[0]],
            slots: fullest_members_first(table, claims),
        }];
    }
    let whole = |topic: usize| Stretch {
        subscribers: &table.subscribers[topic],
        slots: table.slots(topic).collect(),
    };
    table.scarcest_first().into_iter().map(whole).collect()
}

/// Whoever has the most claims left offers one, beginning with those that were contested. Of equals,
/// the last member offers. The unclaimed partitions follow, in the reverse of the broker's order of
/// topics, which we take to be by name.
fn fullest_members_first(table: &Table, claims: &Claims) -> Vec<usize> {
    let (mut claimed, unclaimed): (Vec<_>, Vec<_>) = table
        .slots_of(&table.topics)
        .partition(|&slot| claims.winners[slot] != NOBODY);
    claimed.compact_sort_by_key(|&slot| claims.runners_up[slot] == NOBODY);
    let mut left = table.loads(&claims.winners);
    let offer = |slot: usize| {
        let winner = claims.winners[slot];
        left[winner as usize] -= 1;
        (Reverse((left[winner as usize], winner)), slot)
    };
    let mut offers: Vec<_> = claimed.into_iter().map(offer).collect();
    offers.compact_sort();
    let offered = offers.into_iter().map(|(_, slot)| slot);
    offered.chain(unclaimed.into_iter().rev()).collect()
}

/// Gives each free partition to its least-loaded subscriber.
fn place(journal: &Journal, stretch: &Stretch, owners: &mut [Rank], loads: &mut [u32]) {
    let mut lightest = Lightest::new(stretch.subscribers, loads);
    for &slot in &stretch.slots {
        if owners[slot] == NOBODY
            && let Some(rank) = lightest.load_one()
        {
            owners[slot] = rank;
            loads[rank as usize] += 1;
            journal.give(slot, rank, Why::LeastLoaded);
        }
    }
}

/// As [`place`], among the subscribers in the partition's racks, if there are any.
fn place_locally(
    table: &Table,
    journal: &Journal,
    racks: &Racks,
    stretch: &Stretch,
    owners: &mut [Rank],
    loads: &mut [u32],
) {
    let residents = racks.divide(stretch.subscribers);
    let mut lightest: Vec<_> = residents
        .iter()
        .map(|ranks| Lightest::new(ranks, loads))
        .collect();
    for &slot in &stretch.slots {
        let partition = table.partition(slot);
        let local = racks.of_partition(partition.topic.index(), partition.number as usize);
        if owners[slot] == NOBODY
            && let Some((_, rank)) = local.iter().filter_map(|&rack| lightest[rack].get()).min()
        {
            lightest[racks.of_member(rank)].load_one();
            owners[slot] = rank;
            loads[rank as usize] += 1;
            journal.give(slot, rank, Why::Rack);
        }
    }
}
