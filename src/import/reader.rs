//! Walks through a text, and hands each line to the reader of its kind.

use std::collections::BTreeMap;

use super::lines::{self, Line, after, first_word, quoted};
use super::reading::Pace;
use super::seen::SeenGroup;
use super::settings::{Collector, Consumers};
use super::table::{Column, Header, Tables};
use super::valid::is_kafka_name;
use super::{Expected, Place, Reason, Skipped, State, Unreadable, inert};
use crate::scenario::limits;

/// More than these are seldom separate mistakes.
const MOST_PROBLEMS: usize = 20;

/// In lines.
const LONGEST_COMMAND: usize = 12;

const SUMMARY_KEYS: &[&str] = &[
    "GROUP",
    "COORDINATOR",
    "COORDINATOR-NODE",
    "COORDINATOR-PARTITION",
    "TYPE",
    "STATE",
    "BALANCER",
    "MEMBERS",
    "TOTAL-LAG",
];

/// Everything that the texts have held so far.
#[derive(Default)]
pub(super) struct Reader {
    /// Output that names no group is under the empty name.
    pub groups: BTreeMap<String, SeenGroup>,
    pub topics: BTreeMap<String, u32>,
    settings: Collector,
    pub log: Log,
    /// The group that the last command or heading named.
    group: String,
    has_read: bool,
    /// Whether the text is rpk's for certain, so that its keys count in any case.
    is_rpks: bool,
    /// The width at which the text may have been wrapped.
    width: usize,
}

/// What became of the lines that gave no facts.
#[derive(Default)]
pub(super) struct Log {
    pub source: usize,
    pub skipped: Vec<Skipped>,
    pub problems: Vec<Unreadable>,
}

impl Log {
    pub fn place(&self, line: u32) -> Place {
        Place {
            source: self.source,
            line,
        }
    }

    pub fn skip(&mut self, line: u32, reason: Reason) {
        self.skip_at(self.place(line), reason);
    }

    pub fn skip_at(&mut self, Place { source, line }: Place, reason: Reason) {
        self.skipped.push(Skipped {
            source,
            first: line,
            last: line,
            reason,
        });
    }

    pub fn refuse(&mut self, line: u32, expected: Expected) {
        self.refuse_at(self.place(line), expected);
    }

    pub fn refuse_at(&mut self, place: Place, expected: Expected) {
        if !self.is_full() {
            self.problems.push(Unreadable {
                source: place.source,
                line: Some(place.line),
                expected,
            });
        }
    }

    /// Puts all in the order of the texts, and joins skipped lines that follow each other.
    fn tidy(&mut self) {
        self.problems.sort_by_key(|it| (it.source, it.line));
        self.skipped.sort_by_key(|it| (it.source, it.first));
        self.skipped.dedup_by(|next, run| {
            let is_same = next.first == run.last;
            let goes_on = next.first == run.last + 1 && next.reason == run.reason;
            let joins = next.source == run.source && (is_same || goes_on);
            if joins {
                run.last = next.last;
            }
            joins
        });
    }

    fn is_full(&self) -> bool {
        self.problems.len() >= MOST_PROBLEMS
    }
}

impl Reader {
    pub async fn read(&mut self, source: usize, name: &str, text: &str, pace: &mut Pace) {
        let (mut lines, problems) = (lines::split(text, pace).await, self.log.problems.len());
        (self.log.source, self.has_read) = (source, false);
        inert::blank(&mut lines, &mut self.log);
        self.settings.start_source(name);
        self.is_rpks = lines
            .iter()
            .any(|it| first_word(&it.text).0.eq_ignore_ascii_case("balancer"));
        self.width = lines.iter().map(Line::width).max().unwrap_or(0);
        if lines
            .iter()
            .filter(|it| it.width() == self.width)
            .nth(1)
            .is_none()
        {
            self.width = usize::MAX;
        }
        // After `sort`, rows may come before the line that names their group.
        self.group = only_group_named(&lines, self.is_rpks, pace)
            .await
            .unwrap_or_default()
            .to_owned();
        let (mut tables, mut at) = (Tables::of(&lines, pace).await, 0);
        while at < lines.len() && !self.log.is_full() {
            pace.count(&lines[at], 4).await;
            at += self.step(&mut tables, &lines[at..], pace).await;
        }
        self.has_read |= self.settings.end_source();
        if !self.has_read && self.log.problems.len() == problems {
            self.refuse_whole(&lines);
        }
    }

