//! A Deployment or a StatefulSet: how it rolls, and how its pods start and stop.

use std::rc::Rc;

use super::fields::{Fields, at, items_at, text, text_at, time};
use crate::import::{Basis, Guess, Value};
use crate::model::Millis;
use crate::scenario::tree::Node;
use crate::scenario::values;

/// Parts of the names of containers that run beside an application.
const SIDECARS: &[&str] = &["proxy", "envoy", "sidecar", "agent", "exporter", "fluent"];

/// What may stand around a hook's `sleep` without taking any time.
const SHELL_WORDS: &[&str] = &["sh", "bash", "ash", "env", "exec", "-c", "-ec"];

pub(super) fn read(fields: &mut Fields, kind: &str) {
    let object = fields.object;
    let basis = Basis::read(at(object, "kind").map(|node| fields.place(node)));
    let name = Value::Text(kind.to_ascii_lowercase());
    fields.stated.set("kind", name, basis);
    fields.take_replicas("replicas", "spec.replicas");
    match kind {
        "StatefulSet" => stateful_sets_strategy(fields),
        _ => deployments_strategy(fields),
    }
    fields.take_seconds("min_ready", object, "spec.minReadySeconds");
    if let Some(pod) = at(object, "spec.template.spec") {
        let containers = items_at(pod, "containers");
        start_up(fields, containers);
        fields.take_seconds("grace", pod, "terminationGracePeriodSeconds");
        fields.leave_out(pod, &["initContainers"]);
        if let Some(container) = consumers_container(containers) {
            ready_after(fields, container);
            pre_stop(fields, container);
            fields.leave_out(container, &["livenessProbe"]);
        }
    }
}

fn deployments_strategy(fields: &mut Fields) {
    let types = ["RollingUpdate", "Recreate"];
    fields.take_either("recreate", "spec.strategy.type", types);
    fields.take_portion("max_surge", "spec.strategy.rollingUpdate.maxSurge");
    let unavailable = "spec.strategy.rollingUpdate.maxUnavailable";
    fields.take_portion("max_unavailable", unavailable);
    fields.leave_out(fields.object, &["spec.paused"]);
}

fn stateful_sets_strategy(fields: &mut Fields) {
    let policies = ["OrderedReady", "Parallel"];
    fields.take_either("parallel", "spec.podManagementPolicy", policies);
    let unavailable = "spec.updateStrategy.rollingUpdate.maxUnavailable";
    fields.take_portion("max_unavailable", unavailable);
    let types = ["RollingUpdate", "OnDelete"];
    if let Some((true, _)) = fields.either("spec.updateStrategy.type", types) {
        fields.stated.leave_out("OnDelete");
    }
    let partition = "spec.updateStrategy.rollingUpdate.partition";
    fields.leave_out(fields.object, &[partition]);
}

/// The first that is no sidecar, and of those one that is told about Kafka.
fn consumers_container(containers: &[Rc<Node>]) -> Option<&Node> {
    let name = |node: &Node| text_at(node, "name").unwrap_or_default().to_lowercase();
    let unlikeliness = |container: &&Rc<Node>| {
        let is_sidecar = SIDECARS.iter().any(|it| name(container).contains(it));
        let mut variables = items_at(container, "env").iter();
        (is_sidecar, !variables.any(|it| name(it).contains("kafka")))
    };
    containers.iter().min_by_key(unlikeliness).map(|it| &**it)
}

/// A pod is not ready before each of its containers has been probed.
fn start_up(fields: &mut Fields, containers: &[Rc<Node>]) {
    let waits = [
        "readinessProbe.initialDelaySeconds",
        "startupProbe.initialDelaySeconds",
        "startupProbe.periodSeconds",
    ];
    let mut stated = Vec::new();
    for container in containers {
        stated.extend(waits.map(|path| fields.seconds(container, path)));
    }
    let longest = stated.into_iter().flatten().max_by_key(|(wait, _)| *wait);
    if let Some((wait, place)) = longest.filter(|(wait, _)| *wait > 0) {
        let basis = Basis::from(Guess::Probe).at(place);
        fields.stated.set("start_up", time(wait), basis);
    }
}

/// On average, the next probe comes half a period after the application is up.
fn ready_after(fields: &mut Fields, container: &Node) {
    const USUAL_PERIOD: Millis = 10_000;
    if let Some(probe) = at(container, "readinessProbe") {
        let usual = (USUAL_PERIOD, fields.place(probe));
        let (period, place) = fields.seconds(probe, "periodSeconds").unwrap_or(usual);
        let basis = Basis::from(Guess::Probe).at(place);
        fields.stated.set("ready_after", time(period / 2), basis);
    }
}

fn pre_stop(fields: &mut Fields, container: &Node) {
    let Some(hook) = at(container, "lifecycle.preStop") else {
        return;
    };
    if at(hook, "sleep").is_some() {
        return fields.take_seconds("pre_stop", hook, "sleep.seconds");
    }
    let command = items_at(hook, "exec.command");
    let parts = command.iter().filter_map(|part| text(part));
    let words = parts.flat_map(|part| part.split([' ', '\n', ';', '&']));
    let words = words.filter_map(|word| word.rsplit('/').next());
    let words: Vec<&str> = words
        .filter(|word| !word.is_empty() && !SHELL_WORDS.contains(word))
        .collect();
    let sleeps: Vec<Millis> = words.windows(2).filter_map(sleep).collect();
    if sleeps.is_empty() || words.len() > 2 * sleeps.len() {
        fields.stated.leave_out("preStop");
    }
    // A loop sleeps for as long as something else takes.
    if let Some(last) = command.last()
        && !sleeps.is_empty()
        && !words.contains(&"do")
    {
        let basis = Basis::read(fields.place(last));
        (fields.stated).set("pre_stop", time(sleeps.iter().sum()), basis);
    }
}

fn sleep(words: &[&str]) -> Option<Millis> {
    match words {
        ["sleep", time] if time.ends_with(['s', 'm', 'h']) => values::duration(time).ok(),
        ["sleep", seconds] => values::duration(&format!("{seconds}s")).ok(),
        _ => None,
    }
}
