//! What a setting's name stands for, in any of the ways in which it may be spelt.

use super::config::Mistake;
use super::entry::Scope;
use super::spring;
use super::values::{KEYS, Kind};
use crate::import::valid::words;

#[derive(Clone, PartialEq)]
pub(super) enum Meaning {
    Modelled(&'static str, Kind),
    /// The application does not hand it to the consumer. With the name that would work.
    Ignored(Mistake, String),
    /// Consumers in one process.
    Concurrency,
    /// Processes, if the manifest counts them.
    Replicas,
    AckMode,
    /// Makes its document one for some profiles only.
    Profile,
    Profiles(Profiles),
    /// Its scope has the settings of this other one.
    Inherits(Scope),
    /// A line that names a client's library.
    Mark,
    /// A program's variable, which a setting may refer to.
    Constant,
    /// A producer's, an admin client's, a stream's or a broker's.
    OtherClient,
    /// Kafka's or Spring's, but of no use to the model.
    Unmodelled,
    /// Anything else, which might be a secret or a host even as a name.
    Foreign,
}

#[derive(Clone, PartialEq)]
pub(super) enum Profiles {
    Active,
    Included,
    Default,
    /// Those that this one brings with it.
    Group(String),
}

/// Whose name for the setting it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Naming {
    Kafka,
    /// With how closely Spring binds it to the consumer.
    Spring(u8),
    Quarkus,
    /// Kafka's words, spelt or prefixed as the application likes.
    Own,
    /// Another library's words for the same thing.
    Alias,
    /// Kafka's poll interval is also the Java client's rebalance timeout.
    RebalanceTimeout,
}

pub(super) struct Named {
    pub meaning: Meaning,
    pub naming: Naming,
    pub scope: Scope,
}

/// Other libraries' names, without case and punctuation. The first three only lack `ms`.
const ALIASES: &[(&str, &str)] = &[
    ("sessiontimeout", "session.timeout.ms"),
    ("heartbeatinterval", "heartbeat.interval.ms"),
    ("maxpollinterval", "max.poll.interval.ms"),
    ("rebalancetimeout", "max.poll.interval.ms"),
    ("rebalancetimeoutms", "max.poll.interval.ms"),
    ("offsetsautocommitinterval", "auto.commit.interval.ms"),
    ("autocommitinterval", "auto.commit.interval.ms"),
    ("offsetsautocommitenable", "enable.auto.commit"),
    ("autocommitenable", "enable.auto.commit"),
    ("autocommit", "enable.auto.commit"),
    ("offsetsinitial", "auto.offset.reset"),
    ("startoffset", "auto.offset.reset"),
    ("offsetreset", "auto.offset.reset"),
    ("rebalancegroupstrategies", "partition.assignment.strategy"),
    ("rebalancestrategy", "partition.assignment.strategy"),
    ("assignmentstrategy", "partition.assignment.strategy"),
    ("partitionassigners", "partition.assignment.strategy"),
    ("partitionassignors", "partition.assignment.strategy"),
    ("groupbalancers", "partition.assignment.strategy"),
    ("balancers", "partition.assignment.strategy"),
    ("consumergroup", "group.id"),
];

/// The first words of the Java client's and librdkafka's settings.
const FAMILIES: &str = "allow api auto basic bootstrap broker check client config connections \
    consume coordinator debug default enable exclude fetch go group heartbeat interceptor internal \
    isolation key log max message metadata metric metrics offset partition queued receive reconnect \
    request retry sasl schema security send session share socket specific ssl statistics topic value";

/// Words before a name that do not tell one consumer from another.
const COMMON_WORDS: &str = "kafka consumer consumers properties props config configs configuration \
    cfg conf settings options opts default defaults common client clients group topic env self";

/// Words before a name that make it some other client's, or a server's.
const OTHER_WORDS: &str = "producer producers admin outgoing output streams zookeeper zk \
    controller quorum replica restore kafkastore registry";

impl From<Meaning> for Named {
    fn from(meaning: Meaning) -> Self {
        Self {
            meaning,
            naming: Naming::Kafka,
            scope: Scope::new(),
        }
    }
}

impl Meaning {
    pub fn of_key(key: &str) -> Option<Self> {
        let (key, kind) = KEYS.iter().find(|it| it.0 == key)?;
        Some(Self::Modelled(key, *kind))
    }

