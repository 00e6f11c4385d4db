//! The topics and members that a scenario starts with, filled in where the output is silent.

use std::collections::BTreeSet;

use super::assumptions::Assumer;
use super::pods::Cluster;
use super::{Note, Origin, membership};
use crate::import::facts::{is_internal, numbered};
use crate::import::{Basis, Facts, Group, Member, State};
use crate::model::{Partition, TopicId};
use crate::problem::{Flaw, Problem};
use crate::scenario::{TopicSpec, limits, values};

const USUAL_PARTITIONS: u32 = 6;

pub(super) struct Shape {
    pub topics: Vec<TopicSpec>,
    /// What they own refers to `topics`.
    pub members: Vec<Member>,
    pub notes: Vec<Note>,
    /// What to call a topic that no output names, apart from other groups' such topics.
    stand_in: String,
}

impl Shape {
    pub fn of(
        facts: &Facts,
        group: &Group,
        cluster: &Cluster,
        assumer: &mut Assumer,
    ) -> Result<Self, Problem> {
        let place = facts
            .groups
            .iter()
            .position(|it| it.name == group.name)
            .filter(|_| facts.groups.len() > 1);
        let stand_in = place.map_or("topic".to_owned(), |place| format!("unnamed-{}", place + 1));
        let mut shape = Self {
            topics: Vec::new(),
            members: group.members.clone(),
            notes: Vec::new(),
            stand_in,
        };
        shape.count_members(group, cluster, assumer)?;
        let unused = membership::settle_static(group, &mut shape.members, assumer)?;
        shape.notes.extend(unused);
        if group.topics.is_empty() {
            shape.assume_topics(facts, group, assumer)?;
        } else {
            shape.take_topics(facts, group)?;
        }
        if shape.members.len() != group.members.len().max(group.member_count as usize) {
            shape.members.iter_mut().for_each(|it| it.owns.clear());
        }
        Ok(shape)
    }

    pub fn partitions(&self) -> impl Iterator<Item = Partition> {
        self.topics.iter().enumerate().flat_map(|(index, spec)| {
            (0..spec.partitions).map(move |number| Partition {
                topic: TopicId::from_index(index),
                number,
            })
        })
    }

    pub fn is_assigned(&self) -> bool {
        self.members.iter().any(|it| !it.owns.is_empty())
    }

    fn count_members(
        &mut self,
        group: &Group,
        cluster: &Cluster,
        assumer: &mut Assumer,
    ) -> Result<(), Problem> {
        let (seen, known) = (
            self.members.len(),
            group.member_count.max(self.members.len() as u32),
        );
        let count = membership::count(group, cluster.size);
        let is_invented = count.1.origin != Origin::Read;
        let count = assumer.take("consumers", count, |it| {
            values::count(it, 0, limits::CONSUMERS.into())
        })? as usize;
        self.members.truncate(count);
        let is_static = seen > 0 && group.members.iter().all(|it| it.is_static);
        let mut taken: BTreeSet<String> = self.members.iter().map(|it| it.name.clone()).collect();
        // After the others, where Range and RoundRobin put those that they leave idle.
        let stem = if seen > 0 { "unlisted-" } else { "C" };
        let mut names = (0..).map(|place| numbered(stem, place, count.saturating_sub(seen)));
        let threads = cluster
            .pods
            .as_ref()
            .map_or(1, |pods| pods.threads as usize);
        for place in seen..count {
            let name = names
                .find(|it| taken.insert(it.clone()))
                .unwrap_or_default();
            self.members.push(Member {
                stem: name.clone(),
                name,
                is_static,
                process: seen + (place - seen) / threads,
                ..Member::default()
            });
        }
        let has_one_each = group
            .members
            .iter()
            .any(|it| it.owns.len() <= group.topics.len());
        self.notes.extend(match count {
            0 => Some(Note::Empty),
            _ if is_invented => Some(Note::Invented),
            _ if seen == 0 || count != known as usize => None,
            _ if count > seen => Some(Note::Unlisted(count - seen)),
            _ => (!group.is_count_whole && has_one_each).then_some(Note::IdleUnseen),
        });
        Ok(())
    }

    fn take_topics(&mut self, facts: &Facts, group: &Group) -> Result<(), Problem> {
        let owned: BTreeSet<TopicId> = group
            .members
            .iter()
            .flat_map(|it| &it.owns)
            .map(|it| it.topic)
            .collect();
        let counts = facts.partition_counts();
        let is_settled = !owned.is_empty() && group.state != Some(State::Rebalancing);
        let (mut places, mut abandoned, mut kept) = (Vec::new(), Vec::new(), Vec::new());
        for (index, topic) in group.topics.iter().enumerate() {
            places.push(TopicId::from_index(kept.len()));
            if is_settled && !owned.contains(&TopicId::from_index(index)) {
                abandoned.push(topic.name.clone());
            } else {
                self.topics
                    .push(TopicSpec::new(&topic.name, counts[&topic.name]));
                kept.push(topic);
            }
        }
        self.check_size()?;
        let is_read = |name: &String| {
            group
                .topics
                .binary_search_by(|it| it.name.cmp(name))
                .is_ok()
        };
        let unread: Vec<String> = facts
            .topics
            .keys()
            .filter(|it| !is_read(it) && !is_internal(it))
            .cloned()
            .collect();
        self.notes
            .extend((!unread.is_empty()).then_some(Note::UnreadTopics(unread)));
        for (spec, topic) in self
            .topics
            .iter_mut()
            .zip(kept)
            .filter(|(_, it)| it.lags.iter().any(|lag| lag.1 > 0))
        {
            spec.backlogs = vec![0; spec.partitions as usize];
            for &(number, lag) in &topic.lags {
                // The tool reads the two offsets at different times, so lag may be below zero.
                spec.backlogs[number as usize] = lag.clamp(0, limits::BACKLOG as i64) as u64;
            }
            spec.backlog = spec.backlogs.iter().sum();
        }
        let partitions = self.members.iter_mut().flat_map(|it| &mut it.owns);
        partitions.for_each(|it| it.topic = places[it.topic.index()]);
        self.notes
            .extend((!abandoned.is_empty()).then_some(Note::Abandoned(abandoned)));
        Ok(())
    }

