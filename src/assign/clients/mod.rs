//! Which assignors each client library has.

mod kafkajs;
mod librdkafka;
mod sarama;

use std::fmt;
use std::str::FromStr;

use super::journal::{self, Journal};
use super::table::{Rank, Table};
use super::{AssignError, Assignment, Assignor, Assignors, Group, Step};
use crate::model::{Strategy, sorted};
use crate::problem::{Choices, Flaw, unknown};

/// The library that a group's leader runs. Strategies of one name can answer differently in each.
///
/// ```
/// use rebalance_lab::assign::{Assignors, Client, case::Case};
/// use rebalance_lab::model::Strategy;
///
/// let line = r#"{"strategy": "range", "topics": {"A": 1}, "members": [
///     {"id": "C1", "topics": ["A"]}, {"id": "C2", "instance_id": "C2", "topics": ["A"]}]}"#;
/// let group = serde_json::from_str::<Case>(line)?.group()?;
/// let assignors = Assignors::default();
/// let range = |client: Client| client.assignor(Strategy::Range, &assignors)?.assign(&group);
/// // Only Java serves static members first.
/// assert_eq!(range(Client::Java)?[1].len(), 1);
/// assert_eq!(range(Client::Librdkafka)?[0].len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Client {
    /// And Spring, which is built on it.
    #[default]
    Java,
    Librdkafka,
    Sarama,
    KafkaJs,
}

impl Client {
    const ALL: [Self; 4] = [Self::Java, Self::Librdkafka, Self::Sarama, Self::KafkaJs];

    pub fn name(self) -> &'static str {
        match self {
            Self::Java => "java",
            Self::Librdkafka => "librdkafka",
            Self::Sarama => "sarama",
            Self::KafkaJs => "kafkajs",
        }
    }

    /// What assigns for this client's group under `strategy`. Fails if the client lacks it.
    pub fn assignor(
        self,
        strategy: Strategy,
        assignors: &Assignors,
    ) -> Result<&dyn Assignor, AssignError> {
        let offer = match self {
            Self::Java => return Ok(assignors.get(strategy)),
            Self::Librdkafka => &librdkafka::OFFER,
            Self::Sarama => &sarama::OFFER,
            Self::KafkaJs => &kafkajs::OFFER,
        };
        if let Some(own) = offer.own.iter().find(|own| own.strategy == strategy) {
            return Ok(own);
        }
        let is_custom = matches!(strategy, Strategy::Custom(_));
        if offer.brokers.contains(&strategy) || is_custom && offer.takes_custom {
            return Ok(assignors.get(strategy));
        }
        let own = offer.own.iter().map(|own| &own.strategy);
        let names: Vec<&str> = own.chain(offer.brokers).map(|known| known.name()).collect();
        let lack = Flaw::StrategyNotOffered {
            strategy: strategy.name(),
            client: self.name(),
        };
        Err(AssignError(Flaw::ExpectedOneOf {
            problem: Box::new(lack),
            known: Choices::of(&names),
        }))
    }
}

impl FromStr for Client {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        let names = Self::ALL.map(Self::name);
        let name = text.trim().to_ascii_lowercase();
        match names.iter().position(|known| *known == name) {
            Some(place) => Ok(Self::ALL[place]),
            None if name == "spring" => Ok(Self::Java),
            None => Err(unknown(Flaw::UnknownClient, text, &names)),
        }
    }
}

impl fmt::Display for Client {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The strategies that a client can be asked for.
struct Offer {
    own: &'static [OwnAssignor],
    /// None, unless it speaks KIP-848.
    brokers: &'static [Strategy],
    takes_custom: bool,
}

struct OwnAssignor {
    strategy: Strategy,
    /// Puts the members in order.
    table: fn(&Group) -> Result<Table<'_>, AssignError>,
    /// Returns an owner for each slot.
    algorithm: fn(&Table, &Journal) -> Vec<Rank>,
}

impl Assignor for OwnAssignor {
    fn name(&self) -> &str {
        self.strategy.name()
    }

    fn assign(&self, group: &Group) -> Result<Assignment, AssignError> {
        Ok(journal::answer_on(&(self.table)(group)?, &self.algorithm))
    }

    fn steps(&self, group: &Group) -> Result<Vec<Step>, AssignError> {
        Ok(journal::steps_on(&(self.table)(group)?, &self.algorithm))
    }
}

/// C and Go compare UTF-8 bytes, where Java and JavaScript compare UTF-16 units.
fn by_id_bytes(group: &Group) -> Result<Table<'_>, AssignError> {
    let members = &group.members;
    let indices = (0..members.len()).collect();
    Table::ranked(
        group,
        sorted(indices, &|a, b| members[a].id.cmp(&members[b].id)),
    )
}
