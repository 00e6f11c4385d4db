//! The classic protocol's group: who is in it, and for how long. The rules are those of Kafka's
//! `GroupMetadataManager` and `ClassicGroup`.

mod join;
mod members;
mod rebalance;
mod written;

use std::rc::Rc;

pub(crate) use members::{Member, Members};

use super::migration::Migrant;
use super::{Peer, Turn};
use crate::model::{
    BrokerConfig, ConsumerId, ErrorCode, GroupState, Identity, LeaveReason, MemberId, Millis,
    Response, SortedMap, Strategy,
};
use crate::trace::{Cause, CoordinatorFact, Removal};
use written::Written;

#[derive(Clone, Debug)]
pub(crate) struct ClassicGroup {
    broker: Rc<BrokerConfig>,
    pub state: GroupState,
    pub generation: u32,
    pub leader: Option<MemberId>,
    pub strategy: Option<Strategy>,
    pub members: Members,
    /// Some stored assignment carries user data, for which KIP-848 has no place.
    pub has_user_data: bool,
    /// Ids handed out with MEMBER_ID_REQUIRED and not yet used. They hold the barrier.
    pub pending: SortedMap<MemberId, PendingMember>,
    /// When the join phase, or the wait for SyncGroups, runs out.
    pub phase_ends: Option<Millis>,
    pub initial_delay: Option<InitialDelay>,
    /// LeaveGroups that wait behind a held request on their connection.
    queued_leaves: Vec<(MemberId, LeaveReason)>,
    /// Something that decides who may commit has changed.
    changed: bool,
    written: Rc<Written>,
}

#[derive(Clone, Debug)]
pub(crate) struct PendingMember {
    pub consumer: ConsumerId,
    id: Rc<str>,
    expires: Millis,
}

#[derive(Clone, Debug)]
pub(crate) struct InitialDelay {
    /// How much longer it may be extended.
    allowance: Millis,
    has_newcomer: bool,
}

impl ClassicGroup {
    pub fn new(broker: Rc<BrokerConfig>) -> Self {
        Self {
            broker,
            state: GroupState::Empty,
            generation: 0,
            leader: None,
            strategy: None,
            members: Members::default(),
            has_user_data: false,
            pending: SortedMap::new(),
            phase_ends: None,
            initial_delay: None,
            queued_leaves: Vec::new(),
            changed: true,
            written: Rc::default(),
        }
    }

    /// Goes on from a KIP-848 group. The first member leads, though nobody tells it so.
    pub(super) fn take_in(&mut self, migrants: Vec<Migrant>, generation: u32, now: Millis) {
        self.leader = migrants.first().map(|it| it.member);
        for migrant in migrants {
            let member = migrant.member;
            self.members.insert(migrant);
            self.renew_session(member, now);
        }
        (self.state, self.generation) = (GroupState::Stable, generation);
        self.strategy = Some(self.members.vote());
        self.write();
    }

    /// Those who wait for a JoinGroup or a SyncGroup are told to join again.
    pub(super) fn turn_away_waiters(&mut self, turn: &mut Turn) {
        for id in self.members.in_hash_order() {
            let member = self.members.known(id);
            if member.is_waiting() {
                refuse_held(member, ErrorCode::RebalanceInProgress, turn);
                self.members.stop_waiting(id, turn.now);
            }
        }
    }

    /// Gives up its members to a KIP-848 group, with the LeaveGroups that it has yet to read.
    pub(super) fn dissolve(&mut self) -> (Vec<Migrant>, Vec<(MemberId, LeaveReason)>) {
        let ids = self.members.in_hash_order().into_iter();
        let migrants = ids.map(|id| self.members.known(id).migrant(id));
        (migrants.collect(), std::mem::take(&mut self.queued_leaves))
    }

    pub(super) fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub(super) fn next_timer(&self) -> Option<Millis> {
        let pending = self.pending.values().map(|member| member.expires);
        pending
            .chain(self.members.next_expiry())
            .chain(self.phase_ends)
            .min()
    }

    pub(super) fn on_timer(&mut self, turn: &mut Turn) {
        self.pending.retain(|member| member.expires > turn.now);
        while let Some(member) = self.members.take_expired(turn.now) {
            self.expel(member, Removal::SessionExpired, turn);
        }
        if self.phase_ends.take_if(|ends| *ends <= turn.now).is_some() {
            self.on_phase_timeout(turn);
        }
        self.open_barrier_if_complete(turn);
    }

