//! Checks a scenario's size, topics, groups and settings.

use std::collections::BTreeMap;

use super::{Plan, next_consumer_name};
use crate::model::time::SECOND;
use crate::model::{CommitMode, ConsumerConfig, Pattern, Protocol, Subscription};
use crate::scenario::problem::unknown;
use crate::scenario::{
    Action, GroupSpec, Problem, Problems, Scenario, Settings, TopicSpec, limits, values,
};

/// The consumers that a group may have by now, and the settings each would start with.
pub(super) struct Roster {
    pub defaults: ConsumerConfig,
    pub consumers: BTreeMap<String, ConsumerConfig>,
}

impl Roster {
    pub fn grow(&mut self, count: u32) {
        while self.consumers.len() < count.min(limits::CONSUMERS + 1) as usize {
            let name =
                next_consumer_name(self.consumers.len(), |it| self.consumers.contains_key(it));
            self.consumers.insert(name, self.defaults.clone());
        }
    }
}

pub(super) struct Check<'a> {
    pub scenario: &'a Scenario,
    /// The most partitions that each topic ever has.
    ever: BTreeMap<&'a str, u32>,
    /// The topics that exist by now.
    pub existing: Vec<&'a str>,
    partitions: u64,
    pub rosters: Vec<Roster>,
    /// By group, as it starts.
    pub default_protocols: Vec<Protocol>,
    pub restarts: usize,
    pub problems: Vec<Problem>,
    pub notes: Vec<Problem>,
}

impl<'a> Check<'a> {
    pub fn new(scenario: &'a Scenario) -> Result<Self, Problem> {
        let mut ever: BTreeMap<&str, u32> = BTreeMap::new();
        ever.extend(
            scenario
                .topics
                .iter()
                .map(|it| (it.name.as_str(), it.partitions)),
        );
        let mut topics = scenario.topics.len();
        for event in &scenario.events {
            let added = match &event.action {
                Action::CreateTopic(spec) => spec.partitions,
                Action::AddPartitions { count, .. } => *count,
                _ => continue,
            };
            topics += usize::from(matches!(event.action, Action::CreateTopic(_)));
            let count = ever
                .entry(event.action.topic().unwrap_or_default())
                .or_default();
            *count = count.saturating_add(added);
        }
        let consumers = scenario.groups.iter().map(|it| it.consumers.len()).sum();
        for (path, noun, count, least, most) in [
            ("topics", "topics", topics, 0, limits::TOPICS),
            ("groups", "groups", scenario.groups.len(), 1, limits::GROUPS),
            (
                "groups",
                "consumers",
                consumers,
                0,
                limits::CONSUMERS as usize,
            ),
            ("events", "events", scenario.events.len(), 0, limits::EVENTS),
            (
                "compare",
                "configurations",
                scenario.compare.len(),
                0,
                limits::VARIANTS,
            ),
        ] {
            if !(least..=most).contains(&count) {
                let message = format!("a scenario has {least} to {most} {noun}, not {count}");
                return Err(Problem::new(path, message));
            }
        }
        crate::scenario::record_keys::check(scenario)?;
        few_enough_copies(scenario)?;
        let mut check = Self {
            scenario,
            ever,
            existing: Vec::new(),
            partitions: 0,
            rosters: Vec::new(),
            default_protocols: Vec::new(),
            restarts: 0,
            problems: Vec::new(),
            notes: Vec::new(),
        };
        for topic in &scenario.topics {
            check.new_topic(&format!("topics.{}", topic.name), topic);
        }
        scenario.groups.iter().for_each(|group| check.group(group));
        Ok(check)
    }

    pub fn refuse(&mut self, path: &str, message: String) {
        let is_new = !self
            .problems
            .iter()
            .any(|it| it.message == message && it.path == path);
        if is_new && self.problems.len() < Problems::MOST {
            self.problems.push(Problem::new(path, message));
        }
    }

