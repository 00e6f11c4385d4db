//! What is said of topics, and of the course of a rebalance under either protocol.

use rebalance_lab::model::time::SECOND;
use rebalance_lab::model::{Api, ConsumerId, GroupState, LATENCY, Partition, Progress, Protocol};
use rebalance_lab::sim::{Activity, ConsumerFrame, Doing, Frame, MemberFrame};
use rebalance_lab::trace::{ConsumerFact, CoordinatorFact, Fact, Removal};

use super::Check;
use super::witness::{Witness, each, is_member, is_running, memberships};
use crate::text::narration::{
    Absence, Conversion, Reason, Rest, Round, Target, TopicNews, Trigger,
};

pub fn topic(news: TopicNews, witness: &Witness) -> Check {
    let (now, before) = (&witness.now, witness.before());
    let known = |frame: &Frame, topic| {
        frame
            .log
            .topics()
            .find(|(id, _)| *id == topic)
            .map(|(_, it)| it.clone())
    };
    let refresh = |by| {
        now.consumer(by)
            .filter(|it| it.is_connected)
            .and_then(|it| it.metadata)
    };
    let raises_epoch_by = |at| {
        witness
            .undisturbed_until(at)
            .is_none_or(|later| later.generation > before.generation)
    };
    match news {
        TopicNews::Rate(topic, rate) => {
            ensure!(known(now, topic).is_some_and(|it| it.rate() == rate))
        }
        TopicNews::Grown(topic, count) => {
            let size = |frame| known(frame, topic).map_or(0, |it| it.partitions);
            ensure!(witness.since == 0 || size(now) >= size(&before) + count);
        }
        TopicNews::Created(topic) => ensure!(
            known(now, topic).is_some_and(|it| !it.is_deleted),
            witness.since == 0 || known(&before, topic).is_none()
        ),
        TopicNews::Deleted(topic) => ensure!(known(now, topic).is_some_and(|it| it.is_deleted)),
        TopicNews::NotSubscribed(topic) => {
            let name = known(now, topic).ok_or("the topic exists")?.name;
            ensure!(
                now.consumers
                    .iter()
                    .all(|it| !it.config.subscription.covers(&name))
            );
        }
        TopicNews::SeenSoon { by } => {
            ensure!(refresh(by).is_some_and(|it| it.ends <= now.at + SECOND))
        }
        TopicNews::SeenOnRefresh { by, every } | TopicNews::MatchedOnRefresh { by, every } => {
            ensure!(refresh(by).is_some_and(|it| it.length == every && it.ends <= now.at + every));
        }
        TopicNews::SeenOnHeartbeat => {
            let heard = now.consumers.iter().filter(|it| {
                it.is_entitled && it.is_connected && it.config.uses_consumer_protocol()
            });
            // One that is late with its poll leaves instead.
            let beats = |it: &ConsumerFrame| {
                it.next_heartbeat
                    .filter(|_| it.doing == Some(Doing::Polling))
            };
            let next = heard.clone().filter_map(beats).min();
            ensure!(
                now.epochs.is_some(),
                heard.count() > 0,
                next.is_none_or(|at| raises_epoch_by(at + LATENCY))
            );
        }
        TopicNews::MatchedByBroker => ensure!(
            now.consumers
                .iter()
                .any(|it| it.config.leaves_pattern_to_broker()),
            now.generation == witness.film.at(witness.since).generation,
            raises_epoch_by(witness.since + 30 * SECOND)
        ),
    }
    Ok(())
}

