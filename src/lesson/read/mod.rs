//! Reads a lesson from YAML or JSON.

mod step;
mod task;

use std::cell::Cell;

use super::picture::DOINGS;
use super::{Anchor, CodeLine, Lesson, Step, VERSION, limits};
use crate::problem::{Document, Flaw};
use crate::scenario::read::{self, Fields, Place, Remarks};
use crate::scenario::{Plan, Problem, Problems, Scenario, tree, values};
use crate::wording::Catalogue;
use step::Context;
pub(super) use task::between;

impl Lesson {
    /// Reads a lesson file, and reports all its problems at once.
    pub fn read(text: &str) -> Result<Self, Problems> {
        file(text, None, |reader, root| reader.lesson(root))
    }

    /// Words that the file leaves out come from `catalogue`, by keys such as `lesson-ID.title`.
    #[doc(hidden)]
    pub fn read_with(text: &str, catalogue: &Catalogue) -> Result<Self, Problems> {
        file(text, Some(catalogue), |reader, root| reader.lesson(root))
    }
}

pub(super) fn file<T>(
    text: &str,
    catalogue: Option<&Catalogue>,
    read: fn(&Reader, &Place) -> Option<T>,
) -> Result<T, Problems> {
    let root = tree::parse(text, Document::Lesson)?;
    let remarks = Remarks::default();
    let reader = Reader {
        remarks: &remarks,
        catalogue,
        copied: Cell::new(0),
    };
    let found = read(&reader, &Place::root(&root, &remarks));
    let problems = remarks.problems.take();
    found
        .filter(|_| problems.is_empty())
        .ok_or_else(|| Problems::in_file(text, problems))
}

/// Whatever returns `None` here has reported why.
pub(super) struct Reader<'a> {
    remarks: &'a Remarks,
    catalogue: Option<&'a Catalogue>,
    copied: Cell<usize>,
}

impl Reader<'_> {
    pub fn lesson(&self, place: &Place) -> Option<Lesson> {
        let mut fields = versioned(place)?;
        let id = fields.required("id", id).unwrap_or_default();
        let key = format!("lesson-{id}");
        let title = self.needed(place, "title", || self.words(&mut fields, &key, "title"));
        let about = self.words(&mut fields, &key, "about");
        let minutes = fields.optional("minutes", |text| {
            values::count(text, 1, limits::MINUTES.into())
        });
        let level = fields.optional("level", str::parse);
        let code = few(fields.take("code"), limits::CODE_LINES, Flaw::TooManyLines);
        let code: Vec<CodeLine> = code.iter().filter_map(code_line).collect();
        let scenarios = self.scenarios(place, &mut fields);
        let places = few(fields.take("steps"), limits::STEPS, Flaw::TooManySteps);
        fields.finish();
        let Some(last) = places.last() else {
            return refused(place, Flaw::NoSteps);
        };
        let has_code = !code.is_empty();
        let mut context = Context {
            key,
            scenarios: scenarios?,
            has_code,
            scenario: 0,
            at: Anchor::formed(),
        };
        let steps: Vec<_> = places
            .iter()
            .map(|it| self.step(it, &mut context))
            .collect();
        let steps: Vec<Step> = steps.into_iter().collect::<Option<_>>()?;
        if steps.last()?.question.is_some() {
            last.refuse(Flaw::QuestionAtEnd);
        }
        let minutes = minutes.map_or(minutes_for(&steps), |it| it as u32);
        Some(Lesson {
            id,
            title,
            about,
            minutes,
            level,
            code,
            steps,
        })
    }

    fn scenarios<'a>(
        &self,
        lesson: &Place,
        fields: &mut Fields<'a>,
    ) -> Option<Vec<(&'a str, Scenario)>> {
        let places = match (fields.take("scenario"), fields.take("scenarios")) {
            (Some(only), None) => vec![("", only)],
            (None, Some(named)) => named.entries(),
            _ => Vec::new(),
        };
        if !(1..=limits::STEPS).contains(&places.len()) {
            return refused(lesson, Flaw::ScenarioCount(limits::STEPS));
        }
        let mut scenarios = Vec::new();
        for (name, place) in places {
            let known = self.remarks.problems.borrow().len();
            let scenario = read::scenario(&place);
            if self.remarks.problems.borrow().len() > known {
                return None;
            }
            scenarios.push((name, self.checked(scenario, &place)?));
        }
        Some(scenarios)
    }

    fn checked(&self, scenario: Scenario, place: &Place) -> Option<Scenario> {
        let consumers: usize = scenario.groups.iter().map(|it| it.size()).sum();
        self.copied
            .set(self.copied.get() + scenario.to_json().len() + 8 * consumers);
        if self.is_full() {
            return refused(place, Flaw::TooManyCopies);
        }
        let Err(problems) = Plan::new(scenario.clone()) else {
            return Some(scenario);
        };
        for problem in problems.0 {
            let problem = Problem::new(place.path.join(&problem.path), problem.flaw);
            self.remarks
                .problems
                .borrow_mut()
                .push(self.remarks.locate(problem));
        }
        None
    }

    pub fn is_full(&self) -> bool {
        self.copied.get() > limits::COPIED
    }

    /// From the file, or else from the catalogue, or else empty.
    fn words(&self, fields: &mut Fields, key: &str, field: &'static str) -> String {
        let words = match fields.take(field) {
            Some(own) => own.read(sentence),
            None => self.catalogued(&format!("{key}.{field}")),
        };
        words.unwrap_or_default()
    }

    fn catalogued(&self, name: &str) -> Option<String> {
        let catalogue = self.catalogue?;
        Some(catalogue.text(catalogue.key(name)?).to_owned())
    }

    /// Refuses empty words, unless reading them has already found a problem.
    fn needed<T: Default + PartialEq>(
        &self,
        place: &Place,
        field: &'static str,
        read: impl FnOnce() -> T,
    ) -> T {
        let known = self.remarks.problems.borrow().len();
        let words = read();
        if words == T::default() && self.remarks.problems.borrow().len() == known {
            place.refuse(Flaw::MissingField(field));
        }
        words
    }
}