    pub(super) fn heartbeat(&mut self, who: &Identity, now: Millis) -> Result<(), ErrorCode> {
        self.identify(who)?;
        self.renew_session(who.member, now);
        match self.state {
            GroupState::PreparingRebalance => Err(ErrorCode::RebalanceInProgress),
            _ => Ok(()),
        }
    }

    pub(super) fn leave(&mut self, member: MemberId, reason: LeaveReason, turn: &mut Turn) {
        if self.members.get(member).is_some_and(Member::is_waiting) {
            return self.queued_leaves.push((member, reason));
        }
        self.pending.remove(&member);
        self.expel(member, reason.into(), turn);
        self.open_barrier_if_complete(turn);
    }

    /// A broker reads a connection's next request only once it has answered the last.
    pub(super) fn read_queued_leaves(&mut self, turn: &mut Turn) {
        let is_free = |members: &Members, id| !members.get(id).is_some_and(Member::is_waiting);
        while let Some(index) =
            (self.queued_leaves.iter()).position(|it| is_free(&self.members, it.0))
        {
            let (member, reason) = self.queued_leaves.remove(index);
            self.leave(member, reason, turn);
        }
    }

    pub(super) fn may_commit(&self, who: Option<&Identity>) -> Result<(), ErrorCode> {
        match (who, self.state) {
            (None, GroupState::Empty) => Ok(()),
            (None, _) => Err(ErrorCode::UnknownMemberId),
            (Some(who), GroupState::CompletingRebalance) => {
                self.identify(who).and(Err(ErrorCode::RebalanceInProgress))
            }
            (Some(who), _) => self.identify(who),
        }
    }

    /// When it expires, and its timeout; if the member's heartbeats and commits are all accepted.
    pub(super) fn session_at_rest(&self, who: &Identity) -> Option<(Millis, Millis)> {
        let member = self.members.get(who.member)?;
        let is_accepted = self.state == GroupState::Stable && self.identify(who).is_ok();
        is_accepted.then_some((member.expiry()?, member.session_timeout))
    }

    pub(super) fn quiet_until(&self, is_heard: &dyn Fn(MemberId, ConsumerId) -> bool) -> Millis {
        let silent = (self.members.iter()).filter(|(id, it)| !is_heard(*id, it.consumer));
        let expiries = silent.filter_map(|(_, it)| it.expiry());
        let pending = self.pending.values().map(|member| member.expires);
        (expiries.chain(pending).chain(self.phase_ends)).fold(Millis::MAX, Millis::min)
    }

    pub(super) fn renew_session(&mut self, member: MemberId, now: Millis) {
        self.members.renew_session(member, now);
    }

    /// Whether the member's partitions are still its own.
    pub fn entitles(&self, member: MemberId) -> bool {
        self.members
            .get(member)
            .is_some_and(|member| !member.missed_generation)
    }

    fn identify(&self, who: &Identity) -> Result<(), ErrorCode> {
        self.members
            .recognise(who.member, who.instance_id.as_deref())?;
        if who.generation == self.generation {
            Ok(())
        } else {
            Err(ErrorCode::IllegalGeneration)
        }
    }

    /// Removes a member, and rebalances without it.
    fn expel(&mut self, member: MemberId, why: Removal, turn: &mut Turn) {
        if let Some(consumer) = self.remove(member, why, turn) {
            self.start_rebalance(Cause::MemberRemoved(why), consumer, turn);
        }
    }

    fn remove(&mut self, id: MemberId, why: Removal, turn: &mut Turn) -> Option<ConsumerId> {
        let member = self.members.remove(id)?;
        refuse_held(&member, ErrorCode::UnknownMemberId, turn);
        if self.leader == Some(id) {
            self.leader = self.members.in_hash_order().first().copied();
        }
        self.changed = true;
        turn.tell(CoordinatorFact::MemberRemoved(member.consumer, why));
        Some(member.consumer)
    }
}

fn refuse_held(member: &Member, error: ErrorCode, turn: &mut Turn) {
    let held: [(Option<Peer>, Response); 2] = [
        (member.held_join(), Response::Join(Err(error))),
        (member.held_sync, Response::Sync(Err(error))),
    ];
    for (peer, response) in held {
        if let Some(peer) = peer {
            turn.send(peer, response);
        }
    }
}
