//! Chooses what to say of a consumer's process, from a fact and from how the frame shows it now.

use std::mem::discriminant;

use rebalance_lab::model::{
    CompactSort, ConsumerConfig, ConsumerId, ErrorCode, GroupState, LATENCY, Millis, Partition,
    SortedSet,
};
use rebalance_lab::sim::{Activity, Barrier, ConsumerFrame, Doing, Frame};
use rebalance_lab::trace::{CommitKind, ConsumerFact, CoordinatorFact, Event, Fact, NoEffect};

use super::member::those;
use super::{Happening, Process, Statement};
use crate::runs::Scene;

/// Consumers that start together can do so in different ways. So many of those are told.
const MOST_KINDS: usize = 2;

/// The event, with all to whom the like happens in its millisecond.
pub(super) fn of(scene: &Scene, event: &Event) -> Option<Vec<Statement>> {
    let same_time = || scene.side.events_at(event.at);
    let alike = same_time().filter(|other| is_alike(other, event));
    let mut told = Vec::<Process>::new();
    for (id, what) in alike.filter_map(|other| happening(scene, other)) {
        match told.iter_mut().find(|process| process.what == what) {
            Some(process) => process.who.push(id),
            None => told.push(Process {
                who: vec![id],
                what,
                unread: Vec::new(),
            }),
        }
    }
    told.truncate(MOST_KINDS);
    for process in &mut told {
        process.who.compact_sort();
        process.who.dedup();
        if matches!(
            process.what,
            Happening::Killed { .. } | Happening::KilledManual
        ) {
            let killed = process
                .who
                .iter()
                .filter_map(|id| scene.frame.consumer(*id));
            let unread = killed.flat_map(|consumer| unread_of(&scene.frame, consumer));
            process.unread = Vec::from_iter(SortedSet::from_iter(unread));
        }
    }
    told.first()?;
    let scaling = same_time().find_map(|other| match other.fact {
        Fact::Autoscaled { from, to, lag } => Some(Process {
            who: Vec::new(),
            what: Happening::Autoscaled { from, to, lag },
            unread: Vec::new(),
        }),
        _ => None,
    });
    Some(
        scaling
            .into_iter()
            .chain(told)
            .map(Statement::Process)
            .collect(),
    )
}

pub(super) fn still_refused(scene: &Scene) -> Option<Statement> {
    let (side, frame) = (&scene.side, &scene.frame);
    let who = those(frame, |it| side.lineage.is_refused(it, frame.at));
    let still = Process {
        who,
        what: Happening::IsStillRefused,
        unread: Vec::new(),
    };
    (!still.who.is_empty() && frame.coordinator_back.is_none()).then_some(Statement::Process(still))
}

fn is_alike(one: &Event, other: &Event) -> bool {
    match (&one.fact, &other.fact) {
        (Fact::Consumer(_, one), Fact::Consumer(_, other)) => {
            discriminant(one) == discriminant(other)
        }
        (one, other) => discriminant(one) == discriminant(other),
    }
}

fn unread_of<'a>(
    frame: &'a Frame,
    consumer: &'a ConsumerFrame,
) -> impl Iterator<Item = Partition> + 'a {
    let held = consumer.owned.iter().filter_map(|it| frame.partition(*it));
    held.filter(|it| !it.is_read).map(|it| it.partition)
}

