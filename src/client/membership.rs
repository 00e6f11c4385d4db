//! What a consumer knows of its place in the group, and what both protocols do about it.

use std::rc::Rc;

use super::classic::JoinAnswer;
use super::commits::CLOSE_TIMEOUT;
use super::consumer::Reconciler;
use super::poll_loop::Busy;
use super::timers::Timer;
use super::{Birth, Consumer, Turn};
use crate::model::{
    ErrorCode, Identity, JoinReason, LeaderView, LeaveReason, MemberId, Millis, Partitions,
    Profile, Strategy, Topics, Wants,
};
use crate::trace::{ConsumerFact, Shares};

/// A real timer fires a little late, never early. Without this, a survivor's heartbeat would fall
/// on the very millisecond at which a dead member's session expires.
const TIMER_SLACK: Millis = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Unjoined,
    /// From asking to join until the answer is read.
    Joining,
    Syncing,
    Stable,
}

#[derive(Clone, Debug)]
pub(super) struct Membership {
    pub name: Rc<str>,
    pub client_id: Rc<str>,
    pub instance_id: Option<Rc<str>>,
    pub member: Option<MemberId>,
    /// Under KIP-848, the member epoch.
    pub generation: Option<u32>,
    pub phase: Phase,
    pub strategy: Option<Strategy>,
    pub rejoin: Option<JoinReason>,
    /// It has committed and revoked for the coming join, so a retry does not do so again.
    pub is_prepared: bool,
    /// It has only committed for it.
    pub has_committed: bool,
    pub is_heartbeating: bool,
    pub is_poll_overdue: bool,
    /// A heartbeat is due, and waits for the end of a record.
    pub owes_heartbeat: bool,
    /// KIP-848: it has fallen silent, and will leave once it has reported its partitions as lost.
    pub owes_leave: bool,
    /// When the next would have gone, had heartbeats not stopped.
    pub heartbeat_due: Millis,
    /// Why the coordinator keeps turning it away.
    pub refusal: Option<ErrorCode>,
    pub unread_join: Option<JoinAnswer>,
    pub unread_assignment: Option<Partitions>,
    pub remembered: Option<(Partitions, u32)>,
    pub joined_with: Option<Topics>,
    /// While it leads: what the assignment was made from, and the result.
    pub watching: Option<Rc<LeaderView>>,
    pub computed: Option<Shares>,
    pub speaks: Speaks,
}

/// A process keeps to one protocol, whichever its group uses.
#[derive(Clone, Debug)]
pub(super) enum Speaks {
    Classic,
    Consumer(Box<Reconciler>),
}

