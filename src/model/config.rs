//! The settings of a consumer process and of the broker, with Kafka's defaults.

use std::rc::Rc;

use super::time::{MINUTE, SECOND};
use super::{Client, ClientProfile, Micros, Millis, Strategy};
use crate::problem::Flaw;

/// What a fetch brings from one partition: `max.partition.fetch.bytes`, 1 MiB, in records of 1 KiB.
pub const RECORDS_IN_A_FETCH: u64 = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConsumerConfig {
    pub client: Client,
    pub subscription: Subscription,
    pub protocol: Protocol,
    /// Under KIP-848, the one that it asks the broker for, or else Kafka's default.
    pub strategies: Vec<Strategy>,
    /// `group.remote.assignor`, as the broker names it.
    pub remote_assignor: Option<String>,
    /// The broker matches the subscription's pattern, and not the client.
    pub has_broker_pattern: bool,
    pub session_timeout: Millis,
    pub heartbeat_interval: Millis,
    /// Also the rebalance timeout, and only that for a client without a poll interval.
    pub max_poll_interval: Millis,
    /// The most records in a batch, whichever setting the client takes that from.
    pub max_poll_records: u64,
    /// librdkafka: how many records the application asks for at a time.
    pub batch: u64,
    /// librdkafka: `enable.auto.offset.store`.
    pub stores_on_handover: bool,
    pub auto_commit_interval: Millis,
    pub offset_reset: OffsetReset,
    pub metadata_max_age: Millis,
    pub client_id: Option<String>,
    pub instance_id: Option<String>,
    pub rack: Option<String>,
    /// Without an `instance_id`, use the consumer's name as one.
    pub is_static: bool,
    pub processing: Micros,
    pub commit: CommitMode,
    pub commit_on_revoke: bool,
    pub warm_up: Millis,
    pub wind_down: Millis,
    /// Threads that process records while the poll loop polls on. Zero for a plain loop.
    pub background: u64,
    pub(crate) stated: Stated,
}

/// What a scenario has set, of the settings for which clients have different defaults.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(crate) struct Stated {
    pub strategies: bool,
    pub session_timeout: bool,
    pub max_poll_interval: bool,
    pub auto_commit_interval: bool,
    pub metadata_max_age: bool,
    /// These two keep their values, because some clients use another.
    pub max_poll_records: Option<u64>,
    pub commit: Option<CommitMode>,
}

/// Stating a default changes nothing about a consumer.
impl PartialEq for Stated {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Default for ConsumerConfig {
    fn default() -> Self {
        let java = Client::Java.profile();
        Self {
            client: Client::Java,
            subscription: Subscription::Every,
            protocol: Protocol::Classic,
            remote_assignor: None,
            has_broker_pattern: false,
            strategies: java.strategies.to_vec(),
            session_timeout: java.session_timeout,
            heartbeat_interval: 3 * SECOND,
            max_poll_interval: java.rebalance_timeout,
            max_poll_records: super::client::JAVA_POLL_RECORDS,
            batch: 1,
            stores_on_handover: true,
            auto_commit_interval: java.auto_commit_interval,
            offset_reset: OffsetReset::Latest,
            metadata_max_age: java.metadata_max_age,
            client_id: None,
            instance_id: None,
            rack: None,
            is_static: false,
            processing: 1000,
            commit: java.commit,
            commit_on_revoke: false,
            warm_up: 0,
            wind_down: 0,
            background: 0,
            stated: Stated::default(),
        }
    }
}

impl ConsumerConfig {
    #[doc(hidden)]
    pub fn profile(&self) -> &'static ClientProfile {
        self.client.profile()
    }

    /// A client is cooperative only if every assignor in its list is, whichever wins the vote.
    pub fn is_cooperative(&self) -> bool {
        self.strategies.iter().all(|s| s.is_cooperative())
    }

    /// Whether it is a member under KIP-848.
    pub fn uses_consumer_protocol(&self) -> bool {
        self.protocol == Protocol::Consumer && !self.is_manual()
    }

    /// Whether it uses `assign()`, and so never joins the group.
    pub fn is_manual(&self) -> bool {
        matches!(self.subscription, Subscription::Assign(_))
    }

    pub fn full_batch_outlasts_poll_interval(&self) -> bool {
        let is_watched = self.profile().has_poll_interval && !self.is_manual();
        is_watched && self.background == 0 && self.full_batch() >= self.max_poll_interval
    }

    /// Whether one record keeps it from heartbeating for a whole session.
    pub fn record_outlasts_session(&self) -> bool {
        self.profile().heartbeats_between_records()
            && self.processing / 1000 >= self.session_timeout
    }

    /// Whether the broker matches its pattern. Under KIP-848, librdkafka leaves every pattern to it.
    pub fn leaves_pattern_to_broker(&self) -> bool {
        self.has_broker_pattern
            || (self.protocol == Protocol::Consumer && !self.profile().is_java())
    }

    /// How long one thread takes over `max.poll.records`.
    pub(crate) fn full_batch(&self) -> Millis {
        self.processing.saturating_mul(self.max_poll_records) / 1000
    }

