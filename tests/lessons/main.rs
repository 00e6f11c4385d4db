//! The lesson format, and what the shipped lessons claim.

mod capture;
mod claims;
mod formats;
mod reader;
mod script;
mod shipped;
mod support;
