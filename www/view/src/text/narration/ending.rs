//! Why the clock stops.

use rebalance_lab::model::{ConsumerId, Millis, SortedSet};
use rebalance_lab::playback::Ending;
use rebalance_lab::scenario::{Until, limits};
use rebalance_lab::sim::{ConsumerFrame, Frame};
use rebalance_lab::trace::{ConsumerFact, Fact};

use super::member::those;
use super::{Setting, Statement, load, standing, trouble};
use crate::runs::{Scene, Side};
use crate::text::toll;
use crate::words::Phrase;
use crate::words::format::duration;

/// A record that has waited longer than this is not merely in hand.
const BACKLOG_AGE: Millis = 5000;

#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// The scenario's own duration.
    TimeIsUp(Millis),
    Longest(Millis),
    Settled,
    Recovered,
    FallingBehind,
    NotRecovering,
    Unsettled(Millis),
    /// These have polled too late, so often in all.
    Evictions {
        who: Vec<ConsumerId>,
        times: usize,
    },
    /// For each of those, a full batch takes longer than it may go without polling.
    BatchTooLong {
        records: u64,
        time: Millis,
        interval: Millis,
    },
    /// These send heartbeats only between records, and one record outlasts their session.
    RecordTooLong {
        who: Vec<ConsumerId>,
        time: Millis,
        session: Millis,
    },
    Rescaled {
        times: usize,
    },
    Waiting(u64),
    /// Nothing is wrong with the group on show.
    InAnotherGroup,
}

/// `None` while the clock can run on.
pub(super) fn stop(scene: &Scene) -> Option<Stop> {
    let (run, at) = (&scene.side.run, scene.frame.at);
    match run.ending() {
        _ if at < run.end() => None,
        _ if run.is_open_ended() => {
            (at + 1 >= limits::DURATION).then_some(Stop::Longest(limits::DURATION))
        }
        Ending::Duration => Some(Stop::TimeIsUp(run.end())),
        Ending::Settled => Some(Stop::Settled),
        Ending::Recovered => Some(Stop::Recovered),
        Ending::FallingBehind if run.scenario().until == Until::Recovered => {
            Some(Stop::NotRecovering)
        }
        Ending::FallingBehind => Some(Stop::FallingBehind),
        _ => Some(Stop::Unsettled(run.end())),
    }
}

pub(super) fn statements(scene: &Scene, stop: Stop, setting: Setting) -> Vec<Statement> {
    let is_given_up = matches!(
        stop,
        Stop::FallingBehind | Stop::NotRecovering | Stop::Unsettled(_)
    );
    let causes = match is_given_up {
        true => why_unsettled(scene),
        false => how_it_ends(scene, setting),
    };
    // The sides of a comparison share one clock, and the sentence above them says why it stops.
    let stop = (setting != Setting::Card).then_some(Statement::Stop(stop));
    match is_given_up {
        true => stop.into_iter().chain(causes).collect(),
        false => causes.into_iter().chain(stop).collect(),
    }
}

/// Why the clock of a comparison has stopped, if it has.
pub fn end_of_comparison(scenes: &[Scene]) -> Phrase {
    let sides = || scenes.iter().map(|scene| &scene.side);
    let end = sides().map(|side| side.run.end()).max().unwrap_or(0);
    let has_duration = sides().all(|side| side.run.ending() == Ending::Duration);
    let have_recovered = sides().all(|side| side.run.recovery(side.group).is_recovered);
    match have_recovered {
        _ if scenes.iter().any(|scene| scene.frame.at < end) => Phrase::default(),
        _ if has_duration => say!("stop-duration", time = duration(end)),
        // There the sentence invites the reader to do something.
        true if sides().all(|side| side.is_untouched()) => Phrase::default(),
        // Not "recovered", which would be odd of a side that has lost records or consumers.
        true => say!("stop-all-at-rest"),
        false => say!("stop-not-all-recovered"),
    }
}

fn how_it_ends(scene: &Scene, setting: Setting) -> Vec<Statement> {
    if let Some(causes) = eviction_loop(scene) {
        return causes;
    }
    let records = scene.frame.records;
    let overload = load::of(&scene.frame);
    if !overload.is_empty() && records.out_of_order == 0 {
        let waiting = Statement::Stop(Stop::Waiting(records.pending));
        return overload.into_iter().chain([waiting]).collect();
    }
    let beat = scene.side.story.beat_at(scene.frame.at);
    match beat.and_then(|beat| toll::closing(scene, beat)) {
        Some(toll) => vec![Statement::Toll(toll)],
        None => {
            let mut told = standing(scene, setting);
            told.retain(|statement| setting == Setting::Card || !statement.is_aside());
            told
        }
    }
}

