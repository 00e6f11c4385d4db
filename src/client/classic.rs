//! Membership under the classic protocol, as in Kafka's `AbstractCoordinator`.

use std::rc::Rc;

use super::poll_loop::Chore;
use super::timers::Timer;
use super::{Consumer, Output, Turn};
use crate::model::{
    CommitMode, ConsumerConfig, ErrorCode, Identity, JoinReason, JoinRequest, JoinResponse,
    LeaderView, LeaveReason, MemberId, MemberMetadata, Millis, Partitions, Request, Strategy,
    Topics,
};
use crate::trace::{CommitKind, ConsumerFact, Shares};

/// A real timer fires a little late, never early. Without this, a survivor's heartbeat would fall
/// on the very millisecond at which a dead member's session expires.
const TIMER_SLACK: Millis = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Unjoined,
    /// From sending JoinGroup until the poll thread reads the answer.
    Joining,
    Syncing,
    Stable,
}

#[derive(Clone, Debug)]
pub(super) enum JoinAnswer {
    Joined(JoinResponse),
    TryAgainAs(MemberId),
    Refused(ErrorCode),
}

#[derive(Clone, Debug)]
pub(super) struct Membership {
    name: Rc<str>,
    client_id: Rc<str>,
    instance_id: Option<Rc<str>>,
    pub member: Option<MemberId>,
    pub generation: Option<u32>,
    pub phase: Phase,
    strategy: Option<Strategy>,
    rejoin: Option<JoinReason>,
    /// It has committed and revoked for the coming join, so a retry does not do so again.
    is_prepared: bool,
    is_heartbeating: bool,
    unread_join: Option<JoinAnswer>,
    unread_assignment: Option<Partitions>,
    remembered: Option<(Partitions, u32)>,
    pub joined_with: Option<Topics>,
    /// While it leads: what the assignment was made from, and the result.
    pub watching: Option<Rc<LeaderView>>,
    pub computed: Option<Shares>,
}

impl Membership {
    pub fn new(name: &str, config: &ConsumerConfig) -> Self {
        Self {
            name: name.into(),
            client_id: config.client_id.as_deref().unwrap_or(name).into(),
            instance_id: config.instance_id(name).map(Rc::from),
            member: None,
            generation: None,
            phase: Phase::Unjoined,
            strategy: None,
            rejoin: Some(JoinReason::Starting),
            is_prepared: false,
            is_heartbeating: false,
            unread_join: None,
            unread_assignment: None,
            remembered: None,
            joined_with: None,
            watching: None,
            computed: None,
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.phase == Phase::Stable && self.rejoin.is_none() && self.unread_assignment.is_none()
    }

    pub fn is_heartbeating(&self) -> bool {
        self.is_heartbeating
    }

    pub fn identity(&self) -> Option<Identity> {
        Some(Identity {
            member: self.member?,
            instance_id: self.instance_id.clone(),
            generation: self.generation?,
        })
    }
}

impl Consumer {
    pub(super) fn request_rejoin(&mut self, reason: JoinReason) {
        self.membership.rejoin.get_or_insert(reason);
    }

    /// Takes a rejoin as far as it goes without waiting.
    pub(super) fn advance_rejoin(&mut self, turn: &mut Turn) {
        if let Some(answer) = self.membership.unread_join.take() {
            self.read_join_answer(answer, turn);
        }
        if let Some(assignment) = self.membership.unread_assignment.take() {
            return self.complete_join(assignment, turn);
        }
        let is_waiting = matches!(self.phase(), Phase::Joining | Phase::Syncing);
        if is_waiting || self.membership.rejoin.is_none() || self.fatal.is_some() {
            return;
        }
        if !std::mem::replace(&mut self.membership.is_prepared, true) {
            self.refresh_metadata_for_pattern(turn);
            (self.membership.watching, self.membership.computed) = (None, None);
            if self.config.commit == CommitMode::Auto {
                self.chores
                    .push_back(Chore::Commit(CommitKind::AutoBeforeJoin));
            }
            self.chores.push_back(Chore::RevokeBeforeJoin);
        }
        self.chores.push_back(Chore::Join);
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
            strategies: config.strategies.clone(),
            topics,
            rack: config.rack.clone(),
            owned: self.owned.clone(),
            generation: membership.generation,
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

    fn read_join_answer(&mut self, answer: JoinAnswer, turn: &mut Turn) {
        self.membership.phase = Phase::Unjoined;
        let response = match answer {
            JoinAnswer::Joined(response) => response,
            JoinAnswer::TryAgainAs(member) => return self.membership.member = Some(member),
            JoinAnswer::Refused(error) => return self.on_membership_error(error),
        };
        let membership = &mut self.membership;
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
        self.schedule_heartbeat(turn.now);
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
            }
            // If it keeps its generation, it heartbeats on until the poll thread joins again.
            Err(error) => {
                self.membership.phase = Phase::Unjoined;
                self.on_membership_error(error);
            }
        }
        self.wake(turn);
    }

