//! A group under KIP-848: who is in it, and at which epoch. It has no leader and no barrier. The
//! rules are those of Kafka's `GroupMetadataManager` and `ConsumerGroup`.

mod admission;
mod classic;
mod conversion;
mod load;
mod patterns;
mod reconcile;
mod target;
mod vote;

use std::rc::Rc;

use super::{Peer, Turn};
use crate::log::Log;
use crate::model::{
    BrokerConfig, CommitRequest, ConsumerId, ErrorCode, GroupState, HeartbeatRequest,
    HeartbeatResponse, Holding, Identity, MemberId, MemberInfo, Metadata, Millis, PartitionMap,
    Partitions, Profile, Progress, Protocol, Response, SortedMap, Standing, Strategy,
};
use crate::trace::{Cause, CoordinatorFact, Removal};
use classic::ClassicMember;
use conversion::Downgrade;
use patterns::Patterns;
use vote::Votes;

/// Since Kafka 4.3, so that the first member sees epoch 2.
const FIRST_EPOCH: u32 = 1;

#[derive(Clone, Debug)]
pub(crate) struct ConsumerGroup {
    broker: Rc<BrokerConfig>,
    seed: u64,
    pub epoch: u32,
    /// The group epoch of the latest target assignment.
    pub target_epoch: u32,
    /// No new target is computed before this.
    pub next_target: Millis,
    pub strategy: Option<Strategy>,
    pub members: SortedMap<MemberId, Member>,
    /// Some member has yet to reach the latest target.
    is_target_open: bool,
    /// Who holds each partition or is giving it up, and the epoch at which it was granted.
    grants: PartitionMap<Option<(MemberId, u32)>>,
    /// The topics as of the last heartbeat.
    metadata: Metadata,
    topic_ids: Rc<[u128]>,
    patterns: Patterns,
    votes: Votes,
    /// How many members have ever been added, and the most at one time: both shape the order in
    /// which the assignor meets them.
    admitted: u32,
    peak: usize,
    /// One that had not reached its target when last looked for.
    straggler: Option<MemberId>,
    /// No member's deadline is earlier.
    next_check: Option<Millis>,
    /// Something that decides who may commit has changed.
    changed: bool,
    /// Set once it is to become a classic group.
    pub(super) downgrade: Option<Downgrade>,
}

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub consumer: ConsumerId,
    pub profile: Rc<Profile>,
    pub holding: Holding,
    pub target: Partitions,
    /// A static member that has left with epoch -2. Its partitions are kept for it.
    pub is_away: bool,
    pub expires: Millis,
    admitted_as: u32,
    previous_epoch: u32,
    speaks: Speaks,
    /// As the assignor last saw it, kept so that targets share what has not changed.
    described: Option<Rc<MemberInfo>>,
}

#[derive(Clone, Debug)]
enum Speaks {
    Consumer { revoke_by: Option<Millis> },
    Classic(Box<ClassicMember>),
}

impl Member {
    fn new(consumer: ConsumerId, profile: Rc<Profile>, speaks: Speaks, now: Millis) -> Self {
        let none = Partitions::default;
        Self {
            consumer,
            profile,
            holding: Holding {
                epoch: 0,
                progress: Progress::Stable,
                assigned: none(),
                revoking: none(),
            },
            target: none(),
            is_away: false,
            expires: now,
            admitted_as: 0,
            previous_epoch: 0,
            speaks,
            described: None,
        }
    }

    pub fn protocol(&self) -> Protocol {
        match self.speaks {
            Speaks::Consumer { .. } => Protocol::Consumer,
            Speaks::Classic(_) => Protocol::Classic,
        }
    }

    fn classic(&self) -> Option<&ClassicMember> {
        match &self.speaks {
            Speaks::Consumer { .. } => None,
            Speaks::Classic(it) => Some(it),
        }
    }

    /// When the rebalance timeout of its next step runs out.
    fn step_due(&self) -> Option<Millis> {
        match &self.speaks {
            Speaks::Consumer { revoke_by } => *revoke_by,
            Speaks::Classic(it) => it.join_by.into_iter().chain(it.sync_by).min(),
        }
    }

    fn deadline(&self) -> Millis {
        self.step_due()
            .map_or(self.expires, |at| at.min(self.expires))
    }

    fn has_reached(&self, epoch: u32) -> bool {
        !self.is_away && self.holding.epoch == epoch && self.holding.progress == Progress::Stable
    }
}

