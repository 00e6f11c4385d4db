//! Text in which names keep their colours and terms explain themselves.

use std::fmt;

use super::{Key, Number, Tone};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phrase {
    pub parts: Vec<Part>,
    /// How many things it names, if not one.
    pub(super) count: Option<Number>,
    /// The message that gave their number in place of their names. `FORM` says it again.
    pub(super) counted_by: Option<Key>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// The catalogue's own words, which a sentence may capitalise.
    Words(String),
    /// A value, which keeps its case.
    Text(String),
    Code(String),
    Name(String, Tone),
    /// The words shown, and their definition.
    Term(String, &'static str),
}

impl Part {
    pub fn text(&self) -> &str {
        match self {
            Self::Words(text)
            | Self::Text(text)
            | Self::Code(text)
            | Self::Name(text, _)
            | Self::Term(text, _) => text,
        }
    }
}

impl Phrase {
    pub fn name(name: &str, tone: Tone) -> Self {
        Part::Name(name.to_owned(), tone).into()
    }

    pub fn code(text: String) -> Self {
        Part::Code(text).into()
    }

    /// The same words, standing for so many things where a verb must agree with them.
    #[must_use]
    pub fn counting(self, count: impl Into<Number>) -> Self {
        Self {
            count: Some(count.into()),
            ..self
        }
    }

    pub fn count(&self) -> Number {
        self.count.unwrap_or(1_u64.into())
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    #[must_use]
    pub fn capitalised(mut self) -> Self {
        if let Some(Part::Words(words) | Part::Term(words, _)) = self.parts.first_mut() {
            let mut letters = words.chars();
            let capital = letters.next().into_iter().flat_map(char::to_uppercase);
            *words = capital.chain(letters).collect();
        }
        self
    }

    /// This sentence, and then another.
    #[must_use]
    pub fn then(mut self, next: Self) -> Self {
        let needs_space = |part: &Part| !space_after(part.text()).is_empty();
        if self.parts.last().is_some_and(needs_space) && !next.is_empty() {
            self.push(Part::Words(" ".to_owned()));
        }
        self.append(next);
        self
    }

    /// Without the empty ones.
    pub fn lines(&self) -> Vec<Self> {
        let (mut lines, mut line) = (Vec::new(), Self::default());
        for part in &self.parts {
            let Part::Words(words) = part else {
                line.push(part.clone());
                continue;
            };
            for (place, words) in words.split('\n').enumerate() {
                if place > 0 {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(Part::Words(words.to_owned()));
            }
        }
        lines.push(line);
        lines.retain(|line| !line.to_string().trim().is_empty());
        lines
    }

    /// Neighbouring parts of one kind become one, however the message was laid out.
    pub fn push(&mut self, mut part: Part) {
        self.close_up_chinese(&mut part);
        match (self.parts.last_mut(), part) {
            (_, part) if part.text().is_empty() => {}
            (Some(Part::Words(last)), Part::Words(next))
            | (Some(Part::Code(last)), Part::Code(next)) => last.push_str(&next),
            (_, part) => self.parts.push(part),
        }
    }

    /// Chinese has a space beside a Latin name, and none if that value turns out to be Chinese too.
    fn close_up_chinese(&mut self, next: &mut Part) {
        let Some(last) = self.parts.last_mut() else {
            return;
        };
        let (before, after) = (
            last.text().trim_end_matches(' '),
            next.text().trim_start_matches(' '),
        );
        if !before.ends_with(is_chinese) || !after.starts_with(is_chinese) {
            return;
        }
        if let Part::Words(words) = last {
            words.truncate(words.trim_end_matches(' ').len());
        }
        if let Part::Words(words) = next {
            *words = words.trim_start_matches(' ').to_owned();
        }
    }

    pub fn append(&mut self, other: Self) {
        for part in other.parts {
            self.push(part);
        }
    }
}

/// With its punctuation. It is written without spaces.
pub fn is_chinese(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

/// What parts `text` from the words that follow it. Chinese punctuation holds its own space.
pub fn space_after(text: &str) -> &'static str {
    match text.ends_with(|last: char| is_chinese(last) && !last.is_alphanumeric()) {
        true => "",
        false => " ",
    }
}

impl From<Part> for Phrase {
    fn from(part: Part) -> Self {
        let mut phrase = Self::default();
        phrase.push(part);
        phrase
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Part::Text(text).into()
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.parts.iter()).try_for_each(|part| f.write_str(part.text()))
    }
}
