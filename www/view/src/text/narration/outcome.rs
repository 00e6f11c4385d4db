//! Chooses what to say of a finished rebalance.

use rebalance_lab::model::{ConsumerId, GroupState, Millis, Partition, SortedSet};
use rebalance_lab::playback::{Beat, Change, Holdings, Move, Rebalance};
use rebalance_lab::sim::Frame;

use super::classic::is_subscribed;
use super::member::is_live_member;
use super::{Outcome, Setting, Statement, repeats, situation};
use crate::runs::Scene;

/// A rebalance, and the frame that its outcome is told over.
struct Finished<'a> {
    scene: &'a Scene,
    episode: usize,
    change: &'a Change,
    started: Millis,
    last: &'a Rebalance,
    gone: Vec<ConsumerId>,
    new: Vec<ConsumerId>,
}

/// `None` if the beat ends only a part of a rebalance, or the group has moved on.
pub(super) fn of(scene: &Scene, beat: &Beat, setting: Setting) -> Option<Vec<Statement>> {
    let (side, frame) = (&scene.side, &scene.frame);
    let episode = side.last_finished(frame.at)?;
    let (rounds, change) = (side.rounds(episode), side.change(episode));
    let last = rounds.last()?;
    let is_current =
        last.ended == side.run.events()[beat.event].at && last.generation == frame.generation;
    let is_member = |id: &ConsumerId| frame.consumer(*id).is_some_and(|it| it.member_id.is_some());
    let gone = only_in(&change.before, &change.after);
    let has_same_members = change.after.keys().all(is_member) && !gone.iter().any(is_member);
    if !is_current || !has_same_members || frame.state != GroupState::Stable {
        return None;
    }
    let finished = Finished {
        scene,
        episode,
        change: &change,
        started: rounds[0].started,
        last,
        gone,
        new: only_in(&change.after, &change.before),
    };
    let failure = situation::failure(frame);
    let tells_repeats = match setting {
        Setting::Playing => true,
        Setting::Paused => frame.at > beat.at,
        Setting::Card => false,
    };
    let repeats = tells_repeats.then(|| repeats::of(scene, episode)).flatten();
    let mut outcomes = repeats.map_or_else(|| finished.outcomes(setting), |it| vec![it]);
    outcomes.retain(|outcome| failure.is_none() || !outcome.is_aside());
    let failure = failure.into_iter().map(Statement::Situation);
    Some(
        failure
            .chain(outcomes.into_iter().map(Statement::Outcome))
            .collect(),
    )
}

/// The consumers that `from` has and `other` lacks.
fn only_in(from: &Holdings, other: &Holdings) -> Vec<ConsumerId> {
    from.keys()
        .copied()
        .filter(|id| !other.contains_key(id))
        .collect()
}

/// The partitions that `from` has and `other` lacks.
fn partitions_only_in(from: &Holdings, other: &Holdings) -> Vec<Partition> {
    let all = |holdings: &Holdings| SortedSet::from_iter(holdings.values().flatten().copied());
    let taken = all(other);
    Vec::from_iter(all(from).into_iter().filter(|it| !taken.contains(it)))
}

fn reads(frame: &Frame, id: ConsumerId, share: &[Partition]) -> bool {
    let is_its = |it: &Partition| {
        frame
            .partition(*it)
            .is_some_and(|it| it.is_read && it.owner == Some(id))
    };
    share.iter().all(is_its)
}

