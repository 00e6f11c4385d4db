//! An autoscaler that watches a group's lag: up at once, down after a cooldown. Pods follow
//! Kubernetes' rules instead.

use super::Simulation;
use super::agenda::Task;
use super::group::Group;
use crate::model::GroupId;
use crate::scenario::Autoscale;
use crate::trace::Fact;

fn size_for(lag: u64, rule: Autoscale) -> u32 {
    lag.div_ceil(rule.lag_per_consumer)
        .clamp(rule.min.into(), rule.max.into()) as u32
}

impl Simulation {
    fn rule(&self, group: GroupId) -> Option<Autoscale> {
        self.plan.scenario().groups[group.index()].autoscale
    }

    pub(super) fn autoscale(&mut self, id: GroupId) {
        let rule = self
            .rule(id)
            .expect("only a group with an autoscaler has its task");
        self.agenda
            .schedule(self.now + rule.every, Task::Autoscale(id));
        if let Some(pods) = &self.plan.clone().scenario().groups[id.index()].pods {
            return self.autoscale_pods(id, pods, rule);
        }
        let from = self.wanted(id).len() as u32;
        let group = &mut self.groups[id.index()];
        let lag = group.lag(&self.log, self.now);
        let to = size_for(lag, rule);
        if to < from && self.now < *group.oversized_since.get_or_insert(self.now) + rule.cooldown {
            return;
        }
        group.oversized_since = None;
        if to != from {
            self.tell(Some(id), Fact::Autoscaled { from, to, lag });
            self.scale(id, to);
        }
    }

    pub(super) fn is_autoscaler_content(&self, group: &Group) -> bool {
        self.rule(group.id).is_none_or(|rule| {
            if self.plan.scenario().groups[group.id.index()].pods.is_some() {
                return self.is_hpa_content(group, rule);
            }
            let mut offsets = group.coordinator.offsets.clone();
            offsets.catch_up(&self.log, self.now);
            let size = size_for(group.scope.lag(&offsets, &self.log, self.now), rule);
            size as usize == self.wanted(group.id).len() && group.oversized_since.is_none()
        })
    }
}
