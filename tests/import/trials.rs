//! The advice that tests/kafka/advice tries on real clients. See docs/conformance.md.

use std::collections::BTreeSet;
use std::{env, fs};

use rebalance_lab::import::WhatIf;
use rebalance_lab::import::advice::{Step, Syntax, rollout};
use rebalance_lab::model::{ConsumerConfig, ConsumerGroupConfig};
use rebalance_lab::scenario::CONSUMER_KEYS;
use serde_json::{Value, json};

use crate::rollouts::settings;
use crate::support::draft;

struct Trial {
    name: &'static str,
    syntax: Syntax,
    /// The application's own file, which is also what is pasted.
    start: &'static str,
    /// One after another: the title of a what-if's alternative, or settings to compare.
    changes: &'static [&'static str],
}

const fn trial(
    name: &'static str,
    syntax: Syntax,
    start: &'static str,
    changes: &'static [&'static str],
) -> Trial {
    Trial {
        name,
        syntax,
        start,
        changes,
    }
}

/// Frequent heartbeats make a rebalance quick, and must be removed for KIP-848.
const PLAIN: &str = "heartbeat.interval.ms=500";
const OWN: &str = "heartbeat.interval.ms=500\npartition.assignment.strategy=advice.OwnAssignor";
const RDKAFKA: &str = "heartbeat.interval.ms=500\npartition.assignment.strategy=range,roundrobin";
const STATIC: &str = "heartbeat.interval.ms=500\npartition.assignment.strategy=range\ngroup.instance.id=NAME-OF-THIS-CONSUMER";
const SHORT_POLL: &str =
    "heartbeat.interval.ms=500\npartition.assignment.strategy=range\nmax.poll.interval.ms=60000";
const BOOT_YAML: &str =
    "spring:\n  kafka:\n    consumer:\n      heartbeat-interval: 500ms\n      max-poll-records: 20";
const BOOT: &str = "spring.kafka.consumer.heartbeat-interval=500ms";
const BINDER: &str = "spring.cloud.stream.kafka.binder.consumer-properties.heartbeat.interval.ms=500\n\
    spring.cloud.stream.kafka.binder.consumer-properties.partition.assignment.strategy=\
    org.apache.kafka.clients.consumer.RangeAssignor";

const TUNING: &str = "session.timeout.ms=50000 heartbeat.interval.ms=400 max.poll.interval.ms=90000 \
    auto.commit.interval.ms=2000 metadata.max.age.ms=60000 client.id=tuned client.rack=east";
const BATCHES: &str = "max.poll.records=7 auto.offset.reset=none";
const AUTO_COMMIT: &str = "enable.auto.commit=true";
const BACK: &str = "strategy=range heartbeat.interval.ms=500";

#[rustfmt::skip]
const TRIALS: &[Trial] = &[
    trial("java-cooperative", Syntax::Properties, PLAIN, &["Cooperative", "KIP-848", "Server range", BACK]),
    trial("java-static", Syntax::Properties, PLAIN, &["Static ids", "Cooperative", "KIP-848", BACK, "static=false"]),
    trial("java-kip848", Syntax::Properties, PLAIN, &["KIP-848", "Static ids"]),
    trial("java-assignors", Syntax::Properties, PLAIN, &["strategy=roundrobin", "Cooperative", "strategy=sticky", "KIP-848"]),
    trial("java-settings", Syntax::Properties, PLAIN, &[TUNING, "max.poll.records=7 auto.offset.reset=none", "enable.auto.commit=false auto.offset.reset=by_duration:PT1M"]),
    trial("java-own-cooperative", Syntax::Properties, OWN, &["Cooperative"]),
    trial("java-own-kip848", Syntax::Properties, OWN, &["KIP-848"]),
    trial("java-migration-disabled", Syntax::Properties, PLAIN, &["KIP-848", BACK]),
    trial("librdkafka-cooperative", Syntax::Librdkafka, RDKAFKA, &["Cooperative", "KIP-848", "Static ids"]),
    trial("librdkafka-kip848", Syntax::Librdkafka, RDKAFKA, &["KIP-848", "Server range", BACK, "strategy=roundrobin", "KIP-848", "strategy=cooperative-sticky"]),
    trial("librdkafka-static", Syntax::Librdkafka, SHORT_POLL, &["Static ids", "KIP-848", BACK, "static=false"]),
    trial("librdkafka-static-stop", Syntax::Librdkafka, STATIC, &["Cooperative", "KIP-848"]),
    trial("librdkafka-settings", Syntax::Librdkafka, RDKAFKA, &[TUNING, "auto.offset.reset=none", "enable.auto.commit=false auto.offset.reset=earliest"]),
    trial("spring-yaml-static", Syntax::SpringYaml, BOOT_YAML, &["Static ids", "KIP-848"]),
    trial("spring-yaml", Syntax::SpringYaml, BOOT_YAML, &["Cooperative", "KIP-848", BACK, TUNING, BATCHES, AUTO_COMMIT]),
    trial("spring-properties", Syntax::SpringProperties, BOOT, &["Cooperative", "KIP-848", "Static ids", BACK, TUNING, BATCHES, AUTO_COMMIT]),
    trial("cloud-stream", Syntax::CloudStream, BINDER, &["Cooperative", "KIP-848", BACK, TUNING, BATCHES]),
    trial("cloud-stream-static", Syntax::CloudStream, BINDER, &["Static ids", "KIP-848"]),
];

