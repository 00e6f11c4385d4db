//! Tells the cause of a rebalance from its echo. A member that was put out comes back, and the
//! coordinator then sees only a member that joins.

use super::Rebalance;
use crate::model::{ConsumerId, Millis, SortedMap, SortedSet};
use crate::trace::{Callback, Cause, ConsumerFact, CoordinatorFact, Event, Fact, Removal};

/// When, why and by whom a rebalance was started.
#[derive(Clone, Copy)]
pub(super) struct Trigger {
    pub at: Millis,
    /// What the coordinator saw.
    pub seen: Cause,
    pub root: Cause,
    pub by: ConsumerId,
    pub is_forming: bool,
}

#[derive(Default)]
pub(super) struct Roots {
    /// Running processes that were put out and have not been given their place back, and why.
    put_out: SortedMap<ConsumerId, Removal>,
    last_removals: SortedMap<ConsumerId, Millis>,
    /// Removals by the rebalance timeout that the member's own poll timeout then followed.
    slow_after_all: SortedSet<(ConsumerId, Millis)>,
    /// Processes that the group started with.
    founders: SortedSet<ConsumerId>,
    /// A process has started, or a topic has changed, after time 0.
    has_seen_action: bool,
    has_formed: bool,
}

impl Roots {
    pub fn watch(&mut self, event: &Event) {
        match &event.fact {
            Fact::Topic(..) => self.has_seen_action |= event.at > 0,
            Fact::Consumer(id, ConsumerFact::Started { .. }) if event.at == 0 => {
                self.founders.insert(*id);
            }
            Fact::Consumer(id, ConsumerFact::Started { .. }) => {
                self.has_seen_action = true;
                self.founders.remove(id);
                self.put_out.remove(id);
            }
            Fact::Consumer(id, ConsumerFact::PollTimeout) => {
                let earlier = self.put_out.insert(*id, Removal::PollTimeout);
                if earlier == Some(Removal::RebalanceTimeout) {
                    self.slow_after_all.insert((*id, self.last_removals[id]));
                }
            }
            Fact::Consumer(id, ConsumerFact::Callback { callback, .. })
                if *callback == Callback::Assigned =>
            {
                self.put_out.remove(id);
            }
            Fact::Coordinator(CoordinatorFact::MemberRemoved(id, why)) => {
                self.has_formed = true;
                self.last_removals.insert(*id, event.at);
                if *why != Removal::Left && self.put_out.get(id) != Some(&Removal::PollTimeout) {
                    self.put_out.insert(*id, *why);
                }
            }
            Fact::Coordinator(CoordinatorFact::Loaded { restored, .. }) => {
                for id in restored.iter() {
                    if self.put_out.get(id) != Some(&Removal::PollTimeout) {
                        self.put_out.remove(id);
                    }
                }
            }
            _ => {}
        }
    }

    /// Both timers are as long as the poll interval, so the coordinator's can be the first to end.
    pub fn with_hindsight(&self, rebalance: &mut Rebalance) {
        if self
            .slow_after_all
            .contains(&(rebalance.by, rebalance.started))
        {
            rebalance.cause = Cause::MemberRemoved(Removal::PollTimeout);
        }
    }

    pub fn trigger(&mut self, at: Millis, seen: Cause, by: ConsumerId) -> Trigger {
        let put_out = self.put_out.get(&by).copied();
        let root = match (seen, put_out) {
            (
                Cause::MemberJoined | Cause::MemberRejoined | Cause::StaticMemberReturned,
                Some(why),
            ) => Cause::MemberRemoved(why),
            // A static member that is slow only falls silent, and a timeout then removes it.
            (
                Cause::MemberRemoved(Removal::SessionExpired | Removal::RebalanceTimeout),
                Some(Removal::PollTimeout),
            ) => Cause::MemberRemoved(Removal::PollTimeout),
            _ => seen,
        };
        self.has_formed |= !match root {
            Cause::MemberJoined => self.founders.contains(&by),
            Cause::PartitionsRevoked => true,
            // Under KIP-848 a pattern's topics follow the join.
            Cause::SubscriptionChanged | Cause::MetadataChanged => !self.has_seen_action,
            _ => false,
        };
        Trigger {
            at,
            seen,
            root,
            by,
            is_forming: !self.has_formed,
        }
    }
}
