//! What has been pasted and chosen. It is kept in memory only, never in the address or in storage.

use std::mem::take;
use std::ops::ControlFlow;
use std::rc::Rc;

use rebalance_lab::import::{Draft, Expected, Facts, INPUT_BYTES, Reading, Unreadable};
use view::problems::describe;
use view::words::{say, t};

use super::overrides::{Overrides, obstacle};

const SAMPLE: &str = include_str!("../../../../static/samples/your-group.txt");

#[derive(Default)]
pub struct Session {
    pub text: Rc<str>,
    pub files: Vec<Opened>,
    pub replaces_names: bool,
    /// The place of the group on show.
    pub group: usize,
    pub overrides: Overrides,
    /// Overrides that were reset, or whose text or group has gone. They can be had back.
    pub set_aside: Overrides,
    /// Why the text cannot be read.
    pub problems: Vec<Problem>,
    /// Why the group cannot be played.
    pub refusal: Option<String>,
    /// Of the groups, as the text has them.
    names: Vec<String>,
    /// The group that the user picked from among several.
    chosen: Option<String>,
    /// The group that `overrides` are for, unless the text lists none.
    owner: Option<String>,
    /// The overrides of the text's other groups.
    others: Vec<(String, Overrides)>,
    large_pastes: usize,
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

pub enum Source {
    File(String),
    TextBox,
}

impl Source {
    pub fn name(&self) -> &str {
        match self {
            Self::File(name) => name,
            Self::TextBox => t("import-pasted"),
        }
    }
}

pub struct Opened {
    pub name: String,
    /// `None` until the browser has read it.
    text: Option<Result<Rc<str>, String>>,
}

pub struct Problem {
    pub source: String,
    pub message: String,
    /// Of the pasted text, as opposed to a file.
    pub line: Option<u32>,
}

pub enum Change {
    Text(String),
    /// It is listed as a file is. `rest` is what stays in the text box.
    LargePaste {
        text: String,
        rest: String,
    },
    /// Keeps a file's place while it is being read.
    Expect(String),
    TooLarge(String),
    /// A name, and the text if the browser could read it.
    File(String, Option<String>),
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

    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty() && self.files.is_empty()
    }

