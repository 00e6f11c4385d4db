//! Which names Spring Boot and Spring Cloud Stream hand to the consumer, and which they ignore.

use super::config::Mistake;
use super::names::{self, Meaning, Named, Naming, Profiles, fold};
use crate::import::valid::words;

/// Boot's own names under `spring.kafka.consumer`.
const OWN: &[(&str, &str)] = &[
    ("group-id", "group.id"),
    ("heartbeat-interval", "heartbeat.interval.ms"),
    ("max-poll-records", "max.poll.records"),
    ("enable-auto-commit", "enable.auto.commit"),
    ("auto-commit-interval", "auto.commit.interval.ms"),
    ("auto-offset-reset", "auto.offset.reset"),
    ("max-poll-interval", "max.poll.interval.ms"),
];

const BOOT_MAP: &str = "spring.kafka.consumer.properties.";
const BINDING: &str = "spring.cloud.stream.bindings.*.";
const KAFKA_BINDING: &str = "spring.cloud.stream.kafka.bindings.*.consumer.";
const BINDER_MAP: &str = "spring.cloud.stream.kafka.binder.consumer-properties.";

/// Where settings are written. A later place beats an earlier one.
#[derive(Clone, Copy)]
enum Rank {
    Common,
    Consumer,
    ConsumerMap,
    Binder,
    BinderConsumer,
    EveryBinding,
    Binding,
}

/// What is left of a name.
#[derive(Clone, Copy)]
struct Path<'a> {
    parts: &'a [&'a str],
    /// In a variable's name, `_` stands for both a dot and a hyphen.
    is_variable: bool,
}

impl<'a> Path<'a> {
    /// Boot splits a name at its dots, and then ignores case, `-` and `_` within each part.
    fn after(mut self, start: &str) -> Option<Self> {
        for wanted in start.split('.').map(fold) {
            let most = if self.is_variable { 4 } else { 1 };
            let mut counts = 1..=self.parts.len().min(most);
            let count = counts.find(|count| fold(&self.parts[..*count].concat()) == wanted)?;
            self.parts = &self.parts[count..];
        }
        Some(self)
    }

    fn is(self, name: &str) -> bool {
        self.after(name).is_some_and(|rest| rest.parts.is_empty())
    }

    /// A name that the user chose, and what follows it.
    fn after_name(self) -> Option<(String, Self)> {
        let follows = "group consumer producer binder destination environment";
        let is_next = |part: &&str| follows.split(' ').any(|it| it.eq_ignore_ascii_case(part));
        let length = match self.is_variable {
            true => 1 + self.parts.iter().skip(1).position(is_next)?,
            false => 1,
        };
        let (name, parts) = self.parts.split_at_checked(length)?;
        Some((fold(&name.concat()), Self { parts, ..self }))
    }

    /// Without the index that an item of a list has.
    fn unindexed(self) -> (Self, Option<u32>) {
        match self.parts.split_last() {
            Some((last, parts)) if last.parse::<u32>().is_ok() => {
                (Self { parts, ..self }, last.parse().ok())
            }
            _ => (self, None),
        }
    }

    fn text(self) -> String {
        match self.is_variable {
            true => self.parts.join(".").to_ascii_lowercase(),
            false => self.parts.join("."),
        }
    }

    /// The environment beats a file.
    fn ranked(self, meaning: Meaning, rank: Rank) -> Named {
        Named {
            naming: Naming::Spring(2 * rank as u8 + u8::from(self.is_variable)),
            ..meaning.into()
        }
    }

    fn means(self, meaning: Meaning) -> Named {
        self.ranked(meaning, Rank::Common)
    }

    /// The rest is a key in a map, which Kafka gets as it is written.
    fn in_map(self, home: &str, rank: Rank) -> Named {
        let meaning = match self.unindexed() {
            (key, Some(_)) if Meaning::of_key(&key.text()).is_some() => {
                Meaning::Ignored(Mistake::List, format!("{home}{}", key.text()))
            }
            (key, _) => names::passed_on(&key.text(), home),
        };
        self.ranked(meaning, rank)
    }
}

/// `None` if the name is not Spring's.
pub(super) fn read(name: &str) -> Option<Named> {
    let is_variable = !name.contains('.');
    let separators = if is_variable {
        &['_'][..]
    } else {
        &['.', '[', ']']
    };
    let parts: Vec<&str> = name.split(separators).filter(|it| !it.is_empty()).collect();
    // Helm's values may hold a whole file under some key.
    let start = (parts.iter()).position(|it| it.eq_ignore_ascii_case("spring"))?;
    let path = Path {
        parts: &parts[start + 1..],
        is_variable,
    };
    let mut named = profiles(path).or_else(|| kafka(path))?;
    let outer = names::scope_of(&words(&parts[..start].join(".")));
    named.scope.splice(..0, outer);
    Some(named)
}

fn profiles(path: Path) -> Option<Named> {
    let (path, index) = path.unindexed();
    let conditions = [
        "config.activate.on-profile",
        "config.activate.on-cloud-platform",
        "profiles",
    ];
    let meaning = match path.after("profiles.group") {
        Some(group) => Meaning::Profiles(Profiles::Group(group.text())),
        None if conditions.iter().any(|it| path.is(it)) => Meaning::Profile,
        None if path.is("profiles.default") => Meaning::Profiles(Profiles::Default),
        None if path.is("profiles.active") && index.unwrap_or(0) == 0 => {
            Meaning::Profiles(Profiles::Active)
        }
        None if path.is("profiles.active") || path.is("profiles.include") => {
            Meaning::Profiles(Profiles::Included)
        }
        None => return None,
    };
    Some(path.means(meaning))
}