impl Membership {
    pub fn new(
        Birth {
            name,
            config,
            own_id,
            ..
        }: &Birth,
        now: Millis,
    ) -> Self {
        let instance_id = config.instance_id(name).map(Rc::from);
        let speaks = own_id.clone().map_or(Speaks::Classic, |(member, id)| {
            Speaks::Consumer(Box::new(Reconciler::new(Profile {
                member,
                id,
                name: name.clone(),
                instance_id: instance_id.clone(),
                rebalance_timeout: config.max_poll_interval,
                wants: Wants::Topics(Topics::Every),
                assignor: config.remote_assignor.clone(),
            })))
        });
        Self {
            name: name.clone(),
            client_id: config.client_id.as_deref().unwrap_or(name).into(),
            instance_id,
            member: own_id.as_ref().map(|it| it.0),
            speaks,
            generation: None,
            phase: Phase::Unjoined,
            strategy: None,
            rejoin: Some(JoinReason::Starting),
            is_prepared: false,
            has_committed: false,
            is_heartbeating: false,
            is_poll_overdue: false,
            owes_heartbeat: false,
            heartbeat_due: match config.profile().heartbeats_between_records() {
                true => now + config.heartbeat_interval,
                false => now,
            },
            owes_leave: false,
            refusal: None,
            unread_join: None,
            unread_assignment: None,
            remembered: None,
            joined_with: None,
            watching: None,
            computed: None,
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.phase == Phase::Stable
            && self.rejoin.is_none()
            && self.unread_assignment.is_none()
            && self.reconciler().is_none_or(Reconciler::is_idle)
    }

    pub fn reconciler(&self) -> Option<&Reconciler> {
        match &self.speaks {
            Speaks::Classic => None,
            Speaks::Consumer(reconciler) => Some(reconciler),
        }
    }

    pub fn is_classic(&self) -> bool {
        matches!(self.speaks, Speaks::Classic)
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

    pub(super) fn on_membership_error(&mut self, error: ErrorCode) {
        let has_joined = self.phase() == Phase::Stable;
        let keeps_id =
            !self.membership.is_classic() || (has_joined && self.config.profile().keeps_unknown_id);
        match error {
            ErrorCode::RebalanceInProgress => self.request_rejoin(JoinReason::GroupIsRebalancing),
            ErrorCode::IllegalGeneration | ErrorCode::FencedMemberEpoch => self.forget_generation(),
            ErrorCode::UnknownMemberId if keeps_id => self.forget_generation(),
            ErrorCode::UnknownMemberId => self.forget_membership(),
            // It keeps its id for `close()` to give back: a pending one would hold the barrier.
            fatal => {
                self.forget_generation();
                self.fatal = Some(fatal);
            }
        }
        self.cut_runs_short();
    }

    pub(super) fn forget_generation(&mut self) {
        if let Speaks::Consumer(reconciler) = &mut self.membership.speaks {
            reconciler.abandon();
        }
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

    pub(super) fn forget_membership(&mut self) {
        self.forget_generation();
        self.membership.member = None;
    }

    pub(super) fn schedule_heartbeat(&mut self, due: Millis) {
        self.timers.set(Timer::Heartbeat, due + TIMER_SLACK);
    }

    /// From one heartbeat to the next, unless the next one is to do more than keep its place.
    pub(super) fn heartbeat_period(&self) -> Option<Millis> {
        let interval = match &self.membership.speaks {
            Speaks::Consumer(reconciler) => reconciler.routine_interval()?,
            Speaks::Classic => self.config.heartbeat_interval,
        };
        (!self.membership.is_poll_overdue).then_some(interval + TIMER_SLACK)
    }

    pub(super) fn stop_heartbeats(&mut self) {
        let membership = &mut self.membership;
        membership.is_heartbeating = false;
        membership.is_poll_overdue = false;
        if std::mem::take(&mut membership.owes_heartbeat) {
            membership.heartbeat_due = 0;
        } else if let Some(next) = self.timers.get(Timer::Heartbeat) {
            membership.heartbeat_due = next - TIMER_SLACK;
        }
        self.timers.set(Timer::SessionEnds, None);
        self.timers.set(Timer::Heartbeat, None);
        self.timers.set(Timer::PollDeadline, None);
    }

    /// Under KIP-848 nothing wakes Java's background thread for this, so it goes unnoticed until the
    /// next heartbeat or poll.
    pub(super) fn on_poll_deadline(&mut self, turn: &mut Turn) {
        self.membership.is_poll_overdue = true;
        if self.membership.is_classic() || self.config.profile().manages_group_in_background {
            self.on_poll_timeout(turn);
        }
    }

    /// The heartbeat thread leaves the group. The application works on, unaware.
    pub(super) fn on_poll_timeout(&mut self, turn: &mut Turn) {
        turn.tell(ConsumerFact::PollTimeout);
        self.leave(LeaveReason::PollTimeout, turn);
    }

    /// `close()` waits for a JoinGroup or SyncGroup that the coordinator still holds.
    pub(super) fn leave_on_close(&mut self, turn: &mut Turn) {
        let is_held = self.membership.is_classic()
            && matches!(self.phase(), Phase::Joining | Phase::Syncing)
            && self.membership.unread_join.is_none()
            && self.reaches_coordinator();
        self.abandon_async_commits(turn);
        self.leave(LeaveReason::Closing, turn);
        if is_held {
            self.wait_to_close(turn);
        }
    }

    pub(super) fn wait_to_close(&mut self, turn: &Turn) {
        self.busy = Some(Busy::Closing);
        self.timers
            .set(Timer::CloseTimeout, turn.now + CLOSE_TIMEOUT);
    }

    pub(super) fn stop_waiting_to_close(&mut self, turn: &mut Turn) {
        self.busy = None;
        self.timers.set(Timer::CloseTimeout, None);
        self.drive(turn);
    }

    fn leave(&mut self, reason: LeaveReason, turn: &mut Turn) {
        match self.membership.speaks {
            Speaks::Consumer(_) => self.leave_by_heartbeat(reason, turn),
            Speaks::Classic => self.leave_classic(reason, turn),
        }
    }

    pub(super) fn advance_membership(&mut self, turn: &mut Turn) {
        if self.membership.is_poll_overdue {
            self.on_poll_timeout(turn);
        }
        match self.membership.speaks {
            Speaks::Consumer(_) => self.advance_reconciliation(turn),
            Speaks::Classic => self.advance_rejoin(turn),
        }
    }

    pub(super) fn join(&mut self, turn: &mut Turn) {
        match self.membership.speaks {
            Speaks::Consumer(_) => self.join_by_heartbeat(turn),
            Speaks::Classic => self.send_join(turn),
        }
    }

    pub(super) fn heartbeat(&mut self, turn: &mut Turn) {
        if self.puts_off_heartbeat() {
            return;
        }
        match self.membership.speaks {
            _ if !self.has_coordinator => {}
            Speaks::Consumer(_) if self.membership.is_poll_overdue => self.on_poll_timeout(turn),
            Speaks::Consumer(_) => self.send_consumer_heartbeat(turn),
            Speaks::Classic => self.send_classic_heartbeat(turn),
        }
    }

    pub(super) fn retry_membership_request(&mut self, turn: &mut Turn) {
        match self.membership.speaks {
            Speaks::Consumer(_) => self.retry_consumer_heartbeat(turn),
            Speaks::Classic => self.retry_classic_request(turn),
        }
    }
}
