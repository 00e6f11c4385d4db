//! Checks each event against the topics and consumers that exist by its time.

use super::PlannedEvent;
use super::check::Check;
use crate::model::GroupId;
use crate::problem::{Choices, Flaw, Path, unknown};
use crate::scenario::{Action, Event, Problem, Problems, Settings, limits};

impl<'a> Check<'a> {
    pub fn event(&mut self, index: usize) -> PlannedEvent {
        let event = &self.scenario.events[index];
        let path = Path::from("events").item(index);
        if self.problems.len() >= Problems::MOST {
            return PlannedEvent { index, group: None };
        }
        if event.at > limits::DURATION {
            self.refuse(&path, Flaw::PastLongestRun);
        } else if self
            .scenario
            .duration
            .is_some_and(|duration| event.at > duration)
        {
            self.notes
                .push(Problem::new(path.clone(), Flaw::AfterDuration));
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

    fn topic_event(&mut self, path: &Path, topic: &str, action: &'a Action) {
        match action {
            Action::CreateTopic(spec) => self.new_topic(path, spec),
            _ if !self.existing.contains(&topic) => {
                let flaw = unknown(Flaw::UnknownTopicAtThatTime, topic, &self.existing);
                self.refuse(&path.field("topic"), flaw);
            }
            Action::AddPartitions { count, .. } => self.new_partitions(path, *count),
            Action::DeleteTopic { .. } => self.existing.retain(|name| *name != topic),
            Action::SetRate { .. } => {}
            Action::Kill { .. }
            | Action::Stop { .. }
            | Action::Start { .. }
            | Action::Restart { .. }
            | Action::RollingRestart { .. }
            | Action::Rollout { .. }
            | Action::MoveCoordinator { .. }
            | Action::Scale { .. }
            | Action::Stall { .. }
            | Action::Disconnect { .. } => unreachable!("these name no topic"),
        }
    }

    fn group_of(&self, event: &Event) -> Result<usize, Flaw> {
        let names: Vec<&str> = self
            .scenario
            .groups
            .iter()
            .map(|it| it.name.as_str())
            .collect();
        if let Some(name) = &event.group {
            return (names.iter().position(|it| it == name))
                .ok_or_else(|| unknown(Flaw::UnknownGroup, name, &names));
        }
        let consumer = event.action.consumer().unwrap_or_default();
        let has_it = |group: &usize| {
            names.len() == 1 || self.rosters[*group].has(&self.scenario.groups[*group], consumer)
        };
        match (0..names.len()).filter(has_it).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            _ => Err(Flaw::WhichGroup(Choices::of(&names))),
        }
    }

    fn group_event(&mut self, path: &Path, group: usize, action: &Action) {
        if let Some(pods) = &self.scenario.groups[group].pods {
            return self.pod_event(path, group, pods, action);
        }
        let roster = &mut self.rosters[group];
        if matches!(action, Action::RollingRestart { .. }) {
            self.restarts += roster.consumers.len();
            if self.restarts > limits::RESTARTS {
                return self.refuse(path, Flaw::TooManyRestarts(limits::RESTARTS));
            }
        }
        let affected: Vec<String> = match (action, action.consumer()) {
            (Action::Rollout { .. }, _) => {
                return self.refuse(&path.field("do"), Flaw::RolloutWithoutPods);
            }
            (Action::Scale { to }, _) => {
                roster.grow(*to);
                Vec::new()
            }
            (Action::RollingRestart { set, .. }, _) if !set.is_empty() => {
                let defaults = roster.defaults.clone();
                self.rosters[group].defaults = self.layer(&path.field("set"), set, &defaults);
                self.rosters[group].consumers.keys().cloned().collect()
            }
            (Action::Start { .. }, Some(name)) => {
                let defaults = roster.defaults.clone();
                roster
                    .consumers
                    .get_or_insert_with(name.to_owned(), || defaults);
                vec![name.to_owned()]
            }
            (_, Some(name)) if roster.consumers.contains_key(name) => vec![name.to_owned()],
            (_, Some(name)) => {
                let known: Vec<&str> = roster.consumers.keys().map(String::as_str).collect();
                let flaw = unknown(Flaw::UnknownConsumer, name, &known);
                return self.refuse(&path.field("consumer"), flaw);
            }
            (_, None) => Vec::new(),
        };
        self.consumer_limit(path);
        if let Some(set) = action.set() {
            self.new_settings(path, group, affected, set);
        }
    }

    pub fn new_settings(&mut self, path: &Path, group: usize, names: Vec<String>, set: &Settings) {
        for name in names {
            let before = self.rosters[group].consumers[&name].clone();
            let config = self.layer(&path.field("set"), set, &before);
            self.consumer_name(path, &name, &config);
            self.consumer_protocol(&path.field("set"), set, &config);
            self.rosters[group].consumers.insert(name, config);
        }
    }
}
