//! One member's step towards its target, by the rules of Kafka's `CurrentAssignmentBuilder`.

use super::{ConsumerGroup, Speaks};
use crate::coordinator::Turn;
use crate::model::{Holding, MemberId, Partition, Partitions, Progress, without};
use crate::trace::CoordinatorFact;

impl ConsumerGroup {
    /// Says whether what the member may read has changed.
    pub(super) fn reconcile(
        &mut self,
        id: MemberId,
        owned: Option<&[Partition]>,
        turn: &mut Turn,
    ) -> bool {
        // A member that does not say what it owns is taken to own all that it was given.
        let still_owns = |partitions: &[Partition]| {
            let is_owned = |it| owned.is_none_or(|owned| owned.binary_search(it).is_ok());
            partitions.iter().any(is_owned)
        };
        let member = self.known(id);
        if member.has_reached(self.target_epoch) || still_owns(&member.holding.revoking) {
            return false;
        }
        let (old, target) = (member.holding.clone(), self.wanted_target(id, turn));
        let leaving = without(&old.assigned, &target);
        self.free(&old.revoking);
        let new = if still_owns(&leaving) {
            Holding {
                epoch: old.epoch,
                progress: Progress::Unrevoked,
                assigned: without(&old.assigned, &leaving),
                revoking: leaving,
            }
        } else {
            self.free(&leaving);
            self.grant(id, target)
        };
        let has_changed = new.assigned != old.assigned;
        let member = self.member_mut(id);
        member.previous_epoch = old.epoch;
        if new != old {
            if let Speaks::Consumer { revoke_by } = &mut member.speaks {
                *revoke_by = (new.progress == Progress::Unrevoked)
                    .then_some(turn.now + member.profile.rebalance_timeout);
            }
            member.holding = new.clone();
            turn.tell(CoordinatorFact::MemberAdvanced(member.consumer, new));
            self.close_target_if_reached(turn);
        }
        has_changed
    }

    /// A target that waits to be recomputed can name topics that the member no longer wants.
    fn wanted_target(&self, id: MemberId, turn: &Turn) -> Partitions {
        let member = self.known(id);
        match self.patterns.topics_for(&member.profile.wants) {
            Some(topics) if self.epoch > self.target_epoch => {
                let is_wanted = |it: &&Partition| topics.covers(&turn.log.topic(it.topic).name);
                member.target.iter().filter(is_wanted).copied().collect()
            }
            _ => member.target.clone(),
        }
    }

    fn free(&mut self, partitions: &[Partition]) {
        for &partition in partitions {
            *self.grants.entry(partition) = None;
        }
    }

    /// Takes the assignment epoch, and every partition of the target that is free.
    pub(super) fn grant(&mut self, id: MemberId, target: Partitions) -> Holding {
        let epoch = self.target_epoch;
        let mut is_its = |it: &Partition| self.grants.entry(*it).get_or_insert((id, epoch)).0 == id;
        let (progress, assigned) = if target.iter().all(&mut is_its) {
            (Progress::Stable, target)
        } else {
            (
                Progress::Unreleased,
                target.iter().copied().filter(is_its).collect(),
            )
        };
        Holding {
            epoch,
            progress,
            assigned,
            revoking: Partitions::default(),
        }
    }
}