    /// The `group.instance.id` of the consumer called `name`.
    pub fn instance_id<'a>(&'a self, name: &'a str) -> Option<&'a str> {
        let own_name = self.is_static.then_some(name);
        self.instance_id.as_deref().or(own_name)
    }
}

/// `group.protocol`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Protocol {
    #[default]
    Classic,
    /// KIP-848.
    Consumer,
}

impl Protocol {
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Consumer => "consumer",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subscription {
    /// Every topic by name, including those still to be created.
    Every,
    Topics(Rc<[String]>),
    Pattern(Pattern),
    Assign(Vec<(String, Vec<u32>)>),
}

impl Subscription {
    pub fn covers(&self, topic: &str) -> bool {
        match self {
            Self::Every => true,
            Self::Topics(names) => names.iter().any(|name| name == topic),
            Self::Pattern(pattern) => pattern.matches(topic),
            Self::Assign(topics) => topics.iter().any(|(name, _)| name == topic),
        }
    }
}

/// A regular expression that must match a whole topic name, as in Java.
#[derive(Clone, Debug)]
pub struct Pattern {
    text: String,
    regex: Rc<regex_lite::Regex>,
}

impl Pattern {
    pub fn new(text: &str) -> Result<Self, Flaw> {
        let compile = |source: &str| {
            regex_lite::RegexBuilder::new(source)
                .size_limit(1 << 16)
                .build()
                .map_err(|error| Flaw::NotAPattern {
                    text: text.into(),
                    detail: error.to_string(),
                })
        };
        // Alone first, so that a stray bracket cannot pair up with the anchoring group.
        compile(text)?;
        Ok(Self {
            text: text.to_owned(),
            regex: Rc::new(compile(&format!("^(?:{text})$"))?),
        })
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn matches(&self, topic: &str) -> bool {
        self.regex.is_match(topic)
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Pattern {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommitMode {
    Auto,
    Sync,
    Async,
    BeforeProcessing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OffsetReset {
    Latest,
    Earliest,
    None,
    ByDuration(Millis),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BrokerConfig {
    pub initial_rebalance_delay: Millis,
    pub min_session_timeout: Millis,
    pub max_session_timeout: Millis,
    pub max_group_size: u64,
    pub consumer: ConsumerGroupConfig,
}

/// The broker's `group.consumer.` settings, for KIP-848.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConsumerGroupConfig {
    pub session_timeout: Millis,
    pub heartbeat_interval: Millis,
    /// The least time between two target assignments.
    pub assignment_interval: Millis,
    pub max_size: u64,
    /// The first is the default.
    pub assignors: Vec<Strategy>,
    pub migration: MigrationPolicy,
    pub min_session_timeout: Millis,
    pub max_session_timeout: Millis,
    pub min_heartbeat_interval: Millis,
    pub max_heartbeat_interval: Millis,
}

/// Which way a group that has members may change its protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MigrationPolicy {
    Bidirectional,
    Upgrade,
    Downgrade,
    Disabled,
}

impl MigrationPolicy {
    pub const ALL: [Self; 4] = [
        Self::Bidirectional,
        Self::Upgrade,
        Self::Downgrade,
        Self::Disabled,
    ];
    pub(crate) const NAMES: &[&str] = &["bidirectional", "upgrade", "downgrade", "disabled"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn allows(self, to: Protocol) -> bool {
        matches!(
            (self, to),
            (Self::Bidirectional, _)
                | (Self::Upgrade, Protocol::Consumer)
                | (Self::Downgrade, Protocol::Classic)
        )
    }
}

impl ConsumerGroupConfig {
    /// The broker's names for [`Strategy::SERVER`].
    pub(crate) const ASSIGNOR_NAMES: &[&str] = &["uniform", "range"];

    pub fn name_of(strategy: Strategy) -> &'static str {
        Self::ASSIGNOR_NAMES[usize::from(strategy == Strategy::ServerRange)]
    }

    pub(crate) fn assignor_named(name: &str) -> Option<Strategy> {
        Strategy::SERVER
            .iter()
            .copied()
            .find(|it| Self::name_of(*it) == name)
    }
}

impl Default for ConsumerGroupConfig {
    fn default() -> Self {
        Self {
            session_timeout: 45 * SECOND,
            heartbeat_interval: 5 * SECOND,
            assignment_interval: SECOND,
            max_size: i32::MAX as u64,
            assignors: Strategy::SERVER.to_vec(),
            migration: MigrationPolicy::Bidirectional,
            min_session_timeout: 45 * SECOND,
            max_session_timeout: MINUTE,
            min_heartbeat_interval: 5 * SECOND,
            max_heartbeat_interval: 15 * SECOND,
        }
    }
}

impl Default for BrokerConfig {
    fn default() -> Self {
        Self {
            initial_rebalance_delay: 3 * SECOND,
            min_session_timeout: 6 * SECOND,
            max_session_timeout: 30 * MINUTE,
            max_group_size: i32::MAX as u64,
            consumer: ConsumerGroupConfig::default(),
        }
    }
}
