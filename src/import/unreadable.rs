//! Why a text cannot be read. The wording is in `static/text/en/import-notes.ftl`.

use std::fmt;

use crate::problem::{on_line, worded};
use crate::wording::Message;

/// It never quotes the text, which may hold passwords and hosts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unreadable {
    /// The text's place among those given.
    pub source: usize,
    pub line: Option<u32>,
    pub expected: Expected,
}

impl Unreadable {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        on_line(self.line, self.expected.message())
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&super::wording::in_english(self.message()))
    }
}

impl std::error::Error for Unreadable {}

worded! {
    /// What should have been there.
    pub enum Expected {
        FewerBytes(most: usize) = "unreadable-fewer-bytes",
        FewerLines(most: usize) = "unreadable-fewer-lines",
        FewerGroups(most: usize) = "unreadable-fewer-groups",
        FewerWorkloads(most: usize) = "unreadable-fewer-workloads",
        Anything = "unreadable-anything",
        ToolFailed = "unreadable-tool-failed",
        EmptyManifest = "unreadable-empty-manifest",
        Template = "unreadable-template",
        Yaml = "unreadable-yaml",
        Json = "unreadable-json",
        Header = "unreadable-header",
        Heading(column: &'static str) = "unreadable-heading",
        FewerCells(count: usize) = "unreadable-fewer-cells",
        PartitionUnder { column: &'static str, limit: u32 } = "unreadable-partition-under",
        FigureUnder(column: &'static str) = "unreadable-figure-under",
        CountUnder(column: &'static str) = "unreadable-count-under",
        TopicUnder(column: &'static str) = "unreadable-topic-under",
        AssignmentUnder(column: &'static str) = "unreadable-assignment-under",
        FlagUnder(column: &'static str) = "unreadable-flag-under",
        BrokerUnder(column: &'static str) = "unreadable-broker-under",
        StateUnder(column: &'static str) = "unreadable-state-under",
        ValueUnder(column: &'static str) = "unreadable-value-under",
        TopicName = "unreadable-topic-name",
        PartitionsAfter { label: &'static str, most: u32 } = "unreadable-partitions-after",
        StateAfter(label: String) = "unreadable-state-after",
        CountAfter(label: String) = "unreadable-count-after",
        NumberAfter(label: String) = "unreadable-number-after",
        NameFor(key: &'static str) = "unreadable-name-for",
        TimeFor(key: &'static str) = "unreadable-time-for",
        CountFor(key: &'static str) = "unreadable-count-for",
        CountBetween { key: &'static str, least: u64, most: u64 } = "unreadable-count-between",
        PortionFor(key: &'static str) = "unreadable-portion-for",
        EitherFor { key: &'static str, one: &'static str, other: &'static str } = "unreadable-either-for",
        FlagFor(key: &'static str) = "unreadable-flag-for",
        ResetFor(key: &'static str) = "unreadable-reset-for",
        ProtocolFor(key: &'static str) = "unreadable-protocol-for",
        AssignorsFor(key: &'static str) = "unreadable-assignors-for",
    }
}
