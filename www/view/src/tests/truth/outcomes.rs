//! What is said of a finished rebalance. Who had what is read off the frames before and after it,
//! whenever both show every partition with one holder that is a member.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rebalance_lab::model::{ConsumerId, GroupState, Millis, Partition};
use rebalance_lab::sim::{ConsumerFrame, Frame, PartitionFrame};

use super::Check;
use super::witness::{Witness, is_member, is_running};
use crate::text::narration::Outcome;

type Holders = BTreeMap<Partition, ConsumerId>;

/// `None` unless the frame shows it beyond doubt.
fn holders(frame: &Frame) -> Option<Holders> {
    let is_clear = |it: &ConsumerFrame| {
        !it.config.is_manual() && it.former.is_empty() && it.config.instance_id.is_none()
    };
    let mut holders = Holders::new();
    for consumer in frame.consumers.iter().filter(|it| is_member(it)) {
        let held = consumer
            .member
            .as_ref()
            .map_or(&consumer.owned, |it| &it.holding.assigned);
        for partition in held.iter() {
            holders
                .insert(*partition, consumer.id)
                .is_none()
                .then_some(())?;
        }
        // A classic member takes on its assignment only when it next polls.
        let is_late = consumer.member.is_none()
            && consumer.generation.is_some_and(|it| it != frame.generation);
        let is_busy = consumer.member.is_none()
            && is_running(consumer)
            && consumer
                .owned
                .iter()
                .any(|it| frame.partition(*it).is_some_and(|it| !it.is_read));
        (!is_late && !is_busy).then_some(())?;
    }
    let is_whole = frame
        .partitions
        .iter()
        .all(|it| holders.contains_key(&it.partition));
    (frame.state == GroupState::Stable && is_whole && frame.consumers.iter().all(is_clear))
        .then_some(holders)
}

/// When the rebalance that is told began.
fn start(witness: &Witness) -> Millis {
    let side = witness.film.side;
    side.last_finished(witness.now.at)
        .map_or(0, |episode| side.rounds(episode)[0].started)
}

pub fn outcome(outcome: &Outcome, witness: &Witness) -> Check {
    let before = witness.film.at(start(witness).saturating_sub(1));
    ensure!(witness.now.state == GroupState::Stable);
    formed(outcome, witness)?;
    members(outcome, witness, &before)?;
    pauses(outcome, witness, &before)?;
    records(outcome, witness)?;
    match holders(&before).zip(holders(&witness.now)) {
        Some((before, after)) => moves(outcome, &before, &after),
        None => Ok(()),
    }
}

/// Repeats and losses count from the rebalance's first cause to the next one's, or the end.
fn records(outcome: &Outcome, witness: &Witness) -> Check {
    let (side, now) = (witness.film.side, &witness.now);
    let episode = side.last_finished(now.at).unwrap_or(0);
    let cause = |episode: usize| side.episodes.get(episode).map(|it| it.lead_in + 1);
    let first = cause(episode).unwrap_or(1);
    match outcome {
        Outcome::Repeats {
            who,
            partitions,
            records,
        } => {
            let before = witness.film.at(first);
            let after = witness
                .film
                .at(cause(episode + 1).unwrap_or(side.run.end()));
            let repeats = |frame: &Frame| -> u64 {
                let named = partitions.iter().filter_map(|it| frame.partition(*it));
                named.map(|it| it.duplicates).sum()
            };
            let owner = |it: &Partition| {
                let mut spans = side.history().spans(*it);
                let next_reader = spans.find(|span| span.start > now.at);
                (now.partition(*it)?.owner).or(next_reader.map(|span| span.consumer))
            };
            let has_commit = |it: &Partition| before.partition(*it)?.committed;
            ensure!(
                repeats(&after) == repeats(&before) + records,
                repeats(now) < repeats(&after),
                partitions.iter().all(|it| has_commit(it).is_some()),
                BTreeSet::from_iter(partitions.iter().map(owner))
                    == BTreeSet::from_iter(who.iter().copied().map(Some))
            );
        }
        Outcome::Lost(records) => {
            let before = witness.film.at(first - 1);
            ensure!(now.records.skipped == before.records.skipped + records);
        }
        _ => {}
    }
    Ok(())
}

