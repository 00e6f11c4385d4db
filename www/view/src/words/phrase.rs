//! Text in which names keep their colours and terms explain themselves.

use std::fmt;

use super::t;
use crate::words::Tone;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phrase {
    pub parts: Vec<Part>,
    /// How many things it names, for plurals.
    count: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(String),
    /// A number in words: the only part that a template may capitalise, since names keep their case.
    Number(String),
    Code(String),
    Name(String, Tone),
    /// The words shown, and their definition.
    Term(String, &'static str),
}

impl Phrase {
    /// More names than this are counted instead of listed.
    const MOST_LISTED: usize = 4;

    pub fn name(name: &str, tone: Tone) -> Self {
        Self {
            parts: vec![Part::Name(name.to_owned(), tone)],
            count: 1,
        }
    }

    pub fn code(text: String) -> Self {
        Self {
            parts: vec![Part::Code(text)],
            count: 1,
        }
    }

    pub fn counting(text: String, count: u64) -> Self {
        Self {
            parts: vec![Part::Number(text)],
            count,
        }
    }

    /// "A, B and C", or the count in the template `many` if they are too many.
    pub fn list(items: impl ExactSizeIterator<Item = Self>, many: &str) -> Self {
        let count = items.len();
        let mut phrase = Self::default();
        if count > Self::MOST_LISTED {
            phrase = say!(many, n = super::format::words(count));
        } else {
            for (index, item) in items.enumerate() {
                if index > 0 {
                    let joint = if index + 1 == count {
                        format!(" {} ", t("word.and"))
                    } else {
                        ", ".to_owned()
                    };
                    phrase.parts.push(Part::Text(joint));
                }
                phrase.parts.extend(item.parts);
            }
        }
        Self {
            count: count as u64,
            ..phrase
        }
    }

    /// This sentence, and then another.
    pub fn then(mut self, next: Self) -> Self {
        if !self.parts.is_empty() && !next.parts.is_empty() {
            self.parts.push(Part::Text(" ".to_owned()));
        }
        self.parts.extend(next.parts);
        self
    }

    fn capitalise(&mut self) {
        if let Some(Part::Number(word)) = self.parts.first_mut() {
            let mut letters = word.chars();
            *word = letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters)
                .collect();
        }
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<String> for Phrase {
    /// A number that is written already still takes its plural.
    fn from(text: String) -> Self {
        let is_plural = text != "1" && text.starts_with(|letter: char| letter.is_ascii_digit());
        Self {
            parts: vec![Part::Text(text)],
            count: u64::from(!is_plural),
        }
    }
}

impl From<u64> for Phrase {
    fn from(number: u64) -> Self {
        Self::counting(super::format::grouped(number), number)
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        u64::from(number).into()
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        (number as u64).into()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.parts.iter().try_for_each(|part| match part {
            Part::Text(text)
            | Part::Number(text)
            | Part::Code(text)
            | Part::Name(text, _)
            | Part::Term(text, _) => f.write_str(text),
        })
    }
}

/// Fills a template, whose marks are explained at the top of the catalogue. Values are never read
/// as templates, so a user's names stay as they are.
pub fn fill(template: &str, values: &[(&str, Phrase)]) -> Phrase {
    let mut phrase = Phrase {
        parts: Vec::new(),
        count: 1,
    };
    let mut rest = template;
    while let Some((before, open, inner, after)) = next_mark(rest) {
        phrase
            .parts
            .extend((!before.is_empty()).then(|| Part::Text(before.to_owned())));
        match open {
            "`" => phrase.parts.push(Part::Code(inner.to_owned())),
            "[[" => {
                let (term, shown) = inner.split_once('|').unwrap_or((inner, inner));
                phrase
                    .parts
                    .push(Part::Term(shown.to_owned(), t(&format!("term.{term}"))));
            }
            _ => phrase.parts.extend(substitute(inner, values).parts),
        }
        rest = after;
    }
    phrase
        .parts
        .extend((!rest.is_empty()).then(|| Part::Text(rest.to_owned())));
    phrase
}

fn next_mark(text: &str) -> Option<(&str, &'static str, &str, &str)> {
    let marks = [("{", "}"), ("[[", "]]"), ("`", "`")]
        .into_iter()
        .filter_map(|(open, close)| {
            let (before, rest) = text.split_once(open)?;
            let (inner, after) = rest.split_once(close)?;
            Some((before, open, inner, after))
        });
    marks.min_by_key(|(before, ..)| before.len())
}

fn substitute(mark: &str, values: &[(&str, Phrase)]) -> Phrase {
    let (name, forms) = mark
        .split_once(':')
        .map_or((mark, None), |(name, forms)| (name, forms.split_once('|')));
    let Some((_, value)) = values
        .iter()
        .find(|(known, _)| *known == name.trim_start_matches('^'))
    else {
        return format!("{{{mark}}}").into();
    };
    let mut phrase = match forms {
        Some((one, many)) => Phrase::from(if value.count == 1 { one } else { many }),
        None => value.clone(),
    };
    if name.starts_with('^') {
        phrase.capitalise();
    }
    phrase
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(names: &[&str]) -> Phrase {
        Phrase::list(
            names.iter().map(|name| Phrase::from(*name)),
            "count.consumers",
        )
    }

    #[test]
    fn verbs_agree_with_lists_and_long_lists_are_counted() {
        let said =
            |list: &[&str]| fill("{^who} {who:reads|read}.", &[("who", names(list))]).to_string();
        assert_eq!(said(&["pod-1"]), "pod-1 reads.");
        assert_eq!(said(&["C1", "C2", "C3"]), "C1, C2 and C3 read.");
        assert_eq!(said(&["a", "b", "c", "d", "e"]), "Five consumers read.");
    }

    #[test]
    fn a_written_number_takes_its_plural() {
        let said = |n: &str| fill("{n} {n:record|records}", &[("n", n.into())]).to_string();
        let expected = ["0 records", "0.5 records", "1 record", "1,000 records"];
        assert_eq!(["0", "0.5", "1", "1,000"].map(said), expected);
    }

    #[test]
    fn a_value_is_never_read_as_a_template() {
        let phrase = fill(
            "{who} and {other}",
            &[("who", "{other} `x`".into()), ("other", "B".into())],
        );
        assert_eq!(phrase.to_string(), "{other} `x` and B");
    }
}