    /// Whether a text that holds it is one that we were meant to be given.
    pub fn is_of_an_application(&self) -> bool {
        !matches!(
            self,
            Self::Foreign | Self::Mark | Self::Constant | Self::Inherits(_) | Self::Profile
        )
    }

    pub fn is_of_a_consumer(&self) -> bool {
        matches!(
            self,
            Self::Modelled(..) | Self::Ignored(..) | Self::Concurrency | Self::AckMode
        )
    }
}

/// Without case and punctuation, as Spring compares names.
pub(super) fn fold(name: &str) -> String {
    let kept = name.chars().filter(char::is_ascii_alphanumeric);
    kept.map(|it| it.to_ascii_lowercase()).collect()
}

pub(super) fn read(name: &str) -> Named {
    const LONGEST: usize = 300;
    if name.len() > LONGEST {
        return Meaning::Foreign.into();
    }
    // Quarkus writes a profile before the name.
    let profiled = name.strip_prefix('%').and_then(|it| it.split_once('.'));
    let name = profiled.map_or(name, |it| it.1);
    (spring::read(name).or_else(|| quarkus(name)))
        .unwrap_or_else(|| plain(name.trim_end_matches(".0")))
}

/// One of Kafka's own names, in a map whose `path` may be called anything.
pub(super) fn read_under(path: &str, name: &str) -> Named {
    let (path, named) = (words(path), read(name));
    if named.meaning != Meaning::Foreign && is_anothers(&path) {
        return Meaning::OtherClient.into();
    }
    Named {
        scope: scope_of(&path),
        ..named
    }
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

pub(super) fn scope_of(words: &[String]) -> Scope {
    let telling = words.iter().filter(|word| !is_in(COMMON_WORDS, word));
    telling.cloned().collect()
}

/// Whether the words before a name make it another client's setting, or a broker's.
pub(super) fn is_anothers(prefix: &[String]) -> bool {
    let is_brokers = match prefix {
        [.., group, kind] if group == "group" && kind == "consumer" => true,
        [.., last] => is_in("broker min max share", last),
        [] => false,
    };
    is_brokers || prefix.iter().any(|word| is_in(OTHER_WORDS, word))
}

/// The key that the last words spell, and how many words come before it.
fn ending(words: &[String]) -> Option<(&'static str, Naming, usize)> {
    (words.len().saturating_sub(5)..words.len()).find_map(|start| {
        let tail = words[start..].concat();
        let is_it = |key: &str| key.bytes().filter(|it| *it != b'.').eq(tail.bytes());
        let exact = KEYS.iter().find(|it| is_it(it.0));
        let alias = ALIASES.iter().find(|it| it.0 == tail);
        match (exact, alias) {
            (Some((key, _)), _) => Some((*key, Naming::Own, start)),
            (_, Some((_, key))) if tail.starts_with("rebalancetimeout") => {
                Some((*key, Naming::RebalanceTimeout, start))
            }
            (_, alias) => Some((alias?.1, Naming::Alias, start)),
        }
    })
}

/// The key that `name` is a slip of the fingers away from.
fn nearest(name: &str) -> Option<&'static str> {
    let name = fold(name);
    let is_near = |known: &str| {
        let length = known.bytes().filter(|it| *it != b'.').count();
        let most = if length > 10 { 2 } else { 1 };
        length.abs_diff(name.len()) <= most && strsim::osa_distance(&fold(known), &name) <= most
    };
    let keys = KEYS.iter().map(|it| (it.0, it.0));
    let mut known = keys.chain(ALIASES[..3].iter().copied());
    known.find(|it| is_near(it.0)).map(|it| it.1)
}

/// The key that the end of a name was meant to be.
pub(super) fn resembled(name: &str) -> Option<&'static str> {
    let words = words(name);
    let near = || {
        let mut starts = words.len().saturating_sub(5)..words.len();
        starts.find_map(|start| nearest(&words[start..].concat()))
    };
    match ending(&words) {
        Some((.., start)) if is_anothers(&words[..start]) => None,
        found => found.map(|it| it.0).or_else(near),
    }
}

