//! What a consumer is doing.

use rebalance_lab::model::Millis;
use rebalance_lab::sim::{Activity, ConsumerFrame, Countdown, Doing};
use rebalance_lab::trace::Callback;

use crate::words::format::{clock, duration};
use crate::words::{Phrase, t};

pub fn activity(consumer: &ConsumerFrame) -> &'static str {
    t(match consumer.activity {
        Activity::Reading | Activity::ReadingWhileJoining
            if consumer.doing == Some(Doing::CommittingOnRevoke) =>
        {
            "status-revoking"
        }
        // It asks for the offsets of new partitions only once it has rejoined.
        Activity::ReadingWhileJoining if consumer.positions.is_empty() => "status-paused",
        Activity::Reading | Activity::ReadingWhileJoining => "status-reading",
        Activity::Idle => "status-idle",
        Activity::Joining if consumer.generation.is_some() => "status-paused",
        Activity::Joining => "status-joining",
        Activity::FinishingBatch => "status-busy",
        Activity::InCallback(Callback::Assigned) => "status-warming",
        Activity::InCallback(_) => "status-revoking",
        // A static member that polls too late stops its heartbeats, but keeps its place.
        Activity::Evicted if consumer.session.is_some() && consumer.generation.is_none() => {
            "status-silent"
        }
        Activity::Evicted => "status-evicted",
        Activity::Stalled => "status-stalled",
        Activity::RetryingCommit => "status-retrying",
        Activity::Disconnected => "status-disconnected",
        Activity::Stopping => "status-stopping",
        Activity::Killed(_) => "status-killed",
        Activity::Failed(_) => "status-failed",
        _ => "status-stopped",
    })
}

/// A second, smaller line.
pub fn detail(consumer: &ConsumerFrame, now: Millis) -> String {
    let phrase = match consumer.activity {
        _ if consumer.comes_back.is_some() => say!(
            "status-back",
            time = left(consumer.comes_back.unwrap_or(now), now)
        ),
        Activity::Killed(at) | Activity::Stopped(at) => say!("status-since", time = clock(at, 0)),
        Activity::Failed(_) => Phrase::default(),
        Activity::ReadingWhileJoining => say!("status-rejoining"),
        _ if let Some(rack) = &consumer.config.rack => say!("status-rack", rack = &**rack),
        _ if consumer.is_leader && consumer.is_entitled => say!("status-leader"),
        _ if consumer.config.is_manual() => say!("status-manual"),
        _ if consumer.config.instance_id(&consumer.name).is_some() => say!("status-static"),
        _ => Phrase::default(),
    };
    phrase.to_string()
}

/// Whole seconds, so that a countdown does not flicker.
pub(super) fn left(ends: Millis, now: Millis) -> String {
    duration(ends.saturating_sub(now).div_ceil(1000).max(1) * 1000)
}

pub fn share_left(timer: Countdown, now: Millis) -> f64 {
    (timer.ends.saturating_sub(now) as f64 / timer.length.max(1) as f64).min(1.0)
}

/// Whether a consumer has been out of poll() for long enough to matter.
pub fn is_overdue(poll: &Countdown, now: Millis) -> bool {
    now + poll.length > poll.ends + 2000
}
