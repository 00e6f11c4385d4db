//! Walks a tree, and collects every problem with its path and line.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use crate::model::CompactSort;
use crate::problem::{Flaw, Path, unknown};
use crate::scenario::tree::{Node, Value};
use crate::scenario::values::same_word;
use crate::scenario::{Problem, Problems, limits};

#[derive(Default)]
pub(crate) struct Remarks {
    pub problems: RefCell<Vec<Problem>>,
    pub notes: RefCell<Vec<Problem>>,
    /// Sorted only when a line is asked for, which most files never need.
    lines: RefCell<Vec<(Path, u32)>>,
    sorted: Cell<usize>,
}

impl Remarks {
    /// Gives a problem the line of its path, or of the nearest value around it.
    pub fn locate(&self, problem: Problem) -> Problem {
        let mut lines = self.lines.borrow_mut();
        if self.sorted.replace(lines.len()) < lines.len() {
            lines.compact_sort_by(|one, other| one.0.cmp(&other.0));
        }
        let last_read = |path: Path| {
            let (found, line) = lines[..lines.partition_point(|it| it.0 <= path)].last()?;
            (*found == path).then_some(*line)
        };
        let line = problem.path.outwards().find_map(last_read);
        Problem { line, ..problem }
    }
}

/// A value, and where it is.
#[derive(Clone)]
pub(crate) struct Place<'a> {
    node: &'a Node,
    line: u32,
    pub path: Path,
    remarks: &'a Remarks,
}

impl<'a> Place<'a> {
    pub fn root(node: &'a Node, remarks: &'a Remarks) -> Self {
        Self {
            node,
            line: node.line,
            path: Path::default(),
            remarks,
        }
    }

    fn child(&self, node: &'a Node, line: u32, path: Path) -> Self {
        self.remarks.lines.borrow_mut().push((path.clone(), line));
        Self {
            node,
            line,
            path,
            remarks: self.remarks,
        }
    }

    fn remark(&self, list: &RefCell<Vec<Problem>>, flaw: Flaw) {
        let mut list = list.borrow_mut();
        if list.len() < Problems::MOST {
            let problem = Problem {
                line: Some(self.line),
                path: self.path.clone(),
                flaw,
            };
            if !list.contains(&problem) {
                list.push(problem);
            }
        }
    }

    pub fn refuse(&self, flaw: Flaw) {
        self.remark(&self.remarks.problems, flaw);
    }

    pub fn note(&self, flaw: Flaw) {
        self.remark(&self.remarks.notes, flaw);
    }

    pub fn accept<T>(&self, result: Result<T, Flaw>) -> Option<T> {
        result.map_err(|flaw| self.refuse(flaw)).ok()
    }

    pub fn is_map(&self) -> bool {
        matches!(self.node.value, Value::Map(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.node.value, Value::List(_))
    }

    pub fn is_null(&self) -> bool {
        matches!(self.node.value, Value::Null)
    }

    pub fn text(&self) -> Option<&'a str> {
        self.accept(match &self.node.value {
            Value::Text(text) => Ok(text.as_str()),
            Value::Merge => Ok("<<"),
            Value::Null => Err(Flaw::MissingValue),
            _ => Err(Flaw::NotASingleValue),
        })
    }

    pub fn read<T>(&self, parse: impl FnOnce(&str) -> Result<T, Flaw>) -> Option<T> {
        self.accept(parse(self.text()?))
    }

    /// The items of a list. A lone value is a list of one.
    pub fn items(&self) -> Vec<Self> {
        match &self.node.value {
            Value::List(nodes) => (nodes.iter().enumerate())
                .map(|(index, node)| self.child(node, node.line, self.path.item(index)))
                .collect(),
            Value::Null => Vec::new(),
            _ => vec![self.clone()],
        }
    }

    /// The items of a list, separated by commas.
    pub fn joined(&self) -> Option<String> {
        let texts: Option<Vec<_>> = self.items().iter().map(Self::text).collect();
        Some(texts?.join(", "))
    }

    /// The entries of a map, with those that YAML's `<<` merges in.
    pub fn entries(&self) -> Vec<(&'a str, Self)> {
        let nodes = match &self.node.value {
            Value::Map(nodes) => nodes.as_slice(),
            Value::Null => &[],
            _ => {
                self.refuse(Flaw::NotAMap);
                &[]
            }
        };
        let (mut entries, mut merged, mut seen) = (Vec::new(), Vec::new(), BTreeMap::new());
        // As a map, it shares its code with another in the page.
        let mut is_new = |key: &'a str| seen.insert(key, 0_u32).is_none();
        for pair in nodes.chunks_exact(2) {
            let (line, node) = (pair[0].line, &*pair[1]);
            let Some(key) = (Self {
                node: &pair[0],
                line,
                ..self.clone()
            })
            .text() else {
                continue;
            };
            if matches!(pair[0].value, Value::Merge) {
                merged = Self {
                    node,
                    ..self.clone()
                }
                .items();
                continue;
            }

            let shown = &key[..key.floor_char_boundary(limits::NAME_LENGTH)];
            let value = self.child(node, line, self.path.field(shown));
            if is_new(key.trim()) {
                entries.push((key.trim(), value));
            } else {
                value.refuse(Flaw::GivenTwice);
            }
        }
        let inherited = merged.iter().flat_map(Self::entries);
        entries.extend(inherited.filter(|(key, _)| is_new(key)));
        entries
    }

    pub fn fields(&self) -> Fields<'a> {
        Fields {
            place: self.clone(),
            rest: self.entries(),
            known: Vec::new(),
        }
    }
}

/// A map with fixed keys. Each is taken once, and what is left over is a mistake.
pub(crate) struct Fields<'a> {
    place: Place<'a>,
    rest: Vec<(&'a str, Place<'a>)>,
    known: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub fn take(&mut self, name: &'static str) -> Option<Place<'a>> {
        if !self.known.contains(&name) {
            self.known.push(name);
        }
        let mut found = self.rest.extract_if(.., |(key, _)| same_word(key, name));
        let (_, first) = found.next()?;
        found.for_each(|(_, again)| again.refuse(Flaw::GivenTwice));
        (!first.is_null()).then_some(first)
    }

    pub fn require(&mut self, name: &'static str) -> Option<Place<'a>> {
        let found = self.take(name);
        if found.is_none() && (self.place.is_map() || self.place.is_null()) {
            self.place.refuse(Flaw::MissingField(name));
        }
        found
    }

    pub fn optional<T>(
        &mut self,
        name: &'static str,
        parse: fn(&str) -> Result<T, Flaw>,
    ) -> Option<T> {
        self.take(name)?.read(parse)
    }

    pub fn required<T>(
        &mut self,
        name: &'static str,
        parse: fn(&str) -> Result<T, Flaw>,
    ) -> Option<T> {
        self.require(name)?.read(parse)
    }

    pub fn finish(self) {
        for (key, place) in self.rest.iter().take(Problems::MOST) {
            if key.contains('.') && self.known.contains(&"config") {
                place.refuse(Flaw::OutsideConfig);
            } else if key.contains(':') {
                place.refuse(Flaw::NoSpaceAfterColon);
            } else {
                place.refuse(unknown(Flaw::UnknownField, key, &self.known));
            }
        }
    }
}
