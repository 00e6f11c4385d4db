//! Carries out the scenario: its start, and then its events.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Simulation;
use super::agenda::Task;
use super::group::{Group, Scope};
use super::processes::with;
use crate::client::Input;
use crate::coordinator::Coordinator;
use crate::ledger::Ledger;
use crate::log::Topic;
use crate::model::{ConsumerId, GroupId, Partition, Rate, TopicId};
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
        let first = spec.consumers.first().and_then(|it| it.settings.protocol());
        let protocol = first.unwrap_or(defaults.protocol);
        let mut group = Group {
            id,
            coordinator: Coordinator::new(protocol, self.broker(), self.seed(), &spec.name),
            given: self.given_shares(spec),
            wake: None,
            ledger: Ledger::default(),
            defaults: defaults.clone(),
            consumers: Vec::new(),
            by_name: BTreeMap::new(),
            scope: Scope::default(),
            has_dropped_queue: false,
            max_lag: 0,
            tally: Default::default(),
            requests: BTreeMap::new(),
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
            partitions.sort_unstable();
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
        match planned.group {
            None => self.act_on_topic(action),
            Some(group) => {
                if let Err(why) = self.act_on_group(group, action, event) {
                    self.tell(Some(group), Fact::Ignored { event, why });
                }
            }
        }
    }

    fn act_on_group(
        &mut self,
        group: GroupId,
        action: &Action,
        event: usize,
    ) -> Result<(), NoEffect> {
        let named = action
            .consumer()
            .and_then(|name| self.groups[group.index()].by_name.get(name).copied());
        let running = named
            .filter(|id| self.consumers[id.index()].process.is_some())
            .ok_or(NoEffect::NotRunning);
        match action {
            Action::Kill { .. } => self.kill(running?),
            Action::Stop { .. } => {
                self.retire(
                    named
                        .filter(|id| self.consumers[id.index()].is_wanted())
                        .ok_or(NoEffect::NotRunning)?,
                );
            }
            Action::Start { consumer, set } => {
                let id = named.unwrap_or_else(|| self.add_consumer(group, consumer));
                if self.consumers[id.index()]
                    .process
                    .as_ref()
                    .is_some_and(|process| !process.is_stopping())
                {
                    return Err(NoEffect::AlreadyRunning);
                }
                self.restart(id, 0, set);
            }
            Action::Restart { down, set, .. } => {
                self.restart(named.ok_or(NoEffect::NotRunning)?, *down, set)
            }
            Action::RollingRestart { every, set, .. } => {
                self.groups[group.index()].defaults =
                    with(&self.groups[group.index()].defaults, set);
                for (turn, consumer) in (0..).zip(self.wanted(group)) {
                    self.agenda
                        .schedule(self.now + turn * every, Task::Roll { consumer, event });
                }
            }
            Action::Scale { to } => self.scale(group, *to),
            Action::Stall { lasting, .. } => self.input(running?, Input::Stall(*lasting)),
            Action::Disconnect { lasting, .. } => self.disconnect(running?, *lasting),
            _ => unreachable!("the plan gives no group to what happens to a topic"),
        }
        Ok(())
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
                self.add_consumer(
                    group,
                    &next_consumer_name(names.len(), |name| names.contains_key(name)),
                )
            });
            self.restart(id, 0, &Settings::default());
        }
    }

    fn act_on_topic(&mut self, action: &Action) {
        self.groups
            .iter_mut()
            .for_each(|group| group.note_lag(&self.log, self.now));
        if let Action::CreateTopic(spec) = action {
            self.create_topics(std::slice::from_ref(spec));
            return self.announce_log_change();
        }
        let topic = action
            .topic()
            .and_then(|name| self.log.find(name))
            .expect("the plan knows which topics exist");
        match *action {
            Action::AddPartitions { count, .. } => self.add_partitions(topic, count),
            Action::SetRate { rate, .. } => self.set_rate(topic, rate),
            _ => self.delete_topic(topic),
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
