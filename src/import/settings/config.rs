//! One consumer's settings, under Kafka's names.

use std::fmt;

use crate::import::clues::Clue;
use crate::import::manifests::Found;
use crate::import::{Basis, Client, Manifest, Place};

/// More than these are not separate news.
const MOST_IGNORED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A count, or milliseconds.
    Number(u64),
    Flag(bool),
    Text(String),
    List(Vec<String>),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(items) => items.join(", ").fmt(f),
        }
    }
}

/// How a consumer's settings are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Dialect {
    /// The Java client's own.
    #[default]
    Properties,
    Librdkafka,
    SpringProperties,
    SpringYaml,
}

impl Dialect {
    pub const ALL: &[Self] = &[
        Self::Properties,
        Self::SpringYaml,
        Self::SpringProperties,
        Self::Librdkafka,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Properties => "properties",
            Self::Librdkafka => "librdkafka",
            Self::SpringProperties => "spring-properties",
            Self::SpringYaml => "spring-yaml",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.name() == name)
    }
}

/// A setting that never reaches the consumer under a name that it knows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ignored {
    /// With `*` for each part that the user chose.
    pub name: String,
    pub place: Place,
    pub mistake: Mistake,
    /// The name under which it would work.
    pub right: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Kafka has no setting of that name.
    Spelling,
    /// Spring has none.
    Place,
    /// Spring adds an index to the name of each item of a list.
    List,
}

/// Which clients take a value as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) enum Wording {
    Common,
    Javas,
    Librdkafkas,
    Neithers,
    /// A time with a unit, where Kafka expects milliseconds.
    WithUnit,
    /// With a comment or quotes, which in a properties file are part of it.
    WithCommentOrQuotes,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::import) struct Setting {
    pub key: &'static str,
    pub value: Value,
    pub basis: Basis,
    pub wording: Wording,
    /// How closely Spring binds it to the consumer, if it came from Spring.
    pub rank: Option<u8>,
    pub needs_boot_3_5: bool,
}

/// What is known of a `group.instance.id` that has no plain value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::import) enum OpenId {
    /// Each start has another.
    Changing(Place),
    /// Each new pod has another.
    OfPod(Place),
    /// There is none, unless the environment gives one.
    EmptyByDefault(Place),
}

/// The settings that were stated.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    pub(in crate::import) settings: Vec<Setting>,
    /// Settings whose value the text does not give plainly.
    pub(in crate::import) unresolved: Vec<&'static str>,
    pub(in crate::import) ignored: Vec<Ignored>,
    /// Settings that are not modelled, but that can stop librdkafka from starting.
    pub(in crate::import) unmodelled: Vec<&'static str>,
    /// `Properties`, unless they have Spring's names. `None` without any setting.
    pub(in crate::import) format: Option<Dialect>,
    pub(in crate::import) clue: Option<Clue>,
    /// Consumers in one process.
    pub(in crate::import) concurrency: Option<(u32, Place)>,
    pub(in crate::import) replicas: Option<(u32, Place)>,
    pub(in crate::import) manifest: Found,
    /// When Spring commits.
    pub(in crate::import) ack_mode: Option<&'static str>,
    /// Some are those of Spring Cloud Stream's binder.
    pub(in crate::import) has_binder: bool,
    /// A running consumer printed them, defaults and all.
    pub(in crate::import) is_logged: bool,
    pub(in crate::import) open_id: Option<OpenId>,
    /// One `group.id` replaced another.
    pub(in crate::import) has_two_names: bool,
    /// Other consumers beside this one, whose settings were left out.
    pub(in crate::import) rivals: usize,
}

impl Config {
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.settings.iter().map(|it| (it.key, &it.value))
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.setting(key).map(|it| &it.value)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        match self.get(key)? {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Where the setting's value came from.
    pub fn basis(&self, key: &str) -> Option<Basis> {
        self.setting(key).map(|it| it.basis)
    }

    /// What Kubernetes' manifests say of the pods that have these settings.
    pub fn manifest(&self) -> Option<&Manifest> {
        match &self.manifest {
            Found::One(manifest) | Found::OnlyScaler(manifest) => Some(manifest),
            _ => None,
        }
    }

    /// With nothing but a group's name.
    pub(in crate::import) fn naming(group: &str, basis: Basis) -> Self {
        let mut config = Self::default();
        config.set(Setting {
            key: "group.id",
            value: Value::Text(group.to_owned()),
            basis,
            wording: Wording::Common,
            rank: None,
            needs_boot_3_5: false,
        });
        config
    }

    pub fn dialect(&self) -> Option<Dialect> {
        let client = self.clue.map(|it| it.client).unwrap_or_default();
        self.format.map(|_| self.dialect_for(client))
    }

    pub(in crate::import) fn dialect_for(&self, client: Client) -> Dialect {
        match (client, self.format) {
            (Client::Spring, Some(Dialect::SpringYaml) | None) => Dialect::SpringYaml,
            (Client::Spring, _) => Dialect::SpringProperties,
            (Client::Librdkafka, _) => Dialect::Librdkafka,
            _ => Dialect::Properties,
        }
    }

    pub(in crate::import) fn setting(&self, key: &str) -> Option<&Setting> {
        self.settings.iter().find(|it| it.key == key)
    }

    /// Whether the setting is there, even if its value is unknown.
    pub(in crate::import) fn has(&self, key: &str) -> bool {
        self.setting(key).is_some() || self.unresolved.contains(&key)
    }

    pub(in crate::import) fn group(&self) -> Option<&str> {
        self.text("group.id")
    }

    /// The later value wins, unless Spring prefers the earlier one.
    pub(in crate::import) fn set(&mut self, later: Setting) {
        match self.settings.iter_mut().find(|it| it.key == later.key) {
            Some(known) if later.rank.is_some() && known.rank > later.rank => {}
            Some(known) => *known = later,
            None => self.settings.push(later),
        }
    }

    pub(in crate::import) fn ignore(&mut self, ignored: Ignored) {
        let is_new = self.ignored.iter().all(|it| it.name != ignored.name);
        if is_new && self.ignored.len() < MOST_IGNORED {
            self.ignored.push(ignored);
        }
    }

    pub(in crate::import) fn overlay(&mut self, later: &Self) {
        later.settings.iter().for_each(|it| self.set(it.clone()));
        later.ignored.iter().for_each(|it| self.ignore(it.clone()));
        add_new(&mut self.unresolved, &later.unresolved);
        add_new(&mut self.unmodelled, &later.unmodelled);
        self.format = self.format.max(later.format);
        self.clue = Clue::stronger(self.clue, later.clue);
        self.concurrency = later.concurrency.or(self.concurrency);
        self.replicas = later.replicas.or(self.replicas);
        self.ack_mode = later.ack_mode.or(self.ack_mode);
        self.is_logged |= later.is_logged;
        self.has_binder |= later.has_binder;
        if later.has("group.instance.id") {
            self.open_id = later.open_id;
        }
        self.has_two_names |= later.has_two_names;
        self.rivals += later.rivals;
    }
}

pub(super) fn add_new(known: &mut Vec<&'static str>, more: &[&'static str]) {
    for name in more {
        if !known.contains(name) {
            known.push(name);
        }
    }
}
