//! Reads the events of a scenario, and an action from a form.

use super::fields::{Place, Remarks};
use crate::problem::Flaw;
use crate::scenario::tree::Node;
use crate::scenario::{Action, Event, Field, Problems, Verb, values};

pub(super) fn event(place: &Place) -> Option<Event> {
    let mut fields = place.fields();
    let at = fields.required("at", values::duration);
    let group = fields.optional("group", values::name);
    let verb = fields.required("do", |text| {
        Ok(Verb::ALL[values::choice(Flaw::UnknownAction, text, Verb::NAMES)?])
    })?;
    let action = verb.read(&mut fields);
    fields.finish();
    Some(Event {
        at: at?,
        group,
        action,
    })
}

impl Verb {
    /// Reads typed text as a file's would be read. A problem's path is its field's name.
    pub fn with(self, texts: &[(Field, String)]) -> Result<Action, Problems> {
        let entries = texts.iter().map(|(field, text)| (field.name(), &**text));
        let root = Node::of_texts(entries);
        let remarks = Remarks::default();
        let mut fields = Place::root(&root, &remarks).fields();
        let action = self.read(&mut fields);
        fields.finish();
        let problems = remarks.problems.take();
        if problems.is_empty() {
            Ok(action)
        } else {
            Err(Problems(problems))
        }
    }
}
