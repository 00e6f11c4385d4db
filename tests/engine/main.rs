//! The engine, tested through scenarios. Expected values come from Kafka's rules.

mod actions;
mod checker;
mod command_line;
mod commits;
mod consumer_protocol;
mod coordinator;
mod cost;
mod examples;
mod formats;
mod impact;
mod key_order;
mod keys;
mod leaps;
mod metadata;
mod poll_loop;
mod properties;
mod protocol_choice;
mod reader;
mod report;
mod sizing;
mod soak;
mod static_members;
mod story;
mod support;
mod tool_commands;
mod transcripts;
