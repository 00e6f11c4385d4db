//! Every record is accounted for.

use std::ops::Range;

use super::ViolationKind;
use super::verdict::Remarks;
use crate::model::{Api, PartitionMap};
use crate::sim::Frame;
use crate::trace::{ConsumerFact, Event, Fact};

#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    /// In order, and never touching each other.
    processed: PartitionMap<Vec<Range<u64>>>,
    /// Repeats included.
    handled: u64,
}

fn count_below(ranges: &[Range<u64>], limit: u64) -> u64 {
    let lengths = ranges
        .iter()
        .map(|it| it.end.min(limit).saturating_sub(it.start));
    lengths.sum()
}

impl Tally {
    pub fn observe(&mut self, event: &Event) {
        let Fact::Consumer(_, ConsumerFact::Processed(partition, offsets)) = &event.fact else {
            return;
        };
        self.handled += offsets.end - offsets.start;
        let ranges = self.processed.entry(*partition);
        if let Some(last) = ranges.last_mut().filter(|it| it.end == offsets.start) {
            last.end = offsets.end;
            return;
        }
        let first = ranges.partition_point(|it| it.end < offsets.start);
        let last = ranges.partition_point(|it| it.start <= offsets.end);
        let union = ranges[first..last].iter().fold(offsets.clone(), |all, it| {
            all.start.min(it.start)..all.end.max(it.end)
        });
        ranges.drain(first..last);
        ranges.reserve_exact(1);
        ranges.insert(first, union);
    }

    pub fn audit(&self, frame: &Frame, remarks: &mut Remarks) {
        let partitions = self.processed.iter();
        let distinct: u64 = partitions.map(|(_, it)| count_below(it, u64::MAX)).sum();
        let claimed = frame.records;
        let accounted = distinct + claimed.skipped + claimed.pending;
        for (total, claimed, counted) in [
            ("processed", claimed.processed, distinct),
            ("duplicates", claimed.duplicates, self.handled - distinct),
            ("produced", claimed.produced, accounted),
        ] {
            if claimed != counted {
                let kind = ViolationKind::Miscounted {
                    total,
                    claimed,
                    counted,
                };
                remarks.violation(frame.at, kind);
            }
        }
        self.audit_partitions(frame, remarks);
    }

    /// Behind the point that reading goes on from, a record is processed, skipped or in hand.
    fn audit_partitions(&self, frame: &Frame, remarks: &mut Remarks) {
        let mut positions = PartitionMap::<Option<u64>>::default();
        for &(partition, offset) in frame.consumers.iter().flat_map(|it| &it.positions) {
            let lowest = positions.entry(partition).get_or_insert(offset);
            *lowest = offset.min(*lowest);
        }
        let mut in_hand: u64 = frame.consumers.iter().map(|it| it.in_hand).sum();
        // What a dead process has lost is known only once its last commit has arrived.
        let mut messages = frame.messages.iter().map(|it| it.message);
        if messages.any(|it| it.is_request && it.api == Api::OffsetCommit) {
            in_hand = u64::MAX;
        }
        for it in &frame.partitions {
            let ranges = self.processed.get(it.partition).map_or(&[][..], |it| it);
            let position = positions.get(it.partition).copied().flatten();
            let resumes = it.committed.unwrap_or(0).min(position.unwrap_or(u64::MAX));
            let unexplained = (resumes - count_below(ranges, resumes)).saturating_sub(it.skipped);
            let fits = ranges.last().is_none_or(|last| last.end <= it.end)
                && count_below(ranges, it.end) + it.skipped <= it.end;
            match in_hand.checked_sub(unexplained).filter(|_| fits) {
                Some(rest) => in_hand = rest,
                None => remarks.violation(frame.at, ViolationKind::Unaccounted(it.partition)),
            }
        }
    }
}
