//! Kafka's partition assignors, as pure functions over indices.

pub mod case;
mod clients;
mod custom;
mod fewest;
mod journal;
mod loads;
#[doc(hidden)]
pub mod named;
mod racks;
mod range;
mod round_robin;
mod step;
mod sticky;
mod table;
mod topic_uuid;
mod uniform;
mod verify;

pub use crate::model::Client;
pub use custom::Assignors;
pub use fewest::fewest_moves;
pub use range::{Range, ServerRange};
pub use round_robin::RoundRobin;
pub use step::{Step, Why};
pub use sticky::{CooperativeSticky, Sticky};
pub use topic_uuid::TopicUuid;
pub use uniform::Uniform;

use std::fmt;

use crate::model::{Partition, Strategy, TopicId};
use crate::problem::Flaw;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Topic {
    pub name: String,
    /// Zero for a topic that does not exist.
    pub partitions: u32,
    /// The racks that hold replicas: partition `n` has entry `n % racks.len()`. May be empty.
    pub racks: Vec<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Member {
    pub id: String,
    /// The consumer's name in a scenario. Kafka's assignors ignore it.
    pub name: Option<String>,
    pub instance_id: Option<String>,
    pub rack: Option<String>,
    /// Indices into [`Group::topics`], without repeats.
    pub topics: Vec<TopicId>,
    /// What the member claims from before; for a broker's assignor, its previous target. The
    /// partitions need not exist any more.
    pub owned: Vec<Partition>,
    /// The generation in which it got `owned`, if it remembers one.
    pub generation: Option<u32>,
}

/// What a leader or a broker knows when it assigns.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Group {
    pub topics: Vec<Topic>,
    pub members: Vec<Member>,
}

/// Each member's partitions, sorted, in the order of [`Group::members`].
pub type Assignment = Vec<Vec<Partition>>;

/// Why an assignor gave no answer. Yours can say so in its own words: `AssignError("why".into())`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AssignError(pub Flaw);

impl fmt::Display for AssignError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for AssignError {}

pub trait Assignor {
    /// The protocol name that members vote on.
    fn name(&self) -> &str;

    fn assign(&self, group: &Group) -> Result<Assignment, AssignError>;

    /// How [`assign`](Self::assign) gets to its answer.
    fn steps(&self, group: &Group) -> Result<Vec<Step>, AssignError> {
        self.assign(group).map(step::unexplained)
    }

    /// As [`assign`](Self::assign), given the ids of [`Group::topics`] in their order. Only
    /// [`Uniform`] heeds them. Without ids, it numbers the topics in order of name.
    fn assign_with_ids(&self, group: &Group, _: &[TopicUuid]) -> Result<Assignment, AssignError> {
        self.assign(group)
    }

    /// How [`assign_with_ids`](Self::assign_with_ids) gets to its answer.
    fn steps_with_ids(&self, group: &Group, _: &[TopicUuid]) -> Result<Vec<Step>, AssignError> {
        self.steps(group)
    }
}

/// Kafka's own assignor for a strategy. Custom ones are found through [`Assignors`].
pub fn assignor(strategy: Strategy) -> &'static dyn Assignor {
    match strategy {
        Strategy::Range => &Range,
        Strategy::RoundRobin => &RoundRobin,
        Strategy::Sticky => &Sticky,
        Strategy::CooperativeSticky => &CooperativeSticky,
        Strategy::Uniform => &Uniform,
        Strategy::ServerRange => &ServerRange,
        Strategy::Custom(name) => name,
    }
}
