//! YAML or JSON as a bounded tree whose values know their line.

use std::borrow::Cow;
use std::rc::Rc;

use regex_lite::{Captures, Regex};
use saphyr_parser::{Event, Parser, ScalarStyle};
use serde::de::IgnoredAny;

use super::{Problem, limits, pasting};
use crate::model::SortedMap;
use crate::problem::{Document, Flaw};

#[derive(Debug)]
pub(crate) struct Node {
    pub line: u32,
    pub value: Value,
    /// How many values and bytes this stands for, with aliases expanded.
    weight: usize,
}

impl Node {
    /// A map of names and texts that came from no file.
    pub fn of_texts<'a>(entries: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let node = |value| Self {
            line: 1,
            value,
            weight: 0,
        };
        let texts = entries.flat_map(|(name, text)| [name, text]);
        let nodes = texts.map(|text| Rc::new(node(Value::Text(text.to_owned()))));
        node(Value::Map(nodes.collect()))
    }
}

#[derive(Debug)]
pub(crate) enum Value {
    Null,
    /// YAML's `<<`, without quotes.
    Merge,
    Text(String),
    List(Vec<Rc<Node>>),
    /// Keys and values in turn.
    Map(Vec<Rc<Node>>),
}

struct Open {
    line: u32,
    anchor: usize,
    children: Vec<Rc<Node>>,
}

pub(crate) fn parse(text: &str, file: Document) -> Result<Rc<Node>, Problem> {
    if text.len() > limits::INPUT_BYTES {
        let most = limits::INPUT_BYTES >> 20;
        return Err(Flaw::FileTooLarge { file, most }.into());
    }
    let text = json_as_yaml(text.trim_start_matches('\u{feff}'));
    if let Some(problem) = pasting::comment_in_json(&text) {
        return Err(problem);
    }
    let mut builder = Builder {
        file,
        open: Vec::new(),
        anchors: SortedMap::new(),
        root: None,
    };
    for step in Parser::new_from_str(&text) {
        let (event, span) = step.map_err(|error| {
            let line = error.marker().line();
            pasting::mistake_near(&text, line, file).unwrap_or_else(|| {
                Problem::on_line(line as u32, Flaw::NotYaml(error.info().into()))
            })
        })?;
        let line = span.start.line() as u32;
        builder
            .take(event, line)
            .map_err(|why| Problem::on_line(line, why))?;
    }
    builder.root.ok_or_else(|| Flaw::EmptyFile(file).into())
}

/// JSON is YAML, but for tabs and for characters escaped as two halves. Lines stay where they are.
fn json_as_yaml(text: &str) -> Cow<'_, str> {
    if serde_json::from_str::<IgnoredAny>(text).is_err() {
        return text.into();
    }
    let escape = Regex::new(r"(?i)\\ud[89ab]..\\ud...|\\.|\t").expect("the pattern is fixed");
    escape.replace_all(text, |found: &Captures| match &found[0] {
        "\t" => " ".to_owned(),
        pair if pair.len() > 6 => join_halves(pair).unwrap_or(pair.to_owned()),
        other => other.to_owned(),
    })
}

/// The character that two escapes such as `\ud83d\ude00` stand for.
fn join_halves(pair: &str) -> Option<String> {
    let half = |digits| u16::from_str_radix(pair.get(digits)?, 16).ok();
    String::from_utf16(&[half(2..6)?, half(8..12)?]).ok()
}

struct Builder {
    file: Document,
    open: Vec<Open>,
    anchors: SortedMap<usize, Rc<Node>>,
    root: Option<Rc<Node>>,
}

impl Builder {
    fn take(&mut self, event: Event, line: u32) -> Result<(), Flaw> {
        match event {
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                if self.open.len() == limits::NESTING {
                    return Err(Flaw::NestedTooDeep(limits::NESTING));
                }
                let children = Vec::new();
                self.open.push(Open {
                    line,
                    anchor,
                    children,
                });
                Ok(())
            }
            Event::SequenceEnd => self.close(Value::List),
            Event::MappingEnd => self.close(Value::Map),
            Event::Scalar(text, style, anchor, _) => {
                let is_null = matches!(&*text, "" | "~" | "null" | "Null" | "NULL");
                let weight = 1 + text.len() / 64;
                let value = match style {
                    ScalarStyle::Plain if is_null => Value::Null,
                    ScalarStyle::Plain if text == "<<" => Value::Merge,
                    _ => Value::Text(text.into_owned()),
                };
                self.add(
                    Rc::new(Node {
                        line,
                        value,
                        weight,
                    }),
                    anchor,
                )
            }
            Event::Alias(anchor) => match self.anchors.get(&anchor) {
                Some(node) => self.add(node.clone(), 0),
                None => Err(Flaw::CircularAlias),
            },
            _ => Ok(()),
        }
    }

    fn close(&mut self, wrap: fn(Vec<Rc<Node>>) -> Value) -> Result<(), Flaw> {
        let open = self.open.pop().expect("the parser pairs starts with ends");
        let weights = open.children.iter().map(|child| child.weight);
        let weight = weights.fold(1, usize::saturating_add);
        if weight > limits::VALUES {
            return Err(Flaw::TooManyValues(limits::VALUES));
        }
        let (line, value) = (open.line, wrap(open.children));
        self.add(
            Rc::new(Node {
                line,
                value,
                weight,
            }),
            open.anchor,
        )
    }

    fn add(&mut self, node: Rc<Node>, anchor: usize) -> Result<(), Flaw> {
        if anchor != 0 {
            self.anchors.insert(anchor, node.clone());
        }
        match self.open.last_mut() {
            Some(parent) => parent.children.push(node),
            None if matches!(node.value, Value::Null) => {}
            None if self.root.is_none() => self.root = Some(node),
            None => return Err(Flaw::SecondDocument(self.file)),
        }
        Ok(())
    }
}
