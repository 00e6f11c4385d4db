//! One consumer: a poll thread and a heartbeat thread, as in Kafka's Java client. Where another
//! client differs, its [`ClientProfile`](crate::model::ClientProfile) says so.

mod background;
mod between_records;
mod classic;
mod commits;
mod consumer;
mod deleted;
mod failover;
mod leader;
mod listener;
mod membership;
mod metadata;
mod pace;
mod poll_loop;
mod reader;
mod routine;
mod timers;

use std::collections::VecDeque;
use std::rc::Rc;

pub(crate) use membership::Phase;
pub(crate) use poll_loop::Busy;
pub(crate) use routine::Routine;

use crate::assign::{AssignError, Assignors};
use crate::log::{Log, Slice, Work};
use crate::model::{
    ConsumerConfig, ErrorCode, MemberId, Metadata, Millis, Partition, Partitions, Request, Response,
};
use crate::trace::{ConsumerFact, Shares};
use classic::JoinAnswer;
use commits::Commits;
use membership::Membership;
use metadata::{FailingFetch, Refresh};
use poll_loop::Chore;
use reader::Reader;
use timers::{Timer, Timers};

#[derive(Debug)]
pub(crate) enum Input {
    Timer,
    Response(Response),
    /// A topic was created, changed or deleted, or its rate changed.
    LogChanged,
    Stop,
    Stall(Millis),
    Disconnected,
    Reconnected,
    CoordinatorLost,
    CoordinatorFound,
    /// The last moment before the process is killed.
    Dying,
}

#[derive(Debug)]
pub(crate) enum Output {
    /// A routine request, which the trace leaves out.
    SendQuietly(Request),
    Send(Request),
    Fact(ConsumerFact),
    /// What it processes from now on.
    Work(Work),
    /// It has given these up, and its positions in them.
    Released(Partitions),
    AssignorFailed(AssignError),
}

/// The time of one input, and the outbox for what it causes.
pub(crate) struct Turn<'a> {
    pub now: Millis,
    pub log: &'a Log,
    pub assignors: &'a Assignors,
    /// The assignment that the scenario gives the group to start with.
    pub given: Option<&'a Shares>,
    pub out: &'a mut Vec<Output>,
}

impl Turn<'_> {
    fn tell(&mut self, fact: ConsumerFact) {
        self.out.push(Output::Fact(fact));
    }

    fn send(&mut self, request: Request) {
        self.out.push(Output::Send(request));
    }
}

/// What a process starts with.
pub(crate) struct Birth {
    pub name: Rc<str>,
    pub config: Rc<ConsumerConfig>,
    /// Under KIP-848, the member id that it makes up.
    pub own_id: Option<(MemberId, Rc<str>)>,
    /// Every poll is simulated, even while the consumer keeps up.
    pub is_literal: bool,
    pub has_coordinator: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Consumer {
    config: Rc<ConsumerConfig>,
    membership: Membership,
    metadata: Metadata,
    has_unseen_metadata: bool,
    refresh: Option<Refresh>,
    failing_fetch: Option<FailingFetch>,
    owned: Partitions,
    reader: Reader,
    is_fetching_offsets: bool,
    commits: Commits,
    timers: Timers,
    /// What the poll thread must do before it next polls.
    chores: VecDeque<Chore>,
    busy: Option<Busy>,
    last_poll: Millis,
    is_connected: bool,
    has_coordinator: bool,
    is_stopping: bool,
    /// Thrown to the application from its next poll.
    fatal: Option<ErrorCode>,
}

impl Consumer {
    pub fn start(birth: Birth, turn: &mut Turn) -> Self {
        let membership = Membership::new(&birth, turn.now);
        let Birth {
            config, is_literal, ..
        } = birth;
        let mut consumer = Self {
            membership,
            metadata: Metadata::default(),
            has_unseen_metadata: false,
            refresh: None,
            failing_fetch: None,
            owned: Partitions::default(),
            reader: Reader::new(&config, is_literal),
            is_fetching_offsets: false,
            commits: Commits::new(turn.now + config.auto_commit_interval),
            timers: Timers::default(),
            chores: VecDeque::new(),
            busy: None,
            last_poll: turn.now,
            is_connected: true,
            has_coordinator: birth.has_coordinator,
            is_stopping: false,
            fatal: None,
            config,
        };
        consumer.start_commit_timer(turn.now);
        consumer.refresh_metadata(turn);
        consumer.drive(turn);
        consumer
    }