/// The fields of a lesson or a class, unless it is in a format that this release does not know.
pub(super) fn versioned<'a>(place: &Place<'a>) -> Option<Fields<'a>> {
    if !place.is_map() {
        return refused(place, Flaw::NotALesson);
    }
    let mut fields = place.fields();
    match fields.take("version") {
        Some(version) if values::count(version.text()?, 0, u64::MAX) != Ok(VERSION.into()) => {
            refused(&version, Flaw::OtherVersion(VERSION))
        }
        _ => Some(fields),
    }
}

/// The items of a list, and no more than `most`.
pub(super) fn few<'a>(
    place: Option<Place<'a>>,
    most: usize,
    too_many: fn(usize) -> Flaw,
) -> Vec<Place<'a>> {
    let mut items = place.as_ref().map(Place::items).unwrap_or_default();
    if let Some(extra) = items.get(most) {
        extra.refuse(too_many(most));
    }
    items.truncate(most);
    items
}

pub(super) fn refused<T>(place: &Place, why: Flaw) -> Option<T> {
    place.refuse(why);
    None
}

/// Half a minute a step.
pub(super) fn minutes_for(steps: &[Step]) -> u32 {
    steps.len().div_ceil(2) as u32
}

fn id(text: &str) -> Result<String, Flaw> {
    let is_fit = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    match text.trim() {
        id if (1..=limits::ID_LENGTH).contains(&id.len()) && id.chars().all(is_fit) => {
            Ok(id.to_owned())
        }
        _ => Err(Flaw::NotAnId(limits::ID_LENGTH)),
    }
}

pub(super) fn sentence(text: &str) -> Result<String, Flaw> {
    match text.trim() {
        text if text.chars().count() <= limits::TEXT_LENGTH => Ok(text.to_owned()),
        _ => Err(Flaw::TextTooLong(limits::TEXT_LENGTH)),
    }
}

fn code_line(place: &Place) -> Option<CodeLine> {
    let line = |text: &str| match text.trim_end() {
        text if text.chars().count() <= limits::CODE_WIDTH => Ok(text.to_owned()),
        _ => Err(Flaw::CodeTooWide(limits::CODE_WIDTH)),
    };
    if !place.is_map() {
        let text = if place.is_null() {
            String::new()
        } else {
            place.read(line)?
        };
        return Some(CodeLine { text, runs: None });
    }
    let mut fields = place.fields();
    let doing = |text: &str| {
        Ok(DOINGS[values::choice(Flaw::UnknownActivity, text, &DOINGS.map(|(name, _)| name))?].1)
    };
    let (text, runs) = (
        fields.required("text", line),
        fields.optional("runs", doing),
    );
    fields.finish();
    Some(CodeLine { text: text?, runs })
}
