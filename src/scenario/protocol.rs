//! Which settings belong to which group protocol, and switching a group between the two.

use super::{Event, GroupSpec, Scenario, Settings, values};
use crate::model::{ConsumerConfig, ConsumerGroupConfig, Protocol, Strategy};
use crate::problem::Flaw;

const CHOOSERS: [&str; 2] = ["strategy", "group.protocol"];

pub(super) const PROTOCOLS: &[&str] = &["classic", "consumer"];

pub(super) fn choose_strategy(config: &mut ConsumerConfig, text: &str) -> Result<(), Flaw> {
    config.strategies = values::strategies(text)?;
    (config.protocol, config.remote_assignor) = match config.strategies[0] {
        it if it.is_server_side() => (
            Protocol::Consumer,
            Some(ConsumerGroupConfig::name_of(it).to_owned()),
        ),
        _ => (Protocol::Classic, None),
    };
    Ok(())
}

pub(super) fn choose_protocol(config: &mut ConsumerConfig, text: &str) -> Result<(), Flaw> {
    let (protocol, default) = match values::choice(Flaw::UnknownProtocol, text, PROTOCOLS)? {
        0 => (Protocol::Classic, ConsumerConfig::default().strategies),
        _ => (Protocol::Consumer, vec![Strategy::Uniform]),
    };
    if config.strategies[0].protocol() != protocol {
        config.strategies = default;
        config.stated.strategies = false;
    }
    if std::mem::replace(&mut config.protocol, protocol) != protocol {
        config.remote_assignor = None;
    }
    Ok(())
}

/// As in Kafka, any name is accepted here, and the broker refuses one that it does not have.
pub(super) fn choose_remote_assignor(config: &mut ConsumerConfig, text: &str) -> Result<(), Flaw> {
    let name = values::name(text)?;
    let known = values::server_assignors(&name).ok().map(|list| list[0]);
    config.remote_assignor =
        Some(known.map_or(name, |it| ConsumerGroupConfig::name_of(it).to_owned()));
    if let (Some(strategy), Protocol::Consumer) = (known, config.protocol) {
        config.strategies = vec![strategy];
    }
    Ok(())
}

/// The one protocol that a setting can be used with, if it does not suit both.
pub(super) fn protocol_of(key: &str, value: &str) -> Option<Protocol> {
    match key {
        "partition.assignment.strategy" | "session.timeout.ms" | "heartbeat.interval.ms" => {
            Some(Protocol::Classic)
        }
        "group.remote.assignor" | "broker_pattern" => Some(Protocol::Consumer),
        _ if CHOOSERS.contains(&key) => {
            let mut config = ConsumerConfig::default();
            (Settings::key(key)?.apply)(&mut config, value).ok()?;
            Some(config.protocol)
        }
        _ => None,
    }
}

impl Settings {
    /// The protocol that these settings choose, if they do.
    pub fn protocol(&self) -> Option<Protocol> {
        let mut choosers = CHOOSERS.iter().rev();
        choosers.find_map(|key| protocol_of(key, self.get(key)?))
    }

    /// Drops the keys that `set` decides anew, although they are not its own.
    pub(super) fn give_way_on_protocol(&mut self, set: &Self) {
        if set.get("strategy").is_some() {
            self.unset("group.protocol");
            self.unset("group.remote.assignor");
        }
    }

    /// Sets aside what does not suit `protocol`, and takes back what does.
    pub(super) fn switch_to(&mut self, protocol: Protocol) {
        self.sort_out(&|its, _| its == protocol);
    }

    /// Sets aside all that belongs to a protocol, and takes back what was aside.
    fn swap_protocols(&mut self) {
        self.sort_out(&|_, was_aside| was_aside);
    }

    fn sort_out(&mut self, stays: &dyn Fn(Protocol, bool) -> bool) {
        let broker_pattern = self.get("broker_pattern").map(str::to_owned);
        self.keep_in_force(|key, value, was_aside| {
            protocol_of(key, value).is_none_or(|its| stays(its, was_aside))
        });
        // The classic protocol matches patterns in the client.
        if let Some(pattern) = broker_pattern.filter(|_| !stays(Protocol::Consumer, false)) {
            self.set("pattern", &pattern)
                .expect("both keys take the same patterns");
        }
    }
}

impl GroupSpec {
    /// The one that its first consumer starts with.
    pub fn protocol(&self) -> Protocol {
        let first = self.consumers.first().and_then(|it| it.settings.protocol());
        first.or(self.settings.protocol()).unwrap_or_default()
    }

    fn has_event(&self, event: &Event, is_only_group: bool) -> bool {
        let is_member = |name| self.consumers.iter().any(|it| it.name == name);
        match &event.group {
            Some(name) => *name == self.name,
            None => is_only_group || event.action.consumer().is_some_and(is_member),
        }
    }
}

impl Scenario {
    /// Lays settings over one group. If they choose the other protocol, what belongs to a protocol
    /// is set aside, in the group's events too, until the group is switched back.
    pub fn overlay_group(&mut self, group: usize, set: &Settings) {
        let before = self.groups[group].protocol();
        self.groups[group].overlay(set);
        if set.protocol().is_none_or(|it| it == before) {
            return;
        }
        let (spec, is_alone) = (&self.groups[group], self.groups.len() == 1);
        let its = self
            .events
            .iter_mut()
            .filter(|it| spec.has_event(it, is_alone));
        for set in its.filter_map(|it| it.action.set_mut()) {
            set.swap_protocols();
        }
    }

    /// The protocol that the group's events move it to, if they choose another than it starts with.
    #[doc(hidden)]
    pub fn migration(&self, group: usize) -> Option<Protocol> {
        let (spec, is_alone) = (self.groups.get(group)?, self.groups.len() == 1);
        let its = self.events.iter().filter(|it| spec.has_event(it, is_alone));
        its.filter_map(|it| it.action.set()?.protocol())
            .find(|it| *it != spec.protocol())
    }

    /// The keys that are set aside anywhere, each once.
    #[doc(hidden)]
    pub fn set_aside(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        for (key, _) in self.layers().flat_map(Settings::set_aside) {
            if !names.contains(&key.name) {
                names.push(key.name);
            }
        }
        names
    }
}