    pub fn handle(&mut self, input: Input, turn: &mut Turn) {
        match input {
            Input::Timer => {
                while let Some(timer) = self.timers.take_due(turn.now) {
                    self.on_timer(timer, turn);
                }
            }
            Input::Response(response) => self.on_response(response, turn),
            Input::LogChanged => {
                self.reader.forget_inflow();
                self.interrupt(turn);
                self.on_log_changed(turn);
                self.drive(turn);
            }
            Input::Stop => {
                self.is_stopping = true;
                self.wake(turn);
            }
            Input::Stall(lasting) => self.stall(lasting, turn),
            Input::Disconnected => {
                self.interrupt(turn);
                self.expect_session_to_end(turn.now);
                self.is_connected = false;
                self.drive(turn);
            }
            Input::Reconnected => {
                self.is_connected = true;
                self.resume_requests(turn);
                // With one record at a time, it hears that it was removed before it has done much.
                if !self.config.profile().is_java() && self.is_between_batches() {
                    self.await_heartbeat(turn);
                }
                self.wake(turn);
            }
            Input::CoordinatorLost => self.lose_coordinator(turn),
            Input::CoordinatorFound => self.find_coordinator(turn),
            Input::Dying => self.interrupt(turn),
        }
    }

    fn on_timer(&mut self, timer: Timer, turn: &mut Turn) {
        match timer {
            Timer::PollDeadline => self.on_poll_deadline(turn),
            Timer::SessionEnds => self.on_session_end(turn),
            Timer::Heartbeat => self.heartbeat(turn),
            Timer::AutoCommit if self.config.profile().commits_on_timer() => {
                self.on_commit_timer(turn)
            }
            Timer::AutoCommit => self.on_auto_commit_due(turn),
            Timer::CommitRetry => self.on_commit_retry_due(turn),
            Timer::HandOff | Timer::JoinBackoff => self.wake(turn),
            Timer::CloseTimeout => self.stop_waiting_to_close(turn),
            Timer::CommitTimeout => self.on_commit_timeout(turn),
            Timer::Metadata => self.on_metadata_timer(turn),
            Timer::Work => self.on_work_timer(turn),
            Timer::CallbackEnds => {
                self.busy = None;
                self.drive(turn);
            }
            Timer::StallEnds => {
                turn.tell(ConsumerFact::Resumed);
                self.drive(turn);
            }
        }
    }

    fn on_response(&mut self, response: Response, turn: &mut Turn) {
        match response {
            Response::MemberIdRequired(_) | Response::Join(_) | Response::Sync(_)
                if self.busy == Some(Busy::Closing) =>
            {
                self.stop_waiting_to_close(turn)
            }
            Response::Heartbeat(_, Ok(())) => {}
            Response::Heartbeat(generation, Err(error)) => {
                self.on_heartbeat_error(generation, error, turn)
            }
            Response::MemberIdRequired(member) => {
                self.on_join_response(JoinAnswer::TryAgainAs(member), turn)
            }
            Response::Join(result) => self.on_join_response(
                result.map_or_else(JoinAnswer::Refused, JoinAnswer::Joined),
                turn,
            ),
            Response::ConsumerHeartbeat(number, result) => {
                self.on_consumer_heartbeat(number, result, turn)
            }
            Response::Sync(result) => self.on_sync_response(result, turn),
            Response::Commit(number, result) => self.on_commit_response(number, result, turn),
            Response::Offsets(offsets) => self.on_committed_offsets(offsets, turn),
        }
    }

    pub fn next_timer(&self) -> Option<Millis> {
        self.timers.next()
    }

    pub fn config(&self) -> &Rc<ConsumerConfig> {
        &self.config
    }

