//! Folds the trace into each group's [`History`].

use std::rc::Rc;

use super::change::{give, owners_in};
use super::roots::{Roots, Trigger};
use super::targets::{Round, Targets};
use super::{AppError, Conversion, Cost, History, Keep, Rebalance};
use crate::model::{
    Api, ConsumerId, ErrorCode, LATENCY, LeaderView, MemberInfo, Millis, Partition, PartitionMap,
    Partitions, SortedMap, SortedSet, Strategy,
};
use crate::trace::{
    Callback, ConsumerFact, CoordinatorFact, Event, Fact, Occasion, Shares, TopicFact,
};

/// A forgotten member's first JoinGroup is refused, and its second only brings it an id.
const REJOINING: Millis = 5 * LATENCY;

#[derive(Default)]
pub(super) struct Fold {
    history: History,
    last_owners: PartitionMap<Option<ConsumerId>>,
    reading: SortedMap<ConsumerId, Partitions>,
    /// The same, but never emptied.
    last_read: SortedMap<ConsumerId, Partitions>,
    members_seen: SortedMap<ConsumerId, Rc<MemberInfo>>,
    trigger: Option<Trigger>,
    /// The trigger of a rebalance that was cut short, and by when the next must start to take over.
    cut_short: Option<(Millis, Trigger)>,
    roots: Roots,
    targets: Targets,
    /// The last assignment was made by the coordinator.
    has_targets: bool,
    leader: ConsumerId,
    /// By leader, because one that was deposed can still run its assignor late.
    assigned: SortedMap<ConsumerId, (Strategy, Rc<LeaderView>)>,
    cooperative: SortedSet<ConsumerId>,
    /// Their client keeps a commit that a rebalance refused, so the application hears of no error.
    keep_commits: SortedSet<ConsumerId>,
    members: Shares,
    /// What the generation to come has cost so far.
    cost: Cost,
}

impl Fold {
    pub fn finish(mut self) -> History {
        for rebalance in &mut self.history.rebalances {
            self.roots.with_hindsight(rebalance);
        }
        self.history
    }

    pub fn take(&mut self, event: &Event, keep: Keep) {
        self.roots.watch(event);
        match &event.fact {
            Fact::Consumer(leader, ConsumerFact::Assigned { strategy, view }) => {
                let view = match keep {
                    Keep::Figures | Keep::Trace => self.without_new_claims(view),
                    Keep::Everything => view.clone(),
                };
                self.assigned.insert(*leader, (*strategy, view));
            }
            Fact::Consumer(consumer, fact) => self.on_consumer(event.at, *consumer, fact),
            Fact::Coordinator(fact) => self.on_coordinator(event.at, fact),
            Fact::Message(message) if message.is_request => self.on_request(event.at, message.api),
            Fact::Topic(
                topic,
                TopicFact::Created { partitions: size }
                | TopicFact::PartitionsAdded { total: size, .. },
            ) => {
                let sizes = self.history.sizes.get_or_default(*topic);
                sizes.push((event.at, *size));
            }
            Fact::Topic(topic, TopicFact::Deleted) => {
                self.history.deleted.insert(*topic, event.at);
            }
            _ => {}
        }
    }

    /// The fewest moves do not depend on what members claim, which is new in every round.
    fn without_new_claims(&mut self, view: &LeaderView) -> Rc<LeaderView> {
        let earlier = |info: &Rc<MemberInfo>| {
            let known = self
                .members_seen
                .get_or_insert_with(info.consumer, || info.clone());
            if known.member != info.member || known.metadata.topics != info.metadata.topics {
                *known = info.clone();
            }
            known.clone()
        };
        Rc::new(LeaderView {
            members: view.members.iter().map(earlier).collect(),
            ..view.clone()
        })
    }

    fn on_request(&mut self, at: Millis, api: Api) {
        match api {
            // In a KIP-848 group, a classic member's last SyncGroup comes after the target is reached.
            Api::SyncGroup if self.has_targets => self.cost_at(None).requests += 1,
            Api::JoinGroup | Api::SyncGroup => self.cost.requests += 1,
            Api::ConsumerGroupHeartbeat => self.cost_at(None).requests += 1,
            Api::LeaveGroup => {}
            _ => return,
        }
        self.history.requests.push(at);
    }

