//! Checks that the parts of a scenario fit together.

use std::collections::BTreeMap;

use super::problem::unknown;
use super::{
    Action, Event, GroupSpec, Problem, Problems, Scenario, Settings, TopicSpec, limits, values,
};
use crate::model::time::SECOND;
use crate::model::{CommitMode, ConsumerConfig, GroupId, Subscription};

/// A scenario that has been checked, and so can be run.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    scenario: Scenario,
    events: Vec<PlannedEvent>,
    pub(super) notes: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlannedEvent {
    /// Its place in the scenario's list.
    pub index: usize,
    /// `None` for what happens to a topic.
    pub group: Option<GroupId>,
}

impl Plan {
    pub fn new(scenario: Scenario) -> Result<Self, Problems> {
        let mut check = Check::new(&scenario)?;
        let mut order: Vec<usize> = (0..scenario.events.len()).collect();
        order.sort_by_key(|&index| scenario.events[index].at);
        let events = order.into_iter().map(|index| check.event(index)).collect();
        check.variants();
        let Check {
            problems, notes, ..
        } = check;
        if problems.is_empty() {
            Ok(Self {
                scenario,
                events,
                notes,
            })
        } else {
            Err(Problems(problems))
        }
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The events in the order they happen.
    pub fn events(&self) -> &[PlannedEvent] {
        &self.events
    }

    pub fn event(&self, planned: &PlannedEvent) -> &Event {
        &self.scenario.events[planned.index]
    }

    /// What was accepted but will have no effect.
    pub fn notes(&self) -> &[Problem] {
        &self.notes
    }
}

/// The name for one more consumer in a group of `count`.
pub fn next_consumer_name(count: usize, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = (count + 1..).map(|number| format!("C{number}"));
    names
        .find(|name| !is_taken(name))
        .expect("the names never run out")
}

/// The consumers that a group may have by now, and the settings each would start with.
struct Roster {
    defaults: ConsumerConfig,
    consumers: BTreeMap<String, ConsumerConfig>,
}

impl Roster {
    fn grow(&mut self, count: u32) {
        while self.consumers.len() < count.min(limits::CONSUMERS + 1) as usize {
            let name =
                next_consumer_name(self.consumers.len(), |it| self.consumers.contains_key(it));
            self.consumers.insert(name, self.defaults.clone());
        }
    }
}

struct Check<'a> {
    scenario: &'a Scenario,
    /// The most partitions that each topic ever has.
    ever: BTreeMap<&'a str, u32>,
    /// The topics that exist by now.
    existing: Vec<&'a str>,
    partitions: u64,
    rosters: Vec<Roster>,
    problems: Vec<Problem>,
    notes: Vec<Problem>,
}

impl<'a> Check<'a> {
    fn new(scenario: &'a Scenario) -> Result<Self, Problem> {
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
        let mut check = Self {
            scenario,
            ever,
            existing: Vec::new(),
            partitions: 0,
            rosters: Vec::new(),
            problems: Vec::new(),
            notes: Vec::new(),
        };
        for topic in &scenario.topics {
            check.new_topic(&format!("topics.{}", topic.name), topic);
        }
        scenario.groups.iter().for_each(|group| check.group(group));
        Ok(check)
    }

    fn refuse(&mut self, path: &str, message: String) {
        let is_new = !self
            .problems
            .iter()
            .any(|it| it.message == message && it.path == path);
        if is_new && self.problems.len() < Problems::MOST {
            self.problems.push(Problem::new(path, message));
        }
    }