fn kafka(path: Path) -> Option<Named> {
    if let Some(rest) = path.after("cloud.stream") {
        return stream(rest);
    }
    let Some(path) = path.after("kafka") else {
        let first = fold(path.parts.first()?);
        let is_slip = first == "consumer" || strsim::osa_distance(&first, "kafka") == 1;
        return is_slip.then(|| path.means(misplaced_in_boot(path)));
    };
    let is_others = |start| path.after(start).is_some();
    let own = (path.after("consumer")).and_then(|rest| OWN.iter().find(|it| rest.is(it.0)));
    Some(if let Some((_, key)) = own {
        path.ranked(Meaning::of_key(key)?, Rank::Consumer)
    } else if let Some(rest) = path.after("consumer.properties") {
        rest.in_map(BOOT_MAP, Rank::ConsumerMap)
    } else if let Some(rest) = path.after("properties") {
        rest.in_map("spring.kafka.properties.", Rank::Common)
    } else if ["producer", "admin", "streams"].into_iter().any(is_others) {
        path.means(Meaning::OtherClient)
    } else if path.is("listener.ack-mode") {
        path.means(Meaning::AckMode)
    } else if path.is("listener.concurrency") {
        path.means(Meaning::Concurrency)
    } else {
        path.means(misplaced_in_boot(path))
    })
}

/// Whether the name is one that Boot has only from 3.5.
pub(super) fn needs_boot_3_5(name: &str) -> bool {
    fold(name).ends_with("springkafkaconsumermaxpollinterval")
}

fn misplaced_in_boot(path: Path) -> Meaning {
    let name = path.unindexed().0.text();
    let right = match names::resembled(&name) {
        Some(key) => match OWN[..OWN.len() - 1].iter().find(|it| it.1 == key) {
            Some((own, _)) => format!("spring.kafka.consumer.{own}"),
            None => format!("{BOOT_MAP}{key}"),
        },
        None if name.ends_with("concurrency") => "spring.kafka.listener.concurrency".to_owned(),
        None if fold(&name).ends_with("ackmode") => "spring.kafka.listener.ack-mode".to_owned(),
        None => return Meaning::Unmodelled,
    };
    Meaning::Ignored(Mistake::Place, right)
}

/// The scope of one of several binders, which its bindings inherit.
pub(super) fn binder_scope(name: &str) -> String {
    format!("binder {}", fold(name))
}

pub(super) fn is_binder(scope: &[String]) -> bool {
    matches!(scope, [only] if only.starts_with(&binder_scope("")))
}

fn stream(path: Path) -> Option<Named> {
    let scoped = |mut named: Named, name| {
        named.scope.insert(0, name);
        named
    };
    if let Some((name, rest)) = path.after("binders").and_then(Path::after_name) {
        let inner = kafka(rest.after("environment.spring")?)?;
        return Some(scoped(inner, binder_scope(&name)));
    }
    let is_kafkas = path.after("kafka").is_some();
    let path = path.after("kafka").unwrap_or(path);
    let is_others = |part: &&str| fold(part).starts_with("producer") || fold(part) == "streams";
    let binding = if is_kafkas { kafka_binding } else { binding };
    Some(if path.parts.iter().any(is_others) {
        path.means(Meaning::OtherClient)
    } else if let Some((name, rest)) = path.after("bindings").and_then(Path::after_name) {
        match name.trim_end_matches(char::is_numeric).ends_with("out") && name.ends_with('0') {
            true => path.means(Meaning::OtherClient),
            false => scoped(binding(rest, Rank::Binding), name),
        }
    } else if let Some(rest) = path.after("default") {
        binding(rest, Rank::EveryBinding)
    } else if !is_kafkas {
        return None;
    } else if let Some(rest) = path.after("binder.consumer-properties") {
        rest.in_map(BINDER_MAP, Rank::BinderConsumer)
    } else if let Some(rest) = path.after("binder.configuration") {
        rest.in_map(BINDER_MAP, Rank::Binder)
    } else {
        path.means(misplaced_in_stream(path, BINDER_MAP))
    })
}

/// What any binder's binding has.
fn binding(path: Path, rank: Rank) -> Named {
    let meaning = match Meaning::of_key("group.id") {
        Some(group) if path.is("group") => group,
        _ if path.is("consumer.concurrency") => Meaning::Concurrency,
        // The value names the binder.
        _ if path.is("binder") => Meaning::Inherits(Vec::new()),
        _ => misplaced_in_stream(path, &format!("{KAFKA_BINDING}configuration.")),
    };
    path.ranked(meaning, rank)
}

fn kafka_binding(path: Path, rank: Rank) -> Named {
    let home = format!("{KAFKA_BINDING}configuration.");
    if let Some(rest) = path.after("consumer.configuration") {
        return rest.in_map(&home, rank);
    }
    let meaning = match Meaning::of_key("auto.offset.reset") {
        Some(reset) if path.is("consumer.start-offset") => reset,
        _ if path.is("consumer.ack-mode") => Meaning::AckMode,
        _ => misplaced_in_stream(path, &home),
    };
    path.ranked(meaning, rank)
}

fn misplaced_in_stream(path: Path, home: &str) -> Meaning {
    let name = path.unindexed().0.text();
    let right = match names::resembled(&name) {
        Some("group.id") => format!("{BINDING}group"),
        Some(key) => format!("{home}{key}"),
        None if name == "group" => format!("{BINDING}group"),
        None if name.ends_with("concurrency") => format!("{BINDING}consumer.concurrency"),
        None if fold(&name).ends_with("ackmode") => format!("{KAFKA_BINDING}ack-mode"),
        None => return Meaning::Unmodelled,
    };
    Meaning::Ignored(Mistake::Place, right)
}