fn is_idle(consumer: &ConsumerFrame) -> bool {
    is_running(consumer) && is_member(consumer) && consumer.owned.is_empty()
}

fn formed(outcome: &Outcome, witness: &Witness) -> Check {
    let now = &witness.now;
    let read = |who: &[ConsumerId]| who.iter().map(|id| witness.read_by(*id)).sum::<usize>();
    let all_read = |who: &[ConsumerId]| witness.each(who, |it| witness.read_by(it.id) > 0);
    match outcome {
        Outcome::NoTopics => ensure!(now.partitions.is_empty()),
        Outcome::FormedWithoutPartitions => ensure!(
            now.consumers
                .iter()
                .all(|it| it.owned.is_empty() || !it.is_entitled || !is_member(it))
        ),
        Outcome::FirstGiven { who, total } => {
            ensure!(witness.each(who, is_member), *total >= who.len())
        }
        Outcome::First { who, total } => ensure!(all_read(who), read(who) == *total),
        Outcome::FirstEven { who, each } => {
            ensure!(witness.each(who, |it| witness.read_by(it.id) == *each))
        }
        Outcome::FirstLeavesIdle {
            who,
            total,
            idle,
            strategy,
        } => ensure!(
            all_read(who),
            read(who) == *total,
            witness.each(idle, is_idle),
            strategy.is_none() || *strategy == now.strategy
        ),
        Outcome::FirstHasSpare { who, idle } => ensure!(
            witness.each(who, |it| witness.read_by(it.id) == 1),
            witness.each(idle, is_idle),
            now.partitions.iter().all(|it| it.is_read || !it.is_wanted)
        ),
        Outcome::Invitation(victim) => ensure!(
            witness.one(*victim, is_running),
            witness.run().scenario().events.is_empty()
        ),
        _ => {}
    }
    Ok(())
}

fn members(outcome: &Outcome, witness: &Witness, before: &Rc<Frame>) -> Check {
    let now = &witness.now;
    let is_gone = |it: &ConsumerFrame| !is_member(it);
    let id_before = |it: &ConsumerFrame| before.consumer(it.id).and_then(|it| it.member_id.clone());
    match outcome {
        Outcome::Gone(who) | Outcome::HeldNothing(who) => ensure!(witness.each(who, is_gone)),
        Outcome::OnlyOrphans { gone, heirs, .. } => {
            ensure!(witness.each(gone, is_gone), witness.each(heirs, is_member))
        }
        Outcome::Joined(who) | Outcome::OnlyToNewcomers { who, .. } => {
            ensure!(witness.each(who, is_member))
        }
        Outcome::BackAsNew(who) => ensure!(witness.each(who, |it| is_member(it)
            && (it.member_id != id_before(it) || now.epochs.is_some()))),
        Outcome::Idle(who) => ensure!(witness.each(who, is_idle)),
        Outcome::NoneToSpare(who) => ensure!(
            witness.each(who, is_idle),
            now.partitions
                .iter()
                .all(|it| it.owner.is_some() || !it.is_wanted)
        ),
        Outcome::MovedMore {
            strategy,
            moved,
            fewest,
        } => ensure!(now.strategy == Some(*strategy), moved > fewest),
        Outcome::OnlyDropped(partitions) => {
            let is_read_by_member = |it: &Partition| {
                now.partition(*it).is_some_and(|it| {
                    it.is_read && it.owner.is_some_and(|id| witness.one(id, is_member))
                })
            };
            ensure!(!partitions.iter().any(is_read_by_member));
        }
        Outcome::OnlyNew(partitions) => {
            let had_member = |it: &Partition| {
                before.consumers.iter().any(|consumer| {
                    consumer.is_entitled && is_member(consumer) && consumer.owned.contains(it)
                })
            };
            ensure!(!partitions.iter().any(had_member));
        }
        Outcome::Withheld(partitions) => ensure!(
            !partitions.is_empty(),
            now.strategy.is_some_and(|it| it.is_cooperative())
        ),
        _ => {}
    }
    Ok(())
}

