//! What is said of how the group stands, of its load, and of the end of a run.

use rebalance_lab::model::time::SECOND;
use rebalance_lab::model::{Api, Client, ConsumerId, GroupId, GroupState, LATENCY, Partition};
use rebalance_lab::playback::Ending;
use rebalance_lab::scenario::limits;
use rebalance_lab::sim::{Activity, ConsumerFrame, Frame, MemberFrame, PartitionFrame};
use rebalance_lab::trace::{ConsumerFact, Fact};

use super::Check;
use super::witness::{Witness, is_member, is_running};
use crate::runs::Scene;
use crate::text::epochs::is_stranded;
use crate::text::narration::{self, Holder, Load, Setting, Situation, Statement, Stop, Unread};

/// Rates are measured over so many seconds.
const WINDOW: u64 = 20;

pub fn situation(situation: &Situation, witness: &Witness) -> Check {
    let now = &witness.now;
    let is_empty = now.state == GroupState::Empty && !now.consumers.iter().any(is_member);
    let is_outside = |it: &ConsumerFrame| is_running(it) && !it.is_entitled;
    match situation {
        Situation::Deserted => ensure!(
            is_empty,
            now.consumers
                .iter()
                .all(|it| !is_running(it) && it.comes_back.is_none())
        ),
        Situation::EmptyUntilBack(who) => ensure!(
            is_empty,
            !now.consumers.iter().any(is_running),
            witness.each(who, |it| it.comes_back.is_some())
        ),
        Situation::EmptyWhileWorking(who) => ensure!(
            is_empty,
            witness.each(who, |it| is_outside(it)
                && it.in_hand > 0
                && it.activity != Activity::Stalled)
        ),
        Situation::EmptyWhileRunning(who) => ensure!(is_empty, witness.each(who, is_outside)),
        Situation::OnlyManual(who) => ensure!(
            is_empty,
            witness.each(who, |it| is_running(it) && it.config.is_manual())
        ),
        Situation::Failed(who, error) => {
            ensure!(witness.each(who, |it| it.activity == Activity::Failed(*error)))
        }
        Situation::Rebalancing => {
            ensure!(!matches!(now.state, GroupState::Stable | GroupState::Empty))
        }
        Situation::AwaitsTarget { epoch } => ensure!(
            now.epochs
                .is_some_and(|it| it.group == *epoch && it.assignment < *epoch)
        ),
        Situation::Stranded => {
            let later = witness.undisturbed_until(now.at + 60 * SECOND);
            let joins = |frame: &Frame| {
                [Api::JoinGroup, Api::ConsumerGroupHeartbeat]
                    .map(|it| frame.requests.get(&it).copied())
            };
            let target = |frame: &Frame| frame.epochs.map(|it| it.assignment);
            let earlier = witness.film.at(now.at.saturating_sub(LATENCY + 1));
            ensure!(
                now.state == GroupState::Assigning,
                later.is_none_or(|it| {
                    target(&it) == target(now)
                        || joins(&it) != joins(&earlier)
                        || it.state == GroupState::Empty
                })
            );
        }
        Situation::Reconciling(members) => {
            let is_behind = |it: &MemberFrame| {
                it.is_away
                    || it.holding.epoch < now.generation
                    || it.holding.assigned != it.target
                    || !it.holding.revoking.is_empty()
            };
            ensure!(now.state == GroupState::Reconciling, !members.is_empty());
            for member in members {
                ensure!(witness.one(member.id, |it| match member.is_former {
                    true => it.former.iter().flat_map(|old| &old.member).any(is_behind),
                    false => it.member.iter().any(is_behind),
                }));
            }
        }
        Situation::Reading { who, partitions } => ensure!(
            witness.each(who, |it| witness.read_by(it.id) > 0),
            who.iter().map(|id| witness.read_by(*id)).sum::<usize>() == *partitions
        ),
        Situation::Stable => ensure!(now.state == GroupState::Stable),
    }
    Ok(())
}

