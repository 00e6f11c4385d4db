//! A group's rebalances, its errors, and who read what when.

use std::ops::Range;
use std::rc::Rc;

use crate::model::{
    ConsumerId, ErrorCode, LeaderView, Millis, Partition, PartitionMap, Partitions, Protocol,
    SortedMap, SortedSet, Strategy, TopicId,
};
use crate::trace::{Cause, Shares};

#[derive(Debug, Default)]
pub struct History {
    /// One for each generation that reached Stable; under KIP-848, for each target assignment that
    /// was reached or superseded.
    pub rebalances: Vec<Rebalance>,
    pub conversions: Vec<Conversion>,
    pub errors: Vec<AppError>,
    /// When a listener was given partitions, and how many: each is a cache to rebuild.
    pub(crate) warm_ups: Vec<(Millis, u32)>,
    /// When a member asked to join, sync or leave, or sent a heartbeat that does such a job.
    pub(super) requests: Vec<Millis>,
    /// When a consumer was killed, stalled or cut off, and the last partitions that it had read.
    pub(super) failures: Vec<(Millis, ConsumerId, Partitions)>,
    /// When each topic was created or grew, and how many partitions it then had.
    pub(super) sizes: SortedMap<TopicId, Vec<(Millis, u32)>>,
    pub(super) lives: PartitionMap<Life>,
    pub(super) deleted: SortedMap<TopicId, Millis>,
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Rebalance {
    pub generation: u32,
    pub started: Millis,
    pub ended: Millis,
    /// The root cause. For a member that comes back, that is why it was put out.
    pub cause: Cause,
    /// The first thing that asked the coordinator for it.
    pub trigger: Cause,
    /// Whether it is part of how the group first formed.
    pub is_forming: bool,
    /// The member that caused it.
    pub by: ConsumerId,
    pub strategy: Strategy,
    pub view: Rc<LeaderView>,
    /// Of a superseded target, the part that had been granted.
    pub after: Shares,
    /// Under KIP-848 only.
    pub target: Option<Shares>,
    pub cost: Cost,
    pub(super) moved: usize,
    /// The generation before.
    pub(super) previous: Shares,
    /// The last owner of each partition for which that is not its owner in `previous`.
    pub(super) differences: Vec<(Partition, Option<ConsumerId>)>,
}

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Cost {
    /// Partitions that live members gave up, even if they got them back.
    pub revoked: u32,
    /// Members that let go of everything before rejoining.
    pub stopped: SortedSet<ConsumerId>,
    /// Partitions handed to a listener's assigned callback.
    pub assigned: u32,
    /// JoinGroup and SyncGroup requests; under KIP-848, heartbeats that join, leave or acknowledge.
    pub requests: u32,
}

/// A change of the group's protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conversion {
    pub at: Millis,
    pub to: Protocol,
    pub by: ConsumerId,
    /// How many it took along.
    pub members: usize,
}

/// An error that reached the application.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AppError {
    pub at: Millis,
    pub consumer: ConsumerId,
    pub error: ErrorCode,
    /// Why a commit failed.
    pub reason: Option<ErrorCode>,
}

/// A time in which one consumer was entitled and ready to read a partition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub consumer: ConsumerId,
    pub start: Millis,
    /// `Millis::MAX` while it lasts.
    pub end: Millis,
}

#[derive(Debug, Default)]
pub(super) struct Life {
    pub first_owned: Option<Millis>,
    /// In order of their starts. They overlap only if consumers use `assign()`.
    spans: Vec<SmallSpan>,
}

/// An eager rebalance makes one for every partition. A day's milliseconds fit 32 bits.
#[derive(Clone, Copy, Debug)]
struct SmallSpan {
    consumer: ConsumerId,
    start: u32,
    end: u32,
}

