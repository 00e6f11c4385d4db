//! What a control, a column or a field is called.

use super::{Key, t};

/// A label whose message must have a `.tip`, which is shown on hovering.
#[macro_export]
macro_rules! with_tip {
    ($key:literal) => {
        $crate::words::Label::explained($key, concat!($key, ".tip"))
    };
}

/// A label whose message must have a `.help`, which is shown under its field.
#[macro_export]
macro_rules! with_help {
    ($key:literal) => {
        $crate::words::Label::explained($key, concat!($key, ".help"))
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub key: Key,
    explanation: Option<Key>,
}

impl Label {
    pub const fn plain(key: Key) -> Self {
        Self {
            key,
            explanation: None,
        }
    }

    pub const fn explained(key: Key, explanation: Key) -> Self {
        Self {
            key,
            explanation: Some(explanation),
        }
    }

    pub fn text(self) -> &'static str {
        t(self.key)
    }

    pub fn explanation(self) -> Option<&'static str> {
        self.explanation.map(t)
    }
}

impl From<Key> for Label {
    fn from(key: Key) -> Self {
        Self::plain(key)
    }
}
