//! Importing a real group. Expected values are what the fixtures were written, or recorded, to hold.

mod advice;
mod clients;
mod command;
mod consumers;
mod damage;
mod faults;
mod files;
mod groups;
mod instance_ids;
mod large;
mod manifests;
mod pods;
mod programs;
mod recorded;
mod rollouts;
mod secrets;
mod settings;
mod simulated;
mod support;
mod tables;
mod trials;
mod verdicts;
