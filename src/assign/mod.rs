//! Kafka's partition assignors, as pure functions over indices.

pub mod case;
mod custom;
mod fewest;
mod journal;
pub mod named;
mod racks;
mod range;
mod round_robin;
mod step;
mod sticky;
mod table;
mod verify;

pub use custom::Assignors;
pub use fewest::fewest_moves;
pub use range::Range;
pub use round_robin::RoundRobin;
pub use step::{Step, Why};
pub use sticky::{CooperativeSticky, Sticky};

use std::fmt;

use crate::model::{Partition, Strategy, TopicId};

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
    /// What the member claims from before. The partitions need not exist any more.
    pub owned: Vec<Partition>,
    /// The generation in which it got `owned`, if it remembers one.
    pub generation: Option<u32>,
}

/// What a leader knows when it assigns.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Group {
    pub topics: Vec<Topic>,
    pub members: Vec<Member>,
}

/// Each member's partitions, sorted, in the order of [`Group::members`].
pub type Assignment = Vec<Vec<Partition>>;

/// Why an assignor gave no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AssignError(pub String);

impl fmt::Display for AssignError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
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
}

/// Kafka's own assignor for a strategy. Custom ones are found through [`Assignors`].
pub fn assignor(strategy: Strategy) -> &'static dyn Assignor {
    match strategy {
        Strategy::Range => &Range,
        Strategy::RoundRobin => &RoundRobin,
        Strategy::Sticky => &Sticky,
        Strategy::CooperativeSticky => &CooperativeSticky,
        Strategy::Custom(name) => name,
    }
}