    pub fn apply(&mut self, change: Change) {
        let keeps_sources = matches!(
            change,
            Change::Group(_) | Change::Override(..) | Change::Reset | Change::Restore
        );
        match change {
            Change::Text(text) => self.set_text(&text),
            Change::LargePaste { text, rest } => {
                self.set_text(&rest);
                self.large_pastes += 1;
                let name = say!("import-large-paste", n = self.large_pastes).to_string();
                self.add_file(name, Some(Ok(text.into())));
            }
            Change::Expect(name) => return self.add_file(name, None),
            Change::TooLarge(name) => {
                let why = say(Expected::FewerBytes(INPUT_BYTES >> 20).message()).to_string();
                self.add_file(name, Some(Err(why)));
            }
            Change::File(name, text) => {
                if let Some(file) = self.files.iter_mut().find(|file| file.name == name) {
                    file.text = Some(
                        text.map(Rc::from)
                            .ok_or_else(|| t("import-unopened").to_owned()),
                    );
                }
            }
            Change::Remove(name) => self.files.retain(|file| file.name != name),
            Change::Sample => self.set_text(SAMPLE),
            Change::Clear => {
                self.files.clear();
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
        if self.is_empty() {
            self.start_over();
        }
        if keeps_sources {
            self.make_draft();
            self.check();
        } else {
            self.start_reading();
        }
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
        if self.files.is_empty() && is_replaced(&self.text, text) {
            self.start_over();
        }
        self.text = text.into();
    }

    fn add_file(&mut self, name: String, text: Option<Result<Rc<str>, String>>) {
        self.files.retain(|file| file.name != name);
        self.files.push(Opened { name, text });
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

    /// Reads all that has been given and can be read, files first.
    fn start_reading(&mut self) {
        let files = self.files.iter().filter_map(|file| {
            let text = file.text.as_ref()?.as_ref().ok()?;
            Some((Source::File(file.name.clone()), text.clone()))
        });
        let pasted = (!self.text.trim().is_empty()).then(|| (Source::TextBox, self.text.clone()));
        let (mut sources, mut texts) = (Vec::new(), Vec::new());
        for (source, text) in files.chain(pasted) {
            texts.push((source.name().to_owned(), text));
            sources.push(source);
        }
        self.pending = Some(Pending::Read(sources, Reading::new(texts)));
        self.work();
        // A text that takes one slice is finished at once, so that typing never shows old results.
        while matches!(self.pending, Some(Pending::Draft(..) | Pending::Check)) {
            self.work();
        }
    }

    fn take_facts(&mut self, sources: Vec<Source>, read: Result<Facts, Vec<Unreadable>>) {
        let unopened = self.files.iter().filter_map(|file| {
            let message = file.text.as_ref()?.as_ref().err()?.clone();
            Some(Problem {
                source: file.name.clone(),
                message,
                line: None,
            })
        });
        let mut problems: Vec<Problem> = unopened.collect();
        for unreadable in read.as_ref().err().into_iter().flatten() {
            let source = &sources[unreadable.source];
            let is_pasted = matches!(source, Source::TextBox);
            problems.push(Problem {
                source: source.name().to_owned(),
                message: say(unreadable.message()).to_string(),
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
            .map(describe);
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
mod tests {
    use super::*;

    const ALL_GROUPS: &str =
        include_str!("../../../../tests/kafka/live/tool-output/all-groups.txt");
    const BILLING: &str = include_str!("../../../../tests/kafka/live/tool-output/billing.txt");

    fn with_rate(text: &str) -> Session {
        let mut session = Session::default();
        session.apply(Change::Text(text.to_owned()));
        session.apply(Change::Override("rate", "77".to_owned()));
        session
    }

    fn rate(session: &Session) -> Option<&str> {
        session.overrides.edits.get("rate")
    }

    #[test]
    fn overrides_stay_while_the_text_is_corrected_or_added_to() {
        let mut session = with_rate("max.poll.records=5");
        let unreadable = "max.poll.records=5x";
        for text in [
            unreadable,
            "max.poll.records=50",
            &format!("max.poll.records=50\n{BILLING}"),
        ] {
            session.apply(Change::Text(text.to_owned()));
            assert_eq!(rate(&session), Some("77"), "{text}");
        }
        session.apply(Change::ReplaceNames(true));
        assert_eq!(rate(&session), Some("77"));
    }

    #[test]
    fn overrides_are_set_aside_with_their_text_and_can_be_had_back() {
        let other_group = BILLING.replace("billing", "parcels");
        for (old, new) in [
            ("max.poll.records=5", "session.timeout.ms=9000"),
            (BILLING, &other_group),
        ] {
            let mut session = with_rate(old);
            session.apply(Change::Text(new.to_owned()));
            assert_eq!(rate(&session), None, "{new}");
            session.apply(Change::Restore);
            assert_eq!(rate(&session), Some("77"), "{new}");
        }
    }

    #[test]
    fn each_group_of_a_text_keeps_its_own_overrides() {
        let mut session = with_rate(ALL_GROUPS);
        let first = session.group;
        session.apply(Change::Group((first + 1) % session.names.len()));
        assert_eq!(rate(&session), None);
        session.apply(Change::Group(first));
        assert_eq!(rate(&session), Some("77"));
    }

    #[test]
    fn a_refused_value_is_kept_and_applied_once_another_makes_room() {
        let mut session = with_rate(BILLING);
        session.apply(Change::Override("session.timeout.ms", "6000".to_owned()));
        session.apply(Change::Override("heartbeat.interval.ms", "8000".to_owned()));
        assert_eq!(session.overrides.refused[0].text, "8000");
        session.apply(Change::Override("session.timeout.ms", "30000".to_owned()));
        assert!(session.overrides.refused.is_empty());
        assert_eq!(session.draft().unwrap().config().heartbeat_interval, 8000);
    }

    fn paste_at_length(session: &mut Session, text: &str) {
        let text = format!("{text}\n{}", "a line of some log\n".repeat(11_000));
        let rest = String::new();
        session.apply(Change::LargePaste { text, rest });
        assert!(session.is_busy());
    }

    #[test]
    fn results_and_their_sources_stay_until_a_long_text_has_been_read() {
        let mut session = with_rate(BILLING);
        paste_at_length(&mut session, &BILLING.replace("billing", "parcels"));
        assert_eq!(session.draft().unwrap().name(), "billing");
        assert!(matches!(session.sources(), [Source::TextBox]));
        while session.is_busy() {
            session.work();
        }
        assert_eq!(session.draft().unwrap().name(), "parcels");
        assert!(matches!(session.sources(), [Source::File(_)]));
        assert_eq!(rate(&session), None);
    }

    #[test]
    fn a_text_that_is_cleared_while_it_is_being_read_leaves_nothing() {
        let mut session = Session::default();
        paste_at_length(&mut session, BILLING);
        session.apply(Change::Clear);
        session.work();
        assert!(!session.is_busy() && session.facts().is_none());
    }
}
