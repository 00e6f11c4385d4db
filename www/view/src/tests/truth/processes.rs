//! What is said of consumers' processes.

use rebalance_lab::model::{CommitMode, ErrorCode, GroupState, LATENCY};
use rebalance_lab::sim::{Activity, ConsumerFrame, Doing};

use super::Check;
use super::witness::{Witness, is_member, is_running};
use crate::text::narration::{Happening, Process};

pub fn process(Process { who, what, unread }: &Process, witness: &Witness) -> Check {
    if let Happening::Autoscaled { to, .. } = what {
        let is_wanted = |it: &&ConsumerFrame| is_running(it) || it.comes_back.is_some();
        let then = witness.film.at(witness.since);
        let stay = then
            .consumers
            .iter()
            .filter(|it| it.activity == Activity::Reading || it.activity == Activity::Joining);
        ensure!(
            then.consumers.iter().filter(is_wanted).count() >= *to as usize,
            stay.count() <= *to as usize
        );
        return Ok(());
    }
    ensure!(!who.is_empty());
    if matches!(what, Happening::Killed { .. }) || !unread.is_empty() {
        let was_theirs = |partition| {
            who.iter()
                .any(|id| witness.one(*id, |it| it.owned.contains(partition)))
        };
        ensure!(witness.are_unread(unread), unread.iter().all(was_theirs));
    }
    for id in who {
        let consumer = witness.now.consumer(*id).ok_or("it is in the frame")?;
        starting(*what, consumer, witness)?;
        ending(*what, consumer, witness)?;
        running(*what, consumer, witness)?;
    }
    Ok(())
}

fn is_static(consumer: &ConsumerFrame) -> bool {
    consumer.config.instance_id(&consumer.name).is_some()
}

fn starting(what: Happening, it: &ConsumerFrame, witness: &Witness) -> Check {
    let before = witness.before();
    let has_run = before.consumer(it.id).is_some();
    // It can have had a whole life within the millisecond.
    let is_sudden = witness
        .film
        .side
        .lineage
        .processes(it.id, witness.since)
        .iter()
        .filter(|it| it.started == witness.since)
        .count()
        > 1;
    match what {
        Happening::Starts { by_heartbeat } => ensure!(
            is_running(it),
            !it.config.is_manual(),
            by_heartbeat == it.config.uses_consumer_protocol()
        ),
        Happening::StartsAsNewMember => ensure!(
            is_running(it),
            has_run || is_sudden,
            !is_static(it),
            !it.config.is_manual()
        ),
        Happening::StartsUnderSameId => {
            ensure!(is_running(it), has_run || is_sudden, is_static(it))
        }
        Happening::StartsManual => ensure!(is_running(it), it.config.is_manual()),
        Happening::Returns => ensure!(
            is_running(it),
            is_static(it),
            is_member(it),
            before.consumer(it.id).is_some_and(is_member)
        ),
        Happening::Replaces { old, is_fenced } => ensure!(
            is_static(it),
            is_member(it),
            witness.one(old, |old| !old.is_entitled),
            !is_fenced || witness.one(old, is_running)
        ),
        Happening::IsRunningAlready => ensure!(is_running(it)),
        Happening::IsStoppingAlready => ensure!(it.activity == Activity::Stopping),
        Happening::IsTerminating => {
            let pod = witness.now.pod_of(it.id);
            ensure!(pod.is_some_and(|it| it.phase.is_terminating()))
        }
        Happening::IsNotRunning => ensure!(!is_running(it)),
        _ => {}
    }
    Ok(())
}

