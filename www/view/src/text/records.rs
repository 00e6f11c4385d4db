//! The stage's words for records.

use std::cmp::Ordering;

use rebalance_lab::sim::{Activity, ConsumerFrame, Frame, PartitionFrame};

use super::status::{self, Pace};
use crate::runs::Scene;
use crate::runs::dots::{Dot, Tray};
use crate::words::format::{compact, rate};
use crate::words::{Key, Phrase, t};

fn counted(key: Key, records: u64) -> String {
    say!(key, n = Phrase::from(compact(records)).counting(records)).to_string()
}

pub fn scale(records: u64) -> String {
    counted("stage-scale", records)
}

pub fn waiting(records: u64) -> String {
    counted("stage-waiting", records)
}

/// Without a count, it only names them.
pub fn done_twice(records: u64, has_more_to_come: bool) -> String {
    match records {
        0 => t("stage-twice").to_owned(),
        _ if has_more_to_come => counted("stage-twice.so-far", records),
        _ => counted("stage-twice.counted", records),
    }
}

pub fn never_done(records: u64) -> String {
    match records {
        0 => t("stage-lost").to_owned(),
        _ => counted("stage-lost.counted", records),
    }
}

/// In full, and in brief.
pub fn repeated_in_tile(records: u64) -> [String; 2] {
    ["stage-twice.counted", "stage-twice.brief"].map(|key| counted(key, records))
}

pub fn lost_in_tile(records: u64) -> [String; 2] {
    ["stage-lost.counted", "stage-lost.brief"].map(|key| counted(key, records))
}

/// What is written to all topics together.
pub fn production(frame: &Frame) -> String {
    let topics = frame.log.topics();
    match topics.map(|(_, topic)| topic.rate().thousandths()).sum() {
        0 => t("stage-rate-none").to_owned(),
        slow @ 1..200 => {
            say!("stage-rate-slow", n = rate((slow * 60 + 50) / 100 * 100)).to_string()
        }
        fast @ 10_000_000.. => counted("stage-rate", fast / 1000),
        usual => say!("stage-rate", n = rate(usual)).to_string(),
    }
}

/// Its share of the topic in hundredths, if keys make that at least half as much again as an even one.
pub fn hot_share(frame: &Frame, partition: &PartitionFrame) -> Option<u64> {
    let (id, inflow) = (partition.partition, frame.log.inflow(partition.partition));
    let topic = frame.log.topic(id.topic);
    let all = topic.rate().thousandths();
    let is_hot = all > 0 && inflow * u64::from(topic.partitions) * 2 > all * 3;
    (is_hot && frame.log.has_keys(id.topic)).then(|| (inflow * 100 + all / 2) / all)
}

pub fn hot_in_tile(percent: u64) -> [String; 2] {
    ["stage-hot", "stage-hot.brief"].map(|key| counted(key, percent))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Growing,
    Draining,
}

impl Trend {
    pub fn word(self) -> &'static str {
        t(match self {
            Self::Growing => "stage-growing",
            Self::Draining => "stage-draining",
        })
    }
}

/// Where the pile of the partition at this place is going.
pub fn trend(scene: &Scene, place: usize) -> Option<Trend> {
    let (frame, partition) = (&scene.frame, &scene.frame.partitions[place]);
    let inflow = frame.log.inflow(partition.partition);
    let is_at_it = |consumer: &&ConsumerFrame| {
        let batch = consumer
            .batch
            .as_ref()
            .filter(|_| consumer.activity != Activity::Stalled);
        batch.is_some_and(|batch| batch.partition == partition.partition)
    };
    let owner = partition.owner.and_then(|id| frame.consumer(id));
    // One that shares its time between partitions turns to each too often to show.
    let (gets, does) = match owner.and_then(|it| Some((it, status::pace(scene, it, false)?))) {
        // One that is out of the group may work on, but all of that will be done again.
        _ if !partition.is_read && owner.as_ref().is_some_and(is_at_it) => return None,
        _ if !partition.is_read => (inflow, 0),
        Some((_, Pace::TooSlow { gets, does } | Pace::Swamped { gets, does })) => (gets, does),
        Some((owner, Pace::CatchingUp)) if is_at_it(&owner) || owner.owned.len() == 1 => (0, 1),
        _ => return None,
    };
    match gets.cmp(&does) {
        Ordering::Greater => Some(Trend::Growing),
        Ordering::Less => Some(Trend::Draining),
        Ordering::Equal => None,
    }
}

/// How many partitions nobody reads, if any.
pub fn unread_share(scene: &Scene) -> Option<String> {
    let wanted = scene.census().partitions.iter().filter(|it| it.is_wanted);
    let unread = wanted.clone().filter(|it| it.is_unread()).count();
    (unread > 0).then(|| say!("stage-unread-share", n = unread, all = wanted.count()).to_string())
}

/// The longest first.
pub fn tray_captions(tray: &Tray) -> impl Iterator<Item = String> {
    const PLAIN: [Key; 3] = ["stage-tray", "stage-tray.brief", "stage-tray.briefest"];
    let (keys, records): (&[Key], _) = match tray {
        _ if tray.lost > 0 => (
            &[
                "stage-lost.in-tray",
                "stage-lost.counted",
                "stage-lost.brief",
            ],
            tray.lost,
        ),
        _ if tray.dots.first().is_some_and(|dot| *dot != Dot::Fresh) => {
            (&["stage-twice.counted", "stage-twice.brief"], tray.repeated)
        }
        _ if tray.is_stranded => (
            &[
                "stage-tray.counted",
                "stage-tray.counted-brief",
                PLAIN[1],
                PLAIN[2],
            ],
            tray.records,
        ),
        _ if tray.being_repeated > 0 && tray.dots.is_empty() => {
            (&["stage-echoes", "stage-echoes.brief"], 0)
        }
        _ => (&PLAIN, 0),
    };
    keys.iter().map(move |key| counted(key, records))
}