pub fn trigger(Trigger { who, reason, epoch }: &Trigger, witness: &Witness) -> Check {
    let (now, before) = (&witness.now, witness.before());
    match epoch {
        Some(epoch) => ensure!(*epoch == now.generation, now.generation > before.generation),
        None => ensure!(now.state == GroupState::PreparingRebalance),
    }
    let has_just_joined = |id| {
        witness
            .film
            .side
            .lineage
            .has_joined(id, witness.since..=witness.since)
    };
    let was_member = who
        .iter()
        .all(|id| memberships(&before, *id) > 0 || has_just_joined(*id));
    let is_out = |it: &ConsumerFrame| {
        memberships(now, it.id) < memberships(&before, it.id) && !it.is_entitled
    };
    let sessions = |it: &ConsumerFrame| {
        Vec::from_iter(
            it.former
                .iter()
                .map(|old| old.session)
                .chain([it.session])
                .flatten(),
        )
    };
    let has_run_out = |it: &ConsumerFrame| {
        sessions(it)
            .iter()
            .any(|session| session.ends == witness.since)
    };
    let is_another_now = |it: &ConsumerFrame| {
        is_member(it) || witness.film.side.lineage.processes(it.id, now.at).len() > 1
    };
    match *reason {
        Reason::Joined => ensure!(witness.each(who, is_member)),
        Reason::BackAfterPollingLate | Reason::BackAfterExpiry => {
            let is_for_polling = *reason == Reason::BackAfterPollingLate;
            ensure!(witness.each(who, |it| is_member(it)
                && has_lapsed(it.id, is_for_polling, witness)));
        }
        Reason::Expired { session } => ensure!(
            witness.each(who, is_out),
            each(&before, who, |it| sessions(it)
                .iter()
                .any(|it| it.ends == witness.since && it.length == session))
        ),
        Reason::FormerExpired => ensure!(
            each(&before, who, has_run_out),
            witness.each(who, is_another_now)
        ),
        Reason::Left | Reason::TooSlow { .. } => {
            ensure!(witness.each(who, |it| !it.is_entitled), was_member)
        }
        Reason::FormerLeft | Reason::FormerTooSlow => {
            ensure!(witness.each(who, is_another_now))
        }
        Reason::PolledLate => ensure!(
            was_member,
            each(&witness.film.at(witness.since), who, |it| it.activity
                != Activity::Reading)
        ),
        Reason::TopicsChanged => ensure!(
            witness
                .run()
                .scenario()
                .events
                .iter()
                .any(|it| it.at <= now.at)
        ),
        Reason::Tied => ensure!(each(&witness.film.at(witness.since), who, |it| {
            is_member(it) && it.config.remote_assignor.as_deref() == Some("range")
        })),
        Reason::SubscriptionChanged | Reason::Rejoined => {
            ensure!(was_member || witness.each(who, is_member))
        }
    }
    Ok(())
}

/// Whether the last that became of it before it joined is a late poll, or else an expiry.
fn has_lapsed(who: ConsumerId, is_for_polling: bool, witness: &Witness) -> bool {
    let mut earlier = witness
        .run()
        .events()
        .iter()
        .rev()
        .filter(|event| event.at <= witness.since);
    let found = earlier.find_map(|event| match event.fact {
        Fact::Consumer(id, ConsumerFact::Started { .. }) if id == who => Some(false),
        Fact::Consumer(id, ConsumerFact::PollTimeout) if id == who && is_for_polling => Some(true),
        Fact::Coordinator(CoordinatorFact::MemberRemoved(id, Removal::SessionExpired))
            if id == who && !is_for_polling =>
        {
            Some(true)
        }
        _ => None,
    });
    found == Some(true)
}

