//! SVG drawn from a scene and its layout.

mod algorithm;
mod before_after;
mod charts;
pub mod crowd;
mod epochs;
mod first_records;
mod gap_labels;
mod gesture;
mod log;
mod marks;
mod moving;
mod names;
mod offset_bar;
mod sequence;
pub mod squares;
mod stage;
mod time_axis;
mod who_reads;

pub use algorithm::algorithm;
pub use before_after::{BeforeAfter, before_after, reveal};
pub use charts::{Charts, SharedScales};
pub use first_records::first_records;
pub use gesture::{Gesture, Gestures};
pub use log::log;
pub use moving::Playhead;
pub use offset_bar::offset_bar;
pub use sequence::sequence;
pub use stage::{Staging, shared_key, stage};
pub use time_axis::{Track, TrackProps, scrubber};
pub use who_reads::{reads_legend, who_reads};
