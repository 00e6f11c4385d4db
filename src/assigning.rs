//! Runs an assignor on what a leader, or a coordinator under KIP-848, knows of its group.

use std::rc::Rc;

use crate::assign::{self, AssignError, Assignor, TopicUuid};
use crate::model::{
    ConsumerId, LeaderView, MemberInfo, Partition, Partitions, SortedMap, Strategy, TopicId, Topics,
};

impl LeaderView {
    /// The assignor's input.
    pub fn group(&self, strategy: Strategy) -> assign::Group {
        let topics = self.metadata.iter().map(|topic| assign::Topic {
            name: topic.name.to_string(),
            partitions: topic.partitions,
            racks: topic.racks.to_vec(),
        });
        let mut topics: Vec<_> = topics.collect();
        let existing = (0..)
            .map(TopicId)
            .zip(self.metadata.iter())
            .filter(|(_, it)| it.partitions > 0);
        let mut ids: SortedMap<&str, TopicId> =
            existing.map(|(id, topic)| (&*topic.name, id)).collect();
        // The broker tells equal subscriptions by their names, whether or not the topics exist.
        for member in self.members.iter().filter(|_| strategy.is_server_side()) {
            let Topics::Named(names) = &member.metadata.topics else {
                continue;
            };
            for name in names.iter() {
                ids.get_or_insert_with(name, || {
                    topics.push(assign::Topic {
                        name: name.clone(),
                        ..Default::default()
                    });
                    TopicId::from_index(topics.len() - 1)
                });
            }
        }
        let members = self
            .members
            .iter()
            .map(|member| describe(member, strategy, &ids, self.metadata.len()));
        assign::Group {
            topics,
            members: members.collect(),
        }
    }

    /// The ids of the topics of a [`group`](Self::group).
    pub fn topic_ids(&self, group: &assign::Group) -> Vec<TopicUuid> {
        let id = |index| TopicUuid(self.topic_ids.get(index).copied().unwrap_or(index as u128));
        (0..group.topics.len()).map(id).collect()
    }

    /// The members, in the order of [`group`](Self::group).
    pub fn consumers(&self) -> impl Iterator<Item = ConsumerId> {
        self.members.iter().map(|member| member.consumer)
    }

    /// Whether the scenario gave this assignment, so that no assignor made it.
    pub fn is_given(&self) -> bool {
        self.given.is_some()
    }

    /// Drops a given assignment that an owner's absence or restart, or a changed topic, has overtaken, so that
    /// the strategy decides.
    pub(crate) fn without_stale_given(mut self) -> Self {
        let Some(given) = &self.given else {
            return self;
        };
        let mut usable = 0;
        for (consumer, share) in given.iter() {
            // A consumer that has restarted can be a member twice.
            let mut members = self.members.iter().filter(|it| it.consumer == *consumer);
            let member = members.next().filter(|_| members.next().is_none());
            let is_usable = |partition: &Partition| {
                let topic = self.metadata.get(partition.topic.index());
                member.zip(topic).is_some_and(|(member, topic)| {
                    partition.number < topic.partitions
                        && member.metadata.topics.covers(&topic.name)
                })
            };
            if !share.iter().all(is_usable) {
                return Self {
                    given: None,
                    ..self
                };
            }
            usable += share.len() as u32;
        }
        let subscribed = self.metadata.iter().filter(|it| self.covers(&it.name));
        if usable != subscribed.map(|it| it.partitions).sum::<u32>() {
            self.given = None;
        }
        self
    }

    /// Each member's partitions.
    pub(crate) fn assign(
        &self,
        strategy: Strategy,
        assignor: &dyn Assignor,
    ) -> Result<Vec<Partitions>, AssignError> {
        if let Some(given) = &self.given {
            let share = |consumer| {
                given
                    .iter()
                    .find(|it| it.0 == consumer)
                    .map(|it| it.1.clone())
            };
            return Ok(self
                .consumers()
                .map(|it| share(it).unwrap_or_default())
                .collect());
        }
        let group = self.group(strategy);
        let assignment = assignor.assign_with_ids(&group, &self.topic_ids(&group))?;
        // An unchanged list stays shared with earlier rounds.
        let share = |(share, member): (Vec<Partition>, &Rc<MemberInfo>)| {
            let remembered = member.metadata.remembered.as_ref();
            let known = remembered.map_or(&member.metadata.owned, |it| &it.0);
            match **known == *share {
                true => known.clone(),
                false => share.into(),
            }
        };
        Ok(assignment
            .into_iter()
            .zip(self.members.iter())
            .map(share)
            .collect())
    }

    pub(crate) fn covers(&self, topic: &str) -> bool {
        self.members
            .iter()
            .any(|member| member.metadata.topics.covers(topic))
    }
}

fn describe(
    member: &MemberInfo,
    strategy: Strategy,
    existing: &SortedMap<&str, TopicId>,
    known: usize,
) -> assign::Member {
    let metadata = &member.metadata;
    let remembers = strategy == Strategy::Sticky || strategy.is_custom();
    let (claimed, generation) = match (remembers, &metadata.remembered) {
        (true, Some((partitions, generation))) => (&partitions[..], Some(*generation)),
        (true, None) => (&[][..], None),
        _ => (&metadata.owned[..], metadata.generation),
    };
    assign::Member {
        id: member.id.to_string(),
        name: Some(metadata.name.to_string()),
        instance_id: member.instance_id.as_deref().map(str::to_owned),
        rack: metadata.rack.clone(),
        topics: match &metadata.topics {
            Topics::Every => existing.values().copied().collect(),
            Topics::Named(names) => names
                .iter()
                .filter_map(|name| existing.get(name.as_str()))
                .copied()
                .collect(),
        },
        // A new leader's cache can be older than the last leader's.
        owned: claimed
            .iter()
            .copied()
            .filter(|it| it.topic.index() < known)
            .collect(),
        generation,
    }
}
