//! What the logs showed, and what has been chosen in it. It is kept in memory only.

use std::collections::BTreeMap;
use std::rc::Rc;

use rebalance_lab::import::Edits;
use rebalance_lab::incident::{Diagnosis, Line, Unplayable, Unusable};
use web_sys::js_sys::Date;

use super::cure::Cure;
use super::marks::Focus;
use super::story::Story;
use crate::import::refusals::{Refused, attempt, reason};

/// Milliseconds of searching before the page gets a turn.
const SLICE: f64 = 50.0;

#[derive(Default)]
pub struct Logs {
    pub stage: Stage,
    pub case: Option<Case>,
    pub problem: Option<Unusable>,
    /// Whether the what-ifs are shown in place of the diagnosis, if the user has chosen.
    prefers_what_if: Option<bool>,
    /// The name of the group that the user picked from among several.
    chosen: Option<String>,
    /// By group. They outlast the adding of another log.
    edits: BTreeMap<String, Edits>,
}

#[derive(Clone, Copy, Default)]
pub enum Stage {
    #[default]
    Done,
    /// With the share that has been read, once it has taken long enough to be shown.
    Reading(Option<f64>),
    Stopped,
}

pub struct Case {
    pub story: Rc<Story>,
    pub focus: Focus,
    pub cure: Cure,
    pub refused: Vec<Refused>,
    pub has_edits: bool,
    pub write_up: WriteUp,
}

#[derive(Default)]
pub struct WriteUp {
    pub is_open: bool,
    pub left_out: Vec<Line>,
    pub hidden_words: String,
}

pub enum Change {
    PreferWhatIf(bool),
    Group(usize),
    Focus(Focus),
    Assume(&'static str, String),
    ResetAssumptions,
    CancelSearch,
    SearchAgain,
    ShowWriteUp(bool),
    ToggleQuote(Line),
    HideWords(String),
}

impl Logs {
    pub fn take(&mut self, read: Option<Result<Diagnosis, Unusable>>, replaces_names: bool) {
        (self.stage, self.problem) = (Stage::Done, None);
        match read {
            None => *self = Self::default(),
            Some(Ok(diagnosis)) => {
                let mut names = diagnosis.groups.iter().map(|group| Some(&group.name));
                let place = names.position(|name| name == self.chosen.as_ref());
                self.show(diagnosis.into(), place.unwrap_or(0), replaces_names);
            }
            Some(Err(why)) => (self.case, self.problem) = (None, Some(why)),
        }
    }

    /// The diagnosis, unless the what-ifs stand in its place.
    pub fn shown(&self, has_what_ifs: bool) -> Option<&Case> {
        self.case.as_ref().filter(|case| {
            // One quiet log was most likely given for the settings at its start.
            let group = case.story.group();
            let is_dull = group.findings.is_empty() && group.files.len() < 2;
            !(has_what_ifs && self.prefers_what_if.unwrap_or(is_dull))
        })
    }

    pub fn replace_names(&mut self, is_on: bool) {
        if let Some(case) = &mut self.case {
            case.story = Story::new(case.story.diagnosis.clone(), case.story.place, is_on).into();
            case.cure = Cure::Waiting;
        }
    }

    pub fn apply(&mut self, change: Change) {
        let Some(case) = &mut self.case else { return };
        let story = case.story.clone();
        let edits = self
            .edits
            .entry(name_in_logs(&story).to_owned())
            .or_default();
        match change {
            Change::PreferWhatIf(is_preferred) => self.prefers_what_if = Some(is_preferred),
            Change::Group(place) => {
                self.chosen = Some(story.diagnosis.groups[place].name.clone());
                self.show(story.diagnosis.clone(), place, story.replaces_names());
            }
            Change::Focus(focus) => case.focus = focus,
            Change::Assume(key, text) => case.assume(edits, key, text),
            Change::ResetAssumptions => {
                *edits = Edits::default();
                (case.cure, case.refused, case.has_edits) = (Cure::Waiting, Vec::new(), false);
            }
            Change::CancelSearch => case.cure.cancel(),
            Change::SearchAgain => case.cure = Cure::Waiting,
            Change::ShowWriteUp(is_open) => case.write_up.is_open = is_open,
            Change::ToggleQuote(line) => {
                let left_out = &mut case.write_up.left_out;
                match left_out.iter().position(|other| *other == line) {
                    Some(place) => drop(left_out.swap_remove(place)),
                    None => left_out.push(line),
                }
            }
            Change::HideWords(words) => case.write_up.hidden_words = words,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.case.as_ref().is_some_and(|case| case.cure.is_busy())
    }

    pub fn work(&mut self) {
        let Some(case) = &mut self.case else { return };
        if matches!(case.cure, Cure::Waiting) {
            let edits = self.edits.get(name_in_logs(&case.story));
            case.cure = Cure::new(case.story.group(), edits.unwrap_or(&Edits::default()));
        } else {
            let deadline = Date::now() + SLICE;
            case.cure.search_while(|| Date::now() < deadline);
        }
    }

    fn show(&mut self, diagnosis: Rc<Diagnosis>, place: usize, replaces_names: bool) {
        let story = Story::new(diagnosis, place, replaces_names);
        let edits = self.edits.get(name_in_logs(&story));
        let hidden_words = self.case.take().map(|case| case.write_up.hidden_words);
        self.case = Some(Case {
            has_edits: edits.is_some_and(|edits| !edits.is_empty()),
            story: story.into(),
            focus: Focus::default(),
            cure: Cure::Waiting,
            refused: Vec::new(),
            write_up: WriteUp {
                hidden_words: hidden_words.unwrap_or_default(),
                ..WriteUp::default()
            },
        });
    }
}

fn name_in_logs(story: &Story) -> &str {
    &story.diagnosis.groups[story.place].name
}

impl Case {
    fn assume(&mut self, edits: &mut Edits, key: &'static str, text: String) {
        attempt(&mut self.refused, key, text, |key, text| {
            let mut changed = edits.clone();
            changed.set(key, text).expect("an assumption can be edited");
            match Cure::new(self.story.group(), &changed) {
                Cure::Unplayable(Unplayable::Refused(problem)) => return Err(reason(problem, key)),
                Cure::Unplayable(other) => return Err(other.sentence()),
                cure => (*edits, self.cure) = (changed, cure),
            }
            Ok(())
        });
        self.has_edits = !edits.is_empty() || !self.refused.is_empty();
    }
}
