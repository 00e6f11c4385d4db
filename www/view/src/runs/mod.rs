//! Runs, prepared for showing, and the playhead in them.

mod capacity;
pub mod census;
mod contest;
mod deal;
pub mod dots;
mod fate;
mod labels;
mod lineage;
pub mod moves;
mod pile;
mod player;
mod preparation;
mod roster;
mod scale;
mod scene;
pub mod search;
mod show;
mod side;
mod skipping;
mod work_done;

pub(crate) use capacity::capacity;
pub use contest::Contest;
pub use deal::Deal;
pub(crate) use labels::shared_words;
pub use labels::{Form, Labels};
pub use pile::Pile;
pub use player::{Player, SPEEDS, Speed};
pub use preparation::{Basis, Preparation, strategies, variants};
pub use scale::Scale;
pub use scene::{Scene, Subject};
pub use show::Show;
pub use side::Side;
pub use work_done::{Fate, WorkDone};
