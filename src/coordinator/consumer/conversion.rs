//! Taking over from a classic group, and handing back to one.

use super::{ConsumerGroup, Member};
use crate::coordinator::migration::Migrant;
use crate::coordinator::{ClassicGroup, Turn};
use crate::model::{ConsumerId, ErrorCode, HeartbeatRequest, MemberId, Protocol, Standing};
use crate::trace::{Cause, CoordinatorFact};

#[derive(Clone, Copy, Debug)]
pub(in crate::coordinator) struct Downgrade {
    pub by: ConsumerId,
    /// The static member that has just taken the place of the last one under KIP-848.
    pub newcomer: Option<MemberId>,
    /// Why the classic group must rebalance at once, if it must.
    pub rebalance: Option<Cause>,
}

impl ConsumerGroup {
    /// A heartbeat that would be refused after the conversion undoes it, so all is checked first.
    /// Only the answers to the requests that the classic group held cannot be taken back.
    pub(in crate::coordinator) fn prepare_takeover(
        &self,
        classic: &mut ClassicGroup,
        request: &HeartbeatRequest,
        turn: &mut Turn,
    ) -> Result<(), ErrorCode> {
        let (config, size) = (&self.broker.consumer, classic.members.len());
        self.offers_assignor(&request.profile)?;
        let is_allowed =
            config.migration.allows(Protocol::Consumer) && size as u64 <= config.max_size;
        if request.standing != Standing::Joining || !(size == 0 || is_allowed) {
            return Err(ErrorCode::GroupIdNotFound);
        }
        classic.turn_away_waiters(turn);
        let members = &classic.members;
        // Kafka reads each subscription under the elected strategy, and trips if there is none.
        if size > 0 && !classic.strategy.is_some_and(|it| members.all_support(it)) {
            return Err(ErrorCode::UnknownServerError);
        }
        if size > 0 && classic.has_user_data {
            return Err(ErrorCode::GroupIdNotFound);
        }
        let incumbent = members.with_instance_id(request.profile.instance_id.as_deref());
        self.has_room(size, incumbent.is_some())
    }

    /// Each member's last assignment is both what it holds and its target.
    pub(in crate::coordinator) fn take_in(
        &mut self,
        migrants: Vec<Migrant>,
        epoch: u32,
        turn: &mut Turn,
    ) {
        (self.epoch, self.target_epoch, self.peak) = (epoch, epoch, migrants.len());
        self.metadata = turn.log.metadata().clone();
        for migrant in migrants {
            let (id, share) = (migrant.member, migrant.assignment.iter().copied());
            let target = share.filter(|it| turn.log.exists(*it)).collect();
            let mut member = Member::of_classic(migrant, turn.now);
            member.holding = self.grant(id, target);
            (member.target, member.previous_epoch) = (member.holding.assigned.clone(), epoch);
            turn.tell(CoordinatorFact::MemberAdvanced(
                member.consumer,
                member.holding.clone(),
            ));
            self.store(id, member);
            self.renew_session(id, turn.now);
        }
    }

    /// Kafka serves the converting heartbeat from a copy, and then fills its real table from that.
    pub(in crate::coordinator) fn rebuild_table(&mut self, newcomer: MemberId) {
        let peak = std::mem::replace(&mut self.peak, self.admitted as usize - 1);
        for (rank, id) in (1..).zip(self.assignors_order(Some(newcomer))) {
            self.member_mut(id).admitted_as = rank;
        }
        self.peak = peak;
    }

    pub(super) fn is_all_classic(&self) -> bool {
        self.members.values().all(|it| it.classic().is_some())
    }

    pub(super) fn may_downgrade(&self) -> bool {
        self.is_all_classic()
            && self.broker.consumer.migration.allows(Protocol::Classic)
            && (1..=self.broker.max_group_size).contains(&(self.members.len() as u64))
    }

    /// Each is taken to have its target, whatever it holds.
    pub(in crate::coordinator) fn migrants(&self, newcomer: Option<MemberId>) -> Vec<Migrant> {
        let migrant = |id: MemberId| {
            let member = self.known(id);
            let classic = member.classic()?;
            Some(Migrant {
                member: id,
                consumer: member.consumer,
                id: member.profile.id.clone(),
                instance_id: member.profile.instance_id.clone(),
                session_timeout: classic.session_timeout,
                rebalance_timeout: member.profile.rebalance_timeout,
                metadata: classic.metadata.clone(),
                assignment: member.target.clone(),
                missed_generation: classic.missed_generation,
            })
        };
        self.assignors_order(newcomer)
            .into_iter()
            .filter_map(migrant)
            .collect()
    }
}
