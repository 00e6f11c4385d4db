//! A topic's `keys` and `partitioner`: reading, writing and checking them.

use super::read::Place;
use super::write::{Entries, Value, bare, text};
use super::{Action, Problem, Scenario, TopicSpec, values};
use crate::log::{Keys, Partitioner};
use crate::problem::{Flaw, Path};

/// Each key is given a partition once for every partition count that its topic has.
const MOST_PLACEMENTS: u64 = 20 * Keys::MOST as u64;

pub(super) fn read(place: &Place) -> Option<Keys> {
    let count = |text: &str| Ok(values::count(text, 1, Keys::MOST.into())? as u32);
    if place.is_list() {
        let items = place.items();
        let keys = items.iter().map(|it| it.text().map(str::to_owned));
        keys.collect::<Option<_>>().map(Keys::List)
    } else if place.is_map() {
        let entries = place.entries().into_iter();
        let keys = entries.map(|(key, weight)| Some((key.to_owned(), weight.read(count)?)));
        keys.collect::<Option<_>>().map(Keys::Weighted)
    } else {
        let other_forms = |why: Flaw| Flaw::NotKeys(why.into());
        place.read(|text| count(text).map(Keys::Count).map_err(other_forms))
    }
}

pub(super) fn write(topic: &TopicSpec, fields: &mut Entries) {
    let keys = topic.keys.as_ref().map(|keys| match keys {
        Keys::Count(count) => bare(count),
        Keys::List(keys) => Value::List(keys.iter().map(|key| text(key)).collect()),
        Keys::Weighted(keys) => {
            let entries = keys.iter().map(|(key, weight)| (key.clone(), bare(weight)));
            Value::Map(Entries(entries.collect()))
        }
    });
    fields.put("keys", keys);
    let partitioner = Some(topic.partitioner).filter(|it| *it != Partitioner::default());
    fields.put("partitioner", partitioner.map(|it| text(it.name())));
}

pub(super) fn check(scenario: &Scenario) -> Result<(), Problem> {
    let actions = || scenario.events.iter().map(|event| &event.action);
    let initial = (scenario.topics.iter()).map(|it| (Path::from("topics").field(&it.name), it));
    let created = actions()
        .enumerate()
        .filter_map(|(index, action)| match action {
            Action::CreateTopic(topic) => Some((Path::from("events").item(index), topic)),
            _ => None,
        });
    let mut placements = 0;
    for (path, topic) in initial.chain(created) {
        let Some(keys) = &topic.keys else { continue };
        check_keys(keys, topic.partitioner).map_err(|why| Problem::new(path.field("keys"), why))?;
        let grows = |it: &&Action| matches!(it, Action::AddPartitions { topic: name, .. } if *name == topic.name);
        placements += keys.cycle_length() * (1 + actions().filter(grows).count() as u64);
        if placements > MOST_PLACEMENTS {
            return Err(Problem::new(
                path.field("keys"),
                Flaw::TooManyPlacements(MOST_PLACEMENTS),
            ));
        }
    }
    Ok(())
}

fn check_keys(keys: &Keys, partitioner: Partitioner) -> Result<(), Flaw> {
    let (count, most) = (keys.cycle_length(), Keys::MOST);
    if !(1..=most.into()).contains(&count) {
        return Err(Flaw::KeyCount { count, most });
    }
    if matches!(keys, Keys::Weighted(keys) if keys.iter().any(|(_, weight)| *weight == 0)) {
        return Err(Flaw::WeightlessKey);
    }
    if keys
        .named()
        .iter()
        .any(|key| partitioner.dividend(key).is_none())
    {
        return Err(Flaw::EmptyKey(partitioner.name()));
    }
    Ok(())
}