    fn on_consumer(&mut self, at: Millis, consumer: ConsumerId, fact: &ConsumerFact) {
        match fact {
            ConsumerFact::Reading(partitions) => self.on_reading(at, consumer, partitions),
            ConsumerFact::Killed
            | ConsumerFact::Stalled { .. }
            | ConsumerFact::Disconnected { .. } => {
                let share = self.last_read.get(&consumer).cloned().unwrap_or_default();
                self.history.failures.push((at, consumer, share));
            }
            ConsumerFact::Started { config, .. } => {
                let keeps_commits = config.profile().retries_commit_on_revoke;
                for (those, is_one) in [
                    (&mut self.cooperative, config.is_cooperative()),
                    (&mut self.keep_commits, keeps_commits),
                ] {
                    match is_one {
                        true => those.insert(consumer),
                        false => those.remove(&consumer),
                    };
                }
            }
            ConsumerFact::Callback {
                callback,
                partitions,
                occasion,
            } => {
                self.on_callback(at, consumer, (*callback, *occasion), partitions);
            }
            ConsumerFact::CommitRefused {
                reason: ErrorCode::RebalanceInProgress,
                ..
            } if self.keep_commits.contains(&consumer) => {}
            // A fenced commit reaches the application as the fatal error.
            ConsumerFact::CommitRefused { kind, reason }
                if !kind.is_automatic() && *reason != ErrorCode::FencedInstanceId =>
            {
                self.history.errors.push(AppError {
                    at,
                    consumer,
                    error: ErrorCode::CommitFailed,
                    reason: Some(*reason),
                });
            }
            ConsumerFact::Failed(error) | ConsumerFact::JoinRefused(error) => {
                self.history.errors.push(AppError {
                    at,
                    consumer,
                    error: *error,
                    reason: None,
                })
            }
            _ => {}
        }
    }

    fn on_callback(
        &mut self,
        at: Millis,
        consumer: ConsumerId,
        call: (Callback, Occasion),
        partitions: &[Partition],
    ) {
        let count = partitions.len() as u32;
        match call {
            _ if count == 0 => {}
            (Callback::Revoked, Occasion::BeforeJoin) => {
                self.cost.revoked += count;
                if !self.cooperative.contains(&consumer) {
                    self.cost.stopped.insert(consumer);
                }
            }
            (Callback::Revoked, Occasion::AfterSync | Occasion::Reconciling) => {
                self.cost_at(self.targets.demands.get(&consumer).copied())
                    .revoked += count;
            }
            (Callback::Assigned, _) => {
                self.cost_at(None).assigned += count;
                self.history.warm_ups.push((at, count));
                // The first fetch of offsets is not counted, so a quiet group has no unread time.
                for &partition in partitions {
                    let life = self.history.lives.entry(partition);
                    life.first_owned.get_or_insert(at + 2 * LATENCY);
                }
            }
            _ => {}
        }
    }

    /// The place in the history of the latest assignment, which a target has before it ends.
    fn latest(&self) -> usize {
        (self.history.rebalances.len() + usize::from(self.targets.open.is_some())).saturating_sub(1)
    }

    fn cost_at(&mut self, place: Option<usize>) -> &mut Cost {
        let place = place.unwrap_or(self.latest());
        self.history
            .rebalances
            .get_mut(place)
            .map_or(&mut self.cost, |it| &mut it.cost)
    }

    fn on_reading(&mut self, at: Millis, consumer: ConsumerId, now: &Partitions) {
        let before = self
            .reading
            .insert(consumer, now.clone())
            .unwrap_or_default();
        if !now.is_empty() {
            self.last_read.insert(consumer, now.clone());
        }
        for &partition in before.iter().filter(|it| now.binary_search(it).is_err()) {
            self.history.lives.entry(partition).close(consumer, at);
        }
        for &partition in now.iter().filter(|it| before.binary_search(it).is_err()) {
            self.history.lives.entry(partition).open(consumer, at);
        }
    }

