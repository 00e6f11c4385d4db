//! Checks a group's pods, and what is done to them.

use super::check::{Check, Roster};
use crate::problem::{Flaw, Path};
use crate::scenario::{Action, GroupSpec, Pods, Portion, Problem, Workload, limits};

/// What the events so far have made of a group's pods.
#[derive(Clone, Copy, Default)]
pub(super) struct Rollouts {
    count: usize,
    replicas: u32,
    /// The pods that earlier rollouts have replaced by some of other names.
    replaced: u64,
    /// The most consumers that it has needed names for.
    pub consumers: u64,
}

impl Rollouts {
    fn scale(&mut self, replicas: u32, pods: &Pods) {
        self.replicas = replicas;
        let needed = (self.replaced + u64::from(replicas)) * u64::from(pods.threads);
        self.consumers = self.consumers.max(needed);
    }
}

impl Roster {
    pub fn has(&self, group: &GroupSpec, name: &str) -> bool {
        match &group.pods {
            Some(pods) => pods.could_name(&group.name, self.rollouts.count + 1, name),
            None => self.consumers.contains_key(name),
        }
    }
}

impl Check<'_> {
    pub fn pods(&mut self, path: &Path, group: &GroupSpec, pods: &Pods, roster: &mut Roster) {
        if !group.consumers.is_empty() {
            self.refuse(path, Flaw::PodsBesideConsumers);
        }
        let most = group.autoscale.map_or(0, |it| it.max);
        roster.rollouts.scale(most, pods);
        roster.rollouts.scale(pods.replicas, pods);
        // All its consumers have the same settings, so one stands for them.
        let name = pods.consumer_name(&pods.pod_name(&group.name, 0, 0), 0);
        let path = path.field("pods");
        self.consumer_name(&path, &name, &roster.defaults);
        roster.consumers.insert(name, roster.defaults.clone());

        let is_zero = |portion: Option<Portion>| portion.is_some_and(Portion::is_zero);
        let is_stateful = pods.kind == Workload::StatefulSet;
        if is_zero(pods.max_unavailable) && (is_stateful || is_zero(pods.max_surge)) {
            let flaw = Flaw::RolloutCannotBegin(pods.kind.name());
            self.refuse(&path.field("max_unavailable"), flaw);
        }
        for (field, is_unused) in [
            ("max_surge", is_stateful && pods.max_surge.is_some()),
            ("recreate", is_stateful && pods.recreate),
            ("parallel", !is_stateful && pods.parallel),
        ] {
            if is_unused {
                let flaw = Flaw::NotOfThisWorkload(pods.kind.name());
                self.notes.push(Problem::new(path.field(field), flaw));
            }
        }
    }

    pub fn pod_event(&mut self, path: &Path, index: usize, pods: &Pods, action: &Action) {
        let (group, roster) = (&self.scenario.groups[index], &mut self.rosters[index]);
        match action {
            Action::Start { .. } | Action::Restart { .. } | Action::RollingRestart { .. } => {
                return self.refuse(&path.field("do"), Flaw::NotForPods(action.name()));
            }
            Action::Scale { to } => roster.rollouts.scale(*to, pods),
            Action::Rollout { set } => {
                let rollouts = &mut roster.rollouts;
                rollouts.count += 1;
                if pods.kind == Workload::Deployment {
                    rollouts.replaced += u64::from(rollouts.replicas);
                }
                rollouts.scale(rollouts.replicas, pods);
                self.restarts += (rollouts.replicas * pods.threads) as usize;
                let defaults = roster.defaults.clone();
                self.rosters[index].defaults = self.layer(&path.field("set"), set, &defaults);
                let names = self.rosters[index].consumers.keys().cloned().collect();
                self.new_settings(path, index, names, set);
            }
            _ => {
                if let Some(name) = action.consumer().filter(|it| !roster.has(group, it)) {
                    let flaw = Flaw::UnknownPod {
                        name: name.to_owned(),
                        first: pods.pod_name(&group.name, 0, 0),
                    };
                    self.refuse(&path.field("consumer"), flaw);
                }
            }
        }
        if self.restarts > limits::RESTARTS {
            self.refuse(path, Flaw::TooManyRestarts(limits::RESTARTS));
        }
        self.consumer_limit(path);
    }
}
