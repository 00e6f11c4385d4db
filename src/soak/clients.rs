//! Which of the settings each client is given.

use super::dice::Row;
use crate::model::Client;

pub(super) struct Library {
    pub client: Client,
    /// Choices with any of these words are left out.
    pub avoids: &'static [&'static str],
    pub fields: &'static [Row],
    /// For any layer but the group's.
    pub switches: &'static [Row],
    pub config: &'static [Row],
    /// In place of the classic protocol's usual timeouts, if there are any.
    pub timeouts: &'static [Row],
    pub has_kip848: bool,
}

pub(super) const JAVA: Library = Library {
    client: Client::Java,
    avoids: &[],
    fields: &[],
    switches: &[],
    config: &[],
    timeouts: &[],
    has_kip848: true,
};

#[rustfmt::skip]
const LIBRDKAFKA: Library = Library {
    client: Client::Librdkafka,
    avoids: &[
        "assign", "background: 3", "strategy: sticky", "range, sticky", "by_duration", "reset: none",
        "max.poll.",
        // With racks, its cooperative-sticky can rebalance for ever, and reach the limits of a run.
        "client.rack",
    ],
    fields: &[(25, &["batch: 1", "batch: 20"])],
    switches: &[(50, &["client: java", "client: librdkafka"])],
    config: &[(25, &["enable.auto.offset.store: false"])],
    // It refuses a poll interval below the session timeout.
    timeouts: &[(75, &[
        "session.timeout.ms: 6000, heartbeat.interval.ms: 1000, max.poll.interval.ms: 6000",
        "session.timeout.ms: 10000, heartbeat.interval.ms: 3000, max.poll.interval.ms: 30000",
        "session.timeout.ms: 7000, heartbeat.interval.ms: 6000, max.poll.interval.ms: 10000",
    ])],
    has_kip848: true,
};

#[rustfmt::skip]
pub(super) const OTHERS: &[&Library] = &[
    &LIBRDKAFKA,
    &LIBRDKAFKA,
    &Library {
        client: Client::Spring,
        avoids: &["assign", "background: 3", "before-processing"],
        ..JAVA
    },
    &Library {
        client: Client::KafkaJs,
        avoids: &[
            "assign", "subscribe", "pattern", "background: 3", "before-processing", "async", "sticky",
            "range", "on_revoke", "warm_up", "wind_down", "static", "instance", "by_duration",
            "reset: none",
        ],
        has_kip848: false,
        ..JAVA
    },
    &Library {
        client: Client::Sarama,
        avoids: &[
            "assign", "pattern", "background: 3", "before-processing", "sync", "sticky", "on_revoke",
            "by_duration", "reset: none",
        ],
        switches: &[(50, &["client: java", "client: sarama"])],
        has_kip848: false,
        ..JAVA
    },
];
