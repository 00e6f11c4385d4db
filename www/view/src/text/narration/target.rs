//! The story under KIP-848, where nobody leads and each member moves on its own heartbeat.

use rebalance_lab::model::{
    CompactSort, ConsumerId, GroupState, Holding, Millis, Partition, Progress, Protocol, Strategy,
};
use rebalance_lab::sim::ConsumerFrame;
use rebalance_lab::trace::{CoordinatorFact, Event, Fact};

use super::member::{is_live_member, reads_its_share};
use super::{Round, Situation, Statement, Trigger, trigger};
use crate::runs::{Scene, Side};
use crate::text::epochs;
use crate::words::Phrase;
use crate::words::format::duration;

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// All members but these are reading whatever they hold.
    OthersReadOn {
        except: Vec<ConsumerId>,
    },
    Computed {
        strategy: Strategy,
        epoch: u32,
    },
    ComputedAtOnce(Strategy),
    Revokes {
        who: ConsumerId,
        partitions: Vec<Partition>,
        reads_on: bool,
    },
    Gets {
        who: ConsumerId,
        partitions: Vec<Partition>,
        rest: Rest,
    },
    /// A classic member, which hears of its partitions only by joining again.
    Rejoins {
        who: ConsumerId,
        partitions: Vec<Partition>,
        must_give_up: bool,
    },
    Away {
        who: ConsumerId,
        session: Millis,
    },
}

/// How it stands with the rest of a member's target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    None,
    HeldByOthers,
    Untold,
}

/// `place` is the fact's place in the trace.
pub(super) fn of(scene: &Scene, place: usize) -> Option<Vec<Statement>> {
    let event = &scene.side.run.events()[place];
    let Fact::Coordinator(fact) = &event.fact else {
        return None;
    };
    let target = match fact {
        CoordinatorFact::TargetAssigned { view, .. } if view.is_given() => {
            return Some(vec![Statement::Round(Round::Given)]);
        }
        CoordinatorFact::EpochRaised { .. } | CoordinatorFact::TargetAssigned { .. } => {
            return new_epoch(scene, event.at);
        }
        CoordinatorFact::MemberAdvanced(id, holding) => {
            hand_over(scene, scene.frame.consumer(*id)?, holding, place)?
        }
        CoordinatorFact::MemberAway(id) => {
            let consumer = scene.frame.consumer(*id)?;
            consumer.member.as_ref().filter(|member| member.is_away)?;
            Target::Away {
                who: *id,
                session: consumer.session?.length,
            }
        }
        _ => return None,
    };
    Some(vec![Statement::Target(target)])
}

/// One millisecond can raise the epoch several times, before and after a target is computed.
fn new_epoch(scene: &Scene, at: Millis) -> Option<Vec<Statement>> {
    let (frame, epochs) = (&scene.frame, scene.frame.epochs?);
    let raise = |event: &Event| match event.fact {
        Fact::Coordinator(CoordinatorFact::EpochRaised { epoch, cause, by }) => {
            Some((epoch, trigger::reason(scene, at, cause, by), by))
        }
        _ => None,
    };
    let raises: Vec<_> = scene.side.events_at(at).filter_map(raise).collect();
    let Some(&(epoch, reason, _)) = raises.last() else {
        let (strategy, epoch) = (frame.strategy?, epochs.assignment);
        return Some(vec![Statement::Target(Target::Computed {
            strategy,
            epoch,
        })]);
    };
    let mut who: Vec<_> = raises
        .iter()
        .filter(|it| it.1 == reason)
        .map(|it| it.2)
        .collect();
    who.compact_sort();
    who.dedup();
    let others = || {
        frame
            .consumers
            .iter()
            .filter(|it| it.member_id.is_some() && who.binary_search(&it.id).is_err())
    };
    let others_read =
        others().any(|it| !it.owned.is_empty()) && others().all(|it| reads_its_share(frame, it));
    let sequel = match frame.state {
        GroupState::Empty => return None,
        _ if epochs::is_stranded(frame) => Some(Statement::Situation(Situation::Stranded)),
        GroupState::Assigning => others_read.then(|| {
            let except = who.clone();
            Statement::Target(Target::OthersReadOn { except })
        }),
        _ => (frame.strategy).map(|it| Statement::Target(Target::ComputedAtOnce(it))),
    };
    let trigger = Trigger {
        who,
        reason: reason?,
        epoch: Some(epoch),
    };
    let all = [Some(Statement::Trigger(trigger)), sequel];
    (epoch == epochs.group).then(|| all.into_iter().flatten().collect())
}

