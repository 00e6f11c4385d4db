//! The consumer settings that matter to rebalancing, and the values that each may have.

use super::config::{Value, Wording};
use crate::import::Expected;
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

/// librdkafka's name for what the Java client calls `metadata.max.age.ms`.
pub(in crate::import) const REFRESH_INTERVAL: &str = "topic.metadata.refresh.interval.ms";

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
    ("enable.auto.offset.store", Kind::Flag),
    ("auto.commit.interval.ms", Kind::Millis),
    ("auto.offset.reset", Kind::Reset),
    ("metadata.max.age.ms", Kind::Millis),
    (REFRESH_INTERVAL, Kind::Millis),
];

impl Kind {
    pub fn read(self, text: &str) -> Option<Value> {
        let lower = text.to_ascii_lowercase();
        let word = |word: &str| Some(Value::Text(word.to_owned()));
        let is_by_duration = || (lower.strip_prefix("by_duration:").and_then(millis)).is_some();
        match (self, lower.as_str()) {
            (Self::Name, _) if valid::is_name(text) => word(text),
            (Self::Millis, _) => count(&lower).or(millis(&lower)).map(Value::Number),
            (Self::Count, _) => count(&lower).map(Value::Number),
            (Self::Flag, "true" | "yes" | "on" | "1") => Some(Value::Flag(true)),
            (Self::Flag, "false" | "no" | "off" | "0") => Some(Value::Flag(false)),
            (Self::Reset, "earliest" | "smallest" | "beginning") => word("earliest"),
            (Self::Reset, "latest" | "largest" | "end") => word("latest"),
            (Self::Reset, "none" | "error") => word("none"),
            (Self::Reset, _) if is_by_duration() => word(text),
            (Self::Protocol, "classic" | "consumer") => word(&lower),
            (Self::List, _) => assignors(text).map(Value::List),
            (Self::Name | Self::Flag | Self::Reset | Self::Protocol, _) => None,
        }
    }

    pub fn expected_for(self, key: &'static str) -> Expected {
        match self {
            Self::Name => Expected::NameFor(key),
            Self::Millis => Expected::TimeFor(key),
            Self::Count => Expected::CountFor(key),
            Self::Flag => Expected::FlagFor(key),
            Self::Reset => Expected::ResetFor(key),
            Self::Protocol => Expected::ProtocolFor(key),
            Self::List => Expected::AssignorsFor(key),
        }
    }

    /// Which clients take a valid value as it is written.
    pub fn wording(self, text: &str) -> Wording {
        let lower = text.to_ascii_lowercase();
        let mut items = text.split(',').map(str::trim).filter(|it| !it.is_empty());
        let librdkafkas = ["range", "roundrobin", "cooperative-sticky"];
        match (self, lower.as_str()) {
            (Self::Reset, "earliest" | "latest") => Wording::Common,
            (Self::Reset, word) if word == "none" || word.starts_with("by_") => Wording::Javas,
            (Self::Reset, _) => Wording::Librdkafkas,
            (Self::List, _) if items.clone().all(valid::is_class) => Wording::Javas,
            (Self::List, _) if items.all(|it| librdkafkas.contains(&it)) => Wording::Librdkafkas,
            (Self::List, _) if !text.starts_with('[') => Wording::Neithers,
            (Self::Millis, _) if count(&lower).is_none() => Wording::WithUnit,
            _ => Wording::Common,
        }
    }
}

/// A number as programs write it: `45000`, `45_000`, `45000L` or `45 * 1000`.
pub(super) fn count(text: &str) -> Option<u64> {
    let factor = |text: &str| {
        let digits = text.trim().trim_end_matches(['l', 'L']).replace('_', "");
        digits.strip_suffix(".0").unwrap_or(&digits).parse().ok()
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
