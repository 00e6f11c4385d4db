//! Which assignors each client library has.

mod kafkajs;
mod librdkafka;
mod sarama;

use super::journal::{self, Journal};
use super::table::{Rank, Table};
use super::{AssignError, Assignment, Assignor, Assignors, Group, Step};
use crate::model::{Client, Strategy, sorted};
use crate::problem::{Choices, Flaw};

impl Client {
    /// Whether its consumers can use the strategy.
    pub fn has(self, strategy: Strategy) -> bool {
        self.assignor(strategy, &Assignors::default()).is_ok()
    }

    /// What assigns for this client's group under `strategy`. Fails if the client lacks it.
    /// Strategies of one name can answer differently in each client.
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
    pub fn assignor(
        self,
        strategy: Strategy,
        assignors: &Assignors,
    ) -> Result<&dyn Assignor, AssignError> {
        let offer = match self {
            Self::Java | Self::Spring => return Ok(assignors.get(strategy)),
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
