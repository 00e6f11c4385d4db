//! The target assignment: when it is out of date, and computing the next.

use std::rc::Rc;

use super::{ConsumerGroup, FIRST_EPOCH, Member};
use crate::assign::assignor;
use crate::coordinator::Turn;
use crate::model::{
    Client, CompactSort, ConsumerId, Draws, LATENCY, LeaderView, MemberId, MemberInfo,
    MemberMetadata, Metadata, Strategy, Topics, java,
};
use crate::trace::{Cause, CoordinatorFact};

impl ConsumerGroup {
    /// The coordinator knows the topics at once, but looks at them only on a heartbeat.
    pub(super) fn notice_topics(&mut self, by: ConsumerId, turn: &mut Turn) {
        let current = turn.log.metadata();
        if Rc::ptr_eq(&self.metadata, current) {
            return;
        }
        if self.has_missed(current) {
            self.raise_epoch(Cause::MetadataChanged, by, turn);
        }
        self.metadata = current.clone();
    }

    /// Whether a heartbeat will find something new about its topics. A classic one does not look.
    pub fn is_outdated_by(&self, current: &Metadata) -> bool {
        let is_stale = (!Rc::ptr_eq(&self.metadata, current) && self.has_missed(current))
            || self.has_stale_patterns(current);
        is_stale && !self.is_all_classic()
    }

    fn has_missed(&self, current: &Metadata) -> bool {
        let is_subscribed = |name: &str| {
            let wants = self.members.values().map(|it| &it.profile.wants);
            wants
                .filter_map(|it| self.patterns.topics_for(it))
                .any(|it| it.covers(name))
        };
        current.iter().enumerate().any(|(index, topic)| {
            let known = self.metadata.get(index).map_or(0, |it| it.partitions);
            topic.partitions != known && is_subscribed(&topic.name)
        })
    }

    /// KIP-1263: changes that come close together wait for one target.
    pub(super) fn update_target(
        &mut self,
        strategy: Strategy,
        newcomer: Option<MemberId>,
        turn: &mut Turn,
    ) {
        // A given assignment waits until all who start together have joined.
        let given = turn.given.filter(|_| self.target_epoch == FIRST_EPOCH);
        if self.epoch == self.target_epoch
            || turn.now < self.next_target
            || (given.is_some() && turn.now <= LATENCY)
        {
            return;
        }
        let order = self.assignors_order(newcomer);
        let view = Rc::new(
            LeaderView {
                client: Client::Java,
                members: order.iter().map(|id| self.describe(*id)).collect(),
                metadata: self.metadata.clone(),
                topic_ids: self.topic_ids(turn),
                given: given.cloned(),
            }
            .without_stale_given(),
        );
        let shares = view
            .assign(strategy, assignor(strategy))
            .expect("the broker's assignors always answer");
        for (id, share) in order.into_iter().zip(shares) {
            self.member_mut(id).target = share;
        }
        (self.target_epoch, self.strategy, self.is_target_open) =
            (self.epoch, Some(strategy), true);
        self.next_target = turn.now + self.broker.consumer.assignment_interval;
        let target = self
            .members
            .values()
            .map(|it| (it.consumer, it.target.clone()));
        turn.tell(CoordinatorFact::TargetAssigned {
            epoch: self.epoch,
            strategy,
            view,
            target: target.collect(),
        });
    }

    /// That of the broker's own table, which the member who is joining has yet to enter.
    pub(super) fn assignors_order(&self, newcomer: Option<MemberId>) -> Vec<MemberId> {
        let stored = self.members.iter().filter(|(id, _)| Some(**id) != newcomer);
        let mut ranked: Vec<(u32, u32)> = stored.map(|(id, it)| (it.admitted_as, id.0)).collect();
        ranked.compact_sort();
        let texts: Vec<&str> = ranked
            .iter()
            .map(|it| &*self.known(MemberId(it.1)).profile.id)
            .collect();
        let order = java::timeline_order(&texts, self.peak).into_iter();
        order
            .map(|index| MemberId(ranked[index].1))
            .chain(newcomer)
            .collect()
    }

    /// The assignor starts from the last target, and not from what members hold.
    fn describe(&mut self, id: MemberId) -> Rc<MemberInfo> {
        let member = self.members.get_mut(&id).expect("it is in the table");
        let topics = self.patterns.topics_for(&member.profile.wants).cloned();
        let topics = topics.unwrap_or_else(|| Topics::Named(Rc::default()));
        member.described.take_if(|last| {
            let is_same = last.member == id && last.metadata.topics == topics;
            !(is_same && Rc::ptr_eq(&last.metadata.owned, &member.target))
        });
        let described = member.described.get_or_insert_with(|| {
            Rc::new(MemberInfo {
                member: id,
                consumer: member.consumer,
                id: member.profile.id.clone(),
                instance_id: member.profile.instance_id.clone(),
                metadata: Rc::new(MemberMetadata {
                    name: member.profile.name.clone(),
                    client: Client::Java,
                    strategies: Vec::new(),
                    topics,
                    rack: None,
                    owned: member.target.clone(),
                    generation: None,
                    remembered: None,
                }),
            })
        });
        described.clone()
    }

    /// A topic that is created again gets another id.
    fn topic_ids(&mut self, turn: &Turn) -> Rc<[u128]> {
        let topics = &self.metadata;
        if self.topic_ids.len() < topics.len() {
            let new = (self.topic_ids.len()..topics.len()).map(|index| {
                let name = &topics[index].name;
                let nth = topics[..=index]
                    .iter()
                    .filter(|it| it.name == *name)
                    .count();
                let drawn = Draws::new(self.seed, &["topic", name], nth as u32).wide();
                turn.known_ids.topic(name, nth).unwrap_or(drawn)
            });
            self.topic_ids = self.topic_ids.iter().copied().chain(new).collect();
        }
        self.topic_ids.clone()
    }

    pub(super) fn close_target_if_reached(&mut self, turn: &mut Turn) {
        let is_behind = |it: &Member| !it.has_reached(self.epoch);
        let known = self.straggler.and_then(|id| self.members.get(&id));
        if !self.is_target_open || self.epoch > self.target_epoch || known.is_some_and(is_behind) {
            return;
        }
        // From the back, since those who started together take their steps from the front.
        let mut members = self.members.iter();
        self.straggler = members.rfind(|(_, it)| is_behind(it)).map(|(id, _)| *id);
        if self.straggler.is_none() {
            self.is_target_open = false;
            turn.tell(CoordinatorFact::TargetReached { epoch: self.epoch });
        }
    }
}
