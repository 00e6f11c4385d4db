//! Every setting, in one table that the reader, the writer, the schema, the TypeScript types and
//! the page's forms all use.

use super::protocol::{PROTOCOLS, choose_protocol, choose_remote_assignor, choose_strategy};
use super::values::{self, INT_MAX};
use super::{Kind, Pods, Portion, Workload, limits};
use crate::model::{
    BrokerConfig, Client, CommitMode, ConsumerConfig, ConsumerGroupConfig, MigrationPolicy,
    Strategy, Subscription, time,
};
use crate::problem::Flaw;

pub struct Key<C> {
    pub name: &'static str,
    pub kind: Kind,
    pub(super) apply: fn(&mut C, &str) -> Result<(), Flaw>,
    pub(super) show: fn(&C) -> String,
}

impl<C> Key<C> {
    /// Kafka's own keys go under `config`; the others describe the application.
    pub fn is_kafkas(&self) -> bool {
        self.name.contains('.')
    }

    /// The value that `config` has for this key, or nothing if it is unset.
    pub fn value_in(&self, config: &C) -> String {
        (self.show)(config)
    }

    pub fn set_in(&self, config: &mut C, text: &str) -> Result<(), Flaw> {
        (self.apply)(config, text)
    }
}

/// What [`Settings`](super::Settings) can be laid over. It is not for other crates to implement.
pub trait Configurable: Clone + Default + PartialEq + 'static {
    #[doc(hidden)]
    const KEYS: &'static [Key<Self>];
    /// Sets of keys that decide the same thing.
    #[doc(hidden)]
    const RIVALS: &'static [&'static [&'static str]] = &[];
    /// Beginnings of keys that Kafka knows and the model has no use for.
    #[doc(hidden)]
    const UNMODELLED: &'static [&'static str];

    #[doc(hidden)]
    fn after_setting(&mut self, _key: &str) {}
}

macro_rules! key {
    ($name:literal, $kind:expr, $($field:ident).+, $parse:expr, $show:expr) => {
        Key {
            name: $name,
            kind: $kind,
            apply: |config, text| ($parse)(text).map(|value| config.$($field).+ = value),
            show: |config| ($show)(config.$($field).+.clone()),
        }
    };
    ($name:literal, millis from $least:literal, $($field:ident).+) => {
        key!(
            $name,
            Kind::Millis { least: $least, most: INT_MAX },
            $($field).+,
            |text| values::millis(text, $least),
            show
        )
    };
    ($name:literal, count $least:literal to $most:expr, $($field:ident).+) => {
        key!(
            $name,
            Kind::Count { least: $least, most: $most },
            $($field).+,
            |text| values::count(text, $least, $most),
            show
        )
    };
    ($name:literal, optional $parse:path, $field:ident) => {
        key!(
            $name,
            Kind::Text,
            $field,
            |text| $parse(text).map(Some),
            Option::unwrap_or_default
        )
    };
    ($name:literal, duration, $field:ident) => {
        key!(
            $name,
            Kind::Time,
            $field,
            values::duration,
            time::write_millis
        )
    };
    (subscription $name:literal, by broker $by_broker:literal, $kind:expr, $parse:expr, $show:expr) => {
        Key {
            name: $name,
            kind: $kind,
            apply: |config, text| {
                (config.subscription, config.has_broker_pattern) = (($parse)(text)?, $by_broker);
                Ok(())
            },
            show: |config| match config.has_broker_pattern {
                $by_broker => ($show)(&config.subscription),
                _ => String::new(),
            },
        }
    };
}

fn show(value: impl ToString) -> String {
    value.to_string()
}

fn show_topics(subscription: &Subscription) -> String {
    match subscription {
        Subscription::Every => "*".to_owned(),
        Subscription::Topics(names) => names.join(", "),
        _ => String::new(),
    }
}

fn show_pattern(subscription: &Subscription) -> String {
    match subscription {
        Subscription::Pattern(pattern) => pattern.as_str().to_owned(),
        _ => String::new(),
    }
}

fn show_assigned(subscription: &Subscription) -> String {
    match subscription {
        Subscription::Assign(topics) => values::write_assign(topics),
        _ => String::new(),
    }
}

