//! The parts that pages are put together from.

mod actions;
mod clipboard;
mod configurations;
mod consumer;
mod costs;
mod dealing;
mod drawer;
mod examples;
mod export;
mod form;
mod header;
mod help;
mod lesson_maker;
mod offsets;
mod picker;
mod progress;
mod rebalance;
mod settings;
mod sharing;
mod strategy;
mod transport;
mod yaml;

pub use actions::add_consumer;
pub use clipboard::copy_button;
pub use costs::{costs, group_costs, headline_costs};
pub use dealing::Dealing;
pub use drawer::drawer;
pub use export::{PICTURES, picture_options};
pub use header::{Header, header_height, notice};
pub use lesson_maker::Script;
pub use offsets::{Offsets, resources};
pub use picker::{consumer_picker, topic_picker};
pub use progress::progress;
pub use rebalance::{algorithm_button, moved, rebalance, rebalance_height, stat};
pub use strategy::strategy_choice;
pub use transport::{clock_readout, finder, history_buttons, play_button, tabs, transport};
