//! The stage's words for records.

use rebalance_lab::sim::{Frame, PartitionFrame};

use crate::runs::dots::Tray;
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
pub fn done_twice(records: u64) -> String {
    match records {
        0 => t("stage-twice").to_owned(),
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

/// Whether keys send it at least half as much again as its share of the topic.
pub fn is_hot(frame: &Frame, partition: &PartitionFrame) -> bool {
    let id = partition.partition;
    let topic = frame.log.topic(id.topic);
    let if_all_were_so = frame.log.inflow(id) * u64::from(topic.partitions);
    frame.log.has_keys(id.topic) && if_all_were_so * 2 > topic.rate().thousandths() * 3
}

/// The longest first.
pub fn tray_captions(tray: &Tray, is_repeating: bool) -> impl Iterator<Item = String> {
    let (keys, records): (&[Key], _) = match tray {
        _ if is_repeating => (&["stage-twice.counted", "stage-twice.brief"], tray.repeated),
        _ if tray.is_stranded => (
            &[
                "stage-tray.counted",
                "stage-tray.counted-brief",
                "stage-tray.brief",
                "stage-tray.briefest",
            ],
            tray.records,
        ),
        _ => (
            &["stage-tray", "stage-tray.brief", "stage-tray.briefest"],
            0,
        ),
    };
    keys.iter().map(move |key| counted(key, records))
}
