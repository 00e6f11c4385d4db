//! What a scenario's events cost a group. Every figure of cost that is shown anywhere is from here.

use std::ops::Range;

use super::{History, Run};
use crate::model::time::SECOND;
use crate::model::{GroupId, Millis, Partition};
use crate::sim::{Frame, Since};

/// The costs from the first event on, up to some time. Before any event they are those since the
/// group formed, which a scenario without events can have too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Impact {
    pub since: Since,
    pub rebalances: u64,
    pub moved: u64,
    pub revoked: u64,
    pub duplicates: u64,
    pub skipped: u64,
    pub out_of_order: u64,
    pub errors: u64,
    /// Summed over partitions, from each one's first owner on.
    pub unread: Millis,
    /// Summed over partitions, up to each one's first owner.
    pub unowned: Millis,
    /// The longest that any one partition went unread.
    pub longest_gap: Millis,
    pub max_lag: u64,
    /// The peak before the first event, if the group had formed and kept up.
    pub lag_before: u64,
    /// Records that are still waiting count.
    pub max_wait: Millis,
    /// Requests to join, sync and leave, and the heartbeats that do those jobs.
    pub requests: u64,
    /// Partitions handed to a listener.
    pub cache_rebuilds: u64,
}

impl Run {
    /// A group's costs at the end of the run.
    #[doc(hidden)]
    pub fn impact(&self, group: GroupId) -> Impact {
        let of_outcome = || self.impact_in(&self.outcome().frame(group));
        *self.impacts[group.index()].get_or_init(of_outcome)
    }

    /// The costs up to a frame of this run.
    pub(crate) fn impact_in(&self, frame: &Frame) -> Impact {
        let (history, records, tally) = (self.history(frame.group), frame.records, frame.tally);
        let (counted, timed) = match tally.since {
            Since::Start => (0, frame.at),
            Since::Formed(at) => (0, at),
            Since::FirstEvent(at) => (at, at),
        };
        let is_counted = |at: Millis| (counted..=frame.at).contains(&at);
        let mut impact = Impact {
            since: tally.since,
            duplicates: records.duplicates - tally.duplicates_before,
            // Records that were given up for lost can be processed after all.
            skipped: records.skipped.saturating_sub(tally.skipped_before),
            out_of_order: records.out_of_order - tally.out_of_order_before,
            errors: history.errors.iter().filter(|it| is_counted(it.at)).count() as u64,
            max_lag: tally.max_lag,
            lag_before: tally.lag_before,
            max_wait: tally.max_wait,
            ..Impact::default()
        };
        let rebalances = history.rebalances.iter();
        for rebalance in rebalances.filter(|it| !it.is_forming && is_counted(it.ended)) {
            impact.rebalances += 1;
            impact.moved += rebalance.moved() as u64;
            impact.revoked += u64::from(rebalance.cost.revoked);
        }
        let (span, forming) = (timed..frame.at, self.forming_after(frame.group, timed));
        impact.add_gaps(history, frame, span.clone(), forming);
        let work = |count: fn(&History, Range<Millis>) -> u64| {
            let anyway = forming.map_or(0, |(quiet, formed)| {
                count(quiet, timed..formed.min(span.end))
            });
            count(history, span.clone()).saturating_sub(anyway)
        };
        impact.requests = work(History::requests_in);
        impact.cache_rebuilds = work(History::warm_ups_in);
        impact
    }

    /// If the group was still forming at `from`: how that goes on without the events, and until when.
    fn forming_after(&self, group: GroupId, from: Millis) -> Option<(&History, Millis)> {
        let quiet = match self.outcome().skips_events() {
            true => self,
            false => self.without_events(group)?,
        };
        let formed = quiet.outcome().tally(group).formed.unwrap_or(quiet.end());
        // The last member still has its offsets to fetch.
        (formed > from).then(|| (quiet.history(group), formed + SECOND))
    }
}

impl Impact {
    fn add_gaps(
        &mut self,
        history: &History,
        frame: &Frame,
        span: Range<Millis>,
        forming: Option<(&History, Millis)>,
    ) {
        let is_part_of_forming = |partition: Partition, gap: &Range<Millis>| {
            forming.is_some_and(|(quiet, formed)| {
                let ends_alike = |other: &Range<Millis>| other.end.min(span.end) == gap.end;
                let mut anyway = quiet.gaps(partition, formed);
                anyway.push(quiet.unowned(partition, formed));
                gap.end <= formed
                    && anyway
                        .iter()
                        .any(|it| it.start == gap.start && ends_alike(it))
            })
        };
        let wanted = frame.partitions.iter().filter(|it| it.is_wanted);
        let deleted = history
            .once_owned()
            .filter(|it| frame.partition(*it).is_none());
        for partition in wanted.map(|it| it.partition).chain(deleted) {
            let length = |gap: Range<Millis>| match is_part_of_forming(partition, &gap) {
                true => 0,
                false => gap.end.saturating_sub(gap.start.max(span.start)),
            };
            let unowned = length(history.unowned(partition, span.end));
            self.unowned += unowned;
            self.longest_gap = self.longest_gap.max(unowned);
            history.visit_gaps(partition, span.end, &mut |gap| {
                let unread = length(gap);
                self.unread += unread;
                self.longest_gap = self.longest_gap.max(unread);
            });
        }
    }

    pub fn get(&self, measure: Measure) -> u64 {
        match measure {
            Measure::LongestWait => self.max_wait,
            Measure::Duplicates => self.duplicates,
            Measure::Skipped => self.skipped,
            Measure::OutOfOrder => self.out_of_order,
            Measure::LongestGap => self.longest_gap,
            Measure::Unread => self.unread + self.unowned,
            Measure::PeakLag => self.max_lag,
            Measure::Errors => self.errors,
            Measure::Rebalances => self.rebalances,
            Measure::Moves => self.moved,
            Measure::Revoked => self.revoked,
            Measure::CacheRebuilds => self.cache_rebuilds,
            Measure::Requests => self.requests,
        }
    }
}

/// One of the costs. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    LongestWait,
    Duplicates,
    Skipped,
    OutOfOrder,
    LongestGap,
    /// Summed over partitions, with or without an owner.
    Unread,
    PeakLag,
    Errors,
    Rebalances,
    Moves,
    Revoked,
    CacheRebuilds,
    Requests,
}

impl Measure {
    /// Those that a person can picture come first.
    pub const ALL: &[Self] = &[
        Self::LongestWait,
        Self::Duplicates,
        Self::Skipped,
        Self::OutOfOrder,
        Self::LongestGap,
        Self::Unread,
        Self::PeakLag,
        Self::Errors,
        Self::Rebalances,
        Self::Moves,
        Self::Revoked,
        Self::CacheRebuilds,
        Self::Requests,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::LongestWait => "wait",
            Self::Duplicates => "duplicates",
            Self::Skipped => "skipped",
            Self::OutOfOrder => "out-of-order",
            Self::LongestGap => "gap",
            Self::Unread => "unread",
            Self::PeakLag => "lag",
            Self::Errors => "errors",
            Self::Rebalances => "rebalances",
            Self::Moves => "moves",
            Self::Revoked => "revoked",
            Self::CacheRebuilds => "caches",
            Self::Requests => "requests",
        }
    }

    /// Whether it is in milliseconds, as opposed to a count.
    pub fn is_time(self) -> bool {
        matches!(self, Self::LongestWait | Self::LongestGap | Self::Unread)
    }
}
