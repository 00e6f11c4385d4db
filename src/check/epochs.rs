//! Under KIP-848 epochs only rise, and a partition is granted only once nobody else holds it.

use super::ViolationKind;
use super::verdict::Remarks;
use crate::model::{ConsumerId, Holding, Millis, PartitionMap, SortedMap};
use crate::trace::{CoordinatorFact, Event, Fact, Shares};

#[derive(Clone, Debug, Default)]
pub(super) struct Epochs {
    /// `None` until it is first raised.
    group: Option<u32>,
    assignment: u32,

    holdings: SortedMap<ConsumerId, Holding>,
    holders: PartitionMap<Option<ConsumerId>>,
}

impl Epochs {
    pub fn observe(&mut self, event: &Event, remarks: &mut Remarks) {
        let Fact::Coordinator(fact) = &event.fact else {
            return;
        };
        let mut expect = |last: u32, next: u32, is_in_order: bool| {
            if !is_in_order {
                remarks.violation(event.at, ViolationKind::GenerationOutOfOrder { last, next });
            }
        };
        let group = self.group.unwrap_or(1);
        match fact {
            CoordinatorFact::EpochRaised { epoch, .. } => {
                expect(group, *epoch, *epoch == group + 1);
                self.group = Some(*epoch);
            }
            CoordinatorFact::TargetAssigned { epoch, target, .. } => {
                expect(
                    self.assignment,
                    *epoch,
                    *epoch == group && *epoch > self.assignment,
                );
                self.assignment = *epoch;
                check_target(target, event.at, remarks);
            }
            CoordinatorFact::Converted { generation, .. } => {
                *self = Self {
                    group: Some(*generation),
                    assignment: *generation,
                    ..Self::default()
                };
            }
            CoordinatorFact::TargetReached { epoch } => expect(group, *epoch, *epoch == group),
            CoordinatorFact::MemberAdvanced(id, holding) => {
                let last = self.holdings.get(id).map_or(0, |it| it.epoch);
                expect(last, holding.epoch, (last..=group).contains(&holding.epoch));
                self.hold(*id, holding, event.at, remarks);
            }

            // A dead process can be a member beside its successor, and facts do not say which of
            // the two they mean. So such a consumer is followed again only from its next step.
            CoordinatorFact::MemberAdded(id)
            | CoordinatorFact::MemberRemoved(id, _)
            | CoordinatorFact::MemberAway(id)
            | CoordinatorFact::MemberReplaced { old: id, .. } => self.forget(*id),
            _ => {}
        }
    }

    fn hold(&mut self, id: ConsumerId, holding: &Holding, at: Millis, remarks: &mut Remarks) {
        let old = self.holdings.insert(id, holding.clone());
        self.release(old);
        for &partition in holding.assigned.iter().chain(holding.revoking.iter()) {
            if let Some(other) = self.holders.entry(partition).replace(id) {
                remarks.violation(at, ViolationKind::granted_twice(partition, other, id));
            }
        }
    }

    fn forget(&mut self, id: ConsumerId) {
        let old = self.holdings.remove(&id);
        self.release(old);
    }

    fn release(&mut self, holding: Option<Holding>) {
        if let Some(old) = holding {
            for &partition in old.assigned.iter().chain(old.revoking.iter()) {
                *self.holders.entry(partition) = None;
            }
        }
    }
}

fn check_target(target: &Shares, at: Millis, remarks: &mut Remarks) {
    let mut owners = PartitionMap::<Option<ConsumerId>>::default();
    for (owner, share) in target.iter() {
        for &partition in share.iter() {
            if let Some(other) = owners.entry(partition).replace(*owner) {
                remarks.violation(at, ViolationKind::granted_twice(partition, other, *owner));
            }
        }
    }
}
