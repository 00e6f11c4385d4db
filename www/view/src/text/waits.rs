//! What the group is waiting for.

use rebalance_lab::model::{CompactSort, ConsumerId};
use rebalance_lab::sim::{Barrier, ConsumerFrame, Countdown, Frame};

use super::epochs;
use super::narration::Member;
use super::status::{is_overdue, left, share_left};
use crate::runs::Scene;

#[derive(Clone, Debug, PartialEq)]
pub enum Wait {
    InitialDelay { ends: u64 },
    Barrier { absent: Vec<Member>, all: usize },
    Timer(Timer, ConsumerId, Countdown),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// That of a member which sends no heartbeats.
    Session,
    FormerSession,
    Poll,
    Metadata,
    /// KIP-848: the heartbeat that will take the group a step further.
    Heartbeat,
}

/// A wait in words: what it is, how much is left, and that as a share of the whole.
pub struct Gauge {
    pub what: String,
    pub left: String,
    pub share: f64,
}

/// The barrier or the awaited heartbeat first, and then the timer that will run out soonest.
pub fn of(scene: &Scene) -> Vec<Wait> {
    let frame = &scene.frame;
    let barrier = frame.barrier.iter().map(|barrier| match barrier {
        Barrier {
            is_initial_delay: true,
            ends,
            ..
        } => Wait::InitialDelay { ends: *ends },
        _ => at_barrier(frame, barrier),
    });
    let heartbeat = epochs::awaited_heartbeat(scene)
        .map(|(id, countdown)| Wait::Timer(Timer::Heartbeat, id, countdown));
    let timers = frame.consumers.iter().flat_map(|consumer| {
        timers(consumer, frame).map(|(timer, countdown)| (timer, consumer.id, countdown))
    });
    let soonest = timers
        .min_by_key(|(.., countdown)| countdown.ends)
        .map(|(timer, id, countdown)| Wait::Timer(timer, id, countdown));
    barrier.chain(heartbeat).chain(soonest).collect()
}

fn timers(
    consumer: &ConsumerFrame,
    frame: &Frame,
) -> impl Iterator<Item = (Timer, Countdown)> + use<> {
    let is_silent = !consumer.is_entitled || !consumer.is_connected;
    let former = consumer.former.iter().filter_map(|old| old.session);
    let all = [
        (Timer::Session, consumer.session.filter(|_| is_silent)),
        (Timer::FormerSession, former.min_by_key(|it| it.ends)),
        (
            Timer::Poll,
            consumer.poll.filter(|poll| is_overdue(poll, frame.at)),
        ),
        (
            Timer::Metadata,
            consumer.metadata.filter(|_| consumer.is_connected),
        ),
    ];
    all.into_iter()
        .filter_map(|(timer, countdown)| Some((timer, countdown?)))
}

/// The members that the barrier waits for. A restarted consumer can be among them twice.
pub(super) fn absent(frame: &Frame, barrier: &Barrier) -> Vec<Member> {
    let mut ids = barrier.waiting_for.clone();
    ids.compact_sort();
    let mut absent = Vec::new();
    for same in ids.chunk_by(|a, b| a == b) {
        let id = same[0];
        let consumer = frame.consumer(id);
        // A member at the barrier has no session running.
        let former = consumer.into_iter().flat_map(|it| &it.former);
        let silent = former.filter(|old| old.session.is_some()).count();
        let is_there = consumer.is_some_and(|it| it.member_id.is_some() && it.session.is_none());
        absent.extend((0..same.len()).map(|place| Member {
            id,
            is_former: is_there || place < silent.max(same.len() - 1),
        }));
    }
    absent
}

fn at_barrier(frame: &Frame, barrier: &Barrier) -> Wait {
    let absent = absent(frame, barrier);
    // One that has only been given its id is waited for, but is no member yet.
    let places = |consumer: &ConsumerFrame| {
        let members = usize::from(consumer.member_id.is_some()) + consumer.former.len();
        let from = absent.partition_point(|it| it.id < consumer.id);
        members.max(absent.partition_point(|it| it.id <= consumer.id) - from)
    };
    let all = frame.consumers.iter().map(places).sum();
    Wait::Barrier { absent, all }
}

impl Wait {
    pub fn gauge(&self, scene: &Scene) -> Gauge {
        let (side, now) = (&scene.side, scene.frame.at);
        let (what, left, share) = match self {
            Self::InitialDelay { ends } => (say!("wait-initial-delay"), left(*ends, now), 1.0),
            Self::Barrier { absent, all } => {
                let there = all - absent.len();
                (
                    say!("wait-barrier", who = Member::names(side, absent)),
                    say!("count-of", n = there, all = *all).to_string(),
                    there as f64 / (*all).max(1) as f64,
                )
            }
            Self::Timer(timer, id, countdown) => {
                let key = match timer {
                    Timer::Session => "wait-session",
                    Timer::FormerSession => "wait-ghost",
                    Timer::Poll => "wait-poll",
                    Timer::Metadata => "wait-metadata",
                    Timer::Heartbeat => "epochs-wait",
                };
                (
                    say!(key, who = side.brief_name(*id)),
                    left(countdown.ends, now),
                    share_left(*countdown, now),
                )
            }
        };
        Gauge {
            what: what.to_string(),
            left,
            share,
        }
    }
}
