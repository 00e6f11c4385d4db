//! JoinGroup: who is let in, and whether that starts a rebalance.

use std::rc::Rc;

use super::{ClassicGroup, PendingMember, refuse_held};
use crate::coordinator::migration::Migrant;
use crate::coordinator::{Ids, Peer, Turn};
use crate::model::{
    ErrorCode, GroupState, JoinReason, JoinRequest, JoinResponse, MemberId, Response,
};
use crate::trace::{Cause, CoordinatorFact, Removal};

impl ClassicGroup {
    pub(in crate::coordinator) fn join(
        &mut self,
        from: Peer,
        join: &JoinRequest,
        ids: &mut Ids,
        turn: &mut Turn,
    ) {
        if let Err(error) = self.admit(from, join, ids, turn) {
            turn.send(from, Response::Join(Err(error)));
        }
        self.open_barrier_if_complete(turn);
    }

    fn admit(
        &mut self,
        from: Peer,
        join: &JoinRequest,
        ids: &mut Ids,
        turn: &mut Turn,
    ) -> Result<(), ErrorCode> {
        if !self.has_room_for(join.member) {
            if let Some(member) = join.member {
                self.remove(member, Removal::GroupFull, turn);
            }
            return Err(ErrorCode::GroupMaxSizeReached);
        }
        // A static member's old entry counts here too, so it cannot switch to a foreign strategy.
        if !join
            .metadata
            .strategies
            .iter()
            .any(|it| self.members.all_support(*it))
        {
            return Err(ErrorCode::InconsistentGroupProtocol);
        }
        match join.member {
            None => self.first_join(from, join, ids, turn),
            Some(member) => match self.pending.remove(&member) {
                Some(pending) => self.add(member, pending.id, from, join, turn),
                None => {
                    self.members
                        .recognise(member, join.instance_id.as_deref())?;
                    self.rejoin(member, from, join, turn);
                }
            },
        }
        Ok(())
    }

    /// During a rebalance only those at the barrier count, so a slow incumbent can lose its place.
    fn has_room_for(&self, member: Option<MemberId>) -> bool {
        let member = member.and_then(|id| self.members.get(id));
        let (has_place, taken) = match self.state {
            GroupState::PreparingRebalance => (
                member.is_some_and(|it| it.held_join().is_some()),
                self.members.joined(),
            ),
            _ => (member.is_some(), self.members.len()),
        };
        has_place || (taken as u64) < self.broker.max_group_size
    }

    fn first_join(&mut self, from: Peer, join: &JoinRequest, ids: &mut Ids, turn: &mut Turn) {
        let client = join.instance_id.as_ref().unwrap_or(&join.client_id);
        let (member, id) = ids.prefixed(client, turn.known_ids);
        ids.told.insert(from.consumer, id.clone());
        if let Some(old) = self.members.with_instance_id(join.instance_id.as_deref()) {
            self.replace(old, (member, id), from, join, turn);
        } else if join.instance_id.is_some() {
            self.add(member, id, from, join, turn);
        } else {
            let (consumer, expires) = (from.consumer, turn.now + join.session_timeout);
            self.pending.insert(
                member,
                PendingMember {
                    consumer,
                    id,
                    expires,
                },
            );
            turn.send(from, Response::MemberIdRequired(member));
        }
    }

    fn add(
        &mut self,
        member: MemberId,
        id: Rc<str>,
        from: Peer,
        join: &JoinRequest,
        turn: &mut Turn,
    ) {
        self.members
            .add(Migrant::joining(member, id, from, join), from, turn.now);
        self.leader.get_or_insert(member);
        if let Some(delay) = &mut self.initial_delay {
            delay.has_newcomer = true;
        }
        turn.tell(CoordinatorFact::MemberAdded(from.consumer));
        self.start_rebalance(Cause::MemberJoined, from.consumer, turn);
    }

    fn rejoin(&mut self, member: MemberId, from: Peer, join: &JoinRequest, turn: &mut Turn) {
        let is_unchanged = self.members.known(member).metadata == join.metadata;
        let keeps_generation = match self.state {
            GroupState::CompletingRebalance => is_unchanged,
            GroupState::Stable => is_unchanged && self.leader != Some(member),
            _ => false,
        };
        if keeps_generation {
            // Kafka has no such flag, so a new coordinator must not bring back an old value.
            let had_missed = std::mem::take(&mut self.members.known(member).missed_generation);
            if had_missed && self.state == GroupState::Stable {
                self.write();
            }
            return turn.send(from, Response::Join(Ok(self.join_response(member))));
        }
        self.members.hold_join(member, from, join.metadata.clone());
        let cause = match join.reason {
            JoinReason::PartitionsRevoked => Cause::PartitionsRevoked,
            JoinReason::MetadataChanged => Cause::MetadataChanged,
            JoinReason::SubscriptionChanged => Cause::SubscriptionChanged,
            _ => Cause::MemberRejoined,
        };
        self.start_rebalance(cause, from.consumer, turn);
    }

    /// KIP-345: the new process wins. It inherits partitions and leadership; the old one is fenced.
    fn replace(
        &mut self,
        old_id: MemberId,
        new: (MemberId, Rc<str>),
        from: Peer,
        join: &JoinRequest,
        turn: &mut Turn,
    ) {
        let (member, id) = new;
        let old = self
            .members
            .remove(old_id)
            .expect("an instance id belongs to a member");
        refuse_held(&old, ErrorCode::FencedInstanceId, turn);
        turn.tell(CoordinatorFact::MemberReplaced {
            old: old.consumer,
            new: from.consumer,
        });
        self.members
            .add(Migrant::joining(member, id, from, join), from, turn.now);
        self.members.inherit(member, old);
        if self.leader == Some(old_id) {
            self.leader = Some(member);
        }
        self.changed = true;
        if self.state == GroupState::Stable && self.strategy == Some(self.members.vote()) {
            self.members.release_join(member, turn.now);
            self.write();
            let response = JoinResponse {
                skip_assignment: true,
                ..self.join_response(member)
            };
            turn.send(from, Response::Join(Ok(response)));
        } else {
            self.start_rebalance(Cause::StaticMemberReturned, from.consumer, turn);
        }
    }

    pub(super) fn join_response(&self, member: MemberId) -> JoinResponse {
        JoinResponse {
            member,
            generation: self.generation,
            strategy: self.strategy.expect("joins are answered only after a vote"),
            members: (self.leader == Some(member)).then(|| self.members.for_leader()),
            skip_assignment: false,
        }
    }
}
