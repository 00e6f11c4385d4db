//! What has been pasted and chosen. It is kept in memory only, never in the address or in storage.

use std::rc::Rc;

use rebalance_lab::import::Expected;
use rebalance_lab::import::{self, Draft, Edits, Facts, INPUT_BYTES};
use rebalance_lab::scenario::Plan;
use view::problems::{describe, explain_first};
use view::words::say;
use view::words::t;

const SAMPLE: &str = include_str!("../../../../static/samples/your-group.txt");

#[derive(Default)]
pub struct Session {
    pub text: Rc<str>,
    pub files: Vec<Opened>,
    pub group: usize,
    pub edits: Edits,
    pub replaces_names: bool,
    /// Why the text cannot be read.
    pub problems: Vec<Problem>,
    /// Why the group cannot be played.
    pub refusal: Option<String>,
    facts: Option<Rc<Facts>>,
    draft: Option<Rc<Draft>>,
}

pub struct Opened {
    pub name: String,
    /// `None` until the browser has read it.
    text: Option<Result<String, String>>,
}

pub struct Problem {
    pub source: String,
    pub message: String,
    /// Of the pasted text, as opposed to a file.
    pub line: Option<u32>,
}

pub enum Change {
    Text(String),
    /// Keeps a file's place while it is being read.
    Expect(String),
    TooLarge(String),
    /// A name, and the text if the browser could read it.
    File(String, Option<String>),
    Remove(usize),
    Sample,
    Clear,
    Group(usize),
    ReplaceNames(bool),
    Edits(Edits),
}

impl Session {
    pub fn facts(&self) -> Option<&Rc<Facts>> {
        self.facts.as_ref()
    }

    pub fn draft(&self) -> Option<&Rc<Draft>> {
        self.draft.as_ref()
    }

    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty() && self.files.is_empty()
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Text(text) => self.text = text.into(),
            Change::Expect(name) => return self.add_file(name, None),
            Change::TooLarge(name) => {
                let why = say(Expected::FewerBytes(INPUT_BYTES >> 20).message()).to_string();
                self.add_file(name, Some(Err(why)));
            }
            Change::File(name, text) => {
                if let Some(file) = self.files.iter_mut().find(|file| file.name == name) {
                    file.text = Some(text.ok_or_else(|| t("import.unopened").to_owned()));
                }
            }
            Change::Remove(place) => drop(self.files.remove(place)),
            Change::Sample => {
                *self = Self {
                    text: SAMPLE.into(),
                    ..Self::default()
                }
            }
            Change::Clear => *self = Self::default(),
            Change::ReplaceNames(is_on) => self.replaces_names = is_on,
            Change::Group(place) => {
                (self.group, self.edits) = (place, Edits::default());
                return self.assume();
            }
            Change::Edits(edits) => {
                self.edits = edits;
                return self.assume();
            }
        }
        self.read();
        self.assume();
    }

    fn add_file(&mut self, name: String, text: Option<Result<String, String>>) {
        self.files.retain(|file| file.name != name);
        self.files.push(Opened { name, text });
    }

    /// The name and text of all that has been given and can be read, files first.
    pub fn sources(&self) -> Vec<(&str, &str)> {
        let files = self
            .files
            .iter()
            .filter_map(|it| Some((it.name.as_str(), it.text.as_ref()?.as_deref().ok()?)));
        let pasted = (!self.text.trim().is_empty()).then(|| (t("import.pasted"), &*self.text));
        files.chain(pasted).collect()
    }

    fn read(&mut self) {
        let sources = self.sources();
        let unopened = self.files.iter().filter_map(|file| {
            let message = file.text.as_ref()?.as_ref().err()?.clone();
            Some(Problem {
                source: file.name.clone(),
                message,
                line: None,
            })
        });
        let mut problems: Vec<Problem> = unopened.collect();
        let read = import::read(&sources.iter().map(|it| it.1).collect::<Vec<_>>());
        problems.extend(read.as_ref().err().into_iter().flatten().map(|it| {
            Problem {
                source: sources[it.source].0.to_owned(),
                message: say(it.message()).to_string(),
                line: it
                    .line
                    .filter(|_| std::ptr::eq(sources[it.source].1, &*self.text)),
            }
        }));
        let mut facts = read.ok().filter(|_| !sources.is_empty());
        facts
            .iter_mut()
            .filter(|_| self.replaces_names)
            .for_each(Facts::replace_names);
        let count = |facts: Option<&Facts>| facts.map(|it| it.groups.len());
        if count(facts.as_ref()) != count(self.facts.as_deref()) {
            self.group = facts.as_ref().map_or(0, Facts::main_group);
        }
        (self.facts, self.problems) = (facts.map(Rc::new), problems);
    }

    fn assume(&mut self) {
        let draft = self
            .facts
            .as_ref()
            .map(|facts| Draft::new(facts, self.group, &self.edits));
        self.refusal = match &draft {
            Some(Ok(draft)) => refusal(draft),
            Some(Err(problem)) => Some(describe(problem)),
            None => None,
        };
        self.draft = draft.and_then(Result::ok).map(Rc::new);
    }
}

pub fn refusal(draft: &Draft) -> Option<String> {
    Plan::new(draft.scenario()).err().map(explain_first)
}