pub fn round(round: &Round, witness: &Witness) -> Check {
    let now = &witness.now;
    let is_gathering = now.barrier.as_ref().is_some_and(|it| !it.is_initial_delay);
    let readers = || {
        now.consumers
            .iter()
            .filter(|it| it.is_entitled && is_member(it) && !it.owned.is_empty())
    };
    match round {
        Round::Given => ensure!(
            !witness.run().scenario().groups[now.group.index()]
                .owned
                .is_empty(),
            now.partitions.iter().all(|it| it.processed == 0)
                || now.at < SECOND
                || now.epochs.is_some()
        ),
        Round::InitialDelay => ensure!(now.barrier.as_ref().is_some_and(|it| it.is_initial_delay)),
        Round::AllStop => ensure!(
            is_gathering,
            readers().all(|it| !it.config.is_cooperative())
        ),
        Round::AllReadOn => ensure!(is_gathering, readers().all(|it| it.config.is_cooperative())),
        Round::EagerStop => {
            let kinds = || {
                now.consumers
                    .iter()
                    .filter(|it| is_member(it))
                    .map(|it| it.config.is_cooperative())
            };
            ensure!(is_gathering, kinds().any(|it| it), kinds().any(|it| !it));
        }
        Round::Second(by) => ensure!(is_gathering, witness.one(*by, is_member)),
        Round::Awaits(who, absence) => {
            let waiting = &now
                .barrier
                .as_ref()
                .ok_or("there is a barrier")?
                .waiting_for;
            let is_so = |it: &ConsumerFrame| match absence {
                Absence::Former => {
                    !it.former.is_empty()
                        || (is_member(it) && it.session.is_none())
                        || waiting.iter().filter(|id| **id == it.id).count() > 1
                }
                Absence::Down => !is_running(it),
                Absence::CutOff => is_running(it) && !it.is_connected,
                Absence::RetryingCommit => it.retries_commit_until.is_some(),
                Absence::Busy => it.is_connected && it.doing != Some(Doing::Polling),
                Absence::OnItsWay => it.is_connected,
            };
            ensure!(
                who.iter().all(|id| waiting.contains(id)),
                witness.each(who, is_so)
            );
        }
        Round::Assigns {
            leader,
            strategy,
            members,
        } => ensure!(
            witness.one(*leader, |it| it.is_leader
                && (is_running(it) || now.state == GroupState::Stable)),
            now.barrier.is_none(),
            now.strategy == Some(*strategy),
            now.consumers
                .iter()
                .all(|it| is_member(it) == members.contains(&it.id))
        ),
        Round::Withholds { leader, partitions } => {
            let given = witness.film.at(witness.since + 2 * LATENCY);
            let shares = given
                .consumer(*leader)
                .and_then(|it| it.whole_assignment.clone());
            let is_given = |partition: &Partition| {
                shares
                    .iter()
                    .flat_map(|all| all.iter())
                    .any(|(_, share)| share.contains(partition))
            };
            let then = witness.film.at(witness.since);
            let was_held = |partition: &Partition| {
                then.partition(*partition)
                    .is_some_and(|it| it.owner.is_some())
            };
            ensure!(
                witness.one(*leader, |it| it.is_leader),
                now.barrier.is_none(),
                !partitions.iter().any(is_given),
                partitions.iter().all(was_held)
            );
        }
        Round::AwaitsLeader(leader) => ensure!(
            now.state == GroupState::CompletingRebalance,
            witness.one(*leader, |it| it.is_leader)
        ),
    }
    Ok(())
}

