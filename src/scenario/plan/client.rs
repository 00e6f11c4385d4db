//! Checks that each consumer keeps to what its client can do.

use super::check::Check;
use crate::assign::Assignors;
use crate::model::{Client, ConsumerConfig, Protocol};
use crate::problem::{Flaw, Path};
use crate::scenario::{Problem, Problems, Settings};

impl Check<'_> {
    /// `config` is the result of `layer`.
    pub fn client(&mut self, path: &Path, layer: &Settings, config: &ConsumerConfig) {
        let (client, profile) = (config.client.name(), config.client.profile());
        let place = |key: &str| match layer.get(key) {
            None => path.clone(),
            Some(_) if key.contains('.') => path.field("config").field(key),
            Some(_) => path.field(key),
        };
        for &(name, allowed) in profile.limited {
            let key = <Settings>::key(name).expect("the table of clients names settings");
            let value = key.value_in(config);
            let is_allowed = match allowed {
                [] => value == key.value_in(&ConsumerConfig::default()),
                _ => allowed.contains(&value.as_str()),
            };
            if !is_allowed {
                let key = name;
                self.refuse(&place(name), Flaw::NotWithClient { key, value, client });
            }
        }
        for &key in profile.ignored {
            let is_new = layer.get(key).is_some()
                || (key == "max.poll.records"
                    && layer.get("client").is_some()
                    && config.stated.max_poll_records.is_some());
            let flaw = Flaw::IgnoredByClient { key, client };
            let note = Problem::new(place(key), flaw);
            if is_new && self.notes.len() < Problems::MOST && !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
        let assignors = Assignors::default();
        let mut strategies = config.strategies.iter();
        if let Some(lack) = strategies.find_map(|it| config.client.assignor(*it, &assignors).err())
        {
            self.refuse(&place("strategy"), lack.0);
        }
        if config.client == Client::Librdkafka && config.protocol == Protocol::Classic {
            self.classic_librdkafka(path, config);
        }
    }

    fn classic_librdkafka(&mut self, path: &Path, config: &ConsumerConfig) {
        if !config.is_cooperative() && config.strategies.iter().any(|it| it.is_cooperative()) {
            self.refuse(path, Flaw::EagerBesideCooperative);
        }
        let (interval, session) = (config.max_poll_interval, config.session_timeout);
        if interval < session {
            self.refuse(path, Flaw::PollIntervalBelowSession { interval, session });
        }
    }

    /// KafkaJS's assignor has a name of its own, and deals out the leader's topics to everyone.
    pub fn kafkajs_keeps_together(
        &mut self,
        path: &Path,
        before: &ConsumerConfig,
        after: &ConsumerConfig,
    ) {
        let is_alike = (before.client, &before.subscription) == (after.client, &after.subscription);
        if !is_alike && [before.client, after.client].contains(&Client::KafkaJs) {
            self.refuse(path, Flaw::KafkaJsNotAlike);
        }
    }
}
