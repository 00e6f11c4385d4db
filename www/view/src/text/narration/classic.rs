//! A round of the classic protocol: gathering at the barrier, and the leader's assigning.

use rebalance_lab::model::{
    CompactSort, ConsumerId, GroupState, Millis, Partition, SortedSet, Strategy,
};
use rebalance_lab::playback::{Beat, BeatKind};
use rebalance_lab::sim::{Activity, Barrier, ConsumerFrame, Doing, Frame};
use rebalance_lab::trace::ConsumerFact::{Disconnected, Killed, Stalled};
use rebalance_lab::trace::{Cause, CoordinatorFact, Event, Fact};

use super::member::{is_live_member, those};
use super::{Member, Statement, Trigger, trigger};
use crate::runs::{Scene, Side};
use crate::text::waits;
use crate::words::Phrase;

/// For the answer to a heartbeat to arrive, and a commit to be made.
const REACTION: Millis = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Round {
    Given,
    InitialDelay,
    AllStop,
    AllReadOn,
    EagerStop,
    Second(ConsumerId),
    Awaits(Vec<ConsumerId>, Absence),
    Assigns {
        leader: ConsumerId,
        strategy: Strategy,
        members: Vec<ConsumerId>,
    },
    Withholds {
        leader: ConsumerId,
        partitions: Vec<Partition>,
    },
    AwaitsLeader(ConsumerId),
}

/// Why a member is not at the barrier. The first holds it longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Absence {
    Former,
    Down,
    CutOff,
    RetryingCommit,
    Busy,
    OnItsWay,
}

pub(super) fn of(scene: &Scene, event: &Event) -> Option<Vec<Statement>> {
    let frame = &scene.frame;
    let round = match event.fact {
        _ if is_given(scene) => Round::Given,
        Fact::Coordinator(CoordinatorFact::RebalanceStarted { cause, by, .. }) => {
            match frame.barrier.as_ref()? {
                barrier if barrier.is_initial_delay => Round::InitialDelay,
                _ if cause == Cause::PartitionsRevoked => Round::Second(by),
                _ => return gathering(scene, event.at, cause, by),
            }
        }
        Fact::Coordinator(CoordinatorFact::JoinCompleted {
            leader,
            strategy,
            generation,
            ..
        }) if generation == frame.generation && frame.barrier.is_none() => {
            assigning(scene, event.at, frame.consumer(leader)?, strategy)?
        }
        _ => return None,
    };
    Some(vec![Statement::Round(round)])
}

fn is_given(scene: &Scene) -> bool {
    let history = scene.side.history();
    history.rebalances.first().is_some_and(|round| {
        round.view.is_given()
            && (history.conversions.first()).is_none_or(|it| it.at > scene.frame.at)
            && scene.frame.generation <= round.generation
            && (scene.frame.at <= round.ended || scene.frame.state == GroupState::Stable)
    })
}

fn gathering(scene: &Scene, at: Millis, cause: Cause, by: ConsumerId) -> Option<Vec<Statement>> {
    let trigger = Trigger {
        reason: trigger::reason(scene, at, cause, by)?,
        who: vec![by],
        epoch: None,
    };
    // A newcomer has nothing to stop or to go on reading.
    let is_old = |consumer: &&ConsumerFrame| {
        is_live_member(consumer)
            && !scene
                .side
                .lineage
                .has_joined(consumer.id, at..=scene.frame.at)
    };
    let members = || scene.frame.consumers.iter().filter(is_old);
    let effect = match (
        members().any(|it| it.config.is_cooperative()),
        members().any(|it| !it.config.is_cooperative()),
    ) {
        (false, false) => None,
        (false, true) => Some(Round::AllStop),
        (true, false) => Some(Round::AllReadOn),
        (true, true) => Some(Round::EagerStop),
    };
    let all = [
        Some(Statement::Trigger(trigger)),
        effect.map(Statement::Round),
    ];
    Some(all.into_iter().flatten().collect())
}

fn assigning(
    scene: &Scene,
    at: Millis,
    leader: &ConsumerFrame,
    strategy: Strategy,
) -> Option<Round> {
    let frame = &scene.frame;
    let is_able = leader.is_entitled && leader.is_connected && leader.activity != Activity::Stalled;
    if !leader.is_leader || (frame.state == GroupState::CompletingRebalance && !is_able) {
        return None;
    }
    let partitions = withheld(scene, at);
    Some(match strategy.is_cooperative() && !partitions.is_empty() {
        true => Round::Withholds {
            leader: leader.id,
            partitions,
        },
        false => Round::Assigns {
            leader: leader.id,
            strategy,
            members: those(frame, |it| it.member_id.is_some()),
        },
    })
}

