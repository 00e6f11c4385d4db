//! A finished run, and the views that are derived from it. Looking never changes the outcome.

mod change;
mod checkpoint;
mod ending;
mod fold;
mod history;
mod impact;
mod pace;
mod roots;
mod run;
mod samples;
mod standing;
mod story;
mod targets;
mod underway;

pub use change::{Change, Holdings, Move};
pub use ending::{Ending, Recovery};
pub use history::{AppError, Cost, History, Rebalance, Span};
pub use impact::{Impact, Measure};
pub use pace::Pace;
pub use run::Run;
pub use samples::Sample;
pub use standing::{Standing, Trouble};
pub use story::{Beat, BeatKind, Story};
pub use underway::Underway;
