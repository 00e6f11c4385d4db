//! Where every dot is: on its way to a partition, in a pile, on its way to a consumer, or in a tray.
//!
//! It follows from one frame's offsets and the time, and from nothing that was drawn before. A dot
//! arrives at the moment when its last record does, so those on their way are about to be written
//! or about to be done.

use std::ops::Range;

use rebalance_lab::ledger::{Mark, MarkKind, Skip};
use rebalance_lab::model::ConsumerId;
use rebalance_lab::sim::{Activity, ConsumerFrame, PartitionFrame};

use super::{Scale, Scene};

/// The steps from a partition to its consumer. A step is the scale's period, or one dot of a pile.
const LINK: f64 = 3.0;
/// How many steps before its arrival a dot can be seen coming from the producer.
const PIPE: f64 = 12.0;
const MOST_IN_PIPE: usize = 60;
/// Older marks are of records that were committed long ago.
const RECENT_MARKS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dot {
    Fresh,
    /// This consumer has done it before.
    Again(ConsumerId),
    Lost,
}

#[derive(Debug, Default, PartialEq)]
pub struct Dots {
    /// In the order of the frame's partitions.
    pub lanes: Vec<Lane>,
    pub streams: Vec<Stream>,
    /// In the order of the frame's consumers.
    pub trays: Vec<Tray>,
}

/// The dots that are in a partition, or coming to it.
#[derive(Debug, Default, PartialEq)]
pub struct Lane {
    /// How many steps each has yet to go. Between 0 and −1 it passes through without waiting.
    pub coming: Vec<f64>,
    /// The oldest first.
    pub pile: Vec<Dot>,
    pub lost: usize,
}

/// A consumer's hold on a partition.
#[derive(Debug, PartialEq)]
pub struct Stream {
    /// Their places in the frame.
    pub partition: usize,
    pub consumer: usize,
    pub is_flowing: bool,
    /// Each with the share of the way that it has gone.
    pub dots: Vec<(f64, Dot)>,
}

/// What a consumer has done, and no commit covers.
#[derive(Debug, Default, PartialEq)]
pub struct Tray {
    /// Those done twice first.
    pub dots: Vec<Dot>,
    pub records: u64,
    /// Of those, how many had been done before.
    pub repeated: u64,
    /// It can no longer commit them.
    pub is_stranded: bool,
    /// The dots of its work that another consumer is now doing again.
    pub being_repeated: usize,
    /// What it had committed and not done when its process ended. Then the dots are these.
    pub lost: u64,
}

/// One consumer's progress in one partition.
struct Reading<'a> {
    scene: &'a Scene,
    scale: Scale,
    consumer: &'a ConsumerFrame,
    partition: &'a PartitionFrame,
    /// Done, and not committed. The next record is at its end.
    done: Range<u64>,
    /// What it has repeated or is about to, and who had done that first.
    repeats: Vec<(Range<u64>, ConsumerId)>,
}

impl Dots {
    pub fn of(scene: &Scene, scale: Scale) -> Self {
        let frame = &scene.frame;
        let mut dots = Self::default();
        dots.trays.resize_with(frame.consumers.len(), Tray::default);
        for (place, partition) in frame.partitions.iter().enumerate() {
            let lane = dots.add_partition(scene, scale, place, partition);
            dots.lanes.push(lane);
        }
        for (tray, consumer) in dots.trays.iter_mut().zip(&frame.consumers) {
            if tray.dots.is_empty() {
                tray.lost = lost_by(scene, consumer);
                let crosses = tray.lost.div_ceil(scale.records).min(scale.pile as u64);
                tray.dots.resize(crosses as usize, Dot::Lost);
            }
        }
        dots
    }

