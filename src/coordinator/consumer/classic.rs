//! Classic members of a KIP-848 group. Nobody leads them, and nothing waits for them: a JoinGroup
//! does what a KIP-848 heartbeat does, and a heartbeat says when to send one.

use std::rc::Rc;

use super::conversion::Downgrade;
use super::{ConsumerGroup, Member, Speaks};
use crate::coordinator::migration::Migrant;
use crate::coordinator::{Ids, Peer, Turn};
use crate::model::{
    ErrorCode, Identity, JoinRequest, JoinResponse, MemberId, MemberMetadata, MigrationPolicy,
    Millis, Partitions, Profile, Progress, Response, Strategy, Wants,
};
use crate::trace::Cause;

#[derive(Clone, Debug)]
pub(super) struct ClassicMember {
    pub session_timeout: Millis,
    /// From its last JoinGroup.
    pub metadata: Rc<MemberMetadata>,
    pub missed_generation: bool,
    pub join_by: Option<Millis>,
    pub sync_by: Option<Millis>,
}

impl Member {
    pub(super) fn of_classic(it: Migrant, now: Millis) -> Self {
        let profile = Profile {
            member: it.member,
            id: it.id,
            name: it.metadata.name.clone(),
            instance_id: it.instance_id,
            rebalance_timeout: it.rebalance_timeout,
            wants: Wants::Topics(it.metadata.topics.clone()),
            assignor: None,
        };
        let speaks = Speaks::Classic(Box::new(ClassicMember {
            session_timeout: it.session_timeout,
            metadata: it.metadata,
            missed_generation: it.missed_generation,
            join_by: None,
            sync_by: None,
        }));
        Self::new(it.consumer, Rc::new(profile), speaks, now)
    }
}

impl ConsumerGroup {
    pub(in crate::coordinator) fn join(
        &mut self,
        from: Peer,
        join: &JoinRequest,
        ids: &mut Ids,
        turn: &mut Turn,
    ) {
        let response = self.answer_join(from, join, ids, turn);
        self.peak = self.peak.max(self.members.len());
        turn.send(
            from,
            response.unwrap_or_else(|error| Response::Join(Err(error))),
        );
    }

    fn answer_join(
        &mut self,
        from: Peer,
        join: &JoinRequest,
        ids: &mut Ids,
        turn: &mut Turn,
    ) -> Result<Response, ErrorCode> {
        if self.broker.consumer.migration == MigrationPolicy::Disabled {
            return Err(ErrorCode::InconsistentGroupProtocol);
        }
        let is_member = join.member.is_some_and(|it| self.members.contains_key(&it));
        let incumbent = match is_member {
            true => None,
            false => self.place_for(join)?,
        };
        let member = join.member.unwrap_or_else(|| {
            let (member, id) = ids.plain(&join.metadata.name, None, turn.known_ids);
            ids.told.insert(from.consumer, id);
            member
        });
        if join.member.is_none() && join.instance_id.is_none() {
            return Ok(Response::MemberIdRequired(member));
        }
        let id = ids.told[&from.consumer].clone();
        let arrival = Member::of_classic(Migrant::joining(member, id, from, join), turn.now);
        let replaces_other_kind = incumbent.is_some_and(|it| self.known(it).classic().is_none());
        match incumbent {
            Some(old) => self.replace(old, arrival, turn),
            None if is_member => self.rejoin(arrival, turn),
            None => self.add(arrival, turn),
        }
        self.notice_topics(from.consumer, turn);
        if replaces_other_kind && self.may_downgrade() {
            let is_stale = self.epoch > self.target_epoch;
            self.downgrade = Some(Downgrade {
                by: from.consumer,
                newcomer: Some(member),
                rebalance: is_stale.then_some(Cause::StaticMemberReturned),
            });
        } else {
            self.update_target(
                self.preferred_assignor(),
                (!is_member).then_some(member),
                turn,
            );
        }
        if self.downgrade.is_none_or(|it| it.rebalance.is_none()) {
            self.reconcile(member, Some(&join.metadata.owned), turn);
        }
        self.classic_mut(member).sync_by = Some(turn.now + join.rebalance_timeout);
        self.renew_session(member, turn.now);
        Ok(Response::Join(Ok(JoinResponse {
            member,
            generation: self.known(member).holding.epoch,
            strategy: join.metadata.strategies[0],
            members: None,
            skip_assignment: false,
        })))
    }

