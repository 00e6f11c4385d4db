//! The comments above an imported scenario: its values' origins, notes and flags, in the page's words.

use rebalance_lab::import::{Draft, Filling, Origin, Sentence, WhatIf};
use rebalance_lab::model::time::{write_micros, write_millis};
use rebalance_lab::wording::{Catalogue, Message, Phrase};

const WORDING: &str = include_str!("../../static/text/en/import.ftl");

pub struct Comments {
    catalogue: Catalogue,
    sources: Vec<String>,
    is_what_if: bool,
}

impl Comments {
    pub fn new(files: &[String], replaces_names: bool, is_what_if: bool) -> Self {
        let source = |(number, file): (u32, &String)| match replaces_names {
            true => format!("file {number}"),
            false => file.replace(char::is_control, " "),
        };
        Self {
            catalogue: Catalogue::english(&[WORDING]),
            sources: (1..).zip(files).map(source).collect(),
            is_what_if,
        }
    }

    pub fn on(&self, draft: &Draft) -> Vec<String> {
        let heading = format!(
            "Group {}. Replace a value with --set KEY=VALUE.",
            draft.name()
        );
        let notes = (draft.notes().iter()).map(|it| format!("note: {}", self.say(&it.sentence())));
        let flags = draft.flags().iter().map(|flag| {
            let title = self.say(&flag.title()).to_lowercase();
            format!(
                "flag: {}: {}",
                title.trim_end_matches('.'),
                self.say(&flag.sentence())
            )
        });
        let lines = self.origins(draft).into_iter().chain(notes).chain(flags);
        [heading]
            .into_iter()
            .chain(lines.map(|line| format!("  {line}")))
            .collect()
    }

    /// A line for each value that has a line or a reason, and one for the rest of each origin.
    fn origins(&self, draft: &Draft) -> Vec<String> {
        let mut lines = Vec::new();
        for (origins, label) in [
            (&[Origin::Edited][..], "set"),
            (&[Origin::Read], "read"),
            (&[Origin::Guessed, Origin::Inferred], "guessed"),
            (&[Origin::Default], "default"),
            (&[Origin::Assumed], "assumed"),
        ] {
            let is_shown = |key| self.is_what_if || !WhatIf::ASSUMPTIONS.contains(&key);
            let mut bare = Vec::new();
            for made in (draft.assumptions().iter())
                .filter(|it| origins.contains(&it.origin) && is_shown(it.key))
            {
                let pair = format!("{}={}", made.key, made.value.replace(", ", ","));
                let place = made
                    .place
                    .map(|it| format!(" ({})", self.fill(&Filling::Place(it)).0));
                let reason = made
                    .reason
                    .map(|it| format!(": {}", self.say(&it.sentence())));
                match place.into_iter().chain(reason).collect::<String>().as_str() {
                    "" => bare.push(pair),
                    basis => lines.push(format!("{label}: {pair}{basis}")),
                }
            }
            lines.extend((!bare.is_empty()).then(|| format!("{label}: {}", bare.join(" "))));
        }
        lines
    }

    fn say(&self, sentence: &Sentence) -> String {
        let key = self.catalogue.key(&sentence.key.replace('.', "-"));
        let mut message = Message::new(key.unwrap_or(sentence.key));
        for (name, value) in &sentence.values {
            let (shown, is_one) = self.fill(value);
            message = message.with(name, Phrase::from(shown).counting(u32::from(is_one)));
        }
        self.catalogue.say(&message).to_string().replace('’', "'")
    }

    /// Its text, and whether it is one thing.
    fn fill(&self, value: &Filling) -> (String, bool) {
        match value {
            Filling::Text(text) | Filling::Code(text) => (text.clone(), true),
            Filling::Names(names) | Filling::Consumers(names) => (listed(names), names.len() == 1),
            Filling::Count(count) => (count.to_string(), *count == 1),
            Filling::Number(number) => (number.to_string(), *number == 1),
            Filling::Time(millis) => (write_millis(*millis), true),
            Filling::FineTime(micros) => (write_micros(*micros), true),
            Filling::Place(at) => (
                format!("line {} of {}", at.line, self.sources[at.source]),
                true,
            ),
            Filling::Sentence(inner) => (self.say(inner), true),
        }
    }
}

pub fn listed(names: &[String]) -> String {
    const MOST: usize = 12;
    match names.split_at_checked(MOST) {
        Some((first, rest)) if !rest.is_empty() => {
            format!("{} and {} more", first.join(", "), rest.len())
        }
        _ => names.join(", "),
    }
}