pub fn target(target: &Target, witness: &Witness) -> Check {
    let (now, before) = (&witness.now, witness.before());
    let epochs = now.epochs.ok_or("the group has epochs")?;
    let member = |frame: &Frame, who| frame.consumer(who).and_then(|it| it.member.clone());
    let has =
        |member: &MemberFrame, partition: &Partition| member.holding.assigned.contains(partition);
    match target {
        Target::OthersReadOn { except } => {
            let mut others = now
                .consumers
                .iter()
                .filter(|it| is_member(it) && !except.contains(&it.id));
            let is_read =
                |partition: &Partition| now.partition(*partition).is_none_or(|it| it.is_read);
            ensure!(others.all(|it| is_running(it) && it.owned.iter().all(is_read)));
        }
        Target::Computed { strategy, epoch } => ensure!(
            now.strategy == Some(*strategy),
            epochs.assignment == *epoch,
            before.epochs.is_some_and(|it| it.assignment < *epoch)
        ),
        Target::ComputedAtOnce(strategy) => ensure!(
            now.strategy == Some(*strategy),
            epochs.assignment == epochs.group
        ),
        Target::Revokes {
            who,
            partitions,
            reads_on,
        } => {
            let (member, earlier) = (
                member(now, *who).ok_or("it is a member")?,
                member(&before, *who).ok_or("it was a member")?,
            );
            ensure!(
                witness.one(*who, is_running),
                !partitions.is_empty(),
                partitions
                    .iter()
                    .all(|it| has(&earlier, it) && !has(&member, it)),
                !reads_on || witness.read_by(*who) > 0
            );
        }
        Target::Gets {
            who,
            partitions,
            rest,
        } => {
            let (member, earlier) = (
                member(now, *who).ok_or("it is a member")?,
                member(&before, *who),
            );
            let missing = Vec::from_iter(member.target.iter().filter(|it| !has(&member, it)));
            let everyone = now
                .consumers
                .iter()
                .flat_map(|it| it.former.iter().map(|old| &old.member).chain([&it.member]));
            let held = Vec::from_iter(
                everyone
                    .flatten()
                    .flat_map(|it| it.holding.assigned.iter().chain(it.holding.revoking.iter())),
            );
            let member_id = |frame: &Frame| frame.consumer(*who).map(|it| it.member_id.clone());
            let has_joined = witness
                .film
                .side
                .lineage
                .has_joined(*who, witness.since..=witness.since);
            let was_another = has_joined || member_id(&before) != member_id(now);
            ensure!(
                witness.one(*who, is_running),
                !partitions.is_empty(),
                partitions.iter().all(|it| has(&member, it)),
                was_another
                    || !partitions
                        .iter()
                        .any(|it| earlier.as_ref().is_some_and(|earlier| has(earlier, it))),
                *rest != Rest::None
                    || (missing.is_empty() && member.holding.progress == Progress::Stable),
                *rest != Rest::HeldByOthers
                    || (!missing.is_empty() && missing.iter().all(|it| held.contains(it)))
            );
        }
        Target::Rejoins {
            who,
            partitions,
            must_give_up,
        } => {
            let member = member(now, *who).ok_or("it is a member")?;
            let joins = |frame: &Frame| frame.requests.get(&Api::JoinGroup).copied();
            let earlier = witness.film.at(witness.since.saturating_sub(LATENCY + 1));
            ensure!(
                witness.one(*who, |it| !it.config.uses_consumer_protocol()),
                joins(now) > joins(&earlier) || witness.since <= LATENCY,
                match must_give_up {
                    true => *member.holding.revoking == **partitions,
                    false => *member.holding.assigned == **partitions,
                }
            );
        }
        Target::Away { who, session } => ensure!(
            member(now, *who).is_some_and(|it| it.is_away),
            now.generation == before.generation,
            witness.one(*who, |it| it
                .session
                .is_some_and(|it| it.ends <= witness.since + session))
        ),
    }
    Ok(())
}

pub fn conversion(conversion: &Conversion, witness: &Witness) -> Check {
    let (now, before) = (&witness.now, witness.before());
    let is_new = |it: &ConsumerFrame| it.config.uses_consumer_protocol();
    let all = witness.film.side.history().conversions.iter();
    let is_there_and_back = all.filter(|it| it.at == witness.since).count() > 1;
    let has_changed = now.epochs.is_some() != before.epochs.is_some() || is_there_and_back;
    match conversion {
        Conversion::Up(by) => ensure!(
            has_changed,
            now.epochs.is_some(),
            before.consumers.iter().any(is_member) || is_there_and_back || witness.since <= LATENCY,
            (witness
                .film
                .side
                .lineage
                .processes(*by, witness.since)
                .iter())
            .any(|it| it.config.uses_consumer_protocol())
        ),
        Conversion::StayClassic(who) => ensure!(
            now.epochs.is_some(),
            witness.each(who, |it| is_member(it) && !is_new(it))
        ),
        Conversion::Down => ensure!(
            has_changed,
            now.epochs.is_none(),
            !now.consumers
                .iter()
                .any(|it| it.is_entitled && is_member(it) && is_new(it))
        ),
        Conversion::WhileEmpty(to) => ensure!(
            has_changed,
            now.epochs.is_some() == (*to == Protocol::Consumer),
            before.state == GroupState::Empty
                || witness.film.side.events_at(witness.since).any(|it| {
                    matches!(it.fact, Fact::Coordinator(CoordinatorFact::Empty { .. }))
                })
        ),
    }
    Ok(())
}