pub fn unread(unread: &Unread, witness: &Witness) -> Check {
    let now = &witness.now;
    match unread {
        Unread::Held {
            partitions,
            by,
            holder,
        } => {
            let is_so = |it: &ConsumerFrame| match holder {
                Holder::Former => !it.former.is_empty(),
                Holder::Down => !is_running(it) && is_member(it),
                Holder::Evicted => is_running(it) && !it.is_entitled && is_member(it),
                Holder::CutOff => is_running(it) && !it.is_connected,
                Holder::RetryingCommit => it.retries_commit_until.is_some(),
                Holder::Stalled => it.activity == Activity::Stalled,
            };
            // No other member that is in step may hold them.
            let is_anothers = |partition: &Partition| {
                let mut others = now.consumers.iter().filter(|it| !by.contains(&it.id));
                others.any(|it| {
                    it.member
                        .as_ref()
                        .is_some_and(|it| it.holding.assigned.contains(partition))
                })
            };
            ensure!(
                witness.are_unread(partitions),
                witness.each(by, is_so),
                !partitions.iter().any(is_anothers)
            );
        }
        Unread::Unseen { partitions, by } => ensure!(
            witness.are_unread(partitions),
            partitions.iter().all(|it| now
                .partition(*it)
                .is_some_and(|it| it.owner.is_none() && it.duplicates == 0)),
            witness.one(*by, |it| it.metadata.is_some())
        ),
        Unread::Unowned(partitions) => ensure!(witness.are_unread(partitions)),
        Unread::Uncommitted(who) => ensure!(
            now.state != GroupState::Empty,
            witness.each(who, |it| it.config.is_manual() && is_running(it))
        ),
    }
    Ok(())
}

/// What arrived for some consumers in the next seconds, and what was processed, in thousandths of a
/// record each second. `None` if they did not go on as they were.
fn measured(who: &[ConsumerId], witness: &Witness) -> Option<(u64, u64)> {
    let (now, steps) = (&witness.now, &witness.film.side.story.steps);
    let until = now.at + WINDOW * SECOND;
    let is_quiet = !steps.iter().any(|at| (now.at + 1..=until).contains(at));
    let has_rivals = now.consumers.iter().any(|it| {
        it.config.is_manual() || (is_running(it) && !it.is_entitled) || it.config.background > 0
    });
    (is_quiet && !has_rivals && until <= witness.run().end()).then_some(())?;
    let later = witness.film.at(until);
    let sum = |frame: &Frame, figure: fn(&PartitionFrame) -> u64| -> u64 {
        let theirs = frame
            .partitions
            .iter()
            .filter(|it| it.owner.is_some_and(|id| who.contains(&id)));
        theirs.map(figure).sum()
    };
    let pace = |figure| sum(&later, figure).saturating_sub(sum(now, figure)) * 1000 / WINDOW;
    Some((
        pace(|it| it.end),
        pace(|it| it.processed.max(it.skipped) + it.duplicates),
    ))
}

pub fn load(load: &Load, witness: &Witness) -> Check {
    let now = &witness.now;
    let is_reading = |it: &ConsumerFrame| it.is_entitled && !it.owned.is_empty();
    // Within a twentieth, and a record or two for each partition.
    let slack = 2000 * now.partitions.len() as u64 / WINDOW;
    let is_near = |said: u64, found: u64| said.abs_diff(found) <= said / 20 + slack;
    match load {
        Load::TooMuch {
            who,
            arriving,
            capacity,
        } => {
            ensure!(witness.each(who, is_reading), arriving > capacity);
            if let Some((arrived, processed)) = measured(who, witness) {
                ensure!(is_near(*arriving, arrived), is_near(*capacity, processed));
            }
        }
        Load::NoneToSpare { who, arriving } => {
            ensure!(witness.each(who, is_reading));
            if let Some((arrived, processed)) = measured(who, witness) {
                ensure!(is_near(*arriving, arrived), is_near(*arriving, processed));
            }
        }
        Load::NeedsPartitions(who) => ensure!(witness.each(who, |it| {
            it.owned
                .iter()
                .filter(|it| now.partition(**it).is_some())
                .count()
                == 1
        })),
        Load::TooMuchForAll { arriving, capacity } => {
            let produced: u64 = now
                .log
                .topics()
                .map(|(_, topic)| topic.rate().thousandths())
                .sum();
            ensure!(
                arriving > capacity,
                *arriving <= produced + now.partitions.len() as u64 * 1000,
                now.records.wait > SECOND
            );
        }
    }
    Ok(())
}

