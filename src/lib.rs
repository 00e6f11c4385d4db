//! A deterministic simulator of Kafka consumer-group rebalancing.

pub mod assign;
mod assigning;
pub mod check;
mod client;
mod coordinator;
pub mod import;
pub mod ledger;
pub mod lesson;
pub mod log;
pub mod model;
pub mod playback;
pub mod problem;
pub mod report;
pub mod scenario;
pub mod sim;
pub mod sizing;
#[cfg(feature = "cli")]
pub mod soak;
pub mod trace;
pub mod transcript;
#[doc(hidden)]
pub mod wording;
