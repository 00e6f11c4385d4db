//! When a group changes its protocol. Committed offsets stay as they are.

use std::rc::Rc;

use super::{ClassicGroup, ConsumerGroup, Coordinator, Group, Peer, Turn};
use crate::model::{
    ConsumerId, ErrorCode, GroupState, HeartbeatRequest, JoinRequest, MemberId, MemberMetadata,
    Millis, Partitions, Protocol, Response, Standing,
};
use crate::trace::{CoordinatorFact, Shares};

/// A classic member, as it is carried from one kind of group to the other.
#[derive(Clone, Debug)]
pub(super) struct Migrant {
    pub member: MemberId,
    pub consumer: ConsumerId,
    pub id: Rc<str>,
    pub instance_id: Option<Rc<str>>,
    pub session_timeout: Millis,
    pub rebalance_timeout: Millis,
    pub metadata: Rc<MemberMetadata>,
    pub assignment: Partitions,
    pub missed_generation: bool,
}

impl Migrant {
    pub fn joining(member: MemberId, id: Rc<str>, from: Peer, join: &JoinRequest) -> Self {
        Self {
            member,
            consumer: from.consumer,
            id,
            instance_id: join.instance_id.clone(),
            session_timeout: join.session_timeout,
            rebalance_timeout: join.rebalance_timeout,
            metadata: join.metadata.clone(),
            assignment: Partitions::default(),
            missed_generation: false,
        }
    }
}

impl Coordinator {
    pub(super) fn join(&mut self, from: Peer, join: &JoinRequest, turn: &mut Turn) {
        let allowed = self.broker.min_session_timeout..=self.broker.max_session_timeout;
        if !allowed.contains(&join.session_timeout) {
            return turn.send(from, Response::Join(Err(ErrorCode::InvalidSessionTimeout)));
        }
        if self.group.protocol() == Protocol::Consumer && self.group.state() == GroupState::Empty {
            if join.member.is_some() {
                return turn.send(from, Response::Join(Err(ErrorCode::UnknownMemberId)));
            }
            self.group = Group::Classic(ClassicGroup::new(self.broker.clone()));
            tell_conversion(Protocol::Classic, 0, from.consumer, &[], turn);
        }
        match &mut self.group {
            Group::Classic(group) => group.join(from, join, &mut self.ids, turn),
            Group::Consumer(group) => group.join(from, join, &mut self.ids, turn),
        }
    }

    pub(super) fn consumer_heartbeat(
        &mut self,
        from: Peer,
        request: &HeartbeatRequest,
        turn: &mut Turn,
    ) {
        let classic = match &mut self.group {
            Group::Consumer(group) => return group.heartbeat(from, request, turn),
            Group::Classic(_) if matches!(request.standing, Standing::Leaving(_)) => return,
            Group::Classic(group) => group,
        };
        let mut group = ConsumerGroup::new(self.broker.clone(), self.seed);
        if let Err(error) = group.prepare_takeover(classic, request, turn) {
            let refusal = Response::ConsumerHeartbeat(request.number, Err(error));
            return turn.send(from, refusal);
        }
        let (migrants, leaves) = classic.dissolve();
        let epoch = if migrants.is_empty() {
            group.epoch
        } else {
            classic.generation
        };
        tell_conversion(Protocol::Consumer, epoch, from.consumer, &migrants, turn);
        group.take_in(migrants, epoch, turn);
        group.heartbeat(from, request, turn);
        group.rebuild_table(request.profile.member);
        for (member, reason) in leaves {
            group.leave(member, reason, turn);
        }
        self.group = Group::Consumer(group);
    }

    pub(super) fn downgrade_if_due(&mut self, turn: &mut Turn) {
        let Group::Consumer(group) = &mut self.group else {
            return;
        };
        let Some(downgrade) = group.downgrade.take() else {
            return;
        };
        let (migrants, by) = (group.migrants(downgrade.newcomer), downgrade.by);
        tell_conversion(Protocol::Classic, group.epoch, by, &migrants, turn);
        let mut classic = ClassicGroup::new(self.broker.clone());
        classic.take_in(migrants, group.epoch, turn.now);
        if let Some(cause) = downgrade.rebalance {
            classic.start_rebalance(cause, by, turn);
        }
        self.group = Group::Classic(classic);
    }
}

fn tell_conversion(
    to: Protocol,
    generation: u32,
    by: ConsumerId,
    migrants: &[Migrant],
    turn: &mut Turn,
) {
    let shares = migrants
        .iter()
        .map(|it| (it.consumer, it.assignment.clone()));
    let assignment: Shares = shares.collect();
    turn.given = None;
    turn.tell(CoordinatorFact::Converted {
        to,
        generation,
        by,
        assignment,
    });
}
