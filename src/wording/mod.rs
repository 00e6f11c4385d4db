//! The one reader of the wording in `static/text/`, for the command line and the page.
//!
//! Code chooses a [`Message`]: a key and its values, in no language. A [`Catalogue`] holds the
//! Fluent files of one language, and turns the message into a [`Phrase`], which is shown part by
//! part or printed as plain text. `docs/wording.md` says how to write the files.
//!
//! ```
//! use rebalance_lab::message;
//! use rebalance_lab::wording::{Catalogue, Value};
//!
//! let catalogue = Catalogue::english(&["
//! waiting = { $n ->
//!         [one] One record waits for { $who }.
//!        *[other] { $n } records wait for { $who }.
//!     }
//! "]);
//! let message = message!("waiting", n = 1200_u32, who = Value::and(["C1", "C2"]));
//! assert_eq!(catalogue.say(&message).to_string(), "1,200 records wait for C1 and C2.");
//! ```
//!
//! `fluent-syntax` parses the files. They are resolved here because `fluent-bundle` yields only
//! strings, in which a name cannot keep its colour, nor a value be told from the marks around it.

mod catalogue;
mod marks;
mod message;
mod number;
mod phrase;
mod resolver;
#[cfg(test)]
mod tests;
mod tone;
mod variables;

pub use catalogue::{Catalogue, SyntaxError};
pub use message::{Joint, Key, Message, Value};
pub use number::Number;
pub use phrase::{Part, Phrase, is_chinese, space_after};
pub use tone::Tone;
