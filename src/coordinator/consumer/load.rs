//! Every step of a KIP-848 group is written, so a new coordinator loses only the timers.

use super::{ConsumerGroup, Speaks};
use crate::model::{Millis, Progress};

impl ConsumerGroup {
    /// As in Kafka's `onLoaded`, which gives a classic member the broker's session timeout too.
    pub(in crate::coordinator) fn load(&mut self, now: Millis) {
        for member in self.members.values_mut() {
            member.expires = now + self.broker.consumer.session_timeout;
            let is_revoking = member.holding.progress == Progress::Unrevoked && !member.is_away;
            let due = is_revoking.then_some(now + member.profile.rebalance_timeout);
            match &mut member.speaks {
                Speaks::Consumer { revoke_by } => *revoke_by = due,
                Speaks::Classic(it) => (it.join_by, it.sync_by) = (due, None),
            }
        }
        self.patterns.running = None;
        self.next_check = Some(now);
    }
}
