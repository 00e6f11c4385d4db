//! How a pod stands.

use rebalance_lab::sim::{Pod, PodPhase};

use super::status::left;
use crate::runs::Scene;
use crate::words::t;

/// `None` unless a rollout has pods to tell apart.
pub fn is_new(scene: &Scene, pod: &Pod) -> Option<bool> {
    let newest = scene.side.roster.newest_revision(scene.frame.at);
    let has_old = scene.frame.pods.iter().any(|it| it.revision < newest);
    has_old.then_some(pod.revision == newest)
}

/// From the fullest to the shortest. Its cards have the end of its name, so that goes first.
pub fn captions(scene: &Scene, pod: &Pod) -> Vec<String> {
    let (state, brief) = match (pod.phase, is_new(scene, pod)) {
        (PodPhase::Starting, _) => ("pod-starting", "pod-starting.brief"),
        (PodPhase::PreStop, _) => ("pod-pre-stop", "pod-pre-stop.brief"),
        (PodPhase::Closing, _) => ("pod-closing", "pod-closing.brief"),
        (PodPhase::Gone, _) => ("pod-gone", "pod-gone.brief"),
        (_, Some(true)) => ("pod-new", "pod-new.brief"),
        (_, Some(false)) => ("pod-old", "pod-old.brief"),
        (_, None) => {
            let named = |name: &str| say!("pod-named", name = name).to_string();
            let own = scene.side.own_part(&pod.name.text);
            return vec![named(&pod.name.text), named(own), t("pod-any").to_owned()];
        }
    };
    let time = left(pod.until.unwrap_or(0), scene.frame.at);
    let [state, brief] = [state, brief].map(|key| say!(key, time = &*time).to_string());
    let whole = say!("pod-with-state", name = &*pod.name.text, state = &*state);
    vec![whole.to_string(), state, brief]
}
