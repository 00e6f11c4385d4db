//! The vocabulary that every other module shares. It depends on none of them.

mod ids;
pub mod java;
mod strategy;

pub use ids::{ConsumerId, GroupId, Partition, Partitions, TopicId};
pub use strategy::Strategy;
