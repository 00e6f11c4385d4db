//! Who did which of a partition's records.

use std::cell::RefCell;
use std::ops::Range;

use rebalance_lab::ledger::MarkKind;
use rebalance_lab::model::{ConsumerId, Millis, Partition, SortedMap};
use rebalance_lab::sim::PartitionFrame;

use super::{Scene, Side};

/// Each takes a frame of its own, and the pictures show only a partition's latest records.
const MOST_HANDOVERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Done(ConsumerId),
    /// With who did it the second time.
    DoneTwice(ConsumerId),
    NeverDone,
}

/// Ranges of offsets, of which a later one overrules an earlier. Other records are still waiting.
pub struct WorkDone(pub Vec<(Range<u64>, Fate)>);

impl WorkDone {
    pub fn of(scene: &Scene, partition: &PartitionFrame) -> Self {
        let mut ranges = Vec::from_iter(done_so_far(partition));
        if !scene.side.is_crowd {
            let handovers = handovers(&scene.side, partition.partition, scene.frame.at);
            let earlier = |at| done_by(&scene.side, partition.partition, at);
            ranges.extend(handovers.take(MOST_HANDOVERS).filter_map(earlier));
        }
        let marks = scene.frame.marks.iter();
        for mark in marks.filter(|mark| mark.partition == partition.partition) {
            let Range { start, end } = mark.offsets;
            ranges.push(match mark.kind {
                MarkKind::Repeated { by, .. } => (start..end, Fate::DoneTwice(by)),
                // Those that were done after all are the first ones, since work goes in order.
                MarkKind::Skipped(_) => (end - mark.records..end, Fate::NeverDone),
            });
        }
        Self(ranges)
    }

    pub fn fate(&self, offset: u64) -> Option<Fate> {
        let found = self.0.iter().rfind(|(range, _)| range.contains(&offset));
        found.map(|(_, fate)| *fate)
    }
}

fn done_so_far(partition: &PartitionFrame) -> Option<(Range<u64>, Fate)> {
    Some((0..partition.processed, Fate::Done(partition.pioneer?)))
}

/// When another consumer began to read it, latest first.
fn handovers(side: &Side, partition: Partition, until: Millis) -> impl Iterator<Item = Millis> {
    let spans = side.history().spans(partition).rev();
    let pairs = spans.clone().zip(spans.skip(1));
    let changes = pairs.filter(|(later, earlier)| later.consumer != earlier.consumer);
    changes
        .map(|(later, _)| later.start)
        .filter(move |at| *at <= until)
}

fn done_by(side: &Side, partition: Partition, at: Millis) -> Option<(Range<u64>, Fate)> {
    let known = side.memo(
        (),
        RefCell::<SortedMap<Millis, Vec<PartitionFrame>>>::default,
    );
    let mut known = known.borrow_mut();
    let then = known.get_or_default(at);
    if then.is_empty() {
        *then = side.run.frame(side.group, at).partitions;
    }
    done_so_far(then.iter().find(|frame| frame.partition == partition)?)
}

#[cfg(test)]
mod tests {
    use rebalance_lab::model::GroupId;
    use rebalance_lab::scenario::Plan;

    use super::*;
    use crate::runs::Show;

    /// The fates of A1's records in order, each once, when C2 is gone and C1 has caught up.
    fn fates(settings: &str, event: &str) -> Vec<Fate> {
        let text = format!(
            "topics: {{ A: {{ partitions: 2, rate: 10, backlog: 3000 }} }}\n\
             groups: {{ g: {{ consumers: 2, strategy: range, processing: 20ms, {settings} }} }}\n\
             events: [{{ at: 17s, do: {event}, consumer: C2 }}]"
        );
        let plan = Plan::read(&text).unwrap();
        let show = Show::new(plan, GroupId(0), false, &Default::default()).unwrap();
        let scene = Scene::at(&show.sides[0], 300_000.0);
        let partition = &scene.frame.partitions[1];
        let done = WorkDone::of(&scene, partition);
        let mut fates = Vec::from_iter((0..partition.processed).filter_map(|it| done.fate(it)));
        fates.dedup();
        fates
    }

    #[test]
    fn work_keeps_the_colour_of_who_did_it() {
        let [c1, c2] = [0, 1].map(ConsumerId::from_index);
        let (before, after) = (Fate::Done(c2), Fate::Done(c1));
        assert_eq!(fates("commit: sync", "stop"), [before, after]);
        let repeated = Fate::DoneTwice(c1);
        assert_eq!(fates("commit: sync", "kill"), [before, repeated, after]);
        let lost = fates("commit: before-processing", "kill");
        assert_eq!(lost, [before, Fate::NeverDone, after]);
    }
}
