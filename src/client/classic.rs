//! Membership under the classic protocol, as in Kafka's `AbstractCoordinator`.

use std::rc::Rc;

use super::membership::Phase;
use super::poll_loop::Chore;
use super::timers::Timer;
use super::{Consumer, Output, Turn};
use crate::model::{
    ErrorCode, Heartbeats, JoinReason, JoinRequest, JoinResponse, LeaveReason, MemberId,
    MemberMetadata, Millis, Partition, Partitions, Request, Strategy,
};
use crate::trace::CommitKind;

#[derive(Clone, Debug)]
pub(super) enum JoinAnswer {
    Joined(JoinResponse),
    TryAgainAs(MemberId),
    Refused(ErrorCode),
}

impl Consumer {
    /// Takes a rejoin as far as it goes without waiting.
    pub(super) fn advance_rejoin(&mut self, turn: &mut Turn) {
        self.read_waiting_join_answer(turn);
        // poll() looks for the coordinator first, so no callback runs without one.
        if !self.has_coordinator && !self.has_loss_to_report() {
            return;
        }
        if let Some(assignment) = self.membership.unread_assignment.take() {
            return self.complete_join(assignment, turn);
        }
        if !self.is_ready_to_join() {
            return;
        }
        if !self.membership.is_prepared && self.retries_commit_before_join(turn) {
            return;
        }
        if !self.membership.is_prepared && self.reads_on_while_committing(turn) {
            self.membership.has_committed = true;
            return self.commit_without_waiting(CommitKind::AutoBeforeJoin, turn);
        }
        if !std::mem::replace(&mut self.membership.is_prepared, true) {
            self.refresh_metadata_for_pattern(turn);
            (self.membership.watching, self.membership.computed) = (None, None);
            let has_committed = std::mem::take(&mut self.membership.has_committed);
            if self.auto_commits_in_poll() && !has_committed {
                self.chores
                    .push_back(Chore::Commit(CommitKind::AutoBeforeJoin));
            }
            self.chores.push_back(Chore::RevokeBeforeJoin);
        }
        self.chores.push_back(Chore::Join);
    }

    pub(super) fn is_ready_to_join(&self) -> bool {
        let is_waiting = matches!(self.phase(), Phase::Joining | Phase::Syncing)
            || self.timers.get(Timer::JoinBackoff).is_some();
        !is_waiting && self.membership.rejoin.is_some() && self.fatal.is_none()
    }

    fn has_loss_to_report(&self) -> bool {
        self.config.profile().manages_group_in_background
            && self.generation().is_none()
            && !self.owned.is_empty()
    }

    fn back_off_from_joining(&mut self, now: Millis) {
        let backoff = self.config.profile().join_backoff;
        (self.timers).set(Timer::JoinBackoff, (backoff > 0).then_some(now + backoff));
    }

    /// poll() does not wait for the commit before a join. An eager member has paused its partitions,
    /// but a cooperative one is given any records that are waiting, and joins a batch later.
    fn reads_on_while_committing(&self, turn: &Turn) -> bool {
        let is_waiting = |&(partition, next): &_| next < turn.log.end(partition, turn.now);
        self.auto_commits_in_poll()
            && self.config.is_cooperative()
            && !self.membership.has_committed
            && self.config.background == 0
            && self.generation().is_some()
            && self.is_connected
            && self
                .reader
                .positions(turn.log, turn.now)
                .iter()
                .any(is_waiting)
    }

    pub(super) fn send_join(&mut self, turn: &mut Turn) {
        // It lost its membership during the callbacks: the next pass reports that first.
        if !self.membership.is_prepared || self.fatal.is_some() {
            return;
        }
        self.stop_heartbeats();
        let (topics, config) = (self.topics_in(&self.metadata), &self.config);
        let membership = &mut self.membership;
        (membership.phase, membership.joined_with) = (Phase::Joining, Some(topics.clone()));
        let metadata = MemberMetadata {
            name: membership.name.clone(),
            client: config.client,
            strategies: config.strategies.clone(),
            topics,
            rack: config.rack.clone(),
            owned: self.owned.clone(),
            // Only Java's eager members send it, so another's join can be the same as its last.
            generation: (membership.generation)
                .filter(|_| config.profile().is_java() || config.is_cooperative()),
            remembered: membership.remembered.clone(),
        };
        turn.send(Request::Join(Box::new(JoinRequest {
            member: membership.member,
            client_id: membership.client_id.clone(),
            instance_id: membership.instance_id.clone(),
            session_timeout: config.session_timeout,
            rebalance_timeout: config.max_poll_interval,
            metadata: Rc::new(metadata),
            reason: membership.rejoin.unwrap_or(JoinReason::GroupIsRebalancing),
        })));
    }

    /// The heartbeat thread is off during a join, so the answer waits for the poll thread.
    pub(super) fn on_join_response(&mut self, answer: JoinAnswer, turn: &mut Turn) {
        if self.phase() == Phase::Joining {
            self.membership.unread_join = Some(answer);
            self.wake(turn);
        }
    }

