//! The engine, tested through scenarios. Expected values come from Kafka's rules.

mod actions;
mod checker;
mod command_line;
mod commits;
mod coordinator;
mod cost;
mod examples;
mod formats;
mod generate;
mod metadata;
mod poll_loop;
mod properties;
mod reader;
mod report;
mod static_members;
mod story;
mod support;
mod transcripts;
