//! Membership under KIP-848, as in Kafka's `AbstractMembershipManager`. A background thread
//! heartbeats; the listener's callbacks need the poll thread, so each step waits for a poll.

use std::rc::Rc;

use super::membership::{Phase, Speaks};
use super::poll_loop::Chore;
use super::timers::Timer;
use super::{Consumer, Output, Turn};
use crate::model::{
    ErrorCode, HeartbeatRequest, HeartbeatResponse, LATENCY, LeaveReason, Millis, Partitions,
    Profile, Request, Standing, Subscription, Topics, Wants, together, without,
};
use crate::trace::{Callback, CommitKind, Occasion};

/// How long the two threads take to pass a step to each other.
const HAND_OFF: Millis = 1;

#[derive(Clone, Debug)]
pub(super) struct Reconciler {
    profile: Rc<Profile>,
    sent: u32,
    is_awaiting_answer: bool,
    /// As the broker last said.
    interval: Millis,
    /// The next heartbeat says what it owns, and does not wait for its timer.
    must_report: bool,
    /// What the coordinator was last told that it owns. `None` until its first assignment.
    acknowledged: Option<Partitions>,
    /// An assignment that it has not started on.
    received: Option<Partitions>,
    running: Option<(Step, Partitions)>,
}

/// What comes next in taking on an assignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Revoke,
    Assign,
    Acknowledge,
}

impl Reconciler {
    pub fn new(profile: Profile) -> Self {
        Self {
            profile: Rc::new(profile),
            sent: 0,
            is_awaiting_answer: false,
            interval: 0,
            must_report: false,
            acknowledged: None,
            received: None,
            running: None,
        }
    }

    pub fn is_idle(&self) -> bool {
        self.received.is_none() && self.running.is_none()
    }

    pub fn profile(&self) -> &Rc<Profile> {
        &self.profile
    }

    /// Only one heartbeat is under way at a time, so they are regular only if each is answered in time.
    pub fn routine_interval(&self) -> Option<Millis> {
        let has_news = self.must_report || self.is_awaiting_answer;
        (!has_news && self.interval > 2 * LATENCY).then_some(self.interval)
    }

    pub fn abandon(&mut self) {
        (self.acknowledged, self.received, self.running) = (None, None, None);
        self.is_awaiting_answer = false;
    }
}

impl Consumer {
    /// Whether its next heartbeat will bring a subscription that the coordinator does not know.
    pub fn wants_other_than(&self, known: &Profile) -> bool {
        self.membership
            .reconciler()
            .is_some_and(|it| it.profile.wants != known.wants)
    }

    fn reconciler(&mut self) -> &mut Reconciler {
        match &mut self.membership.speaks {
            Speaks::Consumer(reconciler) => reconciler,
            Speaks::Classic => unreachable!("only a member under KIP-848 gets here"),
        }
    }

    /// One pass inside poll(). Records of the partitions that it keeps are returned between steps.
    pub(super) fn advance_reconciliation(&mut self, turn: &mut Turn) {
        if self.phase() == Phase::Unjoined {
            if self.fatal.is_none() {
                self.chores.extend([Chore::RevokeBeforeJoin, Chore::Join]);
            }
            return;
        }
        if self.timers.get(Timer::HandOff).is_some() {
            return;
        }
        match self.reconciler().running.clone() {
            None => self.start_reconciling(turn),
            Some((Step::Revoke, assignment)) => {
                let leaving = without(&self.owned, &assignment);
                self.reconciler().running = Some((Step::Assign, assignment));
                self.chores.push_back(Chore::HandOff);
                self.give_up(Callback::Revoked, leaving, Occasion::Reconciling, turn);
            }
            Some((Step::Assign, assignment)) => {
                self.reconciler().running = Some((Step::Acknowledge, assignment.clone()));
                self.chores
                    .extend([Chore::Acquire(assignment), Chore::HandOff]);
            }
            Some((Step::Acknowledge, _)) => {}
        }
    }

    fn start_reconciling(&mut self, turn: &mut Turn) {
        // The commit could not get through, and everything else waits for it.
        if self.auto_commits_in_poll() && !self.reaches_coordinator() {
            return;
        }
        let Some(assignment) = self.reconciler().received.take() else {
            return;
        };
        let leaving = without(&self.owned, &assignment);
        let mut wait = HAND_OFF;
        if self.auto_commits_in_poll() && self.reader.partitions().len() > 0 {
            self.commit(CommitKind::AutoBeforeReconciling, turn);
            wait = 2 * LATENCY;
        }
        self.reader
            .park(|it| leaving.binary_search(&it).is_ok(), turn);
        self.is_fetching_offsets = false;
        let step = if leaving.is_empty() {
            Step::Assign
        } else {
            Step::Revoke
        };
        self.reconciler().running = Some((step, assignment));
        self.timers.set(Timer::HandOff, turn.now + wait);
    }

    /// A callback has returned, and the background thread takes over.
    pub(super) fn hand_off(&mut self, turn: &mut Turn) {
        let reconciler = self.reconciler();
        match reconciler
            .running
            .take_if(|(step, _)| *step == Step::Acknowledge)
        {
            Some((_, assignment)) => {
                reconciler.acknowledged = Some(assignment);
                reconciler
                    .received
                    .take_if(|it| reconciler.acknowledged.as_ref() == Some(it));
                self.report(turn);
                self.timers.set(
                    Timer::HandOff,
                    self.must_rejoin().then_some(turn.now + HAND_OFF),
                );
            }
            None => self.timers.set(Timer::HandOff, turn.now + HAND_OFF),
        }
    }

