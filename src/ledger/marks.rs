//! Where and when records were repeated or skipped, and why.

use std::ops::Range;

use crate::model::{ConsumerId, Millis, Partition};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    pub partition: Partition,
    pub offsets: Range<u64>,
    /// Fewer than the offsets, if some that were skipped were processed after all.
    pub records: u64,
    pub at: Millis,
    pub kind: MarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    Repeated {
        by: ConsumerId,
        first: ConsumerId,
        why: Option<Handover>,
    },
    Skipped(Skip),
}

/// How a consumer parted with records that it had not committed. Without one, two consumers
/// simply read the same records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Handover {
    Killed,
    /// It was out of the group, so its commits were refused.
    Evicted,
    Revoked,
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skip {
    /// Without a committed offset, `auto.offset.reset` started after them.
    Reset(ConsumerId),
    /// The process ended after committing them and before processing them.
    CommittedFirst(ConsumerId),
    /// The process ended with them still queued for its background threads.
    LeftInQueue(ConsumerId),
    TopicDeleted,
}