    pub fn accept<T>(&mut self, path: &str, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.refuse(path, message)).ok()
    }

    pub fn new_topic(&mut self, path: &str, topic: &'a TopicSpec) {
        self.accept(path, values::kafka_name(&topic.name));
        if self.existing.contains(&topic.name.as_str()) {
            self.refuse(path, format!("topic {} exists already", topic.name));
        }
        if topic.backlog > limits::BACKLOG {
            self.refuse(
                path,
                format!("a backlog is at most {} records", limits::BACKLOG),
            );
        }
        let listed = topic.backlogs.len();
        if listed > 0 && listed != topic.partitions as usize {
            let message = format!(
                "expected one number for each of {} partitions, not {listed}",
                topic.partitions
            );
            self.refuse(&format!("{path}.backlog"), message);
        }
        if listed > 0 && topic.keys.is_some() {
            self.refuse(
                &format!("{path}.backlog"),
                "keys decide where records go, so give one number".to_owned(),
            );
        }
        if topic
            .racks
            .iter()
            .any(|racks| racks.len() > limits::REPLICAS)
        {
            let message = format!("a partition has at most {} replicas", limits::REPLICAS);
            self.refuse(&format!("{path}.racks"), message);
        }
        self.existing.push(&topic.name);
        self.new_partitions(path, topic.partitions);
    }

    pub fn new_partitions(&mut self, path: &str, count: u32) {
        self.partitions += u64::from(count);
        if count == 0 {
            self.refuse(path, "expected at least one partition".to_owned());
        } else if self.partitions > limits::PARTITIONS.into() {
            self.refuse(
                path,
                format!("a scenario has at most {} partitions", limits::PARTITIONS),
            );
        }
    }

    fn group(&mut self, group: &GroupSpec) {
        let path = format!("groups.{}", group.name);
        self.accept(&path, values::name(&group.name));
        let earlier = &self.scenario.groups[..self.rosters.len()];
        if earlier.iter().any(|other| other.name == group.name) {
            self.refuse(&path, format!("group {} exists already", group.name));
        }
        let defaults = self.layer(&path, &group.settings, &ConsumerConfig::default());
        self.default_protocols.push(defaults.protocol);
        let mut roster = Roster {
            defaults,
            consumers: BTreeMap::new(),
        };
        for (index, consumer) in group.consumers.iter().enumerate() {
            let path = format!("{path}.consumers[{index}]");
            let config = self.layer(&path, &consumer.settings, &roster.defaults);
            self.consumer_name(&path, &consumer.name, &config);
            if roster
                .consumers
                .insert(consumer.name.clone(), config)
                .is_some()
            {
                self.refuse(&path, format!("{} is listed twice", consumer.name));
            }
        }
        if !group.owned.is_empty() {
            self.owned(&path, group, &roster.consumers);
        }
        if let Some(autoscale) = group.autoscale {
            let path = format!("{path}.autoscale");
            if autoscale.min > autoscale.max {
                self.refuse(&path, "min is more than max".to_owned());
            }
            if autoscale.every < SECOND || autoscale.lag_per_consumer == 0 {
                self.refuse(
                    &path,
                    "every is at least 1s, and lag_per_consumer at least 1".to_owned(),
                );
            }
            roster.grow(autoscale.max);
        }
        self.rosters.push(roster);
        self.consumer_limit(&path);
    }

    pub fn consumer_name(&mut self, path: &str, name: &str, config: &ConsumerConfig) {
        self.accept(path, values::name(name));
        if let Some(instance_id) = config.instance_id(name) {
            let checked = values::kafka_name(instance_id);
            self.accept(
                path,
                checked.map_err(|why| format!("as a group.instance.id, {why}")),
            );
        }
    }

    pub fn consumer_limit(&mut self, path: &str) {
        let consumers: usize = self.rosters.iter().map(|it| it.consumers.len()).sum();
        if consumers > limits::CONSUMERS as usize {
            self.refuse(
                path,
                format!("a scenario has at most {} consumers", limits::CONSUMERS),
            );
        }
    }

    /// Applies one layer of settings, and checks what it changes.
    pub fn layer(
        &mut self,
        path: &str,
        settings: &Settings,
        base: &ConsumerConfig,
    ) -> ConsumerConfig {
        let config = settings.apply(base.clone());
        if settings.is_empty() {
            return config;
        }
        let (heartbeat, session) = (config.heartbeat_interval, config.session_timeout);
        if heartbeat >= session && config.protocol == Protocol::Classic {
            let message = format!(
                "heartbeat.interval.ms ({heartbeat}) must be below session.timeout.ms ({session})"
            );
            self.refuse(&format!("{path}.config"), message);
        }
        if config.background > 0 && config.commit != CommitMode::Auto {
            self.refuse(
                path,
                "background processing is modelled with commit: auto only".to_owned(),
            );
        }
        if config.subscription != base.subscription {
            self.subscription(path, &config);
        }
        config
    }

    /// A pattern that matches nothing is no mistake to Kafka, whose consumers just stay idle.
    fn pattern(&mut self, path: String, pattern: &Pattern) {
        if self.notes.len() >= Problems::MOST {
            return;
        }
        let text = pattern.as_str();
        let topics = || self.ever.keys();
        let is_missed =
            |meant: &Pattern| topics().any(|it| meant.matches(it) && !pattern.matches(it));
        let message = match values::glob_as_regex(text).filter(is_missed) {
            Some(meant) if topics().any(|it| pattern.matches(it)) => format!(
                "\"{text}\" is a regular expression, not a wildcard, so it leaves out some topics; did you mean {}?",
                meant.as_str()
            ),
            Some(meant) => format!(
                "\"{text}\" matches no topic, because it is a regular expression, not a wildcard; did you mean {}?",
                meant.as_str()
            ),
            None if topics().any(|it| pattern.matches(it)) => return,
            None => format!(
                "\"{text}\" matches no topic; it is a regular expression, and must match a topic's whole name"
            ),
        };
        let note = Problem::new(path, message);
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn subscription(&mut self, path: &str, config: &ConsumerConfig) {
        let (field, needs): (_, Vec<(&String, u32)>) = match &config.subscription {
            Subscription::Topics(names) => ("subscribe", names.iter().map(|it| (it, 0)).collect()),
            Subscription::Assign(topics) => {
                let highest = |numbers: &[u32]| numbers.last().copied().unwrap_or(0);
                (
                    "assign",
                    topics
                        .iter()
                        .map(|(it, numbers)| (it, highest(numbers)))
                        .collect(),
                )
            }
            Subscription::Pattern(pattern) => {
                let prefix = if config.has_broker_pattern {
                    "broker_"
                } else {
                    ""
                };
                return self.pattern(format!("{path}.{prefix}pattern"), pattern);
            }
            Subscription::Every => return,
        };
        for (topic, number) in needs {
            let message = match self.ever.get(topic.as_str()) {
                Some(&count) if number < count => continue,
                Some(_) => format!("topic {topic} has no partition {number}"),
                None if self.problems.len() >= Problems::MOST => return,
                None => unknown(
                    "topic",
                    topic,
                    &self.ever.keys().copied().collect::<Vec<_>>(),
                ),
            };
            self.refuse(&format!("{path}.{field}"), message);
        }
    }

    pub fn variants(&mut self) {
        if !self.problems.is_empty() {
            return;
        }
        for (index, variant) in self.scenario.compare.iter().enumerate() {
            if let Err(found) = Plan::new(self.scenario.with(&variant.set)) {
                self.refuse(&format!("compare[{index}]"), found.0[0].message.clone());
            }
        }
    }
}

/// Checked before any copy is made. Each consumer reads a roll's settings anew, and copies its
/// group's `assign` and strategies.
fn few_enough_copies(scenario: &Scenario) -> Result<(), Problem> {
    let (mut bytes, mut consumers) = (0, 0);
    for group in &scenario.groups {
        let copied = ["assign", "strategy", "partition.assignment.strategy"];
        let values = copied.iter().filter_map(|key| group.settings.get(key));
        bytes = bytes.max(values.map(str::len).sum());
        let scaled = group.autoscale.map_or(0, |it| it.max);
        consumers = consumers.max(scaled).max(group.consumers.len() as u32);
    }
    for event in &scenario.events {
        match &event.action {
            Action::Scale { to } => consumers = consumers.max(*to),
            Action::RollingRestart { set, .. } => {
                bytes += set.iter().map(|(_, value)| value.len()).sum::<usize>();
            }
            _ => {}
        }
    }
    if bytes as u64 * u64::from(consumers.min(limits::CONSUMERS)) > limits::SETTINGS_BYTES {
        let most = limits::SETTINGS_BYTES >> 20;
        let message = format!("settings come to more than {most} MiB over {consumers} consumers");
        return Err(Problem::new("groups", message));
    }
    Ok(())
}
