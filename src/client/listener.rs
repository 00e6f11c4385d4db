//! Giving up and taking on partitions, with the listener's callbacks in `ConsumerCoordinator`'s order.

use super::membership::{Phase, Speaks};
use super::poll_loop::Chore;
use super::{Consumer, Output, Turn};
use crate::model::{CommitMode, ErrorCode, JoinReason, Partition, Partitions, without};
use crate::trace::{Callback, CommitKind, ConsumerFact, Occasion};

impl Consumer {
    pub(super) fn revoke_before_join(&mut self, turn: &mut Turn) {
        let (callback, partitions) = if self.generation().is_none() {
            (Callback::Lost, self.owned.clone())
        } else if self.config.is_cooperative() {
            let topics = self.topics_in(&self.metadata);
            // librdkafka leaves it to the leader to take away a topic that still exists.
            let is_dropped = |it: &Partition| {
                !topics.covers(&turn.log.topic(it.topic).name)
                    && (self.config.profile().is_java() || !turn.log.exists(*it))
            };
            (
                Callback::Revoked,
                self.owned.iter().copied().filter(is_dropped).collect(),
            )
        } else {
            return self.give_up(
                Callback::Revoked,
                self.owned.clone(),
                Occasion::BeforeJoin,
                turn,
            );
        };
        if !partitions.is_empty() {
            self.give_up(callback, partitions, Occasion::BeforeJoin, turn);
        }
    }

    pub(super) fn revoke_on_close(&mut self, turn: &mut Turn) {
        if self.membership.is_classic() {
            self.stop_heartbeats();
        }
        let callback = match self.phase() {
            Phase::Stable => Callback::Revoked,
            _ => Callback::Lost,
        };
        // Only Java leaves out an eager member's callback when it has nothing to give up.
        let is_eager = self.membership.is_classic() && !self.config.is_cooperative();
        let has_callback = !self.owned.is_empty()
            || (is_eager && callback == Callback::Revoked && !self.config.profile().is_java());
        if has_callback && !self.config.is_manual() && !self.has_failed_silently() {
            self.give_up(callback, self.owned.clone(), Occasion::Closing, turn);
        }
    }

    /// Acts on the partitions that SyncGroup brought.
    pub(super) fn adopt(&mut self, assignment: Partitions, turn: &mut Turn) {
        self.chores.push_back(Chore::Acquire(assignment.clone()));
        let leaving = without(&self.owned, &assignment);
        if !leaving.is_empty() {
            // Nobody has them yet: rejoining asks for the round that hands them over.
            self.request_rejoin(JoinReason::PartitionsRevoked);
            self.give_up(Callback::Revoked, leaving, Occasion::AfterSync, turn);
        }
    }

    /// A listener's `onPartitionsLost` calls its `onPartitionsRevoked`, unless it is overridden.
    pub(super) fn give_up(
        &mut self,
        callback: Callback,
        partitions: Partitions,
        occasion: Occasion,
        turn: &mut Turn,
    ) {
        turn.tell(ConsumerFact::Callback {
            callback,
            partitions: partitions.clone(),
            occasion,
        });
        if partitions.is_empty() {
            return;
        }
        let mut chores = Vec::new();
        if self.config.wind_down > 0 {
            chores.push(Chore::SpendInCallback(callback, self.config.wind_down));
        }
        let profile = self.config.profile();
        let was_refused = matches!(
            self.commits.last_refusal,
            Some((_, ErrorCode::RebalanceInProgress))
        );
        if self.config.commit_on_revoke
            || (profile.retries_commit_on_revoke
                && was_refused
                && self.config.commit != CommitMode::Auto)
        {
            chores.push(Chore::Commit(CommitKind::OnRevoke));
        }
        if profile.commits_on_timer()
            && self.config.commit == CommitMode::Auto
            && callback == Callback::Revoked
        {
            chores.push(Chore::CommitRevoked(partitions.clone()));
        }
        chores.push(Chore::Release(partitions, occasion));
        self.do_first(chores);
    }

    pub(super) fn release(&mut self, partitions: Partitions, turn: &mut Turn) {
        self.owned = without(&self.owned, &partitions);
        self.is_fetching_offsets = false;
        self.reader
            .close(|it| partitions.binary_search(&it).is_ok(), turn);
        turn.out.push(Output::Released(partitions));
    }

    pub(super) fn acquire(&mut self, assignment: Partitions, turn: &mut Turn) {
        let added = if self.owned.is_empty() {
            assignment.clone()
        } else {
            without(&assignment, &self.owned)
        };
        self.owned = assignment;
        self.commits.last_refusal = None;
        // Each completed rebalance restarts the auto-commit interval, except in librdkafka.
        if !self.config.profile().manages_group_in_background {
            self.commits.auto_due = turn.now + self.config.auto_commit_interval;
            self.start_commit_timer(turn.now);
        }
        self.refresh_metadata_if_it_fails(turn);
        if self.config.warm_up > 0 && !added.is_empty() {
            self.do_first(vec![Chore::SpendInCallback(
                Callback::Assigned,
                self.config.warm_up,
            )]);
        }
        let occasion = match self.membership.speaks {
            Speaks::Consumer(_) => Occasion::Reconciling,
            Speaks::Classic => Occasion::AfterSync,
        };
        let callback = Callback::Assigned;
        turn.tell(ConsumerFact::Callback {
            callback,
            partitions: added,
            occasion,
        });
    }
}
