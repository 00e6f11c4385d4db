//! What is wrong with an input, and where.
//!
//! Problems are data. Each gives a message, which the page words from the catalogue that it has
//! loaded. `Display` words it in English, from a copy that only its callers carry.

mod flaw;
mod path;
mod table;
#[cfg(test)]
pub(crate) mod tests;

pub use flaw::Flaw;
pub use path::Path;
#[doc(hidden)]
pub use path::Segment;
pub(crate) use table::worded;
pub(crate) use table::{Argument, message_of};

use std::fmt;
use std::sync::LazyLock;

use crate::message;
use crate::wording::{Catalogue, Message, Value};

pub(crate) const WORDING: &str = include_str!("../../static/text/en/problems.ftl");

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::english(&[WORDING]));

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Counted from 1. `None` when the input did not come from a file.
    pub line: Option<u32>,
    pub path: Path,
    pub flaw: Flaw,
}

impl Problem {
    pub fn new(path: impl Into<Path>, flaw: impl Into<Flaw>) -> Self {
        Self {
            line: None,
            path: path.into(),
            flaw: flaw.into(),
        }
    }

    pub(crate) fn on_line(line: u32, flaw: Flaw) -> Self {
        Self {
            line: Some(line),
            ..flaw.into()
        }
    }

    /// The flaw, after its line and its path.
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        let mut problem = self.flaw.message();
        if !self.path.segments().is_empty() {
            let path = self.path.to_string();
            problem = message!("problem-at-path", path = path, problem = problem);
        }
        on_line(self.line, problem)
    }
}

pub(crate) fn on_line(line: Option<u32>, problem: Message) -> Message {
    match line {
        Some(line) => message!("problem-on-line", line = line, problem = problem),
        None => problem,
    }
}

impl From<Flaw> for Problem {
    fn from(flaw: Flaw) -> Self {
        Self::new(Path::default(), flaw)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        ENGLISH.say(&self.message()).fmt(f)
    }
}

impl std::error::Error for Problem {}

/// Every problem that was found, at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// More than these are seldom separate mistakes.
    pub(crate) const MOST: usize = 20;

    pub fn into_first(mut self) -> Problem {
        self.0.swap_remove(0)
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl From<Flaw> for Problems {
    fn from(flaw: Flaw) -> Self {
        Problem::from(flaw).into()
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<String> = self.0.iter().map(Problem::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}

impl Flaw {
    /// Whether it quotes a text that has one of these letters.
    pub(crate) fn quotes(&self, letters: &[char]) -> bool {
        fn has(message: &Message, letters: &[char]) -> bool {
            message.values.iter().any(|(_, value)| match value {
                Value::Text(text) => text.contains(letters),
                Value::Message(inner) => has(inner, letters),
                Value::Number(_) | Value::Phrase(_) | Value::List(..) => false,
            })
        }
        has(&self.message(), letters)
    }
}

impl From<String> for Flaw {
    fn from(text: String) -> Self {
        Self::Foreign(text)
    }
}

impl From<&str> for Flaw {
    fn from(text: &str) -> Self {
        Self::Foreign(text.to_owned())
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        ENGLISH.say(&self.message()).fmt(f)
    }
}

impl std::error::Error for Flaw {}

/// What a file or a link was meant to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Document {
    Scenario,
    /// One lesson, or a class of them.
    Lesson,
}

/// The words that would have been accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Choices(pub Vec<String>);

impl Choices {
    pub(crate) fn of(words: &[&str]) -> Self {
        Self(words.iter().map(|word| (*word).to_owned()).collect())
    }
}

/// `flaw` says that `word` is not known. This offers the nearest one, or else the choices.
pub(crate) fn unknown(flaw: fn(String) -> Flaw, word: &str, known: &[&str]) -> Flaw {
    let word: String = word.chars().take(80).collect();
    let distance = |other: &str| strsim::levenshtein(&word.to_lowercase(), &other.to_lowercase());
    let nearest = known.iter().min_by_key(|other| distance(other));
    let meant = nearest.filter(|near| distance(near) <= word.len() / 3);
    let problem = Box::new(flaw(word));
    match meant {
        Some(&meant) => Flaw::DidYouMean {
            problem,
            meant: meant.to_owned(),
        },
        None if (1..=16).contains(&known.len()) => Flaw::ExpectedOneOf {
            problem,
            known: Choices::of(known),
        },
        None => *problem,
    }
}