impl ConsumerGroup {
    pub fn new(broker: Rc<BrokerConfig>, seed: u64) -> Self {
        Self {
            broker,
            seed,
            topic_ids: Rc::default(),
            admitted: 0,
            peak: 0,
            epoch: FIRST_EPOCH,
            target_epoch: FIRST_EPOCH,
            next_target: 0,
            strategy: None,
            members: SortedMap::default(),
            is_target_open: false,
            grants: PartitionMap::default(),
            metadata: Metadata::default(),
            patterns: Patterns::default(),
            votes: Votes::default(),
            straggler: None,
            next_check: None,
            changed: true,
            downgrade: None,
        }
    }

    pub fn state(&self) -> GroupState {
        if self.members.is_empty() {
            GroupState::Empty
        } else if self.epoch > self.target_epoch {
            GroupState::Assigning
        } else if self.members.values().all(|it| it.has_reached(self.epoch)) {
            GroupState::Stable
        } else {
            GroupState::Reconciling
        }
    }

    pub fn entitles(&self, member: MemberId) -> bool {
        let has_missed = |it: &Member| it.classic().is_some_and(|it| it.missed_generation);
        self.members
            .get(&member)
            .is_some_and(|it| !it.is_away && !has_missed(it))
    }

    pub fn session_timeout(&self, member: &Member) -> Millis {
        let own = member.classic().map(|it| it.session_timeout);
        own.unwrap_or(self.broker.consumer.session_timeout)
    }

    pub(super) fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub(super) fn next_timer(&self) -> Option<Millis> {
        self.next_check.into_iter().chain(self.patterns.due()).min()
    }

    pub(super) fn on_timer(&mut self, turn: &mut Turn) {
        self.finish_matching(turn);
        if self.next_check.is_none_or(|at| at > turn.now) {
            return;
        }
        let overdue = self
            .members
            .iter()
            .filter(|(_, it)| it.deadline() <= turn.now);
        let overdue: Vec<_> = overdue
            .map(|(id, it)| (*id, it.expires <= turn.now))
            .collect();
        for (member, has_expired) in overdue {
            let why = if has_expired {
                Removal::SessionExpired
            } else {
                Removal::RebalanceTimeout
            };
            // The others start a new session in the classic group.
            if self.downgrade.is_none() {
                self.remove(member, why, turn);
            }
        }
        self.next_check = self.members.values().map(Member::deadline).min();
    }

    pub(super) fn heartbeat(&mut self, from: Peer, request: &HeartbeatRequest, turn: &mut Turn) {
        if let Standing::Leaving(reason) = request.standing {
            return self.leave(request.profile.member, reason, turn);
        }
        let newcomer = Some(request.profile.member).filter(|it| !self.members.contains_key(it));
        let (epoch, size) = (self.epoch, self.members.len());
        let assignor = self.preferred_assignor();
        let result = self.admit(from, request, turn).map(|()| {
            self.notice_topics(from.consumer, turn);
            // One raise covers all that a heartbeat changes.
            if self.epoch == epoch && assignor != self.assignor_at_heartbeat(request.profile.member)
            {
                let cause = if self.members.len() > size {
                    Cause::MemberJoined
                } else if self.is_tied() && assignor == self.preferred_assignor() {
                    Cause::AssignorTie
                } else {
                    Cause::StaticMemberReturned
                };
                self.raise_epoch(cause, from.consumer, turn);
            }
            self.serve(request, newcomer, turn)
        });
        self.peak = self.peak.max(self.members.len());
        turn.send(from, Response::ConsumerHeartbeat(request.number, result));
    }

    /// Everything in the group moves on some member's heartbeat, and a member only on its own.
    fn serve(
        &mut self,
        request: &HeartbeatRequest,
        newcomer: Option<MemberId>,
        turn: &mut Turn,
    ) -> HeartbeatResponse {
        let id = request.profile.member;
        let by = self.known(id).consumer;
        self.start_matching(by, &request.profile.wants, turn);
        self.update_target(self.assignor_at_heartbeat(id), newcomer, turn);
        let has_changed = self.reconcile(id, request.owned.as_deref(), turn);
        self.renew_session(id, turn.now);
        let holding = &self.known(id).holding;
        let may_have_missed_it = request
            .owned
            .as_ref()
            .is_some_and(|it| *it != holding.assigned);
        let is_news = has_changed || may_have_missed_it || request.standing == Standing::Joining;
        HeartbeatResponse {
            epoch: holding.epoch,
            interval: self.broker.consumer.heartbeat_interval,
            assignment: is_news.then(|| holding.assigned.clone()),
        }
    }

