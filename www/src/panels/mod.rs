//! The parts that pages are put together from.

mod actions;
mod configurations;
mod consumer;
mod drawer;
mod form;
mod header;
mod help;
mod offsets;
mod rebalance;
mod settings;
mod sharing;
mod transport;
mod yaml;

pub use actions::add_consumer;
pub use drawer::drawer;
pub use header::{Header, notice};
pub use offsets::offsets;
pub use rebalance::{moved, rebalance, stat};
pub use transport::{clock_readout, history_buttons, tabs, transport};
