//! The records that a rebalance has done twice, for as long as that goes on.

use rebalance_lab::model::{Millis, Partition, SortedSet};
use rebalance_lab::sim::{Frame, PartitionFrame};

use super::Outcome;
use crate::runs::{Scene, Side};

/// It is chosen once, at the episode's summary, so that it stays the same until the last repeat.
pub(super) fn of(scene: &Scene, episode: usize) -> Option<Outcome> {
    let (side, frame) = (&scene.side, &scene.frame);
    if frame.records.duplicates >= side.harm(episode).repeated_by_its_end {
        return None;
    }
    let summary = side.episodes[episode].reveal.end;
    let choose = || match frame.at == summary {
        true => at_summary(side, episode, frame),
        false => at_summary(side, episode, &side.run.frame(side.group, summary)),
    };
    Option::clone(&side.memo(episode, choose))
}

/// Only if the new owners' starting points account for all the repeats that the episode has.
fn at_summary(side: &Side, episode: usize, frame: &Frame) -> Option<Outcome> {
    let harm = side.harm(episode);
    let to_come: u64 = frame.partitions.iter().map(ahead).sum();
    if frame.records.duplicates + to_come != harm.repeated_by_its_end {
        return None;
    }
    let cause = side.episodes[episode].lead_in + 1;
    let (before, change) = (side.run.frame(side.group, cause), side.change(episode));
    // A busy consumer takes on its share only when it next polls.
    let heir = |partition: Partition| {
        let mut shares = change.after.iter();
        let found = shares.find(|(_, share)| share.contains(&partition));
        found.map(|(id, _)| *id)
    };
    let (mut who, mut partitions) = (SortedSet::new(), Vec::new());
    for now in &frame.partitions {
        let earlier = before.partition(now.partition);
        if now.duplicates + ahead(now) > earlier.map_or(0, |it| it.duplicates) {
            // Without one, it does not start from a commit.
            earlier?.committed?;
            // Repeats that were under way already are an earlier rebalance's.
            earlier.filter(|it| it.to_repeat == 0 || it.owner != now.owner)?;
            who.insert(now.owner.or_else(|| heir(now.partition))?);
            partitions.push(now.partition);
        }
    }
    Some(Outcome::Repeats {
        who: Vec::from_iter(who),
        partitions,
        records: harm.repeated,
    })
}

/// An owner that has no position yet will take the committed one.
fn ahead(partition: &PartitionFrame) -> u64 {
    match (partition.next, partition.committed) {
        (None, Some(committed)) => partition.processed.saturating_sub(committed),
        _ => partition.to_repeat,
    }
}

/// The earliest time at which the repeats that are being told can be over.
pub fn repeats_last_until(scene: &Scene) -> Option<Millis> {
    let (side, frame) = (&scene.side, &scene.frame);
    let episode = side.last_finished(frame.at)?;
    if side.story.beat_at(frame.at)?.at != side.episodes[episode].reveal.end {
        return None;
    }
    of(scene, episode)?;
    let time_for = |partition: &PartitionFrame| {
        let capacity = frame.consumer(partition.owner?)?.config.capacity();
        Some(ahead(partition).saturating_mul(1_000_000) / capacity.max(1))
    };
    Some(frame.at + frame.partitions.iter().filter_map(time_for).max()?)
}
