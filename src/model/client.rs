//! The client libraries, and one table of how they differ. docs/clients.md explains each column.

use std::fmt;
use std::str::FromStr;

use super::time::{MINUTE, SECOND};
use super::{CommitMode, Millis, RECORDS_IN_A_FETCH, Strategy};
use crate::problem::{Flaw, unknown};

/// The library that a consumer is written with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Client {
    #[default]
    Java,
    /// The Java client in a listener container.
    Spring,
    /// Also Confluent's clients for Python, Go, .NET and JavaScript, which are built on it.
    Librdkafka,
    KafkaJs,
    Sarama,
}

impl Client {
    pub const ALL: &[Self] = &[
        Self::Java,
        Self::Spring,
        Self::Librdkafka,
        Self::KafkaJs,
        Self::Sarama,
    ];
    pub(crate) const NAMES: &[&str] = &["java", "spring", "librdkafka", "kafkajs", "sarama"];

    /// The name in scenarios.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    #[doc(hidden)]
    pub fn profile(self) -> &'static ClientProfile {
        &PROFILES[self as usize]
    }
}

impl FromStr for Client {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        let is_meant = |client: &&Self| client.name().eq_ignore_ascii_case(text.trim());
        let found = Self::ALL.iter().find(is_meant).copied();
        found.ok_or_else(|| unknown(Flaw::UnknownClient, text, Self::NAMES))
    }
}

impl fmt::Display for Client {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Debug)]
#[non_exhaustive]
pub struct ClientProfile {
    pub strategies: &'static [Strategy],
    pub session_timeout: Millis,
    /// The default of `max.poll.interval.ms`, which is also the rebalance timeout.
    pub rebalance_timeout: Millis,
    pub batch: BatchSize,
    pub commit: CommitMode,
    pub auto_commit_interval: Millis,
    pub metadata_max_age: Millis,
    /// Settings that are refused unless they have one of these values, or else their default.
    pub limited: &'static [(&'static str, &'static [&'static str])],
    /// Settings that have no effect.
    pub ignored: &'static [&'static str],

    pub auto_commit: AutoCommit,
    pub heartbeats: Heartbeats,
    /// It leaves the group when its polls are too far apart.
    pub has_poll_interval: bool,
    /// Its own thread joins, retries refused joins, and notices when the session must have ended.
    pub manages_group_in_background: bool,
    /// Any member rejoins when partitions are added, and not only the leader.
    pub every_member_watches_topics: bool,
    /// Each partition has a thread of its own.
    pub reads_partitions_in_parallel: bool,
    /// It commits where a reset to `latest` has put it, before it has read anything.
    pub commits_reset_at_once: bool,
    /// After a commit that a rebalance refused, it commits again before it gives up partitions.
    pub retries_commit_on_revoke: bool,
    /// It unsubscribes before it closes, so under KIP-848 the listener also hears of a loss.
    pub unsubscribes_first: bool,
    /// The process goes on when one of its consumers fails.
    pub outlives_a_failure: bool,
    /// A refused commit can end its membership, without waiting for a heartbeat.
    pub heeds_refused_commits: bool,
    /// It tries to join once more under a member id that the coordinator has forgotten.
    pub keeps_unknown_id: bool,
    /// How long it waits to join again, after a new rebalance has cut its SyncGroup short.
    pub join_backoff: Millis,
}

/// Which setting says how many records the application gets at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BatchSize {
    /// `max.poll.records`, with this default.
    MaxPollRecords(u64),
    /// `batch`.
    AskedByApplication,
    One,
}

/// What makes the commits under `commit: auto`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutoCommit {
    /// poll(), for the records of earlier polls. Also before each rebalance.
    InPoll,
    /// A timer, for all that has been handed over. Also after the revoked callback.
    OfHandedOver,
    /// A timer, for all that has been processed. Also after the revoked callback.
    OfProcessed,
    /// The end of each partition's batch, so that `auto` is the same as `sync`.
    AfterBatch,
}

/// Who sends the classic protocol's heartbeats, and when the first of a generation goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heartbeats {
    /// A thread, from one interval after each join.
    AfterJoin,
    /// A thread, as soon as it has its assignment.
    AtSync,
    /// A thread, which keeps its rhythm through a rebalance.
    Steady,
    /// The thread that processes, when it has finished a record.
    BetweenRecords,
}

impl ClientProfile {
    /// Whether Kafka's own consumer does the work.
    pub fn is_java(&self) -> bool {
        self.auto_commit == AutoCommit::InPoll
    }

    pub fn commits_on_timer(&self) -> bool {
        matches!(
            self.auto_commit,
            AutoCommit::OfHandedOver | AutoCommit::OfProcessed
        )
    }

