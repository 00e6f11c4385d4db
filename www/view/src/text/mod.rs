//! Chooses what the page says of a run.

pub mod cost_table;
pub mod costs;
pub mod dealing;
pub mod describe;
pub mod epochs;
mod headline;
pub mod marks;
pub mod moments;
pub mod names;
pub mod narration;
pub mod pods;
mod quick_action;
pub mod records;
pub mod score;
pub mod settings;
pub mod status;
mod toll;
pub mod verdict;
pub mod waits;

pub use headline::headline;
pub use quick_action::QuickAction;
