//! Importing a real group. Expected values are what the fixtures were written, or recorded, to hold.

mod advice;
mod command;
mod damage;
mod groups;
mod recorded;
mod rollouts;
mod secrets;
mod settings;
mod support;
mod tables;
mod verdicts;
