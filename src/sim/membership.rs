//! The coordinator's side of a frame, under either protocol.

use std::rc::Rc;

use super::frame::{Barrier, Countdown, Epochs, MemberFrame};
use crate::coordinator::{ClassicGroup, ConsumerGroup, Coordinator, Group};
use crate::model::{ConsumerId, GroupState, SortedMap, Strategy};

#[derive(Default)]
pub(super) struct Membership {
    pub state: GroupState,
    pub generation: u32,
    pub epochs: Option<Epochs>,
    pub strategy: Option<Strategy>,
    pub barrier: Option<Barrier>,
    /// The oldest first.
    pub entries: SortedMap<ConsumerId, Vec<MemberEntry>>,
}

pub(super) struct MemberEntry {
    pub id: Rc<str>,
    pub is_leader: bool,
    pub session: Option<Countdown>,
    pub reconciliation: Option<MemberFrame>,
}

impl Membership {
    pub fn of(coordinator: &Coordinator) -> Self {
        let group = &coordinator.group;
        let mut membership = Self {
            state: group.state(),
            ..Self::default()
        };
        match group {
            Group::Classic(group) => membership.read_classic(group),
            Group::Consumer(group) => membership.read_consumer(group),
        }
        if coordinator.back_at.is_some() {
            membership.barrier = None;
            for entry in membership.entries.values_mut().flatten() {
                entry.session = None;
            }
        }
        membership
    }

    fn read_classic(&mut self, group: &ClassicGroup) {
        (self.generation, self.strategy, self.barrier) =
            (group.generation, group.strategy, barrier(group));
        for (id, member) in group.members.iter() {
            let expiry = member.expiry().filter(|_| member.held_join().is_none());
            self.entries
                .get_or_default(member.consumer)
                .push(MemberEntry {
                    id: member.id.clone(),
                    is_leader: group.leader == Some(id),
                    session: expiry.map(|ends| Countdown {
                        ends,
                        length: member.session_timeout,
                    }),
                    reconciliation: None,
                });
        }
    }

    fn read_consumer(&mut self, group: &ConsumerGroup) {
        (self.generation, self.strategy) = (group.epoch, group.strategy);
        self.epochs = Some(Epochs {
            group: group.epoch,
            assignment: group.target_epoch,
            next_target: group.next_target,
        });
        for member in group.members.values() {
            self.entries
                .get_or_default(member.consumer)
                .push(MemberEntry {
                    id: member.profile.id.clone(),
                    is_leader: false,
                    session: Some(Countdown {
                        ends: member.expires,
                        length: group.session_timeout(member),
                    }),
                    reconciliation: Some(MemberFrame {
                        holding: member.holding.clone(),
                        target: member.target.clone(),
                        is_away: member.is_away,
                        protocol: member.protocol(),
                    }),
                });
        }
    }
}

fn barrier(group: &ClassicGroup) -> Option<Barrier> {
    let ends = group
        .phase_ends
        .filter(|_| group.state == GroupState::PreparingRebalance)?;
    let absent = group
        .members
        .iter()
        .filter(|(_, member)| member.held_join().is_none());
    let pending = group.pending.values().map(|member| member.consumer);
    Some(Barrier {
        waiting_for: absent
            .map(|(_, member)| member.consumer)
            .chain(pending)
            .collect(),
        is_initial_delay: group.initial_delay.is_some(),
        ends,
    })
}
