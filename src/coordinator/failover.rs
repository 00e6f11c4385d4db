//! The coordinator's broker is lost, and another loads the group from `__consumer_offsets`.

use super::{Coordinator, Group, Turn};
use crate::model::{ConsumerId, GroupState, MemberId, Millis};
use crate::trace::CoordinatorFact;

impl Coordinator {
    /// Until it is back, it hears nothing and its timers stand still.
    pub fn fail(&mut self, down: Millis, turn: &mut Turn) {
        let until = self.back_at.unwrap_or(0).max(turn.now + down);
        self.back_at = Some(until);
        self.offsets.end_all_standing(turn.log, turn.now);
        turn.tell(CoordinatorFact::Lost { until });
    }

    pub fn load(&mut self, turn: &mut Turn) {
        self.back_at = None;
        let is_rebalance_lost = matches!(
            self.group.state(),
            GroupState::PreparingRebalance | GroupState::CompletingRebalance
        );
        let (generation, before, after) = match &mut self.group {
            Group::Classic(group) => {
                let before = group.members.roster();
                group.load(turn.now);
                (group.generation, before, group.members.roster())
            }
            Group::Consumer(group) => {
                group.load(turn.now);
                (group.epoch, Vec::new(), Vec::new())
            }
        };
        turn.tell(CoordinatorFact::Loaded {
            generation,
            is_rebalance_lost,
            restored: only_in(&after, &before).into(),
            forgotten: only_in(&before, &after).into(),
        });
    }
}

/// Both lists are in order.
fn only_in(one: &[(MemberId, ConsumerId)], other: &[(MemberId, ConsumerId)]) -> Vec<ConsumerId> {
    let own = one.iter().filter(|it| other.binary_search(it).is_err());
    own.map(|(_, consumer)| *consumer).collect()
}
