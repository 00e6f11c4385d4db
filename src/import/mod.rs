//! A real group, from what Kafka's tools print about it and from its consumers' settings.
//!
//! [`read`] gives the [`Facts`]. A [`Draft`] adds what must be assumed, and is a scenario or a
//! [`WhatIf`]. [`advice`] says what an alternative gains and how to get there.

pub mod advice;
mod client;
mod clues;
mod draft;
mod facts;
mod ids;
mod inert;
mod json;
mod lines;
mod members;
mod origin;
mod reader;
mod seen;
mod settings;
mod table;
mod unreadable;
mod valid;
#[doc(hidden)]
pub mod wording;

pub use client::Client;
pub use draft::{Assumption, Draft, Edits, Flag, Note, Refusal, WhatIf};
pub use facts::{Facts, Group, State, Topic};
pub use members::Member;
pub use origin::{Basis, Guess, Origin, Place};
pub use settings::{Config, Dialect, Ignored, Mistake, Value};
pub use unreadable::{Expected, Unreadable};

/// Bytes over all the texts: enough for the rows of the most partitions that a scenario may have.
pub const INPUT_BYTES: usize = 32 << 20;
pub const INPUT_LINES: usize = 500_000;
/// Groups that are described, and groups that have settings.
pub const GROUPS: usize = 10_000;

/// Lines that gave no facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    pub source: usize,
    pub first: u32,
    pub last: u32,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    Command,
    /// A line of a log, or a tool's remark.
    Message,
    /// Settings for profiles that are not active.
    Profile,
    /// Settings of a producer, a broker or another consumer.
    OtherClient,
    Other,
}

impl Reason {
    pub fn name(self) -> &'static str {
        match self {
            Self::Command => "command",
            Self::Message => "message",
            Self::Profile => "profile",
            Self::OtherClient => "other-client",
            Self::Other => "other",
        }
    }
}

/// Reads any mix of tool output and settings. Where texts disagree, the later one wins.
pub fn read(texts: &[&str]) -> Result<Facts, Vec<Unreadable>> {
    read_files(&texts.iter().map(|text| ("", *text)).collect::<Vec<_>>())
}

/// As [`read`], with each text's file name before it. Spring's files, such as
/// `application-prod.yml`, then count as they do in Spring.
pub fn read_files(files: &[(&str, &str)]) -> Result<Facts, Vec<Unreadable>> {
    let too_much = |source, expected| {
        vec![Unreadable {
            source,
            line: None,
            expected,
        }]
    };
    let (mut bytes, mut lines) = (0, 0);
    for (source, (_, text)) in files.iter().enumerate() {
        bytes += text.len();
        if bytes > INPUT_BYTES {
            return Err(too_much(source, Expected::FewerBytes(INPUT_BYTES >> 20)));
        }
        lines += lines::pieces(text).take(INPUT_LINES + 1).count();
        if lines > INPUT_LINES {
            return Err(too_much(source, Expected::FewerLines(INPUT_LINES)));
        }
    }
    let mut reader = reader::Reader::default();
    for (source, (name, text)) in files.iter().enumerate() {
        reader.read(source, name, text);
        if reader.groups.len() > GROUPS {
            return Err(too_much(source, Expected::FewerGroups(GROUPS)));
        }
    }
    let consumers = reader.finish();
    if consumers.configs.len() > GROUPS {
        return Err(too_much(files.len() - 1, Expected::FewerGroups(GROUPS)));
    }
    if reader.log.problems.is_empty() {
        Ok(Facts::gather(reader, consumers))
    } else {
        Err(reader.log.problems)
    }
}
