//! The driver: time, the network, and the scenario's events. Everything else is a state machine
//! that it passes messages and timers to.

mod actions;
mod agenda;
mod autoscale;
mod frame;
mod group;
mod processes;
mod records;
mod snapshot;

use std::fmt;
use std::rc::Rc;

pub use frame::{
    Activity, Barrier, ConsumerFrame, Countdown, Frame, InFlight, PartitionFrame, Records,
};

use crate::client;
use crate::coordinator::{self, Peer};
use crate::log::Log;
use crate::model::{
    BrokerConfig, ConsumerId, GroupId, GroupState, LATENCY, Millis, Request, Response,
};
use crate::scenario::{Plan, limits};
use crate::trace::{ConsumerFact, CoordinatorFact, Event, Fact, Message, Observer};
use agenda::{Agenda, Due, Envelope, Payload, Task};
use group::Group;
use processes::Slot;

/// The whole state of a run at one time. A clone is a checkpoint.
#[derive(Clone, Debug)]
pub struct Simulation {
    plan: Rc<Plan>,
    is_literal: bool,
    now: Millis,
    /// The place of the next scenario event in the plan.
    next_event: usize,
    agenda: Agenda,
    log: Log,
    groups: Vec<Group>,
    consumers: Vec<Slot>,
    steps: u64,
    /// Facts that the observer has yet to be told.
    facts: Vec<Event>,
}

/// A run needs more work or memory than the limits allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    pub at: Millis,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (steps, facts, seconds) = (limits::STEPS, limits::FACTS, self.at / 1000);
        write!(
            f,
            "the run reaches the limit of {steps} messages and timers, or {facts} traced facts, after {seconds} s; \
             shorten its duration, or use fewer consumers, restarts or batches"
        )
    }
}

impl std::error::Error for TooLarge {}

impl Simulation {
    pub fn new(plan: Rc<Plan>) -> Self {
        Self::build(plan, false)
    }

    /// Simulates every poll, at a cost that follows the record rate. It is the reference against
    /// which the shortcut for consumers that keep up is tested.
    pub fn literal(plan: Rc<Plan>) -> Self {
        Self::build(plan, true)
    }

