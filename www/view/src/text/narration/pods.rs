//! What Kubernetes does, and why.

use std::rc::Rc;

use rebalance_lab::model::{CompactSort, Millis};
use rebalance_lab::sim::PodPhase;
use rebalance_lab::trace::{ConsumerFact, Fact, PodFact, PodName};

use super::{Statement, process, situation};
use crate::runs::{Scene, Side};
use crate::words::format::duration;
use crate::words::{Phrase, list};

type Names = Vec<Rc<PodName>>;

#[derive(Clone, Debug, PartialEq)]
pub enum PodNews {
    RolloutBegins,
    Scaled(u32),
    Autoscaled { to: u32, lag: u64 },
    Ready(Names),
    Replaces { deleted: Names, created: Names },
    GraceOver(Names),
    Restarts { pod: Rc<PodName>, after: Millis },
}

/// What happens to pods in the millisecond `at`: the cause, and then what the controller makes of it.
pub(super) fn of(scene: &Scene, at: Millis) -> Option<Vec<Statement>> {
    let (frame, mut cause, mut told) = (&scene.frame, None, Vec::new());
    let [mut ready, mut deleted, mut created, mut killed]: [Names; 4] = Default::default();
    let (mut crashed, mut death) = (None, None);
    for event in scene.side.events_at(at).filter(|_| at > 0) {
        match &event.fact {
            Fact::Pods(PodFact::RolloutBegan { .. }) => cause = Some(PodNews::RolloutBegins),
            Fact::Pods(PodFact::Scaled { to }) => cause = Some(PodNews::Scaled(*to)),
            &Fact::Autoscaled { to, lag, .. } if scene.side.pods().is_some() => {
                cause = Some(PodNews::Autoscaled { to, lag });
            }
            Fact::Pods(PodFact::Created(pod)) => created.push(pod.clone()),
            Fact::Pods(PodFact::Deleted { pod, .. }) => deleted.push(pod.clone()),
            Fact::Pods(PodFact::GraceOver(pod)) => killed.push(pod.clone()),
            Fact::Pods(PodFact::Crashed(pod)) => crashed = frame.pod_of(pod.first()),
            Fact::Consumer(_, ConsumerFact::Killed) => death = Some(event),
            Fact::Consumer(id, ConsumerFact::Started { .. }) => {
                let pod = frame.pod_of(*id).filter(|it| it.name.first() == *id);
                let pod = pod.filter(|it| !created.contains(&it.name));
                ready.extend(pod.map(|it| it.name.clone()));
            }
            _ => {}
        }
    }
    if let Some(pod) = crashed.filter(|it| it.phase == PodPhase::Starting && it.since == at) {
        told = match situation::failure(frame) {
            Some(failure) => vec![Statement::Situation(failure)],
            None => death.and_then(|it| process::of(scene, it))?,
        };
        told.truncate(1);
        cause = Some(PodNews::Restarts {
            pod: pod.name.clone(),
            after: pod.until? - at,
        });
    }
    deleted.compact_sort_by_key(|pod| pod.first());
    let is_ordered = !deleted.is_empty() || !created.is_empty();
    let news = [
        (!killed.is_empty()).then_some(PodNews::GraceOver(killed)),
        cause.or((is_ordered && !ready.is_empty()).then_some(PodNews::Ready(ready))),
        is_ordered.then_some(PodNews::Replaces { deleted, created }),
    ];
    told.extend(news.into_iter().flatten().map(Statement::Pods));
    (!told.is_empty()).then_some(told)
}

impl PodNews {
    pub(super) fn worded(&self, side: &Side) -> Phrase {
        let names = |pods: &[Rc<PodName>]| {
            let name = |pod: &Rc<PodName>| {
                let name = Phrase::name(side.own_part(&pod.text), side.tone(pod.first()));
                say!("pod-named", name = name)
            };
            list(pods.iter().map(name), "count-pods")
        };
        match self {
            Self::RolloutBegins => say!("story-rollout"),
            Self::Scaled(to) => say!("story-pods-scaled", n = *to),
            Self::Autoscaled { to, lag } => say!("story-pods-autoscaled", n = *to, lag = *lag),
            Self::Ready(pods) => say!("story-pods-ready", who = names(pods)),
            Self::Replaces { deleted, created } => {
                let key = match (deleted.is_empty(), created.is_empty()) {
                    (true, _) => "story-pods-created",
                    (_, true) => "story-pods-deleted",
                    _ => "story-pods-replaced",
                };
                say!(key, old = names(deleted), new = names(created))
            }
            Self::GraceOver(pods) => say!("story-grace-over", who = names(pods)),
            Self::Restarts { after, .. } => say!("story-pod-restarts", time = duration(*after)),
        }
    }
}
