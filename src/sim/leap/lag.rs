//! A group's highest lag during a leap. Lag peaks just before a commit lands. Records and commits
//! come in a pattern that repeats, and lag is no lower from one repeat to the next. So it is
//! enough to look at the first commits, and at the last repeat.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::Resting;
use crate::coordinator::OffsetStore;
use crate::model::time::HOUR;
use crate::model::{
    CompactSort, LATENCY, Millis, Partition, PartitionMap, Series, greatest_divisor,
};
use crate::scenario::limits;
use crate::sim::Simulation;
use crate::sim::group::Group;

/// Topics and partitions that are looked at for one leap, roughly.
const MOST_WORK: u64 = 4_000_000;

/// Consumers that commit at the same times, and are equally far behind the end of the log.
struct Committers {
    commits: Series,
    delay: Millis,
    partitions: Vec<Partition>,
    /// The sum of those partitions' committed offsets.
    committed: u64,
}

impl Simulation {
    /// The longest leap whose commits can all be looked at without keeping the caller waiting.
    /// `None` if a whole repeat of the pattern can be, and so a leap of any length.
    pub(super) fn reach(&self, resting: &Resting) -> Option<Millis> {
        let topics = self.log.topics().count();
        let committing = resting.iter().filter(|it| it.1.commits != Series::NEVER);
        let work_in_an_hour = committing.clone().map(|(id, routine)| {
            (topics + self.process(*id).owned().len()) as u64 * HOUR / routine.commits.every
        });
        let reach = (MOST_WORK * HOUR).checked_div(work_in_an_hour.sum())?;
        let pattern = self.pattern(&mut committing.map(|it| it.1.commits.every));
        (reach < pattern.min(limits::DURATION)).then_some(reach)
    }

    /// The time after which records, and commits with these periods, come in the same way again.
    fn pattern(&self, periods: &mut dyn Iterator<Item = Millis>) -> Millis {
        let periods = periods.chain(self.log.topics().map(|(_, topic)| topic.period()));
        periods.fold(1, |common: Millis, period| {
            common.saturating_mul(period / greatest_divisor(common, period))
        })
    }

    /// Over the commits that are sent before `end`. `None` if they do more than follow the log.
    pub(super) fn peak_lag(&self, group: &Group, resting: &Resting, end: Millis) -> Option<u64> {
        let mut all = self.committers(group, resting, end)?;
        let (log, offsets) = (&self.log, &group.coordinator.offsets);
        if !all.is_empty() && (offsets.has_standing() || group.has_dropped_queue) {
            return None;
        }
        let is_one_for_all =
            matches!(&all[..], [only] if only.partitions.len() == group.scope.size(log));
        let committed_at = |it: &Committers, sent: Millis| {
            let read_by = sent.saturating_sub(it.delay);
            match is_one_for_all {
                true => group.scope.lag(&OffsetStore::default(), log, read_by),
                false => it.partitions.iter().copied().map(log.ends(read_by)).sum(),
            }
        };
        let stored: u64 = all.iter().map(|it| it.committed).sum();
        let mut peak = 0;
        for span in self.telling_spans(&all, end) {
            let (mut coming, mut committed) = (BinaryHeap::new(), 0);
            for (place, it) in (0_u32..).zip(&mut all) {
                let last = it.commits.last_before(span.start);
                it.committed = last.map_or(it.committed, |sent| committed_at(it, sent));
                committed += it.committed;
                let next = last.map_or(it.commits.first, |sent| sent + it.commits.every);
                coming.push(Reverse((next, place)));
            }
            while let Some(Reverse((sent, place))) = coming.pop().filter(|it| it.0.0 < span.end) {
                peak = peak.max(group.scope.lag(offsets, log, sent + LATENCY) + stored - committed);
                let it = &mut all[place as usize];
                committed -= it.committed;
                it.committed = committed_at(it, sent);
                committed += it.committed;
                coming.push(Reverse((sent + it.commits.every, place)));
            }
        }
        Some(peak)
    }

    fn committers(&self, group: &Group, resting: &Resting, end: Millis) -> Option<Vec<Committers>> {
        let mut each = Vec::new();
        let mut is_taken = PartitionMap::<bool>::default();
        for (id, routine) in resting {
            let (process, commits) = (self.process(*id), routine.commits);
            if self.consumers[id.index()].group != group.id {
                continue;
            }
            let is_shared = |it: &Partition| std::mem::replace(is_taken.entry(*it), true);
            if process.config().is_manual() && process.owned().iter().any(is_shared) {
                return None;
            }
            if commits.first >= end {
                continue;
            }
            let (delay, offsets) = (
                process.commit_delay(),
                process.offsets_at(&self.log, commits.first),
            );
            let mut end_of = self.log.ends(commits.first.saturating_sub(delay));
            if offsets.iter().any(|(it, offset)| *offset != end_of(*it)) {
                return None;
            }
            let stored = offsets
                .iter()
                .filter_map(|it| group.coordinator.offsets.get(it.0));
            each.extend((!offsets.is_empty()).then(|| Committers {
                commits,
                delay,
                committed: stored.sum(),
                partitions: offsets.iter().map(|it| it.0).collect(),
            }));
        }
        each.compact_sort_by_key(|it| (it.commits, it.delay));
        each.dedup_by(|next, kept| {
            let is_alike = (next.commits, next.delay) == (kept.commits, kept.delay);
            if is_alike {
                kept.partitions.append(&mut next.partitions);
                kept.committed += next.committed;
            }
            is_alike
        });
        Some(each)
    }

    /// The pattern begins once everyone has committed twice, and so has left any earlier rate behind.
    fn telling_spans(&self, all: &[Committers], end: Millis) -> [Range<Millis>; 2] {
        let length = self.pattern(&mut all.iter().map(|it| it.commits.every));
        let starts = all.iter().map(|it| it.commits.first + it.commits.every + 1);
        let start = starts.fold(0, Millis::max).min(end);
        [0..start, end.saturating_sub(length).max(start)..end]
    }
}
