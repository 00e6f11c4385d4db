//! Carries out the scenario: its start, and then its events.

use std::rc::Rc;

use super::Simulation;
use super::agenda::Task;
use super::group::{Group, Scope};
use super::processes::with;
use crate::client::Input;
use crate::coordinator::Coordinator;
use crate::ledger::Ledger;
use crate::log::Topic;
use crate::model::{CompactSort, ConsumerId, GroupId, Millis, Partition, Rate, SortedMap, TopicId};
use crate::scenario::{Action, GroupSpec, Settings, Share, TopicSpec, next_consumer_name};
use crate::trace::{Fact, NoEffect, Shares, TopicFact};

impl Simulation {
    pub(super) fn set_up(&mut self) {
        let plan = self.plan.clone();
        self.create_topics(&plan.scenario().topics);
        for (index, spec) in plan.scenario().groups.iter().enumerate() {
            self.set_up_group(GroupId::from_index(index), spec);
        }
    }

    fn set_up_group(&mut self, id: GroupId, spec: &GroupSpec) {
        let defaults = with(&Rc::default(), &spec.settings);
        let mut group = Group {
            id,
            coordinator: Coordinator::new(spec.protocol(), self.broker(), self.seed(), &spec.name),
            given: self.given_shares(spec),
            wake: None,
            ledger: Ledger::default(),
            defaults: defaults.clone(),
            consumers: Vec::new(),
            by_name: SortedMap::new(),
            fleet: Default::default(),
            scope: Scope::default(),
            has_dropped_queue: false,
            max_lag: 0,
            tally: Default::default(),
            requests: SortedMap::new(),
            oversized_since: None,
        };
        if !spec.fresh {
            let partitions = self
                .log
                .topics()
                .flat_map(|(topic, _)| self.log.partitions(topic));
            partitions.for_each(|partition| group.coordinator.offsets.set(partition, 0));
        }
        if spec.consumers.is_empty() {
            group
                .scope
                .add_subscription(&defaults.subscription, &self.log);
        }
        self.groups.push(group);
        for consumer in &spec.consumers {
            let consumer = self.add_slot(id, &consumer.name, with(&defaults, &consumer.settings));
            self.start(consumer);
        }
        if let Some(pods) = &spec.pods {
            self.set_up_pods(id, pods);
        }
        if let Some(autoscale) = spec.autoscale {
            self.agenda.schedule(autoscale.every, Task::Autoscale(id));
        }
    }

    /// The group's consumers are about to get the next ids, in order.
    fn given_shares(&self, spec: &GroupSpec) -> Option<Shares> {
        let share = |(name, topics): &(String, Share)| {
            let place = spec.consumers.iter().position(|it| it.name == *name)?;
            let mut partitions = Vec::new();
            for (topic, numbers) in topics {
                let topic = self.log.find(topic)?;
                partitions.extend(numbers.iter().map(|&number| Partition { topic, number }));
            }
            partitions.compact_sort();
            Some((
                ConsumerId::from_index(self.consumers.len() + place),
                partitions.into(),
            ))
        };
        (!spec.owned.is_empty()).then(|| spec.owned.iter().filter_map(share).collect())
    }

    pub(super) fn act(&mut self, event: usize) {
        let plan = self.plan.clone();
        let planned = &plan.events()[event];
        let action = &plan.event(planned).action;
        if action.topic().is_some() {
            for group in &mut self.groups {
                group.note_lag(&self.log, self.now);
            }
        }
        if let Err(why) = self.carry_out(action, planned.group, event) {
            self.tell(planned.group, Fact::Ignored { event, why });
        }
    }