impl Life {
    pub fn open(&mut self, consumer: ConsumerId, at: Millis) {
        self.first_owned.get_or_insert(at);
        // They are most of a long eager run's memory, so there is no room to double it.
        if self.spans.len() == self.spans.capacity() {
            self.spans.reserve_exact(self.spans.len() / 4 + 2);
        }
        self.spans.push(SmallSpan {
            consumer,
            start: at as u32,
            end: u32::MAX,
        });
    }

    pub fn close(&mut self, consumer: ConsumerId, at: Millis) {
        if let Some(open) = self.spans.iter_mut().rfind(|it| it.consumer == consumer) {
            open.end = at as u32;
        }
    }
}

impl History {
    pub fn spans(&self, partition: Partition) -> impl DoubleEndedIterator<Item = Span> + Clone {
        let spans = self
            .lives
            .get(partition)
            .map_or(&[][..], |life| &life.spans);
        spans.iter().map(|it| Span {
            consumer: it.consumer,
            start: it.start.into(),
            end: match it.end {
                u32::MAX => Millis::MAX,
                end => end.into(),
            },
        })
    }

    /// The times up to `until` in which nobody read a partition, from its first owner on.
    pub fn gaps(&self, partition: Partition, until: Millis) -> Vec<Range<Millis>> {
        let mut gaps = Vec::new();
        self.visit_gaps(partition, until, &mut |gap| gaps.push(gap));
        gaps
    }

    /// Summed over partitions.
    pub fn unread(&self, until: Millis) -> Millis {
        let mut total = 0;
        for (partition, _) in self.lives.iter() {
            self.visit_gaps(partition, until, &mut |gap| total += gap.end - gap.start);
        }
        total
    }

    /// The time up to `until` from a partition's creation to its first owner.
    pub fn unowned(&self, partition: Partition, until: Millis) -> Range<Millis> {
        let mut sizes = self.sizes.get(&partition.topic).into_iter().flatten();
        let created = sizes.find(|(_, size)| *size > partition.number);
        let first_owned = self.lives.get(partition).and_then(|life| life.first_owned);
        let deleted = self.deleted.get(&partition.topic).copied();
        let end = first_owned
            .into_iter()
            .chain(deleted)
            .fold(until, Millis::min);
        created.map_or(end, |(at, _)| end.min(*at))..end
    }

    pub(super) fn once_owned(&self) -> impl Iterator<Item = Partition> {
        let owned = self.lives.iter().filter(|(_, it)| it.first_owned.is_some());
        owned.map(|(partition, _)| partition)
    }

    /// Both ends of `span` count, here and below.
    pub(super) fn requests_in(&self, span: Range<Millis>) -> u64 {
        let before = self.requests.partition_point(|at| *at < span.start);
        let by_end = self.requests.partition_point(|at| *at <= span.end);
        by_end.saturating_sub(before) as u64
    }

    pub(super) fn warm_ups_in(&self, span: Range<Millis>) -> u64 {
        let within = (self.warm_ups.iter()).filter(|(at, _)| (span.start..=span.end).contains(at));
        within.map(|(_, count)| u64::from(*count)).sum()
    }

    pub(super) fn visit_gaps(
        &self,
        partition: Partition,
        until: Millis,
        visit: &mut dyn FnMut(Range<Millis>),
    ) {
        let Some(mut from) = self.lives.get(partition).and_then(|life| life.first_owned) else {
            return;
        };
        let until = self
            .deleted
            .get(&partition.topic)
            .map_or(until, |at| until.min(*at));
        for span in self.spans(partition).take_while(|it| it.start < until) {
            if from < span.start {
                visit(from..span.start);
            }
            from = from.max(span.end);
        }
        if from < until {
            visit(from..until);
        }
    }

    /// The rebalances, with the rounds of a cooperative one together, and targets that overlap.
    pub fn episodes(&self) -> impl Iterator<Item = &[Rebalance]> {
        self.rebalances.chunk_by(|last, next| {
            next.cause == Cause::PartitionsRevoked
                || (next.target.is_some() && next.started <= last.ended)
        })
    }
}
