//! A group in dense form, and the owners that an assignor writes into it.

use std::ops::Range;
use std::rc::Rc;

use super::{AssignError, Assignment, Group, Member};
use crate::model::{Partition, TopicId, java, sorted};
use crate::problem::Flaw;

/// A member's place in the order that an assignor sorts members by.
pub(super) type Rank = u32;
pub(super) const NOBODY: Rank = Rank::MAX;

/// Keeps the tables, which have one slot a partition, well within a 32-bit address space.
pub(super) const MAX_PARTITIONS: u64 = 10_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ranking {
    /// Static members by instance id, then the others by member id (KIP-345).
    StaticFirst,
    MemberId,
    /// As a hash map of member ids yields them.
    Hashed,
}

/// Topics go by their index in the group. One that nobody subscribes to has no slots, because
/// Kafka's leader never looks it up.
pub(super) struct Table<'a> {
    pub group: &'a Group,
    /// By rank, the index in the group.
    roster: Vec<usize>,
    /// The ranks in the order of the leader's hash map of subscriptions, if it is a Java one.
    pub hash_order: Vec<Rank>,
    /// By topic, ascending. Only librdkafka's Range puts them in another order.
    pub subscribers: Vec<Rc<[Rank]>>,
    /// The topics that have slots, in order of name.
    pub topics: Vec<usize>,
    /// By topic, its first slot; the last entry is the number of slots.
    starts: Vec<usize>,
}

impl<'a> Table<'a> {
    pub fn new(group: &'a Group, ranking: Ranking) -> Result<Self, AssignError> {
        let ids: Vec<&str> = group.members.iter().map(|member| &*member.id).collect();
        let hashed = java::hash_order(&ids);
        let roster = sorted_by_name(hashed.clone(), &|index| {
            let member = &group.members[index];
            match &member.instance_id {
                _ if ranking == Ranking::Hashed => (0, ""),
                Some(instance) if ranking == Ranking::StaticFirst => (0, instance),
                _ => (1, &member.id),
            }
        });
        Self::with_hash_order(group, roster, &hashed)
    }

    /// For a leader that has no Java hash map. `roster` is the members' indices, by rank.
    pub fn ranked(group: &'a Group, roster: Vec<usize>) -> Result<Self, AssignError> {
        Self::with_hash_order(group, roster, &[])
    }

    fn with_hash_order(
        group: &'a Group,
        roster: Vec<usize>,
        hashed: &[usize],
    ) -> Result<Self, AssignError> {
        let mut ranks = vec![NOBODY; roster.len()];
        for (rank, &index) in (0..).zip(&roster) {
            ranks[index] = rank;
        }
        let subscribers = subscribers(group, &roster)?;
        let starts = starts(group, &subscribers)?;
        let filled = (0..group.topics.len()).filter(|&topic| starts[topic] < starts[topic + 1]);
        Ok(Self {
            group,
            roster,
            hash_order: hashed.iter().map(|&index| ranks[index]).collect(),
            subscribers,
            topics: sorted_by_name(filled.collect(), &|topic| (0, &group.topics[topic].name)),
            starts,
        })
    }

    pub fn member_count(&self) -> usize {
        self.roster.len()
    }

    /// The member's index in the group.
    pub fn index(&self, rank: Rank) -> usize {
        self.roster[rank as usize]
    }