    pub fn finish(&mut self) -> Consumers {
        if let Some(place) = self.settings.has_only_manifests()
            && self.groups.is_empty()
            && self.topics.is_empty()
        {
            match self.settings.manifests.template {
                Some(template) => self.log.refuse_at(template, Expected::Template),
                None => self.log.refuse_at(place, Expected::EmptyManifest),
            }
        }
        let consumers = std::mem::take(&mut self.settings).finish(&mut self.log);
        self.log.tidy();
        consumers
    }

    fn refuse_whole(&mut self, lines: &[Line]) {
        let failure = lines
            .iter()
            .find(|it| it.text.trim_start().starts_with("Error:"));
        let first = lines.iter().find(|it| !it.is_blank() && !it.is_command());
        let expected = match failure {
            Some(_) => Expected::ToolFailed,
            None => Expected::Anything,
        };
        self.log
            .refuse(failure.or(first).map_or(1, |it| it.number), expected);
    }

    /// Reads whatever starts at the first line, and says how many lines that took.
    async fn step(&mut self, tables: &mut Tables, lines: &[Line], pace: &mut Pace) -> usize {
        let line = &lines[0];
        if let Some(used) = self.settings.take_block(lines, &mut self.log) {
            return used;
        }
        // An idle member's row may be nothing but dashes before it wraps.
        if !line.text.contains(char::is_alphanumeric) && first_word(&line.text).0 != "-" {
            // A rule, a bracket, or dots in place of rows.
            self.settings.take_marks(lines);
            if line.text.contains(['…', '.']) {
                self.log.skip(line.number, Reason::Other);
            }
            return 1;
        }
        if let Some(used) = tables.open(lines, &mut self.log, pace).await {
            return used;
        }
        if self.notice(line) || self.topic(line) || self.summary(line) {
            self.has_read = true;
            return 1;
        }
        if let Some((header, row, used)) = tables.row(lines, &self.group) {
            let name = row.text(Column::Group).unwrap_or(&self.group);
            self.groups.entry(name.to_owned()).or_default().take(
                header,
                &row,
                self.log.place(line.number),
            );
            self.has_read = true;
            return used;
        }
        if line.is_command() {
            tables.interrupt();
        }
        if let Some(name) = group_in_command(&self.whole_command(lines)) {
            self.group = name.to_owned();
        }
        if let Some(used) = self.settings.take_line(lines, &mut self.log) {
            return used;
        }
        match tables.complaint(line, &self.group) {
            Some(expected) => self.log.refuse(line.number, expected),
            None if line.is_command() => self.log.skip(line.number, Reason::Command),
            None if line.is_message() => self.log.skip(line.number, Reason::Message),
            None => self.log.skip(line.number, Reason::Other),
        }
        1
    }

    /// The first line, with those that a terminal or a backslash continues it on.
    fn whole_command(&self, lines: &[Line]) -> String {
        let mut text = lines[0].text.clone();
        for at in 1..lines.len().min(LONGEST_COMMAND) {
            let is_wrapped =
                at == 1 && lines[0].width() == self.width && Header::read(&lines[1..]).is_none();
            if text.ends_with('\\') {
                text.pop();
            } else if !is_wrapped {
                break;
            }
            text.push_str(&lines[at].text);
        }
        text
    }

    /// `Consumer group 'x' has no active members.`, or `is rebalancing.`
    fn notice(&mut self, line: &Line) -> bool {
        let Some((name, state)) = notice(line) else {
            return false;
        };
        self.group = name.to_owned();
        self.groups.entry(name.to_owned()).or_default().state = Some(state);
        true
    }

