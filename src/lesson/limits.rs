//! The most that a lesson or a class may ask for, beyond the limits of its scenarios.

pub const LESSONS: usize = 50;
pub const STEPS: usize = 100;
pub(crate) const MINUTES: u32 = 600;
pub(crate) const ID_LENGTH: usize = 60;
/// Characters of a title, a sentence or a choice.
pub const TEXT_LENGTH: usize = 1000;
pub(crate) const CHOICES: usize = 5;
pub(crate) const SIDES: usize = 3;
/// The parts of an anchor that `after` joins.
pub(crate) const ANCHOR_PARTS: usize = 4;
pub(crate) const CODE_LINES: usize = 17;
pub(crate) const CODE_WIDTH: usize = 60;
/// Each step holds a copy of its scenario. This bounds a file's copies, counting their consumers and
/// the bytes of their JSON.
pub(crate) const COPIED: usize = 16 << 20;
