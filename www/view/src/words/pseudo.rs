//! A language for tests: English that is 40% longer, with Cyrillic and Chinese letters.
//!
//! The language on show is the whole process's, so a test that calls [`install`] needs a file of
//! its own in `www/view/tests/`. Browser tests use `tests/browser/support/pseudo.js`.

use std::fs;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};

use super::Catalogue;

/// What pads a word, in turn. The Cyrillic letters are wide ones.
const PADDING: [char; 4] = ['ж', 'щ', '組', 'ю'];

/// The name and text of each English file.
pub fn english() -> Vec<(String, String)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../static/text/en");
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        Ok((name, fs::read_to_string(entry.path())?))
    };
    let files: std::io::Result<_> = fs::read_dir(folder).and_then(|all| all.map(read).collect());
    files.expect("tests run in the repository")
}

/// The name and text of each file in the pseudo-language. It writes numbers and lists as English does.
pub fn files() -> Vec<(String, String)> {
    let mut files = english();
    for (_, text) in files.iter_mut().filter(|(name, _)| name != "language.ftl") {
        *text = translate(text);
    }
    files
}

pub fn install() {
    let texts = files().into_iter().map(|(_, text)| &*text.leak());
    super::install(Catalogue::english(&Vec::from_iter(texts)));
}

fn translate(file: &str) -> String {
    let mut resource = parser::parse_runtime(file.to_owned()).expect("the files are Fluent");
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry {
            let attributes = message
                .attributes
                .iter_mut()
                .map(|attribute| &mut attribute.value);
            message
                .value
                .iter_mut()
                .chain(attributes)
                .for_each(translate_pattern);
        }
    }
    serializer::serialize(&resource)
}

fn translate_pattern(pattern: &mut Pattern<String>) {
    let mut writer = Writer::default();
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = writer.text(value),
            PatternElement::Placeable {
                expression: Expression::Select { variants, .. },
            } => {
                for variant in variants {
                    translate_pattern(&mut variant.value);
                }
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

#[derive(Default)]
struct Writer {
    is_code: bool,
    read: usize,
    added: usize,
}

impl Writer {
    /// Code, and the names by which terms find their definitions, stay as they are.
    fn text(&mut self, text: &str) -> String {
        let mut pieces = Vec::new();
        for (index, piece) in text.split('`').enumerate() {
            self.is_code ^= index > 0;
            pieces.push(match self.is_code {
                true => piece.to_owned(),
                false => self.with_terms(piece),
            });
        }
        pieces.join("`")
    }

    fn with_terms(&mut self, text: &str) -> String {
        let Some((before, (inner, after))) = text
            .split_once("[[")
            .and_then(|(before, rest)| Some((before, rest.split_once("]]")?)))
        else {
            return self.words(text);
        };
        let (term, shown) = inner.split_once('|').unwrap_or((inner, inner));
        let before = self.words(before);
        let shown = self.words(shown);
        format!("{before}[[{term}|{shown}]]{}", self.with_terms(after))
    }

    fn words(&mut self, text: &str) -> String {
        let mut written = String::new();
        let mut letters = text.chars().peekable();
        while let Some(letter) = letters.next() {
            written.push(cyrillic(letter));
            self.read += 1;
            let ends_word =
                letter.is_alphabetic() && !letters.peek().is_some_and(|next| next.is_alphabetic());
            while ends_word && self.added * 5 < self.read * 2 {
                written.push(PADDING[self.added % PADDING.len()]);
                self.added += 1;
            }
        }
        written
    }
}

/// Only letters that look alike, so that a screenshot can still be read.
fn cyrillic(letter: char) -> char {
    let mut pairs = "abehkmnortuwy".chars().zip("аьеһкмпогтцшу".chars());
    pairs
        .find(|(latin, _)| *latin == letter)
        .map_or(letter, |(_, other)| other)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Message, Part};

    #[test]
    fn words_grow_by_two_fifths_and_marks_and_values_stay() {
        let file =
            "term-lag = Late.\nplain = Add a consumer\nrich = { $who } sets `x.y` for [[lag]].\n";
        let catalogue = Catalogue::english(&[translate(file).leak()]);
        // 14 characters, and 40% of that rounded up.
        assert_eq!(catalogue.text("plain"), "Addжщ а cопsцмег組южщ");
        let parts = catalogue
            .say(&Message::new("rich").with("who", "mary"))
            .parts;
        assert_eq!(parts[0], Part::Text("mary".into()));
        assert_eq!(parts[2], Part::Code("x.y".into()));
        assert!(matches!(&parts[4], Part::Term(_, meaning) if meaning.starts_with("Lате")));
    }
}
