//! Kubernetes: keeps a group's pods at their number and their newest revision. It knows nothing of
//! the group, and sees only whether a pod's process runs.

mod deployment;
mod hpa;
mod lifecycle;
mod stateful_set;

use std::rc::Rc;

use super::Simulation;
use super::agenda::Task;
use super::frame::{Pod, PodPhase};
use super::processes::with;
use crate::client::Input;
use crate::model::{CompactSort, ConsumerConfig, ConsumerId, GroupId, Millis};
use crate::scenario::{Action, Pods, Workload};
use crate::trace::{Fact, NoEffect, PodFact};
use deployment::ReplicaSet;

#[derive(Clone, Debug, Default)]
pub(super) struct Fleet {
    pub replicas: u32,
    /// In order of first creation, with those that are gone.
    pub pods: Vec<Pod>,
    revisions: Vec<Revision>,
    is_rolling: bool,
    /// Some pod is on its way in or out.
    pub is_busy: bool,
    /// It is so because of a scenario's event, and not only of the autoscaler.
    pub is_planned: bool,
    wake: Option<Millis>,
    scaler: hpa::Memory,
}

#[derive(Clone, Debug)]
struct Revision {
    config: Rc<ConsumerConfig>,
    /// Under a Deployment, how many pods it should have.
    size: u32,
}

enum Order {
    Create { place: usize, revision: usize },
    Delete(Vec<usize>),
}

impl Fleet {
    fn next_number(&self, pods: &Pods, revision: usize) -> u32 {
        let shares_count =
            |it: &&Pod| it.revision == revision || pods.kind == Workload::StatefulSet;
        self.pods.iter().filter(shares_count).count() as u32
    }

    fn replica_sets(&self) -> Vec<ReplicaSet> {
        let set = |it: &Revision| ReplicaSet {
            size: it.size,
            available: 0,
        };
        let mut sets: Vec<ReplicaSet> = self.revisions.iter().map(set).collect();
        for pod in self
            .pods
            .iter()
            .filter(|it| it.phase == PodPhase::Available)
        {
            let set = &mut sets[pod.revision];
            set.available = set.size.min(set.available + 1);
        }
        sets
    }

    fn resize(&mut self, sets: &[ReplicaSet]) {
        for (revision, set) in self.revisions.iter_mut().zip(sets) {
            revision.size = set.size;
        }
    }

    fn has_old_pods(&self) -> bool {
        let is_old = |it: &Pod| it.revision + 1 < self.revisions.len();
        (self.pods.iter()).any(|it| is_old(it) && it.phase != PodPhase::Gone)
    }

    /// Each revision makes up its number, or sheds the pods that have served least.
    fn next_order_of_deployment(&mut self, pods: &Pods) -> Option<Order> {
        let mut sets = self.replica_sets();
        if pods.recreate {
            sets.fill(ReplicaSet::default());
            sets.last_mut()?.size = self.replicas * u32::from(!self.has_old_pods());
        } else {
            deployment::roll(&mut sets, pods, self.replicas);
        }
        self.resize(&sets);
        let mut live = vec![Vec::new(); sets.len()];
        for (place, pod) in self.pods.iter().enumerate().rev() {
            if pod.phase.is_live() {
                live[pod.revision].push(place);
            }
        }
        let differs = |it: &usize| live[*it].len() != sets[*it].size as usize;
        let revision = (0..sets.len()).find(differs)?;
        let mut surplus = live.swap_remove(revision);
        let Some(count) = surplus.len().checked_sub(sets[revision].size as usize) else {
            let place = self.pods.len();
            return Some(Order::Create { place, revision });
        };
        surplus.compact_sort_by(|one, other| {
            let rank = |place: &usize| (self.pods[*place].phase, !self.pods[*place].started);
            rank(one).cmp(&rank(other))
        });
        surplus.truncate(count);
        Some(Order::Delete(surplus))
    }
}

impl Simulation {
    fn fleet(&self, id: GroupId) -> &Fleet {
        &self.groups[id.index()].fleet
    }

    fn fleet_mut(&mut self, id: GroupId) -> &mut Fleet {
        &mut self.groups[id.index()].fleet
    }

    fn tell_of_pods(&mut self, id: GroupId, fact: PodFact) {
        self.tell(Some(id), Fact::Pods(fact));
    }

    /// The pods of time 0 have been up for long.
    pub(super) fn set_up_pods(&mut self, id: GroupId, pods: &Pods) {
        let config = self.groups[id.index()].defaults.clone();
        let fleet = self.fleet_mut(id);
        fleet.replicas = pods.replicas;
        fleet.revisions.push(Revision {
            config,
            size: pods.replicas,
        });
        for place in 0..pods.replicas as usize {
            self.create_pod(id, pods, place, 0);
            self.advance_pod(id, pods, place);
            self.enter(id, place, PodPhase::Available, None);
        }
    }

