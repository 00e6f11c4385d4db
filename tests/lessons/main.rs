//! The lesson format, and what the shipped lessons claim.

mod script;
mod support;
