//! Finds the string literals of the project's code, and what is said with each.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// How a literal is used.
#[derive(Clone, Debug, PartialEq)]
pub enum Use {
    /// As the key of `say!`, `message!` or `t`, with the names of the values given.
    Said(Vec<String>),
    /// As the key of a `worded!` row, whose own test checks its variables.
    Row,
    /// As a class, an id or the like, or to be compared with.
    Other,
    /// It may be a key that is chosen here, and said further on.
    Unknown,
}

#[derive(Default)]
pub struct Source {
    pub path: PathBuf,
    pub literals: Vec<(String, Use)>,
    /// The names of the values in each call whose key is no literal.
    pub open_calls: Vec<Vec<String>>,
}

pub fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        } else if path.is_dir() {
            files.extend(files_under(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            files.push(path);
        }
    }
    files
}

impl Source {
    pub fn read(path: PathBuf, text: &str) -> Self {
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let mut source = Self {
            path,
            ..Self::default()
        };
        source.walk(code.parse().unwrap(), &Use::Unknown);
        source
    }

    fn walk(&mut self, stream: TokenStream, usage: &Use) {
        let tokens = Vec::from_iter(stream);
        for (place, token) in tokens.iter().enumerate() {
            let before = |back| {
                place
                    .checked_sub(back)
                    .map_or(String::new(), |at| word(&tokens[at]))
            };
            let after = |ahead| tokens.get(place + ahead).map_or(String::new(), word);
            match token {
                TokenTree::Literal(literal) => {
                    let is_pattern = after(1) == "|" || (after(1) == "=" && after(2) == ">");
                    let is_attribute = before(1) == "="
                        && ["class", "id", "describedby", "labelledby", "doc"]
                            .contains(&&*before(2));
                    let usage = if is_pattern || is_attribute {
                        &Use::Other
                    } else {
                        usage
                    };
                    self.note(&literal.to_string(), "", usage);
                }
                TokenTree::Group(group) => {
                    let is_call = group.delimiter() == Delimiter::Parenthesis;
                    let stream = group.stream();
                    match (&*before(2), &*before(1)) {
                        ("say" | "message", "!") => self.call(stream),
                        (earlier, "t") if is_call && earlier != "fn" => self.call(stream),
                        ("with_tip", "!") => self.label(stream, ".tip"),
                        ("with_help", "!") => self.label(stream, ".help"),
                        ("worded", "!") => self.walk(stream, &Use::Row),
                        ("classes", "!") | (".", "class") => self.walk(stream, &Use::Other),
                        // A list that is too long is counted by the message that is named last.
                        (_, "list" | "counted") if is_call => {
                            self.open_calls.push(vec!["n".to_owned()]);
                            self.walk(stream, &Use::Unknown);
                        }
                        // Among keys, as in `match … { … }`, only a function's arguments are no keys.
                        _ if is_call && matches!(usage, Use::Said(_)) => {
                            self.walk(stream, &Use::Unknown)
                        }
                        _ => self.walk(stream, usage),
                    }
                }
                _ => {}
            }
        }
    }

    fn note(&mut self, literal: &str, attribute: &str, usage: &Use) {
        if let Some(text) = literal
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
        {
            self.literals
                .push((format!("{text}{attribute}"), usage.clone()));
        }
    }

    fn label(&mut self, key: TokenStream, attribute: &str) {
        self.note(&key.to_string(), "", &Use::Unknown);
        self.note(&key.to_string(), attribute, &Use::Said(Vec::new()));
    }

    fn call(&mut self, arguments: TokenStream) {
        let tokens = Vec::from_iter(arguments);
        let mut arguments = tokens.split(|token| word(token) == ",");
        let key = arguments.next().unwrap_or_default();
        let mut names = Vec::new();
        for argument in arguments {
            if let [name, equals, ..] = argument
                && word(equals) == "="
            {
                names.push(word(name));
            }
            self.walk(argument.iter().cloned().collect(), &Use::Unknown);
        }
        if !matches!(key, [TokenTree::Literal(_)]) {
            self.open_calls.push(names.clone());
        }
        self.walk(key.iter().cloned().collect(), &Use::Said(names));
    }
}

fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Group(_) => String::new(),
        _ => token.to_string(),
    }
}
