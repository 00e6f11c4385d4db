//! Uniform assignment when all members subscribe alike: each is cut or filled to a quota.

use std::ops::Range;

use crate::assign::journal::Journal;
use crate::assign::table::{NOBODY, Rank, Table};
use crate::assign::{TopicUuid, Why};
use crate::model::CompactSort;
use crate::model::java::{self, HashTable};

pub(super) fn share(table: &Table, journal: &Journal, ids: &[TopicUuid]) -> Vec<Rank> {
    let mut owners = super::previous_owners(table);
    let loads = table.loads(&owners);
    let members = table.member_count();
    let (base, mut extras) = (owners.len() / members, owners.len() % members);
    journal.quota(base, extras);

    let order = Order::new(table, ids);
    let mut pool: Vec<Range<usize>> = Vec::new();
    for &topic in &order.topics {
        let mut start = table.slots(topic).start;
        for run in owners[table.slots(topic)].chunk_by(|a, b| a == b) {
            if run[0] == NOBODY {
                pool.push(start..start + run.len());
            }
            start += run.len();
        }
    }
    let mut quotas = Vec::with_capacity(members);
    for (rank, &load) in table.ranks().zip(&loads) {
        let is_among_last = members - rank as usize <= extras;
        let extra = usize::from(extras > 0 && (load as usize > base || is_among_last));
        extras -= extra;
        quotas.push(base + extra);
        if load as usize > base + extra {
            for slot in order.surplus(rank, base + extra, &owners) {
                owners[slot] = NOBODY;
                pool.push(slot..slot + 1);
            }
        }
        journal.keep(rank, &owners);
    }

    journal.sort_partitions(&mut pool.iter().cloned().flatten(), &owners);
    let mut pool = pool.into_iter().flatten();
    for (rank, quota) in table.ranks().zip(quotas) {
        for (held, slot) in (loads[rank as usize] as usize..quota).zip(&mut pool) {
            owners[slot] = rank;
            let is_extra = held == base;
            journal.give(
                slot,
                rank,
                if is_extra {
                    Why::Extra
                } else {
                    Why::BelowQuota
                },
            );
        }
    }
    owners
}

/// The orders in which the broker's hash tables hold topics and partitions.
struct Order<'a> {
    table: &'a Table<'a>,
    ids: &'a [TopicUuid],
    /// The subscribed topics, as the set of their ids yields them.
    topics: Vec<usize>,
}

impl<'a> Order<'a> {
    fn new(table: &'a Table<'a>, ids: &'a [TopicUuid]) -> Self {
        // The ids come from a set of names, which also holds those of topics that do not exist.
        let subscribed = |&topic: &usize| !table.subscribers[topic].is_empty();
        let missing = (0..ids.len()).filter(|&topic| table.slots(topic).is_empty());
        let mut named = table.topics.clone();
        named.extend(missing.filter(subscribed));
        let mut names = HashTable::copy_of(named.len());
        for &topic in &named {
            names.insert(
                java::string_hash(&table.group.topics[topic].name),
                topic as u32,
            );
        }
        let mut set = HashTable::copy_of(named.len());
        for topic in names.into_order() {
            if !table.slots(topic).is_empty() {
                set.insert(ids[topic].hash_code(), topic as u32);
            }
        }
        let topics = set.into_order();
        Self { table, ids, topics }
    }

    /// The slots of a member's previous target that come after the first `quota`.
    fn surplus(&self, rank: Rank, mut quota: usize, owners: &[Rank]) -> Vec<usize> {
        let table = self.table;
        let mut owned = table.member(rank).owned.clone();
        owned.compact_sort();
        owned.dedup();
        let runs: Vec<_> = owned.chunk_by(|a, b| a.topic == b.topic).collect();

        // Within a bucket, the broker has the topic first that the member gained last.
        let mut held = HashTable::holding(runs.len());
        for &topic in self.topics.iter().rev() {
            if let Ok(run) = runs.binary_search_by_key(&topic, |run| run[0].topic.index()) {
                held.insert(self.ids[topic].hash_code(), run as u32);
            }
        }
        let mut surplus = Vec::new();
        for run in held.into_order().into_iter().map(|run| runs[run]) {
            let mut numbers = HashTable::copy_of(run.len());
            for &partition in run {
                if let Some(slot) = table.slot(partition).filter(|&slot| owners[slot] == rank) {
                    numbers.insert(partition.number, slot as u32);
                }
            }
            let slots = numbers.into_order();
            let kept = quota.min(slots.len());
            quota -= kept;
            surplus.extend(&slots[kept..]);
        }
        surplus
    }
}