fn show_strategies(config: &ConsumerConfig) -> String {
    let names: Vec<_> = config.strategies.iter().map(|it| it.name()).collect();
    names.join(", ")
}

fn show_server_assignors(list: Vec<Strategy>) -> String {
    let names: Vec<_> = list.into_iter().map(ConsumerGroupConfig::name_of).collect();
    names.join(", ")
}

pub const CONSUMER_KEYS: &[Key<ConsumerConfig>] = &[
    key!(
        "client",
        Kind::Choice(Client::NAMES),
        client,
        str::parse,
        show
    ),
    key!(subscription "subscribe", by broker false, Kind::Topics, values::subscribe, show_topics),
    key!(subscription "pattern", by broker false, Kind::Text, values::pattern, show_pattern),
    key!(subscription "broker_pattern", by broker true, Kind::Text, values::pattern, show_pattern),
    key!(subscription "assign", by broker false, Kind::Partitions, values::assign, show_assigned),
    Key {
        name: "strategy",
        kind: Kind::Strategies,
        apply: choose_strategy,
        show: show_strategies,
    },
    key!(
        "processing",
        Kind::Time,
        processing,
        values::processing,
        time::write_micros
    ),
    key!("batch", count 1 to INT_MAX, batch),
    key!(
        "commit",
        Kind::Choice(values::COMMIT_MODES),
        commit,
        values::commit_mode,
        |mode| { values::COMMIT_MODES[mode as usize].to_owned() }
    ),
    key!(
        "commit_on_revoke",
        Kind::Flag,
        commit_on_revoke,
        values::flag,
        show
    ),
    key!("warm_up", duration, warm_up),
    key!("wind_down", duration, wind_down),
    key!("background", count 0 to 1000, background),
    key!("static", Kind::Flag, is_static, values::flag, show),
    Key {
        name: "partition.assignment.strategy",
        kind: Kind::Strategies,
        apply: |config, text| match values::strategies(text)? {
            list if list[0].is_server_side() => Err(Flaw::BrokersStrategyInClient(list[0].name())),
            list => {
                config.strategies = list;
                Ok(())
            }
        },
        show: show_strategies,
    },
    key!("session.timeout.ms", millis from 1, session_timeout),
    key!("heartbeat.interval.ms", millis from 1, heartbeat_interval),
    key!("max.poll.interval.ms", millis from 1, max_poll_interval),
    key!("max.poll.records", count 1 to INT_MAX, max_poll_records),
    Key {
        name: "enable.auto.commit",
        kind: Kind::Flag,
        apply: |config, text| {
            config.commit = match (values::flag(text)?, config.commit) {
                (true, _) => CommitMode::Auto,
                (false, CommitMode::Auto) => CommitMode::Sync,
                (false, manual) => manual,
            };
            Ok(())
        },
        show: |config| show(config.commit == CommitMode::Auto),
    },
    key!(
        "enable.auto.offset.store",
        Kind::Flag,
        stores_on_handover,
        values::flag,
        show
    ),
    key!("auto.commit.interval.ms", millis from 0, auto_commit_interval),
    key!(
        "auto.offset.reset",
        Kind::OffsetReset(values::OFFSET_RESETS),
        offset_reset,
        values::offset_reset,
        values::write_offset_reset
    ),
    key!("metadata.max.age.ms", millis from 0, metadata_max_age),
    key!("group.instance.id", optional values::kafka_name, instance_id),
    key!("client.id", optional values::name, client_id),
    key!("client.rack", optional values::name, rack),
    Key {
        name: "group.protocol",
        kind: Kind::Choice(PROTOCOLS),
        apply: choose_protocol,
        show: |config| config.protocol.name().to_owned(),
    },
    Key {
        name: "group.remote.assignor",
        kind: Kind::Suggested(ConsumerGroupConfig::ASSIGNOR_NAMES),
        apply: choose_remote_assignor,
        show: |config| config.remote_assignor.clone().unwrap_or_default(),
    },
];

