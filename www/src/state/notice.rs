//! The one message that the page shows beside its content.

use rebalance_lab::scenario::Problems;
use view::problems::describe;
use view::words::{Phrase, t};

use super::Message;

#[derive(Clone, Default)]
pub struct Notice {
    pub words: Phrase,
    /// What is wrong, and where. Empty for news that is no error.
    pub problems: Vec<String>,
    /// Buttons, each with its label.
    pub offers: Vec<(&'static str, Message)>,
    /// It goes by itself after a moment.
    pub is_passing: bool,
}

impl Notice {
    pub fn news(words: impl Into<Phrase>) -> Self {
        Self {
            words: words.into(),
            ..Self::default()
        }
    }

    pub fn passing(words: impl Into<Phrase>) -> Self {
        Self {
            is_passing: true,
            ..Self::news(words)
        }
    }

    pub fn refusal(headline: &str, problems: &Problems) -> Self {
        let problems = problems.0.iter().map(describe).collect();
        Self {
            problems,
            ..Self::news(headline)
        }
    }

    pub fn offering(mut self, label: &'static str, message: Message) -> Self {
        self.offers.push((label, message));
        self
    }

    pub(super) fn with_undo(self) -> Self {
        self.offering(t("notice-undo"), Message::Undo)
    }
}
