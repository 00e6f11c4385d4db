//! The fields that actions are made of, and how each type of value is read and written.

use super::read::{self, Fields, Place};
use super::write::{self, Entries, bare, text};
use super::{Kind, Settings, TopicSpec, limits, values};
use crate::log::Partitioner;
use crate::model::{Millis, Rate};
use crate::problem::Flaw;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    /// One that exists.
    Consumer,
    /// One that need not exist yet.
    NewConsumer,
    /// One that exists.
    Topic,
    /// Its name. The fields of [`Field::OF_TOPIC`] stand beside it.
    NewTopic,
    Down,
    Every,
    For,
    To,
    Count,
    Rate,
    Set,
    Partitions,
    FirstRate,
    Backlog,
    ProducerDelay,
    Keys,
    Partitioner,
    Racks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Required,
    Optional,
    /// Optional, and read as this text if it is left out.
    Or(&'static str),
}

pub struct FieldRow {
    pub name: &'static str,
    pub kind: Kind,
    pub presence: Presence,
}

impl Field {
    pub const OF_TOPIC: [Self; 7] = [
        Self::Partitions,
        Self::FirstRate,
        Self::Backlog,
        Self::ProducerDelay,
        Self::Keys,
        Self::Partitioner,
        Self::Racks,
    ];

    pub fn row(self) -> FieldRow {
        use Presence::{Optional, Or, Required};
        let count = |least, most: u32| Kind::Count {
            least,
            most: most.into(),
        };
        let (name, kind, presence) = match self {
            Self::Consumer | Self::NewConsumer => ("consumer", Kind::Name, Required),
            Self::Topic | Self::NewTopic => ("topic", Kind::TopicName, Required),
            Self::Down => ("down", Kind::Time, Or("5s")),
            Self::Every => ("every", Kind::Time, Or("20s")),
            Self::For => ("for", Kind::Time, Required),
            Self::To => ("to", count(0, limits::CONSUMERS), Required),
            Self::Count => ("count", count(1, limits::PARTITIONS), Or("1")),
            Self::Rate => ("rate", Kind::Rate, Required),
            Self::Set => ("set", Kind::Settings, Optional),
            Self::Partitions => ("partitions", count(1, limits::PARTITIONS), Required),
            Self::FirstRate => ("rate", Kind::Rate, Optional),
            Self::Backlog => ("backlog", Kind::Backlog, Optional),
            Self::ProducerDelay => ("producer_delay", Kind::Time, Optional),
            Self::Keys => ("keys", Kind::Keys, Optional),
            Self::Partitioner => ("partitioner", Kind::Choice(&Partitioner::NAMES), Optional),
            Self::Racks => ("racks", Kind::Racks, Optional),
        };
        FieldRow {
            name,
            kind,
            presence,
        }
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// What a file gives for this field.
    pub(super) fn take<'a>(self, fields: &mut Fields<'a>) -> Option<Place<'a>> {
        match self.row().presence {
            Presence::Required => fields.require(self.name()),
            Presence::Optional | Presence::Or(_) => fields.take(self.name()),
        }
    }

    /// A value that cannot be read gets a stand-in, so that the other fields are still checked.
    pub(super) fn parse<T: Default>(
        self,
        fields: &mut Fields,
        parse: impl FnOnce(&str) -> Result<T, Flaw>,
    ) -> T {
        let value = match (self.take(fields), self.row().presence) {
            (Some(place), _) => place.read(parse),
            (None, Presence::Or(default)) => parse(default).ok(),
            (None, _) => None,
        };
        value.unwrap_or_default()
    }
}

/// The type of an action's member.
pub(super) trait FieldValue {
    fn read(field: Field, fields: &mut Fields) -> Self
    where
        Self: Sized;

    fn write(&self, field: Field, entries: &mut Entries);

    /// The consumer or topic that it names.
    fn name(&self) -> Option<&str> {
        None
    }

    fn name_mut(&mut self) -> Option<&mut String> {
        None
    }

    fn settings(&self) -> Option<&Settings> {
        None
    }

    fn settings_mut(&mut self) -> Option<&mut Settings> {
        None
    }
}

impl FieldValue for String {
    fn read(field: Field, fields: &mut Fields) -> Self {
        if field.row().kind == Kind::TopicName {
            field.parse(fields, values::kafka_name)
        } else {
            field.parse(fields, values::name)
        }
    }

    fn write(&self, field: Field, entries: &mut Entries) {
        entries.put(field.name(), text(self));
    }

    fn name(&self) -> Option<&str> {
        Some(self)
    }

    fn name_mut(&mut self) -> Option<&mut String> {
        Some(self)
    }
}

impl FieldValue for u32 {
    fn read(field: Field, fields: &mut Fields) -> Self {
        let Kind::Count { least, most } = field.row().kind else {
            unreachable!("the table of actions gives a number a field that is a count");
        };
        field.parse(fields, |text| values::count(text, least, most)) as u32
    }

    fn write(&self, field: Field, entries: &mut Entries) {
        entries.put(field.name(), bare(self));
    }
}

impl FieldValue for Millis {
    fn read(field: Field, fields: &mut Fields) -> Self {
        field.parse(fields, values::duration)
    }

    fn write(&self, field: Field, entries: &mut Entries) {
        entries.put(field.name(), write::duration(*self));
    }
}

impl FieldValue for Rate {
    fn read(field: Field, fields: &mut Fields) -> Self {
        field.parse(fields, str::parse)
    }

    fn write(&self, field: Field, entries: &mut Entries) {
        entries.put(field.name(), bare(self));
    }
}

impl FieldValue for Settings {
    fn read(field: Field, fields: &mut Fields) -> Self {
        let place = field.take(fields);
        place.map_or_else(Self::default, |place| read::settings(place.fields()))
    }

    fn write(&self, field: Field, entries: &mut Entries) {
        entries.put(field.name(), write::with_settings(Entries::default(), self));
    }

    fn settings(&self) -> Option<&Settings> {
        Some(self)
    }

    fn settings_mut(&mut self) -> Option<&mut Settings> {
        Some(self)
    }
}

impl FieldValue for TopicSpec {
    fn read(field: Field, fields: &mut Fields) -> Self {
        read::topic_fields(&String::read(field, fields), fields)
    }

    fn write(&self, field: Field, entries: &mut Entries) {
        self.name.write(field, entries);
        entries.0.extend(write::topic(self).0);
    }

    fn name(&self) -> Option<&str> {
        Some(&self.name)
    }

    fn name_mut(&mut self) -> Option<&mut String> {
        Some(&mut self.name)
    }
}
