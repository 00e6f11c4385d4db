//! Whose heartbeat is accepted: joining, fencing, static members and leaving.

use std::rc::Rc;

use super::{ConsumerGroup, Member};
use crate::coordinator::{Peer, Turn};
use crate::model::{
    ConsumerGroupConfig, ErrorCode, HeartbeatRequest, Holding, LeaveReason, MemberId, Partitions,
    Profile, Progress, Standing, Topics, Wants,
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
        let is_offered = |name: &String| {
            ConsumerGroupConfig::assignor_named(name)
                .is_some_and(|it| self.config.assignors.contains(&it))
        };
        if !profile.assignor.iter().all(is_offered) {
            return Err(ErrorCode::UnsupportedAssignor);
        }
        let mut members = self.members.iter();
        let incumbent = profile.instance_id.as_ref().and_then(|wanted| {
            members.find(|(_, it)| it.profile.instance_id.as_ref() == Some(wanted))
        });
        // A known instance id has its place already, unlike in the classic protocol.
        if incumbent.is_none() && self.members.len() as u64 >= self.config.max_size {
            return Err(ErrorCode::GroupMaxSizeReached);
        }
        match (request.standing, incumbent) {
            (Standing::Joining, None) => self.add(from, profile, turn),
            (Standing::Joining, Some((&old, member))) if member.is_away => {
                self.replace(old, from, profile, turn)
            }
            // Unlike in the classic protocol, the incumbent wins, even if it has crashed.
            (Standing::Joining, Some(_)) => return Err(ErrorCode::UnreleasedInstanceId),
            (_, Some(_)) => return Err(ErrorCode::FencedInstanceId),
            (_, None) => return Err(ErrorCode::UnknownMemberId),
        }
        Ok(())
    }

    fn add(&mut self, from: Peer, profile: &Rc<Profile>, turn: &mut Turn) {
        let none = Partitions::default;
        let member = Member {
            consumer: from.consumer,
            profile: profile.clone(),
            holding: Holding {
                epoch: 0,
                progress: Progress::Stable,
                assigned: none(),
                revoking: none(),
            },
            target: none(),
            is_away: false,
            expires: turn.now,
            admitted_as: 0,
            previous_epoch: 0,
            revoke_by: None,
            described: None,
        };
        self.store(profile.member, member);
        self.count_votes();
        turn.tell(CoordinatorFact::MemberAdded(from.consumer));
        // One raise covers whatever has happened to the topics, too.
        if self.is_resolved(&profile.wants) && !is_nothing(&profile.wants) {
            self.metadata = turn.log.metadata().clone();
            self.raise_epoch(Cause::MemberJoined, from.consumer, turn);
        }
    }

    /// The new process inherits the partitions and the target, and the group epoch stays.
    fn replace(&mut self, old: MemberId, from: Peer, profile: &Rc<Profile>, turn: &mut Turn) {
        let mut member = self
            .members
            .remove(&old)
            .expect("the incumbent was just found");
        turn.tell(CoordinatorFact::MemberReplaced {
            old: member.consumer,
            new: from.consumer,
        });
        (member.consumer, member.is_away, member.holding.epoch) = (from.consumer, false, 0);
        for &partition in member.holding.assigned.iter() {
            *self.grants.entry(partition) = Some((profile.member, 0));
        }
        self.store(profile.member, member);
        self.update_profile(profile, turn);
    }

    fn store(&mut self, id: MemberId, member: Member) {
        (self.admitted, self.changed) = (self.admitted + 1, true);
        self.members.insert(
            id,
            Member {
                admitted_as: self.admitted,
                ..member
            },
        );
    }

    fn update_profile(&mut self, profile: &Rc<Profile>, turn: &mut Turn) {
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
    pub(super) fn leave(&mut self, id: MemberId, reason: LeaveReason, turn: &mut Turn) {
        let Some(member) = self
            .members
            .get_mut(&id)
            .filter(|it| it.profile.instance_id.is_some())
        else {
            return self.remove(id, reason.into(), turn);
        };
        (member.is_away, member.revoke_by, self.changed) = (true, None, true);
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
