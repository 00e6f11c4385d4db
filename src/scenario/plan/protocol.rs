//! Checks that each consumer keeps to the settings of the protocol that it speaks.

use super::check::Check;
use crate::model::{BrokerConfig, ConsumerConfig, Protocol};
use crate::problem::{Flaw, Path};
use crate::scenario::protocol::protocol_of;
use crate::scenario::{GroupSpec, Problem, Settings};

impl Check<'_> {
    /// A group's settings are for the protocol that they choose, or else that all its consumers do.
    pub fn group_protocol(&mut self, path: &Path, group: &GroupSpec) {
        let (own, first) = (group.settings.protocol(), group.protocol());
        let default = own.unwrap_or_default();
        let mut spoken = group.consumers.iter().map(|it| it.settings.protocol());
        let is_mixed = spoken.any(|it| it.unwrap_or(default) != first);
        let protocol = if is_mixed {
            default
        } else {
            own.unwrap_or(first)
        };
        self.keeps_to(protocol, path, &group.settings);
        if is_mixed && !group.owned.is_empty() {
            self.refuse(path, Flaw::OwnedUnderBothProtocols);
        }
    }

    /// For the last layer of a consumer's settings. Kafka's settings that it inherits from the other
    /// protocol count as removed, but a pattern for the broker is in the application's code.
    pub fn consumer_protocol(&mut self, path: &Path, layer: &Settings, config: &ConsumerConfig) {
        self.keeps_to(config.protocol, path, layer);
        if config.has_broker_pattern
            && config.protocol == Protocol::Classic
            && self.problems.is_empty()
        {
            self.refuse(path, misfit("broker_pattern", "", Protocol::Classic));
        }
    }

    /// Once the events are known, since they add consumers with the group's own settings.
    pub fn protocols(&mut self) {
        for (index, group) in self.scenario.groups.iter().enumerate() {
            let path = Path::from("groups").field(&group.name);
            for config in self.rosters[index].consumers.clone().values() {
                self.consumer_protocol(&path, &Settings::default(), config);
            }
        }
        if self.has_new_protocol {
            self.broker(&self.scenario.broker.apply(BrokerConfig::default()));
        }
    }

    fn keeps_to(&mut self, protocol: Protocol, path: &Path, settings: &Settings) {
        self.has_new_protocol |= protocol == Protocol::Consumer;
        for (key, value) in settings.iter() {
            if protocol_of(key.name, value).is_some_and(|it| it != protocol) {
                let parent = if key.is_kafkas() {
                    &path.field("config")
                } else {
                    path
                };
                self.refuse(&parent.field(key.name), misfit(key.name, value, protocol));
            }
        }
        let config = settings.apply(ConsumerConfig::default());
        if let (Some(named), Some(_)) = (
            settings.get("strategy"),
            settings.get("group.remote.assignor"),
        ) && protocol == Protocol::Consumer
            && named != config.strategies[0].name()
        {
            self.refuse(path, Flaw::RemoteAssignorContradicts(named.into()));
        }
    }

    fn broker(&mut self, broker: &BrokerConfig) {
        let it = &broker.consumer;
        let (heartbeat, session) = (it.heartbeat_interval, it.session_timeout);
        if heartbeat >= session {
            self.refuse(
                &"broker".into(),
                Flaw::BrokersHeartbeatTooSlow { heartbeat, session },
            );
        }
        for (name, value, least, most) in [
            (
                "session.timeout.ms",
                session,
                it.min_session_timeout,
                it.max_session_timeout,
            ),
            (
                "heartbeat.interval.ms",
                heartbeat,
                it.min_heartbeat_interval,
                it.max_heartbeat_interval,
            ),
            ("assignment.interval.ms", it.assignment_interval, 0, 15_000),
        ] {
            if !(least..=most).contains(&value) {
                let bound = if value < least { "min" } else { "max" };
                self.notes.push(Problem::new(
                    Path::from("broker").field(&format!("group.consumer.{name}")),
                    Flaw::BeyondBrokersBound(format!("group.consumer.{bound}.{name}")),
                ));
            }
        }
    }
}

fn misfit(key: &'static str, value: &str, protocol: Protocol) -> Flaw {
    let problem = Box::new(match protocol {
        Protocol::Classic => Flaw::RefusedUnderClassic(key),
        Protocol::Consumer => Flaw::RefusedUnderKip848(key),
    });
    match key {
        "session.timeout.ms" | "heartbeat.interval.ms" => Flaw::SetUnderBroker { problem, key },
        "partition.assignment.strategy" => Flaw::UseInstead {
            problem,
            key: "group.remote.assignor",
        },
        "broker_pattern" => Flaw::UseInstead {
            problem,
            key: "pattern",
        },
        "strategy" => Flaw::StrategyContradictsProtocol {
            strategy: value.into(),
            protocol: protocol.name(),
        },
        _ => *problem,
    }
}