    pub fn must_rejoin(&self) -> bool {
        !self.config.is_manual() && !self.membership.is_at_rest()
    }

    pub fn owned(&self) -> &Partitions {
        &self.owned
    }

    /// The partitions it could read now, if the coordinator agrees that they are its own.
    pub fn readable(&self) -> Option<&Reader> {
        let is_in_group = self.config.is_manual() || self.generation().is_some();
        let is_free = !self.is_stalled() && !matches!(self.busy, Some(Busy::InCallback(_)));
        let is_held_up = self.is_held_up_by_commit() || self.awaits_coordinator();
        let is_ready = self.is_connected && is_in_group && is_free && !is_held_up;
        is_ready.then_some(&self.reader)
    }

    /// Records that poll() has returned and that are not processed yet.
    pub fn in_hand(&self, log: &Log, now: Millis) -> Vec<Slice> {
        self.reader.in_hand(log, now)
    }

    /// The next offset that poll() will return, for each partition that has one.
    pub fn positions(&self, log: &Log, now: Millis) -> Vec<(Partition, u64)> {
        self.reader.positions(log, now)
    }

    /// For each partition that has a position, the first record that is not done.
    pub fn processed(&self, log: &Log, now: Millis) -> Vec<(Partition, u64)> {
        self.reader.processed(log, now)
    }

    pub fn work(&self) -> &Work {
        self.reader.work()
    }

    pub fn member(&self) -> Option<MemberId> {
        self.membership.member
    }

    pub fn generation(&self) -> Option<u32> {
        self.membership.generation
    }

    pub fn phase(&self) -> Phase {
        self.membership.phase
    }

    /// Everyone's partitions, which only the leader that computed them knows.
    pub fn whole_assignment(&self) -> Option<&Shares> {
        self.membership.computed.as_ref()
    }

    pub fn busy(&self) -> Option<Busy> {
        self.busy
    }

    pub fn poll_deadline(&self) -> Option<Millis> {
        self.timers.get(Timer::PollDeadline)
    }

    pub fn next_heartbeat(&self) -> Option<Millis> {
        self.timers.get(Timer::Heartbeat)
    }

    pub fn next_metadata_refresh(&self) -> Option<Millis> {
        self.timers.get(Timer::Metadata)
    }

    pub fn is_stalled(&self) -> bool {
        self.timers.get(Timer::StallEnds).is_some()
    }

    pub fn is_connected(&self) -> bool {
        self.is_connected
    }

    pub fn is_stopping(&self) -> bool {
        self.is_stopping
    }

    fn is_well(&self) -> bool {
        self.reaches_coordinator()
            && !self.is_stalled()
            && !self.is_stopping
            && self.fatal.is_none()
    }

    /// Whether it will go on as it is, unless something else happens.
    pub fn is_at_rest(&self, log: &Log) -> bool {
        let is_in_callback = matches!(self.busy, Some(Busy::InCallback(_)));
        let will_be_refused = self.is_unaware_of_deletion(log)
            && (self.busy.is_some() || self.reader.inflow(log) > 0);
        let has_news_coming = will_be_refused || self.is_outdated_by(log.metadata());
        let is_silent_too_long = self.config.record_outlasts_session() && self.busy.is_some();
        !self.must_rejoin()
            && self.is_well()
            && !is_in_callback
            && !has_news_coming
            && !is_silent_too_long
    }

    /// Whether it has more than a moment's work waiting, or is bound to have.
    pub fn is_behind(&self, log: &Log, now: Millis) -> bool {
        self.cannot_keep_up(log) || self.reader.is_behind(log, now)
    }

    /// Whether records arrive faster than it can finish them.
    pub fn cannot_keep_up(&self, log: &Log) -> bool {
        let config = &self.config;
        let outlasts = config.record_outlasts_session()
            || (config.full_batch_outlasts_poll_interval()
                && config.processing / 1000 >= config.max_poll_interval);
        let inflow = self.reader.inflow(log);
        inflow > 0 && (outlasts || self.reader.is_overloaded_by(inflow))
    }
}
