//! What has been pasted and chosen. It is kept in memory only, never in the address or in storage.

mod given;

use std::mem::take;
use std::ops::ControlFlow;
use std::rc::Rc;

use rebalance_lab::import::{Draft, Expected, Facts, Reading, Unreadable};
use view::words::Message;

use super::overrides::{Overrides, obstacle};
pub use given::{Content, Given, Source};

const SAMPLE: &str = include_str!("../../../../../static/samples/your-group.txt");

#[derive(Default)]
pub struct Session {
    pub given: Given,
    pub replaces_names: bool,
    /// The place of the group on show.
    pub group: usize,
    pub overrides: Overrides,
    /// Overrides that were reset, or whose text or group has gone. They can be had back.
    pub set_aside: Overrides,
    /// Why the text cannot be read.
    pub problems: Vec<Problem>,
    /// Why the group cannot be played.
    pub refusal: Option<Message>,
    /// Of the groups, as the text has them.
    names: Vec<String>,
    /// The group that the user picked from among several.
    chosen: Option<String>,
    /// The group that `overrides` are for, unless the text lists none.
    owner: Option<String>,
    /// The overrides of the text's other groups.
    others: Vec<(String, Overrides)>,
    /// Where `facts` came from, in the order of their places.
    sources: Vec<Source>,
    facts: Option<Rc<Facts>>,
    draft: Option<Rc<Draft>>,
    /// Meanwhile the results of the earlier text stay on show.
    pending: Option<Pending>,
}

/// The next piece of work on a long text. The page gets a turn before each.
enum Pending {
    Read(Vec<Source>, Reading),
    Draft(Vec<Source>, Box<Result<Facts, Vec<Unreadable>>>),
    Check,
}

pub struct Problem {
    pub source: String,
    pub message: Message,
    /// Of the pasted text, as opposed to a file.
    pub line: Option<u32>,
}

pub enum Change {
    Text(String),
    /// What files have turned out to hold, by their names.
    Contents(Vec<(String, Content)>),
    Remove(String),
    Sample,
    Clear,
    ReplaceNames(bool),
    Group(usize),
    Override(&'static str, String),
    Reset,
    Restore,
}

impl Session {
    pub fn facts(&self) -> Option<&Rc<Facts>> {
        self.facts.as_ref()
    }

    pub fn draft(&self) -> Option<&Rc<Draft>> {
        self.draft.as_ref()
    }

    pub fn apply(&mut self, change: Change) {
        let keeps_sources = matches!(
            change,
            Change::Group(_) | Change::Override(..) | Change::Reset | Change::Restore
        );
        match change {
            Change::Text(text) => self.set_text(&text),
            Change::Contents(contents) => self.given.fill(contents),
            Change::Remove(name) => self.given.remove(|other| other == name),
            Change::Sample => self.set_text(SAMPLE),
            Change::Clear => {
                self.given.remove(|_| true);
                self.set_text("");
            }
            Change::ReplaceNames(is_on) => self.replaces_names = is_on,
            Change::Group(place) => self.chosen = self.names.get(place).cloned(),
            Change::Override(key, text) => {
                if let Some(facts) = &self.facts {
                    self.overrides.set(facts, self.group, key, text);
                }
            }
            Change::Reset => self.set_overrides_aside(),
            Change::Restore => self.overrides = take(&mut self.set_aside),
        }
        if self.given.is_empty() {
            self.start_over();
        }
        if keeps_sources {
            self.make_draft();
            self.check();
        } else {
            self.start_reading(self.given.sources());
        }
    }

    /// A paste that is too long for the text box is listed as a file is, under the name that this
    /// returns. `rest` is what stays in the box.
    pub fn expect_paste(&mut self, rest: &str) -> String {
        self.set_text(rest);
        self.given.expect_paste()
    }

    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// Whether the results are behind the text, and [`work`](Self::work) has more to do.
    pub fn is_busy(&self) -> bool {
        self.pending.is_some()
    }

    pub fn work(&mut self) {
        self.pending = match self.pending.take() {
            Some(Pending::Read(sources, reading)) => Some(match reading.advance() {
                ControlFlow::Continue(rest) => Pending::Read(sources, rest),
                ControlFlow::Break(read) => Pending::Draft(sources, read.into()),
            }),
            Some(Pending::Draft(sources, read)) => {
                if let Some(rest) = self.without_stray_logs(&sources, &read) {
                    return self.start_reading(rest);
                }
                self.take_facts(sources, *read);
                self.make_draft();
                Some(Pending::Check)
            }
            Some(Pending::Check) => {
                self.check();
                None
            }
            None => None,
        };
    }

    fn set_text(&mut self, text: &str) {
        if self.given.files.is_empty() && is_replaced(&self.given.text, text) {
            self.start_over();
        }
        self.given.set_text(text);
    }

    /// What was chosen for one paste says nothing about the next.
    fn start_over(&mut self) {
        self.set_overrides_aside();
        self.others.clear();
        self.chosen = None;
        self.owner = None;
    }

