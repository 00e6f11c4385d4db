//! What the page is showing, and every way of changing it.

mod address;
pub mod census;
mod contest;
mod course;
pub mod custom;
mod deal;
mod draft;
mod editing;
mod examples;
mod inputs;
mod lab;
mod labels;
mod lineage;
mod player;
mod playing;
mod prediction;
mod preparation;
pub mod remote;
mod scene;
pub mod search;
mod show;
mod side;
mod view;
mod work;

pub use address::Address;
pub use contest::Contest;
pub use course::{Course, lessons_of, read_class, shipped_lessons};
pub use deal::Deal;
pub use draft::Draft;
pub use examples::{CLASS, EXAMPLES, PRESETS};
pub use inputs::Inputs;
pub use lab::{Drawer, Lab, State};
pub use labels::{Labels, Tone};
pub use player::{Player, SPEEDS};
pub use prediction::Verdict;
pub use scene::{Scene, Subject};
pub use show::Show;
pub use side::Side;
pub use view::{Page, Tab, Theme, View};
pub use work::{Purpose, Work};

use std::ops::Deref;
use std::rc::Rc;

/// A handle that equals only itself, so that comparing properties never walks a run.
#[derive(Debug)]
pub struct Shared<T>(Rc<T>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Rc::new(value))
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