    fn on_coordinator(&mut self, at: Millis, fact: &CoordinatorFact) {
        match fact {
            CoordinatorFact::RebalanceStarted { cause, by, .. }
            | CoordinatorFact::EpochRaised { cause, by, .. } => {
                let trigger = self.roots.trigger(at, *cause, *by);
                let earlier = self.cut_short.take().filter(|(latest, _)| at <= *latest);
                self.trigger
                    .get_or_insert(earlier.map_or(trigger, |(_, it)| it));
            }
            CoordinatorFact::JoinCompleted { leader, .. } => {
                (self.leader, self.has_targets) = (*leader, false)
            }
            CoordinatorFact::TargetAssigned {
                epoch,
                strategy,
                view,
                target,
            } => {
                self.supersede(at);
                self.has_targets = true;
                self.targets.open = Some(Round {
                    trigger: self
                        .trigger
                        .take()
                        .expect("a target follows a raised epoch"),
                    generation: *epoch,
                    strategy: *strategy,
                    view: view.clone(),
                    target: Some(target.clone()),
                });
            }
            CoordinatorFact::MemberAdvanced(consumer, holding) => {
                self.targets.advance(*consumer, holding, self.latest())
            }
            CoordinatorFact::TargetReached { .. } => {
                let round = self.targets.open.take().expect("a target is reached once");
                let after = round.target.clone().unwrap_or_default();
                self.close(round, at, &after);
            }
            CoordinatorFact::Empty { .. } => {
                self.supersede(at);
                (self.trigger, self.cost, self.members) = Default::default()
            }
            CoordinatorFact::Converted {
                to, by, assignment, ..
            } => {
                self.supersede(at);
                self.cut_short = self.trigger.take().map(|it| (at, it));
                self.history.conversions.push(Conversion {
                    at,
                    to: *to,
                    by: *by,
                    members: assignment.len(),
                });
            }
            CoordinatorFact::Loaded {
                is_rebalance_lost: true,
                ..
            } => {
                self.cut_short = self.trigger.take().map(|it| (at + REJOINING, it));
            }
            CoordinatorFact::MemberReplaced { old, new } if old != new => {
                self.targets.inherit(*old, *new);
                self.last_owners
                    .values_mut()
                    .flatten()
                    .filter(|owner| *owner == old)
                    .for_each(|owner| *owner = *new);
                let rename = |(owner, share): &(_, Partitions)| {
                    (if owner == old { *new } else { *owner }, share.clone())
                };
                self.members = self.members.iter().map(rename).collect();
            }
            CoordinatorFact::Stable {
                generation,
                assignment,
            } => self.on_stable(at, *generation, assignment),
            _ => {}
        }
    }

    fn on_stable(&mut self, ended: Millis, generation: u32, after: &Shares) {
        let trigger = self
            .trigger
            .take()
            .expect("a group is Stable only after a rebalance");
        let (strategy, view) = self
            .assigned
            .remove(&self.leader)
            .expect("the leader assigns before it syncs");
        self.close(
            Round {
                trigger,
                generation,
                strategy,
                view,
                target: None,
            },
            ended,
            after,
        );
    }

    fn supersede(&mut self, at: Millis) {
        if let Some(round) = self.targets.open.take() {
            let after = self
                .targets
                .so_far(&round.target.clone().unwrap_or_default());
            self.close(round, at, &after);
        }
    }

    fn close(&mut self, round: Round, ended: Millis, after: &Shares) {
        let Round {
            trigger,
            generation,
            strategy,
            view,
            target,
        } = round;
        let mut previous_owners = owners_in(&self.members);
        let differences = (self.last_owners.iter())
            .filter(|(partition, last)| *previous_owners.entry(*partition) != **last)
            .map(|(partition, last)| (partition, *last))
            .collect();
        let mut moved = 0;
        for (owner, partitions) in after.iter() {
            let has_moved = |it: &&Partition| {
                let last = self.last_owners.get(**it).copied().flatten();
                last.is_some_and(|last| last != *owner)
            };
            moved += partitions.iter().filter(has_moved).count();
        }
        for topic in self.history.deleted.keys() {
            self.last_owners.forget(*topic);
        }
        give(&mut self.last_owners, after);
        self.history.rebalances.push(Rebalance {
            generation,
            started: trigger.at,
            ended,
            cause: trigger.root,
            trigger: trigger.seen,
            is_forming: trigger.is_forming,
            by: trigger.by,
            moved,
            strategy,
            view,
            after: after.clone(),
            target,
            cost: std::mem::take(&mut self.cost),
            previous: std::mem::replace(&mut self.members, after.clone()),
            differences,
        });
    }
}
