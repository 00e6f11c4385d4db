//! What has been typed and chosen on the keys page.

use rebalance_lab::log::Partitioner;
use rebalance_lab::scenario::limits::PARTITIONS;
use view::Inputs;

use super::spread::{Question, read_keys};
use crate::controls::Step;
use crate::fields::Fields;

const FIRST_COUNT: u32 = 4;
/// The table shows this many keys at first, and as many more at each request.
pub const ROWS_AT_ONCE: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    pub fields: Fields,
    /// What the table is searched for.
    pub query: String,
    pub extra_rows: usize,
    pub has_refused_paste: bool,
    /// The earlier count is the page's first one, which a step has left behind.
    is_earlier_unchosen: bool,
}

pub enum Change {
    /// New text for the input of this name.
    Type(&'static str, String),
    Step(Step),
    Sample(String),
    RefusePaste,
    Find(String),
    ShowMore,
}

impl Form {
    pub fn follow(&mut self, given: Inputs) {
        if self.fields.follow(given) {
            self.has_refused_paste = false;
            self.is_earlier_unchosen = false;
        }
    }

    pub fn apply(&mut self, change: Change) {
        self.has_refused_paste = matches!(change, Change::RefusePaste);
        match change {
            Change::Type(name, text) => self.type_in(name, text),
            Change::Step(step) => self.step(step),
            Change::Sample(text) => self.type_in("keys", text),
            Change::RefusePaste => {}
            Change::Find(query) => {
                self.query = query;
                self.extra_rows = 0;
            }
            Change::ShowMore => self.extra_rows += ROWS_AT_ONCE,
        }
    }

    /// A typed count is the user's own topic, which never had the page's first count.
    fn type_in(&mut self, name: &'static str, text: String) {
        let is_count = matches!(name, "partitions" | "from");
        let drops_earlier = is_count && std::mem::take(&mut self.is_earlier_unchosen);
        let is_cleared = name == "from" && text.is_empty();
        self.fields.edit(is_valid, |inputs| {
            if drops_earlier {
                inputs.set("from", None);
            }
            inputs.set(name, (!is_cleared).then(|| text.clone()));
        });
    }

    /// The first step makes the count on show the earlier one.
    fn step(&mut self, step: Step) {
        let typed = &self.fields.typed;
        let count = step.applied_to(typed).to_string();
        let sets_earlier = step.name == "partitions" && typed.get("from").is_none();
        if sets_earlier || step.name == "from" {
            self.is_earlier_unchosen = sets_earlier && typed.get("partitions").is_none();
        }
        self.fields.edit(is_valid, |inputs| {
            if sets_earlier {
                inputs.set("from", Some(step.shown.to_string()));
            }
            inputs.set(step.name, Some(count.clone()));
        });
    }
}

pub fn numbered(noun: &str, count: u32) -> String {
    (1..=count)
        .map(|number| format!("{noun}-{number}\n"))
        .collect()
}

pub fn orders() -> String {
    numbered("order", 24)
}

pub fn keys_text(inputs: &Inputs) -> String {
    inputs.get("keys").map_or_else(orders, str::to_owned)
}

pub fn read_count(text: &str) -> Option<u32> {
    let count = text.trim().parse().ok()?;
    (1..=PARTITIONS).contains(&count).then_some(count)
}

/// `None` if any input is refused.
pub fn question(inputs: &Inputs) -> Option<Question> {
    let to = inputs
        .get("partitions")
        .map_or(Some(FIRST_COUNT), read_count)?;
    let partitioner = inputs.get("partitioner").map(str::parse::<Partitioner>);
    Some(Question {
        lines: read_keys(&keys_text(inputs))?,
        partitioner: partitioner.transpose().ok()?.unwrap_or_default(),
        from: inputs.get("from").map_or(Some(to), read_count)?,
        to,
    })
}

/// What is drawn for a link that cannot be read.
pub fn empty_question() -> Question {
    Question {
        lines: Vec::new(),
        partitioner: Partitioner::default(),
        from: FIRST_COUNT,
        to: FIRST_COUNT,
    }
}

fn is_valid(inputs: &Inputs) -> bool {
    question(inputs).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address_after(changes: impl IntoIterator<Item = Change>) -> String {
        let mut form = Form::default();
        changes.into_iter().for_each(|change| form.apply(change));
        let mut parameters: Vec<String> = form.fields.accepted.parameters().collect();
        parameters.sort();
        parameters.join("&")
    }

    fn typing(name: &'static str, text: &str) -> Change {
        Change::Type(name, text.to_owned())
    }

    fn adding_to(shown: u64) -> Change {
        Change::Step(Step {
            name: "partitions",
            by: 1,
            shown,
        })
    }

    #[test]
    fn the_earlier_count_is_one_that_was_chosen_or_stepped_from() {
        let twelve = || typing("partitions", "12");
        assert_eq!(address_after([adding_to(4)]), "from=4&partitions=5");
        assert_eq!(address_after([twelve()]), "partitions=12");
        assert_eq!(address_after([adding_to(4), twelve()]), "partitions=12");
        assert_eq!(
            address_after([twelve(), adding_to(12), typing("partitions", "24")]),
            "from=12&partitions=24"
        );
        assert_eq!(
            address_after([typing("from", "4"), twelve()]),
            "from=4&partitions=12"
        );
        assert_eq!(
            address_after([adding_to(4), typing("from", "")]),
            "partitions=5"
        );
    }

    #[test]
    fn refused_text_stays_out_of_the_address_and_holds_up_no_other_field() {
        let changes = [
            typing("partitions", "6"),
            typing("partitions", "6x"),
            typing("keys", "a"),
        ];
        assert_eq!(address_after(changes), "keys=a&partitions=6");
        assert_eq!(address_after([typing("keys", &numbered("k", 10_001))]), "");
    }
}