/// What the generation that began at `at` takes from members that stay, and gives to nobody yet.
fn withheld(scene: &Scene, at: Millis) -> Vec<Partition> {
    let (frame, rounds) = (&scene.frame, &scene.side.history().rebalances);
    let place = rounds.partition_point(|round| round.ended <= at);
    if place == 0 || rounds.get(place).map(|it| it.generation) != Some(frame.generation) {
        return Vec::new();
    }
    let given: SortedSet<_> = rounds[place]
        .after
        .iter()
        .flat_map(|(_, share)| share.iter())
        .collect();
    let stays = |id: &ConsumerId| frame.consumer(*id).is_some_and(is_live_member);
    let earlier = rounds[place - 1].after.iter().filter(|(id, _)| stays(id));
    let mut partitions: Vec<_> = earlier
        .flat_map(|(_, share)| share.iter().copied())
        .filter(|it| !given.contains(it) && is_subscribed(frame, *it))
        .collect();
    partitions.compact_sort();
    partitions
}

/// Whether the partition exists, and some member asks for its topic.
pub(super) fn is_subscribed(frame: &Frame, partition: Partition) -> bool {
    let name = &frame.log.topic(partition.topic).name;
    let asks = |consumer: &ConsumerFrame| {
        is_live_member(consumer) && consumer.config.subscription.covers(name)
    };
    frame.log.exists(partition) && frame.consumers.iter().any(asks)
}

/// Once everyone has had a heartbeat in which to hear, a wait needs explaining. What is done to a
/// consumer meanwhile is news for as long, or for as long as it lasts.
pub(super) fn held_barrier(scene: &Scene, beat: &Beat) -> Option<Round> {
    let frame = &scene.frame;
    let barrier = frame.barrier.as_ref().filter(|it| !it.is_initial_delay)?;
    let first = frame.consumer(*barrier.waiting_for.first()?)?;
    let is_the_reason = match scene.side.run.events()[beat.event].fact {
        Fact::Consumer(id, Killed | Stalled { .. } | Disconnected { .. }) => {
            barrier.waiting_for.contains(&id)
        }
        _ => false,
    };
    let is_overdue = frame.at > beat.at + first.config.heartbeat_interval + REACTION;
    (is_overdue && !is_the_reason && beat.kind != BeatKind::Summary)
        .then(|| awaited(frame, barrier))?
}

/// Those that the barrier will wait for longest.
pub(super) fn awaited(frame: &Frame, barrier: &Barrier) -> Option<Round> {
    let why = |member: &Member| {
        let consumer = frame.consumer(member.id)?;
        let absence = match consumer.doing {
            _ if member.is_former => Absence::Former,
            None => Absence::Down,
            _ if !consumer.is_connected => Absence::CutOff,
            _ if consumer.retries_commit_until.is_some() => Absence::RetryingCommit,
            Some(Doing::Polling) => Absence::OnItsWay,
            Some(_) => Absence::Busy,
        };
        Some((absence, member.id))
    };
    let absent: SortedSet<_> = waits::absent(frame, barrier)
        .iter()
        .filter_map(why)
        .collect();
    let (worst, _) = *absent.first()?;
    let who = absent.iter().filter(|(absence, _)| *absence == worst);
    Some(Round::Awaits(who.map(|(_, id)| *id).collect(), worst))
}

impl Round {
    pub(super) fn worded(&self, side: &Side) -> Phrase {
        match self {
            Self::Given => say!("story-given"),
            Self::InitialDelay => say!("story-initial-delay"),
            Self::AllStop => say!("story-gathering-eager"),
            Self::AllReadOn => say!("story-gathering-cooperative"),
            Self::EagerStop => say!("story-gathering-mixed"),
            Self::Second(by) => say!("story-second-round", who = side.name(*by)),
            Self::Awaits(who, absence) => {
                let key = match absence {
                    Absence::Former => "story-barrier-former",
                    Absence::Down => "story-barrier-down",
                    Absence::CutOff => "story-barrier-cut-off",
                    Absence::RetryingCommit => "story-barrier-retrying",
                    Absence::Busy => "story-barrier-busy",
                    Absence::OnItsWay => "story-barrier",
                };
                say!(key, who = side.names(who))
            }
            Self::Assigns {
                leader,
                strategy,
                members,
            } => {
                let key = match strategy {
                    Strategy::Range => "story-assigning-range",
                    Strategy::RoundRobin => "story-assigning-roundrobin",
                    Strategy::Sticky => "story-assigning-sticky",
                    Strategy::CooperativeSticky => "story-assigning-cooperative-sticky",
                    _ => "story-assigning-custom",
                };
                say!(
                    key,
                    leader = side.name(*leader),
                    strategy = strategy.title(),
                    who = side.names(members)
                )
            }
            Self::Withholds { leader, partitions } => say!(
                "story-assigning-withheld",
                leader = side.name(*leader),
                partitions = side.partitions(partitions)
            ),
            Self::AwaitsLeader(leader) => say!("story-awaits-leader", leader = side.name(*leader)),
        }
    }
}
