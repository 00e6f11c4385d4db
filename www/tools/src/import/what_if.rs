//! The ways on: into the playground, or into a comparison.

use std::rc::Rc;

use rebalance_lab::import::{Draft, WhatIf};
use rebalance_lab::scenario::{Scenario, link};
use view::words::t;
use yew::prelude::*;

use super::Form;
use super::session::Change;
use crate::store::Message;
use ui::{Button, Field, Input, button, div, paragraph};

pub(super) fn panel(form: &Form, draft: &Rc<Draft>) -> Html {
    let is_refused = form.session.refusal.is_some();
    let what_ifs = WhatIf::ALL.iter().map(|&what| {
        let (key, shared) = (format!("import.what-if.{}", what.name()), draft.clone());
        let content = html! { <><b>{ t(&key) }</b><span>{ t(&format!("{key}.how")) }</span></> };
        let send = form.send.clone();
        let play = Callback::from(move |_| {
            if let Some(scenario) = shared.what_if(what) {
                send.emit(open(&shared, &scenario));
            }
        });
        let has_nobody = draft.members().is_empty() && what != WhatIf::ScaleOut;
        Button::showing(content, play)
            .name(t(&key))
            .disabled(is_refused || has_nobody)
            .html()
    });
    let shared = draft.clone();
    let play = button(
        "import.play",
        form.send.reform(move |_| open(&shared, &shared.scenario())),
    );
    let send = form.send.clone();
    let commit = Callback::from(move |text: String| {
        send.emit(Message::Paste(Change::ReplaceNames(text == "true")));
        Ok(())
    });
    let names = html! { <Field label={t("import.replace-names")} value={form.session.replaces_names.to_string()} input={Input::Check} {commit} /> };
    let refusal = form
        .session
        .refusal
        .iter()
        .map(|why| paragraph("alarm", &say!("import.refused", why = &**why)));
    let parts = [
        html! { <div role="alert">{ for refusal }</div> },
        div("import-what-ifs", what_ifs),
        div("row wrap spread", [play.disabled(is_refused).html(), names]),
    ];
    super::panel("import.what-if", parts)
}

fn open(draft: &Draft, scenario: &Scenario) -> Message {
    let application = draft.application();
    Message::Open(format!(
        "{}&config={}&own-assignor={}",
        link::fragment(scenario),
        application.syntax.name(),
        application.has_own_assignor
    ))
}