/// `None` if the frame no longer shows it.
fn happening(scene: &Scene, event: &Event) -> Option<(ConsumerId, Happening)> {
    let frame = &scene.frame;
    match event.fact {
        Fact::Consumer(id, ref fact) => {
            Some((id, of_consumer(scene, frame.consumer(id)?, event.at, fact)?))
        }
        Fact::Coordinator(CoordinatorFact::MemberReplaced { old, new }) => {
            let ousted = frame.consumer(old)?;
            let is_fenced = !ousted.config.uses_consumer_protocol() && ousted.generation.is_some();
            let consumer = frame.consumer(new)?;
            let what = match old == new {
                true => Happening::Returns,
                false => Happening::Replaces { old, is_fenced },
            };
            (consumer.activity.is_running() && consumer.member_id.is_some()).then_some((new, what))
        }
        Fact::Ignored { event, why } => {
            let plan = scene.side.run.plan();
            let name = plan.event(&plan.events()[event]).action.consumer()?;
            let pod = frame.pods.iter().find(|it| it.name.text == name);
            let named = frame.consumers.iter().find(|it| *it.name == *name);
            let consumer = named.or_else(|| frame.consumer(pod?.name.first()))?;
            let what = match (why, consumer.activity.is_running()) {
                (NoEffect::NotRunning, false) => Happening::IsNotRunning,
                (NoEffect::NotRunning, true) if consumer.activity == Activity::Stopping => {
                    Happening::IsStoppingAlready
                }
                (NoEffect::Terminating, true) => Happening::IsTerminating,
                (NoEffect::Terminating, false) => Happening::IsNotRunning,
                (NoEffect::AlreadyRunning, true) => Happening::IsRunningAlready,
                _ => return None,
            };
            Some((consumer.id, what))
        }
        _ => None,
    }
}

fn of_consumer(
    scene: &Scene,
    consumer: &ConsumerFrame,
    at: Millis,
    fact: &ConsumerFact,
) -> Option<Happening> {
    let (frame, activity) = (&scene.frame, consumer.activity);
    // Once a process has ended, the frame has the settings of the next one.
    let (process, earlier) = scene.side.lineage.processes(consumer.id, at).split_last()?;
    let config = &*process.config;
    let is_static = config.instance_id(&consumer.name).is_some();
    let has_heartbeats = consumer.next_heartbeat.is_some() && frame.coordinator_back.is_none();
    let has_thread = !config.profile().heartbeats_between_records();
    match *fact {
        ConsumerFact::Killed => {
            matches!(activity, Activity::Killed(_)).then(|| killed(frame, consumer, config))
        }
        ConsumerFact::Stopping => {
            (process.started < at || !activity.is_running() || activity == Activity::Stopping)
                .then(|| stopping(frame, consumer, config))
        }
        ConsumerFact::Failed(error) => Some(Happening::Fails(error)),
        _ if !activity.is_running() => None,
        ConsumerFact::Started { .. } => Some(started(
            consumer,
            config,
            earlier.last().map(|it| &*it.config),
        )),
        ConsumerFact::Stalled { until } => {
            (activity == Activity::Stalled).then_some(Happening::Hangs {
                time: until - at,
                has_heartbeats: has_heartbeats
                    && has_thread
                    && consumer.is_entitled
                    && consumer.is_connected,
            })
        }
        ConsumerFact::Disconnected { until } => {
            (!consumer.is_connected).then_some(Happening::CutOff {
                time: until - at,
                has_heartbeats,
            })
        }
        ConsumerFact::Resumed => (activity != Activity::Stalled).then_some(Happening::Resumes),
        ConsumerFact::Reconnected => consumer.is_connected.then_some(Happening::Reconnects),
        ConsumerFact::PollTimeout => (is_unaware(consumer)
            && (!is_static || consumer.member_id.is_some()))
        .then_some(Happening::PollsLate {
            interval: config.max_poll_interval,
            is_static,
        }),
        ConsumerFact::JoinRefused(error) => {
            (!consumer.is_entitled).then_some(Happening::IsRefused(error))
        }
        ConsumerFact::NoticedChange => Some(Happening::SeesNewTopics),
        ConsumerFact::CommitRetrying { kind, until } => {
            (consumer.retries_commit_until == Some(until)).then_some(Happening::RetriesCommit {
                time: until - at,
                is_before_join: kind == CommitKind::AutoBeforeJoin,
            })
        }
        ConsumerFact::CommitRefused { reason, .. } => Some(refused(frame, consumer, reason)),
        _ => None,
    }
}

