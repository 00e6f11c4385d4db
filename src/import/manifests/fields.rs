//! Reads an object's fields by their paths. Only a number, a flag or a choice passes.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::{Identity, Manifest};
use crate::import::{Basis, Expected, Place, Value};
use crate::model::Millis;
use crate::model::time::{SECOND, write_millis};
use crate::scenario::tree::{self, Node};
use crate::scenario::{Portion, limits, values};

pub(in crate::import) fn text(node: &Node) -> Option<&str> {
    match &node.value {
        tree::Value::Text(text) => Some(text.trim()),
        _ => None,
    }
}

/// A map's own key beats one that it merges.
pub(in crate::import) fn field<'a>(node: &'a Node, key: &str) -> Option<&'a Node> {
    let tree::Value::Map(children) = &node.value else {
        return None;
    };
    let mut pairs = children.chunks_exact(2);
    if let Some(pair) = pairs.clone().find(|pair| text(&pair[0]) == Some(key)) {
        return Some(&pair[1]);
    }
    let merged = &pairs.find(|pair| matches!(pair[0].value, tree::Value::Merge))?[1];
    field(merged, key).or_else(|| items(merged).iter().find_map(|map| field(map, key)))
}

fn items(node: &Node) -> &[Rc<Node>] {
    match &node.value {
        tree::Value::List(items) => items,
        _ => &[],
    }
}

/// Follows keys with dots between them. A null is no value.
pub(super) fn at<'a>(node: &'a Node, path: &str) -> Option<&'a Node> {
    let found = path.split('.').try_fold(node, field)?;
    (!matches!(found.value, tree::Value::Null)).then_some(found)
}

pub(super) fn text_at<'a>(node: &'a Node, path: &str) -> Option<&'a str> {
    at(node, path).and_then(text)
}

pub(super) fn items_at<'a>(node: &'a Node, path: &str) -> &'a [Rc<Node>] {
    at(node, path).map_or(&[], items)
}

fn last_line(node: &Node) -> u32 {
    match &node.value {
        tree::Value::List(children) | tree::Value::Map(children) => {
            let last = children.iter().rev().take(2).map(|it| it.line).max();
            let inner = children.last().map(|child| last_line(child));
            last.max(inner).unwrap_or(node.line)
        }
        _ => node.line,
    }
}

pub(super) fn time(millis: Millis) -> Value {
    Value::Text(write_millis(millis))
}

/// The field's own name, at the end of its path.
fn name(path: &'static str) -> &'static str {
    path.rsplit('.').next().unwrap_or(path)
}

pub(super) struct Fields<'a> {
    pub object: &'a Node,
    /// The line above the object's document.
    before: Place,
    pub stated: Manifest,
    pub problems: Vec<(Place, Expected)>,
    /// A value that is needed is yet to be filled in.
    pub has_placeholder: bool,
}

impl<'a> Fields<'a> {
    pub fn new(object: &'a Node, before: Place) -> Self {
        Self {
            object,
            before,
            stated: Manifest::default(),
            problems: Vec::new(),
            has_placeholder: false,
        }
    }

    pub fn place(&self, node: &Node) -> Place {
        Place {
            line: self.before.line + node.line,
            ..self.before
        }
    }

    pub fn extent(&self) -> RangeInclusive<u32> {
        self.place(self.object).line..=self.before.line + last_line(self.object)
    }

    /// Of an object in this one's namespace.
    pub fn identity(&self, kind: &str, path_of_name: &str) -> Identity {
        let owned = |path| text_at(self.object, path).map(str::to_owned);
        Identity {
            kind: kind.to_owned(),
            name: owned(path_of_name).unwrap_or_default(),
            namespace: owned("metadata.namespace"),
        }
    }

    fn read<T>(
        &mut self,
        node: Option<&Node>,
        expected: Expected,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Option<(T, Place)> {
        let (written, place) = (text(node?).unwrap_or_default(), self.place(node?));
        let value = read(written);
        if value.is_none() {
            self.has_placeholder |= written.starts_with('$') || written.contains("{{");
            self.problems.push((place, expected));
        }
        Some((value?, place))
    }

    fn keep(&mut self, key: &'static str, found: Option<(Value, Place)>) {
        if let Some((value, place)) = found {
            self.stated.set(key, value, Basis::read(place));
        }
    }

    fn number(
        &mut self,
        from: &Node,
        path: &'static str,
        range: RangeInclusive<u64>,
    ) -> Option<(u64, Place)> {
        let expected = Expected::CountBetween {
            key: name(path),
            least: *range.start(),
            most: *range.end(),
        };
        let read = |written: &str| written.parse().ok().filter(|it| range.contains(it));
        self.read(at(from, path), expected, read)
    }

    pub fn seconds(&mut self, from: &Node, path: &'static str) -> Option<(Millis, Place)> {
        let (seconds, place) = self.number(from, path, 0..=limits::DURATION / SECOND)?;
        Some((seconds * SECOND, place))
    }

    pub fn take_count(
        &mut self,
        key: &'static str,
        from: &Node,
        path: &'static str,
        range: RangeInclusive<u64>,
    ) {
        let found = self.number(from, path, range);
        self.keep(key, found.map(|(it, place)| (Value::Number(it), place)));
    }

    pub fn take_replicas(&mut self, key: &'static str, path: &'static str) {
        self.take_count(key, self.object, path, 0..=limits::CONSUMERS.into());
    }

    pub fn take_seconds(&mut self, key: &'static str, from: &Node, path: &'static str) {
        let found = self.seconds(from, path);
        self.keep(key, found.map(|(millis, place)| (time(millis), place)));
    }

    pub fn take_portion(&mut self, key: &'static str, path: &'static str) {
        let read = |written: &str| match written.parse().ok()? {
            Portion::Count(count) => Some(Value::Number(count.into())),
            percentage => Some(Value::Text(percentage.to_string())),
        };
        let expected = Expected::PortionFor(name(path));
        let found = self.read(at(self.object, path), expected, read);
        self.keep(key, found);
    }

    pub fn take_flag(&mut self, key: &'static str, from: &Node, path: &'static str) {
        let read = |written: &str| values::flag(written).ok().map(Value::Flag);
        let found = self.read(at(from, path), Expected::FlagFor(name(path)), read);
        self.keep(key, found);
    }

    /// Whether it is the second of the two.
    pub fn either(
        &mut self,
        path: &'static str,
        [one, other]: [&'static str; 2],
    ) -> Option<(bool, Place)> {
        let key = path.trim_start_matches("spec.");
        let read = |written: &str| {
            let is_other = written.eq_ignore_ascii_case(other);
            (is_other || written.eq_ignore_ascii_case(one)).then_some(is_other)
        };
        let expected = Expected::EitherFor { key, one, other };
        self.read(at(self.object, path), expected, read)
    }

    pub fn take_either(&mut self, key: &'static str, path: &'static str, words: [&'static str; 2]) {
        let found = self.either(path, words);
        self.keep(key, found.map(|(it, place)| (Value::Flag(it), place)));
    }

    /// Notes each of these that is in force.
    pub fn leave_out(&mut self, from: &Node, paths: &[&'static str]) {
        for path in paths {
            if at(from, path).is_some_and(|it| !matches!(text(it), Some("false" | "0" | ""))) {
                self.stated.leave_out(name(path));
            }
        }
    }
}
