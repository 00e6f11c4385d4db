//! The `properties` of Spring's `@KafkaListener`, each of which is one text.

use super::entry::{Form, Pair};
use super::names::{Meaning, Naming};
use super::placeholders::UNKNOWN;
use super::tokens::Token;

/// They beat whatever the consumer factory has.
pub(super) const RANK: u8 = u8::MAX;

/// `"name=value"`, `"name:value"`, `"name value"` or `NAME_CONFIG + "=value"`, and its length.
pub(super) fn property(line: u32, tokens: &[Token]) -> Option<(Pair, usize)> {
    const SEPARATORS: [char; 3] = ['=', ':', ' '];
    let (name, value, used) = match tokens {
        [name, plus, rest, ..] if name.text.ends_with("_CONFIG") && plus.is_one_of(&["+"]) => {
            (name.text.rsplit('.').next()?, rest.text, 3)
        }
        [text, ..] if text.is_quoted() => {
            let (name, value) = text.text.split_once(SEPARATORS)?;
            (name, value, 1)
        }
        _ => return None,
    };
    let goes_on = tokens.get(used).is_some_and(|it| it.is_one_of(&["+"]));
    let value = match tokens[used - 1].is_quoted() && !goes_on {
        // Kotlin escapes a placeholder's dollar.
        true => value.trim_start_matches(SEPARATORS).replace("\\$", "$"),
        false => UNKNOWN.to_owned(),
    };
    let mut pair = Pair::new(line, name, &value, Form::Literal);
    pair.naming = Naming::Spring(RANK);
    let is_a_name = name.contains(['.', '_']) && !name.contains(['$', '#']);
    (is_a_name && pair.meaning != Meaning::Foreign).then_some((pair, used))
}