    /// Lets a stranger in, and says whose place it takes. A dynamic member may use a forgotten id.
    fn place_for(&self, join: &JoinRequest) -> Result<Option<MemberId>, ErrorCode> {
        let incumbent = self.with_instance_id(join.instance_id.as_deref());
        self.has_room(self.members.len(), incumbent.is_some())?;
        // None of them runs, but the group may become classic again.
        let is_shared = |strategy: &Strategy| {
            let mut others = self.members.values().filter_map(Member::classic);
            others.all(|it| it.metadata.strategies.contains(strategy))
        };
        if !join.metadata.strategies.iter().any(is_shared) {
            Err(ErrorCode::InconsistentGroupProtocol)
        } else if join.member.is_some() && join.instance_id.is_some() {
            Err(self.refusal_of_stranger(join.instance_id.as_deref()))
        } else {
            Ok(incumbent)
        }
    }

    fn rejoin(&mut self, arrival: Member, turn: &mut Turn) {
        let member = self.member_mut(arrival.profile.member);
        member.speaks = arrival.speaks;
        if member.profile.wants != arrival.profile.wants {
            self.update_profile(&arrival.profile, turn);
        }
    }

    pub(in crate::coordinator) fn sync(
        &mut self,
        who: &Identity,
        now: Millis,
    ) -> Result<Partitions, ErrorCode> {
        let holding = self.identify(who)?.holding.clone();
        // One that is revoking rejoins by itself.
        if holding.epoch < self.target_epoch && holding.progress != Progress::Unrevoked {
            return Err(self.ask_to_rejoin(who.member, now));
        }
        self.classic_mut(who.member).sync_by = None;
        self.renew_session(who.member, now);
        Ok(holding.assigned)
    }

    /// Unlike one under KIP-848, it computes no target and does not look at the topics.
    pub(in crate::coordinator) fn classic_heartbeat(
        &mut self,
        who: &Identity,
        now: Millis,
    ) -> Result<(), ErrorCode> {
        self.identify(who)?;
        self.renew_session(who.member, now);
        let member = self.known(who.member);
        let is_available = |it: &_| {
            let grant = self.grants.get(*it).copied().flatten();
            grant.is_none_or(|(holder, _)| holder == who.member)
        };
        let has_step = match member.holding.progress {
            _ if member.holding.epoch < self.target_epoch => true,
            Progress::Unrevoked => true,
            Progress::Unreleased => member.target.iter().all(is_available),
            Progress::Stable => false,
        };
        match has_step {
            true => Err(self.ask_to_rejoin(who.member, now)),
            false => Ok(()),
        }
    }

    /// Whether a target is due that nobody is left to ask for. Kafka stays so until a JoinGroup.
    pub fn is_stranded(&self) -> bool {
        let has_no_step = |it: &Member| it.classic().is_some() && it.has_reached(self.target_epoch);
        self.epoch > self.target_epoch && self.members.values().all(has_no_step)
    }

    fn ask_to_rejoin(&mut self, id: MemberId, now: Millis) -> ErrorCode {
        let due = now + self.known(id).profile.rebalance_timeout;
        self.classic_mut(id).join_by.get_or_insert(due);
        self.watch(id);
        ErrorCode::RebalanceInProgress
    }

    fn identify(&self, who: &Identity) -> Result<&Member, ErrorCode> {
        match self.members.get(&who.member) {
            Some(member) if member.holding.epoch == who.generation => Ok(member),
            Some(_) => Err(ErrorCode::IllegalGeneration),
            None => Err(self.refusal_of_stranger(who.instance_id.as_deref())),
        }
    }

    fn refusal_of_stranger(&self, instance_id: Option<&str>) -> ErrorCode {
        match self.with_instance_id(instance_id) {
            Some(_) => ErrorCode::FencedInstanceId,
            None => ErrorCode::UnknownMemberId,
        }
    }

    fn classic_mut(&mut self, id: MemberId) -> &mut ClassicMember {
        match &mut self.member_mut(id).speaks {
            Speaks::Classic(it) => it,
            Speaks::Consumer { .. } => unreachable!("a process keeps to its protocol"),
        }
    }
}
