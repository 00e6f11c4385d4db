//! The shapes that a setting's or a field's value can have.

/// The schema, the TypeScript types and the page's forms each match on this.
/// As text, lists are separated by commas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Count {
        least: u64,
        most: u64,
    },
    /// One of Kafka's `.ms` settings: milliseconds, or a time with a unit.
    Millis {
        least: u64,
        most: u64,
    },
    /// With a unit.
    Time,
    /// Records a second.
    Rate,
    /// A count of pods, or a percentage of the replicas.
    Portion,
    Flag,
    Text,
    /// Of a consumer.
    Name,
    /// A name under Kafka's rule for topics.
    TopicName,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// Any text, with its usual values.
    Suggested(&'static [&'static str]),
    /// One of these words, or `by_duration:` with any period.
    OffsetReset(&'static [&'static str]),
    /// A list of topics' names.
    Topics,
    /// A list of strategies' names.
    Strategies,
    /// Topics with partition numbers.
    Partitions,
    /// A consumer's settings.
    Settings,
    /// Records over a whole topic, or for each partition.
    Backlog,
    /// Records' keys: a count, a list, or each key's weight.
    Keys,
    /// The racks of each partition's replicas.
    Racks,
}