    fn set_overrides_aside(&mut self) {
        if !self.overrides.is_empty() {
            self.set_aside = take(&mut self.overrides);
        }
    }

    fn start_reading(&mut self, mut sources: Vec<Source>) {
        let mut texts = Vec::new();
        sources.retain(|source| {
            let text = self.given.text_of(source);
            texts.extend(text.map(|text| (source.name().to_owned(), text.clone())));
            text.is_some()
        });
        self.pending = Some(Pending::Read(sources, Reading::new(texts)));
        self.work();
        // A text that takes one slice is finished at once, so that typing never shows old results.
        while matches!(self.pending, Some(Pending::Draft(..) | Pending::Check)) {
            self.work();
        }
    }

    /// A log need not hold settings, nor be as short as they must be. `None` if no log is in the way.
    fn without_stray_logs(
        &self,
        sources: &[Source],
        read: &Result<Facts, Vec<Unreadable>>,
    ) -> Option<Vec<Source>> {
        use Expected::*;
        let has_log = self
            .given
            .sources()
            .iter()
            .any(|source| self.given.is_log(source));
        let is_stray = |place: usize, fault: &Unreadable| match fault.expected {
            // A healthy consumer's log may have no line about its group.
            Anything => fault.source == place && has_log,
            _ if !self.given.is_log(&sources[place]) => false,
            FewerBytes(_) | FewerLines(_) | FewerGroups(_) => true,
            ToolFailed | Template | Yaml | Json => fault.source == place,
            _ => false,
        };
        let faults = read.as_ref().err()?;
        let rest = (sources.iter().enumerate())
            .filter(|(place, _)| !faults.iter().any(|fault| is_stray(*place, fault)));
        let rest = Vec::from_iter(rest.map(|(_, source)| source.clone()));
        (rest.len() < sources.len()).then_some(rest)
    }

    fn take_facts(&mut self, sources: Vec<Source>, read: Result<Facts, Vec<Unreadable>>) {
        let unopened = self.given.files.iter().filter_map(|file| {
            Some(Problem {
                source: file.name.clone(),
                message: file.content.as_ref()?.problem.clone()?,
                line: None,
            })
        });
        let mut problems: Vec<Problem> = unopened.collect();
        for unreadable in read.as_ref().err().into_iter().flatten() {
            let source = &sources[unreadable.source];
            let is_pasted = matches!(source, Source::TextBox);
            let message = match (&unreadable.expected, unreadable.message()) {
                (Expected::Anything, why) => rebalance_lab::message!("logs-not-a-log", why = why),
                (_, why) => why,
            };
            problems.push(Problem {
                source: source.name().to_owned(),
                message,
                line: unreadable.line.filter(|_| is_pasted),
            });
        }
        let mut facts = read.ok().filter(|_| !sources.is_empty());
        if let Some(facts) = &mut facts {
            self.names = facts
                .groups
                .iter()
                .map(|group| group.name.clone())
                .collect();
            if self.replaces_names {
                facts.replace_names();
            }
        }
        self.facts = facts.map(Rc::new);
        self.problems = problems;
        self.sources = sources;
    }

    /// Shows the chosen group, or else the main one, with its own overrides.
    fn turn_to_group(&mut self) {
        let Some(facts) = &self.facts else { return };
        let chosen = self
            .names
            .iter()
            .position(|name| Some(name) == self.chosen.as_ref());
        self.group = chosen.unwrap_or_else(|| facts.main_group());
        let name = self.names.get(self.group).cloned();
        let left = std::mem::replace(&mut self.owner, name);
        let Some(left) = left.filter(|left| Some(left) != self.owner.as_ref()) else {
            return;
        };
        if self.names.contains(&left) {
            self.others.push((left, take(&mut self.overrides)));
        } else {
            self.set_overrides_aside();
        }
        if let Some(place) = self
            .others
            .iter()
            .position(|(name, _)| Some(name) == self.owner.as_ref())
        {
            self.overrides = self.others.swap_remove(place).1;
        }
    }

    fn make_draft(&mut self) {
        self.turn_to_group();
        let draft = self
            .facts
            .as_ref()
            .map(|facts| Draft::new(facts, self.group, &self.overrides.edits));
        self.refusal = draft
            .as_ref()
            .and_then(|draft| draft.as_ref().err())
            .map(|problem| problem.message());
        self.draft = draft.and_then(Result::ok).map(Rc::new);
    }

    fn check(&mut self) {
        if let Some(draft) = &self.draft {
            self.refusal = obstacle(draft);
        }
    }
}

/// Typing, adding and cutting each leave a text's start and end as they were; pasting over it does not.
fn is_replaced(old: &str, new: &str) -> bool {
    let is_same = |(a, b): &(u8, u8)| a == b;
    let start = old.bytes().zip(new.bytes()).take_while(is_same).count();
    let end = old
        .bytes()
        .rev()
        .zip(new.bytes().rev())
        .take_while(is_same)
        .count();
    new.trim().is_empty() || 2 * (start + end) < old.len().min(new.len())
}

#[cfg(test)]
mod tests;
