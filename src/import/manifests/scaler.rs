//! An autoscaler. Only a ScaledObject's Kafka trigger is simulated.

use std::mem::take;

use super::fields::{Fields, at, field, items_at, text, text_at};
use super::{Identity, Manifest};
use crate::import::{Basis, Place, Value, valid};
use crate::scenario::limits;
use crate::scenario::tree::Node;

const WINDOW: &str =
    "spec.advanced.horizontalPodAutoscalerConfig.behavior.scaleDown.stabilizationWindowSeconds";

const NOT_SIMULATED: &[&str] = &[
    "spec.fallback",
    "spec.advanced.scalingModifiers",
    "spec.advanced.horizontalPodAutoscalerConfig.behavior.scaleUp",
    "spec.advanced.horizontalPodAutoscalerConfig.behavior.scaleDown.policies",
    "spec.advanced.horizontalPodAutoscalerConfig.behavior.scaleDown.selectPolicy",
];

/// These only apply between no pods and one.
const TIMES_AT_ZERO: &[&str] = &["spec.pollingInterval", "spec.cooldownPeriod"];

const NOT_SIMULATED_OF_A_TRIGGER: &[&str] = &[
    "metadata.topic",
    "metadata.activationLagThreshold",
    "metadata.excludePersistentLag",
    "metadata.limitToPartitionsWithLag",
    "metadata.ensureEvenDistributionOfPartitions",
    "metadata.scaleToZeroOnInvalidOffset",
    "metadata.partitionLimitation",
];

pub(super) struct Scaler {
    pub target: Identity,
    /// Those that watch a group's lag.
    pub triggers: Vec<Trigger>,
    /// What is said of it to a group whose lag it does not watch.
    pub name: &'static str,
    pub is_template: bool,
}

pub(super) struct Trigger {
    pub group: Option<(String, Place)>,
    /// With all that its ScaledObject states.
    pub stated: Manifest,
}

impl Scaler {
    pub fn of_kubernetes(fields: &mut Fields) -> Self {
        let kind = text_at(fields.object, "spec.scaleTargetRef.kind");
        Self {
            target: fields.identity(kind.unwrap_or("Deployment"), "spec.scaleTargetRef.name"),
            triggers: Vec::new(),
            name: "HorizontalPodAutoscaler",
            is_template: false,
        }
    }

    pub fn of_keda(fields: &mut Fields) -> Self {
        let (object, mut scaler) = (fields.object, Self::of_kubernetes(fields));
        scaler.name = "ScaledObject";
        fields.take_replicas("min_replicas", "spec.minReplicaCount");
        fields.take_replicas("max_replicas", "spec.maxReplicaCount");
        fields.take_seconds("scale_down_window", object, WINDOW);
        fields.leave_out(object, NOT_SIMULATED);
        if at(object, "spec.idleReplicaCount").is_some() {
            fields.stated.leave_out("idleReplicaCount");
        }
        if matches!(fields.stated.count("min_replicas"), None | Some((0, _))) {
            fields.leave_out(object, TIMES_AT_ZERO);
        }
        let triggers = items_at(object, "spec.triggers");
        if triggers.len() > 1 {
            fields.stated.leave_out("triggers");
        }
        let common = take(&mut fields.stated);
        for node in triggers {
            if matches!(text_at(node, "type"), Some("kafka" | "apache-kafka")) {
                fields.stated = common.clone();
                scaler.triggers.push(trigger(fields, node));
            }
        }
        scaler
    }
}

fn trigger(fields: &mut Fields, node: &Node) -> Trigger {
    let pause = pause(fields.object);
    let basis = Basis::read(fields.place(pause.unwrap_or(node)));
    (fields.stated).set("autoscale", Value::Flag(pause.is_none()), basis);
    let range = 1..=limits::BACKLOG;
    fields.take_count("lag_threshold", node, "metadata.lagThreshold", range);
    fields.take_flag("allow_idle", node, "metadata.allowIdleConsumers");
    fields.leave_out(node, NOT_SIMULATED_OF_A_TRIGGER);
    if text_at(node, "metricType") == Some("Value") {
        fields.stated.leave_out("metricType");
    }
    let group = at(node, "metadata.consumerGroup").and_then(|group| {
        let name = text(group).filter(|name| valid::is_name(name))?;
        Some((name.to_owned(), fields.place(group)))
    });
    Trigger {
        group,
        stated: take(&mut fields.stated),
    }
}

/// The annotation that keeps it from scaling.
fn pause(object: &Node) -> Option<&Node> {
    let annotations = at(object, "metadata.annotations")?;
    let paused = field(annotations, "autoscaling.keda.sh/paused");
    field(annotations, "autoscaling.keda.sh/paused-replicas")
        .or(paused.filter(|value| text(value) != Some("false")))
}
