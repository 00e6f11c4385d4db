//! Fills the sentences that the engine chooses for notes, flags and origins.

use rebalance_lab::import::{Basis, Filling, Place, Sentence};
use view::words::Tone;
use view::words::format::{duration, fine_duration, words};
use view::words::{Message, Part, Phrase, key, say};

use super::Form;

/// More names than these are counted.
const MOST_NAMES: usize = 8;

impl Form<'_> {
    pub(super) fn say(&self, sentence: &Sentence) -> Phrase {
        let mut message = Message::new(key(sentence.key));
        for (name, filling) in &sentence.values {
            message = message.with(name, self.phrase(filling));
        }
        say(message)
    }

    pub(super) fn origin(&self, basis: Basis) -> String {
        let client = self.session.draft().map(|it| it.client());
        self.say(&basis.sentence(client.unwrap_or_default()))
            .to_string()
    }

    fn phrase(&self, filling: &Filling) -> Phrase {
        match filling {
            Filling::Text(text) => text.as_str().into(),
            Filling::Code(name) => {
                let mut code = Phrase::default();
                code.parts.push(Part::Code(name.clone()));
                code
            }
            Filling::Names(names) => listed(names),
            Filling::Consumers(names) => {
                view::words::list(names.iter().map(|it| self.consumer(it)), "count-consumers")
            }
            Filling::Count(count) => words(*count),
            Filling::Number(number) => view::words::phrase(*number),
            Filling::Time(millis) => duration(*millis).into(),
            Filling::FineTime(micros) => fine_duration(*micros).into(),
            Filling::Place(place) => self.place(*place),
            Filling::Sentence(inner) => self.say(inner),
        }
    }

    fn consumer(&self, name: &str) -> Phrase {
        let members = self.session.draft().map_or(&[][..], |it| it.members());
        let place = members.iter().position(|it| it.name == name);
        Phrase::name(name, Tone::nth(place.unwrap_or(0)))
    }

    fn place(&self, place: Place) -> Phrase {
        match self.session.sources().get(place.source) {
            Some((_, text)) if std::ptr::eq(*text, &*self.session.text) => {
                say!("import.place.pasted", line = place.line)
            }
            found => say!(
                "import.place",
                line = place.line,
                source = found.map_or("", |it| it.0)
            ),
        }
    }
}

fn listed(names: &[String]) -> Phrase {
    let (shown, rest) = names.split_at(names.len().min(MOST_NAMES));
    let list = Phrase::from(shown.join(", ")).counting(names.len());
    match rest.len() {
        0 => list,
        more => list.then(say!("import.more", n = more)),
    }
}