    pub(super) fn read_waiting_join_answer(&mut self, turn: &mut Turn) {
        let Some(answer) = self.membership.unread_join.take() else {
            return;
        };
        self.membership.phase = Phase::Unjoined;
        let response = match answer {
            JoinAnswer::Joined(response) => response,
            JoinAnswer::TryAgainAs(member) => return self.membership.member = Some(member),
            JoinAnswer::Refused(error) if self.outlives_refusal(error, turn) => return,
            JoinAnswer::Refused(error) => return self.on_membership_error(error),
        };
        let membership = &mut self.membership;
        membership.refusal = None;
        (membership.member, membership.generation) =
            (Some(response.member), Some(response.generation));
        (membership.phase, membership.strategy) = (Phase::Syncing, Some(response.strategy));
        (
            membership.is_heartbeating,
            membership.watching,
            membership.computed,
        ) = (true, None, None);
        let identity = membership
            .identity()
            .expect("the id and generation were just set");
        self.schedule_heartbeat(turn.now + self.config.heartbeat_interval);
        let shares = self.lead(&response, turn);
        turn.send(Request::Sync(identity, shares));
    }

    pub(super) fn on_sync_response(
        &mut self,
        result: Result<Partitions, ErrorCode>,
        turn: &mut Turn,
    ) {
        if self.phase() != Phase::Syncing {
            return;
        }
        match result {
            Ok(assignment) => {
                let membership = &mut self.membership;
                (membership.phase, membership.rejoin) = (Phase::Stable, None);
                membership.unread_assignment = Some(assignment);
                let first = match self.config.profile().heartbeats {
                    Heartbeats::AfterJoin => None,
                    Heartbeats::AtSync => Some(turn.now),
                    Heartbeats::Steady | Heartbeats::BetweenRecords => {
                        Some(membership.heartbeat_due.max(turn.now))
                    }
                };
                if let Some(due) = first {
                    self.schedule_heartbeat(due);
                }
            }
            // If it keeps its generation, it heartbeats on until the poll thread joins again.
            Err(error) => {
                self.membership.phase = Phase::Unjoined;
                self.on_membership_error(error);
                if error == ErrorCode::RebalanceInProgress {
                    self.back_off_from_joining(turn.now);
                }
            }
        }
        self.wake(turn);
    }

    fn complete_join(&mut self, assignment: Partitions, turn: &mut Turn) {
        self.membership.is_prepared = false;
        // With a pattern, every poll during the join has refreshed it.
        self.refresh_metadata_for_pattern(turn);
        // A static member that comes back with other topics is handed its old partitions. Only the
        // Java client notices.
        let is_subscribed = |run: &[Partition]| {
            let topic = turn.log.topic(run[0].topic);
            self.config.subscription.covers(&topic.name)
        };
        let mut assigned_topics = assignment.chunk_by(|a, b| a.topic == b.topic);
        if self.config.profile().is_java() && !assigned_topics.all(is_subscribed) {
            self.request_rejoin(JoinReason::SubscriptionChanged);
            return self.advance_rejoin(turn);
        }
        let offers_custom = self.config.strategies.iter().any(|it| it.is_custom());
        // librdkafka's assignor keeps what it was last given, and sends that as user data.
        let sends_last = self.config.is_cooperative() && !self.config.profile().is_java();
        if self.membership.strategy == Some(Strategy::Sticky) || offers_custom || sends_last {
            self.membership.remembered = self.generation().map(|it| (assignment.clone(), it));
        }
        self.adopt(assignment, turn);
    }

    /// A join that was open when the connection broke starts over. A heartbeat is not left to its
    /// timer, because the client retries failed ones without waiting for the interval.
    pub(super) fn retry_classic_request(&mut self, turn: &mut Turn) {
        if matches!(self.phase(), Phase::Joining | Phase::Syncing)
            && self.membership.unread_join.is_none()
        {
            self.membership.phase = Phase::Unjoined;
            self.stop_heartbeats();
        } else if self.membership.is_heartbeating {
            self.heartbeat(turn);
        }
    }

    pub(super) fn send_classic_heartbeat(&mut self, turn: &mut Turn) {
        let identity = self
            .membership
            .identity()
            .expect("heartbeats stop when the generation is lost");
        turn.out
            .push(Output::SendQuietly(Request::Heartbeat(identity)));
        self.schedule_heartbeat(turn.now + self.config.heartbeat_interval);
    }

    pub(super) fn on_heartbeat_error(
        &mut self,
        generation: u32,
        error: ErrorCode,
        turn: &mut Turn,
    ) {
        let is_news = match error {
            ErrorCode::RebalanceInProgress => self.phase() == Phase::Stable,
            _ => self.membership.is_heartbeating,
        };
        if is_news && self.generation() == Some(generation) {
            self.interrupt(turn);
            self.on_membership_error(error);
            self.drive(turn);
        }
    }

    /// A static member only falls silent.
    pub(super) fn leave_classic(&mut self, reason: LeaveReason, turn: &mut Turn) {
        let is_expelled =
            self.phase() == Phase::Unjoined && self.generation().is_none() && self.fatal.is_none();
        if let (Some(member), None) = (self.member(), &self.membership.instance_id)
            && !is_expelled
        {
            turn.send(Request::Leave(member, reason));
        }
        self.forget_membership();
    }
}
