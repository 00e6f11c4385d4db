//! The messages of one language.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_syntax::{ast, parser};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::resolver::Resolver;
use super::{Joint, Key, Message, Number, Part, Phrase, Value};
use crate::message;

pub struct Catalogue {
    plural_rules: PluralRules,
    entries: BTreeMap<Key, Entry>,
}

struct Entry {
    pattern: ast::Pattern<&'static str>,
    /// What it says without values, kept once it has been asked for.
    text: OnceLock<&'static str>,
}

/// The first line of a file that is not Fluent. The file's other messages are still read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SyntaxError {
    pub line: usize,
}

impl Catalogue {
    /// An empty catalogue for a tag such as `pt-BR`, if the language's plural rules are known.
    pub fn new(tag: &str) -> Option<Self> {
        let language = tag.split('-').next()?.parse().ok()?;
        let language = LanguageIdentifier::from_parts(language, None, None, &[]);
        Some(Self {
            plural_rules: PluralRules::create(language, PluralRuleType::CARDINAL).ok()?,
            entries: BTreeMap::new(),
        })
    }

    /// `language.ftl` in English, and these files, which are compiled into the program.
    pub fn english(files: &[&'static str]) -> Self {
        let mut catalogue = Self::new("en").expect("English has plural rules");
        let language = include_str!("../../static/text/en/language.ftl");
        for file in [language].iter().chain(files) {
            catalogue.add(file).expect("the project's files are Fluent");
        }
        catalogue
    }

    /// Adds a file's messages, in place of any that have the same keys. Text that was fetched is
    /// given with `String::leak`: what is said from it lives as long as the program.
    pub fn add(&mut self, file: &'static str) -> Result<(), SyntaxError> {
        let (resource, errors) = match parser::parse_runtime(file) {
            Ok(resource) => (resource, Vec::new()),
            Err(partial) => partial,
        };
        for entry in resource.body {
            let (id, value, attributes) = match entry {
                ast::Entry::Message(message) => {
                    (message.id.name, message.value, message.attributes)
                }
                ast::Entry::Term(term) => {
                    let id: Key = ["-", term.id.name].concat().leak();
                    (id, Some(term.value), term.attributes)
                }
                _ => continue,
            };
            if let Some(pattern) = value {
                self.insert(id, pattern);
            }
            for attribute in attributes {
                self.insert([id, attribute.id.name].join(".").leak(), attribute.value);
            }
        }
        errors.first().map_or(Ok(()), |error| {
            let before = file.bytes().take(error.pos.start);
            let line = before.filter(|byte| *byte == b'\n').count() + 1;
            Err(SyntaxError { line })
        })
    }

    fn insert(&mut self, key: Key, pattern: ast::Pattern<&'static str>) {
        let text = OnceLock::new();
        self.entries.insert(key, Entry { pattern, text });
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.entries.keys().copied()
    }

    /// The key with this name, if there is one. It is for names that come from data, not code.
    pub fn key(&self, name: &str) -> Option<Key> {
        self.entries.get_key_value(name).map(|(key, _)| *key)
    }

    pub(super) fn pattern(&self, key: &str) -> Option<&ast::Pattern<&'static str>> {
        self.entries.get(key).map(|entry| &entry.pattern)
    }

    /// A missing key or value is a defect: a debug build panics, and a release shows its name.
    pub fn say(&self, message: &Message) -> Phrase {
        Resolver::new(self, &message.values).message(message.key)
    }

    /// A message that has no values, as plain text.
    pub fn text(&self, key: Key) -> &'static str {
        let Some(entry) = self.entries.get(key) else {
            debug_assert!(false, "the wording has no {key}");
            return key;
        };
        let said = || &*Resolver::plain(self).message(key).to_string().leak();
        entry.text.get_or_init(said)
    }

    /// What stands in the brackets of `[[group epoch]]` or `[[lag|behind]]`. A lesson of the user's
    /// may mark a word that the glossary does not have.
    pub fn term(&self, mark: &str) -> Part {
        let (term, shown) = mark.split_once('|').unwrap_or((mark, mark));
        match self.key(&["term-", &term.replace([' ', '.'], "-")].concat()) {
            Some(key) => Part::Term(shown.to_owned(), self.text(key)),
            None => Part::Words(shown.to_owned()),
        }
    }

    /// Each term's name and definition.
    pub fn glossary(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let terms = self.keys().filter(|key| key.starts_with("term-"));
        terms.filter_map(|key| {
            let definition = key.strip_suffix(".name")?;
            Some((self.text(key), self.text(definition)))
        })
    }

    /// A value on its own, outside any sentence.
    pub fn phrase(&self, value: &Value) -> Phrase {
        match value {
            Value::Text(text) => text.as_str().into(),
            Value::Number(number) => Phrase::from(self.number(*number, true)).counting(*number),
            Value::Phrase(phrase) => phrase.clone(),
            Value::Message(message) => self.say(message),
            Value::List(joint, items) => self.list(*joint, items),
        }
    }

    /// So many things, as `key` says of `$n`. A sentence can ask for another case with `FORM`.
    pub fn counted(&self, key: Key, count: usize) -> Phrase {
        Phrase {
            counted_by: Some(key),
            ..self
                .say(&Message::new(key).with("n", count))
                .counting(count)
        }
    }

    fn list(&self, joint: Joint, items: &[Value]) -> Phrase {
        let mut list = Phrase::default();
        for (index, item) in items.iter().enumerate() {
            let next = self.phrase(item);
            if list.is_empty() {
                list = next;
            } else if !next.is_empty() {
                let is_last = index + 1 == items.len();
                let key = match joint {
                    Joint::And if is_last => "list-and",
                    Joint::Or if is_last => "list-or",
                    Joint::And | Joint::Or | Joint::Comma => "list-comma",
                    Joint::Sentences => {
                        list = list.then(next);
                        continue;
                    }
                };
                list = self.say(&message!(key, items = list, next = next));
            }
        }
        list.counting(items.len())
    }

    pub(super) fn number(&self, number: Number, may_group: bool) -> String {
        let fewest = self.text("number-fewest-grouped-digits").parse();
        let is_grouped = may_group && fewest.is_ok_and(|fewest| number.whole_digits() >= fewest);
        let group_separator = match is_grouped {
            true => self.text("number-group-separator"),
            false => "",
        };
        number.write(group_separator, self.text("number-decimal-separator"))
    }

    pub(super) fn plural_category(&self, number: Number) -> &'static str {
        match self.plural_rules.select(number.operands()) {
            Ok(PluralCategory::ZERO) => "zero",
            Ok(PluralCategory::ONE) => "one",
            Ok(PluralCategory::TWO) => "two",
            Ok(PluralCategory::FEW) => "few",
            Ok(PluralCategory::MANY) => "many",
            Ok(PluralCategory::OTHER) | Err(_) => "other",
        }
    }
}
