//! The engine's problems, in the language on show. Their `Display` would bring a second copy of the
//! English into the program.

use rebalance_lab::problem::{Flaw, Problem, Problems};

use crate::words::say;

/// For a place that shows which value is meant, such as under a field.
pub fn explain(flaw: Flaw) -> String {
    say(flaw.message()).to_string()
}

pub fn explain_first(problems: Problems) -> String {
    explain(problems.into_first().flaw)
}

/// With its line and its path.
pub fn describe(problem: &Problem) -> String {
    say(problem.message()).to_string()
}
