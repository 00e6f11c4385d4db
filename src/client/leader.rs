//! The leader's job: running the assignor for the whole group.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Consumer, Output, Turn};
use crate::assign;
use crate::model::{
    JoinResponse, LeaderView, MemberId, MemberInfo, Partitions, Strategy, TopicId, Topics,
};
use crate::trace::ConsumerFact;

impl Consumer {
    /// What this member puts in its SyncGroup: nothing, unless it leads.
    pub(super) fn lead(
        &mut self,
        response: &JoinResponse,
        turn: &mut Turn,
    ) -> Vec<(MemberId, Partitions)> {
        let Some(members) = response.members.clone() else {
            return Vec::new();
        };
        // Only topics beyond its own make it fetch metadata; otherwise it trusts its cache.
        let own = self.topics_in(&self.metadata);
        if members
            .iter()
            .any(|member| !includes(&own, &member.metadata.topics))
        {
            self.refresh_metadata(turn);
        }
        let view = Rc::new(LeaderView {
            members,
            metadata: self.metadata.clone(),
        });
        self.membership.watching = Some(view.clone());
        self.refresh_metadata_if_it_fails(turn);
        if response.skip_assignment {
            return Vec::new();
        }
        let strategy = response.strategy;
        let assignment = match turn.assignors.get(strategy).assign(&view.group(strategy)) {
            Ok(assignment) => assignment,
            Err(error) => {
                turn.out.push(Output::AssignorFailed(error));
                return Vec::new();
            }
        };
        let shares: Vec<Partitions> = assignment.into_iter().map(Partitions::from).collect();
        let consumers = view.members.iter().map(|member| member.consumer);
        self.membership.computed = Some(consumers.zip(shares.iter().cloned()).collect());
        let shares = view
            .members
            .iter()
            .map(|member| member.member)
            .zip(shares)
            .collect();
        turn.tell(ConsumerFact::Assigned { strategy, view });
        shares
    }
}

fn includes(own: &Topics, other: &Topics) -> bool {
    match (own, other) {
        (Topics::Every, _) => true,
        (_, Topics::Every) => false,
        (Topics::Named(own), Topics::Named(other)) => {
            own == other || other.iter().all(|it| own.contains(it))
        }
    }
}

impl LeaderView {
    /// The assignor's input.
    pub fn group(&self, strategy: Strategy) -> assign::Group {
        let topics = self.metadata.iter().map(|topic| assign::Topic {
            name: topic.name.to_string(),
            partitions: topic.partitions,
            racks: topic.racks.to_vec(),
        });
        let existing = (0..)
            .map(TopicId)
            .zip(self.metadata.iter())
            .filter(|(_, it)| it.partitions > 0);
        let existing: BTreeMap<&str, TopicId> =
            existing.map(|(id, topic)| (&*topic.name, id)).collect();
        let members = self
            .members
            .iter()
            .map(|member| describe(member, strategy, &existing, self.metadata.len()));
        assign::Group {
            topics: topics.collect(),
            members: members.collect(),
        }
    }

    /// The members, in the order of [`group`](Self::group).
    pub fn consumers(&self) -> impl Iterator<Item = crate::model::ConsumerId> {
        self.members.iter().map(|member| member.consumer)
    }

    pub(super) fn covers(&self, topic: &str) -> bool {
        self.members
            .iter()
            .any(|member| member.metadata.topics.covers(topic))
    }
}

fn describe(
    member: &MemberInfo,
    strategy: Strategy,
    existing: &BTreeMap<&str, TopicId>,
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
