//! One pod's life, as the kubelet leads it: starting, crashing and terminating.

use std::rc::Rc;

use super::{Pod, PodPhase};
use crate::model::time::{MINUTE, SECOND};
use crate::model::{ConsumerId, GroupId, Millis};
use crate::scenario::{Pods, limits};
use crate::sim::{Activity, Limit, RunError, Simulation};
use crate::trace::{PodFact, PodName};

/// What a `preStop` hook earns by outlasting the grace period.
const EXTENSION: Millis = 2 * SECOND;
/// A container that has run for so long starts its back-off afresh.
const PROVEN: Millis = 10 * MINUTE;

/// The first restart is at once. Then come 10 s, doubling up to five minutes.
fn back_off(earlier_crashes: u32) -> Millis {
    match earlier_crashes {
        0 => 0,
        count => ((5 * SECOND) << count.min(6)).min(5 * MINUTE),
    }
}

impl Simulation {
    /// A place that a StatefulSet has used before keeps its name and its consumers.
    pub(super) fn create_pod(&mut self, id: GroupId, pods: &Pods, place: usize, revision: usize) {
        let (now, first) = (self.now, self.consumers.len() as u32);
        let (plan, fleet) = (self.plan.clone(), self.fleet_mut(id));
        let config = fleet.revisions[revision].config.clone();
        let name = match fleet.pods.get(place) {
            Some(former) => former.name.clone(),
            None => {
                let number = fleet.next_number(pods, revision);
                let group = &plan.scenario().groups[id.index()].name;
                Rc::new(PodName {
                    text: pods.pod_name(group, revision, number),
                    ids: first..first + pods.threads,
                })
            }
        };
        let pod = Pod {
            name: name.clone(),
            revision,
            phase: PodPhase::Starting,
            since: now,
            until: Some(now + pods.start_up),
            crashes: 0,
            started: now,
        };
        match fleet.pods.get_mut(place) {
            Some(former) => *former = pod,
            None => {
                fleet.pods.push(pod);
                for thread in 0..pods.threads {
                    self.add_slot(id, &pods.consumer_name(&name.text, thread), config.clone());
                }
                let names = &mut self.groups[id.index()].by_name;
                names.insert(name.text.as_str().into(), ConsumerId(first));
            }
        }
        for consumer in name.consumers() {
            let slot = &mut self.consumers[consumer.index()];
            slot.config = config.clone();
            slot.pod = Some(place);
        }
        if self.consumers.len() > limits::CONSUMERS as usize {
            self.halt.get_or_insert(RunError::TooLarge {
                at: now,
                limit: Limit::Consumers,
                is_foreseen: false,
            });
        }
        self.tell_of_pods(id, PodFact::Created(name));
    }

    /// Takes the step that its timer stands for.
    pub(super) fn advance_pod(&mut self, id: GroupId, pods: &Pods, place: usize) {
        let (now, pod) = (self.now, &self.fleet(id).pods[place]);
        let (name, deleted) = (pod.name.clone(), pod.since);
        match pod.phase {
            PodPhase::Starting => {
                self.fleet_mut(id).pods[place].started = now;
                self.enter(id, place, PodPhase::Ready, Some(pods.until_available()));
                name.consumers().for_each(|it| self.start(it));
            }
            PodPhase::Ready => self.enter(id, place, PodPhase::Available, None),
            PodPhase::PreStop => {
                let left = match deleted + pods.grace - now {
                    0 => EXTENSION,
                    left => left,
                };
                self.enter(id, place, PodPhase::Closing, Some(left));
                name.consumers().for_each(|it| self.stop(it));
            }
            PodPhase::Closing => {
                self.tell_of_pods(id, PodFact::GraceOver(name.clone()));
                self.kill_all(&name);
            }
            PodPhase::Available | PodPhase::Gone => {}
        }
    }

    pub(super) fn delete_pod(&mut self, id: GroupId, pods: &Pods, place: usize, is_by_hand: bool) {
        let pod = self.fleet(id).pods[place].name.clone();
        let (phase, wait) = match self.fleet(id).pods[place].phase {
            PodPhase::Starting => (PodPhase::Closing, 0),
            _ if pods.grace == 0 => (PodPhase::Closing, 0),
            _ => (PodPhase::PreStop, pods.pre_stop.min(pods.grace)),
        };
        self.tell_of_pods(id, PodFact::Deleted { pod, is_by_hand });
        self.enter(id, place, phase, Some(wait));
    }

    /// Its container is started again in the same pod, unless that is being deleted.
    pub(super) fn crash_pod(&mut self, id: GroupId, pods: &Pods, place: usize) {
        let (now, pod) = (self.now, &mut self.fleet_mut(id).pods[place]);
        let name = pod.name.clone();
        if pod.phase.is_live() {
            let earlier = pod.crashes * u32::from(now < pod.started + PROVEN);
            pod.crashes = earlier + 1;
            let wait = back_off(earlier) + pods.start_up;
            self.enter(id, place, PodPhase::Starting, Some(wait));
        } else {
            self.enter(id, place, PodPhase::Closing, Some(0));
        }
        self.tell_of_pods(id, PodFact::Crashed(name.clone()));
        self.kill_all(&name);
    }

    /// It can fail again at each restart, so the run does not wait for that as for a plan.
    pub(super) fn crash_if_failed(&mut self, id: GroupId, pods: &Pods, place: usize) {
        let pod = &self.fleet(id).pods[place];
        let has_failed = |it: ConsumerId| {
            let slot = &self.consumers[it.index()];
            let is_over = slot.process.is_none() && slot.failure.is_some();
            is_over && !slot.config.profile().outlives_a_failure
        };
        let is_up = matches!(pod.phase, PodPhase::Ready | PodPhase::Available);
        if is_up && pod.name.consumers().any(has_failed) {
            self.fleet_mut(id).is_planned = false;
            self.crash_pod(id, pods, place);
        }
    }

    /// A closing pod ends with its last consumer.
    pub(super) fn reap_pod(&mut self, id: GroupId, place: usize) {
        let pod = &self.fleet(id).pods[place];
        let is_down = |it: ConsumerId| self.consumers[it.index()].process.is_none();
        if pod.phase != PodPhase::Closing || !pod.name.consumers().all(is_down) {
            return;
        }
        let name = pod.name.clone();
        for consumer in name.consumers() {
            let never_ran = (Activity::Stopped(self.now), Rc::default());
            (self.consumers[consumer.index()].ending).get_or_insert(never_ran);
        }
        self.enter(id, place, PodPhase::Gone, None);
        self.tell_of_pods(id, PodFact::Gone(name));
    }

    fn kill_all(&mut self, pod: &PodName) {
        for consumer in pod.consumers() {
            if self.consumers[consumer.index()].process.is_some() {
                self.kill(consumer);
            }
        }
    }

    pub(super) fn enter(
        &mut self,
        id: GroupId,
        place: usize,
        phase: PodPhase,
        wait: Option<Millis>,
    ) {
        let (now, pod) = (self.now, &mut self.fleet_mut(id).pods[place]);
        pod.phase = phase;
        pod.since = now;
        pod.until = wait.map(|wait| now + wait);
    }
}
