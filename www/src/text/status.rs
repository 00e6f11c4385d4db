//! What a consumer is doing, and what the group is waiting for.

use rebalance_lab::model::Millis;
use rebalance_lab::sim::{Activity, ConsumerFrame, Countdown, Doing};
use rebalance_lab::trace::Callback;

use super::format::{clock, duration};
use super::{Phrase, epochs, t};
use crate::state::Scene;

pub fn activity(consumer: &ConsumerFrame) -> &'static str {
    t(match consumer.activity {
        Activity::Reading | Activity::ReadingWhileJoining
            if consumer.doing == Some(Doing::CommittingOnRevoke) =>
        {
            "status.revoking"
        }
        Activity::Reading | Activity::ReadingWhileJoining => "status.reading",
        Activity::Idle => "status.idle",
        Activity::Joining if consumer.generation.is_some() => "status.paused",
        Activity::Joining => "status.joining",
        Activity::FinishingBatch => "status.busy",
        Activity::InCallback(Callback::Assigned) => "status.warming",
        Activity::InCallback(_) => "status.revoking",
        Activity::Evicted => "status.evicted",
        Activity::Stalled => "status.stalled",
        Activity::Disconnected => "status.disconnected",
        Activity::Stopping => "status.stopping",
        Activity::Killed(_) => "status.killed",
        Activity::Failed(_) => "status.failed",
        _ => "status.stopped",
    })
}

/// A second, smaller line.
pub fn detail(consumer: &ConsumerFrame, now: Millis) -> String {
    let phrase = match consumer.activity {
        _ if consumer.comes_back.is_some() => say!(
            "status.back",
            time = left(consumer.comes_back.unwrap_or(now), now)
        ),
        Activity::Killed(at) | Activity::Stopped(at) => say!("status.since", time = clock(at, 0)),
        Activity::Failed(_) => Phrase::default(),
        Activity::ReadingWhileJoining => say!("status.rejoining"),
        _ if let Some(rack) = &consumer.config.rack => say!("status.rack", rack = &**rack),
        _ if consumer.is_leader => say!("status.leader"),
        _ if consumer.config.is_manual() => say!("status.manual"),
        _ if consumer.config.instance_id(&consumer.name).is_some() => say!("status.static"),
        _ => Phrase::default(),
    };
    phrase.to_string()
}

/// Whole seconds, so that a countdown does not flicker.
fn left(ends: Millis, now: Millis) -> String {
    duration(ends.saturating_sub(now).div_ceil(1000).max(1) * 1000)
}

/// A timer worth watching: what it is, how long it has left, and that as a share of its length.
pub struct Wait {
    pub what: String,
    pub left: String,
    pub share: f64,
}

pub fn share_left(timer: Countdown, now: Millis) -> f64 {
    (timer.ends.saturating_sub(now) as f64 / timer.length.max(1) as f64).min(1.0)
}

/// Whether a consumer has been out of poll() for long enough to matter.
pub fn is_overdue(poll: &Countdown, now: Millis) -> bool {
    now + poll.length > poll.ends + 2000
}

/// The barrier first, and then the timer that will run out soonest.
pub fn waits(scene: &Scene) -> Vec<Wait> {
    let (side, frame, now) = (&scene.side, &scene.frame, scene.frame.at);
    let timers = frame.consumers.iter().flat_map(|it| {
        let is_silent = !it.is_entitled || it.activity == Activity::Disconnected;
        let session = it
            .session
            .filter(|_| is_silent)
            .map(|timer| ("wait.session", timer));
        let poll = it
            .poll
            .filter(|poll| is_overdue(poll, now))
            .map(|timer| ("wait.poll", timer));
        let metadata = it.metadata.map(|timer| ("wait.metadata", timer));
        [
            session,
            it.ghost_session.map(|timer| ("wait.ghost", timer)),
            poll,
            metadata,
        ]
        .into_iter()
        .flatten()
        .map(|(key, timer)| (it.id, key, timer))
    });
    let wait = |(id, key, timer): (_, &str, Countdown)| Wait {
        what: say!(key, who = side.brief_name(id)).to_string(),
        left: left(timer.ends, now),
        share: share_left(timer, now),
    };
    let timer = timers.min_by_key(|(.., timer)| timer.ends).map(wait);
    let barrier = frame.barrier.iter().map(|barrier| {
        let members = frame
            .consumers
            .iter()
            .filter(|it| it.member_id.is_some())
            .count();
        let (what, left, share) = if barrier.is_initial_delay {
            (say!("wait.initial-delay"), left(barrier.ends, now), 1.0)
        } else {
            let there = members.saturating_sub(barrier.waiting_for.len());
            let count = say!("count.of", n = there, all = members).to_string();
            (
                say!("wait.barrier", who = side.names(&barrier.waiting_for)),
                count,
                there as f64 / members.max(1) as f64,
            )
        };
        Wait {
            what: what.to_string(),
            left,
            share,
        }
    });
    let heartbeat =
        epochs::awaited_heartbeat(scene).map(|(id, timer)| wait((id, "epochs.wait", timer)));
    barrier.chain(heartbeat).chain(timer).collect()
}