    pub fn member(&self, rank: Rank) -> &'a Member {
        &self.group.members[self.index(rank)]
    }

    pub fn ranks(&self) -> Range<Rank> {
        0..self.roster.len() as Rank
    }

    pub fn subscribes(&self, rank: Rank, topic: usize) -> bool {
        self.subscribers[topic].binary_search(&rank).is_ok()
    }

    /// Whether every subscribed topic has this many subscribers. Kafka compares subscriptions by
    /// name, so a topic that does not exist can make them unequal.
    pub fn subscribed_alike(&self, members: usize) -> bool {
        let mut subscribers = self.subscribers.iter();
        subscribers.all(|ranks| ranks.is_empty() || ranks.len() == members)
    }

    /// The topics that have slots, by their number of subscribers and then by name.
    pub fn scarcest_first(&self) -> Vec<usize> {
        sorted_by_name(self.topics.clone(), &|topic| {
            (
                self.subscribers[topic].len(),
                &self.group.topics[topic].name,
            )
        })
    }

    pub fn slot_count(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    /// Empty for an unknown topic.
    pub fn slots(&self, topic: usize) -> Range<usize> {
        match self.starts.get(topic..) {
            Some(&[start, end, ..]) => start..end,
            _ => 0..0,
        }
    }

    pub fn slot(&self, partition: Partition) -> Option<usize> {
        self.slots(partition.topic.index())
            .nth(partition.number as usize)
    }

    pub fn partition(&self, slot: usize) -> Partition {
        let topic = self.starts.partition_point(|&start| start <= slot) - 1;
        Partition {
            topic: TopicId::from_index(topic),
            number: (slot - self.starts[topic]) as u32,
        }
    }

    /// The slots of these topics, one topic after another.
    pub fn slots_of(&self, topics: &[usize]) -> impl Iterator<Item = usize> {
        topics.iter().flat_map(|&topic| self.slots(topic))
    }

    /// An owner for each slot, all [`NOBODY`].
    pub fn vacant(&self) -> Vec<Rank> {
        vec![NOBODY; self.slot_count()]
    }

    /// By rank, how many slots it has in `owners`.
    pub fn loads(&self, owners: &[Rank]) -> Vec<u32> {
        let mut loads = vec![0; self.member_count()];
        for run in owners.chunk_by(|a, b| a == b) {
            if let Some(load) = loads.get_mut(run[0] as usize) {
                *load += run.len() as u32;
            }
        }
        loads
    }

    pub fn assignment(&self, owners: &[Rank]) -> Assignment {
        let sized = |&load: &u32| Vec::with_capacity(load as usize);
        let mut by_rank: Assignment = self.loads(owners).iter().map(sized).collect();
        for index in 0..self.group.topics.len() {
            let (topic, mut number) = (TopicId::from_index(index), 0);
            for run in owners[self.slots(index)].chunk_by(|a, b| a == b) {
                let numbers = number..number + run.len() as u32;
                number = numbers.end;
                match (by_rank.get_mut(run[0] as usize), run) {
                    (Some(share), [_]) => share.push(Partition {
                        topic,
                        number: numbers.start,
                    }),
                    (Some(share), _) => {
                        share.extend(numbers.map(|number| Partition { topic, number }))
                    }
                    (None, _) => {}
                }
            }
        }
        let mut assignment = vec![Vec::new(); by_rank.len()];
        for (partitions, &index) in by_rank.into_iter().zip(&self.roster) {
            assignment[index] = partitions;
        }
        assignment
    }
}

/// By a number and then by a name in Java's order.
pub(super) fn sorted_by_name<'a>(
    indices: Vec<usize>,
    key: &dyn Fn(usize) -> (usize, &'a str),
) -> Vec<usize> {
    sorted(indices, &|a, b| {
        let (a, b) = (key(a), key(b));
        a.0.cmp(&b.0).then_with(|| java::compare(a.1, b.1))
    })
}

/// Two numbers as one that sorts by `major` first.
pub(super) fn pack(major: u32, minor: u32) -> u64 {
    u64::from(major) << 32 | u64::from(minor)
}

pub(super) fn unpack(packed: u64) -> (u32, u32) {
    ((packed >> 32) as u32, packed as u32)
}

fn subscribers(group: &Group, roster: &[usize]) -> Result<Vec<Rc<[Rank]>>, AssignError> {
    let mut subscribers = vec![Vec::new(); group.topics.len()];
    // If all subscribe alike, the first stands for them and their topics share one list.
    let mut pairs = group.members.windows(2);
    let is_alike = pairs.all(|pair| same_topics(&pair[0].topics, &pair[1].topics));
    let heard = if is_alike { 1 } else { roster.len() };
    for (rank, &index) in (0..).zip(roster).take(heard) {
        let member = &group.members[index];
        for topic in &member.topics {
            let Some(ranks) = subscribers.get_mut(topic.index()) else {
                return Err(AssignError(Flaw::UnlistedTopic(member.id.clone())));
            };
            if ranks.last() != Some(&rank) {
                ranks.push(rank);
            }
        }
    }
    let everyone: Rc<[Rank]> = (0..roster.len() as Rank).collect();
    let listed = |ranks: &Vec<Rank>| match ranks[..] {
        [_] if is_alike => everyone.clone(),
        _ => ranks[..].into(),
    };
    Ok(subscribers.iter().map(listed).collect())
}

/// Without an early exit, so that it compiles to vector instructions.
fn same_topics(a: &[TopicId], b: &[TopicId]) -> bool {
    a.len() == b.len() && a.iter().zip(b).fold(0, |bits, (a, b)| bits | a.0 ^ b.0) == 0
}

fn starts(group: &Group, subscribers: &[Rc<[Rank]>]) -> Result<Vec<usize>, AssignError> {
    let mut starts = vec![0];
    let mut total = 0;
    for (topic, subscribers) in group.topics.iter().zip(subscribers) {
        if !subscribers.is_empty() {
            total += u64::from(topic.partitions);
        }
        if total > MAX_PARTITIONS {
            return Err(AssignError(Flaw::TooManyToAssign(MAX_PARTITIONS)));
        }
        starts.push(total as usize);
    }
    Ok(starts)
}
