//! The engine's problems, in the page's words.

use rebalance_lab::problem::{Flaw, Problem, Problems};

/// For a place that shows which value is meant, such as under a field.
pub fn explain(flaw: Flaw) -> String {
    flaw.to_string()
}

pub fn explain_first(problems: Problems) -> String {
    explain(problems.into_first().flaw)
}

/// With its line and its path.
pub fn describe(problem: &Problem) -> String {
    problem.to_string()
}
