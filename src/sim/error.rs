//! Why a run cannot be finished.

use std::fmt;

use super::Limit;
use crate::assign::AssignError;
use crate::model::Millis;
use crate::problem::Flaw;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RunError {
    /// It needs more work or memory than the limits allow.
    #[non_exhaustive]
    TooLarge {
        at: Millis,
        limit: Limit,
        /// It was stopped earlier. At the pace that it had, it would pass the limit by `at`.
        is_foreseen: bool,
    },
    /// The scenario names a custom strategy that has no assignor.
    Unregistered(AssignError),
    /// A custom strategy gave a leader no usable answer.
    Assignor {
        group: String,
        at: Millis,
        error: AssignError,
    },
}

impl From<RunError> for Flaw {
    fn from(error: RunError) -> Self {
        match error {
            RunError::TooLarge {
                at,
                limit,
                is_foreseen,
            } => Self::RunTooLarge {
                when: if is_foreseen { "foreseen" } else { "reached" },
                limit: limit.name(),
                most: limit.most(),
                seconds: at / 1000,
            },
            RunError::Unregistered(error) => error.0,
            RunError::Assignor { group, at, error } => Self::InGroup {
                group,
                seconds: format!("{}.{:03}", at / 1000, at % 1000),
                problem: error.0.into(),
            },
        }
    }
}

impl fmt::Display for RunError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Flaw::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for RunError {}
