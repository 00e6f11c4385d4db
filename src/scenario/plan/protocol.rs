//! Checks that each group keeps to one protocol, and to that protocol's settings.

use super::PlannedEvent;
use super::check::Check;
use crate::model::{BrokerConfig, ConsumerConfig, Protocol};
use crate::problem::{Flaw, Path};
use crate::scenario::protocol::protocol_of;
use crate::scenario::{Problem, Settings};

impl Check<'_> {
    pub fn protocols(&mut self, events: &[PlannedEvent]) {
        let (scenario, mut has_new_protocol) = (self.scenario, false);
        for (index, group) in scenario.groups.iter().enumerate() {
            let path = Path::from("groups").field(&group.name);
            let default = self.default_protocols[index];
            let own = |settings: &Settings| settings.protocol().unwrap_or(default);
            let protocol = group
                .consumers
                .first()
                .map_or(default, |it| own(&it.settings));
            has_new_protocol |= protocol == Protocol::Consumer;
            let problems = self.problems.len();
            for (place, consumer) in group.consumers.iter().enumerate() {
                let path = path.field("consumers").item(place);
                self.keeps_to(
                    protocol,
                    &path,
                    Some(own(&consumer.settings)),
                    &consumer.settings,
                );
            }
            for planned in events
                .iter()
                .filter(|it| it.group.is_some_and(|id| id.index() == index))
            {
                if let Some(set) = scenario.events[planned.index].action.set() {
                    let path = Path::from("events").item(planned.index).field("set");
                    self.keeps_to(protocol, &path, set.protocol(), set);
                }
            }
            if self.problems.len() == problems {
                let mut all = self.rosters[index].consumers.values();
                let other = all.find(|it| it.protocol != protocol).map(|it| it.protocol);
                self.keeps_to(protocol, &path, other, &group.settings);
            }
        }
        if has_new_protocol {
            self.broker(&scenario.broker.apply(BrokerConfig::default()));
        }
    }

    fn keeps_to(
        &mut self,
        protocol: Protocol,
        path: &Path,
        chosen: Option<Protocol>,
        settings: &Settings,
    ) {
        if chosen.is_some_and(|it| it != protocol) {
            return self.refuse(path, Flaw::MixedProtocols);
        }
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