    fn carry_out(
        &mut self,
        action: &Action,
        group: Option<GroupId>,
        event: usize,
    ) -> Result<(), NoEffect> {
        let plan = self.plan.clone();
        let pods = group.and_then(|id| plan.scenario().groups[id.index()].pods.as_ref());
        let group = || group.expect("the plan finds the group of an action that names no topic");
        match action {
            Action::MoveCoordinator { down } => self.move_coordinator(group(), *down),
            _ if let Some(pods) = pods => self.act_on_pods(group(), pods, action)?,
            Action::Rollout { .. } => unreachable!("the plan allows it only with pods"),
            Action::Kill { consumer } => self.kill(self.running_named(group(), consumer)?),
            Action::Stop { consumer } => {
                let consumer = self.named(group(), consumer)?;
                if !self.consumers[consumer.index()].is_wanted() {
                    return Err(NoEffect::NotRunning);
                }
                self.retire(consumer);
            }
            Action::Start { consumer, set } => self.start_named(group(), consumer, set)?,
            Action::Restart {
                consumer,
                down,
                set,
            } => self.restart(self.named(group(), consumer)?, *down, set),
            Action::RollingRestart { every, set, .. } => {
                self.begin_roll(group(), *every, set, event);
            }
            Action::Scale { to } => self.scale(group(), *to),
            Action::Stall { consumer, lasting } => {
                self.input(
                    self.running_named(group(), consumer)?,
                    Input::Stall(*lasting),
                );
            }
            Action::Disconnect { consumer, lasting } => {
                self.disconnect(self.running_named(group(), consumer)?, *lasting);
            }
            Action::AddPartitions { topic, count } => {
                self.add_partitions(self.topic_named(topic), *count);
            }
            Action::CreateTopic(spec) => {
                self.create_topics(std::slice::from_ref(spec));
                self.announce_log_change();
            }
            Action::DeleteTopic { topic } => self.delete_topic(self.topic_named(topic)),
            Action::SetRate { topic, rate } => self.set_rate(self.topic_named(topic), *rate),
        }
        Ok(())
    }

    pub(super) fn named(&self, group: GroupId, name: &str) -> Result<ConsumerId, NoEffect> {
        let consumer = self.groups[group.index()].by_name.get(name);
        consumer.copied().ok_or(NoEffect::NotRunning)
    }

    fn running_named(&self, group: GroupId, name: &str) -> Result<ConsumerId, NoEffect> {
        let consumer = self.named(group, name)?;
        let is_running = self.consumers[consumer.index()].process.is_some();
        is_running.then_some(consumer).ok_or(NoEffect::NotRunning)
    }

    fn topic_named(&self, name: &str) -> TopicId {
        let topic = self.log.find(name);
        topic.expect("the plan knows which topics exist")
    }

    fn start_named(&mut self, group: GroupId, name: &str, set: &Settings) -> Result<(), NoEffect> {
        let known = self.named(group, name);
        let consumer = known.unwrap_or_else(|_| self.add_consumer(group, name));
        let process = self.consumers[consumer.index()].process.as_ref();
        if process.is_some_and(|process| !process.is_stopping()) {
            return Err(NoEffect::AlreadyRunning);
        }
        self.restart(consumer, 0, set);
        Ok(())
    }

    fn begin_roll(&mut self, group: GroupId, every: Millis, set: &Settings, event: usize) {
        let defaults = &mut self.groups[group.index()].defaults;
        *defaults = with(defaults, set);
        for (turn, consumer) in (0..).zip(self.wanted(group)) {
            self.agenda
                .schedule(self.now + turn * every, Task::Roll { consumer, event });
        }
    }

    pub(super) fn roll(&mut self, consumer: ConsumerId, event: usize) {
        let plan = self.plan.clone();
        if let Action::RollingRestart { down, set, .. } = &plan.event(&plan.events()[event]).action
        {
            let slot = &mut self.consumers[consumer.index()];
            if slot.is_wanted() {
                self.restart(consumer, *down, set);
            } else {
                slot.config = with(&slot.config, set);
            }
        }
    }

    fn retire(&mut self, consumer: ConsumerId) {
        self.consumers[consumer.index()].comeback = None;
        self.stop(consumer);
    }

