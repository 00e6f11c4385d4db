//! Consumers live only as long as their pods, and a rollout keeps within its limits.

use super::verdict::{Remarks, ViolationKind};
use crate::model::time::SECOND;
use crate::model::{ConsumerId, Millis, SortedMap, SortedSet};
use crate::scenario::Pods;
use crate::trace::{ConsumerFact, Event, Fact, PodFact};

#[derive(Clone, Debug, Default)]
pub(super) struct PodBooks {
    /// The consumers of pods that are not deleted.
    live: SortedSet<ConsumerId>,
    /// Those of them that have been started.
    ready: SortedSet<ConsumerId>,
    /// Consumers that run, and when their pod was deleted.
    running: SortedMap<ConsumerId, Option<Millis>>,
    has_pods: bool,
    last_start: Option<Millis>,
    /// The longest that a consumer has outlived its pod's deletion.
    longest_end: Millis,
    rollouts: Vec<Extremes>,
    /// The last rollout began with no pod on its way, and nothing else has touched them since.
    is_watching: bool,
}

/// In consumers.
#[derive(Clone, Copy, Debug)]
struct Extremes {
    replicas: u32,
    ready_before: usize,
    /// For how long all of those had been running.
    ready_for: Millis,
    most_live: usize,
    fewest_ready: usize,
}

impl PodBooks {
    pub fn observe(&mut self, event: &Event, remarks: &mut Remarks) {
        match &event.fact {
            Fact::Pods(fact) => self.on_pods(event.at, fact, remarks),
            Fact::Autoscaled { .. } => self.is_watching = false,
            Fact::Consumer(id, ConsumerFact::Started { .. }) if self.has_pods => {
                if !self.live.contains(id) {
                    remarks.violation(event.at, ViolationKind::BrokenPodRule("started outside"));
                }
                self.ready.insert(*id);
                self.last_start = Some(event.at);
                self.running.insert(*id, None);
            }
            Fact::Consumer(id, ConsumerFact::Killed | ConsumerFact::Exited) => {
                if let Some(Some(deleted)) = self.running.remove(id) {
                    self.longest_end = self.longest_end.max(event.at - deleted);
                }
            }
            _ => return,
        }
        if let Some(it) = self.rollouts.last_mut().filter(|_| self.is_watching) {
            it.most_live = it.most_live.max(self.live.len());
            it.fewest_ready = it.fewest_ready.min(self.ready.len());
        }
    }

    fn on_pods(&mut self, at: Millis, fact: &PodFact, remarks: &mut Remarks) {
        self.has_pods = true;
        match fact {
            PodFact::RolloutBegan { replicas } => {
                let is_any_ending = self.running.values().any(Option::is_some);
                self.is_watching = !is_any_ending && self.live.len() == self.ready.len();
                self.rollouts.push(Extremes {
                    replicas: *replicas,
                    ready_before: self.ready.len(),
                    ready_for: self.last_start.map_or(0, |started| at - started),
                    most_live: 0,
                    fewest_ready: usize::MAX,
                });
            }
            PodFact::RolloutDone | PodFact::Scaled { .. } => self.is_watching = false,
            PodFact::Created(pod) => self.live.extend(pod.consumers()),
            PodFact::Crashed(pod) => {
                self.is_watching = false;
                self.ready.retain(|it| !pod.has(*it));
            }
            PodFact::Deleted { pod, is_by_hand } => {
                self.is_watching &= !is_by_hand;
                self.live.retain(|it| !pod.has(*it));
                self.ready.retain(|it| !pod.has(*it));
                for id in pod.consumers() {
                    if let Some(deleted) = self.running.get_mut(&id) {
                        *deleted = Some(at);
                    }
                }
            }
            PodFact::GraceOver(_) => {}
            PodFact::Gone(pod) => {
                if pod.consumers().any(|it| self.running.contains_key(&it)) {
                    remarks.violation(at, ViolationKind::BrokenPodRule("outlived its pod"));
                }
            }
        }
    }

    pub fn audit(&self, pods: &Pods, now: Millis, remarks: &mut Remarks) {
        let lingering = self.running.values().flatten().map(|since| now - since);
        if lingering.fold(self.longest_end, Millis::max) > pods.grace + 2 * SECOND {
            remarks.violation(now, ViolationKind::BrokenPodRule("outlived its grace"));
        }
        let consumers = |count: u32| (count * pods.threads) as usize;
        for it in &self.rollouts {
            let most = consumers(it.replicas + pods.surge(it.replicas));
            let fewest = consumers(it.replicas - pods.unavailable(it.replicas));
            // A pod that is not yet available, or is one too many, may go at once.
            let was_at_rest =
                it.ready_for >= pods.until_available() && it.ready_before == consumers(it.replicas);
            if was_at_rest && (it.most_live > most || it.fewest_ready < fewest) {
                remarks.violation(now, ViolationKind::BrokenPodRule("rolled too fast"));
            }
        }
    }
}
