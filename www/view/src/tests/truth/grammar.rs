//! Sentences are whole, and their words agree with their lists and counts.

use super::Check;
use crate::runs::Side;
use crate::text::moments;
use crate::words::{Part, Phrase};

/// These end in s, and can follow anything.
const UNCOUNTED: &[&str] = &["as", "its", "s", "ms", "is", "was", "has"];

pub fn sentence(said: &Phrase) -> Check {
    let text = said.to_string();
    ensure!(
        text.ends_with('.'),
        !text.starts_with(' '),
        !text.contains(['{', '[', '`']),
        !["  ", " .", " ,", " ;"]
            .iter()
            .any(|gap| text.contains(gap)),
        text.chars().count() <= 260
    );
    agreement(said)
}

/// The event list's lines, and the timeline's flags.
pub fn lines(side: &Side) -> Result<(), (String, &'static str)> {
    for moment in moments::recent(side, u64::MAX, 500) {
        for said in [moment.line(side), moment.flag(side), moment.sentence(side)] {
            agreement(&said).map_err(|why| (said.to_string(), why))?;
        }
    }
    Ok(())
}

fn agreement(said: &Phrase) -> Check {
    for (place, part) in said.parts.iter().enumerate() {
        let mut rest = said.clone();
        rest.parts.drain(..=place);
        let rest = rest.to_string();
        let word = rest
            .strip_prefix(' ')
            .and_then(|rest| rest.split(|it: char| !it.is_alphabetic()).next());
        let (Some(word), earlier) = (word, &said.parts[..place]) else {
            continue;
        };
        let ends_a_list =
            matches!(earlier, [.., Part::Name(..), Part::Text(joint)] if joint == " and ");
        let is_singular_verb = ["is", "was", "has"].contains(&word)
            || (word.ends_with('s') && !UNCOUNTED.contains(&word));
        // As in "a commit by C1 and C2 fails".
        let is_object = matches!(earlier.iter().rfind(|it| matches!(it, Part::Text(text) if text.len() > 5 || text == " by ")), Some(Part::Text(text)) if text.ends_with(" by ") || text.ends_with("of the old "));
        match part {
            Part::Name(..) if ends_a_list && !is_object => ensure!(!is_singular_verb),
            Part::Number(number) if ["1", "one", "One"].contains(&&**number) => {
                ensure!(!word.ends_with('s') || UNCOUNTED.contains(&word));
            }
            Part::Number(number) => ensure!(
                !["partition", "record", "consumer", "time"].contains(&word),
                !["no", "No"].contains(&&**number)
            ),
            _ => {}
        }
    }
    Ok(())
}

#[test]
fn disagreement_is_found() {
    let names = Phrase::list(
        ["C1", "C3"]
            .into_iter()
            .map(|it| Phrase::name(it, Default::default())),
        "",
    );
    let said =
        |template| crate::words::fill(template, &[("who", names.clone()), ("n", 1_u32.into())]);
    assert!(sentence(&said("{who} commits.")).is_err());
    assert!(sentence(&said("{n} duplicates.")).is_err());
    assert_eq!(sentence(&said("{who} commit {n} duplicate.")), Ok(()));
}
