//! The members of a classic group, and their session timers.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use crate::coordinator::Peer;
use crate::coordinator::migration::Migrant;
use crate::model::time::MINUTE;
use crate::model::{
    ConsumerId, ErrorCode, MemberId, MemberInfo, MemberMetadata, Millis, Partitions, SortedMap,
    Strategy, java,
};

/// How long a newcomer's first JoinGroup may be held. Kafka has no setting for it.
const NEWCOMER_TIMEOUT: Millis = 5 * MINUTE;

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub consumer: ConsumerId,
    pub id: Rc<str>,
    pub instance_id: Option<Rc<str>>,
    pub session_timeout: Millis,
    pub rebalance_timeout: Millis,
    pub metadata: Rc<MemberMetadata>,
    pub assignment: Partitions,
    pub held_sync: Option<Peer>,
    pub owes_sync: bool,
    /// A static member that stayed in the group without rejoining.
    pub missed_generation: bool,
    held_join: Option<Peer>,
    is_newcomer: bool,
    expires: Millis,
    /// The earliest entry for this member in the queue of expiry checks.
    checked_at: Option<Millis>,
}

impl Member {
    pub fn held_join(&self) -> Option<Peer> {
        self.held_join
    }

    /// When it will be removed unless it is heard from. Never while it waits for an answer.
    pub fn expiry(&self) -> Option<Millis> {
        (self.is_newcomer || !self.is_waiting()).then_some(self.expires)
    }

