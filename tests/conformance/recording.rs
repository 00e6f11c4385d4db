//! The format of a recording, which docs/conformance.md describes. The engine's runs are put in it too.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use rebalance_lab::log::Log;
use rebalance_lab::model::Millis;

#[derive(Clone, Debug)]
pub struct Line {
    pub at: Millis,
    /// A group, a consumer or a topic.
    pub subject: String,
    pub fact: String,
}

impl Line {
    pub fn kind(&self) -> &str {
        self.word(0)
    }

    pub fn word(&self, index: usize) -> &str {
        self.fact.split(' ').nth(index).unwrap_or_default()
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.at, self.subject, self.fact)
    }
}

/// What became of one group's records.
#[derive(Clone, Debug, Default)]
pub struct Counts {
    pub duplicates: u64,
    pub skipped: u64,
    /// Summed over partitions.
    pub committed: u64,
    /// Repeats included: by consumer, and by consumer and partition.
    pub processed: BTreeMap<String, u64>,
}

impl Counts {
    pub fn add_processed(&mut self, consumer: &str, partition: &str, records: u64) {
        for key in [consumer.to_owned(), format!("{consumer} from {partition}")] {
            *self.processed.entry(key).or_default() += records;
        }
    }
}

#[derive(Clone, Debug)]
pub struct Recording {
    pub lines: Vec<Line>,
}

impl Recording {
    pub fn read(text: &str) -> Self {
        let mut lines = text.lines();
        assert_eq!(lines.next(), Some("Kafka 4.4.0"), "not a recording");
        let line = |line: &str| {
            let mut parts = line.splitn(3, ' ');
            Some(Line {
                at: parts.next()?.parse().ok()?,
                subject: parts.next()?.to_owned(),
                fact: parts.next()?.to_owned(),
            })
        };
        let lines = lines.map(|it| line(it).unwrap_or_else(|| panic!("unreadable line: {it}")));
        Self {
            lines: lines.collect(),
        }
    }

    pub fn of_kind<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a Line> {
        self.lines.iter().filter(move |line| line.kind() == kind)
    }

    pub fn counts(&self, consumers: &[String], log: &Log) -> Counts {
        let is_ours = |line: &&Line| consumers.contains(&line.subject);
        let mut counts = Counts::default();
        let mut seen: BTreeMap<&str, BTreeSet<u64>> = BTreeMap::new();
        for line in self.of_kind("processed").filter(is_ours) {
            let (start, end) = line.word(2).split_once("..").unwrap();
            counts.add_processed(&line.subject, line.word(1), number(end) - number(start));
            for offset in number(start)..number(end) {
                let is_new = seen.entry(line.word(1)).or_default().insert(offset);
                counts.duplicates += u64::from(!is_new);
            }
        }
        // A gap counts as skipped once a later record of its partition has been processed.
        let gaps = |offsets: &BTreeSet<u64>| offsets.last().unwrap() + 1 - offsets.len() as u64;
        counts.skipped = seen.values().map(gaps).sum();

        let commits = self.of_kind("commits").filter(is_ours);
        // A commit that names a deleted topic still counts for the others.
        let is_accepted = |it: &&Line| matches!(it.word(1), "NONE" | "UNKNOWN_TOPIC_OR_PARTITION");
        let mut accepted: Vec<&Line> = commits.filter(is_accepted).collect();
        accepted.sort_by_key(|line| number(line.word(6)));
        let offsets = accepted.iter().flat_map(|line| line.word(2).split(','));
        let latest: BTreeMap<_, _> = offsets.filter_map(|it| it.split_once('=')).collect();
        let exists = |partition: &str| {
            partition
                .rsplit_once('-')
                .is_some_and(|it| log.find(it.0).is_some())
        };
        let existing = latest
            .into_iter()
            .filter(|(partition, _)| exists(partition));
        counts.committed = existing.map(|(_, offset)| number(offset)).sum();
        counts
    }
}

fn number(text: &str) -> u64 {
    text.parse().unwrap_or_else(|_| panic!("{text}: no number"))
}