    fn add_partition(
        &mut self,
        scene: &Scene,
        scale: Scale,
        place: usize,
        partition: &PartitionFrame,
    ) -> Lane {
        let mut waiting = scale.dots(partition.end - partition.waiting..partition.end);
        let (mut pile, mut lead) = (Vec::new(), 0.0);
        for (card, consumer) in scene.frame.consumers.iter().enumerate() {
            let reading = Reading::of(scene, scale, consumer, partition);
            let holds = consumer.activity.is_running()
                && consumer.owned.binary_search(&partition.partition).is_ok();
            if let Some(reading) = &reading {
                reading.fill(&mut self.trays[card]);
            } else if partition.next.is_none() && partition.pioneer == Some(consumer.id) {
                let left = uncommitted_from(scene, partition)..partition.processed;
                self.trays[card].strand(scale, left);
            } else if partition.to_repeat > 0 && partition.pioneer == Some(consumer.id) {
                let left = uncommitted_from(scene, partition)..partition.processed;
                self.trays[card].being_repeated += scale.at_least_one(left).count();
            }
            let flowing = reading.as_ref().filter(|it| it.is_flowing());
            let on_the_way = flowing.map(Reading::on_the_way).unwrap_or_default();
            if let Some(reading) = reading.as_ref().filter(|it| it.is_owner()) {
                let first_in_pile = reading.next_dot() + on_the_way.len() as u64;
                let again = (first_in_pile..).map(|dot| reading.look(dot));
                pile.extend(again.take_while(|dot| *dot != Dot::Fresh).take(scale.pile));
                waiting.start = waiting.start.max(first_in_pile + pile.len() as u64);
                lead = flowing.and_then(Reading::lead).unwrap_or(0.0);
            }
            if holds || flowing.is_some() {
                self.streams.push(Stream {
                    partition: place,
                    consumer: card,
                    is_flowing: flowing.is_some(),
                    dots: on_the_way,
                });
            }
        }
        pile.extend(waiting.take(2 * scale.pile).map(|_| Dot::Fresh));
        Lane {
            coming: coming(scene, scale, partition, lead),
            pile,
            lost: partition.skipped.div_ceil(scale.records) as usize,
        }
    }
}

/// With a `lead` in milliseconds, they come so much sooner, and go on to a consumer that keeps up.
fn coming(scene: &Scene, scale: Scale, partition: &PartitionFrame, lead: f64) -> Vec<f64> {
    let through = if lead > 0.0 { 1.0 } else { 0.0 };
    let steps = (partition.end / scale.records..).map_while(|dot| {
        let log = &scene.frame.log;
        let written = log.produced_at(partition.partition, scale.last_offset(dot))?;
        Some((written as f64 - lead - scene.time) / scale.period - through)
    });
    let near = steps.take_while(|steps| *steps < PIPE);
    near.filter(|steps| *steps > -through)
        .take(MOST_IN_PIPE)
        .collect()
}

fn recent_marks<'a>(
    scene: &'a Scene,
    partition: &'a PartitionFrame,
) -> impl Iterator<Item = &'a Mark> {
    let recent = scene.frame.marks.iter().rev().take(RECENT_MARKS);
    recent.filter(|mark| mark.partition == partition.partition)
}

fn lost_by(scene: &Scene, consumer: &ConsumerFrame) -> u64 {
    let (Activity::Killed(ended) | Activity::Stopped(ended)) = consumer.activity else {
        return 0;
    };
    let recent = scene.frame.marks.iter().rev().take(RECENT_MARKS);
    let its_own = recent.filter(|mark| match mark.kind {
        MarkKind::Skipped(Skip::CommittedFirst(by) | Skip::LeftInQueue(by)) => {
            by == consumer.id && mark.at >= ended
        }
        _ => false,
    });
    its_own.map(|mark| mark.records).sum()
}

/// Records that a reset passed over were never done, though no commit covers them yet.
fn uncommitted_from(scene: &Scene, partition: &PartitionFrame) -> u64 {
    let skips = recent_marks(scene, partition).filter(|it| matches!(it.kind, MarkKind::Skipped(_)));
    (skips.map(|mark| mark.offsets.end)).fold(partition.committed.unwrap_or(0), u64::max)
}

impl Tray {
    fn strand(&mut self, scale: Scale, offsets: Range<u64>) {
        self.is_stranded |= !offsets.is_empty();
        self.records += offsets.end.saturating_sub(offsets.start);
        let dots = scale.at_least_one(offsets).take(scale.pile);
        self.dots.extend(dots.map(|_| Dot::Fresh));
    }
}

