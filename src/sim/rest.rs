//! Whether a run, or one of its groups, has come to rest.

use super::Simulation;
use super::group::{Group, Scope};
use crate::client::Consumer;
use crate::coordinator;
use crate::model::{ConsumerId, GroupId, GroupState, PartitionMap};

impl Simulation {
    /// Whether any of the scenario's events, or the later part of one, is still to come.
    pub(crate) fn has_plans(&self) -> bool {
        self.next_event < self.plan.events().len()
            || self.agenda.has_plans()
            || self.groups.iter().any(|it| it.fleet.is_planned)
    }

    /// Whether membership will stay as it is: nothing is planned, pending or yet to be noticed.
    pub(crate) fn is_settled(&self) -> bool {
        let is_settled = |it: &Group| self.is_at_rest(it.id) && self.is_autoscaler_content(it);
        !self.has_plans() && self.groups.iter().all(is_settled)
    }

    /// Whether a running consumer has more than a moment's work waiting, or is bound to have.
    pub(crate) fn is_behind(&self) -> bool {
        self.running()
            .any(|(_, it)| it.is_behind(&self.log, self.now))
    }

    /// Whether the group is at rest, will stay so, and reads all that it subscribes to.
    pub(crate) fn is_steady(&self, group: GroupId) -> bool {
        self.is_at_rest(group)
            && !self
                .running_in(group)
                .any(|(_, it)| self.faces_eviction(it))
            && self.reads_everything(&self.groups[group.index()])
    }

    /// Whether it is steady, and its lag is not growing.
    pub(crate) fn has_recovered(&self, group: GroupId) -> bool {
        let cannot_keep_up = |(_, it): (_, &Consumer)| it.cannot_keep_up(&self.log);
        !self.running_in(group).any(cannot_keep_up)
            && !self.has_outsiders_in(group)
            && self.is_steady(group)
    }

    /// Whether it has recovered, and has no backlog either.
    pub(crate) fn has_caught_up(&self, group: GroupId) -> bool {
        let is_behind = |(_, it): (_, &Consumer)| it.is_behind(&self.log, self.now);
        self.is_at_rest(group)
            && !self.running_in(group).any(is_behind)
            && self.has_recovered(group)
    }

    /// Whether a full batch, or one record, would get some running consumer evicted.
    pub(crate) fn may_outlast_poll_interval(&self) -> bool {
        self.running()
            .map(|(_, it)| it.config())
            .any(|it| it.full_batch_outlasts_poll_interval() || it.record_outlasts_session())
    }

    /// Whether some consumer has yet to come to records that were processed before.
    pub(crate) fn has_repeats_ahead(&self) -> bool {
        self.running().any(|(id, process)| {
            let ledger = &self.groups[self.consumers[id.index()].group.index()].ledger;
            let in_hand = process.in_hand(&self.log, self.now).into_iter();
            let mut ahead = in_hand
                .map(|slice| (slice.partition, slice.start))
                .chain(process.positions(&self.log, self.now));
            ahead.any(|(partition, next)| {
                (ledger.account(partition)).is_some_and(|it| next < it.processed_end())
            })
        })
    }

    /// Whether a consumer that uses `assign()` has its commits refused because its group has members.
    pub(crate) fn has_outsiders(&self) -> bool {
        self.groups.iter().any(|it| self.has_outsiders_in(it.id))
    }

    fn has_outsiders_in(&self, group: GroupId) -> bool {
        self.running_in(group)
            .any(|(_, it)| it.config().is_manual())
            && self.groups[group.index()].coordinator.group.state() != GroupState::Empty
    }

    pub(super) fn is_at_rest(&self, group: GroupId) -> bool {
        !self.groups[group.index()].fleet.is_busy
            && self.is_calm(&self.groups[group.index()])
            && self
                .running_in(group)
                .all(|(id, it)| self.is_entitled(id) && it.is_at_rest(&self.log))
    }

    /// Whether what waits for it fills a batch that outlasts its poll interval.
    pub(super) fn faces_eviction(&self, process: &Consumer) -> bool {
        let config = process.config();
        if config.record_outlasts_session() {
            return self.waiting_for(process) > 0;
        }
        config.full_batch_outlasts_poll_interval()
            && self.waiting_for(process).saturating_mul(config.processing) / 1000
                >= config.max_poll_interval
    }

    /// The records that it has in hand, or has yet to fetch.
    pub(super) fn waiting_for(&self, process: &Consumer) -> u64 {
        let (log, now) = (&self.log, self.now);
        let positions = process.positions(log, now).into_iter();
        let unfetched = positions.map(|(it, next)| log.end(it, now).saturating_sub(next));
        let in_hand: u64 = process.in_hand(log, now).iter().map(|it| it.len()).sum();
        in_hand + unfetched.sum::<u64>()
    }

    /// A consumer that is down still counts with what it would subscribe to.
    fn reads_everything(&self, group: &Group) -> bool {
        let (mut subscribed, mut is_read) = (Scope::default(), PartitionMap::default());
        for slot in group.consumers.iter().map(|id| &self.consumers[id.index()]) {
            let next = slot.pod.map_or(&slot.config, |_| &group.defaults);
            let config = slot.process.as_ref().map_or(next, Consumer::config);
            subscribed.add_subscription(&config.subscription, &self.log);
            for partition in slot.reading.iter() {
                *is_read.entry(*partition) = true;
            }
        }
        let scope = match group.consumers.is_empty() {
            true => &group.scope,
            false => &subscribed,
        };
        self.existing_partitions()
            .all(|it| !scope.has(it) || is_read.get(it) == Some(&true))
    }

    pub(super) fn running(&self) -> impl Iterator<Item = (ConsumerId, &Consumer)> {
        self.groups.iter().flat_map(|it| self.running_in(it.id))
    }

    fn running_in(&self, group: GroupId) -> impl Iterator<Item = (ConsumerId, &Consumer)> {
        let ids = self.groups[group.index()].consumers.iter();
        ids.filter_map(|id| Some((*id, self.consumers[id.index()].process.as_ref()?)))
    }

    fn is_calm(&self, group: &Group) -> bool {
        let process = |id, consumer: ConsumerId| {
            let process = self.consumers[consumer.index()].process.as_ref();
            process.filter(|it| it.member() == Some(id))
        };
        let is_current = || match &group.coordinator.group {
            coordinator::Group::Classic(it) => it
                .members
                .iter()
                .all(|(id, it)| process(id, it.consumer).is_some()),
            coordinator::Group::Consumer(it) => {
                it.members.iter().all(|(id, member)| {
                    process(*id, member.consumer)
                        .is_some_and(|it| !it.wants_other_than(&member.profile))
                }) && !it.is_outdated_by(self.log.metadata())
                    && !it.is_tied()
            }
        };
        let is_still = match (group.coordinator.group.state(), &group.coordinator.group) {
            (GroupState::Stable | GroupState::Empty, _) => true,
            (GroupState::Assigning, coordinator::Group::Consumer(it)) => it.is_stranded(),
            _ => false,
        };
        is_still && group.coordinator.back_at.is_none() && is_current()
    }
}
