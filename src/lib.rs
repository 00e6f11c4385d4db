//! A deterministic simulator of Kafka consumer-group rebalancing.

pub mod assign;
pub mod model;
