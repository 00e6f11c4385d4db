//! Where and when records were repeated or skipped, and why.

use std::ops::Range;
use std::rc::Rc;

use super::Ledger;
use crate::log::Slice;
use crate::model::{ConsumerId, Millis, Partition};

/// Later repeats and skips are counted, but not marked.
const MOST_MARKS: usize = 10_000;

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

impl Ledger {
    pub(super) fn mark(&mut self, slice: Slice, at: Millis, kind: MarkKind) {
        let (mishaps, marks) = (
            self.accounts.entry(slice.partition).mishaps_mut(),
            Rc::make_mut(&mut self.marks),
        );
        let last = mishaps.last_mark.map(|index| &mut marks[index as usize]);
        if let Some(last) =
            last.filter(|it| it.offsets.end == slice.start && continues(it.kind, kind))
        {
            last.offsets.end = slice.end;
            last.records += slice.len();
        } else if marks.len() < MOST_MARKS {
            mishaps.last_mark = Some(marks.len() as u32);
            let (partition, offsets, records) =
                (slice.partition, slice.start..slice.end, slice.len());
            marks.push(Mark {
                partition,
                offsets,
                records,
                at,
                kind,
            });
        }
    }

    pub(super) fn unmark_skipped(&mut self, slice: Slice) {
        let skips = Rc::make_mut(&mut self.marks).iter_mut().filter(|it| {
            it.partition == slice.partition && matches!(it.kind, MarkKind::Skipped(_))
        });
        for mark in skips {
            mark.records -= mark
                .offsets
                .end
                .min(slice.end)
                .saturating_sub(mark.offsets.start.max(slice.start));
        }
    }
}

fn continues(last: MarkKind, next: MarkKind) -> bool {
    match (last, next) {
        (MarkKind::Repeated { by, .. }, MarkKind::Repeated { by: again, .. }) => by == again,
        _ => last == next,
    }
}