    fn complete_join(&mut self, assignment: Partitions, turn: &mut Turn) {
        self.membership.is_prepared = false;
        // A static member that comes back with other topics is handed its old partitions.
        let mut assigned_topics = assignment.chunk_by(|a, b| a.topic == b.topic);
        if !assigned_topics.all(|run| {
            self.config
                .subscription
                .covers(&turn.log.topic(run[0].topic).name)
        }) {
            self.request_rejoin(JoinReason::SubscriptionChanged);
            return self.advance_rejoin(turn);
        }
        let offers_custom = self.config.strategies.iter().any(|it| it.is_custom());
        if self.membership.strategy == Some(Strategy::Sticky) || offers_custom {
            self.membership.remembered = self.generation().map(|it| (assignment.clone(), it));
        }
        self.adopt(assignment, turn);
    }

    pub(super) fn on_membership_error(&mut self, error: ErrorCode) {
        match error {
            ErrorCode::RebalanceInProgress => self.request_rejoin(JoinReason::GroupIsRebalancing),
            ErrorCode::IllegalGeneration => self.forget_generation(),
            ErrorCode::UnknownMemberId => self.forget_membership(),
            // It keeps its id for `close()` to give back: a pending one would hold the barrier.
            fatal => {
                self.forget_generation();
                self.fatal = Some(fatal);
            }
        }
    }

    fn forget_generation(&mut self) {
        self.stop_heartbeats();
        self.request_rejoin(JoinReason::MembershipLost);
        let membership = &mut self.membership;
        (
            membership.generation,
            membership.phase,
            membership.is_prepared,
        ) = (None, Phase::Unjoined, false);
        (
            membership.unread_assignment,
            membership.watching,
            membership.computed,
        ) = (None, None, None);
    }

    fn forget_membership(&mut self) {
        self.forget_generation();
        self.membership.member = None;
    }

    /// A join that was open when the connection broke starts over. A heartbeat is not left to its
    /// timer, because the client retries failed ones without waiting for the interval.
    pub(super) fn retry_membership_request(&mut self, turn: &mut Turn) {
        if matches!(self.phase(), Phase::Joining | Phase::Syncing)
            && self.membership.unread_join.is_none()
        {
            self.membership.phase = Phase::Unjoined;
            self.stop_heartbeats();
        } else if self.membership.is_heartbeating {
            self.heartbeat(turn);
        }
    }

    pub(super) fn heartbeat(&mut self, turn: &mut Turn) {
        let identity = self
            .membership
            .identity()
            .expect("heartbeats stop when the generation is lost");
        turn.out
            .push(Output::SendQuietly(Request::Heartbeat(identity)));
        self.schedule_heartbeat(turn.now);
    }

    fn schedule_heartbeat(&mut self, now: Millis) {
        self.timers.set(
            Timer::Heartbeat,
            now + self.config.heartbeat_interval + TIMER_SLACK,
        );
    }

    pub(super) fn stop_heartbeats(&mut self) {
        self.membership.is_heartbeating = false;
        self.timers.set(Timer::Heartbeat, None);
        self.timers.set(Timer::PollDeadline, None);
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

    /// The heartbeat thread leaves the group. The application works on, unaware.
    pub(super) fn on_poll_timeout(&mut self, turn: &mut Turn) {
        turn.tell(ConsumerFact::PollTimeout);
        self.leave(LeaveReason::PollTimeout, turn);
    }

    pub(super) fn leave_and_exit(&mut self, turn: &mut Turn) {
        self.leave(LeaveReason::Closing, turn);
        turn.tell(ConsumerFact::Exited);
    }

    /// A static member only falls silent.
    fn leave(&mut self, reason: LeaveReason, turn: &mut Turn) {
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
