//! The names of assignment strategies.

use std::str::FromStr;

use super::Protocol;
use crate::problem::Flaw;
use std::sync::{Mutex, PoisonError};

const CUSTOM_PREFIX: &str = "custom:";
const CUSTOM_NAME_LENGTH: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Strategy {
    Range,
    RoundRobin,
    Sticky,
    CooperativeSticky,
    /// An eager strategy whose assignor the caller supplies.
    Custom(&'static CustomName),
    /// The broker's default assignor under KIP-848.
    Uniform,
    /// The broker's range assignor under KIP-848.
    ServerRange,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CustomName(String);

impl CustomName {
    /// Each distinct name is stored once and for good, so that a [`Strategy`] can be `Copy`.
    fn intern(prefixed: String) -> &'static Self {
        static SORTED: Mutex<Vec<&CustomName>> = Mutex::new(Vec::new());
        let mut names = SORTED.lock().unwrap_or_else(PoisonError::into_inner);
        let found = names.binary_search_by(|name| name.0.cmp(&prefixed));
        let place = found.unwrap_or_else(|place| {
            names.insert(place, Box::leak(Box::new(Self(prefixed))));
            place
        });
        names[place]
    }

    pub(crate) fn prefixed(&self) -> &str {
        &self.0
    }
}

impl Strategy {
    /// Kafka's own client assignors, for the classic protocol.
    pub const ALL: &[Self] = &[
        Self::Range,
        Self::RoundRobin,
        Self::Sticky,
        Self::CooperativeSticky,
    ];

    /// The broker's assignors, for the consumer protocol (KIP-848).
    pub const SERVER: &[Self] = &[Self::Uniform, Self::ServerRange];

    /// The strategy that scenarios call `custom:` and this name.
    pub fn custom(name: &str) -> Result<Self, Flaw> {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
        if !(1..=CUSTOM_NAME_LENGTH).contains(&name.len()) || !name.bytes().all(is_allowed) {
            return Err(Flaw::NotACustomName {
                name: name.into(),
                most: CUSTOM_NAME_LENGTH,
            });
        }
        let prefixed = format!("{CUSTOM_PREFIX}{name}");
        Ok(Self::Custom(CustomName::intern(prefixed)))
    }

    /// The name in scenarios, which is also the protocol name that classic members vote on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Range => "range",
            Self::RoundRobin => "roundrobin",
            Self::Sticky => "sticky",
            Self::CooperativeSticky => "cooperative-sticky",
            Self::Uniform => "uniform",
            Self::ServerRange => "server-range",
            Self::Custom(name) => name.prefixed(),
        }
    }

    /// The Java class's name, without `Assignor`; or a custom name, without `custom:`. The broker's
    /// `RangeAssignor` is `ServerRange`.
    pub fn title(self) -> &'static str {
        match self {
            Self::Range => "Range",
            Self::RoundRobin => "RoundRobin",
            Self::Sticky => "Sticky",
            Self::CooperativeSticky => "CooperativeSticky",
            Self::Uniform => "Uniform",
            Self::ServerRange => "ServerRange",
            Self::Custom(name) => &name.prefixed()[CUSTOM_PREFIX.len()..],
        }
    }

    pub fn is_cooperative(self) -> bool {
        self == Self::CooperativeSticky
    }

    /// Whether the broker assigns, so that members speak the consumer protocol (KIP-848).
    pub fn is_server_side(self) -> bool {
        matches!(self, Self::Uniform | Self::ServerRange)
    }

    /// The protocol under which it runs.
    pub fn protocol(self) -> Protocol {
        match self.is_server_side() {
            true => Protocol::Consumer,
            false => Protocol::Classic,
        }
    }

    pub fn is_custom(self) -> bool {
        matches!(self, Self::Custom(_))
    }
}

impl FromStr for Strategy {
    type Err = Flaw;

    /// Reads a short name or a Java class name, whatever its case and hyphens; or `custom:NAME`.
    fn from_str(text: &str) -> Result<Self, Flaw> {
        if let Some(name) = text.trim().strip_prefix(CUSTOM_PREFIX) {
            return Self::custom(name.trim());
        }
        let lower = text.trim().to_ascii_lowercase();
        let class = match lower.strip_prefix("org.apache.kafka.coordinator.group.assignor.") {
            Some("rangeassignor") => "serverrange",
            Some(class) => class,
            None => lower.trim_start_matches("org.apache.kafka.clients.consumer."),
        };
        let word = class.replace(['-', '_', ' '], "");
        let word = word.trim_end_matches("assignor");
        let known = Self::ALL
            .iter()
            .chain(Self::SERVER)
            .find(|strategy| strategy.title().eq_ignore_ascii_case(word));
        known
            .copied()
            .ok_or_else(|| Flaw::UnknownStrategy(text.into()))
    }
}
