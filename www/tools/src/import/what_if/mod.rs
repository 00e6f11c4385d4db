//! The ways on: into the playground, or into a comparison.

mod buttons;

use std::rc::Rc;

use rebalance_lab::import::Draft;
use rebalance_lab::scenario::{Scenario, link};
use ui::{button, div, paragraph};
use view::Shared;
use view::words::Phrase;
use yew::prelude::*;

use self::buttons::WhatIfButtons;
use super::Form;
use super::assumptions::label;
use super::session::Session;
use crate::store::Signal;
use crate::your_group::Message;

pub(super) fn panel(form: &Form, draft: &Rc<Draft>) -> Html {
    let refusals = refusals(form.session);
    // While a text is being read, the draft is of the one before, perhaps with its real names.
    let is_unplayable = !refusals.is_empty() || form.is_behind();
    let shared = draft.clone();
    let compare = (form.send).reform(move |scenario: Scenario| open(&shared, &scenario));
    let what_ifs = html! { <WhatIfButtons draft={Shared::from(draft.clone())} {is_unplayable} open={compare} /> };
    let shared = draft.clone();
    let play = button(
        "import-play",
        form.send.reform(move |_| open(&shared, &shared.scenario())),
    );
    let parts = [
        html! { <div role="alert">{ for refusals.iter().map(|said| paragraph("alarm", said)) }</div> },
        super::assumptions::restore(form),
        what_ifs,
        div(
            "row wrap spread",
            [play.disabled(is_unplayable).html(), form.names_switch()],
        ),
    ];
    super::panel("import-what-if", parts)
}

/// Nothing is played without a value that the user has typed.
fn refusals(session: &Session) -> Vec<Phrase> {
    let of_group = session
        .refusal
        .iter()
        .map(|why| say!("import-refused", why = why.clone()));
    let of_fields = session.overrides.refused.iter();
    let of_fields =
        of_fields.map(|refused| say!("import-refused-field", field = label(refused.key).0));
    of_group.chain(of_fields).collect()
}

fn open(draft: &Draft, scenario: &Scenario) -> Message {
    let application = draft.application();
    Message::Tell(Signal::Open(format!(
        "{}&config={}&own-assignor={}",
        link::fragment(scenario),
        application.syntax.name(),
        application.has_own_assignor
    )))
}
