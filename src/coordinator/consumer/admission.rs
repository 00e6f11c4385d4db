//! Whose heartbeat is accepted: joining, fencing, static members and leaving.

use std::rc::Rc;

use super::{ConsumerGroup, Member, Speaks};
use crate::coordinator::{Peer, Turn};
use crate::model::{
    ConsumerGroupConfig, ErrorCode, HeartbeatRequest, LeaveReason, MemberId, Partitions, Profile,
    Standing, Topics, Wants,
};
use crate::trace::{Cause, CoordinatorFact};

impl ConsumerGroup {
    pub(super) fn admit(
        &mut self,
        from: Peer,
        request: &HeartbeatRequest,
        turn: &mut Turn,
    ) -> Result<(), ErrorCode> {
        let profile = &request.profile;
        if !self.members.contains_key(&profile.member) {
            return self.admit_stranger(from, request, turn);
        }
        let member = self.member_mut(profile.member);
        let is_within_assignment = |owned: &Partitions| {
            owned
                .iter()
                .all(|it| member.holding.assigned.binary_search(it).is_ok())
        };
        match request.standing {
            Standing::At(epoch) if epoch == member.holding.epoch && !member.is_away => {}
            // The answer that raised its epoch was lost.
            Standing::At(epoch)
                if epoch == member.previous_epoch
                    && !member.is_away
                    && request.owned.as_ref().is_some_and(is_within_assignment) => {}
            Standing::Joining => (member.is_away, member.holding.epoch) = (false, 0),
            _ => return Err(ErrorCode::FencedMemberEpoch),
        }
        self.update_profile(profile, turn);
        Ok(())
    }

    fn admit_stranger(
        &mut self,
        from: Peer,
        request: &HeartbeatRequest,
        turn: &mut Turn,
    ) -> Result<(), ErrorCode> {
        let profile = &request.profile;
        self.offers_assignor(profile)?;
        let incumbent = self.with_instance_id(profile.instance_id.as_deref());
        self.has_room(self.members.len(), incumbent.is_some())?;
        let speaks = Speaks::Consumer { revoke_by: None };
        let newcomer = Member::new(from.consumer, profile.clone(), speaks, turn.now);
        let gives_way = |it: &Member| it.is_away || it.classic().is_some();
        match (request.standing, incumbent) {
            (Standing::Joining, None) => self.add(newcomer, turn),
            (Standing::Joining, Some(old)) if gives_way(self.known(old)) => {
                self.replace(old, newcomer, turn)
            }
            // Unlike in the classic protocol, the incumbent wins, even if it has crashed.
            (Standing::Joining, Some(_)) => return Err(ErrorCode::UnreleasedInstanceId),
            (_, Some(_)) => return Err(ErrorCode::FencedInstanceId),
            (_, None) => return Err(ErrorCode::UnknownMemberId),
        }
        Ok(())
    }

    pub(super) fn offers_assignor(&self, profile: &Profile) -> Result<(), ErrorCode> {
        let is_offered = |name: &String| {
            ConsumerGroupConfig::assignor_named(name)
                .is_some_and(|it| self.broker.consumer.assignors.contains(&it))
        };
        let is_offered = profile.assignor.iter().all(is_offered);
        is_offered
            .then_some(())
            .ok_or(ErrorCode::UnsupportedAssignor)
    }

    /// A known instance id has its place already, unlike in the classic protocol.
    pub(super) fn has_room(&self, size: usize, is_known: bool) -> Result<(), ErrorCode> {
        let has_room = is_known || (size as u64) < self.broker.consumer.max_size;
        has_room.then_some(()).ok_or(ErrorCode::GroupMaxSizeReached)
    }

    pub(super) fn with_instance_id(&self, wanted: Option<&str>) -> Option<MemberId> {
        let (wanted, mut members) = (wanted?, self.members.iter());
        let found = members.find(|(_, it)| it.profile.instance_id.as_deref() == Some(wanted));
        found.map(|(id, _)| *id)
    }

    pub(super) fn add(&mut self, newcomer: Member, turn: &mut Turn) {
        let (by, profile) = (newcomer.consumer, newcomer.profile.clone());
        self.store(profile.member, newcomer);
        self.count_votes();
        turn.tell(CoordinatorFact::MemberAdded(by));
        // One raise covers whatever has happened to the topics, too.
        if self.is_resolved(&profile.wants) && !is_nothing(&profile.wants) {
            self.metadata = turn.log.metadata().clone();
            self.raise_epoch(Cause::MemberJoined, by, turn);
        }
    }

    /// The new process inherits the partitions and the target, and the group epoch stays.
    pub(super) fn replace(&mut self, old: MemberId, new: Member, turn: &mut Turn) {
        let profile = &new.profile;
        let mut member = self
            .members
            .remove(&old)
            .expect("the incumbent was just found");
        turn.tell(CoordinatorFact::MemberReplaced {
            old: member.consumer,
            new: new.consumer,
        });
        (member.consumer, member.is_away, member.holding.epoch) = (new.consumer, false, 0);
        member.speaks = new.speaks;
        for &partition in member.holding.assigned.iter() {
            *self.grants.entry(partition) = Some((profile.member, 0));
        }
        self.store(profile.member, member);
        self.update_profile(profile, turn);
    }

    pub(super) fn store(&mut self, id: MemberId, member: Member) {
        (self.admitted, self.changed) = (self.admitted + 1, true);
        self.members.insert(
            id,
            Member {
                admitted_as: self.admitted,
                ..member
            },
        );
    }

    pub(super) fn update_profile(&mut self, profile: &Rc<Profile>, turn: &mut Turn) {
        if Rc::ptr_eq(&self.known(profile.member).profile, profile) {
            return;
        }
        let member = self.member_mut(profile.member);
        let (by, old) = (
            member.consumer,
            std::mem::replace(&mut member.profile, profile.clone()),
        );
        if old.wants != profile.wants && self.is_resolved(&profile.wants) {
            self.metadata = turn.log.metadata().clone();
            let cause = if is_nothing(&old.wants) && self.known(profile.member).previous_epoch == 0
            {
                Cause::MemberJoined
            } else {
                Cause::SubscriptionChanged
            };
            self.raise_epoch(cause, by, turn);
        }
        self.count_votes();
    }

    fn is_resolved(&self, wants: &Wants) -> bool {
        self.patterns.topics_for(wants).is_some()
    }

    /// A static member's partitions are kept for it, and its session timer runs on.
    pub(in crate::coordinator) fn leave(
        &mut self,
        id: MemberId,
        reason: LeaveReason,
        turn: &mut Turn,
    ) {
        let Some(member) = self
            .members
            .get_mut(&id)
            .filter(|it| it.profile.instance_id.is_some())
        else {
            return self.remove(id, reason.into(), turn);
        };
        (member.is_away, self.changed) = (true, true);
        member.speaks = Speaks::Consumer { revoke_by: None };
        for &partition in std::mem::take(&mut member.holding.revoking).iter() {
            *self.grants.entry(partition) = None;
        }
        turn.tell(CoordinatorFact::MemberAway(member.consumer));
    }
}

/// A member that subscribes to nothing yet is let in without a new epoch.
fn is_nothing(wants: &Wants) -> bool {
    matches!(wants, Wants::Topics(Topics::Named(names)) if names.is_empty())
}
