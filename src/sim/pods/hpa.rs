//! KEDA's Kafka scaler, and the HorizontalPodAutoscaler that it feeds.

use crate::model::time::SECOND;
use crate::model::{GroupId, Millis, OffsetReset};
use crate::scenario::{Autoscale, Pods};
use crate::sim::group::Group;
use crate::sim::{Simulation, Since};
use crate::trace::Fact;

/// Within this time the pods may double, or grow by [`LEAST_STEP`] if that is more.
const STEP_PERIOD: Millis = 15 * SECOND;
const LEAST_STEP: u32 = 4;
const LONGEST_FORMING: Millis = 60 * SECOND;

#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    /// The recommendations of the scale-down window that no later one is as high as.
    peaks: Vec<(Millis, u32)>,
    /// When it recently scaled up, and from how many.
    rises: Vec<(Millis, u32)>,
    /// When there was last any lag.
    last_active: Millis,
}

/// What the lag calls for, before any limit in time.
fn recommendation(rule: Autoscale, lag: u64, partitions: u64, replicas: u32) -> u32 {
    let threshold = rule.lag_per_consumer;
    let lag = match lag / threshold > partitions && !rule.allow_idle {
        true => partitions * threshold,
        false => lag,
    };
    let target = threshold * u64::from(replicas);
    let wanted = match lag.abs_diff(target) <= target / 10 {
        true => replicas.into(),
        false => lag.div_ceil(threshold),
    };
    wanted.min(rule.max.into()).max(rule.min.max(1).into()) as u32
}

impl Memory {
    fn decide(&mut self, rule: Autoscale, now: Millis, lag: u64, wanted: u32, from: u32) -> u32 {
        if lag > 0 {
            self.last_active = now;
        }
        // The HPA begins its window with the pods that it finds.
        if self.peaks.is_empty() {
            self.peaks.push((0, from));
        }
        (self.peaks).retain(|&(at, peak)| at + rule.cooldown > now && peak > wanted);
        self.peaks.push((now, wanted));
        self.rises.retain(|(at, _)| at + STEP_PERIOD > now);
        let base = self.rises.first().map_or(from, |rise| rise.1);
        let to = match from {
            _ if rule.max == 0 => 0,
            // Between none and some, KEDA decides by itself.
            0 => rule.min.max((lag > 0).into()),
            _ if rule.min == 0 && lag == 0 && now >= self.last_active + rule.cooldown => 0,
            _ if from < rule.min || from > rule.max => from.max(rule.min).min(rule.max),
            _ if wanted > from => wanted.min((base + base.max(LEAST_STEP)).max(from)),
            _ => self.peaks[0].1.min(from),
        };
        if to > from && from > 0 {
            self.rises.push((now, from));
        }
        to
    }
}

impl Simulation {
    /// The lag as KEDA counts it, and the pods that it calls for.
    fn measure(&self, group: &Group, rule: Autoscale) -> (u64, u32) {
        let mut offsets = group.coordinator.offsets.clone();
        offsets.catch_up(&self.log, self.now);
        let (mut lag, mut partitions) = (0, 0);
        for partition in self.existing_partitions().filter(|it| group.scope.has(*it)) {
            let end = self.log.end(partition, self.now);
            partitions += 1;
            lag += match offsets.get(partition) {
                Some(offset) => end - offset,
                None if group.defaults.offset_reset == OffsetReset::Earliest => end,
                None => 1,
            };
        }
        let wanted = recommendation(rule, lag, partitions, group.fleet.replicas);
        (lag, wanted)
    }

    pub(in crate::sim) fn autoscale_pods(&mut self, id: GroupId, pods: &Pods, rule: Autoscale) {
        // The pods of time 0 stand for a group that has long been running.
        let is_forming = self.tally(id).since == Since::Start && self.now < LONGEST_FORMING;
        if is_forming {
            return;
        }
        let (lag, wanted) = self.measure(&self.groups[id.index()], rule);
        let (now, fleet) = (self.now, self.fleet_mut(id));
        let from = fleet.replicas;
        let to = fleet.scaler.decide(rule, now, lag, wanted, from);
        if to != from {
            self.tell(Some(id), Fact::Autoscaled { from, to, lag });
            self.set_replicas(id, pods, to);
            self.tend_pods(id);
        }
    }

    /// Whether it would leave the pods alone if the lag stayed as it is.
    pub(in crate::sim) fn is_hpa_content(&self, group: &Group, rule: Autoscale) -> bool {
        let ((lag, wanted), replicas) = (self.measure(group, rule), group.fleet.replicas);
        let (mut scaler, in_the_end) = (group.fleet.scaler.clone(), self.now + rule.cooldown);
        scaler.decide(rule, in_the_end + STEP_PERIOD, lag, wanted, replicas) == replicas
    }
}