    pub fn heartbeats_between_records(&self) -> bool {
        self.heartbeats == Heartbeats::BetweenRecords
    }
}

pub(super) const JAVA_POLL_RECORDS: u64 = 500;
const STORE: &str = "enable.auto.offset.store";
const NO_ASSIGN: (&str, &[&str]) = ("assign", &[]);
const NO_BACKGROUND: (&str, &[&str]) = ("background", &[]);
const NO_PATTERN: (&str, &[&str]) = ("pattern", &[]);
const PLAIN_RESETS: (&str, &[&str]) = ("auto.offset.reset", &["latest", "earliest"]);

const JAVA: ClientProfile = ClientProfile {
    strategies: &[Strategy::Range, Strategy::CooperativeSticky],
    session_timeout: 45 * SECOND,
    rebalance_timeout: 5 * MINUTE,
    batch: BatchSize::MaxPollRecords(JAVA_POLL_RECORDS),
    commit: CommitMode::Auto,
    auto_commit_interval: 5 * SECOND,
    metadata_max_age: 5 * MINUTE,
    limited: &[],
    ignored: &["batch", STORE],
    auto_commit: AutoCommit::InPoll,
    heartbeats: Heartbeats::AfterJoin,
    has_poll_interval: true,
    manages_group_in_background: false,
    every_member_watches_topics: false,
    reads_partitions_in_parallel: false,
    commits_reset_at_once: false,
    retries_commit_on_revoke: false,
    unsubscribes_first: false,
    outlives_a_failure: false,
    heeds_refused_commits: true,
    keeps_unknown_id: false,
    join_backoff: 0,
};

/// In the order of [`Client::ALL`]. Each row has only what differs from Java.
static PROFILES: [ClientProfile; 5] = [
    JAVA,
    // Spring
    ClientProfile {
        commit: CommitMode::Sync,
        limited: &[
            NO_ASSIGN,
            NO_BACKGROUND,
            ("commit", &["auto", "sync", "async"]),
        ],
        commits_reset_at_once: true,
        retries_commit_on_revoke: true,
        unsubscribes_first: true,
        outlives_a_failure: true,
        ..JAVA
    },
    // librdkafka
    ClientProfile {
        strategies: &[Strategy::Range, Strategy::RoundRobin],
        batch: BatchSize::AskedByApplication,
        limited: &[NO_ASSIGN, NO_BACKGROUND, PLAIN_RESETS],
        ignored: &["max.poll.records"],
        auto_commit: AutoCommit::OfHandedOver,
        heartbeats: Heartbeats::Steady,
        manages_group_in_background: true,
        every_member_watches_topics: true,
        join_backoff: SECOND,
        ..JAVA
    },
    // KafkaJS
    ClientProfile {
        strategies: &[Strategy::RoundRobin],
        session_timeout: 30 * SECOND,
        rebalance_timeout: MINUTE,
        batch: BatchSize::MaxPollRecords(RECORDS_IN_A_FETCH),
        commit: CommitMode::Sync,
        limited: &[
            NO_ASSIGN,
            NO_BACKGROUND,
            NO_PATTERN,
            PLAIN_RESETS,
            ("commit", &["auto", "sync"]),
            ("commit_on_revoke", &[]),
            ("warm_up", &[]),
            ("wind_down", &[]),
            ("static", &[]),
            ("group.instance.id", &[]),
        ],
        ignored: &["batch", STORE, "auto.commit.interval.ms"],
        auto_commit: AutoCommit::AfterBatch,
        heartbeats: Heartbeats::BetweenRecords,
        has_poll_interval: false,
        every_member_watches_topics: true,
        join_backoff: 300,
        ..JAVA
    },
    // Sarama
    ClientProfile {
        strategies: &[Strategy::Range],
        session_timeout: 10 * SECOND,
        rebalance_timeout: MINUTE,
        batch: BatchSize::One,
        auto_commit_interval: SECOND,
        metadata_max_age: 10 * MINUTE,
        limited: &[
            NO_ASSIGN,
            NO_BACKGROUND,
            NO_PATTERN,
            PLAIN_RESETS,
            ("commit", &["auto"]),
            ("commit_on_revoke", &[]),
        ],
        ignored: &["batch", STORE, "max.poll.records"],
        auto_commit: AutoCommit::OfProcessed,
        heartbeats: Heartbeats::AtSync,
        has_poll_interval: false,
        reads_partitions_in_parallel: true,
        heeds_refused_commits: false,
        keeps_unknown_id: true,
        join_backoff: 2 * SECOND,
        ..JAVA
    },
];
