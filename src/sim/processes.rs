//! Starting, feeding and ending consumer processes.

use std::rc::Rc;

use super::agenda::Task;
use super::frame::Activity;
use super::{RunError, Simulation};
use crate::client::{Birth, Consumer, Input, Output, Turn};
use crate::coordinator::Peer;
use crate::ledger::Handover;
use crate::model::{ConsumerConfig, ConsumerId, ErrorCode, GroupId, MemberId, Millis, Partitions};
use crate::scenario::Settings;
use crate::trace::ConsumerFact;

/// A named consumer, whether or not a process is running for it.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub name: Rc<str>,
    pub group: GroupId,
    /// Its place in the group's fleet.
    pub pod: Option<usize>,
    /// What its next process starts with.
    pub config: Rc<ConsumerConfig>,
    pub process: Option<Consumer>,
    /// How its last process ended, and what that still owned.
    pub ending: Option<(Activity, Partitions)>,
    pub failure: Option<ErrorCode>,
    /// How many processes it has had.
    pub starts: u32,
    pub connection: u32,
    pub wake: Option<Millis>,
    pub disconnected_until: Option<Millis>,
    pub comeback: Option<Comeback>,
    pub reading: Partitions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Comeback {
    /// This long after the running process has exited.
    AfterExit(Millis),
    At(Millis),
}

impl Slot {
    pub fn is_reachable(&self, peer: Peer) -> bool {
        self.process.is_some() && self.connection == peer.connection
    }

    /// Running and meant to go on, or about to start again.
    pub fn is_wanted(&self) -> bool {
        self.comeback.is_some()
            || self
                .process
                .as_ref()
                .is_some_and(|process| !process.is_stopping())
    }
}

impl Simulation {
    pub(super) fn add_slot(
        &mut self,
        group: GroupId,
        name: &str,
        config: Rc<ConsumerConfig>,
    ) -> ConsumerId {
        let (id, name) = (
            ConsumerId::from_index(self.consumers.len()),
            Rc::<str>::from(name),
        );
        self.groups[group.index()].consumers.push(id);
        self.groups[group.index()].by_name.insert(name.clone(), id);
        self.consumers.push(Slot {
            name,
            group,
            pod: None,
            config,
            process: None,
            ending: None,
            failure: None,
            starts: 0,
            connection: 0,
            wake: None,
            disconnected_until: None,
            comeback: None,
            reading: Partitions::default(),
        });
        id
    }

    /// Under KIP-848 a client makes up its member id, which has the form of a topic id.
    fn own_id(&mut self, id: ConsumerId) -> (MemberId, Rc<str>) {
        let (slot, scenario) = (&self.consumers[id.index()], self.plan.scenario());
        let ids = &mut self.groups[slot.group.index()].coordinator.ids;
        ids.plain(&slot.name, Some(slot.starts), &scenario.known_ids)
    }

    pub(super) fn start(&mut self, id: ConsumerId) {
        self.consumers[id.index()].starts += 1;
        let makes_own_id = self.consumers[id.index()].config.uses_consumer_protocol();
        let own_id = makes_own_id.then(|| self.own_id(id));
        let slot = &self.consumers[id.index()];
        let birth = Birth {
            name: slot.name.clone(),
            config: slot.config.clone(),
            own_id,
            is_literal: self.is_literal,
            has_coordinator: (self.groups[slot.group.index()].coordinator.back_at).is_none(),
        };
        let slot = &mut self.consumers[id.index()];
        let (config, again) = (slot.config.clone(), slot.starts > 1);
        slot.ending = None;
        (slot.comeback, slot.failure) = (None, None);
        slot.connection += 1;
        self.groups[slot.group.index()]
            .scope
            .add_subscription(&config.subscription, &self.log);
        let mut out = Vec::new();
        let turn = &mut Turn {
            now: self.now,
            log: &self.log,
            assignors: &self.assignors,
            given: self.groups[slot.group.index()].given.as_ref(),
            out: &mut out,
        };
        slot.process = Some(Consumer::start(birth, turn));
        self.tell_of(id, ConsumerFact::Started { config, again });
        self.dispatch(id, out);
    }

    /// Stops the consumer if it is running, and starts it again `down` after it has exited.
    pub(super) fn restart(&mut self, id: ConsumerId, down: Millis, set: &Settings) {
        let slot = &mut self.consumers[id.index()];
        slot.config = with(&slot.config, set);
        if slot.process.is_some() {
            slot.comeback = Some(Comeback::AfterExit(down));
            self.stop(id);
        } else {
            self.start_after(id, down);
        }
    }

    fn start_after(&mut self, id: ConsumerId, wait: Millis) {
        if wait == 0 {
            return self.start(id);
        }
        self.consumers[id.index()].comeback = Some(Comeback::At(self.now + wait));
        self.agenda.schedule(self.now + wait, Task::Start(id));
    }

    pub(super) fn start_if_due(&mut self, id: ConsumerId) {
        if self.consumers[id.index()].comeback == Some(Comeback::At(self.now)) {
            self.start(id);
        }
    }

    pub(super) fn stop(&mut self, id: ConsumerId) {
        if self.consumers[id.index()]
            .process
            .as_ref()
            .is_some_and(|process| !process.is_stopping())
        {
            self.tell_of(id, ConsumerFact::Stopping);
            self.input(id, Input::Stop);
        }
    }

    pub(super) fn kill(&mut self, id: ConsumerId) {
        self.input(id, Input::Dying);
        self.end_process(id, ConsumerFact::Killed);
    }