    fn accept<T>(&mut self, path: &str, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.refuse(path, message)).ok()
    }

    fn new_topic(&mut self, path: &str, topic: &'a TopicSpec) {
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
        self.existing.push(&topic.name);
        self.new_partitions(path, topic.partitions);
    }

    fn new_partitions(&mut self, path: &str, count: u32) {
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

    fn consumer_name(&mut self, path: &str, name: &str, config: &ConsumerConfig) {
        self.accept(path, values::name(name));
        if let Some(instance_id) = config.instance_id(name) {
            let checked = values::kafka_name(instance_id);
            self.accept(
                path,
                checked.map_err(|why| format!("as a group.instance.id, {why}")),
            );
        }
    }

    fn consumer_limit(&mut self, path: &str) {
        let consumers: usize = self.rosters.iter().map(|it| it.consumers.len()).sum();
        if consumers > limits::CONSUMERS as usize {
            self.refuse(
                path,
                format!("a scenario has at most {} consumers", limits::CONSUMERS),
            );
        }
    }

    /// Applies one layer of settings, and checks what it changes.
    fn layer(&mut self, path: &str, settings: &Settings, base: &ConsumerConfig) -> ConsumerConfig {
        let config = settings.apply(base.clone());
        if settings.is_empty() {
            return config;
        }
        let (heartbeat, session) = (config.heartbeat_interval, config.session_timeout);
        if heartbeat >= session {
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
            self.subscription(path, &config.subscription);
        }
        config
    }

    fn subscription(&mut self, path: &str, subscription: &Subscription) {
        let (field, needs): (_, Vec<(&String, u32)>) = match subscription {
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
            _ => return,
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

    fn event(&mut self, index: usize) -> PlannedEvent {
        let (event, path) = (&self.scenario.events[index], format!("events[{index}]"));
        if self.problems.len() >= Problems::MOST {
            return PlannedEvent { index, group: None };
        }
        if event.at > limits::DURATION {
            self.refuse(&path, "this is past the longest run".to_owned());
        } else if self
            .scenario
            .duration
            .is_some_and(|duration| event.at > duration)
        {
            self.notes.push(Problem::new(
                &path,
                "this comes after the duration, so it never happens",
            ));
        }
        if let Some(topic) = event.action.topic() {
            self.topic_event(&path, topic, &event.action);
            return PlannedEvent { index, group: None };
        }
        let group = self.accept(&path, self.group_of(event));
        if let Some(group) = group {
            self.group_event(&path, group, &event.action);
        }
        PlannedEvent {
            index,
            group: group.map(GroupId::from_index),
        }
    }

    fn topic_event(&mut self, path: &str, topic: &str, action: &'a Action) {
        match action {
            Action::CreateTopic(spec) => self.new_topic(path, spec),
            _ if !self.existing.contains(&topic) => {
                let message = unknown("topic at that time:", topic, &self.existing);
                self.refuse(&format!("{path}.topic"), message);
            }
            Action::AddPartitions { count, .. } => self.new_partitions(path, *count),
            Action::DeleteTopic { .. } => self.existing.retain(|name| *name != topic),
            _ => {}
        }
    }

    fn group_of(&self, event: &Event) -> Result<usize, String> {
        let names: Vec<&str> = self
            .scenario
            .groups
            .iter()
            .map(|it| it.name.as_str())
            .collect();
        if let Some(name) = &event.group {
            return (names.iter().position(|it| it == name))
                .ok_or_else(|| unknown("group", name, &names));
        }
        let consumer = event.action.consumer().unwrap_or_default();
        let has_it = |group: &usize| {
            names.len() == 1 || self.rosters[*group].consumers.contains_key(consumer)
        };
        match (0..names.len()).filter(has_it).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            _ => Err(format!(
                "say which \"group\" this is for: {}",
                names.join(", ")
            )),
        }
    }

    fn group_event(&mut self, path: &str, group: usize, action: &Action) {
        let roster = &mut self.rosters[group];
        let affected: Vec<String> = match (action, action.consumer()) {
            (Action::Scale { to }, _) => {
                roster.grow(*to);
                Vec::new()
            }
            (Action::RollingRestart { set, .. }, _) if !set.is_empty() => {
                let defaults = roster.defaults.clone();
                self.rosters[group].defaults = self.layer(&format!("{path}.set"), set, &defaults);
                self.rosters[group].consumers.keys().cloned().collect()
            }
            (Action::Start { .. }, Some(name)) => {
                let defaults = roster.defaults.clone();
                roster.consumers.entry(name.to_owned()).or_insert(defaults);
                vec![name.to_owned()]
            }
            (_, Some(name)) if roster.consumers.contains_key(name) => vec![name.to_owned()],
            (_, Some(name)) => {
                let known: Vec<&str> = roster.consumers.keys().map(String::as_str).collect();
                let message = unknown("consumer", name, &known);
                return self.refuse(&format!("{path}.consumer"), message);
            }
            (_, None) => Vec::new(),
        };
        self.consumer_limit(path);
        let Some(set) = action.set() else { return };
        for name in affected {
            let before = self.rosters[group].consumers[&name].clone();
            let config = self.layer(&format!("{path}.set"), set, &before);
            self.consumer_name(path, &name, &config);
            self.rosters[group].consumers.insert(name, config);
        }
    }

    fn variants(&mut self) {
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
