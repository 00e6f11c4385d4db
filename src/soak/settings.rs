//! The settings to draw from. Keys that must agree are one choice.

use super::clients::Library;
use super::dice::{Dice, Row};
use crate::model::Client;

/// What differs between the two protocols.
struct Protocol {
    /// How often, in percent, a group states one of `strategies`.
    stated: usize,
    strategies: &'static [&'static str],
    subscriptions: &'static [&'static str],
    config: &'static [Row],
}

#[rustfmt::skip]
const PROTOCOLS: &[&Protocol] = &[
    &Protocol {
        stated: 75,
        strategies: &[
            "strategy: cooperative-sticky", "strategy: cooperative-sticky", "strategy: range",
            "strategy: sticky", "strategy: roundrobin",
            "strategy: [cooperative-sticky, range, sticky]",
        ],
        subscriptions: &[
            "subscribe: [A]", "subscribe: [B]", "subscribe: [A, B]",
            "pattern: '[AC]'", "pattern: '.*'", "assign: { A: [0] }",
        ],
        config: &[(75, &[
            "session.timeout.ms: 6000, heartbeat.interval.ms: 1000",
            "session.timeout.ms: 10000, heartbeat.interval.ms: 3000",
            "session.timeout.ms: 7000, heartbeat.interval.ms: 6000",
        ])],
    },
    &Protocol {
        stated: 100,
        strategies: &["strategy: uniform", "strategy: uniform", "strategy: server-range"],
        subscriptions: &[
            "subscribe: [A]", "subscribe: [B]", "subscribe: [A, B]", "pattern: '[AC]'",
            "broker_pattern: '[AC]'", "broker_pattern: '.*'", "assign: { A: [0] }",
        ],
        config: &[],
    },
];

#[rustfmt::skip]
const APPLICATION: &[Row] = &[
    (50, &[
        "processing: 0ms", "processing: 300us", "processing: 20ms",
        "processing: 150ms", "processing: 2s",
    ]),
    (60, &[
        "commit: sync, background: 0",
        "commit: async, background: 0",
        "commit: before-processing, background: 0",
        "commit: auto, background: 0",
        "commit: auto, background: 3",
    ]),
    (25, &["commit_on_revoke: true"]),
    (25, &["warm_up: 3ms", "warm_up: 2s", "warm_up: 12s"]),
    (17, &["wind_down: 3ms", "wind_down: 2s", "wind_down: 12s"]),
    (50, &["static: true", "static: true", "static: false"]),
];

#[rustfmt::skip]
const CONFIG: &[Row] = &[
    (60, &[
        "max.poll.interval.ms: 4000", "max.poll.interval.ms: 10000", "max.poll.interval.ms: 30000",
    ]),
    (50, &["max.poll.records: 1", "max.poll.records: 20"]),
    (25, &[
        "auto.commit.interval.ms: 0", "auto.commit.interval.ms: 1000",
        "auto.commit.interval.ms: 60000",
    ]),
    (50, &[
        "auto.offset.reset: earliest", "auto.offset.reset: 'by_duration:PT5S'",
        "auto.offset.reset: latest", "auto.offset.reset: none",
    ]),
    (75, &["metadata.max.age.ms: 5000", "metadata.max.age.ms: 20000"]),
    (17, &["group.instance.id: C1"]),
    (17, &["client.rack: east", "client.rack: west"]),
];

#[rustfmt::skip]
pub(super) const TOPIC: &[Row] = &[
    (80, &["rate: 0.3", "rate: 7", "rate: 40", "rate: 300"]),
    (30, &["backlog: 13", "backlog: 2000"]),
    (20, &["producer_delay: 4s"]),
    (20, &["racks: [east, west]"]),
    (30, &[
        "keys: 1", "keys: 7", "keys: 100", "keys: [alice, bob, carol]",
        "keys: 12, partitioner: crc32",
    ]),
];

