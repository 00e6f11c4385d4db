//! A group's committed offsets.

use super::Peer;
use crate::log::Log;
use crate::model::{
    CommitRequest, ConsumerId, Millis, Partition, PartitionMap, SortedMap, TopicId, grown,
};

#[derive(Clone, Debug, Default)]
pub(crate) struct OffsetStore {
    table: Table,
    /// Commits that go on following the log end; see [`CommitRequest::trailing`].
    standing: SortedMap<ConsumerId, (Peer, CommitRequest)>,
}

#[derive(Clone, Debug, Default)]
struct Table {
    committed: PartitionMap<Option<u64>>,
    /// By topic, so that a group's lag is one subtraction for each.
    sums: Vec<u64>,
}

impl Table {
    fn set(&mut self, partition: Partition, offset: u64) {
        let old = self.committed.entry(partition).replace(offset);
        let sum = grown(&mut self.sums, partition.topic.index());
        *sum = *sum + offset - old.unwrap_or(0);
    }

    fn follow(&mut self, commit: &CommitRequest, log: &Log, now: Millis) {
        let then = now.saturating_sub(commit.trailing.unwrap_or(0));
        for &(partition, offset) in &commit.offsets {
            self.set(partition, log.end(partition, then).max(offset));
        }
    }
}

impl OffsetStore {
    /// As of the last [`catch_up`](Self::catch_up).
    pub fn get(&self, partition: Partition) -> Option<u64> {
        *self.table.committed.get(partition)?
    }

    pub fn sum(&self, topic: TopicId) -> u64 {
        self.table.sums.get(topic.index()).copied().unwrap_or(0)
    }

    pub fn set(&mut self, partition: Partition, offset: u64) {
        self.table.set(partition, offset);
    }

    pub fn catch_up(&mut self, log: &Log, now: Millis) {
        for (_, commit) in self.standing.values() {
            self.table.follow(commit, log, now);
        }
    }

    pub(super) fn commit(&mut self, from: Peer, commit: CommitRequest) {
        for &(partition, offset) in &commit.offsets {
            self.table.set(partition, offset);
        }
        if commit.trailing.is_some() {
            self.standing.insert(from.consumer, (from, commit));
        }
    }

    pub fn has_standing(&self) -> bool {
        !self.standing.is_empty()
    }

    pub(super) fn standing(&self) -> impl Iterator<Item = &(Peer, CommitRequest)> {
        self.standing.values()
    }

    pub(super) fn end_all_standing(&mut self, log: &Log, now: Millis) {
        self.catch_up(log, now);
        self.standing = SortedMap::new();
    }

    pub(super) fn end_standing(&mut self, consumer: ConsumerId, log: &Log, now: Millis) {
        if let Some((_, commit)) = self.standing.remove(&consumer) {
            self.table.follow(&commit, log, now);
        }
    }
}
