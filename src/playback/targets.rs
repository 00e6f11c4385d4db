//! Follows a KIP-848 group from one target assignment to the next.

use std::rc::Rc;

use super::roots::Trigger;
use crate::model::{ConsumerId, Holding, LeaderView, Partitions, Progress, SortedMap, Strategy};
use crate::trace::Shares;

/// An assignment that has been computed.
pub(super) struct Round {
    pub trigger: Trigger,
    pub generation: u32,
    pub strategy: Strategy,
    pub view: Rc<LeaderView>,
    /// Under KIP-848 only.
    pub target: Option<Shares>,
}

#[derive(Default)]
pub(super) struct Targets {
    /// The target that members are moving towards.
    pub open: Option<Round>,
    granted: SortedMap<ConsumerId, Partitions>,
    /// For each consumer, the place in the history of the target that last asked it to revoke.
    pub demands: SortedMap<ConsumerId, usize>,
}

impl Targets {
    pub fn advance(&mut self, consumer: ConsumerId, holding: &Holding, place: usize) {
        self.granted.insert(consumer, holding.assigned.clone());
        if holding.progress == Progress::Unrevoked {
            self.demands.insert(consumer, place);
        }
    }

    pub fn inherit(&mut self, old: ConsumerId, new: ConsumerId) {
        if let Some(share) = self.granted.remove(&old) {
            self.granted.insert(new, share);
        }
    }

    /// What the members of a target had been granted when another took its place. Partitions that
    /// were not theirs by that target are left out, since they were on their way to others.
    pub fn so_far(&self, target: &Shares) -> Shares {
        let reached = |(consumer, share): &(ConsumerId, Partitions)| {
            let granted = self.granted.get(consumer).map_or(&[][..], |it| it);
            if granted == &share[..] {
                return (*consumer, share.clone());
            }
            let kept = share.iter().filter(|it| granted.binary_search(it).is_ok());
            (*consumer, kept.copied().collect())
        };
        target.iter().map(reached).collect()
    }
}