impl Finished<'_> {
    fn outcomes(&self, setting: Setting) -> Vec<Outcome> {
        let change = self.change;
        if self.scene.frame.partitions.is_empty() {
            return vec![Outcome::NoTopics];
        }
        if change.before.is_empty() {
            let invitation = self.invitation().filter(|_| setting != Setting::Card);
            return [self.first()].into_iter().chain(invitation).collect();
        }
        let is_wasteful = change.moves.len() > change.fewest_moves as usize;
        let mut outcomes = match change.moves.len() {
            0 => vec![self.without_moves()],
            // A card has the count of moves beside it.
            _ if is_wasteful && setting != Setting::Card => self.waste(),
            _ => self.moves(is_wasteful),
        };
        // A card has its losses beside it too.
        let loss = (setting != Setting::Card).then(|| self.loss()).flatten();
        outcomes.extend(loss.or_else(|| self.pause()));
        outcomes
    }

    fn loss(&self) -> Option<Outcome> {
        let harm = self.scene.side.harm(self.episode);
        let has_happened = self.scene.frame.records.skipped == harm.skipped_by_its_end;
        (harm.skipped > 0 && has_happened).then_some(Outcome::Lost(harm.skipped))
    }

    /// Those of these members that were given nothing, and are there to be idle.
    fn idle(&self, among: impl Iterator<Item = ConsumerId>) -> Vec<ConsumerId> {
        let frame = &self.scene.frame;
        let is_idle = |id: &ConsumerId| {
            let consumer = frame.consumer(*id);
            self.change.after[id].is_empty()
                && consumer.is_some_and(|it| is_live_member(it) && it.owned.is_empty())
        };
        among.filter(is_idle).collect()
    }

    fn first(&self) -> Outcome {
        let (after, frame) = (&self.change.after, &self.scene.frame);
        let shares = || after.iter().filter(|(_, share)| !share.is_empty());
        let who: Vec<_> = shares().map(|(id, _)| *id).collect();
        let total: usize = after.values().map(Vec::len).sum();
        let idle = self.idle(after.keys().copied());
        let is_even = shares().all(|(_, share)| share.len() * who.len() == total);
        let has_spare = who.len() == total
            && frame
                .partitions
                .iter()
                .all(|it| it.is_read || !it.is_wanted);
        match idle.len() {
            _ if total == 0 => Outcome::FormedWithoutPartitions,
            _ if !shares().all(|(id, share)| reads(frame, *id, share)) => {
                Outcome::FirstGiven { who, total }
            }
            0 if is_even && who.len() > 1 => Outcome::FirstEven {
                each: total / who.len(),
                who,
            },
            0 => Outcome::First { who, total },
            _ if has_spare => Outcome::FirstHasSpare { who, idle },
            _ => {
                let strategy = (!self.last.view.is_given()).then_some(self.last.strategy);
                Outcome::FirstLeavesIdle {
                    who,
                    total,
                    idle,
                    strategy,
                }
            }
        }
    }

    fn invitation(&self) -> Option<Outcome> {
        let readers = self
            .change
            .after
            .iter()
            .filter(|(_, share)| !share.is_empty());
        let (victim, _) = readers.take(2).last()?;
        let is_there = self
            .scene
            .frame
            .consumer(*victim)
            .is_some_and(is_live_member);
        (is_there && self.scene.side.is_untouched()).then_some(Outcome::Invitation(*victim))
    }

    fn without_moves(&self) -> Outcome {
        let (Change { before, after, .. }, frame) = (self.change, &self.scene.frame);
        let (fresh, lost) = (
            partitions_only_in(after, before),
            partitions_only_in(before, after),
        );
        let (withheld, dropped): (Vec<_>, Vec<_>) =
            lost.iter().partition(|it| is_subscribed(frame, **it));
        let idle = self.idle(self.new.iter().copied());
        let shares = after.iter().filter(|(_, share)| !share.is_empty());
        let holders: Vec<_> = shares.map(|(id, _)| *id).collect();
        let is_all_given = frame
            .partitions
            .iter()
            .all(|it| it.owner.is_some() || !it.is_wanted);
        match () {
            _ if !withheld.is_empty() && self.last.strategy.is_cooperative() => {
                Outcome::Withheld(withheld)
            }
            _ if !fresh.is_empty() => Outcome::OnlyNew(fresh),
            _ if !dropped.is_empty() => Outcome::OnlyDropped(dropped),
            _ if !lost.is_empty() => Outcome::NothingMoved,
            _ if !self.gone.is_empty() => Outcome::HeldNothing(self.gone.clone()),
            _ if !idle.is_empty() && is_all_given => Outcome::NoneToSpare(idle),
            _ if self.new.is_empty() && !holders.is_empty() => Outcome::Same(holders),
            _ => Outcome::NothingMoved,
        }
    }

    /// Members before and after, which the coordinator met as strangers in between.
    fn back_as_new(&self) -> Vec<ConsumerId> {
        let (Change { before, after, .. }, lineage) = (self.change, &self.scene.side.lineage);
        let is_back = |id: &ConsumerId| {
            after.contains_key(id) && lineage.has_joined(*id, self.started..=self.last.ended)
        };
        before.keys().copied().filter(is_back).collect()
    }

    fn waste(&self) -> Vec<Outcome> {
        let (moved, fewest) = (self.change.moves.len(), self.change.fewest_moves as usize);
        let back = self.back_as_new();
        // No strategy can know what a new member had in an earlier life.
        let moves = match back.is_empty() {
            true => Outcome::MovedMore {
                strategy: self.last.strategy,
                moved,
                fewest,
            },
            false => Outcome::Moved(moved),
        };
        let news = [
            (!self.gone.is_empty()).then(|| Outcome::Gone(self.gone.clone())),
            (!self.new.is_empty()).then(|| Outcome::Joined(self.new.clone())),
            (!back.is_empty()).then_some(Outcome::BackAsNew(back)),
        ];
        news.into_iter().flatten().chain([moves]).collect()
    }

    fn moves(&self, is_wasteful: bool) -> Vec<Outcome> {
        let moves = &self.change.moves;
        let is_orphan = |it: &Move| self.gone.binary_search(&it.from).is_ok();
        let is_welcome = |it: &Move| self.new.binary_search(&it.to).is_ok();
        let partitions = moves.iter().map(|it| it.partition).collect();
        let heirs = Vec::from_iter(SortedSet::from_iter(moves.iter().map(|it| it.to)));
        let among_stayers = moves.iter().filter(|it| !is_orphan(it) && !is_welcome(it));
        let among_stayers: Vec<_> = among_stayers.map(|it| it.partition).collect();
        let idle = self.idle(self.new.iter().copied());
        let outcome = match () {
            _ if moves.iter().all(is_orphan) => Outcome::OnlyOrphans {
                gone: self.gone.clone(),
                heirs,
                partitions,
            },
            _ if moves.iter().all(is_welcome) => Outcome::OnlyToNewcomers {
                who: heirs,
                partitions,
            },
            _ if !is_wasteful => Outcome::MovedToBalance(moves.len()),
            _ if !self.back_as_new().is_empty() => return self.waste(),
            _ if !among_stayers.is_empty() => Outcome::MovedAmongStayers(among_stayers),
            _ => Outcome::Moved(moves.len()),
        };
        [outcome]
            .into_iter()
            .chain((!idle.is_empty()).then_some(Outcome::Idle(idle)))
            .collect()
    }

    fn pause(&self) -> Option<Outcome> {
        let Change {
            before,
            after,
            cost,
            ..
        } = self.change;
        let stayers = cost.stopped.iter().filter(|id| after.contains_key(id));
        let stopped = Vec::from_iter(stayers.copied());
        let has_paused = |(id, share): (&ConsumerId, &Vec<Partition>)| {
            share.is_empty() || !after.contains_key(id) || cost.stopped.contains(id)
        };
        match stopped.len() {
            0 if !self.has_kept_reading() => None,
            0 if cost.revoked == 0 => Some(Outcome::NobodyPaused),
            0 => Some(Outcome::RestWasRead),
            _ if self.last.strategy.is_cooperative() => Some(Outcome::StillEager(stopped)),
            2.. if before.iter().all(has_paused) => Some(Outcome::AllPaused),
            _ => Some(Outcome::Paused(stopped)),
        }
    }

    /// Whether some partitions kept their owners, and all of those have been read ever since.
    fn has_kept_reading(&self) -> bool {
        let (history, now) = (self.scene.side.history(), self.scene.frame.at);
        let Change { before, after, .. } = self.change;
        let kept = before.iter().flat_map(|(id, share)| {
            let stays = move |it: &&Partition| {
                after
                    .get(id)
                    .is_some_and(|new| new.binary_search(it).is_ok())
            };
            share.iter().filter(stays)
        });
        let is_unbroken = |partition: &Partition| {
            let mut spans = history.spans(*partition);
            spans.any(|span| span.start < self.started && span.end > now)
        };
        kept.clone().next().is_some() && { kept }.all(is_unbroken)
    }
}