/// A name in a map that is handed to Kafka as it is written. `home` is the way to that map.
pub(super) fn passed_on(name: &str, home: &str) -> Meaning {
    let misspelt = || {
        let whole = ending(&words(name)).filter(|it| it.2 == 0);
        let key = whole.map(|it| it.0).or_else(|| nearest(name))?;
        Some(Meaning::Ignored(Mistake::Spelling, format!("{home}{key}")))
    };
    (Meaning::of_key(name).or_else(misspelt)).unwrap_or(Meaning::Unmodelled)
}

fn quarkus(name: &str) -> Option<Named> {
    let is_variable = name.starts_with("MP_MESSAGING_") || name == "QUARKUS_PROFILE";
    let name = match is_variable {
        true => name.to_ascii_lowercase().replace('_', "."),
        false => name.to_owned(),
    };
    if name == "quarkus.profile" {
        return Some(Meaning::Profiles(Profiles::Active).into());
    }
    let (direction, rest) = name.strip_prefix("mp.messaging.")?.split_once('.')?;
    let (mut channel, mut attribute) = rest.split_once('.')?;
    // A variable has no hyphens, so a channel's name may be several parts.
    if let Some((key, _)) = KEYS.iter().find(|it| is_variable && rest.ends_with(it.0)) {
        (channel, attribute) = rest.split_at(rest.len() - key.len());
    }
    let meaning = match (direction, attribute) {
        ("outgoing", _) => Meaning::OtherClient,
        (_, "concurrency" | "partitions") => Meaning::Concurrency,
        ("incoming", _) => passed_on(attribute, "mp.messaging.incoming.*."),
        _ => passed_on(attribute, "mp.messaging.connector.smallrye-kafka."),
    };
    Some(Named {
        meaning,
        naming: Naming::Quarkus,
        scope: Vec::from_iter((direction == "incoming").then(|| fold(channel))),
    })
}

/// Kafka's own names, Java's constants, variables, and an application's names for the same.
fn plain(name: &str) -> Named {
    if let Some(meaning) = Meaning::of_key(&name.to_ascii_lowercase()) {
        return meaning.into();
    }
    // librdkafka still has this name, for its old consumer.
    if name == "auto.commit.enable" {
        return Meaning::Unmodelled.into();
    }
    let mut words = words(name);
    words.pop_if(|last| last == "config");
    let is_as_kafkas = name.contains('.') && !name.contains(char::is_uppercase);
    let found = ending(&words);
    if is_as_kafkas && found.is_none_or(|it| it.2 == 0) {
        match passed_on(name, "") {
            Meaning::Unmodelled => {}
            misspelt => return misspelt.into(),
        }
    }
    if words == ["consumer", "threads"] || words.last().is_some_and(|it| it == "concurrency") {
        let prefix = &words[..words.len() - 1];
        return match is_a_consumers(prefix) {
            true => own(Meaning::Concurrency, Naming::Own, prefix),
            false => Meaning::Foreign.into(),
        };
    }
    let Some((key, naming, start)) = found else {
        return unmodelled(name).into();
    };
    let prefix = &words[..start];
    // Any program may have a variable such as SESSION_TIMEOUT.
    let is_vague = naming != Naming::Own && !name.contains(char::is_lowercase);
    match Meaning::of_key(key) {
        _ if is_vague && prefix.is_empty() && key != "group.id" => Meaning::Foreign.into(),
        _ if is_anothers(prefix) => Meaning::OtherClient.into(),
        Some(meaning) if prefix.is_empty() || prefix == ["topic"] || is_a_consumers(prefix) => {
            own(meaning, naming, prefix)
        }
        _ => unmodelled(name).into(),
    }
}

fn is_a_consumers(prefix: &[String]) -> bool {
    (prefix.iter()).any(|word| word.contains("kafka") || word.contains("consumer"))
}

fn own(meaning: Meaning, naming: Naming, prefix: &[String]) -> Named {
    Named {
        meaning,
        naming,
        scope: scope_of(prefix),
    }
}

fn unmodelled(name: &str) -> Meaning {
    let endings = "com net org io local internal cloud";
    let is_domain = (name.rsplit('.').next()).is_some_and(|last| is_in(endings, last));
    let has_family = (name.split_once('.')).is_some_and(|(first, _)| is_in(FAMILIES, first));
    if (has_family && !is_domain) || ["debug", "application.id"].contains(&name) {
        Meaning::Unmodelled
    } else {
        Meaning::Foreign
    }
}
