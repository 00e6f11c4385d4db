//! The page's wording, in the language on show. `docs/wording.md` says how to add a message.

/// A message with its values, in the language on show: `say!("story-killed", who = name)`.
#[macro_export]
macro_rules! say {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::say($crate::words::Message::new($key)$(.with(stringify!($name), $value))*)
    };
}

mod catalogue;
pub mod format;
#[macro_use]
mod label;
#[cfg(not(target_family = "wasm"))]
pub mod on_disk;
pub mod typed;

pub use catalogue::{add, catalogue, install, named_language, say, set_language, t};
pub use label::Label;
pub use rebalance_lab::wording::{
    Catalogue, Joint, Key, Message, Number, Part, Phrase, Tone, Value, space_after,
};

/// More names than this are counted instead of listed.
const MOST_LISTED: usize = 4;

/// "A, B and C", or what the message `many` says of their number if they are too many.
pub fn list(items: impl ExactSizeIterator<Item = Phrase>, many: Key) -> Phrase {
    match items.len() {
        ..=MOST_LISTED => phrase(Value::and(items)),
        count => catalogue().counted(many, count),
    }
}

/// A number or a list on its own, outside any sentence.
pub fn phrase(value: impl Into<Value>) -> Phrase {
    catalogue().phrase(&value.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verbs_agree_with_lists_and_long_lists_are_counted() {
        let said = |names: &[&str]| {
            let who = list(
                names.iter().map(|name| Phrase::from(*name)),
                "count-consumers",
            );
            say!("verdict-gone", who = who).to_string()
        };
        assert_eq!(said(&["pod-1"]), "pod-1 is gone.");
        assert_eq!(said(&["C1", "C2", "C3"]), "C1, C2 and C3 are gone.");
        assert_eq!(said(&["a", "b", "c", "d", "e"]), "Five consumers are gone.");
    }
}
