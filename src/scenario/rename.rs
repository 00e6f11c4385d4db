//! Renaming topics, groups and consumers wherever a scenario names them.

use super::fields::Field;
use super::{Action, Scenario, Settings};
use crate::model::ConsumerConfig;

type Rename<'a> = &'a dyn Fn(&str) -> String;

impl Scenario {
    /// A pattern is left as it is, and may no longer match.
    #[doc(hidden)]
    pub fn rename_topic(&mut self, old: &str, new: &str) {
        self.rename_named_topics(&|name| if name == old { new } else { name }.to_owned());
    }

    /// All at once, so that two may swap names. A pattern goes on matching the same topics.
    pub(crate) fn rename_topics(&mut self, new: Rename) {
        let topics = Vec::from_iter(self.topic_names().map(str::to_owned));
        for settings in self.layers_mut() {
            follow_with_pattern(settings, &topics, new);
        }
        self.rename_named_topics(new);
    }

    /// Those of the start, and then those that events create.
    pub(crate) fn topic_names(&self) -> impl Iterator<Item = &str> {
        let created = self.events.iter().filter_map(|event| match &event.action {
            Action::CreateTopic(topic) => Some(topic),
            _ => None,
        });
        self.topics.iter().chain(created).map(|it| &*it.name)
    }

    fn rename_named_topics(&mut self, new: Rename) {
        let declared = self.topics.iter_mut().map(|topic| &mut topic.name);
        let owned = self.groups.iter_mut().flat_map(|group| &mut group.owned);
        let owned = owned.flat_map(|(_, share)| share).map(|(topic, _)| topic);
        let in_events = (self.events.iter_mut())
            .filter_map(|event| event.action.name_mut([Field::Topic, Field::NewTopic]));
        for name in declared.chain(owned).chain(in_events) {
            *name = new(name);
        }
        for settings in self.layers_mut() {
            rename_in_list(settings, "subscribe", ',', new);
            rename_in_list(settings, "assign", ';', new);
        }
    }

    /// Pods are named after their group, unless an event knows them by their old names.
    pub(crate) fn rename_groups(&mut self, new: Rename) {
        let names_some = self.events.iter().any(|it| it.action.consumer().is_some());
        for group in self.groups.iter_mut().filter(|_| names_some) {
            if let Some(pods) = &mut group.pods {
                pods.name.get_or_insert_with(|| group.name.clone());
            }
        }
        let declared = self.groups.iter_mut().map(|group| &mut group.name);
        let in_events = self.events.iter_mut().flat_map(|event| &mut event.group);
        for name in declared.chain(in_events) {
            *name = new(name);
        }
    }

    /// In every group. An instance id that is a consumer's name follows it.
    pub(crate) fn rename_consumers(&mut self, new: Rename) {
        for group in &mut self.groups {
            let declared = group.consumers.iter_mut().map(|it| &mut it.name);
            for name in declared.chain(group.owned.iter_mut().map(|(owner, _)| owner)) {
                *name = new(name);
            }
        }
        for event in &mut self.events {
            if let Some(name) = event.action.name_mut([Field::Consumer, Field::NewConsumer]) {
                *name = new(name);
            }
        }
        for settings in self.layers_mut() {
            rename_in_list(settings, "group.instance.id", ',', new);
        }
    }

    fn layers_mut(&mut self) -> Vec<&mut Settings> {
        let mut layers = Vec::from_iter(self.compare.iter_mut().map(|it| &mut it.set));
        for group in &mut self.groups {
            layers.push(&mut group.settings);
            layers.extend(group.consumers.iter_mut().map(|it| &mut it.settings));
        }
        layers.extend(self.events.iter_mut().filter_map(|it| it.action.set_mut()));
        layers
    }

    /// Another group's consumer of the same name keeps it.
    #[doc(hidden)]
    pub fn rename_consumer(&mut self, group: usize, old: &str, new: &str) {
        let has_several = self.groups.len() > 1;
        let Some(group) = self.groups.get_mut(group) else {
            return;
        };
        let rename = |name: &mut String| rename(name, old, new);
        group
            .consumers
            .iter_mut()
            .for_each(|it| rename(&mut it.name));
        group.owned.iter_mut().for_each(|(owner, _)| rename(owner));
        for event in &mut self.events {
            if event.group.as_ref().is_some_and(|name| *name != group.name) {
                continue;
            }
            let consumer = event.action.name_mut([Field::Consumer, Field::NewConsumer]);
            if let Some(consumer) = consumer.filter(|name| *name == old) {
                rename(consumer);
                // Another group may have a consumer of the new name.
                event.group = has_several.then(|| group.name.clone());
            }
        }
    }
}

fn rename(name: &mut String, old: &str, new: &str) {
    if name == old {
        new.clone_into(name);
    }
}

/// Each item is a name, with or without a colon and its partitions.
fn rename_in_list(settings: &mut Settings, key: &str, separator: char, new: Rename) {
    let Some(list) = settings.get(key) else {
        return;
    };
    let item = |item: &str| match item.split_once(':') {
        Some((name, partitions)) => format!("{}:{partitions}", new(name.trim())),
        None => new(item.trim()),
    };
    let items: Vec<String> = list.split(separator).map(item).collect();
    // A name that is no name is refused where it is declared.
    settings.set(key, &items.join(&separator.to_string())).ok();
}

/// Takes the first pattern that picks the same topics by their new names: the old one, their common
/// end, their common start, or a list of them.
fn follow_with_pattern(settings: &mut Settings, topics: &[String], new: Rename) {
    let mut keys = ["pattern", "broker_pattern"].into_iter();
    let Some((key, old)) = keys.find_map(|key| Some((key, settings.get(key)?.to_owned()))) else {
        return;
    };
    let picks = |settings: &Settings, name: &str| {
        (settings.apply(ConsumerConfig::default()).subscription).covers(name)
    };
    let picked = topics.iter().filter(|it| picks(settings, it));
    let picked = Vec::from_iter(picked.map(|it| new(it)));
    let Some(first) = picked.first() else {
        return;
    };
    let joints = || first.match_indices(['-', '.', '_']).map(|(at, _)| at);
    let escaped = |name: &str| name.replace('.', "\\.");
    let ends = joints().map(|at| format!(".*{}", escaped(&first[at..])));
    let starts = joints().map(|at| format!("{}.*", escaped(&first[..=at])));
    let listed = escaped(&picked.join("|"));
    for pattern in [old].into_iter().chain(ends).chain(starts).chain([listed]) {
        let is_set = settings.set(key, &pattern).is_ok();
        let is_right = |name: String| picks(settings, &name) == picked.contains(&name);
        if is_set && topics.iter().map(|it| new(it)).all(is_right) {
            return;
        }
    }
}