struct Change {
    from: ConsumerConfig,
    to: ConsumerConfig,
    steps: Vec<Step>,
}

impl Trial {
    /// Each change is advised on what the application has by then, as if it were pasted anew.
    fn advice(&self) -> Vec<Change> {
        let slow_restart = ("down", "40s");
        let pasted = draft(&[self.start], &[slow_restart]);
        let mut application = pasted.application();
        assert_eq!(application.syntax, self.syntax, "{}", self.name);
        let mut from = pasted.config().clone();
        let change = |wish: &&str| {
            let strategy = from.strategies[0].name();
            let offers = draft(&[self.start], &[slow_restart, ("strategy", strategy)]);
            let variants = offers.what_if(WhatIf::Deploy).unwrap().compare;
            let variant = variants.into_iter().find(|one| one.label() == *wish);
            let set = variant.map_or_else(|| settings(wish), |one| one.set);
            let mut to = set.apply(from.clone());
            if to.strategies[0].is_server_side() {
                let usual = ConsumerConfig::default();
                to.session_timeout = usual.session_timeout;
                to.heartbeat_interval = usual.heartbeat_interval;
            }
            let steps = rollout(&from, &to, application);
            assert!(!steps.is_empty(), "{}: no advice on {wish}", self.name);
            application.has_own_assignor = false;
            let from = std::mem::replace(&mut from, to.clone());
            Change { from, to, steps }
        };
        self.changes.iter().map(change).collect()
    }

    fn to_json(&self) -> Value {
        let is_disabled = self.name.ends_with("migration-disabled");
        json!({
            "name": self.name,
            "syntax": self.syntax.name(),
            "start": self.start,
            "migration_policy": if is_disabled { "disabled" } else { "bidirectional" },
            "changes": self.advice().iter().map(Change::to_json).collect::<Vec<_>>(),
        })
    }
}

impl Change {
    /// What must reach a Java consumer. Spring numbers client ids, and the broker shows the assignor.
    fn changed_settings(&self) -> Value {
        let is_checked = |name: &str| {
            let is_brokers = name == "session.timeout.ms" || name == "heartbeat.interval.ms";
            let is_seen_otherwise = ["group.", "partition.", "client.id"]
                .iter()
                .any(|start| name.starts_with(start));
            !(is_seen_otherwise || is_brokers && self.to.uses_consumer_protocol())
        };
        CONSUMER_KEYS
            .iter()
            .filter(|key| key.is_kafkas() && is_checked(key.name))
            .filter(|key| key.value_in(&self.from) != key.value_in(&self.to))
            .map(|key| (key.name, key.value_in(&self.to)))
            .collect()
    }

    fn to_json(&self) -> Value {
        let step = |step: &Step| json!({ "task": step.task.name(), "lines": step.lines, "remove": step.remove });
        let assignor = match self.to.strategies[0] {
            strategy if strategy.is_server_side() => ConsumerGroupConfig::name_of(strategy),
            strategy => strategy.name(),
        };
        json!({
            "steps": self.steps.iter().map(step).collect::<Vec<_>>(),
            "outcome": {
                "protocol": self.to.protocol.name(),
                "assignor": assignor,
                "is_static": self.to.is_static,
                "settings": self.changed_settings(),
            },
        })
    }
}

/// A new setting in the scenario's table would be advised at once, so it must get a trial.
#[test]
fn every_setting_that_can_be_advised_is_tried_in_every_syntax() {
    let syntaxes: BTreeSet<&str> = TRIALS.iter().map(|trial| trial.syntax.name()).collect();
    assert_eq!(syntaxes.len(), 5);
    for syntax in syntaxes {
        let trials = TRIALS.iter().filter(|trial| trial.syntax.name() == syntax);
        let steps = trials
            .flat_map(Trial::advice)
            .flat_map(|change| change.steps);
        let tried: String = steps.map(|step| step.lines).collect();
        let keys = CONSUMER_KEYS.iter().filter(|key| key.is_kafkas());
        let untried: Vec<_> = keys
            .map(|key| key.name)
            // No step has it: see `the_offset_store_is_never_a_step`.
            .filter(|key| *key != "enable.auto.offset.store")
            .filter(|key| !tried.contains(key))
            .collect();
        let not_its: &[&str] = match syntax {
            // For the second it is advised `topic.metadata.refresh.interval.ms`.
            "librdkafka" => &["max.poll.records", "metadata.max.age.ms"],
            "spring-cloud-stream" => &["enable.auto.commit"],
            _ => &[],
        };
        assert_eq!(untried, not_its, "{syntax}");
    }
}

/// Turned off without new code in the application, it would stop all commits.
#[test]
fn the_offset_store_is_never_a_step() {
    let from = settings("client=librdkafka").apply(ConsumerConfig::default());
    let to = settings("enable.auto.offset.store=false").apply(from.clone());
    for syntax in Syntax::ALL {
        assert_eq!(rollout(&from, &to, *syntax), [], "{syntax:?}");
    }
}

#[test]
#[ignore = "a step of tests/kafka/advice/try.sh"]
fn write_trials() {
    let file = env::var_os("TRIALS_FILE").expect("try.sh names the file");
    let trials: Value = TRIALS.iter().map(Trial::to_json).collect();
    fs::write(file, format!("{trials:#}")).unwrap();
}
