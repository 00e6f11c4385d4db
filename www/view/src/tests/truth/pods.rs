//! What is said of pods.

use std::rc::Rc;

use rebalance_lab::sim::{Activity, Frame, Pod, PodPhase};
use rebalance_lab::trace::PodName;

use super::Check;
use super::witness::Witness;
use crate::text::narration::PodNews;

fn each(frame: &Frame, pods: &[Rc<PodName>], test: impl Fn(Option<&Pod>) -> bool) -> bool {
    let find = |name: &Rc<PodName>| frame.pods.iter().find(|it| it.name == *name);
    pods.iter().all(|name| test(find(name)))
}

pub fn news(news: &PodNews, witness: &Witness) -> Check {
    let (since, before) = (witness.since, witness.before());
    let then = witness.film.at(since);
    let has_event = |name| {
        let mut events = witness.run().scenario().events.iter();
        events.any(|it| it.at == since && it.action.name() == name)
    };
    let has_changed = |pod: Option<&Pod>| pod.is_some_and(|it| it.since == since);
    match news {
        PodNews::RolloutBegins => ensure!(has_event("rollout")),
        PodNews::Scaled(_) => ensure!(has_event("scale")),
        PodNews::Autoscaled { to, .. } => {
            let group = &witness.run().scenario().groups[then.group.index()];
            ensure!(
                group
                    .autoscale
                    .is_some_and(|it| since % it.every == 0 && (it.min..=it.max).contains(to)),
                since > 0
            )
        }
        PodNews::Ready(pods) => ensure!(
            each(&then, pods, has_changed),
            // It can have crashed within the millisecond.
            has_event("kill")
                || each(&before, pods, |it| it
                    .is_some_and(|it| it.phase == PodPhase::Starting))
        ),
        PodNews::Replaces { deleted, created } => {
            let is_live = |pod: Option<&Pod>| pod.is_some_and(|it| it.phase.is_live());
            let without = |all: &[Rc<PodName>], others: &[Rc<PodName>]| {
                Vec::from_iter(all.iter().filter(|it| !others.contains(it)).cloned())
            };
            let (only_deleted, only_created) =
                (without(deleted, created), without(created, deleted));
            ensure!(
                each(&then, deleted, has_changed),
                each(&then, created, has_changed),
                each(&before, &only_deleted, is_live),
                each(&then, &only_deleted, |it| !is_live(it)),
                each(&before, &only_created, |it| !is_live(it)),
                each(&then, &only_created, is_live)
            )
        }
        PodNews::GraceOver(pods) => {
            let was_killed = |id| {
                let it = then.consumer(id);
                it.is_some_and(|it| it.activity == Activity::Killed(since))
            };
            let is_back = |it: Option<&Pod>| it.is_some_and(|it| it.phase.is_live());
            ensure!(
                each(&then, pods, has_changed),
                pods.iter().all(|pod| pod.consumers().any(was_killed)
                    || each(&then, std::slice::from_ref(pod), is_back))
            )
        }
        PodNews::Restarts { pod, after } => {
            ensure!(witness.one(pod.first(), |it| it.comes_back == Some(since + after)))
        }
    }
    Ok(())
}
