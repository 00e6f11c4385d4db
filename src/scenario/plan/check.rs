//! Checks a scenario's size, topics, groups and settings.

use super::pods::Rollouts;
use super::{Plan, next_consumer_name};
use crate::model::time::SECOND;
use crate::model::{CommitMode, ConsumerConfig, Pattern, Protocol, SortedMap, Subscription};
use crate::problem::{Flaw, Path, unknown};
use crate::scenario::{
    Action, Event, GroupSpec, Problem, Problems, Scenario, Settings, TopicSpec, limits, values,
};

/// The consumers that a group may have by now, and the settings each would start with.
pub(super) struct Roster {
    pub defaults: ConsumerConfig,
    prefix: String,
    pub consumers: SortedMap<String, ConsumerConfig>,
    pub rollouts: Rollouts,
}

impl Roster {
    pub fn grow(&mut self, count: u32) {
        while self.consumers.len() < count.min(limits::CONSUMERS + 1) as usize {
            let name = next_consumer_name(&self.prefix, self.consumers.len(), |it| {
                self.consumers.contains_key(it)
            });
            self.consumers.insert(name, self.defaults.clone());
        }
    }
}

pub(super) struct Check<'a> {
    pub scenario: &'a Scenario,
    /// The most partitions that each topic ever has.
    ever: SortedMap<&'a str, u32>,
    /// The topics that exist by now.
    pub existing: Vec<&'a str>,
    partitions: u64,
    pub rosters: Vec<Roster>,
    /// Some consumer speaks KIP-848.
    pub has_new_protocol: bool,
    pub restarts: usize,
    pub problems: Vec<Problem>,
    pub notes: Vec<Problem>,
}

impl<'a> Check<'a> {
    pub fn new(scenario: &'a Scenario) -> Result<Self, Problem> {
        let topics = scenario.topics.iter();
        let mut ever = SortedMap::from_iter(topics.map(|it| (it.name.as_str(), it.partitions)));

        for event in &scenario.events {
            let added = match &event.action {
                Action::CreateTopic(spec) => spec.partitions,
                Action::AddPartitions { count, .. } => *count,
                _ => continue,
            };

            let count = ever.get_or_default(event.action.topic().unwrap_or_default());
            *count = count.saturating_add(added);
        }
        within_limits(scenario)?;
        crate::scenario::record_keys::check(scenario)?;
        few_enough_copies(scenario)?;
        let mut check = Self {
            scenario,
            ever,
            existing: Vec::new(),
            partitions: 0,
            rosters: Vec::new(),
            has_new_protocol: false,
            restarts: 0,
            problems: Vec::new(),
            notes: Vec::new(),
        };
        for topic in &scenario.topics {
            check.new_topic(&Path::from("topics").field(&topic.name), topic);
        }
        scenario.groups.iter().for_each(|group| check.group(group));
        Ok(check)
    }