    fn add_consumer(&mut self, group: GroupId, name: &str) -> ConsumerId {
        self.add_slot(group, name, self.groups[group.index()].defaults.clone())
    }

    pub(super) fn wanted(&self, group: GroupId) -> Vec<ConsumerId> {
        let all = self.groups[group.index()].consumers.iter().copied();
        all.filter(|id| self.consumers[id.index()].is_wanted())
            .collect()
    }

    /// Stops the last consumers; or starts those that are down, and then new ones.
    pub(super) fn scale(&mut self, group: GroupId, to: u32) {
        let (wanted, to) = (self.wanted(group), to as usize);
        wanted.iter().skip(to).rev().for_each(|id| self.retire(*id));
        let mut down = self.groups[group.index()].consumers.clone();
        down.retain(|id| wanted.binary_search(id).is_err());
        for index in 0..to.saturating_sub(wanted.len()) {
            let id = down.get(index).copied().unwrap_or_else(|| {
                let names = &self.groups[group.index()].by_name;
                let prefix = self.plan.scenario().groups[group.index()].prefix();
                let name = next_consumer_name(prefix, names.len(), |name| names.contains_key(name));
                self.add_consumer(group, &name)
            });
            self.restart(id, 0, &Settings::default());
        }
    }

    fn create_topics(&mut self, specs: &[TopicSpec]) {
        let (first, now) = (self.log.topics().count(), self.now);
        let topics = specs.iter().map(|spec| {
            let mut topic = Topic::new(&spec.name, spec.partitions, spec.backlog, now);
            (topic.racks, topic.producer_delay) = (spec.racks.clone().into(), spec.producer_delay);
            if !spec.backlogs.is_empty() {
                topic.set_backlogs(&spec.backlogs, now);
            }
            if let Some(keys) = &spec.keys {
                topic.set_keys(keys, spec.partitioner, now);
            }
            (topic, spec.rate)
        });
        self.log.create(topics, now);
        for (index, spec) in (first..).zip(specs) {
            let topic = TopicId::from_index(index);
            self.groups
                .iter_mut()
                .for_each(|group| group.scope.add_topic(topic, &self.log));
            self.tell(
                None,
                Fact::Topic(
                    topic,
                    TopicFact::Created {
                        partitions: spec.partitions,
                    },
                ),
            );
        }
    }

    fn add_partitions(&mut self, topic: TopicId, count: u32) {
        self.log.add_partitions(topic, count);
        let (total, delay) = (
            self.log.topic(topic).partitions,
            self.log.topic(topic).producer_delay,
        );
        self.tell(
            None,
            Fact::Topic(topic, TopicFact::PartitionsAdded { count, total }),
        );
        if delay == 0 {
            self.log.spread(topic, total, self.now);
        } else {
            self.agenda
                .schedule(self.now + delay, Task::Spread(topic, total));
        }
        self.announce_log_change();
    }

    pub(super) fn spread(&mut self, topic: TopicId, partitions: u32) {
        self.log.spread(topic, partitions, self.now);
        self.announce_log_change();
    }

    fn set_rate(&mut self, topic: TopicId, rate: Rate) {
        self.log.set_rate(topic, rate, self.now);
        self.tell(None, Fact::Topic(topic, TopicFact::RateSet(rate)));
        self.announce_log_change();
    }

    fn delete_topic(&mut self, topic: TopicId) {
        self.log.delete(topic, self.now);
        self.tell(None, Fact::Topic(topic, TopicFact::Deleted));
        self.announce_log_change();
        let partitions: Vec<_> = self.log.partitions(topic).collect();
        for group in (0..self.groups.len()).map(GroupId::from_index) {
            self.pass_over_committed(group, &partitions);
        }
    }

    fn announce_log_change(&mut self) {
        for consumer in (0..self.consumers.len()).map(ConsumerId::from_index) {
            self.input(consumer, Input::LogChanged);
        }
    }
}
