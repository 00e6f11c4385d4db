//! The members of a group under KIP-848, where each moves on its own heartbeat.

use rebalance_lab::model::{
    BrokerConfig, ConsumerGroupConfig, ConsumerId, GroupState, Holding, Partition, Progress,
    Protocol,
};
use rebalance_lab::sim::{ConsumerFrame, Countdown, Epochs, Frame, MemberFrame};

use super::narration::Member;
use super::waits::is_being_told;
use crate::runs::Scene;

pub fn broker(scene: &Scene) -> ConsumerGroupConfig {
    let settings = &scene.side.run.scenario().broker;
    settings.apply(BrokerConfig::default()).consumer
}

pub fn has_arrived(member: &MemberFrame, epochs: Epochs) -> bool {
    let holding = &member.holding;
    !member.is_away && holding.epoch == epochs.assignment && holding.progress == Progress::Stable
}

/// A member as the coordinator knows it.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub who: Member,
    pub member: &'a MemberFrame,
}

/// Every member, with those that a restarted consumer has left behind.
pub fn rows(frame: &Frame) -> impl Iterator<Item = Row<'_>> {
    frame.consumers.iter().flat_map(|consumer| {
        let former = consumer.former.iter().map(|old| (true, &old.member));
        let all = former.chain([(false, &consumer.member)]);
        all.filter_map(|(is_former, member)| {
            let who = Member {
                id: consumer.id,
                is_former,
            };
            member.as_ref().map(|member| Row { who, member })
        })
    })
}

/// Whether the coordinator keeps a partition from every other member.
pub fn holds(member: &MemberFrame, partition: Partition) -> bool {
    let Holding {
        assigned, revoking, ..
    } = &member.holding;
    assigned.binary_search(&partition).is_ok() || revoking.binary_search(&partition).is_ok()
}

/// Whether a target is due, and no member is of the kind whose heartbeat computes one.
pub fn is_stranded(frame: &Frame) -> bool {
    frame.state == GroupState::Assigning
        && rows(frame).all(|row| row.member.protocol == Protocol::Classic)
}

/// The next heartbeat that will take the group a step further.
pub(super) fn awaited_heartbeat(scene: &Scene) -> Option<(ConsumerId, Countdown)> {
    let (frame, epochs) = (&scene.frame, scene.frame.epochs?);
    if !matches!(frame.state, GroupState::Assigning | GroupState::Reconciling) {
        return None;
    }
    let behind: Vec<_> = rows(frame)
        .filter(|row| row.member.holding.epoch < epochs.assignment)
        .collect();
    let is_free = |partition: &Partition| !behind.iter().any(|row| holds(row.member, *partition));
    let can_move = |it: &&ConsumerFrame| {
        it.member.as_ref().is_some_and(|member| {
            let (holding, is_classic) = (&member.holding, member.protocol == Protocol::Classic);
            let is_missing = |it: &&Partition| holding.assigned.binary_search(it).is_err();
            let mut missing = member.target.iter().filter(is_missing).peekable();
            match holding.progress {
                _ if frame.state == GroupState::Assigning => {
                    !is_classic && it.next_heartbeat >= Some(epochs.next_target)
                }
                _ if is_classic && (it.must_rejoin || is_being_told(frame, it.id)) => false,
                Progress::Unrevoked => false,
                _ if holding.epoch < epochs.assignment => true,
                // A classic member is called back only once it can have them all.
                _ if is_classic => missing.peek().is_some() && missing.all(is_free),
                _ => missing.any(is_free),
            }
        })
    };
    let due = frame
        .consumers
        .iter()
        .filter(|consumer| consumer.is_entitled && consumer.is_connected)
        .filter(can_move)
        .filter_map(|it| Some((it.next_heartbeat?, it.id)));
    let (ends, id) = due.min()?;
    let length = match &frame.consumer(id)?.config {
        config if config.uses_consumer_protocol() => broker(scene).heartbeat_interval,
        config => config.heartbeat_interval,
    };
    Some((id, Countdown { ends, length }))
}