    fn build(plan: Rc<Plan>, is_literal: bool) -> Self {
        let mut simulation = Self {
            plan,
            is_literal,
            now: 0,
            next_event: 0,
            agenda: Agenda::default(),
            log: Log::default(),
            groups: Vec::new(),
            consumers: Vec::new(),
            steps: 0,
            facts: Vec::new(),
        };
        simulation.set_up();
        simulation
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub(crate) fn broker(&self) -> BrokerConfig {
        self.plan.scenario().broker.apply(BrokerConfig::default())
    }

    pub fn consumer_name(&self, consumer: ConsumerId) -> &Rc<str> {
        &self.consumers[consumer.index()].name
    }

    /// Messages and timers handled so far: the cost of the run.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// A copy that goes on under a plan which differs only in events still to come.
    pub(crate) fn under(&self, plan: Rc<Plan>) -> Self {
        Self {
            plan,
            ..self.clone()
        }
    }

    /// Handles everything up to and including `until`.
    pub fn run_until(
        &mut self,
        until: Millis,
        observer: &mut dyn Observer,
    ) -> Result<(), TooLarge> {
        loop {
            self.facts
                .drain(..)
                .for_each(|event| observer.observe(event));
            if self.steps > limits::STEPS || observer.is_full() {
                return Err(TooLarge { at: self.now });
            }
            // Within a millisecond the scenario comes first, so a resumed run equals a fresh one.
            let event = self
                .plan
                .events()
                .get(self.next_event)
                .map(|it| self.plan.event(it).at);
            let Some(at) = event
                .into_iter()
                .chain(self.agenda.next_time())
                .min()
                .filter(|at| *at <= until)
            else {
                self.now = self.now.max(until);
                return Ok(());
            };
            self.now = at;
            self.steps += 1;
            if event == Some(at) {
                self.next_event += 1;
                self.act(self.next_event - 1);
            } else {
                match self.agenda.take() {
                    Due::Message(envelope) => self.deliver(envelope),
                    Due::Task(task) => self.run_task(task),
                }
            }
        }
    }

    /// Whether any of the scenario's events, or the later part of one, is still to come.
    pub fn has_plans(&self) -> bool {
        self.next_event < self.plan.events().len() || self.agenda.has_plans()
    }

    /// Whether membership will stay as it is: nothing is planned, pending or yet to be noticed.
    pub fn is_settled(&self) -> bool {
        let is_calm = |group: &Group| {
            let state = &group.coordinator.group;
            let is_present = |(id, member): (_, &coordinator::Member)| {
                self.consumers[member.consumer.index()]
                    .process
                    .as_ref()
                    .is_some_and(|it| it.member() == Some(id))
            };
            matches!(state.state, GroupState::Stable | GroupState::Empty)
                && state.members.iter().all(is_present)
                && self.is_autoscaler_content(group)
        };
        !self.has_plans()
            && self.groups.iter().all(is_calm)
            && self
                .consumers
                .iter()
                .filter_map(|slot| slot.process.as_ref())
                .all(|it| it.is_at_rest(&self.log))
    }

    /// Whether a running consumer has more than a moment's work waiting.
    pub fn is_behind(&self) -> bool {
        self.consumers
            .iter()
            .filter_map(|slot| slot.process.as_ref())
            .any(|it| it.is_behind(&self.log, self.now))
    }

    /// Whether a full batch would get some running consumer evicted.
    pub(crate) fn may_outlast_poll_interval(&self) -> bool {
        let mut configs = self
            .consumers
            .iter()
            .filter_map(|slot| slot.process.as_ref())
            .map(|it| it.config());
        configs.any(|config| config.full_batch_outlasts_poll_interval())
    }

    fn run_task(&mut self, task: Task) {
        match task {
            Task::WakeConsumer(consumer) => {
                if self.consumers[consumer.index()]
                    .wake
                    .take_if(|at| *at == self.now)
                    .is_some()
                {
                    self.input(consumer, client::Input::Timer);
                }
            }
            Task::WakeCoordinator(group) => {
                if self.groups[group.index()]
                    .wake
                    .take_if(|at| *at == self.now)
                    .is_some()
                {
                    self.with_coordinator(group, false, |coordinator, turn| {
                        coordinator.on_timer(turn)
                    });
                }
            }
            Task::Start(consumer) => self.start_if_due(consumer),
            Task::Roll { consumer, event } => self.roll(consumer, event),
            Task::Reconnect(consumer) => self.reconnect_if_due(consumer),
            Task::Spread(topic, partitions) => self.spread(topic, partitions),
            Task::Autoscale(group) => self.autoscale(group),
        }
    }

    fn deliver(
        &mut self,
        Envelope {
            peer,
            payload,
            is_traced,
            ..
        }: Envelope,
    ) {
        let slot = &self.consumers[peer.consumer.index()];
        let (group, is_listening) = (slot.group, slot.is_reachable(peer));
        match payload {
            Payload::Response(response) if is_listening => {
                self.input(peer.consumer, client::Input::Response(response))
            }
            Payload::Response(_) => {}
            Payload::Request(request) => {
                let posthumous = match &request {
                    Request::Commit(commit) => {
                        self.groups[group.index()].note_lag(&self.log, self.now);
                        (!is_listening)
                            .then(|| commit.offsets.iter().map(|it| it.0).collect::<Vec<_>>())
                    }
                    _ => None,
                };
                self.with_coordinator(group, is_traced, |it, turn| {
                    it.on_request(peer, request, turn)
                });
                if let Some(partitions) = posthumous {
                    self.pass_over_committed(group, &partitions);
                }
            }
        }
    }

    fn with_coordinator(
        &mut self,
        id: GroupId,
        is_traced: bool,
        handle: impl FnOnce(&mut coordinator::Coordinator, &mut coordinator::Turn),
    ) {
        let (group, mut out) = (&mut self.groups[id.index()], Vec::new());
        handle(
            &mut group.coordinator,
            &mut coordinator::Turn {
                now: self.now,
                log: &self.log,
                out: &mut out,
            },
        );
        self.agenda.wake(
            &mut group.wake,
            group.coordinator.next_timer(),
            Task::WakeCoordinator(id),
        );
        for output in out {
            match output {
                coordinator::Output::Send(peer, response) => {
                    self.respond(peer, response, is_traced)
                }
                coordinator::Output::Fact(fact) => self.on_coordinator_fact(id, fact),
            }
        }
    }

    fn on_coordinator_fact(&mut self, group: GroupId, fact: CoordinatorFact) {
        let affected = match &fact {
            CoordinatorFact::MemberRemoved(consumer, _)
            | CoordinatorFact::MemberReplaced { old: consumer, .. } => {
                vec![*consumer]
            }
            CoordinatorFact::JoinCompleted { absent, .. } => absent.to_vec(),
            _ => Vec::new(),
        };
        self.tell(Some(group), Fact::Coordinator(fact));
        for consumer in affected {
            self.note_eviction(consumer);
            self.update_reading(consumer);
        }
    }

    fn respond(&mut self, peer: Peer, response: Response, was_request_traced: bool) {
        if !self.consumers[peer.consumer.index()].is_reachable(peer) {
            return;
        }
        let is_traced = match response {
            Response::Heartbeat(_, result) => result.is_err(),
            Response::Commit(..) => was_request_traced,
            _ => true,
        };
        self.post(peer, Payload::Response(response), is_traced);
    }

    fn request(&mut self, consumer: ConsumerId, request: Request, is_traced: bool) {
        let slot = &self.consumers[consumer.index()];
        if slot.disconnected_until.is_none() {
            *self.groups[slot.group.index()]
                .requests
                .entry(request.api())
                .or_default() += 1;
            self.post(
                Peer {
                    consumer,
                    connection: slot.connection,
                },
                Payload::Request(request),
                is_traced,
            );
        }
    }

    fn post(&mut self, peer: Peer, payload: Payload, is_traced: bool) {
        let envelope = Envelope {
            arrives: self.now + LATENCY,
            peer,
            payload,
            is_traced,
        };
        if is_traced {
            let message: Message = envelope.message();
            self.tell(
                Some(self.consumers[peer.consumer.index()].group),
                Fact::Message(message),
            );
        }
        self.agenda.post(envelope);
    }

    fn tell(&mut self, group: Option<GroupId>, fact: Fact) {
        self.facts.push(Event {
            at: self.now,
            group,
            fact,
        });
    }

    fn tell_of(&mut self, consumer: ConsumerId, fact: ConsumerFact) {
        self.tell(
            Some(self.consumers[consumer.index()].group),
            Fact::Consumer(consumer, fact),
        );
    }
}