    pub(super) fn migrant(&self, member: MemberId) -> Migrant {
        Migrant {
            member,
            consumer: self.consumer,
            id: self.id.clone(),
            instance_id: self.instance_id.clone(),
            session_timeout: self.session_timeout,
            rebalance_timeout: self.rebalance_timeout,
            metadata: self.metadata.clone(),
            assignment: self.assignment.clone(),
            missed_generation: self.missed_generation,
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.held_join.is_some() || self.held_sync.is_some()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Members {
    /// Ids rise, so this is nearly the order in which members were added.
    by_id: SortedMap<MemberId, Member>,
    by_instance: SortedMap<Rc<str>, MemberId>,
    supporters: SortedMap<Strategy, usize>,
    joined: usize,
    /// A renewed session is requeued when its old time comes, so a heartbeat costs no reordering.
    checks: BinaryHeap<Reverse<(Millis, MemberId)>>,
}

impl Members {
    pub fn len(&self) -> usize {
        self.by_id.len()
    }

    pub fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    /// How many wait at the barrier.
    pub fn joined(&self) -> usize {
        self.joined
    }

    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.by_id.get(&id)
    }

    pub(super) fn known(&mut self, id: MemberId) -> &mut Member {
        self.by_id
            .get_mut(&id)
            .expect("the caller has recognised this member")
    }

    pub fn iter(&self) -> impl Iterator<Item = (MemberId, &Member)> {
        self.by_id.iter().map(|(id, member)| (*id, member))
    }

    pub(in crate::coordinator) fn roster(&self) -> Vec<(MemberId, ConsumerId)> {
        self.iter().map(|(id, it)| (id, it.consumer)).collect()
    }

    pub(super) fn ids(&self, wanted: impl Fn(&Member) -> bool) -> Vec<MemberId> {
        self.iter()
            .filter(|(_, member)| wanted(member))
            .map(|(id, _)| id)
            .collect()
    }

    pub(super) fn in_hash_order(&self) -> Vec<MemberId> {
        let (ids, texts): (Vec<_>, Vec<&str>) = self.iter().map(|(id, it)| (id, &*it.id)).unzip();
        java::hash_order(&texts)
            .into_iter()
            .map(|index| ids[index])
            .collect()
    }

    pub(super) fn for_leader(&self) -> Rc<[Rc<MemberInfo>]> {
        let infos = self.in_hash_order().into_iter().map(|id| {
            let member = &self.by_id[&id];
            MemberInfo {
                member: id,
                consumer: member.consumer,
                id: member.id.clone(),
                instance_id: member.instance_id.clone(),
                metadata: member.metadata.clone(),
            }
        });
        infos.map(Rc::new).collect()
    }

    pub fn with_instance_id(&self, instance_id: Option<&str>) -> Option<MemberId> {
        self.by_instance.get(instance_id?).copied()
    }

    pub(super) fn recognise(
        &self,
        id: MemberId,
        instance_id: Option<&str>,
    ) -> Result<(), ErrorCode> {
        if self.by_id.contains_key(&id) {
            Ok(())
        } else if self.with_instance_id(instance_id).is_some() {
            Err(ErrorCode::FencedInstanceId)
        } else {
            Err(ErrorCode::UnknownMemberId)
        }
    }

    pub fn all_support(&self, strategy: Strategy) -> bool {
        self.supporters.get(&strategy).copied().unwrap_or(0) == self.len()
    }

    /// Each member votes for the first of its strategies that all support.
    pub(super) fn vote(&self) -> Strategy {
        let mut tally: SortedMap<Strategy, usize> = SortedMap::new();
        for (_, member) in self.iter() {
            let choice = member
                .metadata
                .strategies
                .iter()
                .find(|it| self.all_support(**it));
            *tally.get_or_default(*choice.expect("a join without a common strategy is refused")) +=
                1;
        }
        let tally: Vec<_> = tally.into_iter().collect();
        let names: Vec<&str> = tally.iter().map(|(strategy, _)| strategy.name()).collect();
        let in_hash_order = java::hash_order(&names)
            .into_iter()
            .map(|index| tally[index]);
        let winner = in_hash_order.min_by_key(|(_, votes)| Reverse(*votes));
        winner.expect("only a group with members votes").0
    }

    pub(super) fn longest_rebalance_timeout(&self) -> Millis {
        self.iter()
            .map(|(_, member)| member.rebalance_timeout)
            .max()
            .unwrap_or(0)
    }

    /// Adds a member, with its JoinGroup held.
    pub(super) fn add(&mut self, newcomer: Migrant, from: Peer, now: Millis) {
        let id = newcomer.member;
        self.insert(newcomer);
        let member = self.known(id);
        (member.held_join, member.is_newcomer) = (Some(from), true);
        self.joined += 1;
        self.expire_at(id, now + NEWCOMER_TIMEOUT);
    }

    pub(super) fn insert(&mut self, it: Migrant) {
        if let Some(instance_id) = &it.instance_id {
            self.by_instance.insert(instance_id.clone(), it.member);
        }
        self.count_support(&it.metadata, 1);
        let member = Member {
            consumer: it.consumer,
            id: it.id,
            instance_id: it.instance_id,
            session_timeout: it.session_timeout,
            rebalance_timeout: it.rebalance_timeout,
            metadata: it.metadata,
            assignment: it.assignment,
            held_sync: None,
            owes_sync: false,
            missed_generation: it.missed_generation,
            held_join: None,
            is_newcomer: false,
            expires: 0,
            checked_at: None,
        };
        self.by_id.insert(it.member, member);
    }

    /// A static member's new process is not held to the newcomer's time limit.
    pub(super) fn inherit(&mut self, id: MemberId, old: Member) {
        let member = self.known(id);
        (member.assignment, member.owes_sync, member.is_newcomer) =
            (old.assignment, old.owes_sync, false);
    }

    pub(super) fn remove(&mut self, id: MemberId) -> Option<Member> {
        let member = self.by_id.remove(&id)?;
        if let Some(instance_id) = &member.instance_id {
            self.by_instance.remove(instance_id);
        }
        self.count_support(&member.metadata, -1);
        self.joined -= usize::from(member.held_join.is_some());
        Some(member)
    }

    fn count_support(&mut self, metadata: &MemberMetadata, change: isize) {
        for strategy in &metadata.strategies {
            let count = self.supporters.get_or_default(*strategy);
            *count = count.saturating_add_signed(change);
        }
    }

    /// A process never changes its timeouts, so only the metadata is replaced.
    pub(super) fn hold_join(&mut self, id: MemberId, from: Peer, metadata: Rc<MemberMetadata>) {
        self.count_support(&metadata, 1);
        let member = self.known(id);
        let earlier = std::mem::replace(&mut member.metadata, metadata);
        let was_absent = member.held_join.replace(from).is_none();
        self.count_support(&earlier, -1);
        self.joined += usize::from(was_absent);
    }

    /// Restarts the session, and says whom to answer if a JoinGroup was held.
    pub(super) fn release_join(&mut self, id: MemberId, now: Millis) -> Option<Peer> {
        let member = self.known(id);
        let peer = member.held_join.take();
        (member.is_newcomer, member.missed_generation) = (false, peer.is_none());
        self.joined -= usize::from(peer.is_some());
        self.renew_session(id, now);
        peer
    }

    pub(super) fn stop_waiting(&mut self, id: MemberId, now: Millis) {
        let member = self.known(id);
        member.held_sync = None;
        let had_joined = member.held_join.take().is_some();
        self.joined -= usize::from(had_joined);
        self.renew_session(id, now);
    }

    pub(super) fn renew_session(&mut self, id: MemberId, now: Millis) {
        let timeout = self.known(id).session_timeout;
        self.expire_at(id, now + timeout);
    }

    fn expire_at(&mut self, id: MemberId, at: Millis) {
        let member = self.known(id);
        member.expires = at;
        if member.checked_at.is_none_or(|check| at < check) {
            member.checked_at = Some(at);
            self.checks.push(Reverse((at, id)));
        }
    }

    pub(super) fn next_expiry(&self) -> Option<Millis> {
        self.checks.peek().map(|Reverse((at, _))| *at)
    }

    pub(super) fn take_expired(&mut self, now: Millis) -> Option<MemberId> {
        while self.next_expiry()? <= now {
            let Reverse((at, id)) = self.checks.pop()?;
            let Some(member) = self
                .by_id
                .get_mut(&id)
                .filter(|it| it.checked_at == Some(at))
            else {
                continue;
            };
            member.checked_at = None;
            match member.expiry() {
                Some(expiry) if expiry <= now => return Some(id),
                Some(expiry) => self.expire_at(id, expiry),
                None => {}
            }
        }
        None
    }
}