pub fn stop(stop: &Stop, witness: &Witness) -> Check {
    let (now, run) = (&witness.now, witness.run());
    let facts = || {
        run.events()
            .iter()
            .filter(|it| it.group == Some(now.group))
            .map(|it| &it.fact)
    };
    let groups = || (0..run.scenario().groups.len()).map(GroupId::from_index);
    let pending = |at| {
        groups()
            .map(|group| run.frame(group, at).records.pending)
            .sum::<u64>()
    };
    ensure!(now.at >= run.end());
    match stop {
        Stop::TimeIsUp(time) => ensure!(run.scenario().duration == Some(*time), now.at == *time),
        Stop::Longest(time) => ensure!(*time == limits::DURATION, now.at + 1 >= *time),
        Stop::Settled => ensure!(
            matches!(now.state, GroupState::Stable | GroupState::Empty) || is_stranded(now),
            run.ending() == Ending::Settled
        ),
        Stop::Recovered => ensure!(
            now.partitions.iter().all(|it| it.is_read || !it.is_wanted),
            now.barrier.is_none()
        ),
        Stop::NotRecovering => ensure!(groups().any(|group| !run.recovery(group).is_recovered)),
        Stop::FallingBehind => ensure!(pending(now.at) >= pending(now.at - 60 * SECOND)),
        Stop::Unsettled(time) => ensure!(run.ending() == Ending::Cap, now.at == *time),
        Stop::Evictions { who, times } => {
            let count = |id: &ConsumerId| {
                facts().filter(|fact| matches!(fact, Fact::Consumer(by, ConsumerFact::PollTimeout) if by == id)).count()
            };
            ensure!(
                who.iter().all(|id| count(id) > 0),
                who.iter().map(count).sum::<usize>() == *times
            );
        }
        Stop::BatchTooLong {
            records,
            time,
            interval,
        } => {
            let is_so = |it: &ConsumerFrame| {
                (it.config.max_poll_records, it.config.max_poll_interval) == (*records, *interval)
                    && it.config.processing * records / 1000 == *time
            };
            ensure!(time >= interval, now.consumers.iter().any(is_so));
        }
        Stop::RecordTooLong { who, time, session } => ensure!(
            time >= session,
            witness.each(who, |it| it.config.client == Client::KafkaJs
                && it.in_hand > 0
                && (it.config.processing / 1000, it.config.session_timeout)
                    == (*time, *session))
        ),
        Stop::Rescaled { times } => ensure!(
            facts()
                .filter(|fact| matches!(fact, Fact::Autoscaled { .. }))
                .count()
                == *times
        ),
        Stop::Waiting(records) => ensure!(now.records.pending == *records),
        Stop::InAnotherGroup => {
            let is_at_rest = |frame: &Frame| {
                let is_calm = |it: &ConsumerFrame| {
                    matches!(it.activity, Activity::Reading | Activity::Idle) || !is_running(it)
                };
                matches!(frame.state, GroupState::Stable | GroupState::Empty)
                    && frame.consumers.iter().all(is_calm)
            };
            let is_troubled = |group: GroupId| {
                let frame = run.frame(group, now.at);
                let has_autoscaler = run.scenario().groups[group.index()].autoscale.is_some();
                group != now.group
                    && (!is_at_rest(&frame) || frame.records.pending > 0 || has_autoscaler)
            };
            ensure!(
                is_at_rest(now),
                now.records.wait <= 5 * SECOND,
                groups().any(is_troubled)
            );
        }
    }
    Ok(())
}

/// Silence misleads too: a stopped clock has its reason, and so has a lag that grows in a quiet group.
pub fn says_what_is_wrong(scene: &Scene, witness: &Witness) -> Check {
    let (now, run) = (&witness.now, witness.run());
    let told = narration::statements(scene, Setting::Playing);
    if now.at >= run.end() && !run.is_open_ended() {
        ensure!(
            told.iter().any(|it| matches!(it, Statement::Stop(_))),
            told.len() > 1
        );
    }
    if now.at >= run.end() && run.ending() == Ending::FallingBehind {
        let is_reason = |it: &Statement| {
            matches!(
                it,
                Statement::Load(_)
                    | Statement::Unread(_)
                    | Statement::Stop(Stop::InAnotherGroup | Stop::Evictions { .. })
            )
        };
        ensure!(told.iter().any(is_reason));
    }
    let is_only_good_news = |it: &Statement| {
        matches!(
            it,
            Statement::Outcome(_)
                | Statement::Situation(Situation::Reading { .. } | Situation::Stable)
        )
    };
    let everyone = Vec::from_iter(now.consumers.iter().map(|it| it.id));
    if told.iter().all(is_only_good_news)
        && now
            .consumers
            .iter()
            .all(|it| matches!(it.activity, Activity::Reading | Activity::Idle) || !is_running(it))
    {
        let is_losing = measured(&everyone, witness)
            .is_some_and(|(arrived, processed)| arrived > processed + processed / 10 + 1000);
        ensure!(!is_losing);
        let is_orphan = |it: &PartitionFrame| it.is_wanted && it.owner.is_none();
        let stays = |it: &PartitionFrame| {
            witness
                .undisturbed_until(now.at + 5 * SECOND)
                .is_some_and(|later| later.partition(it.partition).is_some_and(is_orphan))
        };
        let is_slow = now.consumers.iter().any(|it| it.poll.is_some());
        ensure!(is_slow || !now.partitions.iter().any(|it| is_orphan(it) && stays(it)));
    }
    Ok(())
}