fn ending(what: Happening, it: &ConsumerFrame, witness: &Witness) -> Check {
    let is_killed = it.activity == Activity::Killed(witness.since);
    // What else a stopping consumer is doing takes the place of "stopping" on its card.
    let is_leaving = !matches!(
        it.activity,
        Activity::Reading | Activity::Idle | Activity::Joining | Activity::Killed(_)
    );
    let has_session = |length| it.session.is_some_and(|session| session.length == length);
    let is_awaited = witness
        .now
        .barrier
        .iter()
        .any(|barrier| barrier.waiting_for.contains(&it.id));
    let is_gone = matches!(it.activity, Activity::Stopped(at) if at + LATENCY < witness.now.at);
    match what {
        Happening::Killed { piles_up } => {
            let unread = || it.owned.iter().filter(|it| witness.are_unread(&[**it]));
            let are_fed = unread().all(|partition| witness.now.log.inflow(*partition) > 0);
            ensure!(is_killed, it.session.is_some(), piles_up == are_fed)
        }
        Happening::KilledIdle => ensure!(is_killed, it.session.is_some(), it.owned.is_empty()),
        Happening::KilledBeforeRejoining => ensure!(is_killed, is_awaited, it.session.is_some()),
        Happening::KilledUnnoticed => ensure!(is_killed, is_member(it)),
        Happening::KilledOutside => ensure!(is_killed, !is_member(it)),
        Happening::KilledManual => ensure!(is_killed, !is_member(it)),
        Happening::Stops => ensure!(
            is_leaving,
            !(is_gone && is_member(it)),
            it.is_connected || !is_running(it)
        ),
        Happening::StopsStatic { session } => ensure!(
            is_leaving,
            has_session(session),
            is_static(it) || !is_running(it)
        ),
        Happening::StopsUnheard { session } => {
            ensure!(is_leaving, has_session(session), !it.is_connected)
        }
        Happening::StopsPlainly => ensure!(is_leaving),
        Happening::StopsManual => ensure!(is_leaving, it.config.is_manual() || !is_running(it)),
        Happening::Fails(error) => {
            ensure!(it.activity == Activity::Failed(error) || (is_running(it) && is_leaving))
        }
        _ => {}
    }
    Ok(())
}

fn running(what: Happening, it: &ConsumerFrame, witness: &Witness) -> Check {
    let (now, is_hanging) = (&witness.now, it.activity == Activity::Stalled);
    // Whether it is so up to that time, if nothing else is done.
    let lasts = |time, test: fn(&ConsumerFrame) -> bool| {
        let last = witness.undisturbed_until(witness.since + time - 1);
        now.at < witness.since + time
            && last.is_none_or(|frame| {
                frame
                    .consumer(it.id)
                    .is_some_and(|it| test(it) || !is_running(it))
            })
    };
    match what {
        Happening::Hangs {
            time,
            has_heartbeats,
        } => ensure!(
            is_hanging,
            lasts(time, |it| it.activity == Activity::Stalled),
            !has_heartbeats || (it.is_connected && it.next_heartbeat.is_some() && is_member(it))
        ),
        Happening::CutOff { time, .. } => ensure!(
            is_running(it),
            !it.is_connected,
            lasts(time, |it| !it.is_connected)
        ),
        Happening::IsRefused(_) | Happening::IsStillRefused => {
            ensure!(is_running(it), !it.is_entitled)
        }
        Happening::Resumes => ensure!(is_running(it), !is_hanging),
        Happening::Reconnects => ensure!(it.is_connected),
        Happening::PollsLate {
            interval,
            is_static: said_static,
        } => ensure!(
            is_running(it),
            interval == it.config.max_poll_interval,
            said_static == is_static(it),
            !said_static || is_member(it),
            it.next_heartbeat.is_none(),
            it.doing != Some(Doing::Polling)
        ),
        Happening::SeesNewTopics => ensure!(
            is_running(it),
            witness
                .run()
                .scenario()
                .events
                .iter()
                .any(|event| event.at <= now.at)
        ),
        Happening::CommitWaitsForRebalance => ensure!(
            it.is_entitled,
            !it.owned.is_empty(),
            now.state != GroupState::Stable
        ),
        Happening::CommitOfOutsider => {
            ensure!(it.config.is_manual(), now.state != GroupState::Empty)
        }
        Happening::CommitOfEvicted => ensure!(is_running(it), !it.is_entitled),
        Happening::RetriesCommit { time, .. } => ensure!(
            is_running(it),
            it.owned.iter().any(|held| !now.log.exists(*held)),
            it.retries_commit_until == Some(witness.since + time)
        ),
        // It may have given the partition up since it sent the commit.
        Happening::CommitFails(ErrorCode::UnknownTopicOrPartition) => {
            let mut deleted = now.log.topics().filter(|(_, topic)| topic.is_deleted);
            ensure!(
                is_running(it),
                deleted.any(|(_, topic)| it.config.subscription.covers(&topic.name))
            );
        }
        Happening::CommitTimesOut | Happening::CommitFails(_) => {
            let was_committing = |it: &ConsumerFrame| {
                !it.owned.is_empty()
                    || it.doing != Some(Doing::Polling)
                    || it.config.commit == CommitMode::Async
            };
            ensure!(
                is_running(it),
                witness.before().consumer(it.id).is_some_and(was_committing)
            );
        }
        _ => {}
    }
    Ok(())
}
