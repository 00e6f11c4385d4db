//! What is wrong with a scenario, and where.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Counted from 1. `None` when the scenario did not come from a file.
    pub line: Option<u32>,
    /// Such as `events[2].consumer`. Empty for the scenario as a whole.
    pub path: String,
    pub message: String,
}

impl Problem {
    pub fn new(path: impl Into<String>, message: impl Into<String>) -> Self {
        Self {
            line: None,
            path: path.into(),
            message: message.into(),
        }
    }

    pub(super) fn on_line(line: u32, message: impl Into<String>) -> Self {
        Self {
            line: Some(line),
            ..Self::new("", message)
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}

/// Every problem that was found, at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// More than these are seldom separate mistakes.
    pub(super) const MOST: usize = 20;
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<String> = self.0.iter().map(Problem::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}

/// Says that `word` is no known `noun`, and offers the nearest one or else the choices.
pub(crate) fn unknown(noun: &str, word: &str, known: &[&str]) -> String {
    let word: String = word.chars().take(80).collect();
    let distance = |other: &str| strsim::levenshtein(&word.to_lowercase(), &other.to_lowercase());
    let nearest = known.iter().min_by_key(|other| distance(other));
    match nearest {
        Some(near) if distance(near) <= word.len() / 3 => {
            format!("unknown {noun} \"{word}\"; did you mean {near}?")
        }
        Some(_) if known.len() <= 16 => {
            format!("unknown {noun} \"{word}\"; expected {}", known.join(", "))
        }
        _ => format!("unknown {noun} \"{word}\""),
    }
}