    /// A line of `kafka-topics --describe`.
    fn topic(&mut self, line: &Line) -> bool {
        let field = |name| after(&line.text, name).map(|rest| first_word(rest).0);
        let Some(name) = field("topic:") else {
            return false;
        };
        let (count, number) = (field("partitioncount:"), field("partition:"));
        let is_of_the_tool = count.is_some() || (number.is_some() && field("leader:").is_some());
        let is_cut_short = number.is_some() && first_word(&line.text).0.starts_with("Topic:");
        if !(is_of_the_tool || is_cut_short) || count == Some("") || line.is_message() {
            return false;
        }
        let partitions = match count {
            Some(count) => count.parse().ok(),
            None => number.and_then(|it| it.parse::<u32>().ok()?.checked_add(1)),
        };
        match partitions.filter(|it| (1..=limits::PARTITIONS).contains(it)) {
            Some(partitions) if is_kafka_name(name) => {
                let known = self.topics.entry(name.to_owned()).or_default();
                *known = partitions.max(*known);
            }
            Some(_) => self.log.refuse(line.number, Expected::TopicName),
            None => {
                let label = count.map_or("Partition", |_| "PartitionCount");
                let most = limits::PARTITIONS;
                self.log
                    .refuse(line.number, Expected::PartitionsAfter { label, most });
            }
        }
        true
    }

    fn summary(&mut self, line: &Line) -> bool {
        let Some((key, value)) = summary(line, self.is_rpks) else {
            return false;
        };
        if key == "GROUP" {
            self.group = value.to_owned();
        }
        let group = self.groups.entry(self.group.clone()).or_default();
        if let Err(expected) = group.take_summary(key, value, self.log.place(line.number)) {
            self.log.refuse(line.number, expected);
        }
        true
    }
}

fn notice(line: &Line) -> Option<(&str, State)> {
    let (name, rest) = quoted(after(&line.text, "consumer group ")?.trim_start())?;
    let states = [
        ("no active members", State::Empty),
        ("is rebalancing", State::Rebalancing),
    ];
    let (_, state) = states
        .into_iter()
        .find(|(words, _)| after(rest, words).is_some())?;
    Some((name, state))
}

/// A line of the block that `rpk group describe` starts with.
fn summary(line: &Line, is_rpks: bool) -> Option<(&'static str, &str)> {
    let (word, value) = first_word(&line.text);
    let key = SUMMARY_KEYS
        .iter()
        .find(|key| **key == word || (is_rpks && key.eq_ignore_ascii_case(word)))?;
    // "Group describe:" is a remark, and "GROUP STATE" the header of a list.
    let value = value.trim();
    let is_value = !value.contains([' ', '=']) && !value.ends_with(':') && value != "STATE";
    (is_value && (!value.is_empty() || *key == "BALANCER")).then_some((key, value))
}

/// The group that a command asks about: empty if a shell variable hides it.
fn group_in_command(text: &str) -> Option<&str> {
    let markers = ["--group ", "--group=", " -group ", "rpk group describe "];
    let rest = markers
        .iter()
        .find_map(|marker| after(text, marker))?
        .trim_start();
    let name = quoted(rest).map_or(
        first_word(rest)
            .0
            .split([';', '|', '&', '>', '"', '\''])
            .next()?,
        |it| it.0,
    );
    Some(if name.starts_with(['$', '%', '<', '-', '\\']) {
        ""
    } else {
        name
    })
}

async fn only_group_named<'a>(
    lines: &'a [Line],
    is_rpks: bool,
    pace: &mut Pace,
) -> Option<&'a str> {
    let mut first = None;
    for line in lines {
        pace.count(line, 1).await;
        let heading = summary(line, is_rpks)
            .filter(|(key, _)| *key == "GROUP")
            .map(|it| it.1);
        let named = heading
            .or(notice(line).map(|it| it.0))
            .or(group_in_command(&line.text));
        if named.is_some_and(|name| *first.get_or_insert(name) != name) {
            return None;
        }
    }
    first
}