    fn end_process(&mut self, id: ConsumerId, fact: ConsumerFact) {
        let slot = &mut self.consumers[id.index()];
        let process = slot.process.take().expect("only a running process ends");
        let (how, activity) = match (&fact, slot.failure) {
            (ConsumerFact::Killed, _) => (Handover::Killed, Activity::Killed(self.now)),
            (_, Some(error)) => (Handover::Closed, Activity::Failed(error)),
            (_, None) => (Handover::Closed, Activity::Stopped(self.now)),
        };
        (slot.ending, slot.disconnected_until) = (Some((activity, process.owned().clone())), None);
        self.close_accounts(id, &process, how);
        self.tell_of(id, fact);
        self.update_reading(id);
        let slot = &self.consumers[id.index()];
        if slot.pod.is_some() {
            self.note_end_in_pod(slot.group);
        } else if let Some(Comeback::AfterExit(down)) = slot.comeback {
            self.start_after(id, down);
        }
    }

    pub(super) fn disconnect(&mut self, id: ConsumerId, lasting: Millis) {
        let until = self.consumers[id.index()]
            .disconnected_until
            .unwrap_or(0)
            .max(self.now + lasting);
        self.tell_of(id, ConsumerFact::Disconnected { until });
        // Before the link is cut, so that the commits it had already made still arrive.
        self.input(id, Input::Disconnected);
        let slot = &mut self.consumers[id.index()];
        slot.disconnected_until = Some(until);
        slot.connection += 1;
        self.agenda.schedule(until, Task::Reconnect(id));
    }

    pub(super) fn reconnect_if_due(&mut self, id: ConsumerId) {
        if self.consumers[id.index()]
            .disconnected_until
            .take_if(|until| *until == self.now)
            .is_some()
        {
            self.tell_of(id, ConsumerFact::Reconnected);
            self.input(id, Input::Reconnected);
        }
    }

    pub(super) fn input(&mut self, id: ConsumerId, input: Input) {
        let mut out = std::mem::take(&mut self.agenda.client_outbox.0);
        let slot = &mut self.consumers[id.index()];
        if let Some(process) = &mut slot.process {
            process.handle(
                input,
                &mut Turn {
                    given: self.groups[slot.group.index()].given.as_ref(),
                    now: self.now,
                    log: &self.log,
                    assignors: &self.assignors,
                    out: &mut out,
                },
            );
            self.dispatch(id, out);
        }
    }

    fn dispatch(&mut self, id: ConsumerId, mut out: Vec<Output>) {
        for output in out.drain(..) {
            match output {
                Output::Send(request) => self.request(id, request, true),
                Output::SendQuietly(request) => self.request(id, request, false),
                Output::AssignorFailed(error) => {
                    let group = self.consumers[id.index()].group;
                    let group = self.plan.scenario().groups[group.index()].name.clone();
                    let at = self.now;
                    self.halt
                        .get_or_insert(RunError::Assignor { group, at, error });
                }
                Output::Work(work) => {
                    self.with_ledger(id, |ledger, entry| ledger.set_work(id, work, entry))
                }
                Output::Released(partitions) => self.pass_over_resets(id, &partitions),
                Output::Fact(ConsumerFact::Exited) => {
                    return self.end_process(id, ConsumerFact::Exited);
                }
                Output::Fact(fact) => {
                    if let ConsumerFact::Failed(error) = fact {
                        self.consumers[id.index()].failure = Some(error);
                    }
                    self.account_for(id, &fact);
                    self.tell_of(id, fact);
                }
            }
        }
        self.agenda.client_outbox.0 = out;
        self.update_reading(id);
        let slot = &mut self.consumers[id.index()];
        let wanted = slot.process.as_ref().and_then(Consumer::next_timer);
        self.agenda
            .wake(&mut slot.wake, wanted, Task::WakeConsumer(id));
    }

    /// Whether the coordinator agrees that a running consumer's partitions are its own.
    pub(super) fn is_entitled(&self, id: ConsumerId) -> bool {
        let slot = &self.consumers[id.index()];
        let group = &self.groups[slot.group.index()].coordinator.group;
        slot.process.as_ref().is_some_and(|process| {
            process.config().is_manual()
                || process
                    .member()
                    .is_some_and(|member| group.entitles(member))
        })
    }

    pub(super) fn update_reading(&mut self, id: ConsumerId) {
        let slot = &self.consumers[id.index()];
        let process = slot.process.as_ref().filter(|_| self.is_entitled(id));
        let readable = process.and_then(Consumer::readable);
        let reading: Partitions = match process.zip(readable) {
            None if slot.reading.is_empty() => return,
            None => Partitions::default(),
            // It reads only what it owns. Sharing that list keeps the trace small, and this quick.
            Some((process, it)) if it.partitions().len() == process.owned().len() => {
                debug_assert!(it.has_just(process.owned()));
                if Rc::ptr_eq(process.owned(), &slot.reading) {
                    return;
                }
                process.owned().clone()
            }
            Some((_, it)) if it.has_just(&slot.reading) => return,
            Some((_, it)) => it.partitions().collect(),
        };
        if std::mem::replace(&mut self.consumers[id.index()].reading, reading.clone()) != reading {
            self.tell_of(id, ConsumerFact::Reading(reading));
        }
    }
}

pub(super) fn with(config: &Rc<ConsumerConfig>, set: &Settings) -> Rc<ConsumerConfig> {
    if set.is_empty() {
        config.clone()
    } else {
        Rc::new(set.apply((**config).clone()))
    }
}