fn moves(outcome: &Outcome, before: &Holders, after: &Holders) -> Check {
    let is_moved = |(partition, to): &(&Partition, &ConsumerId)| {
        before.get(partition).is_some_and(|from| from != *to)
    };
    let moved = Vec::from_iter(
        after
            .iter()
            .filter(is_moved)
            .map(|(partition, _)| *partition),
    );
    let of_moved =
        |holders: &Holders| Vec::from_iter(BTreeSet::from_iter(moved.iter().map(|it| holders[it])));
    let holds = |holders: &Holders, id: &ConsumerId| holders.values().any(|it| it == id);
    match outcome {
        Outcome::MovedMore { moved: count, .. }
        | Outcome::Moved(count)
        | Outcome::MovedToBalance(count) => ensure!(moved.len() == *count),
        Outcome::MovedAmongStayers(partitions) => {
            ensure!(partitions.iter().all(|it| moved.contains(it)))
        }
        Outcome::OnlyOrphans {
            gone,
            heirs,
            partitions,
        } => ensure!(
            *partitions == moved,
            *heirs == of_moved(after),
            of_moved(before).iter().all(|id| gone.contains(id))
        ),
        Outcome::OnlyToNewcomers { who, partitions } => ensure!(
            *partitions == moved,
            *who == of_moved(after),
            !who.iter().any(|id| holds(before, id))
        ),
        Outcome::HeldNothing(who) => {
            ensure!(moved.is_empty(), !who.iter().any(|id| holds(before, id)))
        }
        Outcome::Same(who) => ensure!(before == after, who.iter().all(|id| holds(after, id))),
        Outcome::OnlyNew(_)
        | Outcome::OnlyDropped(_)
        | Outcome::NoneToSpare(_)
        | Outcome::NothingMoved => ensure!(moved.is_empty()),
        Outcome::Withheld(_) => ensure!(moved.is_empty()),
        _ => {}
    }
    Ok(())
}

/// Looks at every step of the rebalance.
fn pauses(outcome: &Outcome, witness: &Witness, before: &Frame) -> Check {
    let (now, steps) = (&witness.now, &witness.film.side.story.steps);
    let during = |from: Millis| {
        steps
            .iter()
            .filter(move |at| (from..=now.at).contains(at))
            .map(|at| witness.film.at(*at))
    };
    // A leader that sees new topics lets go just before the rebalance starts, after its callback.
    let lead_in = witness
        .film
        .side
        .last_finished(now.at)
        .map_or(0, |it| witness.film.side.episodes[it].lead_in);
    let has_paused = |it: &ConsumerFrame| {
        during(lead_in).any(|frame| {
            !frame
                .partitions
                .iter()
                .any(|partition| partition.is_read && partition.owner == Some(it.id))
        })
    };
    let is_kept = |it: &&PartitionFrame| {
        it.is_read
            && before
                .partition(it.partition)
                .is_some_and(|old| old.owner == it.owner && old.is_read)
    };
    match outcome {
        Outcome::Paused(who) | Outcome::StillEager(who) => ensure!(witness.each(who, has_paused)),
        Outcome::AllPaused => ensure!(
            now.consumers
                .iter()
                .filter(|it| is_member(it))
                .all(has_paused)
        ),
        Outcome::NobodyPaused | Outcome::RestWasRead => {
            let kept = Vec::from_iter(
                now.partitions
                    .iter()
                    .filter(is_kept)
                    .filter(|it| it.owner.is_some_and(|id| witness.one(id, is_member))),
            );
            let reads_all = |frame: Rc<Frame>| {
                kept.iter()
                    .all(|it| frame.partition(it.partition).is_some_and(|it| it.is_read))
            };
            ensure!(!kept.is_empty(), during(before.at).all(reads_all));
        }
        _ => {}
    }
    Ok(())
}