#[rustfmt::skip]
pub(super) const GROUP: &[Row] = &[
    (20, &["fresh: true"]),
    (5, &["autoscale: { max: 4, lag_per_consumer: 200, every: 5s, cooldown: 20s }"]),
];

#[rustfmt::skip]
pub(super) const BROKER: &[Row] = &[
    (40, &["group.initial.rebalance.delay.ms: 0", "group.initial.rebalance.delay.ms: 500"]),
    (10, &["group.max.size: 2", "group.max.size: 3"]),
    (10, &["group.consumer.max.size: 2", "group.consumer.max.size: 3"]),
    (75, &[
        "group.consumer.session.timeout.ms: 6000, group.consumer.heartbeat.interval.ms: 1000",
        "group.consumer.session.timeout.ms: 10000, group.consumer.heartbeat.interval.ms: 3000",
        "group.consumer.session.timeout.ms: 7000, group.consumer.heartbeat.interval.ms: 6000",
    ]),
    (40, &["group.consumer.assignment.interval.ms: 0", "group.consumer.assignment.interval.ms: 8000"]),
    (20, &[
        "group.consumer.migration.policy: upgrade", "group.consumer.migration.policy: downgrade",
        "group.consumer.migration.policy: disabled",
    ]),
    (5, &["group.consumer.assignors: range", "group.consumer.assignors: [range, uniform]"]),
];

/// The protocol that a group starts with, and whether its consumers may take the other.
#[derive(Clone, Copy)]
pub(super) struct Speech {
    library: &'static Library,
    protocol: &'static Protocol,
    pub is_mixed: bool,
}

impl Speech {
    pub fn draw(dice: &mut Dice, library: &'static Library) -> Self {
        let protocols = &PROTOCOLS[..1 + usize::from(library.has_kip848)];
        Self {
            library,
            protocol: dice.one_of(protocols),
            is_mixed: dice.percent(33) && library.has_kip848,
        }
    }

    pub fn group_settings(self, dice: &mut Dice) -> String {
        let client = match self.library.client {
            Client::Java => String::new(),
            other => format!("client: {other}, "),
        };
        client + &self.layer(dice, 100)
    }

    /// The settings of a consumer or an event.
    pub fn settings(self, dice: &mut Dice, strength: usize) -> String {
        dice.fields(strength, self.library.switches) + &self.layer(dice, strength)
    }

    /// At a `strength` of 100 it states about half of the settings.
    fn layer(self, dice: &mut Dice, strength: usize) -> String {
        let (library, mut protocol) = (self.library, self.protocol);
        let draw = |dice: &mut Dice, strength, rows: &[Row]| {
            let drawn = rows.iter().map(|row| dice.fields(strength, &[*row]));
            let is_avoided = |choice: &String| library.avoids.iter().any(|it| choice.contains(it));
            drawn
                .filter(|choice| !is_avoided(choice))
                .collect::<String>()
        };
        let mut subscriptions = protocol.subscriptions;
        let mut fields = if self.is_mixed {
            // Those that suit both.
            subscriptions = PROTOCOLS[0].subscriptions;
            if dice.percent(50) {
                protocol = dice.one_of(PROTOCOLS);
            }
            let chosen = draw(dice, 100, &[(100, protocol.strategies)]);
            match chosen.is_empty() {
                true => "strategy: range, ".to_owned(),
                false => chosen,
            }
        } else {
            draw(dice, strength, &[(protocol.stated, protocol.strategies)])
        };
        fields += &draw(dice, strength, &[(25, subscriptions)]);
        fields += &draw(dice, strength, APPLICATION);
        fields += &dice.fields(strength, library.fields);
        let timeouts = match library.timeouts.is_empty() || protocol.config.is_empty() {
            true => protocol.config,
            false => library.timeouts,
        };
        let mut config = dice.fields(strength, timeouts);
        config += &draw(dice, strength, CONFIG);
        config += &dice.fields(strength, library.config);
        format!("{fields}config: {{ {config} }}")
    }
}
