//! What a run came to, where that is about its records and not about a rebalance.

use rebalance_lab::playback::{Beat, Ending};
use rebalance_lab::scenario::Action;
use rebalance_lab::trace::{Fact, TopicFact};

use crate::runs::Scene;
use crate::words::Phrase;
use crate::words::format::duration;

/// Catching up is looked for once a second, so a backlog that goes sooner is none.
const NO_BACKLOG: u64 = 2000;

/// The last sentence of a run with a set duration, if keys moved or a rate changed last.
pub fn closing(scene: &Scene, beat: &Beat) -> Option<Phrase> {
    let (run, frame) = (&scene.side.run, &scene.frame);
    if run.ending() != Ending::Duration || frame.at < run.end() {
        return None;
    }
    let impact = run.impact(frame.group);
    let has_moved_keys = match &run.scenario().events.last()?.action {
        Action::AddPartitions { topic, .. } => frame
            .log
            .find(topic)
            .is_some_and(|it| frame.log.has_keys(it)),
        _ => false,
    };
    if has_moved_keys {
        let key = if impact.out_of_order > 0 {
            "toll-overtaken"
        } else {
            "toll-in-order"
        };
        return Some(say!(key, n = impact.out_of_order));
    }
    let Fact::Topic(_, TopicFact::RateSet(_)) = run.events()[beat.event].fact else {
        return None;
    };
    let since = match run.recovery(frame.group).caught_up {
        Some(at) if at < beat.at + NO_BACKLOG => Phrase::default(),
        Some(at) => say!("toll-cleared", time = duration(at - beat.at)),
        None => say!("toll-waiting", n = frame.records.pending),
    };
    let peak = say!(
        "toll-peak",
        lag = impact.max_lag,
        wait = duration(impact.max_wait)
    );
    Some(peak.then(since))
}