    pub(super) fn join_by_heartbeat(&mut self, turn: &mut Turn) {
        if self.membership.owes_leave {
            self.leave_by_heartbeat(LeaveReason::PollTimeout, turn);
        }
        let membership = &mut self.membership;
        (
            membership.phase,
            membership.is_heartbeating,
            membership.rejoin,
        ) = (Phase::Joining, true, None);
        self.report(turn);
    }

    fn report(&mut self, turn: &mut Turn) {
        self.reconciler().must_report = true;
        self.send_consumer_heartbeat(turn);
    }

    /// The answer to its last heartbeat may have been lost.
    pub(super) fn retry_consumer_heartbeat(&mut self, turn: &mut Turn) {
        self.reconciler().is_awaiting_answer = false;
        if self.membership.is_heartbeating {
            self.report(turn);
        }
    }

    /// Only one is under way at a time.
    pub(super) fn send_consumer_heartbeat(&mut self, turn: &mut Turn) {
        if !self.reaches_coordinator() || self.reconciler().is_awaiting_answer {
            return;
        }
        let standing = self.generation().map_or(Standing::Joining, Standing::At);
        let request = self.heartbeat_request(standing);
        let (is_routine, interval) = (request.owned.is_none(), self.reconciler().interval);
        let request = Request::ConsumerHeartbeat(request);
        turn.out.push(if is_routine {
            Output::SendQuietly(request)
        } else {
            Output::Send(request)
        });
        self.schedule_heartbeat(turn.now + interval);
    }

    fn heartbeat_request(&mut self, standing: Standing) -> HeartbeatRequest {
        if self.membership.joined_with.is_none() {
            if standing == Standing::Joining && self.has_client_pattern() {
                // It joins before it has the metadata to match its pattern against.
                let profile = Rc::make_mut(&mut self.reconciler().profile);
                profile.wants = Wants::Topics(Topics::Named(Rc::default()));
            } else {
                self.update_subscription();
            }
        }
        let it = self.reconciler();
        (it.sent, it.is_awaiting_answer) = (it.sent + 1, true);
        // What it is about to take on must not be given to another.
        let owned = std::mem::take(&mut it.must_report).then(|| {
            let coming = it.running.iter().map(|(_, next)| next).chain(&it.received);
            coming.fold(it.acknowledged.clone().unwrap_or_default(), |all, next| {
                together(&all, next)
            })
        });
        HeartbeatRequest {
            number: it.sent,
            profile: it.profile.clone(),
            standing,
            owned,
        }
    }

    fn has_client_pattern(&self) -> bool {
        matches!(self.config.subscription, Subscription::Pattern(_))
            && !self.config.leaves_pattern_to_broker()
    }

    /// The next heartbeat carries it.
    pub(super) fn update_subscription(&mut self) {
        let topics = self.topics_in(&self.metadata);
        self.membership.joined_with = Some(topics.clone());
        let wants = match &self.config.subscription {
            Subscription::Pattern(pattern) if self.config.leaves_pattern_to_broker() => {
                Wants::Pattern(pattern.clone())
            }
            _ => Wants::Topics(topics),
        };
        Rc::make_mut(&mut self.reconciler().profile).wants = wants;
    }

    pub(super) fn on_consumer_heartbeat(
        &mut self,
        number: u32,
        result: Result<HeartbeatResponse, ErrorCode>,
        turn: &mut Turn,
    ) {
        let reconciler = self.reconciler();
        if number != reconciler.sent || !std::mem::take(&mut reconciler.is_awaiting_answer) {
            return;
        }
        let response = match result {
            Ok(response) => response,
            Err(error) => {
                self.interrupt(turn);
                self.on_membership_error(error);
                // The listener hears of the loss before poll() throws.
                if self.fatal.is_some() && !self.has_failed_silently() {
                    self.chores.push_back(Chore::RevokeBeforeJoin);
                }
                return self.drive(turn);
            }
        };
        let is_new =
            std::mem::replace(&mut reconciler.interval, response.interval) != response.interval;
        if is_new || self.next_heartbeat().is_none() {
            self.schedule_heartbeat(turn.now + response.interval);
        }
        (self.membership.generation, self.membership.phase) = (Some(response.epoch), Phase::Stable);
        let needs_poll_thread = response.assignment.is_some_and(|it| self.receive(it));
        if self.reconciler().must_report {
            self.send_consumer_heartbeat(turn);
        }
        if needs_poll_thread {
            self.wake(turn);
        }
    }

    /// Says whether there is anything to do about an assignment, other than to acknowledge it.
    fn receive(&mut self, assignment: Partitions) -> bool {
        // Only Java takes on a first assignment that is empty, and acknowledges it.
        let is_java = self.config.profile().is_java();
        let it = self.reconciler();
        if !is_java && assignment.is_empty() && it.acknowledged.is_none() && it.is_idle() {
            it.acknowledged = Some(assignment);
            return false;
        }
        let heading_for = it
            .running
            .as_ref()
            .map(|(_, next)| next)
            .or(it.acknowledged.as_ref());
        let is_new = heading_for != Some(&assignment);
        it.must_report |= !is_new && it.running.is_none();
        it.received = is_new.then_some(assignment);
        is_new
    }

    pub(super) fn leave_by_heartbeat(&mut self, reason: LeaveReason, turn: &mut Turn) {
        let must_leave =
            std::mem::take(&mut self.membership.owes_leave) || self.phase() != Phase::Unjoined;
        // librdkafka first runs the lost callback, which needs a poll.
        let is_in_background =
            self.config.profile().manages_group_in_background && self.membership.is_poll_overdue;
        if is_in_background {
            self.membership.owes_leave = must_leave;
        } else if must_leave {
            let request = self.heartbeat_request(Standing::Leaving(reason));
            turn.send(Request::ConsumerHeartbeat(request));
        }
        self.forget_generation();
    }
}
