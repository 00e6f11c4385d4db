//! Following one key through a lesson: a step's `follow`, and the placeholders of a key.

use super::{Value, limits};
use crate::log::Keys;
use crate::model::{Partition, TopicId};
use crate::problem::{Flaw, unknown};
use crate::scenario::read::Place;
use crate::scenario::write::{self, Entries, text};
use crate::scenario::{Action, Scenario};
use crate::sim::Frame;

const MOST_CAPTIONS: usize = 8;
const FIELDS: &[&str] = &["first", "last", "records"];

/// The key whose records [`Picture::Log`](super::Picture::Log) picks out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Follow {
    pub key: String,
    /// What the key's first few records in a topic are called.
    pub captions: Vec<String>,
}

impl Follow {
    /// `word` gives a caption's wording, if a catalogue has any.
    pub(super) fn read(
        place: &Place,
        scenario: &Scenario,
        word: &dyn Fn(&str) -> Option<String>,
    ) -> Option<Self> {
        let (key, captions) = if place.is_map() {
            let mut fields = place.fields();
            let parts = (fields.require("key"), fields.take("records"));
            fields.finish();
            (parts.0?, parts.1.map(|it| it.items()).unwrap_or_default())
        } else {
            (place.clone(), Vec::new())
        };
        let captions = captions.iter().filter_map(Place::text);
        let captions: Vec<String> = captions
            .map(|it| word(it).unwrap_or_else(|| it.to_owned()))
            .collect();
        if captions.len() > MOST_CAPTIONS
            || captions
                .iter()
                .any(|it| it.chars().count() > limits::ID_LENGTH)
        {
            place.refuse(Flaw::TooManyCaptions {
                most: MOST_CAPTIONS,
                length: limits::ID_LENGTH,
            });
        }
        let created = scenario
            .events
            .iter()
            .filter_map(|event| match &event.action {
                Action::CreateTopic(topic) => Some(topic),
                _ => None,
            });
        let mut keys = scenario
            .topics
            .iter()
            .chain(created)
            .filter_map(|it| it.keys.as_ref());
        let key = key.read(|key| match keys.any(|it: &Keys| it.has(key)) {
            true => Ok(key.to_owned()),
            false => Err(Flaw::NoSuchKey(key.into())),
        })?;
        Some(Self { key, captions })
    }

    pub(super) fn write(&self) -> write::Value {
        let (mut fields, captions) = (Entries::default(), self.captions.iter());
        fields.put("key", text(&self.key));
        fields.put(
            "records",
            write::Value::List(captions.map(|it| text(it)).collect()),
        );
        write::Value::Map(fields)
    }
}

/// `{KEY}` or `{KEY.field}`, of the latest topic that has the key. `None` if none has.
pub(super) fn of_key(
    frame: &Frame,
    side: usize,
    key: &str,
    field: &str,
) -> Option<Result<Value, Flaw>> {
    let topics = frame.log.topics().filter(|(_, topic)| !topic.is_deleted);
    let records = |(topic, _): (TopicId, _)| frame.log.records_with_key(topic, key, frame.at);
    let records = topics.filter_map(records).last()?;
    let partition = |place: Option<(Partition, u64)>| {
        let partitions = place.into_iter().map(|it| it.0).collect();
        Value::Partitions { side, partitions }
    };
    Some(match field {
        "" => Ok(Value::Text(key.to_owned())),
        "first" => Ok(partition(records.place(0))),
        "last" => Ok(partition(records.place(records.count().saturating_sub(1)))),
        "records" => Ok(Value::Count(records.count())),
        _ => Err(unknown(Flaw::UnknownField, field, FIELDS)),
    })
}