fn why_unsettled(scene: &Scene) -> Vec<Statement> {
    let frame = &scene.frame;
    let some = |causes: Vec<Statement>| (!causes.is_empty()).then_some(causes);
    let one = |stop: Stop| vec![Statement::Stop(stop)];
    let is_scaling = |fact: &&Fact| matches!(fact, Fact::Autoscaled { .. });
    let scalings = |since| facts_since(scene, since).filter(is_scaling).count();
    eviction_loop(scene)
        .or_else(|| some(load::of(frame)))
        .or_else(|| {
            (scalings(last_event(scene)) > 1).then(|| one(Stop::Rescaled { times: scalings(0) }))
        })
        .or_else(|| some(trouble(scene)))
        .or_else(|| Some(vec![Statement::Load(load::of_all(frame)?)]))
        .unwrap_or_else(|| match scene.side.run.scenario().groups.len() {
            _ if frame.records.wait > BACKLOG_AGE => one(Stop::Waiting(frame.records.pending)),
            2.. if frame.barrier.is_none() => one(Stop::InAnotherGroup),
            _ => standing(scene, Setting::Card),
        })
}

/// The group's facts from a time on.
fn facts_since(scene: &Scene, since: Millis) -> impl Iterator<Item = &Fact> {
    let events = scene.side.run.events().iter().rev();
    events
        .take_while(move |event| event.at >= since)
        .filter(|event| event.group == Some(scene.side.group))
        .map(|event| &event.fact)
}

/// From then on the group has been left to itself.
fn last_event(scene: &Scene) -> Millis {
    let events = &scene.side.run.scenario().events;
    events.iter().map(|event| event.at).max().unwrap_or(0)
}

/// Who has polled too late, and how often in all.
fn evictions(scene: &Scene, since: Millis) -> (Vec<ConsumerId>, usize) {
    let late = facts_since(scene, since).filter_map(|fact| match fact {
        Fact::Consumer(id, ConsumerFact::PollTimeout) => Some(*id),
        _ => None,
    });
    let late: Vec<_> = late.collect();
    let times = late.len();
    (Vec::from_iter(SortedSet::from_iter(late)), times)
}

fn long_record(frame: &Frame) -> Option<Stop> {
    let is_caught = |it: &ConsumerFrame| it.batch.is_some() && it.config.record_outlasts_session();
    let times = |it: &ConsumerFrame| (it.config.processing / 1000, it.config.session_timeout);
    let (time, session) = times(frame.consumers.iter().find(|it| is_caught(it))?);
    let who = those(frame, |it| is_caught(it) && times(it) == (time, session));
    Some(Stop::RecordTooLong { who, time, session })
}

fn eviction_loop(scene: &Scene) -> Option<Vec<Statement>> {
    if let Some(cause) = long_record(&scene.frame) {
        return Some(vec![Statement::Stop(cause)]);
    }
    let (who, times) = evictions(scene, last_event(scene));
    if times == who.len() || scene.frame.records.wait <= BACKLOG_AGE {
        return None;
    }
    let (who, times) = evictions(scene, 0);
    let waiting = Statement::Stop(Stop::Waiting(scene.frame.records.pending));
    let reason = (load::of_all(&scene.frame).map(Statement::Load))
        .or_else(|| long_batch(&scene.frame, &who).map(Statement::Stop))
        .unwrap_or(waiting);
    Some(vec![
        Statement::Stop(Stop::Evictions { who, times }),
        reason,
    ])
}

/// Only if it is the same for all of them.
fn long_batch(frame: &Frame, who: &[ConsumerId]) -> Option<Stop> {
    let of = |id: &ConsumerId| {
        let config = &frame.consumer(*id)?.config;
        config
            .full_batch_outlasts_poll_interval()
            .then(|| Stop::BatchTooLong {
                records: config.max_poll_records,
                time: config.processing.saturating_mul(config.max_poll_records) / 1000,
                interval: config.max_poll_interval,
            })
    };
    let first = of(who.first()?)?;
    who.iter()
        .all(|id| of(id).as_ref() == Some(&first))
        .then_some(first)
}

impl Stop {
    pub(super) fn worded(&self, side: &Side) -> Phrase {
        match self {
            Self::TimeIsUp(time) => say!("stop-duration", time = duration(*time)),
            Self::Longest(time) => say!("stop-longest", time = duration(*time)),
            Self::Settled => say!("stop-settled"),
            Self::Recovered => say!("stop-recovered"),
            Self::NotRecovering => say!("stop-not-recovering"),
            Self::FallingBehind => say!("stop-falling-behind"),
            Self::Unsettled(time) => say!("stop-unsettled", time = duration(*time)),
            Self::Evictions { who, times } => {
                say!("stop-evictions", who = side.names(who), n = *times)
            }
            Self::BatchTooLong {
                records,
                time,
                interval,
            } => say!(
                "stop-long-batch",
                n = *records,
                time = duration(*time),
                interval = duration(*interval)
            ),
            Self::RecordTooLong { who, time, session } => say!(
                "stop-long-record",
                who = side.names(who),
                time = duration(*time),
                session = duration(*session)
            ),
            Self::Rescaled { times } => say!("stop-rescaled", n = *times),
            Self::Waiting(records) => say!("stop-waiting", n = *records),
            Self::InAnotherGroup => say!("stop-another-group"),
        }
    }
}
