//! The consumer settings that matter to rebalancing, under Kafka's names.

use std::fmt;

use crate::import::facts::known_strategy;
use crate::import::valid;
use crate::model::time;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Name,
    Millis,
    Count,
    Flag,
    Reset,
    Protocol,
    List,
}

pub(super) const KEYS: &[(&str, Kind)] = &[
    ("group.id", Kind::Name),
    ("group.instance.id", Kind::Name),
    ("group.protocol", Kind::Protocol),
    ("group.remote.assignor", Kind::Name),
    ("partition.assignment.strategy", Kind::List),
    ("session.timeout.ms", Kind::Millis),
    ("heartbeat.interval.ms", Kind::Millis),
    ("max.poll.interval.ms", Kind::Millis),
    ("max.poll.records", Kind::Count),
    ("enable.auto.commit", Kind::Flag),
    ("auto.commit.interval.ms", Kind::Millis),
    ("auto.offset.reset", Kind::Reset),
    ("metadata.max.age.ms", Kind::Millis),
];

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A count, or milliseconds.
    Number(u64),
    Flag(bool),
    Text(String),
    List(Vec<String>),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(items) => items.join(", ").fmt(f),
        }
    }
}

/// How a consumer's settings are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Dialect {
    /// The Java client's own.
    #[default]
    Properties,
    Librdkafka,
    SpringProperties,
    SpringYaml,
}

impl Dialect {
    pub const ALL: &[Self] = &[
        Self::Properties,
        Self::SpringYaml,
        Self::SpringProperties,
        Self::Librdkafka,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Properties => "properties",
            Self::Librdkafka => "librdkafka",
            Self::SpringProperties => "spring-properties",
            Self::SpringYaml => "spring-yaml",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.name() == name)
    }

    pub fn is_spring(self) -> bool {
        matches!(self, Self::SpringProperties | Self::SpringYaml)
    }
}

/// The settings that were stated.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    /// With how closely Spring binds each to the consumer, if it came from Spring.
    values: Vec<(&'static str, Value, Option<u8>)>,
    /// Settings whose value is only known when the application runs.
    pub(in crate::import) unresolved: Vec<&'static str>,
    pub(in crate::import) dialect: Option<Dialect>,
    /// Spring's consumers in one process.
    pub(in crate::import) concurrency: Option<u32>,
    /// When Spring commits.
    pub(in crate::import) ack_mode: Option<&'static str>,
    /// A running consumer printed them, defaults and all.
    pub(in crate::import) is_logged: bool,
}

impl Config {
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.values.iter().map(|(key, value, _)| (*key, value))
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.iter().find(|it| it.0 == key).map(|it| it.1)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        match self.get(key)? {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn dialect(&self) -> Option<Dialect> {
        self.dialect
    }

    pub(in crate::import) fn is_empty(&self) -> bool {
        self.values.is_empty() && self.unresolved.is_empty() && self.dialect.is_none()
    }

    /// The later value wins, unless Spring prefers the earlier one.
    pub(in crate::import) fn set(&mut self, key: &'static str, value: Value, rank: Option<u8>) {
        match self.values.iter_mut().find(|it| it.0 == key) {
            Some(known) if rank.is_some() && known.2 > rank => {}
            Some(known) => *known = (key, value, rank),
            None => self.values.push((key, value, rank)),
        }
    }

    pub(in crate::import) fn overlay(&mut self, later: &Self) {
        for (key, value, rank) in &later.values {
            self.set(key, value.clone(), *rank);
        }
        for key in &later.unresolved {
            if !self.unresolved.contains(key) {
                self.unresolved.push(key);
            }
        }
        self.dialect = self.dialect.max(later.dialect);
        self.ack_mode = later.ack_mode.or(self.ack_mode);
        self.is_logged |= later.is_logged;
        self.concurrency = later.concurrency.or(self.concurrency);
    }
}

impl Kind {
    /// Never quotes the text, which may have run into a password.
    pub fn read(self, text: &str) -> Result<Value, &'static str> {
        let lower = text.to_ascii_lowercase();
        let word = |word: &str| Ok(Value::Text(word.to_owned()));
        match (self, lower.as_str()) {
            (Self::Name, _) if valid::is_name(text) => word(text),
            (Self::Name, _) => Err("a name of one word"),
            (Self::Millis, _) => count(&lower)
                .or(millis(&lower))
                .map(Value::Number)
                .ok_or("milliseconds, such as 45000, or a time such as 45s"),
            (Self::Count, _) => count(&lower).map(Value::Number).ok_or("a whole number"),
            (Self::Flag, "true" | "yes" | "on" | "1") => Ok(Value::Flag(true)),
            (Self::Flag, "false" | "no" | "off" | "0") => Ok(Value::Flag(false)),
            (Self::Flag, _) => Err("true or false"),
            (Self::Reset, "earliest" | "smallest" | "beginning") => word("earliest"),
            (Self::Reset, "latest" | "largest" | "end") => word("latest"),
            (Self::Reset, "none" | "error") => word("none"),
            (Self::Reset, _)
                if lower
                    .strip_prefix("by_duration:")
                    .and_then(millis)
                    .is_some() =>
            {
                word(text)
            }
            (Self::Reset, _) => Err("earliest, latest, none or by_duration:PT1H"),
            (Self::Protocol, "classic" | "consumer") => word(&lower),
            (Self::Protocol, _) => Err("classic or consumer"),
            (Self::List, _) => assignors(text)
                .map(Value::List)
                .ok_or("assignors, with commas between them"),
        }
    }
}

/// A number as programs write it: `45000`, `45_000`, `45000L` or `45 * 1000`.
fn count(text: &str) -> Option<u64> {
    let factor = |text: &str| {
        let digits = text.trim().trim_end_matches('l').replace('_', "");
        digits
            .strip_suffix(".0")
            .unwrap_or(&digits)
            .parse::<u64>()
            .ok()
    };
    let product = text
        .split('*')
        .try_fold(1, |so_far: u64, it| so_far.checked_mul(factor(it)?));
    product.filter(|it| *it <= i32::MAX as u64)
}

/// Spring's `45s`, or ISO 8601, whose letters for days and less are the same.
fn millis(text: &str) -> Option<u64> {
    let plain = text.strip_prefix('p').map(|period| period.replace('t', ""));
    time::parse_millis(plain.as_deref().unwrap_or(text))
        .ok()
        .filter(|it| *it <= i32::MAX as u64)
}

fn assignors(text: &str) -> Option<Vec<String>> {
    let items = text
        .strip_prefix('[')
        .map_or(Some(text), |it| it.strip_suffix(']'))?
        .split(',');
    let names = items.map(|item| {
        item.trim_matches([' ', '"', '\''])
            .trim_start_matches("class ")
            .trim()
    });
    let checked = |name: &str| match known_strategy(name) {
        None if valid::is_class(name) => Some(name.to_owned()),
        None => valid::is_name(name).then(|| "custom".to_owned()),
        Some(_) => Some(name.to_owned()),
    };
    names.filter(|name| !name.is_empty()).map(checked).collect()
}
