//! Renaming a topic or a consumer wherever a scenario names it.

use super::fields::Field;
use super::{Scenario, Settings};

impl Scenario {
    /// A pattern is left as it is, and may no longer match.
    #[doc(hidden)]
    pub fn rename_topic(&mut self, old: &str, new: &str) {
        let rename = |name: &mut String| rename(name, old, new);
        self.topics
            .iter_mut()
            .for_each(|topic| rename(&mut topic.name));
        let mut layers: Vec<&mut Settings> =
            self.compare.iter_mut().map(|it| &mut it.set).collect();
        for group in &mut self.groups {
            let shares = group.owned.iter_mut().flat_map(|(_, share)| share);
            shares.for_each(|(topic, _)| rename(topic));
            layers.push(&mut group.settings);
            layers.extend(group.consumers.iter_mut().map(|it| &mut it.settings));
        }
        for event in &mut self.events {
            let topic = event.action.name_mut([Field::Topic, Field::NewTopic]);
            topic.into_iter().for_each(rename);
            layers.extend(event.action.set_mut());
        }
        for settings in layers {
            rename_in_list(settings, "subscribe", ',', old, new);
            rename_in_list(settings, "assign", ';', old, new);
        }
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

/// Each item is a topic, with or without a colon and its partitions.
fn rename_in_list(settings: &mut Settings, key: &str, separator: char, old: &str, new: &str) {
    let Some(list) = settings.get(key) else {
        return;
    };
    let item = |item: &str| match item.trim().strip_prefix(old) {
        Some(rest) if rest.is_empty() || rest.starts_with(':') => format!("{new}{rest}"),
        _ => item.to_owned(),
    };
    let items: Vec<String> = list.split(separator).map(item).collect();
    // A name that is no name is refused where the topic is declared.
    settings.set(key, &items.join(&separator.to_string())).ok();
}