impl<'a> Reading<'a> {
    /// For the owner once it has a position, and for anyone who works on without owning.
    fn of(
        scene: &'a Scene,
        scale: Scale,
        consumer: &'a ConsumerFrame,
        partition: &'a PartitionFrame,
    ) -> Option<Self> {
        let done = match &consumer.batch {
            _ if partition.owner == Some(consumer.id) => {
                uncommitted_from(scene, partition)..partition.next?
            }
            Some(batch) if batch.partition == partition.partition => batch.done.clone(),
            _ => return None,
        };
        let repeated = recent_marks(scene, partition).filter_map(|mark| match mark.kind {
            MarkKind::Repeated { by, first, .. } if by == consumer.id => {
                Some((mark.offsets.clone(), first))
            }
            _ => None,
        });
        let mut repeats: Vec<_> = repeated.collect();
        let limit = match (&consumer.batch, partition.owner == Some(consumer.id)) {
            (Some(batch), false) => {
                (partition.processed).min(done.end + batch.size - batch.finished)
            }
            _ => done.end + partition.to_repeat,
        };
        if let Some(first) = partition.pioneer.filter(|_| done.end < limit) {
            match repeats.first_mut() {
                Some((begun, _)) if begun.end == done.end => begun.end = limit,
                _ => repeats.insert(0, (done.end..limit, first)),
            }
        }
        Some(Self {
            scene,
            scale,
            consumer,
            partition,
            done,
            repeats,
        })
    }

    fn is_owner(&self) -> bool {
        self.partition.owner == Some(self.consumer.id)
    }

    fn is_at_work(&self) -> bool {
        let batch = self.consumer.batch.as_ref();
        batch.is_some_and(|batch| batch.partition == self.partition.partition)
            && self.consumer.activity != Activity::Stalled
    }

    fn is_flowing(&self) -> bool {
        (self.is_owner() && self.partition.is_read) || self.is_at_work()
    }

    fn next_dot(&self) -> u64 {
        self.done.end / self.scale.records
    }

    fn look(&self, dot: u64) -> Dot {
        let mut repeats = self.repeats.iter();
        let found =
            repeats.find(|(offsets, _)| self.scale.at_least_one(offsets.clone()).contains(&dot));
        found.map_or(Dot::Fresh, |(_, first)| Dot::Again(*first))
    }

    /// While it keeps up: how long before it is written a dot must leave the partition.
    fn lead(&self) -> Option<f64> {
        let delay = self.consumer.keeps_up_within? as f64;
        Some((LINK * self.scale.period - delay).max(1.0))
    }

    fn on_the_way(&self) -> Vec<(f64, Dot)> {
        let steps = (self.next_dot()..).map_while(|dot| Some((self.steps_left(dot)?, dot)));
        let near = steps.take_while(|(steps, _)| *steps <= LINK);
        near.take(MOST_IN_PIPE)
            .map(|(steps, dot)| (1.0 - steps.max(0.0) / LINK, self.look(dot)))
            .collect()
    }

    /// One that keeps up is paced by the producer, and any other by its own work.
    fn steps_left(&self, dot: u64) -> Option<f64> {
        let (scale, last) = (self.scale, self.scale.last_offset(dot));
        let log = &self.scene.frame.log;
        let written = log.produced_at(self.partition.partition, last)? as f64;
        if let Some(delay) = self.consumer.keeps_up_within {
            return Some((written + delay as f64 - self.scene.time) / scale.period);
        }
        let begun = self.consumer.batch.as_ref().filter(|_| self.is_at_work());
        let share = begun.map_or(0.0, |batch| {
            let Range { start, end } = batch.record;
            ((self.scene.time * 1000.0 - start as f64) / (end - start).max(1) as f64)
                .max(0.0)
                .min(1.0)
        });
        let by_work = ((last + 1 - self.done.end) as f64 - share) / scale.records as f64;
        // The slower it is than a usual partition's records come, the further apart its dots are.
        let for_a_dot = scale.records as f64 * 1e6 / self.consumer.config.capacity() as f64;
        let by_work = by_work * (for_a_dot / scale.period).max(1.0).min(LINK);
        Some(by_work.max((written - self.scene.time) / scale.period))
    }

    fn fill(&self, tray: &mut Tray) {
        let done = &self.done;
        tray.records += done.end.saturating_sub(done.start);
        tray.is_stranded |= !done.is_empty() && !self.consumer.is_entitled;
        for (offsets, _) in &self.repeats {
            tray.repeated +=
                (offsets.end.min(done.end)).saturating_sub(offsets.start.max(done.start));
        }
        for dot in self.scale.dots(done.clone()).take(self.scale.pile) {
            match self.look(dot) {
                Dot::Fresh => tray.dots.push(Dot::Fresh),
                again => tray.dots.insert(0, again),
            }
        }
    }
}
