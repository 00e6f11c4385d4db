//! What the page is showing, and every way of changing it.

mod address;
mod course;
pub mod custom;
mod draft;
mod editing;
mod inputs;
mod lab;
mod options;
mod playing;
pub mod remote;
mod scene;
mod work;

pub use address::Address;
pub use draft::Draft;
pub use lab::{Drawer, Lab, State};
pub use options::{Page, Tab, Theme, View};
pub use view::Inputs;
pub use work::{Purpose, Work};