    fn assume_topics(
        &mut self,
        facts: &Facts,
        group: &Group,
        assumer: &mut Assumer,
    ) -> Result<(), Problem> {
        let counts = facts.partition_counts();
        let described = facts.topics.iter().filter(|(name, _)| !is_internal(name));
        self.topics = described
            .map(|(name, _)| TopicSpec::new(name, counts[name]))
            .collect();
        let held: u64 = self
            .members
            .iter()
            .filter_map(|it| it.held)
            .map(u64::from)
            .sum();
        let total: u64 = self.topics.iter().map(|it| u64::from(it.partitions)).sum();
        if self.members.iter().any(|it| !it.unnamed.is_empty()) {
            self.place_unnamed();
            self.notes.push(Note::UnnamedTopics);
            return self.check_size();
        }
        if total > 0 && (held == 0 || held == total) {
            self.notes.push(Note::EveryTopic);
            return self.check_size();
        }
        let usual = u64::from(USUAL_PARTITIONS).max(self.members.len() as u64);
        let count = if held > 0 {
            (held, Basis::read(group.members_place))
        } else {
            (usual, Origin::Assumed.into())
        };
        let count = assumer.take("partitions", count, |it| {
            values::count(it, 1, limits::PARTITIONS.into())
        })?;
        self.topics = vec![TopicSpec::new(&self.stand_in, count as u32)];
        self.notes.push(Note::UnnamedTopics);
        let mut numbers = (0..count as u32).map(|number| Partition {
            topic: TopicId(0),
            number,
        });
        for member in self.members.iter_mut().filter(|_| count == held) {
            member.owns = numbers
                .by_ref()
                .take(member.held.unwrap_or(0) as usize)
                .collect();
        }
        Ok(())
    }

    /// Puts each list of numbers in the first topic where no other member has them.
    fn place_unnamed(&mut self) {
        let mut taken: Vec<BTreeSet<u32>> = Vec::new();
        for member in &mut self.members {
            let mut next = 0;
            for numbers in &member.unnamed {
                let is_free = |topic: &usize| numbers.iter().all(|it| !taken[*topic].contains(it));
                let index = (next..taken.len().min(limits::TOPICS))
                    .find(is_free)
                    .unwrap_or(taken.len());
                taken.resize(taken.len().max(index + 1), BTreeSet::new());
                let topic = TopicId::from_index(index);
                let new = numbers
                    .iter()
                    .copied()
                    .filter(|it| taken[index].insert(*it));
                member
                    .owns
                    .extend(new.map(|number| Partition { topic, number }));
                next = index + 1;
            }
            member.owns.sort_unstable();
        }
        let topic = |(place, numbers): (usize, &BTreeSet<u32>)| {
            TopicSpec::new(
                &numbered(&format!("{}-", self.stand_in), place, taken.len()),
                numbers.last().map_or(1, |it| it + 1),
            )
        };
        self.topics = taken.iter().enumerate().map(topic).collect();
    }

    fn check_size(&self) -> Result<(), Problem> {
        let partitions: u64 = self.topics.iter().map(|it| u64::from(it.partitions)).sum();
        if self.topics.len() > limits::TOPICS || partitions > limits::PARTITIONS.into() {
            let flaw = Flaw::GroupTooLarge {
                topics: self.topics.len(),
                partitions,
                most_topics: limits::TOPICS,
                most_partitions: limits::PARTITIONS,
            };
            return Err(flaw.into());
        }
        Ok(())
    }

    /// Gives each partition without an owner to the member with the fewest. Says how many.
    pub fn fill_gaps(&mut self) -> usize {
        let owned: BTreeSet<Partition> = self
            .members
            .iter()
            .flat_map(|it| &it.owns)
            .copied()
            .collect();
        let gaps: Vec<Partition> = self.partitions().filter(|it| !owned.contains(it)).collect();
        let mut loads: BTreeSet<(usize, usize)> = self
            .members
            .iter()
            .map(|it| it.owns.len())
            .zip(0..)
            .collect();
        for partition in &gaps {
            let Some((load, place)) = loads.pop_first() else {
                break;
            };
            self.members[place].owns.push(*partition);
            loads.insert((load + 1, place));
        }
        self.members
            .iter_mut()
            .for_each(|it| it.owns.sort_unstable());
        gaps.len()
    }
}
