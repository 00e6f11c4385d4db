//! What is to be said, in no language yet.

use super::{Number, Phrase};

/// A message's id, or `id.attribute`. It is static so that none can be built at run time.
pub type Key = &'static str;

/// A [`Message`] with its values: `message!("story-killed", who = name)`.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::wording::Message::new($key)$(.with(stringify!($name), $value))*
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub key: Key,
    pub values: Vec<(&'static str, Value)>,
}

impl Message {
    pub fn new(key: Key) -> Self {
        Self {
            key,
            values: Vec::new(),
        }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Shown as it is. A selector matches it by name, and otherwise takes it for one thing.
    Text(String),
    Number(Number),
    Phrase(Phrase),
    Message(Message),
    /// A selector sees how many items there are.
    List(Joint, Vec<Value>),
}

/// What stands between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Joint {
    /// A, B and C
    And,
    /// A, B or C
    Or,
    /// A, B, C
    Comma,
    /// Whole sentences, one after another.
    Sentences,
}

impl Value {
    pub fn list(joint: Joint, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(joint, items.into_iter().map(Into::into).collect())
    }

    pub fn and(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Joint::And, items)
    }

    pub fn or(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Joint::Or, items)
    }

    pub fn commas(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Joint::Comma, items)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Phrase> for Value {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl<T: Into<Number>> From<T> for Value {
    fn from(number: T) -> Self {
        Self::Number(number.into())
    }
}