/// Out of the group by its own doing, and not back in poll() yet.
fn is_unaware(consumer: &ConsumerFrame) -> bool {
    consumer.generation.is_none()
        && consumer.next_heartbeat.is_none()
        && !matches!(consumer.doing, Some(Doing::Polling | Doing::Closing))
}

fn started(
    consumer: &ConsumerFrame,
    config: &ConsumerConfig,
    earlier: Option<&ConsumerConfig>,
) -> Happening {
    let instance_id = config.instance_id(&consumer.name);
    match earlier {
        _ if config.is_manual() => Happening::StartsManual,
        Some(_) if instance_id.is_none() => Happening::StartsAsNewMember,
        Some(earlier) if earlier.instance_id(&consumer.name) == instance_id => {
            Happening::StartsUnderSameId
        }
        _ => Happening::Starts {
            by_heartbeat: config.uses_consumer_protocol(),
        },
    }
}

fn killed(frame: &Frame, consumer: &ConsumerFrame, config: &ConsumerConfig) -> Happening {
    let is_awaited = |barrier: &Barrier| barrier.waiting_for.contains(&consumer.id);
    let has_unread = unread_of(frame, consumer).next().is_some();
    match (consumer.session, frame.state) {
        _ if config.is_manual() => Happening::KilledManual,
        _ if consumer.member_id.is_none() => Happening::KilledOutside,
        (Some(_), _) if frame.barrier.as_ref().is_some_and(is_awaited) => {
            Happening::KilledBeforeRejoining
        }
        (None, _) | (_, GroupState::PreparingRebalance | GroupState::CompletingRebalance) => {
            Happening::KilledUnnoticed
        }
        _ if has_unread => Happening::Killed {
            piles_up: unread_of(frame, consumer).all(|it| frame.log.inflow(it) > 0),
        },
        _ if consumer.owned.is_empty() => Happening::KilledIdle,
        _ => Happening::KilledUnnoticed,
    }
}

fn stopping(frame: &Frame, consumer: &ConsumerFrame, config: &ConsumerConfig) -> Happening {
    let is_unheard = match consumer.activity {
        Activity::Stopped(at) => frame.at > at + LATENCY,
        _ => !consumer.is_connected,
    };
    match consumer.session.map(|session| session.length) {
        _ if config.is_manual() => Happening::StopsManual,
        _ if consumer.member_id.is_none() || frame.coordinator_back.is_some() => {
            Happening::StopsPlainly
        }
        Some(session) if config.instance_id(&consumer.name).is_some() => {
            Happening::StopsStatic { session }
        }
        Some(session) if is_unheard => Happening::StopsUnheard { session },
        _ if is_unheard || config.instance_id(&consumer.name).is_some() => Happening::StopsPlainly,
        _ => Happening::Stops,
    }
}

fn refused(frame: &Frame, consumer: &ConsumerFrame, reason: ErrorCode) -> Happening {
    let is_rebalancing = matches!(
        frame.state,
        GroupState::PreparingRebalance | GroupState::CompletingRebalance
    );
    let is_reading = matches!(
        consumer.activity,
        Activity::Reading | Activity::ReadingWhileJoining
    );
    match reason {
        ErrorCode::RebalanceInProgress if is_rebalancing && is_reading => {
            Happening::CommitWaitsForRebalance
        }
        ErrorCode::RequestTimedOut => Happening::CommitTimesOut,
        ErrorCode::UnknownTopicOrPartition | ErrorCode::CoordinatorNotAvailable => {
            Happening::CommitFails(reason)
        }
        _ if consumer.config.is_manual() && frame.state != GroupState::Empty => {
            Happening::CommitOfOutsider
        }
        _ if !consumer.is_entitled => Happening::CommitOfEvicted,
        _ => Happening::CommitFails(reason),
    }
}