    pub(super) fn renew_session(&mut self, id: MemberId, now: Millis) {
        self.member_mut(id).expires = now + self.session_timeout(self.known(id));
        self.watch(id);
    }

    fn watch(&mut self, id: MemberId) {
        let deadline = self.known(id).deadline();
        self.next_check = Some(self.next_check.map_or(deadline, |at| at.min(deadline)));
    }

    /// When it expires, and its timeout; if the member has no step to take and nothing new to say.
    pub(super) fn session_at_rest(
        &self,
        who: &Identity,
        profile: Option<&Rc<Profile>>,
    ) -> Option<(Millis, Millis)> {
        let member = self.members.get(&who.member)?;
        let epoch = member.classic().map_or(self.epoch, |_| self.target_epoch);
        let is_current = member.has_reached(epoch) && who.generation == epoch;
        let has_news = profile.is_some_and(|it| !Rc::ptr_eq(&member.profile, it));
        (is_current && !has_news && member.step_due().is_none())
            .then_some((member.expires, self.session_timeout(member)))
    }

    pub(super) fn quiet_until(
        &self,
        log: &Log,
        is_heard: &dyn Fn(MemberId, ConsumerId) -> bool,
    ) -> Millis {
        let has_news = self.epoch > self.target_epoch
            || self.is_tied()
            || !Rc::ptr_eq(&self.metadata, log.metadata());
        let mut until = self.next_matching(log.metadata());
        for (id, member) in self.members.iter() {
            match is_heard(*id, member.consumer) {
                true if has_news && member.classic().is_none() => return 0,
                true => {}
                false => until = until.min(member.deadline()),
            }
        }
        until
    }

    /// KIP-1251: an older epoch will do for partitions that the member has held since then.
    pub(super) fn may_commit(&self, commit: &CommitRequest) -> Result<(), ErrorCode> {
        let Some(who) = &commit.identity else {
            return self
                .members
                .is_empty()
                .then_some(())
                .ok_or(ErrorCode::UnknownMemberId);
        };
        let member = self
            .members
            .get(&who.member)
            .ok_or(ErrorCode::UnknownMemberId)?;
        let has_held = |(partition, _): &(_, u64)| {
            let grant = self.grants.get(*partition).copied().flatten();
            grant.is_some_and(|(holder, since)| holder == who.member && since <= who.generation)
        };
        let is_in_time = who.generation == member.holding.epoch
            || (who.generation < member.holding.epoch && commit.offsets.iter().all(has_held));
        match member.speaks {
            _ if is_in_time && !member.is_away => Ok(()),
            Speaks::Consumer { .. } => Err(ErrorCode::StaleMemberEpoch),
            Speaks::Classic(_) => Err(ErrorCode::IllegalGeneration),
        }
    }

    fn raise_epoch(&mut self, cause: Cause, by: ConsumerId, turn: &mut Turn) {
        self.epoch += 1;
        turn.tell(CoordinatorFact::EpochRaised {
            epoch: self.epoch,
            cause,
            by,
        });
    }

    /// Its partitions are free at once.
    fn remove(&mut self, id: MemberId, why: Removal, turn: &mut Turn) {
        let Some(Member {
            consumer, holding, ..
        }) = self.members.remove(&id)
        else {
            return;
        };
        for &partition in holding.assigned.iter().chain(holding.revoking.iter()) {
            *self.grants.entry(partition) = None;
        }
        self.changed = true;
        self.count_votes();
        turn.tell(CoordinatorFact::MemberRemoved(consumer, why));
        if self.may_downgrade() {
            let rebalance = Some(Cause::MemberRemoved(why));
            return self.downgrade = Some(Downgrade {
                by: consumer,
                newcomer: None,
                rebalance,
            });
        }
        self.raise_epoch(Cause::MemberRemoved(why), consumer, turn);
        if self.members.is_empty() {
            (self.target_epoch, self.next_target) = (self.epoch, 0);
            (self.strategy, self.is_target_open) = (None, false);
            self.patterns = Patterns::default();
            turn.tell(CoordinatorFact::Empty {
                generation: self.epoch,
                protocol: Protocol::Consumer,
            });
        }
    }

    fn known(&self, id: MemberId) -> &Member {
        &self.members[&id]
    }

    fn member_mut(&mut self, id: MemberId) -> &mut Member {
        self.members
            .get_mut(&id)
            .expect("the member has been admitted")
    }
}