    pub(super) fn act_on_pods(
        &mut self,
        id: GroupId,
        pods: &Pods,
        action: &Action,
    ) -> Result<(), NoEffect> {
        match action {
            Action::Rollout { set } => {
                let group = &mut self.groups[id.index()];
                group.defaults = with(&group.defaults, set);
                group.fleet.revisions.push(Revision {
                    config: group.defaults.clone(),
                    size: 0,
                });
                group.fleet.is_rolling = true;
                let replicas = group.fleet.replicas;
                self.tell_of_pods(id, PodFact::RolloutBegan { replicas });
            }
            Action::Scale { to } => {
                self.tell_of_pods(id, PodFact::Scaled { to: *to });
                self.set_replicas(id, pods, *to);
            }
            _ => {
                let consumer = self.named(id, action.consumer().unwrap_or_default())?;
                self.act_on_pod(id, pods, consumer, action)?;
            }
        }
        self.fleet_mut(id).is_planned = true;
        self.tend_pods(id);
        Ok(())
    }

    fn act_on_pod(
        &mut self,
        id: GroupId,
        pods: &Pods,
        consumer: ConsumerId,
        action: &Action,
    ) -> Result<(), NoEffect> {
        let slot = &self.consumers[consumer.index()];
        let place = slot.pod.expect("a group with pods has no other consumers");
        let pod = &self.fleet(id).pods[place];
        let mut running: Vec<ConsumerId> = pod.name.consumers().collect();
        running.retain(|it| self.consumers[it.index()].process.is_some());
        match action {
            Action::Stop { .. } if pod.phase.is_live() => self.delete_pod(id, pods, place, true),
            Action::Kill { .. } if !matches!(pod.phase, PodPhase::Starting | PodPhase::Gone) => {
                self.crash_pod(id, pods, place);
            }
            Action::Stall { lasting, .. } if running.contains(&consumer) => {
                self.input(consumer, Input::Stall(*lasting));
            }
            Action::Disconnect { lasting, .. } if !running.is_empty() => {
                (running.into_iter()).for_each(|it| self.disconnect(it, *lasting));
            }
            _ if pod.phase.is_terminating() => return Err(NoEffect::Terminating),
            _ => return Err(NoEffect::NotRunning),
        }
        Ok(())
    }

    fn set_replicas(&mut self, id: GroupId, pods: &Pods, to: u32) {
        let fleet = self.fleet_mut(id);
        let from = std::mem::replace(&mut fleet.replicas, to);
        if from != to {
            let mut sets = fleet.replica_sets();
            deployment::scale(&mut sets, pods, from, to);
            fleet.resize(&sets);
        }
    }

    /// Its pod may have ended with it. That is seen to once the consumer's own turn is over.
    pub(super) fn note_end_in_pod(&mut self, id: GroupId) {
        let wake = &mut self.groups[id.index()].fleet.wake;
        self.agenda.wake(wake, Some(self.now), Task::TendPods(id));
    }

    pub(super) fn tend_pods_if_due(&mut self, id: GroupId) {
        let now = self.now;
        if self.fleet_mut(id).wake.take_if(|at| *at == now).is_some() {
            self.tend_pods(id);
        }
    }

    /// Takes every step that is due, and every one that the controller then orders.
    fn tend_pods(&mut self, id: GroupId) {
        let plan = self.plan.clone();
        let Some(pods) = &plan.scenario().groups[id.index()].pods else {
            return;
        };
        while self.halt.is_none() {
            for place in 0..self.fleet(id).pods.len() {
                self.crash_if_failed(id, pods, place);
                self.reap_pod(id, place);
                while self.fleet(id).pods[place].until == Some(self.now) {
                    self.advance_pod(id, pods, place);
                    self.reap_pod(id, place);
                }
            }
            let order = match pods.kind {
                Workload::Deployment => self.fleet_mut(id).next_order_of_deployment(pods),
                Workload::StatefulSet => stateful_set::next_order(self.fleet(id), pods),
            };
            match order {
                Some(Order::Create { place, revision }) => {
                    self.create_pod(id, pods, place, revision);
                }
                Some(Order::Delete(places)) => {
                    (places.into_iter()).for_each(|it| self.delete_pod(id, pods, it, false));
                }
                None => break,
            }
        }
        let fleet = &mut self.groups[id.index()].fleet;
        let next = fleet.pods.iter().filter_map(|it| it.until).min();
        self.agenda.wake(&mut fleet.wake, next, Task::TendPods(id));
        fleet.is_busy = next.is_some();
        fleet.is_planned &= fleet.is_busy;
        if fleet.is_rolling && !fleet.is_busy {
            fleet.is_rolling = false;
            self.tell_of_pods(id, PodFact::RolloutDone);
        }
    }
}
