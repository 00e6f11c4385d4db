//! The lesson format, and what the shipped lessons claim.

mod capture;
mod claims;
mod commits;
mod formats;
mod kip_848;
mod reader;
mod script;
mod shipped;
mod support;
mod tool_claims;