    pub fn refuse(&mut self, path: &Path, flaw: Flaw) {
        let problem = Problem::new(path.clone(), flaw);
        if self.problems.len() < Problems::MOST && !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    pub fn accept<T>(&mut self, path: &Path, result: Result<T, Flaw>) -> Option<T> {
        result.map_err(|flaw| self.refuse(path, flaw)).ok()
    }

    pub fn new_topic(&mut self, path: &Path, topic: &'a TopicSpec) {
        self.accept(path, values::kafka_name(&topic.name));
        if self.existing.contains(&topic.name.as_str()) {
            self.refuse(path, Flaw::TopicExists(topic.name.clone()));
        }
        if topic.backlog > limits::BACKLOG {
            self.refuse(path, Flaw::BacklogTooLarge(limits::BACKLOG));
        }
        let listed = topic.backlogs.len();
        if listed > 0 && listed != topic.partitions as usize {
            let flaw = Flaw::BacklogCount {
                partitions: topic.partitions,
                count: listed,
            };
            self.refuse(&path.field("backlog"), flaw);
        }
        if listed > 0 && topic.keys.is_some() {
            self.refuse(&path.field("backlog"), Flaw::BacklogsWithKeys);
        }
        if topic
            .racks
            .iter()
            .any(|racks| racks.len() > limits::REPLICAS)
        {
            let flaw = Flaw::TooManyReplicas(limits::REPLICAS);
            self.refuse(&path.field("racks"), flaw);
        }
        self.existing.push(&topic.name);
        self.new_partitions(path, topic.partitions);
    }

    pub fn new_partitions(&mut self, path: &Path, count: u32) {
        self.partitions += u64::from(count);
        if count == 0 {
            self.refuse(path, Flaw::NoPartitions);
        } else if self.partitions > limits::PARTITIONS.into() {
            self.refuse(path, Flaw::TooManyPartitions(limits::PARTITIONS));
        }
    }

    fn group(&mut self, group: &GroupSpec) {
        let path = Path::from("groups").field(&group.name);
        self.accept(&path, values::name(&group.name));
        let earlier = &self.scenario.groups[..self.rosters.len()];
        if earlier.iter().any(|other| other.name == group.name) {
            self.refuse(&path, Flaw::GroupExists(group.name.clone()));
        }
        let defaults = self.apply(&path, &group.settings, &ConsumerConfig::default());
        self.group_protocol(&path, group);
        let mut roster = Roster {
            defaults,
            prefix: group.prefix().to_owned(),
            consumers: SortedMap::new(),
            rollouts: Rollouts::default(),
        };
        if let Some(pods) = &group.pods {
            self.pods(&path, group, pods, &mut roster);
        }
        for (index, consumer) in group.consumers.iter().enumerate() {
            let path = path.field("consumers").item(index);
            let config = self.layer(&path, &consumer.settings, &roster.defaults);
            self.consumer_name(&path, &consumer.name, &config);
            self.consumer_protocol(&path, &consumer.settings, &config);
            if roster
                .consumers
                .insert(consumer.name.clone(), config)
                .is_some()
            {
                self.refuse(&path, Flaw::ListedTwice(consumer.name.clone()));
            }
        }
        if !group.owned.is_empty() {
            self.owned(&path, group, &roster.consumers);
        }
        if let Some(autoscale) = group.autoscale {
            let path = path.field("autoscale");
            if autoscale.min > autoscale.max {
                self.refuse(&path, Flaw::MinAboveMax);
            }
            if autoscale.every < SECOND || autoscale.lag_per_consumer == 0 {
                self.refuse(&path, Flaw::AutoscaleTooFine);
            }
            if group.pods.is_none() {
                roster.grow(autoscale.max);
            }
        }
        self.rosters.push(roster);
        self.consumer_limit(&path);
    }

    pub fn consumer_name(&mut self, path: &Path, name: &str, config: &ConsumerConfig) {
        self.accept(path, values::name(name));
        if let Some(instance_id) = config.instance_id(name) {
            let checked = values::kafka_name(instance_id);
            self.accept(
                path,
                checked.map_err(|why| Flaw::NotAnInstanceId(why.into())),
            );
        }
    }

    pub fn consumer_limit(&mut self, path: &Path) {
        let size = |it: &Roster| it.rollouts.consumers.max(it.consumers.len() as u64);
        if self.rosters.iter().map(size).sum::<u64>() > limits::CONSUMERS.into() {
            self.refuse(path, Flaw::TooManyConsumers(limits::CONSUMERS));
        }
    }

    /// Applies a layer of settings over a group's.
    pub fn layer(
        &mut self,
        path: &Path,
        settings: &Settings,
        base: &ConsumerConfig,
    ) -> ConsumerConfig {
        let config = self.apply(path, settings, base);
        self.kafkajs_keeps_together(path, base, &config);
        config
    }

    /// Applies one layer of settings, and checks what it changes.
    fn apply(&mut self, path: &Path, settings: &Settings, base: &ConsumerConfig) -> ConsumerConfig {
        let config = settings.apply(base.clone());
        if settings.is_empty() {
            return config;
        }
        let (heartbeat, session) = (config.heartbeat_interval, config.session_timeout);
        if heartbeat >= session && config.protocol == Protocol::Classic {
            let flaw = Flaw::HeartbeatTooSlow { heartbeat, session };
            self.refuse(&path.field("config"), flaw);
        }
        self.client(path, settings, &config);
        if config.background > 0 && config.commit != CommitMode::Auto {
            self.refuse(path, Flaw::BackgroundWithoutAutoCommit);
        }
        if config.subscription != base.subscription {
            self.subscription(path, &config);
        }
        config
    }

    /// A pattern that matches nothing is no mistake to Kafka, whose consumers just stay idle.
    fn pattern(&mut self, path: Path, pattern: &Pattern) {
        if self.notes.len() >= Problems::MOST {
            return;
        }
        let text = pattern.as_str().to_owned();
        let topics = || self.ever.keys();
        let is_missed =
            |meant: &Pattern| topics().any(|it| meant.matches(it) && !pattern.matches(it));
        let matches_some = topics().any(|it| pattern.matches(it));
        let meant = values::glob_as_regex(&text).filter(is_missed);
        let flaw = match meant.map(|regex| regex.as_str().to_owned()) {
            Some(meant) if matches_some => Flaw::WildcardMissesSome { text, meant },
            Some(meant) => Flaw::WildcardMissesAll { text, meant },
            None if matches_some => return,
            None => Flaw::PatternMissesAll(text),
        };
        let note = Problem::new(path, flaw);
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn subscription(&mut self, path: &Path, config: &ConsumerConfig) {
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
                let field = if config.has_broker_pattern {
                    "broker_pattern"
                } else {
                    "pattern"
                };
                return self.pattern(path.field(field), pattern);
            }
            Subscription::Every => return,
        };
        for (topic, number) in needs {
            let flaw = match self.ever.get(topic.as_str()) {
                Some(&count) if number < count => continue,
                Some(_) => Flaw::NoSuchPartition {
                    topic: topic.clone(),
                    number,
                },
                None if self.problems.len() >= Problems::MOST => return,
                None => unknown(
                    Flaw::UnknownTopic,
                    topic,
                    &self.ever.keys().copied().collect::<Vec<_>>(),
                ),
            };
            self.refuse(&path.field(field), flaw);
        }
    }

