//! Carries messages between consumers and their coordinator, and loses those of a broken connection.

use super::Simulation;
use super::agenda::{Envelope, Payload, Task};
use crate::client;
use crate::coordinator::{self, Peer};
use crate::model::{ConsumerId, GroupId, LATENCY, Request, Response};
use crate::trace::{CoordinatorFact, Fact, Message};

impl Simulation {
    pub(super) fn deliver(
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
                let may_skip = match &request {
                    Request::Commit(commit) => {
                        self.groups[group.index()].note_lag(&self.log, self.now);
                        (!is_listening || self.groups[group.index()].has_dropped_queue)
                            .then(|| commit.offsets.iter().map(|it| it.0).collect::<Vec<_>>())
                    }
                    _ => None,
                };
                self.with_coordinator(group, is_traced, |it, turn| {
                    it.on_request(peer, request, turn)
                });
                if let Some(partitions) = may_skip {
                    self.pass_over_committed(group, &partitions);
                }
            }
        }
    }

    pub(super) fn with_coordinator(
        &mut self,
        id: GroupId,
        is_traced: bool,
        handle: impl FnOnce(&mut coordinator::Coordinator, &mut coordinator::Turn),
    ) {
        let group = &mut self.groups[id.index()];
        let mut out = std::mem::take(&mut self.agenda.coordinator_outbox.0);
        handle(
            &mut group.coordinator,
            &mut coordinator::Turn {
                now: self.now,
                log: &self.log,
                given: group.given.as_ref(),
                known_ids: &self.plan.scenario().known_ids,
                out: &mut out,
            },
        );
        self.agenda.wake(
            &mut group.wake,
            group.coordinator.next_timer(),
            Task::WakeCoordinator(id),
        );
        for output in out.drain(..) {
            match output {
                coordinator::Output::Send(peer, response) => {
                    self.respond(peer, response, is_traced)
                }
                coordinator::Output::Fact(fact) => self.on_coordinator_fact(id, fact),
            }
        }
        self.agenda.coordinator_outbox.0 = out;
    }

    fn on_coordinator_fact(&mut self, group: GroupId, fact: CoordinatorFact) {
        let affected = match &fact {
            CoordinatorFact::MemberRemoved(consumer, _)
            | CoordinatorFact::MemberAway(consumer)
            | CoordinatorFact::MemberReplaced { old: consumer, .. } => {
                vec![*consumer]
            }
            CoordinatorFact::JoinCompleted { absent, .. } => absent.to_vec(),
            _ => Vec::new(),
        };
        if matches!(fact, CoordinatorFact::MemberRemoved(..)) {
            self.end_forming(group);
        }
        if matches!(fact, CoordinatorFact::Converted { .. }) {
            self.groups[group.index()].given = None;
        }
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
        let is_traced = match &response {
            Response::ConsumerHeartbeat(_, Ok(answer)) => answer.assignment.is_some(),
            Response::Heartbeat(_, result) => result.is_err(),
            Response::Commit(..) => was_request_traced,
            _ => true,
        };
        self.post(peer, Payload::Response(response), is_traced);
    }

    pub(super) fn request(&mut self, consumer: ConsumerId, request: Request, is_traced: bool) {
        let slot = &self.consumers[consumer.index()];
        let group = &mut self.groups[slot.group.index()];
        if slot.disconnected_until.is_none() && group.coordinator.back_at.is_none() {
            *group.requests.get_or_default(request.api()) += 1;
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
}
