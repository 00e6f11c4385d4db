//! The most that a lesson or a class may ask for, beyond the limits of its scenarios.

pub const LESSONS: usize = 50;
pub const STEPS: usize = 100;
pub const MINUTES: u32 = 600;
pub const ID_LENGTH: usize = 60;
/// Characters of a title, a sentence or a choice.
pub const TEXT_LENGTH: usize = 1000;
pub const CHOICES: usize = 5;
pub const SIDES: usize = 3;
/// The parts of an anchor that `after` joins.
pub const ANCHOR_PARTS: usize = 4;
pub const CODE_LINES: usize = 17;
pub const CODE_WIDTH: usize = 60;
/// Each step holds a copy of its scenario. This bounds a file's copies, counting their consumers and
/// the bytes of their JSON.
pub const COPIED: usize = 16 << 20;
