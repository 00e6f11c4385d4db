//! How the page writes the times, places and consumers in the engine's notes, flags and origins.

use rebalance_lab::import::wording::Style;
use rebalance_lab::import::{Assumption, Basis, Place};
use rebalance_lab::model::{Micros, Millis};
use view::words::format::{duration, fine_duration};
use view::words::{Phrase, Tone, Value, list, say};

use super::Form;
use super::session::Source;

impl Form<'_> {
    pub(super) fn origin_of(&self, assumption: &Assumption) -> String {
        let client = self.session.draft().map(|draft| draft.client());
        say(assumption.sentence(client.unwrap_or_default(), self)).to_string()
    }

    pub(super) fn origin(&self, basis: Basis) -> String {
        let client = self.session.draft().map(|draft| draft.client());
        say(basis.sentence(client.unwrap_or_default(), self)).to_string()
    }
}

impl Style for Form<'_> {
    fn time(&self, millis: Millis) -> Value {
        duration(millis).into()
    }

    fn fine_time(&self, micros: Micros) -> Value {
        fine_duration(micros).into()
    }

    fn place(&self, place: Place) -> Value {
        match self.session.sources().get(place.source) {
            Some(Source::TextBox) => say!("import-place-pasted", line = place.line).into(),
            found => place.in_source(found.map_or("", Source::name)).into(),
        }
    }

    fn consumers(&self, names: &[String]) -> Value {
        let members = self
            .session
            .draft()
            .map_or(&[][..], |draft| draft.members());
        let coloured = |name: &String| {
            let place = members.iter().position(|member| member.name == *name);
            Phrase::name(name, Tone::nth(place.unwrap_or(0)))
        };
        list(names.iter().map(coloured), "count-consumers").into()
    }
}
