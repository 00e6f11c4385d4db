//! Turns a run and a time into what is on show: layout and sentences. It has no Yew, no browser
//! and no clock, so it is tested natively.
//!
//! A module may use only those before it here: `words`, `problems`, `examples`, `runs`,
//! `layout`, `text`, `narrator`, `course`.

#![allow(clippy::manual_clamp, reason = "see docs/loading.md")]

#[macro_use]
pub mod words;

pub mod course;
pub mod examples;
mod inputs;
pub mod layout;
pub mod narrator;
pub mod problems;
pub mod runs;
mod shared;
#[cfg(test)]
mod tests;
pub mod text;

pub use inputs::Inputs;
pub use shared::Shared;