impl Configurable for ConsumerConfig {
    const KEYS: &'static [Key<Self>] = CONSUMER_KEYS;
    const RIVALS: &'static [&'static [&'static str]] = &[
        &["subscribe", "pattern", "broker_pattern", "assign"],
        &["strategy", "partition.assignment.strategy"],
        &["commit", "enable.auto.commit"],
    ];
    const UNMODELLED: &'static [&'static str] = &[
        "allow.auto.create.topics",
        "bootstrap.",
        "check.crcs",
        "client.dns.",
        "connections.",
        "default.api.",
        "enable.metrics.",
        "exclude.internal.",
        "fetch.",
        "group.id",
        "interceptor.",
        "isolation.level",
        "key.deserializer",
        "max.partition.fetch.",
        "metadata.recovery.",
        "metric",
        "receive.buffer.",
        "reconnect.",
        "request.timeout.",
        "retry.",
        "sasl.",
        "security.",
        "send.buffer.",
        "socket.",
        "ssl.",
        "value.deserializer",
    ];

    fn after_setting(&mut self, key: &str) {
        self.follow_client(key);
    }
}

pub const BROKER_KEYS: &[Key<BrokerConfig>] = &[
    key!("group.initial.rebalance.delay.ms", millis from 0, initial_rebalance_delay),
    key!("group.min.session.timeout.ms", millis from 0, min_session_timeout),
    key!("group.max.session.timeout.ms", millis from 0, max_session_timeout),
    key!("group.max.size", count 1 to INT_MAX, max_group_size),
    key!("group.consumer.session.timeout.ms", millis from 1, consumer.session_timeout),
    key!("group.consumer.heartbeat.interval.ms", millis from 1, consumer.heartbeat_interval),
    key!("group.consumer.assignment.interval.ms", millis from 0, consumer.assignment_interval),
    key!("group.consumer.max.size", count 1 to INT_MAX, consumer.max_size),
    key!(
        "group.consumer.assignors",
        Kind::Strategies,
        consumer.assignors,
        values::server_assignors,
        show_server_assignors
    ),
    key!(
        "group.consumer.migration.policy",
        Kind::Choice(MigrationPolicy::NAMES),
        consumer.migration,
        values::migration_policy,
        |policy: MigrationPolicy| policy.name().to_owned()
    ),
    key!("group.consumer.min.session.timeout.ms", millis from 1, consumer.min_session_timeout),
    key!("group.consumer.max.session.timeout.ms", millis from 1, consumer.max_session_timeout),
    key!("group.consumer.min.heartbeat.interval.ms", millis from 1, consumer.min_heartbeat_interval),
    key!("group.consumer.max.heartbeat.interval.ms", millis from 1, consumer.max_heartbeat_interval),
];

impl Configurable for BrokerConfig {
    const KEYS: &'static [Key<Self>] = BROKER_KEYS;
    const UNMODELLED: &'static [&'static str] = &[
        "auto.create.topics.",
        "group.consumer.",
        "group.coordinator.",
        "log.",
        "num.",
        "offsets.",
    ];
}

fn portion(text: &str) -> Result<Option<Portion>, Flaw> {
    text.parse().map(Some)
}

fn show_portion(portion: Option<Portion>) -> String {
    portion.map(show).unwrap_or_default()
}

macro_rules! pod_count {
    ($name:literal, $field:ident, $least:literal) => {
        key!(
            $name,
            Kind::Count {
                least: $least,
                most: limits::CONSUMERS as u64
            },
            $field,
            |text| values::count(text, $least, limits::CONSUMERS.into()).map(|it| it as u32),
            show
        )
    };
}

#[rustfmt::skip]
pub const POD_KEYS: &[Key<Pods>] = &[
    key!("kind", Kind::Choice(Workload::NAMES), kind, str::parse, |it: Workload| it.name().into()),
    key!("name", optional values::name, name),
    pod_count!("replicas", replicas, 0),
    pod_count!("threads", threads, 1),
    key!("start_up", duration, start_up),
    key!("ready_after", duration, ready_after),
    key!("min_ready", duration, min_ready),
    key!("max_surge", Kind::Portion, max_surge, portion, show_portion),
    key!("max_unavailable", Kind::Portion, max_unavailable, portion, show_portion),
    key!("recreate", Kind::Flag, recreate, values::flag, show),
    key!("parallel", Kind::Flag, parallel, values::flag, show),
    key!("grace", duration, grace),
    key!("pre_stop", duration, pre_stop),
];
