//! Sentences are whole, and their words agree with their lists and counts.

use rebalance_lab::lesson::Text;

use super::Check;
use crate::runs::Side;
use crate::text::moments;
use crate::words::{self, Part, Phrase, Value, format};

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
        for said in [
            moment.line(side),
            moment.flag(side).map(Into::into),
            moment.sentence(side),
        ]
        .into_iter()
        .flatten()
        {
            agreement(&said).map_err(|why| (said.to_string(), why))?;
        }
    }
    Ok(())
}

fn agreement(said: &Phrase) -> Check {
    verbs_agree_with_lists(said)?;
    nouns_agree_with_counts(said)
}

fn has_s_ending(word: &str) -> bool {
    word.ends_with('s') && !UNCOUNTED.contains(&word)
}

fn verbs_agree_with_lists(said: &Phrase) -> Check {
    for place in 0..said.parts.len() {
        let [
            earlier @ ..,
            Part::Name(..),
            Part::Words(joint),
            Part::Name(..),
            Part::Words(rest),
        ] = &said.parts[..=place]
        else {
            continue;
        };
        let Some(rest) = rest.strip_prefix(' ').filter(|_| joint == " and ") else {
            continue;
        };
        let word = rest
            .split(|letter: char| !letter.is_alphabetic())
            .next()
            .unwrap_or("");
        let is_singular_verb = ["is", "was", "has"].contains(&word) || has_s_ending(word);
        // As in "a commit by C1 and C2 fails".
        let lead_in = earlier
            .iter()
            .rfind(|part| matches!(part, Part::Words(text) if text != ", "));
        let is_object = lead_in.is_some_and(|part| {
            part.text().ends_with(" by ") || part.text().ends_with("of the old ")
        });
        ensure!(is_object || !is_singular_verb);
    }
    Ok(())
}

fn nouns_agree_with_counts(said: &Phrase) -> Check {
    const NOUNS: [&str; 6] = [
        "partition",
        "record",
        "consumer",
        "member",
        "time",
        "duplicate",
    ];
    let text = said.to_string().to_lowercase();
    let words: Vec<_> = text.split(' ').collect();
    let spelt: Vec<_> = (0..=12).map(|n| format::words(n).to_string()).collect();
    for pair in words.windows(2) {
        let (count, noun) = (pair[0], pair[1].trim_end_matches(['.', ',', ';', ':']));
        let is_figure = count.ends_with(|last: char| last.is_ascii_digit())
            && count.replace(',', "").parse::<f64>().is_ok();
        if count == "1" || count == "one" {
            ensure!(
                !noun
                    .strip_suffix('s')
                    .is_some_and(|singular| NOUNS.contains(&singular))
            );
        } else if is_figure || spelt[2..].iter().any(|word| word == count) {
            ensure!(!NOUNS.contains(&noun));
        }
    }
    // Nothing is counted as zero in words.
    let counts_zero = |text: &str| {
        ["no partitions", "no records", "no consumers", "no times"]
            .iter()
            .any(|zero| text.contains(zero))
    };
    ensure!(!counts_zero(&text) || text.contains("given no partitions"));
    Ok(())
}

#[test]
fn disagreement_is_found() {
    let names = ["C1", "C3"].map(|name| Phrase::name(name, Default::default()));
    let values = [
        ("who".to_owned(), words::phrase(Value::and(names))),
        ("n".to_owned(), words::phrase(1_u32)),
    ];
    let said = |text: &str| Text::Own(text.to_owned()).fill(&words::catalogue(), &values);
    for wrong in [
        "{who} commits.",
        "{n} duplicates.",
        "Two record.",
        "It reads no partitions.",
    ] {
        assert!(sentence(&said(wrong)).is_err(), "{wrong}");
    }
    assert_eq!(sentence(&said("{who} commit {n} duplicate.")), Ok(()));
}