fn hand_over(
    scene: &Scene,
    consumer: &ConsumerFrame,
    holding: &Holding,
    place: usize,
) -> Option<Target> {
    let (frame, who) = (&scene.frame, consumer.id);
    let member = consumer
        .member
        .as_ref()
        .filter(|_| is_live_member(consumer))?;
    let has = |partition: &Partition| member.holding.assigned.binary_search(partition).is_ok();
    if member.protocol == Protocol::Classic {
        let must_give_up = holding.progress == Progress::Unrevoked;
        let partitions = match must_give_up {
            true => holding.revoking.to_vec(),
            false => holding.assigned.to_vec(),
        };
        let is_current = !partitions.is_empty() && member.holding == *holding;
        return is_current.then_some(Target::Rejoins {
            who,
            partitions,
            must_give_up,
        });
    }
    if holding.progress == Progress::Unrevoked {
        let is_read = |it: &Partition| {
            frame
                .partition(*it)
                .is_some_and(|it| it.is_read && it.owner == Some(who))
        };
        return (!holding.revoking.iter().any(has)).then(|| Target::Revokes {
            who,
            partitions: holding.revoking.to_vec(),
            reads_on: !holding.assigned.is_empty() && holding.assigned.iter().all(is_read),
        });
    }
    let before = held_before(&scene.side.run.events()[..place], who);
    let is_new = |partition: &Partition| before.binary_search(partition).is_err();
    let partitions: Vec<_> = holding.assigned.iter().copied().filter(is_new).collect();
    let is_held = |partition: &Partition| {
        epochs::rows(frame).any(|row| epochs::holds(row.member, *partition))
    };
    let rest = match member.holding.assigned == member.target {
        true => Rest::None,
        false
            if member.holding.progress == Progress::Unreleased
                && member.target.iter().filter(|it| !has(it)).all(is_held) =>
        {
            Rest::HeldByOthers
        }
        false => Rest::Untold,
    };
    (!partitions.is_empty() && partitions.iter().all(has)).then_some(Target::Gets {
        who,
        partitions,
        rest,
    })
}

/// What a member could read at the end of these events.
fn held_before(events: &[Event], mut id: ConsumerId) -> &[Partition] {
    for event in events.iter().rev() {
        match &event.fact {
            Fact::Coordinator(CoordinatorFact::MemberAdvanced(other, holding)) if *other == id => {
                return &holding.assigned;
            }
            Fact::Coordinator(CoordinatorFact::MemberAdded(other)) if *other == id => break,
            Fact::Coordinator(CoordinatorFact::MemberReplaced { old, new }) if *new == id => {
                id = *old
            }
            _ => {}
        }
    }
    &[]
}

impl Target {
    pub(super) fn worded(&self, side: &Side) -> Phrase {
        let (key, who, partitions) = match self {
            Self::OthersReadOn { .. } => return say!("epochs-target-waits"),
            Self::Computed { strategy, .. } => {
                return say!("epochs-assigns", strategy = strategy.name());
            }
            Self::ComputedAtOnce(_) => return say!("epochs-assigns-at-once"),
            Self::Away { who, session } => {
                return say!(
                    "epochs-away",
                    who = side.name(*who),
                    time = duration(*session)
                );
            }
            Self::Revokes {
                who,
                partitions,
                reads_on,
            } => match reads_on {
                true => ("epochs-revokes", who, partitions),
                false => ("epochs-revokes-all", who, partitions),
            },
            Self::Rejoins {
                who,
                partitions,
                must_give_up,
            } => match must_give_up {
                true => ("epochs-rejoins-revokes", who, partitions),
                false => ("epochs-rejoins", who, partitions),
            },
            Self::Gets {
                who,
                partitions,
                rest,
            } => match rest {
                Rest::None => ("epochs-takes", who, partitions),
                Rest::HeldByOthers => ("epochs-takes-some", who, partitions),
                Rest::Untold => ("epochs-takes-plainly", who, partitions),
            },
        };
        say!(
            key,
            who = side.name(*who),
            partitions = side.partitions(partitions)
        )
    }
}
