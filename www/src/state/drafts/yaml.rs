//! The YAML editor's texts: those that are not applied yet, and those that were, for their comments.

use rebalance_lab::scenario::Scenario;
use view::runs::Show;

use super::{Record, comments, record};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct YamlDrafts {
    unapplied: Vec<Unapplied>,
    /// Each with the [`identity`] of its scenario.
    applied: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Unapplied {
    /// The packed scenario that the editor shows it for. Empty once another text has its place.
    over: String,
    /// What that scenario is called.
    about: String,
    text: String,
    /// Otherwise it is a file as it was opened, which the user still has.
    is_typed: bool,
}

#[derive(Clone)]
pub enum YamlEdit {
    Type(String),
    OpenFile(String),
    /// Of the text in the editor.
    DiscardChanges,
    /// These take a place that [`YamlDrafts::set_aside`] gave.
    Restore(usize),
    Discard(usize),
}

/// What stays the same while a scenario is played with.
fn identity(scenario: &Scenario) -> String {
    let groups = scenario.groups.iter().map(|group| group.name.clone());
    scenario
        .title
        .clone()
        .unwrap_or_else(|| groups.collect::<Vec<_>>().join(", "))
}

impl YamlDrafts {
    /// What has been typed over this very scenario.
    pub fn unapplied(&self, show: &Show) -> Option<&str> {
        self.place_of(show)
            .map(|place| &*self.unapplied[place].text)
    }

    /// The other texts that were never applied: the place of each, and what it was typed for.
    pub fn set_aside(&self, show: &Show) -> Vec<(usize, &str)> {
        let others = self.unapplied.iter().enumerate();
        let others = others.filter(|(_, draft)| draft.is_typed && draft.over != show.packed());
        others
            .map(|(place, draft)| (place, &*draft.about))
            .collect()
    }

    /// The scenario as a file, in the user's own layout and with their comments if they gave any.
    pub fn text_of(&self, scenario: &Scenario) -> String {
        match self.own_text(scenario) {
            Some(own) => comments::bring_up_to_date(own, scenario),
            None => scenario.to_yaml(),
        }
    }

    fn own_text(&self, scenario: &Scenario) -> Option<&str> {
        let wanted = identity(scenario);
        self.applied
            .iter()
            .find(|(known, _)| *known == wanted)
            .map(|(_, text)| &**text)
    }

    fn place_of(&self, show: &Show) -> Option<usize> {
        self.unapplied
            .iter()
            .position(|draft| draft.over == show.packed())
    }

    pub(super) fn edit(&mut self, edit: YamlEdit, show: &Show) {
        let current = self.place_of(show);
        let draft = |text, is_typed| Unapplied {
            over: show.packed().to_owned(),
            about: identity(&show.scenario),
            text,
            is_typed,
        };
        match (edit, current) {
            (YamlEdit::Type(text), Some(place)) => self.unapplied[place] = draft(text, true),
            (YamlEdit::Type(text), None) => self.unapplied.push(draft(text, true)),
            (YamlEdit::OpenFile(text), _) => self.take_editor(current, draft(text, false)),
            (YamlEdit::Restore(place), _) if place < self.unapplied.len() => {
                let text = self.unapplied.remove(place).text;
                self.take_editor(self.place_of(show), draft(text, true));
            }
            (YamlEdit::DiscardChanges, Some(place)) | (YamlEdit::Discard(place), _)
                if place < self.unapplied.len() =>
            {
                self.unapplied.remove(place);
            }
            _ => {}
        }
    }

    fn take_editor(&mut self, current: Option<usize>, draft: Unapplied) {
        if let Some(place) = current {
            self.unapplied[place].over.clear();
        }
        self.unapplied.retain(|other| other.is_typed);
        self.unapplied.push(draft);
    }

    /// More may have been typed while the text was being simulated. That stays in the editor.
    pub(super) fn applied(&mut self, text: String, before: &Show, after: &Show) {
        self.unapplied.retain(|draft| draft.text != text);
        if let Some(place) = self.place_of(before) {
            self.unapplied[place].over = after.packed().to_owned();
        }
        self.keep(&after.scenario, text);
    }

    /// A scenario that is renamed keeps its comments.
    pub(super) fn carry_comments(&mut self, before: &Scenario, after: &Scenario) {
        if let Some(own) = self
            .own_text(before)
            .filter(|_| self.own_text(after).is_none())
        {
            self.keep(after, own.to_owned());
        }
    }

    fn keep(&mut self, scenario: &Scenario, text: String) {
        let identity = identity(scenario);
        self.applied.retain(|(known, _)| *known != identity);
        self.applied.push((identity, text));
    }

    pub(super) fn records(&self) -> Vec<Record> {
        let typed = self.unapplied.iter().filter(|draft| draft.is_typed);
        let typed = typed.map(|it| record("typed", &[&it.over, &it.about, &it.text]));
        let applied = self
            .applied
            .iter()
            .map(|(identity, text)| record("applied", &[identity, text]));
        typed.chain(applied).collect()
    }

    pub(super) fn read(&mut self, record: &[&str]) {
        match *record {
            ["typed", over, about, text] => self.unapplied.push(Unapplied {
                over: over.to_owned(),
                about: about.to_owned(),
                text: text.to_owned(),
                is_typed: true,
            }),
            ["applied", identity, text] => {
                self.applied.push((identity.to_owned(), text.to_owned()))
            }
            _ => {}
        }
    }
}