    pub fn variants(&mut self) {
        if !self.problems.is_empty() {
            return;
        }
        for (index, variant) in self.scenario.compare.iter().enumerate() {
            if let Err(found) = Plan::new(self.scenario.with(&variant.set)) {
                self.refuse(&Path::from("compare").item(index), found.into_first().flaw);
            }
        }
    }
}

fn within_limits(scenario: &Scenario) -> Result<(), Problem> {
    let creates = |event: &&Event| matches!(event.action, Action::CreateTopic(_));
    let (count, most) = (
        scenario.topics.len() + scenario.events.iter().filter(creates).count(),
        limits::TOPICS,
    );
    if count > most {
        return Err(Problem::new("topics", Flaw::TopicCount { count, most }));
    }
    let (count, most) = (scenario.groups.len(), limits::GROUPS);
    if !(1..=most).contains(&count) {
        return Err(Problem::new("groups", Flaw::GroupCount { count, most }));
    }
    let consumers = scenario.groups.iter().map(GroupSpec::size);
    let (count, most) = (consumers.sum(), limits::CONSUMERS as usize);
    if count > most {
        return Err(Problem::new("groups", Flaw::ConsumerCount { count, most }));
    }
    let (count, most) = (scenario.events.len(), limits::EVENTS);
    if count > most {
        return Err(Problem::new("events", Flaw::EventCount { count, most }));
    }
    let (count, most) = (scenario.compare.len(), limits::VARIANTS);
    if count > most {
        return Err(Problem::new(
            "compare",
            Flaw::ConfigurationCount { count, most },
        ));
    }
    Ok(())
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
        let flaw = Flaw::SettingsTooLarge { most, consumers };
        return Err(Problem::new("groups", flaw));
    }
    Ok(())
}
