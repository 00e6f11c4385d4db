//! The Java client stands in where the engine cannot simulate a group with its own client.

use super::{CLASSIC_KEYS, Draft, Note};
use crate::import::{Client, Guess};
use crate::model::ConsumerConfig;
use crate::problem::Flaw;
use crate::scenario::{CONSUMER_KEYS, Plan};

/// The settings in which clients have their own defaults. A draft always states its assignors.
const OWN_DEFAULTS: &[&str] = &[
    "commit",
    "session.timeout.ms",
    "max.poll.interval.ms",
    "max.poll.records",
    "auto.commit.interval.ms",
    "metadata.max.age.ms",
];

impl Draft {
    pub(super) fn fall_back_to_java_if_needed(&mut self) {
        if self.client == Client::Other {
            self.notes.push(Note::SimulatedAsJava);
        } else if let Some(key) = self.assumption_beyond_client() {
            self.state_as_java();
            self.notes.push(Note::BeyondClient(key));
        }
    }

    /// The first whose value the simulated client refuses or lacks.
    fn assumption_beyond_client(&self) -> Option<&'static str> {
        let commits_by_hand =
            (self.assumptions.iter()).any(|made| made.reason == Some(Guess::AutoCommitOff));
        match self.client {
            Client::Java => return None,
            // The engine would take its `sync` for auto-commit.
            Client::KafkaJs if commits_by_hand => return Some("commit"),
            _ => {}
        }
        let problems = Plan::new(self.scenario_of_members()).err()?;
        problems.0.iter().find_map(|problem| match problem.flaw {
            Flaw::NotWithClient { key, .. } => Some(key),
            Flaw::ExpectedOneOf { .. } | Flaw::EagerBesideCooperative => Some("strategy"),
            Flaw::PollIntervalBelowSession { .. } => Some("max.poll.interval.ms"),
            Flaw::KafkaJsNotAlike => Some("subscriptions"),
            _ => None,
        })
    }

    /// Keeps the values that the client gave, by stating them.
    fn state_as_java(&mut self) {
        let javas = ConsumerConfig::default();
        let is_server_side = self.config.strategies[0].is_server_side();
        self.settings.unset("client");
        self.settings.unset("batch");
        for key in (CONSUMER_KEYS.iter()).filter(|key| OWN_DEFAULTS.contains(&key.name)) {
            let value = key.value_in(&self.config);
            let is_aside = is_server_side && CLASSIC_KEYS.contains(&key.name);
            if value != key.value_in(&javas) && !is_aside {
                (self.settings.set(key.name, &value)).expect("a key reads what it writes");
            }
        }
        self.config = self.settings.apply(javas);
    }
}
