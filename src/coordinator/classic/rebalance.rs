//! The phases of a rebalance: the join barrier, then SyncGroup.

use super::{ClassicGroup, InitialDelay};
use crate::coordinator::{Peer, Turn};
use crate::model::{
    Client, ConsumerId, ErrorCode, GroupState, Identity, LATENCY, MemberId, Partitions, Protocol,
    Response, Strategy,
};
use crate::trace::{Cause, CoordinatorFact, Removal};

impl ClassicGroup {
    /// Enters PreparingRebalance, unless the group is there already.
    pub(in crate::coordinator) fn start_rebalance(
        &mut self,
        cause: Cause,
        by: ConsumerId,
        turn: &mut Turn,
    ) {
        let from_empty = match self.state {
            GroupState::PreparingRebalance => return,
            state => state == GroupState::Empty,
        };
        // A generation that is given up takes the stored assignments with it.
        if self.state == GroupState::CompletingRebalance || from_empty {
            self.has_user_data = false;
        }
        if self.state == GroupState::CompletingRebalance {
            for member in self.members.ids(|_| true) {
                self.members.known(member).assignment = Partitions::default();
            }
        }
        self.state = GroupState::PreparingRebalance;
        self.changed = true;
        turn.tell(CoordinatorFact::RebalanceStarted {
            cause,
            by,
            from_empty,
        });
        self.answer_held_syncs(turn);
        let mut wait = self.members.longest_rebalance_timeout();
        if from_empty {
            let is_given = turn.given.is_some() && self.generation == 0;
            let (delay, allowance) = if is_given {
                // Long enough for dynamic members to come back with their ids.
                (2 * LATENCY, 0)
            } else {
                let delay = self.broker.initial_rebalance_delay;
                (delay, wait.saturating_sub(delay))
            };
            self.initial_delay = Some(InitialDelay {
                allowance,
                has_newcomer: false,
            });
            wait = delay;
        }
        self.phase_ends = Some(turn.now + wait);
    }

    pub(super) fn open_barrier_if_complete(&mut self, turn: &mut Turn) {
        let is_complete = self.members.joined() == self.members.len() && self.pending.is_empty();
        if self.state == GroupState::PreparingRebalance
            && self.initial_delay.is_none()
            && is_complete
        {
            self.end_join_phase(turn);
        }
    }

    pub(super) fn on_phase_timeout(&mut self, turn: &mut Turn) {
        if self.state != GroupState::PreparingRebalance {
            for member in self.members.ids(|member| member.owes_sync) {
                self.expel(member, Removal::RebalanceTimeout, turn);
            }
            return;
        }
        match self.initial_delay.take() {
            Some(InitialDelay {
                allowance,
                has_newcomer: true,
            }) if allowance > 0 => {
                let wait = allowance.min(self.broker.initial_rebalance_delay);
                let allowance = allowance - wait;
                self.initial_delay = Some(InitialDelay {
                    allowance,
                    has_newcomer: false,
                });
                self.phase_ends = Some(turn.now + wait);
            }
            _ => self.end_join_phase(turn),
        }
    }

    fn end_join_phase(&mut self, turn: &mut Turn) {
        for absent in self
            .members
            .ids(|it| it.held_join().is_none() && it.instance_id.is_none())
        {
            self.remove(absent, Removal::RebalanceTimeout, turn);
        }
        self.changed = true;
        if self.members.is_empty() {
            self.generation += 1;
            (self.state, self.strategy, self.phase_ends) = (GroupState::Empty, None, None);
            self.write();
            return turn.tell(CoordinatorFact::Empty {
                generation: self.generation,
                protocol: Protocol::Classic,
            });
        }
        self.phase_ends = Some(turn.now + self.members.longest_rebalance_timeout());
        let mut candidates = self.leader.into_iter().chain(self.members.in_hash_order());
        // With only absent static members left, nobody can assign, so the wait starts again.
        let Some(leader) = candidates.find(|id| self.members.known(*id).held_join().is_some())
        else {
            return;
        };
        let strategy = self.members.vote();
        self.generation += 1;
        (self.state, self.leader, self.strategy) = (
            GroupState::CompletingRebalance,
            Some(leader),
            Some(strategy),
        );
        let absent = self
            .members
            .iter()
            .filter(|(_, member)| member.held_join().is_none());
        turn.tell(CoordinatorFact::JoinCompleted {
            generation: self.generation,
            absent: absent.map(|(_, member)| member.consumer).collect(),
            leader: self.members.known(leader).consumer,
            strategy,
        });
        for member in self.members.ids(|_| true) {
            self.members.known(member).owes_sync = true;
            if let Some(peer) = self.members.release_join(member, turn.now) {
                turn.send(peer, Response::Join(Ok(self.join_response(member))));
            }
        }
    }

    pub(in crate::coordinator) fn sync(
        &mut self,
        from: Peer,
        who: &Identity,
        shares: Vec<(MemberId, Partitions)>,
        turn: &mut Turn,
    ) {
        if let Err(error) = self.identify(who) {
            return turn.send(from, Response::Sync(Err(error)));
        }
        if self.state == GroupState::PreparingRebalance {
            return turn.send(from, Response::Sync(Err(ErrorCode::RebalanceInProgress)));
        }
        let member = self.members.known(who.member);
        (member.owes_sync, member.held_sync) = (false, Some(from));
        if self.state == GroupState::Stable {
            self.answer_sync(who.member, turn);
        } else if self.leader == Some(who.member) {
            self.store(shares, turn);
        }
    }

    /// Any change of members since the join phase would have ended this generation.
    fn store(&mut self, shares: Vec<(MemberId, Partitions)>, turn: &mut Turn) {
        for (member, partitions) in shares {
            self.members.known(member).assignment = partitions;
        }
        self.state = GroupState::Stable;
        self.has_user_data = self.leader_copies_user_data();
        self.write();
        let assignment = self
            .members
            .iter()
            .map(|(_, it)| (it.consumer, it.assignment.clone()));
        turn.tell(CoordinatorFact::Stable {
            generation: self.generation,
            assignment: assignment.collect(),
        });
        self.answer_held_syncs(turn);
    }

    /// A librdkafka leader copies each member's user data into its assignment. Cooperative-sticky
    /// has some from a member's second join on, or from the first in Java.
    fn leader_copies_user_data(&self) -> bool {
        let leader = self.leader.and_then(|id| self.members.get(id));
        let mut joins = self.members.iter().map(|(_, member)| &member.metadata);
        leader.is_some_and(|it| it.metadata.client == Client::Librdkafka)
            && self.strategy == Some(Strategy::CooperativeSticky)
            && joins.any(|it| it.client != Client::Librdkafka || it.remembered.is_some())
    }

    fn answer_held_syncs(&mut self, turn: &mut Turn) {
        for member in self.members.ids(|member| member.held_sync.is_some()) {
            self.answer_sync(member, turn);
        }
    }

    fn answer_sync(&mut self, id: MemberId, turn: &mut Turn) {
        let member = self.members.known(id);
        let result = match self.state {
            GroupState::Stable => Ok(member.assignment.clone()),
            _ => Err(ErrorCode::RebalanceInProgress),
        };
        if let Some(peer) = member.held_sync.take() {
            turn.send(peer, Response::Sync(result));
        }
        self.members.renew_session(id, turn.now);
    }
}
